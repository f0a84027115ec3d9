"""Advice and computers live their way of life, and finish what was begun."""

import pytest

from engine.assist.review import Decided, review
from engine.assist.tips import way_to_score, worth_a_ride
from engine.computer import Mind
from engine.computer.mind import LEANINGS, ROBBERIES, TABLE_LEVELS, Adviser
from engine.computer.ways import suggested_way, way_of
from render.words import LANGUAGES, words_for
from render.words.advice.hints import why
from render.words.advice.tips import next_point
from render.words.core.voice import Voice
from tests.computer.playing import BOX, decision, picks, play_turns

ANY_WAY = (None, *LEANINGS)
HONEST = [way for way in LEANINGS if way != "outlaw"]


def voice_at(scene, language="en"):
    return Voice.at(words_for(language), scene.content, scene.match.public_view(), ["Ann", "Bob"])


def tip(scene, player, way, language="en"):
    return next_point(voice_at(scene, language), scene.match.view(player.seat), way)


def test_every_way_of_life_is_suggested_for_somebody():
    suggested = {name: suggested_way(BOX, name) for name in BOX.characters}
    assert set(suggested.values()) == set(LEANINGS)
    names = ("jesse_james", "wyatt_earp", "kit_carson", "calamity_jane", "poker_alice")
    assert [suggested[name] for name in names] == list(LEANINGS)


@pytest.mark.parametrize(
    ("chosen", "way"), [(None, "outlaw"), ("lawman", "lawman"), ("whatever", None)]
)
def test_a_suggestion_gives_way_to_the_track_and_a_choice_does_not(scene, chosen, way):
    wyatt = scene.player(character="wyatt_earp", wp=2)
    assert way_of(BOX, scene.match.view(wyatt.seat).me, chosen) == way


@pytest.mark.parametrize("level", TABLE_LEVELS)
def test_only_an_outlaw_robs_the_bank(scene, level):
    ann = scene.player(at="D10", hand="A♥ Q♠", items="revolver+")
    scene.state.sheriff = "B4"
    assert picks(scene, ann, Mind(level, "outlaw")) == "heist_bank"
    for way in HONEST:
        assert decision(scene, ann, Mind(level, way)).reason.code not in ROBBERIES


@pytest.mark.parametrize("way", ANY_WAY)
def test_gold_at_the_bank_is_sold_first(scene, way):
    ann = scene.player(at="D10", hand="A♥ Q♠", items="revolver+", nuggets=2)
    assert tip(scene, ann, way) == "**Right here:** sell your nuggets for 2 LP and $40."


@pytest.mark.parametrize("way", ANY_WAY)
def test_a_marshal_keeps_the_badge_or_is_warned(scene, way):
    ann = scene.player(at="D10", hand="Q♥ Q♠", items="revolver+", mp=1)
    scene.state.sheriff = "B4"
    view, hint = scene.match.view(ann.seat), decision(scene, ann, Adviser(leaning=way))
    assert (hint.reason.code in ROBBERIES) == (way == "outlaw")
    for said in (tip(scene, ann, way), why(voice_at(scene), view, hint)):
        assert ("wipes out your Marshal point" in said) == (way == "outlaw")


@pytest.mark.parametrize("way", ANY_WAY)
def test_cattle_are_driven_to_market(scene, way):
    ann = scene.player(at="M2", items="mustang", money=10, mp=2)
    scene.state.turn.once = ["heist"]  # or an outlaw would call at the bank on the way
    scene.play(ann, "cattle")
    view = scene.match.view(ann.seat)
    assert way_to_score(BOX, view, way).code == "deliver"
    assert worth_a_ride(BOX, view, way)[0].key == picks(scene, ann, Adviser(leaning=way))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tip_names_the_real_prize_of_a_delivery(scene, language):
    ann = scene.player(at="V5", longhorns=1, money=100)
    said = tip(scene, ann, None, language).replace("\xa0", " ")
    assert "V11" in said
    assert {"en": "1 LP and $20.", "de": "1 LP und 20 $."}[language] in said  # all that fits


def test_a_rancher_is_told_the_ranch_the_market_and_the_prize(scene):
    ann = scene.player(at="D1", items="mustang", mp=1)
    assert tip(scene, ann, "rancher") == (
        "**Ranch M2**, 2 steps away: take cattle, and drive them to Rail station V11 for a "
        "Marshal point and a reward."
    )


def test_an_ace_is_not_advised_for_some_other_place(scene):
    ann = scene.player(at="M3", hand="A♠", mp=2)
    scene.state.last_round, scene.state.turn.actions = 1, 1
    assert tip(scene, ann, "gambler").startswith("**Anywhere:** play an Ace")


@pytest.mark.parametrize("level", TABLE_LEVELS)
def test_a_prospector_digs_and_sells(scene, level):
    ann = scene.player(at="V13", items="mule")
    scene.dice(*["nugget"] * 12)
    given = play_turns(scene, ann, 3, Mind(level, "prospector"))
    assert given[0] == "prospect"
    assert any(key.startswith("deposit") for key in given)


@pytest.mark.parametrize("level", TABLE_LEVELS)
def test_a_lawman_hunts_the_wanted(scene, level):
    ann = scene.player(at="D6", hand="Q♥ 5♠", items="revolver+", mp=2, money=20)
    scene.player(at="V5", hand="4♦", wp=4)
    assert decision(scene, ann, Mind(level, "lawman")).reason.code == "arrest"


def test_the_review_does_not_tell_a_rancher_to_rob_the_bank(scene):
    ann = scene.player(at="D10", hand="Q♥ Q♠", items="revolver+")
    scene.state.last_round, scene.state.turn.actions = 1, 1
    view = scene.match.view(ann.seat)
    (finding,) = review(BOX, [Decided(view, ("work",), None)])
    assert finding.better.answer == ("heist_bank",)
    assert review(BOX, [Decided(view, ("work",), "rancher")]) == []


@pytest.mark.parametrize("way", ["lawman", "outlaw"])
def test_no_way_of_life_is_a_reason_for_a_hopeless_fight(scene, way):
    ann = scene.player(at="B3", hand="3♠", money=20, **{"mp" if way == "lawman" else "wp": 1})
    scene.player(at="B3", hand="4♦ 7♦ J♦ Q♦", wp=4, money=40)
    assert decision(scene, ann, Adviser(leaning=way)).reason.code not in ("arrest", "rob")
