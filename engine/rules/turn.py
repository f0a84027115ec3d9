"""TURN, END-1: the course of the game. Each step runs from one checkpoint to the next."""

from typing import Final

from engine.box import tracks
from engine.box.content import Trigger
from engine.box.rewards import Reward, either
from engine.core import moments
from engine.core.asking import ask_as_if_held
from engine.core.events import Acted, EndTriggered, GameOver, TurnBegan, TurnEnded
from engine.core.game import Game, Tally
from engine.core.questions import MAN_IN_BLACK, Choice, Question, Seat
from engine.core.runner import NO_QUESTIONS, Rule
from engine.core.state import Player, Turn
from engine.rules import (
    actions,
    event_cards,
    figures,
    gains,
    goals,
    hand,
    man_in_black,
    scoring,
    setup,
    stories,
)

ACTIONS: Final = 3
INCOME: Final = either(Reward(money=10, cards=1), Reward(money=20), Reward(cards=2))


def next_step(game: Game) -> Rule[None]:
    state = game.state
    game.tally = Tally()
    if game.abilities_due:
        _unlock_abilities(game)
    if state.active is None:
        return _between_rounds(game)
    player = state.players[state.active]
    if state.phase == "action":
        return _act(game, player)
    return _start(game, player) if state.phase == "start" else _end(game, player)


def _unlock_abilities(game: Game) -> None:
    """TURN-5."""
    game.abilities_due = False
    for player in game.state.players:
        if player.unlocked != (player.lp >= tracks.ABILITY_LP):
            player.unlocked = not player.unlocked
            game.gear_changed(player)


def _start(game: Game, player: Player) -> Rule[None]:
    """TURN-1."""
    state = game.state
    state.turn = Turn(state.turn.number + 1, ACTIONS)
    game.emit(TurnBegan(player.seat, state.turn.number, state.round))
    figures.shift_train(game, state.train + 1)
    yield from moments.TURN_START.fire(game, player)
    yield from gains.gain(game, player, INCOME, "income")
    yield from _follow_up(game, player)
    state.phase = "action"


def _act(game: Game, player: Player) -> Rule[None]:
    """TURN-2."""
    turn = game.state.turn
    legal = tuple(actions.choices(game, player))
    choice: Choice = (yield Question(player.seat, "action", legal, ("end_turn",)))[0]
    chosen = actions.REGISTER[choice.verb]
    if not chosen.free:
        turn.actions -= 1
        turn.acted = True
        game.emit(Acted(player.seat, choice.verb, player.space))
    yield from chosen.take(game, player, choice) or ()
    if not chosen.free:
        yield from _follow_up(game, player)
    if not turn.actions:
        game.state.phase = "end"


@actions.action("end_turn", free=True)
def _stop_early(game: Game, _player: Player, _choice: Choice) -> None:
    game.state.turn.actions = 0


def _follow_up(game: Game, player: Player) -> Rule[None]:
    """What an action or a turn step sets off: a story disc, a goal, events."""
    met = stories.triggers_met(game)
    if met or player.goals or game.events_due:
        return _offer_and_resolve(game, player, met)
    return NO_QUESTIONS


def _offer_and_resolve(game: Game, player: Player, met: list[Trigger]) -> Rule[None]:
    if met:
        yield from stories.offer_disc(game, player, met)
    if player.goals:
        yield from goals.offer_met(game, player)
    yield from event_cards.resolve_due(game)


def _end(game: Game, player: Player) -> Rule[None]:
    """TURN-3."""
    state = game.state
    if not game.in_town(player):
        yield from stories.offer_disc(game, player, ["outside"])
    if game.done_and_waiting(player) and stories.may_place_disc(game):
        yield from ask_as_if_held(game, player, moments.TURN_END.powers)
    yield from moments.TURN_END.fire(game, player)
    yield from stories.tell_completed(game, player)
    yield from event_cards.resolve_due(game)
    yield from hand.discard_to_limit(game, player)
    if player.wp:
        gains.add_lp(game, player, tracks.row(player.wp), "wanted")
        yield from event_cards.resolve_due(game)
    _check_target(game, player.seat, player.lp)
    _release_spent(game)
    if state.moves_turn != state.turn.number:
        state.moves = []
    game.emit(TurnEnded(player.seat))
    following = state.order[state.order.index(player.seat) + 1 :]
    if following:
        state.active, state.phase = following[0], "start"
    else:
        state.active, state.phase = None, "round_end"


def _between_rounds(game: Game) -> Rule[None]:
    state = game.state
    if state.phase == "draft":
        yield from setup.draft(game)
    elif rider := state.man_in_black:
        yield from man_in_black.play_card(game, rider)
        yield from event_cards.resolve_due(game)
        _check_target(game, MAN_IN_BLACK, rider.lp)
        _release_spent(game)
    if state.round == state.last_round:
        state.scores, state.phase = scoring.final_scores(game), "over"
        game.emit(GameOver(state.scores))
    else:
        state.round += 1
        state.active, state.phase = state.order[0], "start"


def _check_target(game: Game, seat: Seat, lp: int) -> None:
    """END-1: this round is finished, and one more is played."""
    state = game.state
    if state.last_round is None and lp >= state.options.target:
        state.last_round = state.round + 1
        game.emit(EndTriggered(seat, state.last_round))


def _release_spent(game: Game) -> None:
    """TURN-4."""
    game.state.discards += game.state.turn.spent
    game.state.turn.spent = []
