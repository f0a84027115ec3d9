"""Loads content: reads the files, applies overrides, converts each entry and checks the whole."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files as package_files
from itertools import chain
from pathlib import Path

import msgspec

from data.content import files
from data.content.board_checks import board_faults
from data.content.box_checks import box_faults
from data.content.conversion import Fitting
from data.content.drafts import SINGLE, TABLES, Drafts
from data.content.mistakes import ContentError, Mistake
from data.content.vocabulary import references
from engine.assist.lesson import Lesson
from engine.box.content import Content
from engine.box.entry import Entry


def load_content(folder: Path | None = None) -> Content:
    """The box, overridden by the folder's entries. Raises `ContentError`.

    The box alone is read once and shared. A folder is read afresh on every call.
    """
    if folder is None:
        return _box()
    own = _folder_files(folder)
    try:
        return _build(_box_files(), own)
    except ContentError as error:
        if not (earlier := _as_in_release_1_0(error.mistakes)):
            raise
    return _build(_box_files(), earlier, own)


@cache
def load_lesson() -> Lesson:
    """The guided game of `/learn`."""
    return msgspec.toml.decode((package_files("data") / "lesson.toml").read_bytes(), type=Lesson)


@cache
def _box() -> Content:
    return _build(_box_files())


@cache
def _box_files() -> dict[str, files.Table]:
    found = sorted((package_files("data") / "box").iterdir(), key=lambda file: file.name)
    named = {f"built-in {file.name}": file for file in found if file.name.endswith(".toml")}
    return {name: msgspec.toml.decode(file.read_bytes()) for name, file in named.items()}


def _as_in_release_1_0(mistakes: Iterable[Mistake]) -> dict[str, files.Table]:
    """For a folder that lacks a space or an item which our entries have only named since then."""
    file = package_files("data.content") / "entries_of_1_0.toml"
    name, raw = f"built-in {file.name}", file.read_bytes()
    blamed = {mistake.entry for mistake in mistakes if mistake.file in _box_files()}
    tables = msgspec.toml.decode(raw, type=dict[str, files.Table])
    earlier: files.Table = {
        table: found
        for table, entries in tables.items()
        if (found := {key: entry for key, entry in entries.items() if f"{table}.{key}" in blamed})
    }
    return {name: earlier} if earlier else {}


def _folder_files(folder: Path) -> dict[str, files.Table]:
    documents: dict[str, files.Table] = {}
    mistakes: list[Mistake] = []
    for path in files.find(folder):
        name = path.relative_to(folder).as_posix()
        try:
            documents[name] = files.read(path, name)
        except ContentError as error:
            mistakes += error.mistakes
    _stop_at(mistakes)
    return documents


def _build(*layers: dict[str, files.Table]) -> Content:
    drafts = Drafts()
    for documents in layers:
        drafts.lay(documents)
    content = _fit(drafts)
    faults = chain(board_faults(content), box_faults(content))
    _stop_at([drafts.blame(*fault) for fault in faults])
    return content


def _fit(drafts: Drafts) -> Content:
    valid = references(drafts)
    mistakes = list(drafts.mistakes)
    tables: dict[str, dict[str, Entry]] = {name: {} for name in TABLES}
    for draft in drafts:
        fitting = Fitting(draft, valid)
        if entry := fitting.entry():
            tables[draft.table][draft.id] = entry
        mistakes += fitting.mistakes
    _stop_at(mistakes)
    return msgspec.convert(tables | {name: tables[name][name] for name in SINGLE}, Content)


def _stop_at(mistakes: list[Mistake]) -> None:
    if mistakes:
        raise ContentError(mistakes)
