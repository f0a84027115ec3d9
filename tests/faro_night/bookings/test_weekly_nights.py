"""A night that comes back: its guests, changes to it, its champion and the leaderboard."""

import re
from datetime import timedelta

import pytest

from tests.discord.harness import DAY, HOUR, MINUTE, controls, labels, privately, reply_to
from tests.faro_night.blank_pictures import server
from tests.faro_night.saloon import (
    bet,
    coming,
    finish_round,
    is_over,
    public_text,
    round_message,
    sql,
    stored_night,
)
from tests.faro_night.test_coming_back import FRIDAY, book, nights, until

__all__ = ["server"]

WEEK = timedelta(weeks=1)


@pytest.fixture
def eve(server):
    return server.member("Eve", manage_events=True)


def stamp(moment):
    return f"<t:{moment.timestamp():.0f}:F>"


def events(server):
    listed = server.env.backend.get_guild(server.guild.id).scheduled_events.values()
    return [event.scheduled_start_time for event in listed]


async def schedule(server, member, **options):
    return await server.slash(member, "faro-night schedule", **options)


async def play_night(server, at, winner, *losers):
    """Returns its opening message, with the first round's."""
    await server.jump(until(server, at) - 10 * MINUTE)
    await server.jump(10 * MINUTE)
    first = "\n".join(message.content for message in server.messages()[-2:])
    while not is_over(server):
        night = stored_night(server)
        for member in (winner, *losers):
            if not getattr(night.player(member.id), "out_from", 0):
                await bet(server, member, coming(server)[member is winner])
        await finish_round(server, step=10)
    await server.jump(MINUTE)
    return first


async def test_a_weekly_night_runs_for_four_weeks_with_a_move_in_between(
    server, eve, ann, bob, cat
):
    dee, gamblers = server.member("Dee"), server.guild.create_role("Gamblers", mentionable=True)
    await server.env.settle()
    await book(server, eve, "fridays 8pm", format="rotate", rounds=2, seconds=15, role=gamblers)
    for member in (ann, bob, cat, dee):
        await server.press(member, "I'm in")
    moved = FRIDAY + 2 * WEEK + timedelta(days=1, hours=-1)
    openings = [await play_night(server, at, ann, bob, cat) for at in (FRIDAY, FRIDAY + WEEK)]

    await schedule(server, eve, when="17.1. 19 Uhr")
    await server.press(eve, "Only this night")
    assert f"moved to **{stamp(moved)}**" in server.pings(dee)[-1].text
    await server.restart(down_for=DAY)
    openings.append(await play_night(server, moved, bob, ann, cat))
    assert re.search(f"No longer pinged.*<@{dee.id}>", server.latest().content)
    assert stamp(FRIDAY + 3 * WEEK) in server.latest().content
    openings.append(await play_night(server, FRIDAY + 3 * WEEK, bob, ann, cat))

    assert [text.splitlines()[1].split()[1] for text in openings] == [
        "Ante", "Knockout", "Pool", "Posses",
    ]  # fmt: skip
    assert "Last time" not in openings[0]
    assert "with Ann" in openings[1]
    assert "2 nights in a row for Ann" in openings[2]
    assert "The title is taken from Ann" in public_text(server)
    assert len({re.findall("🎩.*", text)[-1] for text in openings}) == 4
    calls = [sum("starts" in post.text for post in server.pings(each)) for each in (ann, dee)]
    assert (calls, nights(server)) == ([4, 3], 4)
    pinged = [
        r.json["allowed_mentions"].get("roles")
        for r in server.env.http_requests
        if r.method == "POST" and r.path.endswith("/messages")
    ]
    assert [roles for roles in pinged if roles] == [[gamblers.id]] * 4


async def test_a_record_is_announced_and_broken(server, eve, ann, bob, cat):
    await book(server, eve, "fridays 8pm", rounds=1, seconds=15)
    await play_night(server, FRIDAY, ann, bob, cat)
    sql(server, "UPDATE faro_winners SET result = 110")
    opening = await play_night(server, FRIDAY + WEEK, bob, ann, cat)
    assert "The house record for such a night is $110, by Ann." in opening
    assert "A house record! The old one was $110, by Ann." in public_text(server)


async def test_a_skipped_or_excused_night_keeps_the_guests(server, eve, ann, bob):
    await book(server, eve, "every other friday 8pm")
    for member in (ann, bob):
        await server.press(member, "I'm in")
    shown = reply_to(await schedule(server, eve))
    twice = await server.at_once(*(eve.click(shown, label="Skip the next night") for _ in range(2)))
    assert sorted("is skipped" in privately(each) for each in twice) == [False, True]
    assert "is skipped" in server.pings(ann)[-1].text
    assert stamp(FRIDAY + 2 * WEEK) in server.latest().content
    assert "still in" in privately(await server.press(bob, "Not this time"))
    await server.jump(until(server, FRIDAY + 2 * WEEK) - 10 * MINUTE)
    await server.wait(15 * MINUTE)
    assert (nights(server), len(server.pings(ann)), len(server.pings(bob))) == (1, 2, 1)
    assert "In so far (2)" in server.latest().content


