"""Text that fits its place, and people's names that never draw as empty boxes."""

import unicodedata
from functools import lru_cache
from typing import Final, Literal, TypeAlias

from PIL import Image, ImageDraw, ImageFont

from data.fonts import font_path
from render.pictures.kit.palette import INK, Colour
from render.pictures.kit.pen import Box, Point, stamp

#: "name" knows the most scripts, and stands in whenever another face lacks a letter.
Face: TypeAlias = Literal["display", "masthead", "bold", "text", "name"]

_FILES: Final[dict[Face, str]] = {
    "display": "Rye-Regular",
    "masthead": "UnifrakturCook-Bold",
    "bold": "RobotoSlab-Bold",
    "text": "RobotoSlab-Regular",
    "name": "DejaVuSansCondensed-Bold",
}
_NO_SUCH_LETTER: Final = "\U0010ffff"


def write(
    image: Image.Image,
    at: Point,
    text: str,
    size: int,
    colour: Colour = INK,
    face: Face = "bold",
    *,
    anchor: str = "mm",
    width: float | None = None,
    halo: Colour | None = None,
) -> Box:
    """One line, no wider than `width`. An anchor of "m" centres the capitals on `at`."""
    if width is not None:
        text, size = fitted(text, size, int(width), face)
    return stamp(image, lettered(text, size, colour, face, halo), at, anchor)


def lettered(
    text: str, size: int, colour: Colour = INK, face: Face = "bold", halo: Colour | None = None
) -> Image.Image:
    """One line as a sprite, with the capitals centred in its height."""
    small = len(text) * size * size <= 16_000  # headlines would crowd the cache
    return (_remembered if small else _lettered)(text, size, colour, face, halo)


@lru_cache(maxsize=2048)
def fitted(text: str, size: int, width: int, face: Face = "bold") -> tuple[str, int]:
    """The text and size that fit: first up to a quarter smaller, and then cut short."""
    wanted = measure(text, size, face)
    if wanted <= width:
        return text, size
    smallest = max(1, size * 3 // 4)
    size = max(smallest, int(size * width / wanted))
    while size > smallest and measure(text, size, face) > width:
        size -= 1
    shown = text
    while text and (wanted := measure(shown, size, face)) > width:
        text = text[: min(len(text) - 1, int(len(text) * width / wanted))].rstrip()
        shown = text + "…"
    return shown, size


def wrap(text: str, size: int, width: float, face: Face = "text") -> list[str]:
    lines: list[str] = []
    for word in filter(None, text.replace("\n", " ").split(" ")):
        if lines and measure(f"{lines[-1]} {word}", size, face) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def paragraph(
    image: Image.Image,
    box: Box,
    text: str,
    size: int,
    colour: Colour = INK,
    face: Face = "text",
    *,
    align: Literal["l", "m"] = "m",
    leading: float = 1.2,
    centred: bool = False,
) -> float:
    """Wrapped in a box, as large as fits, at its top or `centred`. Returns where it ends."""
    left, top, right, bottom = box
    width, smallest = right - left, size * 3 // 5
    lines = wrap(text, size, width, face)
    while size > smallest and len(lines) * size * leading > bottom - top:
        size -= 1
        lines = wrap(text, size, width, face)
    most = max(1, int((bottom - top) / (size * leading)))
    if len(lines) > most:
        lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    if align == "m" and len(lines) > 1:
        lines = _balanced(text, size, width, face, lines)
    if centred:
        top += (bottom - top - len(lines) * size * leading) / 2
    x = left if align == "l" else (left + right) / 2
    for row, line in enumerate(lines):
        at = (x, top + (row + 0.5) * size * leading)
        write(image, at, line, size, colour, face, anchor=align + "m", width=width)
    return top + len(lines) * size * leading


def measure(text: str, size: int, face: Face = "bold") -> float:
    face = _face_for(text, face)
    return sum(_advance(face, size, letter) for letter in text)


@lru_cache(maxsize=2048)
def drawable_name(name: str, fallback: str) -> str:
    """The name without its emoji and ornaments, or `fallback` if it has letters we lack."""
    kept = []
    for letter in unicodedata.normalize("NFKC", name):
        kind = unicodedata.category(letter)[0]
        # Scripts that run from right to left need a shaping library that Pillow may not have.
        backwards = unicodedata.bidirectional(letter) in ("R", "AL", "AN")
        if letter.isspace():
            kept.append(" ")
        elif kind in "LN" and (backwards or not covers("name", letter)):
            return fallback
        elif kind in "LNPS" and not backwards and ord(letter) < 0x1F000 and covers("name", letter):
            kept.append(letter)
    shown = " ".join("".join(kept).split())
    return shown if any(letter.isalnum() for letter in shown) else fallback


@lru_cache(maxsize=4096)
def covers(face: Face, letter: str) -> bool:
    """A font draws every letter that it lacks as the same box."""
    return letter == " " or _glyph(face, letter) != _glyph(face, _NO_SUCH_LETTER)


@lru_cache(maxsize=64)
def font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    # By path, because FreeType copies a font that is given as bytes, once for each size.
    return ImageFont.FreeTypeFont(
        font_path(_FILES[face]), size, layout_engine=ImageFont.Layout.BASIC
    )


def _balanced(text: str, size: int, width: float, face: Face, lines: list[str]) -> list[str]:
    """As many lines, but narrower, so that the last is not one stray word."""
    narrower = (wrap(text, size, width * tenths / 10, face) for tenths in range(5, 10))
    return next((other for other in narrower if len(other) == len(lines)), lines)


def _glyph(face: Face, letter: str) -> tuple[tuple[int, int], bytes]:
    mask = font(face, 16).getmask(letter)
    return mask.size, bytes(mask)


def _face_for(text: str, face: Face) -> Face:
    return face if text.isascii() or all(covers(face, letter) for letter in text) else "name"


@lru_cache(maxsize=8192)
def _advance(face: Face, size: int, letter: str) -> float:
    return font(face, size).getlength(letter)


@lru_cache(maxsize=3072)
def _type(face: Face, size: int, letter: str, rim: int) -> tuple[Image.Image, int, int]:
    """One letter's shape, and its corner as seen from its place on the baseline."""
    typeface = font(face, size)
    left, top, right, bottom = map(round, typeface.getbbox(letter, anchor="ls", stroke_width=rim))
    shape = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(shape).text((-left, -top), letter, 255, typeface, "ls", stroke_width=rim)
    return shape, left, top


def _lettered(text: str, size: int, colour: Colour, face: Face, halo: Colour | None) -> Image.Image:
    """Set from cached letters: every game brings new names, and FreeType is slow."""
    face, rim = _face_for(text, face), max(2, size // 9) if halo else 0
    pad = rim + 1 + size // 24
    sheet = (round(measure(text, size, face)) + 2 * pad, round(size * 1.3) + 2 * rim)
    sprite = Image.new("RGBA", sheet, (*(halo or colour), 0))
    draw, baseline = ImageDraw.Draw(sprite), round(sheet[1] / 2 + size * 0.36)
    for paint, spread in ((halo, rim), (colour, 0)) if halo else ((colour, 0),):
        x = float(pad)
        for letter in text:
            shape, left, top = _type(face, size, letter, spread)
            draw.bitmap((round(x) + left, baseline + top), shape, paint)
            x += _advance(face, size, letter)
    return sprite


_remembered = lru_cache(maxsize=512)(_lettered)
