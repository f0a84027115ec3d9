"""simcord is made for tests. These patches to its pinned version make it fit to play on."""

import asyncio
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files
from io import BytesIO
from typing import Any, Final, ParamSpec, TypeAlias, TypeVar
from unittest.mock import patch

import simcord
from aiohttp import web
from PIL import Image
from simcord import interactions
from simcord.preview import Preview, _commands
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

Facts = ParamSpec("Facts")
Record = TypeVar("Record")
Payload: TypeAlias = dict[str, Any]
MENDS: Final = tomllib.loads((files("cli.demo") / "page.toml").read_text("utf-8"))["mends"]


@contextmanager
def playable(env: simcord.Env, locale: str) -> Iterator[None]:
    """Timers then fire only as the clock is advanced. Left alone, each click waits for the next."""
    serve_file = PreviewServer._static

    async def static(server: PreviewServer, request: web.Request) -> web.Response:
        response: web.Response = await serve_file(server, request)
        for mend in MENDS:
            if mend["file"] == request.path:
                response.text = str(response.text).replace(mend["piece"], mend["mended"])
        return response

    with (
        patch.object(env, "_schedule_timer", lambda *_: None),
        patch.object(interactions, "base_payload", _speaking(locale, interactions.base_payload)),
        patch.object(PreviewServer, "_static", static),
        patch.object(MediaWorker, "_decode", _as_drawn),
        # Discord shows a command's mention in an embed too.
        patch.dict(_FIELD_POLICIES["embed_description"], commands=True),
    ):
        yield


@contextmanager
def taking_turns(preview: Preview) -> Iterator[asyncio.Lock]:
    """simcord refuses a click while anything else runs, or if the page is a moment behind.

    Discord does neither, so clicks and the clock queue up on this lock instead.
    """
    lock, act = asyncio.Lock(), preview._action

    async def queued(page_id: str | None, body: Mapping[str, Any]) -> Payload:
        async with lock:
            if isinstance(body, Mapping) and "published_revision" in body:
                body = {**body, "published_revision": preview._get_page(page_id).revision}
            return await act(page_id, body)

    with patch.object(preview, "_action", queued):
        yield lock


async def _as_drawn(_worker: MediaWorker, _key: str, jpeg: bytes, _at: float | None) -> MediaInfo:
    """simcord would start a process to turn each picture into a PNG of ten times the size."""
    with Image.open(BytesIO(jpeg)) as picture:
        wide, high = picture.size
    kind = picture.format or "JPEG"  # a replay is a GIF
    # With no process, the page has no memory limit to warn of for each picture.
    size = wide * high * 4
    return MediaInfo(kind, wide, high, 1, size, jpeg, Image.MIME[kind], memory_limited=True)


def _speaking(
    locale: str, base_payload: Callable[Facts, tuple[Record, Payload]]
) -> Callable[Facts, tuple[Record, Payload]]:
    """simcord's own users all speak English."""

    def payload(*args: Facts.args, **facts: Facts.kwargs) -> tuple[Record, Payload]:
        record, body = base_payload(*args, **facts)
        return record, body | {"locale": locale, "guild_locale": locale}

    return payload


@contextmanager
def translated_picker(locale: str) -> Iterator[None]:
    """Only the page's catalog is translated: simcord runs a command by its English entry."""
    english, build_catalog = _commands.entry_for_leaf, _commands.build_catalog

    def local(part: Mapping[str, Any], field: str) -> str:
        return str((part.get(f"{field}_localizations") or {}).get(locale) or part[field])

    def entry(
        command: Mapping[str, Any], path: list[str], leaf: Mapping[str, Any]
    ) -> dict[str, Any]:
        parts = [command]
        for name in path[1:]:
            parts.append(next(part for part in parts[-1]["options"] if part["name"] == name))
        found = english(command, path, leaf)
        found["invocation"] = " ".join(local(part, "name") for part in parts)
        found["description"] = local(leaf, "description")
        for shown, option in zip(found["options"], leaf.get("options") or (), strict=True):
            shown["label"] = local(option, "name")
            shown["description"] = local(option, "description")
            for listed, choice in zip(shown["choices"], option.get("choices") or (), strict=True):
                listed["name"] = local(choice, "name")
        return found

    def catalog(preview: Preview, page: _Page) -> dict[str, Any]:
        with patch.object(_commands, "entry_for_leaf", entry):
            return build_catalog(preview, page)

    with patch.object(_commands, "build_catalog", catalog):
        yield
