"""The demo's server: one channel, a lobby, and a clock that runs."""

import asyncio
import logging
import signal
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import discord
import simcord
from simcord.preview import Preview

from bot import create_bot
from cli.demo.busy_server import populate
from cli.demo.guide import Guide
from cli.demo.patches import playable, taking_turns, translated_picker
from render.words import Words, words_for

_NAMES: Final = ("Alex", "Billie", "Charlie", "Dana", "Eli", "Frankie")
_TICK: Final = 0.25  # seconds


class CannotServeError(Exception):
    """Its message is a sentence for whoever ran the demo."""


def locale_of(language: str) -> str:
    """Discord's code for one of the bot's languages, such as "en-US" for "en"."""
    codes = (locale.value for locale in discord.Locale)
    return next((code for code in codes if code.partition("-")[0] == language), language)


async def serve(
    people: int, computers: int, language: str, port: int | None, browse: bool, busy: bool = False
) -> None:
    """Until Ctrl+C, or the page's own "End preview session"."""
    logging.basicConfig(level=logging.ERROR)
    if busy:
        print("Playing the season's first games. This takes a moment.", flush=True)
    async with saloon(people, computers, language, port, busy) as preview:
        print(f"The demo is at {preview.url}")
        words = words_for(language)
        night = f"{words('command-faro-night')} {words('command-faro-night-start')}"
        print(f"Press {words('lobby-start')} in the lobby, or type / for commands.")
        print(f"/{night} opens a Faro night, and its `regulars` fill the table.")
        print("/visit opens a game's thread, and /skip lets hours pass.")
        if people > 1:
            print('Open the address once for each person, and pick them under "Viewing as".')
        print("Ctrl+C ends it. Nothing is kept.", flush=True)
        if browse:
            await asyncio.to_thread(webbrowser.open, preview.url)
        stop = asyncio.ensure_future(preview.wait_closed())
        with suppress(NotImplementedError):  # asyncio has no signal handlers on Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.cancel)
        await asyncio.wait([stop])


@asynccontextmanager
async def saloon(
    people: int, computers: int, language: str, port: int | None, busy: bool = False
) -> AsyncIterator[Preview]:
    """One channel, with a lobby that is ready to start and a clock that runs."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="anteup-demo-")))
        bot = create_bot(folder / "demo.db")
        stack.push_async_callback(bot.close)
        guide = Guide(bot.tree)
        env = simcord.Env(bot, settle_timeout=120)
        stack.enter_context(playable(env, locale_of(language)))
        stack.enter_context(translated_picker(locale_of(language)))
        env.backend.bot_user.name = "Ante Up"
        env.backend.advance_clock(max((datetime.now(UTC) - env.now()).total_seconds(), 0))
        await env.start()
        stack.push_async_callback(env.shutdown)
        host, *guests = (env.create_user(name) for name in _NAMES[:people])
        guild = env.create_guild("Darkrock", owner=host)
        channel = guild.create_text_channel("saloon")
        members = [guild.add_member(user) for user in (host, *guests)]
        if busy:
            await populate(env, bot, words_for(language), channel, members[0])
        await members[0].slash(channel, "game new", pace="none")
        await _fill_lobby(words_for(language), channel, members, computers)
        preview = env.preview(
            channel, viewers=members, layout="channel", locale=locale_of(language), port=port
        )
        try:
            await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            raise CannotServeError(f"The demo could not open its page: {error}") from error
        lock = stack.enter_context(taking_turns(preview))
        clock = asyncio.create_task(_keep_time(env, preview, lock, guide))
        stack.callback(clock.cancel)
        yield preview


async def _fill_lobby(
    words: Words, channel: simcord.ChannelHandle, members: list[simcord.MemberActor], computers: int
) -> None:
    """By its buttons, which leave no private replies in the channel."""
    lobby = channel.history()[-1]
    for member in members[1:]:
        await member.click(lobby, label=words("lobby-join"))
    for _ in range(computers):
        await members[0].click(lobby, label=words("lobby-add-computer"))


async def _keep_time(env: simcord.Env, preview: Preview, lock: asyncio.Lock, guide: Guide) -> None:
    """The virtual clock follows the real one, and every tab is shown what the bot has posted."""
    began, start, shown = time.monotonic(), env.now(), 0
    while True:
        await asyncio.sleep(_TICK)
        async with lock:
            behind = time.monotonic() - began - (env.now() - start).total_seconds()
            with suppress(simcord.SetupError, TimeoutError):
                await env.advance_time(max(behind + guide.skipped, 0))
                if (requests := len(env.http_requests)) != shown or guide.catch_up(preview):
                    await preview.refresh()
                    shown = requests
