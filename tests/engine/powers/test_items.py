import pytest

from engine.box.rewards import Reward
from engine.core.events import CardsRevealed, FightEnded, Flipped, SawCards
from tests.engine.scene import BOX, shows


def duel(scene, items, card="9♥", against="10♥", armed=None, spare=""):
    """Returns the attacker, who has the items."""
    ann, bob = scene.player(hand=card, items=items), scene.player(hand=f"{against} {spare}")
    scene.play(ann, "duel:1", *([] if armed is None else [armed]))
    scene.play(bob, against)
    return ann


def opposing_value(scene):
    return scene.events(FightEnded)[0].fighters[1].value


def speed(scene, player):
    return max(scene.reach(player).values())


def test_prices_and_final_lp_are_the_published_ones():
    assert {item.id: (item.price, item.lp) for item in BOX.items.values()} == {
        "revolver": (20, 1), "shotgun": (30, 1), "rifle": (40, 1), "derringer": (20, 1),
        "carbine": (40, 2), "mule": (30, 1), "mustang": (50, 2), "quarter_horse": (30, 1),
        "miners_map": (10, 0), "provisions": (20, 0), "ten_gallon": (20, 0), "whiskey": (10, 0),
        "gazette": (10, 0), "snake_oil": (10, 0),
    }  # fmt: skip


@shows("items:revolver")
def test_a_plain_revolver_does_nothing_and_only_the_active_weapon_counts(scene):
    assert (duel(scene, "revolver shotgun+").lp, opposing_value(scene)) == (0, 10)


@shows("items:revolver+")
def test_an_upgraded_revolver_lowers_the_opposing_card(scene):
    assert (duel(scene, "revolver+").lp, opposing_value(scene)) == (2, 9)


@shows("items:shotgun")
def test_a_shotgun_draws_a_card_after_a_win(scene):
    assert (len(duel(scene, "shotgun", "K♠").hand), opposing_value(scene)) == (1, 10)


@shows("items:shotgun+")
def test_an_upgraded_shotgun_also_lowers_the_opposing_card(scene):
    assert (len(duel(scene, "shotgun+", "K♠").hand), opposing_value(scene)) == (1, 9)


def seen_with(scene, rifle):
    duel(scene, rifle, spare="2♠ 2♣ K♠")
    (seen,) = [event for event in scene.events(SawCards) if event.how == "saw"]
    assert (seen.seat, set(seen.cards) < {"10♥", "2♠", "2♣", "K♠"}) == (0, True)
    return len(seen.cards)


@shows("items:rifle")
def test_a_rifle_sees_two_of_the_opposing_cards(scene):
    assert (seen_with(scene, "rifle"), opposing_value(scene)) == (2, 10)


@shows("items:rifle+")
def test_an_upgraded_rifle_also_lowers_the_opposing_card(scene):
    assert (seen_with(scene, "rifle+"), opposing_value(scene)) == (2, 9)


@shows("items:derringer")
def test_a_derringer_may_be_discarded_for_an_lp_after_a_win(scene):
    ann = duel(scene, "derringer rifle", "K♠", armed=["derringer_cash"])
    assert (ann.lp, ann.items, ann.weapon) == (3, {"rifle": False}, "rifle")


def test_a_derringer_may_be_kept(scene):
    ann = duel(scene, "derringer", "K♠", armed=[])
    assert (ann.lp, ann.weapon) == (2, "derringer")


@shows("items:derringer+")
def test_an_upgraded_derringer_flips_back_to_swap_the_card_for_the_decks_top_one(scene):
    ann = scene.player(at="D10", hand="2♠", items="derringer+")
    scene.npc_strength("8")
    scene.deck("K♠")
    scene.play(ann, "heist_bank", "derringer_swap", "pass")
    assert (ann.wp, ann.items, scene.state.discards) == (3, {"derringer": False}, ["2♠", "K♠"])


CARBINE = [
    ("nugget", "10♥", (2, 0)),
    ("nugget", "J♦", (0, 1)),
    ("tailings", "J♦", (2, 0)),
    ("tailings", "Q♠", (0, 1)),
    ("dust", "A♠", (2, 0)),
    ("gravel", "10♥", (0, 2)),
]


@pytest.mark.parametrize(("face", "against", "after"), CARBINE)
@shows("items:carbine")
def test_a_carbine_rolls_a_die_after_the_reveal(scene, face, against, after):
    scene.dice(face)
    ann = duel(scene, "carbine", against=against, armed=["carbine"])
    assert (ann.lp, ann.wounds) == after


@shows("items:carbine+")
def test_an_upgraded_carbine_does_the_same(scene):
    scene.dice("tailings")
    duel(scene, "carbine+", armed=["carbine"])
    assert (scene.events(CardsRevealed)[0].fighters[1].value, opposing_value(scene)) == (10, 8)


@shows("items:mule")
def test_a_mule_has_speed_three_and_carries_six_nuggets(scene):
    ann = scene.player(at="S1", items="mule", nuggets=5)
    scene.dice("nugget", "nugget")
    scene.play(ann, "prospect")
    assert (speed(scene, ann), ann.nuggets) == (3, 6)


@shows("items:mule+")
def test_an_upgraded_mule_has_speed_four_and_pays_an_lp_for_depositing_four(scene):
    scene.options(alternates=())
    ann = scene.player(at="D10", items="mule+", nuggets=6, hand="10♠")
    scene.play(ann, "deposit:3")
    assert (speed(scene, ann), ann.lp, scene.match.view(0).me.nugget_limit) == (4, 3, 6)
    scene.play(ann, "deposit:4")
    assert ann.lp == 8


