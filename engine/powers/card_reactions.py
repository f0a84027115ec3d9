"""The Reactions and Bonuses of poker cards, outside fights."""

from collections.abc import Sequence
from typing import get_args

from engine.box.cards import Card
from engine.box.content import Trigger
from engine.box.rewards import Reward, either
from engine.box.tracks import Track
from engine.core import moments
from engine.core.asking import ask_player, may
from engine.core.game import Game
from engine.core.runner import Rule
from engine.core.state import Player
from engine.powers.card_actions import INSTINCTS
from engine.powers.declaring import Power, declare
from engine.rules import gains, hand, stories

CHEAT = declare(Power("cheat", "card", worth=0.25, news=True))
FOOLS_GOLD = declare(Power("fools_gold", "card", worth=0.6, news=True, fine_print=True))
SPRINT = declare(Power("sprint", "card", worth=0.36))
REPUTATION = declare(Power("reputation", "card", worth=0.48, fine_print=True))
JACKPOT = declare(Power("jackpot", "card", worth=0.75))
LADY_LUCK = declare(Power("lady_luck", "card", worth=0.35, fine_print=True))
WALLOP = declare(Power("wallop", "card", worth=0.2, news=True))
RUMORS = declare(Power("rumors", "card", worth=0.3, news=True, fine_print=True))


moments.WILD.add(CHEAT)
moments.AS_NUGGET.add(FOOLS_GOLD)
moments.BOOSTS[SPRINT] = moments.Boost(
    2, lambda game, player: hand.react(game, player, SPRINT), cards=1
)
moments.ON_TRACK_POINTS.append(REPUTATION)
moments.GAMBLE_ARMS[JACKPOT] = moments.Armable()
moments.GAMBLE_ARMS[LADY_LUCK] = moments.Armable(bonus=True)  # armed, it takes the card


@moments.POINTS_GAINED(REPUTATION)
def reputation(game: Game, player: Player, track: Track, _: int) -> Rule[None]:
    if track == "gp" or not game.on_turn(player) or REPUTATION in game.state.turn.once:
        return
    if (yield from may(game, player, REPUTATION)):
        game.once(REPUTATION)
        hand.react(game, player, REPUTATION)
        gains.add_lp(game, player, 1, "card")


@moments.AFTER_MOVE(WALLOP)
def wallop(game: Game, player: Player, _: Sequence[str]) -> Rule[None]:
    company = game.company(player)
    if victim := (yield from ask_player(game, player, "target", company, WALLOP, optional=True)):
        hand.react(game, player, WALLOP)
        yield from gains.wound(game, victim, 1, "card")
        hand.show(game, victim, victim.hand, to=player)


moments.WORTH_A_ROUND_TRIP[WALLOP] = Game.company


@moments.DISCARDED(INSTINCTS)
def instincts(game: Game, player: Player, card: Card) -> None:
    game.use(player, INSTINCTS, card)
    hand.draw(game, player, 1, "card")


@moments.POKER_CARD_PLAYED(LADY_LUCK)
def lady_luck(game: Game, player: Player, card: Card, won: bool) -> Rule[None]:
    game.use(player, LADY_LUCK, card)
    reward = either(Reward(money=30), Reward(cards=1)) if won else Reward(money=30, cards=1)
    return gains.gain(game, player, gains.as_armed(game, player, reward, LADY_LUCK), "card")


@moments.GAMBLE_WON(JACKPOT)
def jackpot(game: Game, player: Player) -> Rule[None]:
    if (yield from may(game, player, JACKPOT)):
        hand.react(game, player, JACKPOT)
        yield from gains.add_points(game, player, "gp", 1, "card")


@moments.TURN_END(RUMORS)
def rumors(game: Game, player: Player) -> Rule[None]:
    if pile := (yield from stories.choose_pile(game, player, get_args(Trigger), RUMORS)):
        hand.react(game, player, RUMORS)
        yield from stories.place_disc(game, player, pile)
