"""Everything that `/rules` can show: answers, rules, chapters, content entries and places."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Final, NamedTuple

from data.locales import answers, asking
from engine.box.board import Region
from engine.box.cards import SUITS, Card, rank_of, suit_of
from engine.box.content import PokerCard, Trigger
from engine.box.entry import Entry
from engine.core.views import PublicView
from render.words import Family, length
from render.words.core import describe
from render.words.core.describe import DOT, TRIGGER
from render.words.core.pages import MESSAGE_LENGTH
from render.words.core.voice import LOCATION, Voice
from render.words.reference import entries, rulebook

_RANK: Final = Family("rank-{}", "JQKA")
_SUIT: Final = Family("topic-suit-{}", range(len(SUITS)))
_ANSWERS: Final = answers()
_ANSWER: Final = Family("answer-{}", _ANSWERS)
_SHORT_TRIGGER: Final = Family("picture-trigger-{}", Trigger)
#: The topics that list goods, and of which stores.
_STOCKED: Final = {
    "answer:shopping": ("general_store", "trading_post"),
    "location:general_store": ("general_store",),
    "location:trading_post": ("trading_post",),
}


class Topic(NamedTuple):
    key: str  # the same in every language
    label: str
    names: tuple[str, ...]  # what people may call it
    text: Callable[[], str]
    details: Callable[[], str] | None = None  # the rules' own words, behind a button
    questions: Sequence[str] = ()
    spaces: Sequence[str] = ()  # of a place
    weight: float = 1  # in a search; 0 for one that is found only by its name
    minor: bool = False  # one of many alike, which a search finds only by its whole name


def topics(voice: Voice) -> Iterator[Topic]:
    """Of those that share a name, the first gets it."""
    yield from _answers(voice)
    yield from _places(voice)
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
    yield from _rules(voice)


def text_of(voice: Voice, topic: Topic, view: PublicView | None = None) -> str:
    """Markdown. Given the `view` of a game in play, a store lists that game's stock."""
    stores = _STOCKED.get(topic.key)
    return topic.text() + (f"\n{_stock(voice, stores, view)}" if stores else "")


def _stock(voice: Voice, stores: Sequence[str], view: PublicView | None) -> str:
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


def _answers(voice: Voice) -> Iterator[Topic]:
    words, questions = voice.words, asking(voice.words.language).questions
    for name, numbers in _ANSWERS.items():
        title = words(_ANSWER(name) + ".title")
        text = partial(str, f"### {title}\n{words(_ANSWER(name))}")
        rules = partial(_numbered, voice, numbers) if numbers else None
        yield Topic(f"answer:{name}", title, (title,), text, rules, questions[name])
    for trigger, message in TRIGGER.ids.items():
        names = (words(message), words(_SHORT_TRIGGER(trigger)))
        text = partial(str, f"### {names[0]}\n{words('topic-trigger')}")
        rules = partial(_numbered, voice, _ANSWERS["stories"])
        yield Topic(f"trigger:{trigger}", names[0], names, text, rules, weight=0.7, minor=True)


def _entry(voice: Voice, table: str, kind: str, face: Entry, *, minor: bool) -> Topic:
    title = entries.heading(voice, face)
    names = [title]
    if isinstance(face, PokerCard):
        ranks = dict.fromkeys(map(rank_of, face.cards))
        names += [*face.cards, *ranks, *(voice.words(_RANK(r)) for r in ranks if r in _RANK)]
        names += [spelt for card in face.cards for spelt in _spelt(voice, card)]
        kind += " " + " ".join(face.cards)
    label = title if not kind or kind in title else title + DOT + kind
    text, details = partial(entries.summary, voice, face), partial(entries.entry, voice, face)
    weight = 0.8 if minor else 1
    return Topic(
        f"{table}:{face.id}", label, tuple(names), text, details, weight=weight, minor=minor
    )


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
        names = (chapter, title.partition(" (")[0])
        yield Topic(f"chapter:{chapter}", label, names, partial(_chapter, voice, chapter), weight=0)
    for number in rulebook.NUMBERS:
        title = rulebook.rule_title(words, number)
        text = partial(_numbered, voice, [number])
        yield Topic(f"rule:{number}", title + DOT + number, (number,), text, weight=0)


def _numbered(voice: Voice, numbers: Sequence[str]) -> str:
    words = voice.words
    rules = [
        f"**{each}{DOT}{rulebook.rule_title(words, each)}**\n{rulebook.rule_text(words, each)}"
        for each in numbers
    ]
    return "\n\n".join(rules) + f"\n-# {words('rulebook-footnote')}"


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


def _places(voice: Voice) -> Iterator[Topic]:
    words, content = voice.words, voice.content
    kind = DOT + words("topic-kind-place")
    for location in dict.fromkeys(space.location for space in content.spaces.values()):
        if location:
            name, spaces = words(LOCATION(location)), content.board.located(location)
            about = words(LOCATION(location) + ".about")
            text = f"### {name}\n{about}\n{words('topic-spaces', spaces=', '.join(spaces))}"
            key, told = f"location:{location}", partial(str, text)
            yield Topic(key, name + kind, (name,), told, spaces=spaces, weight=0.7)
    for region in content.regions.values():
        name = voice.title(region)
        spaces = tuple(space.id for space in content.spaces.values() if space.region == region.id)
        about_it = partial(_region, voice, region, spaces)
        yield Topic(
            f"region:{region.id}", name + kind, (name,), about_it, spaces=spaces, minor=True
        )
    for space in content.spaces.values():
        about_it, ids = partial(entries.summary, voice, space), (space.id,)
        yield Topic(f"space:{space.id}", voice.place(space.id), ids, about_it, spaces=ids, weight=0)


def _region(voice: Voice, region: Region, spaces: Sequence[str]) -> str:
    words = voice.words
    kind = words("topic-town" if region.town else "topic-outside")
    places = [f"- {voice.place(each)}" for each in spaces if voice.content.spaces[each].location]
    listed = words("topic-spaces", spaces=", ".join(spaces))
    return "\n".join([f"### {voice.title(region)}", kind, listed, *places])
