"""Everything on the map that moves: routes, the train, the Sheriff, tokens and figures."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Final

from PIL import Image

from engine.core.events import Moved
from engine.core.views import PublicView
from render.pictures.icons import frontier_token, icon, piece
from render.pictures.kit.lettering import lettered
from render.pictures.kit.palette import CREAM, INK, RED, Colour
from render.pictures.kit.pen import Pen, Point, between, in_a_row, outline, plate, stamp, toward
from render.pictures.map.flags import Figures
from render.pictures.map.label_placement import NEEDED, NOTABLE, VITAL, beside
from render.pictures.map.plane import bearing, paces
from render.pictures.map.sheet import Sheet
from render.pictures.seat_styles import colour_of
from render.words.core.voice import Voice

_SHOULDERS: Final = (50, 310, 90, 270, 0, 120, 240)
#: A token may stand squarely on these. Elsewhere it leaves the place's icon in sight.
_BARE: Final = (None, "hideout", "frontier")


def draw_pieces(sheet: Sheet, voice: Voice, view: PublicView, *, modest: bool = False) -> None:
    """`modest` pieces give way to the ids of the spaces that matter."""
    figures = Figures(sheet, view)
    figures.stand(voice)
    tokens = [entry for entry in _tokens(view, sheet.sizes.piece) if sheet.shows(entry[0], 10)]
    covered, others = {space for space, _ in tokens if space in figures}, []
    for space, sprite in tokens:
        if space in covered or sheet.survey.plan.spaces[space].location not in _BARE:
            others.append((space, sprite))
            continue
        covered.add(space)
        x, y = sheet.spot(space)
        sheet.room.take(stamp(sheet.image, sprite, (x, y - sprite.height * 0.06)), VITAL / 2)
        sheet.room.take(sheet.print_tab(space, sheet.sizes.label * 1.44), NEEDED)
    for space, sprite in others:
        spot, far = sheet.spot(space), figures.radius(space) + sprite.height * 0.16
        core = (sprite.width * 3 // 4, sprite.height * 3 // 4)
        places = [toward(spot, angle, far) for angle in _SHOULDERS]
        stamp(sheet.image, sprite, sheet.room.claim(core, places, VITAL / 2, on=spot))
    _train(sheet, voice, view)
    if modest:
        sheet.uncover_ids(
            but=[space for space in sheet.looks if space in covered or space in figures]
        )
    figures.raise_flags(voice, modest=modest)


def draw_route(sheet: Sheet, move: Moved) -> None:
    size, spaces = round(sheet.sizes.label * 1.4), sheet.survey.plan.spaces
    for start, end in pairwise(move.route):
        first, last = sheet.spot(start), sheet.spot(end)
        path = _way(sheet, start, end, by_rail=move.by == "rail")
        clear = sheet.radius(start) * 0.9, sheet.radius(end) * 0.9
        for point, heading in paces(path, size * (0.62 if len(path) == 2 else 1.2)):
            if math.dist(point, first) > clear[0] and math.dist(point, last) > clear[1]:
                arrow = arrowhead(colour_of(move.seat), size, round(heading / 10) * 10)
                sheet.room.take(stamp(sheet.image, arrow, point), NOTABLE)
    for space in move.route:
        if space in spaces and spaces[space].location:
            sheet.print_tab(space, sheet.radius(space))


def _way(sheet: Sheet, start: str, end: str, *, by_rail: bool) -> list[Point]:
    """Along a trail, over a pass or along the rails. Any other step is a leap, drawn as an arc."""
    survey, first, last = sheet.survey, sheet.spot(start), sheet.spot(end)
    spaces = survey.plan.spaces
    if start not in spaces or end not in spaces or end in spaces[start].next:
        return [first, last]
    if any({start, end} == set(ends) for ends in survey.plan.layout.passes):
        return [first, last]
    if by_rail and start in survey.platforms and end in survey.platforms:
        return [first, *map(sheet.project, survey.rails_between(start, end)), last]
    lift = math.dist(first, last) / 5
    x, y = toward(between(first, last, 0.5), bearing(first, last) % 180 - 90, lift)
    return outline(f"M{first[0]} {first[1]} Q{x} {y} {last[0]} {last[1]}")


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
    for stop, sprite in ((view.train, train), (view.next_stop, sign)):
        platform = sheet.project(sheet.survey.platforms.get(stop, sheet.survey.spots[stop]))
        if sheet.shows(stop, 10 if sprite is train else 70 * sheet.across):
            places = [platform, *beside(platform, sprite.size, 0)]
            core = (sprite.width * 9 // 10, sprite.height * 4 // 5)
            stamp(sheet.image, sprite, sheet.room.claim(core, places, VITAL / 2))


def _tokens(view: PublicView, size: int) -> Iterator[tuple[str, Image.Image]]:
    for space in view.bandits:
        yield space, piece("bandit", size)
    for space, kind in view.tokens.items():
        yield space, piece(kind, size)
    for space, cost in view.frontier.items():
        yield space, frontier_token(cost, size)
    yield view.sheriff, piece("sheriff", round(size * 1.3))
    for space in view.high_rollers:
        yield space, piece("high_roller", size)
    for space, count in view.nuggets.items():
        if count:
            yield space, _nuggets(count, size)


@lru_cache(maxsize=16)
def _nuggets(count: int, size: int) -> Image.Image:
    heap = piece("nugget", size).copy()
    if count > 1:
        stamp(heap, lettered(str(count), size // 2, INK, halo=CREAM), (size, size * 1.06), "rb")
    return heap
