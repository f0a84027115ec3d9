"""Over real sockets: bursts of `/play`, a Faro round of fifty, and the event loop's time."""

import asyncio
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import Any

import discord

from benchmarks.figures import Row, ms, ratio
from benchmarks.speed import games, payloads
from benchmarks.speed.games import Click
from benchmarks.speed.payloads import Json
from benchmarks.speed.socket_discord import PATIENCE, Exchange, SocketDiscord
from bot import AnteUp
from cogs.clock import Clock
from cogs.common.late_pictures import LatePictures
from cogs.courier.courier import Courier

ROUND_TRIP = 0.1
BURSTS = (1000, 2000, 4000)
BURST_GAMES = 100
PATIENT = 120  # seconds, for the last panel
GAMBLERS = 50
CLICKS, RATE = 900, 40  # for the event loop's time: gently, or it would count deferrals
LOOP_GAMES = 2000
_BARE, _NO_SEQUELS = "bare", "no sequels"


async def _ended(exchanges: Sequence[Exchange]) -> None:
    await asyncio.sleep(PATIENCE)
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENT):
            for exchange in exchanges:
                if exchange.acknowledged:
                    await exchange.ended.wait()


async def _paced(server: SocketDiscord, presses: Sequence[Json], rate: float) -> list[Exchange]:
    """Each is dated when it is sent."""
    exchanges, loop = [], asyncio.get_running_loop()
    began = loop.time()
    for number, press in enumerate(presses):
        await asyncio.sleep(began + number / rate - loop.time())
        fresh = payloads.new_id()
        exchanges.append(await server.send(press | {"id": fresh, "token": fresh}))
    await _ended(exchanges)
    return exchanges


async def _burst(path: Path, count: int) -> Row:
    clicks, server = await games.clicks(path, BURST_GAMES), SocketDiscord(BURST_GAMES, ROUND_TRIP)
    people = [
        click._replace(user_id=person.id)
        for click in clicks
        for person in games.people_of(click.channel_id - 1)
    ]
    async with server.serving(path):
        for who in people[:10]:
            await server.ask(payloads.command(who, "play"))
        asked = [payloads.command(people[n % len(people)], "play") for n in range(count)]
        exchanges = [await server.send(each) for each in asked]
        await _ended(exchanges)
    in_time = [each.acknowledged for each in exchanges if each.acknowledged]
    panels = [each.shown for each in exchanges if each.shown and each.message["components"]]
    return Row(
        f"{count:,} `/play` at once in {BURST_GAMES} games",
        f"{len(in_time):,} acknowledged in time, the slowest in {max(in_time):.1f} s; "
        f"{len(panels):,} panels shown, the last after {max(panels):.0f} s",
    )


async def _faro(path: Path) -> Row:
    server = SocketDiscord(BURST_GAMES, ROUND_TRIP)
    crowd = [Click(0, 1, 1, 10**16 + number, "", ()) for number in range(GAMBLERS)]
    async with server.serving(path):
        opened = (await server.ask(payloads.command(crowd[0], "faro-night", "start"))).message
        sit = opened["components"][0]["components"][0]["custom_id"]
        seated = await _paced(server, [payloads.press(who, sit, opened) for who in crowd], 10)
        bets = [
            payloads.press(who, panel["components"][1]["components"][0]["custom_id"], panel)
            for who, panel in zip(crowd, (each.message for each in seated), strict=True)
        ]
        exchanges = await _paced(server, bets, GAMBLERS)
    shown = [each.shown for each in exchanges if each.shown and "✅" in each.message["content"]]
    return Row(
        f"{GAMBLERS} people bet in one second",
        f"{len(shown)} bets shown: median {ms(median(shown))}, slowest {ms(max(shown))}",
    )


async def _add_bare_handler(bot: AnteUp) -> None:
    """Plain discord.py in place of our own. It answers with the first panel that is pressed."""
    parsers, fixed = bot._connection.parsers, dict[str, Any]()
    ours = parsers["INTERACTION_CREATE"]

    async def stop_sequels() -> None:
        LatePictures._request = lambda *_: None  # type: ignore[method-assign]
        for cog in (Courier, Clock):
            await bot.remove_cog(cog.__name__)

    def parse(data: Any) -> None:  # noqa: ANN401
        if data["data"]["custom_id"] == _NO_SEQUELS:
            return bot.handlers.add(asyncio.create_task(stop_sequels()))
        if data["data"]["custom_id"] != _BARE:
            return ours(data)
        interaction = discord.Interaction(data=data, state=bot._connection)
        if not fixed and (panel := interaction.message):
            fixed.update(content=panel.content, embeds=panel.embeds)
            fixed["view"] = discord.ui.View.from_message(panel)
            fixed["view"].stop()
        bot.handlers.add(asyncio.create_task(interaction.response.edit_message(**fixed)))
        return None

    parsers["INTERACTION_CREATE"] = parse


async def _loop_time(path: Path) -> list[Row]:
    """A click's sequels are the picture, the turn's post and computer players' turns."""
    clicks, server = await games.clicks(path, 2 * CLICKS + 100), SocketDiscord(LOOP_GAMES, 0)

    async def cpu(presses: list[Json]) -> float:
        await asyncio.sleep(2)
        before = server.loop_cpu()
        exchanges = await _paced(server, presses, RATE)
        if not all(each.message.get("embeds") for each in exchanges):
            raise RuntimeError("a click was not answered with a panel")
        return (server.loop_cpu() - before) / len(presses)

    async with server.serving(path, _add_bare_handler):
        opened = await _paced(server, [payloads.play(click) for click in clicks[2 * CLICKS :]], 20)
        panels = sorted((each.message for each in opened), key=lambda each: len(str(each)))
        panel = panels[len(panels) // 2]
        answers = [payloads.answer(click, panel | {"id": payloads.new_id()}) for click in clicks]
        bare = await cpu([payloads.press(click, _BARE, panel) for click in clicks[:CLICKS]])
        with_sequels = await cpu(answers[:CLICKS])
        await server.send(payloads.press(clicks[0], _NO_SEQUELS, panel))
        alone = await cpu(answers[CLICKS : 2 * CLICKS])
    what = "The event loop's time for a click, against a handler that sends a fixed panel"
    sequels = "The same with the pictures, posts and computers' turns that follow"
    # Those are requests of their own, which the fixed panel does not make.
    return [ratio(what, alone, bare, 2), Row(*ratio(sequels, with_sequels, bare, 2)[:2])]


def measure(scratch: Path) -> list[Row]:
    def copy(count: int) -> Path:
        """Each run is killed, and the next must not make up for that."""
        return Path(shutil.copy(games.database(scratch, count), tempfile.mkdtemp(dir=scratch)))

    return [
        *(asyncio.run(_burst(copy(BURST_GAMES), count)) for count in BURSTS),
        asyncio.run(_faro(copy(BURST_GAMES))),
        *asyncio.run(_loop_time(copy(LOOP_GAMES))),
    ]
