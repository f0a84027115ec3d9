"""simcord's command picker knows only the English names. Discord's shows a person's own."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from simcord.preview import _commands


@contextmanager
def translated_picker(locale: str) -> Iterator[None]:
    """A command is still sent by its `path`, which stays English."""
    english = _commands.entry_for_leaf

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
            shown["description"] = local(option, "description")
            for listed, choice in zip(shown["choices"], option.get("choices") or (), strict=True):
                listed["name"] = local(choice, "name")
        return found

    with patch.object(_commands, "entry_for_leaf", entry):
        yield
