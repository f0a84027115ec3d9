"""The lines that tell people they are awaited: who, for what, and by when."""

from collections.abc import Sequence
from datetime import datetime

from discord.utils import format_dt

from engine.questions import Topic
from render.words import Family, Words, safe_name
from services.board_game.messages import Call, Nudge

CALL = Family("courier-call-{}", Topic)
REMINDER = Family("courier-reminder-{}", Topic)


def call_lines(words: Words, calls: Sequence[Call], names: Sequence[str]) -> str:
    """People asked the same thing share a line. Only those to be pinged are mentioned."""
    groups: dict[tuple[Topic, datetime | None], list[str]] = {}
    for call in calls:
        who = mention(call) if call.ping else f"**{safe_name(names[call.seat])}**"
        groups.setdefault((call.topic, call.deadline), []).append(who)
    return "\n".join(
        _by(words, words(CALL(topic), who=words.all_of(people), count=len(people)), deadline)
        for (topic, deadline), people in groups.items()
    )


def nudge_line(words: Words, nudge: Nudge) -> str:
    call = nudge.call
    message_id = REMINDER(call.topic) if nudge.reminder else CALL(call.topic)
    return _by(words, words(message_id, who=mention(call), count=1), call.deadline)


def mention(call: Call) -> str:
    return f"<@{call.user_id}>"


def _by(words: Words, line: str, deadline: datetime | None) -> str:
    if deadline is None:
        return line
    return f"{line} {words('courier-deadline', when=format_dt(deadline, 'R'))}"
