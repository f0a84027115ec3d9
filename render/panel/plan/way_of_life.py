"""Where a person picks the way of life that their advice serves. Secret."""

from engine.computer.ways import WHATEVER
from render.message.controls import Address, Control, explained_options, menu
from render.message.reply import Reply
from render.words.advice.ways import WAY, way_line
from render.words.core.voice import Voice
from services.board_game.table.snapshots import SeatSnapshot


def way_menu(voice: Voice, seen: SeatSnapshot, deed: str) -> Control:
    """`deed` says what is shown after a pick: "panel", "hand" or "page"."""
    words = voice.words
    now = (seen.way or WHATEVER) if seen.view.me.character else seen.chosen_way
    options = explained_options(words, WAY, lambda name: words("way-option", way=name), now)
    return menu(Address("way", deed, seen.game.id), words("way-menu"), options)


def way_page(voice: Voice, seen: SeatSnapshot) -> Reply:
    known = seen.view.me.character or seen.chosen_way
    lines = [way_line(voice, seen.way) if known else "", voice.words("way-intro")]
    return Reply("\n".join(filter(None, lines)), rows=[[way_menu(voice, seen, "page")]])
