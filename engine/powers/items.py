"""Mounts and miscellaneous items."""

from collections.abc import Sequence

from engine import moments
from engine.asking import ask, ask_player, may
from engine.content import Face
from engine.game import Game
from engine.powers.register import as_action
from engine.questions import PASS, Choice
from engine.rewards import Reward
from engine.rules import dice, gains, hand, items, law, purse
from engine.runner import Rule
from engine.state import Player
from engine.tracks import Track

MULE_LOAD = 4


@moments.DEPOSITED("mule_deposit")
def mule_deposit(game: Game, player: Player, nuggets: int) -> None:
    if nuggets >= MULE_LOAD:
        game.use(player, "mule_deposit")
        gains.add_lp(game, player, 1, "item")


def horse_step(game: Game, player: Player) -> Rule[None]:
    game.use(player, "horse_step")
    return hand.discard_chosen(game, player, 1, "item")


moments.BOOSTS["horse_step"] = moments.Boost(1, horse_step, cards=1)


@moments.AFTER_MOVE("horse_flip")
def horse_flip(game: Game, player: Player, _: Sequence[str]) -> Rule[None]:
    if (yield from may(game, player, "horse_flip")):
        items.flip_back(game, player, "horse_flip")
        yield from gains.gain(game, player, Reward(cards=1, actions=1), "item")


moments.WORTH_A_ROUND_TRIP["horse_flip"] = lambda _game, _player: True


@moments.PROSPECTED("miners_map")
def miners_map(game: Game, player: Player, faces: list[Face]) -> Rule[None]:
    choices = {Choice(f"reroll:{face}", "reroll", name=face): face for face in faces}
    choice = yield from ask(player, "reroll", [*choices, PASS], about="miners_map", cards=faces)
    if choice is not PASS:
        game.use(player, "miners_map")
        faces[faces.index(choices[choice])] = dice.roll(game, player)[0]


@as_action("provisions")
def provisions(game: Game, player: Player) -> Rule[None]:
    items.use_up(game, player, "provisions")
    return gains.gain(game, player, Reward(cards=1, heal=1), "item")


@moments.POKER_WON("ten_gallon")
def ten_gallon_won(game: Game, player: Player) -> None:
    game.use(player, "ten_gallon")
    gains.add_lp(game, player, 1, "item")


@moments.POKER_LOST("ten_gallon")
def ten_gallon_lost(game: Game, player: Player, _: list[str]) -> None:
    game.use(player, "ten_gallon")
    purse.add_money(game, player, 10, "item")


@moments.AFTER_MOVE("whiskey")
def whiskey(game: Game, player: Player, _: Sequence[str]) -> Rule[None]:
    company = game.company(player)
    if victim := (yield from ask_player(game, player, "target", company, "whiskey", optional=True)):
        items.use_up(game, player, "whiskey")
        yield from gains.wound(game, victim, 1, "item")


moments.WORTH_A_ROUND_TRIP["whiskey"] = Game.company
moments.ON_TRACK_POINTS.append("gazette")
moments.GAMBLE_ARMS["gazette"] = moments.Armable()


@moments.POINTS_GAINED("gazette")
def gazette(game: Game, player: Player, track: Track, _: int) -> Rule[None]:
    if (yield from may(game, player, "gazette")):
        items.use_up(game, player, "gazette")
        yield from gains.add_points(game, player, track, 1, "item")


@as_action("snake_oil")
def snake_oil(game: Game, player: Player) -> Rule[None]:
    items.use_up(game, player, "snake_oil")
    yield from gains.gain(game, player, Reward(dice=1), "item")
    yield from law.put_sheriff(game, player, game.board.spaces[player.space].next)
