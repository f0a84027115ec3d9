"""Who leads: a plaque for each seat, best first."""

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from engine.questions import MAN_IN_BLACK, Seat
from engine.views import PlayerView, PublicView
from render.pictures.drawings import Symbol
from render.pictures.icons import icon
from render.pictures.kit.lettering import lettered, write
from render.pictures.kit.palette import CREAM, GOLD, INK, LEATHER, RED, Colour, mix
from render.pictures.kit.pen import Point, plate, stamp
from render.pictures.seat_styles import name_of, token_of
from render.words.voice import Voice


class Plaque(NamedTuple):
    seat: Seat
    lp: int
    leads: bool


def standings(view: PublicView) -> list[Plaque]:
    """By final score once there is one. Nobody leads while all are level."""
    if view.scores:
        return [Plaque(score.seat, score.total, score.place == 1) for score in view.scores]
    points = {seat: view.players[seat].lp for seat in view.order or range(len(view.players))}
    if view.man_in_black:
        points[MAN_IN_BLACK] = view.man_in_black.lp
    best, worst = max(points.values()), min(points.values())
    ranked = sorted(points.items(), key=lambda entry: -entry[1])
    return [Plaque(seat, lp, lp == best > worst) for seat, lp in ranked]


def grid_of(count: int) -> tuple[int, int]:
    """Columns and rows."""
    columns = 2 if count in (2, 4) else 3
    return columns, math.ceil(count / columns)


def draw_plaque(
    image: Image.Image,
    corner: Point,
    size: tuple[int, int],
    voice: Voice,
    view: PublicView,
    standing: Plaque,
) -> Colour:
    """Fills the top 112 pixels. The active player's is light. Returns the colour of its text."""
    seat, (left, top) = standing.seat, corner
    active, right = seat == view.active, left + size[0]
    ink, figure = (INK, RED) if active else (CREAM, GOLD)
    stamp(image, _plaque(size, active), corner, "lt")
    stamp(image, token_of(voice, seat, 84), (left + 54, top + 56))
    unit = write(image, (right - 12, top + 70), voice.words("picture-lp"), 26, figure, anchor="rm")
    points = write(image, (unit[0] + 2, top + 54), str(standing.lp), 72, figure, anchor="rm")
    if standing.leads:
        stamp(image, icon("crown", 44), (right - 30, top + 32))
    y, room = top + (56 if seat == MAN_IN_BLACK else 36), points[0] - left - 114
    write(image, (left + 104, y), name_of(voice, seat), 46, ink, anchor="lm", width=room)
    if seat != MAN_IN_BLACK and view.players[seat].character:
        _purse(image, (left + 104, top + 85), voice, view.players[seat], ink)
    return ink


@lru_cache(maxsize=12)
def _plaque(size: tuple[int, int], active: bool) -> Image.Image:
    if active:
        return plate(size, CREAM, GOLD, 6, 14)
    return plate(size, LEATHER, mix(LEATHER, CREAM, 0.2), 2, 14)


def _purse(image: Image.Image, at: Point, voice: Voice, player: PlayerView, ink: Colour) -> None:
    x, y = stamp(image, lettered(voice.words.money(player.money), 26, ink), at, "lm")[2], at[1]
    counts: list[tuple[Symbol, int]] = [
        ("cards", player.hand_size),
        ("nugget", player.nuggets),
        ("wound", player.wounds),
        ("wp", player.wp),
        ("mp", player.mp),
    ]
    for symbol, count in counts:
        if count:
            x = stamp(image, icon(symbol, 26), (x + 5, y), "lm")[2]
            x = stamp(image, lettered(str(count), 26, ink), (x - 2, y), "lm")[2]
