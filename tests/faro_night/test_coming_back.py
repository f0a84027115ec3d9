"""Booked nights, the leaderboard, and being forgotten."""

from datetime import UTC, datetime

import msgspec
import pytest

from cli.main import main
from tests.discord.harness import DAY, HOUR, MINUTE, labels, privately, reply_to
from tests.faro_night.saloon import (
    bet,
    coming,
    finish_round,
    is_over,
    open_night,
    public_text,
    round_message,
    sql,
    stored_night,
)

# The server's clock starts on Thursday, 1 January 2026.
FRIDAY = datetime(2026, 1, 2, 19, tzinfo=UTC)


@pytest.fixture
def eve(server):
    return server.member("Eve", manage_events=True)


async def book(server, organiser, when="friday 20:00", **options):
    options.setdefault("timezone", "berlin")
    return await server.slash(organiser, "faro-night schedule", when=when, **options)


def until(server, moment):
    return (moment - server.now).total_seconds()


def nights(server):
    return len(sql(server, "SELECT id FROM tables WHERE kind = 'faro-night'"))


async def test_a_booked_night_pings_its_guests_once_and_opens_on_time_across_restarts(
    server, eve, ann, bob, cat
):
    reply = privately(await book(server, eve, table="classic"))
    assert "**Friday, 2 January 2026, 20:00** (Europe/Berlin)" in reply
    assert f"<t:{FRIDAY.timestamp():.0f}:F>" in server.latest().content
    for member in (ann, ann, bob):
        assert "You're in" in privately(await server.press(member, "I'm in"))
    await server.restart(down_for=DAY)
    await server.press(bob, "I'm out")
    await server.jump(until(server, FRIDAY) - 11 * MINUTE)
    assert f"In so far (1): <@{ann.id}>" in public_text(server)
    await server.wait(5 * MINUTE)
    await server.restart()
    await server.press(cat, "I'm in")
    await server.wait(until(server, FRIDAY) - 1)
    assert nights(server) == 0
    await server.wait(1)
    assert "pairs of cards" in round_message(server).content
    early = [[(FRIDAY - post.at).seconds for post in server.pings(m)] for m in (ann, bob, cat)]
    assert early == [[10 * MINUTE], [], [0]]
    assert labels(server.messages()[0]) == []


async def test_a_time_is_read_in_the_organisers_own_zone_and_language(server):
    dora = server.member("Dora", locale="de", moderator=True)
    first = await server.slash(dora, "faro-night schedule", when="Fr 20 Uhr")
    assert "keine Zeitzone" in privately(first)
    await dora.click(reply_to(first), label="Termin absagen")
    await server.slash(dora, "reminders", timezone="Tokyo")
    reply = privately(await server.slash(dora, "faro-night schedule", when="Fr 20 Uhr"))
    assert "**Freitag, 2. Januar 2026, 20:00** (Asia/Tokyo)" in reply
    assert f"<t:{FRIDAY.timestamp() - 8 * HOUR:.0f}:F>" in reply


async def test_a_booking_that_is_refused_says_why_and_stores_nothing(server, eve, ann):
    assert "Manage Events" in privately(await book(server, ann))
    assert "time of day" in privately(await book(server, eve, "friday"))
    assert "@everyone" not in privately(await book(server, eve, "@everyone **now**"))
    assert "time zone" in privately(await book(server, eve, timezone="Atlantis"))
    assert "No night is booked" in privately(await server.slash(ann, "faro-night schedule"))
    await book(server, eve)
    assert "Change the booking?" in privately(await book(server, eve, "sat 8pm"))
    assert len(sql(server, "SELECT id FROM tables")) == 1


async def test_a_cancelled_night_tells_its_guests_and_does_not_open(server, eve, ann):
    await book(server, eve, weekly=True)
    await server.press(ann, "I'm in")
    assert "Cancel the booking" not in labels(
        reply_to(await server.slash(ann, "faro-night schedule"))
    )
    await server.slash(eve, "faro-night schedule")
    await server.press(eve, "Cancel the booking")
    assert "has been cancelled" not in public_text(server)
    await server.press(eve, "Cancel every night")
    assert "has been cancelled" in server.latest().content
    await server.jump(9 * DAY)
    assert (nights(server), [post.message_id for post in server.pings(ann)]) == (
        0,
        [server.latest().id],
    )


@pytest.mark.parametrize(("late", "opens"), [(5 * MINUTE, 1), (3 * HOUR, 0)])
async def test_a_night_missed_in_an_outage_does_not_start_hours_late(server, eve, ann, late, opens):
    await book(server, eve)
    await server.press(ann, "I'm in")
    await server.restart(down_for=until(server, FRIDAY) + late)
    assert nights(server) == len(server.pings(ann)) == opens
    assert ("couldn't reach this channel" in public_text(server)) == (not opens)


