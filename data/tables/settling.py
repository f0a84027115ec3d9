"""After any change: bring orders, clocks, messages and due times into line with the game."""

from datetime import datetime

from data.tables import stats, telling, waits
from data.tables.record import Record, encode_record
from data.tables.shapes import Pause
from data.tables.sitting import Sitting
from engine.orders import follow


def settle(sitting: Sitting) -> None:
    table, record = sitting.table, sitting.record
    if table.open:
        _pass_host(sitting)
    if sitting.running:
        _play_on(sitting)
    if sitting.loaded:
        sitting.renew_question_ids()
    if sitting.played:
        table.save = sitting.match.save()
    if not table.open:
        clear_table(record)
    table.members = record.people
    table.waiting_on = {one.user_id for one in sitting.info().awaited}
    table.due = _due(sitting)
    table.state = encode_record(record)
    sitting.settled = True


def pause(sitting: Sitting, why: Pause) -> None:
    sitting.table.status = "paused"
    sitting.record.pause, sitting.record.paused_at = why, sitting.now


def resume(sitting: Sitting) -> None:
    """Give back the time, and post the position again for whoever is next."""
    record = sitting.record
    waits.skip(sitting, record.paused_at or sitting.now, sitting.now)
    sitting.table.status, sitting.table.failures = "running", 0
    record.pause, record.paused_at, record.told_turn = None, None, -1
    for chair in sitting.chairs:
        if chair.wait:
            chair.wait.owe_ping()
            chair.wait.ping_owed = chair.user_id not in sitting.watching
            chair.wait.nudged_at, chair.wait.reminders = sitting.now, 0


def clear_table(record: Record) -> None:
    """A game that is over has no use for anybody's quiet hours or orders."""
    record.invited = None
    for chair in record.chairs:
        chair.wait = chair.countdown = chair.withdrawn = chair.covered = None
        chair.orders = {}


def _play_on(sitting: Sitting) -> None:
    match = sitting.match
    if not match.over and not any(chair.present for chair in sitting.chairs):
        for chair in sitting.chairs:
            chair.wait = chair.countdown = chair.covered = None
        pause(sitting, "away")
        sitting.notify("paused_away")
        return
    while _follow_an_order(sitting):
        pass
    _count_turn(sitting)
    waits.update_waits(sitting)
    if match.over:
        sitting.table.status = "finished"
        stats.keep_results(sitting)
    telling.report(sitting)


def _follow_an_order(sitting: Sitting) -> bool:
    for seat, question in sorted(sitting.match.questions.items()):
        chair = sitting.chairs[seat]
        order = chair.orders.get(question.topic)
        if order is None or seat == sitting.match.active:
            continue
        answer = follow(order, question)
        if answer is not None:
            sitting.answer(seat, answer)
            return True
        chair.covered = sitting.visit_of(seat)
    return False


def _count_turn(sitting: Sitting) -> None:
    record, match = sitting.record, sitting.match
    sitting.table.turn = match.turn
    if record.active == match.active and match.turn == sitting.edit.before.turn:
        return
    if record.active is not None and record.turn_began:
        chair = sitting.chairs[record.active]
        chair.turns += 1
        if chair.present and not chair.lapsed:
            chair.turn_seconds.append(round((sitting.now - record.turn_began).total_seconds()))
    record.active, record.turn_began = match.active, sitting.now


def _pass_host(sitting: Sitting) -> None:
    """With no deadlines, a silent host would leave nobody who may give their seat away."""
    present = {
        chair.user_id: seat
        for seat, chair in enumerate(sitting.chairs)
        if chair.user_id and waits.is_around(sitting, chair)
    }
    if present and sitting.table.host_id not in present:
        sitting.table.host_id, seat = next(iter(present.items()))
        if sitting.table.status != "lobby":
            sitting.notify("host_passed", seat)


def _due(sitting: Sitting) -> dict[str, datetime]:
    if sitting.table.status == "lobby" and sitting.record.closes_at:
        return {"lobby": sitting.record.closes_at}
    if not sitting.running:
        return {}
    due = {}
    if sitting.computer_to_move() is not None:
        due["computer"] = sitting.table.due.get("computer", sitting.now)
    if deadlines := [chair.deadline for chair in sitting.chairs if chair.deadline]:
        due["deadline"] = min(deadlines)
    if nudges := [at for chair in sitting.chairs if (at := telling.next_nudge(sitting, chair))]:
        due["reminder"] = min(nudges)
    host = next((c for c in sitting.chairs if c.user_id == sitting.table.host_id), None)
    if host and host.wait and not waits.is_silent(sitting, host):
        due["host"] = host.wait.since + waits.SILENCE
    return due
