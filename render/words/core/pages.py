"""Text put together, and cut into Discord messages."""

from collections.abc import Iterable
from typing import Final

from render.words.core.safety import clip, length

MESSAGE_LENGTH: Final = 2000


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def paginate(text: Iterable[str], limit: int = MESSAGE_LENGTH) -> list[str]:
    """Whole lines to a page, and no heading left alone at the foot of one."""
    pages: list[list[str]] = []
    room = -1
    for line in (clip(line, limit) for line in text):
        if length(line) > room:
            last = pages[-1] if pages else []
            stranded = len(last) > 1 and last[-1].startswith("#")
            pages.append([last.pop()] if stranded and length(last[-1] + line) < limit else [])
            room = limit - sum(length(kept) + 1 for kept in pages[-1])
        pages[-1].append(line)
        room -= length(line) + 1
    return ["\n".join(page) for page in pages]
