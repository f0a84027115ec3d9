"""The four tracks and the two stories, in a band under the map."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from PIL import Image

from engine.content import Trigger
from engine.questions import MAN_IN_BLACK, Seat
from engine.tracks import SPACES, Track
from engine.views import PublicView, StoryView
from render.pictures.icons import icon
from render.pictures.kit.grounds import wood
from render.pictures.kit.lettering import write
from render.pictures.kit.palette import CREAM, FADED, GOLD, INK, PARCHMENT, SEPIA, Colour, mix
from render.pictures.kit.pen import Box, plate, stamp
from render.pictures.seat_styles import token_of
from render.words import Family, Words
from render.words.voice import Voice

TRACK: Final = Family("picture-track-{}", Track)
TRIGGER: Final = Family("picture-trigger-{}", Trigger)

#: The band is laid out in these units, and drawn at any multiple of them.
BAND: Final = (1600, 196)

_PAST_TARGET: Final = 5
_CELL: Final = 46
_CAREERS: Final[dict[Track, tuple[int, Colour]]] = {
    "mp": (14, (198, 214, 228)),
    "wp": (442, (234, 190, 172)),
    "gp": (870, (196, 218, 184)),
}
_STORIES: Final = (1206, 1586)


def track_band(voice: Voice, view: PublicView, scale: float) -> Image.Image:
    target = view.options.target
    band = _printed_band(voice.words, target, scale).copy()
    for track, marked in view.markers.items():
        for points in marked:
            left, _, right, bottom = _cell(track, points, target, scale)
            at = ((left + right) / 2, bottom - 24 * scale)
            stamp(band, icon("event", round(36 * scale)), at)
    standing: dict[Box, list[Seat]] = {}
    for player in view.players:
        points_on: dict[Track, int] = {"lp": player.lp, "mp": player.mp, "wp": player.wp}
        for track, points in (*points_on.items(), ("gp", player.gp)):
            if points or track == "lp":
                standing.setdefault(_cell(track, points, target, scale), []).append(player.seat)
    if view.man_in_black:
        cell = _cell("lp", view.man_in_black.lp, target, scale)
        standing.setdefault(cell, []).append(MAN_IN_BLACK)
    for cell, seats in standing.items():
        _huddle(band, cell, voice, seats)
    for pile, story in enumerate(view.stories[:2]):
        _story(band, _story_card(pile, scale), voice, story, scale)
    if view.turn:
        write(
            band,
            (14 * scale, 58 * scale),
            voice.words("picture-round", round=view.round, last=view.last_round or 0),
            round(22 * scale),
            CREAM if view.last_round is None else GOLD,
            anchor="lm",
            width=152 * scale,
        )
    return band


def _cell(track: Track, points: int, target: int, scale: float) -> Box:
    """The last cell of a track also holds everything beyond it."""
    if track == "lp":
        width = (BAND[0] - 186) / (target + _PAST_TARGET + 1)
        left, top = 174 + width * min(points, target + _PAST_TARGET), 10
    else:
        width, top = _CELL, 118
        left = _CAREERS[track][0] + width * (min(points, len(SPACES[track])) - 1)
    return left * scale, top * scale, (left + width - 3) * scale, (top + 68) * scale


def _story_card(pile: int, scale: float) -> Box:
    top = 88 + 51 * pile
    return _STORIES[0] * scale, top * scale, _STORIES[1] * scale, (top + 47) * scale


@lru_cache(maxsize=4)
def _printed_band(words: Words, target: int, scale: float) -> Image.Image:
    band = wood((round(BAND[0] * scale), round(BAND[1] * scale)))

    def tile(box: Box, colour: Colour) -> None:
        size = (round(box[2] - box[0]), round(box[3] - box[1]))
        stamp(band, plate(size, colour, radius=round(6 * scale)), box[:2], "lt")

    def numbered(track: Track, points: int, colour: Colour, label: str) -> None:
        left, top, right, _ = box = _cell(track, points, target, scale)
        tile(box, colour)
        write(band, ((left + right) / 2, top + 13 * scale), label, round(20 * scale), INK)

    title = words(TRACK("lp"))
    at = (14 * scale, 26 * scale)
    write(band, at, title, round(28 * scale), GOLD, anchor="lm", width=152 * scale)
    for points in range(target + _PAST_TARGET + 1):
        colour = GOLD if points == target else FADED if points > target else PARCHMENT
        numbered(
            "lp", points, colour, f"{points}+" if points == target + _PAST_TARGET else f"{points}"
        )
    for track, (left, colour) in _CAREERS.items():
        if track != "lp":
            stamp(band, icon(track, round(26 * scale)), (left * scale, 100 * scale), "lm")
        at = ((left + 30) * scale, 100 * scale)
        write(band, at, words(TRACK(track)), round(24 * scale), colour, anchor="lm")
        for points in range(1, len(SPACES[track]) + 1):
            row = 0 if track == "gp" else (points - 1) // 3
            numbered(track, points, mix(colour, SEPIA, 0.14 * row), str(points))
    for pile in range(2):
        tile(_story_card(pile, scale), PARCHMENT)
    return band


def _huddle(band: Image.Image, cell: Box, voice: Voice, seats: Sequence[Seat]) -> None:
    """Under the cell's number, or over it if there are too many."""
    left, top, right, bottom = cell
    wide, high = right - left, bottom - top
    columns = 1 if len(seats) == 1 else 3 if len(seats) > 4 and wide > high * 0.9 else 2
    rows = -(-len(seats) // columns)
    size = round(min(wide / columns + 2, high * (0.66 if rows < 3 else 1) / rows + 1))
    for index, seat in enumerate(seats):
        row, column = divmod(index, columns)
        x = left + wide / 2 + (column - (columns - 1) / 2) * (size - 1)
        y = bottom - max(high * 0.34, rows * size / 2) + (row - (rows - 1) / 2) * (size - 1)
        stamp(band, token_of(voice, seat, size), (x, y))


def _story(band: Image.Image, card: Box, voice: Voice, story: StoryView, scale: float) -> None:
    left, top, right, bottom = card
    y, disc = (top + bottom) / 2, round(32 * scale)
    stamp(band, icon("story", disc), (left + 6 * scale, y), "lm")
    slots = max(story.needed, len(story.discs))
    for slot in range(slots):
        empty = plate((disc - 4, disc - 4), CREAM, FADED, 2, disc)
        sprite = token_of(voice, story.discs[slot], disc) if slot < len(story.discs) else empty
        stamp(band, sprite, (right - (slots - slot - 0.35) * disc, y))
    room = right - left - (slots + 1.6) * disc
    text = voice.words(TRIGGER(story.trigger))
    write(band, (left + 42 * scale, y), text, round(22 * scale), anchor="lm", width=room)
