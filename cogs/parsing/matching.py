"""Reading what people type: any letter case, no accents, half a word, a slip of the thumb."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import Final, NamedTuple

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
        "the", "teh", "to", "on", "for", "and", "go", "nearest", "please",
        "der", "die", "das", "den", "zu", "zum", "zur", "ins", "nach", "auf", "und", "bitte",
    )
)  # fmt: skip
_LIKENESS: Final = 0.78
_LONGEST: Final = 200


class Offer(NamedTuple):
    """One way to complete a command."""

    value: str  # what autocomplete submits
    name: str  # what autocomplete shows
    answer: Answer
    terms: tuple[str, ...] = ()  # what else it may be called
    place: str = ""  # among spaces of one kind of place, the first will do
    note: str = ""  # worth saying once it is done


def tokens(text: str) -> list[str]:
    """Both "K♠ Büro" and "k of spades buero" are ["ks", "buro"]."""
    text = unicodedata.normalize("NFKD", text[:_LONGEST].translate(_SUITS).casefold())
    text = "".join(letter for letter in text if unicodedata.category(letter) not in ("Mn", "Cf"))
    text = _SPELT_CARD.sub(lambda card: card[1] + _SUIT_WORDS[card[2]], re.sub("['’]", "", text))
    found = [re.sub("(?<=[aou])e", "", token) for token in re.findall(r"[^\W_]+", text)]
    return [token for token in found if token not in _FILLERS] or found


def suggestions(offers: Sequence[Offer], text: str) -> list[Offer]:
    """For text that is still being typed: "D1" may yet become "D10"."""
    wanted = tokens(text)
    begun = [o for o in offers if all(any(k.startswith(w) for k in _known(o)) for w in wanted)]
    return list(dict.fromkeys([*meanings(offers, text), *begun]))


def meanings(offers: Sequence[Offer], text: str) -> list[Offer]:
    """What finished text may mean, at the strictest reading that fits anything."""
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
    if _begins(word, known):
        return True
    return (
        word.isalpha()
        and len(word) > 3
        and any(SequenceMatcher(None, word, token).ratio() >= _LIKENESS for token in known)
    )
