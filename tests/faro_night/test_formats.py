"""The rules of Knockout, Pool and Posses, and the regulars."""

from itertools import product

import msgspec
import pytest

from cli.main import main
from engine.faro_night import betting, build_views, dealer, knockout, moves, posses, shoe
from engine.faro_night.honours import honours
from engine.faro_night.house import (
    FORMATS,
    MAX_PLAYERS,
    STAKE,
    HouseRuleError,
    NightOptions,
    PosseRole,
)
from engine.faro_night.regulars.reader import best_slip
from engine.faro_night.state import Night
from engine.faro_night.wagers import Wager, staked
from render.faro_night import formats, public_text, standings, titles
from render.faro_night.finale import chart_picture, podium_picture
from render.faro_night.pictures import table_picture
from render.words import length, words_for
from services.faro_night.scoring import Champion, PastNights
from tests.faro_night.scenes import (
    ANN,
    BOB,
    CY,
    bet,
    classic_night,
    deal_to,
    new_night,
    order,
    play_round,
    random_night,
    ranks_of,
    seat,
)

DEE = 4
ENGLISH = words_for("en")
view_of = build_views.public_view


def play(night, **fates):
    """One Ante Up round in which these users' bets of $20 win or lose."""
    loser, winner, *_ = order(night)
    for fate, users in fates.items():
        for user in users:
            bet(night, user, winner if fate == "win" else loser)
    play_round(night)


def results(night):
    return {player.id: player.result for player in night.players}


@pytest.mark.parametrize(
    ("players", "left"), [(50, [18, 6, 2]), (12, [7, 4, 2]), (4, [4, 3, 2]), (2, [2, 2, 2])]
)
def test_a_knockout_thins_the_field_at_each_rise_of_the_limit_down_to_two(players, left):
    assert [players := knockout.keep(players, cuts) for cuts in (3, 2, 1)] == left


def duel():
    """Ann and Bob are left, and Cy and Dee are out."""
    night = new_night(rounds=2, format="knockout")
    play(night, win=[ANN, BOB], lose=[CY, DEE])
    return night


def test_whoever_is_knocked_out_cannot_bet_and_shares_their_survivors_fortune():
    night = duel()
    with pytest.raises(HouseRuleError, match="knocked_out"):
        bet(night, CY, "K")
    for user, backed, reason in [(CY, DEE, "not_a_survivor"), (ANN, BOB, "still_in")]:
        with pytest.raises(HouseRuleError, match=reason):
            knockout.back(night, night.player(user), night.player(backed).seat)
    for user, backed in [(CY, BOB), (DEE, ANN)]:
        betting.play(night, user, "Backer", moves.Move("back", 2, night.player(backed).seat))
    play(night, win=[ANN], lose=[BOB])
    assert results(night) == {ANN: 140, BOB: 100, CY: 60, DEE: 100}
    assert [each.id for each in view_of(night).standings] == [ANN, BOB, DEE, CY]


def test_a_latecomer_to_a_knockout_backs_and_ranks_below_everyone_who_played():
    night = duel()
    betting.play(night, 5, "Late", moves.Move("back", 0, night.player(ANN).seat))
    play(night, win=[ANN], lose=[BOB])
    assert (view_of(night).standings[-1].id, results(night)[5]) == (5, 120)


def test_a_tie_on_the_line_survives_except_before_the_duel_where_the_seed_draws_lots():
    night = new_night(rounds=3, format="knockout")
    everyone = range(1, 9)
    play(night, win=everyone)
    assert len(knockout.survivors(night)) == 8
    play(night, win=everyone)
    drawn = [each for each in shoe.lots(night.seed) if each < 8][:2]
    assert {player.seat for player in knockout.survivors(night)} == set(drawn)


def test_a_backer_whose_survivor_drops_out_is_asked_again():
    night = new_night(rounds=3, format="knockout")
    play(night, win=[ANN, BOB, CY], lose=[DEE])
    knockout.back(night, night.player(DEE), night.player(CY).seat)
    play(night, win=[ANN, BOB], lose=[CY])
    assert night.player(DEE).backing is None
    assert DEE in dealer.waiting_on(night)


def test_the_purse_is_shared_equally_whatever_was_staked_and_waits_if_nobody_wins():
    night = new_night(format="pool")
    play(night, lose=[ANN, BOB, CY])
    assert night.purse == 60
    bet(night, ANN, order(night)[1], 10)
    play(night, win=[BOB], lose=[CY])
    assert (results(night), night.purse) == ({ANN: 150, BOB: 160, CY: 60}, 0)


def test_at_the_classic_table_each_winning_card_has_its_part_of_the_purse_and_coppers_none():
    night = classic_night(lambda ranks: len(set(ranks[1:7])) == 6, format="pool")
    bet(night, ANN, ranks_of(night)[2])
    bet(night, BOB, ranks_of(night)[1], copper=True)
    bet(night, CY, ranks_of(night)[6])
    play_round(night)
    assert results(night) == {ANN: 120 + 10, BOB: 120, CY: 120 + 20}


