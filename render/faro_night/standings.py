"""Who is ahead: tonight, and over all the server's nights."""

from collections.abc import Sequence
from datetime import datetime
from typing import Final

from engine.faro_night.views import NightView, Standing
from render.faro_night.phrases import lines, who
from render.words import Words, length, safe_name
from services.faro_night.leaderboard_row import POINTS, LeaderboardRow

MESSAGE_LENGTH: Final = 2000
_MEDALS: Final = {1: "🥇", 2: "🥈", 3: "🥉"}
_REGULARS_SHOWN: Final = 8


def leaders(words: Words, view: NightView, most: int) -> str:
    rows = [standing_row(words, view, each) for each in view.standings[:most]]
    if more := len(view.standings) - len(rows):
        rows.append("-# " + words("faro-night-more-players", count=more))
    return lines(*rows)


def all_standings(words: Words, view: NightView) -> list[str]:
    """As many messages as it takes."""
    pages = [f"### {words('faro-night-button-standings')}"]
    rows = [standing_row(words, view, each) for each in view.standings]
    for row in rows or [words("faro-night-empty-table")]:
        if length(pages[-1]) + length(row) >= MESSAGE_LENGTH:
            pages.append(row)
        else:
            pages[-1] += f"\n{row}"
    return pages


def standing_row(words: Words, view: NightView, player: Standing) -> str:
    row = f"{_place(player.place, medals=view.phase == 'over')} {who(words, player)}"
    row += f" · **{words.money(player.result)}**"
    if change := sum(chip.net for chip in player.chips):
        row += f" ({words.money(change, signed=True)})"
    if player.gp:
        row += f" · {words('faro-night-gp', count=player.gp)}"
    if player.loans:
        row += f" · {words('faro-night-owes', loans=words.money(player.loans))}"
    if player.awaited or player.answered:
        row += " ✅" if player.answered else " ⏳"
    return row


def leaderboard(
    words: Words,
    month: datetime,
    this_month: Sequence[LeaderboardRow],
    ever: Sequence[LeaderboardRow],
    me: int,
) -> str:
    """The best of each list, and whoever asked."""
    title = f"{words('faro-night-month', number=month.month)} {month.year}"
    return lines(
        f"## {words('faro-night-leaderboard')}",
        f"### {title}",
        _regulars(words, this_month, me),
        f"### {words('faro-night-all-time')}",
        _regulars(words, ever, me),
        "-# " + words("faro-night-scoring", points=words.all_of(map(str, POINTS[:-1]))),
    )


def _regulars(words: Words, regulars: Sequence[LeaderboardRow], me: int) -> str:
    rows = [
        f"{_place(each.place, medals=True)} **{safe_name(each.name, limit=20)}** · "
        + words("faro-night-regular", points=each.points, wins=each.wins, nights=each.nights)
        for index, each in enumerate(regulars)
        if index < _REGULARS_SHOWN or each.user_id == me
    ]
    return lines(*rows) or words("faro-night-no-nights")


def _place(place: int, *, medals: bool) -> str:
    """Not "1.", which Discord would turn into a list and renumber where places are shared."""
    return _MEDALS[place] if medals and place in _MEDALS else f"`{place:>2}`"
