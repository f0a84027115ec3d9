import pytest

from engine.box.rewards import Reward
from engine.core.events import Rolled
from engine.core.questions import Refusal, RefusedError


def test_work_pays_ten_dollars_at_any_location(scene):
    """LOC-1"""
    ann = scene.player(at="M2")
    scene.play(ann, "work", "move:M3")
    assert (ann.money, scene.refusal(ann, "work")) == (10, "not_at")


def test_one_action_buys_and_upgrades_any_number_of_the_stores_items(scene):
    """LOC-2"""
    ann = scene.player(at="D1", money=120)
    assert "buy:mule" not in scene.offered(ann)
    scene.play(ann, "buy:revolver")
    assert "buy:revolver" not in scene.offered(ann)
    scene.play(ann, "upgrade:revolver", "buy:mustang", "pass")
    assert (ann.items, ann.money, scene.actions) == ({"revolver": True, "mustang": False}, 30, 2)


def test_the_trading_post_sells_only_its_own_stock_and_what_can_be_paid_for(scene):
    """LOC-2"""
    ann = scene.player(at="B5", money=20, items="revolver")
    assert scene.offered(ann, "buy") == {"buy:derringer", "buy:whiskey", "buy:gazette"}
    assert scene.offered(ann, "upgrade") == set()


@pytest.mark.parametrize(("answer", "weapon"), [("yes", "rifle"), ("pass", "revolver")])
def test_a_new_weapon_may_become_active_at_once(scene, answer, weapon):
    """LOC-2"""
    ann = scene.player(at="R6", money=40, items="revolver")
    scene.play(ann, "buy:rifle", answer)
    assert ann.weapon == weapon


def test_nobody_buys_a_fourth_miscellaneous_item(scene):
    """LIM-1"""
    ann = scene.player(at="B5", money=20, items="miners_map ten_gallon snake_oil")
    assert scene.offered(ann, "buy") == {"buy:derringer"}


@pytest.mark.parametrize(
    ("faces", "nuggets", "money"),
    [
        ("nugget nugget", 2, 0),
        ("tailings gravel", 0, 10),
        ("dust gravel dust dust nugget", 1, 30),
    ],
)
def test_prospecting_rolls_two_dice_and_dust_again(scene, faces, nuggets, money):
    """LOC-3"""
    ann = scene.player(at="S1")
    scene.dice(*faces.split())
    scene.play(ann, "prospect")
    assert [face for roll in scene.events(Rolled) for face in roll.faces] == faces.split()
    assert (ann.nuggets, ann.money) == (nuggets, money)


def test_a_refusal_names_the_nearest_place_that_would_do(scene):
    """LOC-3"""
    scene.player(at="D8")
    assert scene.match.why_not(0, "prospect") == Refusal("not_at", "mine", "V13", 3)


def test_each_nugget_deposited_pays_twenty_dollars_and_an_lp(scene):
    """LOC-4"""
    ann = scene.player(at="D10", nuggets=4)
    assert len(scene.offered(ann, "deposit")) == 4
    scene.play(ann, "deposit:3")
    assert (ann.nuggets, ann.money, ann.lp) == (1, 60, 3)


def test_a_bank_heist_pays_three_wp_and_eighty_dollars(scene):
    """LOC-5"""
    ann = scene.player(at="D10", hand="K♠")
    scene.npc_strength("8")
    scene.play(ann, "heist_bank")
    assert (ann.wp, ann.money, ann.wounds) == (3, 80, 0)


def test_a_failed_bank_heist_still_makes_you_wanted(scene):
    """LOC-5, FIGHT-6"""
    ann = scene.player(at="D10", hand="3♠")
    scene.fight_deck("J", "Q", "K")
    scene.play(ann, "heist_bank")
    assert (ann.wp, ann.wounds) == (1, 1)


def test_revelling_buys_lp_at_thirty_dollars_each(scene):
    """LOC-6"""
    ann = scene.player(at="R3", money=110)
    assert scene.offered(ann, "revel") == {"revel:1", "revel:2", "revel:3"}
    scene.play(ann, "revel:3")
    assert (ann.lp, ann.money) == (3, 20)


