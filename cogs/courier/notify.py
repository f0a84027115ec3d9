"""The one way to notify people: where they chose, in their language, and when they are awake."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Final, NamedTuple

from cogs.common.base_bot import Bot
from cogs.courier.delivery import Delivery
from data.store import preferences
from render.message.controls import Address, Style, button
from render.message.markup import timestamp
from render.message.reply import Reply
from render.words import Words, safe_name, words_for
from render.words.questions.prompts import topic
from services.board_game.clocks.quiet_hours import Day
from services.runtime.notices import Notice

_PINGS_A_MESSAGE: Final = 60  # of up to 24 characters each


class Readers(NamedTuple):
    """Whom a message is being written for."""

    words: Words
    who: str  # their mentions
    by_dm: bool = False


async def notify(
    delivery: Delivery,
    people: Sequence[int],
    write: Callable[[Readers], Reply],
    *,
    at_once: bool = False,
    in_channel: bool = False,
) -> bool:
    """Whether it posted in the channel. For a sleeper, the owed message is presented again later.

    `at_once`: it is now or never, so quiet hours do not count, and a holiday drops it.
    `in_channel`: the message makes no sense in a DM.
    """
    owed, words = delivery.owed, words_for(delivery.owed.language)
    people = [user for user in people if owed.user_id in (None, user)]
    asleep = await asleep_until(delivery.bot, people, quiet_hours=not at_once)
    here, footer = [], ""
    for user in (user for user in people if user not in asleep):
        chosen = await delivery.bot.store.preferences(user)
        if chosen.dm and not in_channel:
            own = words_for(chosen.language or chosen.dm_language or owed.language)
            reply = write(Readers(own, f"<@{user}>", by_dm=True))
            text = f"{reply.text}\n{_where(delivery, own)}"
            if await delivery.whisper(user, replace(reply, text=text, pings=[user])):
                continue
            footer = f"\n-# {words('courier-dm-failed')}"
        here.append(user)
    for first in range(0, len(here), _PINGS_A_MESSAGE):
        some = here[first : first + _PINGS_A_MESSAGE]
        reply = write(Readers(words, " ".join(f"<@{user}>" for user in some)))
        reply = replace(reply, text=reply.text + footer, pings=some)
        if first:
            reply = replace(reply, role_pings=())
        await delivery.post(reply, part=f"ping-{first}")
    if asleep and not at_once:
        await delivery.bot.store.outbox.hold(owed, asleep)
    return bool(here)


def _where(delivery: Delivery, words: Words) -> str:
    guild = delivery.bot.get_guild(delivery.owed.guild_id)
    server = safe_name(guild.name if guild else "", limit=60)
    return words("courier-dm-game", channel=f"<#{delivery.owed.channel_id}>", server=server)


async def present_notice(delivery: Delivery, notice: Notice) -> None:
    table_id = delivery.owed.table_id

    def write(readers: Readers) -> Reply:
        words = readers.words
        text = words(
            "courier-notice-" + notice.code,
            who=readers.who,
            name=f"**{safe_name(notice.name)}**",
            other=f"**{safe_name(notice.other)}**",
            topic=topic(words, notice.topic),
            when=timestamp(notice.when, "f") if notice.when else "",
            count=notice.count,
        )
        row = [
            button(
                Address(one.area, one.deed, table_id, detail=one.detail),
                words(one.label),
                Style.secondary if n else Style.success,
            )
            for n, one in enumerate(notice.buttons)
        ]
        return Reply(text, rows=[row], silent=not notice.to)

    if notice.to:
        await notify(delivery, notice.to, write)
        return
    reply = write(Readers(words_for(delivery.owed.language), ""))
    old = notice.replaces and await delivery.bot.store.outbox.message_id(table_id, notice.replaces)
    if not (old and await delivery.amend(reply, message_id=old)):
        await delivery.post(reply)


async def asleep_until(
    bot: Bot, user_ids: Sequence[int], *, quiet_hours: bool = True
) -> dict[int, datetime]:
    """Those who are on holiday or in their quiet hours, and when these end."""
    chosen = await bot.store.database.read(preferences.load, user_ids)
    now, waking = bot.store.now(), {}
    for user, theirs in chosen.items():
        back = holiday.ends if (holiday := theirs.holiday_at(now)) else now
        waking[user] = Day.of(theirs).awake_from(back) if quiet_hours else back
    return {user: at for user, at in waking.items() if at > now}


async def awake_among(bot: Bot, user_ids: Sequence[int]) -> list[int]:
    asleep = await asleep_until(bot, user_ids)
    return [user for user in user_ids if user not in asleep]
