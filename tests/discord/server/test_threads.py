"""Many tables from one channel: threads, cards, invitations, and hosts without a seat."""

import discord
import pytest

from data.store.limits import Limits
from tests.discord.board_game.staging import Panel
from tests.discord.harness import DAY, controls, labels, privately, reply_to, text_of
from tests.discord.server.tables import (
    card_of,
    finished,
    game_in,
    one_round_games,
    play_out,
    said,
    with_button,
)


@pytest.fixture
async def thread(server, ann):
    await server.slash(ann, "game new", thread=True, name="High Noon", players=3)
    return server.channel.threads[-1]


async def options_page(server, host, button, channel=None):
    form = Panel(host, reply_to(await server.press(host, "Options", channel)))
    await form.press(button)
    return form


async def invite(host, form, *guests):
    await host.select(form.message, list(guests), custom_id=form.control("Invite").custom_id)


async def test_the_first_game_in_a_channel_needs_no_thread_and_no_card(server, ann):
    await server.slash(ann, "game new")
    assert (len(server.messages()), server.channel.threads) == (1, [])


async def test_a_card_follows_its_game_from_join_to_the_result(server, ann, bob, thread):
    card = card_of(server, thread)
    assert thread.name == "High Noon"
    assert "2 seats free" in card.content
    assert thread.mention in privately(await bob.click(card, label="Join"))
    assert "one seat free" in card.content
    assert "**Bob**" in with_button(server, "Start", thread).content
    with one_round_games():
        await server.press(ann, "Start", thread)
    assert "picking their characters" in card.content
    assert labels(card) == []
    await play_out(await game_in(server, thread, [ann, bob]))
    assert "**Ann** won" in card.content
    assert labels(card) == ["Replay"]
    assert len([post for post in server.posts if post.channel_id == server.channel.id]) == 1


async def test_a_card_says_when_its_table_is_closed(server, ann, thread):
    await ann.slash(thread, "game end")
    await server.press(ann, "End the game", thread)
    assert "closed without a result" in card_of(server, thread).content


async def test_a_game_goes_on_when_its_card_is_deleted(server, ann, bob, thread):
    server.env.backend.delete_message(server.channel.id, thread.id)
    await server.press(bob, "Join", thread)
    await server.press(ann, "Start", thread)
    assert (await (await game_in(server, thread)).info()).status == "running"
    assert "Play" in labels(server.latest(channel=thread))


async def test_a_second_game_from_inside_a_thread_opens_beside_it(server, bob, thread):
    await bob.slash(thread, "game new")
    assert len(server.channel.threads) == 2


async def test_two_new_games_at_once_get_a_table_each(server, ann, bob):
    await server.at_once(server.slash(ann, "game new"), server.slash(bob, "game new"))
    assert len(await server.bot.games.directory.open_on(server.guild.id)) == 2
    assert len(server.channel.threads) == 1


async def test_a_forum_gets_a_post_that_begins_with_the_card(server, ann, bob, monkeypatch):
    backend, create = server.env.backend, server.env.backend.create_forum_post

    def as_on_discord(*facts, **more):
        """There, a post's first message has the post's own id."""
        post, message = create(*facts, **more)
        message.id = post.id
        backend.messages[post.id] = {post.id: message}
        return post, message

    monkeypatch.setattr(backend, "create_forum_post", as_on_discord)
    forum = server.guild.create_forum_channel("games")
    await server.slash(ann, "game new", where=forum, name="High Noon")
    (post,) = forum.threads
    card, lobby = server.messages(channel=post)
    await bob.click(lobby, label="Join")
    assert "Ann, Bob" in card.content
    assert (post.name, server.messages()) == ("High Noon", [])


@pytest.mark.parametrize(
    ("denied", "named"),
    [
        ("create_public_threads", "Create Public Threads"),
        ("send_messages_in_threads", "Send Messages in Threads"),
    ],
)
async def test_a_missing_permission_is_named(server, ann, bob, denied, named):
    await server.slash(ann, "game new")
    await server.deny(**{denied: True})
    refusal = privately(await server.slash(bob, "game new"))
    assert "already under way" in refusal
    assert f"the permission **{named}**" in refusal
    assert len(server.messages()) == 1


