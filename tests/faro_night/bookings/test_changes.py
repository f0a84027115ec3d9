"""Changing a booking on the simulated server, and who hears of it."""

from datetime import timedelta

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.discord.harness import MINUTE, labels, privately, reply_to
from tests.faro_night.blank_pictures import server
from tests.faro_night.bookings.test_weekly_nights import WEEK, eve, events, schedule, stamp
from tests.faro_night.test_coming_back import FRIDAY, book, until

__all__ = ["eve", "server"]

ALL, ONCE, CHANGE = "This night and all later ones", "Only this night", "Change the booking"
HOUR, DAY = timedelta(hours=1), timedelta(days=1)


async def change(server, eve, button, **options):
    """The lines of the confirmation under that button's heading, and the reply to the press."""
    asked = privately(await schedule(server, eve, **options))
    listed = asked.partition(f"### {button}\n")[2].partition("\n-#")[0].splitlines()
    return listed, privately(await server.press(eve, button))


async def night_after(server, eve):
    await schedule(server, eve)
    return privately(await server.press(eve, "Skip the next night"))


async def show_interest(server, *members):
    (event,) = server.env.backend.get_guild(server.guild.id).scheduled_events.values()
    for member in members:
        await member.subscribe_event(event)


async def test_an_hour_with_a_zone_keeps_the_day(server, eve):
    await book(server, eve, "fridays 8pm", timezone="ET")
    listed, reply = await change(server, eve, ALL, when="9pm ET")
    assert listed == ["- Hour: 20:00 → **21:00**"]
    assert stamp(FRIDAY + 7 * HOUR) in reply


async def test_a_moved_night_keeps_its_day_and_the_series_keeps_its_own(server, eve):
    await book(server, eve, weekly=True)
    listed, _ = await change(server, eve, ONCE, when="saturday")
    assert listed == ["- Day of this night: Friday, 2 January → **Saturday, 3 January**"]
    listed, reply = await change(server, eve, ALL, when="9pm")
    assert (listed, stamp(FRIDAY + DAY + HOUR) in reply) == (["- Hour: 20:00 → **21:00**"], True)
    listed, reply = await change(server, eve, CHANGE, timezone="London")
    assert listed == ["- Time zone: `Europe/Berlin` → **`Europe/London`**"]
    assert stamp(FRIDAY + DAY + 2 * HOUR) in reply
    assert stamp(FRIDAY + WEEK + 2 * HOUR) in await night_after(server, eve)


async def test_an_hour_is_read_on_the_bookings_clock_whoever_types_it(server, eve):
    await book(server, eve)
    await server.slash(eve, "reminders", timezone="Tokyo")
    assert stamp(FRIDAY + HOUR) in (await change(server, eve, CHANGE, when="9pm"))[1]


async def test_an_hour_later_counts_from_each_night_and_not_from_now(server, eve):
    await book(server, eve, weekly=True)
    await change(server, eve, ONCE, when="saturday 6pm")
    assert (await change(server, eve, ALL, when="eine Stunde später"))[0] == [
        "- Hour: 20:00 → **21:00**",
        "- Hour of this night: 18:00 → **19:00**",
    ]


@pytest.mark.parametrize(("when", "assumed"), [("friday 8pm", True), ("friday 8pm utc", False)])
async def test_utc_is_called_an_assumption_only_if_it_is_one(server, eve, when, assumed):
    assert ("so I used UTC" in privately(await schedule(server, eve, when=when))) == assumed


async def test_the_end_of_a_rotation_is_listed(server, eve):
    await book(server, eve, weekly=True, format="rotate")
    assert (await change(server, eve, ALL, format="pool"))[0] == [
        "- Format: Standard → **Pool**",
        "- Rotation: a new format each night → **the same format each night**",
    ]


@pytest.mark.parametrize(
    ("options", "told"),
    [({"when": "every other week"}, "**every second week**"), ({"weekly": False}, "**just once**")],
)
async def test_every_guest_hears_of_a_new_repeat(server, eve, ann, bob, options, told):
    await book(server, eve, weekly=True)
    for member, label in [(ann, "I'm in"), (bob, "I'm in"), (bob, "Not this time")]:
        await server.press(member, label)
    assert stamp(FRIDAY) in (await change(server, eve, CHANGE, **options))[1]
    assert [told in server.pings(member)[-1].text for member in (ann, bob)] == [True, True]


async def test_an_excused_guest_is_counted_and_told_when_the_series_is_cancelled(server, eve, ann):
    await book(server, eve, weekly=True)
    for label in ("I'm in", "Not this time"):
        await server.press(ann, label)
    await schedule(server, eve)
    assert "guest list (1)" in privately(await server.press(eve, "Cancel the booking"))
    await server.press(eve, "Cancel every night")
    assert "all later ones" in server.pings(ann)[-1].text


