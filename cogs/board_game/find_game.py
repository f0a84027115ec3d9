"""Which game an interaction is about."""

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from data.store.errors import DeniedError
from render.words.voice import Voice
from services.board_game.snapshots import PublicSnapshot, SeatSnapshot


async def table_here(interaction: Interaction, *, begun: bool = False) -> int:
    """The channel's game. In a DM, the only one that the person can mean.

    `begun`: while the channel holds a lobby, the game before it.
    """
    tables = interaction.client.games
    if interaction.guild_id is not None:
        return await _in_channel(interaction, begun=begun)
    games = await tables.people.games(interaction.user.id)
    games = [game for game in games if game.status in ("running", "paused")]
    games = [game for game in games if game.waits_on(interaction.user.id)] or games
    if len(games) == 1:
        return games[0].id
    words = words_of(interaction)
    if not games:
        raise DeclinedError(words("panel-no-games"))
    channels = words.all_of(f"<#{game.channel_id}>" for game in games[:10])
    raise DeclinedError(words("panel-several-games", channels=channels))


async def _in_channel(interaction: Interaction, *, begun: bool) -> int:
    tables, here = interaction.client.games, interaction.channel_id or 0
    try:
        return await tables.find(here, begun=begun)
    except DeniedError as error:
        games = await tables.people.games(interaction.user.id) if error.code == "no_game" else []
        threads = [f"<#{game.channel_id}>" for game in games if game.setup.parent_id == here]
        if not threads:
            raise
        words = words_of(interaction)
        channels = words.one_of(threads[:10])
        raise DeclinedError(words("tables-yours-elsewhere", channels=channels)) from None


def voice_for(interaction: Interaction, seen: SeatSnapshot | PublicSnapshot) -> Voice:
    view = seen.view.public if isinstance(seen, SeatSnapshot) else seen.view
    return Voice.at(words_of(interaction), seen.content, view, seen.game.names)


def game_line(interaction: Interaction, channel_id: int) -> str:
    """In a DM nothing else says which game a message is about."""
    if interaction.guild_id is not None:
        return ""
    return words_of(interaction)("panel-game-in", channel=f"<#{channel_id}>")
