"""A command that Discord showed as failed changes nothing, since it will be typed again."""

from collections import deque
from typing import Final

import discord
from cachetools import LRUCache

from cogs.common.responding import DEFER_AFTER, Responder
from data.store.errors import DeniedError

_DISCORD_WAITS: Final = 3  # seconds, for a first response
_REPEATED_WITHIN: Final = 300


class Lateness:
    """No clock decides that a command is lost. It only says when to ask Discord first."""

    def __init__(self) -> None:
        #: How old the latest interactions seemed on arrival. The least is our clock's error.
        self._delays = deque([0.0], maxlen=50)
        #: By person: their latest change, unless Discord is known to have taken its reply.
        self._unconfirmed: LRUCache[int, discord.Interaction] = LRUCache(10_000)

    def arrived(self, interaction: discord.Interaction) -> None:
        self._delays.append(_age(interaction))

    async def before_change(self, interaction: discord.Interaction) -> None:
        """Raises `DeniedError`. For a prompt interaction it makes no request."""
        earlier = self._unconfirmed.pop(interaction.user.id, None)
        if earlier and _repeats(interaction, earlier):
            # It was stored in time, but the bot may have stalled before it replied.
            await Responder.of(earlier).settle()
            if not Responder.of(earlier).acknowledged:
                raise DeniedError("already_done")
        responder, age = Responder.of(interaction), _age(interaction)
        if not responder.acknowledged and age - min(self._delays) > DEFER_AFTER:
            await responder.settle()
            if not responder.acknowledged:
                raise DeniedError("too_late")
            if age - min(self._delays) > _DISCORD_WAITS:  # yet Discord took it: our clock is ahead
                self._delays.clear()
                self._delays.append(age)
        self._unconfirmed[interaction.user.id] = interaction

    def finished(self, interaction: discord.Interaction) -> None:
        latest = self._unconfirmed.get(interaction.user.id) is interaction
        if latest and Responder.of(interaction).acknowledged:
            del self._unconfirmed[interaction.user.id]


def _age(interaction: discord.Interaction) -> float:
    return (discord.utils.utcnow() - interaction.created_at).total_seconds()


def _repeats(later: discord.Interaction, earlier: discord.Interaction) -> bool:
    soon = (later.created_at - earlier.created_at).total_seconds() < _REPEATED_WITHIN
    return soon and (later.channel_id, later.data) == (earlier.channel_id, earlier.data)
