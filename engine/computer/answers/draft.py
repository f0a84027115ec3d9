"""Picking a character and a start space."""

from engine.board import Location
from engine.computer.answers.asked import Asked
from engine.computer.mind import Decision, Leaning
from engine.questions import Choice

_GAMBLERS = ("wild_bill", "soapy_smith", "poker_alice", "maria_barcelo")


def character(asked: Asked) -> Decision:
    """One that suits the leaning, and otherwise either."""
    lore = asked.outlook.lore

    def appeal(choice: Choice) -> float:
        character = lore.content.characters[choice.name]
        kit, start = character.kit, lore.board.spaces[character.starts[0]].location
        suits: dict[Leaning | None, bool] = {
            "outlaw": kit.wp > 0,
            "lawman": kit.mp > 0,
            "prospector": start == "mine",
            "rancher": start in ("ranch", "rail_station"),
            "gambler": any(power in _GAMBLERS for power in character.ability.powers),
        }
        return suits.get(asked.outlook.leaning, False) + asked.chance.random()

    return asked.best(appeal, "character")


def start_space(asked: Asked) -> Decision:
    """Near the places that the leaning makes for."""
    lore = asked.outlook.lore
    haunts: dict[Leaning | None, Location] = {
        "outlaw": "bank",
        "lawman": "hideout",
        "prospector": "mine",
        "rancher": "ranch",
    }
    spaces = lore.board.located(haunts.get(asked.outlook.leaning, "saloon"))
    remoteness = lore.atlas.place(*spaces)[2].remoteness
    return asked.best(lambda choice: -remoteness[choice.space], "start")
