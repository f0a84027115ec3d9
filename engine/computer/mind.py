"""A computer player's level and leaning, and the decisions and reasons that it returns."""

from typing import ClassVar, Final, Literal, TypeAlias, get_args

from msgspec import Struct

from engine.core.questions import Answer, Seat

Level: TypeAlias = Literal["random", "easy", "normal", "hard"]
Leaning: TypeAlias = Literal["outlaw", "lawman", "prospector", "rancher", "gambler"]

LEVELS: Final[tuple[Level, ...]] = get_args(Level)
#: What `/game add-bot` offers. `random` is a yardstick for tests and benchmarks.
TABLE_LEVELS: Final[tuple[Level, ...]] = ("easy", "normal", "hard")
LEANINGS: Final[tuple[Leaning, ...]] = get_args(Leaning)


class Mind(Struct, frozen=True):
    """With no leaning it does whatever pays best."""

    level: Level = "normal"
    leaning: Leaning | None = None
    conviction: ClassVar[float] = 1.0  # how much the leaning counts


class Adviser(Mind, frozen=True):
    """Keeps closer to its leaning than a rival would: a person chose it in order to live it."""

    conviction = 1.8


#: What a plan begins with. `Reason.space` is where, unless anywhere will do, `seat` against
#: whom, and `amount` how many turns from now.
Aim: TypeAlias = Literal[
    "prospect", "nuggets", "deposit", "cattle", "longhorn", "deliver", "frontier", "goal",
    "shop", "revel", "heal", "work", "poker", "faro", "challenge",
    "bandit", "outlaw", "heist_bank", "heist_train", "duel", "arrest", "rob",
    "money", "cards", "track_point", "manhunt", "more_actions", "wait", "manhunt_lp",
]  # fmt: skip
#: Those that bring points, at once or on delivery.
SCORING_AIMS: Final[frozenset[Aim]] = frozenset(get_args(Aim)) - {
    "shop", "heal", "work", "money", "cards", "more_actions", "wait",
}  # fmt: skip
ROBBERIES: Final[tuple[Aim, ...]] = ("heist_bank", "heist_train", "rob")
#: Why one reply beats another. `Reason.amount` is a chance in per cent.
Ground: TypeAlias = Literal[
    "chance", "best_value", "not_worth_it", "character", "start", "bargain", "spare_cards",
    "fight_odds", "lost_cause", "turn_the_fight", "poker_odds", "good_game", "faro_odds",
    "faro_stay", "story", "hinder", "sheriff_away", "curiosity",
    "sure_lp", "marshal_point", "wanted_point", "lesser_evil",
    "keep_cards", "only_card", "long_shot", "card_bonus", "armed", "poor_hand", "no_choice",
    "faro_leave", "story_sooner", "show_goal", "sheriff_arrests", "sheriff_closer", "near_you",
    "legendary", "gambler_point", "best_hand",
]  # fmt: skip
ReasonCode: TypeAlias = Aim | Ground


class Reason(Struct, frozen=True, omit_defaults=True):
    """Why, as a code with arguments for `render.words.advice.hints` to put into words."""

    code: ReasonCode
    space: str = ""
    seat: Seat | None = None
    amount: int = 0


class Decision(Struct, frozen=True):
    answer: Answer
    reason: Reason
