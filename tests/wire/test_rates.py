"""How often the real process asks, when each request takes time."""

import asyncio
from bisect import bisect_left
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from data.store.preferences import Preferences, QuietHours
from data.store.table import Person, Table
from engine.box.cards import RANKS
from services.faro_night import messages
from tests.lobbies import new_lobby
from tests.service.saloon import Saloon
from tests.wire.conftest import slow
from tests.wire.loopback import until
from tests.wire.world import TEXT_CHANNEL, buttons

PEOPLE = [7 * 10**17 + number for number in range(1, 801)]


def most_within(requests, seconds):
    times = sorted(request.at for request in requests)
    return max(bisect_left(times, at + seconds) - index for index, at in enumerate(times))


def new_channel(discord):
    discord.world.channels[channel_id := discord.world.new_id()] = TEXT_CHANNEL
    return channel_id


async def test_a_burst_of_reminders_stays_under_the_global_limit_and_goes_last(discord, host):
    saloon, urgent = await Saloon(host.database, datetime.now(UTC)).open(), []
    for number in range(125):
        table = Table(
            kind="faro-night",
            guild_id=discord.world.GUILD,
            channel_id=new_channel(discord),
            host_id=1,
            language="en",
            created_at=saloon.now,
        )
        async with saloon.store.create(table) as edit:
            edit.owe(messages.encode(messages.Halt()), can_wait=number < 120)
        urgent = [*urgent[-4:], f"/channels/{table.channel_id}/messages"]
    await saloon.close()
    await host.run()
    await until(lambda: sum(request.is_post for request in discord.requests) >= 125)
    assert most_within(discord.requests, 1) < 50
    assert {request.status for request in discord.requests} == {200}
    assert set(urgent) <= set([r.path for r in discord.requests if r.is_post][:10])


@slow
async def test_400_peoples_quiet_hours_end_at_once(discord, host, record_property):
    morning = (datetime.now(UTC) + timedelta(seconds=150)).replace(second=0, microsecond=0)
    night = Preferences(quiet=QuietHours((morning - timedelta(hours=8)).time(), morning.time()))
    saloon = await Saloon(host.database, datetime.now(UTC)).open()
    lobby = saloon.games.lobby
    for pair in zip(PEOPLE[:200], PEOPLE[200:400], strict=True):
        first, second = (Person(user_id, "Sleeper") for user_id in pair)
        for user_id in pair:
            await saloon.games.people.set_preferences(user_id, night)
        game = await new_lobby(lobby, discord.world.GUILD, new_channel(discord), first, "en")
        await lobby.join(game.id, second)
        await lobby.start(game.id, first)
    await saloon.deliver()
    await saloon.close()
    await host.run()

    def pinged():
        posts = (r for r in discord.requests if r.is_post and r.status == 200)
        return [user for post in posts for user in post.body["allowed_mentions"]["users"]]

    await until(lambda: len(pinged()) >= 400, 400)
    record_property("most in a second", most_within(discord.requests, 1))
    assert sorted(pinged()) == PEOPLE[:400]
    assert most_within(discord.requests, 1) < 50
    assert {request.status for request in discord.requests} == {200}


@pytest.mark.parametrize("people", [25, pytest.param(50, marks=slow)])
async def test_however_many_bet_the_round_is_edited_once_in_three_seconds(
    discord, host, people, record_property
):
    await host.run()
    discord.latency = (0.1, 0.4)
    await discord.slash(PEOPLE[0], "faro-night start", seconds=300)
    table = await until(
        lambda: next((m for m in discord.world.public() if "Bet" in buttons(m)), None)
    )
    panels = await asyncio.gather(*(discord.press(user, table, "Bet") for user in PEOPLE[:people]))

    def edits():
        return [r for r in discord.requests if r.method == "PATCH" and not r.is_exempt]

    async def bet(number, panel):
        await asyncio.sleep(number / 5)
        if number == people - 1:
            await until(edits)  # so that there is a second one, however busy the machine
        card = next(label for label in buttons(panel) if label in RANKS)
        await discord.press(PEOPLE[number], panel, card)

    await asyncio.gather(*(bet(number, panel) for number, panel in enumerate(panels[1:], 1)))
    await until(lambda: not host.sql("SELECT 1 FROM outbox"))
    gaps = [later.at - earlier.at for earlier, later in pairwise(edits())]
    record_property("seconds between edits", [round(gap, 1) for gap in gaps])
    assert min(gaps) >= 3
