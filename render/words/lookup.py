"""`/rules`: finding a topic from what people type, in either language and with their typos."""

import re
from enum import IntEnum
from typing import Final, NamedTuple

from cachetools import LRUCache, cached

from data.fuzzy import closest, fold
from data.locales import LANGUAGES, Language
from engine.content import Content
from engine.options import GameOptions
from engine.views import PublicView
from render.words.language import Words, words_for
from render.words.pages import MESSAGE_LENGTH
from render.words.safety import clip
from render.words.topics import STOCKED, Topic, stock, topics
from render.words.voice import Voice

_OPTION_LENGTH: Final = 100
_ATTEMPTS: Final = 3
_SHORT: Final = 3  # a word no longer than this is never taken for a typo


class Hit(NamedTuple):
    key: str
    label: str


class _Fit(IntEnum):
    """How a query fits a topic, best first."""

    NAME = 0
    WORDS = 1  # every word of the query is one of a name's
    STARTS = 2  # or starts one
    INSIDE = 3  # or is part of one, as in German compounds
    TYPO = 4
    TEXT = 5


class _Terms(NamedTuple):
    names: set[str]  # without their spaces
    words: set[str]
    text: str


class _Index:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.topics: dict[Language, dict[str, Topic]] = {}
        self.terms: dict[Language, dict[str, _Terms]] = {}
        for language in LANGUAGES:
            found = list(topics(Voice(words_for(language), content, GameOptions())))
            self.topics[language] = {topic.key: topic for topic in found}
            self.terms[language] = {topic.key: _terms(topic) for topic in found}
        every = [terms for by_key in self.terms.values() for terms in by_key.values()]
        known = {word for terms in every for word in terms.words | terms.names}
        self.vocabulary = sorted(word for word in known if len(word) > _SHORT)

    def ranked(self, language: Language, query: str) -> list[Topic]:
        own = self.topics[language]
        if query.strip() in own:
            return [own[query.strip()]]
        # Some clients send a suggestion's label, not its key.
        if chosen := [topic for topic in own.values() if topic.label == query.strip()]:
            return chosen
        asked = _words(query[:_OPTION_LENGTH])
        if not asked:
            return [] if query.strip() else list(own.values())
        # Of a whole question, such as "how do I heal", one telling word may be all that fits.
        longest = sorted(asked, key=len, reverse=True)[:_ATTEMPTS] if len(asked) > 1 else []
        attempts = [asked, *([word] for word in longest if len(word) > _SHORT)]
        found = (self._fitting(language, words) for words in attempts)
        return next(filter(None, found), [])

    def _fitting(self, language: Language, asked: list[str]) -> list[Topic]:
        own = self.topics[language]
        alike = {word: self._alike(word) for word in {*asked, "".join(asked)}}
        ranks = []
        for order, (key, topic) in enumerate(own.items()):
            fits = [
                (fit, spoken != language)
                for spoken, terms in self.terms.items()
                if (fit := _fit(asked, alike, terms[key])) is not None
            ]
            if fits:
                fit, foreign = min(fits)
                # A near miss of a rule or an item beats a word in the title of some story.
                late = topic.minor and fit != _Fit.NAME
                ranks.append((max(fit, _Fit.TYPO) if late else fit, late, foreign, order, key))
        return [own[key] for *_, key in sorted(ranks)]

    def _alike(self, word: str) -> set[str]:
        if len(word) <= _SHORT or word[-1].isdigit():
            return set()
        return set(closest(word, self.vocabulary, 3))


def search(words: Words, content: Content, query: str, most: int = 25) -> list[Hit]:
    """For autocomplete, best first. With nothing typed, the basic terms and the first rules."""
    found = _index(content).ranked(words.language, query)[:most]
    return [Hit(topic.key, clip(topic.label, _OPTION_LENGTH)) for topic in found]


def look_up(
    words: Words, content: Content, query: str, view: PublicView | None = None
) -> str | None:
    """The markdown for a hit's key, or for whatever fits typed text best.

    Given the `view` of a game in play, a store lists that game's stock.
    """
    if not (found := _index(content).ranked(words.language, query)):
        return None
    text = found[0].text()
    if stores := STOCKED.get(found[0].key):
        text += "\n" + stock(Voice(words, content, GameOptions()), stores, view)
    return clip(text, MESSAGE_LENGTH)


@cached(LRUCache(8), key=id)  # an index holds on to its content, so the id is not used again
def _index(content: Content) -> _Index:
    return _Index(content)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+|[♠♥♦♣]", fold(text))


def _terms(topic: Topic) -> _Terms:
    names = [_words(name) for name in topic.names]
    skipped = topic.minor or topic.key.startswith("chapter:")  # its rules are searched singly
    text = "" if skipped else " " + " ".join(_words(topic.text().partition("\n-# ")[0]))
    return _Terms({"".join(name) for name in names}, {w for name in names for w in name}, text)


def _fit(asked: list[str], alike: dict[str, set[str]], terms: _Terms) -> _Fit | None:
    whole = "".join(asked)
    if whole in terms.names:
        return _Fit.NAME
    fits = [_word_fit(word, alike[word], terms) for word in asked]
    found = [fit for fit in fits if fit is not None]
    options = [max(found)] if len(found) == len(fits) else []
    if any(name.startswith(whole) for name in terms.names):
        options.append(_Fit.STARTS)
    elif alike[whole] & terms.names:
        options.append(_Fit.TYPO)
    return min(options, default=None)


def _word_fit(word: str, alike: set[str], terms: _Terms) -> _Fit | None:
    if word in terms.words:
        return _Fit.WORDS
    if any(known.startswith(word) for known in terms.words):
        return _Fit.STARTS
    if len(word) > _SHORT and any(word in known for known in terms.words):
        return _Fit.INSIDE
    if alike & terms.words:
        return _Fit.TYPO
    return _Fit.TEXT if f" {word}" in terms.text else None
