"""The last two pictures of a night: the podium, and how every bankroll got where it did."""

from random import Random
from typing import Final

from PIL import Image

from engine.faro_night.house import STAKE
from engine.faro_night.views import NightView
from render.faro_night import phrases
from render.faro_night.chips import COLOURS, Contender, Face, contenders, faces, token
from render.pictures.kit.chart import Series, line_chart
from render.pictures.kit.grounds import felt, parchment, wood
from render.pictures.kit.lettering import fitted, lettered, write
from render.pictures.kit.palette import CREAM, FELT, GOLD, INK, SEPIA, SILVER, Colour, mix
from render.pictures.kit.pen import Pen, in_a_row, plate, stamp, star, toward
from render.pictures.kit.picture import Picture, encode
from render.words import Words
from render.words.core.pages import sentences

_WIDTH: Final = 1080
_FLOOR: Final = 680
_METALS: Final[dict[int, Colour]] = {1: GOLD, 2: SILVER, 3: (205, 134, 76)}
_STEP_HEIGHTS: Final = {1: 270, 2: 215, 3: 170}
_RUNNERS_UP: Final = 6
_NAMED_LINES: Final = 8


def podium_picture(words: Words, view: NightView) -> Picture:
    ranked = contenders(words, view, faces(words, view))
    best, rest = ranked[:3], ranked[3 : 3 + _RUNNERS_UP]
    rows = (len(rest) + 1) // 2
    image = wood((_WIDTH, _FLOOR + 30 + 56 * rows))
    image.paste(felt((_WIDTH, _FLOOR)))
    stamp(image, _limelight(), (0, 0), "lt")
    write(image, (_WIDTH / 2, 62), words("faro-night-title"), 84, GOLD, "display", halo=INK)
    centres = {1: (540,), 2: (712, 368), 3: (540, 196, 884)}[len(best)]
    for player, x in zip(best, centres, strict=True):
        _step(image, words, player, x)
    for index, player in enumerate(rest):
        column, row = divmod(index, rows)
        left, y = 24 + 530 * column, _FLOOR + 43 + 56 * row
        face = player.face
        write(image, (left + 40, y), f"{player.place}.", 32, GOLD, anchor="rm")
        stamp(image, token(face, 48), (left + 48, y), "lm")
        write(image, (left + 104, y), face.name, 32, CREAM, "name", anchor="lm", width=270)
        write(image, (left + 496, y), words.money(player.result), 32, GOLD, anchor="rm")
    places = "; ".join(
        f"{each.place}. {each.face.name}, {words.money(each.result)}" for each in (*best, *rest)
    )
    return encode(image, "faro-podium", words("faro-night-alt-podium", places=places))


def chart_picture(words: Words, view: NightView) -> Picture:
    looks = faces(words, view)
    # A posse's riders share one place, so there the richest get the names.
    ranked = sorted(view.standings, key=lambda each: -each.result if view.posses else each.place)
    named = ranked[:_NAMED_LINES]
    # Seats share colours at a large table, but two named lines must not.
    spare = list(COLOURS)
    for each in named:
        face = looks[each.seat]
        colour = face.colour if face.colour in spare else spare[-1]
        spare.remove(colour)
        looks[each.seat] = face._replace(colour=colour)
    lines = [
        Series(each.history, looks[each.seat].colour, _tag(looks[each.seat])) for each in named
    ] + [Series(each.history, mix(SEPIA, CREAM, 0.25)) for each in ranked[len(named) :]]
    steps = [str(step) for step in range(len(named[0].history))]
    image = parchment((_WIDTH, 760))
    title = words("faro-night-chart-title")
    write(image, (_WIDTH / 2, 52), title, 50, INK, "display", width=_WIDTH - 60)
    chart = line_chart((_WIDTH - 48, 640), lines, steps, text_size=28, tick=words.money)
    stamp(image, chart, (24, 100), "lt")
    told = (
        words(
            "faro-night-alt-line",
            name=phrases.name(words, each),
            result=words.money(each.result),
            low=words.money(min(each.history)),
            high=words.money(max(each.history)),
        )
        for each in named
    )
    alt = sentences(words("faro-night-alt-chart", stake=words.money(STAKE)), *told)
    return encode(image, "faro-bankrolls", alt)


def _step(image: Image.Image, words: Words, player: Contender, x: int) -> None:
    """Those who share a place stand equally high."""
    face = player.face
    metal, top = _METALS[player.place], _FLOOR - _STEP_HEIGHTS[player.place]
    block = plate((332, _FLOOR - top), metal, mix(metal, INK, 0.5), 5, 8)
    stamp(image, block, (x, top), "mt")
    tall = _FLOOR - top
    write(image, (x, top + tall * 0.24), str(player.place), round(tall * 0.36), INK, "display")
    write(image, (x, top + tall * 0.6), words.money(player.result), round(tall * 0.26), INK)
    write(image, (x, top + tall * 0.85), player.note, 28, INK, width=310)
    size = 170 if player.place == 1 else 130
    write(image, (x, top - 38), face.name, 48, CREAM, "name", width=330, halo=INK)
    stamp(image, token(face, size), (x, top - 76), "mb")
    if player.place == 1:
        badge = Pen((84, 84), 0.84)
        badge.shape(star((50, 53), 46, 21), GOLD, INK, 4)
        stamp(image, badge.image(), (x + size * 0.42, top - 76 - size * 0.86))


def _limelight() -> Image.Image:
    pen, centre = Pen((_WIDTH, _FLOOR), fineness=2), (_WIDTH / 2, 260)
    for angle in range(0, 360, 20):
        ray = [centre, toward(centre, angle - 5, 900), toward(centre, angle + 5, 900)]
        pen.shape(ray, (*mix(FELT, GOLD, 0.6), 34))
    confetti = Random(1880)
    for _ in range(44):
        at = (confetti.uniform(0, _WIDTH), confetti.uniform(110, 430))
        size = confetti.uniform(5, 13)
        pen.shape(star(at, size, size * 0.42), (*GOLD, 150))
    return pen.image()


def _tag(face: Face) -> Image.Image:
    name, size = fitted(face.name, 30, 190, "name")
    return in_a_row([token(face, 46), lettered(name, size, INK, "name")], 4)
