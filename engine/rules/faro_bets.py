"""FARO-1, FARO-3, FARO-5, FARO-7: who is asked what at the Faro table, and in which order."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from engine.box import faro
from engine.box.cards import RANKS, Rank
from engine.core.asking import ask, expecting, together
from engine.core.events import FaroBetsPlaced, FaroStayed, Joined
from engine.core.game import Game
from engine.core.questions import PASS, Choice, QuestionKind, Seat
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import gambling, purse

HOSTS_CUT: Final = 10
LEAST: Final = min(faro.STAKES)

_JOIN: Final = Choice("join", "join")
_STAY: Final = Choice("stay", "stay")
_LEAVE: Final = Choice("leave", "leave")
_LATER: Final = Choice("later", "later")
_BETS: Final = {
    rank: [Choice(f"bet:{rank}:{stake}", "bet", name=rank, amount=stake) for stake in faro.STAKES]
    for rank in RANKS
}


class Entry(NamedTuple):
    """One player's bets, and whether those left over will stay for the bonus round."""

    bets: tuple[faro.Bet, ...]
    plan: Choice = _LATER


def seat_guests(game: Game, host: Player) -> Rule[list[Player]]:
    """As printed: people join one by one, before any card is shown."""
    seated = []
    for guest in gambling.guests(game, host, LEAST):
        choice = yield from ask(guest, "faro_seat", (_JOIN, PASS), topic="faro", rival=host.seat)
        if choice is _JOIN:
            game.emit(Joined(guest.seat, "faro"))
            seated.append(guest)
    if seated:
        purse.add_money(game, host, HOSTS_CUT, "faro")
    return seated


def open_bets(
    game: Game, host: Player, guests: Sequence[Player], shown: Sequence[Rank]
) -> Rule[dict[Seat, Entry]]:
    """As printed: clockwise for all to see, and the host last."""
    entries = {}
    for player in (*guests, host):
        entries[player.seat] = Entry((yield from _bet(player, host, shown, "faro_bet")))
        game.emit(FaroBetsPlaced(player.seat, entries[player.seat].bets))
    return {host.seat: entries[host.seat]} | entries


def secret_bets(game: Game, host: Player, shown: Sequence[Rank]) -> Rule[dict[Seat, Entry]]:
    """The guests at once and then the host, who goes first instead if they would have to wait."""
    invited = gambling.guests(game, host, LEAST)
    hosts = None
    if any(guest.seat in game.state.slow for guest in invited):
        hosts = yield from _bet_and_plan(game, host, host, shown)
    with expecting(game, *gambling.winners_questions(game, host)):
        visits = {guest.seat: _bet_and_plan(game, guest, host, shown) for guest in invited}
        entries = {seat: e for seat, e in (yield from together(visits)).items() if e.bets}
    for seat in entries:
        game.emit(Joined(seat, "faro"))
    if entries:
        purse.add_money(game, host, HOSTS_CUT, "faro")
    return {host.seat: hosts or Entry((yield from _bet(host, host, shown, "faro_bet")))} | entries


def who_stays(
    game: Game, left: Mapping[Seat, Entry], unturned: Sequence[Rank]
) -> Rule[dict[Seat, bool]]:
    """FARO-5, for the players with bets left."""
    players = game.state.players
    visits = {seat: _stays(players[seat], entry, unturned) for seat, entry in left.items()}
    if not game.as_printed:
        return (yield from together(visits))
    stays = {}
    for seat in sorted(visits, key=lambda seat: seat == game.state.active):
        stays[seat] = yield from visits[seat]
        game.emit(FaroStayed(seat, stays[seat]))
    return stays


def _bet_and_plan(game: Game, player: Player, host: Player, shown: Sequence[Rank]) -> Rule[Entry]:
    bets = yield from _bet(player, host, shown, "faro_bet" if player is host else "faro_join")
    if not bets:
        return Entry(())
    plan = yield from ask(
        player, "faro_plan", (_STAY, _LEAVE, _LATER), topic="faro", backed=_ranks(bets), cards=shown
    )
    yield from gambling.arm_guest(game, player, "faro", player.hand, bets=len(bets))
    return Entry(bets, plan)


def _bet(
    player: Player, host: Player, shown: Sequence[Rank], kind: QuestionKind
) -> Rule[tuple[faro.Bet, ...]]:
    """FARO-3. The shown ranks are offered first."""
    ranks = [*shown, *(rank for rank in RANKS if rank not in shown)]
    layout = [bet for rank in ranks for bet in _BETS[rank]]
    bets: tuple[faro.Bet, ...] = ()
    while len(bets) < faro.MAX_BETS:
        spare = player.money - sum(bet.stake for bet in bets)
        choices = [bet for bet in layout if bet.amount <= spare]
        choices += [] if kind == "faro_bet" else [PASS]
        choice = yield from ask(
            player, kind, choices, topic="faro", backed=_ranks(bets), rival=host.seat, cards=shown
        )
        if choice is PASS:
            break
        bets += (faro.Bet(choice.name, choice.amount),)
        kind = "faro_second"
    return bets


def _stays(player: Player, entry: Entry, unturned: Sequence[Rank]) -> Rule[bool]:
    plan, ranks = entry.plan, _ranks(entry.bets)
    if plan is _LATER:
        plan = yield from ask(
            player, "faro_bonus", (_STAY, _LEAVE), topic="faro", backed=ranks, cards=unturned
        )
    return plan is _STAY


def _ranks(bets: Sequence[faro.Bet]) -> tuple[Rank, ...]:
    return tuple([bet.rank for bet in bets])
