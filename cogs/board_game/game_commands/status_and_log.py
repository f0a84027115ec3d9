"""A table's status, its log, and ending it."""

import discord
from discord import ButtonStyle

from cogs.board_game.find_game import voice_for
from cogs.board_game.game_commands.lobby import lobby_message, show_lobby
from cogs.board_game.game_commands.other_games import person_at
from cogs.board_game.game_commands.summary import option_lines, seat_lines
from cogs.board_game.game_name import game_name
from cogs.board_game.messages.buttons import table_buttons
from cogs.board_game.plan.who_is_asked import who_is_asked
from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.replies import Reply, answer, redraw
from cogs.controls import Address, Press, box, button, on_press
from cogs.controls.paging import page_buttons
from data.store.errors import DeniedError
from render.words import Family, prompts, status
from render.words.narration import log_lines
from render.words.pages import paginate
from render.words.safety import escape
from render.words.voice import Voice
from services.board_game.denials import GameDeniedError
from services.board_game.snapshots import GameInfo, Pause, PublicSnapshot

_PAUSE = Family("game-paused-{}", Pause)
_EMBED_LENGTH = 2850  # two fit in a message


async def show_status(interaction: Interaction, table: int) -> None:
    bot, words = interaction.client, words_of(interaction)
    game = await bot.games.info(table)
    if game.status == "lobby":
        await show_lobby(interaction, table)
        await answer(interaction, lobby_message(bot.content, game).text)
        return
    try:
        seen = await bot.games.play.public(table)
    except DeniedError as error:
        raise GameDeniedError("over") if error.code == "not_started" else error from None
    voice = voice_for(interaction, seen)
    parts = [
        _progress(voice, seen),
        status.final_scores(voice, seen.view.scores)
        if seen.view.scores
        else status.standings(voice, seen.view),
        "\n".join(seat_lines(words, game)),
        "\n".join(option_lines(words, seen.content, game)),
        who_is_asked(words, game),
    ]
    embed = box("\n\n".join(filter(None, parts)), title=escape(game_name(game)))
    await answer(interaction, Reply(embeds=[embed], rows=[table_buttons(table, words.language)]))


async def log_page(interaction: Interaction, table: int, page: int | None) -> Reply:
    log = await interaction.client.games.history.page(table, page)
    words = words_of(interaction)
    voice = Voice.at(words, log.content, log.view, log.game.names)
    texts = paginate(log_lines(voice, log.events), _EMBED_LENGTH) or [words("game-log-empty")]
    if texts[2:]:
        texts[1] += "\n" + words("game-log-cut")
    row = page_buttons(words, Address("game", "log", table), log.page, log.pages)
    return Reply(embeds=[box(text) for text in texts[:2]], rows=[row])


async def ask_to_end(interaction: Interaction, table: int) -> None:
    await interaction.client.games.host.check_end(table, await person_at(interaction, table))
    words = words_of(interaction)
    row = [
        button(Address("game", "end", table), words("game-end-yes"), ButtonStyle.danger),
        button(Address("game", "keep", table), words("game-end-no")),
    ]
    await answer(interaction, Reply(words("game-end-sure"), rows=[row]))


@on_press("game", "log")
async def _log(interaction: Interaction, press: Press) -> None:
    await redraw(interaction, await log_page(interaction, press.table, int(press.detail)))


@on_press("game", "end")
async def _end(interaction: Interaction, press: Press) -> None:
    """It must work for a game that cannot be read, and where the bot cannot post."""
    bot = interaction.client
    was_lobby = (await bot.store.table(press.table)).status == "lobby"
    await bot.games.host.end(press.table, await person_at(interaction, press.table))
    await redraw(interaction, words_of(interaction)("game-ended"))
    if was_lobby:
        await show_lobby(interaction, press.table)


@on_press("game", "keep")
async def _keep(interaction: Interaction, press: Press) -> None:
    await redraw(interaction, words_of(interaction)("game-kept"))


def _progress(voice: Voice, seen: PublicSnapshot) -> str:
    words, game, view = voice.words, seen.game, seen.view
    if game.status in ("finished", "ended"):
        return words("panel-over" if view.scores else "panel-ended")
    lines = [words("game-round", round=view.round, turn=view.turn)]
    if view.last_round is not None:
        lines.append(words("game-last-round", round=view.last_round))
    if game.pause:
        return "\n".join([*lines, words(_PAUSE(game.pause))])
    return "\n".join([*lines, prompts.waiting(voice, view), *_deadlines(voice, game)])


def _deadlines(voice: Voice, game: GameInfo) -> list[str]:
    return [
        voice.words(
            "game-deadline",
            name=voice.who(one.seat),
            when=discord.utils.format_dt(one.deadline, "R"),
        )
        for one in game.awaited
        if one.deadline
    ]
