"""What `hard` allows for, and what it has learned."""

import pytest
from msgspec.structs import replace

from engine.box.rewards import Reward
from engine.computer import Mind
from engine.computer.answers.asked import Asked
from engine.computer.answers.turn import plan_actions
from engine.computer.difficulty import DIFFICULTIES
from engine.computer.effects import spend
from engine.computer.knowledge.static_odds import static_odds_of
from engine.computer.learned.weights import Weights
from engine.computer.outlook import Outlook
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


def asked_with(scene, player, weights):
    view, hard = scene.match.view(player.seat), replace(DIFFICULTIES["hard"], weights=weights)
    return Asked(Outlook(static_odds_of(scene.content), view, hard, HARD), view.question, "seed")


@pytest.mark.parametrize("game", ["faro", "poker"])
def test_what_was_learned_chooses_between_deeds_on_one_space(scene, game):
    ann = scene.player(at="B3", hand="5♠ 8♥ 9♣", money=60)
    asked = asked_with(scene, ann, Weights(position={f"plans_{game}": (5.0,) * 5}))
    plan = plan_actions(asked, asked.question.choices).best_plan()
    assert plan.turn_end.deeds == (game,) * 3


@pytest.mark.parametrize(("weight", "taken"), [(2.0, Reward(mp=1)), (-2.0, Reward(lp=1))])
def test_what_was_learned_chooses_a_reward(scene, weight, taken):
    ann = scene.player(at="X1", hand="A♠")
    asked = asked_with(scene, ann, Weights(position={"mp_to_1": (weight,) * 5}))
    offers = (Reward(lp=1), Reward(mp=1))
    assert max(offers, key=lambda offer: asked.gain(asked.outlook.odds.expect(offer))) == taken


def test_a_plan_counts_on_saddle_up_for_later_in_the_turn(scene):
    ann = scene.player(at="V13", hand="2♠", nuggets=1, mp=2)
    scene.state.last_round = 1
    asked = asked_with(scene, ann, Weights())
    plan = plan_actions(asked, asked.offers("prospect")).best_plan()
    assert (plan.deeds, plan.hand) == (("prospect", "deposit"), ())
