"""Details, the turn message of a live game, and panels that stay within reach."""

from unittest.mock import Mock

import pytest

from cogs.board_game.messages import turn_message
from data.store.table import Person
from services.board_game.posts.live_message import SPACING
from services.runtime.workers import WorkerLostError
from tests.discord.board_game.staging import Panel, stage
from tests.discord.harness import controls, labels, privately, text_of

LATER = SPACING.total_seconds() + 1


def panels(server, member):
    return [message for message in server.messages(member) if message.ephemeral]


async def answer(game, member, *keys):
    play = game.games.play
    for key in keys:
        seen = await play.look(game.id, member.id)
        await play.answer(game.id, Person(member.id), seen.question_id, (key,))
    await game.server.env.settle()


async def test_anybody_gets_a_turns_arithmetic_in_private(server, scene, ann, bob, cat):
    scene.player(at="D10", nuggets=2, money=110)
    await stage(server, scene, ann, bob)
    await server.slash(ann, "deposit")
    await server.slash(ann, "endturn")
    assert "limit" not in server.latest().content
    await server.restart()
    assert "$30 lost over the limit of $120" in privately(await server.press(cat, "Details"))


async def test_a_turn_is_told_though_every_worker_is_lost(server, scene, ann, bob, monkeypatch):
    scene.player(at="D10", nuggets=2)
    game = await stage(server, scene, ann, bob)
    await server.slash(ann, "deposit")
    monkeypatch.setattr(turn_message, "foreground", Mock(run=Mock(side_effect=WorkerLostError)))
    await game.pass_turn()
    assert "2 nuggets" in server.latest().content
    assert bob.mention in server.latest().content


async def test_details_count_no_secret_events(server, scene, ann, bob):
    scene.player(at="D10", hand="K♠")
    game = await stage(server, scene, ann, bob)
    scene.npc_strength("A")
    await answer(game, ann, "heist_bank")
    await game.pass_turn()
    [details] = [c for c in controls(server.latest()) if c.label == "Details"]
    assert details.custom_id.split(":")[2].endswith(
        f"-{len(await game.games.history.events(game.id))}"
    )


@pytest.mark.parametrize("pace", ["live", "daily"])
async def test_a_live_turn_message_follows_final_moves_only(server, scene, ann, bob, pace):
    scene.player(at="S1", money=20)
    scene.player(at="S1", money=20)
    game = await stage(server, scene, ann, bob, pace=pace)
    await game.pass_turn()
    message, posts = server.latest(), len(server.posts)
    await answer(game, bob, "reward:1", "work")
    await server.wait(LATER)
    assert "playing" not in server.latest().content
    await answer(game, bob, "prospect")
    assert "playing" not in server.latest().content  # not yet: edits keep their distance
    await server.wait(LATER)
    assert ("**Bob** is playing" in server.latest().content) == (pace == "live")
    assert (server.latest().id, len(server.posts)) == (message.id, posts)
    assert len(server.latest().attachments) == 1
    await game.pass_turn()
    assert not any("playing" in message.content for message in server.messages())
    assert len(server.posts) == posts + 1


@pytest.mark.parametrize(("idle", "follows"), [(30, True), (16 * 60, False)])
async def test_a_waiting_panel_becomes_the_turn_while_its_token_lasts(
    server, scene, ann, bob, idle, follows
):
    game = await stage(server, scene, ann, bob, pace="none")
    panel = await Panel.open(server, bob)
    waiting = panel.labels
    await server.jump(idle)
    await game.games.host.set_pace(game.id, Person(1, moderator=True), "live")
    await game.pass_turn()
    [panel] = panels(server, bob)
    assert (labels(panel) != waiting) == follows
    assert any("$20" in label for label in labels(panel)) == follows


async def test_a_post_within_a_turn_leaves_the_panel_below_it(server, scene, ann, bob):
    scene.player(hand="K♠ 4♠")
    scene.player(hand="5♠", money=40)
    game = await stage(server, scene, ann, bob, interruptions="table")
    panel = await Panel.open(server, ann)
    await panel.choose("Duel Bob")
    await panel.press("K♠")
    await answer(game, bob, "5♠")
    await game.visit(bob)
    *_, post, below = server.messages(ann)
    assert "back to you" in post.content
    assert post.attachments[0].description.startswith("Duel. Ann: K♠")
    assert [message.id for message in panels(server, ann)] == [below.id]
    assert "K♠ against 5♠" in text_of(below)
    await Panel(ann, below).choose("End turn")
    assert (await game.info()).waits_on(bob.id)


async def test_a_fight_that_calls_nobody_waits_for_the_turn_message(server, scene, ann, bob):
    scene.player(at="D10", hand="K♠")
    game = await stage(server, scene, ann, bob, interruptions="ask")
    posts = len(server.posts)
    await answer(game, ann, "heist_bank")
    await game.visit(ann)
    [post] = server.posts[posts:]
    assert "bank" in post.text


async def test_who_comes_back_sees_their_loss_beside_the_question(server, scene, ann, bob):
    scene.player(hand="A♠")
    scene.player(hand="5♠", money=40)
    game = await stage(server, scene, ann, bob, interruptions="planned")
    await answer(game, ann, "rob:1")
    await game.pass_turn()
    await server.press(bob, "$20")
    first, *rest = Panel(bob, server.latest(bob)).under_the_picture.splitlines()
    assert "**Ann**" in first
    assert "$20" in first
    assert any(line.startswith("Since you last played: −$20") for line in rest)
