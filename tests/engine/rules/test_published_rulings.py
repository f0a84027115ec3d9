"""Points that the publisher has settled, where an obvious reading would go the other way."""

import pytest

from engine.box.rewards import NOTHING, Reward
from engine.core.events import Discarded, Moved, Used
from engine.core.state import Cattle


def used(scene):
    return [event.power for event in scene.events(Used)]


def test_doc_holliday_draws_once_for_the_fight_card_and_once_for_losing(scene):
    doc = scene.player(at="D10", character="doc_holliday", hand="2♠")
    scene.npc_plays("3")
    scene.play(doc, "heist_bank")
    assert (doc.wounds, used(scene)) == (3, ["doc_holliday"] * 2)


@pytest.mark.parametrize("defence", ["A♠", ""])
def test_an_attackers_card_is_discarded_though_no_card_meets_it(scene, defence):
    """FIGHT-2"""
    ann, bob = scene.player(hand="K♠ 2♠"), scene.player(hand=defence)
    scene.play(ann, "duel:1", "2♠")
    if defence:
        scene.play(bob, "give_up")
    assert (ann.lp, ann.hand, scene.state.discards) == (2, ["K♠"], ["2♠"])
    assert scene.events(Discarded) == [Discarded(ann.seat, ("2♠",), "fight")]


def test_after_a_void_the_attacker_picks_the_card_to_spend_on_an_empty_hand(scene):
    """FIGHT-2, FIGHT-10"""
    ann, bob = scene.player(hand="K♠ A♠ 2♠"), scene.player(hand="8♥")
    scene.play(ann, "duel:1", "K♠")
    scene.play(bob, "8♥", ["shootout"])
    scene.play(ann, "2♠")
    assert (ann.lp, ann.hand) == (2, ["A♠"])


def test_bulletproof_has_healed_before_a_derringer_swaps_it_away(scene):
    """FIGHT-1"""
    ann = scene.player(at="D10", hand="J♠", items="derringer+", wounds=2)
    scene.npc_strength("K")
    scene.deck("2♠")
    scene.play(ann, "heist_bank")
    assert (ann.wounds, scene.asked(ann)) == (1, "react")
    scene.play(ann, "derringer_swap")
    assert (ann.wounds, used(scene)) == (1, ["bulletproof", "derringer_swap"])


def test_the_bonus_of_the_card_that_a_derringer_turns_up_counts_too(scene):
    """FIGHT-1"""
    ann = scene.player(at="D10", hand="J♠", items="derringer+", wounds=2)
    scene.npc_strength("K")
    scene.deck("J♥")
    scene.play(ann, "heist_bank", "derringer_swap")
    assert ann.wounds == 0


def test_shootout_is_a_bonus_and_so_is_gone_after_a_reaction(scene):
    """FIGHT-1"""
    ann = scene.player(at="D10", hand="8♥ 2♠", items="carbine")
    scene.npc_strength("K")
    scene.dice("nugget")
    scene.play(ann, "heist_bank", "8♥")
    assert scene.offered(ann) == {"shootout", "carbine", "pass"}
    scene.play(ann, "carbine")
    assert (ann.wounds, scene.asked(ann)) == (1, "action")


def test_annie_oakleys_opponent_pays_nothing_with_an_empty_hand(scene):
    """TURN-6: the one wound is for losing."""
    annie, bob = scene.player(character="annie_oakley", hand="K♠"), scene.player()
    scene.play(annie, "duel:1")
    assert (annie.lp, bob.wounds) == (7, 1)


def test_an_empty_handed_doc_holliday_may_prefer_her_wound_for_the_card_it_draws(scene):
    annie = scene.player(character="annie_oakley", hand="K♠")
    doc = scene.player(character="doc_holliday")
    scene.play(annie, "duel:1")
    assert scene.rewards(doc) == {NOTHING, Reward(wounds=1)}
    scene.play(doc, Reward(wounds=1))
    assert scene.asked(doc) == "fight_card"


