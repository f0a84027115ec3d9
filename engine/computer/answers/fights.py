"""Effects to spend on a fight, and what to take from it."""

from engine.box.cards import VALUE
from engine.computer.answers import fight_cards
from engine.computer.answers.asked import Asked
from engine.computer.knowledge.expected_reward import ExpectedReward
from engine.computer.knowledge.odds import handicap
from engine.computer.mind import Decision
from engine.core.questions import MAN_IN_BLACK, Choice

#: Armed, these take a card in place of so many dollars.
_CARD_INSTEAD_OF = {"gambler_cards": 10, "lady_luck": 30}


def fight_card(asked: Asked) -> Decision:
    return fight_cards.choose(asked)


def arm(asked: Asked) -> Decision:
    """Armed effects are spent only when they help, so there is no cost in arming them."""
    wanted = [choice for choice in asked.offers("arm") if _worth_arming(asked, choice.name)]
    return asked.pick(wanted[: asked.question.most], "armed" if wanted else "not_worth_it")


def _worth_arming(asked: Asked, power: str) -> bool:
    if power in _CARD_INSTEAD_OF:
        money = ExpectedReward(money=_CARD_INSTEAD_OF[power])
        return asked.gain(ExpectedReward(cards=1)) > asked.gain(money)
    # Flipping the Derringer back costs its LP, which only staying free is worth.
    return power != "derringer_swap" or asked.outlook.me.wp > 3


def react(asked: Asked) -> Decision:
    """After the reveal. The view has the values, with every effect so far."""
    outlook, fight = asked.outlook, asked.outlook.view.fight
    if fight is None:
        return asked.decline()
    rival = fight.opposing.seat
    needed = 1
    if rival is not None and rival != MAN_IN_BLACK:
        player = outlook.public.players[rival]
        attacking = outlook.view.turn is not None
        needed = handicap(outlook, player, attacking=attacking) - outlook.edge_of(player)
    behind = fight.opposing.value + needed - fight.own.value
    appeals = {
        "stick_em_up": 5 if 0 < behind <= 2 else -1,
        "shootout": 3 if behind > 0 and outlook.view.hand else -1,
        "carbine": 2 if behind > 0 else -1,
        "derringer_swap": 1 if behind > 0 and fight.opposing.value <= 9 else -1,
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
