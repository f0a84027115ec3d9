"""Answers questions from a plan. It always has an answer, so the game never has to wait."""

from collections.abc import Collection
from typing import Final, NamedTuple

from msgspec.structs import replace

from engine.assist.plans import THREATS, Defence, Liking, Plan, Stance, Threat, gamble_of, threat_of
from engine.assist.stand_in import StandIn
from engine.box import faro
from engine.box.cards import VALUE, Card
from engine.box.content import Content
from engine.box.gear import side_of
from engine.box.rewards import NOTHING, worth
from engine.core.asking import card_choice
from engine.core.occasions import FightKind
from engine.core.questions import MAN_IN_BLACK, Answer, Choice, Question, Seat
from engine.core.views import SeatView
from engine.powers import FIGHT_POWERS

#: In dollars. With less room in the purse, the limit takes most of even the smallest pot.
_ROOM_FOR_POKER: Final = 30


def planned_answer(content: Content, view: SeatView, plan: Plan, fight: str = "") -> Answer:
    """The answer to `view.question`. `fight` is the kind of the fight under way, if any."""
    assert view.question is not None
    return _answer(StandIn(content, view), view.question, plan, fight)


def _answer(stand_in: StandIn, question: Question, plan: Plan, fight: str = "") -> Answer:
    view = stand_in.view
    answer: Answer | None = None
    match question.kind:
        case "fight_card":
            answer = _defend(plan.against(threat_of(question.fight)), question)
        case "arm" if question.topic == "defend":
            answer = _arm(plan.against(threat_of(fight)), question)
        case "poker_join" | "faro_join" | "faro_seat" if not _joins(plan, view, question):
            answer = question.default
        case "poker_join" | "faro_seat":
            answer = _paying(question, "join", view.me.money - plan.keep) or question.default
        case "poker_stay" if not _paying(question, "stay", view.me.money - plan.keep):
            answer = question.default
        case "poker_cards":
            question = _sparing(question, plan.defence_cards)
            if "poker" in plan.careful:
                question = _sparing(question, _best_defence(view))
        case "discard":
            return _discard(stand_in, plan, question)
        case "reward":
            answer = _by_liking(plan.reward, question)
        case _:
            answer = usual_faro(plan, view)
    return stand_in.answer(question) if answer is None else answer


def _joins(plan: Plan, view: SeatView, invitation: Question) -> bool:
    """It goes by the purse and the size of the hand, which are public, so it betrays no card."""
    gamble, me = gamble_of(invitation), view.me
    if gamble not in plan.joins or gamble not in plan.careful:
        return gamble in plan.joins
    room = me.money_limit - me.money
    if gamble == "faro":
        return room >= min(faro.STAKES)
    # POKER-3: a lone card would have to be played, along with the one that the ante draws.
    return room >= _ROOM_FOR_POKER and me.hand_size != 1


def _best_defence(view: SeatView) -> list[Card]:
    return sorted(view.hand, key=lambda card: (VALUE[card], card))[-1:]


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
    rank = faro.favourites(question.cards, view.seat)[number]
    bets = [bet for bet in question.choices if bet.name == rank]
    if number >= len(stakes):
        # The host has to make one bet.
        return (bets[0].key,) if question.kind == "faro_bet" else question.default
    return next(((bet.key,) for bet in bets if bet.amount == stakes[number]), question.default)


class Preview(NamedTuple):
    """What a plan would do with the hand as it is. With no hand, all of it is empty."""

    cards: dict[Threat, list[Card]]  # best first: judgement may vary with the attacker
    discard: Card


def preview(content: Content, view: SeatView, plan: Plan) -> Preview:
    if not view.hand:
        return Preview({threat: [] for threat in THREATS}, "")
    stand_in = StandIn(content, replace(view, question=None, turn=None, fight=None))
    hand = tuple(map(card_choice, sorted(view.hand, key=VALUE.__getitem__, reverse=True)))
    defence = Question(view.seat, "fight_card", hand, (), "defend")

    cards: dict[Threat, list[Card]] = {}
    for threat in THREATS:
        played = {
            _answer(stand_in, replace(defence, fight=fight, rival=rival), plan)[0]
            for fight, rival in _attackers(view, threat)
        }
        cards[threat] = [choice.card for choice in hand if choice.card in played]
    discard = Question(view.seat, "discard", hand, (), "discard")
    return Preview(cards, _answer(stand_in, discard, plan)[0])


def armable_powers(content: Content, view: SeatView) -> list[str]:
    """Those of `FIGHT_POWERS` that the player's cards and items have."""
    faces = content.faces(view.public.options.alternates)
    held: set[str] = {faces[card].power for card in view.hand}
    for name, upgraded in view.me.items.items():
        item = content.items[name]
        held.update(item.basic.powers, side_of(item, upgraded).powers)
    return [power for power in FIGHT_POWERS if power in held]


def _attackers(view: SeatView, threat: Threat) -> list[tuple[FightKind, Seat | None]]:
    if threat == "story":
        return [("story", None)]
    rivals = [player.seat for player in view.public.players if player.seat != view.seat]
    attackers: list[tuple[FightKind, Seat | None]] = [(threat, seat) for seat in rivals]
    if threat == "arrest":
        return [*attackers, ("sheriff", None)]
    return [*attackers, (threat, MAN_IN_BLACK)] if view.public.man_in_black else attackers


def _defend(defence: Defence, question: Question) -> Answer | None:
    chosen = [c.key for c in question.choices if defence.card and c.card == defence.card]
    return tuple(chosen) or _by_stance(defence.stance, question)


def _by_stance(stance: Stance, question: Question) -> Answer | None:
    if stance == "give_up":
        return _paying(question, "give_up", 0)
    cards = [choice.card for choice in question.choices if choice.card]
    if stance == "stand_in" or len(cards) < question.fewest:
        return None
    cards.sort(key=lambda card: (VALUE[card], card), reverse=stance == "highest")
    return tuple(cards[: question.fewest])


def _by_liking(liking: Liking, question: Question) -> Answer | None:
    def appeal(choice: Choice) -> tuple[int, int]:
        reward = choice.reward or NOTHING
        points = reward.lp + reward.legendary + reward.mp + reward.wp + reward.gp
        return {"money": reward.money, "cards": reward.cards}.get(liking, points), worth(reward)

    return None if liking == "stand_in" else (max(question.choices, key=appeal).key,)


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


def _discard(stand_in: StandIn, plan: Plan, question: Question) -> Answer:
    named = [c for c in question.choices if c.card in plan.discard_first][: question.fewest]
    keys, more = tuple(choice.key for choice in named), question.fewest - len(named)
    if not more:
        return keys
    others = tuple(choice for choice in question.choices if choice not in named)
    rest = _sparing(replace(question, choices=others, fewest=more, most=more), plan.defence_cards)
    judged = _sparing(rest, _best_defence(stand_in.view))  # the Sheriff's fight may come next
    return keys + (_by_stance(plan.discard, rest) or stand_in.answer(judged))
