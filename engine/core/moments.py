"""The named moments that characters, items and cards hook into. `engine.powers` fills them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.box.board import Gait
from engine.box.cards import Card
from engine.box.content import Face
from engine.box.tracks import Track
from engine.core.fights import Fight, Side
from engine.core.game import Game
from engine.core.hooks import Amendment, Bonus, Effect, Moment
from engine.core.occasions import FightKind
from engine.core.state import Player

TURN_START: Moment[[]] = Moment()
TURN_END: Moment[[]] = Moment()
AFTER_MOVE: Moment[[Sequence[str]]] = Moment()  # the route
WOUNDED: Moment[[]] = Moment()  # once, however many wounds come together
POINTS_GAINED: Moment[[Track, int]] = Moment()
DISC_PLACED: Moment[[]] = Moment()
PROSPECTED: Moment[[list[Face]]] = Moment()  # the dice, before they pay
DEPOSITED: Moment[[int]] = Moment()
DISCARDED: Bonus[[]] = Bonus()

SIZING_UP: Moment[[Player]] = Moment()  # a fight with this player starts
STARING_DOWN: Moment[[Player, bool]] = Moment()  # this player, who may be attacking, is up next
FIGHT_CARD_PLAYED: Bonus[[Fight, Side]] = Bonus()
FIGHT_WON: Moment[[Fight]] = Moment()

POKER_CARD_PLAYED: Bonus[[bool]] = Bonus()  # whether it won
POKER_WON: Moment[[]] = Moment()
POKER_LOST: Moment[[list[Card]]] = Moment()  # the cards played, before they are discarded
GAMBLE_WON: Moment[[]] = Moment()

HAND_LIMIT: Amendment[int] = Amendment()
GAIT: Amendment[Gait] = Amendment()

#: Powers of cards that are wild in poker, and that may be spent as a nugget.
WILD: set[str] = set()
AS_NUGGET: set[str] = set()


class PowerAction(NamedTuple):
    """The Action on a card, item or character."""

    take: Callable[[Game, Player], Effect]
    possible: Callable[[Game, Player], object]
    once: bool


class Boost(NamedTuple):
    """MOVE-4: extra steps after a Move."""

    steps: int
    pay: Callable[[Game, Player], Effect]
    free: bool = False
    cards: int = 0  # it needs this many in hand


class Trick(NamedTuple):
    """Something to try after the reveal in a fight."""

    play: Callable[[Game, Fight, Side], Effect]
    lowers: int = 0  # a fixed trick does only this, so it is known whether it takes the lead
    voids: bool = False
    bonus: bool = False  # of the card played, not of the hand or gear


class Armable(NamedTuple):
    """An optional effect that can be settled in advance."""

    bonus: bool = False  # of a card played, not of the hand or gear
    npc_only: bool = False
    against: tuple[FightKind, ...] = ()  # the only fights in which it works, if it is so limited


ACTIONS: dict[str, PowerAction] = {}
BOOSTS: dict[str, Boost] = {}
#: MOVE-1: for each AFTER_MOVE power, whether a Move that ends where it began would set it off.
WORTH_A_ROUND_TRIP: dict[str, Callable[[Game, Player], object]] = {}
TRICKS: dict[str, Trick] = {}  # in the order of FIGHT-9
FIGHT_ARMS: dict[str, Armable] = {}  # besides the tricks
GAMBLE_ARMS: dict[str, Armable] = {}
#: TURN-8: the powers that a player may use on gaining a Marshal or Wanted point.
ON_TRACK_POINTS: list[str] = []
