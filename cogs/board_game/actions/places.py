"""The towns, regions and named places of the board, as things that /move can be told."""

from collections.abc import Iterator

from cogs.parsing.matching import Offer
from engine.views import PublicView
from render.words.voice import LOCATION, Voice


def places(voice: Voice, view: PublicView) -> Iterator[Offer]:
    """Each offer's `answer` holds spaces, wherever they are: "Red Falls", "Red Falls saloon"."""
    train = voice.words("actions-train")
    yield Offer("at the train", train, (view.train,), (train, "train"))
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
