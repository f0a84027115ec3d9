import msgspec
import pytest

from engine.faro_night import betting, build_views, dealer
from engine.faro_night.house import MAX_PLAYERS, STAKE, HouseRuleError, NightOptions
from engine.faro_night.state import Night
from engine.faro_night.wagers import staked
from tests.faro_night.scenes import (
    ANN,
    BOB,
    CY,
    bet,
    deal_to,
    new_night,
    order,
    play_round,
    random_night,
    seat,
    skip_to,
)


def test_the_limit_rises_every_few_rounds_and_no_chip_goes_over_it():
    night = new_night()
    assert [night.options.limit(each) for each in range(1, 11)] == [
        *[20] * 3, *[50] * 3, *[100] * 3, 200,
    ]  # fmt: skip
    with pytest.raises(HouseRuleError, match="over_limit"):
        bet(night, ANN, "K", 50)
    skip_to(night, 4)
    assert staked(bet(night, ANN, "K", 50).wagers) == 50


@pytest.mark.parametrize(
    "options",
    [{"rounds": 0}, {"rounds": 26}, {"table": "classic", "rounds": 1}, {"seconds": 86_401}],
)
def test_options_out_of_range_are_refused(options):
    with pytest.raises(HouseRuleError):
        NightOptions(**options)


def test_the_first_round_waits_its_full_time_and_later_ones_only_for_those_seated():
    night = new_night()
    bet(night, ANN, "K")
    bet(night, BOB, "K")
    assert not dealer.is_ready(night)
    play_round(night)
    bet(night, ANN, "K")
    assert dealer.waiting_on(night) == {BOB}
    betting.sit_out(seat(night, BOB))
    assert dealer.is_ready(night)


def test_an_idle_player_sits_out_until_they_press_bet_again():
    night = new_night()
    bet(night, BOB, "K")
    for _ in range(2):
        bet(night, ANN, "K")
        play_round(night)
    bet(night, ANN, "K")
    assert dealer.is_ready(night)
    seat(night, BOB)
    assert not dealer.is_ready(night)


def test_a_table_with_no_bets_for_three_rounds_closes():
    night = new_night()
    play_round(night)
    bet(night, ANN, "K")
    while night.phase != "over":
        play_round(night)
    assert (night.round, night.ending) == (5, "deserted")


def test_a_latecomer_gets_the_same_stake_and_an_onlooker_no_place():
    night = new_night(rounds=3)
    skip_to(night, 3)
    assert bet(night, ANN, order(night)[3]).bankroll == STAKE
    betting.sit_out(seat(night, BOB))
    play_round(night)
    assert {each.id for each in build_views.public_view(night).standings} == {ANN, 99}


def test_the_table_seats_fifty_and_a_seat_never_used_is_freed():
    night = new_night()
    seat(night, 1000)
    for user in range(1, MAX_PLAYERS):
        bet(night, user, "K")
    with pytest.raises(HouseRuleError, match="table_full"):
        seat(night, 2000)
    play_round(night)
    assert seat(night, 2000).seat == 0


def test_only_a_broke_player_may_borrow_and_the_loan_comes_off_their_result():
    night = new_night()
    ann = seat(night, ANN)
    with pytest.raises(HouseRuleError, match="not_broke"):
        betting.borrow(night, ann)
    ann.bankroll = 5
    with pytest.raises(HouseRuleError, match=r"^broke"):
        bet(night, ANN, "K", 10)
    betting.borrow(night, ann)
    assert (ann.bankroll, ann.result) == (105, 5)
    with pytest.raises(HouseRuleError, match="not_broke"):
        betting.borrow(night, ann)


def test_the_richest_wins_with_gambler_points_breaking_ties():
    night = new_night()
    for user, bankroll, gp in [(ANN, 200, 1), (BOB, 200, 2), (CY, 200, 1), (4, 190, 9), (5, 0, 9)]:
        player = seat(night, user)
        player.bankroll, player.gp = bankroll, gp
    betting.borrow(night, player)
    player.bankroll = 250
    places = [(each.id, each.place) for each in build_views.public_view(night).standings]
    assert places == [(BOB, 1), (ANN, 2), (CY, 2), (4, 4), (5, 5)]


def test_a_double_click_places_one_bet():
    night = new_night()
    ann = bet(night, ANN, "K")
    with pytest.raises(HouseRuleError, match="already_placed"):
        betting.place(night, ann, "K", beside=0)
    assert len(ann.wagers) == 1


def test_a_bet_for_a_round_that_has_closed_is_refused():
    night = new_night()
    bet(night, ANN, "K")
    dealer.advance(night)
    with pytest.raises(HouseRuleError, match="round_closed"):
        seat(night, ANN)
    play_round(night)
    with pytest.raises(HouseRuleError, match="round_closed"):
        betting.sit_down(night, ANN, "Ann", 1)


@pytest.mark.parametrize("table", ["ante_up", "classic"])
def test_the_public_sees_the_same_whatever_is_bet_until_the_round_closes(table):
    nights = [new_night(table) for _ in range(3)]
    bet(nights[0], ANN, "K", 10)
    bet(nights[1], ANN, "2", 20)
    betting.sit_out(seat(nights[2], ANN))
    assert len({msgspec.json.encode(build_views.public_view(night)) for night in nights}) == 1


def test_ending_returns_open_bets_but_plays_out_a_round_that_has_closed():
    early, late = new_night(), new_night()
    for night in (early, late):
        bet(night, ANN, order(night)[1])
    play_round(early)
    bet(early, ANN, order(early)[0])
    deal_to(late, "loser")
    for night in (early, late):
        dealer.end(night)
        assert (night.ending, night.players[0].bankroll) == ("ended", 120)


def test_a_forgotten_player_keeps_their_place_and_is_never_waited_for():
    night = new_night()
    bet(night, ANN, order(night)[2])
    deal_to(night, "choice")
    dealer.forget(night, ANN)
    (standing,) = build_views.public_view(night).standings
    assert (standing.id, standing.name, dealer.is_ready(night)) == (-1, "", True)


@pytest.mark.parametrize("table", ["ante_up", "classic"])
@pytest.mark.parametrize("number", range(6))
def test_the_books_balance_after_every_beat_of_a_random_night(table, number):
    paid = {}
    for night in random_night(new_night(table, number=number), ["Someone"] * 8, number):
        view = build_views.public_view(night)
        for player in night.players:
            if player.chips:
                paid[player.id, night.round] = sum(chip.net for chip in player.chips)
            seen = sum(net for (user, _), net in paid.items() if user == player.id)
            recorded = sum(line.won - line.lost for line in player.ledger.values())
            assert player.bankroll == STAKE + recorded + player.loans
            assert recorded == seen
            assert staked(player.wagers) <= player.bankroll
        assert all(each.history[-1] == each.result for each in view.standings)
        assert (night.seed in repr(view)) == (night.phase == "over")
        assert msgspec.msgpack.decode(msgspec.msgpack.encode(night), type=Night) == night
    assert night.ending == "played"
