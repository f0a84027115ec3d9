"""Writes that wait together share a commit, and a slow disk is kept off the event loop."""

import asyncio
import os
import sqlite3
import threading
from contextlib import closing
from itertools import count

import pytest

from data.store import backup, schema
from data.store import database as module
from data.store.database import Database
from data.store.errors import DeniedError, StorageError


@pytest.fixture
async def database(tmp_path):
    opened = Database(tmp_path / "anteup.db")
    await opened.open()
    yield opened
    await opened.close()


def note(db, name, value="x"):
    db.execute("INSERT INTO facts VALUES (?, ?)", (f"test:{name}", value))
    return name


async def noted(database):
    query = "SELECT substr(name, 6) FROM facts WHERE name LIKE 'test:%' ORDER BY name"
    return [name for (name,) in await database.read(lambda db: db.execute(query).fetchall())]


async def together(database, *writes):
    """Their outcomes, and how many commits they took, once all have queued behind another."""
    begun, go, statements = threading.Event(), threading.Event(), []

    def hold_up(db):
        db.set_trace_callback(statements.append)
        begun.set()
        go.wait()

    first = asyncio.create_task(database.write(hold_up))
    await asyncio.to_thread(begun.wait)
    queued = asyncio.gather(*map(database.write, writes), return_exceptions=True)
    await asyncio.sleep(0)
    go.set()
    await first
    return await queued, statements.count("COMMIT") - 1


async def test_waiting_writes_share_a_commit_and_one_that_is_refused_is_undone_alone(database):
    def refused(db):
        note(db, "b")
        raise DeniedError("stale")

    outcomes, commits = await together(
        database, lambda db: note(db, "a"), refused, lambda db: note(db, "c")
    )
    assert (outcomes[0], outcomes[1].code, outcomes[2], commits) == ("a", "stale", "c", 1)
    assert await noted(database) == ["a", "c"]


async def test_when_the_disk_fills_only_the_writes_that_are_stored_say_so(database):
    await database.write(lambda db: db.execute("PRAGMA max_page_count = 1").fetchone())
    outcomes, _ = await together(
        database,
        lambda db: note(db, "a"),
        lambda db: note(db, "b", "x" * 1_000_000),
        lambda db: note(db, "c"),
    )
    failed = [outcome.code for outcome in outcomes if isinstance(outcome, StorageError)]
    assert set(failed) == {"disk_full"}
    assert await noted(database) == [outcome for outcome in outcomes if isinstance(outcome, str)]


def where(_):
    return threading.current_thread() is threading.main_thread()


async def test_after_a_slow_glance_the_next_goes_to_a_thread(database, monkeypatch):
    monkeypatch.setattr(module, "_SLOW_GLANCE", -1)
    assert [await database.glance(where), await database.glance(where)] == [True, False]


async def test_a_glance_that_meets_a_lock_waits_for_it_in_a_thread(database):
    def locked_at_first(db):
        if where(db):
            raise sqlite3.OperationalError("database is locked")
        return "read"

    assert await database.glance(locked_at_first) == "read"


def test_a_backup_in_steps_is_of_one_moment_whatever_is_committed_meanwhile(tmp_path, monkeypatch):
    path, target, steps = tmp_path / "anteup.db", tmp_path / "copy.db", count()
    with closing(module.connect(path)) as writer:
        schema.migrate(writer, path)
        monkeypatch.setattr(backup, "_PAGES_A_STEP", 5)
        monkeypatch.setattr(os, "fsync", lambda _: (n := next(steps)) < 100 and note(writer, n))
        with schema.read_only(path) as db:
            backup.copy_database(db, target)
    assert 2 < next(steps) < 100
    with schema.read_only(target) as copy:
        assert not copy.execute("SELECT * FROM facts WHERE name LIKE 'test:%'").fetchall()
