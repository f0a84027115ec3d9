"""The deck is dealt to the host, to each guest, to the flop, and then to the dealer."""

import pytest

from engine.box.poker_hands import Category
from engine.box.rewards import Reward
from engine.core.events import Drew, SharedCardsTurned, Showdown, events_for, public_events

FLOP = "Q♣ 7♦ 3♠"


def test_the_host_antes_and_draws_and_the_town_is_invited(scene):
    """POKER-1"""
    ann = scene.player(at="D5", money=10)
    in_town, _broke = scene.player(at="D1", money=10), scene.player(at="D5")
    scene.player(at="M9", money=10)
    scene.player(at="R2", money=10)
    scene.play(ann, "poker")
    assert (ann.money, len(ann.hand), list(scene.match.questions)) == (0, 1, [in_town.seat])


def test_a_host_who_beats_the_dealer_takes_the_pot_and_picks_a_point(scene):
    """POKER-1, POKER-2, POKER-5"""
    ann = scene.player(at="D5", money=10, hand="A♠")
    scene.deck(f"A♥ {FLOP} 4♠ 5♥ 9♣ J♦ Q♥")
    scene.play(ann, "poker")
    assert (ann.money, scene.rewards(ann)) == (60, {Reward(lp=1), Reward(gp=1)})
    scene.play(ann, Reward(lp=1))
    assert (ann.lp, ann.hand) == (1, [])
    assert set(scene.state.discards) == {"A♠", "A♥", *FLOP.split(), "9♣", "J♦"}


def test_the_dealer_plays_the_best_two_of_four_and_the_pot_is_gone(scene):
    """POKER-2, POKER-5"""
    ann = scene.player(at="D5", money=10, hand="A♠")
    scene.deck(f"A♥ {FLOP} 4♠ 7♥ 5♣ Q♦")
    scene.play(ann, "poker")
    assert set(scene.events(Showdown)[0].hands[1].own) == {"7♥", "Q♦"}
    assert (ann.money, ann.lp, ann.gp, len(ann.hand)) == (0, 0, 0, 1)


def test_a_cheat_is_a_plain_two_for_the_dealer_and_in_the_flop(scene):
    """POKER-2, POKER-4"""
    ann = scene.player(at="D5", money=10, hand="A♠")
    scene.deck("K♥ 2♥ 7♦ 9♠ 2♦ 4♠ J♣ Q♦")
    scene.play(ann, "poker")
    categories = [hand.category for hand in scene.events(Showdown)[0].hands]
    assert categories == [Category.HIGH_CARD, Category.PAIR]


def test_a_player_adds_exactly_two_cards(scene):
    """POKER-3"""
    ann = scene.player(at="D5", money=10, hand="A♠ K♠")
    scene.deck(f"A♥ {FLOP}")
    scene.play(ann, "poker")
    question = scene.question(ann)
    assert (question.fewest, question.most, question.cards) == (2, 2, tuple(FLOP.split()))


def test_a_player_with_one_card_plays_four_and_makes_no_flush(scene):
    """POKER-3"""
    ann = scene.player(at="D5", money=10)
    scene.deck("A♠ K♠ Q♠ J♠")
    scene.play(ann, "poker")
    hand = scene.events(Showdown)[0].hands[0]
    assert (hand.own, hand.category) == (("A♠",), Category.HIGH_CARD)


def three_handed(scene, own, first, second):
    """Each plays their card, and draws a 4 to go with it."""
    players = [scene.player(at="R2", money=10, hand=card, gp=1) for card in (own, first, second)]
    scene.deck(f"4♠ 4♥ 4♦ {FLOP}")
    scene.play(players[0], "poker")
    for guest in players[1:]:
        scene.play(guest, "join")
        scene.play(guest, scene.question(guest).default)
    return players


def test_a_guest_who_wins_takes_the_pot_and_a_gp_and_each_loser_draws(scene):
    """POKER-5"""
    players = three_handed(scene, "K♠", "A♠", "5♠")
    assert [(p.money, p.gp, len(p.hand)) for p in players] == [(0, 1, 1), (80, 2, 0), (0, 1, 1)]


def test_the_active_player_wins_a_tie_with_guests(scene):
    """POKER-6, POKER-4: suits break no tie."""
    assert [player.money for player in three_handed(scene, "K♣", "K♠", "K♥")] == [80, 0, 0]


