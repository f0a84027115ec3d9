"""The operator's commands, run beside a live store."""

import json
import stat
from datetime import UTC, datetime

import pytest

from cli.main import main
from data.store.table import Table
from tests.service.saloon import ANN, BOB, CAT, GUILD, MOD, Saloon, denied, hours


@pytest.fixture
async def saloon(tmp_path):
    """The commands read the real clock, so this one stays a little ahead of it."""
    saloon = await Saloon(tmp_path / "anteup.db", datetime.now(UTC) + hours(1)).open()
    yield saloon
    await saloon.close()


@pytest.fixture
def anteup(saloon, capsys):
    def run(*words, database=saloon.path, fails=False):
        code = main([*map(str, words), "--database", str(database)])
        printed = capsys.readouterr()
        assert code == fails, printed.err
        return printed.err if fails else printed.out

    return run


async def test_games_lists_every_game_and_night_while_the_bot_runs(saloon, anteup):
    assert (anteup("games"), anteup("games", "--json")) == ("No games yet.\n", "[]\n")
    await saloon.lobby(ANN)
    await saloon.saloon_scene(BOB, ANN)
    for kind in ("faro-night", "faro-schedule"):
        table = Table(
            kind=kind, guild_id=GUILD, channel_id=9, host_id=1, language="en", created_at=saloon.now
        )
        async with saloon.store.create(table):
            pass
    listed = json.loads(anteup("games", "--json"))
    assert [(g["channel_id"], g["kind"], g["status"], g["waiting_on"]) for g in listed] == [
        (1, "game", "lobby", []),
        (2, "game", "running", [BOB.id]),
        (9, "faro-night", "lobby", []),
    ]
    assert listed[1]["turn"] in (1, 2)
    assert str(BOB.id) in anteup("games").splitlines()[2]


def test_a_missing_or_foreign_database_is_named_and_not_created(anteup, tmp_path):
    missing, text = tmp_path / "typo.db", tmp_path / "notes.txt"
    text.write_text("Dear diary, " * 100)
    assert "no database at" in anteup("games", database=missing, fails=True)
    assert "not a database" in anteup("games", database=text, fails=True)
    assert not missing.exists()


async def test_a_restored_backup_plays_on_and_accepts_no_button_from_before(
    saloon, anteup, tmp_path
):
    game = await saloon.saloon_scene(ANN, BOB)
    then = await game.look(ANN)
    backup = tmp_path / "backup.db"
    anteup("backup", backup)
    later = await game.answer(ANN, "work")
    await saloon.close()
    assert "is kept as" in anteup("backup", "--restore", backup)
    saloon.now += hours(100)
    await saloon.open()

    for old in (then, later):
        with denied("stale"):
            await saloon.games.play.answer(game.id, ANN, old.question_id, ("work",))
    now = await game.look(ANN)
    assert (now.view, now.deadline) == (then.view, then.deadline + hours(100))
    await saloon.wait()
    assert (saloon.notices(), len(saloon.pings(ANN))) == (["restored"], 1)
    assert (await game.answer(ANN, "work")).question_id != later.question_id
    assert stat.S_IMODE(backup.stat().st_mode) == stat.S_IMODE(saloon.path.stat().st_mode) == 0o600


async def test_a_game_that_was_ended_after_the_backup_stays_ended(saloon, anteup, tmp_path):
    ended, going = await saloon.game(ANN, BOB), await saloon.game(ANN, BOB)
    anteup("backup", backup := tmp_path / "backup.db")
    await saloon.games.host.end(ended.id, MOD)
    await saloon.close()
    assert f"is to come: {ended.id}." in anteup("backup", "--restore", backup)
    await saloon.open()
    await saloon.wait()
    assert [(await game.info()).status for game in (ended, going)] == ["ended", "running"]
    assert saloon.notices() == ["restored"]


