import os
import signal
from unittest import mock

from engine.assist.orders import orders_in
from services.runtime.workers import foreground
from tests.discord.board_game.staging import Panel, stage, stored, view_of
from tests.discord.harness import DAY, labels, privately, reply_to, text_of
from tests.discord.playing import Game
from tests.engine.scene import BOX

MOVE, TOWARD, MORE = "Move to", "Ride toward", "Other actions"


async def test_characters_are_drafted_in_private(server, ann, bob):
    game = await Game.start(server, ann, bob)
    assert "once everyone has picked" in privately(await server.slash(ann, "hand"))
    panel = Panel(ann, reply_to(await server.press(ann, "Play")))
    dealt = [BOX.characters[c.name] for c in (await view_of(game, ann)).question.choices]
    names = [character.title["en"] for character in dealt]
    assert panel.labels[:2] == names
    await panel.press(names[1])
    assert not any(name in text_of(message) for message in server.messages() for name in names)


async def test_the_panel_shows_the_map_the_cards_the_purse_and_what_each_choice_gives(
    server, scene, ann, bob
):
    scene.player(at="D10", hand="5♠ 3♥", money=40, nuggets=2)
    await stage(server, scene, ann, bob)
    panel = Panel(ann, reply_to(await server.press(ann, "Play")))
    assert panel.message.attachments
    for shown in ("Bank D10", "$40", "5♠ Payday", "3♥ Sprint", "2 LP and $40", "get $10"):
        assert shown in panel.text
    assert panel.labels[:4] == ["Sell 2 nuggets", "Rob the bank", "Work", "5♠ Payday"]
    assert "Sell 1 nugget" in panel.labels


async def test_a_turn_of_two_moves_and_a_sale_takes_seven_taps_in_one_message(
    server, scene, ann, bob
):
    scene.player(at="M6", nuggets=2)
    scene.at_start_of_turn()
    game = await stage(server, scene, ann, bob)
    panel = Panel(ann, reply_to(await server.press(ann, "Play")))
    await panel.press("$20")
    await panel.pick(TOWARD, "the bank")
    await panel.pick(MOVE, "Bank")
    await panel.press("Sell 2 nuggets")
    assert panel.taps == 7
    assert (await view_of(game, ann)).me.lp == 2
    assert await game.active() is bob
    assert [message.id for message in server.messages(ann) if message.ephemeral] == [
        panel.message.id
    ]
    assert "Waiting" in panel.text


async def test_named_places_come_first_with_their_dangers_and_what_they_cost(
    server, scene, ann, bob
):
    scene.player(at="D6", hand="3♥")
    scene.bandits("X1")
    await stage(server, scene, ann, bob)
    options = (await Panel.open(server, ann)).control(MOVE).options
    spaces = [option["value"].partition(":")[2] for option in options if ":" in option["value"]]
    named = [bool(BOX.spaces[space].location) for space in spaces]
    assert named == sorted(named, reverse=True)
    about = dict(zip(spaces, (option.get("description") for option in options), strict=False))
    assert "Fight a bandit" in about["X1"]
    assert "Uses Sprint" in about["M1"]


async def test_every_one_of_more_than_25_spaces_can_be_picked(server, scene, ann, bob):
    scene.player(at="D10", hand="3♥", items="mustang+")
    game = await stage(server, scene, ann, bob)
    moves = {c.key for c in (await view_of(game, ann)).question.choices if c.verb == "move"}
    assert len(moves) > 50
    panel = await Panel.open(server, ann)
    await panel.pick(MOVE, "More…")
    assert {option["value"][1:] for option in panel.options} == moves
    farthest = panel.listed("Move to… (3)")[-1]
    await panel.pick("Move to… (3)", farthest)
    assert (await view_of(game, ann)).me.space in farthest.split()


async def test_riding_toward_a_place_goes_as_far_as_it_can(server, scene, ann, bob):
    scene.player(at="M1", items="mule")
    game = await stage(server, scene, ann, bob)
    await (await Panel.open(server, ann)).pick(TOWARD, "the cabaret")
    there = (await view_of(game, ann)).me.space
    assert BOX.board.distance(there, "R3") == BOX.board.distance("M1", "R3") - 3


async def test_a_shopping_trip_is_one_pick(server, scene, ann, bob):
    scene.player(at="D1", money=90)
    scene.state.general_store = ["shotgun", "mule", "rifle", "whiskey"]
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.pick("Shop", "Buy Shotgun for $30", "Buy Mule+ for $60")
    view = await view_of(game, ann)
    assert (view.me.items, view.turn.actions) == ({"shotgun": False, "mule": True}, 2)
    assert view.question.kind == "action"
    await panel.press("Undo")
    view = await view_of(game, ann)
    assert (view.me.items, view.me.money, view.turn.actions) == ({}, 90, 3)


