"""Whether the review is right: plays out both answers of the verdicts that it would show.

    python -m benchmarks.computer.review_check --games 40

One seat of each game, `easy` or `normal`, stands for a person. From each of its verdicts the game
goes on several times with new luck, once with each answer. `hard` finishes that turn for the seat,
as the review assumes, and then everybody plays `normal`.
"""

import argparse
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from benchmarks.computer.self_play import Step, of_today, play_out
from cli.simulation.series import Fixture, Series
from data.content import load_content
from engine.assist.review import Decided, review
from engine.box.content import Content
from engine.computer import Mind, decide
from engine.core.questions import Answer, Seat
from engine.match import Match


class Checked(NamedTuple):
    kind: str  # of question
    claimed: float
    found: float  # LP against the average rival, over the playouts


def check(content: Content, fixture: Fixture, playouts: int) -> Iterator[Checked]:
    seat = fixture.number % len(fixture.minds)
    way = fixture.minds[seat].leaning
    players = [of_today(content, mind) for mind in fixture.minds]
    players[seat] = of_today(content, Mind("easy" if fixture.number % 3 else "normal", way))
    steps = play_out(content, fixture, players).steps
    own = [Decided(view, made.answer, way) for view, made, _ in steps if view.seat == seat]
    for finding in review(content, own):
        before = steps[: next(n for n, step in enumerate(steps) if step.view is finding.view)]
        gains = [
            _margin(content, fixture, before, seat, finding.better.answer, luck)
            - _margin(content, fixture, before, seat, finding.answer, luck)
            for luck in range(playouts)
        ]
        assert finding.view.question is not None
        yield Checked(finding.view.question.kind, finding.lp, mean(gains))


def _margin(
    content: Content, fixture: Fixture, before: list[Step], seat: Seat, answer: Answer, luck: int
) -> float:
    minds, chance = fixture.minds, Random(luck)
    match, _ = Match.start(content, fixture.options, len(minds), fixture.seed, saving=False)
    for step in before:
        match.answer(step.view.seat, step.decision.answer)
    state, turn = match._game.state, match.turn
    state.chance.seed += f":{luck}"
    chance.shuffle(state.deck)
    match.answer(seat, answer)
    while match.questions:
        asked = min(match.questions)
        mind = Mind(
            "hard" if (asked, match.turn) == (seat, turn) else "normal", minds[asked].leaning
        )
        match.answer(asked, decide(content, match.view(asked), mind, str(chance.random())).answer)
    totals = {score.seat: score.total for score in match.public_view().scores or ()}
    return totals.pop(seat) - mean(totals.values())


def _tell(title: str, verdicts: Sequence[Checked]) -> None:
    if len(verdicts) > 1:
        found = [verdict.found for verdict in verdicts]
        print(
            f"{title}: {len(found)} verdicts, {mean(gain > 0 for gain in found):.0%} borne out and "
            f"{mean(gain < 0 for gain in found):.0%} not. They claim "
            f"{mean(verdict.claimed for verdict in verdicts):.1f} LP and bring "
            f"{mean(found):.1f} ± {stdev(found) / len(found) ** 0.5:.1f}."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--playouts", type=int, default=4, help="of each answer")
    parser.add_argument("--seed", default="review")
    args = parser.parse_args()
    content, fixtures = load_content(), map(Series(seed=args.seed).fixture, range(args.games))
    verdicts = [one for fixture in fixtures for one in check(content, fixture, args.playouts)]
    _tell("All", verdicts)
    _tell("Under 2 LP", [verdict for verdict in verdicts if verdict.claimed < 2])
    _tell("From 2 LP", [verdict for verdict in verdicts if verdict.claimed >= 2])
    for kind in sorted({verdict.kind for verdict in verdicts}):
        _tell(kind, [verdict for verdict in verdicts if verdict.kind == kind])


if __name__ == "__main__":
    main()
