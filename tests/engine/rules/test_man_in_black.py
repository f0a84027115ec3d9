import pytest

from engine.box.rewards import Reward
from engine.core.events import Flipped, TrainMoved
from engine.core.questions import MAN_IN_BLACK
from engine.core.views import ManInBlackView
from engine.match import Match
from engine.options import GameOptions
from tests.engine.scene import BOX, Scene


def his_card(scene, card, lp=0):
    scene.at_end_of_round()
    return scene.man_in_black(card=card, lp=lp)


@pytest.mark.parametrize(
    ("players", "options", "rides"),
    [(2, {}, True), (3, {}, False), (2, {"man_in_black": False}, False)],
)
def test_he_rides_only_in_a_game_of_two(players, options, rides):
    """MIB-1"""
    match, _ = Match.start(BOX, GameOptions(**options), players, "1")
    assert match.public_view().man_in_black == (ManInBlackView("V11", 0) if rides else None)


def test_he_plays_one_card_after_each_round_and_does_not_move_the_train(scene):
    """MIB-1"""
    ann, bob = scene.player(), scene.player()
    rider = scene.man_in_black(card="4")
    scene.play(ann, "end_turn")
    assert rider.space == "V11"
    scene.play(bob, Reward(money=20), "end_turn")
    assert (rider.space, rider.lp, len(scene.events(Flipped))) == ("M1", 0, 1)
    assert (len(scene.events(TrainMoved)), scene.asked(ann)) == (2, "income")


def test_he_is_no_player_to_wound_or_arrest(scene):
    """MIB-1, MIB-2"""
    ann = scene.player(at="V10", items="whiskey", mp=1, hand="K♠")
    scene.man_in_black()
    scene.play(ann, "move:V11")
    assert (scene.asked(ann), scene.refusal(ann, "arrest")) == ("action", "no_target")


@pytest.mark.parametrize("card", ["1", "2"])
@pytest.mark.parametrize(("played", "after"), [("9♥", (2, 1, 0, "B4")), ("10♥", (0, 0, 1, "F34"))])
def test_he_duels_the_leader_lowering_their_card_and_winning_ties(scene, card, played, after):
    """MIB-2, MIB-4: a Wanted loser is arrested, and beating him pays nothing."""
    _, bob = scene.player(lp=2), scene.player(lp=3, hand=played, wp=1)
    rider = his_card(scene, card)
    scene.npc_strength("8")
    scene.play(bob, played)
    assert ((rider.lp, bob.wounds, bob.wp, bob.space), bob.lp) == (after, 3)
    assert rider.space == "F34"


@pytest.mark.parametrize("options", [{}, {"neighbour_npc": True}, {"as_printed": True}])
def test_he_draws_three_fight_cards_and_plays_the_highest(scene, options):
    """MIB-2: any other foe would play the 3, for its wounds."""
    scene.options(**options)
    ann = scene.player(at="V11", hand="A♠")
    scene.man_in_black()
    scene.fight_deck("3", "J", "2", "A")
    scene.play(ann, f"duel:{MAN_IN_BLACK}")
    assert (ann.wounds, ann.money) == (0, 10)


def test_no_neighbour_decides_whether_his_ten_voids_the_fight(scene):
    """FIGHT-8"""
    scene.options(as_printed=True)
    ann = scene.player(at="V11", hand="A♠ K♠")
    scene.man_in_black()
    scene.npc_plays("10")
    scene.play(ann, f"duel:{MAN_IN_BLACK}", "A♠")
    assert (scene.asked(ann), len(ann.hand), ann.lp) == ("fight_card", 2, 0)


def test_he_picks_a_tied_leader_at_random():
    visited = set()
    for seed in range(12):
        scene = Scene()
        scene.state.chance.seed = str(seed)
        scene.player(at="M3"), scene.player(at="M4")
        rider = his_card(scene, "1")
        scene.begin()
        visited.add(rider.space)
    assert visited == {"M3", "M4"}


