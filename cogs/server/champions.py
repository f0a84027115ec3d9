"""The lines that name a season's champions."""

from collections.abc import Sequence
from typing import Final

from render.words import Words
from render.words.rating_text import rating_summary
from services.server.season_service import SeasonResult

_MOST_CHAMPIONS: Final = 12  # of those who are level


def crowning(words: Words, result: SeasonResult) -> tuple[list[str], list[int]]:
    """A line for each game, and the champions' ids."""
    legends = [row for row in result.board_game if row.place == 1][:_MOST_CHAMPIONS]
    gamblers = [row for row in result.faro if row.place == 1][:_MOST_CHAMPIONS]
    lines = [words("season-no-champion"), words("season-no-faro-champion")]
    if legends:
        who, record = (
            _mentions(words, [r.user_id for r in legends]),
            rating_summary(words, legends[0]),
        )
        lines[0] = words("season-champion", who=who, record=record)
    if gamblers:
        who = _mentions(words, [row.user_id for row in gamblers])
        lines[1] = words("season-faro-champion", who=who, points=gamblers[0].points)
    return lines, list({row.user_id for row in legends} | {row.user_id for row in gamblers})


def _mentions(words: Words, user_ids: Sequence[int]) -> str:
    return words.all_of(f"<@{user}>" for user in user_ids)
