"""The game's last picture: the front page of the next morning's paper."""

from collections.abc import Mapping, Sequence
from typing import Final

from PIL import Image

from engine.core.events import Changed, PublicEvent, TurnBegan
from engine.core.questions import Seat
from engine.core.views import PublicView
from render.pictures.icons import icon
from render.pictures.kit.chart import Series, line_chart
from render.pictures.kit.grounds import newsprint
from render.pictures.kit.lettering import measure, paragraph, wrap, write
from render.pictures.kit.palette import INK, NEWSPRINT, RED, SEPIA, mix
from render.pictures.kit.pen import Box, Pen, stamp, toward
from render.pictures.kit.picture import Picture, encode
from render.pictures.portraits import bust
from render.pictures.seat_styles import (
    colour_of,
    face_of,
    fitted_name,
    name_of,
    name_sprite,
    token_of,
)
from render.pictures.standings import Plaque, standings
from render.words.chronicle.front_page import Headline, headlines
from render.words.core.voice import Voice

_PAGE: Final = (1400, 1780)
_LEFT: Final = 50
_RIGHT: Final = 1350
_FOLD: Final = 1230
_COLUMN: Final = 640  # the rule between the winner and the stories


def front_page(
    voice: Voice,
    view: PublicView,
    events: Sequence[PublicEvent],
    names: Mapping[int, Sequence[str]] | None = None,
) -> Picture:
    """`events` are the whole game's, and `names` those of the seats in each of its turns."""
    words, ranked = voice.words, standings(view)

    def fitted(own: Voice) -> Voice:
        """Cut to a width that leaves room for the rest of a headline."""
        return own.renamed([fitted_name(own, player.seat, 40, 340)[0] for player in view.players])

    voices = {turn: fitted(voice.renamed(then)) for turn, then in (names or {}).items()}
    lead, *stories = headlines(fitted(voice), events, 5, voices)
    page = newsprint(_PAGE)
    _masthead(page, voice, view)
    _banner(page, lead)
    _portrait(page, (_LEFT, 560, _COLUMN - 26, _FOLD - 20), voice, ranked)
    page.paste(INK, (_COLUMN, 560, _COLUMN + 2, _FOLD - 20))
    _stories(page, (_COLUMN + 28, 552, _RIGHT, _FOLD - 14), stories)
    _rules(page, _FOLD, 5, 2)
    _race(page, voice, view, events)
    scores = [f"{voice.name(seat)}: {words('count-lp', count=lp)}." for seat, lp, _ in ranked]
    titles = [f"{story.title.rstrip('.!')}." for story in (lead, *stories)]
    alt = [words("picture-alt-paper"), titles[0], *scores, *titles[1:]]
    return encode(page, "front-page", " ".join(alt))


def lp_race(view: PublicView, events: Sequence[PublicEvent]) -> dict[Seat, list[int]]:
    """Each seat's LP before the first round, after each round, and with the final scoring."""
    ranked = standings(view)
    race = {standing.seat: [0, 0] for standing in ranked}
    rounds = 1
    for event in events:
        if isinstance(event, TurnBegan) and event.round > rounds:
            rounds = event.round
            for points in race.values():
                points.append(points[-1])
        elif isinstance(event, Changed) and event.stat == "lp" and event.seat in race:
            race[event.seat][-1] += event.amount
    return {seat: [*race[seat], total] for seat, total, _ in ranked}


def _rules(page: Image.Image, top: int, *weights: int) -> None:
    for weight in weights:
        page.paste(INK, (_LEFT, top, _RIGHT, top + weight))
        top += weight + 4


def _masthead(page: Image.Image, voice: Voice, view: PublicView) -> None:
    words, middle = voice.words, _PAGE[0] / 2
    write(page, (middle, 96), words("picture-paper"), 128, INK, "masthead", width=_RIGHT - _LEFT)
    _rules(page, 178, 5, 2)
    write(page, (_LEFT, 214), words("picture-paper-extra"), 30, RED, "display", anchor="lm")
    dateline = words("picture-paper-dateline", rounds=view.round, players=len(view.players))
    write(page, (middle, 214), dateline, 28, INK, "text", width=760)
    write(page, (_RIGHT, 214), words("picture-paper-price"), 28, INK, "text", anchor="rm")
    _rules(page, 240, 2)


