"""The few ways in which a `Reply` is sent or edited."""

from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import replace
from typing import Any, cast

import discord

from cogs.common.base_bot import Interaction
from cogs.common.components import as_embed, as_view
from cogs.common.language import words_of
from cogs.common.late_pictures import LatePictures
from cogs.common.responding import Responder
from cogs.common.uploads import as_file, may_upload, note_if_refused
from render.message.markup import legible
from render.message.mentions import clickable
from render.message.reply import Reply
from render.words import clip
from render.words.core.pages import MESSAGE_LENGTH


async def answer(interaction: discord.Interaction, reply: Reply | str) -> None:
    """A new message that only this person sees."""
    await _or_in_words(_answer, interaction, Reply(reply) if isinstance(reply, str) else reply)


async def redraw(interaction: discord.Interaction, reply: Reply | str) -> None:
    """Replace the message whose control was pressed, or else this interaction's own reply."""
    responder = Responder.of(interaction)
    show = _answer if responder.opens and not responder.shown else _redraw
    await _or_in_words(show, interaction, Reply(reply) if isinstance(reply, str) else reply)


async def _or_in_words(
    show: Callable[[discord.Interaction, Reply], Awaitable[None]],
    interaction: discord.Interaction,
    reply: Reply,
) -> None:
    def in_words() -> Reply:
        why = words_of(cast(Interaction, interaction))("guard-uploads-limited")
        plain = reply.without_pictures()
        return replace(plain, text=f"{why}\n{plain.text}")

    Responder.of(interaction).on_reply()
    limited = reply.pictures and not may_upload(interaction.client, interaction.guild_id)
    try:
        await show(interaction, in_words() if limited else reply)
    except discord.HTTPException as error:
        if not note_if_refused(interaction.client, interaction.guild_id, error):
            raise
        await show(interaction, in_words())
    Responder.of(interaction).shown = True


async def _answer(interaction: discord.Interaction, reply: Reply) -> None:
    responder = Responder.of(interaction)
    followup = responder.shown or not responder.opens

    async def respond() -> None:
        sent = await interaction.response.send_message(**_new_message(reply), ephemeral=True)
        responder.message_id = sent.message_id

    if followup:
        await responder.defer()
        sent = await interaction.followup.send(**_new_message(reply), ephemeral=True, wait=True)
        message_id = sent.id
    else:
        if not await responder.respond(respond):
            responder.message_id = (await interaction.edit_original_response(**_changes(reply))).id
        message_id = responder.message_id or 0
    if reply.drawing:
        LatePictures.of(interaction).follow(
            interaction, message_id, reply.drawing, followup=followup
        )


async def _redraw(interaction: discord.Interaction, reply: Reply) -> None:
    responder, late = Responder.of(interaction), LatePictures.of(interaction)
    message_id, picture = responder.message_id or 0, reply.drawing or reply.picture
    with nullcontext() if reply.keep_picture else late.editing(interaction, message_id, picture):
        if not await responder.respond(lambda: responder.update(_changes(reply))):
            await interaction.edit_original_response(**_changes(reply))


async def announce(interaction: discord.Interaction, reply: Reply | str) -> discord.Message:
    """A message for the whole channel. It needs `posts=True` on the guard."""
    assert interaction.channel_id is not None
    channel = interaction.client.get_partial_messageable(interaction.channel_id)
    return await post(channel, reply, nonce=str(interaction.id))


async def post(
    channel: discord.abc.Messageable, reply: Reply | str, *, nonce: str | None = None
) -> discord.Message:
    """For a few minutes, Discord answers a repeated nonce with the first message."""
    parts = _new_message(reply)
    if nonce is not None:
        parts["nonce"] = nonce
    message: discord.Message = await channel.send(**parts)
    return message


async def edit(message: discord.PartialMessage, reply: Reply | str) -> None:
    await message.edit(**_changes(reply))


def is_thinking(interaction: discord.Interaction) -> bool:
    """Whether the person is still waiting for a private message in reply."""
    responder = Responder.of(interaction)
    asked = interaction.response.type is discord.InteractionResponseType.modal
    return responder.opens and not responder.shown and not asked


def _new_message(reply: Reply | str) -> dict[str, Any]:
    reply = Reply(reply) if isinstance(reply, str) else reply
    parts = _common(reply) | {"silent": reply.silent}
    if view := as_view(reply.rows):
        parts["view"] = view
    if reply.pictures:
        parts["files"] = [as_file(picture) for picture in reply.pictures]
    return parts


def _changes(reply: Reply | str) -> dict[str, Any]:
    reply = Reply(reply) if isinstance(reply, str) else reply
    parts = _common(reply) | {"view": as_view(reply.rows)}
    if not reply.keep_picture and not reply.drawing:
        parts["attachments"] = [as_file(picture) for picture in reply.pictures]
    return parts


def _common(reply: Reply) -> dict[str, Any]:
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user_id) for user_id in reply.pings]
    mentions.roles = [discord.Object(role_id) for role_id in reply.role_pings]
    text = legible(clip(reply.text, MESSAGE_LENGTH), MESSAGE_LENGTH)
    return {
        "content": clickable(text, MESSAGE_LENGTH) or None,
        "embeds": [as_embed(embed) for embed in reply.embeds],
        "allowed_mentions": mentions,
    }
