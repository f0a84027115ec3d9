"""What typed text may mean besides one legal choice: a barred way, a refusal, a list."""

import re
from collections.abc import Mapping, Sequence

from cogs.common.refusals import DeclinedError
from cogs.parsing.matching import Offer, meaning, tokens
from cogs.parsing.vocabulary import any_of
from engine.assist.shortcuts import Shortcut, room_for_misc
from engine.assist.wayfinding import foes_in, steps_left, toward
from engine.core.questions import PASS, ActionVerb, Refusal
from engine.core.views import SeatView
from render.panel.ride_toward import is_detour
from render.words.core.voice import LOCATION, Voice
from render.words.overview.directions import directions, foe_on
from render.words.questions.choices import verb_label


def refused_verb(
    voice: Voice, refusals: Mapping[ActionVerb, Refusal | None], text: str
) -> Refusal | None:
    """Why not, if the text names only verbs that are refused: the train, of the two heists."""
    typed = set(tokens(text))
    named = [
        why
        for verb, why in refusals.items()
        if typed and typed <= set(tokens(f"{verb} {verb_label(voice, verb).label}"))
    ]
    return named[0] if len(named) == 1 and len(refusals) > 1 else None


def blocked_way(voice: Voice, view: SeatView, targets: Sequence[str]) -> str:
    """Empty if a Move gets nearer. Otherwise what blocks the way, the fight and the way round."""
    words, content = voice.words, voice.content
    onward = toward(content, view, targets)
    if view.me.space in targets or (onward and not is_detour(voice, view, onward, targets)):
        return ""
    assert view.question is not None

    def left(space: str) -> int:
        return min(content.board.distance(space, target) for target in targets)

    goal = min(targets, key=lambda target: content.board.distance(view.me.space, target))
    foes, place = foes_in(view.public), voice.place(goal)
    fights = [c.space for c in view.question.choices if c.verb == "move" and c.space in foes]
    fight = min(fights, key=left, default="")
    if not fight or left(fight) >= left(view.me.space):
        told = directions(voice, view, targets).text
        return "" if onward else f"{words('way-no-nearer', place=place)}\n{told}"
    lines = [words("way-blocked", place=place, foe=foe_on(voice, view.public, fight))]
    lines.append(words("way-offer-fight", space=fight))
    if onward:
        command = words("command-move" if onward.verb == "move" else "command-travel")
        steps = steps_left(content, view, targets)[view.me.space]
        lines.append(words("way-offer-round", command=command, space=onward.space, count=steps))
    return "\n".join(lines)


def list_parts(text: str) -> list[str]:
    parts = re.split(rf"[,;&+]|\b{any_of('names.list')}\b", text, flags=re.IGNORECASE)
    return [part for part in parts if part.strip()]


def shopping_trip(voice: Voice, view: SeatView, wishes: Sequence[str]) -> Shortcut | str:
    """Several purchases in one visit, or else the wish that is none. An item twice is upgraded."""
    assert view.question is not None
    words, items, me = voice.words, voice.content.items, view.me
    wares: dict[str, tuple[ActionVerb, str]] = {
        choice.key: ("buy" if choice.verb == "buy" else "upgrade", choice.name)
        for choice in view.question.choices
        if choice.verb in ("buy", "upgrade")
    }
    keys: list[str] = []
    for wish in wishes:
        left = [
            Offer(key, key, (key,), (voice.item(item), item, verb, verb_label(voice, verb).label))
            for key, (verb, item) in wares.items()
            if key not in keys
        ]
        if not (found := meaning(left, wish)):
            return wish
        keys.append(found.value)
        verb, item = wares[found.value]
        if verb == "buy" and items[item].upgraded:
            wares[f"upgrade:{item}"] = "upgrade", item
    bought = [items[wares[key][1]] for key in keys]
    if (cost := sum(item.price for item in bought)) > me.money:
        money = words.money(me.money)
        raise DeclinedError(words("actions-shop-total", cost=words.money(cost), money=money))
    if sum(item.kind == "misc" for item in bought) > room_for_misc(voice.content, me):
        raise DeclinedError(words("actions-shop-no-room", item=voice.title(bought[-1])))
    return Shortcut((keys[0],), (*keys[1:], PASS.key))


def why_not_for_sale(voice: Voice, view: SeatView, text: str) -> str:
    """Empty if the text names no item, or if the player is not shopping."""
    words, content, me, public = voice.words, voice.content, view.me, view.public
    verbs = [words("verb-buy"), words("verb-upgrade"), "buy", "upgrade"]
    named = meaning([Offer(i, i, (i,), (voice.item(i), *verbs)) for i in content.items], text)
    stocks, here = public.stocks, content.spaces[me.space].location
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
