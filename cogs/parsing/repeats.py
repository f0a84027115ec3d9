"""How often a booking is to repeat, as people type it: "fridays", "jeden zweiten Freitag"."""

import re
from typing import Final, NamedTuple

_EVERY: Final = r"\b(?:every|each|jede[nrs]?|alle|immer)"
_WEEKS: Final = r"(?:weeks?|wochen?)"
_NTH: Final = (
    r"(?:\d+(?:st|nd|rd|th|\.)?(?![\d.:]| ?(?:uhr|[ap]m?|h)\b)|first|third|fourth|last"
    r"|(?:erste|dritte|vierte|letzte)n?)"
)

_FORTNIGHTLY: Final = re.compile(
    rf"{_EVERY} (?:(?:other|second|2nd|2\.|zweite[nr]?)(?: {_WEEKS})?(?= |$)|2 ?"
    rf"{_WEEKS}|(?:14|vierzehn) (?:days|tage)|fortnight\b)"
    r"|\b(?:bi-?weekly|fortnightly|zweiwöchentlich|(?:14|vierzehn)[- ]?täg(?:ig|lich))\b"
)
_WEEKLY: Final = re.compile(
    rf"{_EVERY}(?: {_WEEKS})?\b|\b(?:weekly|wöchentlich|once a week|einmal (?:pro|die) woche)\b"
    r"|(?<=\wday|[nsi]tag|woch)s(?=\b|abend)"
)
_OTHER: Final = re.compile(
    rf"{_EVERY} (?:{_NTH}|(?:other |zweiten )?(?:day|night|evening|morning|afternoon|hour|tag|abend"
    r"|nacht|morgen|stunde|year|jahr)s?\b)|\b(?:daily|nightly|hourly|yearly|twice|zweimal|täglich"
    r"|stündlich|jährlich|week(?:day|night|end)s|werktags|wochentags|monthly|monatlich)\b"
    rf"|{_EVERY}\b.*\b(?:months?|monate?s?|week(?:day|end)|werktag|wochenende|and|und)\b"
    r"|\b(?:of the|of a|im|des) (?:month|monats?)\b|(?:days|tags|wochs) (?:and|und|&) "
)


class Repeat(NamedTuple):
    weeks: int  # between two nights; 0 for a single one
    rest: str  # the text without the words that said so


def find_repeat(text: str) -> Repeat | None:
    """None for a repeat that there is not, such as daily or monthly. `text` must be tidied."""
    # What is left of "every other friday" is checked as "every friday".
    plain, fortnights = _FORTNIGHTLY.subn("every week", text)
    if _OTHER.search(plain) or (fortnights and re.search(r"week (?:day|night|tag|abend)\b", plain)):
        return None
    rest, weeks = _WEEKLY.subn(" ", plain)
    return Repeat(2 if fortnights else min(weeks, 1), " ".join(rest.split()))
