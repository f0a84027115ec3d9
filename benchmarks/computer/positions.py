"""Self-play for training: every plan that a learner acted on, and how its game ended."""

from bisect import bisect
from collections import Counter, defaultdict
from math import exp, log
from random import Random
from statistics import mean
from typing import Final, NamedTuple

from msgspec.structs import replace

from benchmarks.computer.luck import luck_in
from benchmarks.computer.self_play import play_out
from cli.simulation.series import Series
from engine.box.content import Content
from engine.computer.answers import ANSWERS
from engine.computer.answers.asked import Asked
from engine.computer.difficulty import DIFFICULTIES, Difficulty
from engine.computer.knowledge.static_odds import static_odds_of
from engine.computer.learned.features import Features, context_of, features_of
from engine.computer.learned.verdict import par, stage_of
from engine.computer.learned.weights import Weights
from engine.computer.mind import LEANINGS, Decision, Leaning, Mind
from engine.computer.outlook import Outlook
from engine.computer.planner import Planner
from engine.computer.sketch import Sketch
from engine.core.views import SeatView

#: A narrow search gives far more games, and its slips are as instructive as its good plans.
_WIDTH: Final = 3
_LEARNERS: Final = 2  # at each table of four
#: The share of learners who live one trade, or nobody would find out what gold is worth.
_EXPLORERS: Final = 0.12
_WHIM: Final = 0.12  # LP
_SOFTNESS: Final = 6.0  # LP
_RIVALS: Final[tuple[Leaning | None, ...]] = (None,) * 6 + ("outlaw",) * 4 + LEANINGS


class Position(NamedTuple):
    stage: int
    par: float  # the appraisal as the turn ends
    promise: float  # what the rest of the plan adds to that
    later: Features  # its errands in later turns
    features: Features
    context: tuple[float, ...]
    circumstances: Features  # they help to foretell the margin, but no choice changes them
    luck: Features  # from here to the next position


class Life(NamedTuple):
    """One learner's game."""

    character: str
    leaning: Leaning | None
    positions: list[Position]
    margin: float
    won: bool


def lives_in(content: Content, weights: Weights, seed: str, number: int) -> list[Life]:
    fixture, chance = Series(seed=seed).fixture(number), Random(f"training:{seed}:{number}")
    learners = [
        _Trainee(
            content,
            replace(
                DIFFICULTIES["hard"], width=_WIDTH, thorough=False, weights=_jogged(weights, chance)
            ),
            chance.choice(LEANINGS) if chance.random() < _EXPLORERS else None,
        )
        for _ in range(_LEARNERS)
    ]
    rivals = [
        _Trainee(content, DIFFICULTIES["normal"], chance.choice(_RIVALS))
        for _ in fixture.minds[_LEARNERS:]
    ]
    game = play_out(content, fixture, [*learners, *rivals])
    luck, lives = luck_in(content, game), []
    for seat, learner in enumerate(learners):
        margin = margin_of(seat, game.totals)
        starts = [step.first_event for step in game.steps if id(step.view) in learner.planned]
        positions = [
            position._replace(luck=defaultdict(float)) for position in learner.planned.values()
        ]
        for stroke in luck:
            if at := bisect(starts, stroke.event):
                whose = "own" if stroke.seat == seat else "rival"
                positions[at - 1].luck[f"{whose}_{stroke.measure}"] += stroke.amount
        character = game.end.players[seat].character
        lives.append(Life(character, learner.leaning, positions, margin, game.won(seat)))
    return lives


def _jogged(weights: Weights, chance: Random) -> Weights:
    """Each learner has whims of its own, so that what the weights shun is still tried."""
    whims = {name: chance.gauss(0, _WHIM) for name in weights.position}
    position = {
        name: (last, *[weight + whims[name] for weight in earlier])
        for name, (last, *earlier) in weights.position.items()
    }
    return replace(weights, position=position)


def margin_of(seat: int, totals: dict[int, int]) -> float:
    """Over a soft maximum of the rivals: only the best decides a game, but it is a noisy one."""
    odds = [exp(total / _SOFTNESS) for rival, total in totals.items() if rival != seat]
    return totals[seat] - _SOFTNESS * log(mean(odds))


class _Watched(Asked):
    """Keeps the planner that made the decision."""

    used: Planner | None = None

    def planner(self, start: Sketch | None = None) -> Planner:
        self.used = super().planner(start)
        return self.used


class _Trainee:
    """Drafts with no regard to form, so that each character gets played."""

    def __init__(self, content: Content, difficulty: Difficulty, leaning: Leaning | None) -> None:
        self._odds = static_odds_of(content)
        self._difficulty = replace(difficulty, form={})
        self.leaning = leaning
        self.planned: dict[int, Position] = {}  # by the `id` of the view, which the game keeps

    def __call__(self, view: SeatView, seed: str) -> Decision:
        assert view.question is not None
        outlook = Outlook(self._odds, view, self._difficulty, Mind(leaning=self.leaning))
        asked = _Watched(outlook, view.question, seed)
        decision = ANSWERS[view.question.kind](asked)
        plan = asked.used.best_plan() if asked.used and view.question.kind == "action" else None
        if plan and (turn_end := plan.turn_end):
            self.planned[id(view)] = _position(outlook, turn_end, plan)
        return decision


def _position(outlook: Outlook, turn_end: Sketch, plan: Sketch) -> Position:
    return Position(
        stage_of(outlook),
        par(outlook, turn_end),
        par(outlook, plan) - par(outlook, turn_end),
        dict(Counter(plan.deeds[len(turn_end.deeds) :])),
        features_of(outlook, turn_end),
        context_of(outlook, turn_end),
        _circumstances(outlook),
        {},
    )


def _circumstances(outlook: Outlook) -> Features:
    public, me = outlook.public, outlook.me
    found: Features = {
        "always": 1,
        "turns": outlook.turns,
        "round": public.round,
        "end_known": public.last_round is not None,
        "rivals_after": outlook.share_playing_later,
        f"actions_{min(4, outlook.sketch().actions)}": 1,
        f"leaning_{outlook.leaning}": 1,
        f"character_{me.character}": 1,
        "discs": sum(me.seat in story.discs for story in public.stories),
        "foes": len(outlook.ambushes) / 3,
        "top_lp": max(rival.lp for rival in outlook.rivals) / 4,
    }
    ranked = sorted(outlook.rivals, key=outlook.standing, reverse=True)
    found["lead"] = abs(outlook.standing(ranked[0]) - outlook.standing(ranked[1])) / 2
    for place, rival in enumerate(ranked):
        group = "rest" if place else "best"
        amounts = {
            "standing": outlook.standing(rival) / 2,
            "learner": rival.seat < _LEARNERS,
            "after": public.order.index(rival.seat) > public.order.index(me.seat),
            "lp": rival.lp / 4,
            "mp": rival.mp / 2,
            "wp": rival.wp / 2,
            "wanted": rival.wp > 0,
            "gp": min(7, rival.gp) / 2,
            "money": rival.money / 40,
            "cards": rival.hand_size / 2,
            "wounds": rival.wounds,
            "legendary": rival.legendary_count,
            "speed": rival.speed - 2,
            "in_town": rival.space in outlook.odds.board.towns,
            "danger": outlook.danger(rival.space) * rival.wp / 2,
            f"character_{rival.character}": 0.5,
        }
        for name, amount in amounts.items():
            found[f"{group}_{name}"] = found.get(f"{group}_{name}", 0) + amount
    return found
