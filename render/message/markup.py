"""What Discord reads in a message's text besides markdown: times, links and suits."""

import re
from datetime import datetime
from typing import Final, Literal

from render.words import length

_BLACK_SUIT: Final = re.compile("[♠♣](?![\ufe0e\ufe0f])")


def timestamp(at: datetime, style: Literal["t", "d", "D", "f", "F", "R"] | None = None) -> str:
    """Each reader sees it in their own zone and language. "R" is relative, as in "in 2 days"."""
    return f"<t:{int(at.timestamp())}{f':{style}' if style else ''}>"


def channel_link(guild_id: int, channel_id: int) -> str:
    """Discord shows it as the channel's name, with the server's where that is another."""
    return f"https://discord.com/channels/{guild_id}/{channel_id}"


def legible(text: str, limit: int) -> str:
    """Discord draws ♠ and ♣ as black emoji, lost on its dark theme, unless marked as text."""
    marked = _BLACK_SUIT.sub("\\g<0>\ufe0e", text)
    return marked if length(marked) <= limit else text
