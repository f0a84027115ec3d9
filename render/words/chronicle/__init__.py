"""Tells what happened as a game master would: a headline, a few sentences, and the net changes.

It is a pure function of public events, so a replay reads as the channel did. The arithmetic is
left to `render.words.narration`.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import compress, groupby, zip_longest
from math import inf
from operator import not_
from typing import Final, NamedTuple

from engine.core import events as ev
from engine.core.occasions import Cause
from engine.core.questions import MAN_IN_BLACK, Seat
from render.words import Family
from render.words.chronicle.deeds import (
    BIG,
    CARDS,
    ICONS,
    Deed,
    Events,
    each,
    faro_result,
    net_tokens,
)
from render.words.chronicle.memory import Memory, fame_in
from render.words.chronicle.sentences import FAME, card_line, headline, passage, quip
from render.words.core.describe import CAUSE, DOT, TALLY_ORDER, change
from render.words.core.voice import Voice

_SENTENCES: Final = 3  # for a turn, unless more is too big to leave out
_ONE_SCREEN: Final = 350  # characters; a longer turn gets fewer sentences
_BRIEFLY: Final = 1  # for a computer player's turn that shares its post
_FILLER: Final = 9  # what weighs no more is told only if there is little else
_PICTURED: Final = 40
_PERSON: Final = 20  # more weight, among computer players' turns, for a deed with a person in it
_NET: Final = ("lp", "money", "mp", "wp", "legendary", "wounds")  # Details has the rest
_MOST_SOURCES: Final = 3
_A_SUM: Final = 30  # dollars; less needs no explaining
_RACE: Final = ("notorious", "level", "lead", "near", "end", "hoard", "last-round")
_SETBACKS: Final = ("-lost", "jailed", "black-duel", "black-rob", "black-stands")
_TRACK: Final = Family("chronicle-{}", ("mp", "wp", "gp"))


class Told(NamedTuple):
    text: str  # empty if nothing is worth telling
    moments: list[ev.PublicEvent]  # worth a picture, the best first


def tell(
    voice: Voice, events: Events, before: Events = (), computers: Collection[Seat] = ()
) -> Told:
    """A turn, a part of one, or several. `before` is all of the game that came before."""
    game = [*before, *events]
    history = list(Memory(voice).deeds(game))
    news = [deed for deed in history if deed.at >= len(before)]
    repeats = Counter((d.turn, d.fold) for d in history if d.at < len(before))
    for deed in news:  # a repeat that an earlier post of the turn has told gets other words
        deed.nth += (again := repeats[deed.turn, deed.fold])
        deed.picks = {remark: nth + again for remark, nth in deed.picks.items()}
    # Under the picture of how things stand, a lead that is already lost would read as false.
    leads = [deed for deed in news if deed.kind.startswith(("lead", "level"))]
    turns = turns_of(deed for deed in news if all(deed is not past for past in leads[:-1]))
    shared = len(each(events, ev.TurnEnded)) > 1 or len({t[0].turn[1] for t in turns} - {None}) > 1
    brief = (*computers, MAN_IN_BLACK) if shared else ()
    whole = any(isinstance(event, ev.TurnEnded | ev.CharacterChosen) for event in events)
    for room in range(_SENTENCES, 0, -1):
        kept = [_best(turn, _BRIEFLY if turn[0].turn[1] in brief else room) for turn in turns]
        ranked = sorted(
            (deed for turn in kept for deed in turn),
            key=lambda d: -d.weight - _PERSON * bool({d.seat, d.rival} - {*brief, None}),
        )
        done = (d for d in ranked if not d.kind.endswith(("-open", "last-round")))
        top = next((deed for deed in done if whole or deed.weight >= BIG), None)
        spoken = _spoken(voice, history, ranked, computers)
        ledger = _ledger(voice, _whole_turns(game, len(before)), brief, ranked)
        lines = [f"### {ICONS[top.kind]} {headline(voice, top)}"] if top else []
        for turn in kept:
            short = turn[0].turn[1] in brief
            lines += _paragraphs(voice, turn, top, spoken, brief=short, icon=shared)
        text = "\n".join([*lines, *([f"-# {ledger}"] if ledger else [])])
        if len(text) <= _ONE_SCREEN or shared:
            break
    moments = [deed.moment for deed in ranked if deed.weight >= _PICTURED or deed is top]
    return Told(text, moments + [deed.moment for deed in news if deed.kind.startswith("wanted")])


def so_far(voice: Voice, events: Events, before: Events) -> str:
    """The turn that is being played, every deed of it, for those who watch."""
    deeds = (d for d in Memory(voice).deeds([*before, *events]) if d.at >= len(before))
    lines = [line for turn in turns_of(deeds) for line in _paragraphs(voice, turn)]
    who = voice.who(each(before, ev.TurnBegan)[-1].seat)
    return "\n".join([voice.words("chronicle-playing", who=who), *lines])


def net_changes(events: Events) -> dict[Seat, dict[str, int]]:
    """Cards are left out: they come and go all the time, and a hand shows what is left."""
    net: dict[Seat, Counter[str]] = defaultdict(Counter)
    for event in each(events, ev.Changed):
        net[event.seat][event.stat] += event.amount * (event.stat != "actions")
    for seat, tokens in net_tokens(events).items():
        net[seat]["legendary"] = tokens
    return {seat: {w: own[w] for w in TALLY_ORDER if own[w]} for seat, own in net.items()}


def in_figures(
    voice: Voice, changes: dict[str, int], fame: Counter[str], untold: Events = ()
) -> str:
    """LP name their sources, and money the biggest expense that no sentence has explained."""
    words, spent, sources = voice.words, Counter[Cause](), fame.most_common(_MOST_SOURCES)
    for paid in each(untold, ev.Changed):
        spent[paid.cause] -= paid.amount * (paid.stat == "money")
    adds_up = len(sources) > 1 and sum(lp for _, lp in sources) == changes.get("lp")
    notes = {
        "lp": [f"{lp} " * adds_up + words(FAME(source) + ".short") for source, lp in sources],
        "money": [
            words(CAUSE(cause)) + f" {words.money(-n, signed=True)}" * (-n != changes.get("money"))
            for cause, n in spent.most_common(1)
            if n >= _A_SUM
        ],
    }
    told = []
    for what, amount in changes.items():
        signed = f"{amount:+}".replace("-", "−")
        text = words(_TRACK(what), change=signed) if what in _TRACK else change(words, what, amount)
        told.append(f"{text} ({', '.join(notes[what])})" if notes.get(what) else text)
    return ", ".join(told)


def turns_of(deeds: Iterable[Deed]) -> list[list[Deed]]:
    """Turn by turn, with repeats folded together."""
    return [_folded(list(turn)) for _, turn in groupby(deeds, lambda deed: deed.turn)]


def _folded(deeds: Sequence[Deed]) -> list[Deed]:
    """A repeat joins the first of its kind, and a deed that has begun gives way to what follows."""
    kept: dict[object, Deed] = {}
    for deed, after in zip_longest(deeds, deeds[1:]):
        begun = deed.kind.endswith(("-open", "black-idle"))
        if after and (begun or _leads_to(deed, after)):
            continue
        family, *_ = key = deed.fold
        if first := kept.get(key):
            kept[key] = both = replace(
                max(deed, first, key=lambda one: one.weight),
                events=[*first.events, *deed.events],
                others=tuple(dict.fromkeys(first.others + deed.others)),
                remarks={r: n for r, n in (first.remarks | deed.remarks).items() if not n},
                picks=deed.picks | first.picks,
                times=first.times + 1,
                space=deed.space,
                nth=first.nth,
            )
            if family == "faro":
                both.kind = faro_result(both)
            elif family == "outlaw" and first.kind != deed.kind:
                both.kind = "outlaw-mixed"
            elif family == "ride":  # it is told for where it ends
                kept[key] = kept.pop(key)
        else:
            kept[key] = deed
    return list(kept.values())


def _leads_to(deed: Deed, after: Deed) -> bool:
    roped = (deed.kind, after.kind) == ("longhorn", "longhorns")
    return roped or (deed.kind == "manhunt" and after.tipped)


def _best(turn: Sequence[Deed], room: int) -> list[Deed]:
    """In their order: all that is never cut, and the weightiest of the rest as room allows."""
    kept = [deed for deed in turn if deed.weight >= BIG or not _is_doing(deed)]
    for deed in sorted(turn, key=lambda deed: -deed.weight):
        told = list(filter(_is_doing, kept))
        own = [d for d in told if deed.turn[1] in (d.seat, *d.others) and not d.tipped]
        wanted = len(told) < room and deed.weight > _FILLER
        if (wanted or deed.kind.endswith("-open") or not own) and all(d is not deed for d in kept):
            kept.append(deed)
    return [deed for deed in turn if any(deed is other for other in kept)]


def _paragraphs(
    voice: Voice,
    turn: Sequence[Deed],
    top: Deed | None = None,
    spoken: tuple[Deed, str] | None = None,
    *,
    brief: bool = False,
    icon: bool = False,
) -> list[str]:
    """The deeds, the events and stories, what a story led to, and how the race stands."""

    def paragraph(deeds: Sequence[Deed], *, marked: bool) -> list[str]:
        said = [ICONS[max(deeds, key=lambda deed: deed.weight).kind]] if marked and deeds else []
        said += [passage(voice, deeds, top, brief=brief)] if deeds else []
        minor = brief and said and all(d.weight < BIG and d is not top for d in deeds)
        quips = [spoken[1] for deed in deeds if spoken and deed is spoken[0]]
        return [" ".join(["-#", *said] if minor else said), *quips]

    story = min((deed.at for deed in turn if deed.kind == "story"), default=inf)
    deeds = [deed for deed in turn if deed.kind not in CARDS and not deed.kind.startswith(_RACE)]
    early = [deed.at < story or deed.kind == "at-large" for deed in deeds]
    lines = paragraph(list(compress(deeds, early)), marked=icon)
    for deed in turn:
        if deed.kind in CARDS:
            small = "" if deed is top else "-# "
            lines.append(f"{small}{ICONS[deed.kind]} {card_line(voice, deed)}")
    lines += paragraph(list(compress(deeds, map(not_, early))), marked=True)
    lines += paragraph([d for race in _RACE for d in turn if d.kind.startswith(race)], marked=True)
    return list(filter(None, lines))


def _is_doing(deed: Deed) -> bool:
    """All else is never cut, and takes none of a turn's room."""
    return deed.kind not in CARDS and not deed.kind.startswith((*_RACE, "gunman"))


