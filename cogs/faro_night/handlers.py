"""What each button and menu of a night does."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Final, cast, get_args

import discord
from msgspec.structs import replace

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.permissions import person_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer, edit, redraw
from cogs.common.responding import DISCORD_ERRORS, Responder
from cogs.controls.router import Press, on_press
from cogs.courier.threads import start_thread
from cogs.faro_night.addresses import FaroPress
from cogs.faro_night.booking_replies import ask_before_cancelling, overview, require_organiser
from cogs.faro_night.cog import FaroNight
from cogs.faro_night.panel import panel
from cogs.faro_night.presenter import bet_button
from cogs.faro_night.questions import take_answer
from engine.faro_night.house import HouseRuleError
from engine.faro_night.moves import Move, Verb
from render.faro_night import private_text
from render.faro_night.standings import all_standings
from render.message.markup import timestamp
from render.message.reply import Reply
from render.words import words_for
from render.words.core.pages import sentences
from services.faro_night.saves import UnreadableError
from services.faro_night.service import FaroNights

#: After these there is no panel left to show.
_CLOSED: Final = ("night_over", "halted", "table_full")


async def _bet(verb: Verb, cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    """A refused tap redraws the panel too, so that it always shows what really stands."""
    words, person, notice = words_of(interaction), person_of(interaction), ""
    roles = {role.id for role in getattr(interaction.user, "roles", ())}
    try:
        move = Move(verb, to.round, to.amount, to.spot)
        seat = await cog.nights.play(to.table, person, move, roles)
    except HouseRuleError as error:
        notice = private_text.refusal(words, error)
        if error.reason in ("round_closed", "choice_closed", "no_choice"):
            await redraw(
                interaction, Reply(notice, rows=[[bet_button(words, to.table, in_place=True)]])
            )
            await _keep_panel(cog, interaction, to.table, 0, "")
            return
        if error.reason in _CLOSED:
            await redraw(interaction, notice)
            return
        seat = await cog.nights.play(to.table, person, Move("sit", to.round), roles)
    await redraw(interaction, panel(words, to.table, seat, notice))
    folded = private_text.folded(words, seat.view)
    await _keep_panel(cog, interaction, to.table, seat.view.public.round, folded)


async def _tap_card(cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    """A public button cannot show a person's stake, so whoever has never bet sees their panel."""
    me = interaction.user.id
    seat = (await cog.nights.snapshots(to.table, {me})).get(me)
    if seat and seat.view.me.rounds_played:
        await _bet("place", cog, interaction, to)
    else:
        await _bet("sit", cog, interaction, to)


async def _keep_panel(
    cog: FaroNight, interaction: Interaction, night_id: int, round_: int, folded: str
) -> None:
    if Responder.of(interaction).opens:
        await cog.panels.take_over(night_id, round_, interaction, folded)
    else:
        cog.panels.note(night_id, round_, interaction, folded)


async def _standings(cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    for page in all_standings(words_of(interaction), await cog.nights.view(to.table)):
        await answer(interaction, page)


async def _end(cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    over = await cog.nights.end(to.table, person_of(interaction))
    said = "faro-night-you-ended" if over else "faro-night-you-asked"
    await redraw(interaction, words_of(interaction)(said))


async def _move_to_thread(cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    person, offer, channel = person_of(interaction), interaction.message, interaction.channel
    table = await cog.nights.check_host(to.table, person)
    if table.channel_id != interaction.channel_id:
        raise HouseRuleError("moved")
    allowed, public = interaction.app_permissions, words_for(table.language)
    may = allowed.create_public_threads and allowed.send_messages_in_threads
    if not may or offer is None or not isinstance(channel, discord.TextChannel):
        raise DeclinedError(words_of(interaction)("faro-night-cannot-thread"))
    if not interaction.permissions.send_messages_in_threads:
        raise DeclinedError(words_of(interaction)("access-cannot-post", channel=channel.mention))
    await start_thread(channel, offer.id, public("faro-night-title"))
    left_behind = await cog.nights.move(to.table, person, channel.id, offer.id)
    # Only the offer is replaced: the hash must stay where it was first posted.
    opening = offer.content.removesuffix(public("faro-night-thread-offer"))
    with suppress(*DISCORD_ERRORS):
        await edit(offer, opening + public("faro-night-moved", thread=f"<#{offer.id}>"))
        if left_behind:
            await channel.get_partial_message(left_behind).delete()


@on_press("night", "agree", opens=True)
async def _agree(interaction: Interaction, press: Press) -> None:
    nights = cast(FaroNights, interaction.client.kinds[FaroNights.name])
    over = await nights.agree_to_end(press.table, person_of(interaction))
    said = "faro-night-you-ended" if over else "consent-you-agreed"
    await answer(interaction, words_of(interaction)(said))


async def _sign_up(coming: bool, cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    booking = await cog.schedules.answer(to.table, to.round, interaction.user.id, coming=coming)
    words, when = words_of(interaction), timestamp(booking.at, "F")
    said = words("faro-night-you-are-in" if coming else "faro-night-you-are-out", when=when)
    holds = words("faro-night-you-stay-in") if coming and booking.weekly else ""
    await answer(interaction, sentences(said, holds))


async def _excuse(cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    guest = await cog.schedules.excuse(to.table, to.round, interaction.user.id)
    said = "faro-night-you-are-away" if guest else "faro-night-you-are-out"
    await answer(interaction, words_of(interaction)(said))


async def _cancel(sure: bool, cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    require_organiser(interaction)
    words, table = words_of(interaction), await cog.schedules.store.table(to.table)
    with suppress(UnreadableError):
        if not sure and table.open and (booking := cog.schedules.booking(table)).weekly:
            await redraw(interaction, ask_before_cancelling(words, to.table, booking))
            return
    await cog.schedules.cancel(to.table)
    await redraw(interaction, words("faro-night-you-cancelled"))


async def _keep(cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    await redraw(interaction, words_of(interaction)("faro-night-nothing-changed"))


async def _skip(cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    """The reply has no second Skip button, which a double click would land on."""
    require_organiser(interaction)
    when = timestamp((await cog.schedules.skip(to.table, to.round)).at, "F")
    await redraw(interaction, words_of(interaction)("faro-night-you-skipped", when=when))


async def _drop_role(cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    require_organiser(interaction)
    parts = cog.schedules.parts(await cog.schedules.store.table(to.table))
    booking = await cog.schedules.change(to.table, to.round, parts, replace(parts, role_id=0))
    await redraw(interaction, overview(interaction, to.table, booking))


async def _answer(cog: FaroNight, interaction: Interaction, to: FaroPress) -> None:
    await redraw(interaction, await take_answer(interaction, to.table, to.amount))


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
    _route("card", _tap_card)
    _route("again", partial(_bet, "repeat"))
    for choice in ("stay", "leave"):
        _route(choice, partial(_bet, choice))
        _route(f"{choice}_here", partial(_bet, choice), opens=False)
    _route("standings", _standings, posts=False)
    _route("thread", _move_to_thread)
    _route("end", _end, opens=False, posts=False)
    _route("in", partial(_sign_up, True))
    _route("out", partial(_sign_up, False), posts=False)
    _route("away", _excuse, posts=False)
    _route("cancel", partial(_cancel, False), opens=False, posts=False)
    _route("cancel_all", partial(_cancel, True), opens=False, posts=False)
    _route("keep", _keep, opens=False, posts=False)
    _route("skip", _skip, opens=False)
    _route("no_role", _drop_role, opens=False, posts=False)
    _route("answer", _answer, opens=False)
