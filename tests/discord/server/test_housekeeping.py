"""What the bot does by itself: backups, erasures that last, lost servers and stuck tables."""

import asyncio
import gzip
import os
import shutil
from contextlib import closing
from datetime import UTC, datetime, timedelta
from unittest import mock

import pytest

from cli.doctor.files import check_database
from cli.main import main
from data.store import schema
from data.store.backup import daily_copies, own_copies
from data.store.database import connect
from services.upkeep import backups
from tests.discord.harness import DAY, HOUR, controls, privately, reply_to, text_of
from tests.discord.playing import Game, person
from tests.discord.server.tables import card_of, finished, game_in, sql
from tests.discord.test_privacy import erase, traces
from tests.lobbies import new_lobby
from tests.service.make_saves import SAVES


@pytest.fixture
def zed(server):
    return server.member("Zebulon")


@pytest.fixture
def backup(tmp_path_factory):
    return tmp_path_factory.mktemp("elsewhere") / "backup.db"


async def anteup(server, *words):
    """On the simulated clock."""
    with mock.patch("cli.backup_command.datetime", now=lambda _, now=server.now: now):
        words = [*map(str, words), "--database", str(server.database)]
        assert await asyncio.to_thread(main, words) == 0


async def restore(server, backup, meanwhile=lambda: None):
    await server.bot.close()
    meanwhile()
    await anteup(server, "backup", "--restore", backup)
    await server.env._detach_bot()
    await server.env.restart_bot(server._new_bot())


async def days(server, count):
    await server.wait(HOUR)
    await server.jump(count * DAY)
    await server.wait(HOUR)


async def statuses(server):
    return [status for (status,) in await sql(server, "SELECT status FROM tables")]


def dms_to(server, member):
    channel_id = server.env.backend.dm_channels.get(member.id)
    return [post.text for post in server.posts if post.channel_id == channel_id]


# Backups


async def test_a_backup_is_taken_each_day_and_seven_are_kept(server, ann, bob):
    game = await Game.start(server, ann, bob, pace="none")
    for _ in range(9):
        await server.jump(DAY)
    copies = daily_copies(server.database)
    assert len({copy.name for copy in copies}) == 7
    assert copies[-1].name == f"anteup.db.daily-{server.now:%Y-%m-%d}"
    await server.wait(3 * HOUR)
    with mock.patch("cli.doctor.files.datetime", now=lambda _: server.now):
        assert "the newest of 7 is 3 hours old" in str(list(check_database(server.database))[-1])
    await restore(server, copies[-1])
    assert (await game.info()).status == "running"


async def test_backups_make_way_and_then_stop_before_the_disk_is_full(server, caplog):
    for _ in range(3):
        await server.jump(DAY)
    newest = daily_copies(server.database)[-1]
    with mock.patch.object(shutil, "disk_usage", return_value=mock.Mock(free=backups.SPARE)):
        await server.jump(20 * DAY)
    assert daily_copies(server.database) == [newest]
    assert "too little room" in caplog.text


async def test_a_restore_keeps_the_results_and_ratings_since(server, ann, bob, backup, capsys):
    await finished(server, ann, bob)
    await anteup(server, "backup", backup)
    await server.slash(server.member("Eve", manage_events=True), "season start", name="Thaw")
    await finished(server, bob, ann)
    await server.slash(ann, "game new", thread=True)
    lobby = await server.bot.games.find(server.channel.threads[0].id)
    asked = [(ann, "leaderboard"), (bob, "stats"), (bob, "game replay")]
    before = [privately(await server.slash(*one)) for one in asked]
    await restore(server, backup)
    assert [privately(await server.slash(*one)) for one in asked] == before
    assert f"only in the old file: {lobby}." in capsys.readouterr().out


