"""Leaving a game, handing a seat to somebody else, and passing on the host's role."""

from datetime import timedelta
from typing import Final

from msgspec.structs import replace

from data.store.table import Person
from engine.computer.mind import LEANINGS, LEVELS, Mind
from engine.core.questions import Seat
from services.board_game.clocks import deadlines
from services.board_game.clocks.countdown import ALLOWANCES
from services.board_game.table.chair import Chair
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.lobby import close_if_deserted, vacate
from services.board_game.table.open_game import OpenGame, check_host
from services.board_game.table.reconcile import resume
from services.board_game.table.record import GameRecord
from services.board_game.table.repository import GameRepository
from services.board_game.table.snapshots import GameInfo
from services.board_game.table.spells import Spell, spell_at
from services.board_game.table.table_setup import SeatOffer
from services.runtime.notices import NoticeButton

OFFER_LIFE: Final = timedelta(days=3)


class Seats:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    async def leave(self, table_id: int, who: Person) -> GameInfo:
        """Once the game has begun, a computer player takes the seat."""
        async with self._repository.change(table_id) as game:
            game.check_open()
            seat = game.seat_of(who.id)
            if game.table.status == "lobby":
                vacate(game, seat)
            else:
                _hand_over(game, seat, Mind(), by=who.id)
        return game.info()

    async def replace(self, table_id: int, who: Person, seat: Seat, to: Person | Mind) -> GameInfo:
        """Another person is only offered the seat, and gets it by `answer_offer`."""
        async with self._repository.change(table_id, who.id) as game:
            _check_begun(game)
            if not 0 <= seat < len(game.chairs):
                raise GameDeniedError("no_such_seat")
            chair = game.chairs[seat]
            if chair.user_id != who.id and not _takes_back(chair, to, who.id):
                if who.id != game.table.host_id and not who.moderator:
                    raise GameDeniedError("not_your_seat")
                _check_absent(game, chair)
                if isinstance(to, Mind) and game.record.at_stake and chair.owner:
                    to = Mind()  # or the host would pick a weak player for a rival who may return
            _check_successor(game, chair, to)
            if isinstance(to, Person) and to.id != who.id:
                _offer(game, seat, SeatOffer(to.id, who.id, game.now + OFFER_LIFE))
            else:
                _hand_over(game, seat, to, by=who.id)
        return game.info()

    async def answer_offer(self, table_id: int, who: Person, *, accept: bool) -> GameInfo:
        async with self._repository.change(table_id, who.id) as game:
            offers = {c.offer.to: (n, c.offer) for n, c in enumerate(game.chairs) if c.offer}
            if who.id not in offers or offers[who.id][1].lapses <= game.now:
                raise GameDeniedError("no_offer")
            seat, offer = offers[who.id]
            chair = game.chairs[seat]
            if accept:
                if offer.by != chair.user_id:
                    _check_absent(game, chair)
                _check_successor(game, chair, who)
                _hand_over(game, seat, who, by=offer.by)
            else:
                chair.offer = None
                game.notify("offer_declined", name=who.name, people=(who.id,), to=(offer.by,))
        return game.info()

    async def take_back(self, table_id: int, who: Person) -> GameInfo:
        async with self._repository.change(table_id, who.id) as game:
            _check_begun(game)
            if game.record.seat_of(who.id) is not None:
                raise GameDeniedError("already_seated")
            seat = next((n for n, c in enumerate(game.chairs) if c.may_go_back_to(who.id)), None)
            if seat is None:
                raise GameDeniedError("no_seat_to_take")
            _hand_over(game, seat, who, by=who.id)
        return game.info()

    async def pass_host(self, table_id: int, who: Person, user_id: int) -> GameInfo:
        async with self._repository.change(table_id) as game:
            check_host(game.table, who)
            seat = game.record.seat_of(user_id)
            if seat is None or not deadlines.is_around(game, game.chairs[seat]):
                raise GameDeniedError("host_must_play")
            if game.table.host_id != user_id:
                game.table.host_id = user_id
                game.notify("host_passed", seat)
        return game.info()

    async def left_server(self, table_id: int, user_id: int) -> None:
        """A stand-in keeps the seat, in case they come back."""
        async with self._repository.change(table_id) as game:
            seat = game.record.seat_of(user_id)
            if game.table.open and game.record.setup.organiser == user_id:
                game.record.setup = replace(game.record.setup, organiser=None)
                if game.table.status == "lobby":
                    close_if_deserted(game)
            if seat is None or not game.table.open or game.chairs[seat].attendance.away:
                return
            if game.table.status == "lobby":
                vacate(game, seat)
            else:
                game.chairs[seat].attendance.away = game.chairs[seat].attendance.lapsed = True
                game.notify("left_server", seat)


