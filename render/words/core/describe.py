"""What rewards, cards, items and abilities do, read from their data so that overrides read right.

All of it is plain text.
"""

from collections.abc import Iterable
from typing import Final, NamedTuple, get_args

from engine.box.cards import Card
from engine.box.content import Face, Piece, Traits, Trigger
from engine.box.poker_hands import Category
from engine.box.rewards import ItemKind, Reward
from engine.core.occasions import Cause, FightKind
from engine.core.views import SeatView
from engine.powers import POWERS
from render.words.core.language import Family, Words
from render.words.core.safety import length
from render.words.core.voice import Voice

DOT: Final = " · "
LABEL_LENGTH: Final = 80
DESCRIPTION_LENGTH: Final = 100

COUNTED: Final = (
    "lp", "mp", "wp", "gp", "nuggets", "legendary", "longhorns", "cards", "actions", "wounds",
)  # fmt: skip
TALLY_ORDER: Final = (
    "lp", "money", "mp", "wp", "gp", "nuggets", "longhorns", "legendary", "wounds", "cards",
    "actions",
)  # fmt: skip
COUNT: Final = Family("count-{}", COUNTED)
POWER: Final = Family("power-{}", POWERS)
KIND: Final = Family("item-kind-{}", ItemKind)
CAUSE: Final = Family("cause-{}", Cause)
FACE: Final = Family("die-{}", Face)
PIECE: Final = Family("piece-{}", Piece)
TRIGGER: Final = Family("trigger-{}", Trigger)
CATEGORY: Final = Family("poker-hand-{}", Category)
ATTACKS: Final = ("duel", "arrest", "rob")
FOE: Final = Family("foe-{}", [kind for kind in get_args(FightKind) if kind not in ATTACKS])
_DEEDS: Final = Family("reward-{}", ("heal", "discards", "random_discards"))
_UPGRADE: Final = Family("reward-upgrade-{}", ("weapon", "mount", "any"))
_NUMBERS: Final = ("speed", "edge", "edge_outside", "hand_limit", "nugget_limit")
_TRAIT: Final = Family("trait-{}", _NUMBERS)


class Label(NamedTuple):
    """Fits a button (80 characters) and the second line of an option in a menu (100)."""

    label: str
    description: str = ""


def count(words: Words, what: str, amount: int, *, signed: bool = False) -> str:
    """As in "2 cards" or "−$10". `what` is "money" or one of `COUNTED`."""
    if what == "money":
        return words.money(amount, signed=signed)
    sign = "−" if amount < 0 else "+" if signed else ""
    return sign + words(COUNT(what), count=abs(amount))


def change(words: Words, what: str, amount: int) -> str:
    """As in "+2 cards", "−$10" or "1 wound healed"."""
    if what == "wounds" and amount < 0:
        return words("reward-heal", count=-amount)
    return count(words, what, amount, signed=True)


def fitting(parts: Iterable[str], limit: int) -> str:
    """The parts that fit on a line, the earlier ones first. The very first is always kept."""
    line = ""
    for part in filter(None, parts):
        if not line or length(line + DOT + part) <= limit:
            line = line + DOT + part if line else part
    return line


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def reward(voice: Voice, what: Reward) -> str:
    """A phrase such as "$30 and 1 card"."""
    words = voice.words
    sure = words.all_of(_parts(voice, what))
    if not what.choice:
        return sure or words("reward-nothing")
    either = words.one_of(_option(voice, option) for option in what.choice)
    return words("reward-then", sure=sure, either=either) if sure else either


def _option(voice: Voice, option: Reward) -> str:
    if option.choice:
        return f"({reward(voice, option)})"
    return " + ".join(_parts(voice, option)) or voice.words("reward-nothing")


def _parts(voice: Voice, what: Reward) -> list[str]:
    words = voice.words
    parts = [words.money(what.money)] if what.money else []
    for name in COUNTED:
        if amount := getattr(what, name):
            part = count(words, name, amount)
            pardon = name == "mp" and what.even_if_wanted
            parts.append(words("reward-even-if-wanted", points=part) if pardon else part)
    if what.dice:
        parts.append(words("reward-dice", count=what.dice, cards=what.gravel_cards))
    parts += [
        words("reward-cattle") if what.cattle else "",
        item_wanted(voice, what.item + "+" * what.upgraded) if what.item else "",
        words(_UPGRADE(what.upgrade)) if what.upgrade else "",
        *(words(_DEEDS(name), count=n) for name in _DEEDS.ids if (n := getattr(what, name))),
        words("reward-arrest") if what.arrest else "",
    ]
    return [part for part in parts if part]


