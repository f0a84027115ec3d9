"""LOC-5, LOC-9, LOC-10: robbing the bank and the train."""

from functools import partial
from typing import Final

from engine.box.rewards import Reward
from engine.core.game import Game
from engine.core.questions import ActionVerb, Choice, Refusal
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import figures, gains
from engine.rules.actions import Offer, action
from engine.rules.npc import BANK_GUARD, Npc
from engine.rules.npc_fight import fight_npc

BANK_LOOT: Final = Reward(wp=3, money=80)
FAILED_HEIST: Final = Reward(wp=1)

_HEIST: Final = "heist"


def _offer(verb: ActionVerb, game: Game, _: Player) -> Offer:
    return Refusal("one_heist") if _HEIST in game.state.turn.once else (Choice(verb, verb),)


@action("heist_bank", "bank", offer=partial(_offer, "heist_bank"))
def heist_bank(game: Game, robber: Player, _: Choice) -> Rule[None]:
    """Even a failed heist makes the robber Wanted."""
    game.once(_HEIST)
    if (yield from fight_npc(game, robber, BANK_GUARD)).player_won:
        game.did(robber, "heist_bank")
        yield from gains.gain(game, robber, BANK_LOOT, "heist")
    else:
        yield from gains.gain(game, robber, FAILED_HEIST, "heist")


@action("heist_train", "train", offer=partial(_offer, "heist_train"))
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
