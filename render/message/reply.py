"""A message as plain data."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Final, NamedTuple, TypeAlias

from render.message.controls import Control
from render.message.markup import legible
from render.pictures.kit.picture import Picture
from render.words import clip

_BOX_LENGTH: Final = 4000
DESCRIPTION_LENGTH: Final = 4096
#: An embed's print is small already, and not every client reads this mark in one.
_SMALL_PRINT: Final = re.compile("^-# ", re.MULTILINE)

#: A `functools.partial` of a module's function. Anything else cannot be sent to the worker.
Drawing: TypeAlias = Callable[[], Picture | None]


class Box(NamedTuple):
    """Text in an embed, which holds twice as much as a message."""

    description: str
    title: str | None


def box(text: str, title: str | None = None) -> Box:
    return Box(legible(clip(_SMALL_PRINT.sub("", text), _BOX_LENGTH), DESCRIPTION_LENGTH), title)


@dataclass(frozen=True, slots=True)
class Reply:
    text: str = ""
    picture: Picture | None = None
    rows: Sequence[Sequence[Control]] = ()  # at most five; empty ones are left out
    embeds: Sequence[Box] = ()
    pings: Sequence[int] = ()  # the only mentions in `text` that notify
    silent: bool = False
    keep_picture: bool = False  # for an edit: leave the picture that is there
    drawing: Drawing | None = None  # in private replies only: a picture that follows the words
    more_pictures: Sequence[Picture] = ()  # after `picture`; ten in all
    role_pings: Sequence[int] = ()
    text_alone: str = ""  # in place of `text`, if that makes no sense without the pictures

    @property
    def pictures(self) -> list[Picture]:
        return [self.picture, *self.more_pictures] if self.picture else [*self.more_pictures]

    def without_pictures(self) -> "Reply":
        text = self.text_alone or self.text
        return replace(self, text=text, picture=None, more_pictures=(), drawing=None)
