"""The end of a pause, as people type it: "3 days", "tomorrow", "until monday", "bis 5.1."."""

import re
from datetime import datetime, time
from typing import Final

from cogs.parsing.booking_times import read_day, read_time
from cogs.parsing.clock import tidy
from cogs.parsing.durations import parse_length
from cogs.parsing.phrases import LATE, spelt_out
from cogs.parsing.readings import Reading, TypedTimeError
from cogs.parsing.vocabulary import any_of

#: When a day with no hour begins, and its evening.
MORNING: Final = time(8)
EVENING: Final = time(18)
_UNTIL: Final = re.compile(rf"^{any_of('time.until')} ")


def read_until(typed: str, zone: str, now: datetime) -> datetime:
    """Raises `TypedTimeError`. The first call loads dateparser: keep it off the event loop."""
    text, until = _UNTIL.subn("", tidy(typed))
    if not until and (length := parse_length(text)):
        return now + length
    try:
        return read_time(text, zone, now).at
    except TypedTimeError as error:
        if error.trouble != "no_clock" or error.choices:
            raise
    day = read_day(text, zone, now, skip_today=True)
    hour = EVENING if LATE.search(spelt_out(text)) else MORNING
    end = Reading(datetime.combine(day, hour), zone).at
    if end <= now:
        raise TypedTimeError("past")
    return end
