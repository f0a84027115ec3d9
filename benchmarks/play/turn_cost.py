"""What a turn costs a table of four who follow Hint: visits, pings and public posts.

The real bot plays on a simulated server, and everybody comes as soon as they are awaited.
"""

import asyncio
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import Future
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, Final
from unittest.mock import patch

import discord
from PIL import Image

from benchmarks.figures import Row
from benchmarks.play.game_length import follow_hints
from benchmarks.play.hinted_game import Saloon, saloon
from cogs.common import drawing
from data.store.table import Person
from render.pictures.kit.picture import Picture, jpeg
from services.board_game.table.snapshots import Interruptions

GAMES: Final = 12
TARGETS: Final = {"visits": 1.05, "pings": 1.1, "posts": 1.5}
_WAYS: Final[tuple[Interruptions, ...]] = ("planned", "ask")


async def cost_of(number: int, way: Interruptions) -> Counter[str]:
    # Without any picture, the board would be told in words, which takes more posts.
    blank: Future[Picture] = Future()
    blank.set_result(Picture(jpeg(Image.new("RGB", (8, 8))), "blank.jpg", "Blank"))
    async with saloon(4, "en-US", f"turn cost {number}") as at:
        with patch.object(drawing.workers, "submit", return_value=blank):
            return await _play(at, way)


async def _play(at: Saloon, way: Interruptions) -> Counter[str]:
    """Posts count from the lobby on. The draft's and the final score's pings belong to no turn."""
    games, cost = at.bot.games, Counter[str]()
    host, *guests = (Person(member.id, member.name) for member in at.members)
    await at.members[0].slash(at.channel, "game new", interruptions=way)
    table = await games.find(at.channel.id)
    for guest in guests:
        await games.lobby.join(table, guest)
    await games.lobby.start(table, host)
    await at.env.settle()
    drafting = len(at.channel.history())
    while (game := await games.info(table)).awaited:
        cost["visits"] += game.turn > 0
        await follow_hints(games.play, table, Person(game.awaited[0].user_id))
        await at.env.settle()
    posts = [
        request.json or {}
        for request in at.env.http_requests
        if request.method == "POST" and fnmatch(request.path, "/channels/*/messages")
    ]
    pings = sum(map(_pings, posts[drafting:-1]))
    return cost + Counter(turns=game.turn, posts=len(at.channel.history()), pings=pings)


def _pings(post: Mapping[str, Any]) -> int:
    silent = post.get("flags", 0) & discord.MessageFlags.silent.flag
    return 0 if silent else len(post["allowed_mentions"].get("users", ()))


def measure(_: Path) -> list[Row]:
    planned, asked = (
        sum((asyncio.run(cost_of(number, way)) for number in range(GAMES)), Counter[str]())
        for way in _WAYS
    )
    rows = []
    for what, most in TARGETS.items():
        ours, theirs = (cost[what] / cost["turns"] for cost in (planned, asked))
        measured = f"`planned` {ours:.2f}, `ask` {theirs:.2f}"
        rows.append(Row(f"{what.capitalize()} a turn", measured, str(most), ours <= most))
    return rows
