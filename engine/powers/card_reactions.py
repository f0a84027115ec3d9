"""The Reactions and Bonuses of poker cards, outside fights."""

from collections.abc import Sequence
from typing import get_args

from engine import moments
from engine.asking import ask_player, may
from engine.cards import Card
from engine.content import Trigger
from engine.game import Game
from engine.rewards import Reward, either
from engine.rules import gains, hand, stories
from engine.runner import Rule
from engine.state import Player
from engine.tracks import Track

moments.WILD.add("cheat")
moments.AS_NUGGET.add("fools_gold")
moments.BOOSTS["sprint"] = moments.Boost(
    2, lambda game, player: hand.react(game, player, "sprint"), cards=1
)
moments.ON_TRACK_POINTS.append("reputation")
moments.GAMBLE_ARMS["jackpot"] = moments.Armable()
moments.GAMBLE_ARMS["lady_luck"] = moments.Armable(bonus=True)  # armed, it takes the card


@moments.POINTS_GAINED("reputation")
def reputation(game: Game, player: Player, track: Track, _: int) -> Rule[None]:
    if track == "gp" or not game.on_turn(player) or "reputation" in game.state.turn.once:
        return
    if (yield from may(game, player, "reputation")):
        game.once("reputation")
        hand.react(game, player, "reputation")
        gains.add_lp(game, player, 1, "card")


@moments.AFTER_MOVE("wallop")
def wallop(game: Game, player: Player, _: Sequence[str]) -> Rule[None]:
    company = game.company(player)
    if victim := (yield from ask_player(game, player, "target", company, "wallop", optional=True)):
        hand.react(game, player, "wallop")
        yield from gains.wound(game, victim, 1, "card")
        hand.show(game, victim, victim.hand, to=player)


moments.WORTH_A_ROUND_TRIP["wallop"] = Game.company


@moments.DISCARDED("instincts")
def instincts(game: Game, player: Player, card: Card) -> None:
    game.use(player, "instincts", card)
    hand.draw(game, player, 1, "card")


@moments.POKER_CARD_PLAYED("lady_luck")
def lady_luck(game: Game, player: Player, card: Card, won: bool) -> Rule[None]:
    game.use(player, "lady_luck", card)
    reward = either(Reward(money=30), Reward(cards=1)) if won else Reward(money=30, cards=1)
    return gains.gain(game, player, gains.as_armed(game, player, reward, "lady_luck"), "card")


@moments.GAMBLE_WON("jackpot")
def jackpot(game: Game, player: Player) -> Rule[None]:
    if (yield from may(game, player, "jackpot")):
        hand.react(game, player, "jackpot")
        yield from gains.add_points(game, player, "gp", 1, "card")


@moments.TURN_END("rumors")
def rumors(game: Game, player: Player) -> Rule[None]:
    if pile := (yield from stories.choose_pile(game, player, get_args(Trigger), "rumors")):
        hand.react(game, player, "rumors")
        yield from stories.place_disc(game, player, pile)
