"""What a computer player works out from the cards it has seen, and how it hides its own."""

from collections import Counter
from itertools import combinations
from statistics import mean

import pytest
from msgspec.structs import replace

from engine.box.cards import RANKS
from engine.computer import Mind, decide
from engine.computer.bluffing import NO_CARD, Fighter, Play, chances_by_round
from engine.computer.knowledge.fight_deck import Npc, card_played, ranking, whereabouts
from engine.computer.knowledge.static_odds import static_odds_of
from engine.computer.outlook import Outlook
from engine.core.views import FightDraw
from engine.rules import npc
from tests.computer.playing import BOX, decision, outlook, picks

DECK = static_odds_of(BOX).fight_deck
HARD = Mind("hard")


@pytest.mark.parametrize("foe", [npc.BANDIT, npc.BANK_GUARD, npc.SHERIFF])
@pytest.mark.parametrize(("hand_size", "edge"), [(1, 0), (5, 1)])
def test_it_expects_the_card_that_the_rules_pick(foe, hand_size, edge):
    draws = list(combinations(DECK.cards, foe.cards))
    picked = Counter(npc.choose(foe, drawn, hand_size, edge).id for drawn in draws)
    ranked = ranking(DECK, Npc(foe.kind, foe.cards), hand_size, edge)
    expected = card_played(ranked, foe.cards, {})
    assert expected == pytest.approx({rank: picked[rank] / len(draws) for rank in RANKS})


def three_games_of_faro(*hands):
    return tuple(FightDraw(4, tuple(hand.split())) for hand in hands)


def test_cards_that_went_under_come_up_again_in_their_turn():
    depths = whereabouts(DECK, three_games_of_faro("2 3 4 5", "6 7 8 9", "10 J Q K"))
    assert depths["A"][0] == pytest.approx(1)
    assert depths["3"][1:5] == pytest.approx([0.25] * 4)


def test_it_robs_the_bank_with_a_low_card_when_the_guard_can_only_draw_lower(scene):
    ann = scene.player(at="D10", hand="7♠ A♠")
    scene.state.fight_draws = list(three_games_of_faro("2 3 4 5", "A 7 8 9", "10 J Q K"))
    scene.play(ann, "heist_bank")
    assert picks(scene, ann, Mind("easy")) == "A♠"
    for mind in (Mind("normal"), HARD):
        counted = decision(scene, ann, mind)
        assert counted.answer == ("7♠",)
        assert counted.reason.amount >= 99


def test_a_draw_is_worth_more_when_the_discards_are_poor(scene):
    ann = scene.player()
    usual = outlook(scene, ann)
    public = replace(usual.public, discards=("5♠", "5♣", "3♠", "3♥", "6♠", "6♥", "7♠", "7♣"))
    counted = Outlook(usual.odds, replace(usual.view, public=public), usual.difficulty, Mind())
    assert counted.unseen_card > usual.unseen_card + 0.02


@pytest.mark.parametrize(("theirs", "card"), [("3♥ 4♥", "7♠"), ("10♥ J♥", "Q♠")])
def test_it_plays_just_enough_to_beat_what_a_rifle_showed(scene, theirs, card):
    ann = scene.player(hand="7♠ Q♠ A♠", items="rifle", mp=2)
    scene.player(hand=theirs, wp=5)
    scene.play(ann, "arrest:1")
    assert picks(scene, ann) == card


def test_it_remembers_a_rifles_cards_until_they_are_played(scene):
    ann = scene.player(hand="3♠ 4♠", items="rifle")
    bob = scene.player(hand="Q♥ A♥")
    scene.play(ann, "duel:1", "3♠")
    scene.play(bob, "Q♥")
    assert outlook(scene, ann).count.held_by(bob.seat) == ["A♥"]
    assert "A♥" not in outlook(scene, ann).count.unseen
    assert outlook(scene, bob).count.held_by(ann.seat) == []


def test_with_both_hands_known_it_neither_always_bluffs_nor_never():
    """An Ace beats a King, a King beats a 2, and a 2 beats giving up. High cards cost 1 LP."""
    ace, two, king = Play(14, 2, 1), Play(2, 2, 0), Play(13, 2, 1)
    attacker = Fighter([ace, two], [], 0, handicap=1)
    defender = Fighter([king, Play(NO_CARD, 0, 0)], [], 0, handicap=0)
    rounds = chances_by_round(attacker, defender)
    assert 0.3 < mean(two.worth(chances) > ace.worth(chances) for chances in rounds) < 0.7
    assert rounds[-1][2] == pytest.approx(0.5, abs=0.15)  # the defender calls half of the time


def test_the_same_hand_does_not_always_play_the_same_card(scene):
    ann = scene.player(hand="3♠ 7♣ 9♠ 10♠ Q♠ A♠")
    scene.player(hand="3♥ 7♥ 4♥")
    scene.play(ann, "duel:1")
    view, mixed = scene.match.view(ann.seat), 0
    for choices in combinations(view.question.choices, 2):
        hand = tuple(choice.card for choice in choices)
        held = replace(view, hand=hand, question=replace(view.question, choices=choices))
        mixed += len({decide(BOX, held, Mind(), str(seed)).answer for seed in range(10)}) > 1
    assert mixed


def test_it_expects_rivals_in_reach_to_attack_unless_they_have_had_their_last_turn(scene):
    ann = scene.player(at="D7")
    near, _ = scene.player(at="D7"), scene.player(at="F40")
    assert [rival.seat for rival, _ in outlook(scene, ann).expected.attackers("D7")] == [near.seat]
    scene.state.last_round = 1
    assert outlook(scene, near).expected.attackers("D7") == []


def test_it_expects_the_sheriff_to_go_after_a_bigger_outlaw_first(scene):
    ann, bob = scene.player(at="V5", wp=2), scene.player(at="D6", wp=7)
    risk = outlook(scene, ann).expected.sheriff_comes("R2", 2)
    bob.wp = 0
    assert outlook(scene, ann).expected.sheriff_comes("R2", 2) > 1.5 * risk > 0
