"""Questions, choices and refusals as data, shared by buttons, commands and computer players."""

from typing import Final, Literal, TypeAlias, TypedDict, final

from msgspec import Struct

from engine.box.cards import Card, Rank
from engine.box.rewards import Reward
from engine.core.occasions import Cause, FightKind, PokerKind

Seat: TypeAlias = int
#: The keys of the choices picked: usually one.
Answer: TypeAlias = tuple[str, ...]

#: Stands in for a seat wherever he fights, scores or wins.
MAN_IN_BLACK: Final[Seat] = -1

#: Why a player is awaited. It is public, so it never depends on a hand, and it stays the same
#: through a visit: the questions that one player answers in a row.
Topic: TypeAlias = Literal[
    "draft", "turn", "defend", "poker", "faro", "reward", "discard", "npc", "event"
]

QuestionKind: TypeAlias = Literal[
    "character",  # character
    "start_space",  # space
    "income",  # reward
    "action",  # every ActionVerb
    "boost",  # boost: how to pay for the extra steps of a Move
    "shop",  # buy, upgrade, pass
    "frontier",  # pick_card, several: `worth` to pay
    "reward",  # reward
    "discard",  # pick_card, perhaps several
    "item",  # pick_item, to gain
    "upgrade",  # pick_item, to upgrade
    "equip",  # yes, pass; `entry` is the new item
    "may",  # yes, pass
    "deliver",  # wrangle, rustle or deliver_longhorns, and pass
    "destination",  # space, perhaps pass
    "target",  # player, perhaps pass
    "shakedown",  # take_money, take_card (Billy the Kid)
    "attack",  # duel, arrest, rob, pass (after Vendetta)
    "scout",  # look_token, look_encounter
    "reroll",  # reroll, pass
    "fight_card",  # pick_card, perhaps give_up
    "arm",  # arm, any number or none: optional effects settled in advance
    "react",  # react, pass: `cards` are the player's and the opposing one
    "npc_card",  # pick_rank
    "npc_void",  # yes, pass
    "loot",  # take_money, take_nuggets
    "livestock",  # take_cattle, take_longhorn, pass
    "sheriff",  # space
    "sheriff_target",  # player
    "place",  # space; `entry` is the piece
    "story_disc",  # disc, pass; `power` is the card that pays for it, if any
    "goal",  # yes, pass; `entry` is the goal
    "poker_join",  # join, pass
    "poker_cards",  # pick_card, two: `cards` are the shared ones
    "dealer_cards",  # pick_card, two, for the dealer or high roller: `cards` are the shared ones
    "poker_stay",  # stay, fold
    "no_reaction",  # pass alone, asked so as not to betray a hand
    "faro_seat",  # join, pass: before any card is shown
    "faro_join",  # bet, pass: `cards` are the ranks shown
    "faro_bet",  # bet: the first, of a player who must make one
    "faro_second",  # bet, pass
    "faro_plan",  # stay, leave, later
    "faro_bonus",  # stay, leave: `cards` are the shown ranks not yet turned
]

ActionVerb: TypeAlias = Literal[
    "move",  # space (perhaps the player's own), amount (steps), boosts
    "rail",  # space, amount (steps from the far station), boosts, cost
    "trail",  # space
    "work",
    "buy",  # name (item), cost
    "upgrade",  # name (item), cost
    "prospect",
    "deposit",  # amount (nuggets; beyond those carried, Fool's Gold)
    "heist_bank",
    "heist_train",
    "revel",  # amount (LP), cost
    "heal",  # amount (wounds), cost
    "cattle",
    "longhorn",
    "frontier",  # amount (card worth needed)
    "duel",  # seat
    "arrest",  # seat
    "rob",  # seat
    "use_card",  # card, name (power)
    "use_item",  # name (power)
    "use_ability",  # name (power)
    "poker",  # cost
    "high_stakes",  # cost
    "faro",
    "challenge",  # cost
    "equip",  # name (item); costs no action
    "take_disc",  # name (trigger), amount (pile); costs no action
    "end_turn",
]
ReplyVerb: TypeAlias = Literal[
    "yes",
    "pass",
    "character",  # name
    "space",  # space, amount (steps, where they count)
    "player",  # seat
    "reward",  # reward
    "boost",  # boosts
    "pick_card",  # card, amount (its worth at the frontier)
    "pick_rank",  # name
    "pick_item",  # name, amount (1 if it comes upgraded)
    "wrangle",
    "rustle",
    "deliver_longhorns",  # amount
    "take_money",  # seat, amount
    "take_card",  # seat
    "take_nuggets",  # seat, amount
    "take_cattle",  # seat
    "take_longhorn",  # seat
    "look_token",  # space, name (the kind of token)
    "look_encounter",
    "reroll",  # name (face)
    "give_up",
    "arm",  # name (a power, or "gambler_cards": take cards rather than money from the track)
    "react",  # name (power)
    "disc",  # name (trigger), amount (pile)
    "join",  # cost
    "stay",  # cost
    "fold",
    "bet",  # name (rank), amount (stake)
    "leave",
    "later",
]
Verb: TypeAlias = ActionVerb | ReplyVerb


