"""Stopping and starting a game: by its host, or because Discord will not take its messages."""

from contextlib import suppress
from datetime import datetime

from data.store.edit import Edit
from data.store.errors import DeniedError
from data.store.outbox import park
from data.store.table import Person
from services.board_game import deadlines
from services.board_game.countdown import ALLOWANCES
from services.board_game.denials import GameDeniedError
from services.board_game.lobby import checked_pace
from services.board_game.messages import Notice, NoticeCode, encode_post
from services.board_game.open_game import check_host
from services.board_game.reconcile import clear_table, pause, reconcile, resume
from services.board_game.record import encode_record, read_record
from services.board_game.repository import GameRepository
from services.board_game.snapshots import GameInfo, Pace
from services.board_game.table_news import owe_card

_PACE_NOTICES: dict[Pace, NoticeCode] = {
    "live": "pace_live",
    "daily": "pace_daily",
    "relaxed": "pace_relaxed",
    "none": "pace_none",
}


class Host:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository
        self._store = repository.store

    async def pause(self, table_id: int, who: Person) -> GameInfo:
        async with self._repository.open(table_id) as game:
            check_host(game.table, who)
            game.check_running()
            pause(game, "host")
            game.post(Notice("paused_host", name=who.name, people=(who.id,)))
            reconcile(game)
            return game.info()

    async def resume(self, table_id: int, who: Person) -> GameInfo:
        async with self._repository.open(table_id) as game:
            check_host(game.table, who)
            if game.table.status != "paused":
                raise GameDeniedError("not_paused")
            seat = game.record.seat_of(who.id)
            if seat is not None and game.chairs[seat].away:
                game.chairs[seat].away, game.chairs[seat].missed_turns = False, 0
                game.notify("back", seat)
            if not any(chair.present for chair in game.chairs):
                raise GameDeniedError("nobody_playing")
            game.watching.add(who.id)
            game.notify("resumed")
            resume(game)
            reconcile(game)
        await self._store.outbox.release(table_id)
        return game.info()

    async def set_pace(self, table_id: int, who: Person, pace: Pace) -> GameInfo:
        """A deadline that is already running stands. Whoever gains one is pinged with it."""
        async with self._repository.open(table_id) as game:
            check_host(game.table, who)
            if checked_pace(pace) != game.record.pace and game.table.status != "lobby":
                game.notify(_PACE_NOTICES[pace])
            game.record.pace = pace
            for chair in game.chairs:
                if chair.wait and not chair.countdown and pace in ALLOWANCES:
                    chair.wait.owe_ping()
            reconcile(game)
            return game.info()

    async def set_language(self, table_id: int, who: Person, language: str) -> GameInfo:
        async with self._repository.open(table_id) as game:
            check_host(game.table, who)
            game.table.language = language
            reconcile(game)
            return game.info()

    async def check_end(self, table_id: int, who: Person) -> None:
        check_host(await self._store.table(table_id), who)

    async def end(self, table_id: int, who: Person) -> None:
        """End a game with no score. This works even if its record cannot be read."""
        async with self._store.edit(table_id) as edit:
            if edit.table.kind != "game":
                raise DeniedError("no_game")
            check_host(edit.table, who)
            close(edit, Notice("ended", name=who.name, people=(who.id,)))

    async def cut_off(self, table_id: int) -> None:
        """Its channel cannot be posted in: go quiet, and let no deadline run out meanwhile."""
        with suppress(DeniedError):
            async with self._repository.open(table_id) as game:
                if game.running:
                    pause(game, "unreachable")
                    # Parked now, so that it is sent as soon as the channel is back.
                    game.notify("reconnected")
                    game.edit.also(lambda db: park(db, table_id))
                    reconcile(game)
        await self._store.outbox.park(table_id)

    async def hold_clocks(self, table_id: int, until: datetime) -> None:
        """Discord keeps failing on its messages: nobody's time runs until the next try."""
        with suppress(DeniedError):
            async with self._repository.open(table_id) as game:
                if game.running:
                    deadlines.skip(game, game.now, until)
                    reconcile(game)

    async def reconnect(self, table_id: int) -> None:
        table = await self._store.table(table_id)
        if table.status == "paused":
            async with self._repository.open(table_id) as game:
                if game.table.status == "paused" and game.record.pause == "unreachable":
                    resume(game)
                    reconcile(game)
        await self._store.outbox.release(table_id)


def close(edit: Edit, notice: Notice | None) -> None:
    table = edit.table
    table.status, table.due, table.waiting_on = "ended", {}, set()
    with suppress(DeniedError):
        record = read_record(table.state)
        clear_table(record)
        table.state, table.members = encode_record(record), record.people
        if record.setup.parent_id:
            owe_card(edit)
    if notice:
        edit.owe(encode_post(notice))


def halt(edit: Edit) -> None:
    """Record why the clock paused a game that keeps failing, and tell its channel."""
    with suppress(DeniedError):
        record = read_record(edit.table.state)
        if edit.table.status == "paused" and record.paused_at is None:
            record.pause, record.paused_at = "failures", edit.now
            record.announced.card = 0  # so that resuming updates the card again
            edit.table.state = encode_record(record)
        if record.setup.parent_id:
            owe_card(edit)
    edit.owe(encode_post(Notice("paused_failures")))
