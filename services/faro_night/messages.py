"""The public messages that a night or a booking queues. They are stored: only add fields."""

from datetime import datetime
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from engine.faro_night.house import NightOptions
from engine.faro_night.views import NightView, Phase
from services.faro_night.booking_parts import Parts


class _Notice(Struct, frozen=True, omit_defaults=True, tag_field="notice", tag=str.lower):
    pass


class Opening(_Notice, frozen=True):
    options: NightOptions
    seed_hash: str
    offer_thread: bool = False
    guests: tuple[int, ...] = ()  # to ping
    greeting: int = 0


class Beat(_Notice, frozen=True):
    """A round's message as it should look now."""

    view: NightView
    until: datetime  # the latest that an open question closes
    tally: bool = False  # only who has answered is new, so the picture stays
    retired: bool = False  # the round goes on elsewhere, or not at all


class Podium(_Notice, frozen=True):
    view: NightView
    counts: bool  # for the leaderboard


class Reminder(_Notice, frozen=True):
    """A slow table's question is still open. Who is pinged is decided when it is sent."""

    round: int
    phase: Phase
    until: datetime
    chances: tuple[datetime, ...]  # to remind of this question, up to this one


class Halt(_Notice, frozen=True):
    """The night or the schedule failed, and has stopped."""


class Scrapped(_Notice, frozen=True):
    """A night that could no longer be read or dealt was ended."""


class Booking(Struct, frozen=True):
    """A scheduled night, as anyone may see it."""

    number: int  # counts the weeks, so that last week's button does not sign anyone up
    options: NightOptions
    at: datetime
    zone: str
    weekly: bool
    guests: tuple[int, ...]  # without those who are excused from this night
    fortnightly: bool = False
    rotate: bool = False
    role_id: int = 0
    exception: bool = False  # its time or options are not the series' usual ones
    dropped: tuple[int, ...] = ()  # have just missed their third night in a row
    excused: tuple[int, ...] = ()  # from this night, but in for the later ones


InvitationState: TypeAlias = Literal["open", "begun", "called_off"]
Hitch: TypeAlias = Literal["missed", "busy", "cancelled", "skipped"]


class Invitation(_Notice, frozen=True):
    booking: Booking
    state: InvitationState = "open"
    fresh: bool = False  # a new message, not an edit


class LastCall(_Notice, frozen=True):
    at: datetime
    guests: tuple[int, ...]
    role_id: int = 0
    spared: tuple[int, ...] = ()  # not called, even if interested in the server's event
    opened: bool = False  # the table is open: it is for those who were too late for the first call


class CalledOff(_Notice, frozen=True):
    at: datetime
    hitch: Hitch
    guests: tuple[int, ...] = ()  # to ping
    series: bool = False  # was cancelled, and not a single night


class Changed(_Notice, frozen=True):
    booking: Booking
    was_at: datetime
    parts: tuple[Parts, Parts] | None = None  # before and after


class Listing(_Notice, frozen=True):
    """What the server's list of scheduled events should say of the booking."""

    at: datetime | None  # None once there is no night to come
    options: NightOptions


BookingNotice: TypeAlias = Invitation | LastCall | CalledOff | Changed | Listing
Notice: TypeAlias = Opening | Beat | Podium | Reminder | Halt | Scrapped | BookingNotice

encode = msgspec.msgpack.Encoder().encode
_decoder: msgspec.msgpack.Decoder[Notice] = msgspec.msgpack.Decoder(Notice)
decode = _decoder.decode
