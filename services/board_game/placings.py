"""Who played in a finished game and where they came, as the ratings need to know it."""

from collections.abc import Mapping
from datetime import datetime

from data.store.table import Table
from engine.questions import Seat
from services.board_game.record import Chair, GameRecord
from services.server.ratings import FinishedGame, Placing


def has_played(chair: Chair) -> bool:
    """Being handed a seat takes no consent, so a substitute counts only once they have answered."""
    return chair.holders[:1] == [chair.user_id] or chair.acted_in >= 0


def finished_game(
    table: Table, record: GameRecord, places: Mapping[Seat, int], at: datetime
) -> FinishedGame:
    """Whoever gave up their seat, or ended the game with a stand-in keeping it, has no place."""
    spells = [
        Placing(one.user_id, one.name, None, one.deadlines_kept, one.deadlines_missed)
        for one in record.former
    ]
    for seat, chair in enumerate(record.chairs):
        if chair.user_id is not None and has_played(chair):
            place = None if chair.away else places.get(seat)
            kept, missed = chair.deadlines_kept, chair.deadlines_missed
            spells.append(Placing(chair.user_id, chair.name, place, kept, missed))
    # Somebody who took their seat back has several spells in it. The last one has their place.
    placings = [
        last._replace(
            deadlines_kept=sum(one.deadlines_kept for one in spells if one.user_id == user),
            deadlines_missed=sum(one.deadlines_missed for one in spells if one.user_id == user),
        )
        for user, last in {one.user_id: one for one in spells}.items()
    ]
    seats = len(places) or len(record.chairs)
    return FinishedGame(table.id, table.guild_id, at, seats, record.setup.rated, placings)
