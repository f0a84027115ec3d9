"""Building a panel as a job for a worker process."""

import gc
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from engine.box.content import Content
from engine.computer.knowledge.static_odds import static_odds_of
from render.message.reply import Reply
from render.panel.page import Page, Showing
from render.pictures.fingerprint import Sealed
from render.words import LANGUAGES, Words, words_for
from render.words.core.game_name import which_game
from render.words.overview.who_played import voice_of
from services.board_game.table.snapshots import SeatSnapshot, Tap


class Ready(NamedTuple):
    panel: Reply
    asks: bool


def build_panel(
    words: Words, channel_id: int | None, seen: SeatSnapshot, showing: Showing
) -> Reply:
    """For somebody who reads these words, in that channel."""
    voice = voice_of(words, seen)
    reply = Page(voice, seen, showing).reply(which_game(words, seen.game.channel_id, channel_id))
    return replace(reply, drawing=reply.drawing and Sealed.of(reply.drawing))


def panel_after(words: Words, channel_id: int | None, seen: SeatSnapshot, tap: Tap) -> Ready:
    panel = build_panel(words, channel_id, seen, Showing(tap=tap, fresh=True))
    return Ready(panel, seen.view.question is not None)


def warm_up(content: Content) -> None:
    """What a worker would otherwise do during its first tap."""
    import_module("services.board_game.turns.play")
    static_odds_of(content)
    for language in LANGUAGES:
        words_for(language)
    gc.freeze()  # or each full collection would walk through all of that
