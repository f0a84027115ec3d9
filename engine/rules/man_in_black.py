"""MIB: the Man in Black's card, after each round of a game of two."""

from typing import Final

from engine.box.content import ManInBlackCard
from engine.box.rewards import Reward
from engine.core.events import Changed, Moved
from engine.core.game import Game
from engine.core.occasions import FightKind
from engine.core.questions import MAN_IN_BLACK
from engine.core.runner import Rule
from engine.core.state import ManInBlack, Player
from engine.rules import custody, figures, gains, hand, purse, showdown
from engine.rules.npc import Npc
from engine.rules.npc_fight import fight_npc

FIGHT_CARDS: Final = 3
POKER_CARDS: Final = 4
POKER_POT: Final = 50


def as_npc(kind: FightKind, *, attacks: bool = False) -> Npc:
    """MIB-2."""
    return Npc(kind, FIGHT_CARDS, edge=1, seat=MAN_IN_BLACK, attacks=attacks)


def play_card(game: Game, rider: ManInBlack) -> Rule[None]:
    card = game.content.man_in_black[rider.deck.pop()]
    if card.does == "poker" or not rider.deck:
        rider.deck = game.chance.shuffled(list(game.content.man_in_black))
    game.flip(MAN_IN_BLACK, "man_in_black", card.id)
    if card.does == "ride":
        yield from _ride(game, rider, card)
    elif card.does == "poker":
        yield from _gamble(game, rider, card)
    else:
        yield from _attack(game, rider, card, card.does)
    figures.fill_hideouts(game, card.hideouts)


def _go(game: Game, rider: ManInBlack, space: str) -> None:
    if space != rider.space:
        game.emit(Moved(MAN_IN_BLACK, (rider.space, space), "effect"))
        rider.space = space


def _score(game: Game, rider: ManInBlack, card: ManInBlackCard) -> None:
    rider.lp += card.lp
    game.emit(Changed(MAN_IN_BLACK, "lp", card.lp, "man_in_black"))


def _attack(game: Game, rider: ManInBlack, card: ManInBlackCard, kind: FightKind) -> Rule[None]:
    most = max(player.lp for player in game.state.players)
    leader = game.chance.pick([player for player in game.state.players if player.lp == most])
    _go(game, rider, leader.space)
    if (yield from fight_npc(game, leader, as_npc(kind, attacks=True))).player_won:
        return
    _score(game, rider, card)
    if kind == "rob":
        _rob(game, leader)
    elif leader.wp:
        custody.arrest(game, leader, by=MAN_IN_BLACK)


def _rob(game: Game, victim: Player) -> None:
    if victim.nuggets:
        purse.add_nuggets(game, victim, -purse.half_nuggets(victim), "rob")
    else:
        purse.add_money(game, victim, -purse.half_money(victim), "rob")


def _ride(game: Game, rider: ManInBlack, card: ManInBlackCard) -> Rule[None]:
    _go(game, rider, card.to)
    if card.to in game.state.bandits:
        figures.remove_bandit(game, card.to)
        _score(game, rider, card)
        shares = [
            (p, card.penalty) for p in game.in_order() if not (card.spares_wounded and p.wounds)
        ]
        yield from gains.gain_each(game, shares, "man_in_black")


def _gamble(game: Game, rider: ManInBlack, card: ManInBlackCard) -> Rule[None]:
    _go(game, rider, card.to)
    spaces = game.board.spaces
    players = [p for p in game.in_order() if spaces[p.space].region == spaces[card.to].region]
    if not players:
        _score(game, rider, card)
        return
    table = showdown.open_table(game, MAN_IN_BLACK, "man_in_black", POKER_POT)
    table.dealer_cards = POKER_CARDS if len(players) == 1 else 0
    for player in players:
        showdown.sit(game, table, player, 0)
    showdown.turn_up(game, table, hand.deal(game, showdown.FLOP))
    yield from showdown.commit_remaining(game, table)
    if not (winners := showdown.show_hands(game, table)):
        _score(game, rider, card)
    yield from showdown.settle(game, table, winners, lambda _: Reward(lp=1))
