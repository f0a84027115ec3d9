"""Random plans through random games: they always have a legal answer, and it can be told."""

from random import Random

import pytest
from msgspec.structs import replace

from data.content import load_content
from engine.assist.plan_answers import planned_answer, preview
from engine.assist.plans import GAMBLES, THREATS, Plan, threat_of
from engine.computer.random_play import random_answer
from engine.core.events import FightBegan
from engine.match import Match
from engine.options import GameOptions
from engine.powers import FIGHT_POWERS
from render.words import length, words_for
from render.words.advice import plan_text
from render.words.core.voice import Voice
from render.words.narration.proxy_text import done_for
from render.words.overview import waiting_text
from services.board_game.planning import proxy_log

BOX = load_content()
OPTIONS = GameOptions(high_stakes=True, neighbour_npc=True, goals=True)
TURNS = 40


def random_plan(chance, hand):
    def some(things):
        return tuple(one for one in things if chance.random() < 0.6)

    plan = Plan(
        discard=chance.choice(["stand_in", "lowest"]),
        discard_first=some(hand),
        joins=some(GAMBLES),
        stakes=chance.choice([(10,), (20,), (10, 10), (20, 20)]),
        stays=chance.random() < 0.5,
        keep=chance.choice([0, 0, 20, 50]),
        reward=chance.choice(["stand_in", "money", "cards", "points"]),
    )
    for threat in THREATS:
        plan = plan.defending(
            [threat],
            stance=chance.choice(["stand_in", "stand_in", "highest", "lowest", "give_up"]),
            card=chance.choice(["", "", "A♠", *hand[:1]]),
            arms=chance.choice([None, some(FIGHT_POWERS)]),
        )
    return plan


def sociably(question, chance):
    company = ("duel", "rob", "arrest", "poker", "high_stakes", "faro")
    offers = [choice for choice in question.choices if choice.verb in company]
    return (chance.choice(offers).key,) if offers else random_answer(question, chance)


@pytest.mark.parametrize(("players", "language"), [(2, "en"), (4, "de"), (6, "en"), (6, "de")])
def test_any_plan_answers_as_it_showed_and_what_it_did_can_be_told(players, language):
    chance, seed = Random(players), f"plans {language}"
    match, outcome = Match.start(BOX, OPTIONS, players, seed, saving=False)
    logs, fight, answered = [[] for _ in range(players)], "", 0
    while not match.over and match.turn < TURNS:
        seat, question = min(match.questions.items())
        view, answer = match.view(seat), sociably(question, chance)
        if match.turn and seat != match.active:
            plan, answered = random_plan(chance, view.hand), answered + 1
            answer = planned_answer(BOX, view, plan, fight)
            if question.kind == "fight_card" and answer != ("give_up",):
                assert answer[0] in preview(BOX, view, plan).cards[threat_of(question.fight)]
            proxy_log.log_answer(logs[seat], question, answer, outcome.first)
        elif question.kind == "income":
            voice = Voice.at(words_for(language), BOX, view.public, ["Name"] * players)
            assert length(done_for(voice, seat, logs[seat], 520)) <= 600
            assert (
                length("\n".join(plan_text.summary(voice, view, random_plan(chance, view.hand))))
                < 700
            )
            assert length("\n\n".join(waiting_text.rivals(voice, view))) <= 4000
            assert length("\n\n".join(waiting_text.stores(voice, view.public))) <= 3600
        outcome = match.answer(seat, answer)
        for number, event in enumerate(outcome.events, outcome.first):
            fight = event.kind if isinstance(event, FightBegan) else fight
            for each, log in enumerate(logs):
                proxy_log.log_event(log, each, number, event)
    assert answered >= 5


def test_the_rivals_of_a_large_and_rich_table_fit_one_page():
    match, _ = Match.start(BOX, OPTIONS, 6, "rivals", saving=False)
    while not match.turn:
        seat, question = min(match.questions.items())
        match.answer(seat, question.default)
    view = match.view(0)
    gear = dict.fromkeys(list(BOX.items)[:8], False)
    players = tuple(replace(player, items=gear) for player in view.public.players)
    view = replace(view, public=replace(view.public, players=players))
    voice = Voice.at(words_for("de"), BOX, view.public, ["A name of some length"] * 6)
    paragraphs = waiting_text.rivals(voice, view)
    assert length("\n\n".join(paragraphs)) <= 3400
    assert [all(voice.item(name) in text for name in gear) for text in paragraphs] == [True] * 5
