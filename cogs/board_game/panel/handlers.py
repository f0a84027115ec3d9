"""What the panel's controls do."""

import functools
from contextlib import suppress
from typing import cast, get_args

from cachetools import LRUCache
from msgspec.structs import replace

from cogs.board_game.find_game import games_at, voice_for
from cogs.board_game.panel.showing import note_shown, panel
from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.permissions import person_of
from cogs.common.replies import answer, redraw
from cogs.common.responding import DISCORD_ERRORS
from cogs.controls.router import Handler, Press, on_button, on_press
from data.store.errors import DeniedError
from engine.assist import shortcuts
from engine.core.questions import Answer, RefusedError
from render.panel.income import income_on
from render.panel.job import panel_after
from render.panel.layout_parts import Drawer, Open
from render.panel.rows import DRAWER, KEY, SEVERAL, THEN
from render.words.core.refusals import refusal
from services.board_game.table.snapshots import SeatSnapshot
from services.board_game.turns.play import ForNothingError, Given

#: By message: the handler and the press that it had last, to know a double tap by.
_last_presses: LRUCache[int, tuple[Handler, Press]] = LRUCache(1024)


@on_button("panel", "play", opens=True)
async def open_panel(interaction: Interaction, table: int) -> None:
    seen = await games_at(interaction, table).play.open(table, person_of(interaction))
    await answer(interaction, await panel(interaction, seen))


async def show_stored(interaction: Interaction, seen: SeatSnapshot, notice: str = "") -> None:
    """The change is stored. If the edit fails, the person must not think that it was lost."""
    with suppress(*DISCORD_ERRORS):
        await redraw(interaction, await panel(interaction, seen, notice, fresh=True))
        return
    await _show_anew(interaction, seen, notice)


async def _show_anew(interaction: Interaction, seen: SeatSnapshot, notice: str = "") -> None:
    counted = words_of(interaction)("panel-edit-failed")
    notice = f"{counted}\n{notice}".strip()
    await answer(interaction, await panel(interaction, seen, notice, fresh=True))


def catching_up(handler: Handler) -> Handler:
    """A press that comes too late, or that the rules refuse, brings its panel up to date."""

    @functools.wraps(handler)
    async def handle(interaction: Interaction, press: Press) -> None:
        message = interaction.message.id if interaction.message else 0
        again = _last_presses.get(message) == (handler, press)
        _last_presses[message] = handler, press
        try:
            await handler(interaction, press)
        except ForNothingError as error:
            await redraw(interaction, await panel(interaction, error.seen, confirm=error.choice))
        except (DeniedError, RefusedError) as error:
            if isinstance(error, DeniedError) and error.code != "stale":
                raise
            await _catch_up(interaction, press, error, again=again)

    return handle


async def _catch_up(
    interaction: Interaction, press: Press, error: Exception, *, again: bool
) -> None:
    """The second tap of a double tap shows the result of the first, with no reproach."""
    play, user = games_at(interaction, press.table).play, interaction.user.id
    seen = await play.look(press.table, user)
    voice = voice_for(interaction, seen)
    words, tap = voice.words, play.last_tap(press.table, user)
    if isinstance(error, RefusedError):
        notice = words("panel-refused", why=refusal(voice, error.refusal))
    elif again and tap and tap.question_id == press.question:
        await show_stored(interaction, seen, "" if tap.question else words("panel-undone"))
        return
    else:
        notice = words("panel-stale")
    await redraw(interaction, await panel(interaction, seen, notice))


@on_press("panel", "income", opens=True, posts=True)
async def _income(interaction: Interaction, press: Press) -> None:
    """Under a public message, so `press.question` is a turn. For anybody else it is just Play."""
    play, who = games_at(interaction, press.table).play, person_of(interaction)
    seen = await play.open(press.table, who)
    question, wanted = seen.view.question, income_on(press.detail)
    due = seen.game.status == "running" and str(seen.game.turn) == press.question
    offered = question.choices if due and question and question.kind == "income" else ()
    if choice := next((one for one in offered if one.reward == wanted), None):
        try:
            paid = await play.answer(press.table, who, seen.question_id, (choice.key,))
            # No panel has yet shown what happened since their last turn.
            seen = replace(paid, events=seen.events + paid.events)
        except DeniedError as error:
            if error.code != "stale":  # a double tap
                raise
            seen = await play.look(press.table, who.id)
    await answer(interaction, await panel(interaction, seen, fresh=choice is not None))


@on_press("panel", "refresh")
async def _refresh(interaction: Interaction, press: Press) -> None:
    seen = await games_at(interaction, press.table).play.open(press.table, person_of(interaction))
    await redraw(interaction, await panel(interaction, seen))


@on_press("panel", "answer", posts=True)
@on_press("panel", "several", posts=True)
@on_press("panel", "shortcut", posts=True)
@on_press("panel", "none", posts=True)
@catching_up
async def _answer(interaction: Interaction, press: Press) -> None:
    await _give(interaction, press, *_read_shortcut(press.detail))