class Choice(Struct, frozen=True, omit_defaults=True, gc=False):
    """One legal answer. The comments on the verbs say which fields each fills."""

    key: str  # short, and unique within the question
    verb: Verb
    space: str = ""
    card: Card = ""
    name: str = ""
    seat: Seat | None = None
    amount: int = 0
    cost: int = 0  # dollars
    boosts: tuple[str, ...] = ()  # powers paid for extra steps: "sprint", "horse_step"
    reward: Reward | None = None


RefusalCode: TypeAlias = Literal[
    "game_over",
    "not_asked",
    "answer_first",  # name: the kind of the open question
    "no_such_choice",
    "pick_count",  # amount: how many to pick
    "not_enough_worth",  # amount: the worth needed
    "not_at",  # name: a location, "location", "train", "longhorn" or "high_roller";
    #            space and amount: the nearest one, if any, and its distance
    "no_money",  # amount: the price
    "no_cards",
    "no_nuggets",
    "no_wounds",
    "no_way",
    "no_target",
    "nothing_to_buy",
    "nothing_to_use",
    "nothing_to_equip",
    "no_disc",
    "has_cattle",
    "ranch_empty",
    "one_heist",
    "not_marshal",
    "option_off",
    "nothing_to_undo",
    "undo_revealed",
]


@final
class Refusal(Struct, frozen=True, omit_defaults=True):
    """Why not, as a code with arguments for `render` to put into words."""

    code: RefusalCode
    name: str = ""
    space: str = ""
    amount: int = 0


class RefusedError(Exception):
    """Nothing was changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


#: Which part of a Move asks for a destination, or offers a delivery.
Stage: TypeAlias = Literal["extra_steps", "before_fight"]


class About(TypedDict, total=False):
    """The fields of a `Question` that name its subject. It has one of them at most."""

    power: str
    cause: Cause
    fight: FightKind
    poker: PokerKind
    entry: str
    backed: tuple[Rank, ...]
    stage: Stage | None


class Question(Struct, frozen=True, omit_defaults=True, gc=False):
    """Secret to its seat: even its kind may betray a hand."""

    seat: Seat
    kind: QuestionKind
    choices: tuple[Choice, ...]
    default: Answer  # always legal, and declines whatever can be declined
    topic: Topic = "turn"
    power: str = ""  # the card, item or ability that asks, or is on offer
    cause: Cause | None = None  # why a reward or a discard is due
    fight: FightKind | None = None
    poker: PokerKind | None = None
    entry: str = ""  # the id of the character, item, goal or piece in question
    backed: tuple[Rank, ...] = ()  # the ranks of the player's open bets at Faro
    stage: Stage | None = None
    rival: Seat | None = None  # who attacks, is attacked, or invites
    cards: tuple[str, ...] = ()  # cards or ranks to show with the question
    fewest: int = 1
    most: int = 1
    worth: int = 0  # the least that the amounts of the picked choices must add up to
    besides: tuple[Reward, ...] = ()  # paid before whichever reward is picked
    ahead: bool = False  # TURN-8: asked in case it comes to this, so nothing happens yet

    @property
    def subject(self) -> str:
        """What it is `About`, as text: part of stored keys, and a selector in messages."""
        named = self.power or self.cause or self.fight or self.poker or self.entry or self.stage
        return named or " ".join(self.backed)

    def pick(self, answer: Answer) -> tuple[Choice, ...]:
        """The choices an answer names, in the question's order. Raises `RefusedError`."""
        if len(answer) == 1 == self.most and not self.worth:
            for choice in reversed(self.choices):  # the many Moves come first
                if choice.key == answer[0]:
                    return (choice,)
        picked = tuple([choice for choice in self.choices if choice.key in answer])
        if len(picked) != len(answer):
            raise RefusedError(Refusal("no_such_choice"))
        if self.worth and sum(choice.amount for choice in picked) < self.worth:
            raise RefusedError(Refusal("not_enough_worth", amount=self.worth))
        if not self.fewest <= len(picked) <= self.most:
            raise RefusedError(Refusal("pick_count", amount=self.most))
        return picked


YES: Final = Choice("yes", "yes")
PASS: Final = Choice("pass", "pass")
