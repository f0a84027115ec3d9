"""A private reply's picture follows its words, unless it is unchanged or has been overtaken."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile
from typing import Final, NamedTuple, cast
from uuid import uuid4

import discord
from cachetools import LRUCache
from discord.ext import commands

from cogs.common.drawing import TIME_LIMIT, draw
from cogs.common.responding import DISCORD_ERRORS, describe_failure
from cogs.common.uploads import as_file, may_upload, note_if_refused
from render.message.reply import Drawing
from render.pictures.fingerprint import fingerprint
from render.pictures.kit.picture import Picture

MESSAGES_KEPT: Final = 4096

_NO_PICTURE: Final = b""
_UNKNOWN: Final = b"?"

log = logging.getLogger(__name__)


class _Request(NamedTuple):
    interaction: discord.Interaction  # whose token can edit the message
    drawing: Drawing
    at: float
    followup: bool = False


@dataclass(slots=True)
class _Message:
    """Pictures are compared by fingerprint."""

    id: int
    shown: bytes = _UNKNOWN
    wanted: bytes = _UNKNOWN
    request: _Request | None = None  # until the wanted picture is shown
    busy: bool = False  # a picture for it is being drawn or uploaded


class LatePictures(commands.Cog):
    """One picture is drawn at a time, the newest first. Its edit never touches the words."""

    def __init__(self) -> None:
        self._messages: LRUCache[int, _Message] = LRUCache(MESSAGES_KEPT)
        self._waiting: dict[int, _Message] = {}  # oldest first
        self._tasks: set[asyncio.Task[None]] = set()
        self._drawing = False

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "LatePictures":
        return cast(LatePictures, cast(commands.Bot, interaction.client).get_cog(cls.__name__))

    async def cog_unload(self) -> None:
        for task in self._tasks:
            task.cancel()

    @property
    def idle(self) -> bool:
        return not self._tasks

    def follow(
        self,
        interaction: discord.Interaction,
        message_id: int,
        drawing: Drawing,
        *,
        followup: bool = False,
    ) -> None:
        """Add a picture to a message that has just been sent without one."""
        message = _Message(message_id, _NO_PICTURE, fingerprint(drawing))
        self._messages[message_id] = message
        self._request(message, _Request(interaction, drawing, _now(), followup))

    @contextmanager
    def editing(
        self, interaction: discord.Interaction, message_id: int, picture: Drawing | Picture | None
    ) -> Iterator[None]:
        """Around an edit. A `Drawing` follows it, and anything else is part of the edit itself."""
        message = self._messages.setdefault(message_id, _Message(message_id))
        wanted = fingerprint(picture) if callable(picture) else uuid4().bytes
        if wanted != message.wanted:
            message.wanted, message.request = wanted, None
            self._waiting.pop(message_id, None)
        may_land_later = message.busy
        yield
        if message.wanted != wanted:
            return
        if callable(picture):
            self._request(message, _Request(interaction, picture, _now()))
        elif may_land_later:
            self._request(message, _Request(interaction, lambda: picture, _now()))
        else:
            message.shown = wanted if picture else _NO_PICTURE

    def _request(self, message: _Message, request: _Request) -> None:
        message.request = request
        self._consider(message)

    def _consider(self, message: _Message) -> None:
        self._waiting.pop(message.id, None)
        if message.busy or message.request is None:
            return
        if message.shown == message.wanted:
            message.request = None
        else:
            self._waiting[message.id] = message
            self._draw_next()

    def _draw_next(self) -> None:
        for oldest in list(takewhile(_is_too_old, self._waiting.values())):
            self._start(self._waiting.pop(oldest.id), drawn=False)
        if self._waiting and not self._drawing:
            self._drawing = True
            self._start(self._waiting.popitem()[1], drawn=True)

    def _start(self, message: _Message, *, drawn: bool) -> None:
        assert message.request is not None
        message.busy = True
        task = asyncio.create_task(self._update(message, message.wanted, message.request, drawn))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _update(
        self, message: _Message, wanted: bytes, request: _Request, drawn: bool
    ) -> None:
        """With no picture to show, the old one is taken away, since it is no longer true."""
        picture = None
        if drawn:
            if may_upload(request.interaction.client, request.interaction.guild_id):
                picture = await draw(request.drawing)
            self._drawing = False
            self._draw_next()
        if message.wanted == wanted and picture and await _attach(message, request, picture):
            message.shown = wanted
        elif message.wanted == wanted and message.shown != _NO_PICTURE:
            message.shown = _NO_PICTURE if await _attach(message, request, None) else _UNKNOWN
        if message.request is request:
            message.request = None
        message.busy = False
        self._consider(message)


def _now() -> float:
    return asyncio.get_running_loop().time()


def _is_too_old(message: _Message) -> bool:
    return message.request is not None and message.request.at < _now() - TIME_LIMIT


async def _attach(message: _Message, request: _Request, picture: Picture | None) -> bool:
    interaction, files = request.interaction, [as_file(picture)] if picture else []
    try:
        if request.followup:
            await interaction.followup.edit_message(message.id, attachments=files)
        else:
            await interaction.edit_original_response(attachments=files)
    except DISCORD_ERRORS as error:
        if not note_if_refused(interaction.client, interaction.guild_id, error):
            message.shown = _UNKNOWN  # it may have arrived all the same
        log.warning("A picture could not be changed: %s", describe_failure(error))
        return False
    return True
