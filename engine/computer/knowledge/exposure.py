"""What a player risks by where, and with which cards, they end a turn."""

from engine.box.cards import VALUE
from engine.computer import prices
from engine.computer.knowledge.fight_deck import TOP
from engine.computer.outlook import Outlook
from engine.computer.sketch import Sketch

#: By the defender's best value, from a Jack or less to more than an Ace.
_ATTACK_SUCCEEDS = (0.92, 0.8, 0.62, 0.45, 0.2)


def _best_value(sketch: Sketch) -> int:
    """Of the card to defend with, edge included."""
    held = VALUE[sketch.hand[-1]] if sketch.hand else 0
    hoped = 0 if sketch.unseen < 0.7 else 9 if sketch.unseen < 1.7 else 11
    return min(TOP, max(held, hoped) + sketch.edge)


def cost_of_attacks(outlook: Outlook, sketch: Sketch) -> float:
    """FIGHT-3, FIGHT-4: what rivals in reach will cost, and gain. They pick on small hands."""
    attackers = outlook.expected.attackers(sketch.space)
    if not attackers:
        return 0.0
    cards = len(sketch.hand) + sketch.unseen
    beaten = _ATTACK_SUCCEEDS[min(max(_best_value(sketch), 11), 15) - 11]
    loot = max(sketch.money * prices.DOLLAR, sketch.nuggets) / 4
    total = 0.0
    for rival, chance in attackers:
        loss = loot + 0.3 + (2 + loot) * outlook.rivalry(rival.seat)
        if rival.mp and sketch.wanted:
            loss = 1.7 * (loss + outlook.liberty(sketch.wp, sketch.turns - 1))
        total += chance * loss
    return total * beaten * (3.0 if cards < 0.7 else 1.6 if cards < 1.7 else 1.0)


def risk_of_arrest(outlook: Outlook, sketch: Sketch) -> float:
    """Before the next turn."""
    if sketch.turns == outlook.turns:
        risk = outlook.expected.sheriff_comes(
            sketch.space, int(sketch.wp + 0.5), sketch.sheriff_off
        )
    else:
        # The Sheriff will have moved.
        risk = (outlook.danger(sketch.space) + 1 - prices.AT_LARGE) / 2
        if sketch.turns == 1:
            risk *= outlook.share_playing_later
    # LAW-2: it takes a high card, and another to discard, to stay free.
    if len(sketch.hand) + sketch.unseen < 1.7:
        return 1.2 * risk
    return risk * (1.2 - 1.05 * outlook.odds.sheriff.beaten[_best_value(sketch)])
