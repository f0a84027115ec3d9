"""`anteup run`. Logging in is always a mock: nothing here opens a connection."""

import asyncio
import gc
import logging
import os
import signal
import sqlite3
import ssl
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest import mock

import aiohttp
import discord
import pytest
import simcord

from bot import AnteUp, create_bot
from cli.main import main
from data.settings import NAMES

TOKEN = "MTIz.GaBc-d.e_f"
ROOT = Path(__file__).parents[2]
HOLD_THE_DATABASE = """
import asyncio, pathlib, sys
from data.store.store import Store

async def hold():
    store = Store(pathlib.Path(sys.argv[1]), None)
    await store.open()
    print("open", flush=True)
    sys.stdin.read()
    await store.close()

asyncio.run(hold())
"""


@pytest.fixture
def login(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    Path(".env").write_text(f"DISCORD_TOKEN={TOKEN}\nANTEUP_DATABASE=anteup.db")
    monkeypatch.setattr(logging.root, "handlers", [])
    levels = {name: logging.getLogger(name).level for name in ("", "bot", "cli", "cogs", "data")}
    with (
        mock.patch.object(discord.Client, "login") as login,
        mock.patch.object(AnteUp, "connect"),
    ):
        yield login
    for name, level in levels.items():
        logging.getLogger(name).setLevel(level)


def test_with_no_token_it_explains_the_set_up(login, capsys):
    Path(".env").unlink()
    assert main(["run"]) == 2
    said = capsys.readouterr().err
    assert "DISCORD_TOKEN is not set" in said
    assert len(said.splitlines()) < 8
    login.assert_not_called()


def test_a_refused_token_is_explained_and_not_repeated(login, capsys):
    login.side_effect = discord.LoginFailure
    assert main(["run"]) == 2
    said = capsys.readouterr().err
    assert "refused the token" in said
    assert "Reset Token" in said
    assert TOKEN not in said
    login.assert_called_once_with(TOKEN)


def test_what_discord_has_sent_is_left_out_of_garbage_collection(login):
    async def connect(bot, **_):
        bot.dispatch("shard_ready", 0)
        await asyncio.sleep(0)

    gc.unfreeze()
    with mock.patch.object(AnteUp, "connect", connect):
        status, frozen = main(["run"]), gc.get_freeze_count()
    gc.unfreeze()
    assert (status, frozen > 0) == (0, True)


def test_no_network_is_one_line_and_no_traceback(login, capsys):
    login.side_effect = aiohttp.ClientConnectionError
    assert main(["run"]) == 1
    said = capsys.readouterr().err
    assert "Discord cannot be reached" in said
    assert "Traceback" not in said


def test_a_missing_certificate_store_is_named(login, capsys):
    failure = ssl.SSLCertVerificationError("unable to get local issuer certificate")
    login.side_effect = aiohttp.ClientConnectorCertificateError(mock.Mock(), failure)
    assert main(["run"]) == 1
    assert main(["doctor"]) == 1
    said = capsys.readouterr()
    assert "Install Certificates.command" in said.err
    assert "Install Certificates.command" in said.out


def test_a_folder_that_cannot_be_written_is_named(login, capsys):
    # Not by its mode, which does not stop root.
    with mock.patch("os.access", lambda path, mode: mode == os.F_OK and Path(path).exists()):
        assert main(["run"]) == 2
    assert f"{Path.cwd()} cannot be written by this user" in capsys.readouterr().err
    login.assert_not_called()


def test_an_old_sqlite_is_refused_at_the_start(login, capsys):
    with mock.patch.multiple(sqlite3, sqlite_version_info=(3, 31, 1), sqlite_version="3.31.1"):
        assert main(["run"]) == 2
    assert "has SQLite 3.31.1" in capsys.readouterr().err
    login.assert_not_called()


def test_restarted_for_ever_it_logs_in_ever_less_often_until_it_has_stopped_cleanly(login):
    assert "restart: unless-stopped" in (ROOT / "compose.yaml").read_text()
    login.side_effect = aiohttp.ClientConnectionError
    with mock.patch("asyncio.sleep") as sleep, mock.patch("cli.run_command.load_content"):
        assert {main(["run"]) for _ in range(12)} == {1}
        assert [call.args[0] for call in sleep.call_args_list] == [10, 20, 40, 80, 160, 300, 300]
        login.side_effect = None
        assert (main(["run"]), main(["run"]), sleep.call_count) == (0, 0, 8)


def test_bad_content_is_refused_with_the_file_at_fault(login, capsys, monkeypatch):
    Path("box").mkdir()
    Path("box/items.toml").write_text("[[[")
    monkeypatch.setenv("ANTEUP_CONTENT", "box")
    assert main(["run"]) == 2
    assert "items.toml" in capsys.readouterr().err
    login.assert_not_called()


def test_a_database_from_a_later_release_is_refused(login, capsys):
    assert main(["run"]) == 0
    with closing(sqlite3.connect("anteup.db")) as db:
        db.execute("PRAGMA user_version = 9999")
    assert main(["run"]) == 2
    assert "release" in capsys.readouterr().err
    login.assert_called_once()


def test_a_second_process_is_refused_before_it_logs_in(login, capsys):
    hold = [sys.executable, "-c", HOLD_THE_DATABASE, Path("anteup.db").resolve()]
    with subprocess.Popen(hold, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        assert first.stdout.readline().strip() == b"open"
        assert main(["run"]) == 2
    assert "nother" in capsys.readouterr().err
    login.assert_not_called()


def test_sigterm_closes_the_database_and_exits_with_zero(login, capsys):
    async def stay_connected(**_):
        assert Path("anteup.db-wal").exists()  # noqa: ASYNC240
        signal.raise_signal(signal.SIGTERM)
        await asyncio.Event().wait()

    AnteUp.connect.side_effect = stay_connected
    assert main(["run"]) == 0
    assert "Stopped" in capsys.readouterr().err
    assert not Path("anteup.db-wal").exists()


def test_the_log_holds_no_token_and_no_payload_even_at_debug(login, capsys, monkeypatch):
    def chatter(token):
        logging.getLogger("discord.http").debug("POST with your hand: A♠")
        logging.getLogger("discord.http").warning("Authorization: Bot %s", token)
        logging.getLogger("discord.ui").error("Ignoring exception", exc_info=KeyError("A♠"))
        logging.getLogger("cogs.clock").debug("tick")

    login.side_effect = chatter
    monkeypatch.setenv("ANTEUP_LOG_LEVEL", "debug")
    main(["run"])
    said = capsys.readouterr().err
    assert "Bot [token]" in said
    assert "tick" in said
    assert "KeyError" in said
    assert "A♠" not in said


async def test_the_bot_needs_no_token_and_no_privileged_intent(tmp_path):
    bot = create_bot(tmp_path / "anteup.db")
    assert isinstance(bot, discord.AutoShardedClient)
    assert bot.intents == discord.Intents(guilds=True)
    await bot.close()
    assert not (tmp_path / "anteup.db").exists()


async def test_discord_is_asked_how_many_shards_to_run(tmp_path):
    bot = create_bot(tmp_path / "anteup.db")
    with mock.patch.object(discord.AutoShardedClient, "connect") as connect:
        await bot.connect()
    connect.assert_awaited_once()
    assert bot.shard_count is None


def syncs(server):
    return sum(r.method == "PUT" and r.path.endswith("/commands") for r in server.env.http_requests)


async def test_commands_are_synced_only_when_they_have_changed(server):
    await server.restart()
    assert syncs(server) == 1
    with (
        mock.patch("bot.COGS", ("cogs.preferences",)),
        mock.patch("cogs.common.commands.FluentTranslator.translate", return_value=None),
    ):
        await server.restart()
    assert syncs(server) == 2


async def test_commands_that_discord_has_lost_are_synced_again(server):
    await server.bot.http.bulk_upsert_global_commands(server.bot.application_id, [])
    await server.restart()
    assert len(await server.bot.tree.fetch_commands()) == len(server.bot.tree.get_commands())


async def test_games_go_on_when_discord_will_not_take_the_commands(server, ann):
    server.env.inject_error("GET", "/applications/*/commands", status=500)
    await server.restart()
    assert len(server.take_errors()) == 1
    assert (await server.slash(ann, "games")).response.ephemeral


async def test_the_bot_runs_on_simcord_as_it_comes(tmp_path):
    first, second = create_bot(tmp_path / "anteup.db"), create_bot(tmp_path / "anteup.db")
    try:
        async with simcord.run(first, settle_timeout=15) as env:
            guild = env.create_guild()
            channel, ann = guild.create_text_channel("a"), guild.add_member(env.create_user("Ann"))
            await ann.slash(channel, "reminders", timezone="berlin")
            await env.restart_bot(second)
            await first.close()
            assert "Berlin" in (await ann.slash(channel, "reminders")).response.content
    finally:
        await first.close()
        await second.close()


async def test_every_command_has_a_german_name_and_description_that_discord_accepts(server):
    def check(siblings):
        names = [entry["name_localizations"]["de"] for entry in siblings]
        assert len(set(names)) == len(names)
        for entry, name in zip(siblings, names, strict=True):
            assert discord.app_commands.commands.validate_name(name)
            assert 0 < len(entry["description_localizations"]["de"]) <= 100, name
            assert 0 < len(entry["description"]) <= 100, name
            check(entry.get("options", []))

    (sync,) = [request for request in server.env.http_requests if request.method == "PUT"]
    check(sync.json)


async def test_the_invite_link_is_logged_and_asks_for_little(server, caplog):
    with caplog.at_level(logging.INFO, "bot"):
        await server.restart()
    assert server.bot.invite_link in caplog.text
    asked = int(server.bot.invite_link.partition("permissions=")[2])
    assert {name for name, granted in discord.Permissions(asked) if granted} == {
        "read_messages", "send_messages", "send_messages_in_threads", "attach_files",
        "embed_links", "create_public_threads", "read_message_history", "create_events",
    }  # fmt: skip


async def test_a_game_is_played_closed_and_resumed_on_simcord_as_it_comes(tmp_path):
    first, second = create_bot(tmp_path / "anteup.db"), create_bot(tmp_path / "anteup.db")
    async with simcord.run(first, settle_timeout=30) as env:
        guild = env.create_guild()
        channel, ann = guild.create_text_channel("a"), guild.add_member(env.create_user("Ann"))
        for command in ("game new", "game add-bot", "game start"):
            await ann.slash(channel, command)
        assert channel.history()[-1].attachments
        await first.close()
        await env.restart_bot(second)
        await env.advance_time(49 * 3600)
        assert any("ran out of time" in message.content for message in channel.history())
        await second.close()
