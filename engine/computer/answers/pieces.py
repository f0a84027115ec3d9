"""The Sheriff, pieces to place, and whom to pick on."""

from engine.computer.answers.asked import Asked
from engine.computer.knowledge.rivals import chance_he_comes
from engine.computer.mind import Decision, ReasonCode
from engine.core.questions import Choice


def sheriff(asked: Asked) -> Decision:
    """Onto a Wanted rival, or else toward one and away from oneself."""
    outlook = asked.outlook
    me, distance = outlook.me, outlook.odds.board.distance
    quarry = [(r.space, outlook.worth_of_arrest(r)) for r in outlook.rivals if r.wp]
    if me.wp:
        quarry.append((me.space, -outlook.cost_of_arrest(me)))

    def threat(steps: int, *, own: bool) -> float:
        """The chance of an arrest later on. Whoever rides first can get away."""
        nearness = 0.25 / (1 + (steps / 3.5) ** 2)
        stuck = own and not (outlook.view.turn and outlook.view.turn.actions)
        return (0.55 if stuck else 0.35) * chance_he_comes(steps) + nearness / 5

    def appeal(choice: Choice) -> float:
        total = 0.0
        for space, worth in quarry:
            steps = distance(choice.space, space)
            arrives = choice.amount or choice.space != outlook.public.sheriff
            total += worth * (0.8 if not steps and arrives else threat(steps, own=worth < 0))
        return total

    best = max(asked.question.choices, key=appeal)
    before, after = outlook.public.sheriff, best.space
    outlaws = [rival.space for rival in outlook.rivals if rival.wp]
    reasons: list[tuple[bool, ReasonCode]] = [
        (after in outlaws and (best.amount > 0 or after != before), "sheriff_arrests"),
        (me.wp > 0 and distance(after, me.space) > distance(before, me.space), "sheriff_away"),
        (any(distance(after, at) < distance(before, at) for at in outlaws), "sheriff_closer"),
    ]
    return asked.pick([best], next((code for true, code in reasons if true), "best_value"))


def victim(asked: Asked) -> Decision:
    outlook = asked.outlook

    def appeal(choice: Choice) -> float:
        if choice.seat is None or choice.seat == outlook.view.seat:
            return -1
        rival = outlook.public.players[choice.seat]
        if asked.question.kind == "sheriff_target":
            return outlook.worth_of_arrest(rival)
        return outlook.rivalry(rival.seat) + rival.lp / 1000 if rival.wounds < 3 else -1

    return asked.best(appeal, "hinder")


def place(asked: Asked) -> Decision:
    """Near oneself and far from rivals: even a foe is a chance of a reward."""
    outlook = asked.outlook
    distance = outlook.odds.board.distance

    def appeal(choice: Choice) -> float:
        theirs = min(distance(rival.space, choice.space) for rival in outlook.rivals)
        return theirs / 2 - distance(outlook.me.space, choice.space)

    return asked.best(appeal, "near_you")


def scout(asked: Asked) -> Decision:
    """The nearest token is the one most likely to matter."""
    me, distance = asked.outlook.me, asked.outlook.odds.board.distance
    train = asked.outlook.public.train
    return asked.best(lambda choice: 100 - distance(me.space, choice.space or train), "curiosity")
