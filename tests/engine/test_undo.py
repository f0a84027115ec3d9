import pytest

from engine.box.content import Placement
from engine.box.rewards import Reward
from engine.core.questions import RefusedError


def refusal(scene, player):
    with pytest.raises(RefusedError) as refused:
        scene.match.undo(player.seat)
    return refused.value.refusal.code


def test_a_player_steps_back_through_their_turn_to_its_start(scene):
    ann = scene.player(at="R3", money=30)
    before = scene.match.view(0)
    scene.play(ann, "revel:1", "move:R4")
    scene.match.undo(0)
    assert (scene.match.view(0).me.space, scene.match.view(0).me.lp) == ("R3", 1)
    assert scene.match.undo(0).first == 0
    assert (scene.match.view(0), before.can_undo) == (before, False)


@pytest.mark.parametrize(
    ("player", "answers"),
    [
        ({"hand": "9♠"}, ["use_card:9♠"]),
        ({"at": "S1"}, ["prospect"]),
        ({"at": "M2"}, ["cattle"]),
        ({"at": "V11"}, ["heist_train"]),
        ({"at": "D5", "money": 10}, ["faro"]),
        ({"hand": "8♠"}, ["use_card:8♠"]),
    ],
)
def test_a_draw_a_roll_a_flip_or_a_look_cannot_be_undone(scene, player, answers):
    ann = scene.player(**player)
    scene.play(ann, *answers)
    assert refusal(scene, ann) == "undo_revealed"


def test_undo_goes_back_as_far_as_the_last_reveal(scene):
    ann = scene.player(at="S1")
    scene.play(ann, "prospect", "work")
    scene.match.undo(0)
    assert (scene.match.view(0).turn.actions, refusal(scene, ann)) == (2, "undo_revealed")


def test_an_attack_can_be_taken_back_until_the_defender_has_finished_answering(scene):
    ann, bob = scene.player(hand="K♠"), scene.player(hand="2♠ 6♠")
    scene.play(ann, "duel:1")
    assert refusal(scene, bob) == "nothing_to_undo"
    scene.match.undo(0)
    assert scene.asked(bob) is None
    scene.play(ann, "duel:1")
    scene.play(bob, "2♠")
    scene.match.undo(0)  # the defender has yet to arm, which the attacker must not notice
    assert (scene.asked(ann), scene.asked(bob)) == ("action", None)
    scene.play(ann, "duel:1")
    scene.play(bob, "2♠", [])
    assert refusal(scene, ann) == "undo_revealed"


def test_a_turn_that_has_ended_stays_ended(scene):
    ann = scene.player()
    scene.play(ann, "end_turn")
    assert refusal(scene, ann) == "nothing_to_undo"


def test_the_sheriff_cannot_be_called_back_once_he_has_shown_someones_last_card(scene):
    ann = scene.player(hand="4♦")
    scene.player(at="D5", wp=1, hand="A♠")
    scene.player(at="D5", wp=1, hand="K♠")
    scene.play(ann, "use_card:4♦", "D5")
    assert (scene.asked(ann), refusal(scene, ann)) == ("sheriff_target", "undo_revealed")


def test_a_use_of_chance_cannot_be_undone_even_if_nobody_saw_it(scene):
    ann = scene.player(at="B5", money=10)
    scene.entry("outlaws", "spare", fight=2, reward=Reward())
    scene.event(place=(Placement("outlaw", ("M3", "M4")),))
    scene.play(ann, "buy:gazette", "M3")
    assert refusal(scene, ann) == "undo_revealed"
