"""`/tables` and `/games`: what is being played on this server, and wherever a person plays."""

import asyncio
from typing import Final

from discord.ext import commands

from cogs.board_game.game_commands.summary import terms_line
from cogs.common.access import sees, sees_cached
from cogs.common.base_bot import Interaction
from cogs.common.commands import slash
from cogs.common.language import words_of
from cogs.common.permissions import is_moderator
from cogs.common.replies import answer, redraw
from cogs.controls.router import Press, on_press
from cogs.housekeeping.stuck_tables import clearing_menu
from data.store.table import Table
from render.message.controls import Address
from render.message.markup import channel_link, timestamp
from render.message.paging import turn_to
from render.message.reply import Reply
from render.words import Words, safe_name
from render.words.core.game_name import game_title
from render.words.core.pages import MESSAGE_LENGTH, paginate
from services.board_game.posts.table_news import guests_awaited
from services.board_game.table.directory import Stall, infos_of, stall_of
from services.board_game.table.snapshots import GameInfo
from services.server.queue import Queue

_FARO_KINDS: Final = ("faro-night", "faro-schedule")


class TablesCog(commands.Cog):
    @slash("command-tables")
    async def tables(self, interaction: Interaction) -> None:
        await answer(interaction, await _page(interaction, 1))

    @slash("command-games", in_dms=True)
    async def games(self, interaction: Interaction) -> None:
        words, lines = words_of(interaction), []
        for lister in interaction.client.listers:
            lines += await lister(interaction)
        lines = [words("games-heading"), *lines] if lines else [words("games-none")]
        for page in paginate(lines):
            await answer(interaction, page)


@on_press("tables", "page")
async def _turn_page(interaction: Interaction, press: Press) -> None:
    await redraw(interaction, await _page(interaction, int(press.detail)))


async def _page(interaction: Interaction, number: int) -> Reply:
    words, sections = words_of(interaction), await _sections(interaction)
    lines = [line for heading, rows in sections.items() if rows for line in (heading, *rows)]
    footer = words("tables-footer")
    pages = paginate(lines or [words("tables-none")], MESSAGE_LENGTH - len(footer) - 1)
    text, _, buttons = turn_to(words, Address("tables", "page"), pages, number)
    return Reply(f"{text}\n{footer}", rows=[buttons, await clearing_menu(interaction)])


async def _sections(interaction: Interaction) -> dict[str, list[str]]:
    """The lines under each heading."""
    store, words = interaction.client.store, words_of(interaction)
    guild_id, user_id, now = interaction.guild_id or 0, interaction.user.id, store.now()
    tables = await store.open_tables(guild_id)
    games, nights = infos_of(tables), [table for table in tables if table.kind in _FARO_KINDS]
    places = {night.channel_id: None for night in nights} | {
        game.channel_id: game.setup.parent_id for game in games
    }
    seen = await asyncio.gather(*(sees(interaction, *place) for place in places.items()))
    visible = {channel for channel, shown in zip(places, seen, strict=True) if shown}
    games = [game for game in games if game.channel_id in visible]
    stalls = {game.id: stall_of(game, now) for game in games if is_moderator(interaction)}
    free = [game for game in games if _has_room_for(game, user_id)]
    others = [game for game in games if game not in free and not stalls.get(game.id)]
    tickets = (await Queue(store).state(guild_id)).tickets
    waiting = sum(sees_cached(interaction, ticket.parent_id) for ticket in tickets)
    stalled = [_stalled(words, game, stall) for game in games if (stall := stalls.get(game.id))]
    queue = [words("tables-queue", count=waiting)] if waiting else []
    return {
        words("tables-stalled"): stalled,
        words("tables-open"): [_lobby(words, game) for game in free] + queue,
        words("tables-running"): [_running(words, game) for game in others],
        words("tables-faro"): [_night(words, one) for one in nights if one.channel_id in visible],
    }


def _has_room_for(game: GameInfo, user_id: int) -> bool:
    admitted = game.invited is None or user_id in guests_awaited(game)
    return game.status == "lobby" and len(game.seats) < game.setup.size and admitted


def _title(game: GameInfo) -> str:
    return f"- [{game_title(game)}]({channel_link(game.guild_id, game.channel_id)})"


def _lobby(words: Words, game: GameInfo) -> str:
    seats = words("tables-seats", count=len(game.seats), most=game.setup.size)
    return f"{_title(game)} · {seats} · {terms_line(words, game)}"


def _running(words: Words, game: GameInfo) -> str:
    if game.status == "running":
        state = words("tables-turn", turn=game.turn)
    else:
        state = words("tables-starting" if game.status == "lobby" else "tables-paused")
    players = ", ".join(map(safe_name, game.names))
    return " · ".join(filter(None, [_title(game), state, players]))


def _stalled(words: Words, game: GameInfo, stall: Stall) -> str:
    reasons = [words("tables-paused")] if game.status == "paused" else []
    reasons += [
        words("tables-silent", who=f"<@{user}>", when=timestamp(since, "R"))
        for user, since in stall.silent
    ]
    reasons += [words("tables-missed", who=f"<@{user}>", count=n) for user, n in stall.missing]
    reasons += [words("tables-away", who=f"<@{user}>") for user in stall.away]
    return " · ".join([_title(game), *reasons])


def _night(words: Words, night: Table) -> str:
    link = f"<#{night.channel_id}>"
    if start := night.due.get("start") if night.kind == "faro-schedule" else None:
        return words("tables-faro-booked", link=link, when=timestamp(start, "F"))
    return words("tables-faro-going", link=link)
