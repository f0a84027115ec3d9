"""TURN-8: asks the active player early, so that they need not come back only to end their turn.

When their last action is about to wait for a slow player, they are first asked what it may lead
to. Each answer is kept in `Turn.ahead`, and given for them if that question really comes.
"""

from collections.abc import Iterator
from typing import Final, get_args

from msgspec.structs import replace

from engine.box.content import Trigger
from engine.core.asking import ask_cards
from engine.core.game import Game
from engine.core.questions import Choice, Question
from engine.core.runner import Rule, Runner
from engine.core.state import Player, Turn
from engine.rules import hand, stories

_DISCARD: Final = "discard:limit"


def look_ahead(game: Game, runner: Runner) -> None:
    """Called as questions are put: asks the early ones first, or uses an early answer."""
    state, turn = game.state, game.state.turn
    if state.active is None:
        return
    slow = state.order if game.as_printed else state.slow
    if any(seat != state.active and seat in slow for seat in runner.questions):
        # Once they have been kept waiting, the active player may have left.
        present, turn.waited = not turn.waited, True
        if present and not (turn.actions or game.as_printed):
            runner.interrupt(_early_questions(game, state.players[state.active]))
            return
    if (question := runner.questions.get(state.active)) is None:
        return
    if turn.ahead and (picked := _early_answer(turn, question)):
        runner.answer(question.seat, picked)
    # As printed, a wait counts until the next action: a short cut may answer for one who has left.
    elif len(runner.questions) == 1 and (question.kind == "action" or not game.as_printed):
        turn.waited = False


def _early_answer(turn: Turn, question: Question) -> tuple[Choice, ...]:
    key = _key(question)
    kept = turn.ahead.get(key, ())
    picked = tuple(choice for choice in question.choices if choice.key in kept)[: question.most]
    if not picked or len(picked) < question.fewest:
        return ()
    if question.kind != "may":  # a power that was turned down stays so
        del turn.ahead[key]
    return picked


def _key(question: Question) -> str:
    """An early answer holds only for the very same choices, but for cards drawn since."""
    subject = f"{question.kind}:{question.subject}"
    if subject == _DISCARD:
        return subject
    return " ".join([subject, *sorted(choice.key for choice in question.choices)])


def _early_questions(game: Game, player: Player) -> Rule[None]:
    for rule in _foreseeable(game, player):
        question = next(rule, None)
        rule.close()
        if isinstance(question, Question) and _key(question) not in game.state.turn.ahead:
            picked: tuple[Choice, ...] = yield replace(question, ahead=True)
            game.state.turn.ahead[_key(question)] = tuple(choice.key for choice in picked)


def _foreseeable(game: Game, player: Player) -> Iterator[Rule[object]]:
    """Rules that ask one question at most and change nothing, in the order in which they come."""
    expected, turn = game.expected, game.state.turn
    yield from expected.questions
    if game.state.phase == "action":
        met = [*stories.triggers_met(game), *expected.triggers]
        yield stories.choose_pile(game, player, met)
        if not game.in_town(player):
            yield stories.choose_pile(game, player, ["outside"])
    played = {*expected.played, *(key for answer in turn.ahead.values() for key in answer)}
    kept = [card for card in hand.in_order(player.hand) if card not in played]
    if game.state.phase == "action" and game.cards_with("rumors", kept):
        yield stories.choose_pile(game, player, get_args(Trigger), "rumors")
    if (excess := len(kept) + expected.extra_cards - hand.limit(game, player)) > 0:
        yield ask_cards(
            player, "discard", kept, excess, topic="discard", cause="limit", insists=True
        )
