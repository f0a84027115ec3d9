"""Whatever the engine asks in random games can be answered by controls, and by commands."""

import random
from functools import cache
from statistics import mean
from typing import get_args

import pytest

from cogs.board_game.actions import command_specs
from cogs.board_game.actions.completions import Offers
from cogs.board_game.panel.button_layout import (
    MENU,
    ROW,
    ROWS,
    Menu,
    Open,
    Pick,
    lay_out,
    lay_out_drawer,
)
from engine import moments
from engine.computer import Mind, decide, random_answer
from engine.match import Match
from engine.options import GameOptions
from engine.questions import ActionVerb, Choice, Question
from render.words import length, words_for
from render.words.tips import worth_a_ride
from render.words.voice import Voice
from tests.engine.scene import BOX

ERRANDS = [
    errand
    for errand in vars(command_specs).values()
    if isinstance(errand, command_specs.CommandSpec)
]
NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
OPTIONS = GameOptions(promo=True, high_stakes=True, goals=True, neighbour_npc=True)


@cache
def questions():
    """A few views for each mix of verbs that comes up."""
    found = {}
    for seed in range(12):
        match, _ = Match.start(BOX, OPTIONS, 2 + seed % 5, str(seed), saving=False)
        chance = random.Random(seed)
        while not match.over:
            seat, question = next(iter(match.questions.items()))
            verbs = frozenset(choice.verb for choice in question.choices)
            shape = question.kind, verbs, question.most > 1, len(question.choices) // MENU
            if shape not in found:
                found[shape] = match.view(seat)
            match.answer(seat, random_answer(question, chance))
    return list(found.values())


def pages(view, question):
    """The first page, and each that its buttons lead to."""
    found, waiting = {None: lay_out(BOX, view.public, question, worth_a_ride(BOX, view))}, [None]
    while waiting:
        layout = found[waiting.pop()]
        for row in [*layout.rows, layout.last]:
            for way in [row.rest] if isinstance(row, Menu) else row:
                if isinstance(way, Open) and way not in found:
                    found[way] = lay_out_drawer(BOX, view.public, question, way)
                    waiting.append(way)
    return list(found.values())


def reachable(view, question):
    choices = set()
    for layout in pages(view, question):
        assert len(layout.rows) <= ROWS
        for row in [*layout.rows, layout.last]:
            if isinstance(row, Menu):
                assert 1 <= row.fewest <= row.most <= len(row.choices) <= MENU - bool(row.rest)
                choices.update(row.choices)
            else:
                assert len(row) <= ROW
                choices.update(c for what in row if isinstance(what, Pick) for c in what.choices)
    return choices


def test_every_choice_has_a_control_within_discords_limits():
    assert len({view.question.kind for view in questions()}) > 20
    for view in questions():
        assert reachable(view, view.question) == set(view.question.choices)


def test_even_every_space_on_the_board_can_be_picked_from():
    spaces = tuple(Choice(space, "space", space) for space in BOX.spaces)
    question = Question(0, "destination", spaces, (spaces[0].key,))
    assert reachable(questions()[-1], question) == set(spaces)


def test_every_action_has_a_command():
    verbs = [verb for errand in ERRANDS for verb in errand.verbs]
    assert sorted(verbs) == sorted(get_args(ActionVerb))


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_suggestion_is_legal_and_is_read_back_by_its_value_or_its_name(language):
    for view in questions():
        voice = Voice.at(words_for(language), BOX, view.public, NAMES)
        for errand in ERRANDS:
            if not errand.choices(view.question):
                continue
            offers = Offers(voice, view, errand)
            suggested = offers.suggest("")
            assert 0 < len(suggested) <= 25
            for offer in suggested[:3] + suggested[-3:]:
                assert max(length(offer.name), length(offer.value)) <= 100
                offers.picking.pick(offer.answer)
                for text in (offer.value, offer.name):
                    read = offers.read(text)
                    assert read, text
                    assert sorted(read.answer) == sorted(offer.answer), text


@pytest.mark.parametrize("power", moments.ACTIONS)
def test_use_plays_each_action_by_the_name_of_its_card_item_or_character(scene, power):
    faces = BOX.faces(OPTIONS.alternates)
    scene.player(
        at="D6",
        hand=next((card for card, face in faces.items() if face.power == power), ""),
        items=power if power in BOX.items else "",
        character=power if power in BOX.characters else "fee_lee_wong",
        money=50,
    )
    scene.player(at="D7", character="jesse_james", wp=1)
    view = scene.match.view(0)
    for language in ("en", "de"):
        voice = Voice.at(words_for(language), BOX, view.public, NAMES)
        typed = Offers(voice, view, command_specs.USE).read(voice.power(power).lower())
        assert view.question.pick(typed.answer)[0].name == power


def taps(view, answer):
    """A button is one. A menu takes one to open, one a pick, and after several one to close."""
    picked = view.question.pick(answer)
    first = lay_out(BOX, view.public, view.question, worth_a_ride(BOX, view))
    for row in [*first.rows, first.last]:
        if not isinstance(row, Menu) and Pick(picked) in row:
            return 1
    menus = [row for row in first.rows if isinstance(row, Menu)]
    if any(picked[0] in menu.choices for menu in menus):
        return 1 + len(picked) + (view.question.most > 1)
    if any(
        Pick(picked) in row
        for page in pages(view, view.question)
        for row in page.rows
        if not isinstance(row, Menu)
    ):
        return 2
    return 4 if picked[0].verb == "move" else 3


def test_a_good_players_answers_take_under_one_and_a_half_taps_each():
    counts = []
    for seed in range(2):
        match, _ = Match.start(BOX, GameOptions(), 4, str(seed), saving=False)
        while not match.over:
            view = match.view(next(iter(match.questions)))
            answer = decide(BOX, view, Mind(), str(len(counts))).answer
            counts.append(taps(view, answer))
            match.answer(view.seat, answer)
    assert mean(counts) < 1.5
