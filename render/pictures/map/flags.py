"""The players' figures, each with a name flag. A crowd stands on a signboard beside its space."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from PIL import Image

from engine.core.questions import MAN_IN_BLACK, Seat
from engine.core.views import PublicView
from render.pictures.kit.lettering import lettered
from render.pictures.kit.palette import CREAM, INK, WHITE, Colour, ink_on
from render.pictures.kit.pen import Pen, Point, between, plate, stamp, toward
from render.pictures.map.label_placement import VITAL, around, beside
from render.pictures.map.sheet import Sheet
from render.pictures.seat_styles import colour_of, fitted_name, name_sprite, token_of
from render.words.core.voice import Voice

_MOST_NAMED: Final = 3  # a longer list of names would hide too much of the map


class Figures:
    """They take their spaces before any other piece does, and their flags go on top."""

    def __init__(self, sheet: Sheet, view: PublicView) -> None:
        self._sheet = sheet
        self._crowds = {
            space: seats for space, seats in crowds(view).items() if sheet.shows(space, 20)
        }
        self._alone = {space for space, seats in self._crowds.items() if len(seats) == 1}
        for space in self._crowds:
            radius = self.radius(space) * 0.85
            x, y = sheet.spot(space)
            sheet.room.take(around((x, y), radius, radius), 2 * VITAL)
            sheet.room.take(around((x, y + radius * 1.3), radius * 0.6, radius * 0.3), VITAL)

    def __contains__(self, space: str) -> bool:
        return space in self._crowds

    def radius(self, space: str) -> float:
        """Of a space with whoever is on it."""
        if space in self._alone:
            return self._sheet.sizes.figure / 2
        return self._sheet.radius(space) * (1.4 if space in self._crowds else 1)

    def stand(self, voice: Voice) -> None:
        sheet = self._sheet
        for space, seats in self._crowds.items():
            radius = self.radius(space)
            if space in self._alone:
                stamp(sheet.image, token_of(voice, seats[0], sheet.sizes.figure), sheet.spot(space))
                sheet.print_tab(space, radius * 1.06)
                continue
            stamp(sheet.image, _ring(tuple(seats), round(radius)), sheet.spot(space))
            if sheet.survey.plan.spaces[space].location:
                sheet.print_tab(space, radius * 0.84)

    def raise_flags(self, voice: Voice, *, modest: bool) -> None:
        """`modest` flags never hide a space that matters: the token alone must do."""
        sheet, signs, size = self._sheet, [], self._sheet.sizes.name
        for space, seats in sorted(self._crowds.items(), key=lambda crowd: -len(crowd[1])):
            spot, radius = sheet.spot(space), self.radius(space)
            if len(seats) == 1:
                sign = _flag(
                    fitted_name(voice, seats[0], size, size * 6), colour_of(seats[0]), size
                )
            elif len(seats) <= _MOST_NAMED and not modest:
                sign = _signboard(voice, seats, size)
            else:
                sign = _gathering(voice, seats, max(size, sheet.sizes.figure * 2 // 5))
            gaps = (0.96, 1.9, 3.2) if len(seats) == 1 else (1.3, 2.4, 3.8)
            places = [place for gap in gaps for place in beside(spot, sign.size, gap * radius)]
            if modest and len(seats) == 1:
                at = sheet.room.claim_if_clear(sign.size, places[: len(places) // 3])
            else:
                at = sheet.room.claim(sign.size, places)
            if at:
                _point_at(sheet.image, spot, radius * 0.92, at, sign.size)
                signs.append((sign, at))
        for sign, at in signs:
            stamp(sheet.image, sign, at)


def crowds(view: PublicView) -> dict[str, list[Seat]]:
    found: dict[str, list[Seat]] = {}
    for player in view.players:
        if player.space:
            found.setdefault(player.space, []).append(player.seat)
    if view.man_in_black:
        found.setdefault(view.man_in_black.space, []).append(MAN_IN_BLACK)
    return found


@lru_cache(maxsize=128)
def _flag(name: tuple[str, int], colour: Colour, size: int) -> Image.Image:
    text = lettered(*name, ink_on(colour))
    flag = plate((text.width + size * 2 // 3, round(size * 1.36)), colour, INK, 3, size // 4)
    stamp(flag, text, (flag.width / 2, flag.height / 2))
    return flag


def _signboard(voice: Voice, seats: Sequence[Seat], size: int) -> Image.Image:
    row, pad = round(size * 1.36), size // 5
    names = [name_sprite(voice, seat, size, size * 6, INK) for seat in seats]
    width = row + max(name.width for name in names) + 3 * pad
    board = plate((width, row * len(seats) + 2 * pad), CREAM, INK, 4, size // 3)
    for index, (seat, name) in enumerate(zip(seats, names, strict=True)):
        y = pad + row * (index + 0.5)
        stamp(board, token_of(voice, seat, row), (pad, y), "lm")
        stamp(board, name, (row + pad * 1.6, y), "lm")
    return board


def _gathering(voice: Voice, seats: Sequence[Seat], size: int) -> Image.Image:
    """Tokens alone."""
    rows = 1 if len(seats) <= _MOST_NAMED else 2
    cell, pad, columns = round(size * 1.7), size // 5, math.ceil(len(seats) / rows)
    board = plate((columns * cell + 2 * pad, rows * cell + 2 * pad), CREAM, INK, 4, size // 3)
    for index, seat in enumerate(seats):
        row, column = divmod(index, columns)
        stamp(board, token_of(voice, seat, cell), (pad + column * cell, pad + row * cell), "lt")
    return board


@lru_cache(maxsize=64)
def _ring(seats: tuple[Seat, ...], radius: int) -> Image.Image:
    """In the colours of those who stand there."""
    pen, middle = Pen((2 * radius + 2, 2 * radius + 2), fineness=2), (radius + 1, radius + 1)
    for index, seat in enumerate(seats):
        arc = [toward(middle, 360 * (index + n / 24) / len(seats), radius - 1) for n in range(25)]
        pen.shape([middle, *arc], colour_of(seat))
    pen.disc(middle, radius, None, INK, 3)
    pen.disc(middle, radius * 0.7, (*WHITE, 0))
    return pen.image()


def _point_at(
    image: Image.Image, spot: Point, radius: float, sign: Point, size: tuple[int, int]
) -> None:
    """A wedge from a sign to its space, unless they touch."""
    left, top, right, bottom = around(sign, size[0] / 2 - 14, size[1] / 2 - 14)
    root = (min(max(spot[0], left), right), min(max(spot[1], top), bottom))
    length = math.dist(spot, root)
    if length < radius + 22:
        return
    x, y = round(min(spot[0], root[0])) - 16, round(min(spot[1], root[1])) - 16
    pen = Pen((round(abs(spot[0] - root[0])) + 32, round(abs(spot[1] - root[1])) + 32), fineness=2)
    start, end = (root[0] - x, root[1] - y), (spot[0] - x, spot[1] - y)
    dx, dy = (end[1] - start[1]) * 13 / length, (start[0] - end[0]) * 13 / length
    base = [(start[0] + dx, start[1] + dy), (start[0] - dx, start[1] - dy)]
    pen.shape([*base, between(end, start, radius / length)], INK, CREAM, 1.5)
    stamp(image, pen.image(), (x, y), "lt")
