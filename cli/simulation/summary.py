"""The totals of a simulation. The fields of `Summary` are its JSON, so they only ever grow."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from cli.simulation.play import PlayedGame
from cli.simulation.series import Series
from engine.box.content import Content
from engine.computer import Mind
from engine.core.catalogue import effects
from engine.core.questions import Topic


class FailedGame(Struct, frozen=True):
    game: int
    seed: str
    problem: str


class Summary(Struct, frozen=True, kw_only=True):
    games: int
    finished: int
    turns: int
    decisions: int
    seconds: float
    bots: list[str]
    wins: list[int]  # for each of `bots`; a shared win counts for all who share it
    off_turn_waits: int
    off_turn_waits_per_turn: float
    off_turn_waits_one_by_one: int
    off_turn_waits_by_topic: dict[Topic, int]
    unused: list[str]
    failures: list[FailedGame]
    interruptions: dict[str, int] = {}  # games played each way
    player_fights: int = 0
    gambling_guests: int = 0


def summarise(
    content: Content, series: Series, results: Sequence[PlayedGame], seconds: float
) -> Summary:
    stops: Counter[Topic] = Counter()
    wins: Counter[int] = Counter()
    unused = set(effects(content))
    for result in results:
        stops.update(result.stops)
        wins.update({result.fixture.entries[seat] for seat in result.winners if seat >= 0})
        unused -= result.resolved
    turns = sum(result.turns for result in results)
    failures = [
        FailedGame(r.fixture.number, r.fixture.seed, r.problem) for r in results if r.problem
    ]
    return Summary(
        games=len(results),
        finished=len(results) - len(failures),
        turns=turns,
        decisions=sum(result.decisions for result in results),
        seconds=round(seconds, 3),
        bots=[_name(bot) for bot in series.bots],
        wins=[wins[entry] for entry in range(len(series.bots))],
        off_turn_waits=stops.total(),
        off_turn_waits_per_turn=round(stops.total() / max(turns, 1), 3),
        off_turn_waits_one_by_one=sum(result.visits for result in results),
        off_turn_waits_by_topic=dict(stops.most_common()),
        unused=sorted(unused),
        failures=failures,
        interruptions=dict(Counter(way for r in results if (way := r.fixture.interruptions))),
        player_fights=sum(result.player_fights for result in results),
        gambling_guests=sum(result.guests for result in results),
    )


def as_text(summary: Summary) -> str:
    lines = [
        f"{summary.finished:,} of {summary.games:,} games finished: {summary.turns:,} turns and "
        f"{summary.decisions:,} decisions in {summary.seconds:.1f} s.",
        f"A turn stopped for somebody else {summary.off_turn_waits_per_turn:.2f} times "
        f"({summary.off_turn_waits_one_by_one / max(summary.turns, 1):.2f} asking one by one).",
    ]
    if len(summary.bots) > 1:
        lines += [
            f"  {bot:<18} won {wins:>6,}  {wins / summary.games:6.1%}"
            for bot, wins in zip(summary.bots, summary.wins, strict=True)
        ]
    if count := len(summary.unused):
        more = f" and {count - 5} more (--json lists them)" if count > 5 else ""
        lines.append(f"Never resolved: {', '.join(summary.unused[:5])}{more}.")
    else:
        lines.append("Every card, item, ability and token resolved.")
    return "\n".join(lines)


def _name(bot: Mind) -> str:
    return f"{bot.level}:{bot.leaning}" if bot.leaning else bot.level
