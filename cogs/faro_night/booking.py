"""`/faro-night schedule`: books or changes a night, or shows the one that is booked."""

from msgspec import structs

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.replies import Reply
from cogs.faro_night.booking_replies import cancel_button, may_organise, overview, require_organiser
from cogs.faro_night.questions import Questions
from cogs.faro_night.scheduling import Request
from data.store.table import Table
from engine.faro_night.house import NightOptions
from services.faro_night.booking_changes import Change
from services.faro_night.bookings import Bookings
from services.faro_night.saves import UnreadableError
from services.faro_night.service import Venue

__all__ = ["book", "booked", "may_organise", "require_organiser"]


async def book(
    interaction: Interaction,
    schedules: Bookings,
    venue: Venue,
    options: NightOptions | Change,
    typed: str | None,
    zone: str | None,
    weekly: bool | None,
) -> Reply:
    """`options` are all of a night's, or as a `Change` only those that were given."""
    change = options if isinstance(options, Change) else Change(options=structs.asdict(options))
    change = structs.replace(change, weeks=None if weekly is None else int(weekly))
    if typed or zone or change != Change():
        questions = Questions.of(interaction)
        return await Request(schedules, questions, venue, change, typed, zone).run(interaction)
    if table := await schedules.open_in(venue.channel_id):
        return booked(interaction, schedules, table)
    return Reply(words_of(interaction)("faro-night-none-booked"))


def booked(interaction: Interaction, schedules: Bookings, table: Table, message: str = "") -> Reply:
    """`message` is a line to put first."""
    try:
        return overview(interaction, table.id, schedules.booking(table), message)
    except UnreadableError:
        words = words_of(interaction)
        rows = [[cancel_button(words, table.id)]] if may_organise(interaction) else []
        return Reply(words("faro-night-booking-unreadable"), rows=rows)
