"""A message as plain data, and the few ways in which one is sent or edited."""

import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Any, Final, TypeAlias, cast

import discord

from cogs.common.base_bot import Interaction
from cogs.common.drawing import Drawing
from cogs.common.language import words_of
from cogs.common.late_pictures import LatePictures
from cogs.common.responding import Responder
from cogs.common.uploads import as_file, may_upload, note_if_refused
from render.pictures import Picture
from render.words import clip, length

MESSAGE_LENGTH: Final = 2000
_DESCRIPTION_LENGTH: Final = 4096
_BLACK_SUIT: Final = re.compile("[♠♣](?![\ufe0e\ufe0f])")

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
    drawing: Drawing | None = None  # in private replies only: a picture that follows the words
    more_pictures: Sequence[Picture] = ()  # after `picture`; ten in all
    role_pings: Sequence[int] = ()
    text_alone: str = ""  # in place of `text`, if that makes no sense without the pictures

    @property
    def pictures(self) -> list[Picture]:
        return [self.picture, *self.more_pictures] if self.picture else [*self.more_pictures]

    def without_pictures(self) -> "Reply":
        text = self.text_alone or self.text
        return replace(self, text=text, picture=None, more_pictures=(), drawing=None)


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
        if not await responder.respond(
            lambda: interaction.response.edit_message(**_changes(reply))
        ):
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


def channel_link(guild_id: int, channel_id: int) -> str:
    """Discord shows it as the channel's name, with the server's where that is another."""
    return f"https://discord.com/channels/{guild_id}/{channel_id}"


def is_thinking(interaction: discord.Interaction) -> bool:
    """Whether the person is still waiting for a private message in reply."""
    responder = Responder.of(interaction)
    asked = interaction.response.type is discord.InteractionResponseType.modal
    return responder.opens and not responder.shown and not asked


def _new_message(reply: Reply | str) -> dict[str, Any]:
    reply = Reply(reply) if isinstance(reply, str) else reply
    parts = _common(reply) | {"silent": reply.silent}
    if view := _view(reply.rows):
        parts["view"] = view
    if reply.pictures:
        parts["files"] = [as_file(picture) for picture in reply.pictures]
    return parts


def _changes(reply: Reply | str) -> dict[str, Any]:
    reply = Reply(reply) if isinstance(reply, str) else reply
    parts = _common(reply) | {"view": _view(reply.rows)}
    if not reply.keep_picture and not reply.drawing:
        parts["attachments"] = [as_file(picture) for picture in reply.pictures]
    return parts


def _common(reply: Reply) -> dict[str, Any]:
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user_id) for user_id in reply.pings]
    mentions.roles = [discord.Object(role_id) for role_id in reply.role_pings]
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