def test_the_active_player_wins_a_tie_with_the_dealer(scene):
    """POKER-6"""
    ann = scene.player(at="D5", money=10, hand="A♠")
    scene.deck(f"K♠ {FLOP} A♥ K♥ 4♠ 5♥")
    scene.play(ann, "poker")
    assert ann.money == 60


def test_tied_guests_each_gain_a_gp_and_split_the_pot_rounded_down(scene):
    """POKER-6, LIM-4"""
    players = [
        scene.player(at="R2", money=10, hand=card, gp=1) for card in ("5♠", "A♠", "A♥", "5♥")
    ]
    scene.deck(f"4♠ 4♥ 4♦ 4♣ {FLOP}")
    scene.play(players[0], "poker")
    for guest in players[1:]:
        scene.play(guest, "join")
        scene.play(guest, scene.question(guest).default)
    assert [(player.money, player.gp) for player in players] == [(0, 1), (40, 2), (40, 2), (0, 1)]


def test_guests_are_asked_at_once_see_the_flop_privately_and_the_host_commits_last(scene):
    """POKER-7, LIM-5"""
    ann = scene.player(at="R2", money=10, hand="K♠ K♥")
    bob, cy = (scene.player(at="R3", money=10, hand=card, gp=1) for card in ("A♠", "A♥"))
    scene.deck(f"4♠ 4♥ 4♦ {FLOP}")
    scene.play(ann, "poker")
    assert [scene.asked(p) for p in (ann, bob, cy)] == [None, "poker_join", "poker_join"]
    before = scene.match.public_view()
    scene.play(bob, "join")
    assert (scene.question(bob).cards, scene.question(cy).cards) == (tuple(FLOP.split()), ())
    scene.play(bob, ["A♠", "4♥"])
    assert scene.match.public_view().players == before.players
    assert scene.events(SharedCardsTurned) == []
    scene.play(cy, "pass")
    assert (scene.asked(ann), bob.money, cy.money, cy.hand) == ("poker_cards", 0, 10, ["A♥"])
    assert "4♥" in repr(events_for(bob.seat, scene.history))
    assert "4♥" not in repr((public_events(scene.history), events_for(0, scene.history)))


def test_a_dealers_unplayed_cards_are_never_shown(scene):
    """LIM-5"""
    ann = scene.player(at="D5", money=10, hand="A♠")
    scene.deck(f"A♥ {FLOP} 6♠ 7♥ 8♣ Q♦")
    scene.play(ann, "poker")
    seen = repr((scene.history, scene.match.view(0)))
    assert ("Q♦" in seen, "6♠" in seen, "8♣" in seen) == (True, False, False)


def test_beating_a_high_roller_returns_the_ante_and_pays_the_token_and_items(scene):
    """POKER-8"""
    ann = scene.player(at="D9", money=20, hand="A♠", items="ten_gallon")
    scene.player(at="D9", money=50)
    scene.high_roller("D5", cards=3, reward=Reward(nuggets=2))
    scene.deck(f"A♥ {FLOP} 4♠ 5♥ Q♦ Q♥")
    scene.play(ann, "challenge")
    assert (ann.money, ann.nuggets, ann.lp, ann.gp) == (20, 2, 1, 0)
    assert (scene.asked(ann), scene.state.high_rollers) == ("action", {})


def test_a_high_roller_wins_ties_and_the_loser_draws(scene):
    """POKER-8"""
    ann = scene.player(at="D5", money=20, hand="A♠")
    scene.high_roller("D5", cards=5, reward=Reward(nuggets=2))
    scene.deck(f"K♠ {FLOP} 4♠ 5♥ 6♦ A♥ K♥")
    scene.play(ann, "challenge")
    assert (ann.money, ann.nuggets, len(ann.hand), scene.state.high_rollers) == (0, 0, 1, {})


@pytest.mark.parametrize(("at", "money", "refusal"), [("R2", 20, "not_at"), ("D5", 10, "no_money")])
def test_a_challenge_needs_the_high_rollers_saloon_and_twenty_dollars(scene, at, money, refusal):
    """POKER-8"""
    scene.high_roller("D5")
    assert scene.refusal(scene.player(at=at, money=money), "challenge") == refusal


def test_high_stakes_is_an_option(scene):
    """HIGH-1"""
    assert scene.refusal(scene.player(at="D5", money=50), "high_stakes") == "option_off"


