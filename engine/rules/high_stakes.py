"""HIGH: High Stakes poker."""

from typing import Final

from engine.box.rewards import Reward
from engine.core.asking import ask, together
from engine.core.events import Folded, Showdown
from engine.core.game import Game
from engine.core.questions import Choice, Refusal
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import gambling, hand, poker, showdown
from engine.rules.actions import Offer, action

SALOON_MONEY: Final = 40
RAISE: Final = 20
DEALER_CARDS: Final = 5
TURN_AND_RIVER: Final = 2

_PRIZE: Final = Reward(gp=1, lp=1)
_STAY: Final = Choice("stay", "stay", cost=RAISE)
_FOLD: Final = Choice("fold", "fold")


def _offer(game: Game, player: Player) -> Offer:
    if not game.state.options.high_stakes:
        return Refusal("option_off", "high_stakes")
    return poker.if_affordable(player, Choice("high_stakes", "high_stakes", cost=poker.ANTE))


@action("high_stakes", "saloon", offer=_offer)
def play_high_stakes(game: Game, host: Player, _: Choice) -> Rule[None]:
    table = showdown.open_table(game, host.seat, "high_stakes", SALOON_MONEY)
    showdown.sit(game, table, host, poker.ANTE)
    yield from poker.seat_guests(game, table, host)
    if not (guests := table.players[1:]):
        table.dealer_cards = DEALER_CARDS
    showdown.turn_up(game, table, hand.deal(game, showdown.FLOP))
    for group in (*gambling.asked_together(game, guests), [host]):
        if _contested(table):
            yield from _stay_or_fold(game, table, group)
    if _contested(table):
        # HIGH-4
        table.pot += RAISE
        showdown.turn_up(game, table, hand.deal(game, TURN_AND_RIVER))
        yield from showdown.commit_remaining(game, table)
        winners = showdown.show_hands(game, table)
    else:
        # HIGH-3
        winners = table.players
        last = tuple(player.seat for player in winners) or (None,)
        game.emit(Showdown(table.kind, tuple(table.shared), (), last, table.pot))
    yield from showdown.settle(game, table, winners, lambda _: _PRIZE)


def _contested(table: showdown.PokerTable) -> bool:
    return len(table.players) + bool(table.dealer_cards) > 1


def _stay_or_fold(game: Game, table: showdown.PokerTable, players: list[Player]) -> Rule[None]:
    """HIGH-2."""
    stays = yield from together({player.seat: _visit(game, table, player) for player in players})
    for player in players:
        if stays[player.seat]:
            showdown.pay_in(game, table, player, RAISE)
        else:
            game.emit(Folded(player.seat))
            table.players.remove(player)
            table.folded.append(player)


def _visit(game: Game, table: showdown.PokerTable, player: Player) -> Rule[bool]:
    choices = (_STAY, _FOLD) if player.money >= RAISE else (_FOLD,)
    choice = yield from ask(player, "poker_stay", choices, topic="poker", cards=table.shared)
    if choice is _STAY:
        # If the rest fold, this is the last visit before winning.
        yield from gambling.arm_guest(game, player, "poker", player.hand)
    return choice is _STAY
