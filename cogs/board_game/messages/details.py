"""The Details button: all the arithmetic behind a post, in private."""

from cogs.board_game.find_game import voice_for
from cogs.common.base_bot import Interaction
from cogs.common.replies import redraw
from cogs.controls.router import Press, on_press
from render.message.controls import Address, Control, button
from render.message.paging import turn_to
from render.message.reply import Reply, box
from render.words import Words
from render.words.core.pages import paginate
from render.words.narration import log_lines
from render.words.overview.who_played import voice_then

_PAGE_LENGTH = 3800


def details_button(words: Words, table: int, first: int, count: int) -> list[Control]:
    """It counts public events only: their stored numbers would show how many were secret."""
    address = Address("details", "open", table, f"{first}-{first + count}", "1")
    return [button(address, words("chronicle-details"))] if count else []


@on_press("details", "open", opens=True)
@on_press("details", "page")
async def _details(interaction: Interaction, press: Press) -> None:
    games = interaction.client.games
    now, history = await games.play.public(press.table), await games.history.events(press.table)
    first, end = map(int, press.question.split("-"))
    events = history[first:end]
    voice = voice_then(voice_for(interaction, now), now.game, history[:first], events)
    pages = paginate(log_lines(voice, events), _PAGE_LENGTH) or [voice.words("game-log-empty")]
    address = Address("details", "page", press.table, press.question)
    page, _, buttons = turn_to(voice.words, address, pages, int(press.detail))
    await redraw(interaction, Reply(embeds=[box(page)], rows=[buttons]))
