"""Turns a night's queued messages into Discord messages, and draws their pictures."""

from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Final, cast

import discord

from cogs.common.drawing import draw
from cogs.courier.delivery import Delivery
from cogs.courier.notify import Readers, notify
from cogs.faro_night import invitations, scheduled_events
from cogs.faro_night.addresses import faro_address
from cogs.faro_night.open_panels import OpenPanels
from render.faro_night import public_text, titles
from render.faro_night.finale import chart_picture, podium_picture
from render.faro_night.pictures import table_picture
from render.message.controls import Control, Style, button
from render.message.markup import timestamp
from render.message.reply import Reply
from render.words import Words, words_for
from services.faro_night import messages, past_winners, reminders
from services.faro_night.messages import Beat, BookingNotice, Opening, Podium, Reminder
from services.faro_night.service import FaroNights

_LONG_CLOSED: Final = timedelta(minutes=5)


async def present(panels: OpenPanels, delivery: Delivery) -> None:
    words, notice = words_for(delivery.owed.language), messages.decode(delivery.owed.payload)
    nights = cast(FaroNights, delivery.bot.kinds[FaroNights.name])
    night_id = delivery.owed.table_id
    match notice:
        case Opening():
            await _open(delivery, words, nights, notice)
        case Beat(view):
            await _show_beat(delivery, words, notice)
            if notice.retired or view.phase not in ("betting", "choice"):
                await panels.fold(night_id, view.round)
            else:
                await panels.follow(night_id, nights)
        case Podium():
            await _finish(delivery, words, nights, notice)
            await panels.follow(night_id, nights)
        case messages.Reminder():
            await _remind(delivery, nights, notice)
        case messages.Halt():
            await delivery.post(Reply(words("faro-night-halted")))
        case messages.Scrapped():
            await delivery.post(Reply(words("faro-night-scrapped")))
        case _:
            await _present_booking(delivery, words, notice)


async def _present_booking(delivery: Delivery, words: Words, notice: BookingNotice) -> None:
    match notice:
        case messages.Invitation():
            await invitations.invite(delivery, words, notice)
        case messages.LastCall():
            await invitations.call_in(delivery, words, notice)
        case messages.CalledOff():
            await invitations.call_off(delivery, words, notice)
        case messages.Changed():
            await invitations.tell_change(delivery, words, notice)
        case messages.Listing():
            await scheduled_events.update(delivery, words, notice)


def bet_button(words: Words, night_id: int, *, in_place: bool = False) -> Control:
    """It names no round, so an old one opens whichever round is on.

    `in_place`: the private message that it is on becomes the panel.
    """
    address = faro_address(night_id, "sit" if in_place else "bet")
    return button(address, words("faro-night-button-bet"), Style.success)


async def _open(delivery: Delivery, words: Words, nights: FaroNights, opening: Opening) -> None:
    owed, options = delivery.owed, opening.options
    # A voice chat, a thread or a forum post cannot hold a thread.
    channel = delivery.bot.get_channel(owed.channel_id)
    offer = opening.offer_thread and isinstance(channel, discord.TextChannel)
    past = await nights.past(owed.guild_id, owed.table_id, options)
    welcome = titles.welcome_back(words, past, opening.greeting)
    text = public_text.opening(
        words, options, opening.seed_hash, offer_thread=offer, welcome=welcome
    )
    move = button(faro_address(delivery.owed.table_id, "thread"), words("faro-night-button-thread"))
    await delivery.post(Reply(text, rows=[[move]] if offer else []))
    await invitations.ping(delivery, words("faro-night-open-now"), opening.guests)


async def _show_beat(delivery: Delivery, words: Words, beat: Beat) -> None:
    view = beat.view
    if (
        view.phase == "betting"
        and not beat.retired
        and delivery.bot.store.now() > beat.until + _LONG_CLOSED
    ):
        return  # the channel was shut for a while, and a later beat will tell how it went
    when = None if beat.retired else timestamp(beat.until, "R")
    rows = [_buttons(words, delivery.owed.table_id, beat), _cards(delivery.owed.table_id, beat)]
    plain = Reply(public_text.round_text(words, view, when, pictured=False), rows=rows)
    reply = Reply(public_text.round_text(words, view, when), rows=rows)
    if beat.tally:
        counted = replace(reply if delivery.may_upload else plain, keep_picture=True)
        if await delivery.amend(counted) or beat.retired:
            return
    picture = await draw(partial(table_picture, words, view)) if delivery.may_upload else None
    await delivery.update(replace(reply, picture=picture) if picture else plain, plain=plain)


def _buttons(words: Words, night_id: int, beat: Beat) -> list[Control]:
    view = beat.view
    if beat.retired or view.phase not in ("betting", "choice"):
        return []
    if view.phase == "choice":
        if not any(each.awaited for each in view.standings):
            return []  # only regulars have a bet left
        stay, leave = (faro_address(night_id, deed, view.round) for deed in ("stay", "leave"))
        return [
            button(stay, words("faro-night-button-stay"), Style.success),
            button(leave, words("faro-night-button-leave")),
        ]
    if view.round == 1:
        return [bet_button(words, night_id)]
    again = button(faro_address(night_id, "again", view.round), words("faro-night-button-repeat"))
    return [bet_button(words, night_id), again, _standings_button(words, night_id)]


def _cards(night_id: int, beat: Beat) -> list[Control]:
    """A bet in one tap from the newest message, since a player's panel scrolls away."""
    view = beat.view
    if beat.retired or view.phase != "betting" or view.round == 1:
        return []
    return [
        button(faro_address(night_id, "card", view.round, spot=rank), rank, Style.primary)
        for rank in view.shown
    ]


async def _finish(delivery: Delivery, words: Words, nights: FaroNights, podium: Podium) -> None:
    view, owed, past = podium.view, delivery.owed, None
    scorers = await nights.scorers(owed.table_id) if podium.counts else None
    if past_winners.makes_history(view):
        past = await nights.past(owed.guild_id, owed.table_id, view.options)
    text = public_text.podium_text(words, view, scorers=scorers, past=past)
    proof = public_text.proof(words, view)
    if not view.standings:
        await delivery.post(Reply(f"{text}\n{proof}"))
        return
    rows = [[_standings_button(words, delivery.owed.table_id)]]
    picture = await draw(partial(podium_picture, words, view))
    await delivery.post(Reply(text, picture, rows), plain=Reply(text, rows=rows))
    chart = await draw(partial(chart_picture, words, view))
    await delivery.post(Reply(proof, chart), plain=Reply(proof), part="proof")


def _standings_button(words: Words, night_id: int) -> Control:
    return button(faro_address(night_id, "standings"), words("faro-night-button-standings"))


async def _remind(delivery: Delivery, nights: FaroNights, reminder: Reminder) -> None:
    """By each person's `/reminders`: not in quiet hours, and by DM if they chose so."""
    owed = delivery.owed
    view = await nights.view(owed.table_id)
    if (view.round, view.phase) != (reminder.round, reminder.phase):
        return
    choosing = view.phase == "choice"

    def write(readers: Readers) -> Reply:
        words = readers.words
        said = "faro-night-remind-choice" if choosing else "faro-night-remind-bet"
        text = words(said, round=view.round, when=timestamp(reminder.until, "R"))
        if readers.by_dm:
            return Reply(text)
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
        return Reply(f"{text}\n{readers.who}", rows=[row])

    people = [
        user_id
        for user_id in reminders.yet_to_answer(view)
        if reminders.is_their_time(await nights.store.preferences(user_id), reminder.chances)
    ]
    await notify(delivery, people, write, at_once=True)
