"""`/privacy`, `anteup forget` and retention, held against what is really on the disk."""

import asyncio
import sqlite3
import subprocess
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from typing import get_args

import pytest

from cli.main import main
from cogs.preferences.privacy import ROWS, TABLES
from data.store.personal_data import holders_of, rows_about
from data.store.queries import seasons
from data.store.table import Kind
from render.words import words_for
from render.words.reference.privacy_policy import policy
from services.runtime.notices import Notice, owe_notice
from tests.discord.harness import DAY, HOUR, MINUTE, Server, labels, privately, reply_to, text_of
from tests.discord.playing import Game, person
from tests.discord.server.tables import finished
from tests.faro_night import saloon as faro
from tests.lobbies import new_lobby
from tests.service.saloon import MOD


@pytest.fixture
async def server(tmp_path):
    async with Server(tmp_path / "anteup.db", pictures=False) as running:
        yield running
        running.check()


@pytest.fixture
def zed(server):
    return server.member("Zebulon")


def on_disk(server):
    """Read by another process, since closing the file here would drop SQLite's locks on it."""
    files = server.database.parent.glob("anteup.db*")
    return subprocess.run(["cat", *files], capture_output=True, check=True).stdout


def traces(server, member):
    marks = (member.name.encode(), str(member.id).encode(), member.id.to_bytes(8))
    return [mark for mark in marks if mark in on_disk(server)]


async def erase(server, member):
    await server.slash(member, "privacy")
    await server.press(member, "Erase my data…")
    assert "Erased" in privately(await server.press(member, "Erase everything"))


async def bet(server, member):
    await faro.bet(server, member, faro.cards(await faro.sit(server, member))[0])


async def test_a_stranger_is_shown_the_policy_and_a_player_has_a_button_for_it(server, ann, bob):
    server.bot.keep_days, server.bot.contact = 90, "Ida @everyone"
    await server.slash(ann, "privacy")
    shown = "\n".join(map(text_of, server.messages(ann)))
    for fact in ("Privacy policy", "after 90 days", "encrypted disk", "Ida @\u200beveryone"):
        assert fact in shown
    await server.slash(bob, "reminders", timezone="tokyo")
    await server.slash(bob, "privacy")
    await server.press(bob, "Privacy policy")
    assert "Who is responsible" in text_of(server.latest(bob))


def test_the_published_policy_is_the_one_that_the_bot_shows():
    published = (Path(__file__).parents[2] / "docs/privacy.md").read_text("utf-8").split()
    assert " ".join("\n".join(policy(words_for("en"))).split()[1:]) in " ".join(published)


async def test_privacy_has_a_line_for_every_place_that_can_know_a_person(server):
    holders = await server.bot.store.database.read(lambda db: holders_of(db, "user_id"))
    assert set(holders) == {*ROWS.ids, "members", "preferences", "outbox"}
    assert set(get_args(Kind)) == {*TABLES.ids, "game", "season"}  # a season knows nobody


async def test_erasing_leaves_nothing_in_any_file_while_the_bot_runs(server, ann, bob, zed):
    await Game.drafted(server, zed, ann, bob)
    await faro.open_night(server, zed, seconds=300)
    await bet(server, zed)
    await server.slash(zed, "game find")
    await server.bot.games.practice(zed.id).begin(person(zed))
    organiser = server.member("Eve", manage_events=True)
    await server.slash(organiser, "faro-night schedule", when="friday 20:00", timezone="UTC")
    await zed.click(invitation := server.latest(), label=labels(invitation)[0])
    shown = privately(await server.slash(zed, "privacy"))
    assert all(fact in shown for fact in ("one game", "part in one", "signed up", "looking for"))
    assert len(traces(server, zed)) == 3
    await erase(server, zed)
    assert traces(server, zed) == []
    assert "nothing stored" in privately(await server.slash(zed, "privacy"))


