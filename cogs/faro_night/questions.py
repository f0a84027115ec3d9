"""A private question with a button for each answer, such as "Morning or evening?".

A booking's options do not fit into a button's id, so the answers wait in memory. Nothing has been
stored yet, and after a restart the person is asked to type the command again.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Final, TypeAlias
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from cogs.common.base_bot import Bot, Interaction
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.faro_night.addresses import faro_address
from data.store.table import new_table_id
from render.message.controls import Style, button
from render.message.reply import Reply

#: What an answer leads to. It gets the interaction of the press.
Sequel: TypeAlias = Callable[[Interaction], Awaitable[Reply]]

_KEPT: Final = 1000
_MOST_ANSWERS: Final = 4

_open: WeakKeyDictionary[Bot, LRUCache[int, list[Sequel]]] = WeakKeyDictionary()


def ask(interaction: Interaction, text: str, answers: Sequence[tuple[str, Sequel]]) -> Reply:
    """One button a row, since a date is too long to share one on a phone."""
    number = new_table_id()
    leave = words_of(interaction)("faro-night-button-never-mind"), _never_mind
    offered = [*answers[:_MOST_ANSWERS], leave]
    _open.setdefault(interaction.client, LRUCache(_KEPT))[number] = [then for _, then in offered]
    rows = [
        [
            button(
                faro_address(number, "answer", amount=index),
                label,
                Style.secondary if then is _never_mind else Style.primary,
            )
        ]
        for index, (label, then) in enumerate(offered)
    ]
    return Reply(text, rows=rows)


async def take_answer(interaction: Interaction, number: int, index: int) -> Reply:
    asked = _open.get(interaction.client)
    sequels = asked.pop(number, []) if asked else []
    if index >= len(sequels):
        raise DeclinedError(words_of(interaction)("faro-night-question-over"))
    return await sequels[index](interaction)


async def _never_mind(interaction: Interaction) -> Reply:
    return Reply(words_of(interaction)("faro-night-nothing-changed"))
