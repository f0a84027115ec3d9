"""A picture that needs no game, for `/checkup`."""

from render.pictures.cards.card_table import RAIL, WIDE, card_table, lay_out
from render.pictures.kit.cards import card_face
from render.pictures.kit.picture import Picture, encode
from render.words import Words


def sample_picture(words: Words) -> Picture:
    title = words("checkup-picture")
    image = card_table(RAIL + 260, title, "")
    cards = [card_face(card, 136) for card in ("A♠", "A♣", "8♠", "8♣")]
    lay_out(image, cards, (WIDE / 2, RAIL + 130), 152)
    return encode(image, "checkup", title)
