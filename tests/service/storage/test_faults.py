import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta

import pytest

from data.store import database, schema
from data.store.errors import CannotOpenError, StorageError
from engine.rules import purse
from services.board_game.turns.play import Given
from services.runtime.timekeeper import RETRY
from tests.service.in_process import without_workers
from tests.service.saloon import ANN, BOB, MOD, START, Saloon, denied, hours
from tests.service.storage.test_kill import ROOT


def break_rule(monkeypatch):
    add_money, card = purse.add_money, "K♠"

    def half_done(*arguments):
        add_money(*arguments)
        raise KeyError(card)

    monkeypatch.setattr(purse, "add_money", half_done)


async def test_a_rule_that_raises_leaves_the_game_as_it_was_and_logs_no_card(
    saloon, monkeypatch, caplog
):
    game = await saloon.saloon_scene(ANN, BOB)
    seen = await game.look(ANN)
    before = await saloon.dump()
    with monkeypatch.context() as patch, without_workers():
        break_rule(patch)
        with denied("rule_failed"):
            await game.answer(ANN, "work")
    assert (await saloon.dump(), await game.look(ANN)) == (before, seen)
    assert "KeyError" in caplog.text
    assert "half_done" in caplog.text
    assert "K♠" not in caplog.text
    assert (await game.answer(ANN, "work")).view.me.money == 70


def fail_half_way(game):
    game.answer(game.match.active, ("work",))
    raise KeyError


async def test_a_change_that_fails_in_a_worker_leaves_no_trace_there_either(saloon):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.answer(ANN, "work")
    before = await saloon.dump()
    assert await saloon.games._repository.in_worker(game.id, ANN.id, fail_half_way) is None
    assert await saloon.dump() == before
    assert (await game.answer(ANN, "work")).view.me.money == 80


async def test_an_answer_counts_once_though_its_panel_cannot_be_made(saloon):
    game = await saloon.saloon_scene(ANN, BOB)
    given = Given(ANN, (await game.look(ANN)).question_id, ("work",), (), careful=True)
    seen = await saloon.games.play.answer_and_show(game.id, given, int)
    assert (seen, seen.view.me.money) == (await game.look(ANN), 70)


async def test_a_full_disk_refuses_the_click_and_loses_nothing(saloon):
    game = await saloon.game(ANN, BOB)
    await saloon.sql("PRAGMA max_page_count = 1")
    for _ in range(200):
        who = (await game.awaited())[0]
        seen, history = await game.look(who), await game.events()
        try:
            await game.answer(who)
        except StorageError as error:
            code = error.code
            break
    assert code == "disk_full"
    assert (await game.look(who), await game.events()) == (seen, history)
    await saloon.sql("PRAGMA max_page_count = 100000")
    await saloon.games.play.answer(game.id, who, seen.question_id, seen.view.question.default)


