"""Every release's saves must open in every later release."""

import gzip
import json
import sqlite3
import zlib
from contextlib import closing
from datetime import UTC, datetime

import msgspec
import pytest

from cli.main import main
from engine.assist.orders import NO_ORDERS, orders_in
from engine.assist.plans import Plan
from services.board_game.archive import export_file
from services.board_game.archive.reviews import read_decision
from services.board_game.posts.table_news import TableNews, decode_news
from services.board_game.table.record import encode_record, read_record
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


@pytest.mark.parametrize("name", ["mid-fight", "mid-poker"])
async def test_a_question_keeps_its_id_through_an_upgrade(saloon, name):
    file = SAVES / "1.1" / f"{name}.json"
    stored = [
        chair.get("question_digest", "")
        for chair in json.loads(file.read_bytes())["game"]["record"]["chairs"]
    ]
    assert main(["import", str(file), "--database", str(saloon.path)]) == 0
    async with saloon.games._repository.open(expected_of("1.1")[name]["id"]) as game:
        game.renew_question_ids()
        assert any(question.subject for question in game.match.questions.values())
        assert [chair.panel.question_digest for chair in game.chairs] == stored


def test_the_decisions_of_1_1_keep_what_they_were_about(tmp_path):
    path = tmp_path / "anteup.db"
    path.write_bytes(gzip.decompress((SAVES / "1.1" / "database.db.gz").read_bytes()))
    with closing(sqlite3.connect(path)) as db:
        bodies = [body for *_, body in db.execute("SELECT * FROM decisions")]
    asked = [read_decision(body).view.question for body in bodies]
    stored = [msgspec.msgpack.decode(zlib.decompress(body))[0]["question"] for body in bodies]
    assert [question.subject for question in asked] == [one.get("about", "") for one in stored]
    assert {q.fight for q in asked} == {None, "duel", "arrest", "story", "bandit"}
    assert {q.cause for q in asked} == {None, "income", "limit", "train", "bandit"}
    assert {q.power for q in asked} == {"", "scout", "vendetta", "saddle_up"}
    assert {q.backed for q in asked} == {(), ("6",)}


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


@pytest.mark.parametrize(
    ("release", "name"),
    [(release, name) for release in ("1.0", "1.1") for name in expected_of(release)],
)
def test_no_field_of_a_chair_without_parts_is_lost(release, name):
    file = (SAVES / release / f"{name}.json").read_bytes()
    old = json.loads(file)["game"]["record"]
    for record in (export_file.read(file).record, read_record(json.dumps(old).encode())):
        for was, chair in zip(
            old["chairs"], json.loads(encode_record(record))["chairs"], strict=True
        ):
            for part in ("attendance", "clock", "panel", "planning"):
                chair |= chair.pop(part, {})
            assert [chair.pop("owner", None)] == was.get("holders", [None])[:1]
            standing = msgspec.convert(chair.pop("standing", NO_ORDERS), Plan)
            assert orders_in(standing) == was.get("orders", {})
            if was.get("plan"):  # its owner changed it, so it stays as bold as it was
                assert chair["plan"].pop("careful") == []
            assert chair == {field: was[field] for field in was if field != "orders"}


async def test_a_held_invitation_and_a_substitutes_placing_of_1_1_are_migrated(tmp_path):
    path, expected = tmp_path / "anteup.db", expected_of("1.1")
    path.write_bytes(gzip.decompress((SAVES / "1.1" / "database.db.gz").read_bytes()))
    held = [{"code": "invited", "user_id": CAT.id, "until": "2027-01-05T08:00:00+01:00"}]
    change = "UPDATE tables SET state = CAST(json_set(CAST(state AS TEXT), ?, json(?)) AS BLOB)"
    with closing(sqlite3.connect(path)) as db, db:
        for game, field, value in (
            ("lobby", "$.announced.held", held),
            ("finished", "$.chairs[0].holders", [1, ANN.id]),
        ):
            db.execute(f"{change} WHERE id = ?", (field, json.dumps(value), expected[game]["id"]))
    saloon = await Saloon(path).open()
    try:
        ((user, payload, at),) = await saloon.sql("SELECT user_id, payload, at FROM held_messages")
        assert (user, decode_news(payload)) == (CAT.id, TableNews("invited", (CAT.id,)))
        assert at == datetime(2027, 1, 5, 7, tzinfo=UTC).timestamp()
        assert await saloon.sql("SELECT user_id FROM placings WHERE role != 'player'") == [
            (ANN.id,)
        ]
    finally:
        await saloon.close()
