"""`/stats`: what a person, or the whole server, has played and won."""

from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Final

import discord
from discord.ext import commands

from cogs.common.base_bot import Interaction
from cogs.common.commands import slash
from cogs.common.drawing import draw
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import Reply, answer, redraw
from cogs.common.uploads import may_upload
from cogs.controls import Address, Press, button, on_press
from cogs.server.career import career_lines, faro_lines
from cogs.server.sharing import share
from cogs.server.visibility import is_for_all, sees
from engine.content import Content
from render.pictures.leaderboard import rating_picture
from render.words import Words, describe, safe_name
from render.words.rating_text import signed
from services.board_game.stats import Source, Stats
from services.server.records import Records

_LISTED: Final = 5
_SOURCES_LISTED: Final = 8


class StatsCog(commands.Cog):
    @slash("command-stats")
    async def stats(self, interaction: Interaction, member: discord.Member | None = None) -> None:
        await answer(interaction, await _page(interaction, member))


@on_press("stats", "own")
async def _own(interaction: Interaction, press: Press) -> None:
    assert isinstance(interaction.user, discord.Member)
    await redraw(interaction, await _page(interaction, interaction.user))


@on_press("stats", "share", posts=True)
async def _share(interaction: Interaction, press: Press) -> None:
    member = None
    if press.detail and interaction.guild:
        try:
            member = await interaction.guild.fetch_member(int(press.detail))
        except discord.NotFound:
            raise DeclinedError(words_of(interaction)("stats-member-gone")) from None
    await share(interaction, replace(await _page(interaction, member, public=True), rows=()))


async def _page(
    interaction: Interaction, member: discord.Member | None, *, public: bool = False
) -> Reply:
    bot, words, guild_id = interaction.client, words_of(interaction), interaction.guild_id or 0
    stats = await bot.games.history.stats(guild_id, member.id if member else None)
    records, picture, rated = Records(bot.store), None, False
    if member:
        career = await records.career(guild_id, member.id)
        heading = words("learning-stats-of", name=safe_name(member.display_name))
        # A game in a channel that is not for everyone keeps its name and its link to itself.
        shown = {
            past.game.id
            for past in career.past_games
            if await (is_for_all if public else sees)(
                interaction, past.game.channel_id, past.game.setup.parent_id
            )
        }
        extras, rated = career_lines(words, career, shown), career.standing is not None
        if career.standing and may_upload(bot, guild_id):
            name, games = member.display_name, career.standing.games
            picture = await draw(partial(rating_picture, words, name, career.course, games))
    else:
        heading = words("learning-stats-server")
        extras = faro_lines(words, await records.faro_standings(guild_id))
    figures = _stats(words, bot.content, stats, bool(member))
    sharing = Address("stats", "share", detail=str(member.id) if member else "")
    # A rating outlives the games that it came from.
    totals = figures[:1] or ([] if rated else [words("learning-stats-none")])
    own = [] if member else [button(Address("stats", "own"), words("stats-own"))]
    text = "\n".join([heading, *totals, *extras, *figures[1:]])
    return Reply(text, picture, [[*own, button(sharing, words("share-button"))]])


def _stats(words: Words, content: Content, stats: Stats, personal: bool) -> list[str]:
    if not stats.games:
        return []
    lines = [
        words(
            "learning-stats-games" if personal else "learning-stats-games-server",
            games=stats.games,
            wins=stats.wins,
            best=stats.best_score,
        )
    ]
    if stats.winners and not personal:
        winners = (f"<@{user}> ({wins})" for user, wins in stats.winners[:_LISTED])
        lines.append(words("learning-stats-winners", people=", ".join(winners)))
    lines += ["", words("learning-stats-characters")]
    for played in stats.characters[:_LISTED]:
        known = content.characters.get(played.character)
        name = words.text(known.title) if known else played.character
        lines.append(
            words("learning-stats-character", name=name, games=played.games, wins=played.wins)
        )
    lines += ["", words("learning-stats-sources"), *_sources(words, stats)]
    if stats.typical_turn is not None:
        lines += ["", words("learning-stats-turn", time=_duration(words, stats.typical_turn))]
    return lines


def _sources(words: Words, stats: Stats) -> list[str]:
    """Gains and losses, which add up to the final scores."""
    gains = [(_source_name(words, source), lp) for source, lp in stats.sources[:_SOURCES_LISTED]]
    gains.append((words("stats-other-gains"), sum(lp for _, lp in stats.sources[_SOURCES_LISTED:])))
    gained = sum(lp for _, lp in gains)
    losses = {
        words("stats-wounds"): stats.wounds,
        words("stats-lost-in-play"): stats.total - gained - stats.wounds,
    }
    return [
        *(
            words("learning-stats-source", name=name, lp=lp, share=round(100 * lp / gained))
            for name, lp in gains
            if lp
        ),
        *(words("stats-loss", name=name, lp=signed(lp)) for name, lp in losses.items() if lp),
        words("stats-total", lp=stats.total),
    ]


def _source_name(words: Words, source: Source) -> str:
    if source == "final_scoring":
        return words("learning-final-scoring")
    return describe.cause(words, source)


def _duration(words: Words, span: timedelta) -> str:
    seconds = round(span.total_seconds())
    if seconds < 120:
        return words("learning-seconds", count=seconds)
    if seconds < 7200:
        return words("learning-minutes", count=round(seconds / 60))
    return words("learning-hours", count=round(seconds / 3600))
