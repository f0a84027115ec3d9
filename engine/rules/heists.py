"""LOC-5, LOC-9, LOC-10: robbing the bank and the train."""

from typing import Final

from engine.game import Game
from engine.questions import Choice, Refusal
from engine.rewards import Reward
from engine.rules import figures, gains
from engine.rules.actions import Offer, action
from engine.rules.npc import BANK_GUARD, Npc
from engine.rules.npc_fight import fight_npc
from engine.runner import Rule
from engine.state import Player

BANK_LOOT: Final = Reward(wp=3, money=80)
FAILED_HEIST: Final = Reward(wp=1)

_HEIST: Final = "heist"


def _unless_attempted(game: Game, choice: Choice) -> Offer:
    return Refusal("one_heist") if _HEIST in game.state.turn.once else (choice,)


def _offer_bank(game: Game, _: Player) -> Offer:
    return _unless_attempted(game, Choice("heist_bank", "heist_bank"))


@action("heist_bank", "bank", offer=_offer_bank)
def heist_bank(game: Game, robber: Player, _: Choice) -> Rule[None]:
    """Even a failed heist makes the robber Wanted."""
    game.once(_HEIST)
    if (yield from fight_npc(game, robber, BANK_GUARD)).player_won:
        game.did(robber, "heist_bank")
        yield from gains.gain(game, robber, BANK_LOOT, "heist")
    else:
        yield from gains.gain(game, robber, FAILED_HEIST, "heist")


def _offer_train(game: Game, _: Player) -> Offer:
    return _unless_attempted(game, Choice("heist_train", "heist_train"))


@action("heist_train", "train", offer=_offer_train)
def heist_train(game: Game, robber: Player, _: Choice) -> Rule[None]:
    game.once(_HEIST)
    state = game.state
    encounter = game.content.encounters[state.encounters.pop()]
    state.encounters = state.encounters or game.chance.shuffled(list(game.content.encounters))
    figures.forget(game, "encounters")
    game.flip(robber.seat, "encounters", encounter.id)
    guard = Npc("train_guard", encounter.fight, encounter.edge)
    if not guard.cards or (yield from fight_npc(game, robber, guard)).player_won:
        game.did(robber, "heist_train")
        yield from gains.gain(game, robber, encounter.win, "train")
    else:
        yield from gains.gain(game, robber, encounter.loss, "train")
