"""Fluent messages in one language."""

from collections.abc import Iterable, Mapping
from enum import Enum
from functools import cache, lru_cache
from typing import TypeAlias, get_args

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from data.locales import FALLBACK, Language, language_of, sources
from render.words.core.safety import inert

Argument: TypeAlias = str | int | float


class MessageError(LookupError):
    """The code and the Fluent files disagree. It is never a player's fault."""


class Family:
    """Message ids that are put together at run time, declared so that a test can list them.

    With `VERB = Family("verb-{}", Verb)` at the top of a module, `VERB("move")` is "verb-move".
    The members are a `Literal` type, an `Enum` (by lower-case name) or any iterable.
    """

    def __init__(self, pattern: str, members: object) -> None:
        listed = get_args(members) or members
        if not isinstance(listed, Iterable):
            raise TypeError(f"the members of {pattern} cannot be listed")
        self.pattern = pattern
        self.ids = {_key(member): pattern.format(_key(member)) for member in _flatten(listed)}

    def __call__(self, member: str | int | Enum) -> str:
        try:
            return self.ids[_key(member)]
        except KeyError:
            raise MessageError(f"{member!r} is no member of {self.pattern}") from None

    def __contains__(self, member: str | int | Enum) -> bool:
        return _key(member) in self.ids


class Words:
    """Get one from `words_for`, and call it: `words("turn-of", name=name)`."""

    def __init__(self, language: Language) -> None:
        self.language = language
        # International English has no comma before the "and".
        self._list_locale = Locale.parse("en_001" if language == "en" else language)
        self._bundle = FluentBundle([language], use_isolating=False)
        parser = FluentParser(with_spans=False)
        for source in sources(language).values():
            self._bundle.add_resource(parser.parse(source))
        # A panel asks for a hundred short messages, nearly all of them said before.
        self._remembered = lru_cache(maxsize=4096, typed=True)(self._format)

    def __call__(self, message_id: str, /, **arguments: Argument) -> str:
        """A message, or with "id.attribute" one of its attributes. Raises `MessageError`."""
        return self._remembered(message_id, **arguments)

    def __reduce__(self) -> tuple[object, ...]:
        """Another process loads its own."""
        return words_for, (self.language,)

    def _format(self, message_id: str, /, **arguments: Argument) -> str:
        name, _, attribute = message_id.partition(".")
        pattern = None
        if self._bundle.has_message(name):
            message = self._bundle.get_message(name)
            pattern = message.attributes.get(attribute) if attribute else message.value
        if pattern is None:
            if self.language == FALLBACK:
                raise MessageError(f"no message {message_id}")
            return words_for(FALLBACK)(message_id, **arguments)
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise MessageError(f"{message_id} in {self.language}: {errors[0]}")
        return str(text)

    def text(self, text: Mapping[str, str]) -> str:
        """Our language's part of a content entry's title, flavour or note."""
        return inert(text.get(self.language) or text.get(FALLBACK) or next(iter(text.values()), ""))

    def money(self, dollars: int, *, signed: bool = False) -> str:
        sign = "−" if dollars < 0 else "+" if signed else ""
        return sign + self("money", amount=abs(dollars))

    def all_of(self, parts: Iterable[str]) -> str:
        """As in "a, b and c"."""
        return format_list([*filter(None, parts)], "standard", self._list_locale)

    def one_of(self, parts: Iterable[str]) -> str:
        """As in "a, b or c"."""
        return format_list([*filter(None, parts)], "or", self._list_locale)


def words_for(locale: str) -> Words:
    """For a language or a Discord locale. Any that we do not speak gets English."""
    return _loaded(language_of(locale))


def language_name(locale: str) -> str:
    """As its speakers write it: "Deutsch"."""
    return (Locale(language_of(locale)).language_name or locale).capitalize()


@cache
def _loaded(language: Language) -> Words:
    return Words(language)


def _key(member: object) -> str:
    return member.name.lower() if isinstance(member, Enum) else str(member)


def _flatten(members: Iterable[object]) -> list[object]:
    """A union of `Literal` types nests them."""
    return [leaf for member in members for leaf in get_args(member) or [member]]
