"""The closing newspaper's headlines, each from something that really happened. Plain text."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple, TypeAlias

from engine.box.poker_hands import Category
from engine.core import events as ev
from engine.core.questions import MAN_IN_BLACK, Seat
from render.words.chronicle.memory import fame_in
from render.words.chronicle.sentences import FAME
from render.words.core.describe import CATEGORY
from render.words.core.language import Argument, Family
from render.words.core.voice import Voice


class Headline(NamedTuple):
    title: str
    text: str


class _Story(NamedTuple):
    news: int  # how much the editor wants it
    seat: Seat
    headline: Headline


_Events: TypeAlias = Sequence[ev.PublicEvent]
_Deeds: TypeAlias = Sequence[tuple[Voice, ev.PublicEvent]]

#: Deeds that make the paper when one player does them most, and the news value of each time.
_FEATS: Final = {
    "bank": 5, "train": 6, "bandits": 2, "outlaws": 3, "sheriff": 6, "arrested": 5, "lawman": 6,
    "duels": 4, "robberies": 4, "gold": 1, "cabaret": 1, "cattle": 2, "frontier": 3, "faro": 4,
    "beaten": 1,
}  # fmt: skip
_FEAT: Final = Family("headline-{}", _FEATS)
_WINS: Final = {
    "bank_guard": "bank", "train_guard": "train", "bandit": "bandits", "outlaw": "outlaws",
    "claim_jumper": "outlaws", "sheriff": "sheriff", "duel": "duels", "rob": "robberies",
    "arrest": "lawman",
}  # fmt: skip
_COMEBACK: Final = 6  # LP behind


def headlines(
    voice: Voice, events: _Events, most: int = 4, voices: Mapping[int, Voice] | None = None
) -> list[Headline]:
    """The winner's comes first. After it, everyone gets a story before anyone gets a second.

    `voices` name whoever played in each turn, so that a deed stays theirs.
    """
    then, deeds = voice, []
    for event in events:
        if voices and isinstance(event, ev.TurnBegan):
            then = voices.get(event.turn, voice)
        deeds.append((then, event))
    stories = sorted([*_feats(voice, deeds), *_poker(voice, deeds)], key=lambda s: -s.news)
    told: Counter[Seat] = Counter()
    ranked = []
    for story in stories:
        ranked.append((told[story.seat], -story.news, story.headline))
        told[story.seat] += 1
    return [*_victory(voice, events), *(headline for *_, headline in sorted(ranked))][:most]


def _headline(voice: Voice, message: str, **facts: Argument) -> Headline:
    return Headline(voice.words(message, **facts), voice.words(message + ".text", **facts))


def _subject(voice: Voice, seat: Seat) -> str:
    return voice.subject(seat).replace("*", "") if seat == MAN_IN_BLACK else voice.name(seat)


def _runner_up(voice: Voice, seat: Seat) -> str:
    return voice.words("man-in-black.dative") if seat == MAN_IN_BLACK else voice.name(seat)


def _victory(voice: Voice, events: _Events) -> list[Headline]:
    over = next((event for event in events if isinstance(event, ev.GameOver)), None)
    if over is None:
        return []
    first, second, *_ = over.scores
    winners = [voice.name(score.seat) for score in over.scores if score.place == 1]
    if len(winners) > 1:
        names = voice.words.all_of(winners)
        return [_headline(voice, "headline-shared", names=names, points=first.total)]
    points: Counter[Seat] = Counter()
    behind = 0
    for event in events:
        if isinstance(event, ev.Changed) and event.stat == "lp":
            points[event.seat] += event.amount
            behind = max(behind, max(points.values()) - points[first.seat])
    margin = first.total - second.total
    message = "headline-close" if margin <= 1 else "headline-winner"
    title, text = _headline(
        voice,
        "headline-comeback" if behind >= _COMEBACK and margin > 1 else message,
        name=_subject(voice, first.seat),
        rival=_runner_up(voice, second.seat),
        points=first.total,
        margin=margin,
        behind=behind,
    )
    for source, amount in fame_in(events)[first.seat].most_common(1):
        text += " " + voice.words("headline-source", source=voice.words(FAME(source)), lp=amount)
    return [Headline(title, text)]


def _feats(voice: Voice, deeds: _Deeds) -> Iterator[_Story]:
    done: dict[str, Counter[tuple[Seat, str]]] = {feat: Counter() for feat in _FEATS}
    for then, event in deeds:
        for feat, seat, amount in _feats_in(event):
            done[feat][seat, _subject(then, seat)] += amount
    for feat, by_seat in done.items():
        for (seat, name), times in by_seat.most_common(1):
            headline = _headline(voice, _FEAT(feat), name=name, count=times)
            yield _Story(_FEATS[feat] * times, seat, headline)


def _feats_in(event: ev.PublicEvent) -> Iterator[tuple[str, Seat, int]]:
    match event:
        case ev.FightEnded(kind, (ev.Fighter(int(seat)), _), True) if kind in _WINS:
            yield _WINS[kind], seat, 1
        case ev.FightEnded(_, (ev.Fighter(int(seat)), _), False):
            yield "beaten", seat, 1
        case ev.Arrested(seat):
            yield "arrested", seat, 1
        case ev.Changed(seat, "nuggets", amount, "deposit"):
            yield "gold", seat, -amount
        case ev.Changed(seat, "lp", amount, "revel"):
            yield "cabaret", seat, amount
        case ev.Delivered(seat):
            yield "cattle", seat, 1
        case ev.Flipped(int(seat), "frontier"):
            yield "frontier", seat, 1
        case ev.FaroBonus(punters, jackpot):
            lucky = (p.seat for p in punters if any(bet.rank == jackpot for bet in p.bets))
            yield from (("faro", seat, 1) for seat in lucky)


def _poker(voice: Voice, deeds: _Deeds) -> Iterator[_Story]:
    won = [
        (hand.category, hand.seat, _subject(then, hand.seat))
        for then, event in deeds
        if isinstance(event, ev.Showdown)
        for hand in event.hands
        if hand.seat is not None and hand.seat in event.winners
    ]
    if won:
        category, seat, name = max(won)
        hand = voice.words(CATEGORY(category))
        news = 2 + 2 * category + 4 * (category >= Category.FULL_HOUSE)
        yield _Story(news, seat, _headline(voice, "headline-poker", name=name, hand=hand))
