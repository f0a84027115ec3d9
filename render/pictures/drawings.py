"""The artwork of every icon, as strokes on a square of 100 units."""

from typing import Final, Literal, NamedTuple, TypeAlias

from engine.board import Location
from render.pictures.kit.palette import (
    BLACK,
    BLUE,
    CREAM,
    GOLD,
    INK,
    RED,
    SEPIA,
    SILVER,
    Colour,
)
from render.pictures.kit.pen import star, toward

Symbol: TypeAlias = Literal[
    "bandit", "outlaw", "claim_jumper", "high_roller", "longhorn", "nugget", "sheriff", "train",
    "man_in_black", "guard", "dealer", "cattle", "wound", "cards", "legendary", "crown", "event",
    "story", "mp", "wp", "gp",
]  # fmt: skip


class Fill(NamedTuple):
    path: str
    colour: Colour = INK
    edge: float = 0


class Line(NamedTuple):
    path: str
    width: float = 7
    colour: Colour = INK


class Dot(NamedTuple):
    x: float
    y: float
    radius: float
    colour: Colour = INK
    edge: float = 0


Drawing: TypeAlias = tuple[Fill | Line | Dot, ...]

_TAN: Final = (205, 150, 88)
_DYNAMITE: Final = (250, 124, 96)
_SKIN: Final = (238, 196, 150)


def _star(outer: float, inner: float, rays: int = 5, y: float = 50) -> str:
    return "M" + " ".join(f"{x},{y}" for x, y in star((50, y), outer, inner, rays))


def _spokes(count: int, length: float, width: float) -> Drawing:
    ends = (toward((50, 50), 360 * n / count, length) for n in range(count))
    return tuple(Line(f"M50 50 L{x} {y}", width) for x, y in ends)


def _hat(colour: Colour, band: Colour, edge: float = 3) -> Drawing:
    return (
        Fill("M29 38 Q30 8 40 8 Q50 15 60 8 Q70 8 71 38", colour, edge),
        Fill("M30 28 L70 28 71 37 29 37", band),
        Fill("M4 28 Q16 38 50 36 Q84 38 96 28 Q92 50 50 48 Q8 50 4 28", colour, edge),
    )


def _badge(colour: Colour) -> Drawing:
    tips = (toward((50, 50), angle, 42) for angle in range(0, 360, 60))
    return (Fill(_star(43, 24, 6), colour, 4), *(Dot(x, y, 7.5, colour, 3) for x, y in tips))


_FACE: Final = Fill("M26 42 L74 42 Q76 86 50 92 Q24 86 26 42", _SKIN, 3)
_EYES: Final = (Dot(39, 56, 4), Dot(61, 56, 4))
_MOUSTACHE: Final = Fill("M50 66 Q68 62 76 82 Q60 78 50 73 Q40 78 24 82 Q32 62 50 66")
_NUGGET: Final = (
    Fill("M8 62 L20 34 46 18 76 26 94 54 80 80 34 84", GOLD, 6),
    Fill("M26 40 L46 28 62 32 42 52", CREAM),
    Fill("M86 56 L76 75 44 78 64 62", (200, 140, 30)),
)

