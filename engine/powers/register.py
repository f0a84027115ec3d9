"""Decorators for the powers that are Actions."""

from collections.abc import Callable

from engine import moments
from engine.content import Power
from engine.game import Game
from engine.hooks import Effect
from engine.state import Player


def _always(_game: Game, _player: Player) -> bool:
    return True


def as_action(
    power: Power, *, when: Callable[[Game, Player], object] = _always, once: bool = False
) -> Callable[[Callable[[Game, Player], Effect]], None]:
    """`when` says whether the Action could do anything; `once` is once a turn."""
    return lambda take: moments.ACTIONS.update({power: moments.PowerAction(take, when, once)})
