"""A turn's best moment as one wide scene, with a poster for whoever has become Wanted."""

from collections.abc import Sequence

from PIL import Image

from engine.core import events as ev
from engine.core.views import PublicView
from render.pictures.kit.picture import Picture, encode_small
from render.pictures.moments import gambling, gunfights, notices, posters
from render.pictures.moments.stage import HIGH, WIDE, Scene
from render.words.core.voice import Voice


def draw_moment(voice: Voice, view: PublicView, moments: Sequence[ev.PublicEvent]) -> Scene | None:
    """The first of `moments` that has a scene. Wanted points among them earn the poster."""
    if any(isinstance(event, ev.CharacterChosen) for event in moments):
        return notices.cast(voice, view)
    gains = [event for event in moments if isinstance(event, ev.Changed) and event.stat == "wp"]
    wanted = list(dict.fromkeys(gain.seat for gain in gains if gain.amount > 0))
    wide = WIDE - posters.POSTER * bool(wanted)
    scene = next(filter(None, (_scene(voice, event, wide) for event in moments)), None)
    if not wanted:
        return scene
    scene = scene or posters.warning(voice, wanted, wide)
    poster, image = posters.poster(voice, wanted), Image.new("RGB", (WIDE, HIGH))
    image.paste(scene.image)
    image.paste(poster.image, (wide, 0))
    return Scene(image, f"{scene.alt} {poster.alt}".strip())


def moment_picture(
    voice: Voice, view: PublicView, moments: Sequence[ev.PublicEvent]
) -> Picture | None:
    scene = draw_moment(voice, view, moments)
    return encode_small(scene.image, "moment", scene.alt, WIDE) if scene else None


def _scene(voice: Voice, event: ev.PublicEvent, wide: int) -> Scene | None:
    match event:
        case ev.FightEnded():
            return gunfights.fight(voice, event, wide)
        case ev.Arrested():
            return gunfights.arrest(voice, event, wide)
        case ev.Showdown():
            return gambling.showdown(voice, event, wide)
        case ev.FaroTurned() | ev.FaroBonus():
            return gambling.faro(voice, event, wide)
        case ev.Flipped():
            return notices.card(voice, event, wide)
        case ev.EndTriggered():
            return notices.last_round(voice, event, wide)
    return None
