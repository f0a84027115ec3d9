"""The pages to browse while waiting: where I can ride, my rivals, and the stores and discards."""

from functools import partial
from typing import Final, Literal, TypeAlias, get_args

from engine.assist.wayfinding import next_turn
from engine.core.questions import Choice
from render.message.controls import Address, Control, button
from render.message.reply import Reply, box
from render.panel.plan.who_is_asked import who_is_asked
from render.pictures.surroundings import close_up
from render.words import Family, Words
from render.words.core.voice import Voice
from render.words.overview import waiting_text
from services.board_game.table.snapshots import SeatSnapshot

WaitingPage: TypeAlias = Literal["reach", "rivals", "stores"]
WAITING_PAGES: Final[tuple[WaitingPage, ...]] = get_args(WaitingPage)
_TITLE: Final = Family("waiting-page-{}", WaitingPage)


def waiting_tabs(words: Words, table: int, shown: WaitingPage | None = None) -> list[Control]:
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
        routes = next_turn(seen.content, view)
        near = [
            Choice(space, "move", space, boosts=route.legs[0].boosts)
            for space, route in routes.items()
            if route.actions == 1
        ]
        paragraphs = [waiting_text.reach(voice, view, routes)]
        drawing = partial(close_up, voice, view, near)
    elif page == "rivals":
        paragraphs = [*waiting_text.rivals(voice, view), who_is_asked(voice.words, seen.game)]
    else:
        paragraphs = waiting_text.stores(voice, view.public)
        paragraphs.append(waiting_text.discards(voice, view.public))
    return Reply(
        embeds=[box("\n\n".join(filter(None, paragraphs)))],
        rows=[waiting_tabs(voice.words, seen.game.id, page)],
        drawing=drawing,
    )
