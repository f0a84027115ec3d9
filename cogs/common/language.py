"""Private messages are in the person's language, and public ones in the table's."""

from typing import Final

from cogs.common.base_bot import Interaction
from data.locales import Language, language_of
from render.words import Words, words_for

_WORDS: Final = "words"


async def private_words(interaction: Interaction) -> Words:
    """Their choice in `/settings`, or else their Discord client's. Looked up once."""
    if _WORDS not in interaction.extras:
        chosen = (await interaction.client.store.preferences(interaction.user.id)).language
        speak(interaction, chosen)
    return words_of(interaction)


def words_of(interaction: Interaction) -> Words:
    """The same with no waiting, inside the guard, which has looked them up."""
    words: Words = interaction.extras.get(_WORDS) or words_for(interaction.locale.value)
    return words


def speak(interaction: Interaction, language: str) -> None:
    """For the rest of this interaction. Empty means their Discord client's."""
    interaction.extras[_WORDS] = words_for(language or interaction.locale.value)


async def server_language(interaction: Interaction) -> Language:
    """What a table opened here speaks, unless it is told otherwise."""
    chosen = await interaction.client.store.server_language(interaction.guild_id or 0)
    return language_of(chosen or (interaction.guild_locale or interaction.locale).value)
