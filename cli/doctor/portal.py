"""Checks the token, the developer portal's settings and the commands. It only reads."""

from collections.abc import AsyncIterator, Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

import discord
from discord import app_commands

from bot import COGS, create_bot
from cli.doctor.finding import finding
from cogs.common.permissions import INVITED_WITH, PERMISSION, invite_link
from cogs.common.responding import DISCORD_ERRORS, certificate_trouble, describe_failure
from cogs.common.tree import command_payload, outline
from data.content import load_content
from render.words import words_for

_SERVERS_READ: Final = 200
_FEW_LOGINS: Final = 100


async def check_discord(token: str | None, stored: set[int]) -> AsyncIterator[str]:
    """`stored` are the servers that the database knows."""
    if token is None:
        yield finding("Token.missing")
        return
    # It never connects to the gateway, so it costs no login and disturbs no running bot.
    async with discord.AutoShardedClient(intents=discord.Intents.none()) as client:
        try:
            await client.login(token)
            assert client.application is not None
            yield finding("Token.fine", client.user)
            for name in _portal_faults(client.application) or ["fine"]:
                yield finding(f"Portal.{name}")
            # Not `fetch_guilds`, which drops the bot's permissions.
            servers = await client.http.get_guilds(_SERVERS_READ)
            for found in _check_servers(servers, stored, invite_link(client.application.id)):
                yield found
            logins = await client.fetch_session_start_limits()
            name = "Logins.enough" if logins.remaining >= _FEW_LOGINS else "Logins.few"
            yield finding(name, logins.remaining, logins.total)
            yield await _check_commands(client)
        except discord.LoginFailure:
            yield finding("Token.refused" if token.count(".") == 2 else "Token.malformed")
        except (*DISCORD_ERRORS, discord.GatewayNotFound) as error:
            cause = certificate_trouble(error)
            name = "Discord.certificate" if cause else "Discord.unreachable"
            yield finding(name, cause or describe_failure(error))


def _portal_faults(app: discord.AppInfo) -> list[str]:
    install = app.guild_integration_config
    link = install and install.oauth2_install_params
    faults = {
        "endpoint": app.interactions_endpoint_url,
        "code_grant": app.bot_require_code_grant,
        "no_servers": install is None and app.user_integration_config is not None,
        "no_bot": link and "bot" not in link.scopes,
        "public": app.bot_public,
        "intents": any(on and name.startswith("gateway_") for name, on in app.flags),
        "no_policy": not app.privacy_policy_url,
    }
    return [name for name, found in faults.items() if found]


def _check_servers(servers: list[Any], stored: set[int], link: str) -> Iterator[str]:
    complete = len(servers) < _SERVERS_READ
    count = f"{len(servers)}{'' if complete else ' or more'}"
    yield finding("Servers.some", count) if servers else finding("Servers.none", link)
    held = [discord.Permissions(int(server["permissions"])) for server in servers]
    if lacking := [INVITED_WITH & ~one for one in held if not _suffices(one)]:
        names = {words_for("en")(PERMISSION(name)) for one in lacking for name, on in one if on}
        yield finding("Servers.lacking", len(lacking), ", ".join(sorted(names)), link)
    if complete and (left := stored - {int(server["id"]) for server in servers}):
        yield finding("Servers.left", ", ".join(map(str, sorted(left))))


def _suffices(held: discord.Permissions) -> bool:
    return held.administrator or held >= INVITED_WITH


async def _check_commands(client: discord.Client) -> str:
    registered = await app_commands.CommandTree(client).fetch_commands()
    ours = await _our_commands()
    differ = outline(ours) ^ outline(command.to_dict() for command in registered)
    if not differ:
        return finding("Commands.fine", len(ours))
    names = ", ".join(sorted({f"/{path[0]}" for path in differ}))
    return finding("Commands.differ" if registered else "Commands.none", names)


async def _our_commands() -> list[dict[str, Any]]:
    with TemporaryDirectory() as folder:
        async with create_bot(Path(folder, "anteup.db"), content=load_content(None)) as bot:
            await bot.store.open()
            for name in COGS:
                await import_module(name).setup(bot)
            return await command_payload(bot)
