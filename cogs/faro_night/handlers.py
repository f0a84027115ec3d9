"""What each button and menu of a night does."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final, cast, get_args

from discord.utils import format_dt

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.people import person_of
from cogs.common.replies import Reply, answer, redraw
from cogs.controls import Press, on_press
from cogs.faro_night.addresses import FaroPress
from cogs.faro_night.booking import require_organiser
from cogs.faro_night.cog import FaroNight
from cogs.faro_night.panel import panel
from cogs.faro_night.presenter import bet_button
from cogs.faro_night.threads import move_to_thread
from engine.faro_night.house import HouseRuleError
from engine.faro_night.moves import Move, Sit, Verb
from render.faro_night import private_text
from render.faro_night.standings import all_standings
from services.faro_night.service import PunterSnapshot

#: After these there is no panel left to show.
_CLOSED: Final = ("round_closed", "night_over", "halted", "table_full")


async def _bet(verb: Verb, cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    """A refused tap redraws the panel too, so that it always shows what really stands."""
    words, person, notice = words_of(interaction), person_of(interaction), ""
    try:
        seat = await cog.nights.play(to.table, person, Move(verb, to.round, to.amount, to.spot))
    except HouseRuleError as error:
        notice = private_text.refusal(words, error)
        if error.reason in _CLOSED:
            later = [bet_button(words, to.table)] if error.reason == "round_closed" else []
            await redraw(interaction, Reply(notice, rows=[later]))
            return
        seat = await cog.nights.play(to.table, person, Sit(to.round))
    await _show_panel(cog, interaction, to.table, seat, notice)


async def _show_panel(
    cog: FaroNight, interaction: Interaction, night_id: int, seat: PunterSnapshot, notice: str
) -> None:
    words = words_of(interaction)
    await redraw(interaction, panel(words, night_id, seat, notice))
    cog.panels.note(
        night_id, seat.view.public.round, interaction, private_text.folded(words, seat.view)
    )


async def _choose(verb: Verb, cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    seat = await cog.nights.play(to.table, person_of(interaction), Move(verb, to.round))
    await answer(interaction, private_text.choice_text(words_of(interaction), seat.view))


async def _standings(cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    for page in all_standings(words_of(interaction), await cog.nights.view(to.table)):
        await answer(interaction, page)


async def _end(cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    await cog.nights.end(to.table, person_of(interaction))
    await redraw(interaction, words_of(interaction)("faro-night-you-ended"))


async def _sign_up(coming: bool, cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    booking = await cog.schedules.answer(to.table, to.round, interaction.user.id, coming=coming)
    said = "faro-night-you-are-in" if coming else "faro-night-you-are-out"
    await answer(interaction, words_of(interaction)(said, when=format_dt(booking.at, "F")))


async def _cancel(cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    require_organiser(interaction)
    await cog.schedules.cancel(to.table)
    await redraw(interaction, words_of(interaction)("faro-night-you-cancelled"))


def _route(
    deed: str,
    handler: Callable[[FaroNight, Interaction, FaroPress], Awaitable[None]],
    *,
    opens: bool = True,
    posts: bool = True,
) -> None:
    @on_press("faro", deed, opens=opens, posts=posts)
    async def run(interaction: Interaction, press: Press) -> None:
        cog = cast("FaroNight", interaction.client.get_cog(FaroNight.__cog_name__))
        await handler(cog, interaction, FaroPress.read(press))


def add_routes() -> None:
    for verb in get_args(Verb):
        _route(verb, partial(_bet, verb), opens=False)
    _route("bet", partial(_bet, "sit"))
    _route("again", partial(_bet, "repeat"))
    _route("stay", partial(_choose, "stay"))
    _route("leave", partial(_choose, "leave"))
    _route("standings", _standings, posts=False)
    _route("thread", lambda cog, interaction, to: move_to_thread(cog.nights, interaction, to.table))
    _route("end", _end, opens=False, posts=False)
    _route("in", partial(_sign_up, True))
    _route("out", partial(_sign_up, False), posts=False)
    _route("cancel", _cancel, opens=False, posts=False)
