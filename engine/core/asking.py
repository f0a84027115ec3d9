"""The ways a rule asks. A question with one possible answer is skipped unless it `insists`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Final, TypeVar, Unpack

from engine.box.cards import Card
from engine.box.content import Trigger
from engine.box.rewards import Reward
from engine.core.game import Expected, Game
from engine.core.occasions import Cause
from engine.core.questions import PASS, YES, About, Choice, Question, QuestionKind, Seat, Topic
from engine.core.runner import Rule, Together
from engine.core.state import Player

T = TypeVar("T")

_DECLINING: Final = frozenset(("pass", "fold", "leave"))


def ask(
    player: Player,
    kind: QuestionKind,
    choices: Sequence[Choice],
    *,
    topic: Topic = "turn",
    rival: Seat | None = None,
    cards: Sequence[str] = (),
    insists: bool = False,
    besides: tuple[Reward, ...] = (),
    **about: Unpack[About],
) -> Rule[Choice]:
    """The default is to pass where that is offered, and otherwise the first choice."""
    if len(choices) == 1 and not insists:
        return choices[0]
    default = choices[0]
    for choice in choices:
        if choice.verb in _DECLINING:
            default = choice
            break
    picked: tuple[Choice, ...] = yield Question(
        player.seat, kind, tuple(choices), (default.key,), topic,
        rival=rival, cards=tuple(cards), besides=besides, **about,
    )  # fmt: skip
    return picked[0]


def ask_cards(
    player: Player,
    kind: QuestionKind,
    hand: Sequence[Card],
    count: int,
    *,
    topic: Topic,
    cards: Sequence[str] = (),
    insists: bool = False,
    **about: Unpack[About],
) -> Rule[list[Card]]:
    """Exactly `count` cards of `hand`, or all of a smaller one."""
    if not hand or (len(hand) <= count and not insists):
        return list(hand)
    count = min(count, len(hand))
    choices = tuple(map(card_choice, hand))
    default = tuple(hand[:count])
    picked: tuple[Choice, ...] = yield Question(
        player.seat, kind, choices, default, topic,
        cards=tuple(cards), fewest=count, most=count, **about,
    )  # fmt: skip
    return [choice.card for choice in picked]


def ask_player(
    game: Game,
    player: Player,
    kind: QuestionKind,
    among: Iterable[Player],
    power: str = "",
    *,
    optional: bool,
) -> Rule[Player | None]:
    choices = [Choice(f"player:{other.seat}", "player", seat=other.seat) for other in among]
    choice = yield from ask(
        player, kind, [*choices, PASS] if optional else choices, topic="event", power=power
    )
    return None if choice.seat is None else game.state.players[choice.seat]


def confirm(
    player: Player, kind: QuestionKind, topic: Topic = "reward", **about: Unpack[About]
) -> Rule[bool]:
    return (yield from ask(player, kind, (YES, PASS), topic=topic, **about)).verb == "yes"


def together(visits: Mapping[Seat, Rule[T]]) -> Rule[dict[Seat, T]]:
    results: dict[Seat, T] = yield Together(visits)
    return results


def arm(game: Game, player: Player, powers: Sequence[str], topic: Topic) -> Rule[None]:
    """TURN-7, FIGHT-9: settle optional effects now, in the visit that commits a card or a bet."""
    if powers:
        choices = tuple(Choice(power, "arm", name=power) for power in powers)
        picked = yield Question(player.seat, "arm", choices, (), topic, fewest=0, most=len(choices))
        game.armed.update({(player.seat, choice.name): choice in picked for choice in choices})


def may(game: Game, player: Player, power: str) -> Rule[bool]:
    """Whether to use an optional effect. Out of turn, a card that was not armed stays unasked."""
    if (armed := game.armed.get((player.seat, power))) is not None:
        return armed
    if not (game.as_printed or game.on_turn(player) or power in game.gear(player).item_of):
        return False
    return (yield from confirm(player, "may", power=power))


def ask_as_if_held(game: Game, player: Player, powers: Iterable[str]) -> Rule[None]:
    """TURN-7: as printed, one who might hold a card is asked even if they do not."""
    if game.as_printed and player.hand:
        for power in powers:
            if game.could_be_held(power) and power not in game.powers(player):
                yield from ask(
                    player, "no_reaction", (PASS,), topic="reward", power=power, insists=True
                )


def if_held(game: Game, player: Player, power: str) -> Rule[None]:
    """The question that `may` would ask, for `expecting`."""
    if power in game.powers(player):
        yield from confirm(player, "may", power=power)


@contextmanager
def expecting(
    game: Game,
    *questions: Rule[object],
    triggers: Sequence[Trigger] = (),
    played: Sequence[Card] = (),
    extra_cards: int = 0,
) -> Iterator[None]:
    """TURN-8: what may follow for the active player, should the block wait for somebody."""
    game.expected = Expected(questions, triggers, played, extra_cards)
    yield
    game.expected = Expected()


def topic_of(cause: Cause, otherwise: Topic) -> Topic:
    """What a fight demands along the way belongs to the visit that defends."""
    return "defend" if cause in ("fight", "fight_card") else otherwise


@cache
def card_choice(card: Card) -> Choice:
    return Choice(card, "pick_card", card=card)


@lru_cache(maxsize=2048)
def space_choice(space: str, steps: int = 0) -> Choice:
    return Choice(space, "space", space, amount=steps)
