"""A fight's reveal: two cards at sundown."""

from functools import lru_cache
from typing import Final

from PIL import Image, ImageOps

from engine.cards import VALUE, rank_worth
from engine.events import FightEnded, Fighter, FightKind
from render.pictures.card_table import WIDE, nameplate, ribbon
from render.pictures.drawings import Symbol
from render.pictures.icons import piece
from render.pictures.kit.cards import card_back, card_face, deal, dimmed, rimmed
from render.pictures.kit.lettering import paragraph, write
from render.pictures.kit.palette import CREAM, GOLD, INK, RED, WOOD, mix
from render.pictures.kit.pen import Pen, outline, plate, stamp
from render.pictures.kit.picture import Picture, encode_small
from render.pictures.seat_styles import name_of, token_of
from render.words import Family
from render.words.voice import Voice

FIGHT: Final = Family("picture-fight-{}", FightKind)
FOE: Final = Family(
    "picture-foe-{}",
    ("bandit", "outlaw", "claim_jumper", "bank_guard", "train_guard", "sheriff", "story"),
)

_HIGH: Final = 740
_CARD: Final = 250
_FACES: Final[dict[FightKind, Symbol]] = {
    "outlaw": "outlaw",
    "claim_jumper": "claim_jumper",
    "bank_guard": "guard",
    "train_guard": "guard",
    "sheriff": "sheriff",
}
_SKYLINE: Final = (
    "M0 470 L40 462 62 400 150 396 168 452 250 486 420 500 468 486 480 440 512 438 524 488 "
    "700 504 940 492 1010 456 1030 372 1128 368 1146 440 1200 462 1200 740 0 740"
)


def fight_picture(voice: Voice, fight: FightEnded) -> Picture:
    words, image = voice.words, _sundown().copy()
    title = words(FIGHT(fight.kind))
    write(image, (WIDE / 2, 66), title, 72, CREAM, "display", width=WIDE - 80)
    write(image, (WIDE / 2, 350), words("picture-versus"), 84, INK, "display", width=250)
    for index, fighter in enumerate(fight.fighters):
        x, won = (290, 910)[index], fight.first_won == (index == 0)
        # Whoever wins unopposed need not show a card.
        card = card_back(_CARD) if won and not fighter.card else _card(voice, fighter)
        card = rimmed(card) if won else dimmed(card, WOOD, 0.22)
        deal(image, card, (x, 352), 6, tilt=(4, -4)[index])
        if won:
            tied = fighter.card and len({side.value for side in fight.fighters}) == 1
            verdict = words("picture-wins-tie" if tied else "picture-wins")
            stamp(image, ribbon(verdict, 46, 540), (x, 160))
        if fighter.card and fighter.value != VALUE[fighter.card]:
            counts = words("picture-counts-as", rank=rank_worth(fighter.value))
            stamp(image, ribbon(counts, 40, 420, RED), (x, 540))
        if fighter.seat is None:
            token, name = piece(_FACES.get(fight.kind, "bandit"), 92), _foe(voice, fight.kind)
        else:
            token, name = token_of(voice, fighter.seat, 92), name_of(voice, fighter.seat)
        stamp(image, nameplate(token, name, 56, 550), (x, 654))
    return encode_small(image, "fight", _alt(voice, fight, title))


def _card(voice: Voice, fighter: Fighter) -> Image.Image:
    if fighter.card:
        return card_face(fighter.card, _CARD)
    blank = plate((_CARD, 350), mix(WOOD, CREAM, 0.15), CREAM, 4, 22)
    paragraph(blank, (16, 120, _CARD - 16, 240), voice.words("picture-no-card"), 46, CREAM, "bold")
    return blank


def _foe(voice: Voice, kind: FightKind) -> str:
    return voice.words(FOE(kind if kind in FOE else "story"))


def _alt(voice: Voice, fight: FightEnded, title: str) -> str:
    words, names, sides = voice.words, [], []
    for fighter in fight.fighters:
        names.append(_foe(voice, fight.kind) if fighter.seat is None else voice.name(fighter.seat))
        card = fighter.card or words("picture-no-card")
        if fighter.card and fighter.value != VALUE[fighter.card]:
            card += f" ({words('picture-counts-as', rank=rank_worth(fighter.value))})"
        sides.append(f"{names[-1]}: {card}.")
    winner = words("picture-alt-winner", names=names[not fight.first_won], count=1)
    return " ".join([f"{title}.", *sides, winner])


@lru_cache(maxsize=1)
def _sundown() -> Image.Image:
    heights = Image.linear_gradient("L").resize((WIDE, _HIGH))
    sky = ImageOps.colorize(heights, (70, 30, 44), (250, 196, 96), (206, 84, 48), 0, 170, 90)
    pen = Pen(sky.size, fineness=2)
    for radius, alpha in ((250, 40), (200, 90), (156, 255)):
        pen.disc((WIDE / 2, 380), radius, (*mix(GOLD, CREAM, 0.4), alpha))
    pen.shape(outline(_SKYLINE), (128, 58, 44))
    pen.shape(outline("M0 560 Q300 530 600 556 900 580 1200 544 L1200 740 0 740"), WOOD)
    for limb in ("M70 570 L70 450", "M70 524 Q38 526 40 482", "M70 506 Q100 508 98 470"):
        pen.line(outline(limb), WOOD, 17)
    stamp(sky, pen.image(), (0, 0), "lt")
    return sky
