"""Checks the token, the developer portal's settings and the commands. It only reads."""

from collections.abc import AsyncIterator, Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

import discord
from discord import app_commands

from bot import COGS, create_bot
from cli.doctor.finding import Finding
from cogs.common.permissions import INVITED_WITH, PERMISSION, invite_link
from cogs.common.responding import DISCORD_ERRORS, describe_failure
from cogs.common.tree import command_payload, outline
from data.content import load_content
from data.settings import TOKEN
from render.words import words_for

_NEW_TOKEN: Final = (
    "open your application at https://discord.com/developers/applications, press Bot > Reset "
    f"Token, and put {TOKEN}=your-token in .env."
)
_NO_TOKEN: Final = " It does not look like a bot's token. A client secret will not do."
_SERVERS_READ: Final = 200
_FEW_LOGINS: Final = 100
_PORTAL_OK: Final = Finding("ok", "Portal", "its settings suit this bot")


async def check_discord(token: str | None, stored: set[int]) -> AsyncIterator[Finding]:
    """`stored` are the servers that the database knows."""
    if token is None:
        yield Finding("FAIL", "Token", f"{TOKEN} is not set.", _NEW_TOKEN)
        return
    # It never connects to the gateway, so it costs no login and disturbs no running bot.
    async with discord.AutoShardedClient(intents=discord.Intents.none()) as client:
        try:
            await client.login(token)
            assert client.application is not None
            yield Finding("ok", "Token", f"Discord knows it as {client.user}")
            for finding in list(_check_portal(client.application)) or [_PORTAL_OK]:
                yield finding
            # Not `fetch_guilds`, which drops the bot's permissions.
            servers = await client.http.get_guilds(_SERVERS_READ)
            for finding in _check_servers(servers, stored, invite_link(client.application.id)):
                yield finding
            yield await _check_logins(client)
            yield await _check_commands(client)
        except discord.LoginFailure:
            hint = "" if token.count(".") == 2 else _NO_TOKEN
            yield Finding("FAIL", "Token", f"Discord refuses it.{hint}", _NEW_TOKEN)
        except (*DISCORD_ERRORS, discord.GatewayNotFound) as error:
            mend = "allow outgoing HTTPS to discord.com, see discordstatus.com, and try again."
            yield Finding(
                "FAIL", "Discord", f"cannot be reached ({describe_failure(error)}).", mend
            )


def _check_portal(app: discord.AppInfo) -> Iterator[Finding]:
    if app.interactions_endpoint_url:
        what = "an Interactions Endpoint URL is set, so no click or command reaches the bot."
        yield Finding("FAIL", "Portal", what, "clear it under General Information.")
    if app.bot_require_code_grant:
        what = "Requires OAuth2 Code Grant is on, so the invite link does not work."
        yield Finding("FAIL", "Portal", what, "turn it off under Bot.")
    install = app.guild_integration_config
    if install is None and app.user_integration_config is not None:
        what = "the application cannot be installed on a server."
        yield Finding("FAIL", "Portal", what, "under Installation, tick Guild Install.")
    elif (link := install and install.oauth2_install_params) and "bot" not in link.scopes:
        what = "Discord's own Add App link installs the commands without the bot."
        mend = (
            "under Installation, add the scope bot to Guild Install, or set Install Link to None."
        )
        yield Finding("note", "Portal", what, mend)
    if app.bot_public:
        mend = (
            "if only you should, set Installation > Install Link to None, save, and then turn "
            "Bot > Public Bot off."
        )
        yield Finding("note", "Portal", "anybody can invite the bot.", mend)
    if any(on and name.startswith("gateway_") for name, on in app.flags):
        what = "a privileged intent is on, and the bot uses none."
        yield Finding("note", "Portal", what, "turn them off under Bot.")
    if not app.privacy_policy_url:
        mend = "publish docs/privacy.md, and enter its address under General Information."
        yield Finding("note", "Portal", "no privacy policy is linked.", mend)


def _check_servers(servers: list[Any], stored: set[int], link: str) -> Iterator[Finding]:
    complete = len(servers) < _SERVERS_READ
    if servers:
        yield Finding("ok", "Servers", f"{len(servers)}{'' if complete else ' or more'}")
    else:
        yield Finding("note", "Servers", "the bot is on none.", f"open {link}")
    held = [discord.Permissions(int(server["permissions"])) for server in servers]
    if lacking := [INVITED_WITH & ~one for one in held if not _suffices(one)]:
        words = words_for("en")
        names = {words(PERMISSION(name)) for one in lacking for name, on in one if on}
        what = f"on {len(lacking)}, the bot's roles lack some of: {', '.join(sorted(names))}."
        mend = f"a manager of that server opens {link} again. /checkup there says what is lost."
        yield Finding("note", "Servers", what, mend)
    if complete and (left := stored - {int(server["id"]) for server in servers}):
        what = (
            f"the bot has data on these, but is not on them: {', '.join(map(str, sorted(left)))}."
        )
        mend = "run `anteup forget --server ID` for each that will not invite it back."
        yield Finding("note", "Servers", what, mend)


def _suffices(held: discord.Permissions) -> bool:
    return held.administrator or held >= INVITED_WITH


async def _check_logins(client: discord.AutoShardedClient) -> Finding:
    limits = await client.fetch_session_start_limits()
    what = f"{limits.remaining} of today's {limits.total} are left"
    if limits.remaining >= _FEW_LOGINS:
        return Finding("ok", "Logins", what)
    mend = "stop whatever restarts the bot in a loop. At none, Discord resets the token."
    return Finding("note", "Logins", f"only {what}.", mend)


async def _check_commands(client: discord.Client) -> Finding:
    registered = await app_commands.CommandTree(client).fetch_commands()
    ours = await _our_commands()
    differ = outline(ours) ^ outline(command.to_dict() for command in registered)
    if not differ:
        return Finding("ok", "Commands", f"Discord has all {len(ours)}")
    names = ", ".join(sorted({f"/{path[0]}" for path in differ}))
    what = f"these differ from this release's: {names}." if registered else "Discord has none yet."
    mend = "start the bot, which sends them. If Discord refuses one, the log names the field."
    return Finding("note", "Commands", what, mend)


async def _our_commands() -> list[dict[str, Any]]:
    with TemporaryDirectory() as folder:
        async with create_bot(Path(folder, "anteup.db"), content=load_content(None)) as bot:
            await bot.store.open()
            for name in COGS:
                await import_module(name).setup(bot)
            return await command_payload(bot)
