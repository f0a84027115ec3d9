"""A window on the map, with its spaces and names printed at a size that suits the picture."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

from PIL import Image

from engine.box.board import Location
from render.pictures.icons import place_icon
from render.pictures.kit.lettering import lettered, wrap, write
from render.pictures.kit.palette import CREAM, GOLD, INK, PARCHMENT, RED, SEPIA, WHITE, Colour, mix
from render.pictures.kit.pen import Box, Pen, Point, plate, stamp, toward
from render.pictures.map.geometry import MapGeometry
from render.pictures.map.label_placement import NEEDED, NOTABLE, PLAIN, VITAL, LabelPlacer, around
from render.words import Words

#: A space as it is, out of reach, in reach, or in reach at a price.
Look: TypeAlias = Literal["plain", "faded", "open", "costly"]

_FILLS: Final[dict[Look, Colour]] = {
    "plain": CREAM,
    "faded": mix(PARCHMENT, SEPIA, 0.1),
    "open": (255, 214, 74),
    "costly": WHITE,
}


class Sizes(NamedTuple):
    """In pixels."""

    label: int  # of a space's id; the space is sized by it
    piece: int
    figure: int
    name: int


class Sheet:
    def __init__(
        self,
        survey: MapGeometry,
        window: Box,
        sizes: Sizes,
        image: Image.Image,
        room: LabelPlacer | None = None,
        looks: Mapping[str, Look] | None = None,
    ) -> None:
        self.survey, self.window, self.sizes, self.image = survey, window, sizes, image
        self.room = room or LabelPlacer(image.size)
        self.looks = dict(looks or {})
        self.across = image.width / (window[2] - window[0])
        self.down = image.height / (window[3] - window[1])
        self._size = image.size
        self._spots = {space: self.project(spot) for space, spot in survey.spots.items()}

    def copy(self) -> "Sheet":
        room = LabelPlacer(self.room.size, self.room.taken)
        return Sheet(self.survey, self.window, self.sizes, self.image.copy(), room, self.looks)

    def project(self, point: Point) -> Point:
        return (point[0] - self.window[0]) * self.across, (point[1] - self.window[1]) * self.down

    def spot(self, space: str) -> Point:
        return self._spots[space]

    def shows(self, space: str, margin: float = 0) -> bool:
        (x, y), (wide, high) = self._spots[space], self._size
        return margin <= x <= wide - margin and margin <= y <= high - margin

    def radius(self, space: str) -> float:
        entry = self.survey.plan.spaces.get(space)
        return _radius(self.sizes.label, entry.location if entry else None)

    def print_titles(self, names: Sequence[str]) -> None:
        """Of `region_names`, those wholly in the window and clear of any spaces printed so far."""
        for name, (region, (box, size)) in zip(names, self.survey.titles.items(), strict=True):
            (left, top), (right, bottom) = self.project(box[:2]), self.project(box[2:])
            if min(left, top) < 0 or right > self.image.width or bottom > self.image.height:
                continue
            if not self.room.is_clear((left + 6, top + 6, right - 6, bottom - 6), of=PLAIN):
                continue
            entry, size = self.survey.plan.regions[region], round(size * self.across)
            colour = mix(RED, INK, 0.45) if entry.town else mix(SEPIA, INK, 0.4)
            halo = mix(CREAM, PARCHMENT, 0.5) if entry.town else mix(PARCHMENT, SEPIA, 0.06)
            lines = wrap(name, size, (right - left) * 1.04, "display")
            for row, line in enumerate(lines):
                at = ((left + right) / 2, (top + bottom + size * (2 * row + 1 - len(lines))) / 2)
                write(self.image, at, line, size, colour, "display", halo=halo)
            self.room.take((left, top, right, bottom), NOTABLE if entry.town else PLAIN / 2)

    def print_spaces(self, looks: Mapping[str, Look], otherwise: Look = "plain") -> None:
        """Those in `looks` are the ones that matter: they lie on top, and labels avoid them."""
        label = self.sizes.label
        shown = [s for s in self.survey.plan.spaces.values() if self.shows(s.id, -2 * label)]
        shown.sort(key=lambda space: space.id in looks)
        for space in shown:
            look = self.looks[space.id] = looks.get(space.id, otherwise)
            disc = space_disc(space.location, space.colour, label, look)
            stamp(self.image, disc, self.spot(space.id))
        for space in shown:
            (x, y), radius = self.spot(space.id), self.radius(space.id)
            weight = NEEDED if space.id in looks else NOTABLE if space.location else PLAIN
            self.room.take(around((x, y), radius * 0.9, radius * 0.9), weight)
            if space.location:
                self.room.take(self.print_tab(space.id, radius), weight * 2)
            else:
                ink = SEPIA if self.looks[space.id] == "faded" else INK
                write(self.image, (x, y), space.id, label, ink, width=radius * 1.76)
            if space.letter:
                at = (x, y + label * 0.22)
                write(self.image, at, space.letter, round(label * 0.74), GOLD, halo=INK)

    def uncover_ids(self, but: Collection[str]) -> None:
        """Prints a space's id again, if a neighbour's piece lies over it."""
        label = self.sizes.label
        for space, look in self.looks.items():
            if look != "faded" and space not in but:
                x, y = self.spot(space)
                drop = self.radius(space) if self.survey.plan.spaces[space].location else 0
                if not self.room.is_clear(around((x, y + drop), label, label / 2), of=VITAL / 2):
                    self.print_tab(space, drop)

    def print_tab(self, space: str, radius: float) -> Box:
        """A space's id, at the foot of whatever stands there."""
        x, y = self.spot(space)
        tab = _tab(space, self.sizes.label, self.looks.get(space, "plain"))
        return stamp(self.image, tab, (x, y + radius * 1.04))


def region_names(survey: MapGeometry, words: Words) -> tuple[str, ...]:
    return tuple(words.text(survey.plan.regions[key].title) or key for key in survey.titles)


@lru_cache(maxsize=256)
def space_disc(location: Location | None, colour: str, label: int, look: Look) -> Image.Image:
    radius = _radius(label, location)
    side = 2 * round(radius) + 2
    pen, middle = Pen((side, side)), (side / 2, side / 2)
    rim = label / {"plain": 9 if location else 13, "faded": 14, "open": 6.5, "costly": 6.5}[look]
    edge = SEPIA if look == "faded" or (look == "plain" and not location) else INK
    pen.disc(middle, radius, _FILLS[look], edge, rim)
    if look == "costly":
        for angle in range(0, 360, 30):
            pen.shape([middle, *(toward(middle, angle + a, radius + 1) for a in (0, 13))], WHITE)
    disc = pen.image()
    if location:
        stamp(disc, place_icon(location, round(radius * 1.36), colour), (side / 2, side * 0.46))
    return disc


def _radius(label: int, location: Location | None) -> float:
    return label * (1.44 if location else 1.08)


@lru_cache(maxsize=768)
def _tab(space: str, label: int, look: Look) -> Image.Image:
    ink = SEPIA if look == "faded" else INK
    text = lettered(space, round(label * 0.92), ink)
    size = (text.width + label // 3, round(label * 1.1))
    tab = plate(size, _FILLS[look], ink, max(1, label // 12), label // 3)
    stamp(tab, text, (tab.width / 2, tab.height / 2))
    return tab
