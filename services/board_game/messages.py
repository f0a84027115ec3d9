"""The messages that a board game queues. They are stored, so only add fields, with defaults."""

from datetime import datetime
from typing import Final, Literal, TypeAlias

import msgspec
from msgspec import Struct

from engine.content import Content
from engine.events import PublicEvent
from engine.questions import Seat, Topic
from engine.views import PublicView
from services.board_game.snapshots import GameInfo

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
    edits: bool = False  # it replaces the message last sent under its key


class Nudge(Struct, frozen=True, kw_only=True, tag="nudge"):
    """A ping by itself: by DM, after quiet hours, or as a reminder."""

    call: Call
    reminder: int  # 0 for the hand-over's own ping
    dm: bool


NoticeCode: TypeAlias = Literal[
    "lobby_expired",
    "undone",  # seat: took back something already posted
    "rules_changed",  # the action in progress starts again
    "restored",  # the operator has put back an earlier copy of the game
    "invitation_lapsed",  # seat, topic
    "stand_in",  # seat, topic: missed the deadline
    "away",  # seat: missed a third turn, and the stand-in keeps the seat
    "left_server",  # seat: the stand-in keeps it
    "back",  # seat
    "replaced",  # seat; name: who had it; other: who has it now
    "seat_erased",  # seat: its holder had their data erased, and this computer player has it
    "host_passed",  # seat
    "pace_live",
    "pace_daily",
    "pace_relaxed",
    "pace_none",
    "interruptions_planned",
    "interruptions_ask",
    "interruptions_table",
    "paused_host",  # name
    "paused_away",
    "paused_failures",
    "resumed",
    "reconnected",  # after a time in which the channel could not be posted in
    "ended",  # name
]


class Notice(Struct, frozen=True, omit_defaults=True, tag="notice"):
    """One line for the table. It pings nobody."""

    code: NoticeCode
    seat: Seat | None = None
    name: str = ""  # with a seat, its holder's unless the code says otherwise
    other: str = ""
    topic: Topic = "turn"
    people: tuple[int, ...] = ()  # whose names these are, for erasure


Post: TypeAlias = Report | Nudge | Notice

encode_post: Final = msgspec.json.Encoder().encode
decode_post: Final = msgspec.json.Decoder[Post](Post).decode


class PreparedPost(Struct, frozen=True, kw_only=True):
    """A post that is about to be sent. A notice needs neither `game` nor `content`."""

    post: Report | Nudge
    game: GameInfo
    content: Content
