"""What the services give to the cogs. Only `SeatSnapshot` and `Foreseen` hold secrets."""

from datetime import datetime
from typing import Final, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from data.store.preferences import Holiday, Preferences
from data.store.table import Status
from engine.assist.lesson import LessonStep
from engine.assist.orders import NO_ORDERS
from engine.assist.plans import Plan
from engine.box.content import Content
from engine.computer.mind import Leaning, Mind
from engine.computer.ways import Way, way_of
from engine.core.events import Event
from engine.core.questions import ActionVerb, Answer, Question, Refusal, Seat, Topic
from engine.core.views import PublicView, SeatView
from engine.options import GameOptions
from services.board_game.planning.proxy_log import ProxyVisit
from services.board_game.table.spells import Spell
from services.board_game.table.table_setup import TableSetup

Pace: TypeAlias = Literal["live", "daily", "relaxed", "none"]
#: Who answers out of turn: people's plans, the people, or the people by the printed rules.
Interruptions: TypeAlias = Literal["planned", "ask", "table"]
Pause: TypeAlias = Literal["host", "away", "failures", "unreachable"]

#: Stands in for a table's id in the practice game of whoever is asking.
PRACTICE: Final = 0


class SeatHolder(Struct, frozen=True, kw_only=True):
    seat: Seat
    name: str  # as typed: escape it
    user_id: int | None  # None for a computer player
    mind: Mind | None  # None for a person
    away: bool  # a stand-in keeps the seat
    missed_turns: int = 0  # since the person last answered
    asks: tuple[Topic, ...] = ()  # under `planned`, what they want to be asked all the same
    holiday: Holiday | None = None
    rated: bool = False  # leaving would be last place
    may_return: tuple[int, ...] = ()  # former holders who can take the seat back
    offered_to: int | None = None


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
    pause_until: datetime | None = None
    spells: tuple[Spell, ...] = ()
    credits: tuple[Spell, ...] = ()  # by seat, once it is finished

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(sitter.name for sitter in self.seats)

    @property
    def computers(self) -> list[Seat]:
        return [sitter.seat for sitter in self.seats if sitter.mind]

    def seat_of(self, user_id: int) -> Seat | None:
        return next((sitter.seat for sitter in self.seats if sitter.user_id == user_id), None)

    def waits_on(self, user_id: int) -> Awaited | None:
        return next((one for one in self.awaited if one.user_id == user_id), None)


class PublicSnapshot(Struct, frozen=True, kw_only=True):
    game: GameInfo
    content: Content
    view: PublicView


class Coaching(NamedTuple):
    """Where a learner is in the lesson."""

    steps: list[LessonStep]
    done: int | None  # None: they have strayed from it

    @property
    def step(self) -> LessonStep | None:
        return None if self.done in (None, len(self.steps)) else self.steps[self.done or 0]


class SeatSnapshot(Struct, frozen=True, kw_only=True):
    """All that one person's panel is drawn from."""

    game: GameInfo
    content: Content
    view: SeatView  # has no question while a stand-in is answering it
    question_id: str  # 16 characters; with no question open, good for Undo alone
    events: list[Event]  # from this seat's last answer on, its results included
    deadline: datetime | None
    standing: Plan = NO_ORDERS  # in force unless the table is `planned`
    stand_in: bool  # is playing for this seat right now
    came_back: bool = False  # this very call took the seat back from a stand-in
    stood_in: bool = False  # `events` hold a turn that a stand-in played for them
    preferences: Preferences = Preferences()
    plan: Plan = Plan()  # in force under `planned`; its usual Faro serves in any game
    by_proxy: tuple[ProxyVisit, ...] = ()  # done in this person's name since their last turn
    note: str = ""  # as typed: escape it
    note_is_due: bool = False  # this is the turn that it was written for
    repeating: bool = False  # the open invitation's answers will hold for the rest of the turn
    coaching: Coaching | None = None  # in a practice game
    chosen_way: Way | None = None

    @property
    def way(self) -> Leaning | None:
        """The way of life that advice serves. None: whatever pays."""
        return None if self.coaching else way_of(self.content, self.view.me, self.chosen_way)

    @property
    def has_bet(self) -> bool:
        """Whether "my usual bets" means anything to this person: they have bet, or set them."""
        return self.preferences.has_bet or self.plan.stakes != Plan().stakes


class Foreseen(Struct, frozen=True):
    view: SeatView
    refusals: dict[ActionVerb, Refusal | None]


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
    plans: int = 0  # in open games
    notes: int = 0
    ways: int = 0  # of life


class Tap(NamedTuple):
    """A person's latest answer or undo."""

    question_id: str
    question: Question | None  # with only the choices picked; None for an undo
    answer: Answer
    turn: int
    then: tuple[str, ...] = ()  # the rest of a short cut
