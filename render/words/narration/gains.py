"""Telling what players gain and lose, and the cards, items and abilities that had a hand in it."""

from collections.abc import Sequence
from typing import Final

from engine import events as ev
from engine.questions import Seat
from render.words import entries
from render.words.describe import CAUSE, FACE
from render.words.language import Family
from render.words.narration.lines import Weight
from render.words.narration.narrator import Narrator, Tellers

_ITEM: Final = Family("tell-item-{}", ("gained", "upgraded", "downgraded", "discarded", "equipped"))
_SAW: Final = Family("tell-saw-{}", ("drew", "took", "lost", "saw"))
#: Cards drawn at every fight and hand of poker, which only the log has room for.
_ROUTINE: Final = ("fight", "poker", "high_roller")
#: Causes that would puzzle a reader unless they are named.
_SIDE_EFFECTS: Final = ("fight_card", "marshal", "wanted", "gambler")
_BOOSTS: Final = ("sprint", "horse_step", "kit_carson")
#: Powers that are news in themselves. Any other is only named beside what it pays.
_NEWS: Final = (
    "cheat", "stick_em_up", "shootout", "wallop", "quickdraw", "bulletproof", "fools_gold",
    "derringer_swap", "carbine", "whiskey", "miners_map", "annie_oakley", "billy_the_kid",
    "yb_rowdy", "rumors",
)  # fmt: skip


def wanted_scorings(events: Sequence[ev.Event]) -> dict[int, ev.Changed]:
    """TRACK-2, by position. A turn's earlier LP from that track are points past its end."""
    found: dict[int, ev.Changed] = {}
    latest: dict[int, ev.Changed] = {}
    for position, event in enumerate(events):
        if isinstance(event, ev.Changed) and (event.cause, event.stat) == ("wanted", "lp"):
            latest = {position: event}
        elif isinstance(event, ev.TurnEnded):
            found |= {at: change for at, change in latest.items() if change.seat == event.seat}
            latest = {}
    return found


def tell_wanted_scoring(telling: Narrator, event: ev.Changed) -> None:
    telling.close()
    telling.begin("⭐", Weight.USUAL)
    telling.does(event.seat, telling.words("tell-notorious"))
    telling.tally(event.seat, "lp", event.amount)


def _changed(telling: Narrator, event: ev.Changed) -> None:
    if event.cause == "income":
        _income(telling, event.seat)
    elif event.cause == "shop":
        telling.verb = "buy"  # also when a card opened the shop
    elif event.stat == "lp":
        telling.line.weight = max(telling.line.weight, Weight.USUAL)
    telling.tally(event.seat, event.stat, event.amount, _source(telling, event.seat, event.cause))


def _drew(telling: Narrator, event: ev.Drew) -> None:
    if event.cause == "income" and telling.verb != "draft":
        _income(telling, event.seat)
    if telling.full or event.cause not in _ROUTINE:
        telling.tally(event.seat, "cards", event.count, _source(telling, event.seat, event.cause))


def _source(telling: Narrator, seat: Seat, cause: ev.Cause) -> str:
    if cause in _SIDE_EFFECTS:
        return telling.words(CAUSE(cause))
    return telling.line.perks.get(seat, "") if cause in ("card", "item", "ability") else ""


def _income(telling: Narrator, seat: Seat) -> None:
    if telling.line.last_kind != "income":
        if telling.line.weight > Weight.DETAIL:
            telling.begin("🌅", Weight.DETAIL)
        telling.does(seat, telling.words("tell-income"), "income")


def _discarded(telling: Narrator, event: ev.Discarded) -> None:
    if event.cause == "deposit":  # Fool's Gold, which is told as played
        return
    cards = " ".join(event.cards)
    if event.cause == "limit":
        telling.begin("🃏", Weight.DETAIL)
        telling.does(event.seat, telling.words("tell-discards", cards=cards))
        return
    if event.cause == "frontier" and not telling.line.clauses:  # told from the payment on
        telling.promote("🧭", Weight.USUAL)
        telling.does(event.seat, telling.words("tell-frontier"))
    if event.cause == "sheriff" and telling.line.clauses:
        telling.begin("🔫", Weight.MAJOR)
    telling.gets(event.seat, telling.words("tell-discarded", cards=cards))


