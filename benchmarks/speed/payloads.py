"""What Discord would send: servers, members, messages and interactions."""

import itertools
from typing import Any, Final, TypeAlias

import discord

from benchmarks.speed.games import GAMES_A_SERVER, Click
from render.message.controls import Address
from render.panel.rows import KEY

Json: TypeAlias = dict[str, Any]

BOT: Final[Json] = {"id": "1", "username": "Ante Up", "discriminator": "0", "avatar": None}
_ALLOWED: Final = str(discord.Permissions.all().value)
_count: Final = itertools.count()


def new_id() -> str:
    """Of this moment, since the bot reads an interaction's age from it."""
    return str(discord.utils.time_snowflake(discord.utils.utcnow()) + next(_count) % 2**22)


def servers(games: int) -> list[Json]:
    """With a channel for each game."""
    return [
        {
            "id": str(guild_id),
            "name": "Darkrock",
            "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": _ALLOWED}],
            "channels": [_channel(number) for number in range(first, first + GAMES_A_SERVER)],
            "members": [_member(1)],
        }
        for guild_id, first in enumerate(range(1, games + 1, GAMES_A_SERVER), start=1)
    ]


def message(sent: Json | None = None) -> Json:
    parts = {part: (sent or {}).get(part) or [] for part in ("embeds", "components")}
    text = (sent or {}).get("content") or ""
    return {"id": new_id(), "channel_id": "1", "type": 0, "author": BOT, "content": text, **parts}


def answer_to(path: str, sent: Json | None = None) -> object:
    """For any request that is no reply to an interaction."""
    if "/messages" in path:
        return message(sent)
    if "/members/" in path:
        return _member(int(path.rpartition("/")[2]))
    if path.endswith(("/commands", "/scheduled-events")):
        return []
    return BOT | {
        "name": "Ante Up", "description": "", "icon": None, "owner": BOT, "verify_key": "",
        "bot_public": False, "bot_require_code_grant": False,
    }  # fmt: skip


def command(who: Click, name: str, *subcommand: str) -> Json:
    options = [{"name": each, "type": 1, "options": []} for each in subcommand]
    return _interaction(who, 2, {"id": "1", "name": name, "type": 1, "options": options})


def press(who: Click, custom_id: str, pressed: Json, values: list[str] | None = None) -> Json:
    data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": values or []}
    return _interaction(who, 3, data) | {"message": pressed}


def answer(click: Click, panel: Json) -> Json:
    """The click's answer, given on that panel."""
    if click.anyway:
        address = Address("panel", "anyway", click.table_id, click.question_id, *click.answer)
        return press(click, str(address), panel)
    address = Address("panel", "pick", click.table_id, click.question_id)
    return press(click, str(address), panel, [f"{n}{KEY}{k}" for n, k in enumerate(click.answer)])


def play(click: Click) -> Json:
    return press(click, str(Address("panel", "play", click.table_id)), message())


def _interaction(who: Click, kind: int, data: Json) -> Json:
    number = new_id()
    return {
        "id": number, "token": number, "application_id": "1", "type": kind, "version": 1,
        "guild_id": str(who.guild_id), "channel": _channel(who.channel_id), "data": data,
        "member": _member(who.user_id), "app_permissions": _ALLOWED, "locale": "en-US",
        "attachment_size_limit": 10 * 2**20,
    }  # fmt: skip


def _member(user_id: int) -> Json:
    user = BOT | {"id": str(user_id), "username": f"Player {user_id % 10 + 1}"}
    return {"user": user, "roles": [], "flags": 0, "joined_at": None, "permissions": _ALLOWED}


def _channel(channel_id: int) -> Json:
    return {"id": str(channel_id), "type": 0, "name": "saloon", "position": 0}
