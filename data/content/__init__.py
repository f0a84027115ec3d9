"""Reads the box's TOML files into `engine.content.Content`."""

import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec

from engine.content import Content


class ContentError(Exception):
    """The content has mistakes; the message names the file, entry and cause of each."""


@cache
def load_content(folder: Path | None = None) -> Content:
    tables: dict[str, Any] = {}
    sources = [*(files("data") / "box").iterdir(), *(folder.iterdir() if folder else ())]
    for file in sorted(sources, key=lambda file: file.name):
        for name, table in tomllib.loads(file.read_text("utf-8")).items():
            if name in ("layout", "supply"):
                tables[name] = {"id": name, **table}
            else:
                entries = {key: {"id": key, **entry} for key, entry in table.items()}
                tables.setdefault(name, {}).update(entries)
    return msgspec.convert(tables, Content)
