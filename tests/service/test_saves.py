"""Every release's saves must open in every later release."""

import gzip
import json

import pytest

from cli.main import main
from services.server.queue import Queue
from services.server.season_service import Seasons
from tests.service.make_saves import SAVES, WISH, describe
from tests.service.saloon import ANN, BOB, CAT, GUILD, Saloon, Seated

RELEASES = sorted(folder.name for folder in SAVES.iterdir())


def expected_of(release):
    expected = json.loads((SAVES / release / "expected.json").read_text())
    if release == "1.0":
        # It showed a poker guest's purse without the ante, and their hand without the draw.
        expected["mid-poker"]["purses"][1] = [0, 50, "5♥", "9♥", "10♠", "K♥"]
    return expected


async def check_and_play_on(saloon, expected):
    found = await describe(saloon.games, expected["id"])
    await saloon.deliver()
    # A rule fixed since may restart the action in progress, and nothing else may differ.
    kept = ("status", "turn", "names") if "rules_changed" in saloon.notices() else expected
    assert [found[key] for key in kept] == [expected[key] for key in kept]
    saloon.sent.clear()
    game = Seated(saloon, expected["id"], (ANN, BOB, CAT))
    if expected["status"] == "lobby":
        await saloon.games.lobby.start(game.id, ANN)
    while (info := await game.info()).status == "running" and info.turn < expected["turn"] + 2:
        await saloon.wait()
        await game.answer((await game.awaited())[0])
    assert info.status == ("finished" if expected["status"] == "finished" else "running")


@pytest.mark.parametrize(
    ("release", "name"), [(release, name) for release in RELEASES for name in expected_of(release)]
)
async def test_an_exported_game_opens_and_plays_on(saloon, release, name):
    file = SAVES / release / f"{name}.json"
    assert main(["import", str(file), "--database", str(saloon.path)]) == 0
    await check_and_play_on(saloon, expected_of(release)[name])


async def test_a_game_begun_in_1_0_keeps_its_characters_and_cards(saloon):
    file = SAVES / "1.0" / "mid-fight.json"
    assert main(["import", str(file), "--database", str(saloon.path)]) == 0
    old = (await saloon.games.play.look(expected_of("1.0")["mid-fight"]["id"], ANN.id)).content
    assert old.characters["soapy_smith"].starts == ("D5", "D8", "D9")
    assert old.encounters["trap"].title["en"] == "A Car Full of Deputies"
    assert saloon.content.encounters["trap"].title == {"en": "Trap", "de": "Falle"}


@pytest.mark.parametrize("release", RELEASES)
async def test_a_whole_database_opens_and_plays_on(tmp_path, release):
    path = tmp_path / "anteup.db"
    path.write_bytes(gzip.decompress((SAVES / release / "database.db.gz").read_bytes()))
    saloon = await Saloon(path).open()
    try:
        assert await saloon.deliver()
        assert (await saloon.store.preferences(BOB.id)).time_zone == "Europe/Berlin"
        assert (await saloon.games.history.stats(GUILD)).games == 1
        for expected in expected_of(release).values():
            await check_and_play_on(saloon, expected)
    finally:
        await saloon.close()


@pytest.mark.parametrize("release", [release for release in RELEASES if release != "1.0"])
async def test_a_season_and_a_queue_open_and_go_on(tmp_path, release):
    path = tmp_path / "anteup.db"
    path.write_bytes(gzip.decompress((SAVES / release / "server.db.gz").read_bytes()))
    saloon = await Saloon(path).open()
    try:
        assert (await Seasons(saloon.store).current(GUILD)).name == "Winter"
        table = await Queue(saloon.store).join(GUILD, BOB, WISH, 1, 1, lambda _: True)
        assert [ticket.user_id for ticket in table.tickets] == [ANN.id, BOB.id]
    finally:
        await saloon.close()
