"""What the table is told, and who is pinged for it."""

from datetime import time

import pytest
from discord.utils import format_dt

from data.store.preferences import Preferences, QuietHours
from render.words import length
from render.words.core.game_name import game_title
from services.runtime.notices import Notice, owe_notice
from tests.discord.harness import DAY, HOUR, MINUTE, labels, privately, reply_to, text_of
from tests.discord.playing import Game, person
from tests.lobbies import new_lobby
from tests.service.saloon import MOD
from tests.words.catalogue import notice_ids

INCOMES = ["$10 and 1 card", "$20", "2 cards"]


async def prefer(server, member, **chosen):
    await server.bot.games.people.set_preferences(member.id, Preferences(**chosen))


async def test_the_draft_pings_everyone_once_in_one_message(server, ann, bob, cat):
    await Game.start(server, ann, bob, cat)
    (post,) = server.posts
    assert post.notified == {ann.id, bob.id, cat.id}
    assert "pick your character" in post.text


async def test_a_turn_ends_in_one_message_that_pings_only_whoever_is_next(server, ann, bob, cat):
    game = await Game.drafted(server, ann, bob, cat)
    before = len(server.posts)
    second = await game.pass_turn()
    (post,) = server.posts[before:]
    assert post.notified == {second.id}
    assert format_dt(await game.deadline(), "R") in post.text
    assert all(name in server.latest().attachments[0].description for name in ("Ann", "Bob", "Cat"))
    assert labels(server.latest()) == ["Play", "Details", "Board", *INCOMES]
    assert server.picture(server.latest()).startswith(b"\xff\xd8")


async def test_a_game_with_no_deadlines_shows_none(server, ann, bob, cat):
    await Game.drafted(server, ann, bob, cat, pace="none")
    assert not any("<t:" in post.text for post in server.posts)


async def test_public_messages_are_in_the_games_language(server, ann, bob, cat):
    await Game.drafted(server, ann, bob, cat, language="de")
    assert "du bist dran" in server.latest().content
    assert labels(server.latest())[0] == "Spielen"


async def test_hostile_names_ping_nobody_and_never_crowd_out_the_ping(server):
    names = ["@everyone", "*_" * 16, "[a](https://b.example)", "<@1>" * 8, "🤠" * 32, "`|" * 16]
    members = [server.member(name) for name in names]
    game = await Game.drafted(server, *members, language="de")
    post, active = server.posts[-1], await game.active()
    assert post.notified == {active.id}
    assert post.text.endswith(f">. · {game_title(await game.info())}")
    assert length(post.text) <= 2000
    assert "@everyone" not in post.text


async def test_a_reminder_says_what_for_and_has_a_play_button(server, ann, bob, cat):
    game = await Game.drafted(server, ann, bob, cat)
    active, before = await game.active(), len(server.posts)
    await server.jump(12 * HOUR - 1)
    assert len(server.posts) == before
    await server.wait(1)
    (post,) = server.posts[before:]
    assert post.notified == {active.id}
    assert "still your turn" in post.text
    assert labels(server.latest()) == ["Play"]


async def test_in_quiet_hours_the_hand_over_is_silent_and_the_ping_comes_after(
    server, ann, bob, cat
):
    await prefer(server, ann, time_zone="Europe/Berlin", quiet=QuietHours(time(22), time(7)))
    await Game.start(server, ann, bob, cat)
    assert server.posts[0].notified == {bob.id, cat.id}
    assert "**Ann**" in server.posts[0].text
    await server.jump(6 * HOUR - MINUTE)
    await server.wait(5 * MINUTE)
    assert [f"{post.at:%H:%M}" for post in server.pings(ann)] == ["06:00"]


async def test_with_dms_on_the_ping_is_a_dm_that_names_the_game_and_opens_the_panel(
    server, ann, bob
):
    await prefer(server, ann, dm=True, language="de")
    await Game.start(server, ann, bob)
    (ping,) = server.pings(ann)
    assert ping.channel_id == ann.user.dm_channel.id
    assert server.channel.mention in ping.text
    assert "Darkrock" in ping.text
    panel = reply_to(await server.press(ann.user, "Spielen", ann.user.dm_channel))
    assert "Wer willst du sein?" in text_of(panel)


