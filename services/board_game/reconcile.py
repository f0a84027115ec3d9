"""After any change: bring plans, clocks, messages and due times into line with the game."""

from datetime import datetime

from services.board_game import deadlines, reminders, replay_frames, stats, table_news
from services.board_game.open_game import OpenGame
from services.board_game.out_of_turn import answer_in_advance
from services.board_game.record import GameRecord, encode_record
from services.board_game.shortcuts import follow_shortcut
from services.board_game.snapshots import Pause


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
    record.pause, record.paused_at, record.told_turn = None, None, -1
    for chair in game.chairs:
        if chair.wait:
            chair.wait.owe_ping()
            chair.wait.ping_owed = chair.user_id not in game.watching
            chair.wait.nudged_at, chair.wait.reminders = game.now, 0


def clear_table(record: GameRecord) -> None:
    """Delete the personal data that only a running game needs."""
    record.invited = None
    for chair in record.chairs:
        chair.wait = chair.countdown = chair.withdrawn = chair.covered = None
        chair.plan = chair.repeat = None
        chair.orders, chair.shelved_orders, chair.by_proxy, chair.note = {}, {}, [], ""


def _play_on(game: OpenGame) -> None:
    match = game.match
    if not match.over and not any(chair.present for chair in game.chairs):
        for chair in game.chairs:
            chair.wait = chair.countdown = chair.covered = None
        pause(game, "away")
        game.notify("paused_away")
        return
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
        chair = game.chairs[record.active]
        chair.turns += 1
        if chair.present and not chair.lapsed:
            chair.turn_seconds.append(round((game.now - record.turn_began).total_seconds()))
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
        return {}
    due = {}
    if game.computer_to_move() is not None:
        due["computer"] = game.table.due.get("computer", game.now)
    if running_out := [chair.deadline for chair in game.chairs if chair.deadline]:
        due["deadline"] = min(running_out)
    if nudges := [at for chair in game.chairs if (at := reminders.next_nudge(game, chair))]:
        due["reminder"] = min(nudges)
    host = next((c for c in game.chairs if c.user_id == game.table.host_id), None)
    if host and host.wait and not deadlines.is_silent(game, host):
        due["host"] = host.wait.since + deadlines.silence(game.record.pace)
    return due
