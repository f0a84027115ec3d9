"""Picking a character and a start space."""

from engine.board import Location
from engine.computer.answers.asked import Asked
from engine.computer.mind import Decision, Leaning
from engine.questions import Choice

#: In LP, as much as a character that suits the leaning is preferred.
_SUITS = 0.15
_GAMBLERS = ("wild_bill", "soapy_smith", "poker_alice", "maria_barcelo")


def character(asked: Asked) -> Decision:
    """One that suits the leaning, and otherwise either. `hard` goes by their form first."""
    odds = asked.outlook.odds

    def appeal(choice: Choice) -> float:
        character = odds.content.characters[choice.name]
        kit, start = character.kit, odds.board.spaces[character.starts[0]].location
        suits: dict[Leaning | None, bool] = {
            "outlaw": kit.wp > 0,
            "lawman": kit.mp > 0,
            "prospector": start == "mine",
            "rancher": start in ("ranch", "rail_station"),
            "gambler": any(power in _GAMBLERS for power in character.ability.powers),
        }
        form = asked.outlook.difficulty.form.get(character.id, 0) / _SUITS
        return form + suits.get(asked.outlook.leaning, False) + asked.chance.random()

    return asked.best(appeal, "character")


def start_space(asked: Asked) -> Decision:
    """Near the places that the leaning makes for."""
    odds = asked.outlook.odds
    haunts: dict[Leaning | None, Location] = {
        "outlaw": "bank",
        "lawman": "hideout",
        "prospector": "mine",
        "rancher": "ranch",
    }
    spaces = odds.board.located(haunts.get(asked.outlook.leaning, "saloon"))
    remoteness = odds.travel.place(*spaces)[2].remoteness
    return asked.best(lambda choice: -remoteness[choice.space], "start")
