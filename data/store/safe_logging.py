"""Logging a failure without logging a secret."""

import traceback


def describe(error: BaseException) -> str:
    """Its type and where it was raised. Its message is left out, since it may name a card."""
    parts = []
    cause: BaseException | None = error
    while cause:
        parts.append(f"{type(cause).__name__}\n{''.join(traceback.format_tb(cause.__traceback__))}")
        cause = cause.__cause__
    return "caused by ".join(parts).rstrip()
