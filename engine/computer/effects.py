"""What gains, fights, journeys and the passing of turns do to a sketch."""

from engine.box.cards import VALUE, Card
from engine.box.content import Trigger
from engine.computer import prices
from engine.computer.goals import achieve
from engine.computer.knowledge.counting import UNKNOWN_DEPTH
from engine.computer.knowledge.expected_reward import ExpectedReward
from engine.computer.knowledge.exposure import cost_of_attacks, risk_of_arrest
from engine.computer.knowledge.fight_deck import TOP
from engine.computer.knowledge.static_odds import Opponent, blind_chance
from engine.computer.outlook import Outlook
from engine.computer.sketch import ACTIONS_A_TURN, GAZETTE_SPENT, MOST_WOUNDS, Sketch

LP = ExpectedReward(lp=1)
MP = ExpectedReward(mp=1)
WP = ExpectedReward(wp=1)
GP = ExpectedReward(gp=1)
DEFEAT = ExpectedReward(wounds=1, cards=1)  # FIGHT-6
#: What the worse of some drawn cards is worth, against their average.
_POOR_DRAW = 0.7


def take(outlook: Outlook, sketch: Sketch, expected: ExpectedReward, chance: float = 1.0) -> None:
    sketch.lp += chance * expected.lp
    sketch.unseen += chance * expected.cards
    sketch.draws += chance * expected.legendary
    sketch.longhorns += chance * expected.longhorns
    sketch.extra += chance * (expected.goods + prices.ACTION * expected.actions)
    # Limits bite on the whole gain, if it comes at all.
    if expected.money:
        sketch.money += chance * _within(sketch.money, expected.money, outlook.me.money_limit)
    if expected.wounds:
        sketch.wounds += chance * _within(sketch.wounds, expected.wounds, MOST_WOUNDS)
    if expected.nuggets:
        sketch.nuggets += chance * _within(sketch.nuggets, expected.nuggets, sketch.nugget_limit)
    if expected.mp or expected.wp or expected.gp or expected.points:
        _advance(outlook, sketch, expected, chance)
    if expected.lp >= 1.5:
        trigger(outlook, sketch, "legend", chance)


def trigger(outlook: Outlook, sketch: Sketch, met: Trigger, chance: float = 1.0) -> None:
    """STORY-1: one disc a turn. By the next turn, other stories may be on top."""
    if sketch.turns == outlook.turns and (worth := outlook.discs.get(met, 0.0)) > sketch.disc:
        gain = min(chance * worth, worth - sketch.disc)
        sketch.disc += gain
        sketch.extra += gain


def hinder(sketch: Sketch, worth: float) -> None:
    sketch.harm += worth
    sketch.extra += worth


def _within(held: float, change: float, limit: float) -> float:
    after = held + change
    return limit - held if after > limit else -held if after < 0 else change


def _advance(outlook: Outlook, sketch: Sketch, expected: ExpectedReward, chance: float) -> None:
    mp, wp = expected.mp, expected.wp
    if sketch.wanted or (not sketch.mp and outlook.leaning == "outlaw"):
        mp, wp = 0.0, wp + expected.points
    else:
        mp += expected.points
    if mp or wp:
        trigger(outlook, sketch, "points", chance * min(1.0, mp + wp))
    if wp:
        if sketch.mp:
            sketch.mp *= max(0, 1 - chance * wp)  # TRACK-4
        if not outlook.me.wp:
            sketch.liking -= outlook.taste.qualms * chance * wp
        sketch.wp = _climb(outlook, sketch, prices.WANTED_PAID, sketch.wp, chance * wp)
    if mp:
        points = _with_gazette(outlook, sketch, chance * mp)
        sketch.mp = _climb(outlook, sketch, prices.MARSHAL_PAID, sketch.mp, points)
    if points := chance * expected.gp:
        points = _with_gazette(outlook, sketch, points) if sketch.gp < 7 else points
        sketch.gp = _climb(outlook, sketch, prices.GAMBLER_PAID, sketch.gp, points)
        if "soapy_smith" in outlook.powers:
            take(outlook, sketch, outlook.odds.die, chance * expected.gp)
    if (odds := chance * (mp + wp)) > 0.45 and (card := outlook.holding(sketch.hand, "reputation")):
        drop(outlook, sketch, card)
        sketch.lp += min(1, odds)
        sketch.extra += max(0, 1 - odds) * outlook.card_worth[card]


