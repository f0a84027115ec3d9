"""The table in one picture, for each beat of a round."""

from engine.faro_night.views import NightView
from engine.faro_night.wagers import Spot
from render.faro_night import phrases
from render.faro_night.ante_up_picture import draw_ante_up
from render.faro_night.chips import Piece, faces, pieces
from render.faro_night.classic_picture import draw_classic
from render.faro_night.public_text import casekeeper, layout
from render.faro_night.table_parts import blank_table, with_dealer
from render.pictures.kit.picture import Picture, encode
from render.words import Words
from render.words.core.pages import sentences

_MOST_HEAPS = 28


def table_picture(words: Words, view: NightView) -> Picture:
    looks = faces(words, view)
    heaps = pieces(view, looks)
    call = words("faro-night-slot-choice") if view.phase == "choice" else ""
    image = blank_table(words, view, looks)
    draw = draw_classic if view.options.table == "classic" else draw_ante_up
    draw(image, words, view, heaps)
    # A new name for each beat, or a client may keep showing the picture that it has cached.
    name = f"faro-{view.round}-{len(view.turned)}-{view.phase}"
    return encode(with_dealer(image, words, view, call), name, _alt(words, view, heaps))


def _alt(words: Words, view: NightView, heaps: dict[Spot, list[Piece]]) -> str:
    chips = [piece.chip for heap in heaps.values() for piece in heap]
    return sentences(
        words("faro-night-alt-table", round=phrases.round_of(words, view)),
        words("faro-night-on-show", cards=words.all_of(view.shown)) if view.shown else "",
        words("faro-night-alt-turned", cards=words.all_of(view.turned)) if view.turned else "",
        layout(words, chips, _MOST_HEAPS).replace("**", ""),
        casekeeper(words, view),
    )