async def test_nobody_opens_a_table_where_they_may_not_post(server, ann):
    closed = {ann: discord.PermissionOverwrite(send_messages=False)}
    news = server.guild.create_text_channel("news", overwrites=closed)
    assert "You can't post" in privately(await server.slash(ann, "game new", where=news))


async def test_a_thread_that_discord_refuses_leaves_no_card(server, ann):
    server.env.inject_error("POST", "/channels/*/messages/*/threads", status=403, code=50013)
    privately(await server.slash(ann, "game new", thread=True))
    assert server.messages() == []
    assert await server.bot.games.directory.open_on(server.guild.id) == []


async def test_a_server_at_its_limit_gets_no_empty_thread(server, bob, thread):
    server.bot.store.limits = Limits(open_tables_per_server=1)
    assert "limit of 1" in privately(await server.slash(bob, "game new", thread=True))
    assert len(server.channel.threads) == 1


async def test_a_name_stays_text(server, ann):
    await server.slash(ann, "game new", thread=True, name="@everyone **[x](http://a.b)**")
    shown = [
        card_of(server, server.channel.threads[0]).content,
        await said(server.slash(ann, "games")),
    ]
    assert not any("@everyone" in text or "[x](" in text for text in shown)


async def test_the_host_renames_a_game_and_its_thread(server, ann, thread):
    form = await options_page(server, ann, "Interruptions, rating", thread)
    await ann.submit_modal(await form.press("Rename"), {"text": "Low\nNoon"})
    assert thread.name == "Low Noon"
    assert "Low Noon" in card_of(server, thread).content


async def test_of_two_who_take_the_last_seat_at_once_one_sits(server, ann, bob, cat, thread):
    card, dan = card_of(server, thread), server.member("Dan")
    await bob.click(card, label="Join")
    results = await server.at_once(cat.click(card, label="Join"), dan.click(card, label="Join"))
    assert sorted("You have a seat" in privately(result) for result in results) == [False, True]
    assert len((await (await game_in(server, thread)).info()).seats) == 3
    assert ["every seat" in ping.text for ping in server.pings(ann)] == [True]
    assert controls(card) == []


async def test_guests_are_pinged_once_and_find_the_invitation_in_games(server, ann, bob, cat):
    await server.slash(ann, "game new", name="High Noon")
    form = await options_page(server, ann, "Seats")
    await invite(ann, form, bob)
    await invite(ann, form, bob, cat)
    assert [len(server.pings(one)) for one in (ann, bob, cat)] == [0, 1, 1]
    listed = await said(server.slash(bob, "games"))
    assert "**High Noon**" in listed
    assert "invited you" in listed
    await server.press(bob, "Join")
    await server.press(cat, "Decline")
    assert "not in any game" in await said(server.slash(cat, "games"))
    assert "everyone you invited" in server.pings(ann)[0].text
    await server.press(ann, "Start")
    assert "Play" in labels(server.latest())


async def test_an_invitation_waits_for_the_end_of_quiet_hours(server, ann, bob):
    hour = server.now.hour
    await server.slash(bob, "reminders", quiet=f"{hour}:00-{(hour + 2) % 24}:00")
    await server.slash(ann, "game new")
    await invite(ann, await options_page(server, ann, "Seats"), bob)
    assert server.pings(bob) == []
    await server.restart()
    await server.jump(DAY / 12)
    assert ["invites you" in ping.text for ping in server.pings(bob)] == [True]


async def test_the_host_hears_before_a_lobby_closes_and_may_keep_it(server, ann, thread):
    await server.jump(6 * DAY + 1)
    assert ["lobby closes" in ping.text for ping in server.pings(ann)] == [True]
    await server.press(ann, "Keep it open", thread)
    await server.jump(2 * DAY)
    assert "seats free" in card_of(server, thread).content
    await server.jump(4 * DAY + 1)
    await server.jump(DAY)
    assert len(server.pings(ann)) == 2
    assert "closed without a result" in card_of(server, thread).content


