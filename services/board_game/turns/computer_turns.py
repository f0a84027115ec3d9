"""Computer players and stand-ins think outside the lock, but for their quick replies to a tap."""

import asyncio
from hashlib import blake2b
from typing import Final, NamedTuple
from weakref import WeakValueDictionary

from msgspec.structs import replace

from engine.computer import Mind, decide
from engine.core.questions import Answer, Seat
from engine.core.views import SeatView
from services.board_game.table.content_versions import ContentVersion
from services.board_game.table.open_game import OpenGame
from services.board_game.table.reconcile import reconcile
from services.board_game.table.repository import GameRepository
from services.board_game.turns.computer_pool import ComputerPool, is_quick

#: No turn takes this many answers: a player that gives them is going round in circles.
MAX_ANSWERS_A_TURN: Final = 500
_MOST_AT_ONCE: Final = 30


class _Move(NamedTuple):
    seat: Seat
    question_id: str
    edition: ContentVersion
    view: SeatView
    mind: Mind
    seed: str


def thinking_seed(game: OpenGame, seat: Seat) -> str:
    """Varies from question to question, and has nothing to do with the game's secret seed."""
    return f"{seat}:{game.record.events}:{game.chairs[seat].panel.question_digest}"


class Computers:
    def __init__(self, repository: GameRepository, thinker: ComputerPool) -> None:
        self.thinker = thinker
        self._repository = repository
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
        async with self._repository.open(table_id) as game:
            if (
                made
                and game.running
                and game.chairs[made.seat].panel.question_id == made.question_id
                and game.mind_for(made.seat)
            ):
                game.answer(made.seat, answer)
                reconcile(game)
            return _next_move(game)


def reply_at_once(game: OpenGame, turn: int) -> None:
    """In the job of the tap that asked: what takes little thought, until that turn is over."""
    for _ in range(_MOST_AT_ONCE):
        move = _next_move(game) if game.match.turn == turn else None
        if move is None or not is_quick(move.view, move.mind):
            return
        game.answer(move.seat, decide(move.edition.content, move.view, move.mind, move.seed).answer)
        reconcile(game)


def _next_move(game: OpenGame) -> _Move | None:
    seat = game.computer_to_move()
    if seat is None or game.edition is None:
        return None
    return _Move(
        seat,
        game.chairs[seat].panel.question_id,
        game.edition,
        _view_for(game, seat),
        game.chairs[seat].mind or _stand_in(game, seat),
        thinking_seed(game, seat) + _salt(game, seat),
    )


def _stand_in(game: OpenGame, seat: Seat) -> Mind:
    """It keeps to a way of life that the seat's owner has picked."""
    way = game.chairs[seat].planning.way
    return Mind(leaning=None if way == "whatever" else way)


def _salt(game: OpenGame, seat: Seat) -> str:
    """A bluff must not be foreseen by somebody who has seen the hand and can run the code."""
    fighting = game.match.questions[seat].kind == "fight_card"
    return blake2b(game.table.save, digest_size=8).hexdigest() if fighting else ""


def _view_for(game: OpenGame, seat: Seat) -> SeatView:
    """A stand-in never gives up a fight, or attacking the absent would be a sure thing."""
    view = game.match.view(seat)
    if game.chairs[seat].mind or view.question is None:
        return view
    choices = tuple(choice for choice in view.question.choices if choice.verb != "give_up")
    return replace(view, question=replace(view.question, choices=choices))
