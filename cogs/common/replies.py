"""A message as plain data, and the few ways in which one is sent or edited."""

import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final, TypeAlias

import discord

from cogs.common.drawing import draw
from render.pictures import Picture
from render.words import clip, length

MESSAGE_LENGTH: Final = 2000
_ALT_TEXT_LENGTH: Final = 1024
_DESCRIPTION_LENGTH: Final = 4096
_BLACK_SUIT: Final = re.compile("[♠♣](?![\ufe0e\ufe0f])")
_ANSWERED: Final = "answered"

#: A dynamic item or a link. Any other item would stop working at the next restart.
Control: TypeAlias = discord.ui.Item[Any]


@dataclass(frozen=True, slots=True)
class Reply:
    text: str = ""
    picture: Picture | None = None
    rows: Sequence[Sequence[Control]] = ()  # at most five; empty ones are left out
    embeds: Sequence[discord.Embed] = ()
    pings: Sequence[int] = ()  # the only mentions in `text` that notify
    silent: bool = False
    keep_picture: bool = False  # for an edit: leave the picture that is there
    drawing: Callable[[], Picture | None] | None = None  # a picture that follows the words


async def answer(interaction: discord.Interaction, reply: Reply | str) -> None:
    """A new message that only this person sees."""
    parts = _new_message(await _drawn(reply))
    if interaction.response.is_done():
        await interaction.followup.send(**parts, ephemeral=True)
    else:
        await interaction.response.send_message(**parts, ephemeral=True)
    interaction.extras[_ANSWERED] = True


async def redraw(interaction: discord.Interaction, reply: Reply | str) -> None:
    """Replace the message whose control was pressed, or else this interaction's own reply."""
    await interaction.edit_original_response(**_changes(await _drawn(reply)))
    interaction.extras[_ANSWERED] = True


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


def channel_link(guild_id: int, channel_id: int) -> str:
    """Discord shows it as the channel's name, with the server's where that is another."""
    return f"https://discord.com/channels/{guild_id}/{channel_id}"


def is_thinking(interaction: discord.Interaction) -> bool:
    """Whether the person still sees "thinking…" in place of a reply."""
    deferred = discord.InteractionResponseType.deferred_channel_message
    return interaction.response.type is deferred and _ANSWERED not in interaction.extras


async def _drawn(reply: Reply | str) -> Reply | str:
    if isinstance(reply, str) or reply.drawing is None:
        return reply
    return replace(reply, picture=await draw(reply.drawing))


def _new_message(reply: Reply | str) -> dict[str, Any]:
    reply = Reply(reply) if isinstance(reply, str) else reply
    parts = _common(reply) | {"silent": reply.silent}
    if view := _view(reply.rows):
        parts["view"] = view
    if reply.picture:
        parts["file"] = _file(reply.picture)
    return parts


def _changes(reply: Reply | str) -> dict[str, Any]:
    reply = Reply(reply) if isinstance(reply, str) else reply
    parts = _common(reply) | {"view": _view(reply.rows)}
    if not reply.keep_picture:
        parts["attachments"] = [_file(reply.picture)] if reply.picture else []
    return parts


def _common(reply: Reply) -> dict[str, Any]:
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user_id) for user_id in reply.pings]
    return {
        "content": legible(clip(reply.text, MESSAGE_LENGTH), MESSAGE_LENGTH) or None,
        "embeds": [_legible_embed(embed) for embed in reply.embeds],
        "allowed_mentions": mentions,
    }


def legible(text: str, limit: int) -> str:
    """Discord draws ♠ and ♣ as black emoji, lost on its dark theme, unless marked as text."""
    marked = _BLACK_SUIT.sub("\\g<0>\ufe0e", text)
    return marked if length(marked) <= limit else text


def _legible_embed(embed: discord.Embed) -> discord.Embed:
    embed = embed.copy()
    if embed.description:
        embed.description = legible(embed.description, _DESCRIPTION_LENGTH)
    return embed


def _view(rows: Sequence[Sequence[Control]]) -> discord.ui.View | None:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(filter(None, rows)):
        for control in row:
            if control.is_dispatchable() and not isinstance(control, discord.ui.DynamicItem):
                raise TypeError(f"{type(control).__name__} is not a dynamic item")
            control.row = number
            view.add_item(control)
    # discord.py tracks a running view, and unregisters its items for the whole bot when it ends.
    view.stop()
    return view if view.children else None


def _file(picture: Picture) -> discord.File:
    alt_text = clip(picture.alt, _ALT_TEXT_LENGTH)
    return discord.File(io.BytesIO(picture.data), picture.filename, description=alt_text)
