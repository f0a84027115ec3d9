"""Keeps a game's record in step with each new event of the engine."""

from data.store.table import Table
from engine import events as ev
from services.board_game import proxy_log
from services.board_game.record import GameRecord


def note_event(table: Table, record: GameRecord, number: int, event: ev.Event) -> None:
    match event:
        case ev.TurnBegan():
            table.turn = event.turn
        case ev.FightBegan():
            record.fight = event.kind
        case ev.FightEnded() | ev.Showdown() | ev.FaroTurned() | ev.FaroBonus():
            record.last_result = number
        # Unless a stand-in is playing the turn, the person has now read the head of their panel.
        case ev.Acted(seat) | ev.TurnEnded(seat) if record.chairs[seat].acted_in == table.turn:
            chair = record.chairs[seat]
            chair.by_proxy = []
            if isinstance(event, ev.TurnEnded) and chair.note_turn < table.turn:
                chair.note = ""
    for seat, chair in enumerate(record.chairs):
        proxy_log.log_event(chair.by_proxy, seat, number, event)
