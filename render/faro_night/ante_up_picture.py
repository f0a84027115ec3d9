"""The Ante Up table. Nearly every chip lands on the three shown cards, so they get the room."""

from collections.abc import Sequence

from PIL import Image

from engine.box.cards import RANKS, Rank
from engine.box.faro import BONUS_ODDS
from engine.faro_night.views import NightView
from engine.faro_night.wagers import Spot
from render.faro_night import table_parts as parts
from render.faro_night.chips import Piece, draw_pieces
from render.faro_night.payouts import payouts, total
from render.faro_night.table_parts import Mark, Slot
from render.pictures.kit.cards import card_back, card_face, deal
from render.pictures.kit.lettering import write
from render.pictures.kit.palette import CREAM, GOLD
from render.pictures.kit.pen import Box, in_a_row, stamp
from render.words import Words

_LONG_SHOTS_TOP = 700


def draw_ante_up(
    image: Image.Image, words: Words, view: NightView, heaps: dict[Spot, list[Piece]]
) -> None:
    if view.phase == "betting":
        _on_show(image, words, view)
        return
    parts.draw_dealers_side(image)
    marks: tuple[Mark, ...] = (
        (words("faro-night-slot-loser"), parts.LOSING),
        (words("faro-night-slot-winner"), parts.WINNING),
        (words("faro-night-slot-jackpot"), GOLD),
    )
    for card, (box, mark) in enumerate(zip(parts.slot_boxes(), marks, strict=True), 1):
        parts.draw_slot(image, box, _slot(words, view, card, mark))
    marked = dict(zip(view.turned, marks, strict=False))
    boxes = parts.columns(3, parts.LAYOUT_TOP, _LONG_SHOTS_TOP - 12)
    for rank, box in zip(view.shown, boxes, strict=True):
        _shown_spot(image, box, rank, heaps.get(rank, ()), marked.get(rank), words)
    others = [rank for rank in RANKS if rank not in view.shown]
    boxes = parts.columns(len(others), _LONG_SHOTS_TOP, parts.HEIGHT - parts.RAIL - 12, gap=6)
    for rank, box in zip(others, boxes, strict=True):
        parts.draw_spot(image, box, rank, heaps.get(rank, ()), marked.get(rank), words)


def _on_show(image: Image.Image, words: Words, view: NightView) -> None:
    """No label stands over or under one card, or a newcomer would take it for that card's fate."""
    middle, width = parts.WIDTH / 2, parts.WIDTH - 80
    write(image, (middle, 146), words("faro-night-pick-a-card"), 64, CREAM, "display", width=width)
    cards = [*(card_face(rank, 232) for rank in view.shown), card_back(232)]
    for index, card in enumerate(cards):
        off = index - 1.5
        deal(image, card, (middle + 250 * off, 388 + 9 * off * off), 6, tilt=round(-4 * off))
    write(image, (middle, 654), words("faro-night-then-shuffled"), 40, CREAM, width=width)
    fates = (
        parts.tab(words("faro-night-first-loses"), parts.LOSING, (270, 64)),
        parts.tab(words("faro-night-second-wins"), parts.WINNING, (350, 64)),
        parts.tab(words("faro-night-third-pays"), GOLD, (330, 64)),
    )
    stamp(image, in_a_row(fates, 16), (middle, 740))


def _slot(words: Words, view: NightView, card: int, mark: Mark) -> Slot:
    if card > len(view.turned):
        notes = (
            (words("faro-night-slot-first"),),
            (words("faro-night-slot-second"), "1:1"),
            (words("faro-night-slot-third"), f"{BONUS_ODDS}:1"),
        )
        return Slot("", mark, notes[card - 1])
    sums = (words.money(total(paid), signed=True) for paid in payouts(view, card) if paid)
    latest = card == len(view.turned) and view.phase != "choice"
    return Slot(view.turned[card - 1], mark, tuple(sums), latest)


def _shown_spot(
    image: Image.Image, box: Box, rank: Rank, heap: Sequence[Piece], mark: Mark | None, words: Words
) -> None:
    left, top, right, bottom = box
    parts.draw_panel(image, box, mark)
    edge = stamp(image, card_face(rank, 88), (left + 16, top + 16), "lt")[2]
    middle, width = (edge + right) / 2, round(right - edge - 28)
    net, staked = sum(p.chip.net for p in heap), sum(p.chip.wager.stake for p in heap)
    amount = words.money(net, signed=True) if net else words.money(staked)
    if mark:
        stamp(image, parts.tab(*mark, (width, 54)), (middle, top + 44))
    if net or any(piece.chip.fate == "open" for piece in heap):
        write(image, (middle, top + (108 if mark else 78)), amount, 48, CREAM, width=width)
    draw_pieces(image, (left + 14, top + 150, right - 14, bottom - 12), heap, words)
