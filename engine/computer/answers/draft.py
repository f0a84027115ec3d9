"""Picking a character and a start space."""

from typing import Final

from engine.box.board import Location
from engine.computer.answers.asked import Asked
from engine.computer.mind import Decision, Leaning
from engine.computer.outlook import Outlook
from engine.computer.ways import suggested_way
from engine.core.questions import Choice

_HAUNTS: Final[dict[Leaning | None, Location]] = {
    "outlaw": "bank",
    "lawman": "hideout",
    "prospector": "mine",
    "rancher": "ranch",
}
#: In LP: for a character that suits the leaning, and against each Move from its haunt.
_SUITS: Final = 1.0
_FAR: Final = 0.4


def character(asked: Asked) -> Decision:
    """One that suits the leaning. Above `easy`, their form in self-play counts too."""
    outlook, content = asked.outlook, asked.outlook.odds.content
    form = outlook.difficulty.form

    def appeal(choice: Choice) -> float:
        total = form.get(choice.name, 0) + asked.chance.random() / 10
        if outlook.leaning is None:
            return total
        way = suggested_way(content, choice.name)
        barred = (way, outlook.leaning) == ("outlaw", "lawman")  # TRACK-4
        moves = min(_remoteness(outlook, start) for start in content.characters[choice.name].starts)
        moves *= 2 if outlook.taste.foresight else 1  # a slow trade has no time to lose
        return total + _SUITS * ((way == outlook.leaning) - 4 * barred) - _FAR * moves

    return asked.best(appeal, "character")


def start_space(asked: Asked) -> Decision:
    return asked.best(lambda choice: -_remoteness(asked.outlook, choice.space), "start")


def _remoteness(outlook: Outlook, space: str) -> float:
    """On foot, from the places that the leaning makes for."""
    haunts = outlook.odds.board.located(_HAUNTS.get(outlook.leaning, "saloon"))
    return outlook.odds.travel.place(*haunts)[2].remoteness[space]