@pytest.mark.parametrize("replaced", [b"scrambled" * 1000, b""], ids=["damaged", "empty"])
async def test_a_restore_that_cannot_keep_them_says_so(server, ann, bob, backup, capsys, replaced):
    await finished(server, ann, bob)
    await anteup(server, "backup", backup)
    await restore(server, backup, lambda: server.database.write_bytes(replaced))
    assert "also results and ratings" in capsys.readouterr().out
    assert len(await sql(server, "SELECT * FROM placings")) == 2


async def test_a_restore_onto_a_new_disk_adds_up_the_games_of_both(server, ann, bob, backup):
    for _ in range(2):
        await finished(server, ann, bob)
    await anteup(server, "backup", backup)
    wipe = [f"DELETE FROM {name}" for name in ("tables", "placings", "standings")]
    await server.bot.store.database.write(lambda db: [db.execute(one).rowcount for one in wipe])
    await finished(server, ann, bob)
    await restore(server, backup)
    assert await sql(server, "SELECT games FROM standings WHERE season = 'all'") == [(3,), (3,)]


# Erasure


@pytest.mark.parametrize("damaged", [False, True])
async def test_an_erasure_outlives_a_restore(server, ann, zed, backup, damaged):
    await finished(server, zed, ann)
    game = await Game.start(server, zed, ann)
    await anteup(server, "backup", backup)
    await erase(server, zed)
    pings = len(server.pings(zed))
    await restore(server, backup, lambda: damaged and server.database.write_bytes(b"x" * 999))
    await server.wait(DAY)
    assert (await game.info()).seat_of(zed.id) is None
    assert (len(server.pings(zed)), traces(server, zed)) == (pings, [])


@pytest.mark.parametrize("over", [False, True])
async def test_an_import_brings_no_erased_person_back(server, ann, bob, zed, backup, over):
    game = await (finished if over else Game.drafted)(server, zed, ann, bob)
    await anteup(server, "export", game.id, backup)
    await server.wait(1)
    await erase(server, zed)
    await anteup(server, "import", backup, "--replace")
    await server.wait(HOUR)
    assert [seat.user_id for seat in (await game.info()).seats] == [None, ann.id, bob.id]
    assert traces(server, zed) == []


async def test_whoever_comes_back_after_erasing_is_not_erased_again(server, ann, zed, backup):
    await server.slash(zed, "reminders", timezone="tokyo")
    await erase(server, zed)
    game = await Game.start(server, zed, ann)
    await anteup(server, "backup", backup)
    await restore(server, backup)
    assert (await game.info()).seat_of(zed.id) is not None


async def test_a_forgotten_server_stays_forgotten(server, ann, zed, backup):
    await finished(server, zed, ann)
    await anteup(server, "backup", backup)
    await anteup(server, "forget", "--server", server.guild.id)
    await restore(server, backup)
    assert (await statuses(server), traces(server, zed)) == ([], [])


async def test_an_erasure_reaches_every_copy_by_the_day_that_is_told(server, ann, zed, backup):
    await Game.start(server, zed, ann, pace="none")
    await anteup(server, "backup", backup)
    await restore(server, backup)
    await server.jump(DAY)
    old = server.database.with_name("anteup.db.before-migration-7")
    shutil.copy2(daily_copies(server.database)[-1], old)
    await erase(server, zed)
    assert f"<t:{int(server.now.timestamp()) + 14 * DAY}:D>" in "".join(
        map(text_of, server.messages(zed))
    )

    def holding_them():
        copies = own_copies(server.database)
        return {copy.name.split(".")[2][:5] for copy in copies if b"Zebulon" in copy.read_bytes()}

    assert holding_them() == {"befor", "daily", "repla"}
    await server.jump(14 * DAY)
    assert holding_them() == set()


