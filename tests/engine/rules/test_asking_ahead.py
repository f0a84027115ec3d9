"""What the active player is asked before a wait, and what a rival's visit lets them notice."""

import pytest

from engine.box.rewards import Reward, either
from engine.core.state import Cattle
from engine.match import Match
from tests.engine.scene import Scene


def last_action(scene, slow=(1,)):
    scene.state.turn.actions = 1
    scene.state.slow = slow


def early(scene, player):
    """The kind of the player's question, which must be an early one and the only one open."""
    assert list(scene.match.questions) == [player.seat]
    assert scene.question(player).ahead
    return scene.asked(player)


def test_a_robber_settles_the_rest_of_the_turn_before_the_victim_is_asked(scene):
    """TURN-8"""
    ann = scene.player(hand="A♠ 7♥")
    bob = scene.player(hand="2♠", money=40, nuggets=2, cattle=Cattle("M2", "fame"))
    pile = scene.story("points")
    last_action(scene)
    scene.play(ann, "rob:1", "A♠")
    for kind, answer in (
        ("may", "yes"), ("loot", "take_money"), ("livestock", "take_cattle"),
        ("story_disc", "disc:0"),
    ):  # fmt: skip
        assert early(scene, ann) == kind
        scene.play(ann, answer)
    assert (ann.money, pile.discs) == (0, [])
    scene.play(bob, "2♠")
    assert (ann.money, ann.lp, bool(ann.cattle), pile.discs) == (20, 2, True, [ann.seat])
    assert scene.asked(bob) == "income"


@pytest.mark.parametrize(("defence", "kept"), [("A♠", False), ("2♠", True)])
def test_a_discard_named_early_is_made_only_if_it_is_needed(scene, defence, kept):
    """TURN-8"""
    ann, bob = scene.player(hand="K♠ K♥ K♦ K♣ Q♥"), scene.player(hand=defence)
    last_action(scene)
    scene.play(ann, "duel:1", "K♠")
    assert (early(scene, ann), scene.offered(ann)) == ("discard", {"K♥", "K♦", "K♣", "Q♥"})
    scene.play(ann, "K♦")
    scene.play(bob, defence)
    assert ("K♦" in ann.hand, len(ann.hand), scene.asked(bob)) == (kept, 4, "income")


def test_the_disc_for_ending_outside_town_is_asked_early_and_placed_at_the_end(scene):
    ann, bob = scene.player(hand="2♠"), scene.player(hand="A♠")
    earned, outside = scene.story("legend"), scene.story("outside")
    last_action(scene)
    scene.play(ann, "duel:1", "disc:0", "disc:1")
    scene.play(bob, "A♠")
    assert (earned.discs, outside.discs, scene.asked(bob)) == ([], [ann.seat], "income")


@pytest.mark.parametrize(("actions", "slow"), [(2, (1,)), (1, ()), (1, (0, 2))])
def test_nothing_is_asked_early_unless_the_last_action_waits_for_somebody_slow(
    scene, actions, slow
):
    """TURN-8"""
    ann, bob = scene.player(hand="A♠"), scene.player(hand="2♠", money=40, nuggets=2)
    scene.player(at="R3")
    scene.state.turn.actions, scene.state.slow = actions, slow
    scene.play(ann, "rob:1")
    scene.play(bob, "2♠")
    assert (scene.asked(ann), scene.question(ann).ahead) == ("loot", False)


def test_a_faro_host_bets_before_slow_guests_and_is_not_needed_again(scene):
    """FARO-7"""
    ann, bob = scene.player(at="D5", money=10), scene.player(at="D5", money=10)
    scene.faro("2 3 4", "2 3 4 5")
    last_action(scene)
    scene.play(ann, "faro")
    assert list(scene.match.questions) == [ann.seat]
    scene.play(ann, "bet:4:10", "stay", Reward(money=10))
    scene.play(bob, "bet:2:10", "leave", [])
    assert (ann.money, ann.gp, scene.asked(bob)) == (10 + 10 + 30 + 10, 1, "income")


def test_a_poker_host_picks_cards_and_prize_before_slow_guests(scene):
    """POKER-7"""
    ann = scene.player(at="D5", money=10, hand="A♠ A♥", gp=1)
    bob = scene.player(at="D5", money=10)
    scene.deck("3♣ 4♦ A♦ 8♣ J♦")
    last_action(scene)
    scene.play(ann, "poker")
    assert (early(scene, ann), scene.question(ann).cards) == ("poker_cards", ("A♦", "8♣", "J♦"))
    scene.play(ann, ["A♠", "A♥"], Reward(lp=1))
    scene.play(bob, "join", "4♦", [])
    assert (ann.lp, ann.money, ann.hand, scene.asked(bob)) == (1, 70, ["3♣"], "income")


def test_the_sheriffs_ride_is_asked_before_a_storys_rewards_are_awaited(scene):
    ann, bob = scene.player(at="R3"), scene.player(wp=1)
    reward = either(Reward(money=10), Reward(lp=1))
    scene.story("legend", discs=[bob, bob], reward=reward, sheriff_steps=3)
    last_action(scene)
    scene.play(ann, "work")
    assert early(scene, ann) == "sheriff"
    scene.play(ann, "D5")
    scene.play(bob, Reward(lp=1))
    assert (scene.state.sheriff, scene.asked(bob)) == ("D5", "income")


def test_early_answers_survive_a_save_and_can_be_undone(scene):
    ann, bob = scene.player(hand="A♠"), scene.player(hand="2♠", money=40, nuggets=2)
    last_action(scene)
    scene.play(ann, "rob:1", "take_money")
    scene.match.undo(ann.seat)
    scene.play(ann, "take_nuggets")
    match, restarted = Match.load(scene.content, scene.match.save())
    match.answer(bob.seat, ("2♠",))
    assert (restarted, match.view(0).me.nuggets, match.active) == (None, 1, bob.seat)


def test_an_attacker_cannot_tell_whether_the_defender_has_anything_to_arm():
    """TURN-7"""

    def while_waiting(hand):
        scene = Scene()
        ann, bob = scene.player(hand="K♠"), scene.player(hand=hand)
        scene.play(ann, "duel:1")
        views = []
        while scene.asked(bob):
            views.append(scene.match.view(ann.seat))
            scene.play(bob, scene.question(bob).default)
        return views

    (plain,) = while_waiting("Q♠ 2♠")
    assert while_waiting("Q♠ 6♠") == [plain, plain]


def test_a_poker_guest_sees_their_card_and_ante_before_the_table_does(scene):
    """POKER-7"""
    ann, bob = scene.player(at="D5", money=10), scene.player(at="D5", money=30, hand="2♠ 3♠")
    scene.deck("7♦ A♦")
    scene.play(ann, "poker")
    scene.play(bob, "join")
    view = scene.match.view(bob.seat)
    assert (view.hand, view.me.hand_size, view.me.money) == (("2♠", "3♠", "A♦"), 3, 20)
    seen = scene.match.view(ann.seat).public.players[bob.seat]
    assert (seen.hand_size, seen.money) == (2, 30)
