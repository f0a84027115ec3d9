"""Which card to play in a fight, and what to spend on it."""

from engine.cards import VALUE
from engine.computer import prices
from engine.computer.answers.asked import Asked
from engine.computer.effects import DEFEAT, LP, MP
from engine.computer.errands.attacks import loot
from engine.computer.expected_reward import ExpectedReward
from engine.computer.mind import Decision
from engine.computer.odds import against_player
from engine.computer.static_odds import TOP, Opponent
from engine.questions import MAN_IN_BLACK, Choice


def fight_card(asked: Asked) -> Decision:
    outlook, now = asked.outlook, asked.now
    beaten, stake = _odds_and_stake(asked)
    edge = outlook.edge_of(outlook.me)
    keeping = min(1, now.clock / 3)  # at the very end, a card in the hand is worth nothing

    def odds(choice: Choice) -> float:
        rest = tuple(card for card in now.hand if card != choice.card)
        value = VALUE[choice.card] + edge + 2 * bool(outlook.holding(rest, "stick_em_up"))
        return beaten[min(TOP, value)]

    def appeal(choice: Choice) -> float:
        if choice.verb == "give_up":
            return 0
        chance, power = odds(choice), outlook.faces[choice.card]
        bonus = 0.0
        if power == "bulletproof":
            bonus = 0.8 * (min(1, now.wounds) + 1 - chance)
        elif power == "instincts":
            bonus = keeping * prices.UNSEEN_CARD
        elif power == "shootout" and len(now.hand) > 1:
            bonus = 0.1 * stake
        return chance * stake + bonus - keeping * outlook.card_worth[choice.card]

    best = max(asked.question.choices, key=appeal)
    if best.verb == "give_up" or odds(best) < 0.15:
        return asked.pick([best], "lost_cause")
    return asked.pick([best], "fight_odds", odds(best))


def _odds_and_stake(asked: Asked) -> tuple[tuple[float, ...], float]:
    """The chance of a win by card value, and how much better winning is than losing."""
    outlook, question = asked.outlook, asked.question
    kind, seat, me = question.about, question.rival, outlook.me
    defeat = -asked.gain(DEFEAT)
    if kind not in ("duel", "arrest", "rob") or seat is None:
        opponent = _npc(asked)
        stake = asked.gain(opponent.win) - asked.gain(opponent.loss)
        if kind == "bandit":
            stake = max(asked.gain(LP), asked.gain(MP))
        elif kind == "sheriff":
            stake = outlook.cost_of_arrest(me)
        return opponent.beaten, defeat + max(1, stake)
    attacking = outlook.view.turn is not None
    if seat == MAN_IN_BLACK:
        return outlook.odds.man_in_black.beaten, defeat + 2 + outlook.liberty(me.wp, outlook.turns)
    rival = outlook.public.players[seat]
    rivalry = outlook.rivalry(seat)
    if kind == "duel":
        stake = 2 if attacking else 2 * rivalry
    elif kind == "arrest":
        harm = outlook.cost_of_arrest(rival if attacking else me)
        stake = asked.gain(MP) + rivalry * harm if attacking else harm + rivalry
    elif attacking:
        stake = max(map(asked.gain, loot(rival)))
    else:
        stake = max(h.money * prices.DOLLAR + h.nuggets + h.goods for h in loot(me)) * (1 + rivalry)
    return against_player(outlook, rival, attacking=attacking), defeat + stake + 0.6 * rivalry


def _npc(asked: Asked) -> Opponent:
    odds = asked.outlook.odds
    known = {
        "bandit": odds.bandit,
        "claim_jumper": odds.claim_jumper,
        "bank_guard": odds.bank_guard,
        "train_guard": odds.train_guard,
        "sheriff": odds.sheriff,
    }
    return known.get(asked.question.about, odds.outlaw)


def arm(asked: Asked) -> Decision:
    """Armed effects are spent only when they help, so there is no cost in arming them."""
    wanted = [choice for choice in asked.offers("arm") if _worth_arming(asked, choice.name)]
    return asked.pick(wanted[: asked.question.most], "best_value")


def _worth_arming(asked: Asked, power: str) -> bool:
    me = asked.outlook.me
    if power == "gambler_cards":
        return me.money >= 60 and me.hand_size < me.hand_limit
    if power == "lady_luck":
        return me.money > me.money_limit - 30  # armed, it takes the card
    # Flipping the Derringer back costs its LP, which only staying free is worth.
    return power != "derringer_swap" or me.wp > 3


def react(asked: Asked) -> Decision:
    """After the reveal, against an NPC."""
    mine, theirs = (VALUE[card] for card in asked.question.cards[:2])
    outlook = asked.outlook
    behind = max(2, theirs - outlook.edge_of(outlook.me)) + 1 - mine
    effect = outlook.odds.content.fight_cards[asked.question.cards[1]].effect
    appeals = {
        "stick_em_up": 5 if 0 < behind <= 2 else -1,
        "shootout": 3 if behind > 0 and outlook.view.hand else -1,
        "carbine": 2 if behind > 0 else -1,
        "derringer_swap": 1 if behind > 0 and theirs <= 10 else -1,
        "quickdraw": -asked.gain(outlook.odds.expect(effect)) / 10,
    }
    return asked.best(lambda choice: appeals.get(choice.name, -1), "turn_the_fight")


def attack(asked: Asked) -> Decision:
    """Vendetta's free attack."""
    start = asked.now.copy()
    start.actions += 1
    planner = asked.planner(start)
    planner.begin_here(asked.question.choices)
    return planner.decide() or asked.decline()


def spoils(asked: Asked) -> Decision:
    """What to take from a rival."""
    outlook = asked.outlook

    def appeal(choice: Choice) -> float:
        taken = {
            "take_money": ExpectedReward(money=choice.amount),
            "take_nuggets": ExpectedReward(nuggets=choice.amount),
            "take_card": ExpectedReward(cards=1),
            "take_longhorn": ExpectedReward(longhorns=1),
        }.get(choice.verb, ExpectedReward(goods=1))
        spite = 0 if choice.seat is None else outlook.rivalry(choice.seat)
        return asked.gain(taken) * (1 + spite)

    return asked.best(appeal)


def npc_card(asked: Asked) -> Decision:
    """FIGHT-8: a neighbour wants the player to lose, or at least to be hurt."""
    odds = asked.outlook.odds

    def appeal(choice: Choice) -> float:
        effect = odds.expect(odds.content.fight_cards[choice.name].effect)
        gift = effect.lp + effect.points + 0.4 * effect.cards - 0.7 * effect.wounds
        return 0.32 * VALUE[choice.name] - gift

    return asked.best(appeal, "hinder")
