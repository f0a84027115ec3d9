from datetime import time

import pytest

from data.store.preferences import Preferences, QuietHours
from data.store.table import Person
from services.upkeep import privacy
from tests.lobbies import new_lobby
from tests.service.saloon import ANN, BOB, CAT, GUILD, hours

ZED = Person(712_345_678_901_234_567, "Zebediah")
CHOSEN = Preferences(time_zone="Asia/Kathmandu", quiet=QuietHours(time(23), time(6)))


async def traces(saloon):
    await saloon.close()
    data = saloon.path.read_bytes()
    await saloon.open()
    marks = (b"Zebediah", b"Kathmandu", str(ZED.id).encode(), ZED.id.to_bytes(8))
    return [mark for mark in marks if mark in data]


async def test_erasing_a_person_leaves_no_trace_in_the_file_and_their_games_go_on(saloon):
    await saloon.games.people.set_preferences(ZED.id, CHOSEN)
    finished = await saloon.game(ZED, ANN)
    await finished.arrange(lambda state: setattr(state, "last_round", 1))
    await finished.play_out()
    running = await saloon.saloon_scene(ZED, BOB)
    given_away = await saloon.game(ZED, BOB)
    lobby = await saloon.lobby(ZED, ANN)
    await saloon.lobby(BOB, invited=[ZED.id])
    await saloon.draft(BOB, ZED)
    people = saloon.games.people
    await saloon.games.plans.set_order(running.id, ZED, "poker", "decline")
    await given_away.hand_over(ZED, 0, CAT)

    stored = await people.stored(ZED.id)
    assert (stored.preferences, len(stored.games), stored.names) == (True, 6, ["Zebediah"])
    assert stored.orders == 1
    assert len(await traces(saloon)) == 4

    await privacy.erase(saloon.store, {"game": saloon.games}, ZED.id)
    assert await traces(saloon) == []
    stored = await saloon.games.people.stored(ZED.id)
    assert (stored.preferences, stored.games) == (False, [])
    await saloon.wait(hours(1))
    assert await running.awaited() == [BOB]
    assert ((await lobby.info()).names, (await lobby.info()).host_id) == (("Ann",), ANN.id)
    assert (await saloon.games.history.stats(GUILD, ANN.id)).games == 1


@pytest.mark.parametrize("damage", ["save = x'c1'", "state = substr(state, 2)"])
async def test_a_person_is_erased_from_an_unreadable_game_too(saloon, damage):
    await saloon.draft(ZED, ANN)
    await saloon.sql(f"UPDATE tables SET {damage}")
    await saloon.games.people.erase(ZED.id)
    assert await traces(saloon) == []


async def test_a_game_whose_only_person_is_erased_frees_its_channel(saloon, tables):
    game = await saloon.draft(ZED, computers=["easy"])
    await tables.people.erase(ZED.id)
    assert (await game.info()).status == "ended"
    await new_lobby(tables.lobby, GUILD, 1, ANN, "en")
