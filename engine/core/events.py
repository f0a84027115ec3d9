"""What happened, as typed records. They are stored, so a field is only ever added, with a default.

An event's class says who may see it, and whether it uncovers something hidden, which ends undo.
"""

import re
from typing import ClassVar, Literal, TypeAlias

from msgspec import Struct

from engine.box.cards import Card, Rank
from engine.box.content import Face, Piece, Trigger
from engine.box.faro import Bet
from engine.box.poker_hands import Category
from engine.core.occasions import Cause, FightKind, PokerKind
from engine.core.questions import Seat

Stat: TypeAlias = Literal[
    "money", "lp", "mp", "wp", "gp", "nuggets", "wounds", "longhorns", "actions"
]
#: What a player can be due and yet not get.
Limited: TypeAlias = Literal[Stat, "legendary", "cattle", "item", "upgrade"]
#: The tables of `Content` whose entries are turned over in play.
Table: TypeAlias = Literal[
    "events", "encounters", "outlaws", "claim_jumpers", "high_rollers", "frontier", "cattle",
    "stories", "goals", "man_in_black",
]  # fmt: skip


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class _Event(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="event", tag=_snake_case):
    reveals: ClassVar[bool] = False
    #: It only explains other events, so a save replays the same with or without it.
    explains: ClassVar[bool] = False


class Public(_Event, frozen=True):
    """For everyone."""


class Revealing(Public, frozen=True):
    """For everyone, and someone has learnt something that was hidden."""

    reveals = True


class Explanation(Public, frozen=True):
    """For everyone: why something was less than it might have been, or what it led to."""

    explains = True


class Secret(_Event, frozen=True):
    """For `seat` alone."""

    reveals = True
    seat: Seat


class CharacterChosen(Revealing, frozen=True):
    seat: Seat
    character: str
    space: str


class TurnBegan(Public, frozen=True):
    seat: Seat
    turn: int
    round: int


class TurnEnded(Public, frozen=True):
    seat: Seat


class Acted(Public, frozen=True):
    """An action begins. Its results follow as events of their own."""

    seat: Seat
    verb: str
    space: str


class Changed(Public, frozen=True):
    """A count went up or down by `amount`, after limits."""

    seat: Seat
    stat: Stat
    amount: int
    cause: Cause


class OverLimit(Explanation, frozen=True):
    """A player was due `amount` more than they got, because they can have only `limit`."""

    seat: Seat
    what: Limited
    amount: int
    limit: int
    cause: Cause


class AbilityChanged(Explanation, frozen=True):
    """TURN-5: a player's LP have reached those that their ability needs, or fallen below."""

    seat: Seat
    unlocked: bool


class NoEffect(Explanation, frozen=True):
    """A card or an action leaves things as they were."""

    why: Literal[
        "no_room", "none_left", "no_hideout", "nobody_wanted", "sheriff_stays", "nothing_to_rob"
    ]


class Moved(Public, frozen=True):
    seat: Seat
    route: tuple[str, ...]  # from the space left to the space reached; may name a mesa
    by: Literal["ride", "rail", "trail", "effect", "arrest"]


class Drew(Revealing, frozen=True):
    seat: Seat
    count: int
    cause: Cause


class Discarded(Public, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]
    cause: Cause


class DiscardedAtRandom(Revealing, frozen=True):
    seat: Seat
    card: Card


class CardTaken(Revealing, frozen=True):
    seat: Seat
    victim: Seat


class Used(Public, frozen=True):
    """A card, item or ability takes effect."""

    seat: Seat
    power: str
    card: Card = ""


class ItemChanged(Public, frozen=True):
    seat: Seat
    item: str
    change: Literal["gained", "upgraded", "downgraded", "discarded", "equipped"]


class Rolled(Revealing, frozen=True):
    seat: Seat
    faces: tuple[Face, ...]


class Flipped(Revealing, frozen=True):
    """A card or token is turned over for all to read."""

    seat: Seat | None  # None for the events of setting up
    table: Table
    entry: str


class Looked(Revealing, frozen=True):
    """The table sees that a player looked; a secret event says at what."""

    seat: Seat
    at: Literal["hand", "token", "encounter", "fight_cards"]
    rival: Seat | None = None
    space: str = ""


class LegendaryDrawn(Revealing, frozen=True):
    seat: Seat
    count: int


class CattleTaken(Revealing, frozen=True):
    seat: Seat
    colour: str
    victim: Seat | None = None


class CattleLost(Public, frozen=True):
    seat: Seat


class Delivered(Public, frozen=True):
    seat: Seat
    how: Literal["wrangle", "rustle", "longhorns"]
    space: str
    count: int = 1


class Placed(Public, frozen=True):
    piece: Piece
    space: str
    count: int = 1


class Removed(Public, frozen=True):
    piece: Piece
    space: str


class TrainMoved(Public, frozen=True):
    space: str


class SheriffMoved(Public, frozen=True):
    route: tuple[str, ...]


class FightBegan(Public, frozen=True):
    seat: Seat  # the attacker, or whoever faces the NPC
    kind: FightKind
    space: str
    rival: Seat | None = None


