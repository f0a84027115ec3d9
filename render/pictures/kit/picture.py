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


def jpeg(image: Image, *, fine: bool = True) -> bytes:
    """`fine` keeps colour at full resolution: it is slower, but small lettering does not bleed."""
    file = BytesIO()
    image.save(file, "JPEG", quality=75, subsampling="4:4:4" if fine else "4:2:0")
    return file.getvalue()


def encode(image: Image, name: str, alt: str, *, fine: bool = True) -> Picture:
    """`name` has no extension."""
    return Picture(jpeg(image, fine=fine), f"{name}.jpg", clip(alt, ALT_LIMIT))