async def test_a_single_night_is_cancelled_without_a_word_of_repeats(server, eve, ann):
    await book(server, eve)
    await show_interest(server, ann)
    await schedule(server, eve)
    await server.press(eve, "Cancel the booking")
    assert server.pings(ann)[-1].text.splitlines()[0].endswith("has been cancelled.")


async def test_whoever_is_interested_in_the_event_is_called_once(server, eve, ann, bob, cat):
    await book(server, eve)
    await show_interest(server, ann, bob)
    await server.press(bob, "I'm out")
    await server.jump(until(server, FRIDAY) - 10 * MINUTE)
    await show_interest(server, cat)
    await server.jump(10 * MINUTE)
    told = [[post.text[:17] for post in server.pings(each)] for each in (ann, bob, cat)]
    assert told == [["Faro night starts"], [], ["The Faro table is"]]


async def test_a_night_in_a_private_channel_is_no_event_of_the_server(server, eve):
    view = discord.Permissions(view_channel=True).value
    hidden = Overwrite(server.guild.id, 0, 0, view)
    for one in (hidden, *(Overwrite(who, 1, view, 0) for who in (eve.id, server.bot.user.id))):
        server.env.backend.set_overwrite(server.channel.id, one)
    await server.env.settle()
    assert "A night is booked" in privately(await book(server, eve))
    assert events(server) == []


async def test_a_confirmation_that_is_out_of_date_changes_nothing(server, eve):
    await book(server, eve)
    stale = reply_to(await schedule(server, eve, when="9pm"))
    await change(server, eve, CHANGE, rounds=7)
    assert "in the meantime" in privately(await eve.click(stale, label=CHANGE))
    assert "like that already" in privately(await schedule(server, eve, when="8pm", rounds=7))


async def test_an_hour_in_doubt_is_asked_about_on_the_nights_own_day(server, eve):
    await book(server, eve)
    asked = reply_to(await schedule(server, eve, when="at 9"))
    assert labels(asked)[:2] == ["Friday, 2 January, 21:00", "Friday, 2 January, 09:00"]


@pytest.mark.parametrize(
    ("form", "typed", "listed"),
    [
        ("time", {"hour": "21"}, "- Hour: 20:00 → **21:00**"),
        ("time", {"day": "Samstag"}, "- Day: Fridays → **Saturdays**"),
        ("time", {"repeat": ["2"]}, "- Repeat: every week → **every second week**"),
        ("terms", {"seconds": "2 min"}, "- Time to bet: 45 seconds → **2 minutes**"),
        ("terms", {"seconds": "30 seconds"}, "- Time to bet: 45 seconds → **30 seconds**"),
        ("terms", {"rounds": "lots"}, "Type a whole number"),
        ("terms", {"rounds": "99"}, "1 to 25 rounds"),
        ("terms", {}, "like that already"),
    ],
)
async def test_a_form_is_filled_in_and_changes_only_what_was_edited(
    server, eve, form, typed, listed
):
    await book(server, eve, weekly=True)
    await schedule(server, eve)
    shown = await server.press(eve, f"Change the {form}")
    held = {}
    for field in (each["component"] for each in shown.modal["components"]):
        chosen = [option["value"] for option in field.get("options", ()) if option["default"]]
        held[field["custom_id"]] = field.get("value") or chosen
    assert [*held.values()] == {
        "time": ["Friday", "20:00", "Europe/Berlin", ["1"]],
        "terms": [["standard"], ["ante_up"], "10", "45 seconds", ["0"]],
    }[form]
    reply = privately(await eve.submit_modal(shown, held | typed))
    assert listed in reply
    parts = {line.split(":")[0].removesuffix(" of this night") for line in reply.splitlines()}
    assert sum(part.startswith("- ") for part in parts) == listed.startswith("- ")


async def test_games_lists_no_booking_in_a_channel_that_the_person_has_lost(server, eve, ann):
    await book(server, eve)
    await server.press(ann, "I'm in")
    elsewhere, view = (
        server.guild.create_text_channel("bar"),
        discord.Permissions(view_channel=True),
    )
    await server.env.settle()
    assert "Faro" in privately(await ann.slash(elsewhere, "games"))
    server.env.backend.set_overwrite(server.channel.id, Overwrite(ann.id, 1, 0, view.value))
    await server.env.settle()
    assert "Faro" not in privately(await ann.slash(elsewhere, "games"))
