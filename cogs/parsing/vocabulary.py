"""The words that the parsers know: those of every language's typed.toml, taken together."""

import re
from functools import cache, reduce
from typing import Any

from data.locales import LANGUAGES, typed_words


def any_of(key: str) -> str:
    """A pattern for any word that is listed under a key such as "time.next"."""
    return f"(?:{'|'.join(word for listed in _found(key) for word in listed)})"


@cache
def table(key: str) -> dict[str, Any]:
    return {word: meaning for each in _found(key) for word, meaning in each.items()}


def respell(key: str, text: str) -> str:
    """Each word that the table has becomes what it stands for."""
    return re.sub(r"\w+", lambda word: table(key).get(word[0], word[0]), text)


def _found(key: str) -> list[Any]:
    path = key.split(".")
    found = [
        reduce(lambda part, name: part.get(name, {}), path, typed_words(each)) for each in LANGUAGES
    ]
    if not any(found):
        raise KeyError(key)
    return found
