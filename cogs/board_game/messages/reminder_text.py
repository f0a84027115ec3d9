"""The lines that tell people they are awaited: who, for what, and by when."""

from collections.abc import Sequence
from datetime import datetime

from engine.core.questions import Topic
from render.message.markup import timestamp
from render.words import Family, Words, safe_name
from services.board_game.posts.messages import Call, Nudge, Remaining

CALL = Family("courier-call-{}", Topic)
REMINDER = Family("courier-reminder-{}", Topic)
REMAINING = Family("courier-remaining-{}", Remaining)


def call_lines(words: Words, calls: Sequence[Call], names: Sequence[str], title: str = "") -> str:
    """People asked the same thing share a line. Only those to be pinged are mentioned.

    A ping names the game, by its `title`.
    """
    groups: dict[tuple[Topic, datetime | None] | None, list[Call]] = {}
    for call in calls:
        if call.ping or not call.by_plan:
            groups.setdefault(None if call.by_plan else (call.topic, call.deadline), []).append(
                call
            )
    lines = []
    for group in sorted(groups.values(), key=lambda group: not group[0].by_plan):
        people = [mention(c) if c.ping else f"**{safe_name(names[c.seat])}**" for c in group]
        lines.append(_line(words, group[0], words.all_of(people), len(people)))
    return _in_game("\n".join(lines), title if any(call.ping for call in calls) else "")


def nudge_line(words: Words, nudge: Nudge, title: str = "") -> str:
    line = _line(words, nudge.call, mention(nudge.call), 1, reminder=nudge.reminder > 0)
    return _in_game(line, title)


def mention(call: Call) -> str:
    return f"<@{call.user_id}>"


def _line(words: Words, call: Call, who: str, count: int, *, reminder: bool = False) -> str:
    if call.by_plan:
        return words("courier-plan-answered", who=who, count=count)
    if back := call.come_back:
        what = words(REMAINING(back.remaining), count=back.count)
        line = words(
            "courier-reminder-back" if reminder else "courier-call-back", who=who, what=what
        )
    else:
        line = words((REMINDER if reminder else CALL)(call.topic), who=who, count=count)
    return _by(words, line, call.deadline)


def _in_game(text: str, title: str) -> str:
    return f"{text} · {title}" if title else text


def _by(words: Words, line: str, deadline: datetime | None) -> str:
    if deadline is None:
        return line
    return f"{line} {words('courier-deadline', when=timestamp(deadline, 'R'))}"
