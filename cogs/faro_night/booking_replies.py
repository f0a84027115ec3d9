"""What an organiser or a guest is told in private about a booking, and who may organise."""

from discord.utils import format_dt

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.permissions import is_moderator
from cogs.common.refusals import DeclinedError
from cogs.common.replies import Control, Reply
from cogs.controls import Style, button
from cogs.faro_night import scheduled_events
from cogs.faro_night.addresses import faro_address
from cogs.faro_night.invitations import answer_buttons, repeats
from cogs.parsing.readings import Reading
from render.faro_night.phrases import lines, sentences, terms
from render.words import Words
from services.faro_night.messages import Booking


def may_organise(interaction: Interaction) -> bool:
    return is_moderator(interaction) or interaction.permissions.manage_events


def require_organiser(interaction: Interaction) -> None:
    if not may_organise(interaction):
        raise DeclinedError(words_of(interaction)("faro-night-organisers-only"))


def overview(
    interaction: Interaction, schedule_id: int, booking: Booking, first: str = "", last: str = ""
) -> Reply:
    """The booking, with what an organiser can do to it, or with a guest's answers."""
    words, at = words_of(interaction), booking.at
    when = words("faro-night-booked", when=format_dt(at, "F"), relative=format_dt(at, "R"))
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
    listed = interaction.guild is None or scheduled_events.may_list(interaction.guild)
    hints = sentences(
        words("faro-night-how-to-change"), "" if listed else words("faro-night-no-event")
    )
    return Reply(f"{text}\n-# {hints}", rows=[row, [cancel_button(words, schedule_id)]])


def cancel_button(words: Words, schedule_id: int) -> Control:
    label = words("faro-night-button-cancel")
    return button(faro_address(schedule_id, "cancel"), label, Style.danger)


def ask_before_cancelling(words: Words, schedule_id: int, booking: Booking) -> Reply:
    everything = words("faro-night-button-cancel-all")
    return Reply(
        words("faro-night-ask-cancel", count=len(booking.guests)),
        rows=[
            [button(faro_address(schedule_id, "cancel_all"), everything, Style.danger)],
            [
                button(
                    faro_address(schedule_id, "skip", booking.number),
                    words("faro-night-button-skip"),
                )
            ],
            [button(faro_address(schedule_id, "keep"), words("faro-night-button-never-mind"))],
        ],
    )


def local_time(words: Words, reading: Reading, *, short: bool = False, zoned: bool = False) -> str:
    """In words, since Discord would show a timestamp in the device's zone and not the one used."""
    at = reading.wall_time
    told = words(
        "faro-night-local-time-short" if short else "faro-night-local-time",
        weekday=words("faro-night-weekday", number=at.weekday()),
        day=at.day,
        month=words("faro-night-month", number=at.month),
        year=str(at.year),
        clock=f"{at:%H:%M}",
    )
    return f"{reading.zone}, {at:%H:%M}" if zoned else told
