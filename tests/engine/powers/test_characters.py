import pytest
from msgspec.structs import asdict, replace

from engine.box.rewards import Reward
from engine.core.events import FightEnded, Moved, Used
from tests.engine.scene import BOX, QUIET, shows

INCOME = Reward(money=20)


def test_the_characters_have_their_published_starts_and_kits():
    def card(character):
        kit = [f"{name}={n}" for name, n in asdict(character.kit).items() if n and name != "items"]
        return " ".join([*character.starts, *kit, *character.kit.items])

    assert {c.id: card(c) for c in BOX.characters.values()} == {
        "annie_oakley": "D1 D2 D3 cards=1 rifle",
        "bass_reeves": "D4 money=10 cards=1 mp=1 revolver+",
        "billy_the_kid": "M1 S8 cards=2 wp=2 revolver",
        "bloody_knife": "V13 money=20 cards=2 revolver",
        "calamity_jane": "R6 R7 R8 money=20 revolver provisions",
        "doc_holliday": "R1 money=40 cards=2 wounds=1 revolver",
        "jesse_james": "S2 X1 money=10 cards=1 wp=1 revolver+",
        "kit_carson": "S1 cards=2 revolver+ miners_map",
        "mary_fields": "R2 R4 R5 money=10 cards=1 shotgun",
        "wild_bill": "R3 money=10 cards=3 revolver",
        "wyatt_earp": "M1 S8 S2 X1 V7 C9 money=10 cards=2 mp=1 revolver",
        "yb_rowdy": "C10 cards=3 revolver+",
        "fee_lee_wong": "F21 money=30 cards=1 revolver gazette",
        "soapy_smith": "B5 B6 B7 money=10 cards=1 gp=1 gp_pays=True revolver snake_oil",
        "maria_barcelo": "B5 B6 B7 money=10 cards=1 revolver derringer",
        "pat_garrett": "B4 money=10 cards=1 mp=1 revolver",
        "poker_alice": "F17 money=10 cards=3 revolver",
        "seth_bullock": "B5 B6 B7 money=20 cards=1 mp=1 revolver",
        "sundance_kid": "F1 cards=1 wp=1 revolver",
        "curly_bill": "F40 cards=2 wp=1 revolver",
    }


@pytest.mark.parametrize("character", BOX.characters.values(), ids=BOX.characters)
@pytest.mark.parametrize("income", [INCOME, Reward(cards=2)], ids=["money", "cards"])
def test_no_goal_is_met_by_staying_on_the_start_space_and_working(scene, character, income):
    kit = character.kit
    player = scene.player(
        character.starts[0], " ".join(QUIET[: kit.cards]), " ".join(kit.items), character.id,
        lp=0, money=kit.money, mp=kit.mp, wp=kit.wp, gp=kit.gp, wounds=kit.wounds,
    )  # fmt: skip
    scene.content = replace(scene.content, goals=BOX.goals)
    player.goals = [goal.id for goal in BOX.goals.values() if goal.character == character.id]
    scene.at_start_of_turn()
    for answer in (income, "work"):
        scene.play(player, answer)
        assert scene.asked(player) == "action", scene.question(player).subject


@pytest.mark.parametrize(
    ("answers", "after"), [([Reward(wounds=1)], (1, 2)), ([Reward(discards=1), "2♠"], (0, 1))]
)
@shows("characters:annie_oakley")
def test_annie_oakleys_opponent_discards_or_takes_a_wound(scene, answers, after):
    annie, bob = scene.player(character="annie_oakley", hand="K♠"), scene.player(hand="2♠ A♠")
    scene.play(annie, "duel:1")
    scene.play(bob, *answers)
    assert ((bob.wounds, len(bob.hand)), scene.asked(bob)) == (after, "fight_card")


@shows("characters:bass_reeves")
def test_bass_reeves_draws_at_the_start_of_his_turn(scene):
    bass = scene.player(character="bass_reeves")
    scene.at_start_of_turn()
    scene.play(bass, INCOME)
    assert len(bass.hand) == 1


