"""Shows a private reply to the whole channel."""

from dataclasses import replace

import discord

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.replies import announce
from cogs.common.uploads import note_if_refused
from render.message.reply import Reply


async def share(interaction: Interaction, reply: Reply) -> None:
    """It says who asked for it, and pings nobody."""
    credit = words_of(interaction)("share-credit", who=interaction.user.mention)
    alone = f"{reply.without_pictures().text}\n{credit}"
    reply = replace(reply, text=f"{reply.text}\n{credit}", text_alone=alone, silent=True)
    try:
        await announce(interaction, reply)
    except discord.HTTPException as error:
        if not note_if_refused(interaction.client, interaction.guild_id, error):
            raise
        await announce(interaction, reply.without_pictures())
