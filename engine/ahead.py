"""TURN-8: asks the active player early, so that they need not come back only to end their turn.

When their last action is about to wait for a slow player, they are first asked what it may lead
to. Each answer is kept in `Turn.ahead`, and given for them if that question really comes.
"""

from collections.abc import Iterator
from typing import Final, get_args

from msgspec.structs import replace

from engine.asking import ask_cards
from engine.content import Trigger
from engine.game import Game
from engine.questions import Choice, Question, Seat
from engine.rules import hand, stories
from engine.runner import Rule, Runner
from engine.state import Player

_DISCARD: Final = "discard:limit"


class AheadRunner(Runner):
    """A `Runner` that holds back the others' questions while it asks the early ones."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._early: Rule[None] | None = None
        self._held: dict[Seat, Question] = {}

    def answer(self, seat: Seat, picked: tuple[Choice, ...]) -> None:
        if self._early is None:
            super().answer(seat, picked)
        else:
            self._ask_early(self._early, picked)

    def _resume(self, value: object) -> None:
        super()._resume(value)
        state = self._game.state
        if not (state.slow or state.turn.ahead) or state.active is None:
            return
        turn = state.turn
        if any(seat != state.active and seat in state.slow for seat in self.questions):
            # Once they have been kept waiting, the active player may have left.
            present, turn.waited = not turn.waited, True
            if present and not turn.actions:
                self._held = self.questions
                self._ask_early(_early_questions(self._game, state.players[state.active]), None)
                return
        if not self._use_early_answer() and self.questions.keys() == {state.active}:
            turn.waited = False

    def _ask_early(self, early: Rule[None], value: object) -> None:
        try:
            asked = early.send(value)
        except StopIteration:
            self._early, self.questions = None, self._held
            self._use_early_answer()
        else:
            assert isinstance(asked, Question), "only the active player is asked early"
            self._early, self.questions = early, {asked.seat: asked}

    def _use_early_answer(self) -> bool:
        state = self._game.state
        if state.active is None or (question := self.questions.get(state.active)) is None:
            return False
        key = _key(question)
        kept = state.turn.ahead.get(key, ())
        picked = tuple(choice for choice in question.choices if choice.key in kept)[: question.most]
        if not picked or len(picked) < question.fewest:
            return False
        if question.kind != "may":  # a power that was turned down stays so
            del state.turn.ahead[key]
        self.answer(question.seat, picked)
        return True


def _key(question: Question) -> str:
    """An early answer holds only for the very same choices, but for cards drawn since."""
    subject = f"{question.kind}:{question.about}"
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
            player, "discard", kept, excess, topic="discard", about="limit", insists=True
        )
