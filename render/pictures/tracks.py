"""The four tracks and the two stories, in a band under the map."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from msgspec.structs import replace
from PIL import Image

from engine.box.content import Trigger
from engine.box.rewards import Reward
from engine.box.tracks import SPACES, Track, row
from engine.core.questions import MAN_IN_BLACK, Seat
from engine.core.views import PublicView, StoryView
from render.pictures.icons import icon
from render.pictures.kit.grounds import wood
from render.pictures.kit.lettering import lettered, write
from render.pictures.kit.palette import CREAM, FADED, GOLD, INK, PARCHMENT, SEPIA, Colour, mix
from render.pictures.kit.pen import Box, in_a_row, plate, stamp
from render.pictures.seat_styles import token_of
from render.words import Family, Words
from render.words.core.voice import Voice

TRACK: Final = Family("picture-track-{}", Track)
TRIGGER: Final = Family("picture-trigger-{}", Trigger)

#: The band is laid out in these units, and drawn at any multiple of them.
BAND: Final = (1600, 262)

_PAST_TARGET: Final = 5
_CELL: Final = 61
_PAY: Final = 32  # the height of the strip that says what a space pays
_CAREERS: Final[dict[Track, tuple[int, Colour]]] = {
    "mp": (14, (198, 214, 228)),
    "wp": (586, (234, 190, 172)),
    "gp": (1158, (196, 218, 184)),
}


def track_band(voice: Voice, view: PublicView, scale: float) -> Image.Image:
    target = view.options.target
    band = _printed_band(voice.words, target, scale).copy()
    for track, marked in view.markers.items():
        for points in marked:
            left, _, right, bottom = _cell(track, points, target, scale)
            at = ((left + right) / 2, bottom - 20 * scale)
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
        width, top = _CELL, 114
        left = _CAREERS[track][0] + width * (min(points, len(SPACES[track])) - 1)
    return (
        left * scale,
        top * scale,
        (left + width - 3) * scale,
        (top + (68 if track == "lp" else 60)) * scale,
    )


def _story_card(pile: int, scale: float) -> Box:
    left = 14 + 790 * pile
    return left * scale, 212 * scale, (left + 780) * scale, 256 * scale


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
            stamp(band, icon(track, round(26 * scale)), (left * scale, 96 * scale), "lm")
        at = ((left + 30) * scale, 96 * scale)
        end = write(band, at, words(TRACK(track)), round(26 * scale), colour, anchor="lm")[2]
        if track == "wp":
            note, size = words("picture-track-wp-pays"), round(24 * scale)
            write(band, (end + 8 * scale, at[1]), note, size, colour, "text", anchor="lm")
        for points in range(1, len(SPACES[track]) + 1):
            shade = 0 if track == "gp" else 0.14 * (row(points) - 1)
            numbered(track, points, mix(colour, SEPIA, shade), str(points))
            first, _, last, bottom = _cell(track, points, target, scale)
            tile((first, bottom + scale, last, bottom + _PAY * scale), CREAM)
            reward = SPACES[track][points - 1]
            pay = _pay(words, replace(reward, lp=row(points)) if track == "wp" else reward, scale)
            pay.thumbnail((last - first, _PAY * scale))
            stamp(band, pay, ((first + last) / 2, bottom + _PAY * scale / 2))
    for pile in range(2):
        tile(_story_card(pile, scale), PARCHMENT)
    return band


def _pay(words: Words, reward: Reward, scale: float) -> Image.Image:
    size = round(24 * scale)
    if reward.choice:
        first, second = (_pay(words, each, scale) for each in reward.choice)
        return in_a_row([first, lettered("/", size), second], -size // 6)
    texts = [words.money(reward.money).replace("\xa0", "")] * bool(reward.money)
    texts += [f"{reward.lp}{words('picture-lp')}"] * bool(reward.lp)
    icons = [icon("cards", size)] * reward.cards + [icon("legendary", size)] * reward.legendary
    return in_a_row([*(lettered(text, size) for text in texts), *icons], -size // 8)


def _huddle(band: Image.Image, cell: Box, voice: Voice, seats: Sequence[Seat]) -> None:
    """Under the cell's number, or over it if there are too many."""
    left, top, right, bottom = cell
    wide, high = right - left, bottom - top
    columns = 1 if len(seats) == 1 else 3 if len(seats) > 4 and wide > high * 0.9 else 2
    rows = -(-len(seats) // columns)
    size = round(min(wide / columns + 2, high * (0.66 if rows < 3 else 1) / rows + 1))
    for index, seat in enumerate(seats):
        line, column = divmod(index, columns)
        x = left + wide / 2 + (column - (columns - 1) / 2) * (size - 1)
        y = bottom - max(high * 0.34, rows * size / 2) + (line - (rows - 1) / 2) * (size - 1)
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
    write(band, (left + 42 * scale, y), text, round(28 * scale), anchor="lm", width=room)
