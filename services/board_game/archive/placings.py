"""Who played in a game that is over, and whose each seat's place is."""

import sqlite3
from collections import Counter
from collections.abc import Mapping
from datetime import datetime

from msgspec.structs import replace

from data.store.queries.placings import PlacedGame, Placing, Role
from data.store.table import Table
from engine.core.questions import Seat
from services.board_game.table.record import GameRecord
from services.board_game.table.spells import Spell
from services.server import ratings


def credited(record: GameRecord, seat: Seat, at: datetime) -> int | None:
    """The person who gets the seat's place, if any.

    That is its owner, if they stayed and played half of its turns. Otherwise it is a substitute:
    one who played most of them, or else one who played some and saw the game out.
    """
    chair, turns = record.chairs[seat], _turns(record, seat)
    # A game of an earlier release has turns that no spell tells of. They were the owner's.
    total = max(chair.attendance.turns, turns.total())
    if _owner_stayed(record, seat, at) and 2 * (turns.total() - turns[chair.owner]) <= total:
        return chair.owner
    substitutes = [user for user in chair.holders if user != chair.owner and turns[user]]
    last = chair.user_id if chair.present and chair.user_id in substitutes else None
    return next((user for user in substitutes if 2 * turns[user] > total), last)


def credit_line(record: GameRecord, seat: Seat, at: datetime) -> Spell:
    """Under whose name the seat stands in the final score."""
    chair, user_id = record.chairs[seat], credited(record, seat, at)
    holder = Spell(seat, 0, chair.name, chair.user_id)
    if user_id == chair.user_id:
        return holder
    spells = [spell for spell in record.spells if spell.seat == seat]
    if user_id:
        return Spell(seat, 0, next(s.name for s in spells[::-1] if s.user_id == user_id), user_id)
    unmanned = [spell for spell in spells if spell.by == "stand_in" or not spell.user_id]
    return max(unmanned, key=lambda s: len(s.turns), default=replace(holder, by="stand_in"))


def record_game(
    db: sqlite3.Connection,
    table: Table,
    record: GameRecord,
    places: Mapping[Seat, int],
    at: datetime,
    *,
    seasonal: bool = True,
) -> None:
    """With no `places` the game was ended early, which counts only if somebody had dropped out."""
    stints = [*record.former, *(chair.stint() for chair in record.chairs if chair.user_id)]
    names = {stint.user_id: stint.name for stint in stints}
    placed: list[Placing] = []
    for seat, chair in enumerate(record.chairs):
        if places:
            kept_by = credited(record, seat, at)
        elif record.has_had_a_turn(seat):
            kept_by = chair.owner if _owner_stayed(record, seat, at) else None
        else:
            continue
        placed += [ratings.ERASED] * chair.forfeited
        for user in filter(names.__contains__, chair.holders):
            role: Role = "player" if user == kept_by else "dropout"
            if user != chair.owner:
                if not _turns(record, seat)[user]:
                    continue
                role = "substitute"
            kept = sum(one.deadlines_kept for one in stints if one.user_id == user)
            missed = sum(one.deadlines_missed for one in stints if one.user_id == user)
            place = places.get(seat) if user == kept_by else None
            placed.append(Placing(user, place, role, kept, missed))
    if places or (record.setup.rated and {"dropout", "player"} <= {one.role for one in placed}):
        game = PlacedGame(table.id, table.guild_id, at, len(places or record.chairs), placed)
        ratings.record_game(db, game, names, rated=record.setup.rated, seasonal=seasonal)


def _owner_stayed(record: GameRecord, seat: Seat, at: datetime) -> bool:
    chair = record.chairs[seat]
    if chair.user_id == chair.owner:
        return chair.present
    until = {one.user_id: one.safe_until for one in record.former}.get(chair.owner or 0)
    return until is not None and at < until


def _turns(record: GameRecord, seat: Seat) -> Counter[int | None]:
    """By who played them. Under None are a computer's, and a stand-in's for somebody absent."""
    turns: Counter[int | None] = Counter()
    for spell in record.spells:
        if spell.seat == seat:
            turns[None if spell.by == "stand_in" else spell.user_id] += len(spell.turns)
    return turns
