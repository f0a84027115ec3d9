import pytest

from engine.box.rewards import Reward, either
from engine.core.events import Changed, Discarded, EndTriggered, Flipped, TrainMoved, Used
from engine.core.state import Cattle
from tests.engine.scene import Scene


@pytest.mark.parametrize(("money", "cards"), [(20, 0), (10, 1), (0, 2)])
def test_income_is_money_or_cards_or_some_of_each(scene, money, cards):
    """TURN-1"""
    ann = scene.player()
    scene.at_start_of_turn()
    assert len(scene.rewards(ann)) == 3
    scene.play(ann, Reward(money=money, cards=cards))
    assert (ann.money, len(ann.hand), scene.actions) == (money, cards, 3)


def test_the_train_moves_before_effects_and_effects_come_before_income(scene):
    """TURN-1"""
    ann = scene.player(character="mary_fields")
    scene.at_start_of_turn()
    scene.play(ann, Reward(money=20))
    order = [type(event) for event in scene.events((TrainMoved, Used, Changed))]
    assert order == [TrainMoved, Used, Changed, Changed]
    assert [change.cause for change in scene.events(Changed)] == ["ability", "income"]


def test_the_train_loops_through_its_eight_stops(scene):
    """TURN-1"""
    players = [scene.player(), scene.player()]
    for turn in range(8):
        scene.play(players[turn % 2], "end_turn")
        scene.play(players[1 - turn % 2], Reward(money=20))
    stops = [event.space for event in scene.events(TrainMoved)]
    assert stops == ["C9", "F35", "F17", "F1", "S8", "S2", "M1", "V11"]


def test_the_active_mount_is_chosen_before_the_first_action_and_costs_none(scene):
    """TURN-1"""
    ann = scene.player(at="R3", items="mule mustang revolver rifle")
    assert scene.offered(ann, "equip") == {"equip:mustang", "equip:rifle"}
    scene.play(ann, "equip:mustang")
    assert (max(scene.reach(ann).values()), scene.actions) == (4, 3)
    scene.play(ann, "work")
    assert scene.offered(ann, "equip") == set()


def test_a_turn_has_three_actions_which_may_repeat(scene):
    """TURN-2"""
    ann, bob = scene.player(at="R3"), scene.player()
    scene.play(ann, "work", "work", "work")
    assert (ann.money, scene.asked(ann), scene.asked(bob)) == (30, None, "income")


def test_an_action_gained_outside_the_action_phase_is_lost(scene):
    """TURN-2"""
    ann, bob = scene.player(), scene.player()
    scene.story("outside", discs=[bob], reward=Reward(actions=1))
    scene.play(ann, "end_turn", "disc:0")
    assert (scene.asked(bob), scene.actions, scene.events(Changed)) == ("income", 3, [])


def test_a_turn_ends_with_story_then_hand_limit_then_wanted_then_the_target(scene):
    """TURN-3"""
    ann, bob = scene.player(hand="K♠ K♥ K♦ K♣ A♠", lp=14), scene.player()
    scene.story("outside", discs=[bob], reward=Reward(cards=1, wp=1))
    scene.play(ann, "end_turn", "disc:0")
    assert (scene.asked(ann), ann.lp) == ("discard", 14)
    scene.play(ann, "A♠")
    assert ann.lp == 15
    order = [type(event) for event in scene.events((Flipped, Discarded, EndTriggered))]
    assert order == [Flipped, Discarded, EndTriggered]


def test_a_used_card_cannot_be_drawn_again_in_the_same_turn(scene):
    """TURN-4: with deck and discards empty, play goes on with the cards there are."""
    ann = scene.player(hand="9♠")
    scene.state.deck = ["K♠"]
    scene.play(ann, "use_card:9♠")
    assert (ann.hand, scene.state.discards, scene.actions) == (["K♠"], [], 2)
    scene.play(ann, "end_turn")
    assert scene.state.discards == ["9♠"]


def test_an_empty_deck_is_rebuilt_from_the_discards(scene):
    """TURN-4"""
    ann = scene.player(hand="9♠")
    scene.state.deck, scene.state.discards = ["K♠"], ["4♠", "4♥", "4♦"]
    scene.play(ann, "use_card:9♠")
    assert (len(ann.hand), ann.hand[0]) == (3, "K♠")
    assert (len(scene.state.deck), scene.state.discards) == (1, [])


def test_only_one_copy_of_a_reaction_is_used_in_a_fight(scene):
    """TURN-4"""
    ann = scene.player(at="D10", hand="7♥ 6♠ 6♥", items="carbine")
    scene.npc_strength("10")
    scene.play(ann, "heist_bank", "7♥", "stick_em_up")
    assert scene.offered(ann) == {"carbine", "pass"}
    assert scene.actions == 2


@pytest.mark.parametrize(("lp", "cards"), [(4, 0), (5, 1)])
def test_an_ability_needs_five_lp(scene, lp, cards):
    """TURN-5"""
    bass = scene.player(character="bass_reeves", lp=lp)
    scene.at_start_of_turn()
    scene.play(bass, Reward(money=20))
    assert len(bass.hand) == cards


def test_an_ability_unlocked_during_an_action_does_not_apply_to_it(scene):
    """TURN-5"""
    seth = scene.player(at="M2", character="seth_bullock", lp=4, hand="A♠")
    scene.bandits("M1")
    scene.npc_plays("K")
    scene.play(seth, "move:M1", Reward(lp=1))
    assert (seth.lp, seth.hand) == (6, [])


