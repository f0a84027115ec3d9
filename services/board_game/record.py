"""All that is stored about a board game besides the engine's save: who sits where, and its clocks.

A field is only ever added, with a default.
"""

import secrets
from datetime import datetime, timedelta
from typing import Final

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from data.store.errors import DeniedError
from data.store.table import Table
from engine.computer import Mind
from engine.events import PublicEvent
from engine.names import told_apart
from engine.options import GameOptions
from engine.orders import Order
from engine.plans import Plan
from engine.questions import Seat, Topic
from services.board_game.countdown import Countdown, Visit
from services.board_game.messages import ComeBack
from services.board_game.proxy_log import ProxyVisit
from services.board_game.repeats import Repeat
from services.board_game.snapshots import Awaited, GameInfo, Interruptions, Pace, Pause, SeatHolder
from services.board_game.table_setup import Announced, FormerPlayer, TableSetup

RECORD_FORMAT: Final = 1
_COMPUTER_NAMES: Final = ("Dusty", "Slim", "Hattie", "Tex", "Josie", "Clem", "Boone")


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

    def owe_ping(self) -> None:
        """Ask for a new ping, and cancel any that is still in the outbox."""
        self.ping_owed, self.token = True, new_token()


class Withdrawn(Struct, kw_only=True):
    """A wait that another player's undo ended, kept in case the question is soon asked again."""

    wait: Wait
    countdown: Countdown | None
    at: datetime


class Chair(Struct, kw_only=True, omit_defaults=True):
    name: str
    user_id: int | None = None
    mind: Mind | None = None
    holders: list[int] = []  # everyone who has seen this hand, its first owner first
    away: bool = False
    lapsed: bool = False  # has missed a deadline, or left the server, since last answering
    missed_turns: int = 0  # in a row
    covered: Visit | None = None  # the visit that a stand-in is playing
    orders: dict[Topic, Order] = {}
    question_id: str = ""
    question_digest: str = ""
    seen: int = 0  # the first event that its latest answer caused
    acted_in: int = -1  # the turn of its latest answer
    wait: Wait | None = None
    countdown: Countdown | None = None
    withdrawn: Withdrawn | None = None
    time_left: tuple[Visit, timedelta] | None = None  # when the seat changed hands
    turns: int = 0
    turn_seconds: list[int] = []
    deadlines_kept: int = 0
    deadlines_missed: int = 0
    plan: Plan | None = None  # None: the person's habits, from their preferences
    shelved_orders: dict[Topic, Order] = {}  # kept for when the table goes back to `ask`
    repeat: Repeat | None = None
    by_proxy: list[ProxyVisit] = []
    rest_of_tap: tuple[str, ...] = ()  # what its latest answer settled besides: `Shortcut.then`
    note: str = ""
    note_turn: int = 0  # when it was written

    @property
    def present(self) -> bool:
        return self.user_id is not None and not self.away

    @property
    def deadline(self) -> datetime | None:
        return self.countdown.deadline if self.wait and self.countdown else None

    def may_go_back_to(self, user_id: int) -> bool:
        """Whether a former holder may reclaim the seat: from a computer, or a later holder."""
        if user_id not in self.holders:
            return False
        holder = self.user_id
        return holder is None or self.holders.index(user_id) < self.holders.index(holder)


class GameRecord(Struct, kw_only=True):
    format: int = RECORD_FORMAT
    options: GameOptions
    pace: Pace
    chairs: list[Chair]
    invited: list[int] | None = None
    closes_at: datetime | None = None
    content: str = ""  # its hash
    pause: Pause | None = None
    paused_at: datetime | None = None
    active: Seat | None = None
    turn_began: datetime | None = None
    events: int = 0
    told: int = 0  # how many events have been posted
    told_turn: int = -1
    last_result: int = -1  # the event number of the latest fight, showdown or Faro result
    setup: TableSetup = TableSetup()
    announced: Announced = field(default_factory=Announced)
    former: list[FormerPlayer] = []
    interruptions: Interruptions = "ask"
    interruptions_chosen: bool = True  # if not, they go by the pace until the game starts
    fight: str = ""  # the kind of the latest fight
    faro_told: list[PublicEvent] = []  # in the Faro message that may still be edited
    faro_key: str = ""  # of that message

    def choose_interruptions(self, chosen: Interruptions | None) -> None:
        """None picks the default: `planned`, except at live pace."""
        self.interruptions_chosen = chosen is not None
        self.interruptions = chosen or ("ask" if self.pace == "live" else "planned")
        self.options = replace(self.options, as_printed=chosen == "table")

    @property
    def people(self) -> set[int]:
        holders = (user for chair in self.chairs for user in chair.holders)
        return set(filter(None, [*holders, *(self.invited or ()), self.setup.organiser]))

    @property
    def names(self) -> tuple[str, ...]:
        """By seat, as shown: people of one name are numbered."""
        return told_apart([chair.name for chair in self.chairs])

    def seat_of(self, user_id: int) -> Seat | None:
        return next((n for n, chair in enumerate(self.chairs) if chair.user_id == user_id), None)

    def computer_name(self) -> str:
        taken = {chair.name for chair in self.chairs}
        return next(name for name in _COMPUTER_NAMES if name not in taken)


encode_record: Final = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(GameRecord).decode


def read_record(state: bytes) -> GameRecord:
    try:
        record = _decode(state)
    except (msgspec.DecodeError, UnicodeDecodeError, TypeError):
        raise DeniedError("unreadable") from None
    if record.format > RECORD_FORMAT:
        raise DeniedError("unreadable")
    return record


def game_info(table: Table, record: GameRecord) -> GameInfo:
    chairs, planned = list(enumerate(record.chairs)), record.interruptions == "planned"
    names = record.names
    return GameInfo(
        id=table.id,
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        host_id=table.host_id,
        language=table.language,
        status=table.status,
        pause=record.pause if table.status == "paused" else None,
        turn=table.turn,
        options=record.options,
        pace=record.pace,
        setup=record.setup,
        interruptions=record.interruptions,
        invited=None if record.invited is None else tuple(record.invited),
        closes_at=record.closes_at if table.status == "lobby" else None,
        seats=tuple(
            SeatHolder(
                seat=seat,
                name=names[seat],
                user_id=c.user_id,
                mind=c.mind,
                away=c.away,
                missed_turns=c.missed_turns,
                asks=c.plan.ask if planned and c.plan else (),
            )
            for seat, c in chairs
        ),
        awaited=tuple(
            Awaited(
                seat=seat,
                user_id=c.user_id,
                topic=c.wait.visit.topic,
                since=c.wait.since,
                deadline=c.deadline,
            )
            for seat, c in chairs
            if c.wait and c.user_id is not None and table.status == "running"
        ),
    )
