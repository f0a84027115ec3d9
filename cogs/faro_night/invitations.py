"""Turns a booking's queued messages into invitations and pings."""

from collections.abc import Sequence
from typing import Final

from discord.utils import format_dt, utcnow

from cogs.common.replies import Reply
from cogs.controls import Style, button
from cogs.courier.delivery import Delivery
from cogs.faro_night.addresses import faro_address
from render.faro_night.phrases import lines, sentences, some_of, terms
from render.words import Family, Words
from services.faro_night.bookings import GRACE
from services.faro_night.messages import CalledOff, Hitch, Invitation, LastCall

HITCH: Final = Family("faro-night-off-{}", Hitch)

_PINGS_A_MESSAGE: Final = 70  # of up to 24 characters each
_GUESTS_SHOWN: Final = 30


async def invite(delivery: Delivery, words: Words, invitation: Invitation) -> None:
    booking, is_open = invitation.booking, invitation.state == "open"
    state = words("faro-night-begun" if invitation.state == "begun" else "faro-night-is-off")
    guests = some_of(words, booking.guests, _GUESTS_SHOWN, "<@{}>".format)
    text = lines(
        f"## {words('faro-night-invitation', when=format_dt(booking.at, 'F'))}",
        f"-# {terms(words, booking.options)}",
        sentences(
            words("faro-night-invite", when=format_dt(booking.at, "R")) if is_open else state,
            words("faro-night-every-week") if booking.weekly and is_open else "",
        ),
        words("faro-night-guests", count=len(booking.guests), names=guests)
        if booking.guests
        else "",
    )
    coming, not_coming = (
        faro_address(delivery.owed.table_id, deed, booking.number) for deed in ("in", "out")
    )
    answers = [
        button(coming, words("faro-night-button-in"), Style.success),
        button(not_coming, words("faro-night-button-out")),
    ]
    reply = Reply(text, rows=[answers] if is_open else [])
    await (delivery.post if invitation.fresh else delivery.amend)(reply)


async def call_in(delivery: Delivery, words: Words, call: LastCall) -> None:
    if utcnow() <= call.at + GRACE:
        text = words("faro-night-starts-soon", when=format_dt(call.at, "R"))
        await ping(delivery, text, call.guests)


async def call_off(delivery: Delivery, words: Words, off: CalledOff) -> None:
    await delivery.post(Reply(words(HITCH(off.hitch), when=format_dt(off.at, "f"))))


async def ping(delivery: Delivery, text: str, guests: Sequence[int]) -> None:
    for first in range(0, len(guests), _PINGS_A_MESSAGE):
        some = guests[first : first + _PINGS_A_MESSAGE]
        mentions = " ".join(f"<@{guest}>" for guest in some)
        await delivery.post(Reply(f"{text}\n{mentions}", pings=some), part=f"ping-{first}")