async def test_somebody_hosts_a_whole_game_without_a_seat(server, ann, bob, cat):
    await server.slash(ann, "game new", **{"host-only": True})
    await server.press(bob, "Join")
    await server.press(bob, "Leave")
    for _ in range(2):
        await server.press(ann, "Add computer player")
    assert "At least one person" in privately(await server.press(ann, "Start"))
    await server.press(cat, "Join")
    await server.press(ann, "Start")
    info = await (await game_in(server, server.channel)).info()
    assert (info.host_id, info.seat_of(ann.id)) == (ann.id, None)
    assert "is waiting on Cat" in await said(server.slash(ann, "games"))
    assert "paused" in privately(await server.slash(ann, "game pause"))


async def test_the_lobby_makes_a_game_unrated_and_switches_hint_off(server, ann, bob):
    await server.slash(ann, "game new")
    await server.press(bob, "Join")
    form = await options_page(server, ann, "Interruptions, rating")
    await form.press("Make it unrated")
    await form.press("Switch Hint off")
    assert "unrated, without Hint" in with_button(server, "Start").content
    with one_round_games():
        await server.press(ann, "Start")
    assert "Hint" not in (await Panel.open(server, ann)).labels
    await play_out(await game_in(server, server.channel, [ann, bob]))
    assert "Ratings" not in server.latest().content
    assert "No rated game" in await said(server.slash(ann, "leaderboard"))


@pytest.mark.parametrize(
    ("options", "mode"),
    [
        ({}, "planned"),
        ({"pace": "live"}, "ask"),
        ({"pace": "relaxed", "interruptions": "table"}, "table"),
    ],
)
async def test_a_new_game_gets_its_interruptions(server, ann, options, mode):
    await server.slash(ann, "game new", **options)
    assert (await (await game_in(server, server.channel)).info()).interruptions == mode


async def test_the_host_changes_the_interruptions_during_a_game(server, ann, bob):
    await server.slash(ann, "game new")
    await server.press(bob, "Join")
    await server.press(ann, "Start")
    await (await Panel.open(server, ann, "game options")).pick("Interruptions", "ask")
    assert (await (await game_in(server, server.channel)).info()).interruptions == "ask"


async def test_a_rematch_invites_the_same_people_to_the_same_game(server, ann, bob, cat):
    old = await (await finished(server, ann, bob, cat, computers=1, pace="live")).info()
    front_page = server.latest()
    assert all(one.id in server.posts[-1].notified for one in (ann, bob, cat))
    assert "Only this game's" in await said(server.member("Dan").click(front_page, label="Rematch"))
    await server.at_once(*(one.click(front_page, label="Rematch") for one in (bob, ann)))
    (new,) = await server.bot.games.directory.open_on(server.guild.id)
    assert (new.options, new.pace, new.interruptions) == (old.options, old.pace, old.interruptions)
    assert sorted(seat.user_id or 0 for seat in new.seats) == sorted([0, ann.id, bob.id])
    assert new.setup.name.endswith(" (2)")
    assert "wants a rematch" in server.pings(cat)[-1].text


async def test_the_log_and_the_board_reach_past_a_new_lobby(server, ann, bob):
    await finished(server, ann, bob)
    await server.slash(ann, "game new")
    assert "**Ann**" in await said(server.slash(bob, "game log"))
    assert "Setting up" in await said(server.slash(bob, "game replay"))
    assert "Ann" in text_of(reply_to(await server.slash(bob, "board", text=True)))


async def test_a_command_typed_beside_a_thread_points_into_it(server, ann, bob, thread):
    assert thread.mention in privately(await server.slash(ann, "game start"))
    assert "no game here" in privately(await server.slash(bob, "game start"))


async def test_a_game_is_picked_by_its_name(server, ann, bob):
    await finished(server, ann, bob)
    await server.slash(ann, "game new", thread=True, name="Low Noon")
    await server.press(bob, "Join", server.channel.threads[0])
    await server.press(ann, "Start", server.channel.threads[0])
    assert "**Low Noon**" in await said(server.slash(bob, "game replay", game="low noon"))
    assert "can't tell" in await said(server.slash(bob, "game replay", game="Ann"))
