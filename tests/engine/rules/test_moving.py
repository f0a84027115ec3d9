from random import Random

import pytest

from engine.box.rewards import Reward
from engine.core.events import FightBegan, Moved
from engine.core.state import Cattle, Token
from engine.rules import riding
from tests.engine.scene import BOX


def test_a_move_on_foot_is_up_to_two_steps_to_another_space(scene):
    """MOVE-1"""
    ann = scene.player(at="V13")
    assert scene.reach(ann) == {"V7": 1, "V8": 1, "V1": 2, "V2": 2, "V3": 2, "V9": 2}
    scene.play(ann, "move:V9")
    assert (ann.space, scene.actions) == ("V9", 2)


@pytest.mark.parametrize(("longhorns", "steps"), [(0, 4), (1, 3), (3, 1), (5, 1)])
def test_each_longhorn_costs_a_step_down_to_one(scene, longhorns, steps):
    """MOVE-1"""
    ann = scene.player(items="mustang", longhorns=longhorns)
    assert max(scene.reach(ann).values()) == steps


def test_a_mesa_cannot_be_crossed(scene):
    """MOVE-1"""
    ann = scene.player(at="S3")
    assert set(scene.reach(ann)) == {"S1", "S2", "M4", "M5", "S4"}


@pytest.mark.parametrize("kind", ["bandit", "outlaw", "claim_jumper"])
def test_a_foe_ends_a_move_and_starts_a_fight(scene, kind):
    """MOVE-2, MOVE-4: not even a Sprint leads past him."""
    ann = scene.player(at="F1", hand="3♠ K♠")
    scene.bandits("F2") if kind == "bandit" else scene.foe("F2", kind)
    assert scene.reach(ann) == {"F2": 1}
    scene.play(ann, "move:F2")
    assert (scene.asked(ann), scene.question(ann).fight) == ("fight_card", kind)


def test_a_route_goes_round_a_bandit_but_through_a_longhorn(scene):
    """MOVE-2"""
    ann = scene.player(at="V13")
    scene.bandits("V7")
    scene.state.tokens["V8"] = Token("longhorn")
    scene.play(ann, "move:V2")
    assert (scene.events(Moved)[0].route, scene.events(FightBegan)) == (("V13", "V8", "V2"), [])


@pytest.mark.parametrize(("wp", "reach"), [(0, 5), (1, 0)])
def test_a_wanted_player_cannot_enter_the_sheriffs_space(scene, wp, reach):
    """MOVE-3"""
    ann = scene.player(at="F1", wp=wp)
    scene.state.sheriff = "F2"
    assert len(scene.reach(ann)) == reach


def test_becoming_wanted_beside_the_sheriff_starts_no_arrest(scene):
    """MOVE-3"""
    ann = scene.player(at="D4", hand="A♠")
    scene.play(ann, "use_card:A♠", Reward(wp=1))
    assert (ann.wp, scene.asked(ann), scene.events(FightBegan)) == (1, "action", [])


def test_extra_steps_belong_to_their_move(scene):
    """MOVE-4: cattle are delivered where the Sprint ends."""
    ann = scene.player(at="V7", hand="3♠", cattle=Cattle("M2", "fame"))
    scene.play(ann, "move:V11", "wrangle")
    assert (ann.mp, scene.actions) == (1, 2)


def test_movement_by_another_effect_is_not_a_move(scene):
    """MOVE-4"""
    ann = scene.player(hand="2♠ 3♠", items="whiskey quarter_horse+")
    scene.player(at="R3")
    scene.state.nuggets["R3"] = 1
    scene.play(ann, "use_card:2♠", "R3")
    assert (scene.asked(ann), ann.nuggets) == ("action", 0)


def test_loose_nuggets_are_picked_up_after_the_fight_as_far_as_they_fit(scene):
    """MOVE-5"""
    ann = scene.player(at="M2", nuggets=2, hand="K♠")
    scene.bandits("M1")
    scene.npc_strength("8")
    scene.state.nuggets["M1"] = 3
    scene.play(ann, "move:M1")
    assert ann.nuggets == 2
    scene.play(ann, Reward(lp=1))
    assert (ann.nuggets, scene.state.nuggets, scene.actions) == (4, {"M1": 1}, 2)


