"""A player's surroundings, with the spaces on offer marked as the picker names them."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from PIL import Image

from engine.assist.wayfinding import Route
from engine.box.board import Location
from engine.core.events import Moved
from engine.core.questions import Choice, Seat
from engine.core.views import PublicView, SeatView
from render.pictures.alt_text import describe_pieces
from render.pictures.kit.lettering import lettered, write
from render.pictures.kit.palette import CREAM, INK, WOOD
from render.pictures.kit.pen import Box, Pen, in_a_row, stamp, star
from render.pictures.kit.picture import Picture, encode_small
from render.pictures.map.flags import crowds
from render.pictures.map.geometry import MapGeometry, survey_of
from render.pictures.map.obstacles import HEIGHT, WIDTH
from render.pictures.map.pieces import draw_pieces, draw_route
from render.pictures.map.place_names import name_places
from render.pictures.map.sheet import Look, Sheet, Sizes, region_names, space_disc
from render.pictures.map.terrain import terrain
from render.pictures.seat_styles import token_of
from render.words.core.voice import LOCATION, Voice

#: The widths of the window on the map, each with the width of its picture and the size of its ids.
#: A phone shows it 400 points wide, so the ids come to between 7 and 12 points.
_ZOOMS: Final = {
    800: (800, 24),
    1000: (800, 23),
    1200: (800, 21),
    1400: (800, 20),
    WIDTH: (1000, 17),
}
_MARGIN: Final = 80
_TALLEST: Final = 0.84  # of the width, where the spaces allow
_SEAM: Final = 10


class _Outlook(NamedTuple):
    """What a close-up is of."""

    view: PublicView | None
    own: str  # the space to put a spotlight on, if any
    looks: Mapping[str, Look]
    spaces: Collection[str]  # those that must be in the picture
    moves: Sequence[Moved] = ()


def close_up(voice: Voice, view: SeatView, choices: Sequence[Choice] | None = None) -> Picture:
    """By default the choices are the question's Moves, or the spaces that it asks about."""
    looks, own = _looks(view, choices), view.me.space
    here = voice.content.spaces[own or view.public.sheriff]
    outlook = _Outlook(view.public, own, looks, looks.keys() or (here.id, *here.next))
    parts, visible = _sheets(voice, outlook)
    image = _stacked([_caption(voice, view, looks.values(), parts[0].width), *parts])
    return encode_small(image, "close-up", _alt(voice, view, list(looks), visible), image.width)


def place_picture(
    voice: Voice,
    view: PublicView | None,
    spaces: Sequence[str],
    seat: Seat | None = None,
    route: Route | None = None,
) -> Picture:
    """The spaces marked, with a seat's route to them. Without a `view`, on the empty board."""
    words, known = voice.words, voice.content.spaces
    looks: dict[str, Look] = {s: "plain" for s in (route.spaces if route else ()) if s in known}
    own = view.players[seat].space if view and seat is not None else ""
    looks |= {own: "plain"} if route else {}
    looks |= dict.fromkeys(spaces, "open")
    moves = [Moved(seat or 0, leg.spaces, leg.by) for leg in (route.legs if route else ())]
    parts, visible = _sheets(voice, _Outlook(view, own, looks, looks.keys(), moves))
    alt = [words("picture-alt-close-up")]
    alt.append(words("picture-alt-marked", places=", ".join(map(voice.place, spaces))))
    alt += describe_pieces(voice, view, visible) if view else []
    return encode_small(_stacked(parts), "place", " ".join(alt), parts[0].width)


def _sheets(voice: Voice, outlook: _Outlook) -> tuple[list[Image.Image], list[str]]:
    """A sheet for each board and the rows of their key, and the spaces that can be seen."""
    survey, looks = survey_of(voice.content), outlook.looks
    groups = _by_board(survey, outlook.spaces, outlook.own)
    bounds = [_bounds(survey, group) for group in groups]
    needed = max(max(right - left, (low - top) / _TALLEST) for left, top, right, low in bounds)
    wide = next((width for width in _ZOOMS if width >= needed), WIDTH)
    flattest = wide * (0.7 if len(groups) == 1 else 0.36)
    sheets, unnamed = [], []
    for group, box in zip(groups, bounds, strict=True):
        marked = {space: looks[space] for space in group if space in looks}
        sheets.append(_sheet(voice, outlook, survey, _window(box, wide, flattest), marked))
        unnamed += name_places(sheets[-1], voice, marked)
    visible = [space for space in voice.content.spaces if any(s.shows(space) for s in sheets)]
    return [*(sheet.image for sheet in sheets), *_key(voice, unnamed, _ZOOMS[wide][0])], visible


def _stacked(parts: Sequence[Image.Image]) -> Image.Image:
    size = (parts[0].width, sum(part.height + _SEAM for part in parts) - _SEAM)
    image, top = Image.new("RGB", size, WOOD), 0
    for part in parts:
        image.paste(part, (0, top))
        top += part.height + _SEAM
    return image


def shown(voice: Voice, view: SeatView, choices: Sequence[Choice] | None = None) -> object:
    """All that `close_up` depends on."""
    public = view.public
    pieces = public.sheriff, public.bandits, public.tokens, public.frontier, public.high_rollers
    things = public.nuggets, public.train, public.next_stop
    return voice, view.seat, _looks(view, choices), crowds(public), pieces, things


def _looks(view: SeatView, choices: Sequence[Choice] | None) -> dict[str, Look]:
    if choices is None:
        offered = view.question.choices if view.question else ()
        choices = [choice for choice in offered if choice.verb in ("move", "space", "look_token")]
    looks: dict[str, Look] = {}
    for choice in choices:
        if choice.space and looks.get(choice.space) != "open":
            looks[choice.space] = "costly" if choice.boosts else "open"
    return looks


