"""The only state that leaves the engine: the game as the public or as one seat may see it (LIM-5).

Views are plain data and are stored with owed messages, so a field is only ever added, with a
default. They name content by id; pair them with the game's `Content`.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.box.board import Location
from engine.box.cards import Card, Rank
from engine.box.content import Trigger
from engine.box.tracks import Track
from engine.core.events import Fighter, Moved, Score, Table
from engine.core.occasions import FightKind
from engine.core.questions import Question, Seat, Topic
from engine.options import GameOptions

TokenKind: TypeAlias = Literal["outlaw", "claim_jumper", "longhorn"]


class PlayerView(Struct, frozen=True, kw_only=True):
    seat: Seat
    character: str  # empty during the draft, like `space`
    space: str
    lp: int
    mp: int
    wp: int
    gp: int
    money: int
    nuggets: int
    wounds: int
    hand_size: int
    legendary_count: int
    cattle: str  # the colour of the token carried, or empty
    longhorns: int
    items: dict[str, bool]  # id: upgraded
    weapon: str  # the active one, or empty
    mount: str
    unlocked: bool  # TURN-5
    speed: int  # of a Move now, longhorns counted
    hand_limit: int
    money_limit: int
    nugget_limit: int
    goals_shown: tuple[str, ...]


class StoryView(Struct, frozen=True):
    trigger: Trigger
    discs: tuple[Seat, ...]
    needed: int


class ManInBlackView(Struct, frozen=True):
    space: str
    lp: int


class Waiting(Struct, frozen=True):
    seat: Seat
    topic: Topic  # always "turn" for the active player


class PublicView(Struct, frozen=True, kw_only=True):
    options: GameOptions
    turn: int  # turns begun; 0 during the draft
    round: int
    last_round: int | None  # set once the end is triggered
    active: Seat | None  # None in the draft, while the Man in Black plays, and at the end
    order: tuple[Seat, ...]
    players: tuple[PlayerView, ...]  # by seat
    man_in_black: ManInBlackView | None
    sheriff: str
    train: str
    next_stop: str
    bandits: tuple[str, ...]
    tokens: dict[str, TokenKind]  # by space
    high_rollers: tuple[str, ...]  # each saloon's `Board.saloon_of` space
    frontier: dict[str, int]  # by space: the card worth needed, space and token together
    nuggets: dict[str, int]  # loose, by space
    markers: dict[Track, tuple[int, ...]]
    stories: tuple[StoryView, ...]
    trading_post: tuple[str, ...]  # ids of the items stocked
    general_store: tuple[str, ...]
    discards: tuple[Card, ...]  # with the cards used this turn
    deck_size: int
    moves: tuple[Moved, ...]  # of the latest turn in which the active player has acted
    waiting: tuple[Waiting, ...]
    scores: tuple[Score, ...] | None  # best first, once the game is over

    @property
    def stocks(self) -> dict[Location, tuple[str, ...]]:
        return {"general_store": self.general_store, "trading_post": self.trading_post}


class TurnView(Struct, frozen=True, kw_only=True):
    """The active player's own bookkeeping."""

    actions: int
    acted: bool
    attacked: tuple[Seat, ...]
    once: tuple[str, ...]  # once-a-turn things already done: "heist", "disc" and powers
    spent: tuple[Card, ...]


class Scouted(Struct, frozen=True):
    """A face that this seat has looked at, and that still lies there."""

    table: Table
    entry: str
    space: str  # empty for the top train encounter


class FightView(Struct, frozen=True):
    """The fight that a seat is in. The cards are empty until they are revealed."""

    own: Fighter
    opposing: Fighter
    handicap: int  # an NPC lowers the player's card by this much
    winning: bool = False  # as the revealed cards stand


class FightDraw(Struct, frozen=True, array_like=True):
    """Cards that went from the top of the fight deck to its bottom, as the table saw it."""

    count: int
    shown: tuple[Rank, ...] = ()
    by: FightKind | None = None  # the kind of NPC that picked the card shown; None at Faro


class SeatView(Struct, frozen=True, kw_only=True):
    """Secret to one seat. It is no `PublicView`, so posting it in public is a type error."""

    seat: Seat
    public: PublicView
    hand: tuple[Card, ...]
    legendary: tuple[int, ...]
    cattle: str  # the id of the token carried, or empty
    goals: tuple[str, ...]  # not yet shown
    scouted: tuple[Scouted, ...]
    turn: TurnView | None  # on this seat's own turn
    question: Question | None
    can_undo: bool
    fight: FightView | None = None
    seen: dict[Card, Seat] = {}  # where this seat last saw each; it may have been played since
    fight_draws: tuple[FightDraw, ...] = ()  # the latest, oldest first

    @property
    def me(self) -> PlayerView:
        return self.public.players[self.seat]