def test_the_rail_costs_ten_dollars_and_goes_on_at_full_speed(scene):
    """MOVE-6"""
    ann, bob = scene.player(at="V11", money=10, items="mule whiskey"), scene.player(at="B3")
    reach = scene.reach(ann, "rail")
    assert (reach["F17"], max(reach.values())) == (0, 3)
    scene.play(ann, "rail:B3", "player:1")
    assert (ann.space, ann.money, scene.actions, bob.wounds) == ("B3", 0, 2, 1)


def test_the_rail_needs_the_fare(scene):
    """MOVE-6"""
    assert scene.refusal(scene.player(at="F17"), "rail") == "no_money"


@pytest.mark.parametrize(("start", "end"), [("S8", "F1"), ("F1", "S8"), ("C9", "F35")])
def test_a_trail_is_a_move_to_the_other_end_of_the_pass_and_no_further(scene, start, end):
    """MOVE-7"""
    ann = scene.player(at=start, items="mustang")
    scene.state.nuggets[end] = 1
    assert scene.offered(ann, "trail") == {f"trail:{end}"}
    assert end not in scene.reach(ann)
    scene.play(ann, f"trail:{end}")
    assert (ann.space, ann.nuggets, scene.asked(ann), scene.actions) == (end, 1, "action", 2)


@pytest.mark.parametrize(
    ("start", "answers", "end"),
    [("V11", ["rail:F17"], "F17"), ("F1", ["trail:S8"], "S8"), ("M2", ["use_card:2♠", "R3"], "R3")],
)
def test_a_foe_waits_at_the_far_end_too(scene, start, answers, end):
    """MOVE-8"""
    ann = scene.player(at=start, money=10, hand="2♠ K♠ 3♠")
    scene.foe(end)
    assert set(scene.reach(ann, "rail")) <= {end}
    scene.play(ann, *answers)
    assert (ann.space, scene.asked(ann)) == (end, "fight_card")


@pytest.mark.parametrize(("start", "verb", "end"), [("V11", "rail", "F17"), ("F1", "trail", "S8")])
def test_the_sheriff_bars_the_far_end_to_the_wanted(scene, start, verb, end):
    """MOVE-8"""
    ann = scene.player(at=start, money=10, wp=1)
    scene.state.sheriff = end
    assert scene.refusal(ann, verb) == "no_way"


def test_being_taken_to_an_office_is_not_entering_it(scene):
    """MOVE-8"""
    ann = scene.player(at="V11", wp=1)
    scene.foe("D4")
    scene.encounter(win=Reward(arrest=True))
    scene.play(ann, "heist_train")
    assert (ann.space, scene.events(FightBegan)) == ("D4", [])


def test_a_ranch_gives_one_of_its_tokens_to_a_player_with_none(scene):
    """COW-1"""
    ann = scene.player(at="S7")
    scene.play(ann, "cattle")
    assert (ann.cattle.ranch, scene.actions) == ("S7", 2)
    assert scene.refusal(ann, "cattle") == "has_cattle"


@pytest.mark.parametrize(("wp", "mp", "money"), [(0, 1, 60), (1, 0, 40)])
def test_wrangling_pays_the_token_and_an_mp_unless_wanted(scene, wp, mp, money):
    """COW-2"""
    ann = scene.player(at="V10", cattle=Cattle("M2", "money"), wp=wp)
    scene.play(ann, "move:V11", "wrangle")
    assert (ann.mp, ann.wp, ann.money, ann.cattle) == (mp, wp, money, None)


@pytest.mark.parametrize(("start", "end"), [("S6", "S7"), ("F7", "F8"), ("F34", "F40")])
def test_rustling_pays_the_token_and_a_wp(scene, start, end):
    """COW-3"""
    ann = scene.player(at=start, cattle=Cattle("M2", "fame"))
    scene.play(ann, f"move:{end}", "rustle")
    assert (ann.wp, ann.lp, ann.cattle) == (1, 1, None)


