"""`/leaderboard`: the server's ratings for a season or for all time, a page at a time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from discord import app_commands
from discord.ext import commands

from cogs.common.base_bot import Interaction
from cogs.common.commands import slash
from cogs.common.drawing import draw
from cogs.common.guard import suggesting
from cogs.common.language import private_words, words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer, redraw
from cogs.common.uploads import may_upload
from cogs.controls.router import Press, on_press
from cogs.parsing.matching import Offer, as_choices, meaning, suggestions
from cogs.server.champions import crowning
from cogs.server.sharing import share
from render.message.controls import MENU, Address, button, menu, option
from render.message.markup import timestamp
from render.message.paging import batches, turn_to
from render.message.reply import Reply
from render.pictures.kit.lettering import drawable_name
from render.pictures.leaderboard import leaderboard_picture
from render.words import Words, escape
from render.words.core.game_name import season_name
from render.words.overview.rating_text import rating_lines, rating_summary
from services.server.records import Leaderboard, Records
from services.server.season import ALL_TIME, RatingRow, Season

ROWS_A_PAGE: Final = 10


class LeaderboardCog(commands.Cog):
    @slash("command-leaderboard")
    async def leaderboard(
        self, interaction: Interaction, season: str = "", page: app_commands.Range[int, 1] = 1
    ) -> None:
        key = ""
        if season.strip():
            offer = meaning(await _offers(interaction), season)
            if offer is None:
                raise DeclinedError(words_of(interaction)("leaderboard-which-season"))
            key = offer.value
        await answer(interaction, await _page(interaction, key, page))

    @leaderboard.autocomplete("season")
    @suggesting
    async def _seasons(self, interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
        await private_words(interaction)
        return as_choices(suggestions(await _offers(interaction), text))


@on_press("leaderboard", "open", opens=True)
@on_press("leaderboard", "page")
@on_press("leaderboard", "season")
async def _show(interaction: Interaction, press: Press) -> None:
    key = press.values[0] if press.values else press.question
    await redraw(interaction, await _page(interaction, key, int(press.detail or 1)))


@on_press("leaderboard", "share", posts=True)
async def _share(interaction: Interaction, press: Press) -> None:
    page = await _page(interaction, press.question, int(press.detail), public=True)
    await share(interaction, replace(page, rows=()))


async def _offers(interaction: Interaction) -> list[Offer]:
    seasons = await Records(interaction.client.store).seasons(interaction.guild_id or 0)
    names = _names(words_of(interaction), seasons).items()
    return [Offer(key, name, (key,), (name, key)) for key, name in names]


def _names(words: Words, seasons: list[Season]) -> dict[str, str]:
    """By key: the current season, all time, and then the earlier ones."""
    listed = [seasons[0], None, *seasons[1:]]
    return {one.key if one else ALL_TIME: season_name(words, one) for one in listed}


async def _page(interaction: Interaction, key: str, number: int, *, public: bool = False) -> Reply:
    bot, words = interaction.client, words_of(interaction)
    records, guild_id = Records(bot.store), interaction.guild_id or 0
    board = await records.leaderboard(guild_id, key)
    key, title = board.season.key if board.season else ALL_TIME, season_name(words, board.season)
    over = board.season is not None and board.season.is_over(bot.store.now())
    pages = batches(board.rows, ROWS_A_PAGE) or [[]]
    rows, number, turn = turn_to(words, Address("leaderboard", "page", question=key), pages, number)
    own = next((row for row in board.rows if row.user_id == interaction.user.id), None)
    lines, champions = [f"### 🏆 {escape(title)}", _dates(words, board, over=over)], []
    if board.season and over:
        # For a quarter, which ends without a message, this is the only crowning.
        crowned = await crowning(bot, words, guild_id, board.season, interaction.channel_id or 0)
        lines, champions = lines + crowned.lines, crowned.legends
    elif not rows:
        lines.append(words("leaderboard-empty"))
    picture = None
    if rows and may_upload(bot, interaction.guild_id):
        picture = await draw(partial(leaderboard_picture, words, title, rows, own, champions))
    footer = "" if public or not rows else _own_place(words, own, len(board.rows))
    rules = words("leaderboard-rules") if rows else ""

    def text(listed: Sequence[RatingRow]) -> str:
        return "\n".join(filter(None, [*lines, *rating_lines(words, listed), footer, rules]))

    # The picture's fonts lack some scripts, so those names are given in words.
    undrawn = [row for row in rows if not (picture and drawable_name(row.name, ""))]
    names = list(_names(words, board.seasons).items())[:MENU]
    seasons = [option(value, name, chosen=value == key) for value, name in names]
    sharing = Address("leaderboard", "share", question=key, detail=str(number))
    controls = [
        turn,
        [menu(Address("leaderboard", "season"), words("leaderboard-menu"), seasons)],
        [button(sharing, words("share-button"))] if rows else [],
    ]
    return Reply(text(undrawn), picture, controls, text_alone=text(rows))


def _own_place(words: Words, own: RatingRow | None, people: int) -> str:
    if own is None:
        return words("leaderboard-unranked")
    return words("leaderboard-own", place=own.place, of=people, summary=rating_summary(words, own))


def _dates(words: Words, board: Leaderboard, *, over: bool) -> str:
    if board.season is None or board.season.ends is None:
        return ""
    when = timestamp(board.season.ends, "R")
    return words("leaderboard-ended" if over else "leaderboard-ends", when=when)
