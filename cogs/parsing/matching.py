"""Matches typed text to a command's choices, allowing for case, accents, prefixes and typos."""

import re
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from data.fuzzy import closest, fold
from engine.questions import Answer

_SUITS: Final = str.maketrans("♠♥♦♣♤♡♢♧", "shdcshdc")
_SUIT_WORDS: Final = {
    "spades": "s", "hearts": "h", "diamonds": "d", "clubs": "c",
    "pik": "s", "herz": "h", "karo": "d", "kreuz": "c",
}  # fmt: skip
_SPELT_CARD: Final = re.compile(rf"\b(10|[2-9jqka]) ?(?:of )?({'|'.join(_SUIT_WORDS)})\b")
_CARD: Final = re.compile(r"(10|[2-9jqka])[shdc]")
_FILLERS: Final = frozenset(
    (
        "the", "teh", "to", "on", "for", "in", "at", "and", "go", "nearest", "please",
        "der", "die", "das", "den", "zu", "zum", "zur", "ins", "im", "nach", "auf", "und", "bitte",
    )
)  # fmt: skip
_LONGEST: Final = 200


class Offer(NamedTuple):
    """One way to complete a command."""

    value: str  # what autocomplete submits
    name: str  # what autocomplete shows
    answer: Answer
    terms: tuple[str, ...] = ()  # what else it may be called
    place: str = ""  # its kind of place; if all matches share one, the first is taken
    note: str = ""  # shown with the result
    then: tuple[str, ...] = ()  # the rest of a short cut


def tokens(text: str) -> list[str]:
    """Both "K♠ Büro" and "k of spades buero" are ["ks", "buro"]."""
    text = fold(text[:_LONGEST].translate(_SUITS))
    text = _SPELT_CARD.sub(lambda card: card[1] + _SUIT_WORDS[card[2]], text)
    found = re.findall(r"[^\W_]+", text)
    return [token for token in found if token not in _FILLERS] or found


def suggestions(offers: Sequence[Offer], text: str) -> list[Offer]:
    """For text that is still being typed: "D1" may yet become "D10"."""
    wanted = tokens(text)
    begun = [o for o in offers if all(any(k.startswith(w) for k in _known(o)) for w in wanted)]
    return list(dict.fromkeys([*meanings(offers, text), *begun]))


def meanings(offers: Sequence[Offer], text: str) -> list[Offer]:
    """The offers that submitted text matches: exactly, else by words, prefixes, then typos."""
    if exact := [offer for offer in offers if text.strip() in (offer.value, offer.name)]:
        return exact
    if not (wanted := tokens(text)):
        return []
    if whole := [o for o in offers if wanted in map(tokens, (o.value, *o.terms))]:
        return whole
    for fits in (_is, _begins, _resembles):
        if found := [o for o in offers if all(fits(word, _known(o)) for word in wanted)]:
            return found
    return []


def meaning(offers: Sequence[Offer], text: str) -> Offer | None:
    found = meanings(offers, text)
    if len({offer.place or offer.answer for offer in found}) == 1:
        return found[0]
    return None


def _known(offer: Offer) -> list[str]:
    known = [token for term in offer.terms for token in tokens(term)]
    return known + [card[1] for token in known if (card := _CARD.fullmatch(token))]


def _is(word: str, known: Iterable[str]) -> bool:
    return word in known


def _begins(word: str, known: Iterable[str]) -> bool:
    """A number or a space's id must be whole."""
    whole = len(word) < 2 or not word.isalpha()
    return any(token == word if whole else token.startswith(word) for token in known)


def _resembles(word: str, known: Sequence[str]) -> bool:
    return _begins(word, known) or (word.isalpha() and len(word) > 3 and bool(closest(word, known)))
