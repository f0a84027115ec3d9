"""What holds for every decision, and how the levels and leanings compare."""

import pickle
from copy import deepcopy
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from cli.simulation.play import play
from cli.simulation.series import Series
from engine.computer import Mind, decide
from engine.computer.answers import ANSWERS
from engine.computer.mind import LEVELS, Decision, Reason, ReasonCode
from engine.core.chance import Chance
from engine.core.questions import QuestionKind, RefusedError
from engine.match import Match
from render.words import LANGUAGES, words_for
from render.words.advice.hints import why
from render.words.core.voice import Voice
from tests.computer.playing import BOX, decision, moments


def test_every_kind_of_question_has_an_answer():
    assert set(ANSWERS) == set(get_args(QuestionKind))


@pytest.mark.parametrize("number", range(10))
def test_a_stand_in_can_answer_wherever_random_play_has_led(number):
    series = Series(players=(2, 3, 4, 5, 6), bots=(Mind("random"),), random_options=True)
    chance, kinds = Random(number), set()
    for _, view, _ in moments(series.fixture(number)):
        if view.question.kind not in kinds or chance.random() < 0.05:
            kinds.add(view.question.kind)
            view.question.pick(decide(BOX, view, Mind(), "seed").answer)
    assert {"action", "income", "fight_card", "discard"} <= kinds


def hidden_shuffled(state, seat, chance):
    """The same table as `seat` sees it, with every other secret dealt anew."""
    state = deepcopy(state)
    state.chance = Chance("another seed")
    rivals = [player for player in state.players if player.seat != seat]
    cards = state.deck + [card for rival in rivals for card in rival.hand]
    chance.shuffle(cards)
    for rival in rivals:
        rival.hand = [cards.pop() for _ in rival.hand]
        rival.legendary = chance.choices(BOX.supply.legendary, k=len(rival.legendary))
        rival.goals = chance.sample(list(BOX.goals), len(rival.goals))
    state.deck = cards
    for pile in (state.fight_deck, state.events, state.encounters):
        chance.shuffle(pile)
    for space, token in state.tokens.items():
        if token.entry:
            backs = BOX.outlaws if token.kind == "outlaw" else BOX.claim_jumpers
            state.tokens[space] = replace(token, entry=chance.choice(list(backs)))
    for space, name in state.frontier.items():
        alike = [t.id for t in BOX.frontier.values() if t.number == BOX.frontier[name].number]
        state.frontier[space] = chance.choice(alike)
    return state


@pytest.mark.parametrize("level", LEVELS)
def test_shuffling_everything_hidden_changes_no_decision(level):
    chance, compared = Random(level), 0
    for match, view, _ in moments(Series(seed=level, random_options=True).fixture(0)):
        if view.question.kind == "action" and view.turn.actions == 2:
            state = match._game.state
            other = hidden_shuffled(state, view.seat, chance)
            assert other.deck != state.deck or len(state.deck) < 4
            seen = Match(BOX, other, saving=False).view(view.seat)
            mind = Mind(level, "outlaw")
            assert decide(BOX, seen, mind, "seed") == decide(BOX, view, mind, "seed")
            compared += 1
        if compared == 12:
            break
    assert compared == 12


def test_a_decision_does_not_depend_on_what_was_asked_before(scene):
    ann = scene.player(at="D7", hand="5♥ A♠")
    scene.player(at="V5", hand="3♠", money=80)
    scene.state.last_round, scene.state.turn.actions = 1, 1
    scene.content = replace(scene.content, man_in_black={})  # nothing is known about it yet
    first = decision(scene, ann)
    assert first.answer == ("use_card:5♥",)
    assert decision(scene, ann) == first


def test_a_hint_to_attack_by_a_card_names_the_rival(scene):
    ann = scene.player(at="D7", hand="5♥ A♠")
    bob = scene.player(at="V5", hand="3♠", money=80)
    scene.state.last_round, scene.state.turn.actions = 1, 1
    hint = decision(scene, ann)
    assert (hint.answer, hint.reason.seat) == (("use_card:5♥",), bob.seat)


def test_a_worker_process_gets_and_gives_the_same_through_pickle():
    view = next(view for _, view, _ in moments(Series().fixture(0)) if view.public.turn == 3)
    arguments = (BOX, view, Mind("hard", "rancher"), "seed")
    decided = decide(*pickle.loads(pickle.dumps(arguments)))
    assert pickle.loads(pickle.dumps(decided)) == decide(*arguments)


def test_a_seat_that_is_not_asked_is_refused(scene):
    scene.player()
    with pytest.raises(RefusedError):
        decide(scene.content, scene.match.view(1), Mind(), "seed")


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_beats_three_random_players(level):
    series = Series(bots=(Mind(level), *[Mind("random")] * 3))
    results = [play(BOX, series.fixture(number)) for number in range(8)]
    assert sum(r.winners == (r.fixture.entries.index(0),) for r in results) >= 7


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_can_be_put_into_words(scene, language):
    ann = scene.player(at="V13")
    view = scene.match.view(ann.seat)
    voice = Voice.at(words_for(language), scene.content, view.public, ["Ann", "**Bob**"])
    codes = [code for family in get_args(ReasonCode) for code in get_args(family)]
    said = {code: why(voice, view, Decision((), Reason(code, "D10", 1, 64))) for code in codes}
    assert len(set(said.values())) == len(codes)
    assert "D10" in said["deposit"]
    assert r"\*\*Bob\*\*" in said["duel"]
    assert "64" in said["fight_odds"]
    assert "V13" not in why(voice, view, Decision((), Reason("prospect", "V13")))
