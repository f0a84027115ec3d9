"""The pages to browse while waiting: where I can ride, my rivals, and the stores and discards."""

from functools import partial
from typing import Final, Literal, TypeAlias, get_args

from cogs.board_game.plan.who_is_asked import who_is_asked
from cogs.common.replies import Control, Reply
from cogs.controls import Address, box, button
from engine.next_reach import moves_to
from engine.questions import Choice
from render.pictures import close_up
from render.words import Family, Words, waiting_text
from render.words.voice import Voice
from services.board_game.snapshots import SeatSnapshot

WaitingPage: TypeAlias = Literal["reach", "rivals", "stores"]
WAITING_PAGES: Final[tuple[WaitingPage, ...]] = get_args(WaitingPage)
_TITLE: Final = Family("waiting-page-{}", WaitingPage)


def page_buttons(words: Words, table: int, shown: WaitingPage | None = None) -> list[Control]:
    """From the panel they open a new message, and within that they turn its page."""
    deed = "turn_to" if shown else "look"
    return [
        button(
            Address("plan", deed, table, detail=page), words(_TITLE(page)), disabled=page == shown
        )
        for page in WAITING_PAGES
    ]


def waiting_page(voice: Voice, seen: SeatSnapshot, page: WaitingPage) -> Reply:
    view, drawing = seen.view, None
    if page == "reach":
        moves = moves_to(seen.content, view)
        near = [Choice(space, "move", space) for space, taken in moves.items() if taken == 1]
        paragraphs = [waiting_text.reach(voice, view, moves)]
        drawing = partial(close_up, voice, view, near)
    elif page == "rivals":
        paragraphs = [*waiting_text.rivals(voice, view), who_is_asked(voice.words, seen.game)]
    else:
        paragraphs = waiting_text.stores(voice, view.public)
        paragraphs.append(waiting_text.discards(voice, view.public))
    return Reply(
        embeds=[box("\n\n".join(filter(None, paragraphs)))],
        rows=[page_buttons(voice.words, seen.game.id, page)],
        drawing=drawing,
    )
