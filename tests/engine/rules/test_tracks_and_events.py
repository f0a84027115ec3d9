import pytest

from engine.box.content import Placement
from engine.box.rewards import Reward
from engine.core.events import Flipped, LegendaryDrawn, NoEffect
from engine.core.state import Token


def gaining(scene, reward, **counts):
    ann = scene.player(at="V11", **counts)
    scene.encounter(win=reward)
    scene.play(ann, "heist_train")
    return ann


def events(scene):
    return [flip.entry for flip in scene.events(Flipped) if flip.table == "events"]


@pytest.mark.parametrize(
    ("space", "pay"),
    list(
        enumerate([(20, 0), (20, 0), (0, 2), (30, 0), (30, 0), (0, 4), (40, 0), (40, 0), (0, 6)], 1)
    ),
)
def test_what_each_marshal_space_pays(scene, space, pay):
    """TRACK-1"""
    ann = gaining(scene, Reward(mp=1), mp=space - 1)
    assert (ann.mp, (ann.money, ann.lp)) == (space, pay)


def test_every_space_passed_pays(scene):
    """TRACK-1"""
    ann = gaining(scene, Reward(mp=3))
    assert (ann.money, ann.lp) == (40, 2)


@pytest.mark.parametrize(("space", "lp"), list(enumerate([1, 1, 1, 2, 2, 2, 3, 3, 3], 1)))
def test_even_wanted_spaces_draw_and_the_row_scores_at_the_end_of_the_turn(scene, space, lp):
    """TRACK-2"""
    ann = gaining(scene, Reward(wp=1), wp=space - 1)
    assert (len(ann.hand), ann.lp) == (space in (2, 4, 6, 8), 0)
    scene.play(ann, "end_turn")
    assert ann.lp == lp


@pytest.mark.parametrize("track", ["mp", "wp"])
def test_a_point_past_nine_is_an_lp_and_still_counts_as_gained(scene, track):
    """TRACK-3"""
    ann = gaining(scene, Reward(**{track: 2}), hand="7♥", **{track: 9})
    assert (getattr(ann, track), ann.lp, scene.question(ann).power) == (9, 2, "reputation")


def test_a_marshal_who_gains_wp_loses_their_mp(scene):
    """TRACK-4"""
    ann = gaining(scene, Reward(wp=1), mp=5)
    assert (ann.mp, ann.wp) == (0, 1)


@pytest.mark.parametrize(("even", "after"), [(False, (0, 4, 0)), (True, (1, 0, 20))])
def test_the_wanted_gain_mp_only_where_it_says_so(scene, even, after):
    """TRACK-4"""
    ann = gaining(scene, Reward(mp=1, even_if_wanted=even), wp=4)
    assert (ann.mp, ann.wp, ann.money) == after


@pytest.mark.parametrize(("space", "size"), [(1, 1), (3, 1), (5, 2)])
def test_three_gambler_spaces_pay_money_or_cards(scene, space, size):
    """TRACK-5"""
    ann = gaining(scene, Reward(gp=1), gp=space - 1, wp=1)
    assert scene.rewards(ann) == {Reward(money=10 * size), Reward(cards=size)}


@pytest.mark.parametrize(("space", "pay"), [(2, (1, 0)), (4, (0, 1)), (6, (2, 0)), (7, (0, 2))])
def test_the_other_gambler_spaces_pay_lp_or_tokens(scene, space, pay):
    """TRACK-5"""
    ann = gaining(scene, Reward(gp=1), gp=space - 1, mp=1)
    assert (ann.gp, ann.mp, (ann.lp, len(ann.legendary))) == (space, 1, pay)


def test_each_gp_past_seven_draws_two_tokens(scene):
    """TRACK-6"""
    ann = gaining(scene, Reward(gp=2), gp=7)
    assert (ann.gp, ann.lp, [draw.count for draw in scene.events(LegendaryDrawn)]) == (7, 0, [2, 2])


@pytest.mark.parametrize("track", ["lp", "mp", "wp", "gp"])
@pytest.mark.parametrize(("before", "fired"), [(2, False), (3, True), (4, True)])
def test_reaching_or_passing_a_marker_resolves_an_event(scene, track, before, fired):
    """EVENT-1"""
    scene.state.markers[track] = [5]
    ann = gaining(scene, Reward(**{track: 2}), **{track: before})
    if scene.asked(ann) == "reward":
        scene.play(ann, "reward:0")
    assert (events(scene), scene.state.markers[track]) == (["calm"] * fired, [5] * (not fired))


def test_events_wait_for_the_action_to_end_and_come_in_order(scene):
    """EVENT-1: an empty pile is reshuffled."""
    scene.state.markers["lp"] = [5, 10, 15]
    scene.event("first")
    ann = scene.player(at="V11", lp=4, items="rifle mule")
    scene.encounter(win=Reward(lp=11, upgrade="any"))
    scene.play(ann, "heist_train")
    assert events(scene) == []
    scene.play(ann, "mule")
    assert (events(scene)[:2], len(events(scene))) == (["first", "calm"], 3)