async def test_an_option_without_when_changes_the_booking_or_says_that_there_is_none(
    server, eve, ann
):
    assert "nothing to change" in privately(await schedule(server, eve, rounds=5))
    await book(server, eve, weekly=True)
    await server.press(ann, "I'm in")
    assert "Manage Events" in privately(await schedule(server, ann, rounds=5))
    await schedule(server, eve, rounds=5, format="pool")
    await server.press(eve, "This night and all later ones")
    assert "Pool · Ante Up table · 5 rounds" in server.pings(ann)[-1].text
    await schedule(server, eve, timezone="London")
    assert stamp(FRIDAY + timedelta(hours=1)) in privately(
        await server.press(eve, "Change the booking")
    )
    await schedule(server, eve, when="18:30", timezone="London")
    reply = privately(await server.press(eve, "This night and all later ones"))
    assert stamp(FRIDAY - timedelta(minutes=30)) in reply
    assert "Pool" in reply
    await schedule(server, eve, weekly=False)
    assert "Every week" not in privately(await server.press(eve, "Change the booking"))
    assert "night that repeats" in privately(await schedule(server, eve, format="rotate"))


async def test_a_time_or_zone_in_doubt_is_asked_about_before_anything_is_posted(server, eve):
    asked = reply_to(await book(server, eve, "every friday at 7:30", timezone="Tennessee"))
    assert labels(asked) == ["America/Chicago (18:00)", "America/New_York (19:00)", "Never mind"]
    asked = reply_to(await eve.click(asked, label="America/New_York (19:00)"))
    assert labels(asked)[:2] == ["Friday, 2 January, 19:30", "Friday, 2 January, 07:30"]
    assert server.messages() == []
    reply = privately(await eve.click(asked, label="Friday, 2 January, 19:30"))
    assert stamp(FRIDAY + timedelta(hours=5.5)) in reply
    assert "Every week" in server.latest().content


async def test_a_question_left_open_over_a_restart_books_nothing_and_says_so(server, eve):
    await book(server, eve, "Freitag halb 8")
    await server.restart()
    assert "no longer open" in privately(await server.press(eve, "Friday, 2 January, 19:30"))
    assert "every second week" in privately(await book(server, eve, "jeden Abend um 8"))
    assert not sql(server, "SELECT id FROM tables")


async def test_a_role_that_the_organiser_could_not_ping_is_refused(server, eve):
    staff = server.guild.create_role("Staff")
    await server.deny(mention_everyone=True)
    assert "would reach nobody" in privately(await book(server, eve, role=staff))
    assert not sql(server, "SELECT id FROM tables")


async def test_the_servers_event_follows_the_booking(server, eve):
    await book(server, eve, weekly=True)
    assert events(server) == [FRIDAY.isoformat()]
    await schedule(server, eve)
    await server.press(eve, "Skip the next night")
    assert events(server) == [(FRIDAY + WEEK).isoformat()]
    await schedule(server, eve)
    for label in ("Cancel the booking", "Cancel every night"):
        await server.press(eve, label)
    assert events(server) == []


async def test_a_booking_stands_when_discord_refuses_its_event(server, eve):
    server.env.inject_error("POST", "/guilds/*/scheduled-events", status=403, code=50013)
    assert "A night is booked" in privately(await book(server, eve))
    await server.jump(until(server, FRIDAY))
    assert (events(server), "Bet" in labels(round_message(server))) == ([], True)


async def test_games_lists_a_booked_night(server, eve, ann):
    await book(server, eve)
    await server.press(ann, "I'm in")
    assert f"booked for {stamp(FRIDAY)}. You're in." in privately(await server.slash(ann, "games"))


async def test_the_leaderboard_has_pages_earlier_months_and_seasons(server, ann):
    december = server.now.timestamp() - HOUR
    for place in range(1, 26):
        user, name = (ann.id, "Ann") if place == 25 else (place, f"Rider {place}")
        row = (1, user, server.guild.id, name, place, december + place)
        sql(server, "INSERT INTO faro_placings VALUES (?, ?, ?, ?, ?, ?)", *row)
    await server.slash(ann, "faro-night leaderboard")
    (menu,) = controls(summary := server.latest())
    periods = {each["label"]: each["value"] for each in menu.options}
    assert list(periods.values()) == ["all", "2026-Q1", "2025-Q4", "2026-01", "2025-12"]
    page = reply_to(await ann.select(summary, [periods["December 2025"]], custom_id=menu.custom_id))
    assert (page.ephemeral, page.content.count("Rider")) == (True, 10)
    assert "You're in place **6** of 25." in page.content
    page = reply_to(await ann.click(page, label="My place"))
    assert re.search(r"\*\*Ann\*\*.*👈", page.content)
    menu = controls(page)[-1]
    page = reply_to(await ann.select(page, ["2026-Q1"], custom_id=menu.custom_id))
    assert "No night has counted yet" in page.content


async def test_a_series_opens_no_table_in_a_shut_channel_and_comes_back_quietly(server, eve, ann):
    await book(server, eve, weekly=True)
    await server.press(ann, "I'm in")
    await server.wait(5)
    await server.deny(send_messages=True)
    for week in range(3):
        await server.jump(until(server, FRIDAY + week * WEEK) - 10 * MINUTE)
        for _ in range(3):
            await server.jump(5 * MINUTE)
    posted = len(server.messages())
    await server.deny()
    await server.wait(30)
    called_off, invitation = (message.content for message in server.messages()[posted:])
    assert (nights(server), "couldn't reach this channel" in called_off) == (0, True)
    assert stamp(FRIDAY + 3 * WEEK) in invitation
    assert f"<@{ann.id}>" in invitation
