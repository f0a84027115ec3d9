import pytest

from engine.box.poker_hands import Category
from engine.box.rewards import Reward
from engine.core.events import CardsRevealed, SawCards, Showdown, public_events
from engine.core.views import Scouted
from tests.engine.scene import BOX, shows


def heist(scene, rank, hand, **counts):
    """The first card of the hand faces the bank guard."""
    ann = scene.player(at="D10", hand=hand, **counts)
    scene.npc_plays(rank)
    scene.play(ann, "heist_bank", *hand.split()[:1] * (" " in hand))
    return ann


@shows("cards:cheat")
def test_cheat_counts_as_any_rank_of_its_suit(scene):
    ann = scene.player(at="D5", money=10, hand="2♥")
    scene.deck("9♥ K♥ Q♥ J♥")
    scene.play(ann, "poker")
    assert scene.events(Showdown)[0].hands[0].category == Category.STRAIGHT_FLUSH


@shows("cards:saddle_up")
def test_saddle_up_goes_to_any_town_space(scene):
    ann = scene.player(hand="2♣", wp=1)
    scene.play(ann, "use_card:2♣")
    assert scene.offered(ann) == {space for space in BOX.spaces if space[0] in "DRB"} - {"D4"}
    scene.play(ann, "D10")
    assert (ann.space, ann.hand, scene.actions) == ("D10", [], 2)


@shows("cards:sprint")
def test_sprint_adds_two_steps_and_is_spent_only_when_needed(scene):
    """TURN-4: a second Sprint adds nothing to the same Move."""
    ann = scene.player(at="V13", hand="3♠ 3♥")
    assert max(scene.reach(ann).values()) == 4
    scene.play(ann, "move:V9")
    assert len(ann.hand) == 2
    scene.play(ann, "move:V12")
    assert (ann.space, len(ann.hand), scene.actions) == ("V12", 1, 1)


@pytest.mark.parametrize(("counts", "lp"), [({"mp": 1}, 1), ({"wp": 1}, 1), ({}, 0)])
@shows("cards:manhunt")
def test_manhunt_moves_the_sheriff_up_to_three_and_pays_marshals_and_the_wanted(scene, counts, lp):
    ann, _ = scene.player(hand="4♠", **counts), scene.player(wp=1)
    scene.play(ann, "use_card:4♠")
    assert set(scene.reach(ann, "space").values()) == {0, 1, 2, 3}
    scene.play(ann, "D4")
    assert (ann.lp, scene.state.sheriff) == (lp, "D4")


@shows("cards:payday")
def test_payday_pays_thirty_dollars(scene):
    ann = scene.player(hand="5♠")
    scene.play(ann, "use_card:5♠")
    assert (ann.money, ann.hand, scene.actions) == (30, [], 2)


@pytest.mark.parametrize(("card", "wp"), [("10♥", 3), ("9♥", 1)])
@shows("cards:stick_em_up")
def test_stick_em_up_lowers_the_opposing_card_by_two(scene, card, wp):
    ann = heist(scene, "J", f"{card} 6♠", items="carbine")
    scene.play(ann, "stick_em_up", *["pass"] * (wp == 1))
    assert (ann.wp, "6♠" in ann.hand) == (wp, False)


@shows("cards:reputation")
def test_reputation_pays_an_lp_once_a_turn(scene):
    ann = scene.player(hand="A♠ A♥ 7♥ 7♦")
    scene.play(ann, "use_card:A♠", Reward(mp=1), "yes", "use_card:A♥", Reward(mp=1))
    assert (ann.lp, ann.hand, scene.asked(ann), scene.actions) == (1, ["7♦"], "action", 1)


@shows("cards:shootout")
def test_shootout_forestalls_the_fight_card_and_the_npc_draws_afresh(scene):
    """FIGHT-10"""
    ann = scene.player(at="D10", hand="8♥ A♠")
    scene.fight_deck("3", "3", "3", "J", "J", "J")
    scene.play(ann, "heist_bank", "8♥", "shootout")
    assert [event.fighters[1].card for event in scene.events(CardsRevealed)] == ["3", "J"]
    assert (ann.wounds, ann.money) == (0, 90)


