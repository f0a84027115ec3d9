"""Hook registries, which let a card, item or ability extend a rule without editing it."""

from collections.abc import Callable, Iterable
from typing import Concatenate, Generic, ParamSpec, TypeAlias, TypeVar

from engine.box.cards import Card
from engine.core.game import Game
from engine.core.runner import NO_QUESTIONS, Rule
from engine.core.state import Player

P = ParamSpec("P")
T = TypeVar("T")

#: A hook that asks nothing is a plain function.
Effect: TypeAlias = Rule[None] | None


class _Hooks(Generic[T]):
    def __init__(self) -> None:
        self._hooks: dict[str, T] = {}

    def __call__(self, power: str) -> Callable[[T], None]:
        return lambda hook: self._hooks.update({power: hook})


class Moment(_Hooks[Callable[Concatenate[Game, Player, P], Effect]]):
    """Fires for each power of a player's ability, items and hand, in the order hooked."""

    @property
    def powers(self) -> Iterable[str]:
        return self._hooks.keys()

    def concerns(self, game: Game, player: Player) -> bool:
        """Whether firing would run any hook."""
        return not game.powers(player).isdisjoint(self._hooks)

    def fire(self, game: Game, player: Player, /, *args: P.args, **kwargs: P.kwargs) -> Rule[None]:
        powers = game.powers(player)
        if powers.isdisjoint(self._hooks):
            return NO_QUESTIONS
        return self._run(powers, game, player, *args, **kwargs)

    def _run(
        self, powers: set[str], game: Game, player: Player, /, *args: P.args, **kwargs: P.kwargs
    ) -> Rule[None]:
        for power, hook in self._hooks.items():
            # An earlier hook may have cost the player this one.
            if power in powers and power in game.powers(player):
                yield from hook(game, player, *args, **kwargs) or ()


class Bonus(_Hooks[Callable[Concatenate[Game, Player, Card, P], Effect]]):
    """Fires for each of some cards that has a hooked power."""

    def fire(
        self,
        game: Game,
        player: Player,
        cards: Iterable[Card],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Rule[None]:
        for card in tuple(cards):
            if hook := self._hooks.get(game.faces[card].power):
                yield from hook(game, player, card, *args, **kwargs) or ()


class Amendment(_Hooks[Callable[[Player, T], T]]):
    """Lets the powers of a player's ability and items change a value."""

    def apply(self, game: Game, player: Player, value: T) -> T:
        in_force = game.gear(player).item_of
        for power in self._hooks:
            if power in in_force:
                value = self._hooks[power](player, value)
        return value