@on_press("panel", "anyway", posts=True)
@catching_up
async def _anyway(interaction: Interaction, press: Press) -> None:
    await _give(interaction, press, (press.detail,), careful=False)


@on_press("panel", "trip", posts=True)
@catching_up
async def _trip(interaction: Interaction, press: Press) -> None:
    """All that was ticked is bought, or nothing."""
    seen = await still_open(interaction, press)
    words, me, question = words_of(interaction), seen.view.me, seen.view.question
    numbers = press.values or press.detail.split(SEVERAL)
    wares = shortcuts.wares(seen.content, me, question) if question else []
    basket = shortcuts.combined([one for one in wares if str(one.numbers[0]) in numbers])
    if not basket.keys:
        raise DeniedError("stale")
    if basket.cost > me.money:
        why = words(
            "panel-trip-too-dear", cost=words.money(basket.cost), money=words.money(me.money)
        )
    elif basket.misc > (room := shortcuts.room_for_misc(seen.content, me)):
        why = words("panel-trip-too-much", count=room)
    else:
        await _give(interaction, press, *basket.trip)
        return
    await redraw(interaction, await panel(interaction, seen, words("panel-refused", why=why)))


@on_press("panel", "default", posts=True)
@catching_up
async def _default(interaction: Interaction, press: Press) -> None:
    question = (await still_open(interaction, press)).view.question
    await _give(interaction, press, question.default if question else ())


@on_press("panel", "pick", posts=True)
@catching_up
async def _pick(interaction: Interaction, press: Press) -> None:
    if press.values and press.values[0].startswith(DRAWER):
        await _show_drawer(interaction, press, press.values[0].removeprefix(DRAWER))
    elif press.values and THEN in press.values[0]:
        await _give(interaction, press, *_read_shortcut(press.values[0]))
    else:
        await _give(interaction, press, tuple(value.partition(KEY)[2] for value in press.values))


@on_press("panel", "open")
@catching_up
async def _open(interaction: Interaction, press: Press) -> None:
    await _show_drawer(interaction, press, press.detail)


@on_press("panel", "back")
@catching_up
async def _back(interaction: Interaction, press: Press) -> None:
    await redraw(interaction, await panel(interaction, await still_open(interaction, press)))


@on_press("panel", "undo", posts=True)
@catching_up
async def _undo(interaction: Interaction, press: Press) -> None:
    play = games_at(interaction, press.table).play
    seen = await play.undo(press.table, person_of(interaction), press.question)
    await show_stored(interaction, seen, words_of(interaction)("panel-undone"))


@on_press("panel", "hint")
@catching_up
async def _hint(interaction: Interaction, press: Press) -> None:
    play = games_at(interaction, press.table).play
    seen, decision, whole = await play.advise(press.table, interaction.user.id, press.question)
    await redraw(interaction, await panel(interaction, seen, hint=decision, shortcut=whole))


@on_press("panel", "follow", posts=True)
@catching_up
async def _follow(interaction: Interaction, press: Press) -> None:
    """One question always gets the same hint."""
    play = games_at(interaction, press.table).play
    _, _, whole = await play.advise(press.table, interaction.user.id, press.question)
    await _give(interaction, press, *whole, careful=False)


def _read_shortcut(text: str) -> shortcuts.Shortcut:
    first, _, then = (tuple(filter(None, part.split(SEVERAL))) for part in text.partition(THEN))
    return shortcuts.Shortcut(first, then)


async def _give(
    interaction: Interaction,
    press: Press,
    picked: Answer,
    then: tuple[str, ...] = (),
    *,
    careful: bool = True,
) -> None:
    play, who = games_at(interaction, press.table).play, person_of(interaction)
    given = Given(who, press.question, picked, then, careful)
    show = functools.partial(panel_after, words_of(interaction), interaction.channel_id)
    result = await play.answer_and_show(press.table, given, show)
    if isinstance(result, SeatSnapshot):
        await show_stored(interaction, result)
        return
    note_shown(interaction, press.table, asks=result.asks)
    try:
        await redraw(interaction, result.panel)
    except DISCORD_ERRORS:
        await _show_anew(interaction, await play.look(press.table, who.id))


async def _show_drawer(interaction: Interaction, press: Press, which: str) -> None:
    name, _, page = which.partition(":")
    if name not in get_args(Drawer):
        raise DeniedError("stale")
    drawer = Open(cast(Drawer, name), int(page or 0))
    seen = await still_open(interaction, press)
    await redraw(interaction, await panel(interaction, seen, drawer=drawer))


async def still_open(interaction: Interaction, press: Press) -> SeatSnapshot:
    seen = await games_at(interaction, press.table).play.look(press.table, interaction.user.id)
    if seen.question_id != press.question:
        raise DeniedError("stale")
    return seen