def test_a_move_goes_out_and_back_for_a_nugget_underfoot(scene):
    """MOVE-1"""
    ann = scene.player()
    scene.state.nuggets["F34"] = 1
    scene.play(ann, "move:F34")
    (moved,) = scene.events(Moved)
    assert (len(moved.route), moved.route[::2]) == (3, ("F34", "F34"))
    assert (ann.nuggets, scene.actions, "F34" in scene.reach(ann)) == (1, 2, False)


@pytest.mark.parametrize(
    ("player", "offered"),
    [
        ({"at": "F33"}, False),
        ({"at": "V11", "cattle": Cattle("M2", "fame")}, True),
        ({"at": "M2", "cattle": Cattle("M2", "fame")}, False),
        ({"at": "M2", "longhorns": 1}, False),  # too slow for two steps
        ({"at": "M2", "longhorns": 1, "items": "mule"}, True),
        ({"at": "M2", "longhorns": 1, "hand": "3♠"}, True),
        ({"at": "F34", "items": "whiskey"}, True),
        ({"at": "F33", "items": "whiskey"}, False),
        ({"at": "F34", "character": "billy_the_kid"}, True),
        ({"at": "F33", "items": "quarter_horse+"}, True),
        ({"at": "D4", "wp": 1, "items": "quarter_horse+"}, False),  # the Sheriff stands there
    ],
)
def test_coming_back_is_offered_only_where_it_gains_something(scene, player, offered):
    """MOVE-1"""
    ann, _ = scene.player(**player), scene.player(money=10)
    assert (ann.space in scene.reach(ann)) == offered


def test_a_full_load_of_nuggets_has_no_reason_to_come_back(scene):
    ann = scene.player(nuggets=4)
    scene.state.nuggets["F34"] = 1
    assert "F34" not in scene.reach(ann)


def test_coming_back_needs_a_neighbouring_space_that_does_not_stop_the_rider(scene):
    ann = scene.player()
    scene.state.nuggets["F34"] = 1
    scene.bandits(*scene.content.spaces["F34"].next)
    assert "F34" not in scene.reach(ann)


def test_a_goal_that_asks_for_a_move_is_worth_coming_back_for(scene):
    ann = scene.player()
    scene.goal(ann, deed="move", at=("F34",))
    scene.play(ann, "move:F34")
    assert scene.asked(ann) == "goal"


def test_bloody_knife_rides_over_a_mesa_and_home_to_heal(scene):
    rim = next(iter(scene.content.mesas.values())).touches[0]
    knife = scene.player(at=rim, character="bloody_knife", wounds=1, items="mustang")
    scene.play(knife, f"move:{rim}")
    assert (knife.space, knife.wounds) == (rim, 0)


@pytest.mark.parametrize("first", [True, False])
def test_at_the_outlaw_camp_a_player_rustles_before_or_after_the_fight(scene, first):
    """COW-3"""
    start = scene.content.spaces["F40"].next[0]
    ann = scene.player(at=start, hand="A♠ K♠", cattle=Cattle("M2", "fame"))
    scene.foe("F40")
    scene.npc_strength("2")
    scene.play(ann, "move:F40", "rustle" if first else "pass")
    assert (ann.wp, scene.asked(ann)) == (int(first), "fight_card")
    scene.play(ann, "A♠", *([] if first else ["rustle"]))
    assert (ann.wp, ann.cattle, scene.asked(ann)) == (1, None, "action")


def test_quickdraw_is_not_armed_against_a_storys_gunman(scene):
    """FIGHT-9"""
    ann, bob = scene.player(at="R3"), scene.player(hand="Q♠")
    scene.story("legend", discs=[bob, bob], fight=3)
    scene.play(ann, "end_turn")
    scene.play(bob, "Q♠")
    assert scene.asked(bob) != "arm"


def test_nothing_is_armed_against_a_defender_with_no_card(scene):
    """FIGHT-9"""
    ann, _ = scene.player(hand="K♠ 6♠", items="carbine"), scene.player()
    scene.play(ann, "duel:1", "K♠")
    assert (ann.lp, scene.asked(ann)) == (2, "action")
