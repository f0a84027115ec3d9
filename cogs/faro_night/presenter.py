"""Turns a night's queued messages into Discord messages, and draws their pictures."""

from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Final

from discord.utils import format_dt, utcnow

from cogs.common.drawing import draw
from cogs.common.replies import Control, Reply
from cogs.controls import Style, button
from cogs.courier.delivery import Delivery
from cogs.faro_night import invitations
from cogs.faro_night.addresses import faro_address
from cogs.faro_night.open_panels import OpenPanels
from render.faro_night import public_text
from render.faro_night.finale import chart_picture, podium_picture
from render.faro_night.pictures import table_picture
from render.words import Words, words_for
from services.faro_night import messages
from services.faro_night.messages import Beat, Opening, Podium

_LONG_CLOSED: Final = timedelta(minutes=5)


async def present(panels: OpenPanels, delivery: Delivery) -> None:
    words, notice = words_for(delivery.owed.language), messages.decode(delivery.owed.payload)
    match notice:
        case Opening():
            await _open(delivery, words, notice)
        case Beat():
            await _show_beat(delivery, words, notice)
            if notice.retired or notice.view.phase != "betting":
                await panels.fold(delivery.owed.table_id, notice.view.round)
        case Podium():
            await _finish(delivery, words, notice)
        case messages.Invitation():
            await invitations.invite(delivery, words, notice)
        case messages.LastCall():
            await invitations.call_in(delivery, words, notice)
        case messages.CalledOff():
            await invitations.call_off(delivery, words, notice)
        case messages.Halt():
            await delivery.post(Reply(words("faro-night-halted")))
        case messages.Scrapped():
            await delivery.post(Reply(words("faro-night-scrapped")))


def bet_button(words: Words, night_id: int) -> Control:
    """It names no round, so an old one opens whichever round is on."""
    return button(faro_address(night_id, "bet"), words("faro-night-button-bet"), Style.success)


async def _open(delivery: Delivery, words: Words, opening: Opening) -> None:
    offer = opening.offer_thread
    text = public_text.opening(words, opening.options, opening.seed_hash, offer_thread=offer)
    move = button(faro_address(delivery.owed.table_id, "thread"), words("faro-night-button-thread"))
    await delivery.post(Reply(text, rows=[[move]] if offer else []))
    await invitations.ping(delivery, words("faro-night-open-now"), opening.guests)


async def _show_beat(delivery: Delivery, words: Words, beat: Beat) -> None:
    view = beat.view
    if view.phase == "betting" and not beat.retired and utcnow() > beat.until + _LONG_CLOSED:
        return  # the channel was shut for a while, and a later beat will tell how it went
    text = public_text.round_text(words, view, None if beat.retired else format_dt(beat.until, "R"))
    reply = Reply(text, rows=[_buttons(words, delivery.owed.table_id, beat)])
    if beat.tally and (await delivery.amend(replace(reply, keep_picture=True)) or beat.retired):
        return
    picture = await draw(partial(table_picture, words, view))
    if picture is None and view.left:
        reply = replace(reply, text=f"{text}\n{public_text.casekeeper(words, view)}")
    await delivery.update(replace(reply, picture=picture))


def _buttons(words: Words, night_id: int, beat: Beat) -> list[Control]:
    view = beat.view
    if beat.retired or view.phase not in ("betting", "choice"):
        return []
    if view.phase == "choice":
        stay, leave = (faro_address(night_id, deed, view.round) for deed in ("stay", "leave"))
        return [
            button(stay, words("faro-night-button-stay"), Style.success),
            button(leave, words("faro-night-button-leave")),
        ]
    if view.round == 1:
        return [bet_button(words, night_id)]
    again = button(faro_address(night_id, "again", view.round), words("faro-night-button-repeat"))
    return [bet_button(words, night_id), again, _standings_button(words, night_id)]


async def _finish(delivery: Delivery, words: Words, podium: Podium) -> None:
    view = podium.view
    text, proof = (
        public_text.podium_text(words, view, counts=podium.counts),
        public_text.proof(words, view),
    )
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