async def test_several_cards_are_picked_at_once_and_too_few_are_refused(server, scene, ann, bob):
    scene.player(at="F3", hand="K♠ Q♠ J♠ 10♥ 2♥")
    scene.state.frontier["F3"] = max(BOX.frontier.values(), key=lambda token: token.number).id
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.choose("Explore the frontier")
    before = await stored(game)
    await panel.pick("Pick other cards", "2♥")
    assert "⚠️" in panel.under_the_picture
    assert await stored(game) == before
    await panel.pick("Pick other cards", "K♠", "Q♠", "J♠")
    assert "F3" not in (await view_of(game, ann)).public.frontier


async def test_the_best_poker_hand_is_one_tap(server, scene, ann, bob):
    scene.player(at="D5", money=10, hand="A♠ A♥ 4♦")
    scene.deck("5♣ A♦ A♣ 9♦")
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.press("Play poker")
    await panel.press("Play the best two")
    assert sorted((await view_of(game, ann)).hand) == ["4♦", "5♣"]


async def test_optional_effects_may_all_be_left_unarmed(server, scene, ann, bob):
    scene.player(at="D6", hand="K♠ 6♥")
    scene.player(at="D6", hand="4♠")
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.press("Duel Bob")
    await panel.press("K♠")
    assert (await view_of(game, ann)).question.kind == "arm"
    await panel.press("No, keep it")
    assert await game.awaited() == [bob]


async def test_all_26_faro_bets_are_on_one_page(server, scene, ann, bob):
    scene.player(at="D5", money=40)
    scene.faro("2 7 K", "2 7 K A")
    await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.choose("Play Faro")
    assert panel.labels[:6] == [f"${stake} on {rank}" for stake in (10, 20) for rank in "27K"]
    assert len(panel.listed("Bet on a rank")) == 20


async def test_undo_steps_back_until_something_was_revealed(server, scene, ann, bob):
    scene.player(at="V13")
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    assert "Undo" not in panel.labels
    await panel.press("Work")
    await panel.press("Undo")
    assert (await view_of(game, ann)).me.money == 0
    await panel.press("Prospect")
    assert "Undo" not in panel.labels
    assert "revealed" in privately(await server.slash(ann, "undo"))


async def test_a_hint_names_a_choice_says_why_and_can_be_followed(server, scene, ann, bob):
    scene.player(at="D10", nuggets=4)
    game = await stage(server, scene, ann, bob)
    panel, before = await Panel.open(server, ann), await stored(game)
    await panel.press("Hint")
    hinted, why = panel.text.split("The computer would pick **")[1].split("**. ", 1)
    assert hinted in [*panel.labels, *(option["label"] for option in panel.options)]
    assert len(why.split()) > 3
    assert await stored(game) == before
    await panel.press("Follow the hint")
    assert await stored(game) != before


async def test_the_tip_stays_after_the_first_turns_until_it_is_switched_off(
    server, scene, ann, bob
):
    scene.player(at="D6", money=60)
    game = await stage(server, scene, ann, bob)
    for _ in range(4):
        await game.pass_turn()
    panel = await Panel.open(server, ann)
    await panel.press("$20")
    assert panel.under_the_picture.count("💡") == 1
    await (await Panel.open(server, ann, "shortcuts")).press("Hide tips")
    panel = await Panel.open(server, ann)
    assert "End turn" in panel.labels
    assert "💡" not in panel.text


async def test_the_panel_tells_what_happened_since_the_player_last_acted(server, scene, ann, bob):
    scene.player(at="D10", nuggets=1)
    await stage(server, scene, ann, bob)
    await server.slash(ann, "deposit")
    await server.slash(ann, "endturn")
    assert "1 nugget" in (await Panel.open(server, bob)).message.content


async def test_always_do_this_answers_now_and_from_then_on(server, scene, ann, bob):
    scene.player(at="D5", money=40)
    scene.player(at="D6", money=40)
    scene.faro("2 7 K", "2 7 K A")
    game = await stage(server, scene, ann, bob)
    await server.slash(ann, "faro", choice="usual")
    panel = await Panel.open(server, bob)
    await panel.pick("Always do this", "always decline")
    assert "From now on" in panel.text
    await server.slash(ann, "faro")
    assert await game.awaited() == [ann]
    await server.slash(ann, "faro", choice="usual")
    assert await game.awaited() == [ann]
    assert (await view_of(game, ann)).turn.actions == 1


