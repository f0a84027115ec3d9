"""Turns a booking's queued messages into invitations and pings."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Final

from discord.utils import format_dt

from cogs.common.replies import Control, Reply
from cogs.controls import Style, button
from cogs.courier.delivery import Delivery
from cogs.faro_night.addresses import faro_address
from render.faro_night.phrases import lines, sentences, some_of, terms
from render.words import Family, Words
from services.faro_night.bookings import GRACE
from services.faro_night.messages import Booking, CalledOff, Changed, Hitch, Invitation, LastCall

HITCH: Final = Family("faro-night-off-{}", Hitch)

_PINGS_A_MESSAGE: Final = 60  # of up to 24 characters each
_GUESTS_SHOWN: Final = 30
_DROPPED_SHOWN: Final = 10
#: After a long time in which the channel was shut, it hears only of the last night that it missed.
_OLD_NEWS: Final = timedelta(weeks=1)


async def invite(delivery: Delivery, words: Words, invitation: Invitation) -> None:
    booking, is_open = invitation.booking, invitation.state == "open"
    if invitation.fresh and booking.at < delivery.bot.store.now():
        return
    state = words("faro-night-begun" if invitation.state == "begun" else "faro-night-is-off")
    guests = some_of(words, booking.guests, _GUESTS_SHOWN, "<@{}>".format)
    dropped = some_of(words, booking.dropped, _DROPPED_SHOWN, "<@{}>".format)
    text = lines(
        f"## {words('faro-night-invitation', when=format_dt(booking.at, 'F'))}",
        f"-# {terms(words, booking.options)}",
        sentences(
            words("faro-night-invite", when=format_dt(booking.at, "R")) if is_open else state,
            repeats(words, booking) if is_open else "",
            words("faro-night-in-holds") if booking.weekly and is_open else "",
        ),
        words("faro-night-guests", count=len(booking.guests), names=guests)
        if booking.guests
        else "",
        "-# " + words("faro-night-dropped", names=dropped) if booking.dropped and is_open else "",
    )
    answers = answer_buttons(words, delivery.owed.table_id, booking)
    reply = Reply(text, rows=[answers] if is_open else [])
    await (delivery.post if invitation.fresh else delivery.amend)(reply)


def answer_buttons(words: Words, schedule_id: int, booking: Booking) -> list[Control]:
    def answer(deed: str, label: str, style: Style = Style.secondary) -> Control:
        return button(faro_address(schedule_id, deed, booking.number), label, style)

    return [
        answer("in", words("faro-night-button-in"), Style.success),
        *([answer("away", words("faro-night-button-away"))] if booking.weekly else []),
        answer("out", words("faro-night-button-out")),
    ]


def repeats(words: Words, booking: Booking) -> str:
    if not booking.weekly:
        return ""
    return sentences(
        words("faro-night-every-other-week" if booking.fortnightly else "faro-night-every-week"),
        words("faro-night-rotates") if booking.rotate else "",
        words("faro-night-exception") if booking.exception else "",
    )


async def call_in(delivery: Delivery, words: Words, call: LastCall) -> None:
    if delivery.bot.store.now() <= call.at + GRACE:
        text = words("faro-night-starts-soon", when=format_dt(call.at, "R"))
        await ping(delivery, text, call.guests, role_id=call.role_id)


async def call_off(delivery: Delivery, words: Words, off: CalledOff) -> None:
    if off.at + _OLD_NEWS < delivery.bot.store.now():
        return
    text = words(HITCH(off.hitch), when=format_dt(off.at, "f"))
    await (ping(delivery, text, off.guests) if off.guests else delivery.post(Reply(text)))


async def tell_change(delivery: Delivery, words: Words, change: Changed) -> None:
    booking = change.booking
    if booking.at < delivery.bot.store.now():
        return
    said = "faro-night-changed" if booking.at == change.was_at else "faro-night-rescheduled"
    text = lines(
        sentences(
            words(said, when=format_dt(booking.at, "F"), was=format_dt(change.was_at, "f")),
            repeats(words, booking),
        ),
        f"-# {terms(words, booking.options)}",
    )
    row = answer_buttons(words, delivery.owed.table_id, booking)
    if booking.guests:
        await ping(delivery, text, booking.guests, row=row)
    else:
        await delivery.post(Reply(text, rows=[row]))


async def ping(
    delivery: Delivery,
    text: str,
    guests: Sequence[int],
    *,
    role_id: int = 0,
    row: Sequence[Control] = (),
) -> None:
    """In as many messages as it takes, and in none if there is nobody to ping."""
    for first in range(0, len(guests) or bool(role_id), _PINGS_A_MESSAGE):
        some = guests[first : first + _PINGS_A_MESSAGE]
        roles = [role_id] if role_id and not first else []
        mentions = " ".join([*(f"<@&{role}>" for role in roles), *(f"<@{user}>" for user in some)])
        reply = Reply(f"{text}\n{mentions}", rows=[row], pings=some, role_pings=roles)
        await delivery.post(reply, part=f"ping-{first}")
