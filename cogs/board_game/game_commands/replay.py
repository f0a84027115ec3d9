"""`/game replay`: what was public in a game, turn by turn or as one animated picture."""

from functools import partial
from math import ceil
from typing import Final

from discord import ButtonStyle

from cogs.board_game.game_name import game_name, game_title
from cogs.common.base_bot import Interaction
from cogs.common.drawing import draw
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import Control, Reply, answer, redraw
from cogs.common.uploads import may_upload
from cogs.controls import Address, Press, button, menu, on_press, option
from render.pictures import turn_picture
from render.pictures.animation import game_animation
from render.words import Words
from render.words.describe import DOT
from render.words.narration import narrate
from render.words.status import points_line
from render.words.voice import Voice
from services.board_game.replay import Replay, Step, step_at

_STORY_LENGTH: Final = 1200
_MENU_LENGTH: Final = 25
_ANIMATION_SECONDS: Final = 240

#: Who is waiting for an animation. Each takes seconds to draw, so nobody may queue up several.
_animating: set[int] = set()


async def show_replay(interaction: Interaction, table: int, turn: int) -> None:
    replay = await interaction.client.games.history.replay(table)
    await answer(interaction, _page(words_of(interaction), replay, turn))


@on_press("replay", "open", opens=True)
async def _open(interaction: Interaction, press: Press) -> None:
    await show_replay(interaction, press.table, 0)


@on_press("replay", "step")
async def _step(interaction: Interaction, press: Press) -> None:
    replay = await interaction.client.games.history.replay(press.table)
    turn = int(press.values[0] if press.values else press.detail)
    await redraw(interaction, _page(words_of(interaction), replay, turn))


@on_press("replay", "animate", opens=True)
async def _animate(interaction: Interaction, press: Press) -> None:
    words, user_id = words_of(interaction), interaction.user.id
    if not may_upload(interaction.client, interaction.guild_id):
        raise DeclinedError(words("guard-uploads-limited"))
    if user_id in _animating:
        raise DeclinedError(words("replay-animating"))
    _animating.add(user_id)
    try:
        replay = await interaction.client.games.history.replay(press.table)
        await answer(interaction, words("replay-animating"))
        views = [step.view for step in replay.steps]
        job = partial(game_animation, _voice(words, replay), game_name(replay.game), views)
        picture = await draw(job, time_limit=_ANIMATION_SECONDS)
    finally:
        _animating.remove(user_id)
    text = game_title(replay.game) if picture else words("replay-no-animation")
    await redraw(interaction, Reply(text, picture))


def _voice(words: Words, replay: Replay) -> Voice:
    return Voice.at(words, replay.content, replay.steps[-1].view, replay.game.names)


def _page(words: Words, replay: Replay, turn: int) -> Reply:
    steps, table, voice = replay.steps, replay.game.id, _voice(words, replay)
    index, last = step_at(steps, turn), len(steps) - 1
    step = steps[index]
    progress = words("replay-progress", turn=step.turn, turns=steps[last].turn)
    lines = [
        game_title(replay.game),
        narrate(voice, step.events, _STORY_LENGTH) or words("game-log-empty"),
        "" if step.exact else words("replay-from-history"),
        # Last, since on a phone a long story pushes the first lines out of sight.
        f"**{progress}**" + (DOT + points_line(voice, step.view) if step.turn else ""),
    ]

    def go(slot: str, label: str, to: int, style: ButtonStyle = ButtonStyle.secondary) -> Control:
        """`slot` keeps apart the ids of two buttons that lead to the same turn."""
        to = max(0, min(to, last))
        address = Address("replay", "step", table, slot, str(steps[to].turn))
        return button(address, label, style, disabled=to == index)

    arrows = [
        go("first", "⏮", 0),
        go("back", words("panel-page-before"), index - 1),
        go("on", words("panel-page-after"), index + 1, ButtonStyle.primary),
        go("last", "⏭", last),
    ]
    animate = button(Address("replay", "animate", table), words("replay-animate"))
    return Reply(
        "\n".join(filter(None, lines)),
        rows=[arrows, _rounds_menu(words, table, steps), [animate] if last else []],
        drawing=partial(turn_picture, voice, step.view),
    )


def _rounds_menu(words: Words, table: int, steps: list[Step]) -> list[Control]:
    first_turns = {step.view.round: step.turn for step in reversed(steps) if step.turn}
    rounds = sorted(first_turns)[:: ceil(len(first_turns) / _MENU_LENGTH) or 1]
    options = [option(str(first_turns[n]), words("replay-round", round=n)) for n in rounds]
    jump = Address("replay", "step", table, "jump")
    return [menu(jump, words("replay-jump"), options)] if options[1:] else []
