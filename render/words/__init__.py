"""Everything the bot says, in English and German, as Discord markdown."""

from data.locales import LANGUAGES, Language, language_of
from render.words.language import Family, MessageError, Words, words_for
from render.words.safety import clip, escape, length, plain_name, safe_name

__all__ = [
    "LANGUAGES",
    "Family",
    "Language",
    "MessageError",
    "Words",
    "clip",
    "escape",
    "language_of",
    "length",
    "plain_name",
    "safe_name",
    "words_for",
]
