"""A click that cannot be stored."""

import sqlite3
from contextlib import closing

from tests.discord.board_game.staging import Panel, stage, stored, view_of
from tests.discord.harness import privately


async def test_a_locked_database_is_named_and_the_same_button_works_afterwards(
    server, scene, ann, bob, monkeypatch
):
    monkeypatch.setattr("data.store.database.PATIENCE_SECONDS", 0)
    scene.player(at="D5")
    game = await stage(server, scene, ann, bob)
    panel, before = await Panel.open(server, ann), await stored(game)
    money = (await view_of(game, ann)).me.money
    with closing(sqlite3.connect(server.database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert "database is busy" in privately(await panel.press("Work"))
    assert await stored(game) == before
    await panel.press("Work")
    assert (await view_of(game, ann)).me.money == money + 10
