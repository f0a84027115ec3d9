"""A last look at an owed message before it is sent."""

import logging

import msgspec
from msgspec.structs import replace

from data.store.errors import DeniedError, StorageError
from data.store.outbox import Owed
from data.tables.posts import Call, Letter, Notice, Nudge, decode_post
from data.tables.room import Room
from data.tables.settling import settle
from data.tables.sitting import Sitting
from data.tables.telling import is_awake

log = logging.getLogger(__name__)


class Mail:
    def __init__(self, room: Room) -> None:
        self._room = room

    async def prepare(self, owed: Owed) -> Letter | Notice | None:
        """None if there is nothing left to send. Raises `StorageError` alone: try again later."""
        try:
            post = decode_post(owed.payload)
            if isinstance(post, Notice):
                return post
            async with self._room.sit(owed.table_id) as sitting:
                if isinstance(post, Nudge):
                    post = replace(post, call=_check(sitting, post.call))
                    if not post.call.ping:
                        return None
                else:
                    post = replace(post, calls=[_check(sitting, call) for call in post.calls])
                return Letter(post=post, game=sitting.info(), content=sitting.match.content)
        except StorageError:
            raise
        except (DeniedError, msgspec.DecodeError, UnicodeDecodeError):
            log.warning("Game %d: skipping a message that cannot be read", owed.table_id)
            return None


def _check(sitting: Sitting, call: Call) -> Call:
    """Drop a ping that has been overtaken, and hold back one that has slid into quiet hours."""
    chair = sitting.chairs[call.seat]
    wait = chair.wait
    if call.ping and chair.withdrawn and chair.withdrawn.wait.token == call.token:
        chair.withdrawn.wait.owe_ping()  # in case the question is asked again
        settle(sitting)
    if not sitting.running or wait is None or wait.token != call.token:
        return replace(call, ping=False)
    if call.ping and not is_awake(sitting, chair):
        wait.owe_ping()
        settle(sitting)
        call = replace(call, ping=False)
    return replace(call, deadline=chair.deadline)