def test_the_man_in_black_and_final_scoring_fire_no_event(scene):
    """EVENT-1"""
    scene.state.markers["lp"], scene.state.last_round = [5], 1
    ann, _ = scene.player(lp=4, money=120), scene.player()
    rider = scene.man_in_black(card="10", lp=4)
    scene.state.active = 1
    scene.play(scene.state.players[1], "end_turn")
    assert (rider.lp, scene.state.scores[0].seat, events(scene)) == (5, ann.seat, [])


def placing(scene, *placements, **fields):
    scene.entry("outlaws", "spare", fight=2, reward=Reward())
    scene.entry("claim_jumpers", "spare", fight=2, reward=Reward())
    scene.event(
        place=tuple(Placement(piece, tuple(at.split())) for piece, at in placements), **fields
    )
    scene.state.markers["lp"] = [1]
    scene.encounter(win=Reward(lp=1))
    scene.play(scene.state.players[0], "heist_train")


@pytest.mark.parametrize("piece", ["outlaw", "claim_jumper", "longhorn", "bandit"])
def test_a_piece_goes_only_where_there_is_no_figure_or_token(scene, piece):
    """EVENT-2"""
    ann, _ = scene.player(at="V11"), scene.player(at="M3")
    scene.man_in_black(at="M4")
    scene.bandits("M5")
    scene.foe("M6")
    scene.frontier("F3", 1)
    scene.state.nuggets["M7"] = 1
    placing(scene, (piece, "M3 M4 M5 M6 F3 D4 M7 F1"))
    assert scene.offered(ann) == {"M7", "F1"}
    scene.play(ann, "F1")
    view = scene.match.public_view()
    assert view.tokens.get("F1", "bandit" if "F1" in view.bandits else None) == piece


def test_the_train_occupies_nothing(scene):
    """EVENT-2"""
    scene.player(at="V11")
    scene.event("second", hideouts=("C",))
    scene.event(train_to="C9")
    scene.state.markers["lp"] = [1, 2]
    scene.encounter(win=Reward(lp=2))
    scene.play(scene.state.players[0], "heist_train")
    assert (scene.match.public_view().train, scene.state.bandits) == ("C9", ["V7", "C9"])


def test_with_an_empty_supply_a_placement_is_skipped(scene):
    """EVENT-2"""
    scene.player(at="V11", longhorns=6)
    scene.bandits("F2", "F4", "F5", "F7", "F9", "F10")
    placing(scene, ("longhorn", "M3"), ("outlaw", "M4"), ("outlaw", "M5"), hideouts=("A",))
    assert (list(scene.state.tokens), len(scene.state.bandits)) == (["M4"], 6)


def test_nobody_is_asked_where_a_piece_goes_when_none_is_left(scene):
    """EVENT-2"""
    ann = scene.player(at="D10", lp=4, nuggets=1)
    scene.bandits("F2", "F4", "F5", "F7", "F9", "F10")
    scene.event(place=(Placement("bandit", ("M1", "S8")),))
    scene.state.markers["lp"] = [5]
    scene.play(ann, "deposit:1")
    assert (scene.asked(ann), scene.events(NoEffect)) == ("action", [NoEffect("none_left")])


def test_a_high_roller_sits_down_whoever_is_there_but_one_to_a_saloon(scene):
    """EVENT-3"""
    scene.player(at="V11")
    scene.player(at="D5")
    for name in ("one", "two"):
        scene.entry("high_rollers", name, cards=4, reward=Reward())
    placing(scene, ("high_roller", "D5"), ("high_roller", "D9"))
    assert list(scene.state.high_rollers) == ["D5"]


def test_a_fought_outlaw_and_a_delivered_longhorn_can_be_placed_again(scene):
    """EVENT-4"""
    ann = scene.player(hand="K♠", longhorns=6)
    scene.foe("F40")
    scene.npc_strength("8")
    scene.state.markers["lp"] = [5]
    scene.event(place=(Placement("outlaw", ("M3",)), Placement("longhorn", ("M4",))))
    scene.play(ann, "move:F40", "deliver_longhorns")
    assert scene.state.tokens == {"M3": Token("outlaw", "on_F40"), "M4": Token("longhorn")}


def test_a_challenged_high_roller_can_be_placed_again(scene):
    """EVENT-4"""
    ann = scene.player(at="D5", money=20, hand="A♠")
    scene.high_roller("D5", reward=Reward(lp=1))
    scene.deck("A♥ A♦ K♠ 4♠ 7♥ 5♣")
    scene.state.markers["lp"] = [1]
    scene.event(place=(Placement("high_roller", ("R2",)),))
    scene.play(ann, "challenge")
    assert scene.state.high_rollers == {"R2": "shark"}
