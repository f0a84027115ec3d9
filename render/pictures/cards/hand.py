"""A player's own cards, each with the name of its effect."""

import math
from typing import Final

from engine.box.cards import SUITS, VALUE, suit_of
from engine.core.views import SeatView
from render.pictures.cards.card_table import RAIL, WIDE, card_table, lay_out
from render.pictures.kit.cards import CARD_SHAPE, card_face, deal
from render.pictures.kit.lettering import paragraph, write
from render.pictures.kit.palette import CREAM, GOLD
from render.pictures.kit.picture import Picture, encode_small
from render.words.core.voice import Voice

_IN_A_ROW: Final = 5
_SHARED: Final = 250  # the height of the row of cards on the table


def hand_picture(voice: Voice, view: SeatView) -> Picture:
    """Above them lie any cards that the open question is about, such as a flop."""
    words = voice.words
    hand = sorted(view.hand, key=lambda card: (VALUE[card], SUITS.index(suit_of(card))))
    shared = [card for card in view.question.cards if card in VALUE] if view.question else []
    rows = max(1, math.ceil(len(hand) / _IN_A_ROW))
    columns, width = math.ceil(len(hand) / rows), 196 if rows == 1 else 150
    high, top = round(width * CARD_SHAPE) + 112, RAIL + 30 + (_SHARED if shared else 0)
    count = words("picture-hand-count", count=len(hand), limit=view.me.hand_limit)
    image = card_table(top + rows * high, words("picture-hand"), count)
    if shared:
        write(image, (30, RAIL + 124), words("picture-shared"), 36, GOLD, anchor="lm", width=230)
        lay_out(image, [card_face(card, 136) for card in shared], (WIDE / 2 + 50, RAIL + 124), 152)
        image.paste(GOLD, (30, top - 30, WIDE - 30, top - 28))
    if not hand:
        write(image, (WIDE / 2, top + high / 2 - 20), words("picture-hand-empty"), 48, CREAM)
    step = min(300, (WIDE - 16) / max(1, columns))
    for index, card in enumerate(hand):
        row, column = divmod(index, columns)
        x = WIDE / 2 + (column - (min(columns, len(hand) - row * columns) - 1) / 2) * step
        y = top + row * high + width * CARD_SHAPE
        deal(image, card_face(card, width), (x, y - width * CARD_SHAPE / 2), 4)
        box = (x - step / 2 + 10, y + 12, x + step / 2 - 10, y + 96)
        paragraph(image, box, voice.title(voice.faces[card]), 34, CREAM, "bold", leading=1.15)
    alt = [words("picture-alt-hand", count=len(hand), cards=", ".join(map(voice.card, hand)))]
    if shared:
        alt.append(f"{words('picture-shared')}: {' '.join(shared)}.")
    return encode_small(image, "hand", " ".join(alt))


def shown(voice: Voice, view: SeatView) -> object:
    """All that `hand_picture` depends on."""
    return (
        voice,
        sorted(view.hand),
        view.question.cards if view.question else (),
        view.me.hand_limit,
    )
