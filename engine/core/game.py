"""The argument of every rule: the state, the content, and what the current step has done."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec import Struct

from engine.box.cards import Card
from engine.box.content import Content, Deed, Trigger
from engine.box.gear import Gear, gear_of, in_force
from engine.core.events import Event, Flipped, Table, Used
from engine.core.fights import Fight
from engine.core.questions import Seat
from engine.core.runner import Rule
from engine.core.state import Player, State

_UNKNOWN: Final[tuple[None, set[str]]] = (None, set())


class Tally(Struct):
    """What the active player has done in this step, for stories and goals."""

    spent: int = 0
    lp: int = 0
    points: bool = False  # gained MP or WP
    deeds: set[Deed] = set()


class Expected(NamedTuple):
    """What the rule in progress may yet bring the active player. See `engine.rules.ahead`."""

    questions: Sequence[Rule[object]] = ()  # each asks one question at most, and changes nothing
    triggers: Sequence[Trigger] = ()
    played: Sequence[Card] = ()  # committed, but still in the hand
    extra_cards: int = 0  # how much further over the hand limit they may end up


class SeatTaken(NamedTuple):
    """POKER-7: what a guest who has joined sees, before the table hears of it."""

    cards: Sequence[Card]
    ante: int


class Game:
    def __init__(self, content: Content, state: State) -> None:
        self.content = content
        self.board = content.board
        self.state = state
        self.chance = state.chance
        self.faces = content.faces(state.options.alternates)
        self.events: list[Event] = []
        self.resolved: set[str] = set()
        self.tally = Tally()
        #: EVENT-1: who resolves each event that is waiting for this step to end.
        self.events_due: list[Player] = []
        #: TURN-7, FIGHT-9: optional effects settled in advance, by seat and power.
        self.armed: dict[tuple[Seat, str], bool] = {}
        self.fight: Fight | None = None  # the one in progress
        self.expected = Expected()
        self.seats_taken: dict[Seat, SeatTaken] = {}
        self._power_of: dict[Card, str] = {card: face.power for card, face in self.faces.items()}
        #: TURN-5: whether somebody's LP may have passed the mark since the last step began.
        self.abilities_due = True
        # These are needed for every action, so they are kept until they change.
        self.hostile: frozenset[str] | None = None  # see `figures.hostile`
        self._gear: list[Gear | None] = [None] * len(state.players)
        self._powers: list[tuple[list[Card] | None, set[str]]] = [_UNKNOWN] * len(state.players)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    @property
    def train(self) -> str:
        return self.content.layout.train_stops[self.state.train]

    @property
    def as_printed(self) -> bool:
        return self.state.options.as_printed

    def on_turn(self, player: Player) -> bool:
        return player.seat == self.state.active

    def done_and_waiting(self, player: Player) -> bool:
        """Out of actions, and waiting on others: a question would call them back for all to see."""
        return self.state.turn.waited and not self.state.turn.actions and self.on_turn(player)

    def in_town(self, player: Player) -> bool:
        return player.space in self.board.towns

    def in_order(self) -> list[Player]:
        """Everyone, in order of play from the active player."""
        state = self.state
        first = 0 if state.active is None else state.order.index(state.active)
        return [state.players[seat] for seat in state.order[first:] + state.order[:first]]

    def right_of(self, player: Player) -> Player:
        """The player whose turn comes just before."""
        state = self.state
        return state.players[state.order[state.order.index(player.seat) - 1]]

    def company(self, player: Player) -> list[Player]:
        """The other players on the same space."""
        space = player.space
        return [
            rival for rival in self.state.players if rival.space == space and rival is not player
        ]

    def gear(self, player: Player) -> Gear:
        """What the player's ability and items add up to."""
        return self._gear[player.seat] or self._work_out_gear(player)

    def gear_changed(self, player: Player) -> None:
        """Call it after any change to the player's items, to those in use, or to their ability."""
        self._gear[player.seat], self._powers[player.seat] = None, _UNKNOWN

    def _work_out_gear(self, player: Player) -> Gear:
        in_use = in_force(self.content, player.items, player.weapon, player.mount)
        ability = player.character if player.unlocked else ""
        gear = self._gear[player.seat] = gear_of(self.content, ability, in_use)
        return gear

    def powers(self, player: Player) -> set[str]:
        """Those of the player's ability, items and hand. The set is kept, so only read it."""
        kept_hand, powers = self._powers[player.seat]
        if kept_hand != player.hand:
            powers = {*self.gear(player).item_of, *map(self._power_of.__getitem__, player.hand)}
            self._powers[player.seat] = (player.hand.copy(), powers)
        return powers

    def could_be_held(self, power: str) -> bool:
        """Whether, for all that the table can see, a card with the power is in somebody's hand."""
        seen = {*self.state.discards, *self.state.turn.spent}
        return any(held == power and card not in seen for card, held in self._power_of.items())

    def cards_with(self, power: str, cards: list[Card] | tuple[Card, ...]) -> list[Card]:
        return [card for card in cards if self._power_of[card] == power]

    def once(self, thing: str) -> bool:
        """True the first time in a turn."""
        if thing in self.state.turn.once:
            return False
        self.state.turn.once.append(thing)
        return True

    def did(self, player: Player, deed: Deed) -> None:
        if self.on_turn(player):
            self.tally.deeds.add(deed)

    def use(self, player: Player, power: str, card: Card = "") -> None:
        """Tell the table that a power takes effect: a card's, or else one of the player's gear."""
        self.emit(Used(player.seat, power, card))
        if card:
            self.resolved.add(f"cards:{self.faces[card].id}")
        else:
            self.note(player, power)

    def note(self, player: Player, trait: str) -> None:
        """Record in `resolved` that a trait of the player's gear had an effect."""
        self.resolved.update(self.gear(player).effects.get(trait, ()))

    def flip(self, seat: Seat | None, table: Table, entry: str) -> None:
        self.emit(Flipped(seat, table, entry))
        self.resolved.add(f"{table}:{entry}")
