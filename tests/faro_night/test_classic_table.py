import pytest

from engine.box.cards import DECK
from engine.faro_night import betting, build_views, classic, dealer, shoe
from engine.faro_night.house import MAX_ROUNDS, HouseRuleError
from engine.faro_night.wagers import HIGH_CARD, Wager, call
from tests.faro_night.scenes import (
    ANN,
    BOB,
    CY,
    bet,
    classic_night,
    deal_to,
    new_night,
    play_round,
    ranks_of,
    seat,
    skip_to,
)


@pytest.mark.parametrize(
    ("spot", "copper", "loser", "winner", "result"),
    [
        ("7", False, "2", "7", ("won", 20)),
        ("7", False, "7", "2", ("lost", -20)),
        ("7", False, "3", "2", ("open", 0)),
        ("7", True, "7", "2", ("won", 20)),
        ("7", True, "2", "7", ("lost", -20)),
        ("7", True, "3", "2", ("open", 0)),
        ("7", False, "7", "7", ("split", -10)),
        ("7", True, "7", "7", ("split", -10)),
        ("7", False, "8", "8", ("open", 0)),
        (HIGH_CARD, False, "9", "10", ("won", 20)),
        (HIGH_CARD, False, "K", "Q", ("lost", -20)),
        (HIGH_CARD, False, "A", "2", ("won", 20)),
        (HIGH_CARD, False, "K", "A", ("lost", -20)),
        (HIGH_CARD, True, "K", "A", ("won", 20)),
        (HIGH_CARD, False, "5", "5", ("split", -10)),
    ],
)
def test_a_turn_pays_as_the_saloons_did(spot, copper, loser, winner, result):
    assert classic.settle_turn(Wager(spot, 20, copper), loser, winner) == result


@pytest.mark.parametrize("rounds", range(2, MAX_ROUNDS + 1))
def test_a_night_of_any_length_deals_the_whole_deck_once_after_burning_a_card(rounds):
    night = new_night("classic", rounds)
    deck = shoe.classic_deck(night.seed)
    dealt = [deck[shoe.classic_span(rounds, round_)] for round_ in range(1, rounds + 1)]
    assert sorted(deck) == sorted(DECK)
    assert [card for cards in dealt for card in cards] == list(deck[1:])
    assert all(cards and len(cards) % 2 == 0 for cards in dealt[:-1])
    assert len(dealt[-1]) == 3


def test_a_bet_on_the_burned_card_neither_wins_nor_loses_by_it():
    night = classic_night(lambda ranks: ranks[0] not in ranks[1:7])
    ann = bet(night, ANN, ranks_of(night)[0])
    play_round(night)
    assert (ann.bankroll, len(ann.standing)) == (100, 1)


def test_a_bet_stands_until_its_rank_comes_and_counts_as_taking_part():
    night = classic_night(lambda ranks: "K" in ranks[20:25:2] and ranks[1:25].count("K") == 1)
    ann = bet(night, ANN, "K")
    for _ in range(4):
        play_round(night)
    assert (night.phase, night.quiet) == ("betting", 0)
    assert (ann.bankroll, ann.gp, ann.rounds_played, ann.standing) == (120, 1, 4, ())


def test_a_standing_bet_can_be_taken_back_and_the_table_learns_it_only_at_the_close():
    night = classic_night(lambda ranks: "K" not in ranks[1:7] and ranks[7] == "K")
    ann = bet(night, ANN, "K")
    play_round(night)
    betting.repeat(night, seat(night, ANN))
    before = build_views.public_view(night)
    betting.take_back(ann, "K")
    assert build_views.public_view(night) == before
    play_round(night)
    assert (ann.bankroll, ann.rounds_played) == (100, 1)


def test_a_split_takes_half_and_returns_the_rest():
    night = classic_night(lambda ranks: ranks[1] == ranks[2])
    ann = bet(night, ANN, ranks_of(night)[1], 10)
    deal_to(night, "loser")
    assert ann.bankroll == 100
    deal_to(night, "winner")
    assert (ann.bankroll, ann.standing) == (95, ())


