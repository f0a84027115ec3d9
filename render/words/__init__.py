"""Everything the bot says, in English and German, as Discord markdown."""

from data.locales import LANGUAGES
from render.words.core.language import Family, Words, words_for
from render.words.core.safety import clip, escape, length, plain_name, safe_name

__all__ = [
    "LANGUAGES", "Family", "Words", "clip", "escape", "length", "plain_name", "safe_name",
    "words_for",
]  # fmt: skip
