"""Everything on the map that moves: routes, the train, the Sheriff, tokens and figures."""

import math
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import pairwise

from PIL import Image

from engine.events import Moved
from engine.views import PublicView
from render.pictures.atlas.flags import Figures
from render.pictures.atlas.plane import bearing, paces
from render.pictures.atlas.room import NOTABLE, VITAL, beside
from render.pictures.atlas.sheet import Sheet
from render.pictures.cast import colour_of
from render.pictures.icons import frontier_token, icon, piece
from render.pictures.kit.lettering import lettered
from render.pictures.kit.palette import CREAM, INK, RED, Colour
from render.pictures.kit.pen import Pen, between, in_a_row, outline, plate, stamp, toward
from render.words.voice import Voice

_SHOULDERS = (45, 315, 90, 270, 0, 125, 235, 180)


def draw_pieces(
    sheet: Sheet, voice: Voice, view: PublicView, uncovered: Collection[str] = ()
) -> None:
    figures = Figures(sheet, view, uncovered)
    figures.draw_rings()
    _train(sheet, voice, view)
    for space, sprite in _tokens(view, sheet.sizes.piece):
        if sheet.shows(space, 10):
            spot, far = sheet.spot(space), figures.radius(space) + sprite.height * 0.2
            places = [toward(spot, a, far * out) for out in (1, 1.5) for a in _SHOULDERS]
            core = (sprite.width * 4 // 5, sprite.height * 4 // 5)
            stamp(sheet.image, sprite, sheet.room.claim(core, places, VITAL / 2))
    figures.draw(voice)


def draw_route(sheet: Sheet, move: Moved) -> None:
    """Arrowheads along the trails taken, and in an arc where the way was no trail."""
    size, spaces = round(sheet.sizes.label * 1.35), sheet.survey.plan.spaces
    for start, end in pairwise(move.route):
        first, last = sheet.spot(start), sheet.spot(end)
        path = [first, last]
        if start in spaces and end in spaces and end not in spaces[start].next:
            lift = math.dist(first, last) / 5
            x, y = toward(between(first, last, 0.5), bearing(first, last) % 180 - 90, lift)
            path = outline(f"M{first[0]} {first[1]} Q{x} {y} {last[0]} {last[1]}")
        clear = sheet.radius(start) * 0.9, sheet.radius(end) * 0.9
        for point, heading in paces(path, size * (0.62 if len(path) == 2 else 1.2)):
            if math.dist(point, first) > clear[0] and math.dist(point, last) > clear[1]:
                arrow = arrowhead(colour_of(move.seat), size, round(heading / 10) * 10)
                stamp(sheet.image, arrow, point)


@lru_cache(maxsize=512)
def arrowhead(colour: Colour, size: int, heading: int) -> Image.Image:
    pen = Pen((size, size), size / 100)
    corners = ((0, 44), (130, 46), (180, 10), (230, 46))
    pen.shape([toward((50, 50), heading + a, far) for a, far in corners], colour, INK, 7)
    return pen.image()


@lru_cache(maxsize=16)
def next_stop_sign(text: str, size: int) -> Image.Image:
    row = in_a_row([icon("train", round(size * 1.2)), lettered(text, size, RED)], size // 5)
    sign = plate((row.width + size * 2 // 3, round(size * 1.6)), CREAM, RED, 2, size // 3)
    stamp(sign, row, (sign.width / 2, sign.height / 2))
    return sign


def _train(sheet: Sheet, voice: Voice, view: PublicView) -> None:
    train = piece("train", round(sheet.sizes.piece * 1.55))
    sign = next_stop_sign(voice.words("picture-next-stop"), sheet.sizes.label)
    for stop, sprite, weight in (
        (view.train, train, VITAL / 2),
        (view.next_stop, sign, 4 * NOTABLE),
    ):
        if sheet.shows(stop, 10):
            platform = sheet.project(sheet.survey.platforms.get(stop, sheet.survey.spots[stop]))
            places = [platform, *beside(platform, sprite.size, 0)]
            core = (sprite.width * 9 // 10, sprite.height * 4 // 5)
            stamp(sheet.image, sprite, sheet.room.claim(core, places, weight))


def _tokens(view: PublicView, size: int) -> Iterator[tuple[str, Image.Image]]:
    yield view.sheriff, piece("sheriff", round(size * 1.3))
    for space in view.bandits:
        yield space, piece("bandit", size)
    for space, kind in view.tokens.items():
        yield space, piece(kind, size)
    for space in view.high_rollers:
        yield space, piece("high_roller", size)
    for space, cost in view.frontier.items():
        yield space, frontier_token(cost, round(size * 0.84))
    for space, count in view.nuggets.items():
        if count:
            yield space, _nuggets(count, round(size * 0.9))


@lru_cache(maxsize=16)
def _nuggets(count: int, size: int) -> Image.Image:
    heap = piece("nugget", size).copy()
    if count > 1:
        stamp(heap, lettered(str(count), size // 2, INK, halo=CREAM), (size / 2, size * 0.54))
    return heap
