"""The lines of `/stats` about ratings, deadlines, past games and Faro."""

from collections.abc import Container, Sequence
from typing import Final

from discord.utils import format_dt

from cogs.board_game.game_name import game_name
from cogs.common.replies import channel_link
from render.words import Words, safe_name
from render.words.rating_text import signed
from services.faro_night.leaderboard_row import LeaderboardRow
from services.server.records import Career, PastGame

_REGULARS: Final = 3


def career_lines(words: Words, career: Career, shown: Container[int]) -> list[str]:
    """Only the games whose ids are in `shown` get their name and link."""
    lines = []
    if own := career.standing:
        rating, people = str(own.rating), career.rated_people
        lines.append(words("stats-rating", rating=rating, place=own.place, of=people))
    if deadlines := career.deadlines_kept + career.deadlines_missed:
        lines.append(words("stats-deadlines", kept=career.deadlines_kept, of=deadlines))
    if faro := career.faro:
        record = words("stats-faro-record", nights=faro.nights, wins=faro.wins, points=faro.points)
        lines.append(words("stats-faro", place=faro.place, record=record))
    if career.past_games:
        lines += ["", words("stats-past-games")]
        lines += [_past_game(words, past, past.game.id in shown) for past in career.past_games]
    return lines


def faro_lines(words: Words, regulars: Sequence[LeaderboardRow]) -> list[str]:
    best = [f"{safe_name(row.name)} ({row.points})" for row in regulars[:_REGULARS]]
    return [words("stats-faro-regulars", people=", ".join(best))] if best else []


def _past_game(words: Words, past: PastGame, shown: bool) -> str:
    game = past.game
    link = channel_link(game.guild_id, game.channel_id)
    parts = [
        format_dt(past.finished_at, "d"),
        f"[{safe_name(game_name(game), limit=40)}]({link})" if shown else "",
        words("stats-place", place=past.place, of=past.seats)
        if past.place
        else words("stats-dropped-out"),
        "" if past.change is None else signed(past.change),
    ]
    return "- " + " · ".join(filter(None, parts))
