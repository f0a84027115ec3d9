"""Discord's users, as the store knows them."""

import discord

from cogs.common.permissions import is_moderator
from data.store.table import Person


def person_of(interaction: discord.Interaction) -> Person:
    return Person(interaction.user.id, interaction.user.display_name, is_moderator(interaction))
