"""What the controls of the plan, the note and the waiting pages do."""

from cogs.board_game.find_game import voice_for
from cogs.board_game.panel.handlers import show_stored
from cogs.board_game.panel.orders import orders_page
from cogs.board_game.plan.changes import change_for
from cogs.board_game.plan.editor import editor_page
from cogs.board_game.plan.waiting_pages import WAITING_PAGES, waiting_page
from cogs.common.base_bot import Bot, Interaction
from cogs.common.language import words_of
from cogs.common.people import person_of
from cogs.common.replies import answer, redraw
from cogs.controls import Address, Press, on_press
from cogs.controls.forms import ask_for_text
from data.store.errors import DeniedError
from services.board_game.denials import GameDeniedError
from services.board_game.plans import NOTE_LENGTH
from services.board_game.snapshots import SeatSnapshot


@on_press("plan", "open", opens=True)
async def _open(interaction: Interaction, press: Press) -> None:
    await answer(interaction, orders_page(words_of(interaction), await _look(interaction, press)))


@on_press("plan", "page")
async def _page(interaction: Interaction, press: Press) -> None:
    seen, place = await _look(interaction, press), press.detail or "".join(press.values)
    await redraw(interaction, editor_page(voice_for(interaction, seen), seen, place))


@on_press("plan", "set")
async def _set(interaction: Interaction, press: Press) -> None:
    seen, words = await _look(interaction, press), words_of(interaction)
    try:
        change = change_for(seen, press.question, press.detail, press.values)
    except GameDeniedError:
        notice = words("plan-card-gone")
    else:
        plans = interaction.client.games.plans
        seen = await plans.change(press.table, person_of(interaction), change)
        notice = words("plan-saved")
    await redraw(interaction, editor_page(voice_for(interaction, seen), seen, press.detail, notice))


@on_press("plan", "note")
async def _ask_for_note(interaction: Interaction, press: Press) -> None:
    seen, words = await _look(interaction, press), words_of(interaction)
    address = Address("plan", "noted", press.table, detail=press.detail)
    title, label = words("note-title"), words("note-label")
    await ask_for_text(interaction, address, title, label, seen.note, NOTE_LENGTH)


@on_press("plan", "noted")
async def _keep_note(interaction: Interaction, press: Press) -> None:
    """The detail is the editor's page, or empty if the form was opened from the panel."""
    plans = interaction.client.games.plans
    seen = await plans.write_note(press.table, person_of(interaction), "".join(press.values))
    notice = words_of(interaction)("note-saved" if seen.note else "note-deleted")
    if press.detail:
        voice = voice_for(interaction, seen)
        await redraw(interaction, editor_page(voice, seen, press.detail, notice))
    else:
        await show_stored(interaction, seen, notice)


@on_press("plan", "repeat")
async def _repeat(interaction: Interaction, press: Press) -> None:
    plans, words = interaction.client.games.plans, words_of(interaction)
    try:
        seen = await plans.toggle_repeat(press.table, person_of(interaction), press.question)
        notice = words("plan-repeating", on=int(seen.repeating))
    except DeniedError as error:
        if error.code != "stale":
            raise
        seen, notice = await _look(interaction, press), words("panel-stale")
    await show_stored(interaction, seen, notice)


@on_press("plan", "look", opens=True)
@on_press("plan", "turn_to")
async def _waiting_page(interaction: Interaction, press: Press) -> None:
    seen = await _look(interaction, press)
    page = next((page for page in WAITING_PAGES if page == press.detail), None)
    if page is None or not seen.view.me.space:
        raise DeniedError("stale")
    await redraw(interaction, waiting_page(voice_for(interaction, seen), seen, page))


async def _look(interaction: Interaction, press: Press) -> SeatSnapshot:
    return await interaction.client.games.play.look(press.table, interaction.user.id)


async def setup(_: Bot) -> None:
    """Importing this module has registered its handlers."""
