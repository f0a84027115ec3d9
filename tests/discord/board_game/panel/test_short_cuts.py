"""Taps and retyping that would decide nothing are not asked for."""

import pytest

from tests.discord.board_game.staging import Panel, stage, view_of
from tests.discord.harness import privately
from tests.engine.scene import BOX


async def test_a_place_worth_the_ride_is_one_tap_and_its_danger_is_named(server, scene, ann, bob):
    scene.player(at="D6", hand="Q♥", nuggets=2)
    scene.bandits("X1")
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    assert [label for label in panel.labels if "🐎" in label] == ["🐎 Bank D10", "🐎 Hideout X1 ⚔️"]
    assert "⚠ Fight a bandit" in panel.text
    await panel.press("🐎 Bank")
    assert (await view_of(game, ann)).me.space == "D10"


async def test_a_store_with_one_thing_to_afford_offers_it_at_once(server, scene, ann, bob):
    scene.player(at="B5", money=10)
    scene.state.trading_post, scene.state.general_store = ["miners_map", "rifle"], []
    await stage(server, scene, ann, bob)
    assert (await Panel.open(server, ann)).labels[0] == "Buy Miner's Map for $10"


async def test_lesser_amounts_get_a_menu_only_when_there_are_several(server, scene, ann, bob):
    scene.player(at="D10", nuggets=4)
    await stage(server, scene, ann, bob)
    assert len((await Panel.open(server, ann)).listed("Other actions")) == 3


async def test_each_way_to_pay_at_the_frontier_is_a_button(server, scene, ann, bob):
    scene.player(at="F3", hand="K♠ Q♠ 9♥")
    scene.state.frontier["F3"] = max(BOX.frontier.values(), key=lambda token: token.number).id
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    paid = [set(label.split()[2::2]) for label in panel.labels if label.startswith("Explore with")]
    assert sorted(map(sorted, paid)) == [["9♥", "K♠"], ["9♥", "Q♠"], ["K♠", "Q♠"]]
    await panel.press(next(label for label in panel.labels if "9♥" in label and "K♠" in label))
    assert (await view_of(game, ann)).hand == ("Q♠",)


async def test_a_wanted_player_sends_the_sheriff_far_off_with_one_tap(server, scene, ann, bob):
    scene.player(at="D8", hand="4♠", wp=1)
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.choose("4♠ Manhunt")
    reach = [choice.space for choice in (await view_of(game, ann)).question.choices]
    await panel.press(panel.labels[0])
    sheriff = (await view_of(game, ann)).public.sheriff
    assert BOX.board.distance("D8", sheriff) == max(BOX.board.distance("D8", s) for s in reach)


async def test_buttons_that_do_the_same_share_one_line_of_explanation(server, scene, ann, bob):
    scene.player(at="D6", hand="8♠")
    scene.state.frontier.update(zip(("F3", "F6"), BOX.frontier, strict=False))
    await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.press("8♠")
    assert "▸ **Frontier F3**, **Frontier F6**: " in panel.text


async def test_the_panel_says_what_quickdraw_would_cancel(server, scene, ann, bob):
    scene.player(at="D7", hand="Q♦")
    scene.bandits("X1")
    scene.npc_plays("3")
    await stage(server, scene, ann, bob)
    text = privately(await server.slash(ann, "move", to="X1"))
    assert "What their 3 means for you" in text
    assert "Use Quickdraw?" in text


@pytest.mark.parametrize("typed", ["d 10", "D-10", "go to teh bank", "nearest bank please"])
async def test_a_move_typed_on_a_phone_is_understood(server, scene, ann, bob, typed):
    scene.player(at="D6")
    game = await stage(server, scene, ann, bob)
    await server.slash(ann, "move", to=typed)
    assert (await view_of(game, ann)).me.space == "D10"


async def test_a_move_that_falls_short_of_its_place_says_by_how_much(server, scene, ann, bob):
    scene.player(at="V13")
    await stage(server, scene, ann, bob)
    text = privately(await server.slash(ann, "move", to="bank"))
    assert "Toward the bank · To V3, 2 steps short" in text


async def test_an_answer_that_fits_nothing_lists_the_deeds_before_moves(server, scene, ann, bob):
    scene.player(at="V13")
    await stage(server, scene, ann, bob)
    assert "- Prospect" in privately(await server.slash(ann, "answer", choice="xyzzy"))


async def test_a_ride_to_an_empty_space_says_where_it_is_bound(server, scene, ann, bob):
    scene.player(at="V12", nuggets=4)
    await stage(server, scene, ann, bob)
    rides = [label for label in (await Panel.open(server, ann)).labels if "🐎" in label]
    assert rides[0].endswith(", toward Bank D10")


async def test_the_advised_ride_names_its_goal_also_if_it_stops_at_a_place(server, scene, ann, bob):
    scene.player(at="S1", nuggets=4, money=80, mp=1)
    await stage(server, scene, ann, bob)
    ride = next(label for label in (await Panel.open(server, ann)).labels if "🐎" in label)
    assert ride.startswith("🐎 General Store D")
    assert ride.endswith(", toward Bank D10")


async def test_a_fight_beyond_the_pass_shows_on_its_button(server, scene, ann, bob):
    scene.player(at="F1")
    scene.bandits("S8")
    await stage(server, scene, ann, bob)
    assert "⛰️ Hideout S8 ⚔️" in (await Panel.open(server, ann)).labels
