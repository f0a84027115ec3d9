"""Decides when somebody is pinged or reminded, and when the channel gets a report."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Final, Literal

from msgspec.structs import replace

from data.store.preferences import MAX_REMINDER_HOURS
from engine.core.events import FightEnded, PublicEvent, public_events
from engine.core.questions import Seat
from engine.core.views import SeatView
from services.board_game.posts import live_message
from services.board_game.posts.messages import Call, ComeBack, Nudge, Report
from services.board_game.table.chair import Chair, Wait, new_token
from services.board_game.table.open_game import OpenGame

STEADY_REMINDERS: Final = 3  # after which each gap is twice the last
MAX_REMINDERS: Final = 10
#: With less time than this left, a reminder would come too late to be of use.
LEAST_NOTICE: Final = timedelta(minutes=1)


def report(game: OpenGame) -> None:
    """Queue a report if there is news. Computer players finish first, so their turns share one."""
    record, match = game.record, game.match
    if game.computer_to_move() is not None:
        return
    if (kind := _kind_of_news(game)) is None:
        live_message.follow(game)
        return
    news = public_events(game.events_from(record.told))
    calls, by_dm = [], []
    for seat, chair in enumerate(game.chairs):
        if (call := _call_for(game, seat, news)) is None:
            continue
        if call.ping and game.preferences_of(chair).dm:
            by_dm.append(Nudge(call=call, reminder=0, dm=True))
            call = replace(call, ping=False)
        calls.append(call)
    live_message.make_way(game, new_turn=kind != "result")
    view = match.public_view()
    game.post(Report(kind=kind, view=view, events=news, calls=calls, first=record.told))
    for direct in by_dm:
        game.post(direct)
    record.told, record.told_turn = record.events, match.turn


def _kind_of_news(game: OpenGame) -> Literal["draft", "turn", "result", "final"] | None:
    """Within a turn, only a call is worth a post: each one pushes panels off the screen."""
    record, match = game.record, game.match
    if match.over:
        return "final"
    if record.told_turn != match.turn:
        return "turn" if match.turn else "draft"
    someone_new = any(chair.clock.wait and not chair.clock.wait.announced for chair in game.chairs)
    return "result" if someone_new else None


def _call_for(game: OpenGame, seat: Seat, news: Sequence[PublicEvent]) -> Call | None:
    chair, match = game.chairs[seat], game.match
    unposted = [visit for visit in chair.planning.by_proxy if not visit.posted]
    for visit in unposted:
        visit.posted = True
    if wait := chair.clock.wait:
        new, wait.announced = not wait.announced, True
        if new and seat == match.active and chair.attendance.acted_in == match.turn:
            wait.come_back = come_back(match.view(seat), news)
        ping = wait.ping_owed and is_awake(game, chair)
        if ping:
            _pinged(game, wait)
        call = _call(seat, chair, wait, ping=ping, news=new or ping)
        return replace(call, income=match.questions[seat].kind == "income")
    if unposted and chair.present and game.preferences_of(chair).plan_pings and not match.over:
        user_id, topic = chair.user_id or 0, unposted[-1].topic
        return Call(seat=seat, user_id=user_id, topic=topic, deadline=None, ping=True, by_plan=True)
    return None


def next_nudge(game: OpenGame, chair: Chair) -> datetime | None:
    """When this person's held-back ping, or their next reminder, is due."""
    wait, preferences = chair.clock.wait, game.preferences_of(chair)
    if wait is None or not wait.announced or chair.attendance.holiday:
        return None
    at = wait.nudged_at
    if not wait.ping_owed:
        if not preferences.reminder_hours or wait.reminders >= MAX_REMINDERS:
            return None
        hours = preferences.reminder_hours << max(0, wait.reminders - STEADY_REMINDERS + 1)
        at += timedelta(hours=min(hours, MAX_REMINDER_HOURS))
        at = min(at, _halfway(chair, wait) or at)
        at = max(at, preferences.snoozed_until or at)
    return game.day_of(chair).awake_from(max(at, wait.not_before or at, game.now))


def _halfway(chair: Chair, wait: Wait) -> datetime | None:
    """However long a person's interval, the first reminder leaves them half of their time."""
    if wait.reminders or (clock := chair.clock.countdown) is None:
        return None
    left = clock.left(wait.nudged_at)
    half = min(left, clock.full or left) / 2  # an outage adds time in which nobody could act
    return clock.day.after(wait.nudged_at, left - half) if half >= LEAST_NOTICE else None


def nudge(game: OpenGame) -> None:
    """Queue the pings and reminders that are due."""
    for seat, chair in enumerate(game.chairs):
        at = next_nudge(game, chair)
        if (wait := chair.clock.wait) and at and at <= game.now:
            wait.reminders += not wait.ping_owed
            _pinged(game, wait)
            call, dm = _call(seat, chair, wait, ping=True), game.preferences_of(chair).dm
            game.post(Nudge(call=call, reminder=wait.reminders, dm=dm))


def is_awake(game: OpenGame, chair: Chair) -> bool:
    return game.day_of(chair).awake_from(game.now) == game.now and not chair.attendance.holiday


def _pinged(game: OpenGame, wait: Wait) -> None:
    wait.ping_owed, wait.nudged_at, wait.token = False, game.now, new_token()


def _call(seat: Seat, chair: Chair, wait: Wait, *, ping: bool, news: bool = True) -> Call:
    return Call(
        seat=seat,
        user_id=chair.user_id or 0,
        topic=wait.visit.topic,
        deadline=chair.deadline,
        ping=ping,
        news=news,
        token=wait.token,
        come_back=wait.come_back,
    )


def come_back(view: SeatView, news: Sequence[PublicEvent]) -> ComeBack | None:
    """The ping is public, so it names only what the table could work out for itself.

    The question's kind serves only where no question about a secret card can come before it.
    """
    if view.question is None or view.turn is None:
        return None
    kind, me = view.question.kind, view.me
    fights = [event for event in news if isinstance(event, FightEnded)]
    if kind in ("poker_cards", "poker_stay"):
        return ComeBack("poker")
    if kind in ("faro_bet", "faro_second"):
        return ComeBack("faro")
    if kind == "fight_card" and not fights:
        return ComeBack("fight")
    if view.turn.actions:
        return ComeBack("actions", view.turn.actions)
    if fights and fights[-1].kind == "rob" and fights[-1].first_won:
        return ComeBack("loot")
    if me.hand_size > me.hand_limit:
        return ComeBack("discard", me.hand_size - me.hand_limit)
    return ComeBack("finish")
