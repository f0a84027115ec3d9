"""A game before it starts: opening a lobby, its seats, invitations and options."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Final, get_args

from data.store.errors import DeniedError
from data.store.table import Person, Table
from engine.computer import LEANINGS, LEVELS, Leaning, Level, Mind
from engine.match import Match
from engine.options import ALTERNATES, MAX_PLAYERS, MIN_PLAYERS, TARGETS, GameOptions
from engine.questions import Seat
from services.board_game.denials import GameDeniedError
from services.board_game.open_game import OpenGame, check_host
from services.board_game.reconcile import reconcile
from services.board_game.record import Chair, GameRecord
from services.board_game.repository import GameRepository
from services.board_game.snapshots import GameInfo, Pace

LOBBY_LIFE: Final = timedelta(weeks=1)
MAX_INVITED: Final = 25
_DEFAULTS: Final = GameOptions()


class Lobby:
    def __init__(self, repository: GameRepository, new_seed: Callable[[], str]) -> None:
        self._repository = repository
        self._new_seed = new_seed

    async def new(
        self,
        guild_id: int,
        channel_id: int,
        who: Person,
        language: str,
        options: GameOptions = _DEFAULTS,
        pace: Pace = "daily",
        invited: Iterable[int] | None = None,
    ) -> GameInfo:
        """Whoever opens a lobby is seated, and is its host."""
        store = self._repository.store
        table = Table(
            kind="game",
            guild_id=guild_id,
            channel_id=channel_id,
            host_id=who.id,
            language=language,
            created_at=store.now(),
        )
        record = GameRecord(
            options=_checked(options),
            pace=checked_pace(pace),
            chairs=[_chair_for(who)],
            invited=_guest_list(invited),
            closes_at=table.created_at + LOBBY_LIFE,
        )
        async with store.create(table) as edit:
            game = OpenGame(edit, record)
            reconcile(game)
        return game.info()

    async def join(self, table_id: int, who: Person) -> GameInfo:
        async with self._change(table_id, who, host_only=False) as game:
            record = game.record
            if record.seat_of(who.id) is not None:
                raise GameDeniedError("already_seated")
            if record.invited is not None and who.id not in record.invited:
                raise GameDeniedError("not_invited")
            _add(game, _chair_for(who))
        return game.info()

    async def add_computer(
        self, table_id: int, who: Person, level: Level = "normal", leaning: Leaning | None = None
    ) -> GameInfo:
        """With no leaning given, it takes one that nobody at the table has."""
        async with self._change(table_id, who) as game:
            if level not in LEVELS or leaning not in (None, *LEANINGS):
                raise GameDeniedError("bad_option")
            taken = {chair.mind.leaning for chair in game.chairs if chair.mind}
            free = [one for one in LEANINGS if one not in taken] or list(LEANINGS)
            mind = Mind(level, leaning or free[game.table.channel_id % len(free)])
            _add(game, Chair(name=game.record.computer_name(), mind=mind))
        return game.info()

    async def remove(
        self, table_id: int, who: Person, seat: Seat, name: str | None = None
    ) -> GameInfo:
        """Seats close up as people leave, so give the `name` that was shown beside this one."""
        async with self._change(table_id, who) as game:
            if not 0 <= seat < len(game.chairs):
                raise GameDeniedError("no_such_seat")
            if name not in (None, game.chairs[seat].name):
                raise DeniedError("stale")
            gone = game.chairs[seat].user_id
            if game.record.invited and gone in game.record.invited:
                game.record.invited.remove(gone)
            vacate(game, seat)
        return game.info()

    async def invite(self, table_id: int, who: Person, user_ids: Iterable[int] | None) -> GameInfo:
        """Set who may still join: these people, or with None anybody."""
        async with self._change(table_id, who) as game:
            game.record.invited = _guest_list(user_ids)
        return game.info()

    async def set_options(self, table_id: int, who: Person, options: GameOptions) -> GameInfo:
        async with self._change(table_id, who) as game:
            game.record.options = _checked(options)
        return game.info()

    async def start(self, table_id: int, who: Person) -> GameInfo:
        async with self._change(table_id, who) as game:
            record, players = game.record, len(game.chairs)
            if players < MIN_PLAYERS:
                raise GameDeniedError("too_few_players", MIN_PLAYERS)
            edition = game.edition = self._repository.contents.current
            game.edit.also(edition.store)
            seed = self._new_seed()
            game.loaded, outcome = Match.start(edition.content, record.options, players, seed)
            game.take(outcome)
            record.content, record.invited, record.closes_at = edition.hash, None, None
            game.table.status = "running"
        return game.info()

    @asynccontextmanager
    async def _change(
        self, table_id: int, who: Person, *, host_only: bool = True
    ) -> AsyncIterator[OpenGame]:
        async with self._repository.open(table_id) as game:
            game.check_open()
            if game.table.status != "lobby":
                raise GameDeniedError("already_started")
            if host_only:
                check_host(game.table, who)
            yield game
            reconcile(game)


def vacate(game: OpenGame, seat: Seat) -> None:
    """The last person out closes the lobby."""
    del game.chairs[seat]
    if not any(chair.present for chair in game.chairs):
        game.table.status, game.table.host_id = "ended", 0


def checked_pace(pace: Pace) -> Pace:
    if pace not in get_args(Pace):
        raise GameDeniedError("bad_option")
    return pace


def _checked(options: GameOptions) -> GameOptions:
    if options.target not in TARGETS or not set(options.alternates) <= set(ALTERNATES):
        raise GameDeniedError("bad_option")
    return options


def _guest_list(user_ids: Iterable[int] | None) -> list[int] | None:
    guests = None if user_ids is None else list(dict.fromkeys(user_ids))
    if guests and len(guests) > MAX_INVITED:
        raise GameDeniedError("too_many_invited", MAX_INVITED)
    return guests


def _chair_for(who: Person) -> Chair:
    return Chair(name=who.name, user_id=who.id, holders=[who.id])


def _add(game: OpenGame, chair: Chair) -> None:
    if len(game.chairs) >= MAX_PLAYERS:
        raise GameDeniedError("table_full", MAX_PLAYERS)
    game.chairs.append(chair)
