"""An export and a backup hold all of a game, and an older release knows to refuse them."""

import gzip
import json
import zlib

import pytest
from msgspec.structs import replace

from cli.main import main
from data.store import rows, schema
from data.store.personal_data import holders_of
from data.store.table import Person
from services.board_game.archive import export_file, import_game
from services.board_game.archive.attached_rows import AttachedRows
from services.board_game.archive.export_file import ArchiveError
from services.board_game.table.new_game import NewGame
from services.board_game.table.table_setup import TableSetup
from services.upkeep import privacy
from tests.service.make_saves import SAVES
from tests.service.saloon import ANN, BOB, CAT, GUILD, Seated, denied

ATTACHED = AttachedRows.__struct_fields__


def anteup(database, *words):
    assert main([*map(str, words), "--database", str(database)]) == 0


@pytest.fixture
async def game(saloon):
    """In a thread, a few turns old, and without Cat, who has erased her data."""
    setup = TableSetup(name="High Noon", parent_id=5, rated=False)
    wanted = NewGame(host=ANN, language="en", setup=setup, gathered=(BOB, CAT))
    game = Seated(saloon, (await saloon.games.lobby.open(GUILD, 6, wanted)).id, (ANN, BOB, CAT))
    while (await game.info()).turn < 4:
        await game.answer((await game.awaited())[0])
    await privacy.erase(saloon.store, {"game": saloon.games}, CAT.id)
    return game


async def attached_to(saloon):
    return {name: await saloon.sql(f"SELECT * FROM {name} ORDER BY 2") for name in ATTACHED}


async def test_every_sql_table_that_hangs_on_a_game_is_exported_or_made_again(saloon):
    made_again = {
        "members",
        "due",
        "outbox",
        "messages",
        "results",
        "closings",
        "stuck_tables",
        "games_to_rate",
    }
    made_again |= {"held_messages", "stuck_tables"}
    the_servers = {"placings", "faro_placings", "faro_winners"}
    holders = await saloon.store.database.read(lambda db: holders_of(db, "table_id"))
    assert set(holders) == {"events", *ATTACHED, *made_again, *the_servers}


async def test_replay_reviews_and_set_up_come_back_with_an_import(saloon, game, tmp_path):
    before, setup = await attached_to(saloon), (await game.info()).setup
    assert all(before.values())
    anteup(saloon.path, "export", game.id, tmp_path / "game.json")
    anteup(saloon.path, "import", tmp_path / "game.json", "--replace")
    assert (await attached_to(saloon), (await game.info()).setup) == (before, setup)
    with denied("erased_here"):
        await saloon.games.seats.replace(game.id, BOB, (await game.info()).seat_of(BOB.id), CAT)


async def test_a_players_export_holds_nobodys_review(saloon, game):
    await saloon.games.host.end(game.id, Person(1, "Mod", moderator=True))
    attached = export_file.read((await saloon.games.history.export(game.id, BOB)).data).attached
    assert (bool(attached.replay_frames), attached.decisions) == (True, ())


async def test_a_game_that_is_moved_no_longer_counts_as_its_old_channels(saloon, game, tmp_path):
    anteup(saloon.path, "export", game.id, tmp_path / "game.json")
    anteup(saloon.path, "import", tmp_path / "game.json", "--replace", "--channel", 42)
    assert (await game.info()).setup == TableSetup(name="High Noon", rated=False)


async def test_rows_that_name_a_stranger_or_unpack_without_end_are_refused(saloon, game):
    data = await saloon.store.database.read(
        lambda db: export_file.write(db, rows.load(db, game.id))
    )
    small, huge = zlib.compress(b"{}"), zlib.compress(bytes(2**22))
    for attached in (
        AttachedRows(decisions=((1, CAT.id, "action", small),)),
        AttachedRows(decisions=((1, ANN.id, "action", huge),)),
        AttachedRows(replay_frames=((1, small), (2, huge))),
        AttachedRows(replay_frames=((1, b"not zlib"),)),
    ):
        with pytest.raises(ArchiveError, match="damaged"):
            import_game.check(replace(export_file.read(data), attached=attached))


async def test_release_1_0_knows_to_refuse_an_export_and_a_backup(saloon, game, tmp_path):
    """It refuses whatever has a higher number than its own files."""
    old, new = tmp_path / "old.db", tmp_path / "new.db"
    old.write_bytes(gzip.decompress((SAVES / "1.0/database.db.gz").read_bytes()))
    anteup(saloon.path, "backup", new)
    anteup(saloon.path, "export", game.id, tmp_path / "game.json")
    with schema.read_only(old) as then, schema.read_only(new) as now:
        assert schema.check_version(now, new) > schema.check_version(then, old)
        assert [row for row in now.iterdump() if "heartbeat" not in row] == await saloon.dump()
    files = (SAVES / "1.0/finished.json", tmp_path / "game.json")
    assert [json.loads(file.read_bytes())["version"] for file in files] == [1, 3]


def test_a_game_is_exported_from_a_backup_of_1_0(tmp_path):
    old = tmp_path / "old.db"
    old.write_bytes(gzip.decompress((SAVES / "1.0/database.db.gz").read_bytes()))
    game_id = json.loads((SAVES / "1.0/expected.json").read_text())["finished"]["id"]
    anteup(old, "export", game_id, tmp_path / "game.json")
    anteup(tmp_path / "new.db", "import", tmp_path / "game.json")
