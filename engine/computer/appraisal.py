"""The final score that a sketch points to, leaving out what its remaining actions will earn."""

from engine.computer import prices
from engine.computer.knowledge.static_odds import MOST_DRAWS
from engine.computer.outlook import Outlook
from engine.computer.sketch import Sketch


def appraise(outlook: Outlook, sketch: Sketch) -> float:
    """The planner's inner loop, hence the inline arithmetic.

    `time` fades out whatever is only good for later, so that at the end this is END-2 to END-4.
    """
    clock = sketch.actions + 3 * sketch.turns - 3
    time = 1.0 if clock >= prices.LONG_RUN else clock / prices.LONG_RUN
    soon = 1.0 if clock >= 3 else clock / 3
    money = sketch.money
    cards = len(sketch.hand) + sketch.unseen
    hand = sketch.held + outlook.unseen_card * sketch.unseen
    if cards > 3:
        hand -= 0.12 * (cards - 3)
    if (excess := cards + sketch.wounds - outlook.hand_limit) > 0:
        hand -= 0.15 * excess
    total = (
        sketch.lp
        + sketch.extra
        + soon
        * (hand + prices.DOLLAR * (money + prices.POCKET_MONEY * (money if money < 40 else 40)))
        + (1 - soon) * ((money + 1) // 60)
        - sketch.wounds * (1 - (1 - prices.WOUND) * time)
        + clock * prices.SPEED[sketch.speed if sketch.speed < 7 else 7]
        + clock * prices.EDGE * sketch.edge
    )
    if (crowding := money + 40 - outlook.me.money_limit) > 0:
        total -= time * prices.DOLLAR * prices.FULL_PURSE * crowding
    total += legendary_lp(outlook, sketch.draws) if sketch.draws else outlook.legendary[0]
    if sketch.mp:
        at = int(sketch.mp * prices.FINE)
        total += prices.ROW[at] + time * prices.MARSHAL_PROMISE[at]
    if sketch.gp:
        lead = (sketch.gp if sketch.gp < 7 else 7) - outlook.best_rival_gambler
        total += time * prices.GAMBLER_PROMISE[int(sketch.gp * prices.FINE)]
        if lead > -1:
            total += (1 - time / 2) * min(1, sketch.gp, lead + 1)
    if sketch.wp:
        total += _notoriety(outlook, sketch, time)
    if clock and (sketch.nuggets or sketch.cattle or sketch.longhorns):
        total += _cargo(outlook, sketch, clock, time)
    return total


def legendary_lp(outlook: Outlook, draws: float) -> float:
    """LIM-3: what the tokens will score after so many more are drawn."""
    whole = min(int(draws), MOST_DRAWS)
    low, high = outlook.legendary[whole], outlook.legendary[whole + 1]
    return low + (high - low) * min(1.0, draws - whole)


def _notoriety(outlook: Outlook, sketch: Sketch, time: float) -> float:
    """TRACK-2 for the turns to come, and END-3."""
    wp, turns = sketch.wp, sketch.turns
    at = int(wp * prices.FINE)
    lead = ((wp if wp < 9 else 9) - outlook.most_wanted_rival + time) / (1 + 3 * time)
    bonus = 3 if lead > 1 else 1 + 2 * lead if lead > 0 else 1
    free = outlook.free_turns[turns]
    return (
        prices.ROW[at] * free
        + time * prices.WANTED_PROMISE[at] * free
        + (wp if wp < 1 else 1) * bonus * (1 - (1 - prices.AT_LARGE) * free)
    )


def _cargo(outlook: Outlook, sketch: Sketch, clock: int, time: float) -> float:
    """What it will fetch, less the trip; or a share of that, for passing by some day."""
    odds, pace, total = outlook.odds, sketch.pace, 0.0
    if sketch.nuggets:
        price = prices.NUGGET * sketch.nuggets
        trip = odds.bank[pace].trips[sketch.space][0] + 1
        if trip <= clock:
            total += max(0.4 * time * price, price - 0.8 * prices.ACTION * trip)
    if sketch.cattle:
        market = odds.fences_for(sketch.cattle) if sketch.wanted else odds.stations
        trip = market[pace].trips[sketch.space][0] or 2
        if trip <= clock:
            total += max(0.3 * time * prices.CATTLE, prices.CATTLE - 0.8 * prices.ACTION * trip)
    if sketch.longhorns:
        price = prices.LONGHORN * sketch.longhorns
        trip = odds.stockyards[pace].trips[sketch.space][0] or 2
        if trip <= clock:
            total += price - 0.7 * prices.ACTION * trip
    return total
