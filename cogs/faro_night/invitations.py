"""Turns a booking's queued messages into invitations and pings."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Final, cast

from cogs.courier.delivery import Delivery
from cogs.courier.notify import notify
from cogs.faro_night.addresses import faro_address
from cogs.faro_night.scheduled_events import interested
from render.faro_night.booking_text import differences
from render.faro_night.phrases import some_of, terms
from render.message.controls import Control, Style, button
from render.message.markup import timestamp
from render.message.reply import Reply
from render.words import Family, Words
from render.words.core.pages import lines, sentences
from services.faro_night.bookings import GRACE, Bookings
from services.faro_night.messages import Booking, CalledOff, Changed, Hitch, Invitation, LastCall

HITCH: Final = Family("faro-night-off-{}", Hitch)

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
        f"## {words('faro-night-invitation', when=timestamp(booking.at, 'F'))}",
        f"-# {terms(words, booking.options)}",
        sentences(
            words("faro-night-invite", when=timestamp(booking.at, "R")) if is_open else state,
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
    if delivery.bot.store.now() > call.at + GRACE:
        return
    called = {*call.guests, *call.spared}
    others = [user for user in await interested(delivery, call.at) if user not in called]
    soon = words("faro-night-starts-soon", when=timestamp(call.at, "R"))
    text = words("faro-night-open-now") if call.opened else soon
    await ping(delivery, text, [*call.guests, *others], role_id=call.role_id)
    if others and not call.opened:
        schedules = cast(Bookings, delivery.bot.kinds[Bookings.name])
        await schedules.note_called(delivery.owed.table_id, call.at, others)


async def call_off(delivery: Delivery, words: Words, off: CalledOff) -> None:
    now = delivery.bot.store.now()
    if off.at + _OLD_NEWS >= now:
        text = words(HITCH(off.hitch), when=timestamp(off.at, "f"), series=int(off.series))
        others = await interested(delivery, off.at) if off.at > now else []
        await _tell(delivery, text, [*off.guests, *others])


async def tell_change(delivery: Delivery, words: Words, change: Changed) -> None:
    booking = change.booking
    if booking.at < delivery.bot.store.now():
        return
    said = "faro-night-changed" if booking.at == change.was_at else "faro-night-rescheduled"
    text = lines(
        words(said, when=timestamp(booking.at, "F"), was=timestamp(change.was_at, "f")),
        *(differences(words, *change.parts) if change.parts else ()),
        f"-# {sentences(terms(words, booking.options) + '.', repeats(words, booking))}",
    )
    people = [*booking.guests, *booking.excused, *await interested(delivery, change.was_at)]
    await _tell(delivery, text, people, answer_buttons(words, delivery.owed.table_id, booking))


async def _tell(
    delivery: Delivery, text: str, people: Sequence[int], row: Sequence[Control] = ()
) -> None:
    """The channel hears of it even if there is nobody to ping."""
    if people:
        await ping(delivery, text, [*dict.fromkeys(people)], row=row)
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
    """Guests chose the night's hour themselves, so their quiet hours do not hold this up."""
    roles = [role_id] if role_id else []

    def write(who: str) -> Reply:
        mentions = " ".join([*(f"<@&{role}>" for role in roles), who]).strip()
        return Reply(f"{text}\n{mentions}", rows=[row], role_pings=roles)

    told = await notify(delivery, guests, lambda to: write(to.who), at_once=True, in_channel=True)
    if roles and not told:
        await delivery.post(write(""), part="role")
