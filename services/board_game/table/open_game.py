"""One board game, loaded for the length of one request."""

from collections.abc import Iterable
from datetime import datetime
from hashlib import blake2b
from typing import Any, Final

import msgspec
from msgspec.structs import replace

from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.preferences import Preferences
from data.store.rows import EventRow
from data.store.table import Person, Table
from engine.assist.plans import Plan
from engine.computer import Mind
from engine.core.events import Event, events_for
from engine.core.questions import About, Answer, Question, Seat
from engine.core.saves import Outcome
from engine.match import Match
from services.board_game.clocks.countdown import Visit
from services.board_game.clocks.quiet_hours import Day
from services.board_game.planning import proxy_log
from services.board_game.posts.messages import TURN_KEY, Nudge, Report, encode_post
from services.board_game.table.chair import Chair, new_token
from services.board_game.table.content_versions import ContentVersion
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.event_notes import note_event
from services.board_game.table.record import GameRecord, game_info
from services.board_game.table.snapshots import GameInfo, Pace, SeatSnapshot
from services.board_game.table.spells import Spell, spell_at
from services.runtime.notices import Notice, owe_notice

_ABOUT: Final = About.__optional_keys__
_encode = msgspec.json.Encoder().encode
_decode_event = msgspec.json.Decoder[Event](Event).decode


def read_events(rows: Iterable[EventRow]) -> list[Event]:
    try:
        return [_decode_event(row.body) for row in rows]
    except (msgspec.DecodeError, UnicodeDecodeError, TypeError):
        raise DeniedError("unreadable") from None


def check_host(table: Table, who: Person) -> None:
    if not table.open:
        raise GameDeniedError("over")
    if who.id != table.host_id and not who.moderator:
        raise DeniedError("host_only")


class UnreconciledError(RuntimeError):
    """A game was changed, and `reconcile` was not called afterwards."""


