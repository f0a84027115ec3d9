"""From a control's address to the function that handles it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias, TypeVar

from cogs.common.access import check_table
from cogs.common.base_bot import Interaction
from cogs.common.guard import guard
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from render.message.controls import Address


@dataclass(frozen=True, slots=True)
class Press:
    deed: str
    table: int
    question: str
    detail: str
    values: Sequence[str]  # what was picked in a menu, or typed into a form


Handler: TypeAlias = Callable[[Interaction, Press], Awaitable[None]]
AtTable = TypeVar("AtTable", bound=Callable[[Interaction, int], Awaitable[None]])


class _Route(NamedTuple):
    handler: Handler
    opens: bool = False
    posts: bool = False
    asks: bool = False


_routes: dict[tuple[str, str], _Route] = {}


def on_press(
    area: str, deed: str, *, opens: bool = False, posts: bool = False, asks: bool = False
) -> Callable[[Handler], Handler]:
    """`opens`: it replies with a new private message. `posts`: it needs permission to post.

    `asks`: it opens a form.
    """

    def register(handler: Handler) -> Handler:
        _routes[area, deed] = _Route(handler, opens, posts, asks)
        return handler

    return register


def on_button(
    area: str, deed: str, *, opens: bool = False, posts: bool = False
) -> Callable[[AtTable], AtTable]:
    """For a button that names only its table. A command can call the same function."""

    def register(handler: AtTable) -> AtTable:
        _routes[area, deed] = _Route(lambda to, press: handler(to, press.table), opens, posts)
        return handler

    return register


async def on_interaction(interaction: Interaction) -> None:
    """Every press and every filled-in form. discord.py's own way rebuilds the message's view."""
    data: Mapping[str, Any] = interaction.data or {}
    if "custom_id" not in data:
        return
    fields = (part["component"] for part in data.get("components", ()))
    typed = [field.get("value") or "".join(field.get("values") or ()) for field in fields]
    await _dispatch(interaction, Address.read(data["custom_id"]), typed or data.get("values", ()))


async def _dispatch(interaction: Interaction, address: Address, values: Sequence[str]) -> None:
    press = Press(address.deed, address.table, address.question, address.detail, values)
    route = _routes.get((address.area, address.deed), _Route(_unknown, opens=True))

    async def work() -> None:
        if press.table:
            await check_table(interaction, press.table)
        await route.handler(interaction, press)

    practising = address.area == "panel" and not address.table  # which posts nothing
    await guard(
        interaction, work, opens=route.opens, posts=route.posts and not practising, asks=route.asks
    )


async def _unknown(interaction: Interaction, press: Press) -> None:
    raise DeclinedError(words_of(interaction)("guard-unknown-control"))
