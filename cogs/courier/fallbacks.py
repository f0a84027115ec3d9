"""Sends less when Discord refuses a message's picture or, as AutoMod does, its words."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Protocol, TypeVar

import discord

from cogs.common.error_codes import CANNOT_EDIT, MISSING_PERMISSIONS, WORDS_BLOCKED
from cogs.common.uploads import may_upload, note_if_refused
from cogs.courier.failures import Failure, failure_of
from render.message.reply import Reply
from render.words import words_for

T = TypeVar("T")

log = logging.getLogger(__name__)


class Audience(Protocol):
    """A table, a snapshot of one, or a message that it owes."""

    @property
    def guild_id(self) -> int: ...
    @property
    def language(self) -> str: ...


async def send_what_goes(
    client: discord.Client,
    table: Audience,
    send: Callable[[Reply], Awaitable[T]],
    reply: Reply,
    *,
    plain: Reply | None = None,
    link: str = "",
) -> T:
    """Leave out whatever Discord refuses, until it takes the rest or nothing useful is left.

    `plain` stands in for the version with pictures. A `link` is kept like a ping or a button.
    """
    in_words = plain or _described(reply)
    version = reply if may_upload(client, table.guild_id) or not reply.pictures else in_words
    stand_ins = _stand_ins(reply, table.language, link)
    while True:
        try:
            return await send(version)
        except discord.HTTPException as error:
            note_if_refused(client, table.guild_id, error)
            rejected = failure_of(error) is Failure.REJECTED and error.code not in CANNOT_EDIT
            if error.code in WORDS_BLOCKED and version is reply and stand_ins:
                version = replace(reply, text=stand_ins[0].text, embeds=())  # picture and all
            elif version.pictures and (rejected or error.code == MISSING_PERMISSIONS):
                version, in_words = in_words, in_words.without_pictures()
            elif rejected and stand_ins:
                version = stand_ins.pop(0)
            else:
                raise
            log.info("Server %d: code %d; sending less", table.guild_id, error.code)


def _stand_ins(reply: Reply, language: str, link: str) -> list[Reply]:
    """For rejected words, which may hold a name: just the link, the pings and the buttons."""
    roles = (f"<@&{role_id}>" for role_id in reply.role_pings)
    kept = " ".join([link, *roles, *(f"<@{user_id}>" for user_id in reply.pings)]).strip()
    if not kept and not any(reply.rows):
        return []
    only_link = link and not any(reply.rows)
    why = words_for(language)("delivery-words-left-out" if only_link else "delivery-words-rejected")
    bare = replace(reply.without_pictures(), embeds=())
    return [replace(bare, text=f"{kept} {why}".strip()), replace(bare, text=kept or "…")]


def _described(reply: Reply) -> Reply:
    captions = [f"-# {picture.alt}" for picture in reply.pictures]
    return replace(reply.without_pictures(), text="\n".join([reply.text, *captions]))
