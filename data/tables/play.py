"""A person's own seat: look, answer, undo and give standing orders."""

import logging
from collections import Counter
from collections.abc import Sequence

from data.store.errors import DeniedError
from data.store.table import Person
from data.tables import waits
from data.tables.computers import Computers, thinking_seed
from data.tables.room import Room
from data.tables.seats import welcome_back
from data.tables.settling import settle
from data.tables.shapes import Foreseen, PublicSnapshot, SeatSnapshot
from data.tables.sitting import Sitting
from engine.computer import Decision, Mind
from engine.match import Match
from engine.orders import ORDERS, Order
from engine.questions import ActionVerb, Answer, Refusal, RefusedError, Seat, Topic

log = logging.getLogger(__name__)


class Play:
    def __init__(self, room: Room, computers: Computers) -> None:
        self._room = room
        self._computers = computers

    async def public(self, table_id: int) -> PublicSnapshot:
        async with self._room.sit(table_id) as sitting:
            match = sitting.match
            return PublicSnapshot(
                game=sitting.info(), content=match.content, view=match.public_view()
            )

    async def look(
        self, table_id: int, user_id: int, question_id: str | None = None
    ) -> SeatSnapshot:
        async with self._room.sit(table_id, user_id) as sitting:
            return sitting.snapshot(_seat(sitting, user_id, question_id))

    async def open(self, table_id: int, who: Person) -> SeatSnapshot:
        """Pressing Play also takes the seat back from a stand-in who was keeping it."""
        async with self._room.sit(table_id, who.id) as sitting:
            seat = sitting.seat_of(who.id)
            back = sitting.table.open and sitting.chairs[seat].away
            if back:
                sitting.notify("back", seat)
                welcome_back(sitting, seat)
                settle(sitting)
            return sitting.snapshot(seat, came_back=back)

    async def answer(
        self, table_id: int, who: Person, question_id: str, answer: Answer
    ) -> SeatSnapshot:
        """Unless it ends the turn, this waits for any computer players to reply."""
        async with self._room.sit(table_id, who.id) as sitting:
            seat = _acting_seat(sitting, who, question_id)
            turn = sitting.match.turn
            waits.heard_from(sitting, sitting.chairs[seat])
            sitting.chairs[seat].seen = sitting.answer(seat, tuple(answer)).first
            settle(sitting)
            snapshot = sitting.snapshot(seat)
            going_on = seat == sitting.match.active or turn == sitting.match.turn
            replies_due = going_on and sitting.computer_to_move() is not None
        return await self._after_replies(snapshot, who) if replies_due else snapshot

    async def undo(
        self, table_id: int, who: Person, question_id: str | None = None
    ) -> SeatSnapshot:
        async with self._room.sit(table_id, who.id) as sitting:
            seat = _acting_seat(sitting, who, question_id)
            chair = sitting.chairs[seat]
            outcome = sitting.match.undo(seat)
            called = any(c.wait and c.wait.announced for c in sitting.chairs if c is not chair)
            if called or outcome.first < sitting.record.told:
                sitting.notify("undone", seat)
            sitting.take(outcome)
            sitting.undone = True
            sitting.renew_question_ids(all_of_them=True)
            waits.heard_from(sitting, chair)
            settle(sitting)
            return sitting.snapshot(seat)

    async def set_order(
        self,
        table_id: int,
        who: Person,
        topic: Topic,
        order: Order | None,
        *,
        at_panel: bool = False,
    ) -> SeatSnapshot:
        """Give an order, or with None cancel it. It answers an open question at once.

        Only somebody `at_panel` sees the next question without being pinged for it.
        """
        async with self._room.sit(table_id, who.id) as sitting:
            sitting.check_open()
            seat = sitting.seat_of(who.id)
            chair = sitting.chairs[seat]
            if order is None:
                chair.orders.pop(topic, None)
            elif order in ORDERS.get(topic, ()):
                chair.orders[topic] = order
            else:
                raise DeniedError("no_such_order")
            if sitting.running and chair.wait and chair.wait.visit.topic in chair.orders:
                waits.heard_from(sitting, chair)
                chair.seen = sitting.record.events
                if not at_panel:
                    sitting.watching.discard(who.id)
            settle(sitting)
            return sitting.snapshot(seat)

    async def why_not(self, table_id: int, user_id: int, verb: ActionVerb) -> Refusal | None:
        async with self._room.sit(table_id) as sitting:
            sitting.check_running()
            return sitting.match.why_not(sitting.seat_of(user_id), verb)

    async def foresee(
        self, table_id: int, user_id: int, answer: Answer, verbs: Sequence[ActionVerb] = ()
    ) -> Foreseen | None:
        """What an answer would lead to, or None unless it could be undone, so nobody can peek."""
        async with self._room.sit(table_id) as sitting:
            sitting.check_running()
            seat = sitting.seat_of(user_id)
            trial, _ = Match.load(sitting.match.content, sitting.table.save)
            trial.answer(seat, answer)
            view = trial.view(seat)
            if not view.can_undo:
                return None
            return Foreseen(view, {verb: trial.why_not(seat, verb) for verb in verbs})

    async def hint(
        self, table_id: int, user_id: int, question_id: str | None = None
    ) -> tuple[SeatSnapshot, Decision]:
        """What the stand-in would do, knowing only what this person knows."""
        async with self._room.sit(table_id, user_id) as sitting:
            seat = _seat(sitting, user_id, question_id)
            snapshot, edition = sitting.snapshot(seat), sitting.edition
            if edition is None or snapshot.view.question is None:
                raise RefusedError(Refusal("not_asked"))
        seed = thinking_seed(sitting, seat)
        return snapshot, await self._computers.thinker.decide(edition, snapshot.view, Mind(), seed)

    async def _after_replies(self, snapshot: SeatSnapshot, who: Person) -> SeatSnapshot:
        game = snapshot.game
        watcher = Counter([(game.id, who.id)])
        self._room.watching += watcher
        try:
            await self._computers.play(game.id, within_turn=game.turn)
            return await self.look(game.id, who.id)
        except Exception as error:
            # The person's own answer is stored. The clock tries the rest again, and counts.
            log.warning("Game %d: a computer's reply must wait (%s)", game.id, type(error).__name__)
            return snapshot
        finally:
            self._room.watching -= watcher


def _seat(sitting: Sitting, user_id: int, question_id: str | None) -> Seat:
    seat = sitting.seat_of(user_id)
    if question_id not in (None, sitting.chairs[seat].question_id):
        raise DeniedError("stale")
    return seat


def _acting_seat(sitting: Sitting, who: Person, question_id: str | None) -> Seat:
    sitting.seat_of(who.id)
    sitting.check_running()
    seat = _seat(sitting, who.id, question_id)
    if sitting.mind_for(seat):
        raise DeniedError("stand_in_playing")
    sitting.chairs[seat].name = who.name or sitting.chairs[seat].name
    return seat
