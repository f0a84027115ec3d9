"""Arithmetic on a person's waking time, all done in UTC so that daylight saving comes out right."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta

from msgspec import Struct

from data.store.preferences import Preferences, QuietHours, zone_named

_DAY = timedelta(days=1)


class Day(Struct, frozen=True, omit_defaults=True):
    """When somebody is awake: by default, always."""

    time_zone: str = "UTC"
    quiet: QuietHours | None = None

    @classmethod
    def of(cls, preferences: Preferences) -> "Day":
        return cls(preferences.time_zone, preferences.quiet) if preferences.quiet else cls()

    def awake_from(self, moment: datetime) -> datetime:
        """That moment, or the end of the quiet hours it falls in."""
        return next(self._waking(moment))[0]

    def after(self, start: datetime, awake: timedelta) -> datetime:
        """When that much waking time will have passed."""
        for woke, slept in self._waking(start):
            if awake <= slept - woke:
                break
            awake -= slept - woke
        return woke + awake

    def between(self, start: datetime, end: datetime) -> timedelta:
        """The waking time from one moment to a later one."""
        total = timedelta()
        for woke, slept in self._waking(start):
            if woke >= end:
                break
            total += min(slept, end) - woke
        return total

    def _waking(self, start: datetime) -> Iterator[tuple[datetime, datetime]]:
        """Every stretch of waking time from `start` on."""
        quiet = self.quiet
        if quiet is None:
            yield start, datetime.max.replace(tzinfo=UTC)
            return
        zone = zone_named(self.time_zone)

        def readings(day: date, at: time) -> list[datetime]:
            # When the clocks change, a time is skipped or comes twice. Err on the side of sleep.
            return [datetime.combine(day, at.replace(fold=n), zone).astimezone(UTC) for n in (0, 1)]

        day = start.astimezone(zone).date() - _DAY
        while True:
            sleeps = min(readings(day, quiet.start))
            wakes = max(readings(day + _DAY if quiet.end <= quiet.start else day, quiet.end))
            if start < sleeps:
                yield start, sleeps
            start = max(start, wakes)
            day += _DAY