@pytest.mark.parametrize(
    ("players", "sizes"), [(4, [2, 2]), (13, [5, 4, 4]), (50, [13, 13, 12, 12])]
)
def test_posses_drawn_by_lot_are_even(players, sizes):
    night = new_night(format="posses")
    play(night, win=range(1, players + 1))
    assert [sum(p.posse == n for p in night.players) for n in range(night.posses)] == sizes


def by_role():
    """Ann and Bob are lawmen, Cy is an outlaw, and Dee has neither role."""
    roles = (PosseRole(11, "Lawmen"), PosseRole(12, "Outlaws"))
    night = new_night(rounds=3, format="posses", posses=roles)
    for user, own in [(ANN, {11}), (BOB, {7, 11, 12}), (CY, {12}), (DEE, ())]:
        betting.play(night, user, f"Player {user}", moves.Move("sit", 1), own)
    return night


def test_a_posse_shares_its_average_and_its_place_and_absent_riders_cost_nothing():
    night = by_role()
    play(night, win=[ANN, BOB, CY], lose=[DEE])
    play(night, win=[ANN], lose=[CY])
    view = view_of(night)
    assert [(team.number, team.score) for team in view.posses] == [(0, 140), (1, 80)]
    assert {each.id: each.place for each in view.standings} == {ANN: 1, BOB: 1, CY: 2, DEE: 2}


@pytest.mark.parametrize(("leaders", "paid"), [("lose", 25), ("win", 0)])
def test_the_bounty_goes_to_a_posse_that_beats_the_leaders_in_the_round(leaders, paid):
    night = by_role()
    play(night, win=[ANN, BOB], lose=[CY, DEE])
    assert night.wanted == 0
    bet(night, CY, order(night)[1])
    play(night, **{leaders: [ANN, BOB]})
    assert (results(night)[CY], results(night)[DEE]) == (100 + paid, 80)


@pytest.mark.parametrize("table", ["ante_up", "classic"])
@pytest.mark.parametrize("format_", FORMATS)
def test_the_books_balance_and_every_message_fits_at_a_full_table(table, format_):
    names = (["<@1>" * 8, "@everyone*_*_*_*_*_*_*_*_*_*_*_*"] * MAX_PLAYERS)[:MAX_PLAYERS]
    words, pictured = words_for("de"), {}
    for night in random_night(new_night(table, 6, format=format_, regulars=5), names):
        view = view_of(night)
        for player in night.players:
            assert player.result == STAKE + sum(line.net for line in player.ledger.values())
            assert not player.wagers or staked(player.wagers) <= player.bankroll
        assert all(each.history[-1] == each.result for each in view.standings)
        texts = [public_text.round_text(words, view, "<t:1767225600:R>", pictured=False)]
        if night.phase == "over":
            texts = [public_text.podium_text(words, view, scorers=())]
            texts += standings.all_standings(words, view)
        pictured[view.phase] = view
        assert all(length(text) <= 2000 and "<@" not in text for text in texts)
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(night), type=Night) == night
    assert (night.ending, len(night.players)) == ("played", 55)
    pictures = [podium_picture(words, view), chart_picture(words, view)]
    assert all(each.alt for each in [*pictures, table_picture(words, pictured["winner"])])


@pytest.mark.parametrize("format_", FORMATS)
def test_verify_deals_each_format_the_cards_that_its_night_turned(capsys, format_):
    night = new_night(format=format_)
    assert shoe.options_of(night.seed) == night.options
    assert main(["verify", night.seed]) == 0
    out, err = capsys.readouterr()
    assert (out.splitlines()[5].split()[4:], err) == (list(order(night)), "")
    assert ("lots" in out) == (format_ in ("knockout", "posses"))


def test_a_published_seed_draws_the_same_lots_in_every_release():
    assert shoe.lots("a10t" + "0" * 32)[:6] == (1, 44, 47, 16, 29, 40)


@pytest.mark.parametrize(
    "options",
    [{"regulars": 6}, {"format": "knockout", "rounds": 1}, {"posses": (PosseRole(1, "Alone"),)}],
)
def test_options_that_a_format_cannot_be_played_with_are_refused(options):
    with pytest.raises(HouseRuleError):
        NightOptions(**options)


def test_regulars_bet_in_ways_of_their_own_and_keep_no_empty_table_open():
    night, slips = new_night(regulars=5), set()
    while night.phase != "over":
        slips.add(tuple(player.draft for player in night.players))
        play_round(night)
    assert len(set(zip(*slips, strict=True))) == 5
    assert (night.round, night.ending) == (3, "deserted")


