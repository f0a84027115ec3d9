"""FARO: a round of Faro in a saloon. `engine.box.faro` settles the bets."""

from engine.box import faro
from engine.box.cards import VALUE
from engine.core.events import FaroBonus, FaroDealt, FaroTurned, Punter
from engine.core.game import Game
from engine.core.questions import Choice, Refusal
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import faro_bets, gains, gambling, purse
from engine.rules.actions import Offer, action
from engine.rules.faro_bets import LEAST, Entry
from engine.rules.npc import draw_fight_cards, note_shown


def _offer(_: Game, player: Player) -> Offer:
    return (Choice("faro", "faro"),) if player.money >= LEAST else Refusal("no_money", amount=LEAST)


@action("faro", "saloon", offer=_offer)
def play_faro(game: Game, host: Player, _: Choice) -> Rule[None]:
    guests = (yield from faro_bets.seat_guests(game, host)) if game.as_printed else []
    drawn = draw_fight_cards(game, faro.DRAWN)
    shown = tuple(sorted(drawn[: faro.SHOWN], key=VALUE.__getitem__))
    game.emit(FaroDealt(host.seat, shown))
    game.did(host, "play_faro")
    if game.as_printed:
        entries = yield from faro_bets.open_bets(game, host, guests, shown)
    else:
        entries = yield from faro_bets.secret_bets(game, host, shown)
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
    left = {seat: Entry(r.left, entries[seat].plan) for seat, r in results.items() if r.left}
    stays = yield from faro_bets.who_stays(game, left, unturned)

    # FARO-6
    if stayers := tuple(Punter(seat, e.bets) for seat, e in left.items() if stays[seat]):
        game.emit(FaroBonus(stayers, jackpot))
        for punter in stayers:
            yield from _pay(game, players[punter.seat], faro.settle_bonus(punter.bets, jackpot))
    game.armed.clear()


def _pay(game: Game, player: Player, result: faro.Settlement) -> Rule[None]:
    purse.add_money(game, player, -result.lost, "faro")
    if result.won:
        purse.add_money(game, player, result.won, "faro")
        game.did(player, "win_faro")
        yield from gains.add_points(game, player, "gp", 1, "faro")
        yield from gambling.react_to_win(game, player)
