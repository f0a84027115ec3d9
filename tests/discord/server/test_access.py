"""The bot does nothing for a person that they could not do there themselves."""

from datetime import timedelta

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle

from cogs.common.access import CACHE_SECONDS
from data.store.limits import Limits
from tests.discord.harness import labels, privately, reply_to
from tests.discord.playing import Game
from tests.discord.server.tables import finished, said, sql

LOST = "can't see any more"


async def forbid(server, member, channel=None, **permissions):
    overwrite = Overwrite(member.id, 1, 0, discord.Permissions(**permissions).value)
    server.env.backend.set_overwrite((channel or server.channel).id, overwrite)
    await server.env.settle()


async def thread_for(server, *members, private=False):
    backend = server.env.backend
    made = backend.create_thread(server.channel.id, "den", members[0].id, type=11 + private)
    for user_id in (server.bot.user.id, *(member.id for member in members)):
        backend.add_thread_member(made.id, user_id)
    await server.env.settle()
    return ChannelHandle(server.env, server.guild, made)


async def games(server):
    return (await sql(server, "SELECT count(*) FROM tables WHERE kind = 'game'"))[0][0]


async def command_id(server, name):
    return next(one.id for one in await server.bot.tree.fetch_commands() if one.name == name)


@pytest.mark.parametrize("how", ["removed", "shut out", "taken out of the thread"])
async def test_whoever_is_out_cannot_play_on_by_dm(server, ann, bob, how):
    thread = await thread_for(server, ann, bob, private=True) if "thread" in how else None
    game = await Game.drafted(server, ann, bob, channel=thread)
    player = await game.active()
    panel = reply_to(await player.user.slash("play"))
    if how == "removed":
        server.guild.remove_member(player)
    elif thread:
        server.env.backend.remove_thread_member(thread.id, player.id)
    else:
        await forbid(server, player, view_channel=True)
    await server.wait(CACHE_SECONDS + 1)
    before = await server.bot.store.table(game.id)
    assert LOST in await said(player.user.click(panel, label=labels(panel)[0]))
    for command in ("work", "hand", "board"):
        assert LOST in await said(player.user.slash(command))
    assert str(game.channel.id) not in await said(player.user.slash("games"))
    assert await server.bot.store.table(game.id) == before


async def test_a_timeout_holds_by_dm_too(server, ann, bob):
    await Game.drafted(server, ann, bob)
    server.env.backend.guilds[server.guild.id].members[ann.id].timed_out_until = (
        server.now + timedelta(hours=1)
    ).isoformat()
    await server.wait(CACHE_SECONDS + 1)
    assert "in a timeout" in await said(ann.user.slash("work"))


async def test_membership_is_asked_once_for_a_run_of_taps_and_never_on_the_server(server, ann, bob):
    await Game.drafted(server, ann, bob)
    await server.wait(CACHE_SECONDS + 1)
    seen = len(server.env.http_requests)

    def look_ups():
        return sum("/members/" in request.path for request in server.env.http_requests[seen:])

    await server.slash(ann, "hand")
    assert look_ups() == 0
    for _ in range(3):
        await ann.user.slash("hand")
    assert look_ups() == 1


async def test_a_failed_look_up_takes_nobodys_seat(server, ann, bob):
    game = await Game.drafted(server, ann, bob)
    await server.wait(CACHE_SECONDS + 1)
    server.env.inject_error("GET", "/guilds/*/members/*", status=500, times=20)
    assert "can't check" in await said(ann.user.slash("play"))
    await game.pass_turn()
    assert not any(seat.away for seat in (await game.info()).seats)


async def test_a_removed_host_can_neither_end_nor_export_from_another_server(server, ann, bob):
    game = await Game.drafted(server, ann, bob, computers=1)
    other = server.env.create_guild("Red Falls")
    there, visitor = other.create_text_channel("hall"), other.add_member(ann.user)
    await server.env.settle()
    asked = reply_to(await visitor.slash(there, "game end", game=str(game.id)))
    server.guild.remove_member(ann)
    await server.wait(CACHE_SECONDS + 1)
    assert LOST in await said(visitor.click(asked, label=labels(asked)[0]))
    assert await visitor.autocomplete(there, "game end", "game", "") == []
    for command in ("game end", "game export", "game log", "game replay"):
        assert "can't tell which" in await said(visitor.slash(there, command, game=str(game.id)))
    assert (await game.info()).status == "running"


async def test_no_dm_tells_of_a_table_that_its_reader_cannot_see(server, ann, bob):
    for member in (ann, bob):
        await server.slash(member, "reminders", where="dm")
    game = await Game.drafted(server, ann, bob)
    waiting = bob if await game.active() is ann else ann
    await forbid(server, waiting, view_channel=True)
    await server.wait(CACHE_SECONDS + 1)
    seen = len(server.posts)
    await game.pass_turn()
    assert {post.channel_id for post in server.posts[seen:]} == {server.channel.id}