def test_an_ability_is_lost_below_five_lp_and_its_limit_falls_at_once(scene):
    """TURN-5, LIM-1"""
    wong = scene.player(at="M2", character="fee_lee_wong", money=180, hand="A♠")
    scene.bandits("M1")
    scene.npc_plays("2")
    scene.play(wong, "move:M1")
    assert (scene.asked(wong), wong.lp, wong.money) == ("reward", 4, 120)


@pytest.mark.parametrize(("money", "hand"), [(10, ""), (0, "K♠"), (0, "")])
def test_only_a_penalty_that_can_be_paid_is_picked(scene, money, hand):
    """TURN-6"""
    ann = scene.player(at="D10", money=money, hand=f"2♠ {hand}")
    scene.npc_plays("9")
    scene.play(ann, "heist_bank", *["2♠"] * bool(hand))
    assert scene.asked(ann) == "action"
    assert (ann.money, ann.hand) == (0, ["4♠"])


def test_a_wound_can_be_picked_even_with_three(scene):
    """TURN-6"""
    ann = scene.player(at="V11", wounds=3, money=10, hand="4♠")
    scene.encounter(win=either(Reward(wounds=1), Reward(money=-20), Reward(discards=1)))
    scene.play(ann, "heist_train")
    assert scene.rewards(ann) == {Reward(wounds=1), Reward(discards=1)}


def test_out_of_turn_the_table_sees_the_same_wait_whatever_the_hand():
    """TURN-7"""

    def waits(hand, *answers):
        scene = Scene()
        ann, bob = scene.player(hand="K♠"), scene.player(hand=hand)
        scene.play(ann, "duel:1")
        seen = set()
        for answer in answers:
            seen.add(scene.match.public_view().waiting)
            scene.play(bob, answer)
        assert (scene.asked(ann), scene.asked(bob)) == ("action", None)
        return seen

    assert waits("Q♠ 6♠", "Q♠", ["stick_em_up"]) == waits("Q♠ 4♠", "Q♠") == waits("Q♠", "Q♠")


def test_gains_beyond_a_limit_are_lost(scene):
    """LIM-1"""
    ann = scene.player(
        at="V11", money=110, nuggets=3, wounds=2, cattle=Cattle("M2", "fame"),
        items="miners_map ten_gallon snake_oil",
    )  # fmt: skip
    scene.encounter(win=Reward(money=30, nuggets=3, wounds=3, cattle=True, item="whiskey"))
    scene.play(ann, "heist_train")
    assert (ann.money, ann.nuggets, ann.wounds, len(ann.items)) == (120, 4, 3, 3)
    assert ann.cattle == Cattle("M2", "fame")


def test_a_wound_beyond_the_third_still_fires_effects(scene):
    """LIM-1"""
    doc = scene.player(at="V11", character="doc_holliday", wounds=3)
    scene.encounter(win=Reward(wounds=2))
    scene.play(doc, "heist_train")
    assert (doc.wounds, len(doc.hand)) == (3, 1)


def test_nuggets_beyond_a_fallen_limit_are_lost_at_once(scene):
    """LIM-1"""
    ann = scene.player(items="mule mustang", nuggets=6)
    scene.play(ann, "equip:mustang")
    assert ann.nuggets == 4


def test_an_owned_item_or_an_empty_supply_gives_nothing(scene):
    """LIM-1"""
    ann, _ = scene.player(at="V11", items="provisions"), scene.player(longhorns=6)
    scene.encounter(win=Reward(item="provisions", longhorns=1))
    scene.play(ann, "heist_train")
    assert (ann.hand, ann.longhorns) == ([], 0)


def test_the_hand_limit_is_five_less_wounds_at_the_end_of_ones_own_turn(scene):
    """LIM-2"""
    ann = scene.player(at="R3", hand="K♠ K♥ K♦ K♣ A♠", wounds=2)
    bob = scene.player(hand="Q♠ Q♥ Q♦ Q♣", wounds=3)
    scene.play(ann, "work", "end_turn", ["K♠", "K♥"])
    assert (len(ann.hand), len(bob.hand), scene.asked(bob)) == (3, 4, "income")


def test_the_lowest_of_four_legendary_tokens_goes_back(scene):
    """LIM-3"""
    ann = scene.player(at="V11", legendary=[4, 0, 3])
    scene.player(legendary=[0, 0])
    scene.encounter(win=Reward(legendary=1))
    scene.play(ann, "heist_train")
    assert len(ann.legendary) == 3
    assert {4, 3} <= set(ann.legendary)
    assert 0 not in ann.legendary


def test_money_and_lp_stop_at_zero(scene):
    """LIM-4"""
    ann = scene.player(at="V11", money=10, lp=1)
    scene.encounter(win=Reward(money=-30, lp=-2))
    scene.play(ann, "heist_train")
    assert (ann.money, ann.lp) == (0, 0)


def test_an_ability_outlasts_a_fall_to_exactly_five_lp(scene):
    """TURN-5"""
    wong = scene.player(at="V11", character="fee_lee_wong", lp=6, money=180)
    scene.encounter(win=Reward(lp=-1))
    scene.play(wong, "heist_train")
    assert (wong.lp, wong.money) == (5, 180)
