"""`/game replay`: what was public in a game, turn by turn or as one animated picture."""

from dataclasses import replace
from functools import partial
from math import ceil
from typing import Final

from cogs.board_game.messages.details import details_button
from cogs.common.access import is_for_all
from cogs.common.base_bot import Interaction
from cogs.common.drawing import draw
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer, redraw
from cogs.common.uploads import may_upload
from cogs.controls.router import Press, on_button, on_press
from cogs.server.sharing import share
from render.message.controls import MENU, Address, Control, Style, button, menu, option
from render.message.reply import Reply
from render.pictures.animation import game_animation
from render.pictures.turn import turn_picture
from render.words import Words, clip
from render.words.chronicle import tell
from render.words.core.describe import DOT
from render.words.core.game_name import game_name, game_title
from render.words.core.voice import Voice
from render.words.overview import who_played
from render.words.overview.status import points_line
from services.board_game.archive.replay import Replay, ReplayTurn, step_at

_STORY_LENGTH: Final = 1600
_ANIMATION_SECONDS: Final = 240

#: Who is waiting for an animation. Each takes seconds to draw, so nobody may queue up several.
_animating: set[int] = set()


@on_button("replay", "open", opens=True)
async def show_replay(interaction: Interaction, table: int, turn: int = 0) -> None:
    replay = await interaction.client.games.history.replay(table)
    await answer(interaction, _page(words_of(interaction), replay, turn))


@on_press("replay", "step")
async def _step(interaction: Interaction, press: Press) -> None:
    replay = await interaction.client.games.history.replay(press.table)
    turn = int(press.values[0] if press.values else press.detail)
    await redraw(interaction, _page(words_of(interaction), replay, turn))


@on_press("replay", "animate", opens=True)
async def _animate(interaction: Interaction, press: Press) -> None:
    reply = await _animation(interaction, press.table)
    sharing = button(Address("replay", "share", press.table), words_of(interaction)("share-button"))
    await redraw(interaction, replace(reply, rows=[[sharing]] if reply.picture else []))


@on_press("replay", "share", opens=True, posts=True)
async def _share(interaction: Interaction, press: Press) -> None:
    game, words = await interaction.client.games.info(press.table), words_of(interaction)
    if not await is_for_all(interaction, game.channel_id, game.setup.parent_id):
        raise DeclinedError(words("replay-not-for-here", channel=f"<#{game.channel_id}>"))
    reply = await _animation(interaction, press.table)
    if reply.picture:
        await share(interaction, reply)
    await redraw(interaction, words("replay-shared") if reply.picture else reply)


async def _animation(interaction: Interaction, table: int) -> Reply:
    words, user_id = words_of(interaction), interaction.user.id
    if not may_upload(interaction.client, interaction.guild_id):
        raise DeclinedError(words("guard-uploads-limited"))
    if user_id in _animating:
        raise DeclinedError(words("replay-animating"))
    _animating.add(user_id)
    try:
        replay = await interaction.client.games.history.replay(table)
        await answer(interaction, words("replay-animating"))
        game, views = replay.game, [step.view for step in replay.steps]
        voice, names = _voice(words, replay, game.turn), who_played.names_by_turn(words, game)
        job = partial(game_animation, voice, game_name(game), views, names=names)
        picture = await draw(job, time_limit=_ANIMATION_SECONDS)
    finally:
        _animating.remove(user_id)
    if picture is None:
        return Reply(words("replay-no-animation"))
    return Reply("\n".join([game_title(game), *who_played.shared_seat_lines(words, game)]), picture)


def _voice(words: Words, replay: Replay, turn: int) -> Voice:
    names = who_played.names_at(words, replay.game, turn)
    return Voice.at(words, replay.content, replay.steps[-1].view, names)


def _page(words: Words, replay: Replay, turn: int) -> Reply:
    steps, table = replay.steps, replay.game.id
    index, last = step_at(steps, turn), len(steps) - 1
    step = steps[index]
    voice = _voice(words, replay, step.turn)
    before = [event for earlier in steps[:index] for event in earlier.events]
    told = tell(voice, step.events, before, replay.game.computers)
    progress = words("replay-progress", turn=step.turn, turns=steps[last].turn)
    lines = [
        game_title(replay.game),
        *who_played.handover_lines(words, replay.game, step.turn),
        clip(told.text, _STORY_LENGTH) or words("game-log-empty"),
        "" if step.exact else words("replay-from-history"),
        # Last, since on a phone a long story pushes the first lines out of sight.
        f"**{progress}**" + (DOT + points_line(voice, step.view) if step.turn else ""),
    ]

    def go(slot: str, label: str, to: int, style: Style = Style.secondary) -> Control:
        """`slot` keeps apart the ids of two buttons that lead to the same turn."""
        to = max(0, min(to, last))
        address = Address("replay", "step", table, slot, str(steps[to].turn))
        return button(address, label, style, disabled=to == index)

    arrows = [
        go("first", "⏮", 0),
        go("back", words("panel-page-before"), index - 1),
        go("on", words("panel-page-after"), index + 1, Style.primary),
        go("last", "⏭", last),
    ]
    details = details_button(words, table, len(before), len(step.events))
    animate = button(Address("replay", "animate", table), words("replay-animate"))
    return Reply(
        "\n".join(filter(None, lines)),
        rows=[arrows, _rounds_menu(words, table, steps), details + ([animate] if last else [])],
        drawing=partial(turn_picture, voice, step.view, told.moments),
    )


def _rounds_menu(words: Words, table: int, steps: list[ReplayTurn]) -> list[Control]:
    first_turns = {step.view.round: step.turn for step in reversed(steps) if step.turn}
    rounds = sorted(first_turns)[:: ceil(len(first_turns) / MENU) or 1]
    options = [option(str(first_turns[n]), words("replay-round", round=n)) for n in rounds]
    jump = Address("replay", "step", table, "jump")
    return [menu(jump, words("replay-jump"), options)] if options[1:] else []