async def test_orders_are_listed_with_their_scope_and_cancelled(server, scene, ann, bob):
    game = await stage(server, scene, ann, bob)
    orders = await Panel.open(server, bob, "orders")
    await orders.pick("Give an order", "highest card")
    await orders.pick("Give an order", "Poker: always decline")
    assert "Whenever you have to fight" in orders.text
    await orders.pick("Cancel an order", "Defence")
    assert orders_in((await game.games.play.look(game.id, bob.id)).standing) == {"poker": "decline"}


async def test_play_takes_the_seat_back_from_a_stand_in(server, scene, ann, bob):
    game = await stage(server, scene, ann, bob)
    await game.games.seats.left_server(game.id, bob.id)
    assert "stand-in" in privately(await server.slash(bob, "work"))
    assert "Welcome back" in privately(await server.press(bob, "Play"))
    assert not (await game.info()).seats[1].away


async def test_the_panel_works_in_a_dm_and_names_its_game(server, scene, ann, bob):
    scene.player(at="D10")
    await server.slash(ann, "reminders", where="dm")
    game = await stage(server, scene, ann, bob)
    await server.jump(DAY / 2 + 60)
    reminder = server.latest(ann, ann.user.dm_channel)
    panel = Panel(ann.user, reply_to(await ann.user.click(reminder, label="Play")))
    assert f"<#{server.channel.id}>" in panel.text
    await panel.press("Work")
    await ann.user.slash("work")
    assert (await view_of(game, ann)).me.money == 20


async def test_in_a_dm_a_command_does_not_guess_between_games(server, ann, bob):
    assert "aren't in a running game" in privately(await ann.user.slash("play"))
    other = server.guild.create_text_channel("livery")
    await Game.start(server, ann, bob)
    await Game.start(server, ann, bob, channel=other)
    assert f"<#{other.id}>" in privately(await ann.user.slash("play"))


async def test_each_person_gets_the_panel_in_their_own_language(server, scene, bob):
    scene.player(at="V13")
    greta = server.member("Greta", locale="de")
    await stage(server, scene, greta, bob)
    assert "Play" in labels(server.latest())
    assert "Tipp" in (await Panel.open(server, greta)).labels


async def test_my_hand_shows_cards_items_and_secrets(server, scene, ann, bob):
    scene.player(hand="Q♦", items="rifle", legendary=[4])
    await stage(server, scene, ann, bob)
    await server.slash(ann, "game status")
    text = privately(await server.press(ann, "My hand"))
    for shown in ("Q♦ Quickdraw", "Rifle", "Fee Lee Wong", "4"):
        assert shown in text
    assert "Q♦" not in privately(await server.slash(bob, "hand"))


async def test_anyone_can_see_the_board_as_a_picture_or_as_text(server, scene, ann, bob, cat):
    scene.player(at="V13")
    await stage(server, scene, ann, bob)
    board = Panel(cat, reply_to(await server.press(cat, "Board")))
    assert board.message.attachments
    await board.press("As text")
    assert not board.message.attachments
    assert "V13" in board.text
    assert board.text == privately(await server.slash(cat, "board", text=True))


async def test_without_its_picture_the_board_comes_as_text_and_the_panel_still_plays(
    server, scene, ann, bob
):
    scene.player(at="V13")
    await stage(server, scene, ann, bob)
    with mock.patch("cogs.common.drawing.workers.submit", side_effect=OSError):
        assert "V13" in privately(await server.slash(ann, "board"))
        assert "Prospect" in (await Panel.open(server, ann)).labels
    assert len(server.take_errors()) == 2


async def test_a_panel_whose_worker_has_died_is_built_by_the_next(server, scene, ann, bob):
    scene.player(at="D10")
    await stage(server, scene, ann, bob)
    panel, before = await Panel.open(server, ann), foreground.pids
    for pid in before:
        os.kill(pid, signal.SIGKILL)
    await panel.press("Work")
    assert "2 actions left" in text_of(server.latest(ann))
    assert set(foreground.pids) - set(before)


async def test_a_tap_is_played_and_its_panel_worded_in_one_job(server, scene, ann, bob):
    scene.player(at="D10")
    await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    with mock.patch.object(foreground, "submit", wraps=foreground.submit) as submit:
        await panel.press("Work")
    assert "2 actions left" in text_of(server.latest(ann))
    assert submit.call_count == 1
