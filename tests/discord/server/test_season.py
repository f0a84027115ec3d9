"""A season from its first day to its champions, and what `/leaderboard` and `/stats` say of it."""

import re
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from data.store.backup import copy_database
from data.store.queries.placings import Placing
from data.store.store import Store
from services.server.queue import Queue
from services.server.ratings import newcomer, rate
from services.server.records import Records
from services.upkeep.restore import restore
from tests.discord.board_game.staging import Panel
from tests.discord.harness import DAY, Server, privately, reply_to
from tests.discord.playing import Game
from tests.discord.server.tables import (
    finished,
    game_in,
    one_round_games,
    play_out,
    said,
    sql,
    with_button,
)
from tests.faro_night.saloon import bet, finish_round, open_night


@pytest.fixture
def organiser(server):
    return server.member("Olive", manage_events=True)


def by_the_model(results):
    """Each result maps user ids to places. Gives each person's μ and σ."""
    people = {}
    for places in results:
        before = [people.get(user) or newcomer(user) for user in places]
        placed = [Placing(user, place) for user, place in places.items()]
        people |= {one.user_id: one for one in rate(before, placed)}
    return {user: pytest.approx((one.mu, one.sigma)) for user, one in people.items()}


async def stored_ratings(server, season):
    rows = await sql(server, "SELECT user_id, mu, sigma FROM standings WHERE season = ?", season)
    return {user: (mu, sigma) for user, mu, sigma in rows}


async def result_of(game, *dropped_out):
    seen = await game.games.play.public(game.id)
    places = {seen.game.seats[score.seat].user_id: score.place for score in seen.view.scores}
    places.pop(None, None)
    return places | {member.id: 7 for member in dropped_out}


async def test_a_season_for_24_people_from_one_channel(server, organiser):
    people = [server.member(f"Rider {number}") for number in range(24)]
    last_day = (server.now + timedelta(days=20)).date().isoformat()
    await server.slash(organiser, "season start", name="Winter Cup", **{"last-day": last_day})
    season = (await server.bot.kinds["season"].current(server.guild.id)).key

    with one_round_games():
        for member in people[:22]:
            await server.slash(member, "game find")
        await server.restart(down_for=600)
        for member in people[22:]:
            await server.slash(member, "game find")
    threads = server.channel.threads
    games = [await game_in(server, t, people[4 * n : 4 * n + 4]) for n, t in enumerate(threads)]
    assert [(await game.info()).status for game in games] == ["running"] * 6
    assert (await said(server.slash(organiser, "tables"))).count("https://") == 6

    while (await games[1].info()).turn < 2:
        await games[1].visit(quitter := (await games[1].awaited())[0])
    assert "**last place**" in privately(await quitter.slash(threads[1], "game leave"))
    await server.press(quitter, "Leave the game", threads[1])
    results = []
    for game in games:
        await play_out(game)
        results.append(await result_of(game, *[quitter] * (quitter in game.members)))
    front_page = with_button(server, "Rematch", threads[1])
    assert re.search(rf"{quitter.mention} \d+ \(−\d+\)", front_page.content)

    await server.press(people[0], "Rematch", threads[0])
    again = server.channel.threads[6]
    for member in people[1:4]:
        await server.press(member, "Join", again)
    with one_round_games():
        await server.press(people[0], "Start", again)
    rematch = await game_in(server, again, people[:4])
    await server.restart()
    await play_out(rematch)
    results.append(await result_of(rematch))

    await open_night(server, people[9], rounds=5)
    for _ in range(5):
        for member, spot in zip(people[9:12], "A7K", strict=True):
            await bet(server, member, spot)
        await finish_round(server, step=10)

    expected = by_the_model(results)
    assert len(expected) == 24
    assert await stored_ratings(server, season) == expected
    assert await stored_ratings(server, "all") == expected

    await server.jump(21 * DAY)
    crowning = server.posts[-1]
    (gambler,), *_ = await sql(server, "SELECT user_id FROM faro_placings WHERE place = 1")
    assert "Winter Cup is over" in crowning.text
    assert f"Champion of Western Legends:** {people[0].mention} " in crowning.text
    assert re.search(rf"Champion of Faro:.*<@{gambler}>", crowning.text)
    assert {people[0].id, gambler} <= crowning.notified
    assert server.drawn[-1] == "leaderboard_picture"

    board = Panel(
        people[0], reply_to(await server.slash(people[0], "leaderboard", season="winter"))
    )
    await board.press("Next")
    assert "Your place: 1 of 24" in board.text
    assert "This season ended" in board.text
    assert re.search(rf"Champion of Faro:.*<@{gambler}>", board.text)


async def test_only_organisers_run_a_season(server, ann, organiser):
    assert "Manage Events" in privately(await server.slash(ann, "season start", name="Cup"))
    assert "No season" in privately(await server.slash(organiser, "season end"))
    await server.slash(organiser, "season start", name="Cup")
    assert "already" in privately(await server.slash(organiser, "season start", name="Other"))
    assert "Manage Events" in privately(await server.slash(ann, "season end"))


@pytest.mark.parametrize(
    ("day", "why"),
    [("soonish", "can't read"), ("2001-01-01", "is over"), ("9999-12-31", "two years|can't read")],
)
async def test_a_bad_last_day_is_explained_and_starts_nothing(server, organiser, day, why):
    asked = server.slash(organiser, "season start", name="Cup", **{"last-day": day})
    assert re.search(why, privately(await asked))
    assert await sql(server, "SELECT * FROM seasons") == []


