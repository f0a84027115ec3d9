"""Changes to plans and notes, and to whether a table plays by plans."""

import sqlite3
from functools import partial
from typing import Final, get_args

from msgspec.structs import replace

from data.store import preferences
from data.store.errors import DeniedError
from data.store.table import Person
from engine.orders import is_invitation
from engine.plans import PlanChange
from services.board_game import deadlines
from services.board_game.denials import GameDeniedError
from services.board_game.messages import NoticeCode
from services.board_game.open_game import check_host
from services.board_game.reconcile import reconcile
from services.board_game.repeats import Repeat
from services.board_game.repository import GameRepository
from services.board_game.snapshots import GameInfo, Interruptions, SeatSnapshot

NOTE_LENGTH: Final = 200

_NOTICES: Final[dict[Interruptions, NoticeCode]] = {
    "planned": "interruptions_planned",
    "ask": "interruptions_ask",
    "table": "interruptions_table",
}


class Plans:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    async def change(self, table_id: int, who: Person, change: PlanChange) -> SeatSnapshot:
        """Change the plan in this game, and the habits that the person's next game starts with."""
        async with self._repository.open(table_id, who.id) as game:
            game.check_open()
            seat = game.seat_of(who.id)
            chair = game.chairs[seat]
            chair.plan = plan = change(game.plan_of(chair)).holding(game.match.view(seat).hand)
            game.edit.also(partial(_remember, who.id, change))
            topic = chair.wait.visit.topic if chair.wait else "turn"
            if game.running and game.planned and topic not in ("turn", "draft", *plan.ask):
                deadlines.heard_from(game, chair)
                game.watching.discard(who.id)  # the editor will not show their next question
            reconcile(game)
            return game.snapshot(seat)

    async def write_note(self, table_id: int, who: Person, text: str) -> SeatSnapshot:
        """A note for the person's next turn. An empty one deletes it."""
        text = " ".join(text.split())
        if len(text) > NOTE_LENGTH:
            raise GameDeniedError("bad_option")
        async with self._repository.open(table_id, who.id) as game:
            game.check_open()
            seat = game.seat_of(who.id)
            game.chairs[seat].note, game.chairs[seat].note_turn = text, game.match.turn
            reconcile(game)
            return game.snapshot(seat)

    async def toggle_repeat(self, table_id: int, who: Person, question_id: str) -> SeatSnapshot:
        """Whether the answers to the open invitation also hold for the rest of this turn."""
        async with self._repository.open(table_id, who.id) as game:
            seat = game.seat_of(who.id)
            game.check_running()
            chair, question = game.chairs[seat], game.match.questions.get(seat)
            if chair.question_id != question_id or not (question and is_invitation(question)):
                raise DeniedError("stale")
            wanted = Repeat(turn=game.match.turn, topic=question.topic)
            chair.repeat = None if chair.repeat == wanted else wanted
            reconcile(game)
            return game.snapshot(seat)

    async def set_interruptions(
        self, table_id: int, who: Person, interruptions: Interruptions
    ) -> GameInfo:
        """For the host. A change to `planned` answers whatever is open out of turn."""
        if interruptions not in get_args(Interruptions):
            raise GameDeniedError("bad_option")
        async with self._repository.open(table_id) as game:
            check_host(game.table, who)
            if game.table.status != "lobby" and interruptions != game.record.interruptions:
                game.notify(_NOTICES[interruptions])
            game.record.choose_interruptions(interruptions)
            reconcile(game)
            return game.info()


def _remember(user_id: int, change: PlanChange, db: sqlite3.Connection) -> None:
    stored = preferences.load(db, [user_id]).get(user_id, preferences.Preferences())
    preferences.save(db, user_id, replace(stored, plan=change(stored.plan).habits()))