class OpenGame:
    """Change it, then `reconcile` it. The repository refuses a change that was not reconciled."""

    def __init__(self, edit: Edit, record: GameRecord) -> None:
        self.edit = edit
        self.table = edit.table
        self.record = record
        self.chairs = record.chairs
        self.preferences: dict[int, Preferences] = {}
        self.recent: list[EventRow] = []
        self.edition: ContentVersion | None = None
        self.loaded: Match | None = None
        self.watching: set[int] = set()  # people with a click in flight, who need no ping
        self.played = False  # the match has moved on from the stored save
        self.undone = False
        self.reconciled = False
        self._consistent: object = None

    def mark_consistent(self) -> None:
        self._consistent = self._fingerprint()

    def check_consistent(self) -> None:
        if self._consistent != self._fingerprint():
            raise UnreconciledError

    def _fingerprint(self) -> object:
        return _encode(self.record), replace(self.table), self.edit.steps

    @property
    def now(self) -> datetime:
        return self.edit.now

    @property
    def match(self) -> Match:
        if self.loaded is None:
            raise GameDeniedError("not_started" if self.table.open else "over")
        return self.loaded

    @property
    def running(self) -> bool:
        return self.table.status == "running"

    @property
    def planned(self) -> bool:
        return self.record.interruptions == "planned"

    def info(self) -> GameInfo:
        return game_info(self.table, self.record)

    def seat_of(self, user_id: int) -> Seat:
        seat = self.record.seat_of(user_id)
        if seat is None:
            former = self.table.open and any(c.may_go_back_to(user_id) for c in self.chairs)
            raise GameDeniedError("seat_given_away" if former else "not_seated")
        return seat

    def check_open(self) -> None:
        if not self.table.open:
            raise GameDeniedError("over")

    def check_running(self) -> None:
        self.check_open()
        if not self.running:
            raise GameDeniedError("paused" if self.table.status == "paused" else "not_started")

    def preferences_of(self, chair: Chair) -> Preferences:
        return self.preferences.get(chair.user_id or 0) or Preferences()

    def plan_of(self, chair: Chair) -> Plan:
        return chair.planning.plan or self.preferences_of(chair).plan

    def pace_of(self, chair: Chair) -> Pace:
        return chair.clock.pace or self.record.pace

    def day_of(self, chair: Chair) -> Day:
        return Day() if self.pace_of(chair) == "live" else Day.of(self.preferences_of(chair))

    def visit_of(self, seat: Seat) -> Visit | None:
        """The turn or question that occupies this seat. A turn lasts while others answer."""
        match = self.match
        if seat == match.active:
            return Visit(match.turn, "turn")
        question = match.questions.get(seat)
        return Visit(match.turn, question.topic) if question else None

    def mind_for(self, seat: Seat) -> Mind | None:
        """The computer player or stand-in who answers for this seat now, if any."""
        chair = self.chairs[seat]
        covered = chair.attendance.covered
        if chair.attendance.away or (covered and covered == self.visit_of(seat)):
            return Mind()
        holiday = chair.attendance.holiday
        # With everybody on holiday the game waits, or it would be over in a minute.
        if holiday and holiday.stand_in and any(_is_here(other) for other in self.chairs):
            return Mind()
        return chair.mind

    def computer_to_move(self) -> Seat | None:
        if not self.running:
            return None
        return next((seat for seat in sorted(self.match.questions) if self.mind_for(seat)), None)

    def answer(self, seat: Seat, answer: Answer, *, by_proxy: bool = False) -> Outcome:
        """`by_proxy`: a plan gives the answer, not the person."""
        chair, question = self.chairs[seat], self.match.questions.get(seat)
        out_of_turn = seat != self.match.active and self.match.turn > 0
        by_proxy = by_proxy or self.mind_for(seat) is not None
        turn, covered = self.match.turn, self.mind_for(seat) is not None and not chair.mind
        outcome = self.match.answer(seat, answer)
        if not by_proxy or (covered and not out_of_turn):
            chair.panel.stood_in = covered
        if question and question.kind == "action":
            self._credit_turn(seat, turn, covered=covered)
        if question and out_of_turn and chair.user_id is not None:
            if by_proxy:
                proxy_log.log_answer(chair.planning.by_proxy, question, answer, outcome.first)
            elif chair.planning.repeat:
                chair.planning.repeat.learn(question, answer)
        self.take(outcome)
        chair.panel.question_id = ""
        return outcome

    def _credit_turn(self, seat: Seat, turn: int, *, covered: bool) -> None:
        chair, spells = self.chairs[seat], self.record.spells
        if any(turn in spell.turns for spell in spells):
            return
        owner_is_here = chair.present and chair.user_id == chair.owner
        if not owner_is_here and not self.record.has_had_a_turn(seat):
            chair.owner = None  # they left before their first turn, so the game is not theirs
        new = Spell(seat, turn, chair.name, chair.user_id)
        if covered:
            new.by = "holiday" if chair.attendance.holiday else "stand_in"
        last = spell_at(spells, seat, turn + 1)
        if last is None or (last.holder, last.by) != (new.holder, new.by):
            spells.append(last := new)
        last.name, last.turns = chair.name, [*last.turns, turn]

    def take(self, outcome: Outcome) -> None:
        """Store the engine's new events, and delete those that an undo took back."""
        record, self.played = self.record, True
        if outcome.first < record.events:
            self.edit.void(outcome.first)
            self.recent = [row for row in self.recent if row.number < outcome.first]
            record.told = min(record.told, outcome.first)
            for chair in self.chairs:
                chair.panel.seen = min(chair.panel.seen, outcome.first)
                proxy_log.take_back(chair.planning.by_proxy, outcome.first)
        rows = []
        for number, event in enumerate(outcome.events, outcome.first):
            note_event(self.table, record, number, event)
            rows.append(EventRow(number, self.table.turn, _encode(event)))
        self.edit.record(rows)
        self.recent += rows
        record.events = outcome.first + len(rows)

    def events_from(self, first: int) -> list[Event]:
        return read_events(row for row in self.recent if row.number >= first)

    def renew_question_ids(self, *, all_of_them: bool = False) -> bool:
        """Give each new question an id. Returns whether there was one."""
        renewed = False
        for seat, chair in enumerate(self.chairs):
            digest = _digest(self.match.questions.get(seat))
            if all_of_them or not chair.panel.question_id or digest != chair.panel.question_digest:
                chair.panel.question_id, chair.panel.question_digest = new_token(), digest
                renewed = True
        return renewed

    def post(self, post: Report | Nudge) -> None:
        keeps = isinstance(post, Report) and post.kind != "result"
        can_wait = isinstance(post, Nudge)
        self.edit.owe(encode_post(post), key=TURN_KEY if keeps else "", can_wait=can_wait)

    def notify(self, code: str, seat: Seat | None = None, **fields: Any) -> None:  # noqa: ANN401
        """Owe a `Notice` with these fields. A seat gives it its holder's name."""
        if seat is not None:
            user_id = self.chairs[seat].user_id
            people = () if user_id is None else (user_id,)
            fields = {"name": self.record.names[seat], "people": people} | fields
        owe_notice(self.edit, Notice(code, seat, **fields))

    def snapshot(self, seat: Seat, *, came_back: bool = False) -> SeatSnapshot:
        chair, view = self.chairs[seat], self.match.view(seat)
        stand_in = self.table.open and self.mind_for(seat) is not None
        if stand_in or not self.table.open:
            view = replace(view, question=None, can_undo=False)
        return SeatSnapshot(
            game=self.info(),
            content=self.match.content,
            view=view,
            question_id=chair.panel.question_id,
            events=events_for(seat, self.events_from(chair.panel.seen)),
            deadline=chair.deadline if self.running else None,
            standing=chair.planning.standing,
            stand_in=stand_in,
            came_back=came_back,
            stood_in=chair.panel.stood_in,
            preferences=self.preferences_of(chair),
            plan=self.plan_of(chair),
            chosen_way=chair.planning.way,
            by_proxy=tuple(chair.planning.by_proxy),
            note=chair.planning.note,
            note_is_due=seat == self.match.active and chair.planning.note_turn < self.match.turn,
            repeating=chair.planning.repeat is not None and chair.planning.repeat.plan is None,
        )


def _is_here(chair: Chair) -> bool:
    return chair.present and not chair.attendance.holiday


def _digest(question: Question | None) -> str:
    """It is stored, and another would void the buttons already posted. So its form is fixed."""
    if question is None:
        return ""
    fields = msgspec.to_builtins(question).items()
    stored = dict(("about", question.subject) if k in _ABOUT else (k, v) for k, v in fields)
    return blake2b(_encode(stored), digest_size=6).hexdigest()