@pytest.mark.parametrize(
    ("take", "after"),
    [("take_money:1", [(10, 0), (20, 0), (0, 1)]), ("take_card:2", [(0, 1), (30, 0), (0, 0)])],
)
@shows("characters:billy_the_kid")
def test_billy_the_kid_takes_ten_dollars_or_a_card_after_a_move(scene, take, after):
    billy = scene.player(at="F33", character="billy_the_kid")
    players = [billy, scene.player(money=30), scene.player(hand="K♠")]
    scene.play(billy, "move:F34")
    assert scene.offered(billy) == {"take_money:1", "take_card:2"}
    scene.play(billy, take)
    assert [(player.money, len(player.hand)) for player in players] == after


@shows("characters:bloody_knife")
def test_bloody_knife_crosses_a_mesa_in_two_steps_and_heals(scene):
    knife = scene.player(at="S3", character="bloody_knife", wounds=3)
    reach = scene.reach(knife)
    assert (reach["X1"], set(reach) <= set(BOX.spaces)) == (2, True)
    scene.play(knife, "move:X1", "move:R4")
    assert knife.wounds == 2


@shows("characters:calamity_jane")
def test_calamity_jane_draws_for_a_disc_and_holds_six_cards(scene):
    jane = scene.player(character="calamity_jane", hand="K♠ K♥ K♦ K♣ A♠ A♥")
    scene.story("outside")
    scene.play(jane, "end_turn", "disc:0", "A♠")
    assert (len(jane.hand), scene.asked(jane)) == (6, None)


@shows("characters:doc_holliday")
def test_doc_holliday_draws_once_for_two_wounds_and_keeps_his_hand_limit(scene):
    doc = scene.player(at="D10", character="doc_holliday", hand="K♠ K♥ K♦ K♣ A♠")
    scene.npc_plays("3")
    scene.play(doc, "heist_bank", "K♠")
    assert (doc.wounds, len(doc.hand)) == (2, 6)
    scene.play(doc, "end_turn")
    assert scene.question(doc).most == 1


@pytest.mark.parametrize(
    ("at", "attack", "wins"), [("R3", "9♦", True), ("R3", "10♥", False), ("F34", "10♥", True)]
)
def test_jesse_james_wins_ties_in_defence_and_lowers_by_one_outside_town(scene, at, attack, wins):
    ann, jesse = scene.player(at=at, hand=attack), scene.player(at, "9♥", character="jesse_james")
    scene.play(ann, "duel:1")
    scene.play(jesse, "9♥")
    assert ann.wounds == wins


@shows("characters:jesse_james")
def test_jesse_james_still_loses_ties_to_an_npc(scene):
    jesse = scene.player(at="M2", character="jesse_james", hand="7♥")
    scene.bandits("M1")
    scene.npc_strength("8")
    scene.play(jesse, "move:M1")
    fight = scene.events(FightEnded)[0]
    assert ([side.value for side in fight.fighters], fight.first_won) == ([7, 7], False)


@shows("characters:kit_carson")
def test_kit_carson_takes_one_more_step_and_lowers_by_one_outside_town(scene):
    kit = scene.player(at="V13", character="kit_carson", hand="8♥")
    scene.foe("V10", reward=Reward(lp=1))
    scene.npc_strength("8")
    assert max(scene.reach(kit).values()) == 3
    scene.play(kit, "move:V10")
    assert kit.lp == 6


@shows("characters:mary_fields")
def test_mary_fields_gains_ten_dollars_each_turn_and_for_a_disc(scene):
    mary = scene.player(character="mary_fields")
    scene.story("outside")
    scene.at_start_of_turn()
    scene.play(mary, Reward(cards=2))
    assert mary.money == 10
    scene.play(mary, "end_turn", "disc:0")
    assert mary.money == 20


@shows("characters:wild_bill")
def test_wild_bill_gains_twenty_dollars_for_winning_at_poker(scene):
    bill = scene.player(at="D5", character="wild_bill", money=10, hand="A♠")
    scene.deck("A♥ A♦ 7♦ 3♠")
    scene.play(bill, "poker", Reward(lp=1))
    assert bill.money == 80


