"""What `hard` allows for, and `normal` does not."""

import pytest

from engine.computer import Mind
from engine.computer.effects import spend
from engine.rewards import Reward
from tests.computer.playing import decision, outlook

HARD = Mind("hard")


def test_a_plan_keeps_no_more_cards_than_the_hand_limit_and_keeps_the_best(scene):
    ann = scene.player(at="D7", hand="A♠ A♥ K♠ K♥ 5♠ 5♣ 6♠", wounds=1)
    seen = outlook(scene, ann)
    sketch = seen.sketch()
    spend(seen, sketch, 3)
    assert set(sketch.hand) == {"A♠", "A♥", "K♠", "K♥"}


def test_an_arrest_costs_less_to_a_rival_who_has_had_their_last_turn(scene):
    ann, bob, cy = scene.player(at="V5", wp=5), scene.player(), scene.player(at="R2", wp=5)
    scene.state.last_round = 1
    scene.play(ann, "end_turn")
    seen = outlook(scene, bob)
    played, to_play = (seen.cost_of_arrest(seen.public.players[p.seat]) for p in (ann, cy))
    assert to_play - played >= 2  # the row that the last turn still scores


def test_an_arrest_is_worth_more_if_it_leaves_one_the_most_wanted(scene):
    ann, bob = scene.player(at="R2", wp=3), scene.player(at="V5", wp=5)
    cy = scene.player(at="F40", wp=1)
    scene.state.last_round = 1

    def own_gain():
        seen = outlook(scene, ann)
        rival = seen.public.players[bob.seat]
        return seen.worth_of_arrest(rival) - seen.rivalry(bob.seat) * seen.cost_of_arrest(rival)

    assert round(own_gain(), 6) == 2
    cy.wp = 4
    assert own_gain() == 0


@pytest.mark.parametrize(("space", "taken"), [("F40", Reward(wp=1)), ("D5", Reward(mp=1))])
def test_it_takes_a_wanted_point_far_from_the_sheriff_and_not_beside_him(scene, space, taken):
    ann = scene.player(at=space, hand="A♠")
    for _ in range(3):
        scene.player()
    scene.state.turn.actions = 1
    scene.play(ann, "use_card:A♠")
    (choice,) = scene.question(ann).pick(decision(scene, ann, HARD).answer)
    assert choice.reward == taken
