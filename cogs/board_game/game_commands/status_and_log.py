"""A table's status, its log, and ending it."""

from cogs.board_game.find_game import voice_for
from cogs.board_game.game_commands.lobby import lobby_message, show_lobby
from cogs.board_game.game_commands.other_games import person_at
from cogs.board_game.game_commands.summary import option_lines, seat_lines
from cogs.board_game.messages.buttons import table_buttons
from cogs.board_game.messages.details import details_button
from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.permissions import person_of
from cogs.common.replies import answer, redraw
from cogs.controls.router import Press, on_press
from data.store.errors import DeniedError
from render.message.controls import Address, Style, button
from render.message.markup import timestamp
from render.message.paging import batches, turn_to
from render.message.reply import Reply, box
from render.panel.plan.who_is_asked import who_is_asked
from render.words import Family, escape
from render.words.chronicle import tell
from render.words.core.game_name import game_name
from render.words.core.pages import lines
from render.words.core.voice import Voice
from render.words.overview import status
from render.words.overview.who_played import handover_lines, names_at
from render.words.questions import prompts
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.snapshots import GameInfo, Pause, PublicSnapshot

_PAUSE = Family("game-paused-{}", Pause)
_SURE = {"ends": "game-end-sure", "asks": "consent-end-asks", "resigns": "consent-end-resigns"}
_TURNS_A_PAGE = 3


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
    """By default the latest page. The first has the setting up as well."""
    game, content, steps = await interaction.client.games.history.replay(table)
    words, address = words_of(interaction), Address("game", "log", table)
    pages = batches(steps[1:], _TURNS_A_PAGE) or [[]]
    shown, number, row = turn_to(words, address, pages, len(pages) if page is None else page)
    shown = [steps[0], *shown] if number == 1 else shown
    history = [event for step in steps if step.turn < shown[0].turn for event in step.events]
    first, turns = len(history), []
    for step in shown:
        voice = Voice.at(words, content, steps[-1].view, names_at(words, game, step.turn))
        story = tell(voice, step.events, history, game.computers).text
        progress = words("replay-progress", turn=step.turn, turns=game.turn) if step.turn else ""
        turns.append(lines(progress, *handover_lines(words, game, step.turn), story))
        history += step.events
    details = details_button(words, table, first, len(history) - first)
    text = "\n\n".join(turns).strip() or words("game-log-empty")
    return Reply(embeds=[box(text)], rows=[row + details])


async def ask_to_end(interaction: Interaction, table: int) -> None:
    host, words = interaction.client.games.host, words_of(interaction)
    ending = await host.check_end(table, await person_at(interaction, table))
    yes = words("consent-end-ask" if ending == "asks" else "game-end-yes")
    row = [
        button(Address("game", "end", table, detail=ending), yes, Style.danger),
        button(Address("game", "keep", table), words("game-end-no")),
    ]
    await answer(interaction, Reply(words(_SURE[ending]), rows=[row]))


@on_press("game", "log")
async def _log(interaction: Interaction, press: Press) -> None:
    await redraw(interaction, await log_page(interaction, press.table, int(press.detail)))


@on_press("game", "end")
async def _end(interaction: Interaction, press: Press) -> None:
    """It must work for a game that cannot be read, and where the bot cannot post."""
    bot = interaction.client
    was_lobby = (await bot.store.table(press.table)).status == "lobby"
    who = await person_at(interaction, press.table)
    if await bot.games.host.check_end(press.table, who) == "resigns" != press.detail:
        await ask_to_end(interaction, press.table)  # they have not been told what it costs
        return
    ended = await bot.games.host.end(press.table, who)
    await redraw(interaction, words_of(interaction)("game-ended" if ended else "consent-you-asked"))
    if was_lobby:
        await show_lobby(interaction, press.table)


@on_press("game", "agree", opens=True)
@on_press("game", "refuse", opens=True)
async def _vote(interaction: Interaction, press: Press) -> None:
    agree = press.deed == "agree"
    host, words = interaction.client.games.host, words_of(interaction)
    settled = await host.vote(press.table, person_of(interaction), press.detail, agree=agree)
    await answer(interaction, words("consent-settled" if settled else "consent-you-agreed"))


@on_press("game", "keep")
async def _keep(interaction: Interaction, press: Press) -> None:
    await redraw(interaction, words_of(interaction)("game-kept"))


def _progress(voice: Voice, seen: PublicSnapshot) -> str:
    words, game, view = voice.words, seen.game, seen.view
    if game.status in ("finished", "ended"):
        return words("panel-over" if view.scores else "panel-ended")
    parts = [words("game-round", round=view.round, turn=view.turn)]
    if view.last_round is not None:
        parts.append(words("game-last-round", round=view.last_round))
    if game.pause_until:
        return "\n".join(
            [*parts, words("game-paused-until", when=timestamp(game.pause_until, "f"))]
        )
    if game.pause:
        return "\n".join([*parts, words(_PAUSE(game.pause))])
    return "\n".join([*parts, prompts.waiting(voice, view), *_deadlines(voice, game)])


def _deadlines(voice: Voice, game: GameInfo) -> list[str]:
    return [
        voice.words("game-deadline", name=voice.who(one.seat), when=timestamp(one.deadline, "R"))
        for one in game.awaited
        if one.deadline
    ]
