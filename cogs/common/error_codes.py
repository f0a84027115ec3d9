"""The codes in Discord's error replies that the bot tells apart."""

from typing import Final

UNKNOWN_CHANNEL: Final = 10003
UNKNOWN_MESSAGE: Final = 10008
TOO_MANY_OLD_EDITS: Final = 30046
BLOCKED_FOR_NOW: Final = 40333
MISSING_ACCESS: Final = 50001
MISSING_PERMISSIONS: Final = 50013
THREAD_ARCHIVED: Final = 50083
THREAD_LOCKED: Final = 160005
UPLOADS_LIMITED: Final = 400001

#: The message cannot be edited, though a new one may well go through.
CANNOT_EDIT: Final = (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED)
#: By AutoMod, in a message or a thread's name, and by the filter for harmful links.
WORDS_BLOCKED: Final = (200000, 200001, 240000)
#: On the server, and in an announcement channel.
TOO_MANY_THREADS: Final = (160006, 160007)
