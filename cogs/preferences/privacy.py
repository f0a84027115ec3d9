"""`/privacy`: the policy, what is stored about a person, and erasing it."""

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
from render.words import Family, Words, safe_name
from render.words.pages import paginate
from render.words.privacy_policy import policy
from services import privacy
from services.board_game.snapshots import Stored

_MOST_LISTED = 10
#: By kind of table, and by SQL table. Board games and preferences have fuller lines of their own.
TABLES = Family("privacy-tables-{}", ("faro-night", "faro-schedule", "queue"))
ROWS = Family(
    "privacy-rows-{}",
    ("results", "decisions", "placings", "standings", "faro_placings", "faro_winners"),
)


class Privacy(commands.Cog):
    @slash("command-privacy", in_dms=True)
    async def privacy(self, interaction: Interaction) -> None:
        overview = await _overview(interaction)
        if overview.rows:
            await answer(interaction, overview)
        else:
            await _show_policy(interaction, after=overview.text)


class Erase(
    discord.ui.DynamicItem[discord.ui.Button[Any]],
    template=r"privacy:(?P<step>ask|erase|keep|policy)",
):
    """It acts on whoever presses it, so it needs to carry nobody's id."""

    def __init__(self, step: str, label: str | None) -> None:
        style = (
            discord.ButtonStyle.danger
            if step in ("ask", "erase")
            else discord.ButtonStyle.secondary
        )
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
            await privacy.erase(bot.store, bot.kinds, interaction.user.id)
            bot.dispatch("erased")
            await redraw(interaction, words("privacy-erased"))
        elif self._step == "policy":
            await _show_policy(interaction)
        else:
            await redraw(interaction, await _overview(interaction))


async def _show_policy(interaction: Interaction, after: str = "") -> None:
    bot = interaction.client
    sections = policy(words_of(interaction), bot.keep_days, bot.contact)
    for page in paginate(f"{part}\n" for part in (*sections, after) if part):
        await answer(interaction, page)


async def _overview(interaction: Interaction) -> Reply:
    bot, words, user_id = interaction.client, words_of(interaction), interaction.user.id
    stored = await bot.games.people.stored(user_id)
    found = await privacy.inventory(bot.store, bot.kinds, user_id)
    lines = _names(words, sorted({*stored.names, *found.names} - {""}))
    lines += _inventory(words, stored, await bot.store.preferences(user_id))
    lines += [words(TABLES(kind), count=n) for kind, n in found.tables.items() if kind in TABLES]
    lines += [words(ROWS(name), count=n) for name, n in found.rows.items() if n and name in ROWS]
    if not lines:
        return Reply(words("privacy-nothing"))
    text = "\n".join([words("privacy-heading"), *lines, words("privacy-never")])
    buttons = [Erase("policy", words("privacy-policy")), Erase("ask", words("privacy-erase"))]
    return Reply(text, rows=[buttons])


def _names(words: Words, names: list[str]) -> list[str]:
    listed = words.all_of(safe_name(name) for name in names[:_MOST_LISTED])
    return [words("privacy-names", count=len(names), names=listed)] if names else []


def _inventory(words: Words, stored: Stored, preferences: Preferences) -> list[str]:
    lines = []
    if stored.games:
        channels = list(dict.fromkeys(f"<#{game.channel_id}>" for game in stored.games))
        listed = " ".join(channels[:_MOST_LISTED]) + (" …" if channels[_MOST_LISTED:] else "")
        lines.append(words("privacy-games", count=len(stored.games), channels=listed))
    if stored.orders:
        lines.append(words("privacy-orders", count=stored.orders))
    if stored.plans:
        lines.append(words("privacy-plans", count=stored.plans))
    if stored.notes:
        lines.append(words("privacy-notes", count=stored.notes))
    if stored.preferences:
        lines.append(words("privacy-preferences", zone=preferences.time_zone))
    return lines
