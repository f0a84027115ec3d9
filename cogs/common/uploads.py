"""Files for Discord, and the servers that do not take any."""

import asyncio
import io
from typing import Final
from weakref import WeakKeyDictionary

import discord
from cachetools import TTLCache

from cogs.common.error_codes import UPLOADS_LIMITED
from render.pictures.kit.picture import Picture
from render.words import clip

_ALT_TEXT_LENGTH: Final = 1024
#: Each try counts against Discord's limit on refused requests.
_RETRY_SECONDS: Final = 3600

_refusing: WeakKeyDictionary[discord.Client, TTLCache[int | None, bool]] = WeakKeyDictionary()


def as_file(picture: Picture) -> discord.File:
    alt_text = clip(picture.alt, _ALT_TEXT_LENGTH)
    return discord.File(io.BytesIO(picture.data), picture.filename, description=alt_text)


def may_upload(client: discord.Client, guild_id: int | None) -> bool:
    """False for an hour after the server has refused a file."""
    return guild_id not in _refusing.get(client, ())


def note_if_refused(client: discord.Client, guild_id: int | None, error: BaseException) -> bool:
    """Whether the error says that this server's uploads are limited."""
    if not isinstance(error, discord.HTTPException) or error.code != UPLOADS_LIMITED:
        return False
    clock = asyncio.get_running_loop().time
    _refusing.setdefault(client, TTLCache(10_000, _RETRY_SECONDS, clock))[guild_id] = True
    return True
