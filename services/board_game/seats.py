"""Leaving a game, handing a seat to somebody else, and passing on the host's role."""

from msgspec.structs import replace

from data.store.table import Person
from engine.computer import LEANINGS, LEVELS, Mind
from engine.questions import Seat
from services.board_game import deadlines
from services.board_game.denials import GameDeniedError
from services.board_game.lobby import close_if_deserted, vacate
from services.board_game.messages import Notice
from services.board_game.open_game import OpenGame, check_host
from services.board_game.placings import has_played
from services.board_game.reconcile import reconcile, resume
from services.board_game.record import Chair, GameRecord
from services.board_game.repository import GameRepository
from services.board_game.snapshots import GameInfo
from services.board_game.table_setup import FormerPlayer


class Seats:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    async def leave(self, table_id: int, who: Person) -> GameInfo:
        """Once the game has begun, a computer player takes the seat."""
        async with self._repository.open(table_id) as game:
            game.check_open()
            seat = game.seat_of(who.id)
            if game.table.status == "lobby":
                vacate(game, seat)
            else:
                _hand_over(game, seat, Mind())
            reconcile(game)
            return game.info()

    async def replace(self, table_id: int, who: Person, seat: Seat, to: Person | Mind) -> GameInfo:
        async with self._repository.open(
            table_id, to.id if isinstance(to, Person) else None
        ) as game:
            _check_begun(game)
            if not 0 <= seat < len(game.chairs):
                raise GameDeniedError("no_such_seat")
            chair = game.chairs[seat]
            taking_back = (
                isinstance(to, Person) and to.id == who.id and chair.may_go_back_to(who.id)
            )
            if chair.user_id != who.id and not taking_back:
                if who.id != game.table.host_id and not who.moderator:
                    raise GameDeniedError("not_your_seat")
                if deadlines.is_around(game, chair) and not chair.lapsed:
                    raise GameDeniedError("owner_active")
            _check_successor(game, chair, to)
            _hand_over(game, seat, to, asked=taking_back)
            reconcile(game)
            return game.info()

    async def take_back(self, table_id: int, who: Person) -> GameInfo:
        async with self._repository.open(table_id, who.id) as game:
            _check_begun(game)
            if game.record.seat_of(who.id) is not None:
                raise GameDeniedError("already_seated")
            seat = next((n for n, c in enumerate(game.chairs) if c.may_go_back_to(who.id)), None)
            if seat is None:
                raise GameDeniedError("no_seat_to_take")
            _hand_over(game, seat, who, asked=True)
            reconcile(game)
            return game.info()

    async def pass_host(self, table_id: int, who: Person, user_id: int) -> GameInfo:
        async with self._repository.open(table_id) as game:
            check_host(game.table, who)
            seat = game.record.seat_of(user_id)
            if seat is None or not deadlines.is_around(game, game.chairs[seat]):
                raise GameDeniedError("host_must_play")
            if game.table.host_id != user_id:
                game.table.host_id = user_id
                game.notify("host_passed", seat)
            reconcile(game)
            return game.info()

    async def left_server(self, table_id: int, user_id: int) -> None:
        """A stand-in keeps the seat, in case they come back."""
        async with self._repository.open(table_id) as game:
            seat = game.record.seat_of(user_id)
            if game.table.open and game.record.setup.organiser == user_id:
                game.record.setup = replace(game.record.setup, organiser=None)
                if game.table.status == "lobby":
                    close_if_deserted(game)
                reconcile(game)
            if seat is None or not game.table.open or game.chairs[seat].away:
                return
            if game.table.status == "lobby":
                vacate(game, seat)
            else:
                game.chairs[seat].away = game.chairs[seat].lapsed = True
                game.notify("left_server", seat)
            reconcile(game)


def welcome_back(game: OpenGame, seat: Seat) -> None:
    chair = game.chairs[seat]
    chair.away, chair.covered = False, None
    deadlines.heard_from(game, chair)
    _wake_table(game)


def reseat(record: GameRecord, seat: Seat, to: Person | Mind) -> None:
    """Give a seat a new holder, without the last one's orders, clock or question id."""
    old = record.chairs[seat]
    new = Chair(name=record.computer_name(), holders=old.holders, seen=old.seen, turns=old.turns)
    if isinstance(to, Mind):
        new.mind = to
    else:
        new.name, new.user_id = to.name, to.id
        new.holders = list(dict.fromkeys([*old.holders, to.id]))
    record.chairs[seat] = new


def _hand_over(game: OpenGame, seat: Seat, to: Person | Mind, *, asked: bool = False) -> None:
    old = game.chairs[seat]
    _note_former(game.record, old)
    reseat(game.record, seat, to)
    new = game.chairs[seat]
    people = tuple(chair.user_id for chair in (old, new) if chair.user_id)
    game.post(Notice("replaced", seat, old.name, new.name, people=people))
    deadlines.hand_over_clock(game, old, new, taken_back=asked)
    if asked:
        deadlines.heard_from(game, new)
    if new.present:
        _wake_table(game)


def _note_former(record: GameRecord, chair: Chair) -> None:
    if chair.user_id is not None and has_played(chair):
        kept, missed = chair.deadlines_kept, chair.deadlines_missed
        record.former.append(FormerPlayer(chair.user_id, chair.name, kept, missed))


def _wake_table(game: OpenGame) -> None:
    if game.table.status == "paused" and game.record.pause == "away":
        game.notify("resumed")
        resume(game)


def _check_begun(game: OpenGame) -> None:
    game.check_open()
    if game.table.status == "lobby":
        raise GameDeniedError("not_started")


def _check_successor(game: OpenGame, chair: Chair, to: Person | Mind) -> None:
    if isinstance(to, Mind):
        if to.level not in LEVELS or to.leaning not in (None, *LEANINGS):
            raise GameDeniedError("bad_option")
    # Whoever has held another seat has seen its cards.
    elif to.id == chair.user_id or any(to.id in c.holders for c in game.chairs if c is not chair):
        raise GameDeniedError("two_seats")
