"""POKER-1, POKER-7, POKER-8: the saloon's poker game, and challenging a high roller."""

from typing import Final

from engine.box.cards import Card
from engine.box.rewards import Reward, either
from engine.core.asking import ask, expecting, together
from engine.core.events import Joined, Removed
from engine.core.game import Game, SeatTaken
from engine.core.occasions import PokerKind
from engine.core.questions import PASS, Choice, Refusal
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import figures, gains, gambling, hand, showdown
from engine.rules.actions import Offer, action
from engine.rules.showdown import FLOP, PokerTable

ANTE: Final = 10
SALOON_MONEY: Final = 50
DEALER_CARDS: Final = 4
HIGH_ROLLER_ANTE: Final = 20

_GAMBLER_POINT: Final = Reward(gp=1)
_HOSTS_PRIZE: Final = either(Reward(lp=1), _GAMBLER_POINT)
_JOIN: Final = Choice("join", "join", cost=ANTE)


def if_affordable(player: Player, choice: Choice) -> Offer:
    return (choice,) if player.money >= choice.cost else Refusal("no_money", amount=choice.cost)


def invite(guest: Player, host: Player, kind: PokerKind) -> Rule[bool]:
    choice = yield from ask(
        guest, "poker_join", (_JOIN, PASS), topic="poker", poker=kind, rival=host.seat
    )
    return choice is _JOIN


def _offer_poker(_: Game, player: Player) -> Offer:
    return if_affordable(player, Choice("poker", "poker", cost=ANTE))


@action("poker", "saloon", offer=_offer_poker)
def start_poker(game: Game, host: Player, _: Choice) -> Rule[None]:
    return play_poker(game, host)


def play_poker(game: Game, host: Player, *, anywhere: bool = False) -> Rule[None]:
    table = showdown.open_table(game, host.seat, "poker", SALOON_MONEY)
    showdown.sit(game, table, host, ANTE)
    if game.as_printed:
        yield from seat_guests(game, table, host, anywhere=anywhere)
        flop = hand.deal(game, FLOP)
    else:
        flop = yield from _visit_guests(game, table, host, anywhere)
    if len(table.players) == 1:
        table.dealer_cards = DEALER_CARDS
    showdown.turn_up(game, table, flop)
    yield from showdown.commit_remaining(game, table)
    winners = showdown.show_hands(game, table)
    yield from showdown.settle(
        game, table, winners, lambda winner: _HOSTS_PRIZE if winner is host else _GAMBLER_POINT
    )


def seat_guests(
    game: Game, table: PokerTable, host: Player, *, anywhere: bool = False
) -> Rule[None]:
    """POKER-1, HIGH-1: whoever joins antes and draws, and no more."""
    invited = gambling.guests(game, host, ANTE, anywhere=anywhere)
    for group in gambling.asked_together(game, invited):
        joins = yield from together({g.seat: invite(g, host, table.kind) for g in group})
        for guest in group:
            if joins[guest.seat]:
                game.emit(Joined(guest.seat, "poker"))
                showdown.sit(game, table, guest, ANTE)


def _visit_guests(game: Game, table: PokerTable, host: Player, anywhere: bool) -> Rule[list[Card]]:
    """POKER-7: each guest joins, sees the flop and commits in one visit. Returns the flop."""
    guests = gambling.guests(game, host, ANTE, anywhere=anywhere)
    # Set aside before anyone answers, so that the order of the answers decides nothing.
    dealt = {guest.seat: hand.deal(game, 1) for guest in guests}
    flop = hand.deal(game, FLOP)
    with expecting(
        game,
        showdown.choose_cards(game, "poker", host, host.hand, flop),
        gains.decide(game, host, _HOSTS_PRIZE, "poker"),
        *gambling.winners_questions(game, host),
        extra_cards=1,  # a loser draws
    ):
        entries = yield from together(
            {guest.seat: _visit(game, guest, host, dealt[guest.seat], flop) for guest in guests}
        )
    game.seats_taken.clear()
    for guest in guests:
        if (cards := entries[guest.seat]) is None:
            hand.clear(game, dealt[guest.seat], game.state.deck)
        else:
            game.emit(Joined(guest.seat, "poker"))
            showdown.sit(game, table, guest, ANTE, dealt[guest.seat])
            table.played[guest.seat] = cards
    return flop


def _visit(
    game: Game, guest: Player, host: Player, dealt: list[Card], flop: list[Card]
) -> Rule[list[Card] | None]:
    if not (yield from invite(guest, host, "poker")):
        return None
    game.seats_taken[guest.seat] = SeatTaken(dealt, ANTE)
    return (yield from showdown.choose_cards(game, "poker", guest, guest.hand + dealt, flop))


def _offer_challenge(game: Game, player: Player) -> Offer:
    if game.board.saloon_of(player.space) not in game.state.high_rollers:
        return Refusal("not_at", "high_roller")
    return if_affordable(player, Choice("challenge", "challenge", cost=HIGH_ROLLER_ANTE))


@action("challenge", "saloon", offer=_offer_challenge)
def challenge(game: Game, player: Player, _: Choice) -> Rule[None]:
    saloon = game.board.saloon_of(player.space)
    roller = game.content.high_rollers[game.state.high_rollers[saloon]]
    table = showdown.open_table(game, player.seat, "high_roller")
    table.dealer_cards = roller.cards
    game.flip(player.seat, "high_rollers", roller.id)
    showdown.sit(game, table, player, HIGH_ROLLER_ANTE)
    showdown.turn_up(game, table, hand.deal(game, FLOP))
    yield from showdown.commit_remaining(game, table)
    if winners := showdown.show_hands(game, table):
        game.did(player, "beat_high_roller")
    yield from showdown.settle(game, table, winners, lambda _: roller.reward)
    del game.state.high_rollers[saloon]
    figures.forget(game, "high_rollers", saloon)
    game.emit(Removed("high_roller", saloon))
