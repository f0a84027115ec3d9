"""The Fluent files: one folder for each language, one file for each area of the bot."""

from importlib.resources import files
from typing import Final, Literal, TypeAlias

Language: TypeAlias = Literal["en", "de"]

LANGUAGES: Final[tuple[Language, ...]] = ("en", "de")
FALLBACK: Final[Language] = "en"


def language_of(locale: str) -> Language:
    """The language to speak for a locale such as "de" or "en-GB"."""
    code = locale.replace("_", "-").partition("-")[0].strip().lower()
    return next((language for language in LANGUAGES if language == code), FALLBACK)


def sources(language: Language) -> dict[str, str]:
    """The text of each of a language's files, by file name."""
    found = sorted((files(__name__) / language).iterdir(), key=lambda file: file.name)
    return {file.name: file.read_text("utf-8") for file in found if file.name.endswith(".ftl")}
