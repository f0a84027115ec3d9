"""Checks that the map can be played on."""

from collections import Counter
from collections.abc import Iterator
from typing import Final, get_args

from data.content.mistakes import Fault
from engine.box.board import FAR, Location, Space
from engine.box.content import Content

_CANVAS_HEIGHT: Final = 1040
_RESERVED: Final = ("town", "outside", "train", *get_args(Location))


def board_faults(content: Content) -> Iterator[Fault]:
    for space in content.spaces.values():
        for cause in (*_trails(content, space), *_markings(content, space)):
            yield Fault("spaces", space.id, cause)
    yield from (Fault("layout", "layout", cause) for cause in _layout(content))
    yield from (Fault("spaces", "", cause) for cause in _whole(content))
    for mesa in content.mesas.values():
        if mesa.id.upper() in content.spaces:
            yield Fault("mesas", mesa.id, "a mesa cannot have the name of a space.")
    used = {space.region for space in content.spaces.values()}
    for region in content.regions:
        if region not in used:
            yield Fault("regions", region, "no space lies in this region.")
        # The eastern region shares its name with its frontier spaces, and stands for both.
        if region in _RESERVED and region != "frontier":
            yield Fault("regions", region, "this name already means something in a goal's `at`.")


def _trails(content: Content, space: Space) -> Iterator[str]:
    if not space.next:
        yield "next: a space needs at least one neighbour."
    if space.id in space.next:
        yield "next: a space cannot be its own neighbour."
    for other, times in Counter(space.next).items():
        if times > 1:
            yield f"next: lists {other} twice."
        if space.id not in content.spaces[other].next:
            yield f"next: lists {other}, but {other} does not list {space.id}. Trails go both ways."


def _markings(content: Content, space: Space) -> Iterator[str]:
    if space.at[1] > _CANVAS_HEIGHT:
        yield f"at: the second number must be from 0 to {_CANVAS_HEIGHT}."
    for field, value, needed_by in (
        ("letter", space.letter, ("hideout", "pass")),
        ("colour", space.colour, ("ranch",)),
        ("number", space.number, ("frontier",)),
    ):
        if space.location in needed_by and not value:
            yield f"{field}: is missing, and a {space.location} space needs one."
        if value and space.location not in needed_by:
            yield f"{field}: only a {' or '.join(needed_by)} space has one."
    if space.location == "saloon" and not content.regions[space.region].town:
        yield "location: a saloon must be in a town."


def _layout(content: Content) -> Iterator[str]:
    layout, board = content.layout, content.board
    if len(layout.train_stops) < 2:
        yield "train_stops: the train needs at least two."
    ends = [end for link in (layout.rail, *layout.passes) for end in link]
    for field, spaces in (("train_stops", layout.train_stops), ("rail and passes", ends)):
        for space, times in Counter(spaces).items():
            if times > 1:
                yield f"{field}: {space} is listed twice."
    if set(layout.rail) != set(board.located("rail_station")):
        stations = ", ".join(board.located("rail_station")) or "none"
        yield f"rail: must join the map's two rail stations (it has: {stations})."
    for space in board.located("pass"):
        if space not in board.passes:
            yield f"passes: the pass on {space} leads nowhere."


def _whole(content: Content) -> Iterator[str]:
    board = content.board
    for location in get_args(Location):
        if not board.located(location):
            yield f"the map has no {location}, and the rules need one."
    colours = Counter(content.spaces[ranch].colour for ranch in board.located("ranch"))
    for colour, ranches in colours.items():
        if colour and ranches > 1:
            yield f"{ranches} ranches are {colour}; each needs a colour of its own."
    start = content.layout.sheriff_start
    if cut_off := [space for space in content.spaces if board.distance(start, space) == FAR]:
        yield f"no way leads from {start} to {', '.join(cut_off[:8])}."
