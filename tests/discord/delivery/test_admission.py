"""Under a rush, clicks are acknowledged first and served in order."""

import asyncio
from functools import partial

import pytest

from cogs.common import admission
from cogs.common.admission import Admission, BusyError
from tests.discord.harness import labels, privately, reply_to
from tests.faro_night.saloon import open_night, round_message, stored_night


class Click:
    """As much of a `Responder` as admission needs."""

    acknowledged = expired = False

    def __init__(self, reply_arrives=None):
        self.reply_arrives = reply_arrives

    async def settle(self):
        if self.reply_arrives:
            await self.reply_arrives.wait()
        self.acknowledged = True


async def let_tasks_run():
    for _ in range(20):
        await asyncio.sleep(0)


@pytest.fixture
def one_at_a_time(monkeypatch):
    monkeypatch.setattr(admission, "AT_ONCE", 1)
    monkeypatch.setattr(admission, "_LONGEST_HOLD", 3600)


async def take_turn(door, served, name, click):
    async with door.turn(ord(name[0]), click):
        served.append(name)


@pytest.mark.usefixtures("one_at_a_time")
async def test_whoever_waits_is_acknowledged_at_once_and_servers_take_turns():
    door, served, first = Admission(), [], Click()
    clicks = {name: Click() for name in ("a1", "a2", "a3", "b1", "c1", "b2")}
    async with asyncio.TaskGroup() as tasks, door.turn(0, first):
        for name, click in clicks.items():
            tasks.create_task(take_turn(door, served, name, click))
        await let_tasks_run()
        assert (served, first.acknowledged) == ([], False)
        assert all(click.acknowledged for click in clicks.values())
    assert served == ["a1", "b1", "c1", "a2", "b2", "a3"]


@pytest.mark.usefixtures("one_at_a_time")
async def test_a_reply_on_its_way_keeps_nobody_out():
    door, served, first, second = Admission(), [], Click(), Click()
    async with door.turn(0, first):
        first.on_reply()
        await take_turn(door, served, "a1", second)
    assert (served, second.acknowledged) == (["a1"], False)


@pytest.mark.usefixtures("one_at_a_time")
async def test_one_server_cannot_fill_the_queue(monkeypatch):
    monkeypatch.setattr(admission, "MOST_FROM_ONE_SERVER", 1)
    door, served = Admission(), []
    async with asyncio.TaskGroup() as tasks, door.turn(0, Click()):
        for name in ("a1", "b1"):
            tasks.create_task(take_turn(door, served, name, Click()))
        await let_tasks_run()
        with pytest.raises(BusyError):
            await take_turn(door, served, "a2", Click())
    assert served == ["a1", "b1"]


@pytest.mark.usefixtures("one_at_a_time")
async def test_while_acknowledgements_queue_nothing_is_begun_and_the_hopeless_is_never_read(
    monkeypatch,
):
    monkeypatch.setattr(admission, "_CONNECTIONS", 1)
    door, served, read, arrives = Admission(), [], [], asyncio.Event()
    async with asyncio.TaskGroup() as tasks:
        async with door.turn(0, Click()):
            tasks.create_task(take_turn(door, served, "a1", Click(arrives)))
            await let_tasks_run()
            for name, seconds in (("late", -1), ("second", 3600), ("third", 3600)):
                monkeypatch.setattr(admission, "_HOPELESS", seconds)
                door.arrive(partial(read.append, name))
        await let_tasks_run()
        assert (served, read) == ([], [])
        arrives.set()
    assert (served, read) == (["a1"], ["second", "third"])


async def test_past_the_limit_a_click_is_told_so_and_changes_nothing(server, monkeypatch):
    crowd = [server.member(f"Rider {number}") for number in range(8)]
    await open_night(server, crowd[0])
    monkeypatch.setattr(admission, "AT_ONCE", 2)
    monkeypatch.setattr(admission, "MOST_WAITING", 3)
    table = round_message(server)
    results = await server.at_once(*(member.click(table, label="Bet") for member in crowd))
    seated = ["Sit out" in labels(reply_to(each)) for each in results]
    assert seated == [True] * 5 + [False] * 3
    assert "nothing has changed" in privately(results[-1])
    assert [each.id for each in stored_night(server).players] == [each.id for each in crowd[:5]]
