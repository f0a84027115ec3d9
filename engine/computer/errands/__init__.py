"""Everything a player might set out to do."""

from engine.computer.errands import attacks, country, powers, saloon, town
from engine.computer.errands.errand import Errand
from engine.computer.outlook import Outlook


def errands_for(outlook: Outlook) -> list[Errand]:
    return [
        errand
        for family in (attacks, country, powers, saloon, town)
        for errand in family.errands(outlook)
    ]
