"""Whole games played at random, to be put into words."""

import random
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from data.content import load_content
from engine.computer.random_play import random_answer
from engine.core.events import Event
from engine.core.views import PublicView, SeatView
from engine.match import Match
from engine.options import ALTERNATES, GameOptions
from render.words import words_for
from render.words.core.voice import Voice
from render.words.narration import lines_for

NAMES = ("Ada", "Bob", "Cleo", "Dirk", "Eve", "Finn")
LONG_NAMES = tuple("W" * 31 + str(seat) for seat in range(6))
SEEDS = range(5)  # one game for each number of players


class Played(NamedTuple):
    views: list[SeatView]  # one for each question asked
    events: list[Event]
    end: PublicView


@cache
def played(seed: int) -> Played:
    options = GameOptions(
        alternates=ALTERNATES if seed % 3 else (),
        promo=True,
        high_stakes=True,
        goals=True,
        neighbour_npc=seed % 4 == 0,
    )
    match, outcome = Match.start(load_content(), options, 2 + seed % 5, str(seed), saving=False)
    views, events, chance = [], list(outcome.events), random.Random(seed)
    while not match.over:
        seat, question = next(iter(match.questions.items()))
        views.append(match.view(seat))
        events += match.answer(seat, _answer(question, chance)).events
    return Played(views, events, match.public_view())


def _answer(question, chance):
    """Each verb is as likely as the next, or there would be nothing but riding about."""
    if question.kind != "action":
        return random_answer(question, chance)
    verb = chance.choice(sorted({choice.verb for choice in question.choices} - {"end_turn"}))
    return (chance.choice([choice.key for choice in question.choices if choice.verb == verb]),)


def scene(question=None, public=None, **player):
    """Ada's view of a bare board with three plain players, changed as the arguments say."""
    view = played(1).views[0]
    plain = {"character": "bass_reeves", "space": "M10", "money": 20, "items": {}}
    ada, *others = (replace(each, **plain) for each in view.public.players)
    bare = {"bandits": (), "tokens": {}, "nuggets": {}, "high_rollers": (), "train": "V11"}
    table = replace(view.public, players=(replace(ada, **player), *others), **bare | (public or {}))
    cattle = "fame" if player.get("cattle") else ""
    return replace(view, seat=0, public=table, question=question, cattle=cattle)


def narrate(voice, events, seat=None):
    """The arithmetic as a seat reads it, or as somebody reads it who has no part in it."""
    return "\n".join(line.text(voice, flavour=True) for line in lines_for(voice, seat, events))


def voice_for(language, view=None, names=NAMES, characters=(), content=None):
    words, content = words_for(language), content or load_content()
    if view is None:
        return Voice(words, content, GameOptions(), names, characters)
    return Voice.at(words, content, view, names)
