"""Pausing, resuming and ending a game, and setting its pace."""

from contextlib import suppress
from datetime import timedelta
from typing import Literal, TypeAlias

from data.store.edit import Edit
from data.store.errors import DeniedError, StorageError
from data.store.table import Person
from services.board_game.archive import placings
from services.board_game.clocks import deadlines
from services.board_game.clocks.countdown import ALLOWANCES
from services.board_game.posts.table_news import owe_card
from services.board_game.table import consent
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.lobby import checked_pace
from services.board_game.table.open_game import OpenGame, check_host
from services.board_game.table.reconcile import clear_table, pause, resume
from services.board_game.table.record import encode_record, read_record
from services.board_game.table.repository import GameRepository
from services.board_game.table.snapshots import GameInfo, Pace
from services.runtime.notices import Notice, owe_notice

Ending: TypeAlias = Literal["ends", "asks", "resigns"]


class Host:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository
        self._store = repository.store

    async def pause(self, table_id: int, who: Person) -> GameInfo:
        """In a rated game it is short. Pausing again, or with no time left, asks the others."""
        async with self._repository.change(table_id) as game:
            record, together = game.record, _check_say(game, who)
            free = game.running and who.id == game.table.host_id and record.pause_left > timedelta()
            if not record.pause_until:
                game.check_running()
            if not together:
                _pause(game)
                game.notify("paused_host", name=who.name, people=(who.id,))
            elif free:
                pause(game, "host")
                record.pause_until = game.now + record.pause_left
                game.notify(
                    "paused_until", name=who.name, people=(who.id,), when=record.pause_until
                )
            else:
                consent.propose(game, who, "pause")
                keep_up(game)
        return game.info()

    async def resume(self, table_id: int, who: Person) -> GameInfo:
        """Any player may resume a rated game, after which the host has to ask for a pause."""
        async with self._repository.change(table_id) as game:
            _check_say(game, who)
            if game.table.status != "paused":
                raise GameDeniedError("not_paused")
            seat = game.record.seat_of(who.id)
            if seat is not None and game.chairs[seat].attendance.away:
                attendance = game.chairs[seat].attendance
                attendance.away, attendance.missed_turns = False, 0
                game.notify("back", seat)
            if not any(chair.present for chair in game.chairs):
                raise GameDeniedError("nobody_playing")
            game.watching.add(who.id)
            game.notify("resumed")
            _resume(game, who.id)
            if who.id != game.table.host_id:
                game.record.pause_left = timedelta()
        await self._store.outbox.release(table_id)
        return game.info()

    async def set_pace(self, table_id: int, who: Person, pace: Pace) -> GameInfo:
        """A deadline that is already running stands. Whoever gains one is pinged with it."""
        async with self._repository.change(table_id) as game:
            check_host(game.table, who)
            quicker = consent.is_quicker(checked_pace(pace), game.record.pace)
            if pace != "none" and quicker and consent.is_needed(game, who):
                consent.propose(game, who, pace)
                keep_up(game)
            else:
                _set_pace(game, pace)
        return game.info()

    async def set_language(self, table_id: int, who: Person, language: str) -> GameInfo:
        async with self._repository.change(table_id) as game:
            check_host(game.table, who)
            game.table.language = language
        return game.info()

    async def check_end(self, table_id: int, who: Person) -> Ending:
        """What `end` would do."""
        if await self._needs_consent(table_id, who):
            async with self._repository.open(table_id) as game:
                _check_say(game, who)
                if consent.overrules_a_holiday(game, who.id):
                    return "resigns"
                return "asks" if consent.voters(game, who.id) else "ends"
        check_host(await self._store.table(table_id), who)
        return "ends"

    async def end(self, table_id: int, who: Person) -> bool:
        """End a game with no score, even if it cannot be read. False if the others must agree."""
        if await self._needs_consent(table_id, who):
            async with self._repository.change(table_id) as game:
                _check_say(game, who)
                consent.propose(game, who, "end")
                keep_up(game, warned=True)
            return not game.table.open
        async with self._store.edit(table_id) as edit:
            if edit.table.kind != "game":
                raise DeniedError("no_game")
            check_host(edit.table, who)
            cut_short(edit, Notice("ended", name=who.name, people=(who.id,)))
        return True

    async def vote(self, table_id: int, who: Person, token: str, *, agree: bool) -> bool:
        """Whether that settles it."""
        async with self._repository.change(table_id) as game:
            consent.vote(game, who, token, agree=agree)
            keep_up(game)
        return not agree or game.record.proposal is None

    async def _needs_consent(self, table_id: int, who: Person) -> bool:
        """Not where the others cannot be asked, or the game cannot go on."""
        try:
            async with self._repository.open(table_id) as game:
                stuck = game.record.pause in ("failures", "unreachable")
                return consent.is_needed(game, who) and not stuck
        except StorageError:
            raise
        except DeniedError:
            return False


