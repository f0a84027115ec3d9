"""What a table hears when something is taken back, started again or handed over."""

from datetime import timedelta
from unittest import mock

import pytest

from engine.core.events import Used
from engine.rules import attacks
from tests.discord.board_game.staging import Panel, stage, view_of
from tests.discord.harness import HOUR, MINUTE, privately
from tests.service.in_process import without_workers


@pytest.fixture
async def game(server, scene, ann, bob):
    scene.player(at="D5", hand="A♠ 3♦")
    scene.player(at="D5", hand="K♥ 4♣")
    return await stage(server, scene, ann, bob)


async def attack(server, ann):
    """Up to where the defender is asked."""
    await server.slash(ann, "fight", choice="duel")
    await server.slash(ann, "fight", choice="A♠")
    assert "a fight to answer" in server.latest().content


def since(server, start):
    return [(post.text, set(post.notified)) for post in server.posts[start:]]


async def test_undoing_a_posted_attack_is_announced_and_gives_no_card_away(server, game, ann, bob):
    deadline = await game.deadline()
    await attack(server, ann)
    defending, start = await Panel.open(server, bob), len(server.posts)
    await server.jump(HOUR)
    await server.slash(ann, "undo")
    assert since(server, start) == [("↩️ **Ann** took back something shown above.", set())]
    await defending.press("K♥")
    assert (await view_of(game, bob)).hand == ("4♣", "K♥")
    assert abs(await game.deadline() - deadline) < timedelta(seconds=1)
    seen_by_bob = [defending.text, privately(await server.slash(bob, "game log"))]
    assert not any("A♠" in text for text in [*seen_by_bob, *(p.text for p in server.posts)])


async def test_an_undo_that_nobody_saw_is_not_announced(server, game, ann):
    start, money = len(server.posts), (await view_of(game, ann)).me.money
    await server.slash(ann, "work")
    assert (await view_of(game, ann)).me.money == money + 10
    await server.slash(ann, "undo")
    assert (await view_of(game, ann)).me.money == money
    assert since(server, start) == []


async def test_a_rule_changed_mid_fight_is_announced_and_calls_the_attacker_back(
    server, game, ann, bob
):
    await attack(server, ann)
    defending, start = await Panel.open(server, bob), len(server.posts)
    square_up = attacks._square_up

    def corrected(game, fight, side):
        game.emit(Used(side.seat, "sprint"))
        return square_up(game, fight, side)

    with mock.patch.object(attacks, "_square_up", corrected), without_workers():
        await server.restart()
        await defending.press("K♥")
    (notice, nobody), (call, pinged) = since(server, start)
    assert "A rule was corrected" in notice
    assert "your turn" in call
    assert (nobody, pinged) == (set(), {ann.id})
    assert (await view_of(game, bob)).hand == ("4♣", "K♥")
    assert "duel" not in privately(await server.slash(bob, "game log")).lower()


async def test_a_seat_given_away_mid_fight_is_announced_and_its_old_panel_shows_no_more(
    server, game, ann, bob, cat
):
    await attack(server, ann)
    defending = await Panel.open(server, bob)
    await server.slash(bob, "game replace", member=cat)
    await server.press(bob, "Offer my seat")
    start = len(server.posts)
    await server.press(cat, "Take the seat")
    (notice, nobody), (call, pinged) = since(server, start)
    assert notice == "🔁 **Cat** takes over the seat of **Bob**."
    assert "a fight to answer" in call
    assert (nobody, pinged) == (set(), {cat.id})
    assert "takes it back" in privately(await defending.press("K♥"))
    assert "takes it back" in privately(await server.slash(bob, "hand"))
    assert "K♥" not in str(await bob.autocomplete(server.channel, "fight", "choice", ""))
    await server.slash(bob, "game join")
    assert "**Bob** takes over the seat of **Cat**" in server.posts[start + 2].text
    assert await game.awaited() == [bob]


async def test_whoever_gains_a_deadline_by_a_change_of_pace_is_pinged(server, scene, ann, bob):
    game = await stage(server, scene, ann, bob, pace="none")
    await server.slash(ann, "game options")
    await Panel(ann, server.latest(ann)).pick("Pace", "live")
    start = len(server.posts)
    await server.press(bob, "Agree")
    assert [pinged for _, pinged in since(server, start)] == [set(), {ann.id}]
    assert f"<t:{int((await game.deadline()).timestamp())}:R>" in server.posts[-1].text


async def test_a_change_of_pace_says_that_a_running_deadline_stands(server, game, ann):
    deadline = await game.deadline()
    await server.slash(ann, "game options")
    await Panel(ann, server.latest(ann)).pick("Pace", "no deadlines")
    await server.jump(MINUTE)
    assert "already running stands" in server.posts[-1].text
    assert await game.deadline() == deadline


async def test_a_game_paused_by_a_host_who_then_left_the_server_can_be_resumed(
    server, game, ann, bob
):
    await server.slash(ann, "game pause")
    server.guild.remove_member(ann)
    await server.slash(bob, "game resume")
    info = await game.info()
    assert (info.status, info.host_id) == ("running", bob.id)
    assert any("**Bob** is now the host" in post.text for post in server.posts)
