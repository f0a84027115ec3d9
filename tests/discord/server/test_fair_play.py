"""Titles, the absent, holidays and history, as people meet them in Discord."""

import re

import pytest

from services.server.records import Records
from tests.discord.board_game.staging import Panel
from tests.discord.harness import DAY, HOUR, privately, reply_to
from tests.discord.playing import Game
from tests.discord.server.tables import finished, one_round_games, play_out, said, sql, with_button
from tests.discord.test_privacy import erase


async def crowned(server, organiser):
    await server.jump(60)
    await server.slash(organiser, "season end")
    await server.press(organiser, "End the season")
    return re.search(r"Champion of Western Legends:\*\* (\S+)", server.latest().content)[1]


@pytest.fixture
async def olive(server):
    organiser = server.member("Olive", manage_events=True)
    await server.slash(organiser, "season start", name="Cup")
    return organiser


async def test_one_lucky_game_is_no_title(server, olive, ann, bob, cat):
    await finished(server, cat, *(server.member(name) for name in "WXYZ"))
    for _ in range(3):
        await finished(server, ann, bob)
    assert (await Records(server.bot.store).leaderboard(server.guild.id, "")).rows[0].name == "Cat"
    assert await crowned(server, olive) == ann.mention
    assert "three rated games" in server.latest().content


async def test_whoever_has_left_is_not_crowned_and_a_champion_who_leaves_stays(
    server, olive, ann, bob, cat
):
    await finished(server, ann, bob, cat)
    server.guild.remove_member(ann)
    assert await crowned(server, olive) == bob.mention
    server.guild.remove_member(bob)
    await server.jump(60)
    assert f"Legends:** {bob.mention}" in await said(server.slash(cat, "leaderboard"))


async def test_the_absent_hear_by_dm_what_became_of_their_seat(server, ann, bob, cat):
    game = await Game.drafted(server, ann, bob)
    if await game.active() != bob:
        await game.pass_turn()
    await server.slash(bob, "reminders", where="dm")
    await server.jump(2 * DAY + 1)
    assert any("a stand-in answered for you" in post.text for post in server.pings(bob))
    assert any("/game replace" in post.text for post in game.posts)
    await server.slash(ann, "game replace", seat="Bob", member=cat)
    await server.press(cat, "Take the seat")
    told = server.pings(bob)[-1]
    assert told.channel_id != server.channel.id
    assert re.search(r"went to \*\*Cat.*take it back.*rated last", told.text)
    assert "somebody else in your seat" in privately(await server.slash(bob, "games"))
    message = server.messages(channel=bob.user.dm_channel)[-1]
    await bob.user.click(message, label="Take my seat back")
    assert (await game.info()).seat_of(bob.id) is not None
    assert "Thank you for standing in" in server.pings(cat)[-1].text


async def test_the_host_is_pinged_once_about_somebody_who_is_silent(server, ann, bob):
    game = await Game.drafted(server, ann, bob, pace="none")
    if await game.active() != bob:
        await game.pass_turn()
    for _ in range(3):
        await server.jump(2 * DAY)
    assert sum("/game replace" in post.text for post in server.pings(ann)) == 1


@pytest.mark.parametrize(("locale", "typed"), [("en-US", "until monday"), ("de", "bis Montag")])
async def test_a_holiday_is_typed_as_people_say_it_and_the_table_is_told(
    server, ann, bob, locale, typed
):
    game = await Game.drafted(server, ann, bob)
    away = await game.active()
    server.locales[away.id] = locale
    assert "🏖️" in privately(await server.slash(away, "reminders", away=typed, snooze="tomorrow"))
    (holiday,) = (await server.bot.store.preferences(away.id)).holidays
    assert (holiday.ends.weekday(), await game.deadline()) == (0, None)
    assert "is on holiday until" in server.latest().content
    await server.jump(HOUR)
    await server.slash(away, "reminders", away="off")
    assert away.id in server.posts[-1].notified
    assert round(((await game.deadline()) - server.now).total_seconds() / HOUR) == 48


@pytest.mark.parametrize(
    ("typed", "hour"),
    [("until monday evening", 18), ("bis Montagabend", 18), ("Mo früh", 8)],
)
async def test_a_holiday_ends_at_the_time_of_day_that_is_named(server, ann, typed, hour):
    await server.slash(ann, "reminders", away=typed)
    (holiday,) = (await server.bot.store.preferences(ann.id)).holidays
    assert (holiday.ends.weekday(), holiday.ends.hour) == (0, hour)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"away": "15 days"}, "14 days at most"),
        ({"away": "soonish"}, "couldn't tell until when"),
        ({"away": "2001-01-01"}, "a time to come"),
        ({"stand-in": True}, "Say with `away`"),
    ],
)
async def test_a_bad_holiday_is_explained_and_changes_nothing(server, ann, options, why):
    assert why in privately(await server.slash(ann, "reminders", **options))
    assert (await server.bot.store.preferences(ann.id)).holidays == ()


async def test_erasing_says_first_what_it_does_to_a_rated_game(server, ann, bob):
    game = await Game.drafted(server, ann, bob)
    first = await game.active()
    await game.pass_turn()
    page = await Panel.open(server, first, "privacy")
    await page.press("Erase")
    assert "as if you had come **last**" in page.text


