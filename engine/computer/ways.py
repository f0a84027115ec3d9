"""The five ways of life. A computer's is its leaning, and a person's is what advice serves."""

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple, TypeAlias

from engine.box.content import Content
from engine.computer.difficulty import Difficulty
from engine.computer.mind import LEANINGS, Leaning, Mind, ReasonCode
from engine.core.views import PlayerView

#: What a person can choose.
Way: TypeAlias = Literal[Leaning, "whatever"]
WHATEVER: Final = "whatever"
WAYS: Final[tuple[Way, ...]] = (*LEANINGS, WHATEVER)

_GAMBLING_POWERS: Final = frozenset({"wild_bill", "soapy_smith", "poker_alice", "maria_barcelo"})
_BANKROLL: Final = 30  # dollars


class Taste(NamedTuple):
    """How a way of life sways the planner, in LP that never score."""

    likes: Mapping[ReasonCode, float]  # for each errand; a deposit counts for each nugget
    qualms: float = 0.0  # against each WP, until it is Wanted anyway
    robs: bool = False  # the bank, the train and other players
    foresight: int = 0  # trades that pay late plan so many more actions
    haste: float = 0.0  # how much more a faster mount is worth, for trades that ride far
    for_hard: float = 1.0  # a factor on likes and qualms: enough to keep it at its trade


TASTES: Final[dict[Leaning | None, Taste]] = {
    None: Taste({}, robs=True),
    "outlaw": Taste({"heist_bank": 0.5, "heist_train": 0.7, "rob": 0.8}, robs=True, for_hard=1.1),
    "lawman": Taste({"bandit": 1.7, "outlaw": 0.9, "arrest": 2.5, "manhunt": 1}, 5, for_hard=0.45),
    "prospector": Taste(
        {"prospect": 1.6, "nuggets": 0.4, "deposit": 0.7}, 1, foresight=3, haste=0.1, for_hard=0.8
    ),
    "rancher": Taste(
        {"cattle": 1.6, "longhorn": 1.2, "deliver": 3.2}, 0.3, foresight=3, haste=0.3, for_hard=1.3
    ),
    "gambler": Taste({"faro": 0.5, "poker": 1.4, "challenge": 1.8}, 1.5, for_hard=0.25),
}


def taste_of(mind: Mind, difficulty: Difficulty, me: PlayerView) -> Taste:
    taste = TASTES[mind.leaning]
    # A gambler needs no urging, and would only play more bad hands of poker.
    conviction = 1.0 if mind.leaning == "gambler" else mind.conviction
    conviction *= taste.for_hard if difficulty.weights else 1
    likes = {aim: conviction * liking for aim, liking in taste.likes.items()}
    taste = taste._replace(likes=likes, qualms=conviction * taste.qualms)
    if not difficulty.steadfast:
        return taste
    if (me.cattle or me.longhorns) and "deliver" not in likes:
        likes.clear()  # its own trade can wait
        likes["deliver"] = 3.0 * mind.conviction
    if me.nuggets:
        likes.setdefault("deposit", 0.8 * mind.conviction)
    if me.mp and mind.leaning != "outlaw":
        return taste._replace(robs=False, qualms=TASTES["lawman"].qualms)
    return taste


def way_of(content: Content, player: PlayerView, chosen: Way | None) -> Leaning | None:
    """What a person's advice serves. Until they choose, it follows their character and track."""
    if chosen is not None or not player.character:
        return None if chosen == "whatever" else chosen
    suggested = suggested_way(content, player.character)
    if suggested in ("outlaw", "lawman") and (player.mp or player.wp):
        return "outlaw" if player.wp else "lawman"
    return suggested


def suggested_way(content: Content, character: str) -> Leaning:
    """It goes by the card alone, so the characters of a content folder get one too."""
    card = content.characters[character]
    if card.kit.wp:
        return "outlaw"
    if card.kit.mp:
        return "lawman"
    if content.spaces[card.starts[0]].location == "mine":
        return "prospector"
    if card.kit.money >= _BANKROLL or _GAMBLING_POWERS.intersection(card.ability.powers):
        return "gambler"
    return "rancher"
