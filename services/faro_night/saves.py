"""What a night and a schedule keep in their table's `save`. A field is only ever added."""

from datetime import UTC, datetime, timedelta
from typing import Final, TypeVar

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from data.store.errors import DeniedError
from data.store.preferences import zone_named
from data.store.table import new_table_id
from engine.faro_night.house import FORMATS, HouseRuleError, NightOptions
from engine.faro_night.state import Night
from services.faro_night.booking_parts import NightParts, Parts

FORMAT: Final = 1


class UnreadableError(DeniedError):
    """Its own kind, since the advice for a board game would end the wrong table."""

    def __init__(self) -> None:
        super().__init__("unreadable")


class NightSave(Struct, kw_only=True):
    format: int = FORMAT
    night: Night
    until: datetime  # when this beat ends, unless everyone answers sooner
    held_since: datetime | None = None  # Discord has not been taking its messages
    agreed: list[int] = []  # to end the night early
    asked_in: int = 0  # the round in which they were asked


class ScheduleSave(Struct, kw_only=True):
    format: int = FORMAT
    options: NightOptions
    wall_time: datetime  # with no zone, so that a weekly night keeps its hour when clocks change
    zone: str
    weekly: bool
    number: int = 1
    guests: list[int] = []
    pinged: list[int] = []
    night_id: int = field(default_factory=new_table_id)  # fixed ahead, so that it opens only once
    fortnightly: bool = False  # with `weekly`: only every second week
    rotate: bool = False  # each night has the next format
    role_id: int = 0  # to ping with the guests
    moved_to: datetime | None = None  # for the coming night alone
    moved_zone: str = ""  # whose clock that was given in, if not the usual one
    once: NightOptions | None = None  # for the coming night alone
    away: list[int] = []  # not to be called to the coming night
    missed: dict[int, int] = {}  # by guest: nights in a row
    last_night_id: int = 0  # until it is known who played it
    expected: list[int] = []  # at that night
    dropped: list[int] = []  # for having missed it too

    @property
    def at(self) -> datetime:
        usual = self.wall_time.replace(tzinfo=zone_named(self.zone))
        return self.moved_to or usual.astimezone(UTC)

    @property
    def parts(self) -> Parts:
        zone = self.moved_zone or self.zone
        moved = self.moved_to and self.moved_to.astimezone(zone_named(zone))
        coming = NightParts.of(moved or self.wall_time, zone, self.next_options)
        usual = NightParts.of(self.wall_time, self.zone, self.options) if self.weekly else coming
        return Parts(usual, coming, self.weekly * (1 + self.fortnightly), self.rotate, self.role_id)

    def set_parts(self, parts: Parts) -> None:
        usual, coming = parts.usual, parts.coming
        self.wall_time, self.zone, self.options = usual.wall_time, usual.zone, usual.options
        moved = (coming.wall_time, coming.zone) != (usual.wall_time, usual.zone)
        self.moved_to, self.moved_zone = (coming.at, coming.zone) if moved else (None, "")
        self.once = coming.options if coming.options != usual.options else None
        self.weekly, self.fortnightly = parts.weeks > 0, parts.weeks > 1
        self.rotate, self.role_id = parts.rotate, parts.role_id

    @property
    def next_options(self) -> NightOptions:
        return self.once or self.options

    @property
    def coming(self) -> list[int]:
        return [guest for guest in self.guests if guest not in self.away]

    def move_on(self, now: datetime, *, played: bool = False) -> None:
        """To the next night that is still to come. A format keeps its turn until it is played."""
        if played:
            self.last_night_id, self.expected = self.night_id, self.coming
        if played and self.rotate:
            following = FORMATS[(FORMATS.index(self.options.format) + 1) % len(FORMATS)]
            self.options = replace(self.options, format=following)
        self.number, self.night_id = self.number + 1, new_table_id()
        self.pinged, self.away, self.dropped = [], [], []
        self.moved_to, self.moved_zone, self.once = None, "", None
        step = timedelta(weeks=2 if self.fortnightly else 1)
        self.wall_time += step
        while self.at <= now:
            self.wall_time += step


Save = TypeVar("Save", NightSave, ScheduleSave)

dump = msgspec.msgpack.Encoder().encode


def load(blob: bytes, kind: type[Save]) -> Save:
    """Raises `UnreadableError` for a damaged save, or one from a later release."""
    try:
        save = msgspec.msgpack.decode(blob, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, HouseRuleError):
        raise UnreadableError from None
    if save.format > FORMAT:
        raise UnreadableError
    return save
