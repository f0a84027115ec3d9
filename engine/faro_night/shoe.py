"""Every card of a night follows from its seed alone, so that anyone can check it afterwards.

Published seeds must stay checkable for good: nothing here may ever deal differently.
"""

import re
from functools import lru_cache
from hashlib import sha256
from typing import Final, NamedTuple

from engine.box import faro
from engine.box.cards import DECK, RANKS, Card, Rank
from engine.core.chance import Chance
from engine.faro_night.house import MAX_SEATS, Format, HouseRuleError, NightOptions, Table

#: Between the burned card and the last three.
OPEN_TURNS: Final = 24

_LETTERS: Final[dict[Table, str]] = {"ante_up": "a", "classic": "c"}
#: None is a hexadecimal digit, and the standard format has none, as in release 1.0.
_FORMAT_LETTERS: Final[dict[Format, str]] = {
    "standard": "", "knockout": "k", "pool": "p", "posses": "t",
}  # fmt: skip
_SEED: Final = re.compile(r"([ac])([0-9]{2})([kpt]?)[0-9a-f]{32}")


class Deal(NamedTuple):
    shown: tuple[Rank, ...]  # lowest first, which says nothing of their order
    order: tuple[Rank, ...]  # loser, winner, jackpot, and the one never turned


def make_seed(options: NightOptions, secret: str) -> str:
    """The seed begins with its table, rounds and format, so that its hash commits to those."""
    return f"{_LETTERS[options.table]}{options.rounds:02}{_FORMAT_LETTERS[options.format]}{secret}"


def options_of(seed: str) -> NightOptions | None:
    """The table, rounds and format that a seed names, or None if no night would have made it."""
    if not (parts := _SEED.fullmatch(seed)):
        return None
    table = next(table for table, letter in _LETTERS.items() if letter == parts[1])
    format_ = next(each for each, letter in _FORMAT_LETTERS.items() if letter == parts[3])
    try:
        return NightOptions(table=table, rounds=int(parts[2]), format=format_)
    except HouseRuleError:
        return None


def seed_hash(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


@lru_cache(maxsize=256)
def ante_up_deal(seed: str, round_: int) -> Deal:
    """FARO-2 and FARO-4: four fight cards are drawn, three are shown, and all are shuffled."""
    chance = Chance(f"{seed}/round/{round_}")
    drawn = chance.shuffled(RANKS)[: faro.DRAWN]
    return Deal(tuple(sorted(drawn[: faro.SHOWN], key=RANKS.index)), tuple(chance.shuffled(drawn)))


@lru_cache(maxsize=256)
def classic_deck(seed: str) -> tuple[Card, ...]:
    return tuple(Chance(f"{seed}/deck").shuffled(DECK))


@lru_cache(maxsize=256)
def lots(seed: str) -> tuple[int, ...]:
    """Every seat, in the order in which lots are drawn: for posses, and for a tie before a duel."""
    return tuple(Chance(f"{seed}/lots").shuffled(range(MAX_SEATS)))


def classic_span(rounds: int, round_: int) -> slice:
    """Where in the deck a round's cards lie. The last three have a round of their own."""
    if round_ == rounds:
        return slice(1 + 2 * OPEN_TURNS, len(DECK))
    each, longer = divmod(OPEN_TURNS, rounds - 1)
    before, after = (done * each + min(done, longer) for done in (round_ - 1, round_))
    return slice(1 + 2 * before, 1 + 2 * after)