@shows("cards:wallop")
def test_wallop_wounds_a_player_and_shows_their_hand(scene):
    scene.options(alternates=())
    ann, bob = scene.player(at="F33", hand="8♠"), scene.player(hand="2♠ K♠")
    scene.play(ann, "move:F34", "player:1")
    assert (bob.wounds, scene.events(SawCards)) == (1, [SawCards(0, ("2♠", "K♠"), "saw", 1)])
    assert (ann.hand, "K♠" in repr(public_events(scene.history))) == ([], False)


@shows("cards:instincts")
def test_instincts_draws_three_and_nothing_more_for_its_own_action(scene):
    ann = scene.player(hand="9♠")
    scene.play(ann, "use_card:9♠", "end_turn")
    assert len(ann.hand) == 3


def test_instincts_draws_one_when_discarded_in_a_fight(scene):
    ann, bob = scene.player(hand="9♠"), scene.player(hand="2♠")
    scene.play(ann, "duel:1")
    scene.play(bob, "2♠")
    assert (ann.lp, len(ann.hand)) == (2, 1)


def test_instincts_draws_nothing_when_discarded_to_the_hand_limit(scene):
    ann = scene.player(hand="9♠ K♠ K♥", wounds=3)
    scene.play(ann, "end_turn", "9♠")
    assert ann.hand == ["K♠", "K♥"]


@shows("cards:lady_luck")
def test_lady_luck_pays_a_winner_thirty_dollars_or_a_card(scene):
    ann = scene.player(at="D5", money=10, hand="10♥")
    scene.deck("10♠ 10♣ 7♦ 3♠")
    scene.play(ann, "poker", Reward(lp=1))
    assert scene.rewards(ann) == {Reward(money=30), Reward(cards=1)}


def test_lady_luck_pays_a_loser_both(scene):
    ann = scene.player(at="D5", money=10, hand="10♥")
    scene.deck("2♠ Q♣ 7♦ 3♠")
    scene.play(ann, "poker")
    assert (ann.money, len(ann.hand)) == (30, 2)


@pytest.mark.parametrize(("armed", "after"), [([], (100, 1)), (["lady_luck", "jackpot"], (70, 1))])
def test_a_guest_settles_lady_luck_and_jackpot_with_their_cards(scene, armed, after):
    """TURN-7"""
    ann, bob = scene.player(at="D5", money=10), scene.player(at="D5", money=10, hand="10♥ 9♥", gp=5)
    scene.deck("2♠ 10♠ 10♣ 7♦ 3♠")
    scene.play(ann, "poker")
    scene.play(bob, "join", ["10♥", "10♠"], armed)
    assert ((bob.money, len(bob.hand)), bob.gp) == (after, 7 if armed else 6)
    assert scene.asked(ann) == "action"


@shows("cards:fools_gold")
def test_fools_gold_is_deposited_as_a_nugget_beyond_the_limit(scene):
    scene.options(alternates=())
    ann = scene.player(at="D10", nuggets=4, hand="10♠")
    scene.play(ann, "deposit:5")
    assert (ann.money, ann.lp, ann.hand) == (100, 5, [])


@pytest.mark.parametrize("rank", ["3", "Q"])
@shows("cards:bulletproof")
def test_bulletproof_takes_no_wound_from_the_fight_and_heals_one(scene, rank):
    assert heist(scene, rank, "J♠", wounds=2).wounds == 1


@pytest.mark.parametrize(("answer", "wounds"), [("pass", 2), ("yes", 0)])
def test_quickdraw_may_cancel_the_fight_cards_effect(scene, answer, wounds):
    ann = heist(scene, "3", "Q♠")
    scene.play(ann, answer)
    assert (ann.wounds, ann.wp) == (wounds, 3)


@shows("cards:quickdraw")
def test_quickdraw_works_on_a_bandit_but_not_on_an_outlaw(scene):
    ann = scene.player(at="M2", hand="Q♠ Q♥")
    scene.bandits("M1")
    scene.foe("M8")
    scene.npc_plays("5")
    scene.play(ann, "move:M1", "Q♠", "yes", Reward(mp=1), "move:M8")
    assert (ann.wounds, scene.asked(ann)) == (1, "action")


