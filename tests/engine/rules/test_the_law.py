import pytest

from engine.box.rewards import Reward
from engine.core.events import FightBegan, SheriffMoved
from engine.core.state import Cattle


def hunter(scene, sheriff="D4"):
    """A Marshal who is about to play Manhunt."""
    scene.state.sheriff = sheriff
    return scene.player(hand="4♦", mp=1)


def test_the_sheriff_stays_put_while_nobody_is_wanted(scene):
    """LAW-1"""
    ann = hunter(scene)
    scene.play(ann, "use_card:4♦")
    assert (scene.asked(ann), scene.events(SheriffMoved)) == ("action", [])


@pytest.mark.parametrize(("start", "end"), [("V11", "F17"), ("F1", "S8"), ("C9", "F35")])
def test_the_rail_and_the_passes_are_one_step_for_the_sheriff(scene, start, end):
    """LAW-1"""
    ann, _ = hunter(scene, start), scene.player(wp=1)
    scene.play(ann, "use_card:4♦")
    assert scene.reach(ann, "space")[end] == 1


def test_bandits_do_not_stop_the_sheriff(scene):
    """LAW-1"""
    ann, _ = hunter(scene, "F1"), scene.player(wp=1)
    scene.bandits("F2")
    scene.play(ann, "use_card:4♦", "F4")
    assert scene.events(SheriffMoved)[0].route == ("F1", "F2", "F4")


@pytest.mark.parametrize(("wp", "sheriff"), [(0, "D4"), (1, "B4")])
def test_putting_the_sheriff_on_a_space_is_his_entering_it(scene, wp, sheriff):
    """LAW-1"""
    ann, bob = scene.player(at="B5", money=10), scene.player(at="F8", wp=wp)
    scene.event(sheriff_to="F8")
    scene.play(ann, "buy:gazette")
    assert (scene.state.sheriff, bob.wounds) == (sheriff, wp)


def test_the_sheriff_stops_at_the_wanted_who_all_discard_and_one_fights(scene):
    """LAW-2"""
    ann = hunter(scene, "F1")
    bob = scene.player(at="F2", wp=1, hand="K♠ 2♠")
    cy = scene.player(at="F2", wp=1, hand="K♥ 2♣")
    dee = scene.player(at="F2", hand="K♦ 2♦")
    scene.play(ann, "use_card:4♦")
    assert "F4" not in scene.offered(ann)
    scene.play(ann, "F2")
    scene.play(cy, "2♣")
    scene.play(bob, "2♠")
    assert scene.offered(ann) == {"player:1", "player:2"}
    scene.play(ann, "player:2")
    scene.play(cy, "give_up")
    assert [(p.space, len(p.hand)) for p in (bob, cy, dee)] == [("F2", 1), ("B4", 2), ("F2", 2)]


def test_the_sheriff_may_make_several_arrests_in_a_turn(scene):
    """LAW-2"""
    ann = scene.player(hand="4♦ 4♣")
    bob, cy = scene.player(at="D5", wp=1), scene.player(at="D2", wp=1)
    scene.play(ann, "use_card:4♦", "D5", "use_card:4♣", "D2")
    assert (bob.wp, cy.wp) == (0, 0)


@pytest.mark.parametrize(("at", "office"), [("V11", "D4"), ("F17", "B4")])
def test_an_arrest_takes_points_stock_and_half_the_purse(scene, at, office):
    """LAW-3"""
    ann = hunter(scene, "V10")
    bob = scene.player(
        at=at, wp=5, money=50, nuggets=3, longhorns=2, cattle=Cattle("M2", "fame"), hand="2♠ 2♣"
    )
    scene.npc_strength("8")
    scene.play(ann, "use_card:4♦", at)
    scene.play(bob, "2♠", "2♣")
    assert (bob.wp, bob.cattle, bob.longhorns, bob.money, bob.nuggets) == (0, None, 0, 20, 1)
    assert (bob.space, scene.state.sheriff, bob.wounds, len(bob.hand)) == (office, office, 1, 1)


def test_a_train_encounter_can_arrest_a_marshal_who_keeps_their_mp(scene):
    """LAW-3"""
    ann = scene.player(at="V11", mp=3, money=40)
    scene.encounter(fight=4, win=Reward(), loss=Reward(arrest=True))
    scene.play(ann, "heist_train")
    assert (ann.space, ann.mp, ann.money, ann.wounds) == ("D4", 3, 20, 1)


def test_a_beaten_sheriff_pays_nothing_and_goes_home_without_another_arrest(scene):
    """LAW-4"""
    ann = hunter(scene, "F1")
    bob, cy = scene.player(at="F2", wp=2, hand="A♠ 2♠"), scene.player(at="B4", wp=1)
    scene.npc_strength("8")
    scene.play(ann, "use_card:4♦", "F2")
    scene.play(bob, "2♠", "A♠")
    assert (bob.wp, bob.lp, bob.money, bob.space) == (2, 0, 0, "F2")
    assert (scene.state.sheriff, cy.wp, len(scene.events(FightBegan))) == ("B4", 1, 1)


def test_out_of_turn_reactions_against_the_sheriff_are_settled_with_the_card(scene):
    """TURN-7"""
    ann, bob = hunter(scene), scene.player(at="D5", wp=1, hand="2♠ 7♥ 6♠")
    scene.npc_strength("8")
    scene.play(ann, "use_card:4♦", "D5")
    scene.play(bob, "2♠", "7♥")
    assert scene.asked(bob) == "arm"
    scene.play(bob, ["stick_em_up"])
    assert (bob.wp, bob.hand, scene.asked(ann)) == (1, [], "action")


def test_he_steps_out_and_back_to_reach_a_wanted_player_on_his_own_space(scene):
    """LAW-1"""
    ann, bob = hunter(scene), scene.player(at="D4", wp=3, hand="5♠ 2♠")
    scene.play(ann, "use_card:4♦", "D4")
    start, aside, end = scene.events(SheriffMoved)[0].route
    assert (start, aside != "D4", end, scene.asked(bob)) == ("D4", True, "D4", "discard")
