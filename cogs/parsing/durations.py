"""Hours of the day and lengths of time, as people type them in English or German."""

import re
import unicodedata
from datetime import time, timedelta
from typing import Final

from data.store.preferences import QuietHours

_OFF: Final = {"0", "-", "off", "no", "none", "never", "stop", "aus", "nein", "nie", "keine"}

_NAMED_TIMES: Final = {"midnight": "12am", "mitternacht": "12am", "noon": "12pm", "mittag": "12pm"}
_HALVES: Final = {"morgens": "am", "früh": "am", "abends": "pm"}
_TIME: Final = r"(\d\d?)(?:[:.h]?([0-5]\d))?(?:uhr|h|o'clock)?(?:([ap])\.?(?:m\.?)?)?"
_RANGE: Final = re.compile(
    rf"(?:from|between|von|zwischen)?{_TIME}(?:-+|to|until|till?|and|bis|und|~){_TIME}"
)

_UNITS: Final = {
    timedelta(minutes=1): "m min mins minute minutes minuten",
    timedelta(hours=1): "h hr hrs hour hours std stunde stunden",
    timedelta(days=1): "d day days t tag tage tagen",
    timedelta(weeks=1): "w week weeks woche wochen",
}
_NAMED_LENGTHS: Final = {
    "hourly": "1h", "stündlich": "1h", "daily": "1d", "täglich": "1d", "twice a day": "12h",
    "weekly": "1w", "wöchentlich": "1w",
}  # fmt: skip
_FILLER: Final = re.compile(r"\b(?:every|each|once|for|and|alle|jede[n]?|einmal|pro|für|und)\b")
_ONE: Final = re.compile(r"\b(?:an?|one|eine?n?)\b")
_AMOUNT: Final = re.compile(r"(\d{1,5}(?:[.,]\d\d?)?(?!\d))?\s*([^\W\d]+)\.?[\s,]*")


def means_off(text: str) -> bool:
    return _tidy(text) in _OFF


def parse_quiet_hours(text: str) -> QuietHours | None:
    """As in "22-7", "10pm to 7am" or "22.30 bis 6 Uhr". None if it cannot be read."""
    typed = _tidy(text)
    for word, meaning in (_NAMED_TIMES | _HALVES).items():
        typed = typed.replace(word, meaning)
    if " " in typed and not _RANGE.fullmatch(typed.replace(" ", "")):
        typed = typed.replace(" ", "-")
    match = _RANGE.fullmatch(typed.replace(" ", ""))
    if not match:
        return None
    twelve_hour = bool(match[3] or match[6])
    bedtime = int(match[4]) < 10 <= int(match[1])  # nobody who types "11-7" sleeps for 20 hours
    starts = _readings(match[1], match[2], match[3], twelve_hour or bedtime)
    ends = _readings(match[4], match[5], match[6], twelve_hour)
    # Of "11-7am", only 11 pm is short enough to be meant.
    spans = [QuietHours(start, end) for start in starts for end in ends]
    return min(spans, key=lambda span: span.minutes, default=None)


def parse_length(text: str) -> timedelta | None:
    """As in "90 min", "1d 6h" or "2 Tage". A bare number is hours. None if it cannot be read."""
    typed = _tidy(text)
    typed = _ONE.sub("1", _FILLER.sub("", _NAMED_LENGTHS.get(typed, typed))).strip()
    if re.fullmatch(r"[\d.,]+", typed):
        typed += "h"
    if not typed or _AMOUNT.sub("", typed):
        return None
    total = timedelta()
    for amount, name in _AMOUNT.findall(typed):
        unit = next((unit for unit, names in _UNITS.items() if name in names.split()), None)
        if unit is None:
            return None
        total += unit * float(amount.replace(",", ".") or 1)
    return total


def _tidy(text: str) -> str:
    text = re.sub("[‐‑−–—]", "-", unicodedata.normalize("NFKC", text).lower())
    return " ".join(text.split()).strip("`\"'“”„ ")


def _readings(hour: str, minute: str | None, half: str | None, twelve_hour: bool) -> list[time]:
    number = int(hour)
    if half and number > 12:
        hours = [number] if half == "p" and number < 24 else []
    elif half:
        hours = [number % 12 + (12 if half == "p" else 0)]
    elif twelve_hour and 1 <= number <= 12 and not hour.startswith("0"):
        hours = [number % 12, number % 12 + 12]
    else:
        hours = [number % 24] if number <= 24 else []
    return [time(hour, int(minute or 0)) for hour in hours]
