"""A place, a space or a player close up, with the way there: for `/board` and `/rules`."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from discord import app_commands

from cogs.board_game.actions.places import landmarks
from cogs.board_game.find_game import game_line, voice_for
from cogs.board_game.messages.buttons import play_button
from cogs.common.base_bot import Interaction
from cogs.common.language import private_words
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer
from cogs.parsing.matching import Offer, as_choices, meanings, suggestions
from data.store.errors import DeniedError
from engine.core.views import SeatView
from render.message.reply import Reply
from render.pictures.surroundings import place_picture
from render.words import escape, safe_name
from render.words.core.describe import DOT
from render.words.core.voice import Voice
from render.words.overview.directions import directions
from render.words.questions.rides import attractions, company, danger
from services.board_game.table.snapshots import PublicSnapshot


async def show_place(interaction: Interaction, table: int, typed: str) -> None:
    seen = await interaction.client.games.play.public(table)
    voice = voice_for(interaction, seen)
    if not (found := meanings(list(landmarks(voice, seen.view)), typed)):
        raise DeclinedError(voice.words("way-unknown", text=safe_name(typed, limit=40)))
    await answer(interaction, await landmark_reply(interaction, seen, found))


async def suggest_places(
    interaction: Interaction, table: int, typed: str
) -> list[app_commands.Choice[str]]:
    await private_words(interaction)
    seen = await interaction.client.games.play.public(table)
    return as_choices(suggestions(list(landmarks(voice_for(interaction, seen), seen.view)), typed))


async def landmark_reply(
    interaction: Interaction, seen: PublicSnapshot, found: Sequence[Offer]
) -> Reply:
    voice, lines = voice_for(interaction, seen), []
    for landmark in found[:6]:
        places = ", ".join(voice.place(space) for space in landmark.answer[:6])
        name = f"**{escape(landmark.name)}**"
        if not places:
            lines.append(voice.words("way-absent", name=name))
        else:
            lines.append(
                name if landmark.place else voice.words("way-at", name=name, places=places)
            )
    spaces = [space for landmark in found for space in landmark.answer]
    return await map_reply(interaction, seen, "\n".join(lines), spaces)


async def map_reply(
    interaction: Interaction, seen: PublicSnapshot, heading: str, spaces: Sequence[str]
) -> Reply:
    """An onlooker gets the places alone, and a player the way to the nearest."""
    voice, own = voice_for(interaction, seen), await _own_view(interaction, seen)
    # A list takes in whatever follows it without a blank line.
    lines = [game_line(interaction, seen.game.channel_id), heading + "\n" * ("\n- " in heading)]
    if not spaces:
        return Reply("\n".join(filter(None, lines)))
    route, rows = None, []
    if own:
        text, route = directions(voice, own, spaces)
        spaces = route.spaces[-1:] if route else [own.me.space] * (own.me.space in spaces) or spaces
        lines += [_found_on(voice, own, spaces[0]), text]
        rows = [[play_button(seen.game.id, voice.words.language)]]
    elif len(spaces) == 1:
        lines += [danger(voice, seen.view, spaces[0]), escape(company(voice, seen.view, spaces[0]))]
    drawing = partial(place_picture, voice, seen.view, spaces, own.seat if own else None, route)
    return Reply("\n".join(filter(None, lines)), rows=rows, drawing=drawing)


async def _own_view(interaction: Interaction, seen: PublicSnapshot) -> SeatView | None:
    """None for somebody who has no figure on the board."""
    with suppress(DeniedError):
        view = (await interaction.client.games.play.look(seen.game.id, interaction.user.id)).view
        return view if view.me.space else None
    return None


def _found_on(voice: Voice, view: SeatView, space: str) -> str:
    parts = [danger(voice, view.public, space), *attractions(voice, view.public, view.me, space)]
    found = DOT.join(filter(None, parts))
    return f"-# {space}: {escape(found)}" if found else ""
