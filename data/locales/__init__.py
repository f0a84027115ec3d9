"""The Fluent files: one folder for each language, one file for each area of the bot."""

from importlib.resources import files
from typing import Final, TypeAlias

#: The name of a folder here, such as "de".
Language: TypeAlias = str

FALLBACK: Final[Language] = "en"
#: English first. Every language uses it for whatever messages it lacks.
LANGUAGES: Final[tuple[Language, ...]] = tuple(
    sorted(
        (path.name for path in files(__name__).iterdir() if path.name.isalpha() and path.is_dir()),
        key=lambda language: (language != FALLBACK, language),
    )
)


def language_of(locale: str) -> Language:
    """The language to speak for a locale such as "de" or "en-GB"."""
    code = locale.replace("_", "-").partition("-")[0].strip().lower()
    return next((language for language in LANGUAGES if language == code), FALLBACK)


def sources(language: Language) -> dict[str, str]:
    """The text of each of a language's files, by file name."""
    found = sorted((files(__name__) / language).iterdir(), key=lambda file: file.name)
    return {file.name: file.read_text("utf-8") for file in found if file.name.endswith(".ftl")}
