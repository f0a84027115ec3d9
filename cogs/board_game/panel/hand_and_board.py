"""The private My hand and Board messages. They change nothing in the game."""

from functools import partial

from cogs.board_game.find_game import game_line, games_at, voice_for
from cogs.board_game.messages.buttons import play_button
from cogs.common.base_bot import Interaction
from cogs.common.drawing import draw
from cogs.common.replies import answer, redraw
from cogs.common.uploads import may_upload
from cogs.controls.router import Press, on_button, on_press
from render.message.controls import Address, button
from render.message.paging import turn_to
from render.message.reply import Reply, box
from render.panel.plan.way_of_life import way_menu
from render.pictures.board import board_picture
from render.pictures.cards.hand import hand_picture
from render.words.overview import status
from render.words.overview.board_text import board_text
from services.board_game.table.snapshots import PublicSnapshot, SeatSnapshot

_TEXT_PAGE = 1750  # leaves room for a line above it


@on_button("panel", "hand", opens=True)
async def show_hand(interaction: Interaction, table: int) -> None:
    seen = await games_at(interaction, table).play.look(table, interaction.user.id)
    await answer(interaction, await hand_page(interaction, seen))


async def hand_page(interaction: Interaction, seen: SeatSnapshot) -> Reply:
    voice, view = voice_for(interaction, seen), seen.view
    words, game = voice.words, game_line(interaction, seen.game.channel_id)
    if not view.me.character:
        return Reply(f"{game}\n{words('panel-no-hand-yet')}".strip())
    parts = [status.purse(voice, view), status.hand(voice, view), status.belongings(voice, view)]
    embed = box("\n\n".join(filter(None, parts)))
    pictured = view.hand and may_upload(interaction.client, interaction.guild_id)
    picture = await draw(partial(hand_picture, voice, view)) if pictured else None
    rows = [[play_button(seen.game.id, words.language)]]
    if seen.game.status in ("running", "paused") and not seen.coaching:
        rows.append([way_menu(voice, seen, "hand")])
    return Reply(game, picture, rows, [embed])


@on_button("panel", "board", opens=True)
async def show_board(interaction: Interaction, table: int, *, as_text: bool = False) -> None:
    seen = await games_at(interaction, table).play.public(table)
    reply = _in_words(interaction, seen, 1) if as_text else await _drawn(interaction, seen)
    await answer(interaction, reply)


@on_press("panel", "board_text")
async def _board_text(interaction: Interaction, press: Press) -> None:
    seen = await games_at(interaction, press.table).play.public(press.table)
    await redraw(interaction, _in_words(interaction, seen, int(press.detail)))


@on_press("panel", "board_picture")
async def _board_picture(interaction: Interaction, press: Press) -> None:
    seen = await games_at(interaction, press.table).play.public(press.table)
    await redraw(interaction, await _drawn(interaction, seen))


async def _drawn(interaction: Interaction, seen: PublicSnapshot) -> Reply:
    voice = voice_for(interaction, seen)
    words = voice.words
    if not may_upload(interaction.client, interaction.guild_id):
        return _in_words(interaction, seen, 1, words("guard-uploads-limited"))
    picture = await draw(partial(board_picture, voice, seen.view))
    if picture is None:
        return _in_words(interaction, seen, 1, words("panel-no-picture"))
    text = f"{game_line(interaction, seen.game.channel_id)}\n{status.standings(voice, seen.view)}"
    as_text = Address("panel", "board_text", seen.game.id, detail="1")
    row = [play_button(seen.game.id, words.language), button(as_text, words("panel-as-text"))]
    return Reply(text.strip(), picture, [row])


def _in_words(interaction: Interaction, seen: PublicSnapshot, page: int, notice: str = "") -> Reply:
    voice = voice_for(interaction, seen)
    words = voice.words
    pages = board_text(voice, seen.view, _TEXT_PAGE)
    text, _, row = turn_to(words, Address("panel", "board_text", seen.game.id), pages, page)
    row.append(play_button(seen.game.id, words.language))
    row.append(button(Address("panel", "board_picture", seen.game.id), words("panel-as-picture")))
    lines = [game_line(interaction, seen.game.channel_id), notice, text]
    return Reply("\n".join(filter(None, lines)), rows=[row])