def item_wanted(voice: Voice, name: str) -> str:
    """An item's id or a kind of item, with a trailing "+" if upgraded."""
    kind = name.rstrip("+")
    if kind not in KIND:
        return voice.item(name)
    return voice.words(KIND(kind) + (".any" if kind == name else ".any-upgraded"))


def traits(voice: Voice, what: Traits) -> list[str]:
    words = voice.words
    parts = [words(_TRAIT(name), count=n) for name in _NUMBERS if (n := getattr(what, name))]
    if what.money_limit:
        parts.append(words("trait-money_limit", money=words.money(what.money_limit)))
    if what.wins_ties:
        parts.append(words("trait-wins_ties"))
    return parts + [words(POWER(power)) for power in what.powers]


def card(voice: Voice, which: Card) -> Label:
    return Label(voice.card(which), voice.words(POWER(voice.faces[which].power)))


def power_at_hand(voice: Voice, view: SeatView, power: str) -> str:
    """As in "7♥ Reputation", "Gazette" or "Y.B. Rowdy's ability", so that its price is plain."""
    title = voice.power(power)
    if title == voice.character(view.seat):
        return voice.words("tell-ability-of", character=title)
    held = (voice.card(each) for each in view.hand if voice.faces[each].power == power)
    playing = view.fight and view.fight.own.card and voice.faces[view.fight.own.card].power == power
    return title if playing else next(held, title)


def item_parts(voice: Voice, name: str, upgraded: bool = False, *, new: bool = False) -> list[str]:
    """What one side does. `new` adds what happens on gaining it."""
    words, found = voice.words, voice.content.items[name]
    upgraded = upgraded and found.upgraded is not None
    parts = traits(voice, found.upgraded if upgraded and found.upgraded else found.basic)
    if new and found.when_gained != Reward():
        parts.append(words("item-when-gained", reward=reward(voice, found.when_gained)))
    if new and found.event_when_gained:
        parts.append(words("item-event-when-gained"))
    if upgraded and found.lp:
        parts.append(words("item-lp", count=found.lp))
    return parts or [words("item-idle" if found.upgraded and not upgraded else "item-no-effect")]


def item(voice: Voice, name: str, upgraded: bool = False) -> str:
    return DOT.join(item_parts(voice, name, upgraded))


def ability(voice: Voice, character: str) -> str:
    parts = traits(voice, voice.content.characters[character].ability)
    return DOT.join(parts) or voice.words("item-no-effect")


def kit(voice: Voice, character: str) -> str:
    """What a character starts with."""
    start = voice.content.characters[character].kit
    names = ("money", "cards", "mp", "wp", "gp", "nuggets", "wounds")
    counts = [count(voice.words, name, n) for name in names if (n := getattr(start, name))]
    if start.gp_pays and (points := count(voice.words, "gp", start.gp)) in counts:
        counts[counts.index(points)] = voice.words("kit-gp-pays", points=points)
    parts = counts + [voice.item(name) for name in start.items]
    return ", ".join(parts) or voice.words("reward-nothing")


def starts(voice: Voice, character: str) -> str:
    """Spaces of one kind are named once: "Saloon R2/R4/R5"."""
    kinds: dict[str, list[str]] = {}
    for space in voice.content.characters[character].starts:
        kinds.setdefault(voice.place(space).removesuffix(space), []).append(space)
    return voice.words.one_of(kind + "/".join(spaces) for kind, spaces in kinds.items())


def fight_card(voice: Voice, rank: str) -> str:
    """What an NPC's card does to the player who faces it."""
    words, found = voice.words, voice.content.fight_cards[rank]
    parts = [
        reward(voice, found.effect) if found.effect != Reward() else "",
        words("fight-card-unstoppable") if found.unstoppable else "",
        words("fight-card-lp-only") if found.lp_only else "",
        words("fight-card-voids") if found.voids else "",
    ]
    return "; ".join(filter(None, parts)) or words("reward-nothing")
