"""What a script gains in fights between players by knowing the computer's policy.

    python -m benchmarks.computer.fight_reading --games 100

For each side of each fight, the script runs the computer's own code on hands that it may hold,
and plays the best answer to the cards that come out. Its gain is what that earns against the real
hand, over what the computer itself would have earned in the script's seat.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from statistics import mean, stdev
from typing import Final

from msgspec.structs import replace

from benchmarks.computer.self_play import Player, of_today, play_out
from cli.simulation.series import Series
from data.content import load_content
from engine.box.cards import VALUE, Card
from engine.box.content import Content
from engine.computer import Mind
from engine.computer.answers.asked import Asked
from engine.computer.answers.fight_cards import options
from engine.computer.difficulty import DIFFICULTIES
from engine.computer.knowledge.odds import handicap
from engine.computer.knowledge.static_odds import static_odds_of
from engine.computer.outlook import Outlook
from engine.core.asking import card_choice
from engine.core.views import SeatView

GUESSES: Final = 30  # hands that the script tries
TRIALS: Final = 4  # seeds for the real hands


def fights(content: Content, games: int, seed: str) -> Iterator[tuple[SeatView, SeatView]]:
    """The attacker's and the defender's view, wherever both had a card to choose."""
    for fixture in map(Series(seed=seed).fixture, range(games)):
        game = play_out(content, fixture, [of_today(content, mind) for mind in fixture.minds])
        views = [v for v, _, _ in game.steps if v.question and v.question.kind == "fight_card"]
        for first, second in pairwise(views):
            rivals = [view.question.rival for view in (first, second) if view.question]
            if first.turn and rivals == [second.seat, first.seat]:
                yield first, second


def gain(
    content: Content, policy: Player, own: SeatView, theirs: SeatView, hands: Sequence[list[Card]]
) -> float:
    """In LP. `hands` are those that computers held in other fights, on the same side."""
    assert own.question is not None
    outlook = Outlook(static_odds_of(content), own, DIFFICULTIES["normal"], Mind())
    plays = {c.key: play for c, play in options(Asked(outlook, own.question, "")).plays.items()}
    needed = handicap(outlook, theirs.me, attacking=bool(own.turn)) - outlook.edge_of(own.me)
    chance = Random(str(own.hand))

    def answer(view: SeatView) -> str:
        return policy(view, str(chance.random())).answer[0]

    def earns(key: str, against: Sequence[str]) -> float:
        play = plays[key]
        wins = [card not in VALUE or play.value >= VALUE[card] + needed for card in against]
        return play.stake * mean(wins) - play.cost

    seen, unseen = outlook.count.held_by(theirs.seat), set(outlook.count.unseen)
    guessed = []
    for _ in range(GUESSES):
        likely = [*chance.choice(hands), *chance.sample(sorted(unseen), len(unseen))]
        hand = [*seen, *dict.fromkeys(card for card in likely if card in unseen)]
        guessed.append(answer(_holding(theirs, hand[: len(theirs.hand)])))
    real = [answer(theirs) for _ in range(TRIALS)]
    best = max(plays, key=lambda key: earns(key, guessed))
    return earns(best, real) - mean(earns(answer(own), real) for _ in range(TRIALS))


def _holding(view: SeatView, hand: list[Card]) -> SeatView:
    assert view.question is not None
    hand.sort(key=VALUE.__getitem__)
    others = [choice for choice in view.question.choices if not choice.card]
    question = replace(view.question, choices=(*map(card_choice, reversed(hand)), *others))
    return replace(view, hand=tuple(hand), question=question)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", default="reading")
    args = parser.parse_args()
    content = load_content()
    found = list(fights(content, args.games, args.seed))
    print(f"{len(found)} fights in {args.games} games. LP gained in each, with its standard error:")
    policy = of_today(content, Mind())
    for side, role in enumerate(("Attacking", "Defending")):
        gains = []
        for fight in found:
            own, theirs = fight[side], fight[1 - side]
            others = [list(other[1 - side].hand) for other in found if other is not fight]
            alike = [hand for hand in others if len(hand) == len(theirs.hand)]
            gains.append(gain(content, policy, own, theirs, alike or others))
        print(f"  {role}: {mean(gains):+.2f} ± {stdev(gains) / len(gains) ** 0.5:.2f}")


if __name__ == "__main__":
    main()
