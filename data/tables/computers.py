"""Computer players and stand-ins decide outside the lock, and their answers come in like clicks."""

import asyncio
from typing import Final, NamedTuple
from weakref import WeakValueDictionary

from msgspec.structs import replace

from data.tables.contents import Edition
from data.tables.room import Room
from data.tables.settling import settle
from data.tables.sitting import Sitting
from data.tables.thinker import Thinker
from engine.computer import Mind
from engine.questions import Answer, Seat
from engine.views import SeatView

#: No turn takes this many answers: a player that gives them is going round in circles.
MAX_ANSWERS_A_TURN: Final = 500


class _Move(NamedTuple):
    seat: Seat
    question_id: str
    edition: Edition
    view: SeatView
    mind: Mind
    seed: str


def thinking_seed(sitting: Sitting, seat: Seat) -> str:
    """Varies from question to question, and has nothing to do with the game's secret seed."""
    return f"{seat}:{sitting.record.events}:{sitting.chairs[seat].question_digest}"


class Computers:
    def __init__(self, room: Room) -> None:
        self.thinker = Thinker()
        self._room = room
        self._playing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def play(self, table_id: int, *, within_turn: int | None = None) -> None:
        """Play until only people are awaited, or that turn is over."""
        async with self._playing.setdefault(table_id, asyncio.Lock()):
            move = await self._step(table_id, None, ())
            turn, answers = within_turn, 0
            while move and within_turn in (None, move.view.public.turn):
                answers = answers + 1 if move.view.public.turn == turn else 0
                turn = move.view.public.turn
                if answers > MAX_ANSWERS_A_TURN:
                    raise RuntimeError("a computer player never ends its turn")
                decision = await self.thinker.decide(move.edition, move.view, move.mind, move.seed)
                move = await self._step(table_id, move, decision.answer)

    async def _step(self, table_id: int, made: _Move | None, answer: Answer) -> _Move | None:
        """Store one move unless it has been overtaken, and fetch the next."""
        async with self._room.sit(table_id) as sitting:
            if (
                made
                and sitting.running
                and sitting.chairs[made.seat].question_id == made.question_id
                and sitting.mind_for(made.seat)
            ):
                sitting.answer(made.seat, answer)
                settle(sitting)
            seat = sitting.computer_to_move()
            if seat is None or sitting.edition is None:
                return None
            return _Move(
                seat,
                sitting.chairs[seat].question_id,
                sitting.edition,
                _view_for(sitting, seat),
                sitting.mind_for(seat) or Mind(),
                thinking_seed(sitting, seat),
            )


def _view_for(sitting: Sitting, seat: Seat) -> SeatView:
    """A stand-in never gives up a fight, or attacking the absent would be a sure thing."""
    view = sitting.match.view(seat)
    if sitting.chairs[seat].mind or view.question is None:
        return view
    choices = tuple(choice for choice in view.question.choices if choice.verb != "give_up")
    return replace(view, question=replace(view.question, choices=choices))
