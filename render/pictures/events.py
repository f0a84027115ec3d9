"""The picture of a fight, a showdown or a deal of Faro."""

from engine.core.events import FaroBonus, FaroDealt, FaroTurned, FightEnded, PublicEvent, Showdown
from render.pictures.cards.faro import faro_picture
from render.pictures.cards.showdown import showdown_picture
from render.pictures.kit.picture import Picture
from render.pictures.moments.gunfights import fight_picture
from render.words.core.voice import Voice


def event_picture(voice: Voice, event: PublicEvent) -> Picture | None:
    """None for an event that has no picture."""
    match event:
        case FightEnded():
            return fight_picture(voice, event)
        case Showdown():
            return showdown_picture(voice, event)
        case FaroDealt() | FaroTurned() | FaroBonus():
            return faro_picture(voice, event)
    return None
