"""The one grammar of clock times: "8pm", "20:30", "19 Uhr 30", "halb 8", "noon"."""

import re
import unicodedata
from typing import Final, NamedTuple

from cogs.parsing.vocabulary import any_of, respell, table

_FRACTIONS: Final = table("clock.fractions")
_OCLOCK: Final = any_of("clock.oclock")

CLOCK: Final = re.compile(
    rf"(?:\b(?P<fraction>{'|'.join(_FRACTIONS)}) )?(?<![\d.:/])(?P<hour>\d\d?)"
    rf"(?:(?P<separator>[:.h]| ?{_OCLOCK} |)(?P<minute>\d\d)(?::00)?)?"
    rf"(?: ?(?P<unit>{_OCLOCK}|h))?(?: ?(?P<half>[ap])(?:\.?m)?\b\.?)?(?![\w:/]|\.\d)"
)


class Clock(NamedTuple):
    """A time of day as it was typed."""

    hour: int
    minute: int  # negative in "quarter to 8"
    half: str  # "a", "p" or ""
    padded: bool  # "08:00" is the morning

    @classmethod
    def read(cls, found: re.Match[str]) -> "Clock":
        minute = int(found["minute"] or 0) + _FRACTIONS.get(found["fraction"], 0)
        return cls(int(found["hour"]), minute, found["half"] or "", found["hour"][0] == "0")

    def readings(self) -> list[int]:
        """Minutes since midnight, as typed first: two for "8:30", and none for "25:00"."""
        hours = [self.hour]
        if self.half and self.hour <= 12:
            hours = [self.hour % 12 + (12 if self.half == "p" else 0)]
        elif self.half == "a" or self.minute > 59:
            hours = []
        elif self.hour <= 12 and not self.padded:
            hours.append((self.hour + 12) % 24)
        return [at for hour in hours if 0 <= (at := hour * 60 + self.minute) <= 24 * 60]


def tidy(text: str) -> str:
    """Lower case, plain dashes and spaces, no quotes, and digits for a named time or hour."""
    text = re.sub("[‐‑−–—]", "-", unicodedata.normalize("NFKC", text).lower().replace("’", "'"))
    text = " ".join(text.split()).strip("`\"'“”„! ")
    return respell("clock.spellings", text)
