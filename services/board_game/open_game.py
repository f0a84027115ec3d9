"""One board game, loaded for the length of one request."""

from collections.abc import Iterable
from datetime import datetime
from hashlib import blake2b

import msgspec
from msgspec.structs import replace

from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.preferences import Preferences
from data.store.rows import EventRow
from data.store.table import Person, Table
from engine.computer import Mind
from engine.events import Event, events_for
from engine.match import Match
from engine.plans import Plan
from engine.questions import Answer, Question, Seat, Topic
from engine.saves import Outcome
from services.board_game import proxy_log
from services.board_game.content_versions import ContentVersion
from services.board_game.countdown import Visit
from services.board_game.denials import GameDeniedError
from services.board_game.event_notes import note_event
from services.board_game.messages import (
    TURN_KEY,
    Notice,
    NoticeCode,
    Nudge,
    Post,
    Report,
    encode_post,
)
from services.board_game.quiet_hours import Day
from services.board_game.record import Chair, GameRecord, game_info, new_token
from services.board_game.snapshots import GameInfo, SeatSnapshot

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
        return chair.plan or self.preferences_of(chair).plan

    def day_of(self, chair: Chair) -> Day:
        return Day() if self.record.pace == "live" else Day.of(self.preferences_of(chair))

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
        if chair.away or (chair.covered and chair.covered == self.visit_of(seat)):
            return Mind()
        return chair.mind

    def computer_to_move(self) -> Seat | None:
        if not self.running:
            return None
        return next((seat for seat in sorted(self.match.questions) if self.mind_for(seat)), None)

    def answer(self, seat: Seat, answer: Answer, *, by_proxy: bool = False) -> Outcome:
        """`by_proxy`: a plan or an order gives the answer, not the person."""
        chair, question = self.chairs[seat], self.match.questions.get(seat)
        out_of_turn = seat != self.match.active and self.match.turn > 0
        by_proxy = by_proxy or self.mind_for(seat) is not None
        outcome = self.match.answer(seat, answer)
        if question and out_of_turn and chair.user_id is not None:
            if by_proxy:
                proxy_log.log_answer(chair.by_proxy, question, answer, outcome.first)
            elif chair.repeat:
                chair.repeat.learn(question, answer)
        self.take(outcome)
        chair.question_id = ""
        return outcome

    def take(self, outcome: Outcome) -> None:
        """Store the engine's new events, and delete those that an undo took back."""
        record, self.played = self.record, True
        if outcome.first < record.events:
            self.edit.void(outcome.first)
            self.recent = [row for row in self.recent if row.number < outcome.first]
            if outcome.first < record.told:
                record.faro_told = []
            record.told = min(record.told, outcome.first)
            record.last_result = min(record.last_result, outcome.first - 1)
            for chair in self.chairs:
                chair.seen = min(chair.seen, outcome.first)
                proxy_log.take_back(chair.by_proxy, outcome.first)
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
            if all_of_them or not chair.question_id or digest != chair.question_digest:
                chair.question_id, chair.question_digest, renewed = new_token(), digest, True
        return renewed

    def post(self, post: Post, key: str = "") -> None:
        keeps = isinstance(post, Report) and post.kind != "result"
        can_wait = isinstance(post, Nudge)
        self.edit.owe(encode_post(post), key=TURN_KEY if keeps else key, can_wait=can_wait)

    def notify(self, code: NoticeCode, seat: Seat | None = None, topic: Topic = "turn") -> None:
        if seat is None:
            self.post(Notice(code))
        else:
            chair = self.chairs[seat]
            people = () if chair.user_id is None else (chair.user_id,)
            self.post(Notice(code, seat, self.record.names[seat], topic=topic, people=people))

    def snapshot(self, seat: Seat, *, came_back: bool = False) -> SeatSnapshot:
        chair, view = self.chairs[seat], self.match.view(seat)
        stand_in = self.table.open and self.mind_for(seat) is not None
        if stand_in or not self.table.open:
            view = replace(view, question=None, can_undo=False)
        return SeatSnapshot(
            game=self.info(),
            content=self.match.content,
            view=view,
            question_id=chair.question_id,
            events=events_for(seat, self.events_from(chair.seen)),
            deadline=chair.deadline if self.running else None,
            orders=dict(chair.orders),
            turns_played=chair.turns,
            stand_in=stand_in,
            came_back=came_back,
            preferences=self.preferences_of(chair),
            plan=self.plan_of(chair),
            by_proxy=tuple(chair.by_proxy),
            note=chair.note,
            note_is_due=seat == self.match.active and chair.note_turn < self.match.turn,
            repeating=chair.repeat is not None and chair.repeat.plan is None,
        )


def _digest(question: Question | None) -> str:
    return blake2b(_encode(question), digest_size=6).hexdigest() if question else ""
