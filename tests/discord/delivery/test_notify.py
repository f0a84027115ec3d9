"""A notice reaches each person where, how and when they chose."""

from datetime import timedelta

import pytest

from services.runtime.notices import PLAY, Notice, owe_notice
from tests.discord.harness import HOUR
from tests.discord.playing import Game


@pytest.fixture
async def game(server, ann, bob):
    game = await Game.start(server, ann, bob, pace="none")
    server.posts.clear()
    return game


async def owe(server, game, *people, at=None):
    notice = Notice("resumed", to=tuple(one.id for one in people), buttons=(PLAY,))
    async with server.bot.store.edit(game.id) as edit:
        owe_notice(edit, notice, at=at)
    await server.env.settle()


def notices(server):
    return [post for post in server.posts if post.text.startswith("▶️")]


async def test_a_dm_is_in_its_readers_language_and_the_others_share_a_message(
    server, game, ann, bob
):
    server.locales[bob.id] = "de"
    await server.slash(bob, "reminders", where="dm")
    await owe(server, game, ann, bob)
    direct, public = notices(server)
    assert (direct.notified, public.channel_id) == ({bob.id}, server.channel.id)
    assert "deine Partie" in direct.text
    assert "The game goes on" in public.text


async def test_a_closed_dm_falls_back_to_the_channel(server, game, bob):
    await server.slash(bob, "reminders", where="dm")
    server.closed_dms.add(bob.id)
    await owe(server, game, bob)
    assert ["couldn't send you a DM" in post.text for post in notices(server)] == [True]


async def test_quiet_hours_hold_it_for_the_sleeper_and_hold_up_nothing_else(server, game, ann, bob):
    hour = server.now.hour
    await server.slash(bob, "reminders", quiet=f"{hour}:00-{(hour + 2) % 24}:00")
    await owe(server, game, ann, bob)
    await owe(server, game)
    assert len(notices(server)) == 2
    await server.restart()
    await server.jump(2 * HOUR)
    assert len(notices(server)) == 3


@pytest.mark.parametrize("ended", [False, True])
async def test_a_reminder_comes_at_its_time_unless_the_table_has_closed(server, game, bob, ended):
    at = server.now + timedelta(hours=1)
    await owe(server, game, bob, at=at)
    if ended:
        async with server.bot.store.edit(game.id) as edit:
            edit.table.status = "ended"
    await server.wait(2 * HOUR)
    assert [round((post.at - at).total_seconds()) for post in notices(server)] == [0] * (not ended)
