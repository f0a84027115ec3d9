"""A save is a few checkpoints and the answers given since. It holds every secret."""

from typing import Final

from msgspec import Struct

from engine.core.events import Event
from engine.core.questions import Answer, Seat

SAVE_FORMAT: Final = 1


class Answered(Struct, frozen=True):
    seat: Seat
    answer: Answer
    digest: str  # of the events it caused
    final: bool  # undo cannot take it back
    explanations: int = 0  # how many of those events the digest leaves out


class Step(Struct):
    """One action or phase of a turn, from the checkpoint before it."""

    checkpoint: bytes
    first_event: int
    opening: str = ""  # digest of the events before its first question
    answers: list[Answered] = []
    explanations: int = 0  # how many events `opening` leaves out


class Asking(Struct, frozen=True):
    """How the table wants to be asked. A step plays out with what its checkpoint says."""

    as_printed: bool
    slow: tuple[Seat, ...]


class Save(Struct, frozen=True):
    format: int
    steps: list[Step]  # back as far as undo can go; the last is in progress
    asking: Asking | None = None  # for the steps to come, once it has been set


class Outcome(Struct, frozen=True, gc=False):
    """New history. Events count from 0, and any stored from `first` on are now void."""

    first: int
    events: list[Event]


class UnreadableSaveError(Exception):
    """The save is damaged, or comes from a later release."""
