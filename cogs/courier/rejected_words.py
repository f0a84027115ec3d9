"""For a message that is kept up to date by itself, such as a lobby: its buttons must work."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord

from cogs.common.error_codes import WORDS_BLOCKED
from cogs.common.replies import Reply
from render.words import words_for

T = TypeVar("T")


async def despite_automod(
    send: Callable[[Reply], Awaitable[T]], reply: Reply, language: str, link: str = ""
) -> T:
    """If Discord rejects the text, which may hold a name, only `link` and the buttons go."""
    try:
        return await send(reply)
    except discord.HTTPException as error:
        if error.code not in WORDS_BLOCKED:
            raise
    words = words_for(language)
    why = words("delivery-words-rejected" if any(reply.rows) else "delivery-words-left-out")
    return await send(replace(reply, text=f"{link} {why}".strip()))
