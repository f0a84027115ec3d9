"""`/privacy`: what is stored about a person, and erasing it."""

import re
from typing import Any, Self

import discord
from discord.ext import commands

from cogs.common.base_bot import Interaction
from cogs.common.commands import slash
from cogs.common.guard import guarded
from cogs.common.language import words_of
from cogs.common.replies import Control, Reply, answer, redraw
from data.store.preferences import Preferences
from render.words import Words, safe_name
from services.board_game.snapshots import Stored

_MOST_LISTED = 10


class Privacy(commands.Cog):
    @slash("command-privacy", in_dms=True)
    async def privacy(self, interaction: Interaction) -> None:
        await answer(interaction, await _overview(interaction))


class Erase(
    discord.ui.DynamicItem[discord.ui.Button[Any]], template=r"privacy:(?P<step>ask|erase|keep)"
):
    """It acts on whoever presses it, so it needs to carry nobody's id."""

    def __init__(self, step: str, label: str | None) -> None:
        style = discord.ButtonStyle.secondary if step == "keep" else discord.ButtonStyle.danger
        super().__init__(discord.ui.Button(label=label, style=style, custom_id=f"privacy:{step}"))
        self._step = step

    @classmethod
    async def from_custom_id(
        cls, _: discord.Interaction[Any], item: Control, match: re.Match[str], /
    ) -> Self:
        return cls(match["step"], None)

    @guarded()
    async def callback(self, interaction: Interaction) -> None:  # type: ignore[override]
        bot, words = interaction.client, words_of(interaction)
        if self._step == "ask":
            buttons = [
                Erase("erase", words("privacy-confirm")),
                Erase("keep", words("privacy-keep")),
            ]
            await redraw(interaction, Reply(words("privacy-sure"), rows=[buttons]))
        elif self._step == "erase":
            for kind in bot.kinds.values():
                await kind.erase(interaction.user.id)
            await redraw(interaction, words("privacy-erased"))
        else:
            await redraw(interaction, await _overview(interaction))


async def _overview(interaction: Interaction) -> Reply:
    bot, words = interaction.client, words_of(interaction)
    stored = await bot.games.people.stored(interaction.user.id)
    lines = _inventory(words, stored, await bot.store.preferences(interaction.user.id))
    if not lines:
        return Reply(words("privacy-nothing"))
    text = "\n".join([words("privacy-heading"), *lines, words("privacy-never")])
    return Reply(text, rows=[[Erase("ask", words("privacy-erase"))]])


def _inventory(words: Words, stored: Stored, preferences: Preferences) -> list[str]:
    lines = []
    if stored.names:
        names = words.all_of(safe_name(name) for name in stored.names[:_MOST_LISTED])
        lines.append(words("privacy-names", count=len(stored.names), names=names))
    if stored.games:
        channels = list(dict.fromkeys(f"<#{game.channel_id}>" for game in stored.games))
        listed = " ".join(channels[:_MOST_LISTED]) + (" …" if channels[_MOST_LISTED:] else "")
        lines.append(words("privacy-games", count=len(stored.games), channels=listed))
    if stored.orders:
        lines.append(words("privacy-orders", count=stored.orders))
    if stored.results:
        lines.append(words("privacy-results", count=stored.results))
    if stored.other_tables:
        lines.append(words("privacy-faro", count=stored.other_tables))
    if stored.preferences:
        lines.append(words("privacy-preferences", zone=preferences.time_zone))
    return lines