def test_the_days_of_an_earlier_releases_copies_count_from_the_upgrade(tmp_path):
    database, old = tmp_path / "anteup.db", tmp_path / "anteup.db.before-migration-3"
    database.write_bytes(gzip.decompress((SAVES / "1.1/database.db.gz").read_bytes()))
    old.touch()
    os.utime(old, (0, 0))
    with closing(connect(database)) as db:
        schema.migrate(db, database)
    backups.delete_old_copies(database, datetime.now(UTC) + timedelta(days=13))
    assert len(own_copies(database)) == 2
    backups.delete_old_copies(database, datetime.now(UTC) + timedelta(days=14))
    assert own_copies(database) == []


# Servers that have removed the bot


async def lose_a_server(server, ann):
    """One that the database knows, and the bot is not on."""
    await new_lobby(server.bot.games.lobby, 5, 6, person(ann), "en")
    server.env.inject_error("GET", "/guilds/5", status=404, code=10004, times=9)


async def knows_it(server):
    return bool(await sql(server, "SELECT 1 FROM tables WHERE guild_id = 5"))


@pytest.mark.parametrize("upgraded", [False, True])
async def test_a_server_that_removed_the_bot_is_deleted_after_30_days(server, ann, upgraded):
    await server.slash(ann, "game new")
    await lose_a_server(server, ann)
    if upgraded:  # no application is on record yet
        query = "DELETE FROM facts WHERE name = 'application'"
        await server.bot.store.database.write(lambda db: db.execute(query).rowcount)
    await days(server, 29)
    assert await knows_it(server)
    await days(server, 1)
    assert (await knows_it(server), len(await statuses(server))) == (False, 1)


@pytest.mark.parametrize("owner", ["1", None])
async def test_another_applications_token_begins_no_count(server, ann, owner):
    await lose_a_server(server, ann)
    query = "UPDATE facts SET value = ? WHERE name = 'application'"
    if owner is None:
        query = "DELETE FROM facts WHERE name = 'application' AND ? IS NULL"
    await server.bot.store.database.write(lambda db: db.execute(query, (owner,)).rowcount)
    await days(server, 40)
    assert await knows_it(server)
    assert await server.bot.store.fact("absent:5") is None


async def test_an_outage_begins_no_count(server, ann):
    await server.slash(ann, "game new")
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id), "unavailable": True})
    await days(server, 40)
    assert server.bot.unavailable_servers == {server.guild.id}
    assert await statuses(server) == ["lobby"]
    assert await server.bot.store.fact(f"absent:{server.guild.id}") is None


# Stuck tables


async def test_a_game_whose_host_paused_it_and_vanished_ends_after_a_warning(server, ann, bob):
    await server.slash(ann, "game new", rated=False)
    await server.slash(bob, "game join")
    await server.slash(ann, "game start")
    await server.slash(ann, "game pause")
    await days(server, 22)
    assert "I'll end it" not in server.posts[-1].text
    await days(server, 1)
    assert "I'll end it" in server.posts[-1].text
    assert server.posts[-1].notified == {ann.id, bob.id}

    await server.press(bob, "Play on")
    assert await statuses(server) == ["running"]
    await server.slash(ann, "game pause")
    assert "Only the host" in privately(await server.press(bob, "Play on"))
    await days(server, 23)
    await server.restart(down_for=10 * DAY)  # which is nobody's time
    await days(server, 6)
    assert await statuses(server) == ["paused"]
    await days(server, 1)
    assert await statuses(server) == ["ended"]
    assert reply_to(await server.slash(bob, "game export")).attachments


async def test_a_game_without_deadlines_ends_once_nobody_moves_in_it(server, ann, bob):
    game = await Game.drafted(server, ann, bob, pace="none")
    waiting = await game.pass_turn()
    silent = await game.pass_turn()

    async def warnings_after(count):
        await days(server, count)
        return [post for post in server.posts if "I'll end it" in post.text]

    assert await warnings_after(3) == await warnings_after(22) == []
    (warning,) = await warnings_after(1)
    assert (warning.notified, "comes last" in warning.text) == ({ann.id, bob.id}, True)
    await server.press(waiting, "Play on")
    assert (len(await warnings_after(22)), len(await warnings_after(1))) == (1, 2)
    for _ in range(2):  # a move is as good as the button
        await game.pass_turn()
    assert [len(await warnings_after(count)) for count in (3, 22, 1)] == [2, 2, 3]
    await days(server, 7)
    assert await statuses(server) == ["ended"]
    ranking = await sql(server, "SELECT user_id FROM placings WHERE rating ORDER BY rating DESC")
    assert ranking == [(waiting.id,), (silent.id,)]
    assert reply_to(await server.slash(bob, "game export")).attachments


