"""What poker and Faro share: who is invited, and what a guest settles in advance."""

from collections.abc import Iterator, Sequence

from engine.box import tracks
from engine.box.cards import Card
from engine.core import moments
from engine.core.asking import arm, ask_as_if_held, if_held
from engine.core.game import Game
from engine.core.questions import Topic
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules.gains import GAMBLER_CARDS, decide


def guests(game: Game, host: Player, stake: int, *, anywhere: bool = False) -> list[Player]:
    """POKER-1, FARO-1: those in the same town who could pay."""
    spaces = game.board.spaces
    return [
        player
        for player in game.in_order()
        if player is not host
        and player.money >= stake
        and (anywhere or spaces[player.space].region == spaces[host.space].region)
    ]


def asked_together(game: Game, players: list[Player]) -> list[list[Player]]:
    """The groups that answer at one time: everybody, or as printed one player after another."""
    return [[player] for player in players] if game.as_printed else [players]


def arm_guest(
    game: Game,
    player: Player,
    topic: Topic,
    kept: Sequence[Card],
    played: Sequence[Card] = (),
    *,
    bets: int = 1,
) -> Rule[None]:
    """TURN-7. The active player, and as printed everybody, is asked as things come up instead."""
    if game.as_printed or game.on_turn(player):
        return
    at_hand = {*game.gear(player).item_of, *(game.faces[card].power for card in kept)}
    powers = [
        power
        for power, armable in moments.GAMBLE_ARMS.items()
        if (game.cards_with(power, tuple(played)) if armable.bonus else power in at_hand)
    ]
    points = bets * (2 if "jackpot" in powers else 1)  # the most that they may win
    if any(tracks.reward_for("gp", player.gp + 1 + ahead).choice for ahead in range(points)):
        powers.append(GAMBLER_CARDS)
    yield from arm(game, player, [p for p in powers if (player.seat, p) not in game.armed], topic)


def winners_questions(game: Game, player: Player) -> Iterator[Rule[object]]:
    """TURN-8: what the active player will be asked if they win a Gambler point."""
    yield decide(game, player, tracks.reward_for("gp", player.gp + 1), "gambler")
    for power, armable in moments.GAMBLE_ARMS.items():
        if not armable.bonus:
            yield if_held(game, player, power)


def react_to_win(game: Game, player: Player) -> Rule[None]:
    """TURN-7: nobody sees what an active player is asked, if they have waited for nobody."""
    if game.state.turn.waited or not game.on_turn(player):
        yield from ask_as_if_held(game, player, moments.GAMBLE_WON.powers)
    yield from moments.GAMBLE_WON.fire(game, player)
