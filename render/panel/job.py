"""Building a panel as a job for a worker process."""

import gc
from dataclasses import replace

from engine.box.content import Content
from engine.computer.knowledge.static_odds import static_odds_of
from render.message.reply import Reply
from render.panel.page import Page, Showing
from render.pictures.fingerprint import Sealed
from render.words import LANGUAGES, words_for
from render.words.core.voice import Voice
from services.board_game.table.snapshots import SeatSnapshot


def build_panel(voice: Voice, seen: SeatSnapshot, showing: Showing, header: str) -> Reply:
    reply = Page(voice, seen, showing).reply(header)
    return replace(reply, drawing=reply.drawing and Sealed.of(reply.drawing))


def warm_up(content: Content) -> None:
    """What a worker would otherwise do during its first panel."""
    static_odds_of(content)
    for language in LANGUAGES:
        words_for(language)
    gc.freeze()  # or each full collection would walk through all of that
