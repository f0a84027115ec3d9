"""Gives the answers that a person's last tap or their settings have already settled."""

from typing import Final

from engine.assist import shortcuts
from engine.assist.plan_answers import planned_answer, usual_faro
from engine.core.questions import Answer, Question, Seat
from services.board_game.table.chair import Chair
from services.board_game.table.open_game import OpenGame

#: In `PanelState.rest_of_tap` after an undo, so that what was taken back is not done again at once.
ASK: Final = ("ask",)
#: A person who answers one of these themselves has no use for the rest of an earlier tap.
_REPLACING: Final = ("action", "income", "shop", "frontier", *shortcuts.FARO_KINDS)


def note_tap(chair: Chair, question: Question, then: tuple[str, ...]) -> None:
    """A question in between, such as whether to equip a new weapon, leaves the rest standing."""
    if question.kind in _REPLACING or chair.panel.rest_of_tap == ASK:
        chair.panel.rest_of_tap = then


def follow_shortcut(game: OpenGame) -> bool:
    """Give one such answer. Whether there was any."""
    for seat, chair in enumerate(game.chairs):
        question = game.match.questions.get(seat)
        if question is None or question.kind == "action":
            if question or seat != game.match.active:
                chair.panel.rest_of_tap = ()
        elif chair.panel.rest_of_tap != ASK and not game.mind_for(seat):
            answer = _rest_of_tap(game, seat, question) or _unasked(game, seat)
            if answer:
                game.answer(seat, answer)
                return True
    return False


def undo_tap(game: OpenGame, seat: Seat) -> int:
    """Take back all the answers of the last tap. Returns the number of the first event undone."""
    match, chair = game.match, game.chairs[seat]
    before, tap_began = match.questions.get(seat), chair.panel.seen
    while True:
        outcome = match.undo(seat)
        game.take(outcome)
        question = match.questions.get(seat)
        within_the_tap = (
            outcome.first > tap_began or _unasked(game, seat) or _mid_trip(before, question)
        )
        if not (within_the_tap and match.view(seat).can_undo):
            chair.panel.rest_of_tap = ASK
            return outcome.first


def _mid_trip(before: Question | None, now: Question | None) -> bool:
    """Whether an undo has led back into a store that the player had left."""
    shopping = now is not None and now.kind == "shop" and not now.power
    return shopping and (before is None or before.kind != "shop")


def _unasked(game: OpenGame, seat: Seat) -> Answer | None:
    """The answer to the seat's question, if its holder's settings say not to ask it."""
    match, wishes = game.match, game.preferences_of(game.chairs[seat])
    question = match.questions.get(seat)
    if question and question.kind == "story_disc" and wishes.auto_disc:
        return shortcuts.free_disc(match.content, match.view(seat))
    return shortcuts.safe_reroll(question) if question and wishes.auto_reroll else None


def _rest_of_tap(game: OpenGame, seat: Seat, question: Question) -> Answer | None:
    chair = game.chairs[seat]
    if shortcuts.USUAL in chair.panel.rest_of_tap and shortcuts.part_of_faro(
        question, plan := game.plan_of(chair)
    ):
        view = game.match.view(seat)
        return usual_faro(plan, view) or planned_answer(game.match.content, view, plan)
    answer = shortcuts.carry_on(question, chair.panel.rest_of_tap)
    if answer and question.kind in shortcuts.FOLLOW_UP_KINDS:
        chair.panel.rest_of_tap = ()  # a later question may have the same keys
    return answer
