"""What a seat can work out about the cards that it does not hold."""

from functools import cached_property

from engine.box.cards import DECK, Card
from engine.computer.knowledge.fight_deck import Npc, whereabouts
from engine.computer.knowledge.static_odds import FightOdds, Opponent, StaticOdds
from engine.core.questions import Seat
from engine.core.views import SeatView

#: For `Sketch.drawn`: so many cards on, nothing is known about the fight deck.
UNKNOWN_DEPTH = 99


class CardCount:
    def __init__(self, odds: StaticOdds, view: SeatView, edge: int, *, fight_deck: bool) -> None:
        self._odds = odds
        self._view = view
        self._edge = edge
        self._counts_fight_deck = fight_deck
        self._gone = {*view.hand, *view.public.discards}
        self._facing: dict[tuple[tuple[Npc, ...], int], FightOdds] = {}

    def held_by(self, seat: Seat) -> list[Card]:
        """What a Rifle or a Wallop showed of this rival's hand, and has not been played since."""
        seen = self._view.seen
        cards = [card for card in seen if seen[card] == seat and card not in self._gone]
        return cards[: self._view.public.players[seat].hand_size]

    @cached_property
    def unseen(self) -> list[Card]:
        """In the deck, or in a rival's hand."""
        gone, seen = self._gone, self._view.seen
        return [card for card in DECK if card not in gone and card not in seen] or list(DECK)

    @cached_property
    def to_come(self) -> list[Card]:
        """What a draw may bring: with few cards left in the deck, the discards too."""
        if self._view.public.deck_size > 3:
            return self.unseen
        return [card for card in DECK if card not in self._view.hand]

    def facing(self, opponent: Opponent, drawn: int = 0) -> FightOdds:
        """The odds in a fight that comes after `drawn` more fight cards have been drawn."""
        if not self._counts_fight_deck or drawn + opponent.cards > len(self._odds.fight_deck.cards):
            drawn = UNKNOWN_DEPTH
        key = (opponent.foes, drawn)
        found = self._facing.get(key)
        if found is None:
            hand_size = max(1, len(self._view.hand))
            if drawn == UNKNOWN_DEPTH:
                found = self._odds.usual_odds(opponent.foes, hand_size, self._edge)
            else:
                depths = {card: row[drawn:] for card, row in self._depths.items()}
                found = self._odds.fight_odds(opponent.foes, hand_size, self._edge, depths)
            self._facing[key] = found
        return found

    @cached_property
    def _depths(self) -> dict[str, list[float]]:
        return whereabouts(self._odds.fight_deck, self._view.fight_draws)