async def a_busy_month(server, ann, bob, zed):
    """Zebulon wins a rated game and a Faro night, and hosts, leaves and is invited to others."""
    corral = server.guild.create_text_channel("corral")
    eve = server.member("Eve", manage_events=True)
    await server.slash(eve, "season start", name="Thaw")
    await finished(server, zed, ann)
    await server.slash(zed, "review")
    left = await Game.drafted(server, ann, zed, bob, channel=corral)
    await left.games.seats.leave(left.id, person(zed))
    await server.press(ann, "Rematch")
    await server.slash(zed, "game new", thread=True, **{"host-only": True})
    await faro.open_night(server, zed, rounds=5, seconds=300)
    while not faro.is_over(server):
        for member in (ann, bob, zed):
            await faro.bet(server, member, "5")
        await faro.finish_round(server, step=10)
    await server.slash(eve, "faro-night schedule", when="every friday 20:00", timezone="UTC")
    await server.press(zed, "I'm in")
    await server.press(zed, "Not this time")
    await server.slash(zed, "game find")
    await server.bot.games.practice(zed.id).begin(person(zed))
    await server.slash(zed, "reminders", timezone="tokyo")
    async with server.bot.store.edit(left.id) as edit:
        later = server.now + timedelta(days=1)
        owe_notice(edit, Notice("resumed", to=(zed.id,)), at=later)
        owe_notice(
            edit, Notice("may_replace", name="Zebulon", people=(zed.id,), to=(ann.id,)), at=later
        )
        edit.also(lambda db: seasons.crown(db, server.guild.id, "2020-Q1", {"faro": [zed.id]}))
    about = await server.bot.store.database.read(lambda db: rows_about(db, zed.id))
    assert [holder for holder, count in about.items() if not count] == ["outbox"]


async def test_erasing_reaches_ratings_reviews_invitations_and_past_winners(server, ann, bob, zed):
    await a_busy_month(server, ann, bob, zed)
    await erase(server, zed)
    assert traces(server, zed) == []
    await server.wait(MINUTE)
    assert traces(server, zed) == []
    for command in ("leaderboard", "stats", "game replay"):
        assert "Zebulon" not in privately(await server.slash(ann, command))


async def test_forget_leaves_no_row_of_a_busy_server(server, ann, bob, zed):
    await a_busy_month(server, ann, bob, zed)
    assert await forget(server, "--server", str(server.guild.id)) == 0
    await server.jump(8 * DAY)
    names = faro.sql(server, "SELECT name FROM sqlite_master WHERE type = 'table'")
    left = {name for (name,) in names if faro.sql(server, f"SELECT 1 FROM {name}")}
    assert left <= {"contents", "facts", "outages", "sqlite_sequence"}
    assert (traces(server, zed), b"Thaw" in on_disk(server)) == ([], False)


async def test_a_guest_who_erases_costs_the_others_no_invitation(server, ann, bob, zed):
    await server.slash(ann, "game new")
    games = server.bot.games
    server.env.inject_error("POST", "/channels/*/messages", status=503)
    await games.lobby.invite(await games.find(server.channel.id), person(ann), [bob.id, zed.id])
    await erase(server, zed)
    assert traces(server, zed) == []
    await server.wait(MINUTE)
    assert server.posts[-1].notified == {bob.id}


async def test_a_backup_that_is_under_way_only_delays_the_scrubbing(server, ann, zed):
    await Game.start(server, zed, ann)
    with closing(sqlite3.connect(server.database)) as reader:
        reader.executescript("BEGIN; SELECT * FROM tables")
        await erase(server, zed)
        assert traces(server, zed)
    await server.wait(31)
    assert traces(server, zed) == []


async def test_the_name_that_only_a_faro_night_knows_is_shown(server, ann, zed):
    await faro.open_night(server, ann)
    await bet(server, zed)
    shown = privately(await server.slash(zed, "privacy"))
    assert "Zebulon" in shown
    assert "one Faro night" in shown


async def test_erasing_wins_no_second_seat_in_the_same_game(server, ann, bob, cat, zed):
    game = await Game.drafted(server, ann, bob, zed)
    await erase(server, zed)
    await server.slash(bob, "game replace", member=zed)
    assert "can't join that same one" in privately(await server.press(bob, "Offer my seat"))
    assert (await game.info()).seat_of(zed.id) is None
    await server.slash(bob, "game replace", member=cat)
    await server.press(bob, "Offer my seat")
    await server.press(cat, "Take the seat")
    assert (await game.info()).seat_of(cat.id) is not None
    await game.games.host.end(game.id, MOD)
    assert faro.sql(server, "SELECT * FROM erased_marks") == []
    assert (await (await Game.start(server, ann, zed)).info()).seat_of(zed.id) is not None


