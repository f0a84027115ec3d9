"""/help, /rules and /stats."""

from contextlib import suppress
from datetime import timedelta
from typing import Final

import discord
from discord import app_commands
from discord.ext import commands

from cogs.common.commands import slash
from cogs.common.guard import suggesting
from cogs.common.language import private_words, words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import Reply, answer, redraw
from cogs.common.services import Bot, Interaction
from cogs.controls import Address, Press, Presses, box, on_press
from cogs.controls.paging import page_buttons
from cogs.panel.whereabouts import table_here
from data.store.errors import DeniedError
from data.store.table import OPEN
from data.tables.stats import Stats
from engine.content import Content
from render.words import Words, clip, describe, safe_name
from render.words.help import help_pages
from render.words.lookup import look_up, search

_LISTED: Final = 5


class LearningCog(commands.Cog):
    @slash("command-help", in_dms=True)
    async def help(self, interaction: Interaction) -> None:
        await answer(interaction, _help_page(words_of(interaction), 1))

    @slash("command-rules", in_dms=True)
    async def rules(self, interaction: Interaction, topic: str) -> None:
        words = words_of(interaction)
        text = look_up(words, await _content_here(interaction), topic)
        if text is None:
            raise DeclinedError(words("learning-no-rule", text=safe_name(topic, limit=40)))
        await answer(interaction, text)

    @rules.autocomplete("topic")
    @suggesting
    async def _topics(self, interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
        hits = search(await private_words(interaction), await _content_here(interaction), text)
        return [app_commands.Choice(name=clip(hit.label, 100), value=hit.key) for hit in hits]

    @slash("command-stats")
    async def stats(self, interaction: Interaction, member: discord.Member | None = None) -> None:
        bot, words = interaction.client, words_of(interaction)
        stats = await bot.tables.history.stats(interaction.guild_id, member.id if member else None)
        if member:
            heading = words("learning-stats-of", name=safe_name(member.display_name))
        else:
            heading = words("learning-stats-server")
        lines = _stats(words, bot.content, stats, bool(member))
        await answer(interaction, "\n".join([heading, *lines]))


@on_press("learn", "help")
async def _turn_page(interaction: Interaction, press: Press) -> None:
    await redraw(interaction, _help_page(words_of(interaction), int(press.detail)))


async def _content_here(interaction: Interaction) -> Content:
    """A game in play keeps the cards it began with, whatever new games get."""
    with suppress(DeniedError, DeclinedError):
        shown = await interaction.client.tables.play.public(await table_here(interaction))
        if shown.game.status in OPEN:
            return shown.content
    return interaction.client.content


def _help_page(words: Words, number: int) -> Reply:
    pages = help_pages(words)
    number = min(number, len(pages))
    title, text = pages[number - 1]
    row = page_buttons(words, Address("learn", "help"), number, len(pages))
    return Reply(embeds=[box(text, title)], rows=[row])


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


async def setup(bot: Bot) -> None:
    bot.add_dynamic_items(Presses)
    await bot.add_cog(LearningCog())
