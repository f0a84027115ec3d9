"""Poker, Faro and the high rollers."""

import math
from collections.abc import Iterator
from functools import partial

from engine.box.faro import DRAWN
from engine.computer import prices
from engine.computer.effects import GP, LP, drop, hinder, take
from engine.computer.errands.errand import Errand
from engine.computer.goals import achieve
from engine.computer.knowledge.expected_reward import ExpectedReward
from engine.computer.outlook import Outlook
from engine.computer.sketch import Sketch
from engine.core.views import PlayerView

#: By the cards to choose from: the chance of beating a dealer who has four.
_AGAINST_DEALER = (0.0, 0.1, 0.27, 0.41, 0.52, 0.6, 0.66, 0.7)
_BOTH_POINTS = ExpectedReward(lp=1, gp=1)


def errands(outlook: Outlook) -> Iterator[Errand]:
    public = outlook.public
    for saloon in outlook.odds.places("saloon"):
        yield Errand("faro", saloon, "faro", _faro, _has_stake)
        yield Errand("poker", saloon, "poker", _poker, _has_stake)
        if public.options.high_stakes:
            yield Errand("poker", saloon, "high_stakes", _high_stakes, _can_stay)
        if (table := saloon.spaces[0]) in public.high_rollers:
            once = f"high roller {table}"
            yield Errand("challenge", saloon, "challenge", _challenge, _can_dare, once=once)
    if "poker_alice" in outlook.powers:
        act = partial(_open_game, outlook.rivals)
        yield Errand("poker", None, "use_ability", act, _has_stake, outlook.turns, "poker_alice")


def _has_stake(sketch: Sketch) -> bool:
    return sketch.money >= 10


def _can_dare(sketch: Sketch) -> bool:
    return sketch.money >= 20


def _can_stay(sketch: Sketch) -> bool:
    return sketch.money >= 30


def _guests(outlook: Outlook, sketch: Sketch) -> list[PlayerView]:
    """Who would join. By next turn they may be anywhere."""
    if sketch.turns != outlook.turns:
        return []
    return outlook.in_town.get(outlook.odds.board.spaces[sketch.space].region, [])


def _faro(outlook: Outlook, sketch: Sketch) -> None:
    """A bet on a shown rank, left to stand, wins half the time and returns half its stake."""
    if guests := _guests(outlook, sketch):
        take(outlook, sketch, ExpectedReward(money=10))
        sketch.deeds += ("guest",) * len(guests)
        gift = sum(
            [outlook.rivalry(guest.seat) * prices.GAMBLER_POINT[guest.gp] for guest in guests]
        )
        hinder(sketch, -prices.GUESTS * gift)
    sketch.drawn += DRAWN
    points = 1.0 if sketch.money >= 20 else 0.5
    staked = min(sketch.money, 40.0)
    if staked > 20:
        staked = max(20.0, min(staked, sketch.money - 10))
    if sketch.money < 30 and sketch.clock > 1:
        sketch.extra -= prices.RUIN * (1 / 2 if sketch.money < 20 else 1 / 6)
    # Winnings come in lumps, which a nearly full purse cannot hold.
    room = outlook.me.money_limit - sketch.money
    take(outlook, sketch, ExpectedReward(gp=points, money=min(staked / 2, room / 2 - 5)))
    _jackpot(outlook, sketch, 0.8 * points)
    achieve(outlook, sketch, "play_faro")
    achieve(outlook, sketch, "win_faro", 0.8 * points)


def _poker(outlook: Outlook, sketch: Sketch, guests: list[PlayerView] | None = None) -> None:
    players = len(_guests(outlook, sketch) if guests is None else guests)
    chance = _showdown(outlook, sketch, 10, 60 + 10 * players, players)
    take(outlook, sketch, GP if sketch.turns > 1 else LP, chance)


def _open_game(guests: list[PlayerView], outlook: Outlook, sketch: Sketch) -> None:
    sketch.unseen += 1
    _poker(outlook, sketch, guests)


def _high_stakes(outlook: Outlook, sketch: Sketch) -> None:
    players = len(_guests(outlook, sketch))
    chance = _showdown(outlook, sketch, 30, 90 + 25 * players, players, 0.9)
    take(outlook, sketch, _BOTH_POINTS, chance)


def _challenge(outlook: Outlook, sketch: Sketch) -> None:
    chance = _showdown(outlook, sketch, 20, 20, 0, 0.92)
    take(outlook, sketch, outlook.odds.high_roller, chance)
    achieve(outlook, sketch, "beat_high_roller", chance)


def _showdown(
    outlook: Outlook, sketch: Sketch, paid: int, pot: int, players: int, odds: float = 1.0
) -> float:
    """All that the kinds of poker share. Returns the chance of a win."""
    cards = len(sketch.hand) + sketch.unseen + 1
    chance = odds * _AGAINST_DEALER[max(0, min(round(cards), len(_AGAINST_DEALER) - 1))]
    played = min(2, cards)
    for power in ("cheat", "lady_luck"):
        if card := outlook.holding(sketch.hand, power):
            drop(outlook, sketch, card)
            played -= 1
            chance += 0.55 * (1 - chance) * (power == "cheat")
            sketch.extra += 0.75 * (power == "lady_luck")
    chance = math.pow(chance, max(1, 0.8 * players))
    sketch.extra += outlook.unseen_card * (2 - chance - played) * (sketch.clock > 1)
    sketch.money -= paid
    hat, bill = "ten_gallon" in outlook.powers, "wild_bill" in outlook.powers
    take(outlook, sketch, ExpectedReward(money=pot + 20 * bill, lp=hat), chance)
    if hat or bill:
        take(outlook, sketch, ExpectedReward(money=10 * hat, cards=bill), 1 - chance)
    _jackpot(outlook, sketch, chance)
    achieve(outlook, sketch, "play_poker")
    achieve(outlook, sketch, "win_poker", chance)
    return chance


def _jackpot(outlook: Outlook, sketch: Sketch, chance: float) -> None:
    if card := outlook.holding(sketch.hand, "jackpot"):
        drop(outlook, sketch, card)
        take(outlook, sketch, GP, chance)
        sketch.extra += (1 - chance) * outlook.card_worth[card] * (sketch.clock > 1)