def _banner(page: Image.Image, lead: Headline) -> None:
    box = (_LEFT, 256, _RIGHT, 456)
    paragraph(page, box, lead.title.upper(), 120, INK, "display", leading=1.08, centred=True)
    paragraph(page, (_LEFT, 456, _RIGHT, 534), lead.text, 36, INK, leading=1.14, centred=True)
    _rules(page, 540, 2)


def _portrait(page: Image.Image, box: Box, voice: Voice, ranked: Sequence[Plaque]) -> None:
    """The winners in a sunburst, over the final scores."""
    left, top, right, bottom = box
    line = 54
    wide, high = round(right - left), round(bottom - top) - line * len(ranked) - 12
    pen, middle = Pen((wide, high), fineness=2), (wide / 2, high * 0.58)
    for angle in range(0, 360, 12):
        ray = [middle, toward(middle, angle, wide), toward(middle, angle + 6, wide)]
        pen.shape(ray, mix(NEWSPRINT, SEPIA, 0.32))
    pen.box((0, 0, wide - 0.5, high - 0.5), None, INK, 4)
    stamp(page, pen.image(), (left, top), "lt")
    winners = [standing.seat for standing in ranked if standing.leads]
    size = round(min(high - 14, (wide - 30) / max(1, len(winners))))
    for index, seat in enumerate(winners):
        x = left + wide / 2 + (index - (len(winners) - 1) / 2) * size
        stamp(page, bust(face_of(voice, seat), size), (x, top + high - 4), "mb")
    stamp(page, icon("crown", 84), (left + 16, top + 12), "lt")
    for row, (seat, lp, leads) in enumerate(ranked):
        y, ink = top + high + 12 + line * (row + 0.5), RED if leads else INK
        stamp(page, token_of(voice, seat, 54), (left, y), "lm")
        end = write(page, (right, y), voice.words("count-lp", count=lp), 40, ink, anchor="rm")[0]
        at, room = (left + 62, y), end - left - 70
        start = stamp(page, name_sprite(voice, seat, 40, room, ink), at, "lm")[2] + 10
        character = voice.character(seat)
        if character != name_of(voice, seat) and measure(character, 26, "text") < end - start - 14:
            write(page, (start, y + 5), character, 26, SEPIA, "text", anchor="lm")


def _stories(page: Image.Image, box: Box, stories: Sequence[Headline]) -> None:
    left, top, right, bottom = box
    high = (bottom - top) / max(1, len(stories))
    for index, (title, text) in enumerate(stories):
        y = top + index * high
        if index:
            page.paste(INK, (round(left) + 220, round(y), round(right) - 220, round(y) + 2))
        lines = min(2, len(wrap(text, 31, right - left)))
        y += (high - 52 - 36 * lines) / 2
        write(page, ((left + right) / 2, y + 26), title, 44, width=right - left)
        paragraph(page, (left, y + 52, right, y + 53 + 36 * lines), text, 31, leading=1.15)


def _race(page: Image.Image, voice: Voice, view: PublicView, events: Sequence[PublicEvent]) -> None:
    words, race = voice.words, lp_race(view, events)
    write(page, (_LEFT, _FOLD + 50), words("picture-race"), 44, INK, "display", anchor="lm")
    note = words("picture-race-note", target=view.options.target)
    write(page, (_RIGHT, _FOLD + 52), note, 28, INK, "text", anchor="rm", width=760)
    lines = [
        Series(lp, colour_of(seat), token_of(voice, seat, 54), token_of(voice, seat, 34))
        for seat, lp in race.items()
    ]
    steps = [*map(str, range(len(lines[0].values) - 1)), words("picture-race-end")]
    size = (_RIGHT - _LEFT, _PAGE[1] - _FOLD - 110)
    chart = line_chart(size, lines, steps, goal=view.options.target)
    stamp(page, chart, (_LEFT, _FOLD + 80), "lt")
