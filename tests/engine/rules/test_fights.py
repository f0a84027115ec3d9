import pytest

from engine.box.rewards import Reward
from engine.core.events import CardsRevealed, FightEnded, FightVoided, SawCards, Used
from engine.core.state import Cattle
from tests.engine.scene import Scene


def used(scene):
    return [event.power for event in scene.events(Used)]


@pytest.mark.parametrize(
    ("attack", "defence", "won"),
    [("A♠", "K♠", True), ("2♠", "3♠", False), ("10♥", "9♥", True), ("4♠", "4♥", True)],
)
def test_the_higher_card_wins_and_the_attacker_wins_ties(scene, attack, defence, won):
    """FIGHT-1, FIGHT-2, FIGHT-3, FIGHT-6"""
    ann, bob = scene.player(hand=attack), scene.player(hand=defence)
    scene.play(ann, "duel:1")
    assert scene.events(CardsRevealed) == []
    scene.play(bob, defence)
    winner, loser = (ann, bob) if won else (bob, ann)
    assert (ann.lp, bob.lp) == (2 * won, 0)
    assert (winner.wounds, len(winner.hand), loser.wounds, len(loser.hand)) == (0, 0, 1, 1)
    assert sorted(scene.state.discards) == sorted([attack, defence])


def test_no_value_drops_below_two(scene):
    """FIGHT-1"""
    ann, bob = scene.player(hand="2♠"), scene.player(hand="2♣", items="revolver+")
    scene.play(ann, "duel:1")
    scene.play(bob, "2♣")
    assert ann.lp == 2


def test_an_attack_needs_a_card(scene):
    """FIGHT-2"""
    ann, _ = scene.player(), scene.player()
    assert scene.refusal(ann, "duel") == "no_cards"


def test_each_player_on_the_space_can_be_attacked_once_a_turn(scene):
    """FIGHT-2: a defender with no card loses."""
    ann, bob = scene.player(hand="K♠ A♠"), scene.player()
    scene.player()
    scene.player(at="F33")
    scene.play(ann, "duel:1", "K♠")
    assert (ann.lp, bob.wounds) == (2, 1)
    assert scene.offered(ann, "duel") | scene.offered(ann, "rob") == {"duel:2", "rob:2"}


def test_a_defender_who_declines_loses_and_keeps_their_cards(scene):
    """FIGHT-2"""
    ann, bob = scene.player(hand="2♠"), scene.player(hand="A♠")
    scene.play(ann, "duel:1")
    scene.play(bob, "give_up")
    assert (ann.lp, bob.wounds, bob.hand) == (2, 1, ["A♠", "4♠"])


@pytest.mark.parametrize(("mp", "wp", "refusal"), [(0, 1, "not_marshal"), (1, 0, "no_target")])
def test_only_a_marshal_arrests_and_only_the_wanted(scene, mp, wp, refusal):
    """FIGHT-3"""
    ann, _ = scene.player(hand="K♠", mp=mp), scene.player(wp=wp)
    assert scene.refusal(ann, "arrest") == refusal


def test_a_marshal_gains_an_mp_for_an_arrest(scene):
    """FIGHT-3"""
    ann, bob = scene.player(hand="K♠", mp=1), scene.player(wp=4)
    scene.play(ann, "arrest:1")
    assert (ann.mp, ann.lp, bob.wp, bob.space, bob.wounds, len(bob.hand)) == (2, 0, 0, "B4", 1, 1)


@pytest.mark.parametrize(
    ("loot", "taken", "left"), [("take_money", (40, 0), (30, 3)), ("take_nuggets", (0, 2), (70, 1))]
)
def test_a_robber_takes_half_the_money_or_half_the_nuggets_rounded_up(scene, loot, taken, left):
    """FIGHT-4, LIM-4"""
    ann, bob = scene.player(hand="K♠"), scene.player(money=70, nuggets=3)
    scene.play(ann, "rob:1", loot)
    assert (ann.wp, (ann.money, ann.nuggets), (bob.money, bob.nuggets)) == (1, taken, left)


@pytest.mark.parametrize(("take", "cattle"), [("take_cattle", True), ("take_longhorn", False)])
def test_a_robber_may_take_the_cattle_or_one_longhorn(scene, take, cattle):
    """FIGHT-4"""
    ann, bob = scene.player(hand="K♠"), scene.player(cattle=Cattle("M2", "fame"), longhorns=2)
    scene.play(ann, "rob:1", take)
    assert (bool(ann.cattle), bool(bob.cattle)) == (cattle, not cattle)
    assert (ann.longhorns, bob.longhorns) == ((0, 2) if cattle else (1, 1))


def test_nobody_robs_what_they_cannot_hold(scene):
    """LIM-1"""
    ann = scene.player(hand="K♠", money=110, nuggets=4, cattle=Cattle("S7", "fame"))
    bob = scene.player(money=100, nuggets=4, cattle=Cattle("M2", "fame"))
    scene.play(ann, "rob:1")
    assert (ann.money, bob.money, bob.nuggets, scene.asked(ann)) == (120, 90, 4, "action")


