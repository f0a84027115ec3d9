from datetime import timedelta

import pytest

from data.store.table import Table
from tests.service.saloon import GUILD, START


@pytest.fixture
def outbox(saloon):
    return saloon.store.outbox


async def table_owing(saloon, channel, *payloads, **how):
    table = Table(
        kind="faro-night",
        guild_id=GUILD,
        channel_id=channel,
        host_id=1,
        language="en",
        created_at=START,
    )
    async with saloon.store.create(table) as edit:
        for payload in payloads:
            edit.owe(payload, **how)
    return table.id


async def heads(outbox, busy=()):
    return sorted(owed.payload for owed in (await outbox.look(busy))[0])


async def test_a_tables_messages_go_in_order_and_a_stuck_one_delays_no_other(saloon, outbox):
    first = await table_owing(saloon, 1, b"a1", b"a2")
    second = await table_owing(saloon, 2, b"b1", b"b2")
    assert await heads(outbox) == [b"a1", b"b1"]
    (stuck,), (sent,) = (await outbox.look([second]))[0], (await outbox.look([first]))[0]
    await outbox.retry(stuck)
    await outbox.done(sent)
    assert await heads(outbox) == [b"b2"]
    assert (await outbox.look([second]))[1] == START + timedelta(seconds=2)


async def test_retries_back_off_and_keep_their_nonce_across_a_restart(saloon):
    await table_owing(saloon, 1, b"a")
    gaps, nonces = [], set()
    for _ in range(11):
        (owed,) = (await saloon.store.outbox.look())[0]
        at = await saloon.store.outbox.retry(owed)
        gaps.append((at - saloon.now).total_seconds())
        nonces.add(owed.nonce)
        await saloon.restart(down=at - saloon.now)
    assert (gaps, len(nonces)) == ([2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900], 1)


async def test_a_fleeting_message_gives_way_to_the_next_but_keeps_its_time(saloon, outbox):
    soon, later = START + timedelta(seconds=1), START + timedelta(seconds=9)
    table = await table_owing(saloon, 1, b"old", key="round", not_before=soon, fleeting=True)
    async with saloon.store.edit(table) as edit:
        edit.owe(b"new", key="round", not_before=later, fleeting=True)
    assert await heads(outbox) == []
    saloon.now = soon
    (owed,) = (await outbox.look())[0]
    await outbox.done(owed, 77)
    assert (owed.payload, (await outbox.look())[1]) == (b"new", None)
    assert await outbox.message_id(table, "round") == 77


async def test_nothing_is_owed_by_an_edit_that_fails(saloon, outbox):
    table = await table_owing(saloon, 1)

    async def fail():
        async with saloon.store.edit(table) as edit:
            edit.table.turn = 5
            edit.owe(b"never")
            edit.also(lambda db: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        await fail()
    assert (await heads(outbox), (await saloon.store.table(table)).turn) == ([], 0)


async def test_a_fleeting_message_does_not_inherit_the_time_of_one_that_is_being_sent(
    saloon, outbox
):
    table = await table_owing(saloon, 1, b"first", key="round", fleeting=True)
    (sending,) = (await outbox.look())[0]
    for payload, seconds in ((b"second", 3), (b"third", 4)):
        async with saloon.store.edit(table) as edit:
            at = START + timedelta(seconds=seconds)
            edit.owe(payload, key="round", not_before=at, fleeting=True)
    await outbox.done(sending)
    assert await heads(outbox) == []
    saloon.now = START + timedelta(seconds=3)
    assert await heads(outbox) == [b"third"]


@pytest.mark.parametrize(("bet_at", "sent_at"), [(2.9, 3.1), (3.1, 5.9)], ids=["race", "late"])
async def test_two_updates_keep_their_distance_whenever_the_first_goes(
    saloon, outbox, bet_at, sent_at
):
    """In the race, the bet is stored just after the courier has taken the first update."""
    gap, how = timedelta(seconds=3), {"key": "round", "fleeting": True}
    table = await table_owing(saloon, 1, b"first", not_before=START + gap, **how)
    saloon.now = START + timedelta(seconds=bet_at)
    async with saloon.store.edit(table) as edit:
        edit.owe(b"second", not_before=edit.now + gap, **how)
        saloon.now = START + timedelta(seconds=sent_at)
        (sending,) = (await outbox.look())[0]
    await outbox.done(sending)
    assert (await outbox.look())[1] == saloon.now + gap


async def test_reminders_go_after_other_tables_messages_unless_one_waits_behind(saloon, outbox):
    await table_owing(saloon, 1, b"reminder", can_wait=True)
    saloon.now += timedelta(seconds=1)
    blocking = await table_owing(saloon, 2, b"in the way", can_wait=True)
    async with saloon.store.edit(blocking) as edit:
        edit.owe(b"turn")
    saloon.now += timedelta(seconds=1)
    await table_owing(saloon, 3, b"round")
    assert [owed.payload for owed in (await outbox.look())[0]] == [
        b"in the way",
        b"round",
        b"reminder",
    ]