async def test_erasing_wins_no_fresh_stake_in_the_same_night(server, ann, zed):
    await faro.open_night(server, ann, seconds=300)
    await bet(server, ann)
    await bet(server, zed)
    await erase(server, zed)
    await server.restart()
    refused = await faro.sit(server, zed)
    assert ("can't join that same one" in refused.content, labels(refused)) == (True, [])
    assert faro.stored_night(server).player(zed.id) is None


async def forget(server, *words):
    return await asyncio.to_thread(main, ["forget", *words, "--database", str(server.database)])


async def test_forget_deletes_one_server_while_the_bot_runs(server, ann, zed, capsys):
    await Game.drafted(server, zed, ann, pace="live")
    await faro.open_night(server, zed)
    await bet(server, zed)
    await server.bot.store.set_server_language(server.guild.id, "de")
    for member in (ann, zed):
        await server.slash(member, "reminders", timezone="tokyo")
    elsewhere = await new_lobby(server.bot.games.lobby, 5, 6, person(ann), "en")

    assert await forget(server, "--server", str(server.guild.id), "--dry-run") == 0
    assert "Would delete" in capsys.readouterr().out
    assert traces(server, zed)
    link = f"https://discord.com/channels/{server.guild.id}/{server.channel.id}"
    assert await forget(server, "--server", link) == 0
    assert "queues: 2" in capsys.readouterr().out
    assert traces(server, zed) == []
    assert traces(server, server.guild) == [b"Darkrock"]  # the town on the map
    assert faro.sql(server, "SELECT id FROM tables") == [(elsewhere.id,)]
    assert (await server.bot.store.preferences(ann.id)).time_zone == "Asia/Tokyo"

    posts = len(server.posts)
    await server.wait(HOUR)
    assert len(server.posts) == posts
    assert await forget(server, "--server", str(server.guild.id)) == 0
    assert "Nothing is stored" in capsys.readouterr().out


def test_forget_creates_no_database(tmp_path, capsys):
    assert main(["forget", "--server", "1", "--database", str(tmp_path / "none.db")]) == 1
    assert "no database" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("days", [None, 30])
async def test_a_game_is_deleted_so_many_days_after_its_end(server, ann, bob, zed, days):
    server.bot.keep_days = days
    other = server.guild.create_text_channel("other")
    running = await Game.start(server, ann, bob, channel=other, pace="none")
    game = await Game.start(server, ann, zed, pace="none")
    await server.jump(100 * DAY)
    await game.games.host.end(game.id, MOD)
    await server.wait(HOUR)
    await server.jump(30 * DAY - 2 * HOUR)
    assert traces(server, zed)
    await server.wait(3 * HOUR)
    kept = {table_id for (table_id,) in faro.sql(server, "SELECT id FROM tables")}
    assert kept == ({running.id} if days else {running.id, game.id})
    assert bool(traces(server, zed)) == (days is None)


async def test_deleting_a_game_takes_its_replay_and_reviews_and_leaves_ratings(server, ann, zed):
    server.bot.keep_days = 1
    await finished(server, zed, ann)
    await server.wait(DAY + 2 * HOUR)
    for holder in ("tables", "events", "replay_frames", "decisions", "results"):
        assert faro.sql(server, f"SELECT * FROM {holder}") == []
    assert "no game here" in privately(await server.press(ann, "Replay"))
    assert "Your place: 1 of 2" in privately(await server.slash(zed, "leaderboard"))


async def test_privacy_shows_every_reminder_setting(server, ann):
    await server.slash(ann, "reminders", every="6h", quiet="22-7", timezone="Berlin", where="dm")
    shown = text_of(reply_to(await server.slash(ann, "privacy")))
    assert [part for part in ("6 hours", "22:00", "Berlin", "by DM") if part not in shown] == []
