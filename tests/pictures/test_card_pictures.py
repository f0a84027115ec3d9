"""A hand, a fight, a showdown and the Faro layout."""

from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import Image

from engine.box.cards import DECK
from engine.box.faro import Bet
from engine.box.poker_hands import Category
from engine.core import events as ev
from engine.core.occasions import FightKind
from engine.core.questions import MAN_IN_BLACK, Question
from render.pictures.cards import showdown
from render.pictures.cards.hand import hand_picture
from render.pictures.events import event_picture
from render.pictures.kit.faro_layout import draw_layout
from render.pictures.kit.palette import BLUE
from render.pictures.kit.picture import encode
from render.words import length
from tests.pictures.scenes import HOSTILE, NAMES, opened, opening, voice_of

RIVER = ("2♣", "Q♥", "Q♦", "7♠", "10♠")


def picture_of(event, names=NAMES, language="en"):
    return event_picture(voice_of(opening().public, names, language), event)


def is_gold(picture, at):
    red, green, blue = opened(picture).getpixel(at)
    return red > 220 and 160 < green < 215 and blue < 110


def test_a_hand_is_sorted_and_names_each_card():
    view = replace(opening(), hand=("K♠", "3♥"), question=None)
    alt = hand_picture(voice_of(view.public), view).alt
    assert alt == "Your hand: 3♥ Sprint, K♠ Determination."


def test_a_hand_shows_the_flop_that_it_is_played_to():
    question = Question(0, "poker_cards", (), (), cards=RIVER[:3])
    view = replace(opening(), hand=("K♠",), question=question)
    assert hand_picture(voice_of(view.public), view).alt.endswith("On the table: 2♣ Q♥ Q♦.")


def test_a_hand_of_any_size_gets_the_rows_that_it_needs():
    views = [replace(opening(), hand=DECK[:count]) for count in (0, 5, 6, 23)]
    heights = [opened(hand_picture(voice_of(view.public), view)).height for view in views]
    assert heights[0] == heights[1] < heights[2] < heights[3]


@pytest.mark.parametrize("first_won", [True, False])
def test_a_fight_marks_the_winners_card(first_won):
    fighters = (ev.Fighter(0, "10♥", 10), ev.Fighter(1, "Q♠", 10))
    picture = picture_of(ev.FightEnded("duel", fighters, first_won))
    assert (is_gold(picture, (262, 64)), is_gold(picture, (462, 64))) == (
        first_won,
        not first_won,
    )
    winner = "Ann" if first_won else "Ben"
    cards = "Ann: 10♥. Ben: Q♠ (weakened to 10). The cards are level."
    assert picture.alt == f"Duel. {cards} {winner} wins."


@pytest.mark.parametrize("kind", get_args(FightKind))
def test_every_kind_of_fight_can_be_lost_without_a_card(kind):
    rival = ev.Fighter(MAN_IN_BLACK if kind in ("duel", "arrest", "rob") else None)
    picture = picture_of(ev.FightEnded(kind, (ev.Fighter(0), rival), False), HOSTILE, "de")
    assert "W spielt keine Karte und gibt auf." in picture.alt


def test_a_showdown_marks_the_winning_five_and_no_other_card(monkeypatch):
    faces, marked, draw = {}, [], showdown.card_face

    def noting(card, width):
        faces[card] = draw(card, width)
        return faces[card]

    def marking(face):
        marked.extend(card for card, drawn in faces.items() if drawn is face)
        return face

    monkeypatch.setattr(showdown, "card_face", noting)
    monkeypatch.setattr(showdown, "rimmed", marking)
    hands = (
        ev.ShownHand(0, ("A♠", "K♠"), ("Q♥", "Q♦", "10♠"), Category.PAIR),
        ev.ShownHand(None, ("7♥", "7♦"), ("Q♥", "Q♦", "7♠"), Category.FULL_HOUSE),
    )
    picture = picture_of(ev.Showdown("high_stakes", RIVER, hands, (None,), 90))
    assert sorted(marked) == sorted(["7♥", "7♦", "Q♥", "Q♦", "7♠"])
    assert "Dealer wins." in picture.alt


def test_a_pot_won_by_folds_shows_no_hand():
    picture = picture_of(ev.Showdown("high_stakes", RIVER[:3], (), (2,), 70))
    assert picture.alt.endswith("Cleo wins. On the table: 2♣ Q♥ Q♦. Everyone else folded.")


def test_faro_shows_each_players_bets_and_what_they_made():
    punters = (ev.Punter(0, (Bet("K", 20), Bet("4", 10))), ev.Punter(1, (Bet("7", 10),)))
    turned = picture_of(ev.FaroTurned(("K", "4", "7"), punters, loser="4", winner="K")).alt
    assert turned.endswith("Ann: $20 on K, $10 on 4, +$10. Ben: $10 on 7, $0.")
    assert picture_of(ev.FaroBonus(punters[1:], "7")).alt.endswith("Ben: $10 on 7, +$30.")
    assert picture_of(ev.FaroDealt(0, ("K", "4", "7"))).alt == "Faro. Shown: K, 4, 7."


def test_fifty_chips_on_one_rank_stay_on_that_rank():
    bare, heaped = Image.new("RGB", (1400, 600)), Image.new("RGB", (1400, 600))
    draw_layout(bare, (0, 0, 1400, 600), {}, {})
    draw_layout(heaped, (0, 0, 1400, 600), {"K": [Image.new("RGBA", (60, 60), BLUE)] * 50}, {})
    assert bare != heaped
    for image in (bare, heaped):
        image.paste(BLUE, (0, 0, 200, 300))
    assert bare == heaped


def test_other_events_have_no_picture():
    assert picture_of(ev.TurnEnded(0)) is None


def test_alt_text_is_cut_to_discords_limit():
    assert length(encode(Image.new("RGB", (8, 8)), "long", "🤠" * 900).alt) in (1023, 1024)
