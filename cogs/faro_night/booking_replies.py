"""What an organiser or a guest is told in private about a booking, and who may organise."""

from cogs.common.access import is_public
from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.permissions import may_organise
from cogs.common.refusals import DeclinedError
from cogs.faro_night import scheduled_events
from cogs.faro_night.addresses import faro_address
from cogs.faro_night.invitations import answer_buttons, repeats
from data.store.table import Table
from render.faro_night.phrases import terms
from render.message.controls import Control, Style, button
from render.message.markup import timestamp
from render.message.reply import Reply
from render.words import Words
from render.words.core.pages import lines, sentences
from services.faro_night.bookings import Bookings
from services.faro_night.messages import Booking
from services.faro_night.saves import UnreadableError


def require_organiser(interaction: Interaction) -> None:
    if not may_organise(interaction):
        raise DeclinedError(words_of(interaction)("faro-night-organisers-only"))


def overview(
    interaction: Interaction, schedule_id: int, booking: Booking, first: str = "", last: str = ""
) -> Reply:
    """The booking, with what an organiser can do to it, or with a guest's answers."""
    words, at = words_of(interaction), booking.at
    when = words("faro-night-booked", when=timestamp(at, "F"), relative=timestamp(at, "R"))
    text = lines(
        first,
        sentences(when, repeats(words, booking)),
        words("faro-night-role-pinged", role=f"<@&{booking.role_id}>") if booking.role_id else "",
        last,
        f"-# {terms(words, booking.options)}",
    )
    if not may_organise(interaction):
        return Reply(text, rows=[answer_buttons(words, schedule_id, booking)])
    offered = [("skip", words("faro-night-button-skip"))] if booking.weekly else []
    offered += [("no_role", words("faro-night-button-no-role"))] if booking.role_id else []
    row = [
        button(faro_address(schedule_id, deed, booking.number), label) for deed, label in offered
    ]
    guild, here = interaction.guild, interaction.channel_id or 0
    listed = (
        not guild or scheduled_events.may_list(guild) or not is_public(interaction.client, here)
    )
    forms = [
        button(faro_address(schedule_id, "form", spot="time"), words("faro-night-button-time")),
        button(faro_address(schedule_id, "form", spot="terms"), words("faro-night-button-terms")),
    ]
    hints = sentences(
        words("faro-night-how-to-change"), "" if listed else words("faro-night-no-event")
    )
    return Reply(f"{text}\n-# {hints}", rows=[forms, row, [cancel_button(words, schedule_id)]])


def booked(interaction: Interaction, schedules: Bookings, table: Table | None) -> Reply:
    """What `/faro-night schedule` shows when it is given nothing."""
    words = words_of(interaction)
    if table is None:
        return Reply(words("faro-night-none-booked"))
    try:
        return overview(interaction, table.id, schedules.booking(table))
    except UnreadableError:
        rows = [[cancel_button(words, table.id)]] if may_organise(interaction) else []
        return Reply(words("faro-night-booking-unreadable"), rows=rows)


def cancel_button(words: Words, schedule_id: int) -> Control:
    label = words("faro-night-button-cancel")
    return button(faro_address(schedule_id, "cancel"), label, Style.danger)


def ask_before_cancelling(words: Words, schedule_id: int, booking: Booking) -> Reply:
    cancel = faro_address(schedule_id, "cancel_all")
    skip = faro_address(schedule_id, "skip", booking.number)
    rows = [
        [button(cancel, words("faro-night-button-cancel-all"), Style.danger)],
        [button(skip, words("faro-night-button-skip"))],
        [button(faro_address(schedule_id, "keep"), words("faro-night-button-never-mind"))],
    ]
    told = len(booking.guests + booking.excused)
    return Reply(words("faro-night-ask-cancel", count=told), rows=rows)
