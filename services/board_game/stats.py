"""The figures behind `/stats`, from one row for each seat of each finished game."""

import sqlite3
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from statistics import median
from typing import Final, Literal, TypeAlias, cast

import msgspec
from msgspec import Struct

from data.store import rows
from data.store.errors import DeniedError
from data.store.table import Table
from engine.events import Cause, Changed, GameOver
from engine.views import PublicView
from services.board_game.open_game import OpenGame, read_events
from services.board_game.placings import finished_game
from services.board_game.record import GameRecord, read_record
from services.server import ratings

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
    """People's seats in finished games. Computer players are not counted."""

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
    finished = finished_game(game.table, game.record, places, game.now)
    game.edit.also(lambda db: write_results(db, game.table, game.record, view))
    game.edit.also(lambda db: ratings.record_game(db, finished))


def write_results(
    db: sqlite3.Connection, table: Table, record: GameRecord, view: PublicView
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
            turn_seconds=chair.turn_seconds,
            wounds=score.wounds,
        )
        db.execute(
            "INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?)",
            (table.id, score.seat, table.guild_id, chair.user_id, msgspec.json.encode(result)),
        )


def rate_old_games(db: sqlite3.Connection) -> None:
    """Games from before there were ratings, and imported ones, count toward all time only."""
    games = []
    for (table_id,) in db.execute("SELECT table_id FROM games_to_rate").fetchall():
        with suppress(DeniedError):  # one that cannot be read stays unrated
            games.append(_old_game(db, rows.load(db, table_id)))
    for game in sorted(games, key=lambda game: game.finished_at):
        ratings.record_game(db, game, seasonal=False)
    db.execute("DELETE FROM games_to_rate")


def _old_game(db: sqlite3.Connection, table: Table) -> ratings.FinishedGame:
    """This also adds the wounds, which release 1.0 left out, to its results."""
    record = read_record(table.state)
    last = read_events(rows.events(db, table.id, record.events - _LAST_EVENTS))
    scores = [score for event in last if isinstance(event, GameOver) for score in event.scores]
    db.executemany(
        "UPDATE results SET body = CAST(json_set(CAST(body AS TEXT), '$.wounds', ?) AS BLOB) "
        "WHERE table_id = ? AND seat = ?",
        [(score.wounds, table.id, score.seat) for score in scores],
    )
    places = {score.seat: score.place for score in scores}
    return finished_game(table, record, places, record.turn_began or table.created_at)


def add_up(db: sqlite3.Connection, guild_id: int | None, user_id: int | None) -> Stats:
    where = {"guild_id": guild_id, "user_id": user_id}
    found = db.execute(
        "SELECT table_id, user_id, body FROM results WHERE user_id IS NOT NULL"
        + "".join(f" AND {name} = :{name}" for name, value in where.items() if value is not None),
        where,
    )
    results = [(game, user, msgspec.json.decode(body, type=Result)) for game, user, body in found]
    won = [(game, user, result) for game, user, result in results if result.place == 1]
    played = Counter(result.character for *_, result in results)
    wins = Counter(result.character for *_, result in won)
    sources: Counter[str] = Counter()
    for *_, result in results:
        sources.update(result.sources)
    seconds = [turn for *_, result in results for turn in result.turn_seconds]
    return Stats(
        games=len({game for game, *_ in results}),
        wins=len({game for game, *_ in won}),
        best_score=max((result.total for *_, result in results), default=0),
        characters=[
            CharacterStats(name, games, wins[name]) for name, games in played.most_common()
        ],
        sources=cast("list[tuple[Source, int]]", sources.most_common()),
        typical_turn=timedelta(seconds=median(seconds)) if seconds else None,
        winners=Counter(user for _, user, _ in won).most_common(),
        wounds=sum(result.wounds for *_, result in results),
        total=sum(result.total for *_, result in results),
    )
