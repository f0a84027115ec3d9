"""Fits an entry as typed to its shape in `engine.box.content`, forgiving what is unambiguous.

msgspec could convert a clean entry alone, but it stops at the first mistake and suggests nothing.
"""

import re
from functools import cache
from typing import Final

import msgspec
from msgspec import inspect as shape

from data.content.drafts import TABLES, Draft
from data.content.files import Table
from data.content.mistakes import Mistake, fold, quoted, unknown
from data.content.vocabulary import DOLLARS, LIMITS, AllowedWords, words
from data.locales import FALLBACK, LANGUAGES
from engine.box.entry import Entry

_MAX_DEPTH: Final = 8
_MAX_LIST: Final = 60
_UNTITLED: Final = ("layout", "supply", "spaces", "fight_cards", "man_in_black")
_SPELLINGS: Final = {"flavor": "flavour", "color": "colour"}
_TRUTHS: Final = {"true": True, "yes": True, "false": False, "no": False}

_shape_of: Final = cache(shape.type_info)


class Fitting:
    """One entry on its way. Each method takes a value, and the path that leads to it."""

    def __init__(self, draft: Draft, references: dict[str, AllowedWords]) -> None:
        self.mistakes: list[Mistake] = []
        self._draft = draft
        self._references = references

    def entry(self) -> Entry | None:
        draft = self._draft
        kind = TABLES[draft.table]
        fields = self._fit(draft.fields, _shape_of(kind), "", ())
        if self.mistakes or not isinstance(fields, dict):
            return None
        if draft.table not in _UNTITLED and not fields.get("title"):
            fields["title"] = dict.fromkeys(LANGUAGES, draft.id.replace("_", " ").title())
        return msgspec.convert({**fields, "id": draft.id}, kind)

    def _fit(self, value: object, want: shape.Type, field: str, path: tuple[str, ...]) -> object:
        match want:
            case shape.StructType():
                return self._record(value, want, path)
            case shape.UnionType():
                return self._fit(value, want.types[0], field, path)  # TOML cannot say "or None"
            case shape.VarTupleType():
                return self._list(value, want.item_type, field, path)
            case shape.TupleType():
                if not isinstance(value, list) or len(value) != len(want.item_types):
                    return self._wrong(value, f"a list of {len(want.item_types)}", path)
                return self._list(value, want.item_types[0], field, path)
            case shape.DictType():
                return self._text(value, path)
            case shape.BoolType():
                truth = _TRUTHS.get(fold(str(value)))
                return self._wrong(value, "true or false", path) if truth is None else truth
            case shape.IntType():
                return self._number(value, field, path)
            case shape.LiteralType():
                return self._word(value, words("known here", map(str, want.values)), path)
            case _:
                return self._word(value, self._references[field], path)

    def _record(self, value: object, want: shape.StructType, path: tuple[str, ...]) -> object:
        if not isinstance(value, dict):
            return self._wrong(value, "a table in { }", path)
        if len(path) > _MAX_DEPTH:
            return self._refuse("is nested too deeply.", path[:2])
        fields = {field.name: field for field in want.fields if field.name != "id"}
        fitted: Table = {}
        mistaken = False
        for key, given in value.items():
            name = _SPELLINGS.get(fold(key), fold(key))
            if name == "replace":
                self._refuse("replace must stand above the file's first [heading].", path)
            elif name not in fields:
                mistaken = True
                self._refuse(unknown("a field here", key, fields), path)
            elif name in fitted:
                self._refuse("is given twice.", (*path, name))
            elif given != "" or fields[name].required:
                label = f"{want.cls.__name__}.{name}"
                fitted[name] = self._fit(given, fields[name].type, label, (*path, name))
        # A misspelt field is most likely the missing one: one complaint is enough.
        for name, field in () if mistaken else fields.items():
            if field.required and name not in fitted:
                hint = ' Write "published" or "house".' if name == "source" else ""
                self._refuse(f"is missing.{hint}", (*path, name))
        return fitted

    def _list(self, value: object, want: shape.Type, field: str, path: tuple[str, ...]) -> object:
        given = value if isinstance(value, list) else [value]
        if len(given) > _MAX_LIST:
            return self._refuse(f"lists more than {_MAX_LIST} things.", path)
        return [self._fit(each, want, field, path) for each in given]

    def _text(self, value: object, path: tuple[str, ...]) -> object:
        """A language with no text of its own gets the English, or else the first given."""
        texts: dict[str, str] = {}
        limit = LIMITS["texts"][path[-1]]
        for key, text in (value if isinstance(value, dict) else {FALLBACK: value}).items():
            if fold(key) not in LANGUAGES:
                self._refuse(unknown("a language", key, LANGUAGES), path)
            elif not isinstance(text, str):
                self._wrong(text, "text in quotes", path)
            elif len(text := " ".join(text.split())) > limit:
                self._refuse(f"has {len(text)} characters, and at most {limit} fit.", path)
            elif text:
                texts[fold(key)] = text
        spare = texts.get(FALLBACK) or next(iter(texts.values()), "")
        return {language: texts.get(language, spare) for language in LANGUAGES if spare}

    def _number(self, value: object, field: str, path: tuple[str, ...]) -> object:
        digits = re.fullmatch(r"\s*([+-]?)\$?(\d{1,9})(?:\.0+)?\s*", str(value))
        if digits is None:
            return self._wrong(value, "a whole number", path)
        number = int(digits[1] + digits[2])
        least, most = LIMITS["numbers"].get(field, LIMITS["numbers"]["usual"])
        if not least <= number <= most:
            return self._refuse(f"must be from {least} to {most}, not {number}.", path)
        if path[-1] in DOLLARS and number % 10:
            return self._refuse(f"must be a multiple of $10, not {number}.", path)
        return number

    def _word(self, value: object, valid: AllowedWords, path: tuple[str, ...]) -> object:
        if not isinstance(value, str):
            return self._wrong(value, "a word in quotes", path)
        word = valid.spellings.get(fold(value).replace("_+", "+"))
        if word is None:
            return self._refuse(unknown(valid.what, value, valid.spellings.values()), path)
        return word

    def _wrong(self, value: object, wanted: str, path: tuple[str, ...]) -> object:
        if isinstance(value, dict | list):
            got = "a table" if isinstance(value, dict) else f"a list of {len(value)}"
        else:
            got = quoted(value) if isinstance(value, str) else str(value).lower()[:40]
        return self._refuse(f"must be {wanted}, not {got}.", path)

    def _refuse(self, cause: str, path: tuple[str, ...]) -> object:
        where = f"{'.'.join(path)}: " if path else ""
        self.mistakes.append(self._draft.mistake(where + cause))
        return None
