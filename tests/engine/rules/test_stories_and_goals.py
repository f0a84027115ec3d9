import pytest
from msgspec.structs import replace

from engine.box.content import Holding
from engine.box.rewards import Reward
from engine.core.events import FightBegan, Flipped, LegendaryDrawn
from engine.core.state import Cattle
from engine.core.views import StoryView
from engine.match import Match
from engine.options import GameOptions
from tests.engine.scene import BOX


@pytest.mark.parametrize(
    ("trigger", "player", "answers", "met"),
    [
        ("spend", {"at": "D1", "money": 80}, ["buy:rifle", "upgrade:rifle"], True),
        ("spend", {"at": "D1", "money": 70}, ["buy:rifle", "buy:quarter_horse"], False),
        (
            "spend",
            {"money": 80, "hand": "10♠"},
            ["use_card:10♠", "buy:rifle", "upgrade:rifle"],
            False,
        ),
        ("legend", {"at": "R3", "money": 60}, ["revel:2"], True),
        ("legend", {"at": "R3", "money": 60}, ["revel:1", "revel:1"], False),
        ("legend", {"at": "R3", "wp": 4}, ["end_turn"], False),
        ("points", {"hand": "A♠"}, ["use_card:A♠", Reward(mp=1)], True),
        ("points", {"hand": "A♠"}, ["use_card:A♠", Reward(wp=1)], True),
        ("outside", {"at": "M9"}, ["end_turn"], True),
        ("outside", {"at": "D5"}, ["end_turn"], False),
    ],
)
def test_meeting_a_trigger_offers_a_disc(scene, trigger, player, answers, met):
    """STORY-1"""
    ann = scene.player(**player)
    scene.story(trigger)
    scene.play(ann, *answers)
    assert (scene.asked(ann) == "story_disc") == met


def test_only_the_trigger_shows_and_one_disc_is_placed_a_turn(scene):
    """STORY-1"""
    ann, bob = scene.player(hand="A♠ A♥"), scene.player()
    scene.story("points")
    scene.story("outside")
    scene.play(ann, "use_card:A♠", Reward(mp=1), "disc:0", "use_card:A♥", Reward(mp=1), "end_turn")
    view = scene.match.public_view()
    assert view.stories == (StoryView("points", (0,), 2), StoryView("outside", (), 2))
    assert (scene.asked(bob), "top_0" in repr(view)) == ("income", False)


def test_with_both_discs_out_one_is_moved(scene):
    """STORY-1"""
    ann, *_ = (scene.player() for _ in range(5))
    here, there = scene.story("outside", [ann]), scene.story("spend", [ann])
    scene.play(ann, "end_turn", "disc:0")
    assert (here.discs, there.discs) == ([0, 0], [])


@pytest.mark.parametrize(
    ("players", "discs", "told"), [(2, 1, False), (4, 2, True), (5, 2, False), (6, 3, True)]
)
def test_a_story_takes_two_discs_or_three_at_a_big_table(scene, players, discs, told):
    """STORY-2"""
    ann, *others = (scene.player() for _ in range(players))
    scene.story("outside", others[: discs - 1], Reward(lp=1))
    scene.play(ann, "end_turn", "disc:0")
    assert ann.lp == told


def test_a_storys_items_are_picked_by_everyone_at_once(scene):
    """TURN-6"""
    ann, bob = scene.player(), scene.player()
    scene.story("outside", [bob], Reward(item="mount"))
    scene.play(ann, "end_turn", "disc:0")
    assert (scene.asked(ann), scene.asked(bob)) == ("item", "item")
    scene.play(bob, "mule")
    scene.play(ann, "mustang")
    assert (ann.mount, bob.mount) == ("mustang", "mule")


def test_a_weapon_gained_out_of_turn_waits_for_its_owners_turn(scene):
    """LOC-2"""
    ann, bob = scene.player(items="revolver"), scene.player(items="revolver")
    scene.story("outside", [bob], Reward(item="shotgun"))
    scene.play(ann, "end_turn", "disc:0", "yes")
    assert (ann.weapon, bob.weapon) == ("shotgun", "revolver")
    scene.play(bob, Reward(money=20), "equip:shotgun")
    assert bob.weapon == "shotgun"


