"""Answers out-of-turn questions that people have settled in advance."""

from engine.assist.plan_answers import planned_answer
from engine.assist.plans import TOPICS, Plan
from engine.core.questions import Answer, Question, Seat
from services.board_game.table.chair import Chair
from services.board_game.table.open_game import OpenGame


def answer_in_advance(game: OpenGame) -> None:
    """Play on until every open question needs a person or a computer player."""
    for chair in game.chairs:
        _update_plan(game, chair)
    slow = [seat for seat, chair in enumerate(game.chairs) if _is_waited_for(game, chair)]
    game.played |= game.match.set_asking(as_printed=game.record.options.as_printed, slow=slow)
    while found := _next_answer(game):
        game.answer(*found, by_proxy=True)
    for seat, chair in enumerate(game.chairs):
        if (plan := chair.planning.plan) and (plan.defence_cards or plan.discard_first):
            chair.planning.plan = plan.holding(game.match.view(seat).hand)


def _is_waited_for(game: OpenGame, chair: Chair) -> bool:
    """Before such a player is asked, the active one is asked all that can be asked ahead."""
    return chair.present and (not game.planned or bool(game.plan_of(chair).ask))


def _update_plan(game: OpenGame, chair: Chair) -> None:
    if chair.planning.repeat and chair.planning.repeat.turn != game.match.turn:
        chair.planning.repeat = None
    if game.planned and chair.user_id is not None:
        # From here on the plan is this game's own: a change in another game leaves it alone.
        chair.planning.plan = game.plan_of(chair)


def _next_answer(game: OpenGame) -> tuple[Seat, Answer] | None:
    match = game.match
    for seat, question in sorted(match.questions.items()):
        if seat == match.active or question.topic == "draft":
            continue
        if plan := _plan_for(game, seat, question):
            return seat, planned_answer(match.content, match.view(seat), plan, game.record.fight)
    return None


def _plan_for(game: OpenGame, seat: Seat, question: Question) -> Plan | None:
    """This goes by the topic alone, which is public, so that a wait says nothing about a hand."""
    planning = game.chairs[seat].planning
    if planning.repeat and (repeated := planning.repeat.plan_for(question)):
        return repeated
    if not game.planned:
        settled = question.topic in TOPICS and question.topic not in planning.standing.ask
        return planning.standing if settled else None
    topic = question.topic if question.topic in TOPICS else "event"
    asks = planning.plan is not None and topic in planning.plan.ask
    return None if asks and not game.mind_for(seat) else planning.plan
