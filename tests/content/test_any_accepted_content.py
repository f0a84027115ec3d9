"""Whatever a folder holds, it is refused with a cause or can be played to the end."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from data.content import ContentError
from engine.box.content import Deed, Face, Piece, Trigger
from engine.powers import POWERS as DECLARED
from tests.engine import invariants
from tests.engine.random_games import SEEDS, answers, random_game
from tests.engine.scene import BOX

EXAMPLE = Path(__file__).parents[2] / "docs" / "example-content" / "my_box.toml"
POWERS = [name for name, power in DECLARED.items() if power.of != "card"]
CARD_POWERS = [name for name, power in DECLARED.items() if power.of == "card"]
SPACES = list(BOX.spaces)
COUNTS = (
    "cards", "mp", "wp", "gp", "nuggets", "legendary", "longhorns", "heal", "dice", "wounds",
    "discards", "random_discards",
)  # fmt: skip


class Author(Random):
    """Writes outlandish faces, out to the limits of every field."""

    def some(self, most, **fields):
        return dict(self.sample(sorted(fields.items()), self.randint(0, most)))

    def number(self):
        return self.choice((1, 1, 2, 3, 9))

    def reward(self, nested=False):
        choice = [] if nested else [self.reward(nested=True) for _ in range(self.randint(2, 3))]
        counts = {count: self.number() for count in COUNTS} | {"lp": self.choice((-9, -1, 1, 9))}
        return self.some(
            4, **counts,
            money=self.choice((-120, -10, 180)), actions=1, cattle=True, arrest=True, choice=choice,
            item=self.choice(["weapon", "mount", "misc", *BOX.items]), upgrade="any",
        )  # fmt: skip

    def traits(self):
        numbers = ("speed", "edge", "edge_outside", "hand_limit", "nugget_limit")
        sizes = {name: self.number() for name in numbers}
        powers = self.sample(POWERS, 3)
        return {"powers": powers} | self.some(2, **sizes, money_limit=120, wins_ties=True)

    def upheaval(self):
        place = {"piece": self.choice(get_args(Piece)), "at": self.sample(SPACES, 2)}
        return self.some(
            2, place=[place], hideouts=["A", "B"], train_to="S2", sheriff_steps=9,
            sheriff_to=self.choice(SPACES),
        )  # fmt: skip

    def faces(self):
        reward, number = self.reward, self.number
        return {
            "cards": lambda face: {
                "cards": face.cards, "alternate": face.alternate,
                "power": self.choice(CARD_POWERS),
            },
            "fight_cards": lambda card: {"effect": reward(), "voids": card.id in "2KA"},
            "items": lambda item: {
                "kind": item.kind, "price": 10, "basic": self.traits(), "when_gained": reward(),
                "event_when_gained": self.random() < 0.3,
            } | ({} if item.upgraded is None else {"upgraded": self.traits()}),
            "characters": lambda _: {
                "box": "base", "starts": self.sample(SPACES, 1), "ability": self.traits(),
                "kit": self.some(3, cards=9, wp=9, gp=7, nuggets=4, money=120, items="gazette"),
            },
            "events": lambda _: self.upheaval(),
            "stories": lambda _: self.upheaval() | {
                "trigger": self.choice(get_args(Trigger)), "reward": reward(), "others": reward(),
                "fight": self.choice((0, 1, 9)),
            },
            "encounters": lambda _: {"fight": 1, "edge": 9, "win": reward(), "loss": reward()},
            "outlaws": lambda _: {"fight": number(), "rounds": 3, "reward": reward()},
            "high_rollers": lambda _: {"cards": 9, "reward": reward()},
            "frontier": lambda _: {"number": 0, "reward": reward()},
            "cattle": lambda _: {"reward": reward()},
            "goals": lambda goal: {"character": goal.character} | self.some(
                2, deed=self.choice(get_args(Deed)), at="outside", costs="revolver"
            ),
            "man_in_black": lambda card: {
                "does": card.does, "to": self.choice(("M1", "D5")), "lp": 0, "penalty": reward()
            },
        }  # fmt: skip

    def box(self):
        entries = {
            f"{table}.{entry.id}": face(entry)
            for table, face in self.faces().items()
            for entry in getattr(BOX, table).values()
        }
        die = self.choices(get_args(Face), k=2)
        return entries | {"supply": {"die": die, "legendary": [9], "longhorns": 1}}


def inline(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {inline(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    return json.dumps(value)


def toml(entries):
    return "\n".join(f"{name} = {inline({'source': 'house'} | e)}" for name, e in entries.items())


@pytest.mark.parametrize("seed", SEEDS)
def test_outlandish_content_that_is_accepted_plays_to_the_end(load, seed):
    entries = Author(seed).box()
    with pytest.raises(ContentError) as refused:
        load(toml(entries))
    for mistake in refused.value.mistakes:
        entries.pop(mistake.entry, None)
    content = load(toml(entries))
    assert len(entries) > 120
    match, state = random_game(seed, content, saving=False)
    for seat, answer in answers(match, seed):
        match.answer(seat, answer)
        invariants.check_conserved(content, state)
        invariants.check_limits(content, state)
        invariants.check_questions(match, state)


def test_a_mangled_file_loads_or_is_refused_and_raises_nothing_else(load):
    chance = Random(1)
    lines = EXAMPLE.read_text("utf-8").splitlines()
    junk = (
        "[]",
        "{}",
        "[[1]]",
        '""',
        "-1",
        "1e99",
        "nan",
        "true",
        "1979-05-27",
        "{a = {}}",
        "[{}]",
    )
    loaded = 0
    for _ in range(80):
        mangled = list(lines)
        at = chance.choice([n for n, line in enumerate(lines) if " = " in line])
        mangled[at] = f"{lines[at].rpartition(' = ')[0]} = {chance.choice(junk)}"
        with suppress(ContentError):
            loaded += bool(load("\n".join(mangled)))
    assert 0 < loaded < 40
