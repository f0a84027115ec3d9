"""A poker showdown, with the winning five cards rimmed in gold."""

import math
from collections.abc import Collection, Sequence
from typing import Final

from PIL import Image

from engine.box.cards import Card
from engine.box.poker_hands import Category
from engine.core.events import Showdown
from engine.core.occasions import PokerKind
from engine.core.questions import Seat
from render.pictures.cards.card_table import RAIL, WIDE, card_table, lay_out, nameplate, ribbon
from render.pictures.kit.cards import card_face, dimmed, rimmed
from render.pictures.kit.lettering import fitted, write
from render.pictures.kit.palette import CREAM, DARK_FELT, FELT, GOLD, RED, mix
from render.pictures.kit.pen import plate, stamp
from render.pictures.kit.picture import Picture, encode_small
from render.pictures.portraits import Likeness, cameo
from render.pictures.seat_styles import fitted_name, token_of
from render.words import Family
from render.words.core.voice import Voice

GAME: Final = Family("picture-poker-{}", PokerKind)
CATEGORY: Final = Family("picture-category-{}", Category)

_SEAT: Final = 372  # the height of one hand's place
_TOP: Final = RAIL + 290


def showdown_picture(voice: Voice, showdown: Showdown) -> Picture:
    words, hands = voice.words, showdown.hands
    columns = len(hands) if 0 < len(hands) < 4 else 2 if len(hands) == 4 else 3
    rows = math.ceil(len(hands) / columns)
    title = words(GAME(showdown.kind))
    pot = words("picture-pot", money=words.money(showdown.pot)) if showdown.pot else ""
    image = card_table(_TOP + (rows * _SEAT or 190) + 10, title, pot)
    best = {c for hand in hands if hand.seat in showdown.winners for c in hand.own + hand.shared}
    lay_out(image, _faces(showdown.shared, best, 164), (WIDE / 2, RAIL + 146), 196)
    step = min(560, (WIDE - 12) // columns)
    for index, hand in enumerate(hands):
        row, column = divmod(index, columns)
        x = WIDE / 2 + (column - (min(columns, len(hands) - row * columns) - 1) / 2) * step
        top, won = _TOP + row * _SEAT, hand.seat in showdown.winners
        edge = GOLD if won else mix(FELT, CREAM, 0.15)
        stamp(image, plate((step - 14, _SEAT - 14), DARK_FELT, edge, 5, 20), (x, top), "mt")
        stamp(image, _seated(voice, showdown, hand.seat, step - 44), (x, top + 48))
        lay_out(image, _faces(hand.own, best if won else (), 128), (x, top + 188), 152)
        for place, card in enumerate(hand.own):
            if card in voice.wilds(hand):
                at = (x + (place - (len(hand.own) - 1) / 2) * 152, top + 250)
                stamp(image, ribbon(words("picture-wild"), 30, 150, RED), at)
        category = words(CATEGORY(hand.category))
        if won:
            stamp(image, ribbon(category, 36, step - 40), (x, top + 318))
        else:
            write(image, (x, top + 318), category, 36, CREAM, width=step - 44)
    if not hands:
        winners = [_seated(voice, showdown, seat, 560) for seat in showdown.winners]
        lay_out(image, winners, (WIDE / 2, _TOP + 44), 580)
        stamp(image, ribbon(words("picture-folded"), 42, WIDE - 80), (WIDE / 2, _TOP + 130))
    return encode_small(image, "showdown", describe(voice, showdown))


def _faces(cards: Sequence[Card], best: Collection[Card], width: int) -> list[Image.Image]:
    faces = {card: card_face(card, width) for card in cards}
    return [rimmed(f) if card in best else dimmed(f, DARK_FELT, 0.25) for card, f in faces.items()]


def house(voice: Voice, showdown: Showdown) -> tuple[str, str]:
    """The portrait and the name of whoever plays without a seat."""
    if showdown.kind == "high_roller":
        return "high_roller", voice.words("picture-piece-high_roller")
    return "dealer", voice.words("picture-dealer")


def _seated(voice: Voice, showdown: Showdown, seat: Seat | None, width: int) -> Image.Image:
    if seat is not None:
        return nameplate(token_of(voice, seat, 84), fitted_name(voice, seat, 42, width - 96))
    sitter, name = house(voice, showdown)
    return nameplate(cameo(Likeness(sitter), 0, FELT, 84), fitted(name, 42, width - 96))


def describe(voice: Voice, showdown: Showdown) -> str:
    def name(seat: Seat | None) -> str:
        return house(voice, showdown)[1] if seat is None else voice.name(seat)

    words, winners = voice.words, [name(seat) for seat in showdown.winners]
    hands = [
        f"{name(hand.seat)}: {voice.own_cards(hand)}, {words(CATEGORY(hand.category))}."
        for hand in showdown.hands
    ]
    sentences = [
        words(GAME(showdown.kind)) + ".",
        words("picture-alt-winner", names=words.all_of(winners), count=len(winners)),
        f"{words('picture-shared')}: {' '.join(showdown.shared)}.",
        *(hands or [words("picture-folded") + "."]),
    ]
    return " ".join(sentences)
