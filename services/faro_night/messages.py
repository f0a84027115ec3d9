"""The public messages that a night or a booking queues. They are stored: only add fields."""

from datetime import datetime
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct

from engine.faro_night.house import NightOptions
from engine.faro_night.views import NightView


class _Notice(Struct, frozen=True, omit_defaults=True, tag_field="notice", tag=str.lower):
    pass


class Opening(_Notice, frozen=True):
    options: NightOptions
    seed_hash: str
    offer_thread: bool = False
    guests: tuple[int, ...] = ()  # to ping


class Beat(_Notice, frozen=True):
    """A round's message as it should look now."""

    view: NightView
    until: datetime  # the latest that an open question closes
    tally: bool = False  # only who has answered is new, so the picture stays
    retired: bool = False  # the round goes on elsewhere, or not at all


class Podium(_Notice, frozen=True):
    view: NightView
    counts: bool  # for the leaderboard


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
    guests: tuple[int, ...]


InvitationState: TypeAlias = Literal["open", "begun", "called_off"]
Hitch: TypeAlias = Literal["missed", "busy", "cancelled"]


class Invitation(_Notice, frozen=True):
    booking: Booking
    state: InvitationState = "open"
    fresh: bool = False  # a new message, not an edit


class LastCall(_Notice, frozen=True):
    at: datetime
    guests: tuple[int, ...]


class CalledOff(_Notice, frozen=True):
    at: datetime
    hitch: Hitch


Notice: TypeAlias = Opening | Beat | Podium | Halt | Scrapped | Invitation | LastCall | CalledOff

encode = msgspec.msgpack.Encoder().encode
_decoder: msgspec.msgpack.Decoder[Notice] = msgspec.msgpack.Decoder(Notice)
decode = _decoder.decode
