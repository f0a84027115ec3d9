"""What the panel's controls do."""

import functools
from contextlib import suppress
from typing import cast, get_args

from cogs.board_game.find_game import voice_for
from cogs.board_game.panel.button_layout import Drawer, Open
from cogs.board_game.panel.orders import BY_VALUE, order_given, orders_page
from cogs.board_game.panel.page import panel
from cogs.board_game.panel.rows import DRAWER, KEY, SEVERAL
from cogs.common.base_bot import Interaction
from cogs.common.guard import DISCORD_ERRORS
from cogs.common.language import words_of
from cogs.common.people import person_of
from cogs.common.replies import answer, redraw
from cogs.controls import Press, on_press
from cogs.controls.router import Handler
from data.store.errors import DeniedError
from engine.orders import ORDERS
from engine.questions import Answer, RefusedError
from render.words.refusals import refusal
from services.board_game.denials import GameDeniedError
from services.board_game.snapshots import SeatSnapshot


async def open_panel(interaction: Interaction, table: int) -> None:
    seen = await interaction.client.games.play.open(table, person_of(interaction))
    await answer(interaction, await panel(interaction, seen))


async def show_stored(interaction: Interaction, seen: SeatSnapshot, notice: str = "") -> None:
    """The change is stored. If the edit fails, the person must not think that it was lost."""
    with suppress(*DISCORD_ERRORS):
        await redraw(interaction, await panel(interaction, seen, notice))
        return
    counted = words_of(interaction)("panel-edit-failed")
    await answer(interaction, await panel(interaction, seen, f"{counted}\n{notice}".strip()))


def _catching_up(handler: Handler) -> Handler:
    """A press that comes too late, or that the rules refuse, brings its panel up to date."""

    @functools.wraps(handler)
    async def handle(interaction: Interaction, press: Press) -> None:
        try:
            await handler(interaction, press)
        except (DeniedError, RefusedError) as error:
            if isinstance(error, DeniedError) and error.code != "stale":
                raise
            seen = await interaction.client.games.play.look(press.table, interaction.user.id)
            voice = voice_for(interaction, seen)
            words = voice.words
            if isinstance(error, RefusedError):
                notice = words("panel-refused", why=refusal(voice, error.refusal))
            else:
                notice = words("panel-stale")
            await redraw(interaction, await panel(interaction, seen, notice))

    return handle


@on_press("panel", "play", opens=True)
async def _play(interaction: Interaction, press: Press) -> None:
    await open_panel(interaction, press.table)


@on_press("panel", "refresh")
async def _refresh(interaction: Interaction, press: Press) -> None:
    seen = await interaction.client.games.play.open(press.table, person_of(interaction))
    await redraw(interaction, await panel(interaction, seen))


@on_press("panel", "answer", posts=True)
@_catching_up
async def _answer(interaction: Interaction, press: Press) -> None:
    await _give(interaction, press, (press.detail,))


@on_press("panel", "several", posts=True)
@_catching_up
async def _several(interaction: Interaction, press: Press) -> None:
    await _give(interaction, press, tuple(press.detail.split(SEVERAL)))


@on_press("panel", "none", posts=True)
@_catching_up
async def _none(interaction: Interaction, press: Press) -> None:
    await _give(interaction, press, ())


@on_press("panel", "default", posts=True)
@_catching_up
async def _default(interaction: Interaction, press: Press) -> None:
    question = (await _still_open(interaction, press)).view.question
    await _give(interaction, press, question.default if question else ())


@on_press("panel", "pick", posts=True)
@_catching_up
async def _pick(interaction: Interaction, press: Press) -> None:
    if press.values and press.values[0].startswith(DRAWER):
        await _show_drawer(interaction, press, press.values[0].removeprefix(DRAWER))
    else:
        await _give(interaction, press, tuple(value.partition(KEY)[2] for value in press.values))


@on_press("panel", "open")
@_catching_up
async def _open(interaction: Interaction, press: Press) -> None:
    await _show_drawer(interaction, press, press.detail)


@on_press("panel", "back")
@_catching_up
async def _back(interaction: Interaction, press: Press) -> None:
    await redraw(interaction, await panel(interaction, await _still_open(interaction, press)))


@on_press("panel", "undo", posts=True)
@_catching_up
async def _undo(interaction: Interaction, press: Press) -> None:
    play = interaction.client.games.play
    seen = await play.undo(press.table, person_of(interaction), press.question)
    await show_stored(interaction, seen, words_of(interaction)("panel-undone"))


@on_press("panel", "hint")
@_catching_up
async def _hint(interaction: Interaction, press: Press) -> None:
    play = interaction.client.games.play
    seen, decision = await play.hint(press.table, interaction.user.id, press.question)
    await redraw(interaction, await panel(interaction, seen, hint=decision))


@on_press("panel", "follow", posts=True)
@_catching_up
async def _follow(interaction: Interaction, press: Press) -> None:
    """One question always gets the same hint."""
    play = interaction.client.games.play
    _, decision = await play.hint(press.table, interaction.user.id, press.question)
    await _give(interaction, press, decision.answer)


@on_press("panel", "always", posts=True)
@_catching_up
async def _always(interaction: Interaction, press: Press) -> None:
    await _still_open(interaction, press)
    await show_stored(interaction, *await _give_order(interaction, press, at_panel=True))


@on_press("panel", "order")
async def _order(interaction: Interaction, press: Press) -> None:
    await redraw(
        interaction, orders_page(words_of(interaction), *await _give_order(interaction, press))
    )


@on_press("panel", "cancel")
async def _cancel(interaction: Interaction, press: Press) -> None:
    play, words = interaction.client.games.play, words_of(interaction)
    for topic in ORDERS:
        if topic in press.values:
            await play.set_order(press.table, person_of(interaction), topic, None)
    seen = await play.look(press.table, interaction.user.id)
    await redraw(interaction, orders_page(words, seen, words("orders-cancelled")))


async def _give(interaction: Interaction, press: Press, picked: Answer) -> None:
    play = interaction.client.games.play
    seen = await play.answer(press.table, person_of(interaction), press.question, picked)
    await show_stored(interaction, seen)


async def _give_order(
    interaction: Interaction, press: Press, *, at_panel: bool = False
) -> tuple[SeatSnapshot, str]:
    if press.values[0] not in BY_VALUE:
        raise GameDeniedError("no_such_order")
    topic, order = BY_VALUE[press.values[0]]
    play = interaction.client.games.play
    seen = await play.set_order(
        press.table, person_of(interaction), topic, order, at_panel=at_panel
    )
    return seen, order_given(words_of(interaction), topic, order)


async def _show_drawer(interaction: Interaction, press: Press, which: str) -> None:
    name, _, page = which.partition(":")
    if name not in get_args(Drawer):
        raise DeniedError("stale")
    drawer = Open(cast(Drawer, name), int(page or 0))
    seen = await _still_open(interaction, press)
    await redraw(interaction, await panel(interaction, seen, drawer=drawer))


async def _still_open(interaction: Interaction, press: Press) -> SeatSnapshot:
    seen = await interaction.client.games.play.look(press.table, interaction.user.id)
    if seen.question_id != press.question:
        raise DeniedError("stale")
    return seen
