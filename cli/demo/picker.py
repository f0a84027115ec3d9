"""simcord's command picker knows only the English names. Discord's shows a person's own."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from simcord.preview import Preview, _commands
from simcord.preview._pages import _Page


@contextmanager
def translated_picker(locale: str) -> Iterator[None]:
    """Only the page's catalog is translated: simcord runs a command by its English entry."""
    english, build_catalog = _commands.entry_for_leaf, _commands.build_catalog

    def local(part: Mapping[str, Any], field: str) -> str:
        return str((part.get(f"{field}_localizations") or {}).get(locale) or part[field])

    def entry(
        command: Mapping[str, Any], path: list[str], leaf: Mapping[str, Any]
    ) -> dict[str, Any]:
        parts = [command]
        for name in path[1:]:
            parts.append(next(part for part in parts[-1]["options"] if part["name"] == name))
        found = english(command, path, leaf)
        found["invocation"] = " ".join(local(part, "name") for part in parts)
        found["description"] = local(leaf, "description")
        for shown, option in zip(found["options"], leaf.get("options") or (), strict=True):
            shown["label"] = local(option, "name")
            shown["description"] = local(option, "description")
            for listed, choice in zip(shown["choices"], option.get("choices") or (), strict=True):
                listed["name"] = local(choice, "name")
        return found

    def catalog(preview: Preview, page: _Page) -> dict[str, Any]:
        with patch.object(_commands, "entry_for_leaf", entry):
            return build_catalog(preview, page)

    with patch.object(_commands, "build_catalog", catalog):
        yield
