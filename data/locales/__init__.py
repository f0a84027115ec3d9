"""The Fluent files: a folder for each language, with one folder in it for each area of the bot."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Final, TypeAlias

import msgspec

#: The name of a folder here, such as "de".
Language: TypeAlias = str

_HERE: Final = Path(__file__).parent
FALLBACK: Final[Language] = "en"
#: English first. Every language uses it for whatever messages it lacks.
LANGUAGES: Final[tuple[Language, ...]] = tuple(
    sorted(
        (path.name for path in _HERE.iterdir() if path.name.isalpha() and path.is_dir()),
        key=lambda language: (language != FALLBACK, language),
    )
)


class Asking(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How people ask `/rules` in one language. en/asked.toml explains the fields."""

    stemmer: str
    ignored: str
    light: str
    synonyms: str
    whereabouts: list[str]
    questions: dict[str, list[str]]
    compounds: bool = False


def language_of(locale: str) -> Language:
    """The language to speak for a locale such as "de" or "en-GB"."""
    code = locale.replace("_", "-").partition("-")[0].strip().lower()
    return next((language for language in LANGUAGES if language == code), FALLBACK)


def sources(language: Language) -> dict[str, str]:
    """The text of each of a language's files, by its path."""
    folder = _HERE / language
    found = sorted(folder.rglob("*.ftl"))
    return {file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in found}


@cache
def typed_words(language: Language) -> dict[str, Any]:
    """The words that people type in a language. A language need not have any."""
    file = _HERE / language / "typed.toml"
    return tomllib.loads(file.read_text("utf-8")) if file.exists() else {}


@cache
def asking(language: Language) -> Asking:
    file = _HERE / language / "asked.toml"
    return (
        msgspec.toml.decode(file.read_bytes(), type=Asking) if file.exists() else asking(FALLBACK)
    )


def answers() -> dict[str, list[str]]:
    """The id of each answer of `/rules`, with the numbers of the rules that it sums up."""
    return tomllib.loads((_HERE / "answers.toml").read_text("utf-8"))
