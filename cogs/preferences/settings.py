"""`/settings`: the language of a person, of a game, and of a server, and who hosts there."""

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from cogs.common.base_bot import Interaction
from cogs.common.commands import LANGUAGE_CHOICES, choices, slash
from cogs.common.language import server_language, speak, words_of
from cogs.common.permissions import on_whole_server, person_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer
from render.words.core.language import language_name

_AUTOMATIC = "auto"
_OR_AUTOMATIC = LANGUAGE_CHOICES + choices({_AUTOMATIC: "settings-automatic"})


class SettingsCog(commands.Cog):
    @slash("command-settings", in_dms=True)
    @app_commands.choices(
        language=_OR_AUTOMATIC, game_language=LANGUAGE_CHOICES, server_language=_OR_AUTOMATIC
    )
    async def settings(
        self,
        interaction: Interaction,
        language: str | None = None,
        game_language: str | None = None,
        server_language: str | None = None,
        hosts: discord.Role | None = None,
    ) -> None:
        bot, guild_id = interaction.client, interaction.guild_id
        # Whatever can be refused comes first, so that a refusal changes nothing.
        if (game_language or server_language or hosts) and guild_id is None:
            raise DeclinedError(words_of(interaction)("settings-server-only"))
        may = on_whole_server(interaction)
        if (server_language or hosts) and not (may.manage_channels or may.manage_guild):
            raise DeclinedError(words_of(interaction)("settings-moderators-only"))
        if game_language:
            table_id = await bot.games.find(interaction.channel_id or 0)
            await bot.games.host.set_language(table_id, person_of(interaction), game_language)
        if server_language and guild_id:
            await bot.store.set_server_language(guild_id, _stored(server_language))
        if hosts and guild_id:
            await bot.store.set_host_role(guild_id, 0 if hosts.is_default() else hosts.id)
        if language:
            before = await bot.store.preferences(interaction.user.id)
            wanted = replace(before, language=_stored(language))
            await bot.games.people.set_preferences(interaction.user.id, wanted)
            speak(interaction, wanted.language)
        await answer(interaction, await _summary(interaction))


def _stored(choice: str) -> str:
    return "" if choice == _AUTOMATIC else choice


async def _summary(interaction: Interaction) -> str:
    store, words = interaction.client.store, words_of(interaction)
    chosen = (await store.preferences(interaction.user.id)).language
    own = "settings-own" if chosen else "settings-own-automatic"
    lines = [words("settings-heading"), words(own, language=language_name(words.language))]
    if interaction.guild_id is not None:
        table = await store.table_in(interaction.channel_id or 0, "game")
        if table and table.open:
            lines.append(words("settings-game", language=language_name(table.language)))
        default = await server_language(interaction)
        lines.append(words("settings-server", language=language_name(default)))
        if role_id := await store.host_role(interaction.guild_id):
            lines.append(words("settings-hosts", role=f"<@&{role_id}>"))
    return "\n".join([*lines, words("settings-how")])
