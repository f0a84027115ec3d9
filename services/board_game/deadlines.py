"""Starts the deadline of whoever is asked, and acts for them when it expires."""

from datetime import datetime, timedelta
from typing import Final
from zlib import crc32

from data.store.table import Outage
from engine.orders import is_invitation
from services.board_game.clock_set_back import set_back
from services.board_game.countdown import ALLOWANCES, GRACE, Countdown, Visit
from services.board_game.open_game import OpenGame
from services.board_game.record import Chair, Wait, Withdrawn, new_token
from services.board_game.snapshots import Pace

MISSES_UNTIL_AWAY: Final = 3
#: After this long without an answer a seat may be given away, and a host is host no longer.
SILENCE: Final = timedelta(days=3)
#: Reminders that fell due in an outage are spread over this long.
CATCH_UP: Final = timedelta(minutes=30)
#: A question that is undone and asked again within this long keeps its clock, and its one ping.
SAME_CALL: Final[dict[Pace, timedelta]] = {
    "live": timedelta(minutes=1),
    "daily": timedelta(minutes=10),
    "relaxed": timedelta(minutes=10),
    "none": timedelta(minutes=10),
}


def update_waits(game: OpenGame) -> None:
    """Run the clock of each person who is being asked, and nobody else's."""
    for seat, chair in enumerate(game.chairs):
        visit = game.visit_of(seat)
        if game.undone and chair.wait and chair.wait.visit != visit:
            _withdraw(chair, chair.wait, game.now)
        elif chair.withdrawn and game.now - chair.withdrawn.at >= SAME_CALL[game.record.pace]:
            chair.withdrawn = None
        if chair.covered != visit:
            chair.covered = None
        if chair.countdown and chair.countdown.visit != visit:
            chair.deadlines_kept += not game.undone
            chair.countdown = None
        if visit is None or game.mind_for(seat):
            chair.wait = chair.countdown = None
        elif seat in game.match.questions:
            _wait_for(game, chair, visit)
        else:
            chair.wait = None
            if chair.countdown:
                chair.countdown.stop(game.now)


def _withdraw(chair: Chair, wait: Wait, now: datetime) -> None:
    if clock := chair.countdown:
        clock.stop(now)
        clock.banked = max(clock.banked or GRACE, GRACE)
    chair.withdrawn = Withdrawn(wait=wait, countdown=clock, at=now)


def _wait_for(game: OpenGame, chair: Chair, visit: Visit) -> None:
    now = game.now
    if (earlier := chair.withdrawn) and earlier.wait.visit == visit:
        chair.wait, chair.countdown, chair.withdrawn = earlier.wait, earlier.countdown, None
        chair.wait.announced = False
    if chair.wait is None or chair.wait.visit != visit:
        here = chair.user_id in game.watching and chair.acted_in == visit.turn
        chair.wait = Wait(visit=visit, since=now, nudged_at=now, announced=here, ping_owed=not here)
    if chair.countdown:
        chair.countdown.go_on(now, undone=game.undone)
    else:
        chair.countdown = Countdown.start(visit, game.record.pace, game.day_of(chair), now)


def hand_over_clock(game: OpenGame, old: Chair, new: Chair, *, taken_back: bool) -> None:
    """A newcomer gets the full time. Lending a seat and taking it back wins none."""
    new.time_left = old.time_left
    if clock := old.countdown:
        clock.stop(game.record.paused_at or game.now)
        left = clock.banked or timedelta()
        if not (old.time_left and old.time_left[0] == clock.visit and old.time_left[1] < left):
            new.time_left = clock.visit, left
    if taken_back and new.time_left:
        visit, left = new.time_left
        new.countdown = Countdown.start(visit, game.record.pace, game.day_of(new), game.now)
        if new.countdown:
            new.countdown.banked = max(left, GRACE)


def heard_from(game: OpenGame, chair: Chair) -> None:
    """The person has acted: cancel their pending pings, and start their reminders afresh."""
    chair.lapsed, chair.missed_turns, chair.acted_in = False, 0, game.match.turn
    if chair.user_id is not None:
        game.watching.add(chair.user_id)
    if wait := chair.wait:
        wait.token, wait.ping_owed, wait.come_back = new_token(), False, None
        # Only some hands get a second question in a fight, and the table can see these times.
        if wait.visit.topic != "defend":
            wait.since, wait.nudged_at, wait.reminders = game.now, game.now, 0


def silence(pace: Pace) -> timedelta:
    """Where a turn may take longer than `SILENCE`, using that time is no silence."""
    return max([SILENCE, *ALLOWANCES.get(pace, ())])


def is_silent(game: OpenGame, chair: Chair) -> bool:
    until = game.record.paused_at or game.now
    return chair.wait is not None and until - chair.wait.since >= silence(game.record.pace)


def is_around(game: OpenGame, chair: Chair) -> bool:
    return chair.present and not is_silent(game, chair)


def expire(game: OpenGame) -> None:
    """Decline the invitations, and hand everything else to a stand-in, where time has run out."""
    for seat, chair in enumerate(game.chairs):
        if not (chair.wait and chair.deadline and chair.deadline <= game.now):
            continue
        visit, question = chair.wait.visit, game.match.questions[seat]
        chair.lapsed, chair.wait, chair.countdown = True, None, None
        chair.deadlines_missed += 1
        if is_invitation(question):
            game.notify("invitation_lapsed", seat, visit.topic)
            game.answer(seat, question.default)
            continue
        chair.covered = visit
        chair.missed_turns += visit.topic == "turn"
        chair.away = chair.missed_turns >= MISSES_UNTIL_AWAY
        game.notify("away" if chair.away else "stand_in", seat, visit.topic)


def skip(game: OpenGame, began: datetime, ended: datetime) -> None:
    """Extend every deadline by a pause or an outage."""
    for chair in game.chairs:
        if chair.countdown:
            chair.countdown.skip(began, ended)
        if chair.wait and chair.wait.since < ended:
            chair.wait.since += ended - max(began, chair.wait.since)


def make_up_for(game: OpenGame, outage: Outage) -> None:
    record = game.record
    if outage.ended < outage.began:
        set_back(record, outage)
        return
    # Resuming gives back the whole of a pause, outages and all.
    skip(
        game,
        outage.began,
        max(outage.began, min(outage.ended, record.paused_at or outage.ended)),
    )
    if record.closes_at and record.closes_at > outage.began:
        record.closes_at += outage.ended - max(outage.began, game.table.created_at)
    delay = CATCH_UP * (crc32(str(game.table.channel_id).encode()) / 2**32)
    for chair in game.chairs:
        if chair.wait:
            chair.wait.not_before = outage.ended + min(delay, outage.ended - outage.began)
