"""`/rules`: finding a topic from what people type, in either language and with their typos."""

import re
from threading import Lock
from typing import Final, NamedTuple

from cachetools import LRUCache, cached

from data.fuzzy import closest, fold
from data.locales import LANGUAGES, Language, asking
from data.text_search import Document, Ranking, TextSearch
from engine.box.content import Content
from engine.options import GameOptions
from render.words.core.language import Words, words_for
from render.words.core.voice import Voice
from render.words.reference.topics import Topic, topics

_LONGEST: Final = 200  # characters of a question that are read
_NEAREST: Final = 3
_SHORTEST_NAME: Final = 6  # letters
_SHORTEST_QUOTE: Final = 4  # words
#: A topic is the answer if it has this share of the question's words, and this lead on the next.
_UNDERSTOOD: Final = 0.3
_LEAD: Final = 1.04


class Found(NamedTuple):
    answer: Topic | None  # None when in doubt
    nearest: list[Topic]  # the others that came close, best first


class _Index:
    """One language's topics."""

    def __init__(self, content: Content, language: Language) -> None:
        found = topics(Voice(words_for(language), content, GameOptions()))
        self.topics = {topic.key: topic for topic in found}
        major = [topic for topic in self.topics.values() if topic.weight and not topic.minor]
        # A card's name beats a question that is spelt alike, and that beats the name of a story.
        claims = [(name, topic) for topic in major for name in topic.names]
        claims += [(question, topic) for topic in major for question in topic.questions]
        claims += [(name, topic) for topic in self.topics.values() for name in topic.names]
        self.names = {_spelt(name, ""): topic.key for name, topic in reversed(claims)}
        searched = {key: topic for key, topic in self.topics.items() if topic.weight}
        self.texts = {key: _spelt(topic.text(), " ") for key, topic in searched.items()}
        documents = {key: _document(topic) for key, topic in searched.items()}
        self.search = TextSearch(asking(language), documents)

    def is_thing(self, key: str) -> bool:
        """A card, an item, a character or a place, whose name may be misspelt or cut short."""
        topic = self.topics[key]
        return bool(topic.weight) and not topic.minor and not topic.questions


def find(words: Words, content: Content, question: str) -> Found:
    """It takes a topic's key or label too. The first call for a content folder is slow."""
    indexes = _indexes(words, content)
    own, question = indexes[0].topics, question.strip()[:_LONGEST]
    if key := _named(indexes, question):
        return Found(own[key], [])
    rankings = [index.search.rank(question) for index in indexes]
    # Another language must fit clearly better, since the game's terms are alike in all.
    ranking = max(rankings, key=lambda each: _strength(each) * (1.5 if each is rankings[0] else 1))
    nearest = [own[key] for key in list(ranking.scores)[:_NEAREST]]
    best, second, *_ = *ranking.scores.values(), 0, 0
    if nearest and ranking.understood >= _UNDERSTOOD and best >= _LEAD * second:
        return Found(nearest[0], [t for t in nearest[1:] if ranking.scores[t.key] > best / 2])
    return Found(None, nearest)


def suggest(words: Words, content: Content, typed: str, most: int = 25) -> list[Topic]:
    """For autocomplete, best first. With nothing typed, a newcomer's first questions."""
    indexes, begun = _indexes(words, content), _spelt(typed[:_LONGEST], "")
    own = indexes[0].topics
    if not begun:
        return [] if typed.strip() else list(own.values())[:most]
    answer, nearest = find(words, content, typed)
    completed = [
        own[key]
        for index in indexes
        for key, topic in index.topics.items()
        if any(_spelt(name, "").startswith(begun) for name in topic.names)
    ]
    ranked = filter(None, [answer, *completed, *nearest])
    return list({topic.key: topic for topic in ranked}.values())[:most]


def sought(question: str) -> str:
    """Of "where is the bank?", "bank". Empty for any other question."""
    for language in LANGUAGES:
        for pattern in asking(language).whereabouts:
            if match := re.fullmatch(pattern, question.strip(" ?!.")[:_LONGEST], re.IGNORECASE):
                return match["place"]
    return ""


def _named(indexes: list[_Index], question: str) -> str | None:
    """The key of the one topic that the question names, quotes or asks the way to."""
    own = indexes[0].topics
    # Some clients send a suggestion's label, not its key.
    if chosen := [key for key, topic in own.items() if question in (key, topic.label)]:
        return chosen[0]
    whole, spaced, place = _spelt(question, ""), _spelt(question, " "), _spelt(sought(question), "")
    for index in indexes:
        if whole in index.names:
            return index.names[whole]
    spaces = (f"space:{word.upper()}" for word in (*spaced.split(), place))
    if space := next((key for key in spaces if key in own), None):
        return space
    for index in indexes:
        places = {_spelt(t.names[0], ""): key for key, t in index.topics.items() if t.spaces}
        if place and (alike := closest(place, places, cutoff=0.8)):
            return places[alike[0]]
        things = {name: key for name, key in index.names.items() if index.is_thing(key)}
        begun = [name for name in things if name.startswith(whole)]
        if len(whole) >= _SHORTEST_NAME and (alike := begun or closest(whole, things, cutoff=0.87)):
            return things[alike[0]]
        quoting = [key for key, text in index.texts.items() if f" {spaced} " in f" {text} "]
        if len(quoting) == 1 and len(spaced.split()) >= _SHORTEST_QUOTE:
            return quoting[0]
    return None


def _document(topic: Topic) -> Document:
    if topic.minor:
        return Document(topic.names[-1:], weight=topic.weight, strict=True)
    return Document((topic.names[0], *topic.questions), topic.text(), topic.weight)


def _strength(ranking: Ranking) -> float:
    return max(ranking.scores.values(), default=0) * ranking.understood


def _indexes(words: Words, content: Content) -> list[_Index]:
    """The asker's own language first."""
    languages = sorted(LANGUAGES, key=lambda language: language != words.language)
    return [_index(content, language) for language in languages]


# An index's topics hold on to its content, so the id is not used again.
@cached(LRUCache(8), key=lambda content, language: (id(content), language), lock=Lock())
def _index(content: Content, language: Language) -> _Index:
    return _Index(content, language)


def _spelt(text: str, between: str) -> str:
    return between.join(re.findall(r"[^\W_]+|[♠♥♦♣]", fold(text)))
