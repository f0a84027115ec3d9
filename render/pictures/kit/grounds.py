"""Paper, felt and wood to draw on. Their grain is soft, which keeps a JPEG small."""

from functools import lru_cache
from random import Random
from typing import Final

from PIL import Image, ImageFilter, ImageOps

from render.pictures.kit.palette import BLACK, FELT, NEWSPRINT, PARCHMENT, SEPIA, WOOD, Colour, mix

_SMOOTH: Final = Image.Resampling.BICUBIC


def parchment(size: tuple[int, int]) -> Image.Image:
    return _ground(size, PARCHMENT, mix(PARCHMENT, (150, 100, 44), 0.5), (1, 1))


def newsprint(size: tuple[int, int]) -> Image.Image:
    return _ground(size, NEWSPRINT, mix(NEWSPRINT, SEPIA, 0.35), (1, 1))


def felt(size: tuple[int, int]) -> Image.Image:
    return _ground(size, FELT, mix(FELT, BLACK, 0.75), (1, 1))


def wood(size: tuple[int, int]) -> Image.Image:
    return _ground(size, WOOD, mix(WOOD, BLACK, 0.9), (14, 0.3))


def noise(size: tuple[int, int], cell: tuple[float, float], seed: int) -> Image.Image:
    """Smooth grey blotches of about `cell` pixels."""
    coarse = (max(2, round(size[0] / cell[0])), max(2, round(size[1] / cell[1])))
    speckles = Random(seed).randbytes(coarse[0] * coarse[1])
    return Image.frombytes("L", coarse, speckles).resize(size, _SMOOTH)


def _ground(
    size: tuple[int, int], light: Colour, dark: Colour, grain: tuple[float, float]
) -> Image.Image:
    kept = size[0] * size[1] <= 1_500_000
    wear = (_remembered if kept else _wear)(size, grain)
    shades = wear.copy()
    shades.putpalette(_shades(light, dark))
    return shades.convert("RGB")


@lru_cache(maxsize=4)
def _shades(light: Colour, dark: Colour) -> bytes:
    greys = Image.frombytes("L", (256, 1), bytes(range(256)))
    return ImageOps.colorize(greys, light, dark).tobytes()


def _wear(size: tuple[int, int], grain: tuple[float, float]) -> Image.Image:
    """How dark each pixel is: stains of three sizes, and more toward the edges."""
    half = (max(2, size[0] // 2), max(2, size[1] // 2))
    stains = noise(half, (110 * grain[0], 110 * grain[1]), 1)
    stains = Image.blend(stains, noise(half, (22 * grain[0], 22 * grain[1]), 2), 0.3)
    stains = Image.blend(stains, noise(half, (3 * grain[0], 3 * grain[1]), 3), 0.18)
    inside = (max(1, size[0] // 16), max(1, size[1] // 16))
    edges = ImageOps.expand(Image.new("L", inside), 2, 255).filter(ImageFilter.GaussianBlur(3))
    return Image.blend(edges.resize(half, _SMOOTH), stains, 0.36).resize(size, _SMOOTH)


_remembered = lru_cache(maxsize=4)(_wear)
