"""Decisions a second with four random players, beside Catanatron's, in alternating rounds."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.figures import Row
from data.content import load_content
from engine.computer.random_play import random_answer
from engine.match import Match
from engine.options import GameOptions

ROUNDS = 5
SECONDS = 1.0


def _our_game(seed: int, *, saving: bool) -> int:
    match, _ = Match.start(load_content(), GameOptions(), 4, str(seed), saving=saving)
    chance, decisions = Random(seed), 0
    while questions := match.questions:
        seat = next(iter(questions))
        match.answer(seat, random_answer(questions[seat], chance))
        decisions += 1
    return decisions


def _catan_game(seed: int) -> int:
    catan = import_module("catanatron")
    game = catan.Game([catan.RandomPlayer(colour) for colour in catan.Color], seed=seed)
    game.play()
    return len(game.state.actions)


def _rate(play: Callable[[int], int], seeds: Iterator[int]) -> float:
    began, decisions = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS:
        decisions += play(next(seeds))
    return decisions / spent


def measure(_: Path) -> list[Row]:
    games: list[Callable[[int], int]] = [partial(_our_game, saving=on) for on in (False, True)]
    games.append(_catan_game)
    seeds = count(1)
    _warm_up, *rounds = ([_rate(play, seeds) for play in games] for _ in range(ROUNDS + 1))
    ours, saving, catan = map(median, zip(*rounds, strict=True))

    def beside(rate: float) -> str:
        return f"{rate:,.0f} decisions/s against {catan:,.0f}: {rate / catan:.2f}×"

    return [
        Row("Engine, random players, against Catanatron", beside(ours), "2×", ours >= 2 * catan),
        Row("The same, keeping checkpoints for saves and undo", beside(saving)),
    ]
