from fractions import Fraction
from itertools import permutations

import pytest

from engine.box.cards import RANKS
from engine.core.events import FaroBonus, FaroDealt, FaroTurned
from tests.engine.scene import Scene

SHOWN = "5 9 K"


def test_faro_needs_a_saloon_and_ten_dollars(scene):
    """FARO-1"""
    ann = scene.player(at="D5")
    assert scene.refusal(ann, "faro") == "no_money"
    scene.play(ann, "work", "move:D6")
    assert scene.refusal(ann, "faro") == "not_at"


@pytest.mark.parametrize(("answers", "money"), [(["pass"], 10), (["bet:5:10", "leave"], 20)])
def test_the_host_gains_ten_dollars_before_betting_if_anyone_joins(scene, answers, money):
    """FARO-1"""
    ann, bob = scene.player(at="D5", money=10), scene.player(at="D1", money=10, gp=1)
    scene.player(at="R2", money=10)
    scene.play(ann, "faro")
    scene.play(bob, *answers)
    assert (ann.money, "bet:5:20" in scene.offered(ann)) == (money, money == 20)


def test_three_of_four_cards_are_shown_and_all_go_under_the_deck(scene):
    """FARO-2, FARO-6, LIM-5"""
    ann = scene.player(at="D5", money=10)
    scene.faro(SHOWN, "5 9 K J")
    scene.play(ann, "faro", "bet:K:10", "stay")
    assert scene.events(FaroDealt)[0].shown == ("5", "9", "K")
    assert set(scene.state.fight_deck[:4]) == {"5", "9", "K", "J"}
    assert "'J'" not in repr(scene.history)


def test_up_to_two_bets_of_ten_or_twenty_on_any_rank_within_the_purse(scene):
    """FARO-3"""
    ann = scene.player(at="D5", money=30)
    scene.play(ann, "faro")
    assert scene.offered(ann) == {f"bet:{rank}:{stake}" for rank in RANKS for stake in (10, 20)}
    scene.play(ann, "bet:2:20")
    assert scene.offered(ann) == {"pass", *(f"bet:{rank}:10" for rank in RANKS)}


def test_the_first_card_loses_and_the_second_wins_even_money_and_one_gp(scene):
    """FARO-3, FARO-4"""
    ann, bob = scene.player(at="D5", money=50, gp=1), scene.player(at="D5", money=50, gp=1)
    scene.faro(SHOWN, "5 9 K J")
    scene.play(ann, "faro")
    scene.play(bob, "bet:5:20", "bet:9:10", "stay", [])
    scene.play(ann, "bet:9:20", "bet:9:20")
    assert [(p.money, p.gp) for p in (ann, bob)] == [(100, 2), (40, 2)]
    assert (scene.asked(ann), scene.events(FaroBonus)) == ("action", [])


@pytest.mark.parametrize(("answer", "after"), [("leave", (50, 1)), ("stay", (90, 2))])
def test_bets_left_are_taken_back_or_face_the_third_card_at_three_to_one(scene, answer, after):
    """FARO-5, FARO-6"""
    ann = scene.player(at="D5", money=50, gp=1)
    scene.faro(SHOWN, "5 9 K J")
    scene.play(ann, "faro", "bet:K:20", "bet:J:20", answer)
    assert (ann.money, ann.gp) == after


def test_losses_are_paid_before_winnings_meet_the_money_limit(scene):
    """FARO-6"""
    ann = scene.player(at="D5", money=120, gp=1)
    scene.faro(SHOWN, "5 9 K J")
    scene.play(ann, "faro", "bet:K:10", "bet:J:20", "stay")
    assert ann.money == 120


def test_guests_bet_at_once_and_in_secret_and_only_those_who_asked_decide_later(scene):
    """FARO-7"""
    ann, bob, cy = (scene.player(at="D5", money=10, gp=1) for _ in range(3))
    scene.faro(SHOWN, "5 9 K J")
    scene.play(ann, "faro")
    assert [scene.asked(p) for p in (ann, bob, cy)] == [None, "faro_join", "faro_join"]
    scene.play(cy, "bet:K:10", "later")
    scene.play(bob, "bet:K:10", "stay")
    assert "Bet" not in repr((scene.history, scene.match.view(0)))
    scene.play(ann, "bet:5:20")
    assert len(scene.events(FaroTurned)[0].punters) == 3
    assert [scene.asked(p) for p in (ann, bob, cy)] == [None, None, "faro_bonus"]
    scene.play(cy, "leave")
    assert (bob.money, cy.money) == (40, 10)


@pytest.mark.parametrize(
    ("rank", "plan", "per_dollar"),
    [
        ("9", "leave", 0),
        ("9", "stay", Fraction(1, 2)),
        ("2", "leave", 0),
        ("2", "stay", Fraction(-17, 20)),
    ],
)
def test_the_exact_return_of_a_bet_over_every_deal(rank, plan, per_dollar):
    """FARO-7: ten cards may be the fourth, and the four may fall in 24 orders."""
    shown = SHOWN.split()
    profits = []
    for hidden in (other for other in RANKS if other not in shown):
        for order in permutations([*shown, hidden]):
            scene = Scene()
            ann = scene.player(at="D5", money=10, gp=1)  # the next Gambler space pays no money
            scene.faro(SHOWN, " ".join(order))
            scene.play(ann, "faro", f"bet:{rank}:10")
            if scene.asked(ann) == "faro_bonus":
                scene.play(ann, plan)
            profits.append(ann.money - 10)
    assert (len(profits), Fraction(sum(profits), 10 * len(profits))) == (240, per_dollar)


@pytest.mark.parametrize(("armed", "after"), [([], (30, 0)), (["gambler_cards"], (20, 1))])
def test_a_guest_settles_the_gambler_tracks_reward_with_their_bet(scene, armed, after):
    """TURN-7"""
    ann, bob = scene.player(at="D5", money=10), scene.player(at="D5", money=10)
    scene.faro(SHOWN, "5 9 K J")
    scene.play(ann, "faro")
    scene.play(bob, "bet:9:10", "leave", armed)
    scene.play(ann, "bet:5:20")
    assert ((bob.money, len(bob.hand)), scene.asked(ann)) == (after, "action")


def test_a_guest_whose_jackpot_reaches_a_choice_on_the_track_is_not_asked_afterwards(scene):
    """TURN-7"""
    host, guest = scene.player(at="D5", money=10), scene.player(at="D5", money=10, gp=1, hand="9♥")
    scene.faro("2 3 4", "2 3 4 5")
    scene.play(host, "faro")
    scene.play(guest, "bet:3:10", "leave", ["jackpot"])
    scene.play(host, "bet:2:10", "pass")
    assert (scene.asked(guest), guest.gp) == (None, 3)
