"""What the controls of the plan, the orders, the way of life and the waiting pages do."""

from cogs.board_game.find_game import games_at, voice_for
from cogs.board_game.panel.hand_and_board import hand_page
from cogs.board_game.panel.handlers import catching_up, show_stored, still_open
from cogs.common.base_bot import Bot, Interaction
from cogs.common.language import words_of
from cogs.common.permissions import person_of
from cogs.common.replies import answer, redraw
from cogs.controls.forms import Field, open_form
from cogs.controls.router import Press, on_button, on_press
from data.store.errors import DeniedError
from engine.assist.orders import ORDERS
from engine.computer.ways import WAYS
from render.message.controls import Address
from render.panel.plan.changes import change_for
from render.panel.plan.editor import editor_page
from render.panel.plan.orders import BY_VALUE, order_given, orders_page
from render.panel.plan.waiting_pages import WAITING_PAGES, waiting_page
from render.panel.plan.way_of_life import way_page
from services.board_game.planning.plans import NOTE_LENGTH
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.snapshots import SeatSnapshot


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
        plans = games_at(interaction, press.table).plans
        seen = await plans.change(press.table, person_of(interaction), change)
        notice = words("plan-saved")
    await redraw(interaction, editor_page(voice_for(interaction, seen), seen, press.detail, notice))


@on_press("plan", "note", asks=True)
async def _ask_for_note(interaction: Interaction, press: Press) -> None:
    seen, words = await _look(interaction, press), words_of(interaction)
    address = Address("plan", "noted", press.table, detail=press.detail)
    title, label = words("note-title"), words("note-label")
    await open_form(interaction, address, title, [Field("text", label, seen.note, NOTE_LENGTH)])


@on_press("plan", "noted")
async def _keep_note(interaction: Interaction, press: Press) -> None:
    """The detail is the editor's page, or empty if the form was opened from the panel."""
    plans = games_at(interaction, press.table).plans
    seen = await plans.write_note(press.table, person_of(interaction), "".join(press.values))
    notice = words_of(interaction)("note-saved" if seen.note else "note-deleted")
    if press.detail:
        voice = voice_for(interaction, seen)
        await redraw(interaction, editor_page(voice, seen, press.detail, notice))
    else:
        await show_stored(interaction, seen, notice)


@on_press("plan", "repeat")
async def _repeat(interaction: Interaction, press: Press) -> None:
    plans, words = games_at(interaction, press.table).plans, words_of(interaction)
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
    return await games_at(interaction, press.table).play.look(press.table, interaction.user.id)


@on_press("panel", "always", posts=True)
@catching_up
async def _always(interaction: Interaction, press: Press) -> None:
    await still_open(interaction, press)
    await show_stored(interaction, *await _give_order(interaction, press, at_panel=True))


@on_press("panel", "order")
async def _order(interaction: Interaction, press: Press) -> None:
    await redraw(
        interaction, orders_page(words_of(interaction), *await _give_order(interaction, press))
    )


@on_press("panel", "cancel")
async def _cancel(interaction: Interaction, press: Press) -> None:
    games, words = games_at(interaction, press.table), words_of(interaction)
    for topic in ORDERS:
        if topic in press.values:
            await games.plans.set_order(press.table, person_of(interaction), topic, None)
    seen = await games.play.look(press.table, interaction.user.id)
    await redraw(interaction, orders_page(words, seen, words("orders-cancelled")))


async def _give_order(
    interaction: Interaction, press: Press, *, at_panel: bool = False
) -> tuple[SeatSnapshot, str]:
    if press.values[0] not in BY_VALUE:
        raise GameDeniedError("no_such_order")
    topic, order = BY_VALUE[press.values[0]]
    seen = await games_at(interaction, press.table).plans.set_order(
        press.table, person_of(interaction), topic, order, at_panel=at_panel
    )
    return seen, order_given(words_of(interaction), topic, order)


@on_button("way", "open", opens=True)
async def show_way(interaction: Interaction, table: int) -> None:
    seen = await interaction.client.games.play.look(table, interaction.user.id)
    await answer(interaction, way_page(voice_for(interaction, seen), seen))


@on_press("way", "page")
async def _on_its_page(interaction: Interaction, press: Press) -> None:
    seen = await _choose(interaction, press)
    await redraw(interaction, way_page(voice_for(interaction, seen), seen))


@on_press("way", "hand")
async def _under_the_hand(interaction: Interaction, press: Press) -> None:
    await redraw(interaction, await hand_page(interaction, await _choose(interaction, press)))


@on_press("way", "panel")
async def _in_the_draft(interaction: Interaction, press: Press) -> None:
    await show_stored(interaction, await _choose(interaction, press), "")


async def _choose(interaction: Interaction, press: Press) -> SeatSnapshot:
    way = next((way for way in WAYS if [way] == list(press.values)), None)
    if way is None:
        raise DeniedError("stale")
    return await interaction.client.games.plans.choose_way(press.table, person_of(interaction), way)


async def setup(_: Bot) -> None:
    """Importing this module has registered its handlers."""
