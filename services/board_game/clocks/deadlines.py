"""Starts the deadline of whoever is asked, and acts for them when it expires."""

from datetime import datetime, timedelta
from typing import Final, Literal
from zlib import crc32

from data.store.table import Outage
from engine.assist.plans import is_invitation
from engine.core.questions import Seat
from services.board_game.clocks.countdown import GRACE, Countdown, Visit
from services.board_game.table.chair import Chair, Wait, Withdrawn, new_token
from services.board_game.table.open_game import OpenGame
from services.board_game.table.record import GameRecord
from services.runtime.notices import PLAY

MISSES_UNTIL_AWAY: Final = 3
#: After this long without an answer or a deadline, a seat may be given away, and the host changes.
SILENCE: Final = timedelta(days=3)
#: Reminders that fell due in an outage are spread over this long.
CATCH_UP: Final = timedelta(minutes=30)
#: A question that is undone and asked again within this long keeps its clock, and its one ping.
SAME_CALL: Final = timedelta(minutes=10)
SAME_LIVE_CALL: Final = timedelta(minutes=1)


def update_waits(game: OpenGame) -> None:
    """Run the clock of each person who is being asked, and nobody else's."""
    same_call = SAME_LIVE_CALL if game.record.pace == "live" else SAME_CALL
    for seat, chair in enumerate(game.chairs):
        visit, clock = game.visit_of(seat), chair.clock
        if game.undone and clock.wait and clock.wait.visit != visit:
            _withdraw(chair, clock.wait, game.now)
        elif clock.withdrawn and game.now - clock.withdrawn.at >= same_call:
            clock.withdrawn = None
        if chair.attendance.covered != visit:
            chair.attendance.covered = None
        if clock.countdown and clock.countdown.visit != visit:
            chair.attendance.deadlines_kept += not game.undone
            clock.countdown = None
        if visit is None or game.mind_for(seat):
            clock.wait = clock.countdown = None
        elif seat in game.match.questions:
            _wait_for(game, chair, visit)
        else:
            clock.wait = None
        if clock.countdown and (clock.wait is None or chair.attendance.holiday):
            clock.countdown.stop(game.now)


def _withdraw(chair: Chair, wait: Wait, now: datetime) -> None:
    if countdown := chair.clock.countdown:
        countdown.stop(now)
        countdown.banked = max(countdown.banked or GRACE, GRACE)
    chair.clock.withdrawn = Withdrawn(wait=wait, countdown=countdown, at=now)


def _wait_for(game: OpenGame, chair: Chair, visit: Visit) -> None:
    now, clock = game.now, chair.clock
    if (earlier := clock.withdrawn) and earlier.wait.visit == visit:
        clock.wait, clock.countdown, clock.withdrawn = earlier.wait, earlier.countdown, None
        clock.wait.announced = False
    if clock.wait is None or clock.wait.visit != visit:
        here = chair.user_id in game.watching and chair.attendance.acted_in == visit.turn
        clock.wait = Wait(visit=visit, since=now, nudged_at=now, announced=here, ping_owed=not here)
    if clock.countdown is None:
        clock.countdown = Countdown.start(visit, game.pace_of(chair), game.day_of(chair), now)
    elif not chair.attendance.holiday:
        clock.countdown.go_on(now, undone=game.undone)


def hand_over_clock(game: OpenGame, old: Chair, new: Chair, *, taken_back: bool) -> None:
    """A newcomer gets the full time. Lending a seat and taking it back wins none."""
    before = new.clock.time_left = old.clock.time_left
    if countdown := old.clock.countdown:
        countdown.stop(game.record.paused_at or game.now)
        left = countdown.banked or timedelta()
        if not (before and before[0] == countdown.visit and before[1] < left):
            new.clock.time_left = countdown.visit, left
    if taken_back and new.clock.time_left:
        visit, left = new.clock.time_left
        new.clock.countdown = Countdown.start(visit, game.record.pace, game.day_of(new), game.now)
        if new.clock.countdown:
            new.clock.countdown.banked = max(left, GRACE)


def heard_from(game: OpenGame, chair: Chair) -> None:
    """The person has acted: cancel their pending pings, and start their reminders afresh."""
    attendance = chair.attendance
    attendance.lapsed, attendance.missed_turns, attendance.acted_in = False, 0, game.match.turn
    chair.clock.pace = None
    if chair.user_id is not None:
        game.watching.add(chair.user_id)
    if wait := chair.clock.wait:
        wait.token, wait.ping_owed, wait.come_back = new_token(), False, None
        wait.silence_told = False
        # Only some hands get a second question in a fight, and the table can see these times.
        if wait.visit.topic != "defend":
            wait.since, wait.nudged_at, wait.reminders = game.now, game.now, 0


def next_silence(chair: Chair) -> datetime | None:
    """When the table is to be told that this person is silent."""
    wait = chair.clock.wait
    return None if wait is None or wait.silence_told else _silent_from(chair)


