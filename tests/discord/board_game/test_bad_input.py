"""Each gets a private sentence that says why and what to do, and changes nothing."""

import re

import discord
import pytest

from tests.discord.board_game.staging import Panel, stage, stored, view_of
from tests.discord.harness import privately, reply_to, text_of

REQUIRED = {"move": {"to": "bank"}, "shop": {"item": "mule"}, "use": {"what": "payday"}}
REQUIRED |= {"answer": {"choice": "yes"}}
NEED_NO_GAME = (
    "game new", "game find", "games", "help", "rules", "stats", "reminders", "settings", "privacy",
    "shortcuts", "checkup", "leaderboard", "tables", "season start", "season end", "learn",
)  # fmt: skip


@pytest.fixture
async def game(server, scene, ann, bob):
    scene.player(at="D10", hand="5♠")
    return await stage(server, scene, ann, bob)


@pytest.fixture
async def unchanged(game):
    before = await stored(game)
    yield
    assert await stored(game) == before


async def test_the_wrong_player_is_told_whose_turn_it_is(server, unchanged, bob):
    assert re.search(r"isn't waiting on you.*Ann", privately(await server.slash(bob, "work")))
    panel = Panel(bob, reply_to(await server.press(bob, "Play")))
    assert re.search(r"Ann.*\n.*You'll be pinged", panel.text)
    assert panel.labels[-3:] == ["Refresh", "My hand", "Board"]


async def test_a_spectator_is_told_how_to_watch(server, unchanged, cat):
    await server.slash(cat, "game status")
    for label in ("Play", "My hand"):
        assert "/board" in privately(await server.press(cat, label))
    for command in ("work", "undo", "orders", "game leave"):
        assert "no seat" in privately(await server.slash(cat, command))


async def test_an_old_button_changes_nothing_and_its_panel_catches_up(server, game, ann):
    old, new = await Panel.open(server, ann), await Panel.open(server, ann)
    await new.press("Work")
    before = await stored(game)
    await old.press("Rob the bank")
    assert "changed nothing" in old.text
    assert await stored(game) == before
    await old.press("Work")
    assert (await view_of(game, ann)).me.money == 20


async def test_a_button_from_before_an_undo_stays_dead(server, game, ann):
    old = await Panel.open(server, ann)
    await server.slash(ann, "work")
    await server.slash(ann, "undo")
    await old.press("Work")
    assert (await view_of(game, ann)).me.money == 0


async def test_a_button_of_an_ended_game_does_not_touch_the_next_one(server, game, ann, bob):
    old = await Panel.open(server, ann)
    await (await Panel.open(server, ann, "game end")).press("Ask the others")
    await server.press(bob, "Agree")
    await server.slash(ann, "game new")
    assert "game is over" in privately(await old.press("Work"))


@pytest.mark.parametrize(("label", "money"), [("Work", 30), ("Undo", 10)])
async def test_a_double_click_counts_once(server, scene, ann, bob, label, money):
    scene.player(at="D10")
    scene.state.turn.actions = 5
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.press("Work")
    await panel.press("Work")
    await server.at_once(panel.press(label), panel.press(label))
    assert (await view_of(game, ann)).me.money == money


@pytest.mark.parametrize(
    "text", ["Timbuktu", "?", "💥", "move:F35", "@everyone **x**", "9" * 5000, "\u200b", "d1 d2"]
)
async def test_text_typed_over_autocomplete_is_answered_with_what_would_work(
    server, unchanged, ann, text
):
    reply = privately(await server.slash(ann, "move", to=text))
    assert "Saloon D9" in reply or "/move toward" in reply
    assert "@everyone" not in reply


async def test_every_command_in_a_channel_with_no_game_says_how_to_open_one(server, ann):
    commands = [
        name
        for name in ann.available_commands(server.channel)
        if name not in NEED_NO_GAME and not name.startswith("faro-night")
    ]
    assert len(commands) > 30
    for name in commands:
        options = {"member": ann} if name == "game host" else REQUIRED.get(name, {})
        assert "/game new" in privately(await server.slash(ann, name, **options)), name
    (only,) = await ann.autocomplete(server.channel, "move", "to", "")
    assert "no game here" in only["name"]


@pytest.mark.parametrize("command", ["play", "hand", "board", "work", "orders", "game log"])
async def test_in_a_lobby_there_is_nothing_to_play_yet(server, ann, command):
    await server.slash(ann, "game new")
    assert "hasn't begun" in privately(await server.slash(ann, command))


async def test_a_missing_permission_is_named_and_no_lobby_is_opened(server, ann):
    await server.deny(attach_files=True)
    assert "Attach Files" in privately(await server.slash(ann, "game new"))
    assert "no game here" in privately(await server.slash(ann, "game status"))


async def test_a_missing_permission_stops_a_move_that_the_table_could_not_hear_of(
    server, game, ann
):
    panel = await Panel.open(server, ann)
    await server.deny(send_messages=True)
    save = (await stored(game))[1]
    assert "Send Messages" in privately(await panel.press("Work"))
    assert "Send Messages" in privately(await server.slash(ann, "work"))
    assert (await stored(game))[1] == save


async def test_when_the_edit_fails_the_answer_counts_once_and_a_new_panel_says_so(
    server, game, ann
):
    panel = await Panel.open(server, ann)
    server.env.inject_error("POST", "/interactions/*", status=500)
    server.env.inject_error("PATCH", "/webhooks/*/messages/*", status=500)
    fresh = Panel(ann, reply_to(await panel.press("Work")))
    assert "Your choice counts" in fresh.text
    await panel.press("Work")
    assert (await view_of(game, ann)).me.money == 10
    await fresh.press("Work")
    assert (await view_of(game, ann)).me.money == 20


async def test_when_discord_takes_no_reply_at_all_the_answer_still_counts(server, game, ann):
    panel = await Panel.open(server, ann)
    server.env.inject_error("POST", "/interactions/*", status=500)
    server.env.inject_error("*", "/webhooks/*", status=500, times=3)
    assert (await panel.press("Work")).acknowledged
    assert "$10" in (await Panel.open(server, ann)).text


@pytest.mark.parametrize(
    "name", ["@everyone", "<@1> <@&2>", "**bold** _x_", "[a](https://b.c)", "Ｗ" * 32, "🤠" * 16]
)
async def test_a_hostile_name_stays_text_and_pings_nobody(server, scene, bob, cat, name):
    rogue = server.member("rogue", nick=name)
    await server.slash(rogue, "game new")
    await server.press(bob, "Join")
    await (await Panel.open(server, rogue, "game options")).press("Seats")
    scene.player(at="D6", hand="4♠")
    scene.player(at="D6", hand="K♠ Q♠")
    scene.state.active = 1
    await stage(server, scene, rogue, bob, lobby_open=True)
    panel = await Panel.open(server, bob)
    await panel.press("Duel")
    await panel.press("K♠")
    await server.slash(rogue, "fight", choice="4♠")
    for command in ("game status", "game log", "board"):
        await server.slash(bob, command)
    await server.slash(bob, "stats", member=rogue)
    for message in server.messages(bob):
        if name != discord.utils.escape_markdown(name) or "@" in name:
            assert name not in text_of(message)
    assert {user for post in server.posts for user in post.notified} <= {rogue.id, bob.id}