def test_cattle_cannot_be_rustled_to_their_own_ranch(scene):
    """COW-3"""
    ann = scene.player(at="M3", cattle=Cattle("M2", "fame"))
    scene.play(ann, "move:M2")
    assert (scene.asked(ann), ann.cattle) == ("action", Cattle("M2", "fame"))


def test_a_delivery_may_be_declined(scene):
    """MOVE-5"""
    ann = scene.player(at="V10", cattle=Cattle("M2", "fame"), longhorns=1)
    scene.play(ann, "move:V11", "pass", "pass")
    assert (ann.cattle, ann.longhorns, ann.lp) == (Cattle("M2", "fame"), 1, 0)


@pytest.mark.parametrize(
    ("token", "after"),
    [
        ("card", (30, 1, 2, 0, 2)),
        ("heal", (30, 0, 1, 0, 2)),
        ("action", (10, 0, 2, 0, 3)),
        ("nugget", (0, 0, 2, 1, 2)),
        ("die", (0, 1, 2, 0, 2)),
    ],
)
def test_what_cattle_tokens_pay(scene, token, after):
    ann = scene.player(cattle=Cattle("M2", token), wounds=2)
    scene.dice("gravel")
    scene.play(ann, "move:F40", "rustle")
    assert (ann.money, len(ann.hand), ann.wounds, ann.nuggets, scene.actions) == after


def test_a_cattle_token_pays_a_point_of_either_kind(scene):
    ann = scene.player(at="V10", cattle=Cattle("M2", "point"))
    scene.play(ann, "move:V11", "wrangle")
    assert scene.rewards(ann) == {Reward(mp=1), Reward(wp=1)}


def test_a_longhorn_is_roped_with_an_action_beside_whatever_is_carried(scene):
    """COW-4"""
    ann = scene.player(at="M3", cattle=Cattle("M2", "fame"), longhorns=2)
    scene.state.tokens["M3"] = Token("longhorn")
    scene.play(ann, "longhorn")
    assert (ann.longhorns, scene.state.tokens, scene.actions) == (3, {}, 2)


@pytest.mark.parametrize(("start", "end"), [("M3", "M2"), ("V10", "V11"), ("F34", "F40")])
def test_each_longhorn_delivered_pays_an_lp_and_thirty_dollars(scene, start, end):
    """COW-5"""
    ann = scene.player(at=start, longhorns=2)
    scene.play(ann, f"move:{end}", "deliver_longhorns")
    assert (ann.lp, ann.money, ann.mp, ann.wp, ann.longhorns) == (2, 60, 0, 0, 0)


def test_the_sheriff_bars_the_last_step_of_a_move_too(scene):
    """MOVE-3"""
    ann = scene.player(at="V13", wp=1)
    scene.state.sheriff = "V9"
    assert set(scene.reach(ann)) == {"V7", "V8", "V1", "V2", "V3"}


def test_a_longhorn_starts_no_fight(scene):
    """MOVE-2"""
    ann = scene.player()
    scene.state.tokens["F33"] = Token("longhorn")
    scene.play(ann, "move:F33")
    assert (scene.events(FightBegan), scene.offered(ann, "longhorn")) == ([], {"longhorn"})


def test_the_view_keeps_the_routes_of_the_latest_turn_only(scene):
    ann, bob = scene.player(), scene.player(at="M3")
    scene.play(ann, "move:F33", "move:F32", "end_turn")
    assert [move.route[-1] for move in scene.match.public_view().moves] == ["F33", "F32"]
    scene.play(bob, Reward(money=20), "move:M4")
    assert [move.route for move in scene.match.public_view().moves] == [("M3", "M4")]


def test_the_quick_look_at_one_space_agrees_with_the_search_of_all():
    board, chance = BOX.board, Random(1)
    for start in chance.sample(list(board.spaces), 30):
        barred, *stops = chance.sample(sorted(board.within(start, 3, "ride")), 4)
        ride = riding.Ride(board, start, 4, (), "ride", frozenset(stops), barred)
        found = {space for space in board.spaces if riding.can_get_to(ride, space)}
        assert found == set(riding.reach(ride))
