"""Looking back on a game: where `hard` would have done otherwise, knowing what the player knew."""

from collections.abc import Callable, Iterable
from typing import Final, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.box.content import Content
from engine.box.rewards import Reward
from engine.computer.answers import ANSWERS, fight_cards, gambling, holdings, turn
from engine.computer.answers.asked import Asked, virtue_of
from engine.computer.difficulty import DIFFICULTIES
from engine.computer.effects import GP
from engine.computer.knowledge.expected_reward import ExpectedReward
from engine.computer.knowledge.static_odds import static_odds_of
from engine.computer.mind import Adviser, Decision, Leaning, Mind, Reason
from engine.computer.outlook import Outlook
from engine.core.questions import Answer, Choice, QuestionKind
from engine.core.views import SeatView

#: In LP. Smaller differences are within the planner's own error.
WORTH_TELLING: Final = 0.5

_MEANS: Final = ("more_actions", "money", "cards")

_Picked: TypeAlias = tuple[Choice, ...]


class Decided(Struct, frozen=True, array_like=True):
    """One answer of a person's. It is stored, so a field is only ever added, with a default."""

    view: SeatView
    answer: Answer
    way: Leaning | None = None  # of life, at the time


class _Sober(Mind, frozen=True):
    """Does nothing against its way of life, but has no liking for it either."""

    conviction = 0.0


class Finding(Struct, frozen=True):
    view: SeatView  # as the player had it, with the question
    answer: Answer
    better: Decision
    lp: float  # by which the better answer was ahead
    then: Reason | None = None  # what it leads to, where it is only a means to that


def review(content: Content, decisions: Iterable[Decided], most: int = 3) -> list[Finding]:
    """The answers that cost most, the worst first. Each is judged from its own view alone,
    and within the way of life that the player had then.
    """
    found = [finding for decided in decisions if (finding := judge(content, decided))]
    # Missing one good plan shows in every action of that turn. It counts once.
    distinct: dict[object, Finding] = {}
    for finding in sorted(found, key=lambda finding: -finding.lp):
        distinct.setdefault((finding.view.public.turn, finding.better.reason.code), finding)
    return list(distinct.values())[:most]


def judge(content: Content, decided: Decided) -> Finding | None:
    view, answer, question = decided.view, decided.answer, decided.view.question
    if question is None or question.kind not in REVIEWED:
        return None
    outlook = Outlook(
        static_odds_of(content), view, DIFFICULTIES["hard"], Adviser("hard", decided.way)
    )
    asked = Asked(outlook, question, "review")
    better = ANSWERS[question.kind](asked)
    if set(better.answer) == set(answer):
        return None
    picked, preferred = question.pick(answer), question.pick(better.answer)
    if _gap(asked, picked, preferred) < WORTH_TELLING:
        return None
    # It suits the way of life better. But only LP that really score may be held against a player.
    sober = Outlook(outlook.odds, view, outlook.difficulty, _Sober("hard", decided.way))
    if (lp := _gap(Asked(sober, question, "review"), picked, preferred)) < WORTH_TELLING:
        return None
    if (taken := picked[0].reward) and (offered := preferred[0].reward):
        better = replace(better, reason=Reason(virtue_of(_beyond(taken, offered), view.me)))
    then = _purpose(asked, preferred) if better.reason.code in _MEANS else None
    return Finding(view, answer, better, lp, then)


def _gap(asked: Asked, picked: _Picked, preferred: _Picked) -> float:
    """In LP, or 0 if the planner cannot say what one of them is worth."""
    given, best = (REVIEWED[asked.question.kind](asked, one) for one in (picked, preferred))
    return 0.0 if given is None or best is None else best - given


def _beyond(taken: Reward, offered: Reward) -> Reward:
    """Against two cards, what speaks for $10 and a card is the money."""
    return replace(
        offered,
        money=offered.money if offered.money > taken.money else min(0, offered.money),
        cards=offered.cards if offered.cards > taken.cards else 0,
    )


def _purpose(asked: Asked, picked: _Picked) -> Reason | None:
    """The first errand that leads to points, in the best plan that begins so."""
    planning = {"action": turn.plan_actions, "income": turn.plan_rewards}.get(asked.question.kind)
    plan = planning(asked, picked).best_plan() if planning else None
    return plan.scoring if plan else None


def _fight_card(asked: Asked, picked: _Picked) -> float:
    plays, chances, _ = fight_cards.options(asked)
    return plays[picked[0]].worth(chances)


def _bet(asked: Asked, picked: _Picked) -> float:
    """FARO-7, for a bet that is left for the bonus round only if its rank is shown."""
    (bet,) = picked
    if bet.verb != "bet":
        return 0.0
    if bet.name not in asked.question.cards:
        return asked.gain(GP) / 40
    point = 0.0 if bet.name in asked.question.backed else asked.gain(GP) / 2
    return point + asked.gain(ExpectedReward(money=bet.amount / 2))


#: What an answer is worth, in LP, for each kind of question that is reviewed. None: cannot say.
REVIEWED: Final[dict[QuestionKind, Callable[[Asked, _Picked], float | None]]] = {
    "action": lambda asked, picked: turn.worth_of_action(asked, picked[0]),
    "income": lambda asked, picked: turn.worth_of_income(asked, picked[0]),
    "reward": lambda asked, picked: holdings.worth_of_reward(asked, picked[0]),
    "discard": lambda asked, picked: -sum([holdings.loss_of(asked, card) for card in picked]),
    "poker_cards": lambda asked, picked: gambling.poker_plays(asked)[picked][0],
    "fight_card": _fight_card,
    "faro_join": _bet,
    "faro_bet": _bet,
    "faro_second": _bet,
}
