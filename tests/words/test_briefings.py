"""What a player is told at the moment of deciding."""

import pytest
from msgspec.structs import replace

from data.content import load_content
from engine import events as ev
from engine.computer import Decision, Reason
from engine.questions import MAN_IN_BLACK, PASS, YES, Choice, Question
from engine.views import FightView
from render.hints import why
from render.words import status, words_for
from render.words.choices import label
from render.words.lookup import search
from render.words.prompts import prompt
from tests.words.games import scene, voice_for

BOX = load_content()


def asked(question, events=(), **player):
    view = scene(question, **player)
    return prompt(voice_for("en", view.public), view, events)


def labelled(choice, kind="action", language="en", public=None, **player):
    view = scene(Question(0, kind, (choice,), ()), public, **player)
    return label(voice_for(language, view.public), view, choice)


def test_a_train_robber_is_told_that_the_encounter_lowers_their_card():
    view = scene(Question(0, "fight_card", (), (), about="train_guard"))

    def briefing(handicap):
        fight = FightView(ev.Fighter(0), ev.Fighter(None), handicap)
        return prompt(voice_for("en", view.public), replace(view, fight=fight))

    assert "Your card counts 1 less." in briefing(1)
    assert "Your card counts" not in briefing(0)


def test_quickdraw_and_reactions_are_offered_with_what_the_foes_card_does():
    revealed = ev.CardsRevealed("bandit", (ev.Fighter(0, "Q♦", 12), ev.Fighter(None, "3", 3)))
    quickdraw = Question(0, "may", (YES, PASS), (), about="quickdraw")
    react = Question(0, "react", (PASS,), (), about="bandit", cards=("2♦", "3"))
    for text in (asked(quickdraw, [revealed]), asked(react)):
        assert "their 3 means for you, win or lose: 2 wounds." in text


def test_a_new_weapon_is_shown_beside_the_one_in_use():
    switch = Question(0, "equip", (YES, PASS), (), about="shotgun")
    text = asked(switch, items={"revolver": True, "shotgun": False}, weapon="revolver")
    assert "**Shotgun** · Draw a card after winning a fight" in text
    assert "**Revolver+** · In fights" in text


def test_a_discard_says_what_brought_it_on():
    assert "Sheriff has caught up" in asked(Question(0, "discard", (), (), about="sheriff"))
    assert "Bass Reeves" in asked(Question(0, "discard", (), (), about="ability"))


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


@pytest.mark.parametrize(
    ("language", "typed", "rule"),
    [("en", "how do i win?", "END-5"), ("de", "wie gewinne ich", "END-5"),
     ("en", "jail", "LAW-3"), ("en", "last round", "END-1")],
)  # fmt: skip
def test_a_beginners_question_finds_the_rule_that_answers_it(language, typed, rule):
    assert search(words_for(language), BOX, typed)[0].key == f"rule:{rule}"


@pytest.mark.parametrize(
    ("language", "typed", "key"),
    [("en", "win", "rule:END-5"), ("en", "undo", "help"), ("de", "Pferd", "items:"),
     ("en", "3 of clubs", "cards:sprint"), ("de", "Herz-Ass", "cards:living_legend")],
)  # fmt: skip
def test_an_everyday_word_finds_what_it_means(language, typed, key):
    assert search(words_for(language), BOX, typed)[0].key.startswith(key)
