"""Mounts and miscellaneous items."""

from collections.abc import Sequence

from engine.box.content import Face
from engine.box.rewards import Reward
from engine.box.tracks import Track
from engine.core import moments
from engine.core.asking import ask, ask_player, may
from engine.core.game import Game
from engine.core.questions import PASS, Choice
from engine.core.runner import Rule
from engine.core.state import Player
from engine.powers.declaring import Power, as_action, declare
from engine.rules import dice, gains, hand, items, law, purse

MULE_LOAD = 4
_MEAL = Reward(cards=1, heal=1)

MULE_DEPOSIT = declare(Power("mule_deposit", "item", worth=0.4))
HORSE_STEP = declare(Power("horse_step", "item", worth=0.4))
HORSE_FLIP = declare(Power("horse_flip", "item", worth=0.3, spends="upgrade"))
MINERS_MAP = declare(Power("miners_map", "item", worth=0.3, news=True))
PROVISIONS = declare(Power("provisions", "item", worth=0.3, pays=_MEAL, spends="item"))
TEN_GALLON = declare(Power("ten_gallon", "item", worth=0.5))
WHISKEY = declare(Power("whiskey", "item", worth=0.15, spends="item", news=True))
GAZETTE = declare(Power("gazette", "item", worth=1.3, spends="item"))
SNAKE_OIL = declare(Power("snake_oil", "item", worth=0.3, spends="item"))


@moments.DEPOSITED(MULE_DEPOSIT)
def mule_deposit(game: Game, player: Player, nuggets: int) -> None:
    if nuggets >= MULE_LOAD:
        game.use(player, MULE_DEPOSIT)
        gains.add_lp(game, player, 1, "item")


def horse_step(game: Game, player: Player) -> Rule[None]:
    game.use(player, HORSE_STEP)
    return hand.discard_chosen(game, player, 1, "item")


moments.BOOSTS[HORSE_STEP] = moments.Boost(1, horse_step, cards=1)


@moments.AFTER_MOVE(HORSE_FLIP)
def horse_flip(game: Game, player: Player, _: Sequence[str]) -> Rule[None]:
    if (yield from may(game, player, HORSE_FLIP)):
        items.flip_back(game, player, HORSE_FLIP)
        yield from gains.gain(game, player, Reward(cards=1, actions=1), "item")


moments.WORTH_A_ROUND_TRIP[HORSE_FLIP] = lambda _game, _player: True


@moments.PROSPECTED(MINERS_MAP)
def miners_map(game: Game, player: Player, faces: list[Face]) -> Rule[None]:
    choices = {Choice(f"reroll:{face}", "reroll", name=face): face for face in faces}
    choice = yield from ask(player, "reroll", [*choices, PASS], power=MINERS_MAP, cards=faces)
    if choice is not PASS:
        game.use(player, MINERS_MAP)
        faces[faces.index(choices[choice])] = dice.roll(game, player)[0]


@as_action(PROVISIONS)
def provisions(game: Game, player: Player) -> Rule[None]:
    items.use_up(game, player, PROVISIONS)
    return gains.gain(game, player, _MEAL, "item")


@moments.POKER_WON(TEN_GALLON)
def ten_gallon_won(game: Game, player: Player) -> None:
    game.use(player, TEN_GALLON)
    gains.add_lp(game, player, 1, "item")


@moments.POKER_LOST(TEN_GALLON)
def ten_gallon_lost(game: Game, player: Player, _: list[str]) -> None:
    game.use(player, TEN_GALLON)
    purse.add_money(game, player, 10, "item")


@moments.AFTER_MOVE(WHISKEY)
def whiskey(game: Game, player: Player, _: Sequence[str]) -> Rule[None]:
    company = game.company(player)
    if victim := (yield from ask_player(game, player, "target", company, WHISKEY, optional=True)):
        items.use_up(game, player, WHISKEY)
        yield from gains.wound(game, victim, 1, "item")


moments.WORTH_A_ROUND_TRIP[WHISKEY] = Game.company
moments.ON_TRACK_POINTS.append(GAZETTE)
moments.GAMBLE_ARMS[GAZETTE] = moments.Armable()


@moments.POINTS_GAINED(GAZETTE)
def gazette(game: Game, player: Player, track: Track, _: int) -> Rule[None]:
    if (yield from may(game, player, GAZETTE)):
        items.use_up(game, player, GAZETTE)
        yield from gains.add_points(game, player, track, 1, "item")


@as_action(SNAKE_OIL)
def snake_oil(game: Game, player: Player) -> Rule[None]:
    items.use_up(game, player, SNAKE_OIL)
    yield from gains.gain(game, player, Reward(dice=1), "item")
    yield from law.put_sheriff(game, player, game.board.spaces[player.space].next)
