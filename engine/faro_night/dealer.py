"""Advances a night by one step: closing the bets, turning a card, or opening the next round."""

from engine.faro_night import ante_up, classic, knockout, pool, posses
from engine.faro_night.house import QUIET_ROUNDS
from engine.faro_night.regulars import seating
from engine.faro_night.state import Night
from engine.faro_night.views import Ending
from engine.faro_night.wagers import Chip


def open_table(night: Night) -> None:
    """Before the first round."""
    seating.seat_regulars(night)
    seating.place_bets(night)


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


def is_ready(night: Night) -> bool:
    """Whether the open question may close before its time."""
    # With nobody known to wait for, as in the first round, people need time to sit down.
    return not waiting_on(night) and (night.phase != "betting" or night.regulars)


def waiting_on(night: Night) -> set[int]:
    return {p.id for p in night.players if night.is_awaited(p) and not night.has_answered(p)}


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
        wagers = player.laid = player.wagers
        # Whoever let the round pass in silence, with no bet standing, is no longer waited for.
        player.awaited = player.id > 0 and (player.draft is not None or bool(wagers))
        if wagers:
            player.last, player.last_shown = wagers, shown
        if wagers or player.backing is not None:
            player.line(night.round).played = True
        player.chips = [Chip(wager) for wager in wagers]
        player.draft, player.choice, player.copper = None, player.plan, False
    # A look at the table must not use up one of its seats.
    night.players = [each for each in night.players if each.ledger or each.awaited or each.habit]
    if any(player.chips for player in night.players):
        # Regulars alone do not keep a table open.
        people = (each for each in night.players if not each.habit)
        attended = any(each.awaited or each.chips or each.backing is not None for each in people)
        night.phase, night.quiet = "closed", 0 if attended else night.quiet + 1
        pool.fill_purse(night)
        posses.draw_newcomers(night)
    else:
        night.phase, night.quiet = "quiet", night.quiet + 1
        night.turned = len(round_cards(night))


def _next_beat(night: Night) -> bool:
    table = classic if night.options.table == "classic" else ante_up
    if night.phase == "quiet" or not table.next_beat(night):
        return False
    if night.phase == "winner":
        pool.share_purse(night, round_cards(night))
    if night.turned == len(round_cards(night)):
        knockout.pay_backers(night)
        posses.pay_bounty(night)
    return True


def _finish_round(night: Night) -> None:
    if night.round == night.options.rounds:
        _close_table(night, "played")
    elif night.quiet >= QUIET_ROUNDS:
        _close_table(night, "deserted")
    else:
        night.round += 1
        night.phase, night.turned = "betting", 0
        for player in night.players:
            player.last_chips, player.last_bonuses = tuple(player.chips), tuple(player.bonuses)
            player.chips, player.bonuses = [Chip(wager) for wager in player.standing], []
        knockout.cut(night)
        posses.post_bounty(night)
        night.regulars = any(player.awaited for player in night.players)
        seating.place_bets(night)


def _close_table(night: Night, ending: Ending) -> None:
    night.phase, night.ending = "over", ending
    night.players = [player for player in night.players if player.rounds_played]
    for player in night.players:
        player.chips, player.bonuses, player.draft, player.awaited = [], [], None, False
