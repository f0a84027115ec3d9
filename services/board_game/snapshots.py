"""What the services give to the cogs. Only `SeatSnapshot` and `Foreseen` hold secrets."""

from datetime import datetime
from typing import Literal, TypeAlias

from msgspec import Struct

from data.store.preferences import Preferences
from data.store.table import Status
from engine.computer import Mind
from engine.content import Content
from engine.events import Event, PublicEvent
from engine.options import GameOptions
from engine.orders import Order
from engine.plans import Plan
from engine.questions import ActionVerb, Refusal, Seat, Topic
from engine.views import PublicView, SeatView
from services.board_game.proxy_log import ProxyVisit
from services.board_game.table_setup import TableSetup

Pace: TypeAlias = Literal["live", "daily", "relaxed", "none"]
#: Who answers out of turn: people's plans, the people, or the people by the printed rules.
Interruptions: TypeAlias = Literal["planned", "ask", "table"]
Pause: TypeAlias = Literal["host", "away", "failures", "unreachable"]


class SeatHolder(Struct, frozen=True, kw_only=True):
    seat: Seat
    name: str  # as typed: escape it
    user_id: int | None  # None for a computer player
    mind: Mind | None  # None for a person
    away: bool  # a stand-in keeps the seat
    missed_turns: int = 0  # since the person last answered
    asks: tuple[Topic, ...] = ()  # under `planned`, what they want to be asked all the same


class Awaited(Struct, frozen=True, kw_only=True):
    """A person whom the game is waiting on."""

    seat: Seat
    user_id: int
    topic: Topic
    since: datetime
    deadline: datetime | None


class GameInfo(Struct, frozen=True, kw_only=True):
    id: int
    guild_id: int
    channel_id: int
    host_id: int
    language: str
    status: Status
    pause: Pause | None
    turn: int
    options: GameOptions
    pace: Pace
    invited: tuple[int, ...] | None  # None: anyone may join
    closes_at: datetime | None  # of a lobby
    seats: tuple[SeatHolder, ...]
    awaited: tuple[Awaited, ...]
    setup: TableSetup = TableSetup()
    interruptions: Interruptions = "ask"

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(sitter.name for sitter in self.seats)

    def seat_of(self, user_id: int) -> Seat | None:
        return next((sitter.seat for sitter in self.seats if sitter.user_id == user_id), None)

    def waits_on(self, user_id: int) -> Awaited | None:
        return next((one for one in self.awaited if one.user_id == user_id), None)


class PublicSnapshot(Struct, frozen=True, kw_only=True):
    game: GameInfo
    content: Content
    view: PublicView


class SeatSnapshot(Struct, frozen=True, kw_only=True):
    """All that one person's panel is drawn from."""

    game: GameInfo
    content: Content
    view: SeatView  # has no question while a stand-in is answering it
    question_id: str  # 16 characters; with no question open, good for Undo alone
    events: list[Event]  # from this seat's last answer on, its results included
    deadline: datetime | None
    orders: dict[Topic, Order]
    turns_played: int  # finished by this seat
    stand_in: bool  # is playing for this seat right now
    came_back: bool = False  # this very call took the seat back from a stand-in
    preferences: Preferences = Preferences()
    plan: Plan = Plan()  # in force under `planned`; its usual Faro serves in any game
    by_proxy: tuple[ProxyVisit, ...] = ()  # done in this person's name since their last turn
    note: str = ""  # as typed: escape it
    note_is_due: bool = False  # this is the turn that it was written for
    repeating: bool = False  # the open invitation's answers will hold for the rest of the turn


class Foreseen(Struct, frozen=True):
    view: SeatView
    refusals: dict[ActionVerb, Refusal | None]


class LogPage(Struct, frozen=True, kw_only=True):
    game: GameInfo
    content: Content
    view: PublicView  # of now
    events: list[PublicEvent]
    page: int  # from 1
    pages: int


class Export(Struct, frozen=True, kw_only=True):
    filename: str
    data: bytes
    whole: bool  # with the secrets


class Stored(Struct, frozen=True, kw_only=True):
    """What is kept about a person."""

    preferences: bool  # whether they have set any
    games: list[GameInfo]  # that know their id, open or not
    names: list[str]
    orders: int
    results: int
    other_tables: int  # Faro nights and schedules
    plans: int = 0  # in open games
    notes: int = 0