@pytest.mark.parametrize(
    "lacks", ["send_messages", "send_messages_in_threads", "use_application_commands"]
)
async def test_no_table_opens_where_the_asker_could_not_open_it(server, ann, lacks):
    there = server.guild.create_text_channel("news")
    await forbid(server, ann, there, **{lacks: True})
    assert "won't open a table" in privately(await server.slash(ann, "game new", where=there))
    assert (await games(server), there.history()) == (0, [])


async def test_a_thread_is_no_way_into_a_channel_that_is_read_only(server, ann):
    thread = await thread_for(server, ann)
    await forbid(server, ann, send_messages=True)
    assert "can't post in" in privately(await ann.slash(thread, "game new", thread=True))
    assert "can't post in" in privately(await ann.slash(thread, "game find"))
    await ann.slash(thread, "game new")
    assert (await games(server), server.channel.threads[1:]) == (1, [])


async def test_a_faro_night_is_not_moved_to_a_thread_in_which_its_host_could_not_post(server, ann):
    await server.slash(ann, "game new")
    await server.slash(ann, "faro-night start")
    await forbid(server, ann, send_messages_in_threads=True)
    assert "can't post in" in privately(await server.press(ann, "Move to a thread"))
    assert server.channel.threads == []


@pytest.mark.parametrize("whole_app", [False, True])
async def test_no_table_opens_where_the_command_is_switched_off(server, ann, whole_app):
    off, on = (server.guild.create_text_channel(name) for name in ("off", "on"))
    target = server.bot.application_id if whole_app else await command_id(server, "game")
    server.guild.set_command_permissions(target, {off: False})
    assert "doesn't let you" in privately(await server.slash(ann, "game new", where=off))
    await server.slash(ann, "game new", where=on)
    assert (off.threads, len(on.threads)) == ([], 1)


async def test_rematch_is_no_way_around_a_command_that_is_denied(server, ann, bob):
    await finished(server, ann, bob)
    server.guild.set_command_permissions(await command_id(server, "game"), {bob: False})
    assert "doesn't let you" in privately(await server.press(bob, "Rematch"))
    await server.press(ann, "Rematch")
    assert await games(server) == 2


async def test_a_private_thread_gets_no_public_card(server, ann, bob):
    thread = await thread_for(server, ann, bob, private=True)
    assert "is private" in privately(await ann.slash(thread, "game new", thread=True))
    await ann.slash(thread, "game new")
    assert "is private" in privately(await bob.slash(thread, "game new"))
    assert (await games(server), server.channel.threads[1:]) == (1, [])


async def test_a_server_can_keep_opening_to_one_role_while_everybody_joins(server, ann):
    owner, role = server.member("Mo", manage_guild=True), server.guild.create_role("Hosts")
    host = server.guild.add_member(server.env.create_user("Hal"), roles=[role])
    assert "Only someone with" in privately(await server.slash(ann, "settings", hosts=role))
    assert role.mention in privately(await server.slash(owner, "settings", hosts=role))
    for command in ("game new", "game find", "faro-night start"):
        assert f"only {role.mention}" in privately(await server.slash(ann, command))
    await server.slash(host, "game new")
    assert "only" not in privately(await server.slash(ann, "game join"))
    await server.slash(owner, "settings", hosts=server.guild.default_role)
    await server.slash(ann, "game new")
    assert await games(server) == 2


async def test_managing_one_channel_gives_no_say_over_the_whole_server(server, ann):
    role, own = server.guild.create_role("Hosts"), discord.Permissions(manage_channels=True)
    server.env.backend.set_overwrite(server.channel.id, Overwrite(ann.id, 1, own.value, 0))
    await server.slash(server.member("Mo", moderator=True), "season start", name="Cup")
    for command, options in [
        ("settings", {"hosts": role}),
        ("settings", {"server_language": "de"}),
        ("season end", {}),
    ]:
        assert "on the whole server" in privately(await server.slash(ann, command, **options))


async def test_one_person_hosts_ten_tables_however_fast_they_ask_and_a_moderator_more(server, ann):
    assert Limits().tables_per_person == 10
    await server.at_once(*(server.slash(ann, "game new", thread=True) for _ in range(12)))
    assert await games(server) == 10
    assert "already hosting 10" in privately(await server.slash(ann, "game new"))
    mo = server.member("Mo", moderator=True)
    await server.at_once(*(server.slash(mo, "game new", thread=True) for _ in range(11)))
    assert await games(server) == 21


@pytest.mark.parametrize("command", ["game new", "game find"])
async def test_a_forum_post_whose_reply_is_lost_is_made_once(server, ann, bob, command):
    forum = server.guild.create_forum_channel("games")
    await server.slash(ann, "game new", where=forum)
    (first,) = forum.threads
    server.lose_reply("POST", "/channels/*/threads")
    if command == "game new":
        await server.slash(bob, "game new", where=forum, name=first.name)
    else:
        # Nor can the bot find out at once.
        server.env.inject_error("GET", "/guilds/*/threads/active", status=500)
        for member in (ann, bob):
            await member.slash(first, "game find", players=2)
        await server.wait(60)
    assert (await games(server), len(forum.threads)) == (2, 2)
