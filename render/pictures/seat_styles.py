"""How each seat appears in a picture: a name that can be drawn, a colour and a token."""

from functools import lru_cache

from PIL import Image

from engine.questions import MAN_IN_BLACK, Seat
from render.pictures.icons import piece
from render.pictures.kit.lettering import drawable_name
from render.pictures.kit.palette import BLACK, Colour
from render.pictures.kit.tokens import initial, seat_colour, seat_token
from render.words.voice import Voice


@lru_cache(maxsize=32)
def name_of(voice: Voice, seat: Seat) -> str:
    return drawable_name(voice.name(seat), voice.character(seat)) or voice.words(
        "seat", number=seat + 1
    )


def colour_of(seat: Seat) -> Colour:
    return BLACK if seat == MAN_IN_BLACK else seat_colour(seat)


def token_of(voice: Voice, seat: Seat, size: int) -> Image.Image:
    if seat == MAN_IN_BLACK:
        return piece("man_in_black", size)
    return seat_token(seat, initial(name_of(voice, seat)), size)
