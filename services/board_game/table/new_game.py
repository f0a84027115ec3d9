"""Everything that is chosen before a game's table is opened, and the checks on it."""

from msgspec import Struct, field
from msgspec.structs import replace

from data.store.table import Person, new_table_id
from engine.computer import Mind
from engine.options import ALTERNATES, MAX_PLAYERS, MIN_PLAYERS, TARGETS, GameOptions
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.snapshots import GameInfo, Interruptions, Pace
from services.board_game.table.table_setup import MAX_NAME_LENGTH, TableSetup


class NewGame(Struct, frozen=True, kw_only=True):
    id: int = field(default_factory=new_table_id)  # known early, to name the game and its thread
    host: Person  # takes the first seat, unless `setup` has an organiser
    language: str
    options: GameOptions = GameOptions()
    pace: Pace = "daily"
    interruptions: Interruptions | None = None  # None: whatever suits the pace
    setup: TableSetup = TableSetup()
    invited: tuple[int, ...] | None = None  # None: anyone may join
    computers: tuple[Mind, ...] = ()
    gathered: tuple[Person, ...] | None = None  # the host's opponents, from the queue


def rematch_of(game: GameInfo, who: Person) -> NewGame:
    """The same options and computer players, with everyone who finished invited."""
    people = [seat.user_id for seat in game.seats if seat.user_id not in (None, who.id)]
    organiser = who.id if game.seat_of(who.id) is None else None
    return NewGame(
        host=who,
        language=game.language,
        options=game.options,
        pace=game.pace,
        interruptions=game.interruptions,
        setup=replace(
            game.setup,
            size=len(game.seats),
            parent_id=None,
            in_forum=False,
            organiser=organiser,
            rematch_of=game.id,
        ),
        invited=tuple(filter(None, people)),
        computers=tuple(seat.mind for seat in game.seats if seat.mind),
    )


def checked_options(options: GameOptions) -> GameOptions:
    if options.target not in TARGETS or not set(options.alternates) <= set(ALTERNATES):
        raise GameDeniedError("bad_option")
    return options


def checked_setup(setup: TableSetup, seated: int) -> TableSetup:
    if not MIN_PLAYERS <= setup.size <= MAX_PLAYERS or len(setup.name) > MAX_NAME_LENGTH:
        raise GameDeniedError("bad_option")
    if setup.size < seated:
        raise GameDeniedError("too_many_seated", seated)
    return setup
