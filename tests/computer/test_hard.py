"""What `hard` allows for, and what it has learned."""

import pytest
from msgspec.structs import replace

from engine.box.rewards import Reward
from engine.computer import Mind
from engine.computer.answers import ANSWERS
from engine.computer.answers.asked import Asked
from engine.computer.answers.turn import plan_actions
from engine.computer.difficulty import DIFFICULTIES
from engine.computer.effects import spend
from engine.computer.knowledge.static_odds import static_odds_of
from engine.computer.learned.features import CONTEXTS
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


def answer_with(scene, player, **weights):
    """For every number of turns left, these features weigh so much, and the rest nothing."""
    position = {feature: (weight,) * 5 for feature, weight in weights.items()}
    asked = asked_with(scene, player, Weights(position=position))
    return " ".join(ANSWERS[asked.question.kind](asked).answer)


def test_what_was_learned_chooses_a_discard(scene):
    ann = scene.player(hand="A♠ K♠ Q♠ 5♠ 9♥ 2♠")
    scene.play(ann, "end_turn")
    assert answer_with(scene, ann) != "A♠"
    assert answer_with(scene, ann, card_living_legend=-5.0) == "A♠"


@pytest.mark.parametrize("item", ["snake_oil", "miners_map"])
def test_what_was_learned_chooses_a_purchase(scene, item):
    ann = scene.player(at="R6", money=10)
    scene.state.turn.actions = 1
    assert answer_with(scene, ann, **{f"buys_{item}": 5.0}) == f"buy:{item}"


@pytest.mark.parametrize(("wp", "taken"), [(0, Reward(lp=1)), (1, Reward(cards=1))])
def test_a_learned_weight_shifts_with_the_context(scene, wp, taken):
    ann = scene.player(wp=wp)
    shifts = tuple(5.0 * (context == "wanted") for context in CONTEXTS)
    weights = Weights(position={"hoped_cards": (0.0,) * 5}, in_context={"hoped_cards": shifts})
    asked, offers = asked_with(scene, ann, weights), (Reward(lp=1), Reward(cards=1))
    assert max(offers, key=lambda offer: asked.gain(asked.outlook.odds.expect(offer))) == taken


@pytest.mark.parametrize(
    ("money", "stakes"), [(20, ["10", "10"]), (40, ["20", "20"]), (60, ["20", "10"])]
)
def test_it_sizes_its_faro_stakes_to_back_two_ranks_within_the_money_limit(scene, money, stakes):
    host, guest = scene.player(at="D5", money=10), scene.player(at="D2", money=money)
    scene.faro("4 9 Q", "4 9 Q K")
    scene.play(host, "faro")
    bets = []
    for _ in stakes:
        scene.play(guest, bet := answer_with(scene, guest))
        bets.append(bet.split(":"))
    assert [stake for _, _, stake in bets] == stakes
    assert len({rank for _, rank, _ in bets} & {"4", "9", "Q"}) == 2


@pytest.mark.parametrize("game", ["faro", "poker"])
def test_it_does_not_gamble_with_a_full_purse_and_no_use_for_the_point(scene, game):
    host, guest = scene.player(at="D5", money=10), scene.player(at="D2", hand="A♠ K♠", money=120)
    scene.play(host, game)
    declining = " ".join(scene.question(guest).default)
    assert answer_with(scene, guest, gp_to_1=5.0) != declining
    assert answer_with(scene, guest, gp_to_1=-5.0) == declining


@pytest.mark.parametrize(("weight", "answer"), [(-5.0, "yes"), (5.0, "pass")])
def test_it_spends_the_gazette_unless_holding_it_is_worth_more(scene, weight, answer):
    ann = scene.player(at="V11", items="gazette", mp=1)
    scene.encounter(win=Reward(mp=1))
    scene.play(ann, "heist_train")
    assert answer_with(scene, ann, power_gazette=weight) == answer
