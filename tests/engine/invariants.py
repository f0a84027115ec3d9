"""What must hold after every answer of any game."""

from collections import Counter

from engine.box.cards import DECK, RANKS
from engine.core.game import Game
from engine.rules import figures


def check_conserved(content, state):
    players = state.players
    hands = [card for player in players for card in player.hand]
    cards = state.deck + state.discards + state.table + state.turn.spent + hands
    assert sorted(cards) == sorted(DECK)
    assert sorted(state.fight_deck) == sorted(RANKS)
    stories = state.stories_told + [card for pile in state.stories for card in pile.cards]
    assert sorted(stories) == sorted(content.stories)
    legendary = Counter(value for player in players for value in player.legendary)
    assert legendary <= Counter(content.supply.legendary)
    tokens = [*state.tokens.values(), *state.out_of_game]
    foes = [token for token in tokens if token.kind != "longhorn"]
    longhorns = len(tokens) - len(foes) + sum(player.longhorns for player in players)
    assert longhorns <= content.supply.longhorns
    assert len(state.bandits) <= content.supply.bandits
    for things in (
        foes,
        [*state.bandits, *state.tokens, *state.frontier],
        [player.cattle for player in players if player.cattle],
        list(state.high_rollers.values()),
        list(state.frontier.values()),
        state.events,
        state.encounters,
    ):
        assert len(set(things)) == len(things)
    discs = Counter(seat for pile in state.stories for seat in pile.discs)
    assert max(discs.values(), default=0) <= 2


def check_limits(content, state):
    for player in state.players:
        kinds = Counter(content.items[item].kind for item in player.items)
        traits = [content.characters[player.character].ability] if player.lp >= 5 else []
        for name, upgraded in player.items.items():
            item = content.items[name]
            if item.kind == "misc" or name in (player.weapon, player.mount):
                traits.append(item.upgraded if upgraded else item.basic)
        assert player.money in range(0, 121 + sum(each.money_limit for each in traits), 10)
        assert 0 <= player.nuggets <= 4 + sum(each.nugget_limit for each in traits)
        assert max(player.wounds, kinds["misc"], len(player.legendary)) <= 3
        assert min(player.wounds, player.lp, player.gp, player.longhorns) >= 0
        assert min(player.mp, player.wp) == 0
        assert (max(player.mp, player.wp) <= 9, player.gp <= 7) == (True, True)
        for kind in ("weapon", "mount"):
            assert (getattr(player, kind) in player.items) == (kinds[kind] > 0)
    assert state.turn.actions >= 0


def check_kept_answers(game):
    """What a `Game` keeps between actions is what a new one would work out."""
    fresh = Game(game.content, game.state)
    assert figures.hostile(game) == figures.hostile(fresh)
    for player in game.state.players:
        assert game.gear(player) == fresh.gear(player)
        assert game.powers(player) == fresh.powers(player)


def check_questions(match, state):
    assert bool(match.questions) != match.over
    for seat, question in match.questions.items():
        assert question.seat == seat
        assert len({choice.key for choice in question.choices}) == len(question.choices)
        assert len(question.pick(question.default)) == len(question.default)
        assert question.kind != "action" or state.table == []
