"""How an exception becomes a private sentence."""

from functools import singledispatch

from data.store.errors import DenialCode, DeniedError
from render.words import Family, Words
from services.board_game.table.denials import GameDenialCode
from services.server.denials import ServerDenialCode

DENIAL = Family("denied-{}", (DenialCode, GameDenialCode, ServerDenialCode))


class DeclinedError(Exception):
    """Raise it with a finished sentence that says why not, and what would work."""


@singledispatch
def explain(error: Exception, words: Words) -> str | None:
    """The sentence for an expected refusal, or None for a fault.

    Teach it another exception with `@explain.register`.
    """
    return None


@explain.register
def _as_worded(error: DeclinedError, words: Words) -> str:
    return str(error)


@explain.register
def _denial(error: DeniedError, words: Words) -> str:
    return words(DENIAL(error.code), amount=error.amount)
