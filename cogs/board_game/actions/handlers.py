"""From a typed command to an answer, or to a sentence on what would work."""

import re
from dataclasses import dataclass
from typing import Final

from discord import app_commands

from cogs.board_game.actions.clarifying import (
    blocked_way,
    list_parts,
    refused_verb,
    shopping_trip,
    why_not_for_sale,
)
from cogs.board_game.actions.command_specs import MOVE, SHOP, USE, CommandSpec, formality
from cogs.board_game.actions.completions import Offers
from cogs.board_game.find_game import own_table, voice_for
from cogs.board_game.panel.handlers import show_stored
from cogs.board_game.panel.showing import panel
from cogs.common.base_bot import Interaction
from cogs.common.language import private_words
from cogs.common.permissions import person_of
from cogs.common.refusals import DeclinedError, explain
from cogs.common.replies import answer
from cogs.parsing.matching import Offer, as_choices, meanings
from data.store.errors import DeniedError
from engine.assist.shortcuts import Shortcut
from engine.core.questions import ActionVerb, Choice, Refusal, RefusedError
from engine.core.views import SeatView
from render.words import Words, clip, escape, plain_name, safe_name
from render.words.core import describe
from render.words.core.refusals import refusal
from render.words.core.voice import Voice
from render.words.questions import prompts
from render.words.questions.choices import label, verb_label
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.snapshots import SeatSnapshot
from services.board_game.turns.play import ForNothingError

_EXAMPLES: Final = 6
_CHANNEL: Final = re.compile(r"<#(\d+)>")


@dataclass(frozen=True, slots=True)
class Moment:
    """The question that a command answers: the open one, or the one after `first` is answered."""

    seen: SeatSnapshot
    voice: Voice
    view: SeatView
    refusals: dict[ActionVerb, Refusal | None]
    first: Choice | None = None

    def offers(self, errand: CommandSpec) -> Offers:
        return Offers(self.voice, self.view, errand, self.seen.plan)


class _AnswerFirstError(Exception):
    def __init__(self, seen: SeatSnapshot) -> None:
        super().__init__()
        self.seen = seen


async def run(interaction: Interaction, errand: CommandSpec, text: str = "") -> None:
    try:
        moment = await _moment(interaction, errand)
    except _AnswerFirstError as error:
        words = voice_for(interaction, error.seen).words
        await answer(
            interaction, await panel(interaction, error.seen, words("actions-answer-first"))
        )
        return
    await _give(interaction, moment, *interpret(moment, errand, text))


def interpret(moment: Moment, errand: CommandSpec, text: str) -> tuple[Shortcut, str]:
    """The answers to give, and a note to show with their result. Raises `DeclinedError`."""
    voice, offers = moment.voice, moment.offers(errand)
    if why := refused_verb(voice, moment.refusals, text):
        raise DeclinedError(refusal(voice, why))
    if not offers.choices:
        raise DeclinedError(_about_the_thing(moment, errand, text) or _excuse(moment, errand))
    if not text.strip():
        if choice := _obvious(errand, offers):
            return Shortcut((choice.key,)), ""
        raise DeclinedError(voice.words("actions-which", examples=_examples(offers.suggest(""))))
    if (far := offers.headed_for(text)) and (blocked := blocked_way(voice, moment.view, far)):
        raise DeclinedError(blocked)
    if errand is SHOP and len(wishes := list_parts(text)) > 1 and not offers.read(text):
        trip = shopping_trip(voice, moment.view, wishes)
        if isinstance(trip, str):
            raise DeclinedError(_not_understood(moment, errand, offers, trip))
        return trip, ""
    return _read(moment, errand, offers, text)


async def complete(
    interaction: Interaction, errand: CommandSpec, text: str
) -> list[app_commands.Choice[str]]:
    """With nothing legal to offer, the one suggestion says why."""
    words = await private_words(interaction)
    try:
        moment = await _moment(interaction, errand)
        offers = moment.offers(errand)
        if offers.choices:
            return as_choices(offers.suggest(text))
        reason = _excuse(moment, errand)
    except _AnswerFirstError:
        reason = words("actions-answer-first")
    except (DeclinedError, DeniedError) as error:
        reason = explain(error, words) or ""
    reason = _CHANNEL.sub(
        lambda mention: _channel_name(interaction, int(mention[1]), words), reason
    )
    plain = plain_name(reason.translate(str.maketrans("", "", "*`\\")), limit=100)
    return [app_commands.Choice(name=plain, value="?")]


def _channel_name(interaction: Interaction, channel_id: int, words: Words) -> str:
    """A suggestion is plain text, in which Discord would show a mention as its raw id."""
    name = getattr(interaction.client.get_channel(channel_id), "name", None)
    return f"#{clip(name, 24)}" if name else words("actions-some-thread")


async def _moment(interaction: Interaction, errand: CommandSpec) -> Moment:
    play, user = interaction.client.games.play, interaction.user.id
    table = await own_table(interaction)
    seen = await play.look(table, user)
    voice, question = voice_for(interaction, seen), seen.view.question
    if seen.game.status != "running":
        raise GameDeniedError("paused" if seen.game.status == "paused" else "over")
    if seen.stand_in:
        away = seen.game.seats[seen.view.seat].holiday
        raise GameDeniedError("on_holiday" if away else "stand_in_playing")
    if question is None:
        waiting = prompts.waiting(voice, seen.view.public)
        raise DeclinedError(voice.words("actions-not-asked", waiting=waiting).strip())
    if question.kind != "action" and errand.choices(question):
        return Moment(seen, voice, seen.view, {})
    if (first := formality(question)) or question.kind == "action":
        ahead = await play.foresee(table, user, (first.key,) if first else None, errand.verbs)
        if ahead and ahead.view.question and ahead.view.question.kind == "action":
            return Moment(seen, voice, ahead.view, ahead.refusals, first)
    raise _AnswerFirstError(seen)