@pytest.fixture
def other_program(saloon, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", 0.01)
    with closing(sqlite3.connect(saloon.path, isolation_level=None)) as db:
        yield db


async def test_a_locked_database_refuses_clicks_and_still_shows_hands(saloon, other_program):
    game = await saloon.saloon_scene(ANN, BOB)
    seen = await game.look(ANN)
    other_program.execute("BEGIN IMMEDIATE")
    with denied("database_locked"):
        await game.answer(ANN, "work")
    assert await game.look(ANN) == seen
    other_program.execute("ROLLBACK")
    assert (await game.answer(ANN, "work")).view.me.money == 70


async def test_a_write_that_has_queued_too_long_still_waits_a_moment_for_a_lock(
    saloon, monkeypatch
):
    monkeypatch.setattr(database, "PATIENCE_SECONDS", -1)
    write = saloon.games.store.database.write
    assert await write(lambda db: db.execute("PRAGMA busy_timeout").fetchone()) == (10,)


async def test_a_locked_database_is_held_against_no_game_and_no_player(saloon, other_program):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.answer(ANN, "poker")
    saloon.now += hours(11)
    await saloon.keeper.tick()
    saloon.now += hours(1)
    other_program.execute("BEGIN IMMEDIATE")
    for _ in range(5):
        assert await saloon.keeper.tick() == saloon.now + RETRY
        saloon.now += RETRY
    other_program.execute("ROLLBACK")
    await saloon.wait()
    assert (saloon.notices(), await game.deadline(BOB)) == ([], saloon.now + hours(1))
    await saloon.wait(hours(1))
    assert saloon.notices() == ["invitation_lapsed"]


async def test_a_click_cancelled_while_it_is_stored_leaves_no_stale_game_in_memory(
    saloon, monkeypatch
):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.look(ANN)

    async def cancelled(_edit):
        raise asyncio.CancelledError

    with monkeypatch.context() as patch:
        patch.setattr(saloon.store, "commit", cancelled)
        with pytest.raises(asyncio.CancelledError):
            await game.answer(ANN, "work")
    assert (await game.look(ANN)).view.me.money == 60


async def test_three_failures_running_pause_a_game_and_tell_its_table(saloon, tables, monkeypatch):
    game = await saloon.saloon_scene(ANN, computers=["easy"])
    await game.end_turn(ANN)
    with monkeypatch.context() as patch:
        patch.setattr(tables._computers.thinker, "decide", None)
        await saloon.wait(RETRY)
        assert (await game.info()).status == "running"
        await saloon.wait(RETRY)
        assert ((await game.info()).pause, saloon.notices()) == ("failures", ["paused_failures"])
        assert await saloon.wait(hours(100)) == []
    await tables.host.resume(game.id, ANN)
    await saloon.wait()
    assert await game.awaited() == [ANN]


async def test_failures_that_are_not_in_a_row_do_not_add_up(saloon, tables, monkeypatch):
    game = await saloon.draft(ANN, BOB, pace="none")
    for _ in range(2):
        with monkeypatch.context() as patch:
            patch.setattr(tables, "wake", None)
            await saloon.wait(hours(12) + RETRY)
        await saloon.wait(RETRY)
    assert ((await game.info()).status, len(saloon.pings(ANN))) == ("running", 3)


@pytest.mark.parametrize("column", ["state", "save"])
async def test_an_unreadable_game_stops_no_other_and_can_be_ended(saloon, tables, column):
    broken, sound = await saloon.draft(ANN, BOB), await saloon.draft(ANN, BOB)
    await saloon.sql(f"UPDATE tables SET {column} = x'c1ff00' WHERE id = ?", broken.id)
    with denied("unreadable"):
        await tables.play.open(broken.id, ANN)
    await saloon.wait(hours(49))
    assert (await sound.info()).turn == 1
    assert (await saloon.store.table(broken.id)).status == "paused"
    assert "paused_failures" in saloon.notices()
    assert sound.id in [game.id for game in await tables.people.games(ANN.id)]
    with denied("host_only"):
        await tables.host.end(broken.id, BOB)
    await tables.host.end(await tables.find(1), MOD)
    assert [sent.post.code for sent in await saloon.deliver()] == ["ended"]


async def test_a_game_cut_off_from_its_channel_goes_quiet_and_later_carries_on(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.end_turn(ANN)
    await tables.cut_off(game.id)
    assert await saloon.wait(hours(500)) == []
    assert [parked.table_id for parked in await saloon.store.outbox.parked()] == [game.id]
    await tables.reconnect(game.id)
    await saloon.wait()
    assert (await game.deadline(BOB), saloon.pings(BOB)) == (START + hours(548), [saloon.now])
    assert saloon.notices() == ["reconnected"]


async def test_after_a_crash_the_outage_counts_from_the_last_heartbeat(saloon):
    game = await saloon.saloon_scene(ANN, BOB)
    saloon.now += hours(1)
    await saloon.keeper.tick()
    saloon.now += hours(60)
    saloon.keeper.running = False  # so that closing writes no last heartbeat
    await saloon.restart()
    assert await game.deadline(ANN) == START + hours(48 + 60)


def test_a_second_process_on_the_same_database_refuses_to_start(saloon):
    script = (
        "import asyncio, pathlib, sys; from data.store.database import Database; "
        "asyncio.run(Database(pathlib.Path(sys.argv[1])).open())"
    )
    second = subprocess.run(
        [sys.executable, "-c", script, saloon.path],
        cwd=ROOT, capture_output=True, text=True, timeout=60, check=False,
    )  # fmt: skip
    assert second.returncode == 1
    assert "Another Ante Up process is already running" in second.stderr


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 99", "newer"),
        ("CREATE TABLE recipes (name)", "some other program's"),
        (None, "not a database"),
    ],
)
async def test_a_database_that_is_not_for_this_release_is_refused_untouched(
    tmp_path, script, cause
):
    path = tmp_path / "other.db"
    if script:
        with closing(sqlite3.connect(path)) as db:
            db.executescript(script)
    else:
        path.write_text("Dear diary, " * 100)
    before = path.read_bytes()
    with pytest.raises(CannotOpenError, match=cause):
        await Saloon(path).open()
    assert path.read_bytes() == before


async def test_a_backup_is_taken_before_a_migration_and_a_failed_one_changes_nothing(
    saloon, monkeypatch
):
    game = await saloon.game(ANN, BOB)
    known = schema.migrations()
    added = ["CREATE TABLE later (x);", "DELETE FROM tables; NONSENSE;"]
    monkeypatch.setattr(schema, "migrations", lambda: known + added)
    with pytest.raises(CannotOpenError, match="syntax error"):
        await saloon.restart()
    added.pop()
    await saloon.open()
    assert (await game.info()).turn == 1
    backup = saloon.path.with_name(f"anteup.db.before-migration-{len(known) + 1}")
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("PRAGMA user_version").fetchall() == [(len(known),)]
        assert db.execute("SELECT id FROM tables").fetchall() == [(game.id,)]


async def test_the_clock_says_when_to_tick_next(saloon):
    await saloon.draft(ANN, BOB, pace="live")
    assert await saloon.keeper.tick() == START + timedelta(seconds=60)
    saloon.now += timedelta(seconds=290)
    assert await saloon.keeper.tick() == START + timedelta(seconds=300)  # the reminder


async def test_the_heartbeat_slows_while_nothing_happens(saloon):
    saloon.now += hours(5)
    assert await saloon.keeper.tick() == saloon.now + timedelta(minutes=30)
    await saloon.lobby(ANN)
    assert await saloon.keeper.tick() == saloon.now + timedelta(minutes=1)


def test_a_program_that_never_closes_the_database_still_exits(tmp_path):
    script = (
        "import asyncio, pathlib, sys; from data.store.database import Database; "
        "kept = Database(pathlib.Path(sys.argv[1])); asyncio.run(kept.open())"
    )
    command = [sys.executable, "-c", script, tmp_path / "left-open.db"]
    assert subprocess.run(command, timeout=60, check=False).returncode == 0
