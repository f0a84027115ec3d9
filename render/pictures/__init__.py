"""Views and events, drawn. Each function blocks, and is safe in any thread or process."""

from engine.events import FaroBonus, FaroDealt, FaroTurned, FightEnded, PublicEvent, Showdown
from render.pictures.board import board_picture
from render.pictures.faro import faro_picture
from render.pictures.fight import fight_picture
from render.pictures.hand import hand_picture
from render.pictures.kit.picture import Picture
from render.pictures.newspaper import front_page
from render.pictures.showdown import showdown_picture
from render.pictures.surroundings import close_up
from render.pictures.turn import turn_picture, warm_up
from render.words.voice import Voice

__all__ = [
    "Picture",
    "board_picture",
    "close_up",
    "event_picture",
    "faro_picture",
    "fight_picture",
    "front_page",
    "hand_picture",
    "showdown_picture",
    "turn_picture",
    "warm_up",
]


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
