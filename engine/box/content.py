"""The shapes of everything in the boxes. `data.content` fills them from TOML files."""

from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct

from engine.box.board import Board, Layout, Mesa, Region, Space
from engine.box.cards import Card
from engine.box.entry import ContentTable, Entry
from engine.box.rewards import NOTHING, ItemKind, Reward

Face: TypeAlias = Literal["nugget", "tailings", "dust", "gravel"]
Piece: TypeAlias = Literal["outlaw", "claim_jumper", "high_roller", "longhorn", "bandit", "nugget"]
Trigger: TypeAlias = Literal["spend", "legend", "points", "outside"]
#: Something a player has just done, which a goal may ask for.
Deed: TypeAlias = Literal[
    "move", "rail", "trail", "work", "buy", "upgrade", "prospect", "deposit", "revel", "heal",
    "acquire_cattle", "wrangle", "rustle", "deliver_longhorn", "frontier", "heist_bank",
    "heist_train", "win_fight", "lose_fight", "duel", "arrest", "rob", "beat_bandit",
    "beat_outlaw", "play_poker", "win_poker", "play_faro", "win_faro", "beat_high_roller",
]  # fmt: skip


class Traits(ContentTable, frozen=True, cache_hash=True):
    """What an ability, or one side of an item, does for its owner."""

    powers: tuple[str, ...] = ()  # declared in `engine.powers`; any entry may borrow one
    speed: int = 0
    edge: int = 0  # the opposing card is worth this much less
    edge_outside: int = 0  # the same, outside towns only
    wins_ties: bool = False  # against players
    hand_limit: int = 0  # added to the usual limit, like the next two
    money_limit: int = 0
    nugget_limit: int = 0


class PokerCard(Entry, frozen=True, kw_only=True):
    """One effect and the cards that carry it. An alternate replaces their base effect (SET-3)."""

    cards: tuple[Card, ...]
    power: str
    alternate: bool = False


class FightCard(Entry, frozen=True, kw_only=True):
    """Its id is its rank."""

    effect: Reward = NOTHING
    unstoppable: bool = False  # nothing cancels the effect
    lp_only: bool = False  # beating a bandit pays no MP
    voids: bool = False


class Item(Entry, frozen=True, kw_only=True):
    kind: ItemKind
    price: int
    lp: int = 0
    promo: bool = False
    basic: Traits = Traits()
    upgraded: Traits | None = None
    when_gained: Reward = NOTHING
    event_when_gained: bool = False


class Kit(ContentTable, frozen=True):
    money: int = 0
    cards: int = 0
    mp: int = 0
    wp: int = 0
    gp: int = 0
    wounds: int = 0
    nuggets: int = 0
    items: tuple[str, ...] = ()  # ids; a trailing "+" means upgraded
    gp_pays: bool = False  # SET-7: the starting GP bring the rewards of their spaces


class Character(Entry, frozen=True, kw_only=True):
    box: Literal["base", "ante_up"]
    starts: tuple[str, ...]
    kit: Kit
    ability: Traits


class Placement(ContentTable, frozen=True):
    """A piece to put on the board. With several spaces, whoever resolves it picks one."""

    piece: Piece
    at: tuple[str, ...]
    count: int = 1  # of loose nuggets


class Upheaval(Entry, frozen=True, kw_only=True):
    """What an event or a story does to the board."""

    place: tuple[Placement, ...] = ()
    hideouts: tuple[str, ...] = ()  # letters whose hideouts get a bandit
    train_to: str = ""
    sheriff_steps: int = 0
    sheriff_to: str = ""


class EventCard(Upheaval, frozen=True, kw_only=True):
    """EVENT-1."""


class Story(Upheaval, frozen=True, kw_only=True):
    trigger: Trigger
    reward: Reward  # for each contributor; with a fight, for winning it
    fight: int = 0  # fight cards faced, after drawing a card
    others: Reward = NOTHING  # for each player with no disc on it


class Encounter(Entry, frozen=True, kw_only=True):
    fight: int = 0  # the guard's fight cards; 0 pays `win` with no fight
    edge: int = 0  # the player's card is worth this much less
    win: Reward
    loss: Reward = NOTHING


class Foe(Entry, frozen=True, kw_only=True):
    """An outlaw or a claim jumper."""

    fight: int
    rounds: int = 1  # fights in a row, paying for each win and ending at the first loss
    reward: Reward


class HighRoller(Entry, frozen=True, kw_only=True):
    cards: int
    reward: Reward


class FrontierToken(Entry, frozen=True, kw_only=True):
    number: int
    reward: Reward


class CattleToken(Entry, frozen=True, kw_only=True):
    """Every ranch has one of each."""

    reward: Reward


class Holding(ContentTable, frozen=True):
    """The least that a player must have."""

    money: int = 0
    nuggets: int = 0
    cards: int = 0
    lp: int = 0
    mp: int = 0
    wp: int = 0
    gp: int = 0
    wounds: int = 0
    longhorns: int = 0
    cattle: bool = False
    item: str = ""  # an id or a kind; a trailing "+" means upgraded
    company: int = 0  # other figures on the space: players, the Sheriff, the Man in Black


class Goal(Entry, frozen=True, kw_only=True):
    """Met when, after one action or step of the player's turn, all of its parts hold."""

    character: str
    deed: Deed | None = None
    at: tuple[str, ...] = ()  # any of these spaces, locations, regions, "town", "outside", "train"
    holding: Holding = Holding()
    costs: str = ""  # the id of an item that is given up


class ManInBlackCard(Entry, frozen=True, kw_only=True):
    does: Literal["duel", "rob", "ride", "poker"]
    to: str = ""
    lp: int = 1  # what he scores if it goes his way
    penalty: Reward = NOTHING  # for each player, when he rides down a bandit
    spares_wounded: bool = False
    hideouts: tuple[str, ...] = ()


class Supply(Entry, frozen=True, kw_only=True):
    """The loose parts."""

    die: tuple[Face, ...]
    legendary: tuple[int, ...]  # the LP on each token
    longhorns: int
    bandits: int


class Content(Struct, frozen=True, kw_only=True, dict=True):
    """Everything one game is played with. Each table is keyed by its entries' ids."""

    layout: Layout
    regions: dict[str, Region]
    mesas: dict[str, Mesa]
    spaces: dict[str, Space]
    supply: Supply
    cards: dict[str, PokerCard]
    fight_cards: dict[str, FightCard]
    items: dict[str, Item]
    characters: dict[str, Character]
    events: dict[str, EventCard]
    encounters: dict[str, Encounter]
    outlaws: dict[str, Foe]
    claim_jumpers: dict[str, Foe]
    high_rollers: dict[str, HighRoller]
    frontier: dict[str, FrontierToken]
    cattle: dict[str, CattleToken]
    stories: dict[str, Story]
    goals: dict[str, Goal]
    man_in_black: dict[str, ManInBlackCard]

    @cached_property
    def board(self) -> Board:
        return Board(self.layout, self.regions, self.mesas, self.spaces)

    @property
    def powers(self) -> set[str]:
        sides = [side for item in self.items.values() for side in (item.basic, item.upgraded)]
        sides += [character.ability for character in self.characters.values()]
        return {card.power for card in self.cards.values()}.union(*(s.powers for s in sides if s))

    def faces(self, alternates: tuple[str, ...]) -> dict[Card, PokerCard]:
        """SET-3: the effect on each of the 52 cards, given the alternates in play."""
        base = [face for face in self.cards.values() if not face.alternate]
        chosen = [face for face in self.cards.values() if face.alternate and face.id in alternates]
        return {card: face for face in base + chosen for card in face.cards}