async def test_a_season_that_cannot_be_announced_is_not_started(server, organiser):
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    assert "has begun" not in privately(await server.slash(organiser, "season start", name="Cup"))
    assert await sql(server, "SELECT * FROM seasons") == []


async def test_a_season_counts_only_what_finishes_within_it(server, ann, bob, organiser):
    await finished(server, ann, bob)
    await server.jump(60)
    await server.slash(organiser, "season start", name="Cup")
    await finished(server, bob, ann)
    await server.jump(60)
    await server.slash(organiser, "season end")
    await server.press(organiser, "End the season")
    assert f"Western Legends:** {bob.mention} (rating" in server.latest().content
    assert "Faro has no champion" in server.latest().content
    await finished(server, ann, bob)
    board = Panel(ann, reply_to(await server.slash(ann, "leaderboard")))
    assert re.search("Cup.*1 rated game, 0 wins", board.text, re.DOTALL)
    await server.jump(15 * DAY)
    assert "🏆 Quarter" in await said(server.slash(ann, "leaderboard"))
    await board.pick("Season", "All time")
    assert "3 rated games, 2 wins" in board.text


async def test_a_new_quarter_begins_afresh_and_the_old_one_stays(server, ann, bob):
    await finished(server, ann, bob)
    await server.jump(93 * DAY)
    board = Panel(ann, reply_to(await server.slash(ann, "leaderboard")))
    assert "No rated game" in board.text
    for season in board.listed("Season")[1:]:
        await board.pick("Season", season)
        assert "Your place: 1 of 2" in board.text
    assert len(board.listed("Season")) == 3
    assert f"Champion of Western Legends:** {ann.mention}" in board.text
    assert "Faro has no champion" in board.text


async def test_a_quarter_in_which_nothing_was_rated_is_not_offered(server, ann):
    await finished(server, ann, computers=1)
    await server.jump(93 * DAY)
    assert len(await Records(server.bot.store).seasons(server.guild.id)) == 1


async def test_without_its_picture_the_leaderboard_is_a_list(server, ann, bob, monkeypatch):
    await finished(server, ann, bob)
    monkeypatch.setattr("cogs.server.leaderboard.may_upload", lambda *_: False)
    assert "🥈 **Bob** · rating" in await said(server.slash(ann, "leaderboard"))


async def test_a_leaderboard_whose_picture_is_refused_is_shared_as_a_list(server, ann, bob):
    await finished(server, ann, bob)
    board = Panel(ann, reply_to(await server.slash(ann, "leaderboard")))
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=400001)
    await board.press("Show to the channel")
    assert re.search(r"🥈 \*\*Bob\*\* · rating.*\n.*\n-# Shown by", server.latest().content)


async def test_stats_tell_a_career_and_can_be_shown_to_the_channel(server, ann, bob):
    with one_round_games():
        game = await Game.drafted(server, ann, bob)
    slow = await game.active()
    await server.jump(2 * DAY + 1)
    await play_out(game)
    stats = Panel(bob, reply_to(await server.slash(bob, "stats", member=slow)))
    assert "**Deadlines kept:** 1 of 2" in stats.text
    assert re.search(r"\*\*Rating:\*\* \d+ · place \d of 2", stats.text)
    assert f"/{server.channel.id}) · dropped out" in stats.text
    assert server.drawn[-1] == "rating_picture"
    await stats.press("Show to the channel")
    assert server.latest().content == f"{stats.text}\n-# Shown by {bob.mention}"
    assert not server.posts[-1].notified


async def test_the_servers_stats_lead_to_ones_own_which_outlive_the_games(server, ann, bob):
    game = await finished(server, ann, bob)
    await server.bot.store.discard(game.id)
    stats = Panel(ann, reply_to(await server.slash(ann, "stats")))
    await stats.press("My record")
    assert "place 1 of 2" in stats.text
    assert "No finished game" not in stats.text


async def test_a_backup_brings_back_the_season_the_ratings_and_the_queue(tmp_path):
    live, backup, restored = (tmp_path / name for name in ("live.db", "backup.db", "restored.db"))
    async with Server(live, pictures=False) as server:
        ann, bob = server.member("Ann", manage_events=True), server.member("Bob")
        await server.slash(ann, "season start", name="Cup")
        await finished(server, ann, bob)
        await server.slash(bob, "game find")
        with closing(sqlite3.connect(live)) as db:
            copy_database(db, backup)
    assert restore(backup, restored, server.now).ended == []
    store = Store(restored, lambda: server.now)
    await store.open()
    try:
        board = await Records(store).leaderboard(server.guild.id, "")
        assert (board.season.name, [row.name for row in board.rows]) == ("Cup", ["Ann", "Bob"])
        assert (await Queue(store).state(server.guild.id)).people == {bob.id}
    finally:
        await store.close()


async def test_two_people_of_one_name_are_told_apart_on_the_leaderboard(server):
    await finished(server, server.member("Sam"), server.member("Sam"))
    board = await Records(server.bot.store).leaderboard(server.guild.id, "")
    assert [row.name for row in board.rows] == ["Sam #1", "Sam #2"]


async def test_a_name_that_cannot_be_drawn_is_given_in_words(server, ann):
    await finished(server, ann, server.member("李小龙"))
    text = await said(server.slash(ann, "leaderboard"))
    assert ("🥈 **李小龙**" in text, "🥇" in text) == (True, False)
