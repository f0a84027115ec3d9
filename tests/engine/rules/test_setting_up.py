from collections import Counter

import pytest
from msgspec.structs import replace

from engine.box.content import Placement
from engine.box.rewards import Reward
from engine.core.events import Flipped
from engine.match import Match
from engine.options import GameOptions
from engine.rules.setup import new_state
from tests.engine.scene import BOX, NOBODY

SEEDS = [str(number) for number in range(30)]
HIDEOUTS = {"M1", "S8", "S2", "X1", "V7", "C9"}


def laid_out(players=3, seed="1", content=BOX, **options):
    return Match.start(content, GameOptions(**options), players, seed)[0].public_view()


def drafting(scene, players=2, seed="1", **card):
    """A draft in which every character is the same card, with the scene's newest event only."""
    characters = {f"c{n}": replace(NOBODY, id=f"c{n}", **card) for n in range(12)}
    event = scene.content.events[scene.state.events[-1]]
    scene.content = replace(BOX, characters=characters, events={event.id: event}, goals={})
    scene.state = new_state(scene.content, GameOptions(man_in_black=False), players, seed)
    return scene.state.players


def keep_first(scene):
    while scene.match.turn == 0:
        seat, question = next(iter(scene.match.questions.items()))
        scene.play(scene.state.players[seat], question.default)


def test_two_to_six_may_play():
    """SET-1"""
    assert [len(laid_out(players).players) for players in (2, 6)] == [2, 6]
    for players in (1, 7):
        with pytest.raises(ValueError, match="2 to 6"):
            laid_out(players)


@pytest.mark.parametrize(("extra", "misc"), [(0, 2), (1, 2), (2, 3), (4, 3), (5, 4)])
def test_the_trading_post_stocks_a_weapon_a_mount_and_some_sundries(extra, misc):
    """SET-2"""
    more = {f"hat{n}": replace(BOX.items["ten_gallon"], id=f"hat{n}") for n in range(extra)}
    content = replace(BOX, items=BOX.items | more)
    views = [laid_out(seed=seed, content=content) for seed in SEEDS[:8]]
    for view in views:
        kinds = Counter(content.items[item].kind for item in view.trading_post)
        assert kinds == {"weapon": 1, "mount": 1, "misc": misc}
        assert sorted(view.trading_post + view.general_store) == sorted(
            set(content.items) - {"carbine"}
        )
    assert len({view.trading_post for view in views}) > 1


def test_a_promo_item_is_sold_in_both_stores_and_never_drawn():
    """SET-2"""
    for seed in SEEDS:
        view = laid_out(seed=seed, promo=True)
        assert set(view.trading_post) & set(view.general_store) == {"carbine"}
        assert len(view.trading_post) == 5


@pytest.mark.parametrize(
    ("options", "powers"),
    [
        ({}, {"outfit", "scout"}),
        ({"alternates": ("scout",)}, {"scout"}),
        ({"alternates": ()}, set()),
    ],
)
def test_each_alternate_replaces_its_base_cards_and_by_default_all_do(scene, options, powers):
    """SET-3"""
    scene.options(**options)
    ann = scene.player(hand="8♠ 10♠ 8♥", money=50)
    assert {c.name for c in scene.question(ann).choices if c.verb == "use_card"} == powers


def test_the_frontier_the_train_and_the_stories_are_laid_out(scene):
    """SET-4"""
    drafting(scene)
    state = scene.state
    assert set(state.frontier) == {"F3", "F6", "F12", "F14", "F21", "F23", "F26", "F37", "F39"}
    assert len(set(state.frontier.values())) == 9
    assert [len(pile.cards) for pile in state.stories] == [20, 20]
    assert {card for pile in state.stories for card in pile.cards} == set(BOX.stories)
    assert scene.match.public_view().train == "V11"
    assert new_state(BOX, GameOptions(), 2, "another").frontier != state.frontier


