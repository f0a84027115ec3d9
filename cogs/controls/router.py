"""From a control's address to the function that handles it."""

import functools
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, TypeAlias

import discord

from cogs.common.base_bot import Interaction
from cogs.common.guard import guard
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.controls.components import ADDRESS, Address


@dataclass(frozen=True, slots=True)
class Press:
    table: int
    question: str
    detail: str
    values: Sequence[str]  # what was picked in a menu, or typed into a form


Handler: TypeAlias = Callable[[Interaction, Press], Awaitable[None]]


class _Route(NamedTuple):
    handler: Handler
    opens: bool = False
    posts: bool = False


_routes: dict[tuple[str, str], _Route] = {}


def on_press(
    area: str, deed: str, *, opens: bool = False, posts: bool = False
) -> Callable[[Handler], Handler]:
    """`opens`: it replies with a new private message. `posts`: it needs permission to post."""

    def register(handler: Handler) -> Handler:
        _routes[area, deed] = _Route(handler, opens, posts)
        return handler

    return register


class Presses(discord.ui.DynamicItem[discord.ui.Item[Any]], template=ADDRESS):
    def __init__(self, item: discord.ui.Item[Any], address: Address) -> None:
        super().__init__(item)
        self.address = address

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: discord.ui.Item[Any], match: re.Match[str]
    ) -> Self:
        return cls(item, Address.read(match))

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        data: Mapping[str, Any] = interaction.data or {}
        await dispatch(interaction, self.address, data.get("values", ()))


async def dispatch(interaction: Interaction, address: Address, values: Sequence[str]) -> None:
    press = Press(address.table, address.question, address.detail, values)
    route = _routes.get((address.area, address.deed), _Route(_unknown))
    work = functools.partial(route.handler, interaction, press)
    await guard(interaction, work, opens=route.opens, posts=route.posts)


async def _unknown(interaction: Interaction, press: Press) -> None:
    raise DeclinedError(words_of(interaction)("guard-unknown-control"))