def test_the_doctor_heals_every_wound_and_deals_a_card_for_each(scene):
    """LOC-7"""
    ann = scene.player(at="R1", money=10, wounds=2)
    scene.play(ann, "heal")
    assert (ann.money, ann.wounds, len(ann.hand)) == (0, 0, 2)


def test_the_doctor_gives_no_credit(scene):
    """LOC-7"""
    assert scene.refusal(scene.player(at="R1", wounds=2), "heal") == "no_money"


def test_the_frontier_takes_cards_worth_both_numbers_and_pays_its_token(scene):
    """LOC-8"""
    ann = scene.player(at="F3", hand="K♠ A♠ 4♠ 5♠")
    scene.frontier("F3", 8, Reward(lp=2))
    scene.play(ann, "frontier")
    with pytest.raises(RefusedError, match="not_enough_worth"):
        scene.play(ann, ["K♠", "4♠"])
    scene.play(ann, ["A♠", "4♠"])
    assert (ann.lp, sorted(ann.hand), scene.state.frontier) == (2, ["5♠", "K♠"], {})


@pytest.mark.parametrize(("hand", "refusal"), [("A♠", None), ("K♠", "not_enough_worth")])
def test_at_the_frontier_a_court_card_is_ten_and_an_ace_eleven(scene, hand, refusal):
    """LOC-8"""
    ann = scene.player(at="F12", hand=hand)
    scene.frontier("F12", 5)
    assert scene.refusal(ann, "frontier") == refusal


@pytest.mark.parametrize(("card", "after"), [("10♥", (2, 70, 0)), ("9♥", (1, 10, 1))])
def test_a_train_heist_follows_its_encounter(scene, card, after):
    """LOC-9: the guard's edge turns the 9 into a losing tie."""
    ann = scene.player(at="V11", hand=card, money=30)
    scene.encounter(fight=3, edge=1, win=Reward(wp=2, money=40), loss=Reward(wp=1, money=-20))
    scene.npc_strength("8")
    scene.play(ann, "heist_train")
    assert (ann.wp, ann.money, ann.wounds) == after


def test_the_train_is_robbed_only_where_it_stops(scene):
    """LOC-9"""
    assert scene.refusal(scene.player(at="F17"), "heist_train") == "not_at"


def test_one_heist_a_turn_covers_both_bank_and_train(scene):
    """LOC-10"""
    ann = scene.player(at="D10")
    scene.play(ann, "heist_bank")
    assert scene.refusal(ann, "heist_bank") == "one_heist"
    scene.play(ann, "move:V11")
    assert scene.refusal(ann, "heist_train") == "one_heist"


def test_the_train_cannot_be_robbed_twice_in_a_turn(scene):
    """LOC-10"""
    ann = scene.player(at="V11")
    scene.play(ann, "heist_train")
    assert scene.refusal(ann, "heist_train") == "one_heist"


@pytest.mark.parametrize(
    ("owned", "reward", "answers", "after"),
    [
        ("", Reward(item="mount", upgraded=True), ["mule"], {"mule": True}),
        ("mule", Reward(item="mule", upgraded=True), [], {"mule": True}),
        ("mule rifle", Reward(upgrade="weapon"), [], {"mule": False, "rifle": True}),
        ("mule rifle", Reward(upgrade="any"), ["mule"], {"mule": True, "rifle": False}),
    ],
)
def test_a_reward_gives_or_upgrades_an_item(scene, owned, reward, answers, after):
    ann = scene.player(at="V11", items=owned)
    scene.encounter(win=reward)
    scene.play(ann, "heist_train", *answers)
    assert ann.items == after


def test_a_reward_offers_only_items_that_would_be_a_gain(scene):
    """LIM-1"""
    ann = scene.player(at="V11", items="mule+ mustang")
    scene.encounter(win=Reward(item="mount", upgraded=True))
    scene.play(ann, "heist_train")
    assert scene.offered(ann) == {"mustang", "quarter_horse"}


def test_a_refused_purchase_or_upgrade_names_the_lowest_price(scene):
    """LOC-2"""
    scene.player(at="D1", items="rifle")
    refusals = [scene.match.why_not(0, verb) for verb in ("buy", "upgrade")]
    assert refusals == [Refusal("no_money", amount=10), Refusal("no_money", amount=40)]
