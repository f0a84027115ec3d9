"""GOAL-2: credits a plan with the secret goals that it would meet."""

from engine.box.content import Deed, Goal
from engine.computer.outlook import Outlook
from engine.computer.sketch import Sketch


def achieve(outlook: Outlook, sketch: Sketch, deed: Deed | None, chance: float = 1.0) -> None:
    """Count the secret goals that this deed would meet here."""
    for goal, spaces in outlook.goals:
        if (
            goal.deed == deed
            and goal.id not in sketch.done
            and (not spaces or sketch.space in spaces)
            and _holds(outlook, sketch, goal)
        ):
            sketch.done += (goal.id,)
            sketch.draws += chance * (1 + 0.3 * len(outlook.me.goals_shown))


def _holds(outlook: Outlook, sketch: Sketch, goal: Goal) -> bool:
    need = goal.holding
    # Averages fall short of what a good roll gives.
    shortfall = max(
        need.money - sketch.money,
        need.nuggets - sketch.nuggets,
        need.cards - len(sketch.hand) - sketch.unseen,
        need.lp - sketch.lp,
        need.mp - sketch.mp,
        need.wp - sketch.wp,
        need.gp - sketch.gp,
        need.wounds - sketch.wounds,
        need.longhorns - sketch.longhorns,
    )
    return (
        shortfall < 0.4
        and (not need.cattle or bool(sketch.cattle))
        and all(
            outlook.owns(item) or item in sketch.done for item in (need.item, goal.costs) if item
        )
        and (not need.company or need.company <= outlook.company(sketch.space))
    )
