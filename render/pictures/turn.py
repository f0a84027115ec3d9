"""The picture of the turn message, composed to be read at a quarter of its size."""

from collections.abc import Sequence
from typing import Final

from PIL import Image

from engine.box.content import Content
from engine.core.events import PublicEvent
from engine.core.views import PublicView
from render.pictures.alt_text import describe_map
from render.pictures.kit.picture import Picture, encode
from render.pictures.map.geometry import survey_of
from render.pictures.map.sheet import Sizes
from render.pictures.map.whole import Printing, printed_map, whole_map
from render.pictures.moments import draw_moment
from render.pictures.portraits import print_everyone
from render.pictures.standings import plaque_wall, standings_strip
from render.pictures.tracks import BAND, track_band
from render.words import LANGUAGES, clip, words_for
from render.words.core.voice import Voice

#: Taller for its width than the map is, which leaves room between the rows for names.
_MAP: Final = (1600, 830)
PRINTING: Final = Printing(_MAP, Sizes(label=19, piece=52, figure=88, name=38), modest=False)
_PLAQUE: Final = 112
_GAP: Final = 10
_STRIP: Final = 130
_SCENE_ALT: Final = 260  # characters, which leaves room for six standings


def turn_picture(voice: Voice, view: PublicView, moments: Sequence[PublicEvent] = ()) -> Picture:
    """`moments` are best first. A scene takes the tracks' room, so that the post is no taller."""
    scene, alt = draw_moment(voice, view, moments), describe_map(voice, view)
    if scene is None:
        return encode(draw_turn(voice, view), "turn", alt, fine=False)
    top = scene.image.height + _STRIP
    image = Image.new("RGB", (_MAP[0], top + _MAP[1]), None)
    image.paste(scene.image)
    image.paste(standings_strip(voice, view, (_MAP[0], _STRIP)), (0, scene.image.height))
    image.paste(whole_map(voice, view, PRINTING), (0, top))
    return encode(image, "turn", f"{clip(scene.alt, _SCENE_ALT)} {alt}", fine=False)


def draw_turn(voice: Voice, view: PublicView) -> Image.Image:
    header, _ = plaque_wall(voice, view, _MAP[0], _PLAQUE, _GAP)
    image = Image.new("RGB", (_MAP[0], header.height + _MAP[1] + BAND[1]), None)
    image.paste(header)
    image.paste(whole_map(voice, view, PRINTING), (0, header.height))
    image.paste(track_band(voice, view, 1), (0, header.height + _MAP[1]))
    return image


def warm_up(content: Content) -> None:
    """Survey and paint the map now, so that no player waits for it."""
    print_everyone()
    for language in LANGUAGES:
        printed_map(survey_of(content), words_for(language), PRINTING)
