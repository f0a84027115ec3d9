"""Advances a night by one step: closing the bets, turning a card, or opening the next round."""

from typing import Literal, TypeAlias

from engine.faro_night import ante_up, classic
from engine.faro_night.house import QUIET_ROUNDS
from engine.faro_night.state import Night, Player
from engine.faro_night.views import Ending
from engine.faro_night.wagers import Chip

#: "riding": everyone is in, but some only by a bet left standing, which they may want to change.
Readiness: TypeAlias = Literal["waiting", "riding", "ready"]


def advance(night: Night) -> None:
    if night.phase == "betting":
        _close_round(night)
    elif night.phase != "over" and not _next_beat(night):
        _finish_round(night)


def end(night: Night) -> None:
    """Stop early. Open bets are returned, but a round that has closed is played out first."""
    if night.phase == "over":
        return
    play_out(night)
    played = night.phase != "betting" and night.round == night.options.rounds
    _close_table(night, "played" if played else "ended")


def play_out(night: Night) -> None:
    """Turn the rest of a closed round's cards at once."""
    while night.phase != "betting" and _next_beat(night):
        pass


def readiness(night: Night) -> Readiness:
    """Whether the open question need run its full time."""
    if waiting_on(night):
        return "waiting"
    if night.phase != "betting":
        return "ready"
    # With nobody known to wait for, as in the first round, people need time to sit down.
    if not night.regulars:
        return "waiting"
    riding = any(player.draft is None and player.standing for player in night.players)
    return "riding" if riding else "ready"


def waiting_on(night: Night) -> set[int]:
    awaited = (player for player in night.players if is_awaited(night, player))
    return {player.id for player in awaited if not has_answered(night, player)}


def is_awaited(night: Night, player: Player) -> bool:
    if night.phase == "choice":
        return bool(player.standing) and player.id > 0
    return night.phase == "betting" and player.awaited


def has_answered(night: Night, player: Player) -> bool:
    if night.phase == "choice":
        return bool(player.standing) and player.choice != "ask"
    return night.phase == "betting" and (player.draft is not None or bool(player.standing))


def forget(night: Night, user: int) -> None:
    """Keep a person's place in the standings, with nothing that says who they were."""
    if player := night.player(user):
        player.id = min(0, *(each.id for each in night.players)) - 1
        player.name, player.awaited, player.draft = "", False, None


def round_cards(night: Night) -> tuple[str, ...]:
    return classic.cards(night) if night.options.table == "classic" else ante_up.cards(night)


def _close_round(night: Night) -> None:
    shown = ante_up.deal(night).shown if night.options.table == "ante_up" else ()
    for player in night.players:
        wagers = player.wagers
        # Whoever let the round pass in silence sits out, until they press Bet again.
        player.awaited = player.draft is not None
        if player.draft:
            player.last, player.last_shown = player.draft, shown
        if wagers:
            player.line(night.round).played = True
        player.chips = [Chip(wager) for wager in wagers]
        player.draft, player.choice, player.copper = None, player.plan, False
    # A look at the table must not use up one of its seats.
    night.players = [player for player in night.players if player.ledger or player.awaited]
    if any(player.chips for player in night.players):
        night.phase, night.quiet = "closed", 0
    else:
        night.phase, night.quiet = "quiet", night.quiet + 1
        night.turned = len(round_cards(night))


def _next_beat(night: Night) -> bool:
    if night.phase == "quiet":
        return False
    if night.options.table == "classic":
        return classic.next_beat(night)
    return ante_up.next_beat(night)


def _finish_round(night: Night) -> None:
    if night.round == night.options.rounds:
        _close_table(night, "played")
    elif night.quiet >= QUIET_ROUNDS:
        _close_table(night, "deserted")
    else:
        night.round += 1
        night.phase, night.turned = "betting", 0
        night.regulars = any(player.awaited for player in night.players)
        for player in night.players:
            player.chips = [Chip(wager) for wager in player.standing]


def _close_table(night: Night, ending: Ending) -> None:
    night.phase, night.ending = "over", ending
    night.players = [player for player in night.players if player.rounds_played]
    for player in night.players:
        player.chips, player.draft, player.awaited = [], None, False
