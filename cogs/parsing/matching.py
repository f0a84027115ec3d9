"""Matches typed text to a command's choices, allowing for case, accents, prefixes and typos."""

import re
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from discord.app_commands import Choice

from cogs.parsing.vocabulary import any_of, table
from data.fuzzy import closest, fold, one_slip
from engine.core.questions import Answer
from render.words import clip

_SUITS: Final = str.maketrans("♠♥♦♣♤♡♢♧", "shdcshdc")
_SUIT_WORDS: Final[dict[str, str]] = table("names.suits")
_RANK_WORDS: Final[dict[str, str]] = {
    fold(word): rank for word, rank in table("names.ranks").items()
}
_RANK: Final = f"(?P<rank>10|[2-9jqka]|{'|'.join(_RANK_WORDS)})"
_SUIT: Final = f"(?P<suit>{'|'.join(_SUIT_WORDS)})"
#: "k of spades", and as in German, "pik dame".
_SPELT_CARDS: Final = (
    re.compile(rf"\b{_RANK} ?(?:{any_of('names.of_suit')} )?{_SUIT}\b"),
    re.compile(rf"\b{_SUIT}[ -]?{_RANK}\b"),
)
_CARD: Final = re.compile(r"(10|[2-9jqka])[shdc]")
_FILLER: Final = re.compile(any_of("names.filler"))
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
    # Whichever order comes first holds for all, or "pik dame herz 7" would have a queen of hearts.
    starts = {card.start(): order for order in _SPELT_CARDS if (card := order.search(text))}
    text = starts[min(starts)].sub(_short_card, text) if starts else text
    found = re.findall(r"[^\W_]+", text)
    return [token for token in found if not _FILLER.fullmatch(token)] or found


def suggestions(offers: Sequence[Offer], text: str) -> list[Offer]:
    """For text that is still being typed: "D1" may yet become "D10"."""
    wanted = tokens(text)
    begun = [o for o in offers if all(any(k.startswith(w) for k in _known(o)) for w in wanted)]
    return list(dict.fromkeys([*meanings(offers, text), *begun]))


def as_choices(offers: Sequence[Offer]) -> list[Choice[str]]:
    """As many as autocomplete takes."""
    return [Choice(name=clip(each.name, 100), value=each.value) for each in offers[:25]]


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
    ranks = [card[1] for token in known if (card := _CARD.fullmatch(token))]
    return known + ranks + [word for word, rank in _RANK_WORDS.items() if rank in ranks]


def _short_card(card: re.Match[str]) -> str:
    rank: str = card["rank"]
    return _RANK_WORDS.get(rank, rank) + _SUIT_WORDS[card["suit"]]


def _is(word: str, known: Iterable[str]) -> bool:
    return word in known


def _begins(word: str, known: Iterable[str]) -> bool:
    """A number or a space's id must be whole."""
    whole = len(word) < 2 or not word.isalpha()
    return any(token == word if whole else token.startswith(word) for token in known)


def _resembles(word: str, known: Sequence[str]) -> bool:
    """A short word may have one slip after its first letter: "bbo" is "bob", and "rob" is not."""
    if _begins(word, known) or not word.isalpha():
        return _begins(word, known)
    slipped = any(each[0] == word[0] and one_slip(word, each) for each in known if len(each) > 2)
    return slipped or (len(word) > 3 and bool(closest(word, known)))
