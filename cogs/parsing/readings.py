"""What comes of reading a typed time: a reading, or the reason why there is none."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple, TypeAlias

from data.store.preferences import zone_named

Trouble: TypeAlias = Literal[
    "unreadable", "no_clock", "ambiguous", "wrong_weekday", "skipped", "past", "too_far",
    "repeat", "which_zone",
]  # fmt: skip


class Reading(NamedTuple):
    wall_time: datetime  # with no zone
    zone: str
    weekly: bool = False  # it repeats, as in "every friday"
    fortnightly: bool = False  # and only every second week

    @property
    def at(self) -> datetime:
        return self.wall_time.replace(tzinfo=zone_named(self.zone)).astimezone(UTC)


class TypedTimeError(Exception):
    def __init__(self, trouble: Trouble, choices: Sequence[Reading] = ()) -> None:
        super().__init__(trouble)
        self.trouble: Trouble = trouble
        #: What may have been meant, the likeliest first, if the person can simply be asked.
        self.choices = choices