def test_wild_bill_keeps_one_of_his_cards_on_losing(scene):
    bill = scene.player(at="D5", character="wild_bill", money=10, hand="2♣")
    scene.deck("3♠ Q♣ 7♦ 9♠")
    scene.play(bill, "poker")
    played = {"2♣", "3♠"}
    assert (len(bill.hand), len(played & set(bill.hand))) == (2, 1)
    assert played - set(bill.hand) <= set(scene.state.discards)


def two_bandits(scene, character):
    marshal = scene.player(at="M2", character=character, hand="K♠ K♥ K♦")
    scene.bandits("M1", "M8")
    scene.npc_strength("8")
    scene.play(marshal, "move:M1", "K♠", Reward(lp=1), "move:M8", "K♥", Reward(lp=1))
    return marshal


@shows("characters:wyatt_earp")
def test_wyatt_earps_first_bandit_of_a_turn_gives_an_action(scene):
    two_bandits(scene, "wyatt_earp")
    assert scene.actions == 2


@shows("characters:yb_rowdy")
def test_yb_rowdy_may_discard_to_move_three_steps_before_his_income(scene):
    rowdy = scene.player(at="V13", character="yb_rowdy", hand="K♠")
    scene.at_start_of_turn()
    scene.play(rowdy, "yes")
    assert max(scene.reach(rowdy, "space").values()) == 3
    scene.play(rowdy, "V10", INCOME)
    assert (rowdy.space, rowdy.hand, scene.actions) == ("V10", [], 3)


@pytest.mark.parametrize(
    ("character", "at"), [("yb_rowdy", "R3"), ("curly_bill", "R3"), ("maria_barcelo", "F34")]
)
def test_a_start_of_turn_ability_depends_on_being_in_town_or_not(scene, character, at):
    player = scene.player(at=at, character=character, hand="K♠")
    scene.at_start_of_turn()
    assert (scene.asked(player), player.hand) == ("income", ["K♠"])


@shows("characters:fee_lee_wong")
def test_fee_lee_wong_holds_six_cards_and_180_dollars(scene):
    wong = scene.player(character="fee_lee_wong", money=160, hand="5♠ K♠ K♥ K♦ K♣ A♠ A♥ A♦")
    scene.play(wong, "use_card:5♠", "end_turn", "A♠")
    assert (wong.money, len(wong.hand), scene.asked(wong)) == (180, 6, None)


@shows("characters:soapy_smith")
def test_soapy_smith_rolls_for_each_gp_and_gravel_refills_his_hand(scene):
    soapy = scene.player(at="V11", character="soapy_smith", gp=5, wounds=1, hand="K♠")
    scene.encounter(win=Reward(gp=2))
    scene.dice("nugget", "gravel")
    scene.play(soapy, "heist_train")
    assert (soapy.nuggets, len(soapy.hand)) == (1, 4)


def test_soapy_smith_rolls_on_anyones_turn_but_only_for_gp(scene):
    ann, soapy = scene.player(), scene.player(character="soapy_smith", gp=1)
    scene.story("outside", [soapy], Reward(gp=1, wp=1))
    scene.dice("nugget", "nugget")
    scene.play(ann, "end_turn", "disc:0", "reward:0")
    assert soapy.nuggets == 1


@shows("characters:maria_barcelo")
def test_maria_barcelo_starts_a_turn_in_town_with_ten_dollars_or_a_card(scene):
    maria = scene.player(at="B1", character="maria_barcelo")
    scene.at_start_of_turn()
    assert scene.rewards(maria) == {Reward(money=10), Reward(cards=1)}
    scene.play(maria, Reward(money=10), INCOME)
    assert maria.money == 30


