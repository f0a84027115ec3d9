"""The private panel.

Above the picture is what a player may want to look up: the story so far, their cards, and the
legends that found no room. Under it is all that they need for the next tap, on one screen.
"""

import re
from dataclasses import dataclass
from typing import Final

import discord
from msgspec.structs import replace

from cogs.board_game.find_game import game_line, voice_for
from cogs.board_game.panel.button_layout import lay_out, lay_out_drawer
from cogs.board_game.panel.height import SCREEN, controls_height
from cogs.board_game.panel.idle import idle_screen, is_waiting
from cogs.board_game.panel.layout_parts import ROW, ROWS, ButtonLayout, Extras, Open, Pick, Room
from cogs.board_game.panel.picture import picture_for
from cogs.board_game.panel.rows import Rows
from cogs.board_game.panel.screen import RESULT_LENGTHS, Aside, fit, lines, spaced
from cogs.board_game.plan import panel_parts as plan
from cogs.common.base_bot import Interaction
from cogs.common.drawing import Drawing
from cogs.common.replies import Control, Reply
from cogs.controls import box
from engine.computer import Decision
from engine.computer.tips import hinted_action, worth_a_ride
from engine.events import DiscPlaced, Event, TurnBegan, TurnEnded, Used
from engine.likely_answers import likely_cards, likely_spaces
from engine.questions import Choice, Question
from engine.shortcuts import Shortcut, usual_bets
from engine.views import SeatView
from render import hints
from render.words import clip, escape, length, prompts, status
from render.words.choices import warning_line
from render.words.narration import recap
from render.words.results import result_line
from render.words.tips import next_point
from render.words.voice import Voice
from services.board_game.play import Tap
from services.board_game.snapshots import SeatSnapshot

_TEXT_LENGTH: Final = 1940  # of Discord's 2,000, less line breaks and the marks after suits
_CARDS_LENGTH: Final = 1100
_RECAP_LENGTH: Final = 700


@dataclass(frozen=True, slots=True)
class Showing:
    """What a panel shows besides the state of the game."""

    notice: str = ""
    tap: Tap | None = None  # whose result to tell
    fresh: bool = False  # the tap was made just now
    drawer: Open | None = None
    hint: tuple[Decision, Shortcut] | None = None
    confirm: Choice | None = None  # a last action that would gain nothing
    hurried: bool = False  # other clicks are queueing, so leave out advice that takes planning


async def panel(
    interaction: Interaction,
    seen: SeatSnapshot,
    notice: str = "",
    *,
    drawer: Open | None = None,
    hint: Decision | None = None,
    shortcut: Shortcut | None = None,
    confirm: Choice | None = None,
    fresh: bool = False,
) -> Reply:
    """`shortcut` is the whole of what the `hint` advises."""
    tap = interaction.client.games.play.last_tap(seen.game.id, interaction.user.id)
    if tap and not fresh and tap.turn != seen.game.turn:
        tap = None
    advice = (hint, shortcut or Shortcut(hint.answer)) if hint else None
    hurried = interaction.client.store.database.backed_up and not hint
    showing = Showing(notice, tap, fresh, drawer, advice, confirm, hurried)
    header = game_line(interaction, seen.game.channel_id)
    return Page(voice_for(interaction, seen), seen, showing).reply(header)


