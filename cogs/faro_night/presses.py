"""What each button and menu of a night does."""

import re
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any, Final, NamedTuple, Self, get_args

import discord
from discord.utils import format_dt

from cogs.common.guard import guard
from cogs.common.language import words_of
from cogs.common.people import person_of
from cogs.common.replies import Reply, answer, redraw
from cogs.common.services import Interaction
from cogs.faro_night.booking import require_organiser
from cogs.faro_night.cog import FaroNight
from cogs.faro_night.controls import ADDRESS, Address
from cogs.faro_night.moving import move_to_thread
from cogs.faro_night.panel import panel
from cogs.faro_night.show import bet_button
from data.faro_night.service import Seat
from engine.faro_night.house import HouseRuleError
from engine.faro_night.moves import Move, Verb
from render.faro_night import slip
from render.faro_night.standings import all_standings

#: After these there is no panel left to show.
_CLOSED: Final = ("round_closed", "night_over", "halted", "table_full")


async def _bet(verb: Verb, cog: FaroNight, interaction: Interaction, to: Address) -> None:
    """A refused tap redraws the panel too, so that it always shows what really stands."""
    words, person, notice = words_of(interaction), person_of(interaction), ""
    try:
        seat = await cog.nights.play(to.table, person, Move(verb, to.round, to.amount, to.spot))
    except HouseRuleError as error:
        notice = slip.refusal(words, error)
        if error.reason in _CLOSED:
            later = [bet_button(words, to.table)] if error.reason == "round_closed" else []
            await redraw(interaction, Reply(notice, rows=[later]))
            return
        seat = await cog.nights.play(to.table, person, Move("sit", to.round))
    await _show_panel(cog, interaction, to.table, seat, notice)


async def _show_panel(
    cog: FaroNight, interaction: Interaction, night_id: int, seat: Seat, notice: str
) -> None:
    words = words_of(interaction)
    await redraw(interaction, panel(words, night_id, seat, notice))
    cog.panels.note(night_id, seat.view.public.round, interaction, slip.folded(words, seat.view))


async def _choose(verb: Verb, cog: FaroNight, interaction: Interaction, to: Address) -> None:
    seat = await cog.nights.play(to.table, person_of(interaction), Move(verb, to.round))
    await answer(interaction, slip.choice_text(words_of(interaction), seat.view))


async def _standings(cog: FaroNight, interaction: Interaction, to: Address) -> None:
    for page in all_standings(words_of(interaction), await cog.nights.view(to.table)):
        await answer(interaction, page)


async def _end(cog: FaroNight, interaction: Interaction, to: Address) -> None:
    await cog.nights.end(to.table, person_of(interaction))
    await redraw(interaction, words_of(interaction)("faro-night-you-ended"))


async def _sign_up(coming: bool, cog: FaroNight, interaction: Interaction, to: Address) -> None:
    booking = await cog.schedules.answer(to.table, to.round, interaction.user.id, coming=coming)
    said = "faro-night-you-are-in" if coming else "faro-night-you-are-out"
    await answer(interaction, words_of(interaction)(said, when=format_dt(booking.at, "F")))


async def _cancel(cog: FaroNight, interaction: Interaction, to: Address) -> None:
    require_organiser(interaction)
    await cog.schedules.cancel(to.table)
    await redraw(interaction, words_of(interaction)("faro-night-you-cancelled"))


async def _unknown(_: FaroNight, interaction: Interaction, to: Address) -> None:
    raise HouseRuleError("no_such_bet")


class _Route(NamedTuple):
    handler: Callable[[FaroNight, Interaction, Address], Awaitable[None]]
    opens: bool = True  # a new private message; the pressed one is public
    posts: bool = True


_ROUTES: Final[dict[str, _Route]] = {
    **{verb: _Route(partial(_bet, verb), opens=False) for verb in get_args(Verb)},
    "bet": _Route(partial(_bet, "sit")),
    "again": _Route(partial(_bet, "repeat")),
    "stay": _Route(partial(_choose, "stay")),
    "leave": _Route(partial(_choose, "leave")),
    "standings": _Route(_standings, posts=False),
    "thread": _Route(
        lambda cog, interaction, to: move_to_thread(cog.nights, interaction, to.table)
    ),
    "end": _Route(_end, opens=False, posts=False),
    "in": _Route(partial(_sign_up, True)),
    "out": _Route(partial(_sign_up, False), posts=False),
    "cancel": _Route(_cancel, opens=False, posts=False),
}


class Presses(discord.ui.DynamicItem[discord.ui.Item[Any]], template=ADDRESS):
    def __init__(self, item: discord.ui.Item[Any], address: Address) -> None:
        super().__init__(item)
        self._address = address

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: discord.ui.Item[Any], match: re.Match[str]
    ) -> Self:
        address = Address.read(match)
        data: Mapping[str, Any] = interaction.data or {}
        for value in data.get("values", ()):
            if picked := re.fullmatch(r"(\d):(.+)", value):
                address = address._replace(amount=int(picked[1]), spot=picked[2])
        return cls(item, address)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        route = _ROUTES.get(self._address.deed, _Route(_unknown))
        cog = interaction.client.get_cog(FaroNight.__cog_name__)
        work = partial(route.handler, cog, interaction, self._address)
        await guard(interaction, work, opens=route.opens, posts=route.posts)
