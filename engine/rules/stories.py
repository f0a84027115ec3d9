"""STORY: placing discs on story cards, and resolving a completed card."""

from collections.abc import Collection
from typing import Final

from engine.box.content import Story, Trigger
from engine.core import moments
from engine.core.asking import ask, expecting
from engine.core.events import DiscPlaced, DiscTaken
from engine.core.game import Game
from engine.core.questions import PASS, Choice, Refusal
from engine.core.runner import Rule
from engine.core.state import Player, StoryPile
from engine.rules import event_cards, gains, hand, law
from engine.rules.actions import Offer, action
from engine.rules.npc import Npc
from engine.rules.npc_fight import fight_npc

DISCS: Final = 2
BIG_SPEND: Final = 80
BIG_DEED: Final = 2
_DISC: Final = "disc"
_SMALL_TABLE: Final = 4
_NO_DISC: Final = Refusal("no_disc")


def trigger(game: Game, pile: StoryPile) -> Trigger:
    return game.content.stories[pile.cards[-1]].trigger


def discs_needed(game: Game) -> int:
    """STORY-2."""
    return 2 if len(game.state.players) <= _SMALL_TABLE else 3


def triggers_met(game: Game) -> list[Trigger]:
    """By the action or turn step just taken."""
    tally = game.tally
    met: list[Trigger] = ["points"] if tally.points else []
    if tally.spent >= BIG_SPEND and game.state.phase == "action":
        met.append("spend")
    if tally.lp >= BIG_DEED and game.state.phase == "action":
        met.append("legend")
    return met


def may_place_disc(game: Game) -> bool:
    """STORY-1: one disc a turn."""
    return bool(game.state.stories) and _DISC not in game.state.turn.once


def choose_pile(
    game: Game, player: Player, met: Collection[Trigger], power: str = ""
) -> Rule[StoryPile | None]:
    piles = game.state.stories
    if not may_place_disc(game):
        return None
    choices = []
    for index, pile in enumerate(piles):
        if (name := trigger(game, pile)) in met and pile.discs.count(player.seat) < DISCS:
            choices.append(Choice(f"disc:{index}", "disc", name=name, amount=index))
    if not choices:
        return None
    choice = yield from ask(player, "story_disc", [*choices, PASS], power=power)
    return None if choice is PASS else piles[choice.amount]


def place_disc(game: Game, player: Player, pile: StoryPile) -> Rule[None]:
    """With both discs out, one comes over from the other card."""
    game.once(_DISC)
    piles, seat = game.state.stories, player.seat
    if _both_out(game, player):
        next(each for each in piles if each is not pile and seat in each.discs).discs.remove(seat)
    pile.discs.append(seat)
    game.emit(DiscPlaced(seat, trigger(game, pile)))
    yield from moments.DISC_PLACED.fire(game, player)


def offer_disc(game: Game, player: Player, met: Collection[Trigger]) -> Rule[None]:
    if pile := (yield from choose_pile(game, player, met)):
        if not (_both_out(game, player) or moments.DISC_PLACED.concerns(game, player)):
            game.state.turn.loose_disc = game.state.stories.index(pile)
        yield from place_disc(game, player, pile)


def _both_out(game: Game, player: Player) -> bool:
    return sum(pile.discs.count(player.seat) for pile in game.state.stories) == DISCS


def _offer_take_back(game: Game, _: Player) -> Offer:
    if (index := game.state.turn.loose_disc) is None:
        return _NO_DISC
    name = trigger(game, game.state.stories[index])
    return (Choice("take_disc", "take_disc", name=name, amount=index),)


@action("take_disc", offer=_offer_take_back, free=True)
def take_disc_back(game: Game, player: Player, choice: Choice) -> None:
    """STORY-1: the turn's disc can then go elsewhere."""
    turn, pile = game.state.turn, game.state.stories[choice.amount]
    pile.discs.remove(player.seat)
    turn.once.remove(_DISC)
    turn.loose_disc = None
    game.emit(DiscTaken(player.seat, trigger(game, pile)))


def tell_completed(game: Game, player: Player) -> Rule[None]:
    """STORY-3."""
    state = game.state
    for pile in state.stories:
        if not pile.discs or len(pile.discs) < discs_needed(game):
            continue
        story = game.content.stories[pile.cards.pop()]
        contributors = [each for each in game.in_order() if each.seat in pile.discs]
        pile.discs = []
        state.stories_told.append(story.id)
        if not pile.cards:
            pile.cards, state.stories_told = game.chance.shuffled(state.stories_told), []
        game.flip(player.seat, "stories", story.id)
        route = law.choose_route(game, player, story.sheriff_steps)
        with expecting(game, route, extra_cards=story.reward.cards * (player in contributors)):
            yield from _reward(game, story, contributors)
        yield from event_cards.upheave(game, story, player)


def _reward(game: Game, story: Story, contributors: list[Player]) -> Rule[None]:
    others = [(each, story.others) for each in game.in_order() if each not in contributors]
    if not story.fight:
        shares = [(each, story.reward) for each in contributors]
        yield from gains.gain_each(game, shares + others, "story")
        return
    for player in contributors:
        hand.draw(game, player, 1, "story")
        # STORY-4
        if (yield from fight_npc(game, player, Npc("story", story.fight))).player_won:
            yield from gains.gain(game, player, story.reward, "story")
    yield from gains.gain_each(game, others, "story")