def test_regulars_cannot_tell_two_nights_apart_that_show_the_same(monkeypatch):
    bets = []
    for turned in (slice(None), slice(None, None, -1)):

        def deal(seed, round_, turned=turned):
            return shoe.Deal(("2", "7", "K"), ("2", "7", "K", "A")[turned])

        monkeypatch.setattr("engine.faro_night.ante_up.ante_up_deal", deal)
        night = new_night(format="pool", regulars=5)
        bets.append([player.draft for player in night.players])
    assert bets[0] == bets[1]
    assert all(bets[0][1:])


def test_the_professor_copies_a_rival_to_keep_a_lead_in_the_last_round():
    night = new_night(rounds=2)
    ann = seat(night, ANN)
    betting.sit_out(ann)
    for _ in range(2):
        bet(night, BOB, view_of(night).shown[0])
    play_round(night)
    ann.bankroll, night.player(BOB).bankroll = 150, 140
    left = view_of(night).shown[0]
    assert best_slip(build_views.punter_view(night, ann)) == ((Wager(left, 50),) * 2, "stay")


def test_the_podium_honours_a_comeback_and_a_streak_and_names_everyone_who_shares_the_night():
    night = new_night(rounds=8)
    for _ in range(3):
        play(night, win=[BOB, CY], lose=[ANN])
    for _ in range(5):
        play(night, win=[ANN])
    view = view_of(night)
    assert [(kind, player.id, amount) for kind, player, amount in honours(view)] == [
        ("comeback", ANN, 100)
    ]
    text = public_text.podium_text(ENGLISH, view, scorers=())
    assert "Hats off to Player 2 and Player 3!" in text
    assert "**Best comeback:** Player 1, up $100" in text


def test_classic_results_say_which_bet_won_or_lost_and_coppers_differ_in_the_alt_text():
    night = classic_night(lambda ranks: ranks[1] != ranks[2])
    loser = ranks_of(night)[1]
    bet(night, ANN, loser, copper=True)
    bet(night, BOB, loser, 10)
    deal_to(night, "winner")
    text = public_text.round_text(ENGLISH, view_of(night), None)
    assert f"💰 against **{loser}**: Player 1 +$20\n💸 on **{loser}**: Player 2 −$10" in text
    assert f"$20 against {loser} and $10 on {loser}" in table_picture(ENGLISH, view_of(night)).alt


def test_an_honour_is_not_given_to_a_person_whom_a_regular_outdid():
    night = new_night(rounds=1, regulars=1)
    jackpot = order(night)[2]
    professor = night.players[0]
    professor.draft, professor.plan = (Wager(jackpot, 20), Wager(jackpot, 20)), "stay"
    bet(night, ANN, jackpot).plan = "stay"
    play_round(night)
    given = [(kind, player.name, amount) for kind, player, amount in honours(view_of(night))]
    assert given == [("round", "Professor", 120)]


@pytest.mark.parametrize("winners", [3, 5])
def test_everyone_who_shares_a_night_is_congratulated(winners):
    night = new_night(rounds=1)
    play(night, win=range(1, winners + 1), lose=[9])
    text = public_text.podium_text(ENGLISH, view_of(night), scorers=())
    headline, goodnight, *_ = text.splitlines()
    everyone = ENGLISH.all_of(f"Player {user}" for user in range(1, winners + 1))
    assert f"{everyone} share the night" in headline
    assert f"Hats off to {everyone}!" in goodnight


@pytest.mark.parametrize(
    ("table", "told"),
    [("ante_up", "a purse, shared equally"), ("classic", "a purse. Each winning card has a part")],
)
def test_the_pool_is_explained_for_its_table_in_two_lines(table, told):
    rules = formats.rules(ENGLISH, NightOptions(table=table, format="pool"))
    assert (told in rules, rules.count("\n")) == (True, 1)


def test_the_crowd_at_the_classic_table_is_told_by_rank_and_leaves_out_coppers():
    night = new_night("classic", rounds=25, format="pool")
    for user, rank, copper in [(ANN, "2", False), (BOB, "2", False), (CY, "3", True)]:
        bet(night, user, rank, copper=copper)
    play_round(night)
    assert formats.crowd(ENGLISH, view_of(night)) == "-# Most backed last round: **2** (2 players)."


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("format_", FORMATS)
def test_the_longest_opening_fits_one_message(format_, language):
    words, name = words_for(language), "*" * 32
    options = NightOptions(table="classic", format=format_, rounds=25, seconds=86399, regulars=5)
    for greeting, streak in product(range(4), (1, 12)):
        past = PastNights(tuple(Champion(user, name, streak) for user in range(3)), name, 12345)
        welcome = titles.welcome_back(words, past, greeting)
        text = public_text.opening(words, options, "f" * 64, offer_thread=True, welcome=welcome)
        assert length(text) <= 2000


@pytest.mark.parametrize(("table", "paid"), [("ante_up", [10, 100]), ("classic", [5, 50])])
def test_the_bounty_is_the_size_that_the_formats_were_measured_with(table, paid):
    options = NightOptions(table=table, format="posses")
    assert [posses.bounty(options, round_) for round_ in (2, 10)] == paid
