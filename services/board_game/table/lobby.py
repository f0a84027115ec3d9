"""A game before it starts: opening a lobby, its seats, invitations and options."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Final, get_args

from msgspec.structs import replace

from data.store import preferences
from data.store.errors import DeniedError
from data.store.table import Person, Table
from engine.computer.mind import LEANINGS, LEVELS, Leaning, Level, Mind
from engine.core.names import told_apart
from engine.core.questions import Seat
from engine.match import Match
from engine.options import MIN_PLAYERS, GameOptions
from services.board_game.posts.table_news import guests_awaited, is_complete, owe_news
from services.board_game.table.chair import Chair
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.new_game import NewGame, checked_options, checked_setup
from services.board_game.table.open_game import OpenGame, check_host
from services.board_game.table.reconcile import reconcile
from services.board_game.table.record import GameRecord
from services.board_game.table.repository import GameRepository
from services.board_game.table.snapshots import GameInfo, Pace

LOBBY_LIFE: Final = timedelta(weeks=1)
MAX_INVITED: Final = 25


class Lobby:
    def __init__(self, repository: GameRepository, new_seed: Callable[[], str]) -> None:
        self._repository = repository
        self._new_seed = new_seed

    async def open(self, guild_id: int, channel_id: int, wanted: NewGame) -> GameInfo:
        """Open a lobby, or with `gathered` players a game that starts at once."""
        store, setup = self._repository.store, wanted.setup
        table = Table(
            id=wanted.id,
            kind="game",
            guild_id=guild_id,
            channel_id=channel_id,
            host_id=wanted.host.id,
            language=wanted.language,
            created_at=store.now(),
        )
        record = GameRecord(
            options=checked_options(wanted.options),
            pace=checked_pace(wanted.pace),
            chairs=[] if setup.organiser else [_chair_for(wanted.host)],
            invited=_guest_list(wanted.invited),
            closes_at=table.created_at + LOBBY_LIFE,
            setup=checked_setup(setup, 0),
        )
        record.choose_interruptions(wanted.interruptions)
        async with store.create(table) as edit:
            game = OpenGame(edit, record)
            for person in wanted.gathered or ():
                _add(game, _chair_for(person))
            for mind in wanted.computers:
                _add_computer(game, mind.level, mind.leaning)
            if wanted.gathered is not None:
                people = record.people
                game.preferences = await store.database.read(preferences.load, people)
                owe_news(game, "gathered")
                self._begin(game)
            elif setup.parent_id or setup.rematch_of:  # `/game new` posts a plain lobby itself
                owe_news(game, "lobby")
                if record.invited:
                    owe_news(game, "invited", *record.invited)
            reconcile(game)
        return game.info()

    async def join(self, table_id: int, who: Person) -> GameInfo:
        async with self._change(table_id, who, host_only=False) as game:
            record, hosting = game.record, who.id == game.table.host_id
            if record.seat_of(who.id) is not None:
                raise GameDeniedError("already_seated")
            if record.invited is not None and who.id not in record.invited and not hosting:
                raise GameDeniedError("not_invited")
            _add(game, _chair_for(who))
            if is_complete(game.info()) and not hosting:
                owe_news(game, "full")
        return game.info()

    async def decline(self, table_id: int, who: Person) -> GameInfo:
        """Turn an invitation down."""
        async with self._change(table_id, who, host_only=False) as game:
            if who.id not in guests_awaited(game.info()):
                raise GameDeniedError("no_invitation")
            game.record.invited = [user for user in game.record.invited or () if user != who.id]
            if is_complete(game.info()):
                owe_news(game, "full")
        return game.info()

    async def add_computer(
        self, table_id: int, who: Person, level: Level = "normal", leaning: Leaning | None = None
    ) -> GameInfo:
        """With no leaning given, it takes one that nobody at the table has."""
        async with self._change(table_id, who) as game:
            _add_computer(game, level, leaning)
        return game.info()

    async def remove(
        self, table_id: int, who: Person, seat: Seat, name: str | None = None
    ) -> GameInfo:
        """Seats close up as people leave, so give the `name` that was shown beside this one."""
        async with self._change(table_id, who) as game:
            if not 0 <= seat < len(game.chairs):
                raise GameDeniedError("no_such_seat")
            shown = told_apart([chair.name for chair in game.chairs])[seat]
            if name not in (None, game.chairs[seat].name, shown):
                raise DeniedError("stale")
            gone = game.chairs[seat].user_id
            if game.record.invited and gone in game.record.invited:
                game.record.invited.remove(gone)
            vacate(game, seat)
        return game.info()

    async def invite(self, table_id: int, who: Person, user_ids: Iterable[int] | None) -> GameInfo:
        """Set who may still join: these people, or with None anybody."""
        async with self._change(table_id, who) as game:
            known = game.record.people
            game.record.invited = _guest_list(user_ids)
            if new := [user for user in game.record.invited or () if user not in known]:
                owe_news(game, "invited", *new)
        return game.info()

    async def set_options(self, table_id: int, who: Person, options: GameOptions) -> GameInfo:
        async with self._change(table_id, who) as game:
            game.record.options = checked_options(options)
        return game.info()

    async def set_up(self, table_id: int, who: Person, **changes: str | int) -> GameInfo:
        """Change fields of the `TableSetup`."""
        async with self._change(table_id, who) as game:
            setup = replace(game.record.setup, **changes)
            game.record.setup = checked_setup(setup, len(game.chairs))
        return game.info()

    async def keep_open(self, table_id: int, who: Person) -> GameInfo:
        async with self._change(table_id, who) as game:
            game.record.closes_at, game.record.announced.closing = game.now + LOBBY_LIFE, False
        return game.info()

    async def start(self, table_id: int, who: Person) -> GameInfo:
        async with self._change(table_id, who) as game:
            self._begin(game)
        return game.info()

    def _begin(self, game: OpenGame) -> None:
        record, players = game.record, len(game.chairs)
        if players < MIN_PLAYERS:
            raise GameDeniedError("too_few_players", MIN_PLAYERS)
        if not any(chair.present for chair in game.chairs):
            raise GameDeniedError("nobody_seated")
        edition = game.edition = self._repository.contents.current
        game.edit.also(edition.store)
        game.loaded, outcome = Match.start(
            edition.content, record.options, players, self._new_seed()
        )
        game.take(outcome)
        record.content, record.invited, record.closes_at = edition.hash, None, None
        game.table.status = "running"

    @asynccontextmanager
    async def _change(
        self, table_id: int, who: Person, *, host_only: bool = True
    ) -> AsyncIterator[OpenGame]:
        async with self._repository.change(table_id) as game:
            game.check_open()
            if game.table.status != "lobby":
                raise GameDeniedError("already_started")
            if host_only:
                check_host(game.table, who)
            yield game


def vacate(game: OpenGame, seat: Seat) -> None:
    """The last person out closes the lobby, unless its host needs no seat."""
    del game.chairs[seat]
    close_if_deserted(game)


def close_if_deserted(game: OpenGame) -> None:
    organised = game.table.host_id == game.record.setup.organiser
    if not organised and not any(chair.present for chair in game.chairs):
        game.table.status, game.table.host_id = "ended", 0


def checked_pace(pace: Pace) -> Pace:
    if pace not in get_args(Pace):
        raise GameDeniedError("bad_option")
    return pace


def _guest_list(user_ids: Iterable[int] | None) -> list[int] | None:
    guests = None if user_ids is None else list(dict.fromkeys(user_ids))
    if guests and len(guests) > MAX_INVITED:
        raise GameDeniedError("too_many_invited", MAX_INVITED)
    return guests


def _chair_for(who: Person) -> Chair:
    return Chair(name=who.name, user_id=who.id, holders=[who.id], owner=who.id)


def _add_computer(game: OpenGame, level: Level, leaning: Leaning | None) -> None:
    if level not in LEVELS or leaning not in (None, *LEANINGS):
        raise GameDeniedError("bad_option")
    taken = {chair.mind.leaning for chair in game.chairs if chair.mind}
    free = [one for one in LEANINGS if one not in taken] or list(LEANINGS)
    mind = Mind(level, leaning or free[game.table.channel_id % len(free)])
    _add(game, Chair(name=game.record.computer_name(), mind=mind))


def _add(game: OpenGame, chair: Chair) -> None:
    if len(game.chairs) >= game.record.setup.size:
        raise GameDeniedError("table_full", game.record.setup.size)
    game.chairs.append(chair)
