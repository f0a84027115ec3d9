"""Fits `hard`'s weights to self-play, by ridge regression on TD(λ) targets."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from benchmarks.computer.positions import Life
from engine.computer.learned.features import Features
from engine.computer.learned.weights import Weights

Array: TypeAlias = NDArray[np.float64]
_Rows: TypeAlias = dict[str, tuple[float, ...]]

PASSES: Final = 20
RIDGE: Final = 1500
_PAR: Final = 30  # about the mean, since small numbers are summed more exactly
_SLACK: Final = 10.0  # the ridge for what only explains the margin, and is not played by
#: A feature's weight is a sum of these curves over the turns left, so that stages share data.
#: The last turn stands alone: the final scoring leaves little to learn.
CURVES: Final = np.array([(1, 0, 0, 0, 0), (0, 1, 1, 1, 1), (0, -0.4, 0, 0.3, 0.6)])


#: A feature's weight also depends on the context, if so many of the positions have it.
_COMMON: Final = 0.06
_ROWS_AT_ONCE: Final = 4000  # sums over more lose too much in single precision


def fit(lives: Sequence[Life], games: int, earlier: Weights) -> Weights:
    """These games and the earlier ones each count by their number, and share the ridge so too."""
    share = games / (games + earlier.games)
    found = _regress(lives, ridge=RIDGE * share)

    def mean(old: float, new: float) -> float:
        return _round(old + share * (new - old))

    def row(old: Sequence[float], new: Sequence[float]) -> tuple[float, ...]:
        return tuple(mean(*pair) for pair in zip_longest(old, new, fillvalue=0.0))

    def numbers(old: Mapping[str, float], new: Mapping[str, float]) -> dict[str, float]:
        return {name: mean(old.get(name, 0), new.get(name, 0)) for name in sorted({*old, *new})}

    def rows(old: _Rows, new: _Rows) -> _Rows:
        return {name: row(old.get(name, ()), new.get(name, ())) for name in sorted({*old, *new})}

    return Weights(
        appraisal=row(earlier.appraisal, found.appraisal),
        promise=row(earlier.promise, found.promise),
        later=numbers(earlier.later, found.later),
        position=rows(earlier.position, found.position),
        in_context=rows(earlier.in_context, found.in_context),
        characters=numbers(earlier.characters, found.characters),
        games=earlier.games + games,
    )


def _regress(lives: Sequence[Life], *, ridge: float, fade: float = 0.85) -> Weights:
    """`ridge` pulls each weight toward 0, which leaves the planner's own price as it is.

    `fade` is λ: a position's target is this much the next one's target, and for the rest the next
    one's estimate. The final margin alone is too noisy: it varies by 6 LP from game to game.
    """
    lives = [life for life in lives if life.positions]
    positions = [position for life in lives for position in life.positions]
    heights = CURVES.T[[position.stage for position in positions]]
    planned = np.array([(position.par - _PAR, position.promise) for position in positions])
    errands, later = _table([position.later for position in positions])
    names, features = _table([position.features for position in positions])
    shifting = np.flatnonzero((features != 0).mean(axis=0) > _COMMON)
    contexts = np.array([position.context for position in positions]) * heights[:, 1:2]
    _, circumstances = _table([position.circumstances for position in positions])
    _, luck = _table([position.luck for position in positions])
    blocks = [
        (_by_curve(planned, heights), _SLACK),
        (later, 2 * ridge),
        (_by_curve(features, heights), ridge),
        (_by_curve(features[:, shifting], contexts), 3 * ridge),
        (_by_curve(circumstances, heights), _SLACK),
        (_ahead(lives, luck, fade), _SLACK),
    ]
    table = np.hstack([block for block, _ in blocks], dtype=np.float32)
    pulls = np.concatenate([np.full(block.shape[1], pull) for block, pull in blocks])
    parts = np.array_split(table, len(table) // _ROWS_AT_ONCE + 1)
    inverse = np.linalg.inv(sum((part.T @ part for part in parts), np.diag(pulls)))
    known = table.shape[1] - luck.shape[1]  # luck is not known beforehand
    margins = np.array([life.margin for life in lives for _ in life.positions])
    last = np.array([not after for life in lives for after in range(len(life.positions))[::-1]])
    targets = margins
    for _ in range(PASSES):
        found = inverse @ (targets.astype(np.float32) @ table)
        estimates = table[:, :known] @ found[:known].astype(np.float32)
        targets = _ahead(lives, np.where(last, margins, (1 - fade) * np.roll(estimates, -1)), fade)
    for_plans, for_errands, for_features, for_shifts, *_ = np.split(
        found, np.cumsum([block.shape[1] for block, _ in blocks])
    )
    appraisal, promise = _by_stage(for_plans)
    return Weights(
        appraisal=appraisal,
        promise=promise,
        later=dict(zip(errands, _rounded(for_errands), strict=True)),
        position=dict(zip(names, _by_stage(for_features), strict=True)),
        in_context={
            names[n]: _rounded(shifts)
            for n, shifts in zip(shifting, for_shifts.reshape(-1, len(shifting)).T, strict=True)
        },
        characters=_form(lives, targets - table[:, known:] @ found[known:]),
    )


def _table(rows: Sequence[Features]) -> tuple[list[str], Array]:
    names = sorted({name for row in rows for name in row})
    columns, table = {name: n for n, name in enumerate(names)}, np.zeros((len(rows), len(names)))
    for number, row in enumerate(rows):
        table[number, [columns[name] for name in row]] = list(row.values())
    return names, table


def _by_curve(table: Array, heights: Array) -> Array:
    return np.hstack([table * height[:, None] for height in heights.T], dtype=np.float32)


def _by_stage(by_curve: Array) -> list[tuple[float, ...]]:
    return [_rounded(row) for row in by_curve.reshape(len(CURVES), -1).T @ CURVES]


def _ahead(lives: Sequence[Life], values: Array, fade: float) -> Array:
    """For each position, its own value and those of its life's later ones, which fade."""
    sums = values.copy()
    lengths = np.array([len(life.positions) for life in lives])
    ends = np.cumsum(lengths) - 1
    for back in range(1, lengths.max()):
        rows = ends[lengths > back] - back
        sums[rows] += fade * sums[rows + 1]
    return sums


def _form(lives: Sequence[Life], targets: Array) -> dict[str, float]:
    """For the draft: each character's prospects at their first action, against the average."""
    prospects, at = defaultdict(list), 0
    for life in lives:
        if life.leaning is None:
            prospects[life.character].append(targets[at])
        at += len(life.positions)
    means = np.array([np.mean(prospects[name]) for name in sorted(prospects)])
    return dict(zip(sorted(prospects), _rounded(means - means.mean()), strict=True))


def _rounded(values: Array) -> tuple[float, ...]:
    return tuple(map(_round, values))


def _round(value: float) -> float:
    return round(float(value), 2) + 0.0  # no "-0.0"
