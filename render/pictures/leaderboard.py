"""A server's standings and one person's rating over time, as posters for a phone's screen."""

from collections.abc import Collection, Sequence
from typing import Final

from PIL import Image

from render.pictures.icons import icon
from render.pictures.kit.chart import Series, line_chart
from render.pictures.kit.grounds import parchment, wood
from render.pictures.kit.lettering import drawable_name, lettered, write
from render.pictures.kit.palette import CREAM, GOLD, INK, ORANGE, RED, SEPIA, SILVER, WHITE, mix
from render.pictures.kit.pen import Pen, plate, stamp
from render.pictures.kit.picture import Picture, encode
from render.words import Words, plain_name
from render.words.overview.rating_text import rating_summary
from services.server.season import RatingRow

_WIDTH: Final = 800
_FRAME: Final = 14
_HEAD: Final = 196
_ROW: Final = 60
_BREAK: Final = 24
_MEDALS: Final = {1: GOLD, 2: SILVER, 3: mix(ORANGE, SEPIA, 0.3)}
#: The right edges of the columns of figures.
_COLUMNS: Final = (510, 620, 752)


def leaderboard_picture(
    words: Words,
    title: str,
    rows: Sequence[RatingRow],
    own: RatingRow | None,
    champions: Collection[int] = (),
) -> Picture:
    """`own` is marked, and added if it is not among `rows`. `champions` get a crown."""
    apart = own is not None and own not in rows
    image = _poster(_HEAD + _ROW * len(rows) + (_ROW + _BREAK) * apart + 28)
    heading = words("leaderboard-picture-title")
    write(image, (_WIDTH / 2, 62), heading, 58, RED, "display", width=_WIDTH - 80)
    write(image, (_WIDTH / 2, 120), drawable_name(title, ""), 34, width=_WIDTH - 80)
    labels = words("leaderboard-games"), words("leaderboard-wins"), words("leaderboard-rating")
    for right, label in zip(_COLUMNS, labels, strict=True):
        write(image, (right, _HEAD - 24), label, 25, SEPIA, anchor="rm", width=104)
    image.paste(SEPIA, (36, _HEAD - 4, _WIDTH - 36, _HEAD - 2))
    shown: list[RatingRow | None] = [*rows]
    if own and apart:
        shown = [own, None, *rows] if own.place < rows[-1].place else [*rows, None, own]
    top = _HEAD
    for row in shown:
        if row:
            _row(image, top, words, row, marked=row == own, crown=row.user_id in champions)
        else:
            write(image, (_WIDTH / 2, top + _BREAK / 2), "· · ·", 30, SEPIA)
        top += _ROW if row else _BREAK
    lines = (f"{r.place}. {plain_name(r.name)}: {rating_summary(words, r)}." for r in rows)
    return encode(image, "leaderboard", " ".join([f"{heading}, {title}.", *lines]))


def rating_picture(words: Words, name: str, course: Sequence[int], games: int) -> Picture:
    """`course` ends with the rating after their latest game, which was their `games`th."""
    image = _poster(460)
    title = words("stats-picture-title", name=drawable_name(name, "") or "?")
    write(image, (_WIDTH / 2, 56), title, 38, RED, width=_WIDTH - 80)
    steps = [str(number) for number in range(games - len(course) + 1, games + 1)]
    # A chart always shows its zero, so that is moved to the round number below the course.
    base = min(course) // 100 * 100
    line = Series([rating - base for rating in course], RED, lettered(str(course[-1]), 34, RED))
    chart = line_chart(
        (_WIDTH - 80, 310), [line], steps, text_size=26, tick=lambda n: str(n + base)
    )
    stamp(image, chart, (40, 92), "lt")
    write(image, (_WIDTH / 2, 422), words("stats-picture-axis"), 25, SEPIA)
    alt = words("stats-picture-alt", ratings=", ".join(map(str, course)))
    return encode(image, "rating", alt)


def _poster(height: int) -> Image.Image:
    image = wood((_WIDTH, height))
    image.paste(parchment((_WIDTH - 2 * _FRAME, height - 2 * _FRAME)), (_FRAME, _FRAME))
    return image


def _row(
    image: Image.Image, top: int, words: Words, row: RatingRow, *, marked: bool, crown: bool
) -> None:
    y = top + _ROW / 2
    if marked:
        stamp(image, plate((_WIDTH - 56, _ROW - 2), mix(CREAM, WHITE, 0.5), RED), (_WIDTH / 2, y))
    if medal := _MEDALS.get(row.place):
        pen = Pen((50, 50))
        pen.disc((25, 25), 23, medal, INK, 2)
        stamp(image, pen.image(), (70, y))
    write(image, (70, y), str(row.place), 30, width=68)
    name = drawable_name(plain_name(row.name), "") or words("leaderboard-stranger")
    end = write(image, (112, y), name, 34, anchor="lm", width=330 - 48 * crown)[2]
    if crown:
        stamp(image, icon("crown", 42), (end + 6, y), "lm")
    games, wins, rating = _COLUMNS
    write(image, (games, y), str(row.games), 30, SEPIA, anchor="rm")
    write(image, (wins, y), str(row.wins), 30, SEPIA, anchor="rm")
    write(image, (rating, y), str(row.rating), 36, RED, anchor="rm")
