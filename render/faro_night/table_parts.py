"""What both tables' pictures have: the rails, the dealer's cards, and spots to bet on."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PIL import Image

from engine.faro_night.views import NightView
from render.faro_night import phrases
from render.faro_night.chips import Face, Piece, contenders, draw_pieces, tallies, token
from render.pictures.kit.cards import card_back, card_face, rimmed
from render.pictures.kit.grounds import felt, wood
from render.pictures.kit.lettering import measure, paragraph, write
from render.pictures.kit.palette import (
    BLACK,
    CREAM,
    DARK_FELT,
    FELT,
    GOLD,
    LEATHER,
    WOOD,
    Colour,
    ink_on,
    mix,
)
from render.pictures.kit.pen import Box, plate, stamp
from render.pictures.portraits import Likeness, bust
from render.words import Words

WIDTH: Final = 1080
HEIGHT: Final = 900
MARGIN: Final = 18
RAIL: Final = 72
#: Where the dealer's cards end and the layout begins.
LAYOUT_TOP: Final = 286
#: The smallest chip whose letters can be read on a phone.
_LEGIBLE: Final = 52
_DEALER: Final = 150
_PLATE: Final = 46  # the height of a sum of chips

LOSING: Final[Colour] = (212, 56, 46)
WINNING: Final[Colour] = (196, 240, 170)
LINE: Final = mix(FELT, CREAM, 0.35)

Mark = tuple[str, Colour]


class Slot(NamedTuple):
    """A place for one of the dealer's cards."""

    card: str  # empty while it is face down
    mark: Mark
    notes: tuple[str, ...]
    latest: bool = False


def with_dealer(table: Image.Image, words: Words, view: NightView, call: str) -> Image.Image:
    """Adds the upper rail, where the dealer stands between the round and the limit."""
    image, y = Image.new("RGB", (WIDTH, HEIGHT + _DEALER - RAIL)), _DEALER / 2
    image.paste(table, (0, _DEALER - RAIL))
    image.paste(wood((WIDTH, _DEALER)))
    stamp(image, bust(Likeness("dealer"), _DEALER - 6), (WIDTH / 2, _DEALER), "mb")
    room = (WIDTH - _DEALER) / 2 - MARGIN
    title = phrases.round_of(words, view)
    write(image, (MARGIN + room / 2, y), title, 48, CREAM, "display", width=room)
    right = call or phrases.limit_of(words, view)
    if view.purse and not call and view.phase != "betting":
        right = words("faro-night-slot-purse", purse=words.money(view.purse))
    box = (WIDTH - MARGIN - room, 10, WIDTH - MARGIN, _DEALER - 10)
    paragraph(image, box, right, 48, GOLD, "display", centred=True)
    return image


def blank_table(words: Words, view: NightView, looks: dict[int, Face]) -> Image.Image:
    """Felt, with the leaders on its lower rail."""
    image = felt((WIDTH, HEIGHT))
    image.paste(wood((WIDTH, RAIL)), (0, HEIGHT - RAIL))
    y = HEIGHT - RAIL / 2
    leaders = contenders(words, view, looks)[:3]
    if not leaders and view.phase == "betting":
        write(image, (WIDTH / 2, y), words("faro-night-place-bets"), 40, GOLD, "display")
    for player, (left, _, right_edge, _) in zip(leaders, columns(len(leaders), 0, 0), strict=True):
        face = player.face
        edge = write(image, (left, y), f"{player.place}.", 32, GOLD, anchor="lm")[2]
        edge = stamp(image, token(face, 60 if face.sitter else 50), (edge, y), "lm")[2] + 2
        room = right_edge - edge - min(108, measure(words.money(player.result), 32)) - 14
        edge = write(image, (edge, y), face.name, 30, CREAM, "name", anchor="lm", width=room)[2]
        write(image, (edge + 8, y), words.money(player.result), 32, GOLD, anchor="lm", width=108)
    return image


def draw_dealers_side(image: Image.Image) -> None:
    """His cards lie on leather, apart from the cards that the chips lie on."""
    stamp(image, plate((WIDTH + 40, LAYOUT_TOP - RAIL - 8), LEATHER, WOOD, 4, 2), (-20, RAIL), "lt")


def columns(count: int, top: float, bottom: float, gap: int = 14) -> list[Box]:
    width = (WIDTH - 2 * MARGIN + gap) / max(1, count)
    lefts = [MARGIN + index * width for index in range(count)]
    return [(left, top, left + width - gap, bottom) for left in lefts]


def slot_boxes() -> list[Box]:
    return columns(3, RAIL + 8, LAYOUT_TOP - 16)


def draw_slot(image: Image.Image, box: Box, slot: Slot) -> None:
    left, top, right, bottom = box
    word, colour = slot.mark
    card = card_face(slot.card, 126) if slot.card else card_back(126)
    stamp(image, rimmed(card, colour) if slot.latest else card, (left + 70, (top + bottom) / 2))
    width = round(right - left - 148)
    middle = right - width / 2
    stamp(image, tab(word, colour, (width, 54)), (middle, top + 38))
    for row, note in enumerate(slot.notes):
        at = (middle, top + 102 + 48 * row)
        write(image, at, note, 42 if slot.card else 34, CREAM, width=width)


def tab(word: str, colour: Colour, size: tuple[int, int]) -> Image.Image:
    sprite = plate(size, colour, mix(colour, CREAM, 0.5), 2)
    middle = (size[0] / 2, size[1] / 2)
    write(sprite, middle, word.upper(), round(size[1] * 0.6), ink_on(colour), width=size[0] - 14)
    return sprite


def draw_panel(image: Image.Image, box: Box, mark: Mark | None) -> None:
    left, top, right, bottom = box
    size = (round(right - left), round(bottom - top))
    if mark:
        panel = plate(size, mix(mix(DARK_FELT, BLACK, 0.3), mark[1], 0.2), mark[1], 7, 16)
    else:
        panel = plate(size, DARK_FELT, LINE, 3, 16)
    stamp(image, panel, (left, top), "lt")


def draw_spot(
    image: Image.Image, box: Box, title: str, heap: Sequence[Piece], mark: Mark | None, words: Words
) -> None:
    left, top, right, bottom = box
    draw_panel(image, box, mark)
    write(image, ((left + right) / 2, top + 30), title, 36, CREAM, width=right - left - 20)
    width, height = right - left - 24, bottom - top - 62
    if len(heap) <= max(1, (width // _LEGIBLE) * (height // _LEGIBLE)):
        draw_pieces(image, (left + 12, top + 54, right - 12, bottom - 8), heap, words)
    else:
        plates = tallies(heap, words, (round(min(right - left - 6, 190)), _PLATE))
        for row, sums in enumerate(plates):
            down = (height - len(plates) * _PLATE) / 2 + row * _PLATE
            stamp(image, sums, ((left + right) / 2, top + 54 + down), "mt")
