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
from cogs.common.replies import Reply
from cogs.controls import Style, button
from cogs.faro_night.addresses import faro_address
from data.store.table import new_table_id

#: What an answer leads to. It gets the interaction of the press.
Step: TypeAlias = Callable[[Interaction], Awaitable[Reply]]

_KEPT: Final = 1000
_MOST_ANSWERS: Final = 4


class Questions:
    def __init__(self) -> None:
        self._open: LRUCache[int, list[Step]] = LRUCache(_KEPT)

    @staticmethod
    def of(interaction: Interaction) -> "Questions":
        return _by_bot.setdefault(interaction.client, Questions())

    def ask(
        self, interaction: Interaction, text: str, answers: Sequence[tuple[str, Step]]
    ) -> Reply:
        """One button a row, since a date is too long to share one on a phone."""
        number = new_table_id()
        leave = words_of(interaction)("faro-night-button-never-mind"), _never_mind
        offered = [*answers[:_MOST_ANSWERS], leave]
        self._open[number] = [step for _, step in offered]
        rows = [
            [
                button(
                    faro_address(number, "answer", amount=index),
                    label,
                    Style.secondary if step is _never_mind else Style.primary,
                )
            ]
            for index, (label, step) in enumerate(offered)
        ]
        return Reply(text, rows=rows)

    async def answer(self, interaction: Interaction, number: int, index: int) -> Reply:
        steps = self._open.pop(number, [])
        if index >= len(steps):
            raise DeclinedError(words_of(interaction)("faro-night-question-over"))
        return await steps[index](interaction)


_by_bot: WeakKeyDictionary[Bot, Questions] = WeakKeyDictionary()


async def _never_mind(interaction: Interaction) -> Reply:
    return Reply(words_of(interaction)("faro-night-nothing-changed"))
