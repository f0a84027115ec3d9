"""The part of the rules that each kind of choice sets off, for a forecast to play out."""

from collections.abc import Callable, Iterable
from statistics import median_low
from typing import Final, TypeAlias, cast

from engine.box import faro
from engine.box.rewards import NOTHING, Reward
from engine.core.game import Game
from engine.core.hooks import Effect
from engine.core.occasions import FightKind, PokerKind
from engine.core.questions import MAN_IN_BLACK, Choice, Question
from engine.core.runner import Rule
from engine.core.state import Player
from engine.core.views import SeatView
from engine.powers import POWERS
from engine.rules import (
    attacks,
    cattle,
    custody,
    dice,
    gains,
    hand,
    heists,
    high_stakes,
    items,
    locations,
    poker,
    purse,
    showdown,
)
from engine.rules.actions import REGISTER

Trial: TypeAlias = Callable[[Game, Player, Question, Choice], Effect]


def trial_for(view: SeatView, question: Question, choice: Choice) -> tuple[Trial, bool] | None:
    """The trial, and whether its outcome is sure."""
    verb = choice.verb
    if verb in ("use_card", "use_item"):
        power = POWERS[choice.name]
        return (take_action, True) if power.pays and not power.asks else None
    if verb in ("move", "rail", "trail") or (verb, question.stage) == ("space", "extra_steps"):
        return (_pick_up, True) if view.public.nuggets.get(choice.space) else None
    if verb in ("take_money", "take_nuggets"):
        return (_loot, True) if question.kind == "loot" else None
    if (verb, question.power) == ("yes", "gazette"):  # the question does not name the track
        return None if view.me.gp else (_law_point, True)
    key = (question.power or question.kind) if verb == "yes" else verb
    if key in _SURE:
        return _SURE[key], True
    return (_IF_WON[key], False) if key in _IF_WON else None


def trial_if_lost(game: Game, player: Player, question: Question, choice: Choice) -> Rule[None]:
    """Of the fight that the choice starts, or the one in which the player is attacked."""
    kind, attacker = question.fight, question.rival
    yield from gains.wound(game, player, 1, "fight")
    hand.draw(game, player, 1, "fight")
    if choice.verb == "heist_bank":
        yield from gains.gain(game, player, heists.FAILED_HEIST, "heist")
    elif kind is None or question.kind != "fight_card":
        return
    elif kind == "sheriff" or ((kind, attacker) == ("duel", MAN_IN_BLACK) and player.wp):
        custody.arrest(game, player)
    elif attacker is not None and attacker != MAN_IN_BLACK:
        winner = game.state.players[attacker]
        yield from attacks.collect(game, kind, winner, player.seat)


def take_action(game: Game, player: Player, _: Question, choice: Choice) -> Effect:
    return REGISTER[choice.verb].take(game, player, choice)


def _pick_up(game: Game, player: Player, _: Question, choice: Choice) -> None:
    purse.add_nuggets(game, player, game.state.nuggets[choice.space], "found")


def cash_in(game: Game, player: Player, question: Question, choice: Choice) -> Rule[None]:
    """Hand over whatever the choice's space buys."""
    player.space = choice.space
    if game.board.spaces[choice.space].location == "bank":
        yield from locations.deposit(game, player, Choice("", "deposit", amount=player.nuggets))
    else:
        yield from cattle.deliver(game, player)


def _reward(game: Game, player: Player, question: Question, choice: Choice) -> Rule[None]:
    for reward in (*question.besides, choice.reward or NOTHING):
        yield from gains.gain(game, player, reward, question.cause or "card")


def _deliver(game: Game, player: Player, _question: Question, _choice: Choice) -> Rule[None]:
    return cattle.deliver(game, player)


def _loot(game: Game, player: Player, _: Question, choice: Choice) -> Rule[None]:
    assert choice.seat is not None
    return attacks.loot(game, player, game.state.players[choice.seat])


