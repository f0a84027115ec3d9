"""The private panel.

Above the picture is what a player may want to look up: the story so far, their cards, and the
legends that found no room. Under it is all that they need for the next tap, on one screen.
"""

from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from engine.assist.likely_answers import likely_cards, likely_spaces
from engine.assist.shortcuts import Shortcut, usual_bets
from engine.assist.tips import hinted_action, out_of_character, worth_a_ride
from engine.computer.mind import Decision
from engine.core.events import Acted, DiscPlaced, Event, TurnBegan, TurnEnded, Used, public_events
from engine.core.questions import Choice, Question
from engine.core.views import SeatView
from render.message.controls import ROW, Control
from render.message.markup import timestamp
from render.message.reply import Drawing, Reply, box
from render.panel.button_layout import lay_out, lay_out_drawer
from render.panel.coach import coach, led_by
from render.panel.height import SCREEN, controls_height
from render.panel.idle import idle_screen, is_waiting
from render.panel.layout_parts import ROWS, ButtonLayout, Extras, Open, Pick, Room
from render.panel.picture import picture_for
from render.panel.plan import panel_parts as plan
from render.panel.rows import Rows
from render.panel.screen import RESULT_LENGTHS, Aside, fit, spaced
from render.words import clip, escape, length
from render.words.advice import hints
from render.words.advice.tips import next_point
from render.words.chronicle.coming_back import news_for
from render.words.core.pages import lines
from render.words.core.voice import Voice
from render.words.narration.results import result_line
from render.words.overview import status
from render.words.overview.faro_slip import faro_slip
from render.words.questions import prompts
from render.words.questions.choices import warning_line
from services.board_game.table.snapshots import SeatSnapshot, Tap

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


