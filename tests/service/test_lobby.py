from datetime import timedelta

import pytest

from data.store.limits import Limits
from data.store.table import Person, Table
from engine.options import GameOptions
from tests.lobbies import new_lobby
from tests.service.saloon import ANN, BOB, CAT, GUILD, MOD, START, denied, hours


async def test_whoever_opens_a_lobby_is_seated_and_hosts_it(saloon, tables):
    game = await new_lobby(tables.lobby, GUILD, 5, ANN, "de")
    assert (game.status, game.host_id, game.names, game.pace) == (
        "lobby",
        ANN.id,
        ("Ann",),
        "daily",
    )
    assert await tables.find(5) == game.id
    with denied("no_game"):
        await tables.find(6)


async def test_a_channel_has_one_open_game_and_beside_it_one_faro_night(saloon, tables):
    first = await new_lobby(tables.lobby, GUILD, 5, ANN, "en")
    with denied("channel_taken"):
        await new_lobby(tables.lobby, GUILD, 5, BOB, "en")
    night = Table(
        kind="faro-night", guild_id=GUILD, channel_id=5, host_id=1, language="en", created_at=START
    )
    async with saloon.store.create(night):
        pass
    with denied("no_game"):
        await tables.lobby.join(night.id, BOB)
    await tables.host.end(first.id, ANN)
    second = await new_lobby(tables.lobby, GUILD, 5, BOB, "en")
    assert await tables.find(5) == second.id


async def test_nobody_sits_twice_or_seventh(saloon, tables):
    game = await saloon.lobby(ANN, BOB, computers=["easy"] * 4)
    with denied("already_seated"):
        await tables.lobby.join(game.id, BOB)
    with denied("table_full"):
        await tables.lobby.join(game.id, CAT)
    computers = (await game.info()).seats[2:]
    assert len({c.name for c in computers}) == len({c.mind.leaning for c in computers}) == 4


@pytest.mark.parametrize(
    "act",
    [
        lambda t, game, who: t.lobby.start(game, who),
        lambda t, game, who: t.lobby.add_computer(game, who),
        lambda t, game, who: t.lobby.remove(game, who, 0),
        lambda t, game, who: t.lobby.invite(game, who, []),
        lambda t, game, who: t.lobby.set_options(game, who, GameOptions(target=20)),
        lambda t, game, who: t.host.set_pace(game, who, "live"),
        lambda t, game, who: t.host.set_language(game, who, "de"),
        lambda t, game, who: t.seats.pass_host(game, who, BOB.id),
        lambda t, game, who: t.host.end(game, who),
    ],
)
async def test_only_the_host_or_a_moderator_runs_the_lobby(saloon, tables, act):
    game = await saloon.lobby(ANN, BOB)
    before = await game.info()
    with denied("host_only"):
        await act(tables, game.id, BOB)
    assert await game.info() == before
    await act(tables, game.id, MOD)
    assert await game.info() != before


async def test_an_invitation_lets_in_only_its_guests_until_it_is_lifted(saloon, tables):
    game = await saloon.lobby(ANN, invited=[BOB.id])
    with denied("not_invited"):
        await tables.lobby.join(game.id, CAT)
    await tables.lobby.join(game.id, BOB)
    await tables.lobby.remove(game.id, ANN, 1)
    with denied("not_invited"):
        await tables.lobby.join(game.id, BOB)
    await tables.lobby.invite(game.id, ANN, None)
    assert (await tables.lobby.join(game.id, CAT)).names == ("Ann", "Cat")


async def test_an_old_remove_button_does_not_remove_whoever_moved_up(saloon, tables):
    game = await saloon.lobby(ANN, BOB, CAT)
    await tables.seats.leave(game.id, BOB)
    with denied("stale"):
        await tables.lobby.remove(game.id, ANN, 1, "Bob")
    with denied("no_such_seat"):
        await tables.lobby.remove(game.id, ANN, 2)


async def test_the_host_passes_on_and_the_last_person_out_closes_the_lobby(saloon, tables):
    game = await saloon.lobby(ANN, BOB, computers=["easy"])
    assert (await tables.seats.leave(game.id, ANN)).host_id == BOB.id
    assert (await tables.seats.leave(game.id, BOB)).status == "ended"


async def test_a_game_needs_two_and_starts_once(saloon, tables):
    game = await saloon.lobby(ANN)
    with denied("too_few_players"):
        await tables.lobby.start(game.id, ANN)
    with denied("not_started"):
        await tables.play.open(game.id, ANN)
    await tables.lobby.join(game.id, BOB)
    await tables.lobby.start(game.id, ANN)
    with denied("already_started"):
        await tables.lobby.start(game.id, ANN)
    (sent,) = await saloon.deliver()
    assert (sent.post.kind, sent.pinged) == ("draft", [ANN.id, BOB.id])


async def test_options_that_do_not_exist_are_refused(saloon, tables):
    game = await saloon.lobby(ANN)
    for options in (GameOptions(target=16), GameOptions(alternates=("joker",))):
        with denied("bad_option"):
            await tables.lobby.set_options(game.id, ANN, options)
    with denied("bad_option"):
        await tables.lobby.add_computer(game.id, ANN, "godlike")
    with denied("bad_option"):
        await tables.host.set_pace(game.id, ANN, "weekly")
    with denied("too_many_invited"):
        await tables.lobby.invite(game.id, ANN, range(1, 27))


async def test_a_lobby_closes_after_a_week_of_the_bot_being_up(saloon):
    game = await saloon.lobby(ANN, BOB)
    await saloon.restart(down=hours(24))
    await saloon.wait(timedelta(days=7, seconds=-1))
    assert (await game.info()).status == "lobby"
    await saloon.wait(timedelta(seconds=1))
    assert ((await game.info()).status, saloon.notices()) == ("ended", ["lobby_expired"])


async def test_a_server_has_a_limit_of_open_games(saloon, tables):
    saloon.store.limits = Limits(open_tables_per_server=2)
    first, _ = await saloon.lobby(ANN), await saloon.lobby(ANN)
    with denied("too_many_games"):
        await saloon.lobby(BOB)
    await new_lobby(tables.lobby, GUILD + 1, 99, Person(5, "Eve"), "en")
    await tables.host.end(first.id, ANN)
    assert (await (await saloon.lobby(BOB)).info()).status == "lobby"


def test_a_person_has_a_limit_of_clicks_that_wears_off(saloon):
    saloon.store.limits = Limits(clicks_per_hour=60)
    for _ in range(60):
        saloon.store.count_click(ANN.id)
    with denied("too_many_clicks"):
        saloon.store.count_click(ANN.id)
    saloon.store.count_click(BOB.id)
    saloon.now += timedelta(minutes=1)
    saloon.store.count_click(ANN.id)
    with denied("too_many_clicks"):
        saloon.store.count_click(ANN.id)
