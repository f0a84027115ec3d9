"""Sends a slow table's reminder to those who have not answered."""

from discord.utils import format_dt

from cogs.common.replies import Reply, channel_link
from cogs.controls import Style, button
from cogs.courier.delivery import Delivery
from cogs.faro_night.addresses import faro_address
from cogs.faro_night.invitations import ping
from render.words import Words, words_for
from services.faro_night import reminders
from services.faro_night.messages import Reminder
from services.faro_night.service import FaroNights


async def remind(delivery: Delivery, words: Words, nights: FaroNights, reminder: Reminder) -> None:
    """By each person's `/reminders`: not in quiet hours, and by DM if they chose so."""
    owed = delivery.owed
    view = await nights.view(owed.table_id)
    if (view.round, view.phase) != (reminder.round, reminder.phase):
        return
    choosing = view.phase == "choice"

    def text(words: Words) -> str:
        said = "faro-night-remind-choice" if choosing else "faro-night-remind-bet"
        return words(said, round=view.round, when=format_dt(reminder.until, "R"))

    in_channel = []
    for user_id in reminders.yet_to_answer(view):
        chosen = await nights.store.preferences(user_id)
        if not reminders.is_their_time(chosen, reminder.chances):
            continue
        own = words_for(chosen.language or chosen.dm_language or owed.language)
        direct = Reply(f"{text(own)} {channel_link(owed.guild_id, owed.channel_id)}")
        if not (chosen.dm and await delivery.whisper(user_id, direct)):
            in_channel.append(user_id)
    offered = {"bet": words("faro-night-button-bet")}
    if choosing:
        offered = {
            "stay": words("faro-night-button-stay"),
            "leave": words("faro-night-button-leave"),
        }
    row = [
        button(faro_address(owed.table_id, deed, view.round * choosing), label, Style.primary)
        for deed, label in offered.items()
    ]
    await ping(delivery, text(words), in_channel, row=row)
