"""The whole game as plain data, secrets included. Between steps it is a checkpoint.

Checkpoints are stored, so a field is only ever added, with a default. The top of every pile is
the end of its list. Supplies are not kept: they are whatever the content has that is not in play.
"""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from engine.box.cards import Card, Rank
from engine.box.tracks import Track
from engine.core.chance import Chance
from engine.core.events import Moved, Score
from engine.core.questions import Answer, Seat
from engine.core.views import FightDraw, Scouted, TokenKind
from engine.options import GameOptions

Phase: TypeAlias = Literal["draft", "start", "action", "end", "round_end", "over"]


class Cattle(Struct, frozen=True):
    ranch: str
    entry: str


class Token(Struct, frozen=True):
    kind: TokenKind
    entry: str = ""  # a longhorn has no back


class Player(Struct, omit_defaults=True):
    seat: Seat
    character: str = ""
    space: str = ""
    lp: int = 0
    mp: int = 0
    wp: int = 0
    gp: int = 0
    money: int = 0
    nuggets: int = 0
    wounds: int = 0
    longhorns: int = 0
    cattle: Cattle | None = None
    hand: list[Card] = []
    legendary: list[int] = []
    items: dict[str, bool] = {}  # id: upgraded
    weapon: str = ""
    mount: str = ""
    unlocked: bool = False  # TURN-5: had the LP when this step began, and still has
    goals: list[str] = []
    goals_shown: list[str] = []
    scouted: list[Scouted] = []
    seen: dict[Card, Seat] = {}  # cards seen in a rival's hand, until they are reshuffled


class Turn(Struct, omit_defaults=True):
    number: int = 0
    actions: int = 0
    acted: bool = False
    attacked: list[Seat] = []
    once: list[str] = []
    spent: list[Card] = []  # TURN-4
    loose_disc: int | None = None  # STORY-1: the pile from which this turn's disc can be taken back
    ahead: dict[str, Answer] = {}  # TURN-8: answers given early, by question
    waited: bool = False  # the table has waited for another since the active player was asked


class StoryPile(Struct):
    cards: list[str]
    discs: list[Seat] = []


class ManInBlack(Struct):
    space: str
    deck: list[str]
    lp: int = 0


class State(Struct, kw_only=True, omit_defaults=True):
    options: GameOptions
    chance: Chance
    players: list[Player]
    order: list[Seat]
    phase: Phase = "draft"
    active: Seat | None = None
    round: int = 0
    last_round: int | None = None
    turn: Turn = field(default_factory=Turn)
    slow: tuple[Seat, ...] = ()  # TURN-8: who keeps the table waiting when asked out of turn

    deck: list[Card]
    discards: list[Card] = []
    table: list[Card] = []  # out of deck and hands during a fight or poker; empty between steps
    fight_deck: list[Rank]
    fight_draws: list[FightDraw] = []  # the latest, oldest first
    events: list[str]
    encounters: list[str]
    stories: list[StoryPile]
    stories_told: list[str] = []
    trading_post: tuple[str, ...]
    general_store: tuple[str, ...]

    sheriff: str
    train: int = 0  # which of its stops
    man_in_black: ManInBlack | None = None
    bandits: list[str] = []
    tokens: dict[str, Token] = {}
    out_of_game: list[Token] = []  # SET-8
    high_rollers: dict[str, str] = {}
    frontier: dict[str, str]
    nuggets: dict[str, int] = {}
    markers: dict[Track, list[int]]

    moves: list[Moved] = []
    moves_turn: int = 0  # the turn that `moves` belongs to
    scores: tuple[Score, ...] | None = None
