"""How a power is declared. Each function returns the name, by which its hooks are attached."""

from collections.abc import Callable
from typing import Final, Literal, NamedTuple

from engine.box.rewards import Reward
from engine.core import moments
from engine.core.game import Game
from engine.core.hooks import Effect
from engine.core.questions import QuestionKind
from engine.core.state import Player
from engine.rules import gains


class Power(NamedTuple):
    """What others need to know of a power. It is plain data, so computer players may read it.

    Its name is the key of its words, `power-NAME`, and what content files call it.
    """

    name: str
    of: Literal["card", "item", "ability"]
    worth: float = 0.5  # to a computer, in LP: of holding the card, or of owning the item
    pays: Reward | None = None  # its Action brings this and nothing else
    asks: QuestionKind | None = None  # its Action asks this before anything is revealed
    spends: Literal["", "item", "upgrade"] = ""  # what using it takes from its item
    news: bool = False  # told for itself, and not only beside what it pays
    fine_print: bool = False  # `/rules` adds the message `fine-print-NAME`


POWERS: Final[dict[str, Power]] = {}


def declare(power: Power) -> str:
    """A card that only `pays` needs no hook."""
    POWERS[power.name] = power
    if power.of == "card" and (reward := power.pays):
        as_action(power.name)(lambda game, player: gains.gain(game, player, reward, "card"))
    return power.name


def _always(_game: Game, _player: Player) -> bool:
    return True


def as_action(
    power: str, *, when: Callable[[Game, Player], object] = _always, once: bool = False
) -> Callable[[Callable[[Game, Player], Effect]], None]:
    """`when` says whether the Action could do anything; `once` is once a turn."""
    return lambda take: moments.ACTIONS.update({power: moments.PowerAction(take, when, once)})
