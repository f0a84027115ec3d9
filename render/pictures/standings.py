"""Who leads: a plaque for each seat, best first."""

import math
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from engine.core.questions import MAN_IN_BLACK, Seat
from engine.core.views import PlayerView, PublicView
from render.pictures.icons import Symbol, icon
from render.pictures.kit.grounds import wood
from render.pictures.kit.lettering import lettered, measure, write
from render.pictures.kit.palette import CREAM, GOLD, INK, LEATHER, RED, Colour, mix
from render.pictures.kit.pen import Point, plate, stamp
from render.pictures.seat_styles import name_of, name_sprite, token_of
from render.words.core.voice import Voice
from render.words.overview.status import ranking


class Plaque(NamedTuple):
    seat: Seat
    lp: int
    leads: bool


def standings(view: PublicView) -> list[Plaque]:
    """By final score once there is one. Nobody leads while all are level."""
    if view.scores:
        return [Plaque(score.seat, score.total, score.place == 1) for score in view.scores]
    ranked = ranking(view)
    return [Plaque(seat, lp, lp == ranked[0][0] > ranked[-1][0]) for lp, seat in ranked]


def plaque_wall(
    voice: Voice, view: PublicView, wide: int, high: int, gap: int
) -> tuple[Image.Image, dict[Seat, tuple[Point, int, Colour]]]:
    """With each plaque's corner, its width and the colour of its text. A plaque is `high`."""
    ranked = standings(view)
    hung: dict[Seat, tuple[Point, int, Colour]] = {}
    columns = 2 if len(ranked) in (2, 4) else 3
    wall = wood((wide, math.ceil(len(ranked) / columns) * (high + gap) + gap))
    step = (wide - gap) // columns
    for index, standing in enumerate(ranked):
        row, column = divmod(index, columns)
        corner = (gap + column * step, gap + row * (high + gap))
        ink = _draw_plaque(wall, corner, (step - gap, high), voice, view, standing)
        hung[standing.seat] = corner, step - gap, ink
    if len(ranked) % columns:
        spare = (wide * 5 / 6, wall.height - gap - high / 2)
        write(wall, spare, "Ante Up", 68, LEATHER, "display")
    return wall, hung


def _draw_plaque(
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
    stamp(image, token_of(voice, seat, 108), (left + 60, top + 56))
    unit = write(image, (right - 12, top + 70), voice.words("picture-lp"), 26, figure, anchor="rm")
    points = write(image, (unit[0] + 2, top + 54), str(standing.lp), 76, figure, anchor="rm")
    if standing.leads:
        stamp(image, icon("crown", 44), (right - 30, top + 32))
    x, y = left + 120, top + (56 if seat == MAN_IN_BLACK else 36)
    end = stamp(image, name_sprite(voice, seat, 52, points[0] - x - 8, ink), (x, y), "lm")[2] + 10
    if character := voice.character(seat):
        if character != name_of(voice, seat) and measure(character, 26, "text") < points[0] - end:
            write(
                image, (end, y + 6), character, 32, ink, "text", anchor="lm", width=points[0] - end
            )
        _purse(image, (x, top + 87), voice, view.players[seat], ink, points[0] + 12)
    return ink


def standings_strip(voice: Voice, view: PublicView, size: tuple[int, int]) -> Image.Image:
    """In one row, where a scene needs the room."""
    ranked, strip = standings(view), wood(size)
    step, high = (size[0] - 6) // len(ranked), size[1] - 12
    for index, (seat, lp, leads) in enumerate(ranked):
        left, active = 6 + index * step, seat == view.active
        ink, figure = (INK, RED) if active else (CREAM, GOLD)
        stamp(strip, _plaque((step - 6, high), active), (left, 6), "lt")
        x = stamp(strip, token_of(voice, seat, 108), (left + 3, 6 + high / 2), "lm")[2]
        right = left + step - 12
        stamp(strip, name_sprite(voice, seat, 46, right - x, ink), (x, 36), "lm")
        x = write(strip, (x, 90), str(lp), 64, figure, anchor="lm")[2]
        x = write(strip, (x - 4, 102), voice.words("picture-lp"), 24, figure, anchor="lm")[2]
        if leads:
            stamp(strip, icon("crown", 34), (x - 17, 76))
        if voice.character_id(seat):
            _purse(strip, (x + 8, 96), voice, view.players[seat], ink, right)
    return strip


@lru_cache(maxsize=12)
def _plaque(size: tuple[int, int], active: bool) -> Image.Image:
    if active:
        return plate(size, CREAM, GOLD, 6, 14)
    return plate(size, LEATHER, mix(LEATHER, CREAM, 0.2), 2, 14)


def _purse(
    image: Image.Image, at: Point, voice: Voice, player: PlayerView, ink: Colour, right: float
) -> None:
    """As much as fits, the most telling first."""
    counts: list[tuple[Symbol, int]] = [
        ("wp", player.wp),
        ("mp", player.mp),
        ("nugget", player.nuggets),
        ("wound", player.wounds),
        ("cards", player.hand_size),
    ]
    entries = [[icon(symbol, 28), lettered(str(n), 28, ink)] for symbol, n in counts if n]
    x, y = at
    for entry in ([lettered(voice.words.money(player.money), 28, ink)], *entries):
        if x + sum(sprite.width - 2 for sprite in entry) <= right:
            for sprite in entry:
                x = stamp(image, sprite, (x, y), "lm")[2] - 2
            x += 6
