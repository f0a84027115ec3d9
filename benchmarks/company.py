"""Whether plans make for a quieter game: fights and gambling guests, with plans and without."""

from pathlib import Path
from statistics import mean, stdev
from typing import Final, NamedTuple

from benchmarks.figures import Row
from data.content import load_content
from engine.computer import Mind, decide
from engine.content import Content
from engine.events import Event, FightBegan, Joined
from engine.match import Match
from engine.options import GameOptions
from engine.plan_answers import planned_answer
from engine.plans import Plan

GAMES: Final = 400


class Company(NamedTuple):
    fights: float
    attacks: float  # the fights between two players
    guests: float


#: Release 1.0 over the first 600 seeds, with everybody asked.
RELEASE_1_0: Final = Company(23.09, 4.29, 7.45)
_TITLES: Final = ("Fights", "Fights between players", "Guests at poker and Faro")


def play(content: Content, number: int, *, planned: bool) -> Company:
    """Four people who follow Hint, and keep the default plan."""
    match, _ = Match.start(content, GameOptions(), 4, f"company {number}", saving=False)
    events: list[Event] = []
    answers = 0
    while not match.over:
        seat, answers = min(match.questions), answers + 1
        view = match.view(seat)
        if planned and match.turn and seat != match.active:
            answer = planned_answer(content, view, Plan())
        else:
            answer = decide(content, view, Mind(), f"{number}:{answers}").answer
        events += match.answer(seat, answer).events
    fights = [event for event in events if isinstance(event, FightBegan)]
    attacks = sum(fight.rival is not None for fight in fights)
    return Company(len(fights), attacks, sum(isinstance(event, Joined) for event in events))


def measure(_: Path, games: int = GAMES) -> list[Row]:
    content, rows = load_content(), []
    planned, asked = (
        zip(*(play(content, number, planned=way) for number in range(games)), strict=True)
        for way in (True, False)
    )
    for title, before, ours, theirs in zip(_TITLES, RELEASE_1_0, planned, asked, strict=True):
        measured = f"`planned` {_mean(ours)}, `ask` {_mean(theirs)}"
        met = abs(mean(ours) - before) <= before / 10
        rows.append(Row(f"{title} a game", measured, f"{before} ± 10%", met))
    return rows


def _mean(counts: tuple[float, ...]) -> str:
    """With its standard error."""
    return f"{mean(counts):.2f} ± {stdev(counts) / len(counts) ** 0.5:.2f}"