PLACES: Final[dict[Location, Drawing]] = {
    "hideout": (
        Fill("M2 86 L12 46 30 20 56 12 82 32 98 86", SEPIA, 4),
        Fill("M24 86 Q24 34 50 34 Q76 34 76 86", BLACK),
    ),
    "ranch": (
        Fill("M12 90 L12 46 24 22 50 8 76 22 88 46 88 90", RED, 5),
        Line("M32 86 L32 50 68 50 68 86 32 50 M32 86 L68 50", 6, CREAM),
    ),
    "general_store": (
        Fill("M27 8 L73 8 Q94 50 73 92 L27 92 Q6 50 27 8", _TAN, 6),
        Line("M20 32 L80 32"),
        Line("M20 68 L80 68"),
        Line("M41 10 Q35 50 41 90", 3),
        Line("M59 10 Q65 50 59 90", 3),
    ),
    "trading_post": (
        Line("M50 10 L50 86", 8),
        Line("M32 88 L68 88", 9),
        Line("M4 60 L20 24 36 60 M20 24 L80 24 64 60 80 24 96 60", 5),
        Fill("M2 58 L38 58 Q20 86 2 58", GOLD, 5),
        Fill("M62 58 L98 58 Q80 86 62 58", GOLD, 5),
    ),
    "office": (
        Fill("M14 88 L14 36 Q50 -12 86 36 L86 88", SILVER, 8),
        *(Line(f"M{x} {top} L{x} 86") for x, top in ((32, 20), (50, 14), (68, 20))),
        Line("M16 56 L84 56", 6),
    ),
    "saloon": (
        Line("M66 40 L82 40 Q94 56 82 72 L66 72", 9),
        Fill("M18 28 L68 28 68 90 18 90", GOLD, 6),
        Line("M35 48 L35 78", 4),
        Line("M51 48 L51 78", 4),
        Fill("M16 36 Q4 18 24 15 Q36 0 50 12 Q78 6 70 34 Q42 44 16 36", CREAM, 5),
    ),
    "bank": (
        Fill("M4 36 L50 6 96 36"),
        *(Fill(f"M{x} 42 L{x + 12} 42 {x + 12} 74 {x} 74") for x in (14, 34, 54, 74)),
        Fill("M8 79 L92 79 92 90 8 90"),
        Dot(50, 25, 6.5, GOLD),
    ),
    "mine": (
        Line("M16 88 L70 26", 12, SEPIA),
        Fill("M14 14 Q88 -4 94 76 Q66 26 14 14", INK, 4),
        Fill("M50 86 L58 70 72 68 82 82 70 92", GOLD, 4),
    ),
    "rail_station": (
        *(Line(f"M{x} {y} L{100 - x} {y}", 9, SEPIA) for x, y in ((24, 20), (17, 46), (8, 76))),
        Line("M39 6 L22 92", 9),
        Line("M61 6 L78 92", 9),
    ),
    "doctor": (Fill("M36 8 L64 8 64 36 92 36 92 64 64 64 64 92 36 92 36 64 8 64 8 36 36 36", RED),),
    "cabaret": (
        Dot(24, 77, 16),
        Dot(70, 67, 16),
        Line("M36 76 L36 22 82 10 82 66", 8),
        Fill("M36 20 L82 8 82 30 36 42", RED, 5),
    ),
    "pass": (
        Fill("M40 82 L70 24 98 82", SEPIA, 4),
        Fill("M2 82 L34 12 66 82", INK, 4),
        Fill("M34 18 L45 43 38 38 32 46 24 40", CREAM),
    ),
    "frontier": (Dot(50, 50, 46, _TAN, 9), *_spokes(8, 40, 6), Dot(50, 50, 12)),
    "outlaw_camp": (
        Line("M40 4 L56 30", 6),
        Line("M60 4 L44 30", 6),
        Fill("M6 86 L50 18 94 86", _TAN, 6),
        Fill("M32 86 L50 44 68 86"),
        Fill("M50 58 Q64 80 56 87 L44 87 Q36 78 50 58", GOLD),
    ),
}

