"""The Classic table: the horseshoe, the casekeeper, and at the end the calls."""

from functools import lru_cache

from PIL import Image

from engine.box.cards import SUITS, Rank, rank_of
from engine.faro_night.views import NightView
from engine.faro_night.wagers import HIGH_CARD, Spot, call
from render.faro_night import table_parts as parts
from render.faro_night.chips import Piece, chip_sprite, tallies
from render.faro_night.payouts import is_split, payouts, total
from render.faro_night.phrases import spot_name
from render.faro_night.table_parts import Mark, Slot
from render.pictures.kit.faro_layout import draw_layout
from render.pictures.kit.lettering import write
from render.pictures.kit.palette import CREAM, FADED, GOLD, INK, LEATHER, SILVER, WOOD
from render.pictures.kit.pen import Pen, plate, stamp
from render.words import Words

_CASE_TOP = 714
_MOST_CHIPS = 2  # on a rank; more would be too small to read
_BOTTOM = parts.HEIGHT - parts.RAIL - 10


def draw_classic(
    image: Image.Image, words: Words, view: NightView, heaps: dict[Spot, list[Piece]]
) -> None:
    parts.draw_dealers_side(image)
    slots = _slots(words, view)
    for box, slot in zip(parts.slot_boxes(), slots, strict=False):
        parts.draw_slot(image, box, slot)
    marks = {rank_of(slot.card): slot.mark for slot in reversed(slots) if slot.card}
    if view.round == view.options.rounds:
        _last_three(image, words, view, heaps, marks)
        return
    high = spot_name(words, HIGH_CARD)
    parts.draw_spot(image, parts.slot_boxes()[2], high, heaps.get(HIGH_CARD, ()), None, words)
    chips = {
        spot: [chip_sprite(piece, 68) for piece in heap]
        if len(heap) <= _MOST_CHIPS
        else tallies(heap, words, (140, 42))
        for spot, heap in heaps.items()
    }
    dead = [rank for rank, count in view.left.items() if not count]
    layout = (parts.MARGIN, parts.LAYOUT_TOP, parts.WIDTH - parts.MARGIN, _CASE_TOP - 6)
    draw_layout(image, layout, chips, marks, dead)
    _casekeeper(image, words, view)


def _slots(words: Words, view: NightView) -> list[Slot]:
    """The turn that is being dealt, and in the last round the card after it."""
    last, up = view.round == view.options.rounds, len(view.turned)
    first = 0 if last else max(0, up - 1) // 2 * 2
    marks: list[Mark] = [
        (words("faro-night-slot-loser"), parts.LOSING),
        (words("faro-night-slot-winner"), parts.WINNING),
    ]
    if up >= first + 2 and is_split(view, first + 2):
        marks = [(words("faro-night-slot-split"), SILVER)] * 2
    won, lost = payouts(view, first + 2)
    waiting = [(words("faro-night-slot-first"),), (words("faro-night-slot-second"), "1:1")]
    paid = [[lost], [won]]
    if last:
        marks.append((words("faro-night-slot-hock"), GOLD))
        waiting.append((words("faro-night-slot-third"),))
        paid.append(list(payouts(view, 3)))
    slots = []
    for index, mark in enumerate(marks):
        if first + index >= up:
            slots.append(Slot("", mark, waiting[index]))
        else:
            sums = tuple(words.money(total(each), signed=True) for each in paid[index] if each)
            slots.append(Slot(view.turned[first + index], mark, sums, first + index + 1 == up))
    return slots


def _last_three(
    image: Image.Image,
    words: Words,
    view: NightView,
    heaps: dict[Spot, list[Piece]],
    marks: dict[Rank, Mark],
) -> None:
    turned = [rank_of(card) for card in view.turned]
    ranks = [rank for rank, count in view.left.items() if count or rank in turned]
    rows = [row for row in ([*ranks, HIGH_CARD], view.calls[:3], view.calls[3:]) if row]
    marks = marks | {call(turned): ("", GOLD)} if view.phase == "hock" else marks
    height = (_BOTTOM - parts.LAYOUT_TOP + 10) / len(rows)
    for index, row in enumerate(rows):
        top = parts.LAYOUT_TOP + index * height
        for spot, box in zip(row, parts.columns(len(row), top, top + height - 10), strict=True):
            title = spot_name(words, spot) + (f"   {view.call_odds}:1" if index else "")
            parts.draw_spot(image, box, title, heaps.get(spot, ()), marks.get(spot), words)


def _casekeeper(image: Image.Image, words: Words, view: NightView) -> None:
    """A bead for each card that is still to come."""
    size = (parts.WIDTH - 2 * parts.MARGIN, _BOTTOM - _CASE_TOP)
    case = plate(size, LEATHER, WOOD, 4, 12)
    write(case, (16, 32), words("faro-night-casekeeper"), 26, GOLD, anchor="lm", width=190)
    burned = f"{words('faro-night-burned')} {view.burned}"
    write(case, (16, 72), burned, 26, CREAM, "name", anchor="lm", width=190)
    step = (size[0] - 220) / len(view.left)
    for index, (rank, count) in enumerate(view.left.items()):
        x = 212 + (index + 0.5) * step
        write(case, (x, 26), rank, 34, CREAM if count else FADED)
        stamp(case, _beads(count), (x, 72))
    stamp(image, case, (parts.MARGIN, _CASE_TOP), "lt")


@lru_cache(maxsize=len(SUITS) + 1)
def _beads(count: int) -> Image.Image:
    pen = Pen((48, 48))
    for bead in range(len(SUITS)):
        centre = (12 + 23 * (bead % 2), 12 + 23 * (bead // 2))
        pen.disc(centre, 11 if bead < count else 5, GOLD if bead < count else INK)
    return pen.image()
