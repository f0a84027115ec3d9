"""Why /shop cannot sell the item that was named: its stock, its price, or what the player owns."""

from cogs.parsing.matching import Offer, meaning
from engine.shortcuts import room_for_misc
from engine.views import SeatView
from render.words.voice import LOCATION, Voice


def why_not_for_sale(voice: Voice, view: SeatView, text: str) -> str:
    """Empty if the text names no item, or if the player is not shopping."""
    words, content, me, public = voice.words, voice.content, view.me, view.public
    verbs = [words("verb-buy"), words("verb-upgrade"), "buy", "upgrade"]
    named = meaning([Offer(i, i, (i,), (voice.item(i), *verbs)) for i in content.items], text)
    stocks = {"general_store": public.general_store, "trading_post": public.trading_post}
    here = content.spaces[me.space].location
    if named is None or here not in stocks:
        return ""
    item, title = content.items[named.value], voice.item(named.value)
    owned = item.id in me.items
    if owned and (me.items[item.id] or item.upgraded is None):
        return words("actions-shop-owned", item=voice.item(item.id, me.items[item.id]))
    if item.id not in stocks[here]:
        other = next((store for store, stock in stocks.items() if item.id in stock), None)
        stock = words.all_of(map(voice.item, stocks[here]))
        if other is None:
            return words("actions-shop-not-in-game", item=title, stock=stock)
        where = words(LOCATION(other) + ".any")
        return words("actions-shop-elsewhere", item=title, where=where, stock=stock)
    if item.price > me.money:
        message = "actions-shop-upgrade-too-dear" if owned else "actions-shop-too-dear"
        return words(message, item=title, cost=words.money(item.price), money=words.money(me.money))
    if not owned and item.kind == "misc" and room_for_misc(content, me) < 1:
        return words("actions-shop-no-room", item=title)
    return ""