class Page:
    def __init__(self, voice: Voice, seen: SeatSnapshot, showing: Showing) -> None:
        self._voice, self._words = voice, voice.words
        self._seen, self._view, self._showing = seen, seen.view, showing
        self._rows = Rows(voice, seen)
        self._news = _since_last_turn(seen)
        self._told: str | None = None
        came_back = self._words("panel-came-back") if seen.came_back else ""
        self._notice = lines(self._done_unasked(), showing.notice, came_back)

    def reply(self, header: str = "") -> Reply:
        question = self._view.question
        if question is None or self._seen.game.status != "running":
            return self._idle(header)
        if self._showing.confirm:
            return self._confirming(header, self._showing.confirm)
        return self._asking(header, question)

    def _asking(self, header: str, question: Question) -> Reply:
        voice, seen, view, drawer = self._voice, self._seen, self._view, self._showing.drawer
        how = {"inside": drawer is not None, "hinted": self._showing.hint is not None}
        acting = question.kind == "action" and drawer is None
        rides, extras = ([], Extras()) if drawer else self._likely(question)
        always = [] if drawer else plan.question_rows(voice, seen)

        def arrange(room: Room) -> ButtonLayout:
            if drawer:
                return lay_out_drawer(seen.content, view.public, question, drawer)
            return lay_out(seen.content, view.public, question, rides, extras=extras, room=room)

        screen = fit(
            action=acting,
            result=self._result,
            notice=lines(self._notice, warning_line(voice, view, _on_the_spot(question))),
            purse=status.purse(voice, view),
            question=lines(prompts.prompt(voice, self._after_trip(), seen.events), self._hint()),
            tip=self._tip() if acting else "",
            lay_out=arrange,
            controls_height=lambda one: self._rows.height(one, **how) + controls_height(always),
            asides=self._asides,
        )
        *rows, tools = self._rows.asking(screen.layout, **how)
        return Reply(
            self._above(header, screen.result, screen.above),
            rows=[*_with_rows(rows, always), tools],
            embeds=[box(screen.text)],
            drawing=self._picture(),
        )

    def _after_trip(self) -> SeatView:
        """A new weapon or mount is asked about as it will be once the shopping trip is over."""
        view, tap, question = self._view, self._showing.tap, self._view.question
        if not (tap and question and question.kind == "equip"):
            return view
        if f"upgrade:{question.about}" not in tap.then:
            return view
        players = [*view.public.players]
        players[view.seat] = replace(view.me, items={**view.me.items, question.about: True})
        return replace(view, public=replace(view.public, players=tuple(players)))

    def _likely(self, question: Question) -> tuple[list[Choice], Extras]:
        """The answers that get a button. At a table without hints, Hint has no say in them."""
        seen, content, view = self._seen, self._seen.content, self._view
        usual = usual_bets(seen.plan, view)
        if self._showing.hurried:
            return [], Extras(view.hand, usual)
        favourite = hinted_action(content, view)
        rides = worth_a_ride(content, view) if question.kind == "action" else []
        if not seen.game.setup.hints:
            return [ride for ride in rides if ride != favourite], Extras(view.hand, usual)
        if question.kind != "action" and len(question.choices) > ROW:
            rides = likely_spaces(content, view)
        targeted = [Pick((f.action,), (f.choice.key,)) for f in self._rows.labels.follow_ups]
        return rides, Extras(view.hand, usual, targeted, likely_cards(content, view), favourite)

    def _idle(self, header: str) -> Reply:
        voice, seen = self._voice, self._seen
        rows = [*(plan.waiting_rows(voice, seen) if is_waiting(seen) else []), *self._rows.idle()]
        planning = is_waiting(seen) and not self._showing.hurried
        summary = plan.plan_summary(voice, seen) if planning else ""
        screen = idle_screen(
            voice, seen, self._result, self._notice, controls_height(rows), summary
        )
        above = self._above(header, screen.result, screen.above)
        return Reply(above, rows=rows, embeds=[box(screen.text)], drawing=self._picture())

    def _confirming(self, header: str, choice: Choice) -> Reply:
        voice, view, title = self._voice, self._view, self._rows.labels.choice(choice).label
        asking = self._words("panel-for-nothing", action=escape(title))
        parts = [warning_line(voice, view, [choice]), status.purse(voice, view), asking]
        text, rows = spaced(parts, SCREEN), self._rows.confirming(choice.key)
        return Reply(header, rows=rows, embeds=[box(text)], drawing=self._picture())

    def _result(self, limit: int) -> str:
        """Asked for ever shorter. Hint and the drawers are their own result."""
        if self._showing.hint or self._showing.drawer:
            return ""
        if self._told is None or len(self._told) > limit:
            tap, seat = self._showing.tap, self._view.seat
            asked, answer = (tap.question, tap.answer) if tap else (None, ())
            self._told = result_line(self._voice, seat, self._news, asked, answer, limit)
        return self._told

    def _done_unasked(self) -> str:
        """Says so when a short cut placed a disc or rerolled a die after the last tap."""
        tap, seat = self._showing.tap, self._view.seat
        if tap is None or tap.question is None or self._showing.hint or self._showing.drawer:
            return ""
        asked, wishes, said = tap.question.kind, self._seen.preferences, []
        placing = wishes.auto_disc and asked != "story_disc"
        for event in self._news:
            if isinstance(event, DiscPlaced) and event.seat == seat and placing:
                offered = self._view.question.choices if self._view.question else ()
                undoable = any(choice.verb == "take_disc" for choice in offered)
                said.append("panel-disc-placed-undoable" if undoable else "panel-disc-placed")
            elif event == Used(seat, "miners_map") and wishes.auto_reroll and asked != "reroll":
                said.append("panel-rerolled")
        return lines(*map(self._words, said))

    def _hint(self) -> str:
        if self._showing.hint is None:
            return ""
        decision, shortcut = self._showing.hint
        what = escape(self._rows.labels.shortcut(shortcut))
        why = hints.why(self._voice, self._view, decision)
        return self._words("panel-hint-is", choice=what, why=why)

    def _tip(self) -> str:
        wanted = (
            self._seen.preferences.tips
            and self._seen.game.setup.hints
            and self._showing.hint is None
            and not self._showing.hurried
        )
        tip = next_point(self._voice, self._view) if wanted else ""
        return self._words("panel-tip", tip=tip) if tip else ""

    def _asides(self, layout: ButtonLayout) -> list[Aside]:
        """A card's own text is in the list above the picture anyway."""
        legend = self._rows.labels.legend(layout)
        asides = [Aside(line, else_above=not on_a_card) for line, on_a_card in legend]
        if deadline := self._seen.deadline:
            when = discord.utils.format_dt(deadline, "R")
            asides.append(Aside(self._words("panel-deadline", when=when)))
        return asides

    def _above(self, header: str, result: str, overflow: str) -> str:
        """The recap gets what room the rest leaves. In the draft there is nothing to tell yet."""
        voice, seen, view = self._voice, self._seen, self._view
        if not view.me.character:
            return lines(header, overflow)
        heading = lines(header, plan.own_note(voice, seen), plan.done_in_your_name(voice, seen))
        cards = lines(
            self._words("panel-your-cards") if view.hand else "", status.hand(voice, view)
        )
        cards = clip(cards, min(_CARDS_LENGTH, _TEXT_LENGTH - length(heading + overflow)))
        room = min(_RECAP_LENGTH, _TEXT_LENGTH - length(heading + cards + overflow))
        story = recap(voice, view.seat, seen.events, room) if room > RESULT_LENGTHS[-1] else ""
        if _deeds_in(story) <= _deeds_in(result) and not result.endswith("…"):
            story = ""
        story = _not_in(result, story, footer=f"-# {self._words('tell-more-in-log')}")
        return spaced([heading, story, cards, overflow], SCREEN)

    def _picture(self) -> Drawing | None:
        results = self._news if self._showing.fresh else ()
        return picture_for(self._voice, self._view, results, self._showing.drawer)


