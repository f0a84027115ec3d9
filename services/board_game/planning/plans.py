"""Changes to plans, notes and ways of life, and to whether a table plays by plans."""

import sqlite3
from functools import partial
from typing import Final, get_args

from msgspec.structs import replace

from data.store import preferences
from data.store.errors import DeniedError
from data.store.table import Person
from engine.assist.orders import ORDERS, Order, orders_in, with_orders
from engine.assist.plans import PlanChange, is_invitation
from engine.computer.ways import Way
from engine.core.questions import Topic
from services.board_game.clocks import deadlines
from services.board_game.planning.repeats import SameAnswers
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.open_game import check_host
from services.board_game.table.reconcile import reconcile
from services.board_game.table.repository import GameRepository
from services.board_game.table.snapshots import GameInfo, Interruptions, SeatSnapshot

NOTE_LENGTH: Final = 200


class Plans:
    def __init__(self, repository: GameRepository) -> None:
        self._repository = repository

    async def change(self, table_id: int, who: Person, change: PlanChange) -> SeatSnapshot:
        """Change the plan in this game, and the habits that the person's next game starts with."""
        async with self._repository.open(table_id, who.id) as game:
            game.check_open()
            seat = game.seat_of(who.id)
            chair = game.chairs[seat]
            hand = game.match.view(seat).hand
            chair.planning.plan = plan = change(game.plan_of(chair)).holding(hand)
            game.edit.also(partial(_remember, who.id, change))
            topic = chair.clock.wait.visit.topic if chair.clock.wait else "turn"
            if game.running and game.planned and topic not in ("turn", "draft", *plan.ask):
                deadlines.heard_from(game, chair)
                game.watching.discard(who.id)  # the editor will not show their next question
            reconcile(game)
            return game.snapshot(seat)

    async def set_order(
        self, table_id: int, who: Person, topic: Topic, order: Order | None, at_panel: bool = False
    ) -> SeatSnapshot:
        """Give a standing order, or with None cancel it. It answers an open question at once.

        Only somebody `at_panel` sees the next question without being pinged for it.
        """
        if order and order not in ORDERS.get(topic, ()):
            raise GameDeniedError("no_such_order")
        async with self._repository.open(table_id, who.id) as game:
            game.check_open()
            seat = game.seat_of(who.id)
            chair = game.chairs[seat]
            standing = chair.planning.standing
            if order is None:
                asked = tuple(sorted({*standing.ask, topic}))
                chair.planning.standing = replace(standing, ask=asked)
            else:
                chair.planning.standing = with_orders(standing, {topic: order})
                if game.planned:
                    chair.planning.plan = with_orders(game.plan_of(chair), {topic: order})
                if game.running and chair.clock.wait and chair.clock.wait.visit.topic == topic:
                    deadlines.heard_from(game, chair)
                    chair.panel.seen = game.record.events
                    if not at_panel:
                        game.watching.discard(who.id)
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
            game.chairs[seat].planning.note = text
            game.chairs[seat].planning.note_turn = game.match.turn
            reconcile(game)
            return game.snapshot(seat)

    async def choose_way(self, table_id: int, who: Person, way: Way) -> SeatSnapshot:
        """The way of life that the person's advice serves in this game."""
        async with self._repository.open(table_id, who.id) as game:
            game.check_open()
            seat = game.seat_of(who.id)
            game.chairs[seat].planning.way = way
            reconcile(game)
            return game.snapshot(seat)

    async def toggle_repeat(self, table_id: int, who: Person, question_id: str) -> SeatSnapshot:
        """Whether the answers to the open invitation also hold for the rest of this turn."""
        async with self._repository.open(table_id, who.id) as game:
            seat = game.seat_of(who.id)
            game.check_running()
            chair, question = game.chairs[seat], game.match.questions.get(seat)
            if chair.panel.question_id != question_id or not (question and is_invitation(question)):
                raise DeniedError("stale")
            wanted = SameAnswers(turn=game.match.turn, topic=question.topic)
            chair.planning.repeat = None if chair.planning.repeat == wanted else wanted
            reconcile(game)
            return game.snapshot(seat)

    async def set_interruptions(
        self, table_id: int, who: Person, interruptions: Interruptions
    ) -> GameInfo:
        """For the host. A change to `planned` answers whatever is open out of turn."""
        if interruptions not in get_args(Interruptions):
            raise GameDeniedError("bad_option")
        async with self._repository.change(table_id) as game:
            check_host(game.table, who)
            if game.table.status != "lobby" and interruptions != game.record.interruptions:
                game.notify(f"interruptions_{interruptions}")
                for chair in game.chairs if interruptions == "planned" else ():
                    if orders := orders_in(chair.planning.standing):
                        chair.planning.plan = with_orders(game.plan_of(chair), orders)
            game.record.choose_interruptions(interruptions)
        return game.info()


def _remember(user_id: int, change: PlanChange, db: sqlite3.Connection) -> None:
    preferences.change(db, user_id, lambda old: replace(old, plan=change(old.plan).habits()))
