"""A booking as a set of parts, and a change as the parts that it names."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from data.store.preferences import zone_named
from engine.faro_night.house import FORMATS, HouseRuleError, NightOptions

_DAY: Final = 24 * 60
_DAWN: Final = time(5)


class NightParts(Struct, frozen=True):
    """One night, on its own wall clock."""

    day: date
    hour: time
    zone: str
    options: NightOptions

    @classmethod
    def of(cls, wall_time: datetime, zone: str, options: NightOptions) -> "NightParts":
        return cls(wall_time.date(), wall_time.time(), zone, options)

    @property
    def wall_time(self) -> datetime:
        return datetime.combine(self.day, self.hour)

    @property
    def at(self) -> datetime:
        return self.wall_time.replace(tzinfo=zone_named(self.zone)).astimezone(UTC)


class Parts(Struct, frozen=True):
    usual: NightParts  # the coming night as the series would have it
    coming: NightParts  # as it will be: an exception, where it differs
    weeks: int = 0  # between nights; 0 for a single one
    rotate: bool = False
    role_id: int = 0


class Change(Struct, frozen=True, kw_only=True):
    """Whatever is None or left out stays as it is."""

    day: date | None = None
    weekday: int | None = None  # Monday is 0. It means the one nearest to the night
    minute: int | None = None  # since the day began, so midnight at its end is 1440
    shift: timedelta = timedelta()  # from wherever the night stands, as in "an hour later"
    zone: str | None = None  # alone, it keeps the hour and changes whose clock that is
    weeks: int | None = None
    options: dict[str, Any] = {}  # fields of `NightOptions`
    rotate: bool | None = None
    role_id: int | None = None  # 0 for none

    @property
    def names_day(self) -> bool:
        return self.day is not None or self.weekday is not None

    @property
    def suits_one_night(self) -> bool:
        """False if it is about the series as a whole."""
        rezoned = self.zone is not None and self.minute is None and not self.names_day
        return not (self.weeks is not None or self.rotate or self.role_id is not None or rezoned)


def changed(parts: Parts, change: Change, now: datetime, *, once: bool = False) -> Parts:
    """`once`: the coming night alone. Raises `HouseRuleError` if some night could not be played."""
    # An hour with no zone is on the series' clock.
    zone = change.zone or (parts.usual.zone if change.minute is not None else None)
    change = replace(change, zone=zone)
    coming = _changed_night(parts.coming, change, now)
    if once and parts.weeks:
        return _checked(replace(parts, coming=coming), now)
    weeks = parts.weeks if change.weeks is None else change.weeks
    if change.rotate and not weeks:
        raise HouseRuleError("not_weekly")
    usual = _changed_night(parts.usual, change, now) if weeks else coming
    if change.names_day:
        coming = replace(coming, day=usual.day)
    rotate = bool(weeks) and (parts.rotate if change.rotate is None else change.rotate)
    role_id = parts.role_id if change.role_id is None else change.role_id
    return _checked(Parts(usual, coming, weeks, rotate, role_id), now)


def _changed_night(night: NightParts, change: Change, now: datetime) -> NightParts:
    night = replace(
        night, zone=change.zone or night.zone, options=replace(night.options, **change.options)
    )
    night = NightParts.of(night.wall_time + change.shift, night.zone, night.options)
    later = timedelta()
    if change.minute is not None:
        # A night that already begins after midnight is not put off by another day.
        if change.names_day or night.hour >= _DAWN:
            later = timedelta(days=change.minute // _DAY)
        night = replace(night, hour=time(*divmod(change.minute % _DAY, 60)))
    if change.weekday is None:
        return replace(night, day=(change.day or night.day) + later)
    nearest = night.day + timedelta(days=(change.weekday - night.day.weekday() + 3) % 7 - 3)
    night = replace(night, day=nearest + later)
    while night.at <= now:
        night = replace(night, day=night.day + timedelta(weeks=1))
    return night


def _checked(parts: Parts, now: datetime) -> Parts:
    coming = parts.coming
    if coming.at <= now:
        raise HouseRuleError("night_passed")
    if coming.at.astimezone(zone_named(coming.zone)).time() != coming.hour:
        raise HouseRuleError("no_such_hour")
    for format_ in FORMATS if parts.rotate else ():
        replace(parts.usual.options, format=format_)  # raises if that format needs more rounds
    return parts