def test_the_casekeeper_counts_what_is_left_and_a_dead_rank_takes_no_bet():
    night = classic_night(lambda ranks: ranks[:25].count("9") == 4)
    assert sum(build_views.public_view(night).left.values()) == 51
    skip_to(night, 5)
    left = build_views.public_view(night).left
    assert left == {rank: ranks_of(night)[25:].count(rank) for rank in classic.ACE_LOW}
    with pytest.raises(HouseRuleError, match="dead_rank"):
        bet(night, ANN, "9")


@pytest.mark.parametrize(("different", "orders", "profit"), [(3, 6, 80), (2, 3, 40)])
def test_calling_the_last_three_pays_four_to_one_or_two_with_a_pair(different, orders, profit):
    night = classic_night(lambda ranks: len(set(ranks[-3:])) == different, rounds=2)
    right = call(ranks_of(night)[-3:])
    with pytest.raises(HouseRuleError, match="no_such_bet"):
        bet(night, ANN, right)
    skip_to(night, 2)
    calls = build_views.public_view(night).calls
    wrong = next(each for each in calls if each != right)
    bet(night, ANN, wrong)
    ann, bob = bet(night, ANN, right), bet(night, BOB, wrong)
    play_round(night)
    assert (len(calls), ann.bankroll, bob.bankroll) == (orders, 100 + profit, 80)


def test_there_is_no_call_when_the_last_three_share_a_rank():
    night = classic_night(lambda ranks: len(set(ranks[-3:])) == 1, rounds=2)
    skip_to(night, 2)
    assert build_views.public_view(night).calls == ()
    with pytest.raises(HouseRuleError, match="no_such_bet"):
        bet(night, ANN, call(ranks_of(night)[-3:]))


def test_the_list_of_calls_is_the_same_whatever_order_the_cards_lie_in():
    lists = set()
    for last in (["2", "7", "K"], ["K", "2", "7"]):
        night = classic_night(lambda ranks, last=last: ranks[-3:] == last, rounds=2)
        skip_to(night, 2)
        lists.add(build_views.public_view(night).calls)
    assert len(lists) == 1


def test_a_bet_still_open_at_the_last_card_is_returned():
    night = classic_night(lambda ranks: len(set(ranks[-3:])) == 3, rounds=2)
    skip_to(night, 2)
    cy = bet(night, CY, ranks_of(night)[-1])
    deal_to(night, "hock")
    assert ([chip.fate for chip in cy.chips], cy.bankroll) == (["returned"], 100)


def test_the_owner_of_a_standing_bet_has_the_full_time_unless_they_let_it_ride():
    night = classic_night(lambda ranks: "K" not in ranks[1:7])
    ann = bet(night, ANN, "K")
    bet(night, BOB, HIGH_CARD)
    play_round(night)
    assert not dealer.is_ready(night)
    bet(night, BOB, HIGH_CARD)
    assert (dealer.is_ready(night), dealer.waiting_on(night)) == (False, {ANN})
    betting.repeat(night, ann)
    assert (dealer.is_ready(night), ann.wagers) == (True, (Wager("K", 20),))


def test_let_it_ride_keeps_what_stands_and_adds_nothing():
    night = classic_night(lambda ranks: "4" not in ranks[1:7] and ranks[1] != ranks[2])
    for spot in ("4", *ranks_of(night)[1:3]):
        ann = bet(night, ANN, spot)
    play_round(night)
    betting.repeat(night, ann)
    assert ann.draft == (Wager("4", 20),)


def test_whoever_left_a_bet_standing_is_waited_for_after_it_is_settled():
    night = classic_night(lambda ranks: "K" not in ranks[1:7] and "K" in ranks[7:13])
    ann = bet(night, ANN, "K")
    for _ in range(2):
        play_round(night)
    bet(night, BOB, HIGH_CARD)
    assert (ann.standing, dealer.waiting_on(night)) == ((), {ANN})