def _with_gazette(outlook: Outlook, sketch: Sketch, points: float) -> float:
    """`hard` counts on it, where the points are likely enough."""
    held = "gazette" in outlook.powers and GAZETTE_SPENT not in sketch.done
    if not held or points < 0.45 or outlook.difficulty.weights is None:
        return points
    sketch.done += (GAZETTE_SPENT,)
    return points + min(1.0, points)


def _climb(
    outlook: Outlook, sketch: Sketch, paid: tuple[prices.Paid, ...], start: float, points: float
) -> float:
    end = min(prices.LAST_POINT, start + points)
    before, after = paid[int(start * prices.FINE)], paid[int(end * prices.FINE)]
    sketch.lp += after.lp - before.lp
    if money := after.money - before.money:
        sketch.money += _within(sketch.money, money, outlook.me.money_limit)
    sketch.unseen += after.cards - before.cards
    sketch.draws += after.legendary - before.legendary
    return end


def drop(outlook: Outlook, sketch: Sketch, card: Card) -> None:
    at = sketch.hand.index(card)
    sketch.hand = sketch.hand[:at] + sketch.hand[at + 1 :]
    sketch.held -= outlook.card_worth[card]


def commit(
    outlook: Outlook,
    sketch: Sketch,
    beaten: tuple[float, ...],
    stake: float,
    quickdraw: float = 0.0,
) -> float:
    """Play the card that best fits the stake, and return the chance of winning with it."""
    edge = sketch.edge + (0 if sketch.space in outlook.odds.board.towns else outlook.edge_outside)
    hand = sketch.hand
    if len(hand) > 1 and outlook.holding(hand, "stick_em_up"):
        edge += 2
        sketch.extra -= 0.1
    played, chance, best = "", 0.0, -1.0
    for card in hand[-3:]:
        odds = beaten[min(TOP, VALUE[card] + edge)]
        if outlook.faces[card] == "quickdraw":
            odds += quickdraw
        net = odds * stake - sketch.keeping[card]
        if outlook.faces[card] == "bulletproof":
            net += prices.WOUND * (min(1.0, sketch.wounds) + 1 - odds)
        if net > best:
            played, chance, best = card, odds, net
    if (unseen := int(sketch.unseen + 0.3)) > 0:
        odds = blind_chance(beaten, unseen, edge)
        premium = 0.08 * min(unseen - 1, 3)
        if odds * stake - outlook.unseen_card - premium > best:
            played, chance = "", odds
            sketch.unseen -= 1
            sketch.extra -= premium
    if played:
        drop(outlook, sketch, played)
    sketch.played, sketch.odds = played, chance
    sketch.defeats += 1 - chance
    return chance


def shield(outlook: Outlook, sketch: Sketch, wounds_before: float) -> None:
    """After a fight: Bulletproof keeps off its wounds, and heals one."""
    if sketch.played and outlook.faces[sketch.played] == "bulletproof":
        sketch.wounds = max(0.0, wounds_before - 1)


def fight(outlook: Outlook, sketch: Sketch, opponent: Opponent, stake: float) -> float:
    """An NPC fight. Returns the chance of a win."""
    beaten, effect, quickdraw = outlook.count.facing(opponent, sketch.drawn)
    wounds, armed = sketch.wounds, min(1.0, len(sketch.hand) + sketch.unseen)
    chance = commit(outlook, sketch, beaten, stake, quickdraw)
    if armed > 0:  # FIGHT-5: against no card, no fight card is played
        take(outlook, sketch, effect, armed)
        sketch.drawn += opponent.cards
    take(outlook, sketch, opponent.win, chance)
    if chance < 1:
        take(outlook, sketch, opponent.loss, 1 - chance)
        take(outlook, sketch, DEFEAT, 1 - chance)
    shield(outlook, sketch, wounds)
    if "shotgun" in outlook.powers:
        sketch.unseen += chance
    achieve(outlook, sketch, "win_fight", chance)
    return chance


def arrive(outlook: Outlook, sketch: Sketch, space: str, *, by_move: bool = True) -> None:
    """MOVE-2 and, since only a Move picks up and delivers (MOVE-4), MOVE-5."""
    sketch.space = space
    if not by_move and space not in outlook.ambushes:
        return
    if (space in outlook.ambushes or space in outlook.public.nuggets) and space not in sketch.done:
        sketch.done += (space,)
        _clear(outlook, sketch, space)
    if not by_move:
        return
    if (sketch.cattle or sketch.longhorns) and space in outlook.odds.stockyards.spaces:
        _deliver(outlook, sketch, space)
    if outlook.goals:
        achieve(outlook, sketch, "move")