def test_a_story_is_told_at_the_end_of_the_turn_and_pays_each_contributor_once(scene):
    """STORY-3"""
    ann, bob = scene.player(hand="A♠"), scene.player(money=20)
    pile = scene.story(
        "points", [ann], Reward(lp=2), others=Reward(money=-10), hideouts=("B",), sheriff_steps=3
    )
    scene.play(ann, "use_card:A♠", Reward(wp=1), "disc:0")
    assert ann.lp == 0
    scene.play(ann, "end_turn")
    assert (ann.lp, bob.lp, bob.money, set(scene.state.bandits)) == (2, 0, 10, {"X1", "S2"})
    assert (scene.asked(ann), max(scene.reach(ann, "space").values())) == ("sheriff", 3)
    assert (pile.discs, pile.cards) == ([], ["under_0"])


def test_an_empty_story_pile_is_reshuffled(scene):
    """EVENT-1"""
    ann = scene.player()
    pile = scene.story("outside", [ann])
    del pile.cards[0]
    scene.play(ann, "end_turn", "disc:0")
    assert pile.cards == ["top_0"]


def test_a_storys_fight_is_against_an_npc_but_no_bandit(scene):
    """STORY-4"""
    seth, bob = scene.player(character="seth_bullock"), scene.player()
    scene.story("outside", [bob], Reward(money=50), fight=3)
    scene.deck("K♠ 2♠")
    scene.npc_plays("J")
    scene.play(seth, "end_turn", "disc:0")
    scene.play(bob, "2♠")
    assert [fight.kind for fight in scene.events(FightBegan)] == ["story", "story"]
    assert (seth.money, seth.lp, seth.hand, bob.money, bob.wounds) == (60, 5, [], 10, 1)


def dealt_goals(seed, goals):
    content = replace(BOX, characters=dict(list(BOX.characters.items())[:4]))
    match, _ = Match.start(content, GameOptions(goals=goals), 2, seed)
    while match.turn == 0:
        seat, question = next(iter(match.questions.items()))
        match.answer(seat, question.default)
    return match.view(0), match.view(1)


def test_each_player_gets_three_of_their_characters_goals_in_secret():
    """GOAL-1"""
    seen = set()
    for seed in map(str, range(20)):
        own, other = dealt_goals(seed, goals=True)
        assert [BOX.goals[goal].character for goal in set(own.goals)] == [own.me.character] * 3
        assert not any(f"'{goal}'" in repr(other) for goal in own.goals)
        seen.update(own.goals)
    assert len(seen) > 4 * 3
    assert dealt_goals("1", goals=False)[0].goals == ()


def test_the_nth_goal_draws_n_tokens_and_one_more_is_kept(scene):
    """GOAL-2"""
    ann = scene.player(at="R3")
    for _ in range(3):
        scene.goal(ann, deed="work")
    scene.play(ann, "work", "yes", "yes", "pass")
    assert [draw.count for draw in scene.events(LegendaryDrawn)] == [1, 2]
    assert (len(ann.legendary), len(ann.goals), scene.actions) == (2, 1, 2)


def test_a_goal_keeps_the_best_three_tokens_and_takes_its_item(scene):
    """GOAL-2"""
    ann = scene.player(at="R3", items="whiskey", legendary=[0, 0, 0], goals_shown=["a", "b"])
    scene.goal(ann, at=("cabaret",), costs="whiskey")
    scene.play(ann, "work", "yes")
    assert (len(ann.legendary), 0 in ann.legendary, ann.items) == (3, False, {})


