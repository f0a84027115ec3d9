"""Poker cards on their way between the deck, the hands, the table and the discards."""

from collections.abc import Sequence

from engine.box import gear
from engine.box.cards import VALUE, Card
from engine.core import moments
from engine.core.asking import ask_cards, topic_of
from engine.core.events import Discarded, DiscardedAtRandom, Drew, Looked, SawCards
from engine.core.game import Game
from engine.core.occasions import Cause
from engine.core.questions import Topic
from engine.core.runner import NO_QUESTIONS, Rule
from engine.core.state import Player


def limit(game: Game, player: Player) -> int:
    """LIM-2."""
    return moments.HAND_LIMIT.apply(game, player, game.gear(player).hand_limit - player.wounds)


def in_order(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=VALUE.__getitem__)


def deal(game: Game, count: int) -> list[Card]:
    """From the deck to the table, face down. TURN-4: play goes on with the cards there are."""
    state = game.state
    if len(state.deck) < count and state.discards:
        state.deck = game.chance.shuffled(state.discards) + state.deck
        for player in state.players:
            player.seen = {c: seat for c, seat in player.seen.items() if c not in state.discards}
        state.discards = []
    cards = state.deck[: -count - 1 : -1]
    del state.deck[len(state.deck) - len(cards) :]
    state.table += cards
    return cards


def pick_up(game: Game, player: Player, cards: Sequence[Card], cause: Cause) -> None:
    """From the table to a hand."""
    if cards:
        clear(game, cards, player.hand)
        game.emit(Drew(player.seat, len(cards), cause))
        game.emit(SawCards(player.seat, tuple(cards), "drew"))


def draw(game: Game, player: Player, count: int, cause: Cause) -> None:
    pick_up(game, player, deal(game, count), cause)


def lay_down(game: Game, player: Player, cards: Sequence[Card]) -> None:
    """From a hand to the table. A committed card stays in its hand until it is revealed."""
    for card in cards:
        player.hand.remove(card)
    game.state.table += cards


def clear(game: Game, cards: Sequence[Card], pile: list[Card]) -> None:
    """From the table to the top of a pile."""
    for card in cards:
        game.state.table.remove(card)
    pile += cards


def bury(game: Game, cards: Sequence[Card]) -> None:
    """LIM-5: cards that were never shown go under the deck, since discards are face up."""
    under: list[Card] = []
    clear(game, cards, under)
    game.state.deck[:0] = under


def discard_played(game: Game, player: Player, cards: Sequence[Card]) -> Rule[None]:
    clear(game, cards, game.state.discards)
    return moments.DISCARDED.fire(game, player, cards)


def discard(game: Game, player: Player, cards: Sequence[Card], cause: Cause) -> Rule[None]:
    if cards:
        lay_down(game, player, cards)
        game.emit(Discarded(player.seat, tuple(cards), cause))
        if cause == "limit":
            clear(game, cards, game.state.discards)
        else:
            yield from discard_played(game, player, cards)


def choose_discards(
    player: Player, count: int, cause: Cause, visit: Topic = "discard"
) -> Rule[list[Card]]:
    topic = topic_of(cause, visit)
    return ask_cards(player, "discard", in_order(player.hand), count, topic=topic, cause=cause)


def discard_chosen(game: Game, player: Player, count: int, cause: Cause) -> Rule[None]:
    yield from discard(game, player, (yield from choose_discards(player, count, cause)), cause)


def discard_at_random(game: Game, player: Player) -> Rule[None]:
    if player.hand:
        card = game.chance.pick(player.hand)
        lay_down(game, player, [card])
        game.emit(DiscardedAtRandom(player.seat, card))
        yield from discard_played(game, player, [card])


def discard_to_limit(game: Game, player: Player) -> Rule[None]:
    """TURN-3."""
    allowed = limit(game, player)
    if len(player.hand) > gear.HAND_LIMIT - player.wounds:
        game.note(player, "hand_limit")
    excess = len(player.hand) - allowed
    return discard_chosen(game, player, excess, "limit") if excess > 0 else NO_QUESTIONS


def play(game: Game, player: Player, card: Card) -> None:
    """TURN-4: use a card for its Action or Reaction."""
    player.hand.remove(card)
    game.state.turn.spent.append(card)
    game.use(player, game.faces[card].power, card)


def react(game: Game, player: Player, power: str) -> None:
    play(game, player, game.cards_with(power, player.hand)[0])


def show(game: Game, owner: Player, cards: Sequence[Card], to: Player) -> None:
    to.seen.update(dict.fromkeys(cards, owner.seat))
    game.emit(Looked(to.seat, "hand", owner.seat))
    game.emit(SawCards(to.seat, tuple(in_order(cards)), "saw", owner.seat))
