"""What an organiser may set or change about a booking, and what that does to its save."""

from datetime import UTC, datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from data.store.preferences import zone_named
from engine.faro_night.house import FORMATS, HouseRuleError
from services.faro_night.saves import ScheduleSave


class Change(Struct, frozen=True, kw_only=True):
    """Whatever is None or left out stays as it is."""

    wall_time: datetime | None = None
    zone: str | None = None  # alone, it keeps the hour and changes whose clock that is
    weeks: int | None = None  # between nights; 0 for a single one
    options: dict[str, Any] = {}  # fields of `NightOptions`
    rotate: bool | None = None
    role_id: int | None = None  # 0 for none

    @property
    def suits_one_night(self) -> bool:
        """False if it is about the series as a whole."""
        rezoned = self.zone is not None and self.wall_time is None
        return not (self.weeks is not None or self.rotate or self.role_id is not None or rezoned)


def change_one_night(save: ScheduleSave, change: Change) -> None:
    if change.options:
        save.once = replace(save.next_options, **change.options)
    if change.wall_time:
        zone = zone_named(change.zone or save.zone)
        save.moved_to = change.wall_time.replace(tzinfo=zone).astimezone(UTC)


def change_series(save: ScheduleSave, change: Change) -> None:
    """Raises `HouseRuleError` if some night of it could not be played."""
    save.options = replace(save.options, **change.options)
    save.once = save.once and replace(save.once, **change.options)
    if change.wall_time or change.zone:
        save.wall_time, save.zone = change.wall_time or save.wall_time, change.zone or save.zone
        save.moved_to = None
    if change.weeks is not None:
        save.weekly, save.fortnightly = change.weeks > 0, change.weeks > 1
    if change.role_id is not None:
        save.role_id = change.role_id
    if change.rotate and not save.weekly:
        raise HouseRuleError("not_weekly")
    save.rotate = save.weekly and (save.rotate if change.rotate is None else change.rotate)
    for format_ in FORMATS if save.rotate else ():
        replace(save.options, format=format_)  # raises if that format needs more rounds