def high_stakes(scene, *guests, money=30, hand="A♠"):
    """Each guest is a card and a purse, and joins."""
    scene.options(high_stakes=True)
    players = [scene.player(at="D5", money=money, hand=hand, gp=3)]
    players += [scene.player(at="D1", money=purse, hand=card, gp=3) for card, purse in guests]
    return players


def deal_in(scene, players, deck):
    scene.deck(deck)
    scene.play(players[0], "high_stakes")
    for guest in players[1:]:
        scene.play(guest, "join")


@pytest.mark.parametrize(("fifth", "after"), [("6♣", (90, 4, 1)), ("Q♥", (0, 3, 0))])
def test_alone_at_high_stakes_the_dealer_draws_five_and_never_folds(scene, fifth, after):
    """HIGH-1, HIGH-2, HIGH-4, HIGH-5: the pot is $10, $40, $20 and the house's $20."""
    (ann,) = players = high_stakes(scene)
    deal_in(scene, players, f"A♥ {FLOP} 9♦ 2♣ 4♠ 5♥ J♦ Q♦ {fifth}")
    assert scene.events(SharedCardsTurned)[-1].cards == tuple(FLOP.split())
    scene.play(ann, "stay")
    assert (ann.money, ann.gp, ann.lp) == after


def test_guests_decide_together_before_the_host_and_one_who_cannot_pay_folds(scene):
    """HIGH-1, HIGH-2"""
    ann, bob, cy, dee = players = high_stakes(scene, ("K♠", 30), ("K♥", 30), ("K♦", 20))
    deal_in(scene, players, f"4♠ 4♥ 4♦ 4♣ {FLOP}")
    assert [scene.asked(p) for p in players] == [None, "poker_stay", "poker_stay", None]
    scene.play(cy, "fold")
    scene.play(bob, "stay")
    scene.play(ann, "stay")
    scene.play(bob, ["K♠", "4♥"])
    assert [(p.money, len(p.hand)) for p in (cy, dee)] == [(20, 3), (10, 3)]


def test_when_the_rest_fold_the_host_wins_at_once_and_pays_no_more(scene):
    """HIGH-3"""
    ann, bob = players = high_stakes(scene, ("K♠", 30))
    deal_in(scene, players, f"4♠ 4♥ {FLOP}")
    scene.play(bob, "fold")
    assert (ann.money, ann.gp, ann.lp, len(ann.hand)) == (80, 4, 1, 2)
    assert len(scene.events(SharedCardsTurned)) == 1


def test_folding_to_the_dealer_is_losing(scene):
    """HIGH-2, HIGH-3"""
    (ann,) = players = high_stakes(scene)
    deal_in(scene, players, f"A♥ {FLOP}")
    scene.play(ann, "fold")
    assert (ann.money, ann.lp, len(scene.events(Drew))) == (20, 0, 2)


def test_at_high_stakes_a_hand_is_two_own_cards_and_three_of_the_five(scene):
    """HIGH-4: one spade in hand and four on the table make no flush."""
    (ann,) = players = high_stakes(scene)
    deal_in(scene, players, "A♥ Q♠ 7♠ 3♠ 9♠ A♦")
    scene.play(ann, "stay")
    hand = scene.events(Showdown)[0].hands[0]
    assert (hand.category, set(hand.shared)) == (Category.THREE_OF_A_KIND, {"A♦", "Q♠", "9♠"})


def test_tied_guests_at_high_stakes_each_gain_both_points(scene):
    """HIGH-5"""
    ann, bob, cy = players = high_stakes(scene, ("K♠", 30), ("K♥", 30), hand="5♠")
    deal_in(scene, players, f"4♠ 4♥ 4♦ {FLOP} 9♦ J♣")
    for player in (bob, cy, ann):
        scene.play(player, "stay")
    for guest in (bob, cy):
        scene.play(guest, scene.question(guest).default)
    assert [(p.money, p.gp, p.lp) for p in players] == [(0, 3, 0), (70, 4, 1), (70, 4, 1)]


def test_a_guest_left_alone_in_the_pot_has_already_settled_their_jackpot(scene):
    """HIGH-3, TURN-7"""
    ann, bob = players = high_stakes(scene, ("9♥", 30))
    bob.gp = 5
    deal_in(scene, players, f"4♠ 4♥ {FLOP}")
    scene.play(bob, "stay", ["jackpot"])
    scene.play(ann, "fold")
    assert (bob.money, bob.gp, scene.asked(ann)) == (80, 7, "action")
