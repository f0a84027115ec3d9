"""The waits that keep the bot inside Discord's limits on refused requests and on logins."""

import asyncio
from types import SimpleNamespace
from unittest import mock

import discord
import pytest

from cli.staying_connected import stay_connected
from cogs.common.timing.pacing import MOST_REFUSALS, Pacer


async def test_after_many_refusals_the_bot_crawls_until_they_are_ten_minutes_old():
    pacer = Pacer()
    (note,) = pacer.trace.on_request_end
    with mock.patch("cogs.common.timing.pacing.time") as clock:
        clock.monotonic.return_value = 0
        for status in [200, 404, 500] * MOST_REFUSALS + [403] * (MOST_REFUSALS - 1):
            await note(
                None, None, SimpleNamespace(method="GET", response=SimpleNamespace(status=status))
            )
        assert pacer.gap == 1 / 40
        await note(None, None, SimpleNamespace(response=SimpleNamespace(status=429)))
        assert pacer.gap == 1
        clock.monotonic.return_value = 600
        assert pacer.gap == 1 / 40


async def test_a_lost_connection_is_tried_ever_more_slowly_until_the_token_is_refused():
    bot = mock.AsyncMock(add_listener=mock.Mock(), wait_for=lambda _: asyncio.Event().wait())
    bot.__aenter__.return_value = bot
    bot.__aexit__.return_value = False
    bot.connect.side_effect = discord.GatewayNotFound
    bot.login.side_effect = [None, *[OSError] * 9, discord.LoginFailure]
    with mock.patch("asyncio.sleep") as sleep, pytest.raises(discord.LoginFailure):
        await stay_connected(lambda: bot, "token")
    assert [call.args[0] for call in sleep.await_args_list] == [
        2,
        4,
        8,
        16,
        32,
        64,
        128,
        256,
        300,
        300,
    ]