@pytest.mark.parametrize("wiped_out", ["a loss", "a game under way", "a game not begun", None])
async def test_erasing_is_no_fresh_start_in_a_season(server, olive, ann, bob, wiped_out):
    if wiped_out == "a loss":
        await finished(server, ann, bob)
    elif wiped_out:
        hall = server.guild.create_text_channel("hall")
        game = await Game.drafted(server, ann, bob, channel=hall)
        for _ in range(2 * (wiped_out == "a game under way")):
            await game.pass_turn()
    await server.slash(bob, "reminders", timezone="Tokyo")
    await erase(server, bob)
    await server.restart()
    await finished(server, bob, ann)
    ranked = wiped_out in ("a game not begun", None)
    assert ("Your place: 1" in privately(await server.slash(bob, "leaderboard"))) == ranked
    assert await crowned(server, olive) == (bob if ranked else ann).mention
    await server.jump(92 * DAY)
    assert await sql(server, "SELECT * FROM withdrawals") == []
    await finished(server, bob, ann)
    assert "Your place: 1" in privately(await server.slash(bob, "leaderboard"))


async def test_history_names_who_played_each_turn(server, ann, bob, cat):
    with one_round_games(3):
        game = await Game.drafted(server, ann, bob)
    game.members = (ann, bob, cat)
    assert await game.active() == ann
    await game.pass_turn()
    await server.slash(ann, "game replace", member=cat)
    await server.press(ann, "Offer my seat")
    await server.press(cat, "Take the seat")
    await play_out(game)
    final = with_button(server, "Rematch").content
    assert "**Cat** wins" in final
    assert "played by Ann (1 turn) and Cat (2 turns)" in final
    assert re.search(rf"{ann.mention} \d+ \(−\d+\) · dropped out", final)
    assert f"{cat.mention} stood in" in final
    first, handed, third = [await said(server.slash(bob, "game replay", turn=n)) for n in (1, 2, 3)]
    assert ("Ann" in first, "Cat" in first, "Ann" in third) == (True, False, False)
    assert "**Cat** takes over the seat of **Ann**" in handed
    log = await said(server.slash(bob, "game log", page=1))
    before, after = log.split("**Cat** takes over the seat of **Ann**")
    assert ("Cat" in before, "Ann" in after) == (False, False)


async def test_the_animation_can_be_shown_to_the_channel(server, ann, bob):
    await finished(server, ann, bob)
    await server.slash(ann, "game replay")
    page = Panel(ann, server.latest(ann))
    shown = reply_to(await page.press(page.labels[-1]))
    await ann.click(shown, label="Show to the channel")
    assert f"Shown by {ann.mention}" in server.latest().content
    assert [file.filename for file in server.latest().attachments] == ["replay.gif"]


async def test_a_rematch_has_as_many_seats_as_the_game_had(server, ann, bob):
    await finished(server, ann, bob)
    await server.press(ann, "Rematch")
    assert "1 of 2 seats" in with_button(server, "Options").content


async def test_play_in_the_parent_channel_opens_the_game_in_the_thread(server, ann, bob, cat):
    await server.slash(cat, "game new")
    await server.slash(ann, "game new", thread=True)
    (thread,) = server.channel.threads
    await bob.slash(thread, "game join")
    await ann.slash(thread, "game start")
    game = Game(server, await server.bot.games.find(thread.id), (ann, bob), thread)
    awaited = (await game.awaited())[0]
    panel = await Panel.open(server, awaited)
    assert f"<#{thread.id}>" in panel.text
    assert panel.labels
    assert f"<#{thread.id}>" in privately(await server.slash(bob, "game leave"))
    assert (await game.info()).seat_of(bob.id) is not None
    assert "no seat" not in privately(await server.slash(bob, "way-of-life"))


async def test_the_queue_leaves_out_whoever_has_left_and_keeps_the_others_places(
    server, ann, bob, cat
):
    await server.slash(ann, "game find", players=2)
    server.guild.remove_member(ann)
    assert "You keep your place" in await said(server.slash(bob, "game find", players=2))
    assert "has begun" in await said(server.slash(cat, "game find", players=2))
    (game,) = await server.bot.games.directory.open_on(server.guild.id)
    assert (game.host_id, set(game.names)) == (bob.id, {"Bob", "Cat"})


async def test_the_queue_puts_nobody_into_a_second_live_game(server, ann, bob, cat):
    await server.slash(ann, "game find", players=2, pace="live")
    await Game.start(server, ann, cat, pace="live")
    assert "in a live game already" in await said(server.slash(cat, "game find", pace="live"))
    await server.slash(bob, "game find", players=2, pace="live")
    assert "had to leave you out" in server.pings(ann)[-1].text
    assert len(await server.bot.games.directory.open_on(server.guild.id)) == 1


async def test_asking_again_renews_a_place_and_changes_only_what_is_named(server, ann):
    await server.slash(ann, "game find", pace="relaxed", language="de")
    assert "3 players, relaxed, Deutsch" in await said(server.slash(ann, "game find", players=3))
    await server.jump(6 * DAY)
    await server.slash(ann, "game find")
    await server.jump(6 * DAY)
    assert "in the queue" in privately(await server.slash(ann, "games"))
    await server.jump(DAY)
    assert "verfallen" in server.posts[-1].text


async def test_the_queue_mentions_a_lobby_that_fits(server, ann, bob):
    await server.slash(ann, "game new")
    assert f"**Join** in <#{server.channel.id}>" in await said(server.slash(bob, "game find"))
    assert "**Join**" not in await said(server.slash(bob, "game find", pace="live"))


async def test_a_stand_ins_turn_is_told_as_the_stand_ins(server, ann, bob):
    game = await Game.drafted(server, ann, bob)
    late = await game.active()
    await server.jump(2 * DAY + 1)
    stand_in = f"**{late.name}'s stand-in**"
    assert stand_in in with_button(server, "Details").content
    assert stand_in in privately(await server.press(late, "Details"))
    await game.pass_turn()
    panel = await Panel.open(server, late)
    assert "A stand-in played for you" in panel.text
    assert (stand_in in panel.text, f"**{late.name}**" in panel.text) == (True, False)
    await game.pass_turn()
    assert "stand-in" not in (await Panel.open(server, late)).text