def _discarded_at_random(telling: Narrator, event: ev.DiscardedAtRandom) -> None:
    telling.gets(event.seat, telling.words("tell-discarded", cards=event.card))


def _used(telling: Narrator, event: ev.Used) -> None:
    voice, words, line = telling.voice, telling.words, telling.line
    title = voice.power(event.power)
    if event.power in _BOOSTS and line.last_kind in ("ride", "boosted"):
        ride = line.clauses.pop().text
        telling.does(event.seat, words("tell-boosted", ride=ride, power=title), "boosted")
        return
    if telling.verb.startswith("use_"):
        telling.verb = "used"
    elif event.power not in _NEWS:
        line.perks[event.seat] = title
        return
    if event.power == "rumors":
        telling.begin("📖", Weight.MINOR)
    telling.line.perks.pop(event.seat, None)
    if event.card:
        card = [f"{event.card} *{title}*"]
        telling.lists(event.seat, "played", card, lambda cards, _: words("tell-plays", card=cards))
    elif title == voice.character(event.seat):
        telling.does(event.seat, words("tell-uses-ability", character=title))
    else:
        telling.does(event.seat, words("tell-uses", item=f"*{title}*"), "used")


def _item_changed(telling: Narrator, event: ev.ItemChanged) -> None:
    words, line, seat = telling.words, telling.line, event.seat
    item = f"*{telling.voice.item(event.item)}*"
    goods = line.goods.get(seat, [])
    if telling.verb == "buy" and event.change in ("gained", "upgraded"):
        _shops(telling, event)
    elif event.change == "equipped" and line.weight == Weight.DETAIL:
        telling.begin("🎒", Weight.MINOR)
        telling.does(seat, words("tell-equips", item=item))
    elif event.change == "discarded" and line.last_kind == "used":
        return
    elif event.change == "upgraded" and (gained := words(_ITEM("gained"), item=item)) in goods:
        goods[goods.index(gained)] = f"+*{telling.voice.item(event.item, upgraded=True)}*"
    elif event.change != "equipped" or telling.full:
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
    words = telling.words
    if telling.full or telling.verb != "prospect":
        faces = [words(FACE(face)) for face in event.faces]
        telling.lists(
            event.seat, "dice", faces, lambda rolled, _: words("tell-rolled", faces=rolled)
        )


def _legendary_drawn(telling: Narrator, event: ev.LegendaryDrawn) -> None:
    telling.tally(event.seat, "legendary", event.count)


def _saw_cards(telling: Narrator, event: ev.SawCards) -> None:
    name = "" if event.rival is None else telling.voice.who(event.rival)
    cards = " ".join(event.cards) or telling.words("reward-nothing")
    _secret(telling, telling.words(_SAW(event.how), cards=cards, name=name))


def _saw_entry(telling: Narrator, event: ev.SawEntry) -> None:
    voice = telling.voice
    effect = entries.gist(voice, entries.in_table(voice, event.table, event.entry))
    _secret(telling, f"{telling.words(entries.TABLE(event.table))}: {effect}")


def _saw_legendary(telling: Narrator, event: ev.SawLegendary) -> None:
    values = " + ".join(map(str, event.values))
    _secret(telling, telling.words("tell-saw-legendary", values=values))


def _secret(telling: Narrator, text: str) -> None:
    telling.line.secrets.append(text)
    telling.line.weight = max(telling.line.weight, Weight.USUAL)


TELLERS: Final[Tellers] = {
    ev.Changed: _changed,
    ev.Drew: _drew,
    ev.Discarded: _discarded,
    ev.DiscardedAtRandom: _discarded_at_random,
    ev.Used: _used,
    ev.ItemChanged: _item_changed,
    ev.Rolled: _rolled,
    ev.LegendaryDrawn: _legendary_drawn,
    ev.SawCards: _saw_cards,
    ev.SawEntry: _saw_entry,
    ev.SawLegendary: _saw_legendary,
}
