"""What a night and a schedule keep in their table's `save`. A field is only ever added."""

from datetime import UTC, datetime, timedelta
from typing import Final, TypeVar

import msgspec
from msgspec import Struct, field

from data.store.errors import DeniedError
from data.store.preferences import zone_named
from data.store.table import new_table_id
from engine.faro_night.house import HouseRuleError, NightOptions
from engine.faro_night.state import Night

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

    @property
    def at(self) -> datetime:
        return self.wall_time.replace(tzinfo=zone_named(self.zone)).astimezone(UTC)

    def move_on(self, now: datetime) -> None:
        """To the next week that is still to come, with nobody signed up."""
        self.number, self.night_id = self.number + 1, new_table_id()
        self.guests, self.pinged = [], []
        while self.at <= now:
            self.wall_time += timedelta(weeks=1)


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