@pytest.mark.parametrize(
    ("at", "answers", "drawn"),
    [
        ("M2", ["move:M1", "K♠"], 2),
        ("D10", ["heist_bank", "K♠"], 3),
        ("D5", ["use_card:4♠", "D5", "A♠", "K♠"], 4),
        ("F33", ["move:F40", "K♠"], 5),
        ("V11", ["heist_train", "K♠"], 6),
    ],
)
def test_an_npc_draws_its_number_of_cards_and_they_go_under_the_deck(scene, at, answers, drawn):
    """FIGHT-5"""
    ann = scene.player(at=at, hand="K♠ A♠ 4♠", wp=1)
    scene.bandits("M1")
    scene.foe("F40", fight=5)
    scene.encounter(fight=6, win=Reward())
    before = list(scene.state.fight_deck)
    scene.play(ann, *answers)
    after = scene.state.fight_deck
    assert (set(after[:drawn]), after[drawn:]) == (set(before[-drawn:]), before[:-drawn])


def test_an_npc_wins_ties_and_cannot_be_declined(scene):
    """FIGHT-5, FIGHT-7"""
    ann = scene.player(at="M2", hand="K♠ A♠")
    scene.bandits("M1")
    scene.npc_strength("K")
    scene.play(ann, "move:M1")
    assert scene.offered(ann) == {"K♠", "A♠"}
    scene.play(ann, "K♠")
    assert (ann.lp, ann.wounds, scene.state.bandits) == (0, 1, [])


def test_a_player_with_no_card_loses_and_no_fight_card_is_played(scene):
    """FIGHT-5"""
    ann = scene.player(at="D10")
    scene.npc_plays("3")
    scene.play(ann, "heist_bank")
    assert (ann.wounds, len(ann.hand), scene.events(CardsRevealed)) == (1, 1, [])


@pytest.mark.parametrize(
    ("wp", "answers", "after"),
    [(0, [Reward(lp=1)], (1, 0)), (0, [Reward(mp=1)], (0, 1)), (1, [], (1, 0))],
)
def test_a_bandit_pays_an_lp_or_to_the_honest_an_mp(scene, wp, answers, after):
    """FIGHT-7"""
    ann = scene.player(at="M2", hand="K♠", wp=wp)
    scene.bandits("M1")
    scene.npc_strength("8")
    scene.play(ann, "move:M1", *answers)
    assert ((ann.lp, ann.mp), scene.state.bandits) == (after, [])


@pytest.mark.parametrize("kind", ["outlaw", "claim_jumper"])
@pytest.mark.parametrize(("card", "money"), [("K♠", 50), ("2♠", 0)])
def test_a_token_pays_its_reward_and_leaves_either_way(scene, kind, card, money):
    """FIGHT-7"""
    ann = scene.player(at="S3", hand=card)
    scene.foe("S1", kind, reward=Reward(money=50))
    scene.npc_strength("8")
    scene.play(ann, "move:S1")
    assert (ann.money, ann.lp, scene.state.tokens) == (money, 0, {})


@pytest.mark.parametrize(
    ("hand", "first", "after"),
    [("K♠ A♠", "K♠", (2, 0)), ("K♠ 2♠", "K♠", (1, 1)), ("K♠ 2♠", "2♠", (0, 1))],
)
def test_an_outlaw_who_fights_twice_pays_for_each_win_until_a_loss(scene, hand, first, after):
    ann = scene.player(hand=hand)
    scene.foe("F40", rounds=2, reward=Reward(lp=1))
    scene.npc_strength("8")
    scene.play(ann, "move:F40", first)
    assert ((ann.lp, ann.wounds), scene.asked(ann)) == (after, "action")


def bots_card(drawn, hand, card):
    scene = Scene()
    ann = scene.player(at="D10", hand=hand)
    scene.fight_deck(*drawn.split())
    scene.play(ann, "heist_bank", card)
    return scene.events(CardsRevealed)[0].fighters[1].card


@pytest.mark.parametrize("drawn", ["3 8 K", "2 6 J", "4 9 A"])
def test_the_bot_picks_an_npcs_card_without_seeing_the_players(drawn):
    """FIGHT-8"""
    hands = [("2♠ 4♠", "2♠"), ("A♠ K♠", "A♠"), ("A♠ 2♠", "2♠"), ("10♥ 5♠", "10♥")]
    assert len({bots_card(drawn, hand, card) for hand, card in hands}) == 1


def test_the_bot_weighs_a_cards_effect_as_well_as_its_rank():
    """FIGHT-8"""
    assert bots_card("3 4 5", "A♠ K♠", "A♠") == "3"
    assert bots_card("2 6 Q", "A♠ K♠", "A♠") == "Q"


def test_as_an_option_the_player_on_the_right_picks_the_npcs_card(scene):
    """FIGHT-8"""
    scene.options(neighbour_npc=True)
    ann, bob, cy = scene.player(at="D10", hand="A♠"), scene.player(), scene.player()
    scene.fight_deck("3", "J", "K")
    scene.play(ann, "heist_bank")
    assert (scene.asked(bob), scene.offered(cy)) == (None, {"3", "J", "K"})
    scene.play(cy, "J")
    assert ann.money == 90


