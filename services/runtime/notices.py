"""Notices: what any kind of table can say with no presenter of its own.

A new one is a call to `owe_notice`, and the message `courier-notice-CODE` in each language.
"""

from datetime import datetime
from typing import Final, NamedTuple

import msgspec
from msgspec import Struct

from data.store.edit import Edit
from data.store.outbox import hold
from engine.core.questions import Seat, Topic

#: The outbox key by which the courier knows a notice.
NOTICE_KEY: Final = "notice"


class NoticeButton(NamedTuple):
    area: str
    deed: str
    label: str  # a message id
    detail: str = ""


PLAY: Final = NoticeButton("panel", "play", "panel-play")


class Notice(Struct, frozen=True, omit_defaults=True, tag="notice"):
    """Its words may use $name, $other, $topic, $when and $count, and $who for those it is `to`."""

    code: str
    seat: Seat | None = None
    name: str = ""  # with a seat, usually its holder's
    other: str = ""
    topic: Topic = "turn"
    people: tuple[int, ...] = ()  # whose names these are, for erasure
    to: tuple[int, ...] = ()  # are notified. With nobody, it is a silent line for the table
    when: datetime | None = None
    count: int = 0
    buttons: tuple[NoticeButton, ...] = ()
    replaces: str = ""  # the key of a message to edit instead, if that is still there


def owe_notice(edit: Edit, notice: Notice, *, at: datetime | None = None) -> None:
    """With `at` it is a reminder for those it is `to`, and is dropped if the table closes first."""
    payload = msgspec.json.encode(notice)
    if at is None:
        edit.owe(payload, key=NOTICE_KEY)
    else:
        times, edit.touches_outbox = dict.fromkeys(notice.to, at), True
        edit.also(hold, edit.table.id, NOTICE_KEY, payload, times)
