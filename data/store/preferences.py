"""What a person has chosen, for all their games."""

import re
import sqlite3
from collections.abc import Callable, Iterable
from datetime import datetime, time, timedelta, timezone, tzinfo
from typing import Final
from zoneinfo import ZoneInfo

import msgspec
from msgspec import Struct

from data.store.errors import DeniedError
from engine.assist.plans import Plan

MAX_QUIET_HOURS: Final = 12
MAX_REMINDER_HOURS: Final = 168
MAX_SNOOZE_DAYS: Final = 30


class QuietHours(Struct, frozen=True):
    """On the person's own wall clock. They may span midnight."""

    start: time
    end: time

    @property
    def minutes(self) -> int:
        start, end = (at.hour * 60 + at.minute for at in (self.start, self.end))
        return (end - start) % (24 * 60) or 24 * 60


class Holiday(Struct, frozen=True):
    began: datetime
    ends: datetime
    stand_in: bool = False  # plays for them. Otherwise their clocks stand


class Preferences(Struct, frozen=True, kw_only=True, omit_defaults=True):
    language: str = ""  # empty: their Discord client's
    time_zone: str = "UTC"  # an IANA name, or a fixed offset such as "UTC+05:30"
    quiet: QuietHours | None = None
    reminder_hours: int = 12  # 0: no reminders, only the ping at each hand-over
    dm: bool = False
    dm_language: str = ""  # their client's when they turned DMs on: a ping has no click to tell it
    snoozed_until: datetime | None = None
    plan: Plan = Plan()  # the habits that a new game's plan starts from
    plan_pings: bool = False  # a ping whenever their plan has answered for them
    auto_disc: bool = True  # a free story disc is placed unasked
    auto_reroll: bool = True  # a reroll that cannot hurt is made unasked
    tips: bool = True
    holidays: tuple[Holiday, ...] = ()  # the latest last, and none of an earlier quarter
    has_bet: bool = False  # has placed a bet at Faro with their own hand

    @property
    def zone(self) -> tzinfo:
        return zone_named(self.time_zone)

    def holiday_at(self, moment: datetime) -> Holiday | None:
        return next((one for one in self.holidays[-1:] if moment < one.ends), None)

    def check(self, now: datetime) -> None:
        """Raises `DeniedError`."""
        zone_named(self.time_zone)
        if self.quiet and self.quiet.minutes > MAX_QUIET_HOURS * 60:
            raise DeniedError("quiet_too_long", MAX_QUIET_HOURS)
        if not 0 <= self.reminder_hours <= MAX_REMINDER_HOURS:
            raise DeniedError("bad_interval", MAX_REMINDER_HOURS)
        if self.snoozed_until and self.snoozed_until > now + timedelta(days=MAX_SNOOZE_DAYS):
            raise DeniedError("snooze_too_long", MAX_SNOOZE_DAYS)


def zone_named(name: str) -> tzinfo:
    try:
        if fixed := re.fullmatch(r"UTC([+-])(\d\d):([0-5]\d)", name):
            offset = timedelta(hours=int(fixed[2]), minutes=int(fixed[3]))
            return timezone(offset if fixed[1] == "+" else -offset)
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise DeniedError("bad_time_zone") from None


_decode = msgspec.json.Decoder(Preferences).decode


def load(db: sqlite3.Connection, user_ids: Iterable[int]) -> dict[int, Preferences]:
    """Those of the people who have set any."""
    found = db.execute(
        "SELECT user_id, body FROM preferences WHERE user_id IN (SELECT value FROM json_each(?))",
        (str(list(user_ids)),),
    )
    return {user_id: _decode(body) for user_id, body in found}


def change(db: sqlite3.Connection, user_id: int, how: Callable[[Preferences], Preferences]) -> None:
    save(db, user_id, how(load(db, [user_id]).get(user_id, Preferences())))


def save(db: sqlite3.Connection, user_id: int, preferences: Preferences) -> None:
    db.execute("DELETE FROM preferences WHERE user_id = ?", (user_id,))
    if preferences != Preferences():
        body = msgspec.json.encode(preferences)
        db.execute("INSERT INTO preferences VALUES (?, ?)", (user_id, body))