@pytest.mark.parametrize(
    ("goal", "met"),
    [
        ({"deed": "work", "at": ("rail_station",)}, True),
        ({"deed": "move", "at": ("rail_station",)}, False),
        ({"at": ("V11",)}, True),
        ({"at": ("bank", "spikes_view")}, True),
        ({"at": ("train",)}, True),
        ({"at": ("outside",)}, True),
        ({"at": ("town",)}, False),
        ({"holding": Holding(money=10, cards=1, cattle=True, company=1, item="mount+")}, True),
        ({"holding": Holding(money=20)}, False),
        ({"holding": Holding(cards=2)}, False),
        ({"holding": Holding(company=2)}, False),
        ({"holding": Holding(item="rifle")}, True),
        ({"holding": Holding(item="rifle+")}, False),
        ({"costs": "whiskey"}, False),
    ],
)
def test_a_goal_is_met_when_all_of_its_parts_hold(scene, goal, met):
    """GOAL-2"""
    ann = scene.player(at="V11", hand="K♠", items="mule+ rifle", cattle=Cattle("M2", "fame"))
    scene.player(at="V11")
    scene.goal(ann, **goal)
    scene.play(ann, "work")
    assert (scene.asked(ann) == "goal") == met


def test_a_goal_is_not_met_on_another_players_turn(scene):
    """GOAL-2"""
    ann, bob = scene.player(hand="2♠"), scene.player(hand="K♠")
    scene.goal(bob, deed="win_fight")
    scene.play(ann, "duel:1")
    scene.play(bob, "K♠")
    scene.play(ann, "end_turn")
    scene.play(bob, Reward(money=20))
    assert scene.asked(bob) == "action"


def test_the_table_cannot_tell_which_penalty_someone_is_paying(scene):
    """LIM-5"""
    ann, bob, _ = scene.player(), scene.player(hand="K♠ K♥"), scene.player(hand="A♠")
    scene.story("outside", [ann], others=Reward(choice=(Reward(discards=1), Reward(wounds=1))))
    scene.play(ann, "end_turn", "disc:0")
    before = scene.match.public_view()
    scene.play(bob, Reward(discards=1))
    assert (scene.asked(bob), scene.match.public_view()) == ("discard", before)


def test_a_goal_can_be_shown_as_a_turn_starts(scene):
    """GOAL-2"""
    ann = scene.player()
    scene.goal(ann, holding=Holding(money=20))
    scene.at_start_of_turn()
    scene.play(ann, Reward(money=20), "yes")
    assert (len(ann.legendary), scene.actions) == (1, 3)
    assert scene.events(Flipped) == [Flipped(0, "goals", "goal_0")]


def test_a_story_with_a_fight_still_costs_those_who_stayed_away(scene):
    """STORY-3"""
    ann, bob = scene.player(), scene.player(money=20)
    scene.story("outside", [ann], fight=3, others=Reward(money=-10))
    scene.npc_strength("8")
    scene.play(ann, "end_turn", "disc:0")
    assert bob.money == 10


def test_a_spare_disc_can_be_taken_back_and_placed_elsewhere_in_the_same_turn(scene):
    """STORY-1"""
    ann = scene.player(hand="A♠")
    first, second = scene.story("points"), scene.story("outside")
    assert scene.refusal(ann, "take_disc") == "no_disc"
    scene.play(ann, "use_card:A♠", Reward(wp=1), "disc:0", "take_disc")
    assert (first.discs, scene.actions, scene.refusal(ann, "take_disc")) == ([], 2, "no_disc")
    scene.play(ann, "end_turn", "disc:1")
    assert second.discs == [ann.seat]


@pytest.mark.parametrize("character", ["nobody", "calamity_jane"])
def test_a_disc_that_paid_or_came_from_the_other_card_stays(scene, character):
    """STORY-1"""
    ann = scene.player(hand="A♠", character=character)
    for _ in range(4):
        scene.player()
    scene.story("points")
    scene.story("outside", discs=[ann, ann] if character == "nobody" else [])
    scene.play(ann, "use_card:A♠", Reward(wp=1), "disc:0")
    assert scene.refusal(ann, "take_disc") == "no_disc"
