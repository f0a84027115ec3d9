"""Who sits in a seat, with their clocks and plans. It is stored, as part of the record."""

import secrets
from datetime import datetime, timedelta

from msgspec import Struct, field

from data.store.preferences import Holiday
from engine.assist.orders import NO_ORDERS
from engine.assist.plans import Plan
from engine.computer import Mind
from engine.computer.ways import Way
from services.board_game.clocks.countdown import Countdown, Visit
from services.board_game.planning.proxy_log import ProxyVisit
from services.board_game.planning.repeats import SameAnswers
from services.board_game.posts.messages import ComeBack
from services.board_game.table.snapshots import Pace
from services.board_game.table.table_setup import FormerPlayer, SeatOffer


def new_token() -> str:
    """A random id. A counter would repeat itself after an undo or a restored backup."""
    return secrets.token_hex(8)


class Wait(Struct, kw_only=True, omit_defaults=True):
    """The game is waiting on a person."""

    visit: Visit
    since: datetime  # when they were asked, or last answered
    nudged_at: datetime
    token: str = field(default_factory=new_token)  # a ping with another token is not sent
    announced: bool = False
    ping_owed: bool = False
    reminders: int = 0
    not_before: datetime | None = None  # spreads the catching up after an outage
    come_back: ComeBack | None = None
    silence_told: bool = False

    def owe_ping(self) -> None:
        """Ask for a new ping, and cancel any that is still in the outbox."""
        self.ping_owed, self.token = True, new_token()


class Withdrawn(Struct, kw_only=True):
    """A wait that another player's undo ended, kept in case the question is soon asked again."""

    wait: Wait
    countdown: Countdown | None
    at: datetime


class Attendance(Struct, kw_only=True, omit_defaults=True):
    """Whether a seat's holder turns up, and how they have kept to their time."""

    away: bool = False
    lapsed: bool = False  # has missed a deadline, or left the server, since last answering
    missed_turns: int = 0  # in a row
    covered: Visit | None = None  # the visit that a stand-in is playing
    acted_in: int = -1  # the turn of their latest answer
    turns: int = 0
    turn_seconds: list[int] = []
    deadlines_kept: int = 0
    deadlines_missed: int = 0
    holiday: Holiday | None = None  # as the table has been told


class Clock(Struct, kw_only=True, omit_defaults=True):
    wait: Wait | None = None
    countdown: Countdown | None = None
    withdrawn: Withdrawn | None = None
    time_left: tuple[Visit, timedelta] | None = None  # when the seat changed hands
    pace: Pace | None = None  # the table sped up without them, so they keep this till they answer


class PanelState(Struct, kw_only=True, omit_defaults=True):
    question_id: str = ""
    question_digest: str = ""
    seen: int = 0  # the first event that the latest answer caused
    rest_of_tap: tuple[str, ...] = ()  # what that answer settled besides: `Shortcut.then`
    stood_in: bool = False  # a stand-in has played a turn since that answer


class Planning(Struct, kw_only=True, omit_defaults=True):
    """What a person has decided beforehand, and what came of it. All of it is secret."""

    plan: Plan | None = None  # None: the person's habits, from their preferences
    standing: Plan = NO_ORDERS  # what `/orders` has settled, for when the table is not `planned`
    way: Way | None = None  # of life. None: the one that suits the character
    repeat: SameAnswers | None = None
    by_proxy: list[ProxyVisit] = []
    note: str = ""
    note_turn: int = 0  # when it was written


class Chair(Struct, kw_only=True, omit_defaults=True):
    name: str
    user_id: int | None = None
    mind: Mind | None = None
    holders: list[int] = []  # everyone who has seen this hand, its first owner first
    owner: int | None = None  # began the game here, and is rated for it
    forfeited: bool = False  # the owner has erased their data, and comes last
    offer: SeatOffer | None = None
    attendance: Attendance = field(default_factory=Attendance)
    clock: Clock = field(default_factory=Clock)
    panel: PanelState = field(default_factory=PanelState)
    planning: Planning = field(default_factory=Planning)

    @property
    def present(self) -> bool:
        return self.user_id is not None and not self.attendance.away

    @property
    def deadline(self) -> datetime | None:
        running = self.clock.wait and not self.attendance.holiday
        return self.clock.countdown.deadline if running and self.clock.countdown else None

    def stint(self, safe_until: datetime | None = None) -> FormerPlayer:
        kept, missed = self.attendance.deadlines_kept, self.attendance.deadlines_missed
        return FormerPlayer(self.user_id or 0, self.name, kept, missed, safe_until)

    def may_go_back_to(self, user_id: int) -> bool:
        """Whether a former holder may reclaim the seat: from a computer, or a later holder."""
        if user_id not in self.holders:
            return False
        holder = self.user_id
        return holder is None or self.holders.index(user_id) < self.holders.index(holder)
