"""Text in an embed, which holds twice as much as a message."""

import re
from typing import Final

import discord

from render.words import clip

_GOLD: Final = discord.Colour(0xD9A441)
_LENGTH: Final = 4000
#: An embed's print is small already, and not every client reads this mark in one.
_SMALL_PRINT: Final = re.compile("^-# ", re.MULTILINE)


def box(text: str, title: str | None = None) -> discord.Embed:
    description = clip(_SMALL_PRINT.sub("", text), _LENGTH)
    return discord.Embed(title=title, description=description, colour=_GOLD)