def _obvious(errand: CommandSpec, offers: Offers) -> Choice | None:
    choices = offers.choices
    if len(choices) == 1 and errand is not USE:
        return choices[0]
    if errand.obvious and offers.picking.kind == "action":
        alike = (choice for choice in choices if choice.verb == choices[0].verb)
        return max(alike, key=lambda choice: choice.amount)
    return None


def _read(moment: Moment, errand: CommandSpec, offers: Offers, text: str) -> tuple[Shortcut, str]:
    """The answers to give, and the offer's note."""
    offer = offers.read(text)
    if offer is None:
        raise DeclinedError(_not_understood(moment, errand, offers, text))
    try:
        offers.picking.pick(offer.answer)
    except RefusedError as error:
        raise DeclinedError(refusal(moment.voice, error.refusal)) from None
    if offers.picking is moment.view.question:
        return Shortcut(offer.answer, offer.then), offer.note
    return Shortcut((offers.choices[0].key,), offer.answer), offer.note


async def _give(interaction: Interaction, moment: Moment, picked: Shortcut, note: str) -> None:
    play, seen, who = interaction.client.games.play, moment.seen, person_of(interaction)
    voice, notice = moment.voice, ""
    if first := moment.first:
        if first.reward:
            income = label(voice, seen.view, first).label
            notice = voice.words("actions-took-income", income=income)
        seen = await play.answer(seen.game.id, who, seen.question_id, (first.key,))
    try:
        seen = await play.answer(seen.game.id, who, seen.question_id, *picked, careful=True)
    except ForNothingError as error:
        await answer(interaction, await panel(interaction, error.seen, confirm=error.choice))
        return
    if note:
        notice = f"{notice}\n-# {escape(note)}".strip()
    if seen.view.question and seen.view.question.kind != "action":
        notice = f"{notice}\n{voice.words('actions-follow-up')}".strip()
    await show_stored(interaction, seen, notice)


def _excuse(moment: Moment, errand: CommandSpec) -> str:
    """Why the command is refused: what is lacking here, or else the nearest place for it."""
    reasons = [why for verb in errand.verbs[: errand.excuses] if (why := moment.refusals[verb])]

    def remoteness(why: Refusal) -> tuple[bool, bool, int]:
        return why.code == "not_at", why.code == "nothing_to_buy", why.amount

    return refusal(moment.voice, min(reasons, key=remoteness, default=Refusal("no_such_choice")))


def _not_understood(moment: Moment, errand: CommandSpec, offers: Offers, text: str) -> str:
    voice, me = moment.voice, moment.view.me
    words, space = voice.words, offers.space_in(text)
    if errand is MOVE and moment.refusals and space:
        steps = voice.content.board.distance(me.space, space)
        if all(choice.space != space for choice in offers.choices):
            return words("actions-out-of-reach", place=voice.place(space), space=space, count=steps)
    if errand is MOVE and moment.refusals and me.space in (meant := offers.spaces_named(text)):
        board = voice.content.board
        others = sorted(
            set(meant) - {me.space}, key=lambda one: (board.distance(me.space, one), one)
        )
        example = others[0] if others else "none"
        return words("actions-already-there", place=voice.place(me.space), other=example)
    if about_it := _about_the_thing(moment, errand, text):
        return about_it
    for verb, why in moment.refusals.items():
        named = Offer(verb, verb, (), (verb, verb_label(voice, verb).label))
        if why and len(errand.verbs) > 1 and meanings([named], text.split()[0]):
            return refusal(voice, why)
    close = offers.suggest(text)
    message = "actions-ambiguous" if len(close) > 1 else "actions-unknown"
    examples = _examples(close if len(close) > 1 else offers.suggest(""))
    return words(message, text=safe_name(text, limit=40), examples=examples)


def _about_the_thing(moment: Moment, errand: CommandSpec, text: str) -> str:
    if errand is SHOP:
        return why_not_for_sale(moment.voice, moment.view, text)
    return _passive(moment, errand, text)


def _passive(moment: Moment, errand: CommandSpec, text: str) -> str:
    """The refusal for /use on a card, item or ability that the player has but cannot play now."""
    if errand is not USE or not moment.refusals:
        return ""
    voice, me = moment.voice, moment.view.me
    things = [describe.card(voice, card) for card in moment.view.hand]
    things += [
        describe.Label(voice.item(i, up), describe.item(voice, i, up)) for i, up in me.items.items()
    ]
    ability = describe.ability(voice, me.character)
    things.append(describe.Label(voice.character(me.seat), ability))
    owned = [Offer(title, effect, (), (title,)) for title, effect in things]
    if not (found := meanings(owned, text)):
        return ""
    return voice.words("actions-not-now", thing=found[0].value, effect=found[0].name)


def _examples(offers: list[Offer]) -> str:
    lines = [f"- {escape(clip(offer.name, 100))}" for offer in offers[:_EXAMPLES]]
    return "\n".join(lines + ["- …"] * (len(offers) > _EXAMPLES))
