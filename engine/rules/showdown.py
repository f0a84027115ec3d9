"""POKER-2 to POKER-6: a hand of poker of any kind, from choosing cards to clearing the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final

from engine.box.cards import Card
from engine.box.poker_hands import Hand, best_hand
from engine.box.rewards import Reward
from engine.core import moments
from engine.core.asking import ask_cards, together
from engine.core.events import PokerBegan, SharedCardsTurned, Showdown, ShownHand
from engine.core.game import Game
from engine.core.occasions import Cause, PokerKind
from engine.core.questions import MAN_IN_BLACK, Seat
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import gains, gambling, hand, purse

FLOP: Final = 3
PLAYED: Final = 2


@dataclass(slots=True)
class PokerTable:
    kind: PokerKind
    pot: int = 0
    players: list[Player] = field(default_factory=list)  # still in
    folded: list[Player] = field(default_factory=list)
    shared: list[Card] = field(default_factory=list)
    played: dict[Seat, list[Card]] = field(default_factory=dict)
    dealer_cards: int = 0  # none, where players face each other
    dealt: list[Card] = field(default_factory=list)  # the dealer's, once drawn
    dealers_pick: list[Card] = field(default_factory=list)  # where a player picks for the dealer

    @property
    def cause(self) -> Cause:
        return "high_roller" if self.kind == "high_roller" else "poker"


def open_table(game: Game, seat: Seat, kind: PokerKind, pot: int = 0) -> PokerTable:
    game.emit(PokerBegan(seat, kind))
    return PokerTable(kind, pot)


def sit(
    game: Game, table: PokerTable, player: Player, ante: int, dealt: list[Card] | None = None
) -> None:
    """Ante, and take a card: the one set aside for this player, or the top one."""
    table.players.append(player)
    pay_in(game, table, player, ante)
    hand.pick_up(game, player, hand.deal(game, 1) if dealt is None else dealt, table.cause)
    game.did(player, "play_poker")


def pay_in(game: Game, table: PokerTable, player: Player, amount: int) -> None:
    purse.spend(game, player, amount, table.cause)
    table.pot += amount


def turn_up(game: Game, table: PokerTable, cards: list[Card]) -> None:
    table.shared += cards
    game.emit(SharedCardsTurned(tuple(table.shared)))


def choose_cards(
    game: Game, kind: PokerKind, player: Player, held: Sequence[Card], shared: Sequence[Card]
) -> Rule[list[Card]]:
    """POKER-3: one visit. The best two come first, and so are the default."""
    cards = yield from ask_cards(
        player, "poker_cards", _best_first(held, shared, _wild(game, held)), PLAYED,
        topic="poker", poker=kind, cards=shared,
        insists=not (game.as_printed or game.on_turn(player)),
    )  # fmt: skip
    kept = [card for card in held if card not in cards]
    yield from gambling.arm_guest(game, player, "poker", kept, cards)
    return cards


def commit_remaining(game: Game, table: PokerTable) -> Rule[None]:
    visits = {
        player.seat: choose_cards(game, table.kind, player, player.hand, table.shared)
        for player in table.players
        if player.seat not in table.played
    }
    table.played |= yield from together(visits)
    if game.as_printed and table.dealer_cards and table.kind != "man_in_black":
        # POKER-2: the player on the right picks, without seeing the cards committed.
        table.dealt = hand.deal(game, table.dealer_cards)
        table.dealers_pick = yield from ask_cards(
            game.right_of(table.players[0]), "dealer_cards", _best_first(table.dealt, table.shared),
            PLAYED, topic="npc", poker=table.kind, cards=table.shared,
        )  # fmt: skip


def show_hands(game: Game, table: PokerTable) -> list[Player]:
    """Returns the players who won: none if the dealer did."""
    hands: dict[Seat | None, Hand] = {}
    for player in table.players:
        cards = table.played[player.seat]
        hand.lay_down(game, player, cards)
        wild = _wild(game, cards)
        for card in wild:
            game.use(player, game.faces[card].power, card)
        hands[player.seat] = best_hand(cards, table.shared, wild)
    dealer = MAN_IN_BLACK if table.kind == "man_in_black" else None
    if table.dealer_cards:
        hands[dealer] = _dealers_hand(game, table)
    top = max(shown.strength for shown in hands.values())
    winners = [seat for seat, shown in hands.items() if shown.strength == top]
    active = game.state.active
    if dealer in winners and table.kind in ("high_roller", "man_in_black"):
        winners = [dealer]  # POKER-8
    elif active is not None and active in winners:
        winners = [active]  # POKER-6
    shown = [ShownHand(seat, h.own, h.shared, h.strength.category) for seat, h in hands.items()]
    game.emit(Showdown(table.kind, tuple(table.shared), tuple(shown), tuple(winners), table.pot))
    return [player for player in table.players if player.seat in winners]


def settle(
    game: Game, table: PokerTable, winners: list[Player], prize: Callable[[Player], Reward]
) -> Rule[None]:
    """POKER-5, LIM-4: winners split the pot and take their prize, and each loser draws a card."""
    for player in winners:
        game.did(player, "win_poker")
        purse.add_money(game, player, table.pot // len(winners) // 10 * 10, table.cause)
        yield from gains.gain(game, player, prize(player), table.cause)
        yield from moments.POKER_WON.fire(game, player)
        yield from gambling.react_to_win(game, player)
    for player in table.players + table.folded:
        cards, won = table.played.get(player.seat, []), player in winners
        yield from moments.POKER_CARD_PLAYED.fire(game, player, cards, won)
        if not won:
            hand.draw(game, player, 1, table.cause)
            yield from moments.POKER_LOST.fire(game, player, cards)
        yield from hand.discard_played(game, player, cards)
    hand.clear(game, table.shared, game.state.discards)
    game.armed.clear()


def _best_first(
    held: Sequence[Card], shared: Sequence[Card], wild: Sequence[Card] = ()
) -> list[Card]:
    best = best_hand(held, shared, wild).own
    return [*best, *(card for card in reversed(hand.in_order(held)) if card not in best)]


def _wild(game: Game, cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if game.faces[card].power in moments.WILD]


def _dealers_hand(game: Game, table: PokerTable) -> Hand:
    """POKER-2: its best two unless a player has picked, with no Bonuses."""
    dealt = table.dealt or hand.deal(game, table.dealer_cards)
    best = best_hand(table.dealers_pick or dealt, table.shared)
    hand.clear(game, best.own, game.state.discards)
    hand.bury(game, [card for card in dealt if card not in best.own])
    return best
