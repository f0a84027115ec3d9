"""A turn's fights, showdowns and Faro games, side by side above the board."""

from collections.abc import Sequence
from io import BytesIO
from typing import Final

from PIL import Image

from engine import events as ev
from engine.views import PublicView
from render.pictures import event_picture
from render.pictures.alt_text import describe_map
from render.pictures.kit.palette import WOOD
from render.pictures.kit.picture import Picture, encode
from render.pictures.turn import draw_turn
from render.words.voice import Voice

#: Any more would be too small to make out on a phone.
MOST_REVEALS: Final = 4

_WIDTH: Final = 1600
_TALLEST: Final = 500
_GAP: Final = 10


def reveals_in(events: Sequence[ev.PublicEvent]) -> list[ev.PublicEvent]:
    """The last picture of each fight and game. Those between players are the last to be cut."""
    found: list[ev.PublicEvent] = []
    for event in events:
        if isinstance(event, ev.FaroBonus) and found and isinstance(found[-1], ev.FaroTurned):
            found[-1] = event
        elif isinstance(event, ev.FightEnded | ev.Showdown | ev.FaroTurned | ev.FaroBonus):
            found.append(event)
    kept = sorted(range(len(found)), key=lambda n: _between_players(found[n]))[-MOST_REVEALS:]
    return [found[n] for n in sorted(kept)]


def turn_with_reveals(voice: Voice, view: PublicView, reveals: Sequence[ev.PublicEvent]) -> Picture:
    """One picture, because Discord crops a message's pictures when there are several."""
    (strip, alt), board = _strip(voice, reveals), draw_turn(voice, view)
    image = Image.new("RGB", (board.width, strip.height + board.height), WOOD)
    image.paste(strip, ((board.width - strip.width) // 2, 0))
    image.paste(board, (0, strip.height))
    return encode(image, "turn", f"{describe_map(voice, view)} {alt}", fine=False)


def reveals_picture(voice: Voice, reveals: Sequence[ev.PublicEvent]) -> Picture:
    strip, alt = _strip(voice, reveals)
    return encode(strip, "reveals", alt)


def _between_players(event: ev.PublicEvent) -> bool:
    match event:
        case ev.FightEnded(_, fighters):
            return all(fighter.seat is not None for fighter in fighters)
        case ev.Showdown(hands=hands):
            return sum(hand.seat is not None for hand in hands) > 1
        case ev.FaroTurned(punters=punters) | ev.FaroBonus(punters=punters):
            return len(punters) > 1
    return False


def _strip(voice: Voice, reveals: Sequence[ev.PublicEvent]) -> tuple[Image.Image, str]:
    """All at one height, as large as fits. Returns the alt text too."""
    pictures = [picture for event in reveals if (picture := event_picture(voice, event))]
    images = [Image.open(BytesIO(picture.data)) for picture in pictures]
    room = _WIDTH - _GAP * (len(images) + 1)
    height = min(_TALLEST, int(room / sum(image.width / image.height for image in images)))
    tiles = [i.resize((i.width * height // i.height, height), Image.Resampling.BOX) for i in images]
    strip = Image.new("RGB", (sum(t.width + _GAP for t in tiles) + _GAP, height + 2 * _GAP), WOOD)
    left = _GAP
    for tile in tiles:
        strip.paste(tile, (left, _GAP))
        left += tile.width + _GAP
    return strip, " ".join(picture.alt for picture in pictures)
