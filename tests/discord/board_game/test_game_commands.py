import json

import pytest

from tests.discord.board_game.staging import Panel, stage, stored
from tests.discord.harness import labels, privately, reply_to


@pytest.fixture
async def game(server, scene, ann, bob):
    scene.player(at="D10", hand="A♠ 9♥", money=20)
    return await stage(server, scene, ann, bob)


async def test_status_shows_anyone_the_standings_and_the_deadline(server, game, cat):
    text = privately(await server.slash(cat, "game status"))
    for shown in ("Round 1", "Waiting", "**Ann**", "0 LP", "<t:", "daily"):
        assert shown in text
    assert "A♠" not in text


async def test_the_log_pages_through_the_history(server, game, ann, cat):
    await server.slash(ann, "work")
    for _ in range(4):
        await game.pass_turn()
    log = await Panel.open(server, cat, "game log")
    assert log.labels == ["Previous", "Details"]
    assert "works" not in privately(await log.press("Details"))
    await log.press("Previous")
    assert log.text.count("### ") == 3
    assert "works: +$10" in privately(await log.press("Details"))


async def test_a_paused_game_takes_no_moves_until_it_is_resumed(server, game, ann, bob, cat):
    panel = await Panel.open(server, ann)
    assert "Only the host" in privately(await server.slash(cat, "game pause"))
    assert "paused until" in privately(await server.slash(ann, "game pause"))
    assert "paused" in privately(await panel.press("Work"))
    assert "paused" in privately(await server.slash(ann, "work"))
    assert "Work" not in (await Panel.open(server, ann)).labels
    assert "Paused" in privately(await server.slash(bob, "game status"))
    await server.slash(ann, "game resume")
    await panel.press("Work")
    assert "$30" in panel.text


async def test_the_host_changes_the_pace_mid_game(server, game, ann, bob):
    form = await Panel.open(server, ann, "game options")
    assert form.labels == ["Pace", "Language", "Interruptions"]
    await form.pick("Pace", "live")
    assert "I have asked the others" in form.text
    await server.press(bob, "Agree")
    assert (await game.info()).pace == "live"


async def test_a_seat_goes_to_another_member_with_its_cards(server, game, ann, cat):
    assert "your own seat" in privately(await server.slash(ann, "game replace", member=cat))
    assert server.pings(cat) == []
    await server.press(ann, "Offer my seat")
    assert "seat on offer" in privately(await server.slash(cat, "games"))
    assert "no seat" in privately(await server.slash(cat, "hand"))
    await server.press(cat, "Take the seat")
    assert "A♠" in privately(await server.slash(cat, "hand"))
    assert "takes it back" in privately(await server.slash(ann, "hand"))


async def test_the_host_cannot_take_the_seat_of_someone_who_is_playing(server, game, ann):
    offered = await ann.autocomplete(server.channel, "game replace", "seat", "b")
    assert [choice["name"] for choice in offered] == ["2. Bob"]
    for typed in (offered[0]["value"], "BOB", "2", game.members[1].mention):
        assert "still in the game" in privately(await server.slash(ann, "game replace", seat=typed))
    assert "no such seat" in privately(await server.slash(ann, "game replace", seat="Zed"))


async def test_a_bot_account_cannot_be_given_a_seat(server, game, ann):
    robot = server.guild.add_member(server.env.create_user("Robot", bot=True))
    assert "can't take a seat" in privately(await server.slash(ann, "game replace", member=robot))


async def test_leaving_hands_the_seat_to_a_computer_and_joining_takes_it_back(
    server, game, bob, cat
):
    await server.slash(bob, "game leave")
    assert (await game.info()).seats[1].mind
    assert "already begun" in privately(await server.slash(cat, "game join"))
    assert "yours again" in privately(await server.slash(bob, "game join"))
    assert (await game.info()).seat_of(bob.id) == 1


async def test_the_host_role_can_be_passed_on(server, game, ann, bob):
    await server.slash(ann, "game host", member=bob)
    assert (await game.info()).host_id == bob.id


async def test_ending_a_game_asks_first(server, game, ann, bob, cat):
    assert "Only the host" in privately(await server.slash(cat, "game end"))
    before = await stored(game)
    await (await Panel.open(server, ann, "game end")).press("Keep playing")
    assert await stored(game) == before
    await (await Panel.open(server, ann, "game end")).press("Ask the others")
    await server.press(bob, "Agree")
    assert (await game.info()).status == "ended"
    assert "ended early" in privately(await server.slash(bob, "play"))
    await server.slash(bob, "game new")
    assert "Join" in labels(server.latest())


async def test_a_lobby_can_be_ended_too(server, ann):
    await server.slash(ann, "game new")
    lobby = server.latest()
    await (await Panel.open(server, ann, "game end")).press("End the game")
    assert labels(lobby) == []


async def test_an_export_holds_secrets_only_once_the_game_is_over(server, game, ann, bob):
    running = reply_to(await server.slash(bob, "game export"))
    assert running.ephemeral
    assert json.loads(server.picture(running))["format"] == "anteup-history"
    assert "A♠" not in server.picture(running).decode()
    await (await Panel.open(server, ann, "game end")).press("Ask the others")
    await server.press(bob, "Agree")
    over = reply_to(await server.slash(bob, "game export"))
    assert "whole game" in over.content
    assert json.loads(server.picture(over))["format"] != "anteup-history"
