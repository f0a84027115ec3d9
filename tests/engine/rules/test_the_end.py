import pytest

from engine.box.rewards import Reward
from engine.core.events import Score


def scores(scene, *players):
    for player in players:
        scene.player(**player)
    scene.at_end_of_round()
    scene.state.last_round = 1
    return sorted(scene.match.public_view().scores, key=lambda score: score.seat)


@pytest.mark.parametrize("target", [15, 20, 25])
def test_the_round_is_finished_and_then_everyone_takes_one_more_turn(scene, target):
    """END-1, SET-1"""
    scene.options(target=target)
    players = [scene.player(lp=target - 1), scene.player(lp=target), scene.player()]
    scene.play(players[0], "end_turn")
    assert scene.state.last_round is None
    turns = []
    while not scene.match.over:
        turns.append(scene.match.active)
        scene.play(players[turns[-1]], Reward(money=20), "end_turn")
    assert (turns, scene.match.questions) == ([1, 2, 0, 1, 2], {})


def test_the_final_score_is_itemised(scene):
    """END-2"""
    ann = {
        "lp": 10, "items": "revolver+ rifle mustang+ mule+", "money": 110, "legendary": [4, 2],
        "mp": 4, "wounds": 2,
    }  # fmt: skip
    assert scores(scene, ann)[0] == Score(
        seat=0, place=1, total=21, track=10, upgrades=4, money=1, legendary=6, marshal=2, wounds=-2
    )


def test_money_and_the_marshals_rows_score_in_steps(scene):
    """END-2"""
    steps = [(50, 0), (60, 1), (120, 3), (0, 6), (0, 7), (0, 9)]
    scored = scores(scene, *({"money": money, "mp": mp} for money, mp in steps))
    assert [score.money for score in scored[:3]] == [0, 1, 2]
    assert [score.marshal for score in scored] == [0, 1, 1, 2, 3, 3]


@pytest.mark.parametrize(
    ("wp", "lp"), [((5, 4, 0), [3, 1, 0]), ((5, 5, 1), [1, 1, 1]), ((0, 0), [0, 0])]
)
def test_the_most_wanted_gains_three_unless_tied(scene, wp, lp):
    """END-3"""
    assert [score.wanted for score in scores(scene, *({"wp": n} for n in wp))] == lp


@pytest.mark.parametrize(("gp", "lp"), [((3, 3, 2), [1, 1, 0]), ((1, 0), [1, 0]), ((0, 0), [0, 0])])
def test_the_leading_gamblers_gain_one(scene, gp, lp):
    """END-4"""
    assert [score.gambler for score in scores(scene, *({"gp": n} for n in gp))] == lp


@pytest.mark.parametrize(
    ("first", "second", "places"),
    [
        ({"lp": 11}, {"lp": 9, "mp": 3}, [1, 2]),
        ({"lp": 9, "mp": 2, "nuggets": 4}, {"lp": 7, "wp": 3}, [2, 1]),
        ({"lp": 9, "mp": 3}, {"lp": 7, "wp": 2, "nuggets": 4}, [1, 2]),
        ({"lp": 10}, {"lp": 11, "nuggets": 1, "wounds": 1}, [2, 1]),
        ({"lp": 11, "wounds": 1}, {"lp": 10}, [2, 1]),
        ({"lp": 10, "money": 50}, {"lp": 10}, [1, 1]),
    ],
)
def test_ties_go_to_points_then_nuggets_then_wounds(scene, first, second, places):
    """END-5"""
    assert [score.place for score in scores(scene, first, second)] == places
