"""When a round closes, its panels fold to one line, so that the reveal is not pushed off screen.

This is only a courtesy, and lives in memory: a panel that is missed says so when it is pressed.
"""

import asyncio
from contextlib import suppress
from typing import Final

from cachetools import LRUCache

from cogs.common.base_bot import Interaction
from cogs.common.guard import DISCORD_ERRORS
from cogs.common.replies import redraw

_ROUNDS_KEPT: Final = 200
_PATIENCE: Final = 2.0  # seconds; the next beat is waiting


class OpenPanels:
    def __init__(self) -> None:
        self._rounds: LRUCache[tuple[int, int], dict[int, tuple[Interaction, str]]]
        self._rounds = LRUCache(_ROUNDS_KEPT)

    def note(self, night_id: int, round_: int, interaction: Interaction, folded: str) -> None:
        self._rounds.setdefault((night_id, round_), {})[interaction.user.id] = interaction, folded

    async def fold(self, night_id: int, round_: int) -> None:
        if panels := self._rounds.pop((night_id, round_), None):
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    await asyncio.gather(*(_fold(*panel) for panel in panels.values()))


async def _fold(interaction: Interaction, text: str) -> None:
    if not interaction.is_expired():
        with suppress(*DISCORD_ERRORS):
            await redraw(interaction, text)
