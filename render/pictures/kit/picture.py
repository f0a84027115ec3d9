"""A finished picture, ready to attach to a message."""

from io import BytesIO
from typing import Final

from msgspec import Struct
from PIL.Image import Image, Resampling

from render.words import clip

ALT_LIMIT: Final = 1024
#: Two pixels for each point of a phone's width.
PHONE_WIDTH: Final = 800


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


def encode_small(image: Image, name: str, alt: str, width: int = PHONE_WIDTH) -> Picture:
    """For a picture that changes from tap to tap. At a phone's density the loss does not show."""
    if image.width > width:
        image = image.resize((width, image.height * width // image.width), Resampling.BOX)
    file = BytesIO()
    image.save(file, "JPEG", quality=42, optimize=True)
    return Picture(file.getvalue(), f"{name}.jpg", clip(alt, ALT_LIMIT))
