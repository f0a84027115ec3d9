"""The messages that a board game queues. They are stored, so only add fields, with defaults."""

from datetime import datetime
from typing import Final, Literal, TypeAlias

import msgspec
from msgspec import Struct

from engine.box.content import Content
from engine.core.events import PublicEvent
from engine.core.questions import Seat, Topic
from engine.core.views import PublicView
from services.board_game.table.snapshots import GameInfo
from services.runtime.notices import Notice

#: The keys under which a game's latest turn message and its lobby message are remembered.
TURN_KEY: Final = "turn"
LOBBY_KEY: Final = "lobby"


Remaining: TypeAlias = Literal["actions", "poker", "faro", "fight", "loot", "discard", "finish"]


class ComeBack(Struct, frozen=True):
    """What is left of a turn that had to wait for others."""

    remaining: Remaining
    count: int = 0  # of actions, or of cards to discard


class Call(Struct, frozen=True, kw_only=True):
    """Somebody who must answer. Notify them only if `ping`."""

    seat: Seat
    user_id: int
    topic: Topic
    deadline: datetime | None
    ping: bool
    news: bool = True  # False if the table already knew of this wait, or they are at their panel
    token: str = ""  # the ping is dropped unless this is still the token of the wait
    come_back: ComeBack | None = None
    income: bool = False  # the turn opens with the income, so the message can offer it
    by_plan: bool = False  # nothing is asked: they want to hear when their plan has answered


class Report(Struct, frozen=True, kw_only=True, tag="report"):
    """What has happened since the last report, and who is next."""

    kind: Literal["draft", "turn", "result", "final"]  # a result comes within a turn
    view: PublicView
    events: list[PublicEvent]
    calls: list[Call]
    first: int | None = None  # the number of its first event, which is never shown


class Progress(Struct, frozen=True, tag="progress"):
    """An edit of the latest turn message, which adds the turn under way. All are event numbers."""

    first: int  # of what the message tells
    end: int
    final: int  # the turn under way is told up to here; `end` takes it off again


class Nudge(Struct, frozen=True, kw_only=True, tag="nudge"):
    """A ping by itself: by DM, after quiet hours, or as a reminder."""

    call: Call
    reminder: int  # 0 for the hand-over's own ping
    dm: bool


Post: TypeAlias = Report | Progress | Nudge | Notice

encode_post: Final = msgspec.json.Encoder().encode
decode_post: Final = msgspec.json.Decoder[Post](Post).decode


class PreparedPost(Struct, frozen=True, kw_only=True):
    """A post that is about to be sent. A notice needs neither `game` nor `content`."""

    post: Report | Nudge
    game: GameInfo
    content: Content