def _deeds_in(text: str) -> int:
    """Narration has a line for each deed, and its flavour in small print."""
    return sum(not line.startswith(("-# ", "✅")) for line in text.splitlines())


def _not_in(result: str, story: str, footer: str) -> str:
    """The story without the deeds that the result tells as well, in the same words or more."""
    told = [{*line.split()} for line in result.splitlines()]
    deeds = re.split(r"\n(?!-# )", story.removesuffix(f"\n{footer}"))
    kept = [d for d in deeds if not any(line >= {*d.partition("\n")[0].split()} for line in told)]
    return lines(*kept, footer if story.endswith(footer) else "")


def _since_last_turn(seen: SeatSnapshot) -> list[Event]:
    """At the start of a turn, the end of one's previous turn is no news, and nor is the draft."""
    events, ended = seen.events, TurnEnded(seen.view.seat)
    if seen.view.turn is None:
        return events
    if ended in events:
        return events[len(events) - events[::-1].index(ended) :]
    first = (
        n for n, event in enumerate(events) if isinstance(event, TurnBegan) and event.turn == 1
    )
    return events[next(first, 0) :]


def _with_rows(rows: list[list[Control]], more: list[list[Control]]) -> list[list[Control]]:
    """Where there are too many, the first of `more` joins the first row if both are buttons."""
    if len(rows + more) > ROWS and len(more) > 1 and 1 < len(rows[0]) <= ROW - len(more[0]):
        rows, more = [rows[0] + more[0], *rows[1:]], more[1:]
    return (rows + more)[:ROWS]


def _on_the_spot(question: Question) -> list[Choice]:
    """A space's warnings are in its own option."""
    return [choice for choice in question.choices if not choice.space]
