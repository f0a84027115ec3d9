"""`ANTEUP_KILLS=200 pytest tests/service/storage/test_kill.py` runs the long version."""

import asyncio
import json
import os
import signal
import sys
from pathlib import Path
from random import Random

import pytest

from data.store.errors import DeniedError
from data.store.table import Person
from services.board_game.posts.messages import Report, decode_post
from tests.service import doomed
from tests.service.saloon import told

KILLS = int(os.environ.get("ANTEUP_KILLS", "4"))
ROOT = Path(__file__).parents[3]


async def run_and_kill(path, seconds):
    """What the process had shown by then."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "tests.service.doomed", path, cwd=ROOT, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert await process.stdout.readline() == b"ready\n"
        await asyncio.sleep(seconds)
    finally:
        process.kill()
    output, _ = await process.communicate()
    assert process.returncode == -signal.SIGKILL
    return [json.loads(line) for line in output.split(b"\n")[:-1]]


async def check_after_kill(path, shown):
    saloon = await doomed.Undelivered(path).open()
    try:
        assert await saloon.sql("PRAGMA integrity_check") == [("ok",)]
        assert await saloon.sql("PRAGMA foreign_key_check") == []
        for table_id, user_id, question_id, answer, count, digest in shown:
            assert doomed.digest((await saloon.games.history.events(table_id))[:count]) == digest
            with pytest.raises(DeniedError, match=r"stale|over"):
                await saloon.games.play.answer(table_id, Person(user_id), question_id, answer)
    finally:
        await saloon.close()


async def test_games_that_are_killed_at_random_end_as_if_they_never_were(tmp_path):
    path, chance = tmp_path / "killed.db", Random(7)
    for _ in range(KILLS):
        await check_after_kill(path, await run_and_kill(path, chance.uniform(0, 0.4)))

    killed = await doomed.Undelivered(path).open()
    spared = await doomed.Undelivered(tmp_path / "spared.db").open()
    try:
        ((channels,),) = await killed.sql("SELECT max(channel_id) FROM tables")
        for channel in range(1, channels + 1):
            game = await doomed.play(killed, channel)
            history = await game.events()
            assert (await game.info()).status == "finished"
            assert history == await (await doomed.play(spared, channel)).events()
            owed = await killed.sql(
                "SELECT payload FROM outbox WHERE table_id = ? ORDER BY id", game.id
            )
            reports = [post for (row,) in owed if isinstance(post := decode_post(row), Report)]
            assert told(reports) == history
    finally:
        await killed.close()
        await spared.close()
