"""The bot's one accent folding and one fuzzy matcher, for whatever people type."""

import re
import unicodedata
from collections.abc import Iterable

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA


def fold(text: str) -> str:
    """Drops case, accents, apostrophes and invisible marks: "Büro" and "BUERO" give "buro"."""
    letters = unicodedata.normalize("NFKD", re.sub("['’`´]", "", text).casefold())
    plain = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Mc", "Me", "Cf"))
    return re.sub("(?<=[aou])e", "", plain)


def closest(typed: str, known: Iterable[str], most: int = 1, cutoff: float = 0.75) -> list[str]:
    """The known spellings most like `typed`, best first: "bnak" finds "bank". It folds nothing."""
    found = process.extract(
        typed, [*known], scorer=fuzz.ratio, limit=most, score_cutoff=cutoff * 100
    )
    return [spelling for spelling, _, _ in found]


def one_slip(typed: str, known: str) -> bool:
    """Whether they differ by one letter that is wrong, missing, spare or swapped with the next."""
    return OSA.distance(typed, known) <= 1
