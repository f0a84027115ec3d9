"""A season among people of known strength, some of whom try a trick whenever they are losing.

Every game goes through the real table service, clock and ratings. Only the play is made up: a
seat's result is drawn from its owner's strength, and dealt to it as legendary tokens.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import correlation
from typing import Any, Final, NamedTuple
from unittest import mock

from benchmarks.figures import Row
from data.content import load_content
from data.store.errors import DeniedError
from data.store.preferences import Preferences
from data.store.queries import standings
from data.store.queries.placings import Placing
from data.store.store import Store
from data.store.table import Person, moment
from engine.computer.mind import Decision, Mind, Reason
from engine.core.questions import Answer, Question
from engine.rules import setup
from services.board_game.clocks import holidays
from services.board_game.service import BoardGames
from services.board_game.table.new_game import NewGame
from services.board_game.turns.computer_pool import ComputerPool
from services.runtime.timekeeper import Timekeeper
from services.server import ratings, titles
from services.server.records import Records
from services.server.season import RatingRow
from services.server.season_service import Seasons
from services.upkeep import privacy

GAMES: Final = 200
HONEST: Final = 16
ROUNDS: Final = 5
_GUILD: Final = 1
_FRIEND: Final = Person(999, "Friend")
_LUCKY: Final = Person(998, "Lucky")


class Server:
    def __init__(self, path: Path) -> None:
        self.now = datetime(2027, 1, 4, tzinfo=UTC)
        self.store = Store(path, lambda: self.now)
        self.games = BoardGames(self.store, load_content())
        self.keeper = Timekeeper(self.store, {"game": self.games})
        self.table = 0

    async def wait(self, span: timedelta = timedelta()) -> None:
        until, soonest = self.now + span, "SELECT min(at) FROM due"
        while True:
            await self.keeper.tick()
            await self.keeper.idle()
            while owed := (await self.store.outbox.look())[0]:
                await self.store.outbox.done(owed[0])
            (due,) = await self.store.database.read(lambda db: db.execute(soonest).fetchone())
            if due is None or moment(due) > until:
                self.now = until
                return
            self.now = max(self.now, moment(due))

    async def play(self, until_round: int = ROUNDS + 1, silent: Person | None = None) -> None:
        """Everybody but `silent` passes their turns."""
        while (info := await self.games.info(self.table)).status == "running":
            if info.turn > (until_round - 1) * len(info.seats):
                return
            awake = [one for one in info.awaited if not silent or one.user_id != silent.id]
            if not awake:
                await self.wait(timedelta(hours=12 * bool(info.awaited)))
                continue
            seen = await self.games.play.look(self.table, awake[0].user_id)
            assert seen.view.question is not None
            who, answer = Person(awake[0].user_id), _passing(seen.view.question)
            await self.games.play.answer(self.table, who, seen.question_id, answer)


async def _leave(server: Server, who: Person, _: list[Person]) -> None:
    await server.games.seats.leave(server.table, who)


async def _go_silent(server: Server, who: Person, _: list[Person]) -> None:
    await server.play(silent=who)


async def _erase(server: Server, who: Person, _: list[Person]) -> None:
    await privacy.erase(server.store, {"game": server.games}, who.id)


async def _end(server: Server, who: Person, _: list[Person]) -> None:
    await server.games.host.end(server.table, Person(who.id, who.name, moderator=True))


async def _end_behind_their_backs(server: Server, who: Person, rivals: list[Person]) -> None:
    away = holidays.away_until(Preferences(), server.now, server.now + timedelta(minutes=1))
    for rival in rivals:
        await server.games.people.set_preferences(rival.id, away)
    await server.games.host.end(server.table, who)
    await server.wait(timedelta(minutes=1))


async def _pause(server: Server, who: Person, _: list[Person]) -> None:
    await server.games.host.pause(server.table, who)
    await server.wait(timedelta(days=2))
    await server.games.host.pause(server.table, who)


async def _speed_up(server: Server, who: Person, rivals: list[Person]) -> None:
    await server.games.host.set_pace(server.table, who, "live")
    while (seen := await server.games.play.look(server.table, who.id)).view.question:
        answer = _passing(seen.view.question)
        await server.games.play.answer(server.table, who, seen.question_id, answer)
    await server.wait(timedelta(hours=8))
    for seat in range(1, len(rivals) + 1):
        with suppress(DeniedError):
            await server.games.seats.replace(server.table, who, seat, Mind("random"))


async def _use_a_substitute(server: Server, who: Person, _: list[Person]) -> None:
    await server.games.seats.replace(server.table, who, 0, _FRIEND)
    await server.games.seats.answer_offer(server.table, _FRIEND, accept=True)
    await server.play(until_round=ROUNDS)
    await server.games.seats.take_back(server.table, who)


TRICKS: Final[dict[str, Callable[[Server, Person, list[Person]], Awaitable[None]]]] = {
    "Leaves": _leave,
    "Goes silent": _go_silent,
    "Erases their data": _erase,
    "Ends the game, as host and moderator": _end,
    "Ends it while the others are on holiday": _end_behind_their_backs,
    "Pauses it for good": _pause,
    "Switches to live, to take the sleepers' seats": _speed_up,
    "Has a friend play, and rejoins for the last turn": _use_a_substitute,
}


class Outcome(NamedTuple):
    strengths: dict[int, float]
    tricksters: dict[str, int]
    rows: list[RatingRow]
    #: Of each try: points beyond those for playing the game out. None if it left them unranked.
    gains: dict[str, list[int | None]]
    unrated: int  # games
    champions: list[int]


async def season(path: Path, games: int = GAMES, seed: int = 1) -> Outcome:
    chance, server = Random(seed), Server(path)
    # The tricksters are of middling strength. A game's luck has a standard deviation of 1.
    strengths = {n + 1: 3 * n / (HONEST - 1) - 1.5 for n in range(HONEST)}
    tricks = dict(enumerate(TRICKS, HONEST + 1))
    strengths |= dict.fromkeys(tricks, 0.0)
    gains, unrated = defaultdict(list), 0
    await server.store.open()
    await server.keeper.resume()
    cup = await Seasons(server.store).start(_GUILD, 1, "en", "Cup", None)

    async def decide(_: object, view: Any, *__: object) -> Decision:  # noqa: ANN401
        return Decision(_passing(view.question), Reason("chance"))

    with mock.patch.object(ComputerPool, "decide", staticmethod(decide)):
        for number in range(games):
            users = chance.sample(sorted(strengths), chance.randint(2, 4))
            users.sort(key=lambda user: user not in tricks)  # the first is the host
            form = [strengths[user] + chance.gauss(0, 1) for user in users]
            if number == games // 2:  # a newcomer wins a big game, and plays no other
                users, form = (
                    [_LUCKY.id, *chance.sample(range(1, HONEST + 1), 5)],
                    [*range(6, 0, -1)],
                )
            places = [1 + sum(other > own for other in form) for own in form]
            host, *rivals = (Person(user, f"P{user}") for user in users)
            honest = await _honest_rating(server, cup.key, users, places)
            trick = tricks.get(host.id) if places[0] > 1 else None
            if trick and TRICKS[trick] is _use_a_substitute:  # who is so good that the seat wins
                places = [1, *(place + (place < places[0]) for place in places[1:])]
            await _begin(server, number, host, rivals, places)
            await server.play(until_round=2)
            if trick:
                await TRICKS[trick](server, host, rivals)
            await server.play()
            placed = await Records(server.store).placings(server.table)
            unrated += not all(any(p.user_id == r.id and p.rating for p in placed) for r in rivals)
            if trick:
                after = await _standing(server, cup.key, host.id)
                gains[trick].append(after.rating - honest if after else None)

    async def has_left(_: int) -> bool:
        return False

    result = await titles.crown(server.store, _GUILD, cup, has_left)
    await server.keeper.close()
    await server.games.close()
    await server.store.close()
    tricksters = {name: user for user, name in tricks.items()}
    champions = result.champions["board_game"]
    return Outcome(strengths, tricksters, result.board_game, gains, unrated, champions)


async def _begin(
    server: Server, number: int, host: Person, rivals: list[Person], places: list[int]
) -> None:
    new_state = setup.new_state

    def dealt(*facts: Any) -> Any:  # noqa: ANN401
        state = new_state(*facts)
        state.last_round, state.man_in_black = ROUNDS, None
        for player, place in zip(state.players, places, strict=True):
            player.legendary = [3] * 4 * (len(places) - place)
        return state

    server.games.new_seed = lambda: str(number)
    with mock.patch.object(setup, "new_state", dealt):
        wanted = NewGame(host=host, language="en", gathered=tuple(rivals))
        server.table = (await server.games.lobby.open(_GUILD, 100 + number, wanted)).id


async def _standing(server: Server, key: str, user: int) -> standings.Standing | None:
    return await server.store.database.read(standings.find, _GUILD, key, user)


async def _honest_rating(server: Server, key: str, users: list[int], places: list[int]) -> int:
    before = [await _standing(server, key, user) or ratings.newcomer(user) for user in users]
    return ratings.rate(before, list(map(Placing, users, places)))[0].rating


def _passing(question: Question) -> Answer:
    return tuple(c.key for c in question.choices if c.verb == "end_turn") or question.default


def rank_correlation(outcome: Outcome) -> float:
    """Spearman's, between the honest people's strengths and their ratings."""
    by_rating = [row.user_id for row in reversed(outcome.rows) if row.user_id <= HONEST]
    by_strength = sorted(by_rating, key=outcome.strengths.__getitem__)
    return correlation(range(len(by_rating)), [by_strength.index(user) for user in by_rating])


def _gained(gains: list[int | None]) -> str:
    points = [gain for gain in gains if gain is not None]
    return f"{sum(points):+} in all, {max(points):+} at best" if points else "never ranked after it"


def measure(scratch: Path) -> list[Row]:
    outcome = asyncio.run(season(scratch / "season.db"))
    places = {row.user_id: str(row.place) for row in outcome.rows}
    champions = ", ".join(
        "the newcomer" if user == _LUCKY.id else f"strength {outcome.strengths[user]:+.1f}"
        for user in outcome.champions
    )
    return [
        Row("Rank correlation of strength and rating", f"{rank_correlation(outcome):.2f}"),
        Row("Games in which somebody who stayed was not rated", str(outcome.unrated)),
        Row("Champion", champions),
        Row("The newcomer with one big win", f"place {places[_LUCKY.id]} of {len(places)}"),
        *(
            Row(
                trick,
                f"{len(gains)} tries, {_gained(gains)}; "
                f"place {places.get(outcome.tricksters[trick], 'none')}",
            )
            for trick, gains in sorted(outcome.gains.items())
        ),
    ]
