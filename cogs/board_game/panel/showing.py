"""A person's panel, as the reply to their interaction, and for as long as that can be edited."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Final

from cachetools import TTLCache

from cogs.board_game.find_game import games_at
from cogs.common.base_bot import Bot, Interaction
from cogs.common.language import words_of
from cogs.common.replies import answer, redraw
from cogs.common.responding import DISCORD_ERRORS, Responder
from data.store.errors import DeniedError
from engine.assist.shortcuts import Shortcut
from engine.computer.mind import Decision
from engine.core.questions import Choice
from render.message.reply import Reply
from render.panel.job import build_panel
from render.panel.layout_parts import Open
from render.panel.page import Showing
from services.board_game.posts.messages import Report
from services.board_game.table.snapshots import GameInfo, SeatSnapshot
from services.runtime.workers import foreground

_TOKEN_SECONDS: Final = 15 * 60
_PATIENCE_SECONDS: Final = 3  # the table's next message is waiting
#: By table and person: the interaction that last showed their panel, and whether it asks anything.
_shown: TTLCache[tuple[int, int], tuple[Interaction, bool]] = TTLCache(2048, _TOKEN_SECONDS)


async def panel(
    interaction: Interaction,
    seen: SeatSnapshot,
    notice: str = "",
    *,
    drawer: Open | None = None,
    hint: Decision | None = None,
    shortcut: Shortcut | None = None,
    confirm: Choice | None = None,
    fresh: bool = False,
) -> Reply:
    """`shortcut` is the whole of what the `hint` advises."""
    tap = games_at(interaction, seen.game.id).play.last_tap(seen.game.id, interaction.user.id)
    if tap and not fresh and tap.turn != seen.game.turn:
        tap = None
    advice = (hint, shortcut or Shortcut(hint.answer)) if hint else None
    showing = Showing(notice, tap, fresh, drawer, advice, confirm)
    note_shown(interaction, seen.game.id, asks=seen.view.question is not None)
    job = partial(build_panel, words_of(interaction), interaction.channel_id, seen, showing)
    return await foreground.run(job, seen.game.id)


def note_shown(interaction: Interaction, table: int, *, asks: bool) -> None:
    pressed = interaction.message
    if Responder.of(interaction).opens or (pressed and pressed.flags.ephemeral):
        _shown[table, interaction.user.id] = interaction, asks


async def keep_panels_in_reach(bot: Bot, game: GameInfo, report: Report) -> None:
    """After a post. One within a turn has pushed the active player's panel off their screen."""
    updates = []
    for one in game.awaited:
        interaction, asked = _shown.get((game.id, one.user_id), (None, False))
        if interaction is None or interaction.client is not bot or interaction.is_expired():
            continue
        buried = report.kind == "result" and one.seat == report.view.active
        if buried and interaction.channel_id == game.channel_id:
            updates.append(_bring_up_to_date(interaction, game.id, move=True))
        elif game.pace == "live" and not asked:
            updates.append(_bring_up_to_date(interaction, game.id, move=False))
    with suppress(TimeoutError):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await asyncio.gather(*updates)


async def _bring_up_to_date(interaction: Interaction, table: int, *, move: bool) -> None:
    """It may have been dismissed, or its seat given away. Play always opens another."""
    with suppress(DeniedError, *DISCORD_ERRORS):
        seen = await interaction.client.games.play.look(table, interaction.user.id)
        reply = await panel(interaction, seen)
        if not move:
            await redraw(interaction, reply)
            return
        _shown.pop((table, interaction.user.id), None)  # until the new message is pressed
        await answer(interaction, reply)
        await interaction.delete_original_response()
