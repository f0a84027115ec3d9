"""How long a person has for a turn or a question, and the clock that counts it down."""

from datetime import datetime, timedelta
from typing import Final, NamedTuple

from msgspec import Struct

from engine.core.questions import Topic
from services.board_game.clocks.quiet_hours import Day
from services.board_game.table.snapshots import Pace

#: The time for a turn or the draft, and for a question out of turn.
ALLOWANCES: Final[dict[Pace, tuple[timedelta, timedelta]]] = {
    "live": (timedelta(minutes=10), timedelta(minutes=3)),
    "daily": (timedelta(hours=48), timedelta(hours=12)),
    "relaxed": (timedelta(days=4), timedelta(days=1)),
}
#: After an undo there is this long to choose again, if there was before.
GRACE: Final = timedelta(minutes=2)


class Visit(NamedTuple):
    turn: int
    topic: Topic


class Countdown(Struct, kw_only=True):
    """A running deadline. A later change of pace or quiet hours does not move it."""

    visit: Visit
    day: Day
    since: datetime
    allowed: timedelta  # waking time from `since`
    deadline: datetime
    banked: timedelta | None = None  # what was left when it was stopped
    stopped_at: datetime | None = None
    full: timedelta | None = None  # what it began with

    @classmethod
    def start(cls, visit: Visit, pace: Pace, day: Day, now: datetime) -> "Countdown | None":
        if pace not in ALLOWANCES:
            return None
        allowed = ALLOWANCES[pace][visit.topic not in ("turn", "draft")]
        deadline = day.after(now, allowed)
        return cls(
            visit=visit, day=day, since=now, allowed=allowed, deadline=deadline, full=allowed
        )

    def left(self, now: datetime) -> timedelta:
        return self.day.between(now, self.deadline)

    def stop(self, now: datetime) -> None:
        """Keep the time left. It may be negative until `skip` has made up for an outage."""
        if self.banked is None:
            self.banked, self.stopped_at = self.allowed - self.day.between(self.since, now), now

    def go_on(self, now: datetime, *, undone: bool) -> None:
        """Restart a stopped clock. If they undid what stopped it, the wait counts against them."""
        if self.banked is not None:
            banked = max(self.banked, timedelta())
            allowed = max(self.left(now), min(banked, GRACE)) if undone else banked
            self.since, self.allowed, self.banked, self.stopped_at = now, allowed, None, None
            self.deadline = self.day.after(now, allowed)

    def skip(self, began: datetime, ended: datetime) -> None:
        """Give back the time lost to a pause or an outage."""
        began = max(began, self.since)
        if self.banked is not None and self.stopped_at:
            self.banked += self.day.between(began, min(ended, self.stopped_at))
        self.allowed += self.day.between(began, ended)
        self.deadline = self.day.after(self.since, self.allowed)
