"""Who is rated, and how."""

import gzip

import pytest

from cli.main import main
from data.store.table import Person
from engine.computer import Mind
from services.server.records import Records
from tests.discord.server.tables import one_round_games
from tests.service.make_saves import SAVES
from tests.service.saloon import ANN, BOB, CAT, GUILD, Saloon, hours

DAN = Person(700_000_000_000_000_077, "Dan")


async def short_game(saloon, *people, **settings):
    with one_round_games():
        return await saloon.game(*people, **settings)


async def changes(saloon, game):
    found = await Records(saloon.store).changes(game.id)
    return {user: change.change for user, change in found.items()}


async def test_computers_neither_gain_nor_give(tmp_path):
    results = []
    for computers in ((), ("random", "random")):
        saloon = await Saloon(tmp_path / f"{len(computers)}.db").open()
        game = await short_game(saloon, ANN, BOB, computers=computers)
        await game.play_out()
        results.append(await changes(saloon, game))
        await saloon.close()
    assert results[0] == results[1]
    assert results[0][ANN.id] > 0 > results[0][BOB.id]


async def test_one_person_finishing_is_no_rated_game(saloon):
    game = await short_game(saloon, ANN, BOB)
    await saloon.games.seats.leave(game.id, BOB)
    await game.play_out()
    assert await changes(saloon, game) == {}
    (past,) = (await Records(saloon.store).career(GUILD, BOB.id)).past_games
    assert (past.place, past.change) == (None, None)


@pytest.mark.parametrize("how", ["leaves", "leaves the server", "is replaced"])
async def test_whoever_drops_out_comes_last_though_their_seat_wins(saloon, how):
    game, seats = await short_game(saloon, ANN, BOB, CAT), saloon.games.seats
    if how == "leaves":
        await seats.leave(game.id, ANN)
    else:
        await seats.left_server(game.id, ANN.id)
    if how == "is replaced":
        await seats.replace(game.id, BOB, 0, Mind())
    await game.play_out()
    moved = await changes(saloon, game)
    assert moved[BOB.id] > moved[CAT.id] > moved[ANN.id]


async def test_taking_a_seat_back_undoes_leaving(saloon):
    game = await short_game(saloon, ANN, BOB)
    await saloon.games.seats.leave(game.id, ANN)
    await saloon.games.seats.take_back(game.id, ANN)
    await game.play_out()
    assert (await changes(saloon, game))[ANN.id] > 0


async def test_being_handed_a_seat_and_never_playing_costs_nothing(saloon):
    game = await short_game(saloon, ANN, BOB, CAT)
    await saloon.games.seats.replace(game.id, CAT, 2, DAN)
    await saloon.games.seats.leave(game.id, DAN)
    await game.play_out()
    assert (await changes(saloon, game)).keys() == {ANN.id, BOB.id, CAT.id}


async def test_a_game_that_is_ended_rates_nobody(saloon):
    game = await short_game(saloon, ANN, BOB)
    await saloon.games.host.end(game.id, ANN)
    await saloon.wait(hours(1))
    assert await saloon.sql("SELECT * FROM standings") == []


async def test_results_of_1_0_count_once_and_toward_all_time_only(tmp_path):
    path = tmp_path / "anteup.db"
    path.write_bytes(gzip.decompress((SAVES / "1.0" / "database.db.gz").read_bytes()))
    saloon = await Saloon(path).open()
    try:
        await saloon.games.history.rate_old_games()
        again = ["import", str(SAVES / "1.0" / "finished.json"), "--replace"]
        assert main([*again, "--database", str(path)]) == 0
        places = await saloon.sql(
            "SELECT user_id FROM results WHERE user_id ORDER BY CAST(body AS TEXT) ->> 'place'"
        )
        rated = await saloon.sql(
            "SELECT user_id, season, games FROM standings ORDER BY rating DESC"
        )
        assert rated == [(user, "all", 1) for (user,) in places]
        assert len(rated) > 1
    finally:
        await saloon.close()