async def test_a_backup_replaces_a_database_that_cannot_be_read(saloon, anteup, tmp_path):
    game = await saloon.game(ANN, BOB)
    anteup("backup", backup := tmp_path / "backup.db")
    await saloon.close()
    saloon.path.write_bytes(b"scrambled" * 1000)
    anteup("backup", "--restore", backup)
    await saloon.open()
    assert (await game.info()).status == "running"


async def test_a_damaged_backup_replaces_nothing(saloon, anteup, tmp_path):
    game = await saloon.game(ANN, BOB)
    backup = tmp_path / "backup.db"
    anteup("backup", backup)
    backup.write_bytes(backup.read_bytes()[:40_000] + bytes(200_000))
    await saloon.close()
    anteup("backup", "--restore", backup, fails=True)
    await saloon.open()
    assert (await game.info()).turn == 1


@pytest.mark.parametrize("command", [["backup"], ["export", 1]])
async def test_no_file_is_overwritten_by_accident(saloon, anteup, tmp_path, command):
    await saloon.lobby(ANN)
    target = tmp_path / "precious"
    target.write_text("keep me")
    assert "already exists" in anteup(*command, target, fails=True)
    assert "database itself" in anteup(*command, saloon.path, "--force", fails=True)
    assert "no folder" in anteup(*command, tmp_path / "nowhere" / "file", fails=True)
    assert target.read_text() == "keep me"
    anteup(*command, target, "--force")
    assert target.read_bytes() != b"keep me"


async def test_a_game_moves_to_another_database_in_the_middle_of_a_fight(saloon, anteup, tmp_path):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.attack(ANN)
    file, elsewhere = tmp_path / "game.json", tmp_path / "new" / "anteup.db"
    anteup("export", game.id, file)
    anteup("import", file, "--channel", "<#42>", "--server", 7, database=elsewhere)
    other = await Saloon(elsewhere, saloon.now).open()
    try:
        await other.wait()
        moved = await other.games.play.look(await other.games.find(42), BOB.id)
        assert (moved.view, moved.game.guild_id) == ((await game.look(BOB)).view, 7)
        assert (other.notices(), other.pings(BOB)) == (["restored"], [other.now])
        await game.see_out(BOB)
        here = await game.events()
        game.saloon = other
        await game.see_out(BOB)
        assert await game.events() == here
    finally:
        await other.close()


async def test_an_import_overwrites_a_live_game_only_when_told_to(saloon, anteup, tmp_path):
    game = await saloon.saloon_scene(ANN, BOB)
    file = tmp_path / "game.json"
    await game.look(ANN)
    anteup("export", 1, file)
    await game.answer(ANN, "work")
    assert "--replace" in anteup("import", file, fails=True)
    await saloon.lobby(CAT)
    assert "another game is open" in anteup("import", file, "--replace", "--channel", 2, fails=True)
    anteup("import", file, "--replace")
    assert (await game.look(ANN)).view.me.money == 60
    assert "No board game" in anteup("export", 404, tmp_path / "none.json", fails=True)


async def test_players_get_the_public_history_and_only_afterwards_the_secrets(
    saloon, anteup, tmp_path
):
    game = await saloon.saloon_scene(ANN, BOB)
    history, running, whole = saloon.games.history, tmp_path / "running", tmp_path / "whole"
    public = await history.export(game.id, ANN)
    assert len(json.loads(public.data)["events"]) == len(await game.events())
    assert not public.whole
    assert not any(secret in public.data for secret in (b"saw_", b"seed", b"save"))
    whole.write_bytes(public.data)
    assert "only a game's public history" in anteup("import", whole, fails=True)

    anteup("export", game.id, running)
    await saloon.games.host.end(game.id, MOD)
    assert not (await history.export(game.id, CAT)).whole
    whole.write_bytes((await history.export(game.id, BOB)).data)
    assert b"saw_cards" in whole.read_bytes()
    assert "stays over" in anteup("import", running, "--replace", fails=True)
    assert "ended" in anteup("import", whole, database=tmp_path / "other.db")
