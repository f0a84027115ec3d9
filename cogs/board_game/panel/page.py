"""The private panel. From the top: what happened, the cards, the map, purse and question."""

from collections.abc import Callable
from functools import partial
from typing import Final

import discord

from cogs.board_game.find_game import game_line, voice_for
from cogs.board_game.panel.button_layout import (
    ButtonLayout,
    Menu,
    Open,
    Pick,
    lay_out,
    lay_out_drawer,
)
from cogs.board_game.panel.rows import Rows
from cogs.common.base_bot import Interaction
from cogs.common.replies import Reply
from cogs.controls import box
from engine.computer import Decision
from engine.events import FaroDealt
from engine.questions import Question
from engine.views import SeatView
from render import hints, pictures
from render.words import clip, escape, length, prompts, status
from render.words.choices import label
from render.words.narration import recap
from render.words.tips import tips, worth_a_ride
from render.words.voice import Voice
from services.board_game.snapshots import SeatSnapshot

TURNS_WITH_TIPS: Final = 2

_TEXT_LENGTH: Final = 1940  # of Discord's 2,000, less line breaks and the marks after suits
_CARDS_LENGTH: Final = 1400
_RECAP_LENGTH: Final = 700
_ABOUT_THE_HAND: Final = ("fight_card", "poker_cards", "poker_stay", "frontier", "discard")
#: The hand above them, or the label itself, says it all.
_NEED_NO_LEGEND: Final = ("pick_card", "use_card", "bet", "character", "end_turn", "yes")


async def panel(
    interaction: Interaction,
    seen: SeatSnapshot,
    notice: str = "",
    *,
    drawer: Open | None = None,
    hint: Decision | None = None,
) -> Reply:
    voice, view = voice_for(interaction, seen), seen.view
    question, rows = view.question, Rows(voice, seen)
    text = _story_so_far(voice, seen, _lines(game_line(interaction, seen.game.channel_id), notice))
    if question is None or seen.game.status != "running":
        idle = _paragraphs(status.purse(voice, view), _standing_by(voice, seen))
        return Reply(text, embeds=[box(idle)], rows=rows.idle())
    if drawer:
        layout = lay_out_drawer(seen.content, view.public, question, drawer)
    else:
        layout = lay_out(seen.content, view.public, question, worth_a_ride(seen.content, view))
    asking = _paragraphs(
        status.purse(voice, view),
        _lines(prompts.prompt(voice, view, seen.events), *_legend(voice, view, layout)),
        _lines(_advice(voice, seen, question, hint), _deadline(voice, seen)),
    )
    job = _picture(voice, view, layout, drawer)
    return Reply(
        text,
        None,
        rows.asking(layout, inside=drawer is not None, hinted=hint is not None),
        [box(asking)],
        drawing=job,
    )


def _story_so_far(voice: Voice, seen: SeatSnapshot, notice: str) -> str:
    """The recap gets what room the cards leave. In the draft there is nothing to tell yet."""
    words, view = voice.words, seen.view
    notice = _lines(notice, words("panel-came-back") if seen.came_back else "")
    if not view.me.character:
        return notice
    heading = words("panel-your-cards") if view.hand else ""
    cards = _lines(heading, clip(status.hand(voice, view), _CARDS_LENGTH))
    room = min(_RECAP_LENGTH, _TEXT_LENGTH - length(notice + cards))
    return _paragraphs(notice, recap(voice, view.seat, seen.events, room), cards)


def _deadline(voice: Voice, seen: SeatSnapshot) -> str:
    if seen.deadline is None:
        return ""
    return voice.words("panel-deadline", when=discord.utils.format_dt(seen.deadline, "R"))


def _standing_by(voice: Voice, seen: SeatSnapshot) -> str:
    words, public = voice.words, seen.view.public
    if public.scores:
        return _lines(words("panel-over"), status.final_scores(voice, public.scores))
    if seen.game.status == "ended":
        return words("panel-ended")
    if seen.game.status == "paused":
        return words("panel-paused")
    if seen.stand_in:
        return words("panel-stand-in")
    return _lines(prompts.waiting(voice, public), words("panel-not-awaited"))


def _legend(voice: Voice, view: SeatView, layout: ButtonLayout) -> list[str]:
    """A button has no second line, so what it costs and gives is said above it."""
    buttons = [what for row in layout.rows if not isinstance(row, Menu) for what in row]
    choices = [c for what in buttons + layout.last if isinstance(what, Pick) for c in what.choices]
    alike: dict[str, list[str]] = {}
    for title, about in (label(voice, view, c) for c in choices if c.verb not in _NEED_NO_LEGEND):
        if about:
            alike.setdefault(about, []).append(f"**{escape(title)}**")
    return [f"▸ {', '.join(titles)}: {escape(about)}" for about, titles in alike.items()]


def _advice(voice: Voice, seen: SeatSnapshot, question: Question, hint: Decision | None) -> str:
    words, view = voice.words, seen.view
    if hint:
        titles = [label(voice, view, choice).label for choice in question.pick(hint.answer)]
        what = escape(words.all_of(titles) or words("panel-none"))
        return words("panel-hint-is", choice=what, why=hints.why(voice, view, hint))
    if question.kind == "action" and seen.turns_played < TURNS_WITH_TIPS:
        return _lines(*(words("panel-tip", tip=tip) for tip in tips(voice, view, most=2)))
    return ""


def _picture(
    voice: Voice, view: SeatView, layout: ButtonLayout, drawer: Open | None
) -> Callable[[], pictures.Picture] | None:
    assert view.question is not None
    kind = view.question.kind
    if kind in _ABOUT_THE_HAND:
        return partial(pictures.hand_picture, voice, view)
    if kind in ("faro_join", "faro_bet", "faro_second", "faro_plan"):
        return partial(pictures.faro_picture, voice, FaroDealt(view.seat, view.question.cards))
    if drawer and drawer.drawer == "rail":
        rail = [choice for row in layout.rows if isinstance(row, Menu) for choice in row.choices]
        return partial(pictures.close_up, voice, view, rail)
    if kind in ("income", "action") or any(c.verb == "space" for c in view.question.choices):
        return partial(pictures.close_up, voice, view)
    return None


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _paragraphs(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs))
