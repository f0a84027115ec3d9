"""Turning a Discord user into a `Person`, and checking whether one has left the server."""

import discord

from cogs.common.base_bot import Bot
from cogs.common.permissions import is_moderator
from data.store.table import Person
from services.board_game.snapshots import GameInfo

_NOT_A_MEMBER = (10007, 10013)  # Unknown Member, Unknown User


def person_of(interaction: discord.Interaction) -> Person:
    user, by_dm = interaction.user, interaction.guild_id is None
    return Person(user.id, user.display_name, is_moderator(interaction), by_dm)


async def notice_departure(bot: Bot, game: GameInfo, user_id: int) -> bool:
    """Ask Discord whether someone has left the game's server, and if so tell the game.

    Being told unasked would take a privileged intent.
    """
    guild = bot.get_guild(game.guild_id)
    if guild is None:
        return False
    try:
        await guild.fetch_member(user_id)
    except discord.HTTPException as error:
        if error.code in _NOT_A_MEMBER:
            await bot.games.seats.left_server(game.id, user_id)
            return True
    return False