def keep_up(game: OpenGame, *, warned: bool = False) -> None:
    """Do what everybody who is here has agreed to, and end a short pause whose time is up."""
    if proposal := consent.take_carried(game, warned=warned):
        if proposal.motion == "end":
            _end_together(game, proposal.agreed[0])
        elif proposal.motion == "pause":
            _pause(game)
            game.notify("paused_together")
        else:
            for chair in game.chairs:
                if chair.user_id and chair.user_id not in proposal.agreed:
                    chair.clock.pace = game.pace_of(chair)
            _set_pace(game, proposal.motion)
    if game.table.open and game.record.pause_until and game.record.pause_until <= game.now:
        game.notify("resumed")
        _resume(game, None)


def _check_say(game: OpenGame, who: Person) -> bool:
    """Whether the players decide together. If so any of them may ask, else only the host."""
    together = consent.is_needed(game, who)
    if not together or game.record.seat_of(who.id) is None:
        check_host(game.table, who)
    return together


def _pause(game: OpenGame) -> None:
    if game.running:
        pause(game, "host")
    game.record.pause_until, game.record.pause_left = None, timedelta()


def _resume(game: OpenGame, by: int | None) -> None:
    """After a long break in a rated live game the others may be asleep, and get daily time."""
    record = game.record
    long = game.now - (record.paused_at or game.now) > ALLOWANCES["live"][0]
    resume(game)
    for chair in game.chairs if long and record.at_stake and record.pace == "live" else ():
        if chair.user_id != by:
            chair.clock.pace, chair.clock.countdown = "daily", None


def _set_pace(game: OpenGame, pace: Pace) -> None:
    if pace != game.record.pace and game.table.status != "lobby":
        game.notify(f"pace_{pace}")
    game.record.pace = pace
    for chair in game.chairs:
        if chair.clock.pace and not consent.is_quicker(pace, chair.clock.pace):
            chair.clock.pace = None
        if chair.clock.wait and not chair.clock.countdown and game.pace_of(chair) in ALLOWANCES:
            chair.clock.wait.owe_ping()


def _end_together(game: OpenGame, asker: int) -> None:
    game.table.status = "ended"
    game.notify("ended_together")
    _rate_dropouts(game, asker, resigns=consent.overrules_a_holiday(game, asker))


def cut_short(edit: Edit, notice: Notice | None) -> None:
    """End it without asking its people. That lets no dropout off."""
    with suppress(DeniedError):
        _rate_dropouts(OpenGame(edit, read_record(edit.table.state)))
    close(edit, notice)


def _rate_dropouts(game: OpenGame, asker: int = 0, *, resigns: bool = False) -> None:
    """Whoever is silent has dropped out, and so has whoever ends it during the others' holiday."""
    for chair in game.chairs:
        if deadlines.is_silent(game, chair) if chair.user_id != asker else resigns:
            chair.attendance.away = True
    game.edit.also(placings.record_game, game.table, game.record, {}, game.now)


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
        owe_notice(edit, notice)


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
    owe_notice(edit, Notice("paused_failures"))
