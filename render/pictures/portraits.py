"""Who looks how, and their portraits at any size: bare, or set in a shape of their seat's."""

from functools import lru_cache
from typing import Final, NamedTuple
from zlib import compress, crc32, decompress

from msgspec.structs import replace
from PIL import Image, ImageChops, ImageDraw, ImageOps

from data.artwork import Sitter, artwork
from engine.box.content import Character
from render.pictures.kit.palette import INK, PARCHMENT, SEPIA, Colour
from render.pictures.kit.pen import haloed, stamp
from render.pictures.kit.tokens import blank_token
from render.pictures.kit.woodcut import SIZE, woodcut

_SCARVES: Final = ("red", "teal", "gold", "white", "green", "wine", "silver")


class Likeness(NamedTuple):
    """An entry of `data/artwork/people.toml`."""

    sitter: str
    is_character: bool = False
    trim: str = ""  # in place of the sitter's own


def likeness_of(character: Character) -> Likeness:
    """One whom we have not drawn is dressed for the life that their kit begins."""
    if character.id in artwork().characters:
        return Likeness(character.id, is_character=True)
    kit = character.kit
    life = "lawman" if kit.mp else "outlaw" if kit.wp else "gambler" if kit.gp else "drifter"
    return Likeness(f"unknown_{life}", trim=_SCARVES[crc32(character.id.encode()) % len(_SCARVES)])


def bust(who: Likeness, size: int, *, facing: int = 0) -> Image.Image:
    """Head and shoulders, with a pale rim. `facing` is 1 for right, -1 for left."""
    drawn = _remembered(who, size)
    return ImageOps.mirror(drawn) if facing * _people(who)[who.sitter].turn < 0 else drawn


def _bust(who: Likeness, size: int) -> Image.Image:
    small, rim = _printed(who).resize((size, size), Image.Resampling.HAMMING), max(1, size // 70)
    return haloed(small, rim).crop((0, 0, size + 2 * rim, size + rim))


_remembered = lru_cache(maxsize=8)(_bust)


@lru_cache(maxsize=12)
def engraving(who: Likeness, size: int) -> Image.Image:
    """In brown ink, as a job printer would have it."""
    small = _printed(who).resize((size, size), Image.Resampling.HAMMING)
    inked = ImageOps.colorize(small.convert("L"), INK, PARCHMENT, SEPIA, 20, 215, 85)
    inked.putalpha(small.getchannel("A"))
    return inked


@lru_cache(maxsize=192)
def cameo(who: Likeness, shape: int, colour: Colour, size: int) -> Image.Image:
    """The shoulders are cut to the shape, and the hat may stand out of it."""
    token, inside = blank_token(shape, colour, size)
    window = inside.copy()
    ImageDraw.Draw(window).rectangle((0, 0, size, size * 0.46), 255)
    figure = Image.new("RGBA", (size, size))
    stamp(figure, _bust(who, round(size * 0.9)), (size / 2, size * 0.95), "mb")
    figure.putalpha(ImageChops.multiply(figure.getchannel("A"), window))
    return Image.alpha_composite(token, figure)


def print_everyone() -> None:
    """Now, so that no player waits for it."""
    art = artwork()
    for sitter in (*art.characters, *art.others):
        _block(Likeness(sitter, is_character=sitter in art.characters))


def _people(who: Likeness) -> dict[str, Sitter]:
    return artwork().characters if who.is_character else artwork().others


def _printed(who: Likeness) -> Image.Image:
    return Image.frombytes("RGBA", (SIZE, SIZE), decompress(_block(who)))


@lru_cache(maxsize=64)
def _block(who: Likeness) -> bytes:
    """Compressed, since it is needed only for a new size and would take a megabyte."""
    sitter = _people(who)[who.sitter]
    trim = {"trim": who.trim} if who.trim else {}
    return compress(woodcut(replace(sitter, colours=sitter.colours | trim)).tobytes(), 1)
