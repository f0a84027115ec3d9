"""Which games a simulation plays. Each follows from the seed and its own number alone."""

from random import Random
from typing import Final, get_args

from msgspec import Struct
from msgspec.structs import replace

from engine.computer.mind import LEANINGS, Mind
from engine.options import ALTERNATES, TARGETS, GameOptions
from services.board_game.table.snapshots import Interruptions

INTERRUPTIONS: Final[tuple[Interruptions, ...]] = get_args(Interruptions)


class Fixture(Struct, frozen=True, kw_only=True):
    """One game to be played."""

    number: int
    seed: str
    options: GameOptions
    minds: tuple[Mind, ...]  # by seat
    entries: tuple[int, ...]  # by seat: which of the series' bots sits there
    #: The seats are treated as people at such a table. None: as computers, who are simply asked.
    interruptions: Interruptions | None = None
    random_plans: bool = False


class Series(Struct, frozen=True, kw_only=True):
    seed: str = "1"
    players: tuple[int, ...] = (4,)  # the games take these in turn
    bots: tuple[Mind, ...] = (Mind(),)  # one for all seats, or one for each
    random_options: bool = False
    interruptions: Interruptions | None = None  # tossed with the options, unless given

    def fixture(self, number: int) -> Fixture:
        seed = f"{self.seed}:{number}"
        chance = Random(f"fixture:{seed}")
        seats = range(self.players[number % len(self.players)])
        entries = tuple((seat + number) % len(self.bots) for seat in seats)
        leanings = [*chance.sample(LEANINGS, len(LEANINGS)), chance.choice(LEANINGS)]
        minds = tuple(
            Mind(self.bots[entry].level, self.bots[entry].leaning or leaning)
            for entry, leaning in zip(entries, leanings, strict=False)
        )
        options = _any_options(chance) if self.random_options else GameOptions()
        way = self.interruptions or (chance.choice(INTERRUPTIONS) if self.random_options else None)
        return Fixture(
            number=number,
            seed=seed,
            options=replace(options, as_printed=way == "table"),
            minds=minds,
            entries=entries,
            interruptions=way,
            random_plans=self.random_options,
        )


def _any_options(chance: Random) -> GameOptions:
    def toss() -> bool:
        return chance.random() < 0.5

    return GameOptions(
        target=chance.choice(TARGETS),
        alternates=tuple(card for card in ALTERNATES if toss()),
        promo=toss(),
        high_stakes=toss(),
        goals=toss(),
        man_in_black=toss(),
        neighbour_npc=toss(),
    )
