"""A fight's two cards at sundown, and the cell that may follow."""

from functools import lru_cache
from typing import Final

from PIL import Image

from engine.box.cards import VALUE, rank_worth
from engine.core.events import Arrested, FightEnded, Fighter
from engine.core.occasions import FightKind
from render.pictures.cards.card_table import ribbon
from render.pictures.kit.cards import CARD_SHAPE, card_back, card_face, deal, dimmed, rimmed
from render.pictures.kit.grounds import wood
from render.pictures.kit.lettering import paragraph, write
from render.pictures.kit.palette import CREAM, GOLD, INK, RED, SILVER, WOOD, mix
from render.pictures.kit.pen import Pen, plate, stamp
from render.pictures.kit.picture import Picture, encode_small
from render.pictures.moments.stage import BUST, HIGH, Extra, Scene, name_board, stand, sundown
from render.words import Family
from render.words.core.voice import Voice

FIGHT: Final = Family("picture-fight-{}", FightKind)
FOE: Final = Family(
    "picture-foe-{}",
    ("bandit", "outlaw", "claim_jumper", "bank_guard", "train_guard", "sheriff", "story"),
)

_CARD: Final = 176
_NARROW: Final = 1280
_SITTERS: Final[dict[FightKind, str]] = {
    "bank_guard": "guard", "train_guard": "guard", "story": "outlaw",
}  # fmt: skip


def fight_picture(voice: Voice, event: FightEnded) -> Picture:
    image, alt = fight(voice, event, _NARROW)
    return encode_small(image, "fight", alt)


def fight(voice: Voice, event: FightEnded, wide: int) -> Scene:
    words, image, middle = voice.words, sundown(wide), wide / 2
    title = words(FIGHT(event.kind))
    write(image, (middle, 44), title, 66, CREAM, "display", width=wide - 2 * BUST + 40)
    write(image, (middle, 236), words("picture-versus"), 56, INK, "display", width=110)
    for side, fighter in zip((-1, 1), event.fighters, strict=True):
        x, won = middle + side * wide * 0.125, event.first_won == (side < 0)
        foe = Extra(_SITTERS.get(event.kind, event.kind), _foe(voice, event.kind))
        sitter = foe if fighter.seat is None else fighter.seat
        stand(image, voice, sitter, middle + side * wide * 0.352)
        # Whoever wins unopposed need not show a card.
        card = card_back(_CARD) if won and not fighter.card else _card(voice, fighter)
        deal(image, rimmed(card) if won else dimmed(card, WOOD, 0.22), (x, 244), 5)
        if won:
            tied = fighter.card and len({each.value for each in event.fighters}) == 1
            verdict = words("picture-wins-tie" if tied else "picture-wins")
            stamp(image, ribbon(verdict, 48, 400), (x, 114))
        if fighter.card and fighter.value != VALUE[fighter.card]:
            stamp(image, ribbon(f"= {rank_worth(fighter.value)}", 54, 220, RED), (x, 358))
    return Scene(image, _alt(voice, event, title))


def arrest(voice: Voice, event: Arrested, wide: int) -> Scene:
    words, image = voice.words, wood((wide, HIGH))
    stamp(image, plate((BUST + 70, HIGH), (120, 112, 104), radius=0), (0, 0), "lt")
    stand(image, voice, event.seat, BUST / 2 + 35)
    stamp(image, _bars(), (0, 0), "lt")
    stamp(image, name_board(voice, event.seat, BUST + 10), (BUST / 2 + 35, HIGH - 2), "mb")
    sheriff = Extra("sheriff", words("picture-foe-sheriff"))
    stand(image, voice, sheriff if event.by is None else event.by, wide - BUST / 2 - 20)
    box = (BUST + 90, 30, wide - BUST - 30, HIGH - 30)
    paragraph(image, box, words("picture-arrested"), 110, GOLD, "display", centred=True)
    return Scene(image, words("picture-alt-arrested", name=voice.name(event.seat)))


@lru_cache(maxsize=1)
def _bars() -> Image.Image:
    pen = Pen((BUST + 70, HIGH), fineness=2)
    for x in (10, 76, 142, 278, 344, 410):
        pen.box((x - 9, -5, x + 9, HIGH + 5), mix(SILVER, INK, 0.6), INK, 3)
    pen.box((-5, 14, BUST + 75, 36), mix(SILVER, INK, 0.6), INK, 3)
    return pen.image()


def _card(voice: Voice, fighter: Fighter) -> Image.Image:
    if fighter.card:
        return card_face(fighter.card, _CARD)
    blank = plate((_CARD, round(_CARD * CARD_SHAPE)), mix(WOOD, CREAM, 0.15), CREAM, 4, 16)
    box = (10, 10, _CARD - 10, blank.height - 10)
    paragraph(blank, box, voice.words("picture-no-card"), 50, CREAM, "bold", centred=True)
    return blank


def _foe(voice: Voice, kind: FightKind) -> str:
    return voice.words(FOE(kind if kind in FOE else "story"))


def _alt(voice: Voice, fight: FightEnded, title: str) -> str:
    words, names, sides = voice.words, [], []
    for fighter in fight.fighters:
        names.append(_foe(voice, fight.kind) if fighter.seat is None else voice.name(fighter.seat))
        card = fighter.card
        if fighter.card and fighter.value != VALUE[fighter.card]:
            card += f" ({words('picture-counts-as', rank=rank_worth(fighter.value))})"
        sides.append(f"{names[-1]}: {card}.")
    winner = words("picture-alt-winner", names=names[not fight.first_won], count=1)
    if not all(fighter.card for fighter in fight.fighters):
        sides = [words("picture-alt-unopposed", name=names[fight.first_won])]
    elif len({fighter.value for fighter in fight.fighters}) == 1:
        sides.append(words("picture-alt-tie"))
    return " ".join([f"{title}.", *sides, winner])
