"""The balance report: a Markdown page and its charts."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from cli.simulation.balance import HOUSE_TABLES, SWING, Balance, Rate, pooled, stands_out
from cli.simulation.careers import Career
from engine.box.entry import Entry
from engine.computer.mind import ROBBERIES, Leaning
from render.charts import Bar, bar_chart

_KEY = "Whiskers: 95% confidence interval. Red line: par."


def write_report(folder: Path, balance: Balance) -> Path:
    """Returns the page. Raises `OSError`."""
    page = folder / "report.md"
    sections = [f"# Balance over {len(balance.games):,} games"]
    if balance.games:
        sections += _Report(folder, balance).sections()
    page.write_text("\n\n".join(sections) + "\n", encoding="utf-8")
    return page


class _Report:
    def __init__(self, folder: Path, balance: Balance) -> None:
        self._folder = folder
        self._balance = balance

    def sections(self) -> Iterator[str]:
        balance = self._balance
        yield from self._characters()
        positions = {f"Seat {n}": rate for n, rate in sorted(balance.positions.items())}
        yield from self._rates("seats", "Win rate by seat, in order of play", positions)
        if leanings := {leaning.title(): rate for leaning, rate in balance.leanings.items()}:
            yield from self._rates("leanings", "Win rate by leaning", leanings)
            yield "## Ways of life"
            yield trades_table(balance.careers_by_leaning)
        yield from self._sources()
        yield from self._length()
        yield "## Buzzard Gulch"
        yield (
            f"In {balance.games_where(lambda career: career.went_east):.0%} of games somebody "
            "crossed to the Buzzard Gulch board of their own accord, and in "
            f"{balance.games_where(lambda career: career.went_to_town):.0%} rode on into the town. "
            "Starting there does not count."
        )
        yield from self._house()

    def _characters(self) -> Iterator[str]:
        balance, characters = self._balance, self._balance.content.characters
        rates = {_title(characters[name]): rate for name, rate in balance.characters.items()}
        added = [_title(each) for each in characters.values() if each.box == "ante_up"]
        yield from self._rates("characters", "Win rate by character", rates, added, "Ante Up")
        low, high = balance.base_range()
        outside = [_title(characters[name]) for name in balance.characters_out_of_range()]
        yield (
            f"The base characters range from {low:.1%} to {high:.1%}. "
            f"Ante Up characters outside that range: {', '.join(outside) or 'none'}."
        )

    def _sources(self) -> Iterator[str]:
        sources = self._balance.lp_by_source()
        bars = [
            Bar(source.replace("_", " "), lp, marked=source.startswith("final"))
            for source, lp in sources.items()
        ]
        note = f"For the average player, who scores {sum(sources.values()):.1f}. "
        note += "Orange: added at the final scoring."
        yield from self._chart("lp-by-source", "LP by source", note, bars, "{:.2f}".format)

    def _length(self) -> Iterator[str]:
        games, rounds = self._balance.games, self._balance.rounds
        width = 1 + (max(rounds) - min(rounds)) // 25
        bars = [
            Bar(
                f"{first}-{first + width - 1} rounds" if width > 1 else f"{first} rounds",
                sum(rounds[first + more] for more in range(width)) / len(games),
            )
            for first in range(min(rounds), max(rounds) + 1, width)
        ]
        note = (
            f"Share of games. The average is {sum(g.rounds for g in games) / len(games):.1f} "
            f"rounds, or {sum(g.turns for g in games) / len(games):.1f} turns."
        )
        yield from self._chart("game-length", "Game length", note, bars, _per_cent)

    def _house(self) -> Iterator[str]:
        yield "## Cards and tokens"
        yield (
            "The win rate of whoever turned each one over. One stands out, as a trap or a "
            f"game-winner, if its whole interval is more than {100 * SWING:.0f} points from the "
            "rate for its kind."
        )
        for table in HOUSE_TABLES:
            if rates := self._balance.entries(table):
                entries, usual = getattr(self._balance.content, table), pooled(rates.values())
                named = {f"{_title(entries[name])} (`{name}`)": r for name, r in rates.items()}
                odd = [name for name, rate in named.items() if stands_out(rate, usual)]
                yield f"### {table.replace('_', ' ').capitalize()}"
                yield f"All together: {usual:.1%}. Standing out: {', '.join(odd) or 'none'}."
                yield _table(named)

    def _rates(
        self,
        name: str,
        title: str,
        rates: Mapping[str, Rate],
        marked: Sequence[str] = (),
        mark: str = "",
    ) -> Iterator[str]:
        bars = [Bar(key, r.share, r.interval, r.par, key in marked) for key, r in rates.items()]
        note = f"{_KEY} Orange: {mark}." if mark else _KEY
        yield from self._chart(name, title, note, bars, _per_cent)
        yield _table(rates)

    def _chart(
        self, name: str, title: str, note: str, bars: list[Bar], figure: Callable[[float], str]
    ) -> Iterator[str]:
        (self._folder / f"{name}.png").write_bytes(bar_chart(title, note, bars, figure))
        yield f"## {title}"
        yield f"![{title}. {note}]({name}.png)"


def _table(rates: Mapping[str, Rate]) -> str:
    rows = [
        f"| {name} | {r.games:,} | {r.share:.1%} | {r.interval[0]:.1%} to {r.interval[1]:.1%} |"
        for name, r in rates.items()
    ]
    return "\n".join(["| | Played | Won | 95% interval |", "|---|--:|--:|--:|", *rows])


def _title(entry: Entry) -> str:
    return entry.title.get("en", entry.id)


def _per_cent(share: float) -> str:
    return f"{share:.1%}"


class Trade(NamedTuple):
    test: str
    is_lived: Callable[[Career], bool]


def robs(career: Career) -> bool:
    return not career.deeds.isdisjoint(ROBBERIES)


TRADES: Final[dict[Leaning, Trade]] = {
    "prospector": Trade("Prospects and sells gold", lambda c: {"prospect", "deposit"} <= c.deeds),
    "rancher": Trade("Delivers cattle or longhorns", lambda c: "deliver" in c.deeds),
    "lawman": Trade("Ends with 3 or more Marshal points", lambda c: c.mp >= 3),
    "gambler": Trade(
        "Opens poker or Faro, or challenges a high roller",
        lambda c: not c.deeds.isdisjoint(("poker", "high_stakes", "faro", "challenge")),
    ),
    "outlaw": Trade("Robs the bank, the train or a player", robs),
}


def trades_table(careers: Sequence[tuple[Leaning, Career]]) -> str:
    rows = [
        "| Leaning | Lives by its trade | Played | Does so | Robs | Tries an arrest | Wins |",
        "|---|---|--:|--:|--:|--:|--:|",
    ]
    for leaning, trade in TRADES.items():
        if own := [career for whose, career in careers if whose == leaning]:
            tests = (trade.is_lived, robs, lambda c: "arrest" in c.deeds, lambda c: c.won)
            shares = " | ".join(f"{sum(map(test, own)) / len(own):.0%}" for test in tests)
            rows.append(f"| {leaning.title()} | {trade.test} | {len(own):,} | {shares} |")
    return "\n".join(rows)
