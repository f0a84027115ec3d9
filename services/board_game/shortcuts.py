"""Gives the answers that a person's last tap or their settings have already settled."""

from typing import Final

from engine.plan_answers import planned_answer, usual_faro
from engine.questions import Answer, Question, Seat
from engine.shortcuts import (
    FARO_KINDS,
    FOLLOW_UP_KINDS,
    USUAL,
    carry_on,
    free_disc,
    part_of_faro,
    safe_reroll,
)
from services.board_game.open_game import OpenGame
from services.board_game.record import Chair

#: In `Chair.rest_of_tap` after an undo, so that what was taken back is not done again at once.
ASK: Final = ("ask",)
#: A person who answers one of these themselves has no use for the rest of an earlier tap.
_REPLACING: Final = ("action", "income", "shop", "frontier", *FARO_KINDS)


def note_tap(chair: Chair, question: Question, then: tuple[str, ...]) -> None:
    """A question in between, such as whether to equip a new weapon, leaves the rest standing."""
    if question.kind in _REPLACING or chair.rest_of_tap == ASK:
        chair.rest_of_tap = then


def follow_shortcut(game: OpenGame) -> bool:
    """Give one such answer. Whether there was any."""
    for seat, chair in enumerate(game.chairs):
        question = game.match.questions.get(seat)
        if question is None or question.kind == "action":
            if question or seat != game.match.active:
                chair.rest_of_tap = ()
        elif chair.rest_of_tap != ASK and not game.mind_for(seat):
            answer = _rest_of_tap(game, seat, question) or _unasked(game, seat)
            if answer:
                game.answer(seat, answer)
                return True
    return False


def undo_tap(game: OpenGame, seat: Seat) -> int:
    """Take back all the answers of the last tap. Returns the number of the first event undone."""
    match, chair = game.match, game.chairs[seat]
    before, tap_began = match.questions.get(seat), chair.seen
    while True:
        outcome = match.undo(seat)
        game.take(outcome)
        question = match.questions.get(seat)
        within_the_tap = (
            outcome.first > tap_began or _unasked(game, seat) or _mid_trip(before, question)
        )
        if not (within_the_tap and match.view(seat).can_undo):
            chair.rest_of_tap = ASK
            return outcome.first


def _mid_trip(before: Question | None, now: Question | None) -> bool:
    """Whether an undo has led back into a store that the player had left."""
    shopping = now is not None and now.kind == "shop" and not now.about
    return shopping and (before is None or before.kind != "shop")


def _unasked(game: OpenGame, seat: Seat) -> Answer | None:
    """The answer to the seat's question, if its holder's settings say not to ask it."""
    match, wishes = game.match, game.preferences_of(game.chairs[seat])
    question = match.questions.get(seat)
    if question and question.kind == "story_disc" and wishes.auto_disc:
        return free_disc(match.content, match.view(seat))
    return safe_reroll(question) if question and wishes.auto_reroll else None


def _rest_of_tap(game: OpenGame, seat: Seat, question: Question) -> Answer | None:
    chair = game.chairs[seat]
    if USUAL in chair.rest_of_tap and part_of_faro(question, plan := game.plan_of(chair)):
        view = game.match.view(seat)
        return usual_faro(plan, view) or planned_answer(game.match.content, view, plan)
    answer = carry_on(question, chair.rest_of_tap)
    if answer and question.kind in FOLLOW_UP_KINDS:
        chair.rest_of_tap = ()  # a later question may have the same keys
    return answer