def _spoken(
    voice: Voice, history: Sequence[Deed], ranked: Sequence[Deed], computers: Collection[Seat]
) -> tuple[Deed, str] | None:
    """A post's one line in character: a computer player's, at the best of its big fights."""

    def sides(deed: Deed) -> list[tuple[Seat | None, bool]]:
        won = not deed.kind.endswith(_SETBACKS)
        big = deed.weight >= BIG and isinstance(deed.moment, ev.FightEnded | ev.EndTriggered)
        return [(deed.seat, won), (deed.rival, not won)] if big else []

    for deed in ranked:
        for seat, won in sides(deed):
            if seat is not None and seat in computers:
                earlier = {d.turn for d in history if d.at < deed.at and (seat, won) in sides(d)}
                return deed, quip(voice, seat, len(earlier - {deed.turn}), won=won)
    return None


def _whole_turns(game: Events, first: int) -> Events:
    """The turns that end from that place on, so that a turn's net change stands only once."""
    began = [place for place, event in enumerate(game) if isinstance(event, ev.TurnBegan)]
    start = max((place for place in began if place <= first), default=first)
    ended = [place for place in range(first, len(game)) if isinstance(game[place], ev.TurnEnded)]
    return game[start : next((p for p in began if p > ended[-1]), len(game))] if ended else ()


def _ledger(voice: Voice, events: Events, brief: Collection[Seat], told: Iterable[Deed]) -> str:
    """A player whose turn is told in brief gets only their LP."""
    entries, fame, explained = [], fame_in(events), {id(e) for deed in told for e in deed.events}
    for seat, changes in sorted(net_changes(events).items(), key=lambda one: -one[1].get("lp", 0)):
        shown = {w: changes[w] for w in _NET[: 1 if seat in brief else None] if w in changes}
        untold = [e for e in each(events, ev.Changed) if e.seat == seat and id(e) not in explained]
        if figures := in_figures(voice, shown, fame[seat], untold):
            entries.append(f"{voice.who(seat)} {figures}")
    return DOT.join(entries)
