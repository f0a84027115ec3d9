"""The board game's Faro table: the cards shown or turned, the layout, and what each player made."""

import math
from collections.abc import Mapping, Sequence
from typing import Final

from PIL import Image

from engine.box.cards import RANKS, Rank
from engine.box.faro import DRAWN, settle_bonus, settle_turn
from engine.core.events import FaroBonus, FaroDealt, FaroTurned, Punter
from render.pictures.cards.card_table import RAIL, WIDE, card_table, lay_out, nameplate
from render.pictures.kit.cards import card_back, card_face, rimmed
from render.pictures.kit.faro_layout import draw_layout
from render.pictures.kit.lettering import write
from render.pictures.kit.palette import CREAM, DARK_FELT, GOLD, RED, Colour, mix
from render.pictures.kit.pen import plate, stamp
from render.pictures.kit.picture import Picture, encode_small
from render.pictures.kit.tokens import seat_token
from render.pictures.seat_styles import fitted_name, token_of
from render.words import Words
from render.words.core.voice import Voice

_LAYOUT: Final = (16, RAIL + 216, WIDE - 16, RAIL + 816)
_LINE: Final = 76


def faro_picture(voice: Voice, event: FaroDealt | FaroTurned | FaroBonus) -> Picture:
    words = voice.words
    punters = () if isinstance(event, FaroDealt) else event.punters
    shown = () if isinstance(event, FaroBonus) else event.shown
    turned, nets = ({}, []) if isinstance(event, FaroDealt) else outcome(words, event)
    aside = words("picture-faro-bonus") if isinstance(event, FaroBonus) else ""
    height = round(_LAYOUT[3]) + math.ceil(len(punters) / 2) * _LINE + 24
    image = card_table(
        height, words("picture-faro"), aside if turned else words("picture-faro-bets")
    )
    if turned:
        _turned(image, turned)
    else:
        cards = [card_face(rank, 124) for rank in shown] + [card_back(124)] * (DRAWN - len(shown))
        lay_out(image, cards, (WIDE / 2, RAIL + 112), 146)
    marks = dict.fromkeys(shown, (words("picture-faro-shown"), CREAM)) | turned
    draw_layout(image, _LAYOUT, _chips(punters), marks, dim=RANKS)
    alt = [words("picture-faro") + "."]
    if shown:
        alt.append(f"{words('picture-faro-shown')}: {', '.join(shown)}.")
    alt += [f"{word}: {rank}." for rank, (word, _) in turned.items()]
    for index, (punter, net) in enumerate(zip(punters, nets, strict=True)):
        alt.append(_result(image, index, voice, punter, net))
    return encode_small(image, "faro", " ".join(alt))


def outcome(
    words: Words, event: FaroTurned | FaroBonus
) -> tuple[dict[Rank, tuple[str, Colour]], list[int]]:
    """The word and colour of each card that was turned, and what each punter made."""
    if isinstance(event, FaroTurned):
        turned = {event.loser: (words("picture-loses"), RED)}
        turned[event.winner] = (words("picture-wins"), GOLD)
        results = [settle_turn(each.bets, event.loser, event.winner) for each in event.punters]
    else:
        turned = {event.jackpot: (words("picture-jackpot"), GOLD)}
        results = [settle_bonus(each.bets, event.jackpot) for each in event.punters]
    return turned, [result.won - result.lost for result in results]


def _turned(image: Image.Image, turned: Mapping[Rank, tuple[str, Colour]]) -> None:
    for index, (rank, (word, colour)) in enumerate(turned.items()):
        x = WIDE / 2 + (index - (len(turned) - 1) / 2) * 540 - 130
        stamp(image, rimmed(card_face(rank, 118), colour), (x, RAIL + 110))
        at = (x + 84, RAIL + 110)
        write(image, at, word, 60, mix(colour, CREAM, 0.5), "display", anchor="lm", width=300)


def _chips(punters: Sequence[Punter]) -> dict[Rank, list[Image.Image]]:
    """Each player's token, bearing all that they staked on the rank."""
    chips: dict[Rank, list[Image.Image]] = {}
    for punter in punters:
        for rank in dict.fromkeys(bet.rank for bet in punter.bets):
            stake = sum(bet.stake for bet in punter.bets if bet.rank == rank)
            chips.setdefault(rank, []).append(seat_token(punter.seat, str(stake), 72))
    return chips


def _result(image: Image.Image, index: int, voice: Voice, punter: Punter, net: int) -> str:
    """Draws a player's line, and returns it in words."""
    words, (row, column) = voice.words, divmod(index, 2)
    left, y = 34 + column * (WIDE / 2 - 8), _LAYOUT[3] + 14 + (row + 0.5) * _LINE
    stamp(image, plate((WIDE // 2 - 28, _LINE - 8), DARK_FELT), (left - 12, y), "lm")
    token, name = token_of(voice, punter.seat, 68), fitted_name(voice, punter.seat, 40, 310)
    stamp(image, nameplate(token, name), (left, y), "lm")
    money = words.money(net, signed=net != 0)
    colour = GOLD if net > 0 else mix(RED, CREAM, 0.6) if net else CREAM
    write(image, (left + 546, y), money, 44, colour, anchor="rm")
    bets = [
        words("picture-alt-bet", money=words.money(bet.stake), rank=bet.rank) for bet in punter.bets
    ]
    return f"{voice.name(punter.seat)}: {', '.join([*bets, money])}."