def welcome_back(game: OpenGame, seat: Seat) -> None:
    chair = game.chairs[seat]
    chair.attendance.away, chair.attendance.covered = False, None
    deadlines.heard_from(game, chair)
    _wake_table(game)


def reseat(record: GameRecord, seat: Seat, to: Person | Mind, turn: int) -> None:
    """Give a seat a new holder, without the last one's orders, clock or question id."""
    old = record.chairs[seat]
    new = Chair(name=record.computer_name(), holders=old.holders)
    new.owner, new.forfeited = old.owner, old.forfeited
    new.panel.seen, new.attendance.turns = old.panel.seen, old.attendance.turns
    if isinstance(to, Mind):
        new.mind = to
    else:
        new.name, new.user_id = to.name, to.id
        new.holders = list(dict.fromkeys([*old.holders, to.id]))
    record.chairs[seat] = new
    spells = record.spells
    if spell_at(spells, seat, turn) is None:
        spells.append(Spell(seat, 0, old.name, old.user_id))
    begun = any(turn in spell.turns for spell in spells)
    spells.append(Spell(seat, turn + begun, new.name, new.user_id))


def _offer(game: OpenGame, seat: Seat, offer: SeatOffer) -> None:
    """The same offer pings only once, and nobody has two."""
    standing = game.chairs[seat].offer
    if standing and standing.to == offer.to and standing.lapses > game.now:
        return
    for chair in game.chairs:
        if chair.offer and chair.offer.to == offer.to:
            chair.offer = None
    game.chairs[seat].offer = offer
    buttons = (
        NoticeButton("game", "sit", "offer-accept"),
        NoticeButton("game", "pass", "offer-decline"),
    )
    game.notify("seat_offered", seat, to=(offer.to,), when=offer.lapses, buttons=buttons)


def _hand_over(game: OpenGame, seat: Seat, to: Person | Mind, *, by: int) -> None:
    old, record = game.chairs[seat], game.record
    taken_back = _takes_back(old, to, by)
    ousted, rated = old.user_id not in (None, by), record.is_rated_for(seat)
    if old.user_id is not None:
        grace = ALLOWANCES.get(record.pace, ALLOWANCES["daily"])[0]
        record.former.append(old.stint(game.now + grace if ousted and old.present else None))
    reseat(record, seat, to, game.table.turn)
    new = game.chairs[seat]
    people = tuple(chair.user_id for chair in (old, new) if chair.user_id)
    names = {"name": old.name, "other": new.name, "people": people}
    game.notify("replaced", seat, **names)
    if ousted and taken_back:
        game.notify("seat_went_back", seat, to=(old.user_id,), **names)
    elif ousted:
        back = (NoticeButton("game", "join", "offer-take-back"),)
        game.notify("seat_given", seat, to=(old.user_id,), buttons=back, count=int(rated), **names)
    deadlines.hand_over_clock(game, old, new, taken_back=taken_back)
    if taken_back:
        deadlines.heard_from(game, new)
    if new.present:
        _wake_table(game)


def _takes_back(chair: Chair, to: Person | Mind, by: int) -> bool:
    return isinstance(to, Person) and to.id == by and chair.may_go_back_to(by)


def _check_absent(game: OpenGame, chair: Chair) -> None:
    playing = deadlines.is_around(game, chair) and not chair.attendance.lapsed
    if playing or chair.attendance.holiday:
        raise GameDeniedError("owner_active")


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
