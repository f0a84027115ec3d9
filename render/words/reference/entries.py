"""Any content entry in full, as `/rules` shows it: what it does, and whose design it is."""

from functools import singledispatch
from typing import Final

from engine.box.board import Space
from engine.box.content import (
    CattleToken,
    Character,
    Deed,
    Encounter,
    FightCard,
    Foe,
    FrontierToken,
    Goal,
    HighRoller,
    Item,
    ManInBlackCard,
    PokerCard,
    Story,
    Upheaval,
)
from engine.box.entry import Entry
from engine.box.rewards import NOTHING
from engine.core.events import Table
from engine.powers import POWERS
from render.words.core import describe
from render.words.core.describe import DOT, KIND, PIECE, POWER, TRIGGER, reward, sentence_case
from render.words.core.language import Family
from render.words.core.voice import LOCATION, Voice

TABLE: Final = Family("table-{}", Table)
_DEED: Final = Family("deed-{}", Deed)
_AREA: Final = Family("area-{}", ("town", "outside", "train"))
_RIDER: Final = Family("rider-{}", ("duel", "rob", "ride", "poker"))
#: Powers with more to say than fits beside a choice.
_FINE_PRINT: Final = Family("fine-print-{}", [name for name in POWERS if POWERS[name].fine_print])


def summary(voice: Voice, which: Entry) -> str:
    """Markdown: a heading, the flavour line and the effect."""
    flavour = voice.words.text(which.flavour)
    lines = [f"### {heading(voice, which)}", f"*{flavour}*" if flavour else ""]
    return "\n".join(filter(None, [*lines, *effect(which, voice)]))


def entry(voice: Voice, which: Entry) -> str:
    """The summary, with the fine print and the source."""
    words = voice.words
    source = words("entry-house" if which.source == "house" else "entry-published")
    note = f"-# {source} {words.text(which.note)}".rstrip()
    return "\n".join([summary(voice, which), *_fine_print(voice, which), note])


def heading(voice: Voice, which: Entry) -> str:
    if isinstance(which, Space):
        return voice.place(which.id)
    if isinstance(which, FightCard):
        return voice.words("entry-fight-card", rank=which.id)
    if isinstance(which, ManInBlackCard) and not which.title:
        return voice.words("entry-rider-card", number=which.id)
    if isinstance(which, CattleToken | FrontierToken) and not which.title:
        return sentence_case(reward(voice, which.reward))
    return voice.title(which)


def in_table(voice: Voice, table: Table, name: str) -> Entry:
    found: Entry = getattr(voice.content, table)[name]
    return found


def gist(voice: Voice, which: Entry) -> str:
    """The effect on one line."""
    return " ".join([*effect(which, voice), *_fine_print(voice, which)])


@singledispatch
def effect(which: Entry, voice: Voice) -> list[str]:
    """What an entry does, a sentence or two to a line."""
    return []


@effect.register
def _poker_card(which: PokerCard, voice: Voice) -> list[str]:
    words = voice.words
    cards = words("entry-cards", cards=" ".join(which.cards))
    return [cards, words(POWER(which.power)) + "."]


@effect.register
def _fight_card(which: FightCard, voice: Voice) -> list[str]:
    return [voice.words("entry-fight-effect", effect=describe.fight_card(voice, which.id))]


@effect.register
def _item(which: Item, voice: Voice) -> list[str]:
    words = voice.words
    facts = [words(KIND(which.kind)), words.money(which.price)]
    lines = [
        DOT.join(facts + [words("entry-promo")] * which.promo) + ".",
        DOT.join(describe.item_parts(voice, which.id, new=True)) + ".",
    ]
    if which.upgraded:
        upgraded = describe.item(voice, which.id, upgraded=True)
        lines.append(words("entry-upgraded", price=words.money(which.price), effect=upgraded))
    return lines


@effect.register
def _character(which: Character, voice: Voice) -> list[str]:
    words = voice.words
    return [
        words("entry-starts", places=describe.starts(voice, which.id)),
        words("entry-kit", kit=describe.kit(voice, which.id)),
        words("entry-ability", ability=describe.ability(voice, which.id)),
    ]


@effect.register
def _upheaval(which: Upheaval, voice: Voice) -> list[str]:
    words = voice.words
    lines = [
        words(
            "entry-places",
            piece=words(PIECE(placed.piece), count=placed.count),
            places=words.one_of(map(voice.place, placed.at)),
        )
        for placed in which.place
    ]
    if which.hideouts:
        lines.append(words("entry-hideouts", letters=words.all_of(which.hideouts)))
    if which.train_to:
        lines.append(words("entry-train", to=voice.to(which.train_to)))
    if which.sheriff_steps:
        lines.append(words("entry-sheriff-steps", count=which.sheriff_steps))
    if which.sheriff_to:
        lines.append(words("entry-sheriff-to", to=voice.to(which.sheriff_to)))
    return lines


