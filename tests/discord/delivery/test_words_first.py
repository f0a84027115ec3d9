"""A reply's words are the first response, and its picture follows."""

import asyncio
import os
import signal
import threading
from functools import partial

import pytest

from cogs.common import drawing
from cogs.common.replies import answer, post, redraw
from cogs.common.responding import DEFER_AFTER
from cogs.controls.forms import Field, open_form
from cogs.controls.router import Press, on_press
from render.message.controls import Address, button
from render.message.reply import Reply
from render.pictures.kit.picture import Picture
from tests.discord.harness import BLANK, privately, reply_to
from tests.discord.playing import Game

drawn, hooks = [], {}


def sketch(name):
    drawn.append(name)
    hooks.pop(name, lambda: None)()
    return Picture(BLANK.data, f"{name}.jpg", name)


def page(name):
    names = ("a", "b", "c", "bare", "slow")
    row = [button(Address("probe", "show", detail=other), other) for other in names]
    job = None if name == "bare" else partial(sketch, name)
    return Reply(name, rows=[row, [button(Address("probe", "form"), "form")]], drawing=job)


@on_press("probe", "open", opens=True)
async def _open(interaction, press: Press):
    await answer(interaction, page(press.detail))


@on_press("probe", "show")
async def _show(interaction, press: Press):
    if press.detail == "slow":
        await asyncio.sleep(DEFER_AFTER + 5)
    await redraw(interaction, page(press.detail))


@on_press("probe", "form")
async def _form(interaction, press: Press):
    await open_form(
        interaction, Address("probe", "typed"), "Note", [Field("text", "Your note", "old", 50)]
    )


@on_press("probe", "typed")
async def _typed(interaction, press: Press):
    await redraw(interaction, press.values[0])


@pytest.fixture
async def opener(server):
    drawn.clear()
    row = [button(Address("probe", "open", detail=name), f"open {name}") for name in "abcd"]
    await post(server.bot.get_channel(server.channel.id), Reply("Open", rows=[row]))
    return server.latest()


@pytest.fixture
async def panel(server, ann, opener):
    return reply_to(await ann.click(opener, label="open a"))


def shown(message):
    return message.content, [file.filename for file in message.attachments]


async def requests_of(server, act):
    before = len(server.env.http_requests)
    await act
    return [
        (sent.method, sent.path.rpartition("/")[2]) for sent in server.env.http_requests[before:]
    ]


def while_drawing(name, *acts):
    """These presses are answered while that picture is being drawn."""
    loop, done = asyncio.get_running_loop(), threading.Event()

    async def press():
        for act in acts:
            result = await act
            while not result.acknowledged:  # noqa: ASYNC110 - simcord has no event for it
                await asyncio.sleep(0)
        done.set()

    def hook():
        loop.call_soon_threadsafe(loop.create_task, press())
        assert done.wait(60)

    hooks[name] = hook


async def test_the_words_are_the_first_response_and_the_old_picture_stays_meanwhile(
    server, ann, panel
):
    meanwhile = []
    hooks["b"] = lambda: meanwhile.append(shown(panel))
    sent = await requests_of(server, ann.click(panel, label="b"))
    assert sent == [("POST", "callback"), ("PATCH", "@original")]
    assert meanwhile == [("b", ["a.jpg"])]
    assert shown(panel) == ("b", ["b.jpg"])


async def test_an_unchanged_picture_is_neither_drawn_nor_sent_again(server, ann, panel):
    assert await requests_of(server, ann.click(panel, label="a")) == [("POST", "callback")]
    assert (drawn, shown(panel)) == (["a"], ("a", ["a.jpg"]))


async def test_a_picture_comes_back_after_a_panel_without_one(server, ann, panel):
    assert await requests_of(server, ann.click(panel, label="bare")) == [("POST", "callback")]
    assert shown(panel) == ("bare", [])
    await ann.click(panel, label="a")
    assert shown(panel) == ("a", ["a.jpg"])


@pytest.mark.parametrize(("last", "files"), [("c", ["c.jpg"]), ("bare", [])])
async def test_an_overtaken_picture_is_not_sent_or_not_even_drawn(server, ann, panel, last, files):
    while_drawing("b", ann.click(panel, label="a"), ann.click(panel, label=last))
    before = len(server.uploaded)
    await server.at_once(ann.click(panel, label="b"), and_later=True)
    assert shown(panel) == (last, files)
    assert server.uploaded[before:] == files
    assert drawn.count("a") == 1


async def test_the_newest_picture_is_drawn_first(server, ann, opener):
    while_drawing("a", *(ann.click(opener, label=f"open {name}") for name in "bcd"))
    await server.at_once(ann.click(opener, label="open a"), and_later=True)
    assert drawn == ["a", "d", "c", "b"]


async def test_pictures_that_have_waited_too_long_are_left_out(server, ann, panel, opener):
    async def time_passes():
        server.env.backend.advance_clock(drawing.TIME_LIMIT - 1)
        result = await ann.click(opener, label="open d")
        server.env.backend.advance_clock(2)
        return result

    while_drawing("c", ann.click(panel, label="b"), time_passes())
    await server.at_once(ann.click(opener, label="open c"), and_later=True)
    assert drawn == ["a", "c", "d"]
    assert shown(panel) == ("b", [])


async def test_a_late_reply_is_deferred_in_time_and_then_edits_the_original(server, ann, panel):
    result = await ann.click(panel, label="slow")
    assert not result.acknowledged
    await server.wait(DEFER_AFTER)
    assert result.deferred
    assert (await requests_of(server, server.wait(5)))[0] == ("PATCH", "@original")
    assert shown(panel) == ("slow", ["slow.jpg"])


@pytest.mark.parametrize("arrived", [False, True])
@pytest.mark.parametrize("label", ["b", "open b"])
async def test_when_the_first_response_fails_the_reply_still_shows_once(
    server, ann, panel, label, arrived
):
    if arrived:
        server.lose_reply("POST", "/interactions/*")
    else:
        server.env.inject_error("POST", "/interactions/*", status=500)
    result = await server.press(ann, label)
    assert not result.followups
    assert shown(result.response) == ("b", ["b.jpg"])


async def test_a_server_that_takes_no_uploads_is_not_asked_again_for_a_while(server, ann, panel):
    server.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001)
    await ann.click(panel, label="b")
    assert shown(panel) == ("b", [])
    assert await requests_of(server, ann.click(panel, label="c")) == [("POST", "callback")]


async def test_a_refused_picture_leaves_the_words_and_says_why(server, ann, bob):
    await Game.start(server, ann, bob)
    server.env.inject_error("POST", "/interactions/*", status=403, code=400001)
    assert "takes no pictures" in privately(await server.slash(ann, "board"))


async def test_a_form_outlasts_a_restart(server, ann, panel):
    form = await ann.click(panel, label="form")
    await server.restart()
    await ann.submit_modal(form, {"text": "new"})
    assert shown(panel) == ("new", [])


async def test_the_process_that_draws_is_replaced_when_it_dies(server, ann, bob):
    await Game.start(server, ann, bob)
    (pid,) = drawing.workers.pids
    os.kill(pid, signal.SIGKILL)
    await asyncio.to_thread(os.waitid, os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    assert reply_to(await server.slash(ann, "board")).attachments
    assert drawing.workers.pids != [pid]
