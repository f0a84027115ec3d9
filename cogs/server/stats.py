"""`/stats`: what a person, or the whole server, has played and won."""

from datetime import timedelta
from typing import Final

import discord
from discord.ext import commands

from cogs.common.base_bot import Interaction
from cogs.common.commands import slash
from cogs.common.language import words_of
from cogs.common.replies import answer
from engine.content import Content
from render.words import Words, describe, safe_name
from services.board_game.stats import Stats

_LISTED: Final = 5


class StatsCog(commands.Cog):
    @slash("command-stats")
    async def stats(self, interaction: Interaction, member: discord.Member | None = None) -> None:
        bot, words = interaction.client, words_of(interaction)
        stats = await bot.games.history.stats(interaction.guild_id, member.id if member else None)
        if member:
            heading = words("learning-stats-of", name=safe_name(member.display_name))
        else:
            heading = words("learning-stats-server")
        lines = _stats(words, bot.content, stats, bool(member))
        await answer(interaction, "\n".join([heading, *lines]))


def _stats(words: Words, content: Content, stats: Stats, personal: bool) -> list[str]:
    if not stats.games:
        return [words("learning-stats-none")]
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
    lines += ["", words("learning-stats-sources")]
    total = sum(lp for _, lp in stats.sources)
    for source, lp in stats.sources[: 2 * _LISTED]:
        name = (
            words("learning-final-scoring")
            if source == "final_scoring"
            else describe.cause(words, source)
        )
        lines.append(
            words("learning-stats-source", name=name, lp=lp, share=round(100 * lp / total))
        )
    if stats.typical_turn is not None:
        lines += ["", words("learning-stats-turn", time=_duration(words, stats.typical_turn))]
    return lines


def _duration(words: Words, span: timedelta) -> str:
    seconds = round(span.total_seconds())
    if seconds < 120:
        return words("learning-seconds", count=seconds)
    if seconds < 7200:
        return words("learning-minutes", count=round(seconds / 60))
    return words("learning-hours", count=round(seconds / 3600))
