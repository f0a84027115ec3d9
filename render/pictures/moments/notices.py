"""Scenes without a contest: the cast, a card that is read out, and the call of the last round."""

from collections.abc import Sequence

from engine.core.events import EndTriggered, Flipped
from engine.core.views import PublicView
from render.pictures.icons import icon
from render.pictures.kit.grounds import parchment
from render.pictures.kit.lettering import paragraph, write
from render.pictures.kit.palette import CREAM, INK, RED, WOOD
from render.pictures.kit.pen import stamp
from render.pictures.kit.picture import Picture, encode_small
from render.pictures.moments.stage import BUST, HIGH, WIDE, Scene, name_board, stand, sundown
from render.pictures.portraits import bust, likeness_of
from render.pictures.seat_styles import face_of
from render.words.core.voice import Voice


def draft_picture(voice: Voice, offered: Sequence[str]) -> Picture:
    """The characters whom one player may choose between, by their ids."""
    characters = [voice.content.characters[each] for each in offered]
    titles, image = [voice.title(each) for each in characters], sundown(1000)
    step = image.width / len(characters)
    image.paste(WOOD, (0, HIGH - 62, image.width, HIGH))
    for index, (character, title) in enumerate(zip(characters, titles, strict=True)):
        x = step * (index + 0.5)
        figure = bust(likeness_of(character), 330, facing=1 if x < image.width / 2 else -1)
        stamp(image, figure, (x, HIGH - 62), "mb")
        write(image, (x, HIGH - 31), title, 44, CREAM, width=step - 20)
    alt = voice.words("picture-alt-portraits", names=voice.words.all_of(titles))
    return encode_small(image, "draft", alt)


def cast(voice: Voice, view: PublicView) -> Scene:
    image, step = sundown(WIDE), WIDE // len(view.order)
    image.paste(WOOD, (0, HIGH - 104, WIDE, HIGH))
    for index, seat in enumerate(view.order):
        x, room = step * (index + 0.5), min(step - 12, 440)
        stamp(image, bust(face_of(voice, seat), min(step, 284)), (x, HIGH - 112), "mb")
        stamp(image, name_board(voice, seat, room, 50), (x, HIGH - 116), "mt")
        box = (x - room / 2, HIGH - 56, x + room / 2, HIGH)
        paragraph(image, box, voice.character(seat), 44, CREAM, "bold", leading=1, centred=True)
    names = voice.words.all_of(map(voice.character, view.order))
    return Scene(image, voice.words("picture-alt-portraits", names=names))


def card(voice: Voice, event: Flipped, wide: int) -> Scene:
    entry, image = getattr(voice.content, event.table)[event.entry], parchment((wide, HIGH))
    title, flavour = voice.title(entry), voice.words.text(entry.flavour)
    if event.seat is None or event.table == "events":
        stamp(image, icon("story" if event.table == "stories" else "event", 240), (200, HIGH / 2))
    else:
        stand(image, voice, event.seat, BUST / 2 + 20)
    left, right, fold = BUST + 50, wide - 30, 160 if flavour else HIGH - 20
    paragraph(image, (left, 20, right, fold), title, 100, RED, "display", centred=True)
    if flavour:
        paragraph(image, (left, fold, right, HIGH - 20), flavour, 62, INK, "bold", centred=True)
    return Scene(image, f"{title.rstrip('.!')}.")


def last_round(voice: Voice, event: EndTriggered, wide: int) -> Scene:
    words, image = voice.words, sundown(wide)
    stand(image, voice, event.seat, BUST / 2 + 20)
    title = words("picture-last-round")
    terms = words("picture-last-round-terms", round=event.last_round)
    x, room = (wide + BUST) / 2, wide - BUST - 80
    write(image, (x, 90), title, 110, CREAM, "display", width=room)
    write(image, (x, 330), terms, 72, CREAM, width=room, halo=WOOD)
    return Scene(image, f"{title}. {terms}.")
