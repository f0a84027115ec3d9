"""Answers out-of-turn questions that people have settled in advance, by a plan or an order."""

from engine.orders import follow
from engine.plan_answers import planned_answer
from engine.plans import TOPICS, Plan
from engine.questions import Answer, Question, Seat
from engine.stand_in import StandIn
from services.board_game.open_game import OpenGame
from services.board_game.record import Chair


def answer_in_advance(game: OpenGame) -> None:
    """Play on until every open question needs a person or a computer player."""
    for chair in game.chairs:
        _update_plan(game, chair)
    slow = [seat for seat, chair in enumerate(game.chairs) if _is_waited_for(game, chair)]
    game.played |= game.match.set_asking(as_printed=game.record.options.as_printed, slow=slow)
    while found := _next_answer(game):
        game.answer(*found, by_proxy=True)
    for seat, chair in enumerate(game.chairs):
        if (plan := chair.plan) and (plan.defence_cards or plan.discard_first):
            chair.plan = plan.holding(game.match.view(seat).hand)


def _is_waited_for(game: OpenGame, chair: Chair) -> bool:
    """Before such a player is asked, the active one is asked all that can be asked ahead."""
    return chair.present and (not game.planned or bool(game.plan_of(chair).ask))


def _update_plan(game: OpenGame, chair: Chair) -> None:
    if chair.repeat and chair.repeat.turn != game.match.turn:
        chair.repeat = None
    if not game.planned:
        chair.orders, chair.shelved_orders = chair.shelved_orders | chair.orders, {}
    elif chair.user_id is not None and (chair.orders or chair.plan is None):
        # From here on the plan is this game's own: a change in another game leaves it alone.
        chair.plan = game.plan_of(chair).with_orders(chair.orders)
        chair.orders, chair.shelved_orders = {}, chair.shelved_orders | chair.orders


def _next_answer(game: OpenGame) -> tuple[Seat, Answer] | None:
    match = game.match
    for seat, question in sorted(match.questions.items()):
        chair = game.chairs[seat]
        if seat == match.active or question.topic == "draft":
            continue
        if plan := _plan_for(game, seat, question):
            return seat, planned_answer(match.content, match.view(seat), plan, game.record.fight)
        if order := chair.orders.get(question.topic):
            answer = follow(order, question)
            if answer is None:
                answer = StandIn(match.content, match.view(seat)).answer(question)
            return seat, answer
    return None


def _plan_for(game: OpenGame, seat: Seat, question: Question) -> Plan | None:
    """This goes by the topic alone, which is public, so that a wait says nothing about a hand."""
    chair = game.chairs[seat]
    if chair.repeat and (repeated := chair.repeat.plan_for(question)):
        return repeated
    if not game.planned or chair.plan is None:
        return None
    topic = question.topic if question.topic in TOPICS else "event"
    return chair.plan if topic not in chair.plan.ask or game.mind_for(seat) else None
