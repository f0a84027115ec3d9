"""Peaks, pines, cacti and houses, sketched wherever nothing else stands."""

import math
from collections.abc import Callable
from random import Random
from typing import Final, TypeAlias

from render.pictures.kit.palette import PARCHMENT, SEPIA, Colour, mix
from render.pictures.kit.pen import Pen, Point, between, outline
from render.pictures.map.geometry import MapGeometry
from render.pictures.map.obstacles import HEIGHT, WIDTH

#: Draws one thing with its foot at a point.
Sketch: TypeAlias = Callable[[Pen, Point, float], None]

_LINE: Final = mix(SEPIA, PARCHMENT, 0.22)
_LIGHT: Final[Colour] = (236, 220, 184)
_SHADE: Final[Colour] = (184, 154, 112)
_LEAF: Final[Colour] = (136, 146, 96)


def sketch_scenery(pen: Pen, survey: MapGeometry) -> None:
    chance = Random(1)
    standing: list[tuple[Point, float, Sketch]] = []
    for size in (64, 48, 34, 26, 20):
        for _ in range(1800):
            x, y = foot = chance.uniform(0, WIDTH), chance.uniform(0, HEIGHT)
            if survey.going.over((x - size * 0.55, y - size * 0.7, x + size * 0.55, y)) > 3:
                continue
            sketch, spacing = _native(survey, foot, size, chance)
            if sketch and all(
                math.dist(foot, other) > (size + its) * spacing for other, its, _ in standing
            ):
                standing.append((foot, size, sketch))
    for foot, height, sketch in sorted(standing, key=lambda thing: thing[0][1]):
        sketch(pen, foot, height)


def _native(
    survey: MapGeometry, foot: Point, size: int, chance: Random
) -> tuple[Sketch | None, float]:
    """What belongs at a point, and how much room it wants for its size."""
    plan = survey.plan
    away = {"west": math.inf, "east": math.inf}
    nearest = min(plan.spaces.values(), key=lambda space: math.dist(foot, survey.spots[space.id]))
    for space in plan.spaces.values():
        side = plan.regions[space.region].board
        away[side] = min(away[side], math.dist(foot, survey.spots[space.id]))
    region = plan.regions[nearest.region]
    if size > 30:
        remote = abs(away["west"] - away["east"]) < 110 or min(away.values()) > 104
        return _peak if remote else None, 0.33
    if region.town:
        return _house, 0.7
    if any(math.dist(foot, bank) < 60 for bank in survey.river[::4]):
        return _pine, 0.45
    plants = (_cactus, _tuft, _tuft) if region.board == "east" or foot[1] > 640 else (_pine, _tuft)
    return chance.choice(plants), 1.25


def _at(path: str, foot: Point, size: float) -> list[Point]:
    """A path drawn ten units tall, with its foot at 0,0."""
    return [(foot[0] + x * size / 10, foot[1] - y * size / 10) for x, y in outline(path)]


def _peak(pen: Pen, foot: Point, size: float) -> None:
    lean = math.sin(foot[0] * 7)
    ridge = _at(f"M-7 0 L-4 3.6 -2.8 4.2 {lean} 8.5 2.4 5 3.6 4.4 7 0", foot, size)
    spine = _at(f"M{lean} 8.5 L{lean - 0.6} 5.4 0.9 3.2 0.2 0", foot, size)
    pen.shape(ridge, _LIGHT)
    pen.shape([*ridge[3:], *reversed(spine)], _SHADE)
    for share in (0.25, 0.45, 0.65, 0.85):
        start = between(spine[0], spine[-1], share)
        pen.line([start, (start[0] + size * 0.3 * share, start[1] + size * 0.1)], _LINE, 1)
    pen.line(ridge, _LINE, 2)
    pen.line(spine, _LINE, 1.2)


def _pine(pen: Pen, foot: Point, size: float) -> None:
    pen.line(_at("M0 0 L0 3", foot, size), _LINE, 2)
    crown = "M-3.4 2 L-1.2 5 -2.4 5 0 10.5 2.4 5 1.2 5 3.4 2"
    pen.shape(_at(crown, foot, size), _LEAF, _LINE, 1)


def _cactus(pen: Pen, foot: Point, size: float) -> None:
    for limb in ("M0 0 L0 10", "M0 3.4 Q-3.2 3 -3 7", "M0 4.8 Q3.2 4.4 3 8.4"):
        pen.line(_at(limb, foot, size), _LEAF, size / 6)
    pen.line(_at("M-3 -0.6 L4 -0.6", foot, size), _SHADE, 1.2)


def _tuft(pen: Pen, foot: Point, size: float) -> None:
    for blade in ("M-1.4 0 L-3.4 2.4", "M-0.5 0 L-1.2 3.8", "M0.5 0 L1.2 3.6", "M1.4 0 L3.4 2.2"):
        pen.line(_at(blade, foot, size), mix(_LINE, _SHADE, 0.5), 1.2)


def _house(pen: Pen, foot: Point, size: float) -> None:
    front = "M-4.5 0 L-4.5 7 -2 7 -2 8.6 2 8.6 2 7 4.5 7 4.5 0"
    pen.shape(_at(front, foot, size), _LIGHT, _LINE, 1.4)
    pen.line(_at("M-5.2 4.4 L5.2 4.4", foot, size), _LINE, 2)
    pen.shape(_at("M-1 0 L-1 3 1 3 1 0", foot, size), _LINE)
