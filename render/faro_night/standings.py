"""Who is ahead: tonight, and over all the server's nights."""

from collections.abc import Sequence
from datetime import datetime
from typing import Final

from engine.faro_night.views import NightView, PosseStanding, Standing
from render.faro_night.formats import in_danger, riders
from render.faro_night.phrases import names, out_since, posse_name, some_of, who
from render.words import Words, safe_name
from render.words.core.pages import lines, paginate, sentences
from render.words.overview.rating_text import place_mark
from services.faro_night.scoring import POINTS, LeaderboardRow

PAGE: Final = 10  # rows of the leaderboard
_IN_SUMMARY: Final = 8


def leaders(words: Words, view: NightView, most: int) -> str:
    if view.posses:
        return lines(*(_posse_rows(words, view, team, min(most, 4)) for team in view.posses))
    most += len(view.standings) == most + 1  # "1 more" is no shorter than their row
    rows = [standing_row(words, view, each) for each in view.standings[:most]]
    if more := len(view.standings) - len(rows):
        rows.append("-# " + words("faro-night-more-players", count=more))
    return lines(*rows)


def all_standings(words: Words, view: NightView) -> list[str]:
    """As many messages as it takes."""
    rows = []
    for team in view.posses:
        rows.append(_posse_row(words, view, team))
        rows += [standing_row(words, view, each) for each in riders(view, team)]
    listed = {team.number for team in view.posses}
    rows += [standing_row(words, view, each) for each in view.standings if each.posse not in listed]
    heading = f"### {words('faro-night-button-standings')}"
    return paginate([heading, *(rows or [words("faro-night-empty-table")])])


def standing_row(words: Words, view: NightView, player: Standing) -> str:
    place = "•" if view.posses else place_mark(player.place, medals=view.phase == "over")
    row = f"{place} {who(words, player)}"
    row += f" · **{words.money(player.result)}**"
    if change := player.change:
        row += f" ({words.money(change, signed=True)})"
    if player.gp and not player.out_from:
        row += f" · {words('faro-night-gp', count=player.gp)}"
    if player.loans:
        row += f" · {words('faro-night-owes', loans=words.money(player.loans))}"
    if view.phase == "over" and player.out_from:
        row += f" · {out_since(words, player)}"
    elif player.out_from:
        backed = view.in_seat(player.backing)
        row += " · 🪦" + (
            f" {words('faro-night-backs', name=who(words, backed))}" if backed else ""
        )
    elif view.phase != "over" and in_danger(view, player):
        row += " · ✂️"
    if (player.awaited or player.answered) and not player.habit:
        row += " ✅" if player.answered else " ⏳"
    return row


def leaderboard(
    words: Words,
    month: datetime,
    this_month: Sequence[LeaderboardRow],
    ever: Sequence[LeaderboardRow],
    me: int,
    season: str = "",
) -> str:
    """The best of each list, and whoever asked."""

    def best(rows: Sequence[LeaderboardRow]) -> str:
        shown = (row for n, row in enumerate(rows) if n < _IN_SUMMARY or row.user_id == me)
        return lines(*(_row(words, row) for row in shown)) or words("faro-night-no-nights")

    return lines(
        f"## {words('faro-night-leaderboard')}",
        season,
        f"### {month_name(words, month)}",
        best(this_month),
        f"### {words('faro-night-all-time')}",
        best(ever),
        "-# " + words("faro-night-scoring", points=words.all_of(map(str, POINTS[:-1]))),
    )


def season_line(
    words: Words, season: str, rows: Sequence[LeaderboardRow], me: int, my_name: str
) -> str:
    if not rows:
        return ""
    first = [row for row in rows if row.place == 1]
    own = next((row for row in rows if row.user_id == me), None)
    asker = safe_name(my_name, limit=20)
    told = some_of(words, first, 2, lambda row: safe_name(row.name, limit=20))
    return sentences(
        words("faro-night-season-lead", season=season, names=told, count=len(first)),
        words("faro-night-their-place", name=asker, place=own.place, players=len(rows))
        if own
        else words("faro-night-their-no-place", name=asker),
    )


def leaderboard_page(
    words: Words, period: str, rows: Sequence[LeaderboardRow], page: int, me: int
) -> str:
    own = next((row for row in rows if row.user_id == me), None)
    shown = rows[(page - 1) * PAGE : page * PAGE]
    return lines(
        f"### {words('faro-night-leaderboard')}: {period}",
        *(_row(words, row) + (" 👈" if row is own else "") for row in shown),
        words("faro-night-your-place", place=own.place, players=len(rows))
        if own
        else words("faro-night-your-no-place" if rows else "faro-night-no-nights"),
    )


def month_name(words: Words, month: datetime) -> str:
    return f"{words('faro-night-month', number=month.month)} {month.year}"


def _row(words: Words, row: LeaderboardRow) -> str:
    score = words("faro-night-score", points=row.points, wins=row.wins, nights=row.nights)
    return f"{place_mark(row.place, medals=True)} **{safe_name(row.name, limit=20)}** · {score}"


def _posse_row(words: Words, view: NightView, team: PosseStanding) -> str:
    place = place_mark(team.place, medals=view.phase == "over")
    name = posse_name(words, view.options, team.number)
    return sentences(
        f"{place} {name} · **{words.money(team.score)}**",
        f"({words.money(team.change, signed=True)})" if team.change else "",
        "🎯" if team.number == view.wanted and view.phase != "over" else "",
    )


def _posse_rows(words: Words, view: NightView, team: PosseStanding, most: int) -> str:
    return f"{_posse_row(words, view, team)}\n-# {names(words, riders(view, team), most)}"