@pytest.mark.parametrize(("to", "lp"), [("D5", 6), ("D2", 5)])
@shows("characters:pat_garrett")
def test_pat_garrett_sends_the_sheriff_six_steps_once_a_turn_for_an_lp_on_arrest(scene, to, lp):
    pat = scene.player(character="pat_garrett")
    scene.player(at="D5", wp=1)
    scene.player(wp=1)
    scene.play(pat, "use_ability:pat_garrett")
    assert max(scene.reach(pat, "space").values()) == 6
    scene.play(pat, to)
    assert (pat.lp, scene.actions, scene.refusal(pat, "use_ability")) == (lp, 2, "nothing_to_use")


@shows("characters:poker_alice")
def test_poker_alice_draws_and_starts_a_game_anywhere_that_anyone_may_join(scene):
    alice, bob = (
        scene.player(character="poker_alice", money=10),
        scene.player(at="M1", money=10, gp=1),
    )
    scene.deck("A♠ A♥ 2♠ A♦ 7♦ 9♠")
    scene.play(alice, "use_ability:poker_alice")
    assert (alice.hand, alice.money) == (["A♠", "A♥"], 0)
    scene.play(bob, "join", "2♠")
    scene.play(alice, Reward(lp=1))
    assert (alice.money, scene.refusal(alice, "use_ability")) == (70, "nothing_to_use")


@shows("characters:seth_bullock")
def test_seth_bullocks_first_bandit_of_a_turn_draws_two_cards(scene):
    assert len(two_bandits(scene, "seth_bullock").hand) == 3


@shows("characters:sundance_kid")
def test_the_sundance_kid_moves_to_the_train_once_a_turn(scene):
    kid = scene.player(character="sundance_kid", longhorns=1)
    scene.play(kid, "use_ability:sundance_kid", "deliver_longhorns")
    assert (kid.space, scene.actions) == ("V11", 2)
    scene.play(kid, "move:V10")
    assert scene.refusal(kid, "use_ability") == "nothing_to_use"


@shows("characters:curly_bill")
def test_curly_bill_starts_a_turn_outside_by_drawing_two_and_discarding_one(scene):
    bill = scene.player(character="curly_bill")
    scene.deck("K♠ 2♠")
    scene.at_start_of_turn()
    scene.play(bill, "2♠", INCOME)
    assert (bill.hand, scene.state.discards) == (["K♠"], ["2♠"])


@pytest.mark.parametrize(("wounds", "steps"), [(0, 1), (1, 2)])
def test_bloody_knife_goes_the_long_way_over_a_mesa_only_when_wounded(scene, wounds, steps):
    knife = scene.player(at="S3", character="bloody_knife", wounds=wounds)
    scene.play(knife, "move:S1")
    assert (len(scene.events(Moved)[0].route) - 1, knife.wounds) == (steps, 0)


def test_bloody_knife_does_not_heal_by_climbing_down_where_he_climbed_up(scene):
    knife = scene.player(at="F17", character="bloody_knife", items="mustang+", wounds=2, money=10)
    scene.play(knife, "rail:V11")
    assert knife.wounds == 2


def test_bloody_knife_crosses_a_mesa_from_one_rim_to_another(scene):
    knife = scene.player(at="D10", character="bloody_knife", items="mule", wounds=2)
    scene.play(knife, "move:D9")
    route = scene.events(Moved)[0].route
    assert len(set(route)) == len(route)


@pytest.mark.parametrize("character", ["wyatt_earp", "seth_bullock"])
def test_a_bandit_beaten_before_the_ability_unlocked_was_the_turns_first(scene, character):
    lawman = scene.player(hand="A♠ A♥", character=character, lp=4)
    scene.bandits("F33", "F32")
    scene.npc_strength("5")
    scene.play(lawman, "move:F33", "A♠", Reward(lp=1), "move:F32")
    assert ([won.first_won for won in scene.events(FightEnded)], scene.events(Used)) == ([1, 1], [])


def test_doc_holliday_draws_for_a_wound_that_comes_with_the_loss_of_his_fifth_lp(scene):
    doc = scene.player(hand="A♠", character="doc_holliday", lp=5)
    scene.bandits("F33")
    scene.npc_plays("2")
    scene.play(doc, "move:F33")
    assert (doc.lp, doc.wounds, len(doc.hand)) == (4, 1, 1)