@pytest.mark.parametrize(
    ("target", "lp"), [(15, (5, 10)), (20, (5, 10, 15)), (25, (5, 10, 15, 20))]
)
def test_event_markers_stop_short_of_the_target(target, lp):
    """SET-5"""
    assert laid_out(target=target).markers == {"lp": lp, "mp": (5,), "wp": (5,), "gp": (5,)}


@pytest.mark.parametrize(("players", "events"), [(2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_one_event_is_resolved_for_every_two_players(players, events):
    """SET-6"""
    _, outcome = Match.start(BOX, GameOptions(), players, "1")
    assert sum(isinstance(event, Flipped) for event in outcome.events) == events


def test_a_starting_event_chooses_at_random_and_leaves_the_sheriff(scene):
    """SET-6"""
    scene.event(place=(Placement("nugget", ("M5", "C6")),), sheriff_to="B4")
    drafting(scene)
    views = [laid_out(2, seed, scene.content) for seed in SEEDS]
    assert {tuple(view.nuggets) for view in views} == {("M5",), ("C6",)}
    assert {view.sheriff for view in views} == {"D4"}


def test_everyone_chooses_between_two_characters_at_once():
    """SET-7"""
    match, _ = Match.start(BOX, GameOptions(), 6, "1")
    dealt = [[choice.name for choice in match.questions[seat].choices] for seat in range(6)]
    assert {len(pair) for pair in dealt} == {2}
    assert len({name for pair in dealt for name in pair}) == 12


def test_a_kit_pays_no_track_rewards_but_its_items_fire(scene):
    """SET-7"""
    kit = replace(NOBODY.kit, money=10, cards=1, mp=3, wounds=1, items=("revolver+", "provisions"))
    ann, bob = drafting(scene, starts=("D1", "D2"), kit=kit)
    scene.play(ann, scene.question(ann).default, "D2")
    keep_first(scene)
    assert (ann.space, bob.space) == ("D2", "D1")
    assert (ann.money, ann.mp, ann.lp, ann.wounds, len(ann.hand)) == (10, 3, 0, 1, 2)
    assert (ann.items, ann.weapon) == ({"revolver": True, "provisions": False}, "revolver")


def test_a_token_on_a_start_space_leaves_the_game(scene):
    """SET-8"""
    scene.event(place=(Placement("outlaw", ("R3",)),))
    drafting(scene, starts=("R3",))
    assert scene.match.public_view().tokens == {"R3": "outlaw"}
    keep_first(scene)
    assert (scene.state.tokens, len(scene.state.out_of_game)) == ({}, 1)
    assert (set(scene.state.bandits), scene.state.sheriff) == (HIDEOUTS, "D4")


def test_no_bandit_shares_a_start_space(scene):
    """SET-8"""
    scene.event(hideouts=("A",))
    drafting(scene, starts=("M1",))
    assert "M1" in scene.match.public_view().bandits
    keep_first(scene)
    assert set(scene.state.bandits) == HIDEOUTS - {"M1"}


def test_the_most_wanted_player_goes_first_and_the_rest_are_shuffled():
    """SET-9"""
    orders = set()
    for seed in SEEDS:
        match, _ = Match.start(BOX, GameOptions(), 4, seed)
        while match.turn == 0:
            seat, question = next(iter(match.questions.items()))
            match.answer(seat, question.default)
        view = match.public_view()
        assert view.active == view.order[0]
        assert view.players[view.active].wp == max(player.wp for player in view.players)
        orders.add(view.order)
    assert len(orders) > 12


def test_a_kit_may_say_that_its_gambler_point_pays(scene):
    """SET-7: Soapy Smith's does."""
    ann, bob = drafting(scene, kit=BOX.characters["soapy_smith"].kit)
    for player in (ann, bob):
        scene.play(player, scene.question(player).default)
    scene.play(ann, Reward(money=10))
    scene.play(bob, Reward(cards=1))
    assert [(p.gp, p.money, len(p.hand)) for p in (ann, bob)] == [(1, 20, 1), (1, 10, 2)]