@effect.register
def _story(which: Story, voice: Voice) -> list[str]:
    words = voice.words
    lines = [
        words("entry-trigger", trigger=words(TRIGGER(which.trigger))),
        words("entry-story-reward", fight=which.fight, reward=reward(voice, which.reward)),
    ]
    if which.others != NOTHING:
        lines.append(words("entry-story-others", reward=reward(voice, which.others)))
    return lines + _upheaval(which, voice)


@effect.register
def _encounter(which: Encounter, voice: Voice) -> list[str]:
    words, win = voice.words, reward(voice, which.win)
    if not which.fight:
        return [words("entry-no-fight", reward=win)]
    lines = [words("entry-fight", count=which.fight, reward=win)]
    if which.edge:
        lines.append(words("entry-edge", count=which.edge))
    if which.loss != NOTHING:
        lines.append(words("entry-loss", reward=reward(voice, which.loss)))
    return lines


@effect.register
def _foe(which: Foe, voice: Voice) -> list[str]:
    words = voice.words
    rounds = [words("entry-rounds", count=which.rounds)] if which.rounds > 1 else []
    return [words("entry-fight", count=which.fight, reward=reward(voice, which.reward)), *rounds]


@effect.register
def _high_roller(which: HighRoller, voice: Voice) -> list[str]:
    return [voice.words("entry-high-roller", count=which.cards, reward=reward(voice, which.reward))]


@effect.register
def _token(which: FrontierToken | CattleToken, voice: Voice) -> list[str]:
    pays = voice.words("entry-pays", reward=reward(voice, which.reward))
    if isinstance(which, CattleToken):
        return [pays]
    return [voice.words("entry-frontier", number=which.number), pays]


@effect.register
def _goal(which: Goal, voice: Voice) -> list[str]:
    words, least = voice.words, which.holding
    names = ("money", "nuggets", "cards", "lp", "mp", "wp", "gp", "wounds", "longhorns")
    held = [describe.count(words, name, n) for name in names if (n := getattr(least, name))]
    held += [words("reward-cattle")] * least.cattle
    held += [describe.item_wanted(voice, least.item)] if least.item else []
    where = words.one_of(_area(voice, area) for area in which.at)
    parts = [
        words(_DEED(which.deed)) if which.deed else "",
        words("goal-where", places=where) if where else "",
        words("goal-holding", things=words.all_of(held)) if held else "",
        words("goal-company", count=least.company) if least.company else "",
        words("goal-costs", item=voice.item(which.costs)) if which.costs else "",
    ]
    return [" ".join(f"{part}." for part in parts if part)]


@effect.register
def _rider(which: ManInBlackCard, voice: Voice) -> list[str]:
    words = voice.words
    lines = [words(_RIDER(which.does), lp=which.lp, to=voice.to(which.to) if which.to else "")]
    if which.penalty != NOTHING:
        penalty = "rider-penalty-unwounded" if which.spares_wounded else "rider-penalty"
        lines.append(words(penalty, reward=reward(voice, which.penalty)))
    if which.hideouts:
        lines.append(words("entry-hideouts", letters=words.all_of(which.hideouts)))
    return lines


@effect.register
def _space(which: Space, voice: Voice) -> list[str]:
    words, board = voice.words, voice.content.board
    region = "entry-town" if which.id in board.towns else "entry-outside"
    lines = [words(region, region=voice.region(which.id))]
    if which.location:
        lines.append(words(LOCATION(which.location) + ".about"))
    if which.location == "hideout":
        lines.append(words("entry-letter", letter=which.letter))
    if which.id in voice.content.layout.train_stops:
        lines.append(words("entry-train-stop"))
    if which.id in board.passes:
        lines.append(words("entry-pass", to=voice.to(board.passes[which.id])))
    return [*lines, words("entry-next-to", places=", ".join(which.next))]


def _area(voice: Voice, area: str) -> str:
    if area in voice.content.spaces:
        return voice.on(area)
    if area in LOCATION:
        return voice.words(LOCATION(area) + ".any")
    if area in _AREA:
        return voice.words(_AREA(area))
    return voice.words("area-region", region=voice.title(voice.content.regions[area]))


def _fine_print(voice: Voice, which: Entry) -> list[str]:
    powers: tuple[str, ...] = ()
    match which:
        case PokerCard():
            powers = (which.power,)
        case Item():
            powers = which.basic.powers + (which.upgraded.powers if which.upgraded else ())
        case Character():
            powers = which.ability.powers
    lines = [voice.words(_FINE_PRINT(p)) for p in dict.fromkeys(powers) if p in _FINE_PRINT]
    alternate = isinstance(which, PokerCard) and which.alternate
    return lines + [voice.words("entry-alternate")] * alternate