class Fighter(Struct, frozen=True, omit_defaults=True):
    seat: Seat | None  # None for an NPC
    card: str = ""  # a poker card, a fight card's rank, or nothing played
    value: int = 0  # after every effect


class CardsRevealed(Revealing, frozen=True):
    kind: FightKind
    fighters: tuple[Fighter, Fighter]


class CardSwapped(Revealing, frozen=True):
    seat: Seat
    card: Card


class FightVoided(Public, frozen=True):
    seat: Seat | None  # who voided it


class FightEnded(Public, frozen=True):
    kind: FightKind
    fighters: tuple[Fighter, Fighter]  # the attacker, or the player facing an NPC, first
    first_won: bool


class Arrested(Public, frozen=True):
    seat: Seat
    office: str
    by: Seat | None = None


class PokerBegan(Public, frozen=True):
    seat: Seat
    kind: PokerKind


class Joined(Public, frozen=True):
    seat: Seat
    game: Literal["poker", "faro"]


class SharedCardsTurned(Revealing, frozen=True):
    cards: tuple[Card, ...]  # all those face up now


class Folded(Public, frozen=True):
    seat: Seat


class ShownHand(Struct, frozen=True):
    seat: Seat | None  # None for the dealer
    own: tuple[Card, ...]
    shared: tuple[Card, ...]  # those it uses
    category: Category


class Showdown(Revealing, frozen=True):
    kind: PokerKind
    shared: tuple[Card, ...]
    hands: tuple[ShownHand, ...]  # empty when all but one folded
    winners: tuple[Seat | None, ...]
    pot: int


class FaroDealt(Revealing, frozen=True):
    seat: Seat
    shown: tuple[Rank, ...]


class Punter(Struct, frozen=True):
    seat: Seat
    bets: tuple[Bet, ...]


class FaroBetsPlaced(Public, frozen=True):
    """Only where bets are made in the open."""

    seat: Seat
    bets: tuple[Bet, ...]


class FaroStayed(Public, frozen=True):
    """Only where players say in turn whether they stay for the bonus round."""

    seat: Seat
    stays: bool


class FaroTurned(Revealing, frozen=True):
    shown: tuple[Rank, ...]
    punters: tuple[Punter, ...]
    loser: Rank
    winner: Rank


class FaroBonus(Revealing, frozen=True):
    punters: tuple[Punter, ...]  # those who stayed, with the bets they left
    jackpot: Rank


class DiscPlaced(Public, frozen=True):
    seat: Seat
    trigger: Trigger


class DiscTaken(Public, frozen=True):
    seat: Seat
    trigger: Trigger


class EndTriggered(Public, frozen=True):
    seat: Seat
    last_round: int


class Score(Struct, frozen=True, kw_only=True):
    """END-2 to END-4, line by line."""

    seat: Seat
    place: int  # 1 for each winner
    total: int
    track: int
    upgrades: int = 0
    money: int = 0
    legendary: int = 0
    marshal: int = 0
    wanted: int = 0
    gambler: int = 0
    wounds: int = 0  # zero or less


class GameOver(Revealing, frozen=True):
    scores: tuple[Score, ...]  # best first


class SawCards(Secret, frozen=True):
    """Cards drawn or taken, lost to a rival, or seen in a rival's hand."""

    cards: tuple[Card, ...]
    how: Literal["drew", "took", "lost", "saw"]
    rival: Seat | None = None


class SawEntry(Secret, frozen=True):
    table: Table
    entry: str
    space: str = ""


class SawLegendary(Secret, frozen=True):
    values: tuple[int, ...]


class KeptLegendary(Secret, frozen=True):
    """The values of all the tokens that a player has, after some went back."""

    explains = True
    values: tuple[int, ...]


PublicEvent: TypeAlias = (
    CharacterChosen | TurnBegan | TurnEnded | Acted | Changed | Moved | Drew | Discarded
    | DiscardedAtRandom | CardTaken | Used | ItemChanged | Rolled | Flipped | Looked
    | LegendaryDrawn | CattleTaken | CattleLost | Delivered | Placed | Removed | TrainMoved
    | SheriffMoved | FightBegan | CardsRevealed | CardSwapped | FightVoided | FightEnded
    | Arrested | PokerBegan | Joined | SharedCardsTurned | Folded | Showdown | FaroDealt
    | FaroTurned | FaroBonus | DiscPlaced | EndTriggered | GameOver | OverLimit | AbilityChanged
    | NoEffect
    | FaroBetsPlaced | FaroStayed | DiscTaken
)  # fmt: skip
SecretEvent: TypeAlias = SawCards | SawEntry | SawLegendary | KeptLegendary
Event: TypeAlias = PublicEvent | SecretEvent


def public_events(events: list[Event]) -> list[PublicEvent]:
    return [event for event in events if not isinstance(event, Secret)]


def events_for(seat: Seat, events: list[Event]) -> list[Event]:
    return [event for event in events if not isinstance(event, Secret) or event.seat == seat]
