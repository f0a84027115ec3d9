"""A finished picture, ready to attach to a message."""

from io import BytesIO
from typing import Final

from msgspec import Struct
from PIL.Image import Image

from render.words import clip

ALT_LIMIT: Final = 1024


class Picture(Struct, frozen=True):
    data: bytes
    filename: str
    alt: str


def jpeg(image: Image) -> bytes:
    """Colour keeps its full resolution, or the edges of lettering on a coloured flag bleed."""
    file = BytesIO()
    image.save(file, "JPEG", quality=75, subsampling="4:4:4")
    return file.getvalue()


def encode(image: Image, name: str, alt: str) -> Picture:
    """`name` has no extension."""
    return Picture(jpeg(image), f"{name}.jpg", clip(alt, ALT_LIMIT))
