"""The big board, for tapping on: the map, the tracks, what everyone owns, the stores and a key."""

from functools import lru_cache
from typing import Final, get_args

from PIL import Image

from engine.box.board import Location
from engine.core.questions import MAN_IN_BLACK
from engine.core.views import PlayerView, PublicView
from render.pictures.alt_text import PIECE, describe_map
from render.pictures.icons import Symbol, frontier_token, icon, piece, place_icon
from render.pictures.kit.grounds import parchment
from render.pictures.kit.lettering import paragraph, write
from render.pictures.kit.palette import RED, Colour
from render.pictures.kit.pen import Box, in_a_row, stamp
from render.pictures.kit.picture import Picture, encode
from render.pictures.map.obstacles import HEIGHT, WIDTH
from render.pictures.map.pieces import arrowhead
from render.pictures.map.sheet import Sizes, space_disc
from render.pictures.map.whole import Printing, whole_map
from render.pictures.standings import plaque_wall
from render.pictures.tracks import BAND, track_band
from render.words import Words
from render.words.core.voice import LOCATION, Voice

_PRINTING: Final = Printing(
    (WIDTH, HEIGHT), Sizes(label=25, piece=66, figure=92, name=30), modest=True
)
_SHEET: Final = 226
_GAP: Final = 14
_KEY: Final = 7, 4  # columns and rows
_LINE: Final = 66


def board_picture(voice: Voice, view: PublicView) -> Picture:
    sheets = _sheets(voice, view)
    band = round(BAND[1] * WIDTH / BAND[0])
    image = Image.new("RGB", (WIDTH, sheets.height + HEIGHT + band + _key(voice.words).height))
    image.paste(sheets)
    top = sheets.height + HEIGHT
    image.paste(whole_map(voice, view, _PRINTING), (0, sheets.height))
    image.paste(track_band(voice, view, WIDTH / BAND[0]), (0, top))
    image.paste(_stores(voice, view), (0, top + band))
    return encode(image, "board", describe_map(voice, view))


def _sheets(voice: Voice, view: PublicView) -> Image.Image:
    image, hung = plaque_wall(voice, view, WIDTH, _SHEET, _GAP)
    for seat, ((left, top), wide, ink) in hung.items():
        box = (left + 18, top + 110, left + wide - 18, top + _SHEET - 8)
        if seat != MAN_IN_BLACK:
            _belongings(image, box, voice, view.players[seat], ink)
        elif view.man_in_black:
            paragraph(image, box, voice.place(view.man_in_black.space), 28, ink, "bold", align="l")
    return image


def _belongings(
    image: Image.Image, box: Box, voice: Voice, player: PlayerView, ink: Colour
) -> None:
    if not player.character:
        return
    left, top, right, bottom = box
    words = voice.words
    heading = f"{voice.character(player.seat)} · {voice.place(player.space)}"
    write(image, (left, top + 18), heading, 28, ink, anchor="lm", width=right - left)
    owned = [voice.item(item, upgraded) for item, upgraded in player.items.items()]
    if player.cattle:
        owned.append(words("picture-cattle", ranch=voice.ranch(player.cattle)))
    if player.longhorns:
        owned.append(words("count-longhorns", count=player.longhorns))
    if player.legendary_count:
        owned.append(words("count-legendary", count=player.legendary_count))
    paragraph(image, (left, top + 40, right, bottom), ", ".join(owned), 27, ink, align="l")


def _stores(voice: Voice, view: PublicView) -> Image.Image:
    image = _key(voice.words).copy()
    for row, (store, stock) in enumerate(view.stocks.items()):
        items = voice.content.items
        wares = [f"{voice.item(item)} {voice.words.money(items[item].price)}" for item in stock]
        y = 42 + row * 56
        stamp(image, place_icon(store, 44), (56, y))
        write(image, (98, y), voice.words(LOCATION(store)), 30, RED, "display", anchor="lm")
        write(image, (352, y), "  ·  ".join(wares), 28, anchor="lm", width=WIDTH - 380)
    return image


@lru_cache(maxsize=2)
def _key(words: Words) -> Image.Image:
    """With room above it for the stores."""
    columns, rows = _KEY
    image = parchment((WIDTH, 152 + rows * _LINE))
    image.paste(RED, (24, 134, WIDTH - 24, 136))
    entries = [(space_disc(at, "", 20, "plain"), words(LOCATION(at))) for at in get_args(Location)]
    pieces: tuple[Symbol, ...] = (
        "sheriff", "train", "bandit", "outlaw", "claim_jumper", "high_roller", "longhorn", "nugget",
    )  # fmt: skip
    entries += [(piece(kind, 56), words(PIECE(kind))) for kind in pieces]
    entries += [
        (frontier_token(12, 50), words("picture-key-frontier")),
        (icon("event", 48), words("picture-key-event")),
        (icon("story", 48), words("picture-key-story")),
        (icon("cards", 48), words("picture-key-cards")),
        (icon("wound", 44), words("picture-key-wounds")),
        (in_a_row([arrowhead(RED, 30, 90)] * 2, -8), words("picture-key-route")),
    ]
    step = (WIDTH - 24) / columns
    for index, (sprite, meaning) in enumerate(entries):
        row, column = divmod(index, columns)
        x, y = 56 + column * step, 178 + row * _LINE
        stamp(image, sprite, (x, y))
        write(image, (x + 40, y), meaning, 28, face="text", anchor="lm", width=step - 78)
    return image
