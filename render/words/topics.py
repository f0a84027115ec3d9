"""Everything that `/rules` can show: rules, chapters, content entries and places."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Final, NamedTuple

from engine.board import Region
from engine.cards import SUITS, Card, rank_of, suit_of
from engine.content import Item, PokerCard
from engine.entry import Entry
from engine.rewards import ItemKind
from engine.views import PublicView
from render.words import describe, entries, rulebook
from render.words.describe import DOT
from render.words.help import help_pages
from render.words.language import Family
from render.words.pages import MESSAGE_LENGTH
from render.words.safety import length
from render.words.voice import LOCATION, Voice

_RANK: Final = Family("rank-{}", "JQKA")
_SUIT: Final = Family("topic-suit-{}", range(len(SUITS)))
_KIND_ALSO: Final = Family("topic-also-{}", ItemKind)
#: Rules that people look for under other words than their titles'.
_ALSO: Final = Family(
    "topic-also-{}",
    ("LIM-1", "LOC-3", "FIGHT-6", "LAW-1", "LAW-3", "TRACK-1", "TRACK-2", "END-1", "END-5"),
)
#: What a newcomer meets first, explained without reference to other rules.
_TERM: Final = Family("term-{}", ("lp", "legendary", "story", "stock"))
#: The topics that list goods, and of which stores.
STOCKED: Final = {
    "term:stock": ("general_store", "trading_post"),
    "location:general_store": ("general_store",),
    "location:trading_post": ("trading_post",),
}


class Topic(NamedTuple):
    key: str  # the same in every language
    label: str
    names: tuple[str, ...]  # what people may call it
    text: Callable[[], str]
    minor: bool = False  # one of many alike, to be listed after the rest


def topics(voice: Voice) -> Iterator[Topic]:
    yield from _terms(voice)
    yield from _rules(voice)
    yield from _places(voice)
    yield _using_the_bot(voice)
    words, content = voice.words, voice.content
    major: dict[str, tuple[str, Mapping[str, Entry]]] = {
        "cards": ("topic-kind-card", content.cards),
        "items": ("topic-kind-item", content.items),
        "characters": ("topic-kind-character", content.characters),
    }
    for table, (kind, faces) in major.items():
        for face in faces.values():
            yield _entry(voice, table, words(kind), face, minor=False)
    for card in content.fight_cards.values():
        yield _entry(voice, "fight_cards", "", card, minor=True)
    for table, kind in entries.TABLE.ids.items():
        for face in getattr(content, table).values():
            yield _entry(voice, table, words(kind), face, minor=True)


def stock(voice: Voice, stores: Sequence[str], view: PublicView | None) -> str:
    """What these stores sell in the game in `view`; with no game, all that a store may sell."""
    words, items = voice.words, voice.content.items
    shelves = {words("topic-stock-varies"): [name for name in items if not items[name].promo]}
    if view is not None:
        shelves = {
            words("topic-stock", store=words(LOCATION(store))): getattr(view, store)
            for store in stores
        }
    lines = []
    for title, names in shelves.items():
        lines.append(f"**{title}**")
        for name in names:
            ware = f"- **{voice.item(name)}** {words.money(items[name].price)}"
            lines.append(ware + DOT + describe.item(voice, name))
    return "\n".join(lines)


def _terms(voice: Voice) -> Iterator[Topic]:
    words = voice.words
    for key, message in _TERM.ids.items():
        title, names = words(message + ".title"), words(message + ".also").split(", ")
        text = f"### {title}\n{words(message)}"
        yield Topic(f"term:{key}", title, (title, *names), partial(str, text))


def _entry(voice: Voice, table: str, kind: str, face: Entry, *, minor: bool) -> Topic:
    title = entries.heading(voice, face)
    names = [title]
    if isinstance(face, PokerCard):
        ranks = dict.fromkeys(map(rank_of, face.cards))
        names += [*face.cards, *ranks, *(voice.words(_RANK(r)) for r in ranks if r in _RANK)]
        names += [spelt for card in face.cards for spelt in _spelt(voice, card)]
        kind += " " + " ".join(face.cards)
    elif isinstance(face, Item):
        names += voice.words(_KIND_ALSO(face.kind)).split(", ")
    label = title if not kind or kind in title else title + DOT + kind
    text = partial(entries.entry, voice, face)
    return Topic(f"{table}:{face.id}", label, tuple(names), text, minor)


def _spelt(voice: Voice, card: Card) -> list[str]:
    """As in "7 of clubs" and "queen of hearts"."""
    words, rank, suit = voice.words, rank_of(card), _SUIT(SUITS.index(suit_of(card)))
    ranks = [rank, words(_RANK(rank))] if rank in _RANK else [rank]
    return [words(suit, rank=each) for each in ranks]


def _rules(voice: Voice) -> Iterator[Topic]:
    words = voice.words
    for chapter in rulebook.CHAPTERS:
        title = rulebook.chapter_title(words, chapter)
        label = title + DOT + words("topic-kind-chapter")
        names: tuple[str, ...] = (chapter, title.partition(" (")[0])
        yield Topic(f"chapter:{chapter}", label, names, partial(_chapter, voice, chapter))
    for number in rulebook.NUMBERS:
        title = rulebook.rule_title(words, number)
        also = words(_ALSO(number)).split(", ") if number in _ALSO else []
        names = (number, title, *also)
        yield Topic(f"rule:{number}", title + DOT + number, names, partial(_rule, voice, number))


def _rule(voice: Voice, number: str) -> str:
    words = voice.words
    heading = f"### {number}{DOT}{rulebook.rule_title(words, number)}"
    return f"{heading}\n{rulebook.rule_text(words, number)}\n-# {words('rulebook-footnote')}"


def _chapter(voice: Voice, chapter: str) -> str:
    """In full if it fits a message, and otherwise as a table of contents."""
    words, numbers = voice.words, rulebook.numbers_in(chapter)
    heading = f"### {rulebook.chapter_title(words, chapter)}"
    rules = [f"**{number}** {rulebook.rule_text(words, number)}" for number in numbers]
    whole = "\n".join([heading, *rules, f"-# {words('rulebook-footnote')}"])
    if length(whole) <= MESSAGE_LENGTH:
        return whole
    titles = [f"**{number}** {rulebook.rule_title(words, number)}" for number in numbers]
    return "\n".join([heading, *titles, f"-# {words('rulebook-contents', number=numbers[0])}"])


def _using_the_bot(voice: Voice) -> Topic:
    """Undo, hints and reminders are no rules of the game, but people look for them here."""
    page = help_pages(voice.words)[-1]
    names = tuple(voice.words("topic-also-help").split(", "))
    return Topic("help", page.title, names, partial(str, f"### {page.title}\n{page.text}"))


def _places(voice: Voice) -> Iterator[Topic]:
    words, content = voice.words, voice.content
    kind = DOT + words("topic-kind-place")
    for location in dict.fromkeys(space.location for space in content.spaces.values()):
        if location:
            name, spaces = words(LOCATION(location)), ", ".join(content.board.located(location))
            about = words(LOCATION(location) + ".about")
            text = f"### {name}\n{about}\n{words('topic-spaces', spaces=spaces)}"
            yield Topic(f"location:{location}", name + kind, (name,), partial(str, text))
    for region in content.regions.values():
        name = voice.title(region)
        yield Topic(f"region:{region.id}", name + kind, (name,), partial(_region, voice, region))
    for space in content.spaces.values():
        text_of = partial(entries.entry, voice, space)
        yield Topic(f"space:{space.id}", voice.place(space.id), (space.id,), text_of, minor=True)


def _region(voice: Voice, region: Region) -> str:
    words = voice.words
    spaces = [space for space in voice.content.spaces.values() if space.region == region.id]
    return "\n".join(
        [
            f"### {voice.title(region)}",
            words("topic-town" if region.town else "topic-outside"),
            words("topic-spaces", spaces=", ".join(space.id for space in spaces)),
            *(f"- {voice.place(space.id)}" for space in spaces if space.location),
        ]
    )
