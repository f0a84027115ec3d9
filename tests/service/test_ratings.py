"""Who is rated, and how."""

import gzip
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from benchmarks.play import season
from cli.main import main
from engine.computer import Mind
from services.server.records import Records
from services.server.season import quarter_of
from services.server.titles import crown
from services.upkeep import privacy
from tests.discord.server.tables import one_round_games
from tests.service.make_saves import SAVES
from tests.service.saloon import ANN, BOB, CAT, DAN, GUILD, MOD, START, Saloon, hours


async def short_game(saloon, *people, rounds=1, **settings):
    """The first of `people` has the best seat."""
    with one_round_games(rounds):
        return await saloon.game(*people, **settings)


async def play_until(game, turn):
    """Everybody who is asked does as little as they can."""
    while (info := await game.info()).status == "running" and info.turn < turn:
        if people := await game.awaited():
            await game.end_turn(people[0])
        else:
            await game.saloon.wait()


async def under_way(saloon, *people, rounds=2, **settings):
    """Everybody has had one turn."""
    game = await short_game(saloon, *people, rounds=rounds, **settings)
    await play_until(game, len((await game.info()).seats) + 1)
    return game


async def placed(game):
    await play_until(game, 999)
    return {one.user_id: one for one in await Records(game.saloon.store).placings(game.id)}


async def changes(saloon, game):
    return {user: one.change for user, one in (await placed(game)).items() if one.rating}


async def miss_turns(game, who, count):
    for _ in range(count):
        while who not in (people := await game.awaited()):
            await game.end_turn(people[0])
        await game.saloon.wait(await game.deadline(who) - game.saloon.now)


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


@pytest.mark.parametrize("others", [(BOB,), (BOB, CAT)])
@pytest.mark.parametrize("how", ["leaves", "leaves the server", "goes silent", "is replaced"])
async def test_whoever_drops_out_comes_last_though_their_seat_wins(saloon, how, others):
    game = await under_way(saloon, ANN, *others, rounds=5 if how == "goes silent" else 2)
    seats = saloon.games.seats
    if how == "leaves":
        await seats.leave(game.id, ANN)
    elif how == "goes silent":
        await miss_turns(game, ANN, 3)
    else:
        await seats.left_server(game.id, ANN.id)
    if how == "is replaced":
        await seats.replace(game.id, BOB, 0, Mind())
    moved = await changes(saloon, game)
    assert moved[BOB.id] > 0 > moved[ANN.id] == min(moved.values())
    assert (await saloon.games.history.stats(GUILD)).wins == 0


async def test_whoever_stays_is_rated_against_somebody_who_erased_their_data(saloon):
    game = await under_way(saloon, ANN, BOB)
    await privacy.erase(saloon.store, {"game": saloon.games}, ANN.id)
    assert [(user, change > 0) for user, change in (await changes(saloon, game)).items()] == [
        (BOB.id, True)
    ]


@pytest.mark.parametrize("how", ["leaves", "leaves the server"])
async def test_leaving_before_ones_first_turn_costs_nothing(saloon, how):
    game, seats = await short_game(saloon, ANN, BOB, CAT), saloon.games.seats
    await (seats.leave(game.id, CAT) if how == "leaves" else seats.left_server(game.id, CAT.id))
    assert (await placed(game)).keys() == {ANN.id, BOB.id}


async def test_whoever_left_for_free_cannot_come_back_for_the_rating(saloon):
    game = await short_game(saloon, ANN, BOB, CAT, rounds=3)
    await saloon.games.seats.leave(game.id, ANN)
    await play_until(game, 4)
    await saloon.games.seats.take_back(game.id, ANN)
    assert (await changes(saloon, game)).keys() == {BOB.id, CAT.id}


async def test_taking_a_seat_back_undoes_leaving(saloon):
    game = await under_way(saloon, ANN, BOB)
    await saloon.games.seats.leave(game.id, ANN)
    await saloon.games.seats.take_back(game.id, ANN)
    assert (await changes(saloon, game))[ANN.id] > 0


async def test_an_owner_who_rejoins_for_the_last_turn_does_not_get_the_substitutes_win(saloon):
    game = await short_game(saloon, ANN, BOB, rounds=5)
    await miss_turns(game, ANN, 1)
    await game.hand_over(MOD, 0, DAN)
    await play_until(game, 9)
    await saloon.games.seats.take_back(game.id, ANN)
    found = await placed(game)
    assert (found[ANN.id].role, found[ANN.id].change < 0) == ("dropout", True)
    assert (found[DAN.id].place, found[DAN.id].change) == (1, None)
    assert (await saloon.games.history.stats(GUILD)).winners == [(DAN.id, 1)]
    assert (await game.info()).credits[0].name == "Dan"
    await saloon.deliver()
    assert [told.code for told in saloon.notices_to(DAN)] == ["seat_offered", "seat_went_back"]