@shows("items:mustang")
def test_a_mustang_has_speed_four(scene):
    ann = scene.player(at="V13", items="mustang")
    scene.play(ann, "move:V11")
    assert speed(scene, ann) == 4


@shows("items:mustang+")
def test_an_upgraded_mustang_has_speed_five(scene):
    ann = scene.player(at="V13", items="mustang+")
    scene.play(ann, "move:V12")
    assert speed(scene, ann) == 5


@shows("items:quarter_horse")
def test_a_quarter_horse_has_speed_three_and_a_fourth_step_for_a_card(scene):
    ann = scene.player(at="V13", items="quarter_horse", hand="K♠")
    assert speed(scene, ann) == 4
    scene.play(ann, "move:V11")
    assert (ann.hand, speed(scene, ann)) == ([], 3)


@pytest.mark.parametrize(
    ("answers", "hand"),
    [
        (["move:V11", "sprint"], ["K♠"]),
        (["move:V11", "horse_step", "K♠"], ["3♠"]),
        (["move:C10"], []),
    ],
)
def test_extra_steps_are_paid_for_as_the_rider_prefers_and_add_up(scene, answers, hand):
    """MOVE-4"""
    ann = scene.player(at="V13", items="quarter_horse", hand="3♠ K♠")
    scene.play(ann, *answers)
    assert ann.hand == hand


@shows("items:quarter_horse+")
def test_an_upgraded_quarter_horse_flips_back_for_a_card_and_an_action(scene):
    ann = scene.player(at="V13", items="quarter_horse+")
    assert speed(scene, ann) == 4
    scene.play(ann, "move:V8", "yes")
    assert (ann.items, len(ann.hand), scene.actions) == ({"quarter_horse": False}, 1, 3)


@shows("items:miners_map")
def test_a_miners_map_rerolls_one_die(scene):
    ann = scene.player(at="S1", items="miners_map")
    scene.dice("gravel", "gravel", "nugget")
    scene.play(ann, "prospect", "reroll:gravel")
    assert (ann.nuggets, scene.asked(ann), list(ann.items)) == (1, "action", ["miners_map"])


@shows("items:provisions")
def test_provisions_draw_a_card_when_gained_and_are_eaten_for_a_card_and_a_wound(scene):
    ann = scene.player(at="D1", money=20, wounds=2)
    scene.play(ann, "buy:provisions")
    assert len(ann.hand) == 1
    scene.play(ann, "use_item:provisions")
    assert (len(ann.hand), ann.wounds, ann.items, scene.actions) == (2, 1, {}, 1)


@pytest.mark.parametrize(
    ("deck", "answers", "after"),
    [("A♥ A♦ 7♦ 3♠", [Reward(lp=1)], (2, 60)), ("2♠ Q♣ 7♦ 9♠", [], (0, 10))],
)
@shows("items:ten_gallon")
def test_a_ten_gallon_pays_an_lp_for_winning_at_poker_and_ten_for_losing(
    scene, deck, answers, after
):
    ann = scene.player(at="D5", money=10, hand="A♠", items="ten_gallon")
    scene.deck(deck)
    scene.play(ann, "poker", *answers)
    assert (ann.lp, ann.money) == after


@shows("items:whiskey")
def test_whiskey_heals_when_gained_and_is_broken_over_a_players_head(scene):
    ann, bob = scene.player(at="B5", money=10, wounds=2), scene.player(at="B3")
    scene.play(ann, "buy:whiskey", "move:B3", "player:1")
    assert (ann.wounds, bob.wounds, ann.items) == (1, 1, {})


@shows("items:gazette")
def test_a_gazette_resolves_an_event_when_gained(scene):
    scene.play(scene.player(at="B5", money=10), "buy:gazette")
    assert [flip.table for flip in scene.events(Flipped)] == ["events"]


@pytest.mark.parametrize("track", ["mp", "wp", "gp"])
def test_a_gazette_is_discarded_for_one_more_point_of_the_kind_gained(scene, track):
    ann = scene.player(at="V11", items="gazette", **{track: 5})
    scene.encounter(win=Reward(**{track: 1}))
    scene.play(ann, "heist_train", "yes")
    assert (getattr(ann, track), ann.items) == (7, {})


@shows("items:snake_oil")
def test_snake_oil_rolls_a_die_and_draws_the_sheriff_near(scene):
    ann = scene.player(items="snake_oil", wp=1)
    scene.dice("dust", "nugget")
    scene.play(ann, "use_item:snake_oil")
    assert scene.offered(ann) == {"F26", "F27", "F33", "F40"}
    scene.play(ann, "F40")
    assert (ann.money, ann.nuggets, ann.items, scene.state.sheriff) == (10, 1, {}, "F40")


def test_gold_dust_settles_a_fight_before_a_10_can_void_it(scene):
    """FIGHT-10"""
    ann = scene.player(hand="4♠ 2♠", items="carbine")
    scene.bandits("F33")
    scene.npc_plays("10")
    scene.dice("dust")
    scene.play(ann, "move:F33", "4♠", "carbine")
    assert [fight.first_won for fight in scene.events(FightEnded)] == [True]


def test_a_defender_settles_with_the_swap_whether_to_cash_the_derringer(scene):
    """FIGHT-9"""
    ann, bob = scene.player(hand="K♠"), scene.player(hand="4♠", items="derringer+")
    scene.deck("A♠")
    scene.play(ann, "duel:1")
    scene.play(bob, "4♠", ["derringer_swap", "derringer_cash"])
    assert (scene.asked(bob), bob.lp, bob.items) == (None, 1, {})