def _by_board(survey: MapGeometry, spaces: Collection[str], own: str) -> list[list[str]]:
    """Both boards side by side would be too small to read, so each gets a sheet."""
    plan = survey.plan
    boards: dict[str, list[str]] = {}
    for space in spaces:
        boards.setdefault(plan.regions[plan.spaces[space].region].board, []).append(space)
    if own:
        boards.get(plan.regions[plan.spaces[own].region].board, []).append(own)
    return [boards[side] for side in ("west", "east") if side in boards]


def _bounds(survey: MapGeometry, spaces: Sequence[str]) -> Box:
    xs, ys = zip(*(survey.spots[space] for space in spaces), strict=True)
    return min(xs) - _MARGIN, min(ys) - _MARGIN, max(xs) + _MARGIN, max(ys) + _MARGIN


def _window(bounds: Box, wide: int, flattest: float) -> Box:
    """Centred on the bounds, as far as the edges of the map allow."""
    west, north, east, south = bounds
    high = round(min(HEIGHT, max(south - north, flattest)))
    left = round(min(max((west + east - wide) / 2, 0), WIDTH - wide))
    top = round(min(max((north + south - high) / 2, 0), HEIGHT - high))
    return left, top, left + wide, top + high


def _sheet(
    voice: Voice, outlook: _Outlook, survey: MapGeometry, window: Box, looks: Mapping[str, Look]
) -> Sheet:
    left, top, right, bottom = window
    wide, label = _ZOOMS[round(right - left)]
    scale = wide / (right - left)
    x, y = int(left * scale), int(top * scale)
    ground = _scaled_terrain(survey, scale).crop((x, y, x + wide, y + int((bottom - top) * scale)))
    sizes = Sizes(label, piece=round(2.1 * label), figure=round(2.6 * label), name=label + 2)
    sheet = Sheet(survey, window, sizes, ground)
    if outlook.view and outlook.own:
        across = 1.85 if len(crowds(outlook.view)[outlook.own]) == 1 else 2.3
        stamp(sheet.image, _spotlight(round(sizes.figure * across)), sheet.spot(outlook.own))
    sheet.print_spaces(looks, "faded" if looks else "plain")
    sheet.print_titles(region_names(survey, voice.words))
    for move in outlook.moves:
        draw_route(sheet, move)
    if outlook.view:
        draw_pieces(sheet, voice, outlook.view, modest=bool(looks))
    return sheet


@lru_cache(maxsize=len(_ZOOMS) + 2)
def _scaled_terrain(survey: MapGeometry, scale: float) -> Image.Image:
    size = round(WIDTH * scale), round(HEIGHT * scale)
    return terrain(survey) if scale == 1 else terrain(survey).resize(size, Image.Resampling.BOX)


@lru_cache(maxsize=8)
def _spotlight(size: int) -> Image.Image:
    """Under the player's own figure, which must be found at a glance among the marked spaces."""
    pen = Pen((size, size), size / 100)
    pen.shape(star((50, 50), 48, 36, 14), INK, CREAM, 3)
    return pen.image()


def _entry(disc: Image.Image, meaning: str, size: int) -> Image.Image:
    return in_a_row([disc, lettered(meaning, size, CREAM)], size // 4)


def _key(voice: Voice, locations: Sequence[Location], wide: int) -> list[Image.Image]:
    """Rows that explain the icons for whose names the map had no room."""
    rows: list[Image.Image] = []
    size, left = wide // 36, float(wide)
    for location in dict.fromkeys(locations):
        disc = space_disc(location, "", size * 4 // 7, "plain")
        entry = _entry(disc, voice.words(LOCATION(location)), size)
        if left + entry.width > wide:
            rows.append(Image.new("RGB", (wide, entry.height + _SEAM), WOOD))
            left = size / 2
        left = stamp(rows[-1], entry, (left, 0), "lt")[2] + size
    return rows


def _caption(voice: Voice, view: SeatView, looks: Collection[Look], wide: int) -> Image.Image:
    words, size, right = voice.words, wide // 36, float(wide)
    bar, y = Image.new("RGB", (wide, round(size * 2.3)), WOOD), size * 1.3
    meanings: dict[Look, str] = {"costly": words("picture-costly"), "open": words("picture-open")}
    for look, meaning in meanings.items():
        if look in looks:
            entry = _entry(space_disc(None, "", size * 4 // 7, look), meaning, size)
            right = stamp(bar, entry, (right - size * 0.6, y), "rm")[0]
    left = stamp(bar, token_of(voice, view.seat, size * 2 - 4), (size / 2, y), "lm")[2] + size / 3
    here = voice.place(view.me.space) if view.me.space else words("picture-start")
    write(
        bar, (left, y), here, round(size * 1.3), CREAM, anchor="lm", width=right - left - size / 2
    )
    return bar


def _alt(voice: Voice, view: SeatView, marked: Sequence[str], visible: Sequence[str]) -> str:
    words, spaces = voice.words, voice.content.spaces
    sentences = [words("picture-alt-close-up")]
    if view.me.space:
        sentences.append(words("picture-alt-here", place=voice.place(view.me.space)))
    others = [p for p in view.public.players if p.seat != view.seat and p.space in visible]
    sentences += [f"{voice.name(player.seat)}: {player.space}." for player in others]
    sentences += describe_pieces(voice, view.public, visible)
    if marked:
        named = [voice.place(space) for space in marked if spaces[space].location]
        plain = [space for space in marked if not spaces[space].location]
        sentences.append(words("picture-alt-marked", places=", ".join(named + plain)))
    return " ".join(sentences)
