"""The board's towns, regions and places, and who is where, as things that can be typed."""

from collections.abc import Iterator
from typing import Final

from cogs.parsing.matching import Offer
from engine.core.questions import MAN_IN_BLACK
from engine.core.views import PublicView
from render.pictures.alt_text import PIECE, whereabouts
from render.words.core.voice import LOCATION, Voice

_TRAIN: Final = "at the train"


def places(voice: Voice, view: PublicView) -> Iterator[Offer]:
    """Each offer's `answer` holds spaces, wherever they are: "Red Falls", "Red Falls saloon"."""
    train = voice.words("actions-train")
    yield Offer(_TRAIN, voice.words(PIECE("train")), (view.train,), (train, "train"))
    regions: dict[str, list[str]] = {}
    for space in voice.content.spaces.values():
        region = voice.region(space.id)
        regions.setdefault(region, []).append(space.id)
        if space.location:
            kind = voice.words(LOCATION(space.location))
            terms = (kind, space.location, f"{region} {kind}")
            yield Offer(f"at {space.id}", f"{kind}, {region}", (space.id,), terms)
    for region, spaces in regions.items():
        yield Offer(f"in {region}", region, tuple(spaces), (region,))


def landmarks(voice: Voice, view: PublicView) -> Iterator[Offer]:
    """All that one may ask the way to. Only what never moves has a `place`."""
    for player in view.players:
        name, spaces = voice.name(player.seat), (player.space,) if player.space else ()
        yield Offer(f"seat {player.seat}", name, spaces, (name, voice.character(player.seat)))
    if view.man_in_black:
        name = voice.name(MAN_IN_BLACK)
        yield Offer("man in black", name, (view.man_in_black.space,), (name,))
    for kind, found in whereabouts(view).items():
        name = voice.words(PIECE(kind))
        yield Offer(f"piece {kind}", name, tuple(found), (name, kind, f"{kind}s"))
    named: dict[str, Offer] = {}
    for offer in places(voice, view):
        same = named.get(offer.name, offer._replace(answer=()))
        fixed = "" if offer.value == _TRAIN else offer.name
        named[offer.name] = same._replace(answer=same.answer + offer.answer, place=fixed)
    yield from named.values()
    for space in voice.content.spaces:
        terms = (space, f"{space[0]} {space[1:]}")
        yield Offer(space, voice.place(space), (space,), terms, place=space)
