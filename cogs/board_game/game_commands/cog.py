"""The `/game` commands. What the table should hear of is announced by the courier."""

from typing import Final, cast

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from cogs.board_game.find_game import own_table, table_here
from cogs.board_game.game_commands import lobby, seats, status_and_log
from cogs.board_game.game_commands.new_table import named, open_table
from cogs.board_game.game_commands.options import open_options
from cogs.board_game.game_commands.other_games import hosted, person_at, suggest_games, table_named
from cogs.board_game.game_commands.replay import show_replay
from cogs.board_game.game_commands.summary import INTERRUPTIONS, LEANING, LEVEL, PACE, mind_of
from cogs.board_game.learn import offer_lesson
from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import LANGUAGE_CHOICES, choices, group, slash
from cogs.common.guard import suggesting
from cogs.common.language import server_language, words_of
from cogs.common.permissions import person_of
from cogs.common.replies import answer
from cogs.courier.threads import Parent, ParentOption
from cogs.parsing.matching import as_choices, suggestions
from cogs.server.queue import find_game
from engine.computer.mind import TABLE_LEVELS, Leaning, Level, Mind
from engine.options import MAX_PLAYERS, MIN_PLAYERS, TARGETS, GameOptions
from render.message.markup import timestamp
from render.message.reply import Reply
from render.pictures.kit.picture import Picture
from render.words import safe_name
from services.board_game.table.new_game import NewGame
from services.board_game.table.snapshots import Interruptions, Pace
from services.board_game.table.table_setup import MAX_NAME_LENGTH, TableSetup

_LEVELS: Final = choices({level: LEVEL(level) for level in TABLE_LEVELS})
_TARGETS: Final = [app_commands.Choice(name=str(lp), value=lp) for lp in TARGETS]


