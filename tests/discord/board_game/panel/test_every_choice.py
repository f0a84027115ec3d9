"""Whatever the engine asks in random games can be answered by controls, and by commands."""

import random
from functools import cache
from typing import get_args

import pytest

from cogs.board_game.actions import command_specs
from cogs.board_game.actions.completions import Offers
from engine.assist.plans import Plan
from engine.assist.shortcuts import usual_bets
from engine.assist.tips import worth_a_ride
from engine.computer.random_play import random_answer
from engine.core import moments
from engine.core.questions import ActionVerb, Choice, Question
from engine.match import Match
from engine.options import GameOptions
from render.message.controls import MENU, ROW
from render.panel.button_layout import lay_out, lay_out_drawer
from render.panel.layout_parts import ROWS, Extras, Menu, Open, Pick, Room, Trip
from render.words import length, words_for
from render.words.core.voice import Voice
from tests.engine.scene import BOX

ERRANDS = command_specs.SPECS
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


def pages(view, question, room):
    """The first page, and each that its buttons lead to."""
    rides = worth_a_ride(BOX, view, None)
    first = lay_out(
        BOX,
        view.public,
        question,
        rides,
        extras=Extras(view.hand, usual_bets(Plan(), view)),
        room=room,
    )
    found, waiting = {None: first}, [None]
    while waiting:
        layout = found[waiting.pop()]
        for row in [*layout.rows, layout.last]:
            for way in [row.rest] if isinstance(row, Menu) else row:
                if isinstance(way, Open) and way not in found:
                    found[way] = lay_out_drawer(BOX, view.public, question, way)
                    waiting.append(way)
    return list(found.values())


def reachable(view, question, room=None):
    choices = set()
    for layout in pages(view, question, room):
        assert len(layout.rows) + layout.signposts <= ROWS
        for row in [*layout.rows, layout.last]:
            if isinstance(row, Menu):
                listed = len(row.choices) + len(row.shortcuts)
                assert 1 <= row.fewest <= row.most <= listed <= MENU - bool(row.rest) - row.far
                choices.update(row.choices)
            else:
                assert len(row) <= ROW
            for what in row.shortcuts if isinstance(row, Menu) else row:
                if isinstance(what, Pick):
                    choices.update(what.choices)
                elif isinstance(what, Trip):
                    choices.update(question.pick(what.basket.trip.answer))
    return choices


@pytest.mark.parametrize("room", [Room(), Room(4), Room(3, signposts=False), Room(0)], ids=str)
def test_every_choice_has_a_control_within_discords_limits(room):
    assert len({view.question.kind for view in questions()}) > 20
    for view in questions():
        assert reachable(view, view.question, room) == set(view.question.choices)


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