@pytest.mark.parametrize(("nuggets", "after"), [(3, (1, 50)), (0, (0, 20))])
def test_he_robs_the_leader_of_half_their_nuggets_or_else_their_money(scene, nuggets, after):
    ann = scene.player(lp=1, nuggets=nuggets, money=50)
    rider = his_card(scene, "3")
    scene.begin()
    assert ((ann.nuggets, ann.money), rider.lp) == (after, 1)


@pytest.mark.parametrize(
    ("card", "space", "after"),
    [
        ("4", "M1", [(10, 0, 1), (10, 1, 1)]),
        ("5", "S8", [(10, 0, 1), (10, 1, 1)]),
        ("6", "S2", [(20, 1, 1), (20, 1, 1)]),
        ("7", "X1", [(20, 1, 1), (20, 1, 1)]),
        ("8", "V7", [(20, 0, 0), (20, 1, 0)]),
        ("9", "C9", [(20, 0, 0), (20, 1, 0)]),
    ],
)
def test_he_rides_down_a_bandit_and_everyone_pays(scene, card, space, after):
    players = [scene.player(money=20, hand="K♠"), scene.player(money=20, hand="K♥", wounds=1)]
    scene.bandits(space)
    rider = his_card(scene, card)
    scene.begin()
    assert [(player.money, player.wounds, len(player.hand)) for player in players] == after
    assert (rider.space, rider.lp) == (space, 1)
    assert scene.state.bandits == (["V7", "C9"] if card == "5" else [])


def test_in_an_empty_red_falls_he_gains_an_lp_and_his_deck_is_reshuffled(scene):
    scene.player()
    rider = his_card(scene, "10")
    scene.begin()
    assert (rider.space, rider.lp, len(rider.deck)) == ("R3", 1, 10)


@pytest.mark.parametrize(("fourth", "after"), [("K♥", (1, 0, 0)), ("J♥", (0, 1, 50))])
def test_he_plays_poker_with_four_cards_and_wins_ties(scene, fourth, after):
    ann = scene.player(at="R8", hand="A♠", gp=1)
    rider = his_card(scene, "10")
    scene.deck(f"K♠ Q♣ 7♦ 3♠ A♥ 4♠ 5♥ {fourth}")
    scene.play(ann, ["A♠", "K♠"])
    assert (rider.lp, ann.lp, ann.money) == after


def test_two_players_in_red_falls_play_each_other(scene):
    ann, bob = scene.player(at="R8", gp=1), scene.player(at="R1", gp=1)
    rider = his_card(scene, "10")
    scene.deck("4♠ K♠ Q♣ 7♦ 3♠")
    scene.play(ann, "4♠")
    scene.play(bob, "K♠")
    assert (rider.lp, ann.lp, bob.lp, bob.money, bob.gp) == (0, 0, 1, 50, 1)


@pytest.mark.parametrize(
    ("answers", "after"),
    [
        (["duel:-1"], (2, 0, 0, 0)),
        (["rob:-1", Reward(money=60)], (0, 1, 60, 0)),
        (["rob:-1", Reward(nuggets=2)], (0, 1, 0, 2)),
    ],
)
def test_he_can_be_duelled_or_robbed(scene, answers, after):
    """MIB-3"""
    ann = scene.player(at="V11", hand="K♠")
    scene.man_in_black()
    scene.npc_strength("8")
    scene.play(ann, *answers)
    assert (ann.lp, ann.wp, ann.money, ann.nuggets) == after


def test_he_triggers_the_end_after_his_card(scene):
    """MIB-4"""
    scene.player()
    his_card(scene, "10", lp=14)
    view = scene.match.public_view()
    assert (view.round, view.last_round) == (2, 2)


@pytest.mark.parametrize(("lp", "winner"), [(15, 0), (16, MAN_IN_BLACK)])
def test_he_wins_a_tie_for_the_most_lp(scene, lp, winner):
    """MIB-4"""
    scene.player(lp=15, mp=3, nuggets=4)
    his_card(scene, "4", lp=lp)
    scene.state.last_round = 1
    assert [score.seat for score in scene.match.public_view().scores if score.place == 1] == [
        winner
    ]