class GameCog(commands.Cog):
    game = group("command-game")

    @slash("command-game-new", parent=game, posts=True)
    @app_commands.choices(points=_TARGETS)
    @app_commands.choices(pace=choices(PACE.ids), language=LANGUAGE_CHOICES)
    @app_commands.choices(interruptions=choices(INTERRUPTIONS.ids))
    async def new(
        self,
        interaction: Interaction,
        points: int = TARGETS[0],
        pace: str = "daily",
        language: str = "",
        invited_only: bool = False,
        interruptions: str | None = None,
        name: app_commands.Range[str, 1, MAX_NAME_LENGTH] = "",
        players: app_commands.Range[int, MIN_PLAYERS, MAX_PLAYERS] = MAX_PLAYERS,
        rated: bool = True,
        host_only: bool = False,
        thread: bool = False,
        where: app_commands.Transform[Parent, ParentOption] | None = None,
    ) -> None:
        host = person_of(interaction)
        wanted = NewGame(
            host=host,
            language=language or await server_language(interaction),
            options=replace(GameOptions(), target=points),
            pace=cast(Pace, pace),
            interruptions=cast(Interruptions | None, interruptions),
            setup=TableSetup(size=players, rated=rated, organiser=host.id if host_only else None),
            invited=() if invited_only else None,
        )
        await open_table(interaction, named(wanted, name), thread=thread, parent=where)
        if not host_only:
            await offer_lesson(interaction, wanted.id)

    @slash("command-game-find", parent=game, posts=True)
    @app_commands.choices(pace=choices(PACE.ids), language=LANGUAGE_CHOICES)
    async def find(
        self,
        interaction: Interaction,
        players: app_commands.Range[int, MIN_PLAYERS, MAX_PLAYERS] | None = None,
        pace: str | None = None,
        language: str | None = None,
    ) -> None:
        await find_game(interaction, players, cast(Pace | None, pace), language)

    @slash("command-game-join", parent=game, posts=True)
    async def join(self, interaction: Interaction) -> None:
        await lobby.join(interaction, await table_here(interaction))

    @slash("command-game-leave", parent=game, posts=True)
    async def leave(self, interaction: Interaction) -> None:
        game = await interaction.client.games.info(await own_table(interaction, follow=False))
        await seats.leave(interaction, game)

    @slash("command-game-add-bot", parent=game, posts=True)
    @app_commands.choices(level=_LEVELS, leaning=choices(LEANING.ids))
    async def add_bot(
        self, interaction: Interaction, level: str = "normal", leaning: str | None = None
    ) -> None:
        game = await interaction.client.games.lobby.add_computer(
            await table_here(interaction),
            person_of(interaction),
            cast(Level, level),
            cast(Leaning | None, leaning),
        )
        await lobby.show_lobby(interaction, game.id)
        words, added = words_of(interaction), game.seats[-1]
        mind = mind_of(words, added.mind or Mind())
        await answer(interaction, words("lobby-added", name=safe_name(added.name), mind=mind))

    @slash("command-game-options", parent=game)
    async def options(self, interaction: Interaction) -> None:
        await open_options(interaction, await table_here(interaction))

    @slash("command-game-start", parent=game, posts=True)
    async def start(self, interaction: Interaction) -> None:
        await lobby.start(interaction, await hosted(interaction, await table_here(interaction)))

    @slash("command-game-status", parent=game)
    async def status(self, interaction: Interaction) -> None:
        await status_and_log.show_status(interaction, await table_here(interaction))

    @slash("command-game-log", parent=game)
    async def log(
        self,
        interaction: Interaction,
        page: app_commands.Range[int, 1] | None = None,
        game: str = "",
    ) -> None:
        table = await table_named(interaction, game, begun=True)
        await answer(interaction, await status_and_log.log_page(interaction, table, page))

    @slash("command-game-replay", parent=game)
    async def replay(
        self, interaction: Interaction, turn: app_commands.Range[int, 0] = 0, game: str = ""
    ) -> None:
        await show_replay(interaction, await table_named(interaction, game, begun=True), turn)

    @slash("command-game-pause", parent=game)
    async def pause(self, interaction: Interaction) -> None:
        host = interaction.client.games.host
        here = await hosted(interaction, await table_here(interaction))
        before, words = await interaction.client.games.info(here), words_of(interaction)
        game = await host.pause(here, person_of(interaction))
        text = words("game-you-paused")
        if (game.status, game.pause_until) == (before.status, before.pause_until):
            text = words("consent-you-asked")
        elif game.pause_until:
            text = words("consent-you-paused", when=timestamp(game.pause_until, "f"))
        await answer(interaction, text)

    @slash("command-game-resume", parent=game, posts=True)
    async def resume(self, interaction: Interaction) -> None:
        host = interaction.client.games.host
        here = await hosted(interaction, await table_here(interaction))
        await host.resume(here, person_of(interaction))
        await answer(interaction, words_of(interaction)("game-you-resumed"))

    @slash("command-game-replace", parent=game, posts=True)
    @app_commands.choices(level=_LEVELS)
    async def replace_(
        self,
        interaction: Interaction,
        seat: str = "",
        member: discord.Member | None = None,
        level: str = "normal",
    ) -> None:
        here = await hosted(interaction, await table_here(interaction))
        game = await interaction.client.games.info(here)
        await seats.replace_seat(interaction, game, seat, member, level)

    @replace_.autocomplete("seat")
    @suggesting
    async def _seats(self, interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
        game = await interaction.client.games.info(await table_here(interaction))
        return as_choices(suggestions(seats.seat_offers(game), text))

    @slash("command-game-host", parent=game, posts=True)
    async def host(self, interaction: Interaction, member: discord.Member) -> None:
        here, who = await table_here(interaction), person_of(interaction)
        game = await interaction.client.games.seats.pass_host(here, who, member.id)
        if game.status == "lobby":
            await lobby.show_lobby(interaction, game.id)
        name = safe_name(member.display_name)
        await answer(interaction, words_of(interaction)("game-host-passed", name=name))

    @slash("command-game-end", parent=game)
    async def end(self, interaction: Interaction, game: str = "") -> None:
        table = await table_named(interaction, game)
        await status_and_log.ask_to_end(interaction, await hosted(interaction, table))

    @slash("command-game-export", parent=game)
    async def export(self, interaction: Interaction, game: str = "") -> None:
        history, words = interaction.client.games.history, words_of(interaction)
        table = await table_named(interaction, game, begun=True)
        export = await history.export(table, await person_at(interaction, table))
        about = words("game-export-whole" if export.whole else "game-export-public")
        file = Picture(export.data, export.filename, about)
        await answer(interaction, Reply(about, file, text_alone=words("delivery-no-export")))

    log.autocomplete("game")(suggest_games)
    replay.autocomplete("game")(suggest_games)
    end.autocomplete("game")(suggest_games)
    export.autocomplete("game")(suggest_games)


async def setup(bot: Bot) -> None:
    await bot.games.history.rate_old_games()
    await bot.add_cog(GameCog())
