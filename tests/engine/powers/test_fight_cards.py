"""Each fight card's effect falls on the player, here one who beats the bandit playing it."""

import pytest

from engine.box.rewards import Reward
from engine.core.events import CardsRevealed
from tests.engine.scene import shows


def facing(scene, rank, card="A♠", **counts):
    ann = scene.player(at="M2", hand=f"{card} 2♠ 2♣", money=20, lp=2, **counts)
    scene.bandits("M1")
    scene.npc_plays(rank)
    scene.play(ann, "move:M1", card)
    return ann


def purse(player):
    return {"wounds": player.wounds, "lp": player.lp, "$": player.money, "cards": len(player.hand)}


UNTOUCHED = {"wounds": 0, "lp": 2, "$": 20, "cards": 2}


@shows("fight_cards:2")
def test_the_two_wounds_and_costs_an_lp(scene):
    """FIGHT-5"""
    assert purse(facing(scene, "2")) == UNTOUCHED | {"wounds": 1, "lp": 1}


@shows("fight_cards:3")
def test_the_three_wounds_twice(scene):
    assert purse(facing(scene, "3")) == UNTOUCHED | {"wounds": 2}


@shows("fight_cards:4")
def test_the_four_wounds_and_costs_a_card(scene):
    ann = facing(scene, "4")
    scene.play(ann, "2♣")
    assert purse(ann) == UNTOUCHED | {"wounds": 1, "cards": 1}


@shows("fight_cards:5")
def test_the_five_wounds_and_makes_the_bandit_pay_lp_only(scene):
    ann = facing(scene, "5")
    assert (purse(ann), scene.asked(ann)) == (UNTOUCHED | {"wounds": 1, "lp": 3}, "action")


@pytest.mark.parametrize("card", ["A♠", "Q♠", "J♠"])
@shows("fight_cards:6")
def test_the_six_wounds_through_quickdraw_and_bulletproof(scene, card):
    ann = facing(scene, "6", card)
    assert (purse(ann), scene.asked(ann)) == (UNTOUCHED | {"wounds": 1}, "reward")


@pytest.mark.parametrize(
    ("penalty", "change"), [(Reward(wounds=1), "wounds"), (Reward(random_discards=1), "cards")]
)
@shows("fight_cards:7")
def test_the_seven_wounds_or_takes_a_random_card(scene, penalty, change):
    ann = facing(scene, "7")
    scene.play(ann, penalty)
    assert purse(ann) == UNTOUCHED | {change: 1}


@shows("fight_cards:8")
def test_the_eight_wounds(scene):
    assert purse(facing(scene, "8")) == UNTOUCHED | {"wounds": 1}


def test_a_fight_cards_wound_comes_on_top_of_losing(scene):
    """FIGHT-5, FIGHT-6"""
    assert purse(facing(scene, "8", "4♥")) == UNTOUCHED | {"wounds": 2, "cards": 3}


@pytest.mark.parametrize(
    ("answers", "change"),
    [([Reward(money=-10)], {"$": 10}), ([Reward(discards=1), "2♠"], {"cards": 1})],
)
@shows("fight_cards:9")
def test_the_nine_costs_a_card_or_ten_dollars_and_makes_the_bandit_pay_lp_only(
    scene, answers, change
):
    ann = facing(scene, "9")
    scene.play(ann, *answers)
    assert (purse(ann), scene.asked(ann)) == (UNTOUCHED | change | {"lp": 3}, "action")


@shows("fight_cards:10")
def test_the_ten_voids_a_lost_fight_and_both_sides_draw_again(scene):
    """FIGHT-10"""
    ann = scene.player(at="M2", hand="A♠")
    scene.bandits("M1")
    scene.fight_deck("10", "10", "8", "8")
    scene.deck("K♠")
    scene.play(ann, "move:M1", Reward(lp=1))
    played = [[side.card for side in event.fighters] for event in scene.events(CardsRevealed)]
    assert (played, ann.lp) == ([["A♠", "10"], ["K♠", "8"]], 1)


@shows("fight_cards:J")
def test_the_jack_pays_ten_dollars(scene):
    assert purse(facing(scene, "J")) == UNTOUCHED | {"$": 30}


@shows("fight_cards:Q")
def test_the_queen_deals_a_card(scene):
    assert purse(facing(scene, "Q")) == UNTOUCHED | {"cards": 3}


@shows("fight_cards:K")
def test_the_king_pays_an_lp(scene):
    assert purse(facing(scene, "K")) == UNTOUCHED | {"lp": 3}


@shows("fight_cards:A")
def test_the_ace_pays_a_point_of_any_kind_even_as_it_wins(scene):
    ann = facing(scene, "A")
    assert scene.rewards(ann) == {Reward(lp=1), Reward(mp=1), Reward(wp=1)}
    scene.play(ann, Reward(wp=1))
    assert (ann.wp, ann.wounds) == (1, 1)
