"""Checks a queued message just before it is sent: its ping may no longer be wanted."""

import logging

import msgspec
from msgspec.structs import replace

from data.store.errors import DeniedError, StorageError
from data.store.outbox import Owed
from services.board_game.clocks.reminders import is_awake
from services.board_game.posts.messages import Call, Nudge, PreparedPost, Progress, decode_post
from services.board_game.table.open_game import OpenGame
from services.board_game.table.reconcile import reconcile
from services.board_game.table.repository import GameRepository
from services.runtime.notices import Notice

log = logging.getLogger(__name__)


class BeforeSend:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    async def prepare(self, owed: Owed) -> PreparedPost | Progress | Notice | None:
        """None if there is nothing left to send. Raises `StorageError` alone: try again later."""
        try:
            post = decode_post(owed.payload)
            if isinstance(post, Notice | Progress):
                return post
            async with self._repository.open(owed.table_id) as game:
                if isinstance(post, Nudge):
                    post = replace(post, call=_check(game, post.call))
                    if not post.call.ping:
                        return None
                else:
                    post = replace(post, calls=[_check(game, call) for call in post.calls])
                return PreparedPost(post=post, game=game.info(), content=game.match.content)
        except StorageError:
            raise
        except (DeniedError, msgspec.DecodeError, UnicodeDecodeError):
            log.warning("Game %d: skipping a message that cannot be read", owed.table_id)
            return None


def _check(game: OpenGame, call: Call) -> Call:
    """Drop a ping whose question is gone, and postpone one that now falls in quiet hours."""
    chair = game.chairs[call.seat]
    if call.by_plan:
        return call if is_awake(game, chair) else replace(call, ping=False)
    wait = chair.clock.wait
    if call.ping and chair.clock.withdrawn and chair.clock.withdrawn.wait.token == call.token:
        chair.clock.withdrawn.wait.owe_ping()  # in case the question is asked again
        reconcile(game)
    if not game.running or wait is None or wait.token != call.token:
        return replace(call, ping=False)
    if call.ping and not is_awake(game, chair):
        wait.owe_ping()
        reconcile(game)
        call = replace(call, ping=False)
    return replace(call, deadline=chair.deadline)