def test_an_armed_effect_is_neither_spent_nor_shown_unless_it_takes_the_lead(scene):
    """FIGHT-9"""
    ann, bob = scene.player(hand="K♠ 6♥"), scene.player(hand="J♠ 6♠")
    scene.play(ann, "duel:1", "K♠", ["stick_em_up"])
    scene.play(bob, "J♠", ["stick_em_up"])
    assert (ann.lp, "stick_em_up" in used(scene)) == (2, False)
    assert ("6♥" in ann.hand, "6♠" in bob.hand) == (True, True)


def test_the_lead_goes_back_and_forth_with_no_further_question(scene):
    """FIGHT-9"""
    ann, bob = scene.player(hand="K♠ 6♥"), scene.player(hand="Q♠ 6♠")
    scene.play(ann, "duel:1", "K♠", ["stick_em_up"])
    scene.play(bob, "Q♠", ["stick_em_up"])
    assert [event.seat for event in scene.events(Used)] == [1, 0]
    assert (ann.lp, scene.asked(ann)) == (2, "action")


def test_an_effect_that_was_not_armed_is_not_spent(scene):
    """FIGHT-9"""
    ann, bob = scene.player(hand="K♠"), scene.player(hand="Q♠ 6♠")
    scene.play(ann, "duel:1")
    scene.play(bob, "Q♠", [])
    assert (ann.lp, used(scene)) == (2, [])


@pytest.mark.parametrize(("attack", "spent"), [("9♥", ["stick_em_up"]), ("K♠", ["shootout"])])
def test_a_fixed_effect_that_wins_is_spent_and_otherwise_shootout_before_the_chancy_ones(
    scene, attack, spent
):
    """FIGHT-9"""
    ann, bob = scene.player(hand=attack), scene.player(hand="8♥ 6♠", items="carbine")
    scene.dice("nugget")
    scene.play(ann, "duel:1")
    scene.play(bob, "8♥", ["shootout", "carbine", "stick_em_up"])
    assert used(scene) == spent


def test_a_defenders_rifle_sees_the_hand_as_it_was_before_the_commit(scene):
    """FIGHT-9"""
    ann, bob = scene.player(hand="K♠ 2♠"), scene.player(hand="4♠", items="rifle")
    scene.play(ann, "duel:1", "K♠")
    assert scene.events(SawCards) == [SawCards(bob.seat, ("2♠", "K♠"), "saw", ann.seat)]


def test_an_attacker_cannot_give_up_their_last_card_to_annie_oakley(scene):
    """FIGHT-9"""
    ann, annie = scene.player(hand="K♠"), scene.player(character="annie_oakley", hand="4♠")
    scene.play(ann, "duel:1")
    assert (ann.wounds, ann.hand, scene.asked(annie)) == (1, ["K♠"], "fight_card")


def test_a_void_fight_is_fought_again_with_no_new_start_of_fight_effects(scene):
    """FIGHT-10"""
    ann, bob = scene.player(hand="K♠ 2♠ 2♣", items="rifle"), scene.player(hand="8♥ A♠")
    scene.play(ann, "duel:1", "K♠")
    scene.play(bob, "8♥", ["shootout"])
    assert (sorted(scene.state.discards), ann.wounds, bob.wounds) == (["8♥", "K♠"], 0, 0)
    scene.play(bob, "A♠")
    scene.play(ann, "2♠")
    assert (ann.wounds, used(scene), len(scene.events(FightEnded))) == (1, ["rifle", "shootout"], 1)


@pytest.mark.parametrize(("own", "other", "won"), [("", "", 1), ("2♠", "", 1), ("", "2♠", 0)])
def test_after_a_void_a_side_with_no_card_loses(scene, own, other, won):
    """FIGHT-10"""
    ann, bob = scene.player(hand=f"K♠ {own}"), scene.player(hand=f"8♥ {other}")
    scene.play(ann, "duel:1", *["K♠"] * bool(own))
    scene.play(bob, "8♥", ["shootout"])
    assert (ann.wounds, bob.wounds) == (1 - won, won)


def test_the_bot_does_not_void_a_fight_that_it_is_winning(scene):
    """FIGHT-10"""
    ann = scene.player(at="D10", hand="4♠")
    scene.npc_plays("10")
    scene.play(ann, "heist_bank")
    assert (ann.wounds, scene.events(FightVoided)) == (1, [])


@pytest.mark.parametrize(("answer", "asked"), [("yes", "fight_card"), ("pass", "action")])
def test_a_neighbour_playing_the_npc_decides_whether_to_void(scene, answer, asked):
    """FIGHT-8, FIGHT-10"""
    scene.options(neighbour_npc=True)
    ann, bob = scene.player(at="D10", hand="K♠ 2♠"), scene.player()
    scene.fight_deck("10", "2", "3")
    scene.play(ann, "heist_bank", "K♠")
    scene.play(bob, "10", answer)
    assert scene.asked(ann) == asked
