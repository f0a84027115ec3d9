"""Answers questions from a plan. It always has an answer, so the game never has to wait."""

from collections.abc import Collection
from typing import Final

from msgspec.structs import replace

from engine import faro
from engine.asking import card_choice
from engine.cards import VALUE, Card
from engine.computer import Mind, decide
from engine.content import Content
from engine.gear import side_of
from engine.orders import follow
from engine.plans import Defence, Plan, Threat, gamble_of, threat_of
from engine.questions import MAN_IN_BLACK, Answer, Question, Seat
from engine.views import SeatView

#: The optional effects that a defender settles along with their card (FIGHT-9).
FIGHT_POWERS: Final = (
    "stick_em_up", "derringer_swap", "carbine", "shootout", "quickdraw", "derringer_cash",
)  # fmt: skip


def planned_answer(content: Content, view: SeatView, plan: Plan, fight: str = "") -> Answer:
    """The answer to `view.question`. `fight` is the kind of the fight under way, if any."""
    question = view.question
    assert question is not None
    answer: Answer | None = None
    match question.kind:
        case "fight_card":
            answer = _defend(plan.against(threat_of(question.about)), question)
        case "arm" if question.topic == "defend":
            answer = _arm(plan.against(threat_of(fight)), question)
        case "poker_join" | "faro_join" | "faro_seat" if gamble_of(question) not in plan.joins:
            answer = question.default
        case "poker_join" | "faro_seat":
            answer = _paying(question, "join", view.me.money - plan.keep) or question.default
        case "poker_stay" if not _paying(question, "stay", view.me.money - plan.keep):
            answer = question.default
        case "poker_cards":
            question = _sparing(question, plan.defence_cards)
        case "discard":
            return _discard(content, view, plan, question)
        case "reward":
            answer = follow(plan.reward, question)
        case _:
            answer = usual_faro(plan, view)
    return judged(content, view, question) if answer is None else answer


def usual_stakes(plan: Plan, money: int) -> tuple[int, ...]:
    """Short of money, the stakes get smaller before they get fewer."""
    least, spare = min(faro.STAKES), max(money - plan.keep, 0)
    wanted, stakes = plan.stakes[: spare // least], []
    for number, stake in enumerate(wanted, 1):
        room = min(stake, spare - least * (len(wanted) - number))
        stakes.append(max(size for size in faro.STAKES if size <= room))
        spare -= stakes[-1]
    return tuple(stakes)


def usual_faro(plan: Plan, view: SeatView) -> Answer | None:
    """The usual bets, in turn or out of it. None if the question is not one of Faro's."""
    question = view.question
    if question is None:
        return None
    if question.kind in ("faro_plan", "faro_bonus"):
        return _paying(question, "stay" if plan.stays else "leave", 0)
    if question.kind not in ("faro_join", "faro_bet", "faro_second"):
        return None
    number, stakes = int(question.kind == "faro_second"), usual_stakes(plan, view.me.money)
    bets = [bet for bet in question.choices if bet.name == question.cards[number]]
    if number >= len(stakes):
        # The host has to make one bet.
        return (bets[0].key,) if question.kind == "faro_bet" else question.default
    return next(((bet.key,) for bet in bets if bet.amount == stakes[number]), question.default)


def cards_against(content: Content, view: SeatView, plan: Plan, threat: Threat) -> list[Card]:
    """What the plan would play now, best first: judgement may vary with the attacker."""
    if not view.hand:
        return []
    choices = tuple(map(card_choice, sorted(view.hand, key=VALUE.__getitem__, reverse=True)))
    cards: set[Card] = set()
    for kind, rival in _attackers(view, threat):
        question = Question(view.seat, "fight_card", choices, (), "defend", kind, rival)
        cards.update(planned_answer(content, replace(view, question=question, turn=None), plan))
    return sorted(cards, key=lambda card: (VALUE[card], card), reverse=True)


def next_discard(content: Content, view: SeatView, plan: Plan) -> Card:
    """The card that the plan would discard now; empty with no hand."""
    if not view.hand:
        return ""
    choices = tuple(map(card_choice, sorted(view.hand, key=VALUE.__getitem__)))
    question = Question(view.seat, "discard", choices, (), "discard")
    return planned_answer(content, replace(view, question=question, turn=None), plan)[0]


def armable_powers(content: Content, view: SeatView) -> list[str]:
    """Those of `FIGHT_POWERS` that the player's cards and items have."""
    faces = content.faces(view.public.options.alternates)
    held: set[str] = {faces[card].power for card in view.hand}
    for name, upgraded in view.me.items.items():
        item = content.items[name]
        held.update(item.basic.powers, side_of(item, upgraded).powers)
    return [power for power in FIGHT_POWERS if power in held]


def _attackers(view: SeatView, threat: Threat) -> list[tuple[str, Seat | None]]:
    if threat == "story":
        return [("story", None)]
    rivals = [player.seat for player in view.public.players if player.seat != view.seat]
    attackers: list[tuple[str, Seat | None]] = [(threat, seat) for seat in rivals]
    if threat == "arrest":
        return [*attackers, ("sheriff", None)]
    return [*attackers, (threat, MAN_IN_BLACK)] if view.public.man_in_black else attackers


def judged(content: Content, view: SeatView, question: Question | None = None) -> Answer:
    """The stand-in's answer. It never gives up, or attacking the absent would be a sure thing."""
    question = question or view.question
    assert question is not None
    choices = [choice for choice in question.choices if choice.verb != "give_up"]
    if question.kind in ("fight_card", "discard"):
        choices.sort(key=lambda choice: (VALUE[choice.card], choice.card))  # ties fall as shown
    asked = replace(view, question=replace(question, choices=tuple(choices)))
    # Seeded by the hand: rivals cannot foresee the card, but the plan's owner can be shown it.
    return decide(content, asked, Mind(), " ".join(sorted(view.hand))).answer


def _defend(defence: Defence, question: Question) -> Answer | None:
    chosen = [c.key for c in question.choices if defence.card and c.card == defence.card]
    return tuple(chosen) or follow(defence.stance, question)


def _arm(defence: Defence, question: Question) -> Answer | None:
    if defence.arms is None:
        return None
    return tuple(choice.key for choice in question.choices if choice.name in defence.arms)


def _paying(question: Question, verb: str, spare: int) -> Answer | None:
    return next(((c.key,) for c in question.choices if c.verb == verb and c.cost <= spare), None)


def _sparing(question: Question, cards: Collection[Card]) -> Question:
    """Without these cards, as long as enough others are left."""
    others = tuple(choice for choice in question.choices if choice.card not in cards)
    return replace(question, choices=others) if len(others) >= question.fewest else question


def _discard(content: Content, view: SeatView, plan: Plan, question: Question) -> Answer:
    named = [c for c in question.choices if c.card in plan.discard_first][: question.fewest]
    keys, more = tuple(choice.key for choice in named), question.fewest - len(named)
    if not more:
        return keys
    others = tuple(choice for choice in question.choices if choice not in named)
    rest = _sparing(replace(question, choices=others, fewest=more, most=more), plan.defence_cards)
    return keys + (follow(plan.discard, rest) or judged(content, view, rest))
