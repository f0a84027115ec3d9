"""Each player's one private panel, which follows the night from round to round.

Discord lets a panel be edited for 15 minutes after its last tap, and this list lives in memory.
A panel that is missed catches up when it is next pressed.
"""

import asyncio
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from cachetools import LRUCache

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.replies import redraw
from cogs.common.responding import DISCORD_ERRORS
from cogs.faro_night.panel import panel
from render.faro_night import private_text
from render.message.reply import Reply
from services.faro_night.service import FaroNights

_NIGHTS_KEPT: Final = 200
_PATIENCE: Final = 3.0  # seconds; the night's next message is waiting


@dataclass
class _Shown:
    interaction: Interaction
    round: int
    folded: str  # the line to leave while the cards are turned; empty once it is folded


class OpenPanels:
    def __init__(self) -> None:
        self._nights: LRUCache[int, dict[int, _Shown]] = LRUCache(_NIGHTS_KEPT)

    def note(self, night_id: int, round_: int, interaction: Interaction, folded: str) -> None:
        shown = _Shown(interaction, round_, folded)
        self._nights.setdefault(night_id, {})[interaction.user.id] = shown

    async def take_over(
        self, night_id: int, round_: int, interaction: Interaction, folded: str
    ) -> None:
        """`note` a panel that has just been opened, and delete the one that it replaces."""
        old = self._nights.get(night_id, {}).get(interaction.user.id)
        self.note(night_id, round_, interaction, folded)
        if old and not old.interaction.is_expired():
            with suppress(*DISCORD_ERRORS):
                await old.interaction.delete_original_response()

    async def fold(self, night_id: int, round_: int) -> None:
        """To one line each, so that the reveal is not pushed off the screen."""
        edits = []
        for shown in self._nights.get(night_id, {}).values():
            if shown.round == round_ and shown.folded:
                edits.append(self._show(night_id, shown, Reply(shown.folded)))
                shown.folded = ""
        await _all_of(edits)

    async def follow(self, night_id: int, nights: FaroNights) -> None:
        """Put the night's new question, or its result, on each panel that it concerns."""
        if not (panels := self._nights.get(night_id)):
            return
        edits = []
        for user_id, seat in (await nights.snapshots(night_id, set(panels))).items():
            view, shown = seat.view, panels.get(user_id)
            phase, round_ = view.public.phase, view.public.round
            asked = phase == "betting" or (phase == "choice" and view.wagers)
            if shown and (
                phase == "over"
                or (asked and (shown.round < round_ or (phase == "choice" and not shown.folded)))
            ):
                words = words_of(shown.interaction)
                shown.round, shown.folded = round_, private_text.folded(words, view)
                edits.append(self._show(night_id, shown, panel(words, night_id, seat)))
        await _all_of(edits)

    async def _show(self, night_id: int, shown: _Shown, reply: Reply) -> None:
        if not shown.interaction.is_expired():
            with suppress(*DISCORD_ERRORS):
                await redraw(shown.interaction, reply)
                return
        # It was dismissed, or is too old to edit.
        panels, user_id = self._nights.get(night_id, {}), shown.interaction.user.id
        if panels.get(user_id) is shown:
            del panels[user_id]


async def _all_of(edits: Iterable[Awaitable[None]]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE):
            await asyncio.gather(*edits)
