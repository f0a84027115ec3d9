"""All that is stored about a board game besides the engine's save: who sits where, and its clocks.

A field is only ever added, with a default. Any other change is a new format: see `upgraded`.
"""

from datetime import datetime, timedelta
from typing import Any, Final

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from data.store.errors import DeniedError
from data.store.table import Table
from engine.assist.orders import NO_ORDERS, Order, with_orders
from engine.assist.plans import Plan
from engine.core.names import told_apart
from engine.core.questions import Seat, Topic
from engine.options import GameOptions
from services.board_game.posts.messages import Progress
from services.board_game.table.chair import Chair
from services.board_game.table.snapshots import (
    Awaited,
    GameInfo,
    Interruptions,
    Pace,
    Pause,
    SeatHolder,
)
from services.board_game.table.spells import Spell
from services.board_game.table.table_setup import Announced, FormerPlayer, Proposal, TableSetup

RECORD_FORMAT: Final = 2
#: For this long in all, a host may pause a rated game without asking.
FREE_PAUSE: Final = timedelta(days=2)
_COMPUTER_NAMES: Final = ("Dusty", "Slim", "Hattie", "Tex", "Josie", "Clem", "Boone")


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
    pause_until: datetime | None = None  # of a pause that the others have not agreed to
    pause_left: timedelta = FREE_PAUSE
    proposal: Proposal | None = None
    spells: list[Spell] = []
    credits: list[Spell] = []  # once it is finished: whose name each seat bears in the score
    active: Seat | None = None
    turn_began: datetime | None = None
    events: int = 0
    told: int = 0  # how many events have been posted
    told_turn: int = -1
    progress: Progress | None = None  # what the latest turn message shows, at live pace
    setup: TableSetup = TableSetup()
    announced: Announced = field(default_factory=Announced)
    former: list[FormerPlayer] = []
    interruptions: Interruptions = "ask"
    interruptions_chosen: bool = True  # if not, they go by the pace until the game starts
    fight: str = ""  # the kind of the latest fight

    def choose_interruptions(self, chosen: Interruptions | None) -> None:
        """None picks the default: `planned`, except at live pace."""
        self.interruptions_chosen = chosen is not None
        self.interruptions = chosen or ("ask" if self.pace == "live" else "planned")
        self.options = replace(self.options, as_printed=chosen == "table")

    @property
    def people(self) -> set[int]:
        holders = (user for chair in self.chairs for user in chair.holders)
        asked = [*(self.invited or ()), *(chair.offer.to for chair in self.chairs if chair.offer)]
        return set(filter(None, [*holders, *asked, self.setup.organiser]))

    @property
    def at_stake(self) -> bool:
        """Whether the game will change ratings."""
        return self.setup.rated and sum(bool(c.owner or c.forfeited) for c in self.chairs) > 1

    def has_had_a_turn(self, seat: Seat) -> bool:
        played = any(spell.turns for spell in self.spells if spell.seat == seat)
        return played or self.chairs[seat].attendance.turns > 0

    def is_rated_for(self, seat: Seat) -> bool:
        """Whether its holder would come last for leaving."""
        chair = self.chairs[seat]
        own = chair.user_id is not None and chair.user_id == chair.owner
        return own and self.at_stake and self.has_had_a_turn(seat)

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
        if record.format < RECORD_FORMAT:
            record = msgspec.convert(upgraded(msgspec.json.decode(state)), GameRecord)
    except (msgspec.DecodeError, UnicodeDecodeError, TypeError):
        raise DeniedError("unreadable") from None
    if record.format > RECORD_FORMAT:
        raise DeniedError("unreadable")
    return record


def upgraded(record: dict[str, Any]) -> dict[str, Any]:
    """The JSON of a valid record, in today's format. Format 1's chairs had no parts."""
    if record.get("format") != 1:
        return record
    parts = "attendance", "clock", "panel", "planning"  # each takes the fields that it knows
    planned = record.get("interruptions") == "planned"
    chairs = [chair | _as_bold_as_before(chair) for chair in record["chairs"]]
    chairs = [chair | _orders_as_plans(chair, planned) for chair in chairs]
    chairs = [chair | dict.fromkeys(parts, chair) for chair in chairs]
    chairs = [chair | {"owner": next(iter(chair.get("holders", ())), None)} for chair in chairs]
    return record | {"format": RECORD_FORMAT, "chairs": chairs}


def _as_bold_as_before(chair: dict[str, Any]) -> dict[str, Any]:
    """No plan of format 1 was careful, and one that its owner has changed stays as it was."""
    return {"plan": {"careful": []} | chair["plan"]} if chair.get("plan") else {}


def _orders_as_plans(chair: dict[str, Any], planned: bool) -> dict[str, Any]:
    shelved, orders = msgspec.convert(
        [chair.get("shelved_orders", {}), chair.get("orders", {})], list[dict[Topic, Order]]
    )
    plans = {"standing": with_orders(NO_ORDERS, shelved | orders)} if shelved or orders else {}
    if planned and orders:
        plans["plan"] = with_orders(msgspec.convert(chair.get("plan") or {}, Plan), orders)
    return {name: msgspec.to_builtins(plan) for name, plan in plans.items()}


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
        pause_until=record.pause_until,
        spells=tuple(record.spells),
        credits=tuple(record.credits),
        interruptions=record.interruptions,
        invited=None if record.invited is None else tuple(record.invited),
        closes_at=record.closes_at if table.status == "lobby" else None,
        seats=tuple(
            SeatHolder(
                seat=seat,
                name=names[seat],
                user_id=c.user_id,
                mind=c.mind,
                away=c.attendance.away,
                missed_turns=c.attendance.missed_turns,
                holiday=c.attendance.holiday,
                rated=record.is_rated_for(seat),
                may_return=tuple(filter(c.may_go_back_to, c.holders)),
                offered_to=c.offer.to if c.offer else None,
                asks=c.planning.plan.ask if planned and c.planning.plan else (),
            )
            for seat, c in chairs
        ),
        awaited=tuple(
            Awaited(
                seat=seat,
                user_id=c.user_id,
                topic=c.clock.wait.visit.topic,
                since=c.clock.wait.since,
                deadline=c.deadline,
            )
            for seat, c in chairs
            if c.clock.wait and c.user_id is not None and table.status == "running"
        ),
    )
