"""Properties of whole random games, checked after every answer."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.computer.random_play import random_answer
from engine.core.events import events_for
from engine.core.game import Game
from engine.match import Match
from engine.rules import build_views
from tests.engine import invariants
from tests.engine.random_games import SEEDS, answers, random_game, random_state, reshuffled
from tests.engine.scene import BOX

pytestmark = pytest.mark.parametrize("seed", SEEDS)


def test_things_are_conserved_limits_hold_and_somebody_can_answer_until_the_end(seed):
    """LIM-1, LIM-3, LIM-4"""
    match, state = random_game(seed, saving=False)
    for seat, answer in answers(match, seed):
        match.answer(seat, answer)
        invariants.check_conserved(BOX, state)
        invariants.check_limits(BOX, state)
        invariants.check_questions(match, state)
        invariants.check_kept_answers(match._game)
    assert state.scores[0].place == 1


def test_a_game_that_is_never_saved_takes_the_same_course(seed):
    saved, unsaved = random_game(seed)[0], random_game(seed, saving=False)[0]
    for seat, answer in answers(saved, seed):
        assert unsaved.questions == saved.questions
        assert unsaved.answer(seat, answer) == saved.answer(seat, answer)
    assert unsaved.over


def test_saving_and_loading_changes_nothing(seed):
    steady, _ = random_game(seed)
    reloaded, _ = random_game(seed)
    opening = next(answers(steady, seed))  # its outcome also carries the events of setting up
    steady.answer(*opening)
    reloaded.answer(*opening)
    for seat, answer in answers(steady, seed):
        reloaded, restarted = Match.load(BOX, reloaded.save())
        assert restarted is None
        assert (reloaded.questions, reloaded.view(seat)) == (steady.questions, steady.view(seat))
        assert reloaded.answer(seat, answer) == steady.answer(seat, answer)
    assert Match.load(BOX, reloaded.save())[0].public_view() == steady.public_view()


def test_the_order_of_simultaneous_answers_changes_nothing(seed):
    def history(next_seat):
        match, state = random_game(seed, saving=False)
        minds = [Random(f"{seed}:{seat}") for seat in state.order]
        events, races = [], 0
        while not match.over:
            races += len(match.questions) > 1
            seat = next_seat(sorted(match.questions))
            events += match.answer(seat, random_answer(match.questions[seat], minds[seat])).events
        assert races
        return events, state

    assert history(min) == history(max) == history(Random(seed).choice)


def test_while_several_answer_the_public_learns_only_who_has(seed):
    """LIM-5"""
    match, _ = random_game(seed, saving=False)
    match.answer(*next(answers(match, seed)))
    for seat, answer in answers(match, seed):
        before = match.public_view() if len(match.questions) > 1 else None
        events = match.answer(seat, answer).events
        if before:
            after = match.public_view()
            assert events == []
            assert set(after.waiting) <= set(before.waiting)
            assert replace(after, waiting=()) == replace(before, waiting=())


def test_views_stay_the_same_when_everything_hidden_is_shuffled(seed):
    """LIM-5: after each answer, for one seat or the public in turn."""
    match, state = random_game(seed, saving=False)
    chance = Random(seed)
    for count, (seat, answer) in enumerate(answers(match, seed)):
        match.answer(seat, answer)
        viewer = [None, *state.order][count % (len(state.order) + 1)]
        shuffled = Game(BOX, reshuffled(state, viewer, chance))
        shuffled.fight = match._game.fight  # only its revealed cards
        shuffled.seats_taken = {s: t for s, t in match._game.seats_taken.items() if s == viewer}
        if viewer is None:
            assert build_views.public_view(shuffled, match.questions) == match.public_view()
        else:
            view = match.view(viewer)
            assert build_views.seat_view(shuffled, match.questions, viewer, view.can_undo) == view


def test_nothing_that_can_be_undone_depends_on_anything_hidden(seed):
    """LIM-5: each action is also played in a shuffled copy, for as long as undo is on offer."""
    match, state = random_game(seed)
    chance, twin, compared = Random(seed), None, 0
    for seat, answer in answers(match, seed):
        if match.questions[seat].kind == "action":
            twin = Match(BOX, reshuffled(state, seat, chance))
            assert twin.questions == match.questions
        counter = state.chance.counter
        events = match.answer(seat, answer).events
        if not match.view(seat).can_undo:
            twin = None
            continue
        assert state.chance.counter == counter
        assert not any(event.reveals for event in events)
        if twin:
            assert events_for(seat, twin.answer(seat, answer).events) == events_for(seat, events)
            assert twin.view(seat) == match.view(seat)
            compared += 1
    assert compared > 20


def test_undoing_an_answer_brings_back_the_game_as_it_was(seed):
    match = Match(BOX, random_state(seed))
    undone = 0
    for seat, answer in answers(match, seed):
        before = match.view(seat)
        outcome = match.answer(seat, answer)
        if match.view(seat).can_undo:
            assert match.undo(seat).first == outcome.first
            assert match.view(seat) == before
            assert match.answer(seat, answer) == outcome
            undone += 1
    assert undone > 20
