"""Everyone's chips. Fifty people outrun any palette, so each also has letters of their own."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from PIL import Image

from engine.faro_night.views import NightView
from engine.faro_night.wagers import Chip, Spot
from render.faro_night.phrases import name, out_since, plain_posse_name, stranger
from render.pictures.kit.cards import dimmed
from render.pictures.kit.lettering import drawable_name, measure, write
from render.pictures.kit.palette import (
    CREAM,
    DARK_FELT,
    GOLD,
    INK,
    SEAT_COLOURS,
    Colour,
    ink_on,
    mix,
)
from render.pictures.kit.pen import Box, Pen, plate, stamp, toward
from render.pictures.portraits import Likeness, cameo
from render.words import Words

_COMPUTER: Final = "⚙"  # the fonts have no robot
COPPER: Final[Colour] = (226, 128, 62)
COLOURS: Final[tuple[Colour, ...]] = (
    *SEAT_COLOURS,
    (236, 136, 40), (244, 168, 196), (44, 44, 52), (170, 214, 96), (16, 122, 138), (134, 86, 48),
)  # fmt: skip


class Face(NamedTuple):
    """How a player appears in pictures."""

    name: str
    letters: str
    colour: Colour
    sitter: str = ""  # a regular's portrait


class Contender(NamedTuple):
    """A player or a posse, as the rail and the podium rank them."""

    place: int
    face: Face
    result: int
    note: str


class Piece(NamedTuple):
    face: Face
    chip: Chip


def faces(words: Words, view: NightView) -> dict[int, Face]:
    """By seat. Where two would share their letters, the earlier seat keeps them."""
    found: dict[int, Face] = {}
    for player in sorted(view.standings, key=lambda each: each.seat):
        drawn = drawable_name(name(words, player), "")
        letters = "".join(filter(str.isalnum, drawn))
        wishes = [letters[0].upper()[0] + other for other in letters[1:]] if letters else []
        taken = {face.letters for face in found.values()}
        free = (wish for wish in wishes if wish not in taken and wish[0].isalpha())
        shown = f"{_COMPUTER} {drawn}" if player.habit else drawn
        found[player.seat] = Face(
            shown or stranger(words, player),
            next(free, str(player.seat + 1)),
            COLOURS[player.seat % len(COLOURS) if player.posse is None else player.posse],
            player.habit or "",
        )
    return found


def contenders(words: Words, view: NightView, looks: dict[int, Face]) -> list[Contender]:
    """Best first."""
    found = []
    for team in view.posses:
        title = plain_posse_name(words, view.options, team.number)
        title = drawable_name(title, words("faro-night-posse", number=team.number))
        size = sum(each.posse == team.number for each in view.standings)
        face = Face(title, title[0].upper(), COLOURS[team.number])
        found.append(
            Contender(team.place, face, team.score, words("faro-night-riders", count=size))
        )
    if found:
        return found
    for each in view.standings if view.phase == "over" else view.survivors:
        note = out_since(words, each) if each.out_from else words("faro-night-gp", count=each.gp)
        if each.rounds_played:
            found.append(Contender(each.place, looks[each.seat], each.result, note))
    return found


def pieces(view: NightView, looks: dict[int, Face]) -> dict[Spot, list[Piece]]:
    """By spot. A Classic layout is swept after each turn, as its bets come and go."""
    found: dict[Spot, list[Piece]] = {}
    sweeps = view.options.table == "classic" and view.phase != "hock"
    for player in sorted(view.standings, key=lambda each: each.seat):
        for chip in player.chips:
            if not (sweeps and 0 < chip.card < len(view.turned)):
                found.setdefault(chip.wager.spot, []).append(Piece(looks[player.seat], chip))
    return found


def token(face: Face, size: int) -> Image.Image:
    if face.sitter:
        return cameo(Likeness(face.sitter), 0, face.colour, size)
    sprite = plate((size, size), face.colour, CREAM, max(2, size // 16), size // 2)
    middle, ink = (size / 2, size / 2), ink_on(face.colour)
    write(sprite, middle, face.letters, round(size * 0.46), ink, "name", width=size * 0.8)
    return sprite


def chip_sprite(piece: Piece, size: int) -> Image.Image:
    """A winner has a gold rim, a loser is crossed out, and a copper is a hexagon with a bar."""
    face, chip = piece
    pen = Pen((size, size), size / 100, fineness=2)
    rim = GOLD if chip.fate == "won" else CREAM
    if chip.wager.copper:
        corners = [toward((50, 50), angle, 48) for angle in range(30, 390, 60)]
        pen.shape(corners, COPPER, INK, 4)
        pen.disc((50, 44), 31, face.colour, INK, 3)
        pen.line([(33, 83), (67, 83)], INK, 10)
    else:
        pen.disc((50, 50), 49, face.colour, INK, 3)
        for angle in range(0, 360, 45):
            marks = ((-9, 46), (9, 46), (9, 37), (-9, 37))
            pen.shape([toward((50, 50), angle + turn, far) for turn, far in marks], rim)
    if chip.fate == "won":
        pen.disc((50, 50), 49, None, GOLD, 9)
    sprite = pen.image()
    middle, ink = (size / 2, size * (0.44 if chip.wager.copper else 0.5)), ink_on(face.colour)
    room = size * (0.56 if chip.wager.copper else 0.68)
    if face.sitter:
        stamp(sprite, token(face, round(room * 1.2)), middle)
    else:
        write(sprite, middle, face.letters, round(size * 0.42), ink, "name", width=room)
    if chip.fate == "lost":
        slash = Pen((size, size), size / 100, fineness=2)
        slash.line([(14, 86), (86, 14)], INK, 7)
        sprite.alpha_composite(slash.image())
    return dimmed(sprite, DARK_FELT, 0.45) if chip.fate in ("lost", "returned") else sprite


def tallies(heap: Sequence[Piece], words: Words, size: tuple[int, int]) -> list[Image.Image]:
    """For more chips than can be read: a plate with the sum of the plain ones, and of coppers."""
    plates = []
    for copper in (False, True):
        if chips := [piece.chip for piece in heap if piece.chip.wager.copper == copper]:
            net, staked = sum(c.net for c in chips), sum(c.wager.stake for c in chips)
            colour = COPPER if copper else INK
            if net:
                colour = GOLD if net > 0 else mix(colour, CREAM, 0.35)
            sprite = (
                plate(size, colour, COPPER, 6, 4)
                if copper
                else plate(size, colour, CREAM, 2, size[1] // 2)
            )
            amount = words.money(net, signed=True) if net else words.money(staked)
            text, tall = f"▼{amount}" if copper and not net else amount, round(size[1] * 0.76)
            # A sum is made as small as it must be, since one cut short says nothing.
            tall = min(tall, int(tall * (size[0] - 12) / measure(text, tall, "name")))
            write(sprite, (size[0] / 2, size[1] / 2), text, tall, ink_on(colour), "name")
            plates.append(sprite)
    return plates


def draw_pieces(image: Image.Image, box: Box, heap: Sequence[Piece], words: Words) -> None:
    """With names where there is room for them, and else as large as they all fit."""
    if not heap:
        return
    left, top, right, bottom = box
    width, height = right - left, bottom - top
    if width >= 220 and len(heap) * 48 <= height:
        _name_rows(image, box, heap, words)
        return
    size = next((s for s in range(76, 35, -2) if (width // s) * (height // s) >= len(heap)), 36)
    rows = max(1, min(int(height // size), math.ceil(len(heap) / max(1, width // size))))
    columns = math.ceil(len(heap) / rows)
    step = min(size + 2, (width - size) / max(1, columns - 1))
    for index, piece in enumerate(heap):
        row, column = divmod(index, columns)
        in_row = min(columns, len(heap) - row * columns)
        x = (left + right) / 2 + (column - (in_row - 1) / 2) * step
        y = (top + bottom) / 2 + (row - (rows - 1) / 2) * size
        stamp(image, chip_sprite(piece, size), (x, y))


def _name_rows(image: Image.Image, box: Box, heap: Sequence[Piece], words: Words) -> None:
    left, top, right, bottom = box
    size = int(min(64, (bottom - top) / len(heap)))
    for row, piece in enumerate(heap):
        chip, y = piece.chip, top + (row + 0.5) * size
        stamp(image, chip_sprite(piece, size - 2), (left, y), "lm")
        amount = words.money(chip.net, signed=True) if chip.net else words.money(chip.wager.stake)
        if chip.fate == "returned":
            amount = words("faro-night-slot-left")
        colour = GOLD if chip.net > 0 else CREAM
        edge = write(image, (right, y), amount, 30, colour, anchor="rm")[0]
        at, room = (left + size + 4, y), edge - left - size - 10
        write(image, at, piece.face.name, 30, CREAM, "name", anchor="lm", width=room)