def _silent_from(chair: Chair) -> datetime | None:
    """Using the time before a deadline is no silence, and nor is a holiday."""
    excused = chair.clock.countdown or chair.attendance.holiday
    return chair.clock.wait.since + SILENCE if chair.clock.wait and not excused else None


def is_silent(game: OpenGame, chair: Chair) -> bool:
    since = _silent_from(chair)
    return since is not None and since <= (game.record.paused_at or game.now)


def is_around(game: OpenGame, chair: Chair) -> bool:
    return chair.present and not is_silent(game, chair)


def expire(game: OpenGame) -> None:
    """Decline the invitations, and hand everything else to a stand-in, where time has run out."""
    for seat, chair in enumerate(game.chairs):
        if chair.clock.wait and (at := next_silence(chair)) and at <= game.now:
            chair.clock.wait.silence_told = True
            _tell_absent(game, seat, "silent")
        if not (chair.clock.wait and chair.deadline and chair.deadline <= game.now):
            continue
        visit, question = chair.clock.wait.visit, game.match.questions[seat]
        first = not chair.attendance.lapsed
        chair.attendance.lapsed, chair.clock.wait, chair.clock.countdown = True, None, None
        chair.attendance.deadlines_missed += 1
        if is_invitation(question):
            game.notify("invitation_lapsed", seat, topic=visit.topic)
            game.answer(seat, question.default)
        else:
            chair.attendance.covered = visit
            chair.attendance.missed_turns += visit.topic == "turn"
            chair.attendance.away = chair.attendance.missed_turns >= MISSES_UNTIL_AWAY
            if chair.attendance.away:
                game.notify("away", seat, buttons=(PLAY,))
            else:
                game.notify("stand_in", seat, topic=visit.topic)
        if first or visit.topic == "turn":
            _tell_absent(game, seat, "away" if chair.attendance.away else "late")


def _tell_absent(game: OpenGame, seat: Seat, how: Literal["late", "away", "silent"]) -> None:
    """What became of their seat and what it may cost. The host hears once that it could go on."""
    chair, host = game.chairs[seat], game.table.host_id
    rated = game.record.at_stake and chair.user_id == chair.owner
    game.notify(f"you_are_{how}", seat, to=(chair.user_id,), buttons=(PLAY,), count=int(rated))
    others = [c.user_id for c in game.chairs if c is not chair and is_around(game, c)]
    if how != "late" and others:  # if the host is the absent one, the role passes to the first
        game.notify("may_replace", seat, to=(others[0] if host == chair.user_id else host,))


def skip(game: OpenGame, began: datetime, ended: datetime) -> None:
    """Extend every deadline by a pause or an outage."""
    for chair in game.chairs:
        if chair.clock.countdown:
            chair.clock.countdown.skip(began, ended)
        if chair.clock.wait and chair.clock.wait.since < ended:
            chair.clock.wait.since += ended - max(began, chair.clock.wait.since)


def make_up_for(game: OpenGame, outage: Outage) -> None:
    record = game.record
    if outage.ended < outage.began:
        _set_back(record, outage)
        return
    # Resuming gives back the whole of a pause, outages and all.
    running_until = min(outage.ended, record.paused_at or outage.ended)
    skip(game, outage.began, max(outage.began, running_until))
    if record.closes_at and record.closes_at > outage.began:
        record.closes_at += outage.ended - max(outage.began, game.table.created_at)
    delay = CATCH_UP * (crc32(str(game.table.channel_id).encode()) / 2**32)
    for chair in game.chairs:
        if chair.clock.wait:
            chair.clock.wait.not_before = outage.ended + min(delay, outage.ended - outage.began)


def _set_back(record: GameRecord, leap: Outage) -> None:
    def moved(at: datetime | None) -> datetime | None:
        return at and at + (leap.ended - leap.began)

    step = leap.ended - leap.began
    for chair in record.chairs:
        waits, clocks = [chair.clock.wait], [chair.clock.countdown]
        if withdrawn := chair.clock.withdrawn:
            withdrawn.at += step
            waits.append(withdrawn.wait)
            clocks.append(withdrawn.countdown)
        for wait in filter(None, waits):
            wait.since, wait.nudged_at = wait.since + step, wait.nudged_at + step
            wait.not_before = moved(wait.not_before)
        for clock in filter(None, clocks):
            stood_at = clock.stopped_at or record.paused_at or leap.began
            _restart(clock, stood_at, stood_at + step)
            clock.stopped_at = moved(clock.stopped_at)
    record.closes_at, record.paused_at = moved(record.closes_at), moved(record.paused_at)
    record.turn_began, record.pause_until = moved(record.turn_began), moved(record.pause_until)


def _restart(clock: Countdown, old: datetime, new: datetime) -> None:
    """Quiet hours do not move, so the deadline is counted again from what was left."""
    clock.since, clock.allowed = new, clock.left(old)
    clock.deadline = clock.day.after(new, clock.allowed)
