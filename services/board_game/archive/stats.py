"""The figures behind `/stats`, from one row for each seat of each finished game."""

import sqlite3
from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta
from statistics import median
from typing import Final, Literal, TypeAlias, cast

import msgspec
from msgspec import Struct

from data.store import rows
from data.store.errors import DeniedError
from data.store.queries import results
from data.store.table import Table
from engine.core.events import Changed, GameOver
from engine.core.occasions import Cause
from engine.core.views import PublicView
from services.board_game.archive import placings
from services.board_game.table.open_game import OpenGame, read_events
from services.board_game.table.record import GameRecord, read_record

#: In play, or at the final scoring.
Source: TypeAlias = Cause | Literal["final_scoring"]

_LAST_EVENTS: Final = 10  # among which is the final score


class Result(Struct, frozen=True, kw_only=True):
    character: str
    place: int
    total: int
    sources: dict[str, int]  # LP gained
    turn_seconds: list[int]
    wounds: int = 0  # LP that they cost at the final scoring, so zero or less


class CharacterStats(Struct, frozen=True):
    character: str  # its id
    games: int
    wins: int


class Stats(Struct, frozen=True, kw_only=True):
    """A game is one that a person played to its result, and a win is first place of all seats."""

    games: int
    wins: int  # games that a person won
    best_score: int
    characters: list[CharacterStats]  # most played first
    sources: list[tuple[Source, int]]  # LP gained, largest first
    typical_turn: timedelta | None  # the median, from a turn's start to its end
    winners: list[tuple[int, int]]  # user ids and their wins, most first
    wounds: int = 0  # LP, zero or less
    total: int = 0  # of the final scores: the sources, the wounds, and LP lost in play


def keep_results(game: OpenGame) -> None:
    view = game.match.public_view()
    places = {score.seat: score.place for score in view.scores or ()}
    table, record, now = game.table, game.record, game.now
    record.credits = [placings.credit_line(record, seat, now) for seat in range(len(game.chairs))]
    game.edit.also(write_results, table, record, view, now)
    game.edit.also(placings.record_game, table, record, places, now)


def write_results(
    db: sqlite3.Connection, table: Table, record: GameRecord, view: PublicView, at: datetime
) -> None:
    gained: dict[int, Counter[str]] = {seat: Counter() for seat in range(len(record.chairs))}
    for event in read_events(rows.events(db, table.id)):
        if isinstance(event, Changed) and event.stat == "lp" and event.amount > 0:
            gained.setdefault(event.seat, Counter())[event.cause] += event.amount
    for score in view.scores or ():
        if score.seat < 0:
            continue
        chair, sources = record.chairs[score.seat], gained[score.seat]
        sources["final_scoring"] = score.total - score.track - score.wounds
        result = Result(
            character=view.players[score.seat].character,
            place=score.place,
            total=score.total,
            sources=dict(+sources),
            turn_seconds=chair.attendance.turn_seconds,
            wounds=score.wounds,
        )
        user_id = placings.credited(record, score.seat, at)
        results.save(db, table.id, score.seat, table.guild_id, user_id, msgspec.json.encode(result))


def rate_old_games(db: sqlite3.Connection) -> None:
    """Games from before there were ratings, oldest first. One that cannot be read stays unrated."""
    games = []
    for table_id in results.take_unrated(db):
        with suppress(DeniedError):
            table = rows.load(db, table_id)
            games.append((table, read_record(table.state)))
    for table, record in sorted(games, key=lambda game: finished_at(*game)):
        with suppress(DeniedError):
            rate_old_game(db, table, record)


def rate_old_game(db: sqlite3.Connection, table: Table, record: GameRecord) -> None:
    """For all time only. This also adds the wounds, which release 1.0 left out, to its results."""
    last = read_events(rows.events(db, table.id, record.events - _LAST_EVENTS))
    scores = [score for event in last if isinstance(event, GameOver) for score in event.scores]
    results.set_wounds(db, table.id, {score.seat: score.wounds for score in scores})
    places = {score.seat: score.place for score in scores}
    placings.record_game(db, table, record, places, finished_at(table, record), seasonal=False)


def finished_at(table: Table, record: GameRecord) -> datetime:
    return record.turn_began or table.created_at


def add_up(db: sqlite3.Connection, guild_id: int | None, user_id: int | None) -> Stats:
    bodies, places = results.of_people(db, guild_id, user_id)
    seats = [msgspec.json.decode(body, type=Result) for *_, body in bodies]
    places += [(game, user, one.place) for (game, user, _), one in zip(bodies, seats, strict=True)]
    won = dict.fromkeys((game, user) for game, user, place in places if place == 1)
    played = Counter(result.character for result in seats)
    wins = Counter(result.character for result in seats if result.place == 1)
    sources: Counter[str] = Counter()
    for result in seats:
        sources.update(result.sources)
    seconds = [turn for result in seats for turn in result.turn_seconds]
    return Stats(
        games=len({game for game, *_ in places}),
        wins=len({game for game, *_ in won}),
        best_score=max((result.total for result in seats), default=0),
        characters=[
            CharacterStats(name, games, wins[name]) for name, games in played.most_common()
        ],
        sources=cast("list[tuple[Source, int]]", sources.most_common()),
        typical_turn=timedelta(seconds=median(seconds)) if seconds else None,
        winners=Counter(user for _, user in won).most_common(),
        wounds=sum(result.wounds for result in seats),
        total=sum(result.total for result in seats),
    )
