"""What the controls for standing orders do."""

from cogs.board_game.panel.handlers import catching_up, show_stored, still_open
from cogs.board_game.panel.orders import BY_VALUE, order_given, orders_page
from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.people import person_of
from cogs.common.replies import redraw
from cogs.controls import Press, on_press
from engine.orders import ORDERS
from services.board_game.denials import GameDeniedError
from services.board_game.snapshots import SeatSnapshot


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
    play, words = interaction.client.games.play, words_of(interaction)
    for topic in ORDERS:
        if topic in press.values:
            await play.set_order(press.table, person_of(interaction), topic, None)
    seen = await play.look(press.table, interaction.user.id)
    await redraw(interaction, orders_page(words, seen, words("orders-cancelled")))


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
