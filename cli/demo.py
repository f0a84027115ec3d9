"""The demo's simulated server. It reaches into simcord, whose version is pinned for that reason."""

import asyncio
import logging
import signal
import time
import webbrowser
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final, ParamSpec, TypeVar
from unittest.mock import patch

import simcord
from simcord import interactions
from simcord.preview import Preview

from bot import create_bot
from render.words import Words, words_for

Facts = ParamSpec("Facts")
Record = TypeVar("Record")

_NAMES: Final = ("Alex", "Billie", "Charlie", "Dana", "Eli", "Frankie")
_LOCALES: Final = {"en": "en-US", "de": "de"}
_TICK: Final = 0.25  # seconds


class CannotServeError(Exception):
    """Its message is a sentence for whoever ran the demo."""


async def serve(people: int, computers: int, language: str, port: int | None, browse: bool) -> None:
    """Until Ctrl+C, or the page's own "End preview session"."""
    logging.basicConfig(level=logging.ERROR)
    async with saloon(people, computers, language, port) as preview:
        print(f"The demo is at {preview.url}")
        print("Press Start in the lobby, or type / for commands such as /help and /faro-night.")
        if people > 1:
            print('Open the address once for each person, and pick them under "Viewing as".')
        print("Ctrl+C ends it. Nothing is kept.", flush=True)
        if browse:
            await asyncio.to_thread(webbrowser.open, preview.url)
        stop = asyncio.ensure_future(preview.wait_closed())
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.cancel)
        await asyncio.wait([stop])


@asynccontextmanager
async def saloon(
    people: int, computers: int, language: str, port: int | None
) -> AsyncIterator[Preview]:
    """One channel, with a lobby that is ready to start and a clock that runs."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="anteup-demo-")))
        bot = create_bot(folder / "demo.db")
        stack.push_async_callback(bot.close)
        speaking = _speaking(_LOCALES[language], interactions.base_payload)
        stack.enter_context(patch.object(interactions, "base_payload", speaking))
        env = simcord.Env(bot, settle_timeout=120)
        # Only `_keep_time` fires timers. Otherwise each click would wait for the next one.
        stack.enter_context(patch.object(env, "_schedule_timer", lambda *_: None))
        env.backend.bot_user.name = "Ante Up"
        env.backend.advance_clock(max((datetime.now(UTC) - env.now()).total_seconds(), 0))
        await env.start()
        stack.push_async_callback(env.shutdown)
        host, *guests = (env.create_user(name) for name in _NAMES[:people])
        guild = env.create_guild("Darkrock", owner=host)
        channel = guild.create_text_channel("saloon")
        members = [guild.add_member(user) for user in (host, *guests)]
        await members[0].slash(channel, "game new", pace="none")
        await _fill_lobby(words_for(language), channel, members, computers)
        preview = env.preview(
            channel, viewers=members, layout="channel", locale=_LOCALES[language], port=port
        )
        try:
            await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            raise CannotServeError(f"The demo could not open its page: {error}") from error
        clock = asyncio.create_task(_keep_time(env, preview, _take_turns(preview)))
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


def _speaking(
    locale: str, base_payload: Callable[Facts, tuple[Record, dict[str, Any]]]
) -> Callable[Facts, tuple[Record, dict[str, Any]]]:
    """simcord's own users all speak English."""

    def payload(*args: Facts.args, **facts: Facts.kwargs) -> tuple[Record, dict[str, Any]]:
        record, body = base_payload(*args, **facts)
        return record, body | {"locale": locale, "guild_locale": locale}

    return payload


def _take_turns(preview: Preview) -> asyncio.Lock:
    """simcord refuses a click while anything else runs, or if the page is a moment behind.

    Discord does neither, so clicks and the clock queue up on this lock instead.
    """
    lock, act = asyncio.Lock(), preview._action

    async def queued(page_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with lock:
            if isinstance(body, Mapping) and "published_revision" in body:
                body = {**body, "published_revision": preview._get_page(page_id).revision}
            return await act(page_id, body)

    preview._action = queued  # type: ignore[method-assign, assignment]
    return lock


async def _keep_time(env: simcord.Env, preview: Preview, lock: asyncio.Lock) -> None:
    """The virtual clock follows the real one, and every tab is shown what the bot has posted."""
    began, start, shown = time.monotonic(), env.now(), 0
    while True:
        await asyncio.sleep(_TICK)
        async with lock:
            behind = time.monotonic() - began - (env.now() - start).total_seconds()
            with suppress(simcord.SetupError, TimeoutError):
                await env.advance_time(max(behind, 0))
                if (requests := len(env.http_requests)) != shown:
                    await preview.refresh()
                    shown = requests
