"""The chance of beating another player, from the cards that have not been seen."""

from engine.cards import LOWEST, VALUE
from engine.computer.outlook import Outlook
from engine.computer.static_odds import TOP
from engine.views import PlayerView

#: Players keep their high cards, so a hand is better than as many cards off the deck.
_HOARDING = 1.15


def against_player(
    outlook: Outlook, rival: PlayerView, *, attacking: bool = True
) -> tuple[float, ...]:
    """By the value of one's own card, edge included: the chance of beating the rival's best."""
    key = (rival.seat, attacking)
    if key not in outlook.rival_odds:
        outlook.rival_odds[key] = _work_out(outlook, rival, attacking)
    return outlook.rival_odds[key]


def _work_out(outlook: Outlook, rival: PlayerView, attacking: bool) -> tuple[float, ...]:
    if attacking and not rival.hand_size:
        return (1.0,) * (TOP + 1)
    mine, theirs = (
        any(traits.wins_ties for traits in side)
        for side in (outlook.traits, outlook.traits_of(rival))
    )
    loses_ties = not attacking if mine == theirs else theirs
    handicap = outlook.edge_of(rival) + loses_ties
    counts = [0] * (TOP + 1)
    for card in outlook.unseen_cards:
        counts[VALUE[card]] += 1
    # Whoever attacks has picked their moment.
    cards = _HOARDING * (rival.hand_size if attacking else rival.hand_size + 3)
    below, chances = 0, []
    for value in range(TOP + 1):
        below += counts[value - handicap] if value - handicap >= LOWEST else 0
        chances.append(0.97 * (below / len(outlook.unseen_cards)) ** cards)
    return tuple(chances)
