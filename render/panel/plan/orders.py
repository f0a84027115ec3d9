"""Standing orders, as a person reads and picks them."""

from typing import Final

from engine.assist.orders import ORDERS, Order, orders_in
from engine.core.questions import Topic
from render.message.controls import Address, Option, button, menu, option
from render.message.reply import Reply
from render.panel.plan.editor import editor_page
from render.words import Family, Words
from render.words.core.voice import Voice
from services.board_game.table.snapshots import SeatSnapshot

#: Each order by the value that it has in a menu.
BY_VALUE: Final[dict[str, tuple[Topic, Order]]] = {
    f"{topic}-{order}": (topic, order) for topic, orders in ORDERS.items() for order in orders
}
_SCOPE: Final = Family("orders-scope-{}", ORDERS)
_ORDER: Final = Family("order-{}", BY_VALUE)


def order_options(words: Words, topic: Topic) -> list[Option]:
    scope = words(_SCOPE(topic) + ".about")
    return [option(f"{topic}-{o}", _title(words, topic, o), scope) for o in ORDERS[topic]]


def order_given(words: Words, topic: Topic, order: Order) -> str:
    return words("orders-given", order=_title(words, topic, order))


def orders_page(words: Words, seen: SeatSnapshot, notice: str = "") -> Reply:
    """What `/orders` shows. Where the table plays by plans, that is the plan's editor."""
    if seen.game.interruptions == "planned":
        voice = Voice.at(words, seen.content, seen.view.public, seen.game.names)
        return editor_page(voice, seen, notice=notice)
    given = orders_in(seen.standing).items()
    lines = [notice, words("orders-intro", channel=f"<#{seen.game.channel_id}>")]
    for topic, order in given:
        lines.append(f"- **{_title(words, topic, order)}**\n  {words(_SCOPE(topic) + '.about')}")
    if not given:
        lines.append(words("orders-none"))
    every = [one for topic in ORDERS for one in order_options(words, topic)]
    rows = [[menu(Address("panel", "order", seen.game.id), words("orders-give"), every)]]
    if given:
        options = [option(topic, _title(words, topic, order)) for topic, order in given]
        cancel = Address("panel", "cancel", seen.game.id)
        rows.append([menu(cancel, words("orders-cancel"), options, most=len(options))])
    faro = Address("plan", "page", seen.game.id, detail="gambling")
    rows.append([button(faro, words("plan-usual-faro"))])
    return Reply("\n".join(filter(None, lines)), rows=rows)


def _title(words: Words, topic: Topic, order: Order) -> str:
    return f"{words(_SCOPE(topic))}: {words(_ORDER(f'{topic}-{order}'))}"
