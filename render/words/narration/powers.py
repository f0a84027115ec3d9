"""Telling the cards, items and abilities that players use, and the items that they gain."""

from typing import Final

from engine.box.content import Face
from engine.core import events as ev
from engine.powers import BOOSTS, POWERS
from render.words.core.describe import FACE
from render.words.core.language import Family
from render.words.narration.lines import Weight
from render.words.narration.narrator import Narrator, Tellers

_ITEM: Final = Family("tell-item-{}", ("gained", "upgraded", "downgraded", "discarded", "equipped"))
_CARBINE: Final = Family("tell-carbine-{}", Face)


def _used(telling: Narrator, event: ev.Used) -> None:
    voice, words, line, seat = telling.voice, telling.words, telling.line, event.seat
    title = voice.power(event.power)
    innate = not event.card and title == voice.character(seat)
    named = (
        words("tell-ability-of", character=title) if innate else f"{event.card} *{title}*".strip()
    )
    if event.power in BOOSTS and line.last_kind in ("ride", "boosted"):
        message = "tell-boosted" if line.last_kind == "ride" else "tell-boosted-more"
        telling.does(seat, words(message, ride=line.clauses.pop().text, power=named), "boosted")
        line.perks[seat] = words("source-extra-step")
        return
    if telling.verb.startswith("use_"):
        telling.verb = "used"
    elif not POWERS[event.power].news and not _in_vain(telling, event):
        line.perks[seat] = words("source-power", power=named)
        return
    if event.power == "rumors":
        telling.begin("📖", Weight.MINOR)
    telling.line.perks.pop(seat, None)
    if event.power == "bulletproof":  # or the wound that it heals would seem to be the fight's
        line.perks[seat] = words("source-power", power=f"*{title}*")
    if event.card:
        telling.lists(seat, "played", [named], lambda cards, _: words("tell-plays", card=cards))
    else:
        telling.does(seat, words("tell-uses", item=named), "" if innate else "used")


def _in_vain(telling: Narrator, event: ev.Used) -> bool:
    """A card that is spent with no gain to name it beside."""
    return bool(event.card) and not isinstance(telling.nearby(1), ev.Changed | ev.Drew)


def _item_changed(telling: Narrator, event: ev.ItemChanged) -> None:
    words, line, seat = telling.words, telling.line, event.seat
    item = f"*{telling.voice.item(event.item)}*"
    goods = line.goods.get(seat, {}).get("", [])
    used = isinstance(telling.nearby(-1), ev.Used)
    if telling.verb == "buy" and event.change in ("gained", "upgraded"):
        _shops(telling, event)
    elif event.change == "equipped" and (line.weight == Weight.DETAIL or not line.clauses):
        telling.begin("🎒", Weight.MINOR)
        telling.does(seat, words("tell-equips", item=item))
    elif event.change == "discarded" and used and line.last_kind == "used":
        line.clauses.pop()
        telling.does(seat, words("tell-uses-up", item=item))
    elif event.change == "discarded" and used and isinstance(telling.nearby(1), ev.Changed):
        line.perks[seat] = words("source-used-up", item=item)
    elif event.change == "discarded" and used:
        telling.gets(seat, words("tell-item-used-up", item=item))
    elif event.change == "upgraded" and (gained := words(_ITEM("gained"), item=item)) in goods:
        upgraded = f"*{telling.voice.item(event.item, upgraded=True)}*"
        goods[goods.index(gained)] = words(_ITEM("gained"), item=upgraded)
    elif event.change != "equipped" or telling.in_detail(seat):
        telling.gets(seat, words(_ITEM(event.change), item=item))


def _shops(telling: Narrator, event: ev.ItemChanged) -> None:
    """An item that is bought and at once upgraded is told as bought upgraded."""
    clauses, parts = telling.line.clauses, [f"*{telling.voice.item(event.item)}*"]
    message = "tell-buys" if event.change == "gained" else "tell-upgrades"
    if telling.line.last_kind == "tell-buys" and clauses[-1].parts[-1] == parts[0]:
        message = "tell-buys"
        parts = [*clauses.pop().parts[:-1], f"*{telling.voice.item(event.item, upgraded=True)}*"]
    telling.lists(event.seat, message, parts, lambda items, _: telling.words(message, item=items))


def _rolled(telling: Narrator, event: ev.Rolled) -> None:
    """The table hears of a prospector's dice only when they are all that there is to tell."""
    words, before = telling.words, telling.nearby(-1)
    if isinstance(before, ev.Used) and before.power == "carbine":
        telling.does(event.seat, words(_CARBINE(event.faces[0])))
    elif perk := telling.verb != "prospect" and telling.line.perks.get(event.seat):
        # Among that power's gains. As a deed, it would seem to cause all that the line pays.
        rolled = words.all_of(words(FACE(face)) for face in event.faces)
        telling.gets(event.seat, words("tell-die", faces=rolled), perk)
    elif (
        telling.in_detail(event.seat) or telling.verb != "prospect" or {*event.faces} == {"gravel"}
    ):
        faces = [words(FACE(face)) for face in event.faces]
        telling.lists(
            event.seat, "dice", faces, lambda rolled, _: words("tell-rolled", faces=rolled)
        )


TELLERS: Final[Tellers] = {ev.Used: _used, ev.ItemChanged: _item_changed, ev.Rolled: _rolled}
