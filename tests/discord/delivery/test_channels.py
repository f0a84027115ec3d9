"""A game whose channel is lost waits, and goes on when the bot can post there again."""

import asyncio
import json

import discord
import pytest
from simcord.backend import serializers
from simcord.builders import ChannelHandle

from cli.main import main
from tests.discord.harness import DAY, HOUR, privately, reply_to
from tests.discord.playing import Game


@pytest.fixture
async def game(server, ann, bob, cat):
    return await Game.drafted(server, ann, bob, cat)


@pytest.fixture
async def game_in_thread(server, ann, bob, cat):
    thread = server.env.backend.create_thread(server.channel.id, "our game", ann.id)
    return await Game.drafted(
        server, ann, bob, cat, channel=ChannelHandle(server.env, server.guild, thread)
    )


async def set_thread(server, thread, **state):
    server.env.backend.edit_channel(thread.id, {}, thread_metadata=state)
    await server.env.settle()


async def assert_waits_quietly(server, game):
    requests = len(server.env.http_requests)
    await server.jump(5 * DAY)
    assert len(server.env.http_requests) == requests
    assert (await game.info()).status == "paused"


async def assert_goes_on(server, game, active):
    assert await game.active() is active
    assert 35 * HOUR <= (await game.deadline() - server.now).total_seconds() <= 48 * HOUR
    assert (await game.pass_turn()).id in game.posts[-1].notified


@pytest.mark.parametrize(
    ("permission", "name"), [("send_messages", "Send Messages"), ("attach_files", "Attach Files")]
)
async def test_a_missing_permission_is_named_and_costs_nobody_their_turn(
    server, game, permission, name
):
    active = await game.active()
    await server.deny(**{permission: True})
    assert f"**{name}**" in privately(await server.slash(active, "endturn"))
    await assert_waits_quietly(server, game)
    await server.deny()
    assert "No deadline ran" in game.posts[-2].text
    await assert_goes_on(server, game, active)


async def test_a_permission_taken_from_a_role_counts_too(server, game):
    active, everyone = await game.active(), server.guild.default_role.id
    roles = server.env.backend.get_guild(server.guild.id).roles
    before = {role.id: role.permissions for role in roles.values()}
    revoked = discord.Permissions(attach_files=True, administrator=True).value
    for role_id, allowed in before.items():
        server.env.backend.edit_role(server.guild.id, role_id, {"permissions": allowed & ~revoked})
    await server.env.settle()
    await assert_waits_quietly(server, game)
    server.env.backend.edit_role(server.guild.id, everyone, {"permissions": before[everyone]})
    await server.env.settle()
    await assert_goes_on(server, game, active)


@pytest.mark.parametrize("permission", ["send_messages", "attach_files"])
async def test_a_permission_given_back_while_the_bot_was_down_is_noticed(server, game, permission):
    active, posts = await game.active(), len(server.posts)
    await server.deny(**{permission: True})
    assert len(server.posts) == posts
    server.env.backend.get_channel(server.channel.id).overwrites.clear()
    await server.restart(down_for=3 * DAY)
    await assert_goes_on(server, game, active)


async def test_an_archived_thread_is_posted_in_all_the_same(server, game_in_thread):
    game, active = game_in_thread, await game_in_thread.active()
    await set_thread(server, game.channel, archived=True)
    assert server.bot.get_channel(game.channel.id) is None
    await server.jump(12 * HOUR)
    assert "still your turn" in game.posts[-1].text
    await assert_goes_on(server, game, active)


async def test_a_locked_thread_pauses_its_game_until_it_is_unlocked(server, game_in_thread):
    game, active = game_in_thread, await game_in_thread.active()
    await server.deny(manage_threads=True)
    await set_thread(server, game.channel, archived=True, locked=True)
    await assert_waits_quietly(server, game)
    await set_thread(server, game.channel, archived=False)
    assert "thread is locked" in privately(await active.slash(game.channel, "endturn"))
    await set_thread(server, game.channel, locked=False)
    await assert_goes_on(server, game, active)


async def test_a_thread_found_locked_is_tried_only_once(server, game_in_thread):
    game, active = game_in_thread, await game_in_thread.active()
    server.env.inject_error("POST", "/channels/*/messages", status=400, code=160005)
    await server.jump(12 * HOUR)
    await assert_waits_quietly(server, game)
    await active.slash(game.channel, "play")
    await assert_goes_on(server, game, active)


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_deleted_channels_game_goes_quiet_and_can_be_exported(
    server, game, ann, tmp_path, while_down
):
    elsewhere = server.guild.create_text_channel("elsewhere")
    await server.env.settle()
    if while_down:
        await server.bot.remove_cog("Lookout")
    server.env.backend.delete_channel(server.channel.id)
    await server.restart()
    await server.jump(12 * HOUR)
    await assert_waits_quietly(server, game)
    assert "can't post there" in privately(await ann.slash(elsewhere, "games"))
    file = tmp_path / "game.json"
    assert await export(server, file) == 0
    assert file.stat().st_size > 1000


async def export(server, file):
    words = ["export", str(server.channel.id), str(file), "--database", str(server.database)]
    return await asyncio.to_thread(main, words)


@pytest.mark.parametrize("restart", [False, True])
async def test_kicked_and_invited_back_the_game_goes_on(server, game, restart):
    active, backend = await game.active(), server.env.backend
    # simcord would forget the server's channels too, which Discord does not.
    guild = backend.guilds.pop(server.guild.id)
    backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await server.env.settle()
    if restart:
        await server.restart()
    await assert_waits_quietly(server, game)
    backend.guilds[guild.id] = guild
    backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, guild))
    await server.env.settle()
    await assert_goes_on(server, game, active)


async def test_an_unreadable_game_in_a_channel_once_refused_can_be_ended(server, game, ann):
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    await server.jump(12 * HOUR)
    await server.bot.store.database.write(lambda db: db.execute("UPDATE tables SET state = x'00'"))
    await server.slash(ann, "game end")
    await server.press(ann, "End the game")
    assert "ended the game" in server.latest().content


async def test_a_game_whose_channel_is_gone_is_exported_and_ended_from_another(server, ann):
    bob, stranger = server.member("Bob"), server.member("Dan")
    game = await Game.drafted(server, ann, bob)
    elsewhere = server.guild.create_text_channel("elsewhere")
    server.env.backend.delete_channel(server.channel.id)
    await server.env.settle()

    async def exported():
        reply = reply_to(await bob.slash(elsewhere, "game export", game=str(game.id)))
        assert reply.ephemeral
        return json.loads(server.picture(reply))["format"]

    (offer,) = await bob.autocomplete(elsewhere, "game export", "game", "ann")
    assert offer["name"].endswith("A closed or deleted channel, turn 1: Ann, Bob")
    assert await exported() == "anteup-history"
    assert "Only the host" in privately(await bob.slash(elsewhere, "game end", game=offer["value"]))
    await ann.slash(elsewhere, "game end", game=offer["value"])
    await server.press(ann, "End the game", elsewhere)
    assert await exported() == "anteup-game"
    refused = await stranger.slash(elsewhere, "game export", game=offer["value"])
    assert "which of your games" in privately(refused)
