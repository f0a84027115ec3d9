"""Ranks short documents against a question in people's own words, with SQLite's FTS5."""

import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from threading import Lock
from typing import Final, NamedTuple

import snowballstemmer

from data.fuzzy import closest, fold
from data.locales import Asking

#: What the best single phrasing counts for, beside all of a document's words.
_PHRASING: Final = 0.6
#: For a word that is by itself one of the phrasings, and so names the subject.
_KEYWORD: Final = 1.6
#: What a word of a document's text counts for, beside one of its phrasings.
_TEXT: Final = 0.4
_SHORTEST_PART: Final = 3  # of a compound
_SHORTEST_TYPO: Final = 5


class Document(NamedTuple):
    phrasings: Sequence[str]  # the ways of asking for it
    text: str = ""
    weight: float = 1
    strict: bool = False  # only for a question that has every word of its phrasings


class Ranking(NamedTuple):
    scores: dict[str, float]  # by key, best first
    understood: float  # the share of the question's words that the best document has


class TextSearch:
    """Safe in any thread."""

    def __init__(self, asking: Asking, documents: Mapping[str, Document]) -> None:
        stemmer = snowballstemmer.stemmer(asking.stemmer)
        self._stem = lru_cache(maxsize=8192)(lambda word: fold(stemmer.stemWord(word)))
        self._lock, self._documents = Lock(), documents
        self._ignored, self._compounds = set(_words(asking.ignored)), asking.compounds
        self._synonyms: dict[tuple[str, ...], str] = {}
        for line in asking.synonyms.strip().splitlines():
            group = [tuple(map(self._stem, _words(each))) for each in line.split(",")]
            self._synonyms |= dict.fromkeys(group, "".join(group[0]))
        texts = [text for each in documents.values() for text in (*each.phrasings, each.text)]
        said = set(_words(" ".join([*texts, asking.synonyms]))) - self._ignored
        self._spellings, self._stems = sorted(said), set(map(self._stem, said))
        self._light = set(self._terms(_words(asking.light)))
        self._terms_of: dict[str, set[str]] = {}
        self._keywords: dict[str, set[str]] = {}
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._db.execute("CREATE VIRTUAL TABLE documents USING fts5(key UNINDEXED, asked, text)")
        self._db.execute("CREATE VIRTUAL TABLE phrasings USING fts5(key UNINDEXED, asked)")
        for key, document in documents.items():
            self._add(key, document)

    def rank(self, question: str) -> Ranking:
        with self._lock:
            terms = set(self._terms(map(self._respelt, _words(question))))
            if not terms:
                return Ranking({}, 0)
            query = " OR ".join(f'"{term}"' for term in terms)
            whole = self._db.execute(
                "SELECT key, -bm25(documents, 0, 1, ?) FROM documents(?)", (_TEXT, query)
            ).fetchall()
            # Worst first, so that each document is left with its best.
            single = dict(
                self._db.execute("SELECT key, -rank FROM phrasings(?) ORDER BY rank DESC", (query,))
            )
        scores = {}
        for key, score in whole:
            document, keywords = self._documents[key], terms & self._keywords[key]
            if not document.strict or self._terms_of[key] <= terms:
                bonus = _PHRASING * single.get(key, 0) + _KEYWORD * len(keywords)
                scores[key] = (score + bonus) * document.weight
        best = sorted(scores, key=lambda key: -scores[key])
        telling = terms - self._light or terms
        understood = len(telling & self._terms_of[best[0]]) / len(telling) if best else 0
        return Ranking({key: scores[key] for key in best}, understood)

    def _add(self, key: str, document: Document) -> None:
        asked = [" ".join(self._terms(_words(each))) for each in document.phrasings]
        row = (key, " ".join(asked), " ".join(self._terms(_words(document.text))))
        self._terms_of[key] = {*row[1].split(), *row[2].split()}
        self._keywords[key] = {one for one in asked if " " not in one}
        self._db.execute("INSERT INTO documents VALUES (?, ?, ?)", row)
        self._db.executemany("INSERT INTO phrasings VALUES (?, ?)", ((key, one) for one in asked))

    def _terms(self, said: Iterable[str]) -> Iterator[str]:
        """The stems of the telling words, each synonym as the first of its group."""
        words = [part for word in said for part in self._parts(word)]
        stems, at = tuple(map(self._stem, words)), 0
        while at < len(words):
            run = next((n for n in (3, 2) if stems[at : at + n] in self._synonyms), 1)
            run = min(run, len(words) - at)
            if run > 1 or words[at] not in self._ignored:
                yield self._synonyms.get(stems[at : at + run], stems[at])
            at += run

    def _parts(self, word: str) -> list[str]:
        """Of a compound such as "Banküberfall", both words."""
        if self._compounds and (self._stem(word),) not in self._synonyms:
            for cut in range(len(word) - _SHORTEST_PART - 1, _SHORTEST_PART - 1, -1):
                parts = [word[:cut], word[cut:]]
                if all(self._stem(p) in self._stems and p not in self._ignored for p in parts):
                    return parts
        return [word]

    def _respelt(self, word: str) -> str:
        known = word in self._ignored or self._stem(word) in self._stems
        if known or len(word) < _SHORTEST_TYPO or len(self._parts(word)) > 1:
            return word
        # Not much looser, or "house" would be "horse".
        alike = [spelling for spelling in self._spellings if spelling[0] == word[0]]
        jumbled = (spelling for spelling in alike if sorted(spelling) == sorted(word))
        return next(chain(closest(word, alike, cutoff=0.83), jumbled), word)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub("['’`´]", "", text).lower())
