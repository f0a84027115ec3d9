"""The host's page about the table itself: interruptions, size, rating, Hint and name."""

from contextlib import suppress
from typing import cast

import discord

from cogs.board_game.game_commands.lobby import show_lobby
from cogs.board_game.game_commands.other_games import game_of_host
from cogs.board_game.game_commands.summary import INTERRUPTIONS
from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.permissions import person_of
from cogs.common.replies import redraw
from cogs.common.responding import DISCORD_ERRORS
from cogs.controls.forms import Field, open_form
from cogs.controls.router import Press, on_press
from engine.options import MAX_PLAYERS, MIN_PLAYERS
from render.message.controls import Address, Control, button, explained_options, menu, option
from render.message.reply import Reply
from render.words import Words, plain_name, words_for
from render.words.core.game_name import game_name, game_title, made_up_name
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.snapshots import GameInfo, Interruptions
from services.board_game.table.table_setup import MAX_NAME_LENGTH


def interruptions_menu(words: Words, game: GameInfo, address: Address) -> Control:
    options = explained_options(
        words,
        INTERRUPTIONS,
        lambda name: words("lobby-interruptions-option", mode=name),
        game.interruptions,
    )
    return menu(address, words("lobby-menu-interruptions"), options)


@on_press("game", "table")
async def _open(interaction: Interaction, press: Press) -> None:
    game = await game_of_host(interaction, press.table)
    if game.status != "lobby":
        raise GameDeniedError("already_started")
    await redraw(interaction, _page(words_of(interaction), game))


@on_press("game", "rename", asks=True)
async def _rename(interaction: Interaction, press: Press) -> None:
    game, words = await game_of_host(interaction, press.table), words_of(interaction)
    address, title = Address("game", "setup", game.id, detail="name"), words("lobby-name-title")
    label = words("lobby-name-label")
    await open_form(
        interaction, address, title, [Field("text", label, game_name(game), MAX_NAME_LENGTH)]
    )


@on_press("game", "setup", posts=True)
async def _change(interaction: Interaction, press: Press) -> None:
    games, who = interaction.client.games, person_of(interaction)
    game = await game_of_host(interaction, press.table)
    field, _, value = press.detail.partition(":")
    if field == "interruptions":
        mode = cast(Interruptions, press.values[0])
        game = await games.plans.set_interruptions(game.id, who, mode)
    elif field == "size":
        game = await games.lobby.set_up(game.id, who, size=int(press.values[0]))
    elif field == "name":
        fallback = made_up_name(words_for(game.language), game.id)
        name = plain_name(press.values[0], fallback, MAX_NAME_LENGTH)
        game = await games.lobby.set_up(game.id, who, name=name)
    elif field == "rated":
        game = await games.lobby.set_up(game.id, who, rated=value == "on")
    else:
        game = await games.lobby.set_up(game.id, who, hints=value == "on")
    await redraw(interaction, _page(words_of(interaction), game))
    await show_lobby(interaction, game.id)
    thread = interaction.channel
    if field == "name" and game.setup.parent_id and isinstance(thread, discord.Thread):
        with suppress(*DISCORD_ERRORS):  # Discord allows only a few renamings in a row
            await thread.edit(name=game_name(game))


def _page(words: Words, game: GameInfo) -> Reply:
    def change(detail: str) -> Address:
        return Address("game", "setup", game.id, detail=detail)

    setup = game.setup
    sizes = [
        option(str(size), words("lobby-size-option", count=size), chosen=size == setup.size)
        for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)
    ]
    switches = [
        button(
            change("rated:off" if setup.rated else "rated:on"),
            words("lobby-make-unrated" if setup.rated else "lobby-make-rated"),
        ),
        button(
            change("hints:off" if setup.hints else "hints:on"),
            words("lobby-hints-off" if setup.hints else "lobby-hints-on"),
        ),
        button(Address("game", "rename", game.id), words("lobby-rename")),
    ]
    lines = [
        words("lobby-table-intro", name=game_title(game)),
        words("lobby-is-rated" if setup.rated else "lobby-is-unrated"),
        words("lobby-has-hints" if setup.hints else "lobby-has-no-hints"),
    ]
    return Reply(
        "\n".join(lines),
        rows=[
            [interruptions_menu(words, game, change("interruptions"))],
            [menu(change("size"), words("lobby-menu-size"), sizes)],
            switches,
            [button(Address("game", "rules", game.id), words("panel-back"))],
        ],
    )
