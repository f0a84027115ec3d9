"""A small cog of the test's own shows what the guard does for every real one."""

import discord
import pytest
from discord.ext import commands

from cogs.common.guard import guarded
from cogs.common.refusals import DeclinedError
from cogs.common.replies import announce, answer, post, redraw
from cogs.controls import router
from data.store.errors import DeniedError
from data.store.limits import Limits
from render.message.controls import Address, button
from render.message.reply import Reply
from tests.discord.harness import HOUR, labels, privately


async def act(interaction, press):
    match press.detail:
        case "decline":
            raise DeclinedError("Not now.")
        case "deny":
            raise DeniedError("paused")
        case "crash":
            raise KeyError("A♠")
        case "redraw":
            await redraw(interaction, Reply("Changed", rows=[[act_button("decline")]]))
    await answer(interaction, "Fine.")


def act_button(name):
    return button(Address("test", "act", detail=name), name)


class Probe(commands.Cog):
    @discord.app_commands.command()
    @guarded(posts=True)
    async def probe(self, interaction):
        acts = ("decline", "deny", "crash", "redraw", "fine")
        await announce(interaction, Reply("@everyone", rows=[[act_button(act) for act in acts]]))


@pytest.fixture(autouse=True)
async def probe(server, ann, monkeypatch):
    await server.bot.add_cog(Probe())
    monkeypatch.setattr(router, "_routes", router._routes.copy())
    router.on_press("test", "act", posts=True)(act)
    await server.bot.tree.sync()
    await server.slash(ann, "probe")


async def test_a_public_reply_pings_nobody_and_leaves_nothing_private_behind(server, ann):
    assert [message.content for message in server.messages(ann)] == ["@everyone"]
    assert [sent.notified for sent in server.posts] == [frozenset()]


async def test_a_refusal_is_a_private_sentence(server, ann):
    assert privately(await server.press(ann, "decline")) == "Not now."


async def test_a_denial_is_worded_in_the_persons_language(server):
    berta = server.member("Berta", locale="de")
    assert "ist pausiert" in privately(await server.press(berta, "deny"))


async def test_a_crash_is_answered_and_logged_without_its_message(server, ann, caplog):
    assert "Something went wrong" in privately(await server.press(ann, "crash"))
    assert len(server.take_errors()) == 1
    assert "KeyError" in caplog.text
    assert "'A♠'" not in caplog.text


async def test_redrawing_a_message_leaves_its_kind_of_button_working(server, ann):
    await server.press(ann, "redraw")
    assert labels(server.latest()) == ["decline"]
    assert privately(await server.press(ann, "decline")) == "Not now."


async def test_missing_permissions_are_named_and_nothing_is_done(server, ann):
    await server.deny(attach_files=True, send_messages=True)
    said = privately(await server.press(ann, "redraw"))
    assert "**Send Messages** and **Attach Files**" in said
    assert server.latest().content == "@everyone"


async def test_a_failed_edit_is_explained(server, ann):
    server.env.inject_error("POST", "/interactions/*", status=500)
    server.env.inject_error("PATCH", "/webhooks/*", status=500)
    assert "may already count" in privately(await server.press(ann, "redraw"))


async def test_a_control_that_no_longer_exists_is_answered(server, ann):
    del router._routes["test", "act"]
    assert "no longer works" in privately(await server.press(ann, "fine"))


async def test_a_command_that_no_longer_exists_is_answered(server, ann):
    server.bot.tree.remove_command("probe")
    assert "has changed" in privately(await server.slash(ann, "probe"))
    assert [type(error).__name__ for error in server.env.errors] == ["CommandNotFound"]


async def test_too_many_clicks_are_refused_for_that_person_for_a_while(server, bob, cat):
    server.bot.store.limits = Limits(clicks_per_hour=2)
    for _ in range(2):
        await server.press(bob, "fine")
    assert "more clicks" in privately(await server.press(bob, "fine"))
    assert privately(await server.press(cat, "fine")) == "Fine."
    await server.jump(HOUR)
    assert privately(await server.press(bob, "fine")) == "Fine."


async def test_clicks_at_the_same_instant_are_each_answered(server, ann, bob):
    results = await server.at_once(server.press(ann, "fine"), server.press(bob, "decline"))
    assert [privately(result) for result in results] == ["Fine.", "Not now."]


async def test_black_suits_are_marked_as_text_but_never_at_the_cost_of_words(server):
    channel = server.bot.get_channel(server.channel.id)
    assert (await post(channel, "7♠ beats 6♥")).content == "7♠\ufe0e beats 6♥"
    assert (await post(channel, "♣" * 2000)).content == "♣" * 2000


@pytest.mark.parametrize(
    ("command", "option"),
    [("rules", "topic"), ("move", "to"), ("game replace", "seat"), ("game export", "game")],
)
async def test_an_autocomplete_that_crashes_is_answered(server, ann, monkeypatch, command, option):
    async def crash(*_):
        raise KeyError("A♠")

    with monkeypatch.context() as patch:
        for way in ("read", "glance"):
            patch.setattr(server.bot.store.database, way, crash)
        assert await ann.autocomplete(server.channel, command, option, "") == []
    assert len(server.take_errors()) == 1