SYMBOLS: Final[dict[Symbol, Drawing]] = {
    "bandit": (
        _FACE,
        *_EYES,
        Fill("M22 62 Q50 68 78 62 Q74 84 50 98 Q26 84 22 62", RED, 3),
        *_hat(_TAN, INK),
    ),
    "outlaw": (
        Fill("M30 90 L30 72 Q10 62 12 40 Q16 6 50 6 Q84 6 88 40 Q90 62 70 72 L70 90", CREAM, 4),
        Dot(34, 46, 12),
        Dot(66, 46, 12),
        Fill("M50 56 L57 70 43 70"),
        *(Line(f"M{x} 79 L{x} 90", 4) for x in (43, 57)),
    ),
    "claim_jumper": (
        Fill("M8 70 L50 28 66 44 24 86", _DYNAMITE, 4),
        Fill("M24 84 L64 44 78 58 38 98", _DYNAMITE, 4),
        Line("M30 52 L58 78", 8, CREAM),
        Line("M64 42 Q76 36 76 22", 5, CREAM),
        Fill("M76 0 L81 13 96 11 86 22 95 34 80 30 72 42 70 28 56 22 70 15", GOLD),
    ),
    "high_roller": (
        Fill("M24 12 Q50 4 76 12 L71 72 29 72", BLACK, 3),
        Fill("M28 52 L72 52 71 68 29 68", RED),
        Fill("M4 64 Q50 76 96 64 Q92 88 50 88 Q8 88 4 64", BLACK, 3),
    ),
    "longhorn": (
        Fill("M2 14 Q10 34 50 30 Q90 34 98 14 Q100 48 50 46 Q0 48 2 14", CREAM, 4),
        Fill("M30 34 Q50 24 70 34 Q72 60 63 74 Q66 94 50 94 Q34 94 37 74 Q28 60 30 34", SEPIA, 4),
        Dot(41, 54, 4, CREAM),
        Dot(59, 54, 4, CREAM),
    ),
    "nugget": _NUGGET,
    "sheriff": (*_badge(GOLD), Dot(50, 50, 12, CREAM, 3)),
    "train": (
        Fill("M66 14 L88 14 82 30 82 44 72 44 72 30", BLACK),
        Fill("M30 40 L86 40 Q94 52 86 66 L30 66", BLACK),
        Dot(52, 40, 8, GOLD, 2),
        Fill("M6 26 L36 26 36 68 6 68", RED, 3),
        Line("M2 24 L40 24", 7, BLACK),
        Fill("M14 34 L29 34 29 48 14 48", CREAM),
        Fill("M80 64 L88 64 100 86 80 86", RED, 2),
        *(Dot(x, 89 - radius, radius, GOLD, 5) for x, radius in ((22, 16), (50, 11), (71, 11))),
    ),
    "man_in_black": (
        Fill(_FACE.path, SILVER, 3),
        Fill("M26 46 L74 46 74 60 26 60", BLACK),
        Dot(39, 55, 3.5, CREAM),
        Dot(61, 55, 3.5, CREAM),
        _MOUSTACHE,
        *_hat(BLACK, RED),
    ),
    "guard": (
        _FACE,
        *_EYES,
        _MOUSTACHE,
        Fill("M20 12 L80 12 74 42 26 42", BLUE, 3),
        Fill("M24 38 L76 38 Q84 48 50 50 Q16 48 24 38", BLACK),
        Dot(50, 25, 6, GOLD),
    ),
    "dealer": (
        _FACE,
        *_EYES,
        _MOUSTACHE,
        Fill("M26 40 Q24 8 50 8 Q76 8 74 40", BLACK),
        Line("M14 38 Q50 50 86 38", 8, BLACK),
    ),
    "cattle": (
        Fill("M2 36 Q20 22 32 34 L68 34 Q80 22 98 36 Q86 52 70 46 L30 46 Q14 52 2 36", _TAN, 4),
        Line("M24 10 Q26 26 50 26 Q74 26 76 10", 8, CREAM),
        Fill("M28 28 Q50 16 72 28 L70 70 30 70", _TAN, 4),
        Fill("M30 64 Q50 56 70 64 Q82 94 50 94 Q18 94 30 64", CREAM, 4),
        *(Dot(x, y, 4.5) for x in (40, 60) for y in (46, 77)),
    ),
    "wound": (Fill("M50 4 Q62 30 76 48 Q92 92 50 95 Q8 92 24 48 Q38 30 50 4", (226, 60, 50), 5),),
    "cards": (
        Fill("M6 24 L52 8 74 76 28 92", SILVER, 5),
        Fill("M42 12 L94 22 80 94 28 84", CREAM, 5),
        Fill("M65 32 L75 56 57 74 47 50", RED),
    ),
    "legendary": (Dot(50, 50, 47, RED, 5), Fill(_star(36, 15, y=52), GOLD)),
    "crown": (
        Fill("M14 82 L5 28 31 50 50 14 69 50 95 28 86 82", GOLD, 6),
        Dot(50, 64, 7, RED),
    ),
    "event": (
        Fill(_star(48, 34, 10), RED, 4),
        Line("M50 30 L50 52", 12, CREAM),
        Dot(50, 70, 7, CREAM),
    ),
    "story": (
        Fill("M6 20 Q30 10 50 24 Q70 10 94 20 L94 80 Q70 72 50 86 Q30 72 6 80", CREAM, 6),
        Line("M50 24 L50 84", 5),
    ),
    "mp": _badge(SILVER),
    "wp": (
        Fill("M16 6 L84 6 84 94 16 94", CREAM, 5),
        Line("M28 20 L72 20", 9, RED),
        Dot(50, 50, 14),
        Fill("M28 84 Q50 46 72 84"),
    ),
    "gp": (
        Fill("M12 12 L88 12 88 88 12 88", CREAM, 7),
        *(Dot(x, y, 8) for x, y in ((31, 31), (69, 31), (50, 50), (31, 69), (69, 69))),
    ),
}
