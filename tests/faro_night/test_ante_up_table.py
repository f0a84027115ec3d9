from collections import Counter

import pytest

from engine.box.cards import RANKS
from engine.faro_night import betting, build_views, dealer, shoe
from engine.faro_night.house import HouseRuleError
from engine.faro_night.wagers import Wager
from tests.faro_night.scenes import ANN, BOB, CY, bet, deal_to, new_night, order, play_round, seat


def test_three_of_four_cards_are_shown_and_each_is_as_likely_to_come_anywhere():
    """FARO-2, FARO-4"""
    places = Counter()
    for number in range(4000):
        deal = shoe.ante_up_deal(f"seed {number}", 1)
        assert len(set(deal.order)) == 4
        assert len(set(deal.shown) & set(deal.order)) == 3
        places.update((index, deal.order.index(rank)) for index, rank in enumerate(deal.shown))
    assert len(places) == 12
    assert all(900 < times < 1100 for times in places.values())


def test_the_first_card_loses_and_the_second_wins_one_gambler_point_however_many_bets():
    """FARO-4"""
    night = new_night()
    loser, winner, *_ = order(night)
    ann = bet(night, ANN, loser)
    bet(night, BOB, winner, 10)
    bob = bet(night, BOB, winner, 20)
    deal_to(night, "loser")
    assert (ann.bankroll, bob.bankroll) == (80, 100)
    deal_to(night, "winner")
    assert (ann.bankroll, ann.gp, bob.bankroll, bob.gp) == (80, 0, 130, 1)


def test_staying_wins_three_to_one_on_the_third_card_and_loses_every_other_bet():
    """FARO-5, FARO-6"""
    night = new_night()
    *_, jackpot, unturned = order(night)
    for user in (ANN, BOB, CY):
        bet(night, user, jackpot, 20)
        bet(night, user, unturned, 10)
    deal_to(night, "choice")
    betting.choose(night, ANN, 1, stay=True)
    betting.choose(night, BOB, 1, stay=False)
    deal_to(night, "jackpot")
    assert [(each.bankroll, each.gp) for each in night.players] == [(150, 1), (100, 0), (100, 0)]


def test_a_player_who_answered_with_their_bet_is_not_waited_for():
    """FARO-7"""
    night = new_night()
    ann = bet(night, ANN, order(night)[2])
    betting.plan_ahead(night, ann, "stay")
    deal_to(night, "choice")
    assert dealer.is_ready(night)
    dealer.advance(night)
    assert ann.bankroll == 160


def test_nobody_is_asked_to_stay_when_no_bet_is_left():
    night = new_night()
    bet(night, ANN, order(night)[1])
    deal_to(night, "winner")
    dealer.advance(night)
    assert night.phase == "jackpot"


def test_only_a_player_with_a_bet_left_may_stay_and_only_while_it_is_asked():
    night = new_night()
    bet(night, ANN, order(night)[0])
    bet(night, BOB, order(night)[2])
    with pytest.raises(HouseRuleError, match="choice_closed"):
        betting.choose(night, BOB, 1, stay=True)
    deal_to(night, "choice")
    for user in (ANN, CY):
        with pytest.raises(HouseRuleError, match="no_choice"):
            betting.choose(night, user, 1, stay=True)


def test_a_player_has_two_bets_at_most_and_no_more_than_they_hold():
    """FARO-3"""
    night = new_night()
    bet(night, ANN, "K")
    bet(night, ANN, "K")
    with pytest.raises(HouseRuleError, match="too_many_bets"):
        bet(night, ANN, "2")
    seat(night, BOB).bankroll = 30
    bet(night, BOB, "K", 20)
    assert bet(night, BOB, "Q", 20).wagers == (Wager("K", 20), Wager("Q", 10))
    seat(night, CY).bankroll = 20
    bet(night, CY, "K", 20)
    with pytest.raises(HouseRuleError, match="not_enough_money"):
        bet(night, CY, "Q", 10)


@pytest.mark.parametrize("spot", ["high", "K-7-2", "1", ""])
def test_only_the_thirteen_ranks_can_be_backed(spot):
    with pytest.raises(HouseRuleError, match="no_such_bet"):
        bet(new_night(), ANN, spot)


def test_a_repeated_bet_follows_its_place_among_the_shown_cards():
    night = new_night()
    first, second = (shoe.ante_up_deal(night.seed, round_).shown for round_ in (1, 2))
    index = next(index for index, rank in enumerate(first) if rank not in second)
    long_shot = next(rank for rank in RANKS if rank not in first)
    bet(night, ANN, first[index], 20)
    ann = bet(night, ANN, long_shot, 10)
    play_round(night)
    betting.repeat(night, ann)
    assert ann.wagers == (Wager(second[index], 20), Wager(long_shot, 10))


def test_who_stays_is_secret_until_the_third_card():
    views = []
    for stay in (True, False):
        night = new_night()
        bet(night, ANN, order(night)[2])
        deal_to(night, "choice")
        betting.choose(night, ANN, 1, stay=stay)
        views.append(build_views.public_view(night))
    assert views[0] == views[1]
