"""FARO: a round of Faro in a saloon. `engine.faro` settles the bets."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from engine import faro, moments
from engine.asking import ask, together
from engine.cards import RANKS, VALUE, Rank
from engine.events import FaroBonus, FaroDealt, FaroTurned, Joined, Punter
from engine.faro import Bet, Settlement
from engine.game import Game
from engine.questions import PASS, Choice, Kind, Refusal, Seat
from engine.rules import gains, gambling, purse
from engine.rules.actions import Offer, action
from engine.rules.npc import draw_fight_cards, note_shown
from engine.runner import Rule
from engine.state import Player

HOSTS_CUT: Final = 10
LEAST: Final = min(faro.STAKES)

_STAY: Final = Choice("stay", "stay")
_LEAVE: Final = Choice("leave", "leave")
_LATER: Final = Choice("later", "later")
_BETS: Final = tuple(
    Choice(f"bet:{rank}:{stake}", "bet", name=rank, amount=stake)
    for rank in RANKS
    for stake in faro.STAKES
)


class _Entry(NamedTuple):
    bets: tuple[Bet, ...]
    plan: Choice = _LATER


def _offer(_: Game, player: Player) -> Offer:
    return (Choice("faro", "faro"),) if player.money >= LEAST else Refusal("no_money", amount=LEAST)


@action("faro", "saloon", offer=_offer)
def play_faro(game: Game, host: Player, _: Choice) -> Rule[None]:
    drawn = draw_fight_cards(game, faro.DRAWN)
    shown = tuple(sorted(drawn[: faro.SHOWN], key=VALUE.__getitem__))
    game.emit(FaroDealt(host.seat, shown))
    game.did(host, "play_faro")
    entries = yield from _take_bets(game, host, shown)
    loser, winner, jackpot, *_rest = game.chance.shuffled(drawn)
    players = game.state.players

    # FARO-4
    punters = tuple(Punter(seat, entry.bets) for seat, entry in entries.items())
    game.emit(FaroTurned(shown, punters, loser, winner))
    note_shown(game, (*shown, loser, winner))
    results = {seat: faro.settle_turn(e.bets, loser, winner) for seat, e in entries.items()}
    for seat, result in results.items():
        yield from _pay(game, players[seat], result)

    # FARO-5
    unturned = [rank for rank in shown if rank not in (loser, winner)]
    left = {seat: result.left for seat, result in results.items() if result.left}
    stays = yield from together({s: _stays(players[s], entries[s].plan, unturned) for s in left})

    # FARO-6
    if stayers := tuple(Punter(seat, bets) for seat, bets in left.items() if stays[seat]):
        game.emit(FaroBonus(stayers, jackpot))
        for punter in stayers:
            yield from _pay(game, players[punter.seat], faro.settle_bonus(punter.bets, jackpot))
    game.armed.clear()


def _take_bets(game: Game, host: Player, shown: Sequence[Rank]) -> Rule[dict[Seat, _Entry]]:
    """FARO-1, FARO-7: the guests at once, and then the host."""
    invited = gambling.guests(game, host, LEAST)
    answers = yield from together({g.seat: _visit(game, g, host, shown) for g in invited})
    entries = {seat: entry for seat, entry in answers.items() if entry.bets}
    for seat in entries:
        game.emit(Joined(seat, "faro"))
    if entries:
        purse.add_money(game, host, HOSTS_CUT, "faro")
    return {host.seat: _Entry((yield from _bet(host, host, shown)))} | entries


def _visit(game: Game, guest: Player, host: Player, shown: Sequence[Rank]) -> Rule[_Entry]:
    if not (bets := (yield from _bet(guest, host, shown))):
        return _Entry(())
    plan = yield from ask(guest, "faro_plan", (_STAY, _LEAVE, _LATER), topic="faro", cards=shown)
    yield from gambling.arm_guest(game, guest, "faro", guest.hand, bets=len(bets))
    return _Entry(bets, plan)


def _bet(player: Player, host: Player, shown: Sequence[Rank]) -> Rule[tuple[Bet, ...]]:
    """FARO-3."""
    layout = sorted(_BETS, key=lambda bet: bet.name not in shown)
    bets: tuple[Bet, ...] = ()
    kind: Kind = "faro_bet" if player is host else "faro_join"
    while len(bets) < faro.MAX_BETS:
        spare = player.money - sum(bet.stake for bet in bets)
        choices = [bet for bet in layout if bet.amount <= spare]
        choices += [] if kind == "faro_bet" else [PASS]
        choice = yield from ask(player, kind, choices, topic="faro", rival=host.seat, cards=shown)
        if choice is PASS:
            break
        bets += (Bet(choice.name, choice.amount),)
        kind = "faro_second"
    return bets


def _stays(player: Player, plan: Choice, unturned: Sequence[Rank]) -> Rule[bool]:
    if plan is _LATER:
        plan = yield from ask(player, "faro_bonus", (_STAY, _LEAVE), topic="faro", cards=unturned)
    return plan is _STAY


def _pay(game: Game, player: Player, result: Settlement) -> Rule[None]:
    purse.add_money(game, player, -result.lost, "faro")
    if result.won:
        purse.add_money(game, player, result.won, "faro")
        game.did(player, "win_faro")
        yield from gains.add_points(game, player, "gp", 1, "faro")
        yield from moments.GAMBLE_WON.fire(game, player)