@shows("cards:determination")
def test_determination_gains_two_actions_for_one(scene):
    scene.play(scene.player(hand="K♠"), "use_card:K♠")
    assert scene.actions == 4


@shows("cards:living_legend")
def test_living_legend_pays_an_mp_or_a_wp(scene):
    ann = scene.player(hand="A♠")
    scene.play(ann, "use_card:A♠")
    assert scene.rewards(ann) == {Reward(mp=1), Reward(wp=1)}


@shows("cards:vendetta")
def test_vendetta_rides_up_to_four_steps_to_a_player_and_attacks_at_no_action(scene):
    ann, bob = scene.player(at="V13", hand="5♥ K♠"), scene.player(at="V11")
    scene.player(at="V12")
    scene.play(ann, "use_card:5♥", "duel:1")
    assert (ann.space, ann.lp, bob.wounds, scene.actions) == ("V11", 2, 1, 2)


@shows("cards:rumors")
def test_rumors_places_the_turns_disc_without_its_trigger(scene):
    ann = scene.player(at="R3", hand="7♠ 7♣")
    pile = scene.story("spend")
    scene.play(ann, "end_turn", "disc:0")
    assert (pile.discs, ann.hand, scene.asked(ann)) == ([0], ["7♣"], None)


@pytest.mark.parametrize(
    ("look", "seen"),
    [
        ("look:outlaw:M3", Scouted("outlaws", "on_M3", "M3")),
        ("look:frontier:F3", Scouted("frontier", "find", "F3")),
        ("look:high_roller:D5", Scouted("high_rollers", "shark", "D5")),
        ("look_encounter", Scouted("encounters", "empty", "")),
    ],
)
@shows("cards:scout")
def test_scout_looks_in_secret_and_then_moves_up_to_three(scene, look, seen):
    ann = scene.player(hand="8♠ 3♠")
    scene.foe("M3")
    scene.frontier("F3", 1)
    scene.high_roller("D5")
    scene.play(ann, "use_card:8♠", look)
    assert (scene.match.view(0).scouted, scene.match.view(1).scouted) == ((seen,), ())
    assert seen.entry not in repr(public_events(scene.history))
    assert (max(scene.reach(ann, "space").values()), "pass" in scene.offered(ann)) == (3, True)


def test_what_was_scouted_is_forgotten_once_it_is_gone(scene):
    ann = scene.player(hand="8♠")
    scene.foe("F40")
    scene.play(ann, "use_card:8♠", "look:outlaw:F40", "F40")
    assert (ann.wounds, ann.scouted) == (1, [])


def test_a_scouted_train_encounter_is_forgotten_once_the_train_is_robbed(scene):
    ann = scene.player(at=scene.content.layout.train_stops[scene.state.train], hand="8♠")
    scene.play(ann, "use_card:8♠", "pass")
    assert [seen.table for seen in ann.scouted] == ["encounters"]
    scene.play(ann, "heist_train")
    assert ann.scouted == []


@shows("cards:jackpot")
def test_jackpot_adds_a_gp_to_a_win_at_gambling(scene):
    ann = scene.player(at="D5", money=10, hand="9♥", gp=5)
    scene.faro("5 9 K", "5 9 K J")
    scene.play(ann, "faro", "bet:9:10", "yes")
    assert (ann.gp, ann.hand) == (7, [])


@shows("cards:outfit")
def test_outfit_shops_from_both_stores_anywhere(scene):
    ann = scene.player(hand="10♠", money=70)
    scene.play(ann, "use_card:10♠", "buy:mule", "buy:rifle")
    assert (list(ann.items), ann.money, scene.actions) == (["mule", "rifle"], 0, 2)


def test_a_card_discarded_at_random_reaches_the_discards_and_its_bonus_fires(scene):
    ann = scene.player(at="V11", hand="9♠")
    scene.encounter(win=Reward(random_discards=1))
    scene.play(ann, "heist_train")
    assert (scene.state.discards, ann.hand) == (["9♠"], ["4♠"])
