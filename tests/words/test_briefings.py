"""What a player is told at the moment of deciding."""

import pytest
from msgspec.structs import replace

from data.content import load_content
from engine.assist.plan_answers import planned_answer
from engine.assist.plans import Plan
from engine.assist.tips import out_of_character
from engine.computer.mind import Decision, Reason
from engine.core import events as ev
from engine.core.asking import card_choice
from engine.core.questions import MAN_IN_BLACK, PASS, YES, Choice, Question
from engine.core.views import FightView
from render.words.advice.hints import why
from render.words.overview import status
from render.words.questions.choices import label
from render.words.questions.prompts import prompt
from tests.words.games import scene, voice_for

BOX = load_content()


def asked(question, events=(), **player):
    view = scene(question, **player)
    return prompt(voice_for("en", view.public), view, events)


def labelled(choice, kind="action", language="en", public=None, **player):
    view = scene(Question(0, kind, (choice,), ()), public, **player)
    return label(voice_for(language, view.public), view, choice)


def test_a_train_robber_is_told_that_the_encounter_lowers_their_card():
    view = scene(Question(0, "fight_card", (), (), fight="train_guard"))

    def briefing(handicap):
        fight = FightView(ev.Fighter(0), ev.Fighter(None), handicap)
        return prompt(voice_for("en", view.public), replace(view, fight=fight))

    assert "Your card counts 1 less." in briefing(1)
    assert "Your card counts" not in briefing(0)


def test_quickdraw_and_reactions_are_offered_with_what_the_foes_card_does():
    revealed = ev.CardsRevealed("bandit", (ev.Fighter(0, "Q♦", 12), ev.Fighter(None, "3", 3)))
    quickdraw = Question(0, "may", (YES, PASS), (), power="quickdraw")
    react = Question(0, "react", (PASS,), (), fight="bandit", cards=("2♦", "3"))
    for text in (asked(quickdraw, [revealed]), asked(react)):
        assert "their 3 means for you, win or lose: 2 wounds." in text


def test_a_new_weapon_is_shown_beside_the_one_in_use():
    switch = Question(0, "equip", (YES, PASS), (), entry="shotgun")
    text = asked(switch, items={"revolver": True, "shotgun": False}, weapon="revolver")
    assert "**Shotgun** · Draw a card after winning a fight" in text
    assert "**Revolver+** · In fights" in text


def test_a_discard_says_what_brought_it_on():
    assert "Sheriff has caught up" in asked(Question(0, "discard", (), (), cause="sheriff"))
    assert "Bass Reeves" in asked(Question(0, "discard", (), (), cause="ability"))


def test_a_wanted_player_sees_how_far_off_the_sheriff_would_be():
    ride = Choice("D10", "space", "D10", amount=2)
    assert labelled(ride, "sheriff", space="D9", wp=1).description == "1 step from you"
    assert labelled(ride, "sheriff", space="D9", wp=0).description == ""


def test_a_storys_button_is_short_and_its_trigger_stands_beside_it():
    title, about = labelled(Choice("disc:1", "disc", name="spend", amount=1), "story_disc")
    assert title == "Join story 2"
    assert "Spend $80" in about


def test_a_hint_gives_the_man_in_black_his_article():
    view, duel = scene(), Decision((), Reason("duel", seat=MAN_IN_BLACK))
    assert "gegen den **Mann in Schwarz**" in why(voice_for("de", view.public), view, duel)


def test_the_man_in_black_keeps_his_article_on_a_button():
    duel, rob = (Choice(verb, verb, seat=MAN_IN_BLACK) for verb in ("duel", "rob"))
    assert labelled(duel, language="de").label == "Duell mit dem Mann in Schwarz"
    assert labelled(rob).label == "Rob the Man in Black"


@pytest.mark.parametrize(
    ("last", "warning"), [(None, []), (7, ["🔔 **The next round is the last.**"]),
                          (6, ["🔔 **This is the last round.**"])]
)  # fmt: skip
def test_the_purse_warns_that_the_game_is_ending(last, warning):
    view = scene(public={"round": 6, "last_round": last})
    assert status.purse(voice_for("en", view.public), view).splitlines()[2:] == warning


def test_a_place_lost_on_equal_points_is_explained():
    first = ev.Score(seat=0, place=1, total=20, track=20)
    behind, level = (replace(first, seat=1, place=place) for place in (2, 1))
    assert status.final_scores(voice_for("en"), [first, behind]).count("tiebreak") == 1
    assert "tiebreak" not in status.final_scores(voice_for("en"), [first, level])


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_leap_onto_the_train_warns_of_whoever_waits_there(language):
    leap = Choice("use_ability:sundance_kid", "use_ability", name="sundance_kid")
    title, about = labelled(leap, language=language, public={"bandits": ("V11",)})
    assert title.endswith("⚔️")
    assert about.startswith("⚠")
    assert "⚔️" not in labelled(leap, language=language).label


@pytest.mark.parametrize(
    ("piece", "use"), [("longhorn", "catch"), ("claim_jumper", "fight"), ("high_roller", "poker")]
)
def test_whoever_places_a_piece_is_told_what_it_is_for(piece, use):
    assert use in asked(Question(0, "place", (), (), entry=piece)).splitlines()[-1]


@pytest.mark.parametrize(("money", "pointless"), [(110, False), (120, True)])
def test_work_gets_no_button_on_a_full_purse(money, pointless):
    work = Choice("work", "work")
    view = scene(Question(0, "action", (work,), ()), money=money)
    assert out_of_character(view, None) == [work] * pointless


@pytest.mark.parametrize("hand", [("2♦", "8♠"), ("2♦", "3♣", "8♠"), ("4♥", "7♣", "9♦")])
def test_a_plan_keeps_its_best_card_for_the_sheriffs_fight(hand):
    question = Question(0, "discard", tuple(map(card_choice, hand)), (), "discard", cause="sheriff")
    view = replace(scene(question, wp=3), hand=hand)
    assert planned_answer(BOX, view, Plan()) != hand[-1:]


def test_whoever_picks_what_the_foes_card_gives_is_told_how_the_fight_stands():
    view = scene(Question(0, "reward", (), (), cause="fight_card"))
    fight = FightView(ev.Fighter(0, "Q♦", 12), ev.Fighter(None, "A", 14), 0)
    assert prompt(voice_for("en", view.public), replace(view, fight=fight)).endswith("you lose.")
