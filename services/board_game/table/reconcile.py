"""After any change: bring plans, clocks, messages and due times into line with the game."""

from datetime import datetime

from services.board_game.archive import replay_frames, stats
from services.board_game.clocks import deadlines, holidays, reminders
from services.board_game.planning.out_of_turn import answer_in_advance
from services.board_game.posts import table_news
from services.board_game.table.chair import Clock, Planning
from services.board_game.table.open_game import OpenGame
from services.board_game.table.record import GameRecord, encode_record
from services.board_game.table.snapshots import Pause
from services.board_game.turns.shortcuts import follow_shortcut
from services.runtime.notices import PLAY


def reconcile(game: OpenGame) -> None:
    table, record = game.table, game.record
    if table.open:
        _pass_host(game)
    if table.status == "lobby":  # where the pace and the options may have changed
        record.choose_interruptions(record.interruptions if record.interruptions_chosen else None)
    if game.running:
        _play_on(game)
    if game.loaded:
        game.renew_question_ids()
    if game.played:
        table.save = game.match.save()
        replay_frames.keep_frame(game)
    if not table.open:
        clear_table(record)
    table.members = record.people
    table.waiting_on = {one.user_id for one in game.info().awaited}
    table.due = _due(game)
    table_news.keep_up(game)
    table.state = encode_record(record)
    game.reconciled = True
    game.mark_consistent()


def pause(game: OpenGame, why: Pause) -> None:
    game.table.status = "paused"
    game.record.pause, game.record.paused_at = why, game.now


def resume(game: OpenGame) -> None:
    """Extend the deadlines by the pause, post the board again and ping whoever is next."""
    record = game.record
    deadlines.skip(game, record.paused_at or game.now, game.now)
    game.table.status, game.table.failures = "running", 0
    if record.pause_until:
        record.pause_left, record.pause_until = record.pause_until - game.now, None
    record.pause, record.paused_at, record.told_turn = None, None, -1
    for chair in game.chairs:
        if wait := chair.clock.wait:
            wait.owe_ping()
            wait.ping_owed = chair.user_id not in game.watching
            wait.nudged_at, wait.reminders = game.now, 0


def clear_table(record: GameRecord) -> None:
    """Delete the personal data that only a running game needs."""
    record.invited = record.proposal = record.pause_until = None
    for chair in record.chairs:
        chair.clock, chair.planning, chair.attendance.covered = Clock(), Planning(), None
        chair.offer = chair.attendance.holiday = None


def _play_on(game: OpenGame) -> None:
    match = game.match
    if not match.over and not any(chair.present for chair in game.chairs):
        for chair in game.chairs:
            chair.clock.wait = chair.clock.countdown = chair.attendance.covered = None
        pause(game, "away")
        game.notify("paused_away", buttons=(PLAY,))
        return
    holidays.keep_up(game)
    answer_in_advance(game)
    while follow_shortcut(game):
        answer_in_advance(game)
    _count_turn(game)
    deadlines.update_waits(game)
    if match.over:
        game.table.status = "finished"
        stats.keep_results(game)
    reminders.report(game)


def _count_turn(game: OpenGame) -> None:
    record, match = game.record, game.match
    game.table.turn = match.turn
    if record.active == match.active and match.turn == game.edit.before.turn:
        return
    if record.active is not None and record.turn_began:
        chair, took = game.chairs[record.active], game.now - record.turn_began
        chair.attendance.turns += 1
        if chair.present and not chair.attendance.lapsed:
            chair.attendance.turn_seconds.append(round(took.total_seconds()))
    record.active, record.turn_began = match.active, game.now


def _pass_host(game: OpenGame) -> None:
    """Replace an absent host, or nobody would be allowed to give the host's seat away."""
    present = {
        chair.user_id: seat
        for seat, chair in enumerate(game.chairs)
        if chair.user_id and deadlines.is_around(game, chair)
    }
    if present and game.table.host_id not in (*present, game.record.setup.organiser):
        game.table.host_id, seat = next(iter(present.items()))
        if game.table.status != "lobby":
            game.notify("host_passed", seat)


def _due(game: OpenGame) -> dict[str, datetime]:
    if game.table.status == "lobby" and game.record.closes_at:
        return {"lobby": game.record.closes_at}
    if not game.running:
        return {"pause": game.record.pause_until} if game.record.pause_until else {}
    thinking = game.computer_to_move() is not None
    times: dict[str, list[datetime | None]] = {
        "computer": [game.table.due.get("computer", game.now) if thinking else None],
        "deadline": [chair.deadline for chair in game.chairs],
        "reminder": [reminders.next_nudge(game, chair) for chair in game.chairs],
        "silence": [deadlines.next_silence(chair) for chair in game.chairs],
        "holiday": [c.attendance.holiday.ends for c in game.chairs if c.attendance.holiday],
    }
    return {name: min(filter(None, due)) for name, due in times.items() if any(due)}