async def test_a_weekly_night_keeps_its_hour_when_the_clocks_change(server, eve, ann):
    await book(server, eve, "27.3. 20 Uhr", weekly=True)
    await server.press(ann, "I'm in")
    await server.jump(until(server, datetime(2026, 3, 27, 19, tzinfo=UTC)))
    assert nights(server) == 1
    await server.wait(4 * MINUTE)
    summer = datetime(2026, 4, 3, 18, tzinfo=UTC)
    assert f"<t:{summer.timestamp():.0f}:F>" in server.latest().content
    assert "In so far (1)" in server.latest().content
    await server.restart(down_for=until(server, summer) + 15 * DAY)
    assert nights(server) == 1
    assert f"<t:{summer.timestamp() + 21 * DAY:.0f}:F>" in server.latest().content


async def test_a_booked_night_gives_way_to_one_that_is_running(server, eve, ann):
    await book(server, eve, "in 30 minutes")
    await open_night(server, ann, seconds=HOUR)
    await server.jump(30 * MINUTE)
    assert "already running" in server.latest().content
    assert nights(server) == 1


async def quick_night(server, winner, *losers, rounds=1):
    await open_night(server, winner, rounds=rounds, seconds=15)
    for member in (winner, *losers):
        await bet(server, member, coming(server)[member is winner])
    while not is_over(server):
        await finish_round(server, step=10)


async def leaderboard(server, member):
    await server.slash(member, "faro-night leaderboard")
    return server.latest().content.split("### ")[1:]


@pytest.mark.usefixtures("short_nights_count")
async def test_the_leaderboard_ranks_by_placings_for_this_month_and_all_time(server, ann, bob, cat):
    await quick_night(server, ann, bob, cat)
    await server.jump(31 * DAY)
    await quick_night(server, bob, ann, cat)
    await quick_night(server, bob, ann, cat)
    month, ever = await leaderboard(server, ann)
    assert month.splitlines() == [
        "February 2026",
        "🥇 **Bob** · 20 points · 2 wins in 2 nights",
        "🥈 **Ann** · 14 points · 0 wins in 2 nights",
        "🥈 **Cat** · 14 points · 0 wins in 2 nights",
    ]
    assert ever.splitlines()[1:3] == [
        "🥇 **Bob** · 27 points · 2 wins in 3 nights",
        "🥈 **Ann** · 24 points · 1 win in 3 nights",
    ]
    elsewhere = server.env.create_guild("Red Falls")
    channel, visitor = elsewhere.create_text_channel("bar"), elsewhere.add_member(ann.user)
    await server.env.settle()
    await visitor.slash(channel, "faro-night leaderboard")
    assert "Bob" not in public_text(server, channel)


@pytest.mark.usefixtures("short_nights_count")
async def test_an_erased_person_leaves_no_trace_and_the_night_goes_on(server, ann, bob):
    zed = server.member("Zebediah", manage_events=True)
    await quick_night(server, zed, ann, bob)
    await book(server, zed)
    await server.press(zed, "I'm in")
    await open_night(server, zed, rounds=2)
    for member in (zed, ann):
        await bet(server, member, coming(server)[1])
    await finish_round(server)
    await server.press(zed, "Same again")
    overview = reply_to(await server.slash(zed, "privacy"))
    assert "Faro" in overview.content
    for button in (-1, 0):
        await server.press(zed, labels(server.latest(zed))[button])

    tables = [name for (name,) in sql(server, "SELECT name FROM sqlite_master WHERE type='table'")]
    cells = [
        cell for name in tables for row in sql(server, f"SELECT * FROM {name}") for cell in row
    ]
    stored = b"".join(cell if isinstance(cell, bytes) else str(cell).encode() for cell in cells)
    for trace in (b"Zebediah", str(zed.id).encode(), msgspec.msgpack.encode(zed.id)):
        assert trace not in stored
    await bet(server, ann, coming(server)[1])
    await finish_round(server)
    assert "Player 1 · **$120**" in server.messages()[-2].content
    assert stored_night(server).player(ann.id).bankroll == 140
    assert "Zebediah" not in "".join(await leaderboard(server, ann))


async def test_a_restored_night_does_not_deal_cards_that_were_seen(server, ann, tmp_path):
    backup, database = str(tmp_path / "backup.db"), ["--database", str(server.database)]
    await open_night(server, ann)
    assert main(["backup", backup, *database]) == 0
    await bet(server, ann, coming(server)[1])
    await finish_round(server)
    await server.bot.close()
    assert main(["backup", "--restore", backup, *database]) == 0
    await server.restart()
    assert "has been ended" in server.latest().content
    assert sql(server, "SELECT status FROM tables") == [("ended",)]