@pytest.mark.parametrize("dropout", [False, True])
async def test_a_moderator_who_ends_a_game_lets_no_dropout_off(server, ann, bob, dropout):
    game, mo = await Game.drafted(server, ann, bob), server.member("Mo", moderator=True)
    for _ in range(2):
        await game.pass_turn()
    if dropout:
        await server.slash(bob, "game leave")
        await server.press(bob, "Leave the game")
    await server.slash(mo, "game end")
    await server.press(mo, "End the game")
    rated = await sql(server, "SELECT user_id, change > 0 FROM placings ORDER BY 1")
    assert rated == [(ann.id, True), (bob.id, False)] * dropout


@pytest.mark.parametrize("begun", [False, True])
async def test_a_table_in_a_deleted_thread_ends_within_a_week(server, ann, bob, begun):
    await server.slash(ann, "game new", thread=True)
    (thread,) = server.channel.threads
    await bob.slash(thread, "game join")
    if begun:
        await ann.slash(thread, "game start")
    game, card = await game_in(server, thread), card_of(server, thread)
    server.closed_dms.add(bob.id)
    server.env.backend.delete_channel(thread.id)
    await server.wait(HOUR)
    assert ["has lost its channel" in text for text in dms_to(server, ann)] == [True]
    assert (server.posts[-1].channel_id, server.posts[-1].notified) == (server.channel.id, {bob.id})
    await days(server, 7)
    await server.wait(HOUR)
    assert (await statuses(server), await sql(server, "SELECT * FROM outbox")) == (["ended"], [])
    assert controls(card) == []
    if begun:
        assert reply_to(await server.slash(bob, "game export", game=str(game.id))).attachments


@pytest.mark.parametrize("lost", ["deleted", "shut"])
async def test_a_weekly_booking_without_a_channel_ends_and_owes_nothing(server, lost):
    eve = server.member("Eve", manage_events=True)
    await server.slash(eve, "faro-night schedule", when="every friday 20:00", timezone="UTC")
    if lost == "deleted":
        server.env.backend.delete_channel(server.channel.id)
    else:
        await server.deny(send_messages=True)
    for _ in range(2 if lost == "deleted" else 7):
        await days(server, 7)
    assert len(dms_to(server, eve)) == 1
    assert await statuses(server) == ["ended"]
    assert await sql(server, "SELECT * FROM outbox") == []


async def test_a_moderator_clears_any_table_from_any_channel(server, ann, bob):
    mo, hall = server.member("Mo", moderator=True), server.guild.create_text_channel("hall")
    eve = server.member("Eve", manage_events=True)
    await server.slash(ann, "game new", name="High Noon")
    await server.slash(eve, "faro-night schedule", when="every friday 20:00", timezone="UTC")
    assert "can't tell which" in privately(await bob.slash(hall, "game end", game="High Noon"))
    await mo.slash(hall, "game end", game="High Noon")
    await server.press(mo, "End the game", hall)
    server.env.backend.delete_channel(server.channel.id)
    await server.env.settle()
    assert controls(reply_to(await bob.slash(hall, "tables"))) == []
    (menu,) = controls(listed := reply_to(await mo.slash(hall, "tables")))
    await mo.select(listed, [menu.options[0]["value"]], custom_id=menu.custom_id)
    assert await statuses(server) == ["ended", "ended"]
