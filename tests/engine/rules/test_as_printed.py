"""The table that is online together, where each [async] rule takes its printed form."""

import pytest

from engine.box.faro import Bet
from engine.box.rewards import Reward, either
from engine.core.events import CardsRevealed, FaroBetsPlaced, FaroDealt, FaroStayed, Showdown, Used
from engine.match import Match
from tests.engine.scene import Scene


@pytest.fixture(autouse=True)
def as_printed(scene):
    scene.options(as_printed=True)


def awaited(scene):
    return {seat: question.kind for seat, question in scene.match.questions.items()}


def saloon(scene, money=20, **each):
    return [scene.player(at="D5", money=money, **each) for _ in range(3)]


def test_people_join_faro_in_turn_before_any_card_is_shown(scene):
    """FARO-7"""
    ann, bob, cat = saloon(scene)
    scene.play(ann, "faro")
    assert (awaited(scene), scene.question(bob).cards) == ({1: "faro_seat"}, ())
    scene.play(bob, "pass")
    assert (awaited(scene), scene.events(FaroDealt)) == ({2: "faro_seat"}, [])
    scene.play(cat, "join")
    assert (awaited(scene), len(scene.events(FaroDealt)), ann.money) == ({2: "faro_bet"}, 1, 30)
    assert "pass" not in scene.offered(cat)


def test_bets_and_staying_go_round_in_the_open_with_the_active_player_last(scene):
    """FARO-7"""
    ann, bob, cat = saloon(scene)
    scene.state.order = [1, 0, 2]
    scene.faro("2 3 4", "2 3 4 5")
    scene.play(ann, "faro")
    for guest in (cat, bob):
        scene.play(guest, "join")
    for player in (cat, bob, ann):
        assert awaited(scene) == {player.seat: "faro_bet"}
        scene.play(player, "bet:4:10", "pass")
        assert scene.events(FaroBetsPlaced)[-1] == FaroBetsPlaced(player.seat, (Bet("4", 10),))
    for player, plan in ((cat, "stay"), (bob, "leave"), (ann, "leave")):
        assert awaited(scene) == {player.seat: "faro_bonus"}
        scene.play(player, plan)
        assert scene.events(FaroStayed)[-1] == FaroStayed(player.seat, plan == "stay")
    assert (cat.money, bob.money, awaited(scene)) == (50, 20, {cat.seat: "reward"})


def test_poker_is_joined_in_turn_and_then_everyone_picks_from_one_public_flop(scene):
    """POKER-7"""
    ann, bob, cat = saloon(scene)
    ann.hand, bob.hand = scene._take("2♠ 3♠"), scene._take("6♠ 6♥")
    scene.play(ann, "poker")
    assert awaited(scene) == {1: "poker_join"}
    scene.play(bob, "join")
    assert (awaited(scene), bob.money, len(bob.hand)) == ({2: "poker_join"}, 10, 3)
    scene.play(cat, "pass")
    assert awaited(scene) == {0: "poker_cards", 1: "poker_cards"}


@pytest.mark.parametrize(("calls", "next_asked"), [("stay", "poker_stay"), ("fold", "reward")])
def test_high_stakes_calls_go_round_until_one_player_is_left(scene, calls, next_asked):
    """HIGH-2"""
    scene.options(high_stakes=True)
    ann, bob, cat = saloon(scene, money=40)
    scene.play(ann, "high_stakes")
    for guest in (bob, cat):
        scene.play(guest, "join")
    assert awaited(scene) == {1: "poker_stay"}
    scene.play(bob, "fold")
    assert awaited(scene) == {2: "poker_stay"}
    scene.play(cat, calls)
    assert scene.asked(ann) == next_asked
    assert bool(scene.events(Showdown)) == (calls == "fold")


def test_the_player_on_the_right_plays_a_foe(scene):
    """FIGHT-8"""
    ann, _, cat = scene.player(at="D10", hand="K♠"), scene.player(), scene.player()
    scene.play(ann, "heist_bank")
    assert (awaited(scene), len(scene.offered(cat))) == ({cat.seat: "npc_card"}, 3)


@pytest.mark.parametrize("action", ["poker", "challenge"])
@pytest.mark.parametrize(("picked", "winner"), [(["A♠", "A♥"], None), (["3♣", "4♣"], 0)])
def test_the_player_on_the_right_plays_the_dealer_and_high_roller(scene, action, picked, winner):
    """POKER-2, POKER-8"""
    ann, _, cat = scene.player(at="D5", money=20, hand="K♠"), scene.player(), scene.player()
    scene.high_roller("D5", cards=4)
    scene.deck("K♥  7♦ 9♣ J♦  3♣ A♠ 4♣ A♥")
    scene.play(ann, action)
    question = scene.question(cat)
    assert (question.kind, set(question.default)) == ("dealer_cards", {"A♠", "A♥"})
    assert scene.match.view(cat.seat).hand == ()
    scene.play(cat, picked)
    assert scene.events(Showdown)[0].winners == (winner,)


def test_reactions_are_chosen_after_the_reveal_by_whoever_is_behind(scene):
    """FIGHT-9"""
    ann, bob = scene.player(hand="K♠ 6♥"), scene.player(hand="Q♠ 6♠")
    scene.play(ann, "duel:1", "K♠")
    scene.play(bob, "Q♠")
    assert (awaited(scene), len(scene.events(CardsRevealed))) == ({1: "react"}, 1)
    scene.play(bob, "stick_em_up")
    scene.play(ann, "stick_em_up")
    assert (ann.lp, [event.seat for event in scene.events(Used)]) == (2, [1, 0])


