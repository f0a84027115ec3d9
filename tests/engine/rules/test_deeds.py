"""Each deed that a goal can ask for is noticed when it is done, and not otherwise."""

from typing import get_args

import pytest

from engine.box.content import Deed
from engine.box.rewards import Reward
from engine.core.state import Cattle

HERD = {"cattle": Cattle("M2", "fame")}
POKER = {"at": "D5", "money": 20, "hand": "A♠", "gp": 1}
DONE = [
    ("move", {}, ["move:F33"]),
    ("move rail", {"at": "V11", "money": 10}, ["rail:F17"]),
    ("move trail", {"at": "S8"}, ["trail:F1"]),
    ("work", {"at": "R3"}, ["work"]),
    ("buy", {"at": "D1", "money": 10}, ["buy:snake_oil"]),
    ("upgrade", {"at": "D1", "money": 20, "items": "revolver"}, ["upgrade:revolver"]),
    ("prospect", {"at": "S1"}, ["prospect"]),
    ("deposit", {"at": "D10", "nuggets": 1}, ["deposit:1"]),
    ("revel", {"at": "R3", "money": 30}, ["revel:1"]),
    ("heal", {"at": "R1", "money": 10, "wounds": 1}, ["heal"]),
    ("acquire_cattle", {"at": "M2"}, ["cattle"]),
    ("move wrangle", {"at": "V10", **HERD}, ["move:V11", "wrangle"]),
    ("move rustle", HERD, ["move:F40", "rustle"]),
    ("move deliver_longhorn", {"longhorns": 1}, ["move:F40", "deliver_longhorns"]),
    ("frontier", {"at": "F3", "hand": "K♠"}, ["frontier"]),
    ("heist_bank win_fight", {"at": "D10", "hand": "K♠"}, ["heist_bank"]),
    ("lose_fight", {"at": "D10"}, ["heist_bank"]),
    ("heist_train", {"at": "V11"}, ["heist_train"]),
    ("duel win_fight", {"hand": "K♠"}, ["duel:1"]),
    ("arrest win_fight", {"hand": "K♠", "mp": 1}, ["arrest:1"]),
    ("rob win_fight", {"hand": "K♠"}, ["rob:1"]),
    ("move beat_bandit win_fight", {"at": "M2", "hand": "K♠"}, ["move:M1", Reward(lp=1)]),
    ("move beat_outlaw win_fight", {"at": "M2", "hand": "K♠"}, ["move:M8"]),
    ("play_poker win_poker", POKER, ["poker", Reward(lp=1)]),
    ("play_poker win_poker beat_high_roller", POKER, ["challenge"]),
    ("play_faro", POKER, ["faro", "bet:5:20"]),
    ("play_faro win_faro", POKER, ["faro", "bet:9:20"]),
]


@pytest.mark.parametrize(("deeds", "player", "answers"), DONE, ids=[row[0] for row in DONE])
def test_an_action_meets_the_goals_for_its_deeds_and_no_others(scene, deeds, player, answers):
    """GOAL-2"""
    ann, _ = scene.player(**player), scene.player(wp=1)
    for deed in get_args(Deed):
        scene.goal(ann, deed=deed)
    scene.bandits("M1")
    scene.foe("M8")
    scene.frontier("F3", 1)
    scene.high_roller("D5")
    scene.deck("A♥ A♦ 7♦ 3♠")
    if "faro" in answers:
        scene.faro("5 9 K", "5 9 K J")
    else:
        scene.npc_strength("8")
    scene.play(ann, *answers)
    met = set()
    while scene.asked(ann) == "goal":
        met.add(scene.content.goals[scene.question(ann).entry].deed)
        scene.play(ann, "pass")
    assert met == set(deeds.split())


def test_no_deed_is_left_out_above():
    assert {deed for deeds, _, _ in DONE for deed in deeds.split()} == set(get_args(Deed))
