"""What a choice will pay, found by playing the real rules on a copy of the player's position.

The copy is built from a `SeatView`, so a forecast knows nothing that the player does not.

>>> forecast(content, view, sell_four_nuggets).gains  # with $70 in the purse
Counter({'money': 50, 'lp': 4, 'nuggets': -4})
"""

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from engine import events as ev
from engine.cards import DECK, RANKS
from engine.chance import Chance
from engine.content import Content
from engine.game import Game
from engine.questions import PASS, Choice, Question
from engine.rules.trials import Trial, trial_for, trial_if_lost
from engine.runner import Rule, Runner
from engine.state import Cattle, Player, State, Token, Turn
from engine.views import PlayerView, SeatView


class Forecast(NamedTuple):
    """For the player who chooses. Optional extras that they would be offered are declined."""

    sure: bool  # otherwise it takes a won fight, a won bet or lucky dice
    changes: tuple[tuple[str, int, ev.Cause], ...]  # what, by how much, and why
    lost: tuple[ev.OverLimit, ...]
    options: tuple[Choice, ...]  # one of these comes on top, as the player will pick

    @property
    def gains(self) -> Counter[str]:
        """By `Stat`, "cards" and "legendary"; negative for what is paid."""
        total = Counter[str]()
        for what, amount, _ in self.changes:
            total[what] += amount
        return total


def forecast(content: Content, view: SeatView, choice: Choice) -> Forecast | None:
    """For a choice of `view.question`. None if it pays nothing that can be known beforehand."""
    assert view.question is not None
    found = trial_for(view, view.question, choice)
    return found and _play(content, view, choice, *found)


def forecast_if_lost(content: Content, view: SeatView, choice: Choice) -> Forecast:
    """For a choice that starts a fight, or any answer of a player who is attacked."""
    return _play(content, view, choice, trial_if_lost, sure=False)


def changes_in(events: list[ev.Event], seat: int) -> list[tuple[str, int, ev.Cause]]:
    changes: list[tuple[str, int, ev.Cause]] = []
    for event in events:
        match event:
            case ev.Changed() if event.seat == seat:
                changes.append((event.stat, event.amount, event.cause))
            case ev.Drew() if event.seat == seat:
                changes.append(("cards", event.count, event.cause))
            case ev.LegendaryDrawn() if event.seat == seat:
                changes.append(("legendary", event.count, "limit"))
            case ev.OverLimit(what="legendary") if event.seat == seat:
                changes.append(("legendary", -event.amount, "limit"))
    return changes


def _play(content: Content, view: SeatView, choice: Choice, trial: Trial, sure: bool) -> Forecast:
    asked, seat = view.question, view.seat
    assert asked is not None
    game = Game(content, copy_of_position(content, view, asked))

    def rule() -> Rule[None]:
        yield from trial(game, game.state.players[seat], asked, choice) or ()

    runner, answered = Runner(), asked.kind not in ("deliver", "loot")
    options: tuple[Choice, ...] = ()
    picked: tuple[Choice, ...]
    runner.start(rule())
    while runner.questions:
        question = next(iter(runner.questions.values()))
        if not answered and choice in question.choices:
            answered, picked = True, question.pick((choice.key,))
        elif question.kind in ("reward", "loot"):
            options, picked = options or question.choices, (PASS,)
        else:
            picked = question.pick(question.default)
        runner.answer(question.seat, picked)
    # The copy's dice are not the game's.
    events = list(takewhile(lambda event: not isinstance(event, ev.Rolled), game.events))
    lost = (each for each in events if isinstance(each, ev.OverLimit) and each.seat == seat)
    return Forecast(sure, tuple(changes_in(events, seat)), tuple(lost), options)


def copy_of_position(content: Content, view: SeatView, question: Question) -> State:
    """Whatever lies face down is made up, or left out."""
    public, turn = view.public, view.turn
    players = [_player(content, player) for player in public.players]
    me = players[view.seat]
    me.hand, me.legendary = list(view.hand), list(view.legendary)
    me.cattle = me.cattle and Cattle(me.cattle.ranch, view.cattle)
    return State(
        options=public.options,
        chance=Chance(""),
        players=players,
        order=list(public.order),
        phase="start" if question.kind == "income" else "action",
        active=public.active,
        turn=Turn(public.turn, turn.actions, once=list(turn.once)) if turn else Turn(),
        deck=[card for card in DECK if card not in view.hand],
        fight_deck=list(RANKS),
        events=[],
        encounters=[],
        stories=[],
        trading_post=public.trading_post,
        general_store=public.general_store,
        sheriff=public.sheriff,
        tokens={space: Token(kind) for space, kind in public.tokens.items()},
        frontier={},
        nuggets=dict(public.nuggets),
        markers={track: [] for track in public.markers},
    )


def _player(content: Content, seen: PlayerView) -> Player:
    ranches = content.board.located("ranch") if seen.cattle else ()
    herds = (Cattle(ranch, "") for ranch in ranches if content.spaces[ranch].colour == seen.cattle)
    return Player(
        seen.seat, seen.character, seen.space, lp=seen.lp, mp=seen.mp, wp=seen.wp, gp=seen.gp,
        money=seen.money, nuggets=seen.nuggets, wounds=seen.wounds, longhorns=seen.longhorns,
        cattle=next(herds, None), items=dict(seen.items), weapon=seen.weapon, mount=seen.mount,
        unlocked=seen.unlocked, goals_shown=list(seen.goals_shown),
    )  # fmt: skip
