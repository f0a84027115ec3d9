"""One line of the table, and the statistics behind it."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    measured: str
    target: str = ""
    met: bool | None = None  # None: for information

    def __str__(self) -> str:
        verdict = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {self.what} | {self.measured} | {self.target} | {verdict} |"


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{0 if seconds >= 0.02 else 1 if seconds >= 0.002 else 2}f} ms"


def ratio(what: str, seconds: float, against: float, most: float) -> Row:
    measured = f"{ms(seconds)} against {ms(against)}: {seconds / against:.2f}×"
    return Row(what, measured, f"within {most:g}×", seconds <= most * against)