class Page:
    def __init__(self, voice: Voice, seen: SeatSnapshot, showing: Showing) -> None:
        self._voice, self._words = voice, voice.words
        self._seen, self._view, self._showing = seen, seen.view, showing
        self._rows = Rows(voice, seen)
        away, self._news = _away_and_now(seen, showing.tap)
        then = _stand_ins_voice(voice, seen) if seen.stood_in else voice
        self._away = news_for(then, seen.view.seat, public_events(away))
        self._told: str | None = None
        came_back = self._words("panel-came-back") if seen.came_back else ""
        self._lesson, self._lead = "", list[Control]()
        if seen.coaching and not showing.drawer:
            self._lesson, self._lead = coach(voice.words, self._rows.labels, seen, seen.coaching)
        self._step = seen.coaching.step if self._lesson and seen.coaching else None
        stood_in = self._words("panel-stood-in") if seen.stood_in and not seen.stand_in else ""
        self._notice = lines(self._done_unasked(), showing.notice, came_back or stood_in)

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
        at_hand = [
            c for c in _on_the_spot(question) if not self._step or c.key == self._step.answer
        ]
        always = [] if drawer else plan.question_rows(voice, seen)

        def arrange(room: Room) -> ButtonLayout:
            if drawer:
                return lay_out_drawer(seen.content, view.public, question, drawer)
            if self._step and acting:  # every choice is in the menus, and the map stays in view
                room = Room(0, signposts=False, looking=room.looking)
            return lay_out(seen.content, view.public, question, rides, extras=extras, room=room)

        screen = fit(
            action=acting,
            result=self._result,
            notice=lines(self._notice, warning_line(voice, view, at_hand)),
            purse=status.purse(voice, view),
            question=lines(prompts.prompt(voice, self._after_trip(), seen.events), self._hint()),
            tip=self._lesson or (self._tip() if acting else ""),
            lay_out=arrange,
            controls_height=lambda one: (
                self._rows.height(one, **how) + controls_height([*always, self._lead])
            ),
            asides=self._asides,
        )
        *rows, tools = self._rows.asking(screen.layout, **how)
        return Reply(
            self._above(header, screen.result, screen.above),
            rows=self._led([*_with_rows(rows, always), tools]),
            embeds=[box(screen.text)],
            drawing=self._picture(),
        )

    def _led(self, rows: list[list[Control]]) -> list[list[Control]]:
        return led_by(self._lead, rows) if self._lead else rows

    def _after_trip(self) -> SeatView:
        """A new weapon or mount is asked about as it will be once the shopping trip is over."""
        view, tap, question = self._view, self._showing.tap, self._view.question
        if not (tap and question and question.kind == "equip"):
            return view
        if f"upgrade:{question.entry}" not in tap.then:
            return view
        players = [*view.public.players]
        players[view.seat] = replace(view.me, items={**view.me.items, question.entry: True})
        return replace(view, public=replace(view.public, players=tuple(players)))

    def _likely(self, question: Question) -> tuple[list[Choice], Extras]:
        """The answers that get a button. At a table without hints, Hint has no say in them."""
        seen, content, view = self._seen, self._seen.content, self._view
        way, usual = seen.way, usual_bets(seen.plan, view) if seen.has_bet else None
        extras = Extras(view.hand, usual, unwise=out_of_character(view, way))
        favourite = hinted_action(content, view, way)
        rides = worth_a_ride(content, view, way) if question.kind == "action" else []
        if not seen.game.setup.hints:
            return [ride for ride in rides if ride != favourite], extras
        if question.kind != "action" and len(question.choices) > ROW:
            rides = likely_spaces(content, view, way)
        targeted = [Pick((f.action,), (f.choice.key,)) for f in self._rows.labels.follow_ups]
        cards = likely_cards(content, view, way)
        return rides, extras._replace(follow_ups=targeted, cards=cards, favourite=favourite)

    def _idle(self, header: str) -> Reply:
        voice, seen = self._voice, self._seen
        rows = [*(plan.waiting_rows(voice, seen) if is_waiting(seen) else []), *self._rows.idle()]
        rows = self._led(rows)
        planning = is_waiting(seen) and (not self._step or "plan" in self._step.id)
        summary = plan.plan_summary(voice, seen) if planning else ""
        screen = idle_screen(
            voice, seen, self._result, self._notice, controls_height(rows), summary, self._lesson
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
        slip = faro_slip(self._words, self._view.seat, self._news, self._told)
        return lines(self._away.in_view(limit - len(self._told + slip)), self._told, slip)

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
        seen = self._seen
        wanted = seen.preferences.tips and seen.game.setup.hints and self._showing.hint is None
        tip = next_point(self._voice, self._view, seen.way) if wanted else ""
        return self._words("panel-tip", tip=tip) if tip else ""

    def _asides(self, layout: ButtonLayout) -> list[Aside]:
        """The deadline is told as the panel opens, and not again after each tap."""
        if self._step:
            return []  # the lesson explains its one button
        asides, showing = list(self._rows.labels.legend(layout)), self._showing
        opening = not (showing.fresh or showing.hint or showing.drawer)
        if opening and (deadline := self._seen.deadline):
            when = timestamp(deadline, "R")
            asides.append(Aside(self._words("panel-deadline", when=when)))
        return asides

    def _above(self, header: str, result: str, overflow: str) -> str:
        """Older news gets what room the rest leaves. In the draft there is none yet."""
        voice, seen, view = self._voice, self._seen, self._view
        if not view.me.character:
            return lines(header, prompts.starting_places(voice, view), overflow)
        heading = lines(header, plan.own_note(voice, seen), plan.done_in_your_name(voice, seen))
        cards = lines(
            self._words("panel-your-cards") if view.hand else "", status.hand(voice, view)
        )
        cards = clip(cards, min(_CARDS_LENGTH, _TEXT_LENGTH - length(heading + overflow)))
        room = min(_RECAP_LENGTH, _TEXT_LENGTH - length(heading + cards + overflow))
        story = self._away.besides(result, room)
        if not story and room > RESULT_LENGTHS[-1]:
            story = _not_in(result, result_line(voice, view.seat, self._news, limit=room))
        return spaced([heading, story, cards, overflow], SCREEN)

    def _picture(self) -> Drawing | None:
        results = self._news if self._showing.fresh else ()
        return picture_for(self._voice, self._view, results, self._showing.drawer)


def _not_in(result: str, story: str) -> str:
    """The story's lines that the result does not tell, where it had to leave out whole deeds."""
    told = [{*line.split()} for line in result.splitlines() if not line.startswith("✅")]
    if len(story.splitlines()) <= len(told) and not result.endswith("…"):
        return ""
    return lines(*(d for d in story.splitlines() if not any(line >= {*d.split()} for line in told)))


def _away_and_now(seen: SeatSnapshot, tap: Tap | None) -> tuple[list[Event], list[Event]]:
    """What happened since a player last looked, and what belongs to the question before them.

    The end of their own last turn is no news, and nor is the draft.
    """
    events, view = seen.events, seen.view
    start = now = 0
    for place, event in enumerate(events):
        if event == TurnEnded(view.seat):
            start = place + 1
        elif isinstance(event, TurnBegan) and event.turn == 1:
            start = place
        if isinstance(event, TurnBegan) or (view.turn is None and isinstance(event, Acted)):
            now = place
    if seen.stood_in:  # that turn is news, and nothing in it was their own doing
        theirs = (
            n for n, e in enumerate(events) if isinstance(e, TurnBegan) and e.seat == view.seat
        )
        start, now = next(theirs, 0), now if view.question else len(events)
        return events[start * (start < now) : now], events[now:]
    if view.turn is None and (tap or not view.me.character):
        return [], events if tap else []
    if view.turn is None and view.question is None:
        return events[start:], []
    return events[start:now], events[max(start, now) :]


def _stand_ins_voice(voice: Voice, seen: SeatSnapshot) -> Voice:
    names = [*seen.game.names]
    names[seen.view.seat] = voice.words("history-stand-in", name=names[seen.view.seat])
    return voice.renamed(names)


def _with_rows(rows: list[list[Control]], more: list[list[Control]]) -> list[list[Control]]:
    """Where there are too many, the first of `more` joins the first row if both are buttons."""
    if len(rows + more) > ROWS and len(more) > 1 and 1 < len(rows[0]) <= ROW - len(more[0]):
        rows, more = [rows[0] + more[0], *rows[1:]], more[1:]
    return (rows + more)[:ROWS]


def _on_the_spot(question: Question) -> list[Choice]:
    """A space's warnings are in its own option."""
    return [choice for choice in question.choices if not choice.space]