def _clear(outlook: Outlook, sketch: Sketch, space: str) -> None:
    opponent = outlook.ambushes.get(space)
    if opponent is outlook.odds.bandit:
        chance = fight(outlook, sketch, opponent, 2.3)
        take(
            outlook, sketch, LP if sketch.wanted or max(sketch.turns, sketch.mp) < 2 else MP, chance
        )
        achieve(outlook, sketch, "beat_bandit", chance)
        if "wyatt_earp" in outlook.powers or "seth_bullock" in outlook.powers:
            sketch.extra += 0.8 * chance
    elif opponent:
        achieve(outlook, sketch, "beat_outlaw", fight(outlook, sketch, opponent, 3))
    if loose := outlook.public.nuggets.get(space):
        sketch.nuggets = min(sketch.nugget_limit, sketch.nuggets + loose)


def _deliver(outlook: Outlook, sketch: Sketch, space: str) -> None:
    odds = outlook.odds
    liking = outlook.likes.get("deliver", 0.0)
    if herd := sketch.longhorns:
        sketch.longhorns = 0.0
        take(outlook, sketch, ExpectedReward(lp=herd, money=30 * herd))
        sketch.liking += liking * min(1, herd)
        achieve(outlook, sketch, "deliver_longhorn")
    if not sketch.cattle:
        return
    wrangling = space in odds.stations.spaces
    if wrangling or (sketch.mp < 2 and space in odds.fences_for(sketch.cattle).spaces):
        sketch.cattle = ""
        sketch.liking += liking
        take(outlook, sketch, MP if wrangling else WP)
        take(outlook, sketch, odds.cattle)
        achieve(outlook, sketch, "wrangle" if wrangling else "rustle")


def spend(outlook: Outlook, sketch: Sketch, actions: int) -> None:
    sketch.actions -= actions
    while sketch.actions <= 0 < sketch.turns:
        _end_turn(outlook, sketch)


def _rest(outlook: Outlook, sketch: Sketch) -> None:
    """What comes of where this turn ends."""
    if sketch.space not in outlook.odds.board.towns:
        trigger(outlook, sketch, "outside")
    elif sketch.turns > 1:
        sketch.extra += prices.TOWN
    if sketch.money >= 10:
        region = outlook.odds.board.spaces[sketch.space].region
        welcome = prices.HOSPITALITY * outlook.faro_hosts.get(region, 0.0)
        sketch.extra += welcome if sketch.gp < 7 else welcome / 2
    sketch.extra -= prices.ATTACK * cost_of_attacks(outlook, sketch)


def _keep_to_the_limit(outlook: Outlook, sketch: Sketch) -> None:
    """LIM-2: cards that are not used in this turn are lost, the worst first."""
    excess = len(sketch.hand) + sketch.unseen + sketch.wounds - outlook.hand_limit
    while excess > 0.5 and sketch.hand:
        least = min(sketch.hand, key=sketch.keeping.__getitem__)
        if sketch.unseen >= 1 and outlook.card_worth[least] > _POOR_DRAW * outlook.unseen_card:
            sketch.unseen -= 1
            sketch.extra += (1 - _POOR_DRAW) * outlook.unseen_card * (sketch.turns > 1)
        else:
            drop(outlook, sketch, least)
        excess -= 1


def _end_turn(outlook: Outlook, sketch: Sketch) -> None:
    _keep_to_the_limit(outlook, sketch)
    if sketch.wp:
        score = prices.ROW[int(sketch.wp * prices.FINE)]
        sketch.lp += score
        at_stake = score * outlook.free_turns[sketch.turns - 1] + 0.3 * sketch.wp + 1
        at_stake += sketch.money / 100 + sketch.nuggets / 2
        sketch.extra -= prices.ARREST * risk_of_arrest(outlook, sketch) * at_stake
    if sketch.turns == outlook.turns:
        _rest(outlook, sketch)
    sketch.drawn = UNKNOWN_DEPTH
    sketch.turns -= 1
    sketch.actions += ACTIONS_A_TURN
    if sketch.turn_end is None and outlook.difficulty.weights is not None:
        sketch.turn_end = sketch.copy()
    if not sketch.turns:
        return
    room = outlook.hand_limit - sketch.wounds - len(sketch.hand)
    if sketch.unseen > room:
        sketch.unseen = room if room > 0 else 0
    if sketch.money < 20 or room - sketch.unseen < 2:
        sketch.money += _within(sketch.money, 20, outlook.me.money_limit)
    else:
        sketch.unseen += 2
