"""A player's surroundings, with the spaces on offer marked as the picker names them."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Final

from PIL import Image

from engine.questions import Choice
from engine.views import SeatView
from render.pictures.alt_text import describe_pieces
from render.pictures.atlas.going import HEIGHT, WIDTH
from render.pictures.atlas.pieces import draw_pieces
from render.pictures.atlas.plane import centre_of
from render.pictures.atlas.room import beside
from render.pictures.atlas.sheet import Look, Sheet, Sizes, space_disc
from render.pictures.atlas.survey import Survey, survey_of
from render.pictures.cast import token_of
from render.pictures.kit.lettering import lettered, write
from render.pictures.kit.palette import CREAM, INK, WOOD
from render.pictures.kit.pen import Box, in_a_row, plate, stamp
from render.pictures.kit.picture import Picture, encode
from render.words.voice import LOCATION, Voice

_WIDE: Final = 1000
_BAR: Final = 72
_SEAM: Final = 10
_TEXT: Final = 28  # 11 pixels at the width of a phone
_MARGIN: Final = 110  # in the map's units, like the next
_NARROWEST: Final = 720


def close_up(voice: Voice, view: SeatView, choices: Sequence[Choice] | None = None) -> Picture:
    """By default the choices are the question's Moves, or the spaces that it asks about."""
    if choices is None:
        offered = view.question.choices if view.question else ()
        choices = [choice for choice in offered if choice.verb in ("move", "space", "look_token")]
    survey = survey_of(voice.content)
    looks: dict[str, Look] = {}
    for choice in choices:
        if choice.space and looks.get(choice.space) != "open":
            looks[choice.space] = "costly" if choice.boosts else "open"
    groups = _by_board(
        survey, looks.keys() or [view.me.space or view.public.sheriff], view.me.space
    )
    sheets = [_sheet(voice, view, survey, group, looks, alone=len(groups) == 1) for group in groups]
    height = _BAR + sum(sheet.image.height + _SEAM for sheet in sheets) - _SEAM
    image, top = Image.new("RGB", (_WIDE, height), WOOD), _BAR
    for sheet in sheets:
        image.paste(sheet.image, (0, top))
        top += sheet.image.height + _SEAM
    _caption(image, voice, view, looks.values())
    shown = [space for space in voice.content.spaces if any(s.shows(space) for s in sheets)]
    return encode(image, "close-up", _alt(voice, view, list(looks), shown))


def _by_board(survey: Survey, spaces: Collection[str], own: str) -> list[list[str]]:
    """Both boards side by side would be too small to read, so each gets a sheet."""
    plan = survey.plan
    boards: dict[str, list[str]] = {}
    for space in spaces:
        boards.setdefault(plan.regions[plan.spaces[space].region].board, []).append(space)
    if own:
        boards.get(plan.regions[plan.spaces[own].region].board, []).append(own)
    return [boards[side] for side in ("west", "east") if side in boards]


def _sheet(
    voice: Voice,
    view: SeatView,
    survey: Survey,
    spaces: Sequence[str],
    looks: Mapping[str, Look],
    *,
    alone: bool,
) -> Sheet:
    window = _window(survey, spaces, flattest=0.7 if alone else 0.4)
    scale = _WIDE / (window[2] - window[0])
    # Few sizes, so that their sprites stay cached.
    label = _TEXT if scale > 0.92 else 26 if scale > 0.78 else 24
    sizes = Sizes(label, piece=2 * label, figure=round(2.7 * label), name=label + 2)
    sheet = Sheet.cut(survey, window, (_WIDE, round((window[3] - window[1]) * scale)), sizes)
    sheet.print_titles(voice.words)
    sheet.print_spaces(looks, "faded" if looks else "plain")
    draw_pieces(sheet, voice, view.public, uncovered=looks)
    _name_places(sheet, voice, [s for s in looks or survey.plan.spaces if sheet.shows(s, 30)])
    return sheet


def _window(survey: Survey, spaces: Sequence[str], flattest: float) -> Box:
    """Around the spaces, never taller than wide, and on the map."""
    xs, ys = zip(*(survey.spots[space] for space in spaces), strict=True)
    high = max(ys) - min(ys) + 2 * _MARGIN
    wide = min(WIDTH, max(max(xs) - min(xs) + 2 * _MARGIN, high / 0.9, _NARROWEST))
    high = min(HEIGHT, max(high, wide * flattest))
    left = min(max((min(xs) + max(xs) - wide) / 2, 0), WIDTH - wide)
    top = min(max((min(ys) + max(ys) - high) / 2, 0), HEIGHT - high)
    return left, top, min(left + wide, WIDTH), min(top + high, HEIGHT)


def _name_places(sheet: Sheet, voice: Voice, spaces: Sequence[str]) -> None:
    """The neighbouring spaces of one saloon or store share a label."""
    places: list[list[str]] = []
    entries = sheet.survey.plan.spaces
    for space in (entries[space] for space in spaces):
        if space.location in ("saloon", "general_store", "trading_post"):
            kind = (space.location, space.region)
            same = (p for p in places if (entries[p[0]].location, entries[p[0]].region) == kind)
            if place := next(same, None):
                place.append(space.id)
                continue
        if space.location:
            places.append([space.id])
    size = sheet.sizes.label - 2
    for place in places:
        name = lettered(voice.words(LOCATION(entries[place[0]].location or "")), size, CREAM)
        label = plate((name.width + size // 2, round(size * 1.25)), (*INK, 235), radius=size // 4)
        stamp(label, name, (label.width / 2, label.height / 2))
        middle = centre_of([sheet.spot(space) for space in place])
        spots = sorted(map(sheet.spot, place), key=lambda spot: math.dist(spot, middle))
        radius = sheet.radius(place[0])
        centres = [
            *((x, y - radius - label.height * 0.36) for x, y in spots),
            *((x, y + radius * 1.4 + label.height / 2) for x, y in spots),
            *(centre for spot in spots for centre in beside(spot, label.size, radius * 0.95)),
        ]
        stamp(sheet.image, label, sheet.room.claim(label.size, centres))


def _caption(image: Image.Image, voice: Voice, view: SeatView, looks: Collection[Look]) -> None:
    words, right = voice.words, float(_WIDE)
    meanings: dict[Look, str] = {"costly": words("picture-costly"), "open": words("picture-open")}
    for look, meaning in meanings.items():
        if look in looks:
            key = in_a_row([space_disc(None, "", 16, look), lettered(meaning, _TEXT, CREAM)], 6)
            right = stamp(image, key, (right - 18, _BAR / 2), "rm")[0]
    stamp(image, token_of(voice, view.seat, 54), (42, _BAR / 2))
    here = voice.place(view.me.space) if view.me.space else words("picture-start")
    write(image, (78, _BAR / 2), here, 36, CREAM, anchor="lm", width=right - 96)


def _alt(voice: Voice, view: SeatView, marked: Sequence[str], shown: Sequence[str]) -> str:
    words, spaces = voice.words, voice.content.spaces
    sentences = [words("picture-alt-close-up")]
    if view.me.space:
        sentences.append(words("picture-alt-here", place=voice.place(view.me.space)))
    others = [p for p in view.public.players if p.seat != view.seat and p.space in shown]
    sentences += [f"{voice.name(player.seat)}: {player.space}." for player in others]
    sentences += describe_pieces(voice, view.public, shown)
    if marked:
        named = [voice.place(space) for space in marked if spaces[space].location]
        plain = [space for space in marked if not spaces[space].location]
        sentences.append(words("picture-alt-marked", places=", ".join(named + plain)))
    return " ".join(sentences)
