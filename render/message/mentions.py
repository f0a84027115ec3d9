"""Makes each command that a message names in backticks clickable, as it is sent.

Discord follows a mention only under a command's English name, whatever the reader's language.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Final

from render.words import length

_NAMED: Final = re.compile(r"(?<!\\)`/([^`\n]+)`")
_SUBCOMMAND: Final = 1  # among the types of option

#: By a command's whole name in any language. Empty until Discord has told us their ids.
_mentions: dict[str, str] = {}


def learn_mentions(payload: Iterable[Mapping[str, Any]], ids: Mapping[str, int]) -> None:
    """`payload` is the commands as we send them, and `ids` what Discord has numbered them."""
    _mentions.clear()
    for command in (command for command in payload if command["name"] in ids):
        leaves = [[command, leaf] for leaf in command["options"] if leaf["type"] == _SUBCOMMAND]
        for path in leaves or [[command]]:
            mention = f"</{_name(path, '')}:{ids[command['name']]}>"
            for locale in ("", *command.get("name_localizations", ())):
                _mentions[_name(path, locale)] = mention


def clickable(text: str, limit: int) -> str:
    """As many of its commands as the `limit` on its length allows. What follows one stays code."""
    spare = limit - length(text)

    def mention(named: re.Match[str]) -> str:
        nonlocal spare
        words = named[1].split(" ")
        for size in (2, 1):
            if found := _mentions.get(" ".join(words[:size])):
                found += f" `{' '.join(words[size:])}`" if words[size:] else ""
                spare -= length(found) - length(named[0])
                return found if spare >= 0 else named[0]
        return named[0]

    return _NAMED.sub(mention, text)


def _name(path: Iterable[Mapping[str, Any]], locale: str) -> str:
    return " ".join(part.get("name_localizations", {}).get(locale, part["name"]) for part in path)