def _switch(game: Game, player: Player, question: Question, _: Choice) -> None:
    items.equip(game, player, game.content.items[question.entry])


def _goal(game: Game, player: Player, _question: Question, _choice: Choice) -> None:
    purse.draw_legendary(game, player, len(player.goals_shown) + 1, len(player.legendary) + 1)


def _gambler_point(game: Game, player: Player, _question: Question, _choice: Choice) -> Rule[None]:
    return gains.add_points(game, player, "gp", 1, "card")


def _law_point(game: Game, player: Player, _question: Question, _choice: Choice) -> Rule[None]:
    return gains.add_points(game, player, "mp" if player.mp else "wp", 1, "item")


def _prospect(game: Game, player: Player, _question: Question, _choice: Choice) -> None:
    dice.collect(game, player, ["nugget"] * locations.PROSPECTING_DICE, "prospect")


def _bank(game: Game, player: Player, _question: Question, _choice: Choice) -> Rule[None]:
    return gains.gain(game, player, heists.BANK_LOOT, "heist")


def _train(game: Game, player: Player, _question: Question, _choice: Choice) -> None:
    loot = (encounter.win for encounter in game.content.encounters.values())
    purse.add_money(game, player, _usual_money(loot), "train")


def _challenge(game: Game, player: Player, _question: Question, _choice: Choice) -> None:
    prizes = (roller.reward for roller in game.content.high_rollers.values())
    purse.add_money(game, player, _usual_money(prizes), "high_roller")


def _usual_money(hidden: Iterable[Reward]) -> int:
    return median_low([reward.money for reward in hidden if reward.money > 0] or [0])


def _attack(game: Game, player: Player, _: Question, choice: Choice) -> Rule[None]:
    assert choice.seat is not None
    return attacks.collect(game, cast(FightKind, choice.verb), player, choice.seat)


def _pot(game: Game, player: Player, question: Question, choice: Choice) -> Rule[None]:
    """The least that it can be: nobody else joins."""
    high = "high_stakes" in (choice.verb, question.poker) or choice.verb == "stay"
    kind: PokerKind = "high_stakes" if high else "poker"
    saloon = high_stakes.SALOON_MONEY + high_stakes.RAISE if high else poker.SALOON_MONEY
    # A guest finds the host's ante in the pot, and whoever stays their own.
    table = showdown.PokerTable(kind, saloon + poker.ANTE * (choice.verb in ("join", "stay")))
    showdown.pay_in(game, table, player, choice.cost)
    return showdown.settle(game, table, [player], lambda _: NOTHING)


def _stay(game: Game, player: Player, question: Question, choice: Choice) -> Effect:
    return (_pot if question.kind == "poker_stay" else _jackpot)(game, player, question, choice)


def _jackpot(game: Game, player: Player, _: Question, choice: Choice) -> None:
    stake = choice.amount or min(faro.STAKES)
    purse.add_money(game, player, faro.BONUS_ODDS * stake, "faro")


#: By verb; for a "yes", by the power on offer or the kind of question.
_SURE: Final[dict[str, Trial]] = {
    **dict.fromkeys(("work", "deposit"), take_action),
    **dict.fromkeys(("wrangle", "rustle", "deliver_longhorns"), _deliver),
    "equip": lambda game, player, question, choice: (take_action if choice.name else _switch)(
        game, player, question, choice
    ),
    "reward": _reward,
    "goal": _goal,
    "jackpot": _gambler_point,
}
_IF_WON: Final[dict[str, Trial]] = {
    **dict.fromkeys(("duel", "arrest", "rob"), _attack),
    **dict.fromkeys(("poker", "high_stakes", "join"), _pot),
    **dict.fromkeys(("faro", "bet"), _jackpot),
    "stay": _stay,
    "prospect": _prospect,
    "heist_bank": _bank,
    "heist_train": _train,
    "challenge": _challenge,
}
