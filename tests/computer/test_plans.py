"""A computer player on its own turn."""

import pytest

from engine.box.rewards import Reward
from engine.computer import Mind
from engine.core.events import Arrested
from tests.computer.playing import decision, picks, play_turns

LEVELS = pytest.mark.parametrize("level", ["normal", "hard"])


def test_a_prospector_fills_up_at_the_mine_and_banks_it(scene):
    digger = scene.player(at="V13", items="mule")
    scene.dice(*["nugget"] * 12)
    given = play_turns(scene, digger, turns=3, mind=Mind("normal", "prospector"))
    assert given[:2] == ["prospect", "prospect"]
    assert any(key in given for key in ("deposit:4", "deposit:6"))


@LEVELS
def test_early_on_it_buys_a_mount(scene, level):
    rider = scene.player(at="D2", money=120)  # with less, `hard` gambles for more first
    play_turns(scene, rider, mind=Mind(level))
    assert rider.mount


def test_it_sets_out_for_a_place_that_is_more_than_one_move_away(scene):
    digger = scene.player(at="V13", nuggets=4, mp=4)
    reason = decision(scene, digger).reason
    assert (reason.code, reason.space) == ("deposit", "D10")


def test_it_rides_round_a_bandit_that_it_has_no_card_for(scene):
    digger = scene.player(at="C1", nuggets=4, mp=4)
    scene.bandits("X1")
    assert play_turns(scene, digger) == ["move:C6", "move:V5", "move:D10"]


def test_a_rancher_takes_cattle_and_delivers_them(scene):
    rancher = scene.player(at="F8", items="mustang+", mp=2)
    scene.player(at="V1")
    given = play_turns(scene, rancher, mind=Mind("normal", "rancher"))
    assert given[0] == "cattle"
    assert "wrangle" in given


def test_at_the_bank_an_outlaw_robs_it_and_a_lawman_does_not(scene):
    ann = scene.player(at="D10", hand="Q♠", mp=1)
    scene.bandits("X1")
    assert picks(scene, ann, Mind("normal", "outlaw")) == "heist_bank"
    assert picks(scene, ann, Mind("normal", "lawman")) == "move:X1"


@pytest.mark.parametrize(("hand", "attacks"), [("Q♠", True), ("3♠", False)])
def test_it_picks_only_the_fights_it_is_likely_to_win(scene, hand, attacks):
    ann = scene.player(at="V13", hand=hand, items="revolver+")
    scene.player(at="V13", hand="7♥ 8♥")
    scene.state.last_round = 1
    scene.state.turn.actions = 1
    assert picks(scene, ann).startswith(("duel", "rob")) == attacks


def test_a_marshal_arrests_an_outlaw_who_is_running_away_with_the_game(scene):
    marshal = scene.player(hand="A♠", mp=2)
    scene.player(hand="3♥", wp=8)
    assert picks(scene, marshal) == "arrest:1"


def test_it_sets_the_sheriff_on_a_wanted_rival(scene):
    ann = scene.player(hand="4♠", mp=1)
    scene.player(at="D6", wp=7)
    play_turns(scene, ann)
    assert [arrest.seat for arrest in scene.events(Arrested)] == [1]


@LEVELS
def test_a_wanted_player_does_not_end_the_turn_beside_the_sheriff(scene, level):
    outlaw = scene.player(at="D2", wp=8, money=20, items="mustang")
    scene.state.turn.actions = 1
    play_turns(scene, outlaw, mind=Mind(level))
    assert scene.content.board.distance(outlaw.space, "D4") > 3


@LEVELS
def test_on_its_last_turn_it_turns_money_and_wounds_into_points(scene, level):
    ann = scene.player(at="R3", money=100, wounds=3)
    scene.state.last_round = 1
    play_turns(scene, ann, mind=Mind(level))
    assert (ann.lp, ann.wounds) == (3, 0)


def test_on_its_last_turn_it_digs_no_nuggets_that_it_cannot_bank(scene):
    ann = scene.player(at="V13", hand="5♠", money=30)
    scene.state.last_round = 1
    scene.state.turn.actions = 1
    assert picks(scene, ann) == "use_card:5♠"


def test_it_goes_out_of_its_way_for_a_secret_goal(scene):
    ann = scene.player(at="F33")
    scene.goal(ann, at=("outlaw_camp",))
    play_turns(scene, ann)
    assert ann.goals_shown


def test_it_plays_determination_for_the_extra_action(scene):
    ann = scene.player(at="B3", hand="K♠", money=40)
    assert play_turns(scene, ann, mind=Mind("normal", "gambler")).count("faro") == 4


def test_it_pays_for_a_frontier_token_with_the_cards_it_can_spare(scene):
    ann = scene.player(at="F12", hand="5♠ 8♥ Q♠")
    scene.player(at="V1")
    scene.frontier("F12", 6, Reward(lp=4))
    assert play_turns(scene, ann)[:3] == ["frontier", "5♠", "8♥"]


def test_it_takes_up_the_better_of_its_mounts(scene):
    ann = scene.player(items="mule mustang+")
    assert picks(scene, ann) == "equip:mustang"


def test_it_rides_out_and_back_for_nuggets_underfoot(scene):
    digger = scene.player(at="V5", mp=4)
    scene.state.nuggets["V5"] = 3
    assert picks(scene, digger) == "move:V5"


def test_it_does_not_play_scout_to_deliver_since_only_a_move_does(scene):
    ann = scene.player(at="F6", hand="8♠", longhorns=1, mp=5)
    scene.state.last_round, scene.state.turn.actions = 1, 1
    assert "use_card:8♠" in [choice.key for choice in scene.question(ann).choices]
    assert scene.content.board.distance("F6", "F8") > 1  # too far for a Move with a longhorn
    assert decision(scene, ann).reason.code != "deliver"


@LEVELS
def test_a_plan_does_not_play_a_card_that_a_fight_on_the_way_has_used_up(scene, level):
    ann = scene.player(at="V5", hand="5♥ 2♥", items="revolver+")
    scene.player(at="D10")
    scene.state.nuggets["D10"] = 3
    scene.bandits("V5")  # as while a reward is picked, before the foe leaves the board
    assert picks(scene, ann, Mind(level)) in [choice.key for choice in scene.question(ann).choices]