async def test_a_ping_by_dm_is_in_the_language_of_the_client_that_asked_for_it(server, ann):
    greta = server.member("Greta", locale="de")
    await server.slash(greta, "reminders", where="dm")
    await Game.start(server, ann, greta)
    assert "Charakter" in server.pings(greta)[-1].text


async def test_a_failed_dm_falls_back_to_the_channel(server, ann, bob):
    await prefer(server, ann, dm=True)
    server.closed_dms.add(ann.id)
    await Game.start(server, ann, bob)
    (ping,) = server.pings(ann)
    assert ping.channel_id == server.channel.id
    assert "couldn't send you a DM" in ping.text


async def test_a_missed_deadline_is_announced_and_the_game_moves_on(server, ann, bob, cat):
    game = await Game.drafted(server, ann, bob, cat, pace="live")
    late, before = await game.active(), len(server.posts)
    await server.wait(10 * MINUTE)
    reminder, notice, *_ = server.posts[before:]
    assert reminder.notified == {late.id}
    assert f"**{late.name}** ran out of time" in notice.text
    assert notice.notified == set()
    assert late not in await game.awaited()


async def test_when_everyone_is_away_the_game_goes_quiet_until_somebody_presses_play(server, ann):
    game = await Game.drafted(server, ann, computers=2, pace="live")
    while (await game.info()).status == "running":
        await server.jump(10 * MINUTE)
    assert any("**Ann** has missed three turns" in post.text for post in server.posts)
    before = len(server.posts)
    await server.jump(30 * DAY)
    assert "Everyone is away" in server.latest().content
    assert len(server.posts) == before
    await server.press(ann, "Play")
    assert "**Ann** is back" in server.posts[before].text
    assert await game.active() is ann


async def test_someone_who_left_the_server_is_noticed_and_not_pinged(server, ann, bob, cat):
    game = await Game.drafted(server, ann, bob, cat)
    gone = await game.active()
    server.guild.remove_member(gone)
    pings = len(server.pings(gone))
    await server.jump(12 * HOUR)
    assert any(f"**{gone.name}** has left the server" in post.text for post in server.posts)
    assert len(server.pings(gone)) == pings
    assert gone not in await game.awaited()


async def test_pausing_and_resuming_are_announced_and_nothing_comes_between(server, ann, bob, cat):
    game = await Game.drafted(server, ann, bob, cat)
    await game.games.host.pause(game.id, MOD)
    await server.jump(5 * DAY)
    assert "**Mod** paused the game" in server.latest().content
    before = len(server.posts)
    await game.games.host.resume(game.id, person(ann))
    await server.env.settle()
    assert "The game goes on" in server.posts[before].text


@pytest.mark.parametrize("language", ["en", "de"])
async def test_every_announcement_has_words_and_pings_nobody(server, ann, language):
    lobby = await new_lobby(
        server.bot.games.lobby, server.guild.id, server.channel.id, person(ann), language
    )
    prefix = "courier-notice-"
    codes = [name.removeprefix(prefix) for name in notice_ids() if name.startswith(prefix)]
    async with server.bot.store.edit(lobby.id) as edit:
        for code in codes:
            owe_notice(edit, Notice(code, 0, ann.mention, "**b**"))
    await server.env.settle()
    assert len({post.text for post in server.posts}) == len(codes)
    assert not any(post.notified or ann.mention in post.text for post in server.posts)


async def test_a_lobby_that_expires_loses_its_buttons(server, ann):
    await server.slash(ann, "game new")
    await server.jump(7 * DAY)
    (lobby,) = server.messages()
    assert "has closed" in lobby.content
    assert labels(lobby) == []


async def test_a_deleted_turn_message_holds_nothing_up(server, ann, bob, cat):
    game = await Game.drafted(server, ann, bob, cat)
    active = await game.active()
    for message in server.messages():
        server.env.backend.delete_message(server.channel.id, message.id)
    assert privately(await server.slash(active, "play"))
    await server.jump(12 * HOUR)
    assert labels(reply_to(await server.press(active, "Play")))
    assert (await game.pass_turn()).id in server.posts[-1].notified
