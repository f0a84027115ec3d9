"""Keeps a game's record in step with each new event of the engine."""

from data.store.table import Table
from engine.core import events as ev
from services.board_game.planning import proxy_log
from services.board_game.table.record import GameRecord


def note_event(table: Table, record: GameRecord, number: int, event: ev.Event) -> None:
    match event:
        case ev.TurnBegan():
            table.turn = event.turn
        case ev.FightBegan():
            record.fight = event.kind
        # Unless a stand-in is playing the turn, the person has now read the head of their panel.
        case ev.Acted(seat) | ev.TurnEnded(seat) if (
            record.chairs[seat].attendance.acted_in == table.turn
        ):
            chair = record.chairs[seat]
            chair.planning.by_proxy = []
            if isinstance(event, ev.TurnEnded) and chair.planning.note_turn < table.turn:
                chair.planning.note = ""
    for seat, chair in enumerate(record.chairs):
        proxy_log.log_event(chair.planning.by_proxy, seat, number, event)