async def test_a_substitute_who_comes_last_or_leaves_loses_nothing(saloon):
    game = await under_way(saloon, ANN, BOB, CAT, rounds=3)
    await game.hand_over(CAT, 2, DAN)
    await play_until(game, 7)
    await saloon.games.seats.leave(game.id, DAN)
    assert (await changes(saloon, game)).keys() == {ANN.id, BOB.id, CAT.id}


@pytest.mark.parametrize(("waited", "place"), [(1, 1), (49, None)])
async def test_a_host_cannot_take_a_late_rivals_win_at_the_last_moment(saloon, waited, place):
    game = await under_way(saloon, ANN, BOB, rounds=4)
    await play_until(game, 5)
    await saloon.games.seats.pass_host(game.id, ANN, BOB.id)
    await miss_turns(game, ANN, 1)
    info = await saloon.games.seats.replace(game.id, BOB, 0, Mind("random"))
    assert info.seats[0].mind == Mind()
    await saloon.games.host.set_pace(game.id, BOB, "none")
    await saloon.wait(hours(waited))
    assert (await placed(game))[ANN.id].place == place


async def test_finishing_behind_a_computer_is_no_win_anywhere(saloon):
    game = await short_game(saloon, CAT, ANN, BOB)
    await saloon.games.seats.leave(game.id, CAT)
    assert (await changes(saloon, game))[ANN.id] > 0
    board = await Records(saloon.store).leaderboard(GUILD, "")
    stats = await saloon.games.history.stats(GUILD, ANN.id)
    assert (board.rows[0].games, board.rows[0].wins) == (stats.games, stats.wins) == (1, 0)


async def test_a_game_that_is_ended_rates_nobody(saloon):
    game = await under_way(saloon, ANN, BOB)
    for who in (ANN, BOB):
        await saloon.games.host.end(game.id, who)
    assert ((await game.info()).status, await placed(game)) == ("ended", {})


async def test_a_dropout_pays_also_if_the_others_end_the_game(saloon):
    game = await under_way(saloon, ANN, BOB)
    await saloon.games.seats.leave(game.id, BOB)
    assert await saloon.games.host.end(game.id, ANN)
    found = await placed(game)
    assert (found[ANN.id].place, found[ANN.id].change > 0 > found[BOB.id].change) == (None, True)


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


async def test_an_upgrade_rates_the_stored_placings_again_and_keeps_the_champions(tmp_path):
    path = tmp_path / "anteup.db"
    path.write_bytes(gzip.decompress((SAVES / "1.1" / "server.db.gz").read_bytes()))
    quarter = quarter_of(START - timedelta(30))
    began, people = quarter.began.timestamp(), (ANN, BOB, CAT, DAN)
    with closing(sqlite3.connect(path)) as db, db:
        for table in ("placings", "standings"):
            db.execute(f"DELETE FROM {table}")
        # The old model's 1, 1, 3, 4, after a game from before there were seasons.
        old = [(1, ANN, 2, 927, -73), (1, BOB, 1, 1138, 138)]
        old += [(2, *row, 1046, 46) for row in zip(people, (1, 1, 3, 4), strict=True)]
        for game, who, place, rating, change in old:
            row = (game, who.id, GUILD, began + game, place, rating, change)
            db.execute("INSERT INTO placings VALUES (?, ?, ?, ?, ?, 4, 0, 0, ?, ?)", row)
        for who, rating in zip(people, (1046, 1046, 1057, 908), strict=True):
            for key in ("all", quarter.key):
                row = (GUILD, key, who.id, who.name, rating)
                db.execute("INSERT INTO standings VALUES (?, ?, ?, ?, 25, 8, ?, 1, 0)", row)
    saloon = await Saloon(path).open()
    try:
        for _ in range(2):
            await saloon.games.history.rate_old_games()
        result = await crown(saloon.store, GUILD, quarter, has_left=None)
        assert [(row.name, row.rating, row.games, row.wins) for row in result.board_game] == [
            ("Ann", 1080, 1, 1),
            ("Bob", 1080, 1, 1),
            ("Cat", 987, 1, 0),
            ("Dan", 924, 1, 0),
        ]
        assert result.champions["board_game"] == [CAT.id]
        career = await Records(saloon.store).career(GUILD, BOB.id)
        assert (career.course[:2], career.standing.games) == ([1000, 1037], 2)
    finally:
        await saloon.close()


async def test_no_trick_pays_in_a_short_season(tmp_path):
    outcome = await season.season(tmp_path / "season.db", games=8, seed=2)
    assert len(outcome.gains) >= 2
    gains = [gain for tries in outcome.gains.values() for gain in tries if gain is not None]
    assert (outcome.unrated, max(gains)) == (0, 0)