def test_both_sides_start_of_fight_effects_come_before_either_card(scene):
    """FIGHT-9"""
    annie, bob = scene.player(character="annie_oakley", hand="K♠ 2♠"), scene.player(hand="A♠ 4♠")
    scene.play(annie, "duel:1")
    assert awaited(scene) == {bob.seat: "reward"}


def seen_from_outside(arrange, hand):
    """Everything that the others learn while the second player passes wherever they can."""
    scene = Scene()
    scene.options(as_printed=True)
    bob = arrange(scene, hand)
    seen = []
    while question := scene.question(bob):
        seen.append((scene.match.public_view(), scene.match.view(0)))
        scene.play(bob, question.default)
    return [*seen, scene.match.public_view()]


def narrowly_behind(scene, hand):
    ann, bob = scene.player(hand="K♠"), scene.player(hand=f"Q♠ {hand}")
    scene.play(ann, "duel:1")
    scene.play(bob, "Q♠")
    return bob


def winning_at_faro(scene, hand):
    ann, bob = scene.player(at="D5", money=10), scene.player(at="D5", money=10, hand=hand, gp=1)
    scene.faro("2 3 4", "2 3 4 5")
    scene.play(ann, "faro")
    scene.play(bob, "join", "bet:3:10")
    scene.play(ann, "bet:2:20")
    return bob


@pytest.mark.parametrize(("arrange", "card"), [(narrowly_behind, "6♠"), (winning_at_faro, "9♥")])
def test_being_asked_says_nothing_about_a_hand(arrange, card):
    """TURN-7"""
    holding, lacking = seen_from_outside(arrange, card), seen_from_outside(arrange, "2♣")
    assert holding == lacking
    assert len(holding) == 2


def called_back(attack, card, actions):
    """All that the table sees while the attacker, who has won, passes on whatever she can."""
    scene = Scene()
    scene.options(as_printed=True)
    ann, bob = scene.player(at="R3", hand=f"A♠ {card}"), scene.player(at="R3", hand="4♠")
    scene.story("spend")
    scene.state.turn.actions = actions
    scene.play(ann, attack, "A♠")
    scene.play(bob, "4♠")
    seen = []
    while scene.asked(ann) not in (None, "action"):
        seen.append(scene.match.public_view())
        scene.play(ann, "pass")
    return seen


@pytest.mark.parametrize("attack", ["rob:1", "duel:1"])
@pytest.mark.parametrize("card", ["7♥", "7♣"], ids=["reputation", "rumors"])
def test_nor_does_being_called_back_after_the_last_action(attack, card):
    """TURN-7"""
    holding, lacking = called_back(attack, card, 1), called_back(attack, "2♣", 1)
    assert holding == lacking != []


def test_a_player_with_an_action_left_is_called_back_anyway_and_asked_nothing_for_show():
    assert called_back("rob:1", "2♣", 2) == []


def test_nor_is_one_who_wins_at_faro_with_nobody_else_in_town(scene):
    ann = scene.player(at="D5", money=10, hand="2♣", gp=1)
    scene.faro("2 3 4", "2 3 4 5")
    scene.play(ann, "faro", "bet:3:10")
    assert (ann.gp, scene.asked(ann)) == (2, "action")


def test_nobody_is_asked_where_all_can_see_that_no_card_would_help(scene):
    """TURN-7"""
    ann, bob = scene.player(hand="A♠"), scene.player(hand="4♠ 6♠")
    scene.play(ann, "duel:1")
    scene.play(bob, "4♠")
    assert (ann.lp, awaited(scene)) == (2, {0: "action"})


def test_a_guest_plays_jackpot_when_the_win_comes(scene):
    bob = winning_at_faro(scene, "9♥")
    scene.play(bob, "yes")
    assert (bob.gp, bob.hand, scene.asked(bob)) == (3, [], "reward")


def test_a_storys_rewards_are_chosen_and_taken_in_turn_order(scene):
    """TURN-6"""
    ann, bob = scene.player(at="R3"), scene.player()
    scene.story("legend", discs=[bob, ann], reward=either(Reward(money=10), Reward(lp=1)))
    scene.play(ann, "end_turn")
    assert awaited(scene) == {0: "reward"}
    scene.play(ann, Reward(lp=1))
    assert (ann.lp, awaited(scene)) == (1, {1: "reward"})


def test_a_change_of_asking_waits_for_the_action_in_progress_and_survives_a_save(scene):
    ann, *_ = saloon(scene)
    scene.play(ann, "faro")
    assert scene.match.set_asking(as_printed=False)
    assert not scene.match.set_asking(as_printed=False)
    match, restarted = Match.load(scene.content, scene.match.save())
    assert (restarted, match.questions) == (None, scene.match.questions)
    while match.questions[seat := min(match.questions)].kind != "action":
        assert match.public_view().options.as_printed
        match.answer(seat, match.questions[seat].default)
    match.answer(ann.seat, ("faro",))
    assert {seat: q.kind for seat, q in match.questions.items()} == {1: "faro_join", 2: "faro_join"}


def test_a_change_of_asking_before_an_action_holds_for_it_even_after_an_undo(scene):
    ann, *_ = saloon(scene)
    scene.play(ann, "work")
    scene.match.set_asking(as_printed=False)
    scene.match.undo(ann.seat)
    scene.play(ann, "faro")
    match, restarted = Match.load(scene.content, scene.match.save())
    assert (restarted, match.questions[1].kind) == (None, "faro_join")
