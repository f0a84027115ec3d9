"""`/settings`: the language of a person, of a game, and of a server's new tables."""

from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from cogs.common.base_bot import Interaction
from cogs.common.commands import choices, slash
from cogs.common.language import server_language, speak, words_of
from cogs.common.people import person_of
from cogs.common.permissions import is_moderator
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer
from render.words import LANGUAGES
from render.words.language import language_name

_LANGUAGES = [app_commands.Choice(name=language_name(code), value=code) for code in LANGUAGES]
_AUTOMATIC = "auto"
_OR_AUTOMATIC = _LANGUAGES + choices({_AUTOMATIC: "settings-automatic"})


class SettingsCog(commands.Cog):
    @slash("command-settings", in_dms=True)
    @app_commands.choices(
        language=_OR_AUTOMATIC,
        game_language=_LANGUAGES,
        server_language=_OR_AUTOMATIC,
    )
    async def settings(
        self,
        interaction: Interaction,
        language: str | None = None,
        game_language: str | None = None,
        server_language: str | None = None,
    ) -> None:
        bot, guild_id = interaction.client, interaction.guild_id
        # Whatever can be refused comes first, so that a refusal changes nothing.
        if (game_language or server_language) and guild_id is None:
            raise DeclinedError(words_of(interaction)("settings-server-only"))
        may_set_server = is_moderator(interaction) or interaction.permissions.manage_guild
        if server_language and not may_set_server:
            raise DeclinedError(words_of(interaction)("settings-moderators-only"))
        if game_language:
            table_id = await bot.games.find(interaction.channel_id or 0)
            await bot.games.host.set_language(table_id, person_of(interaction), game_language)
        if server_language and guild_id:
            await bot.store.set_server_language(guild_id, _stored(server_language))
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
    return "\n".join([*lines, words("settings-how")])
