"""Seeded random play, and the ways to disturb it that should change nothing.

ANTEUP_GAMES=500 plays that many games for each property, in place of a few.
"""

import os
from copy import deepcopy
from random import Random

from msgspec.structs import replace

from engine.computer.random_play import random_answer
from engine.core.state import Cattle, Token
from engine.match import Match
from engine.options import ALTERNATES, GameOptions
from engine.rules.setup import new_state
from tests.engine.scene import BOX

SEEDS = range(int(os.environ.get("ANTEUP_GAMES", "10")))
STALLED = 30_000


def random_state(seed, content=BOX):
    """Each seed in five has another number of players, and each in three another way of asking."""
    chance = Random(seed)
    switches = ("promo", "high_stakes", "goals", "man_in_black", "neighbour_npc")
    options = GameOptions(
        alternates=tuple(name for name in ALTERNATES if chance.random() < 0.5),
        **{name: chance.random() < 0.7 for name in switches},
    )
    state = new_state(content, replace(options, as_printed=seed % 3 == 1), 2 + seed % 5, str(seed))
    state.slow = tuple(state.order) if seed % 3 == 2 else ()
    return state


def random_game(seed, content=BOX, *, saving=True):
    """The match, and its state, which follows it for as long as nothing is undone."""
    state = random_state(seed, content)
    return Match(content, state, saving=saving), state


def answers(match, seed):
    """Yields a seat and its answer, for the caller to give, until the game is over."""
    chance = Random(seed)
    for _ in range(STALLED):
        if match.over:
            return
        assert match.questions, "nobody has anything to answer"
        seat = chance.choice(sorted(match.questions))
        yield seat, random_answer(match.questions[seat], chance)
    raise AssertionError("the game does not end")


def reshuffled(state, viewer, chance):
    """A copy that differs in everything hidden from a seat, or with `None` from the public."""
    state = deepcopy(state)
    state.chance.seed = str(chance.random())
    others = [player for player in state.players if player.seat != viewer]
    _redeal([state.deck, state.table, *(player.hand for player in others)], chance)
    for pile in (state.fight_deck, state.events, state.encounters):
        chance.shuffle(pile)
    if state.man_in_black:
        chance.shuffle(state.man_in_black.deck)
    for player in others:
        player.legendary = [chance.choice(BOX.supply.legendary) for _ in player.legendary]
        own = [goal.id for goal in BOX.goals.values() if goal.character == player.character]
        player.goals = chance.sample(own, len(player.goals))
        player.scouted = []
        if player.cattle:
            player.cattle = Cattle(player.cattle.ranch, chance.choice(list(BOX.cattle)))
    _turn_backs(state, chance)
    return state


def _redeal(piles, chance):
    cards = [card for pile in piles for card in pile]
    chance.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]


def _turn_backs(state, chance):
    def another(table, entry, front=lambda _: None):
        return chance.choice([e.id for e in table.values() if front(e) == front(table[entry])])

    foes = {"outlaw": BOX.outlaws, "claim_jumper": BOX.claim_jumpers}
    for space, token in state.tokens.items():
        if token.kind in foes:
            state.tokens[space] = Token(token.kind, another(foes[token.kind], token.entry))
    for space, entry in state.high_rollers.items():
        state.high_rollers[space] = another(BOX.high_rollers, entry)
    for space, entry in state.frontier.items():
        state.frontier[space] = another(BOX.frontier, entry, lambda token: token.number)
    for pile in state.stories:
        top = another(BOX.stories, pile.cards.pop(), lambda story: story.trigger)
        chance.shuffle(pile.cards)
        pile.cards.append(top)
