"""Corrects the planner's arithmetic by what came of like plans in self-play."""

from operator import mul

from engine.computer import prices
from engine.computer.appraisal import appraise
from engine.computer.learned.features import (
    Features,
    context_of,
    features_of,
    features_of_gear,
    features_of_holdings,
)
from engine.computer.learned.weights import LONG_GAME, Weights
from engine.computer.outlook import Outlook
from engine.computer.sketch import Sketch


def stage_of(outlook: Outlook) -> int:
    """Which of each feature's weights applies."""
    return min(LONG_GAME, outlook.turns - 1)


def par(outlook: Outlook, sketch: Sketch) -> float:
    """The final score, if every action that is left brings the usual."""
    return appraise(outlook, sketch) + prices.ACTION * sketch.clock


def judge(outlook: Outlook, weights: Weights, plan: Sketch, planned: float) -> float:
    """What a plan is worth, if its `par` is `planned`. That stands, until its first turn ends."""
    turn_end, stage = plan.turn_end, stage_of(outlook)
    if turn_end is None:
        return planned
    trust = weights.promise[stage]
    if turn_end.verdict is None:  # shared by all the plans that go on from it
        turn_end.verdict = (weights.appraisal[stage] - trust) * par(outlook, turn_end)
        turn_end.verdict += _weigh(
            weights, features_of(outlook, turn_end), stage, context_of(outlook, turn_end)
        )
    total = turn_end.verdict + trust * planned
    for deed in plan.deeds[len(turn_end.deeds) :]:
        total += weights.later.get(deed, 0.0)
    return total


def worth_of_holdings(outlook: Outlook, sketch: Sketch) -> float:
    """For replies, which take no plan. Below `hard`, it is the appraisal."""
    weights, appraisal = outlook.difficulty.weights, appraise(outlook, sketch)
    if weights is None:
        return appraisal
    stage = min(LONG_GAME, outlook.turns - (outlook.view.turn is not None))
    features = features_of_holdings(outlook, sketch)
    return weights.appraisal[stage] * appraisal + _weigh(
        weights, features, stage, context_of(outlook, sketch)
    )


def worth_of_gear(outlook: Outlook, weights: Weights, bought: Sketch) -> float:
    """What was learned adds so much to the appraisal of these purchases."""
    stage = max(0, stage_of(outlook))
    before, after = (features_of_gear(outlook, each) for each in (outlook.sketch(), bought))
    gain = _weigh(weights, after, stage, ()) - _weigh(weights, before, stage, ())
    return gain / weights.appraisal[stage]


def _weigh(weights: Weights, features: Features, stage: int, context: tuple[float, ...]) -> float:
    total, position, in_context = 0.0, weights.position, weights.in_context
    for name, amount in features.items():
        if amount and (by_stage := position.get(name)):
            total += amount * by_stage[stage]
            if stage and (shifts := in_context.get(name)):
                total += amount * sum(map(mul, shifts, context))
    return total
