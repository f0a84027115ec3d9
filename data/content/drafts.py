"""Entries as typed, each with the file it came from, and how a folder's replace the box's."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple, get_args, get_origin, get_type_hints

from data.content.files import Table
from data.content.mistakes import Mistake, fold, quoted, unknown
from engine.box.content import Content
from engine.box.entry import Entry

_HINTS: Final = get_type_hints(Content)
#: The kind of entry in each table.
TABLES: Final[dict[str, type[Entry]]] = {
    name: get_args(hint)[1] if get_origin(hint) else hint for name, hint in _HINTS.items()
}
#: Tables that are one entry, and so are overridden field by field.
SINGLE: Final = tuple(name for name, hint in _HINTS.items() if not get_origin(hint))

_CAPITALS: Final = ("spaces", "fight_cards")
_ID: Final = re.compile(r"[A-Za-z0-9_]{1,32}")


class Draft(NamedTuple):
    file: str
    table: str
    id: str
    fields: Table

    def mistake(self, cause: str) -> Mistake:
        return Mistake(self.file, _label(self.table, self.id), cause)


class Drafts:
    def __init__(self) -> None:
        self.tables: dict[str, dict[str, Draft]] = {name: {} for name in TABLES}
        self.mistakes: list[Mistake] = []
        #: The files of the latest layer that touched each table.
        self._touched: dict[str, dict[str, None]] = {}

    def __iter__(self) -> Iterator[Draft]:
        return (draft for table in self.tables.values() for draft in table.values())

    def blame(self, table: str, entry: str, cause: str) -> Mistake:
        if draft := self.tables[table].get(entry):
            return draft.mistake(cause)
        return Mistake(", ".join(self._touched.get(table, ())), table, cause)

    def lay(self, documents: dict[str, Table]) -> None:
        """Lay one folder's files over what is there. Their names and order do not matter."""
        self._touched = {}
        for file, document in documents.items():
            for key, value in document.items():
                if fold(key) == "replace":
                    self._clear(file, value)
        seen: dict[tuple[str, str], str] = {}
        for file, document in documents.items():
            for draft in self._entries(file, document):
                if other := seen.get((draft.table, draft.id)):
                    self.mistakes.append(draft.mistake(f"is also given in {other}."))
                    continue
                seen[draft.table, draft.id] = file
                self._touched.setdefault(draft.table, {})[file] = None
                self._put(draft)

    def _clear(self, file: str, names: object) -> None:
        tables = [name for name in TABLES if name not in SINGLE]
        for name in map(str, names if isinstance(names, list) else [names]):
            if fold(name) in tables:
                self.tables[fold(name)].clear()
                self._touched.setdefault(fold(name), {})[file] = None
            else:
                cause = unknown("a table that can be replaced", name, tables)
                self.mistakes.append(Mistake(file, "replace", cause))

    def _entries(self, file: str, document: Table) -> Iterator[Draft]:
        for key, value in document.items():
            table = fold(key)
            if table == "replace":
                continue
            if table not in TABLES:
                self.mistakes.append(Mistake(file, "", unknown("a table", key, TABLES)))
            elif not isinstance(value, dict):
                header = _label(table, "its_name")
                cause = f"start each entry with a line such as [{header}], in single brackets."
                self.mistakes.append(Mistake(file, table, cause))
            elif table in SINGLE:
                yield Draft(file, table, table, value)
            else:
                yield from self._named(file, table, value)

    def _named(self, file: str, table: str, entries: Table) -> Iterator[Draft]:
        for key, fields in entries.items():
            name = fold(key).upper() if table in _CAPITALS else fold(key)
            if not isinstance(fields, dict):
                cause = f"{quoted(key)} is not an entry. Start one with a line [{table}.its_name]."
                self.mistakes.append(Mistake(file, table, cause))
            elif not _ID.fullmatch(name):
                cause = f"{quoted(key)} cannot name an entry. Use up to 32 of a-z, 0-9 and _."
                self.mistakes.append(Mistake(file, table, cause))
            else:
                yield Draft(file, table, name, fields)

    def _put(self, draft: Draft) -> None:
        table = self.tables[draft.table]
        given = {fold(key): value for key, value in draft.fields.items()}
        if draft.table in SINGLE and draft.id in table:
            kept = {key: value for key, value in table[draft.id].fields.items() if key not in given}
            table[draft.id] = draft._replace(fields=kept | draft.fields)
        elif "remove" not in given:
            table[draft.id] = draft
        elif list(given) != ["remove"] or given["remove"] is not True:
            self.mistakes.append(draft.mistake("to remove an entry, write only remove = true."))
        elif table.pop(draft.id, None) is None:
            self.mistakes.append(draft.mistake(unknown("there to remove", draft.id, table)))


def _label(table: str, entry: str) -> str:
    return table if table in SINGLE else f"{table}.{entry}"
