"""Which game an interaction is about."""

from cogs.common.access import check_table, still_theirs
from cogs.common.base_bot import Bot, Interaction
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from data.store.errors import DeniedError
from render.words.core.game_name import which_game
from render.words.core.voice import Voice
from render.words.overview.who_played import voice_of
from services.board_game.practice import Practice
from services.board_game.service import BoardGames
from services.board_game.table.snapshots import PRACTICE, GameInfo, PublicSnapshot, SeatSnapshot


async def table_here(interaction: Interaction, *, begun: bool = False) -> int:
    """The channel's game. In a DM, the only one that the person can mean.

    `begun`: while the channel holds a lobby, the game before it.
    """
    tables = interaction.client.games
    if interaction.guild_id is not None:
        return await _in_channel(interaction, begun=begun)
    games = await tables.people.games(interaction.user.id)
    games = [game for game in games if game.status in ("running", "paused")]
    games = await still_theirs(interaction, games) or games[:1]  # which is refused, with the reason
    games = [game for game in games if game.waits_on(interaction.user.id)] or games
    if len(games) == 1:
        await check_table(interaction, games[0].id)
        return games[0].id
    words = words_of(interaction)
    if not games:
        raise DeclinedError(words("panel-no-games"))
    channels = words.all_of(f"<#{game.channel_id}>" for game in games[:10])
    raise DeclinedError(words("panel-several-games", channels=channels))


async def own_table(interaction: Interaction, *, follow: bool = True) -> int:
    """Like `table_here`, but whoever plays only in a thread of this channel gets that game.

    Unless we may `follow` them there, they are only pointed to it.
    """
    bot, user_id, here = interaction.client, interaction.user.id, interaction.channel_id
    games = await bot.games.people.games(user_id) if interaction.guild_id else []
    if all(game.channel_id != here for game in games):
        below = await still_theirs(interaction, (g for g in games if _parent_of(bot, g) == here))
        found = [game for game in below if game.waits_on(user_id)] or below
        if follow and len(found) == 1:
            await check_table(interaction, found[0].id)
            return found[0].id
        if found:
            raise _elsewhere(interaction, found)
    return await table_here(interaction)


def _parent_of(bot: Bot, game: GameInfo) -> int | None:
    return game.setup.parent_id or getattr(bot.get_channel(game.channel_id), "parent_id", None)


def _elsewhere(interaction: Interaction, games: list[GameInfo]) -> DeclinedError:
    words = words_of(interaction)
    channels = words.one_of(f"<#{game.channel_id}>" for game in games[:10])
    return DeclinedError(words("tables-yours-elsewhere", channels=channels))


async def _in_channel(interaction: Interaction, *, begun: bool) -> int:
    tables, here = interaction.client.games, interaction.channel_id or 0
    try:
        return await tables.find(here, begun=begun)
    except DeniedError as error:
        games = await tables.people.games(interaction.user.id) if error.code == "no_game" else []
        if threads := [game for game in games if _parent_of(interaction.client, game) == here]:
            raise _elsewhere(interaction, threads) from None
        raise


def games_at(interaction: Interaction, table: int) -> BoardGames | Practice:
    """The services behind a panel, which may be that of the person's practice game."""
    games = interaction.client.games
    return games.practice(interaction.user.id) if table == PRACTICE else games


def voice_for(interaction: Interaction, seen: SeatSnapshot | PublicSnapshot) -> Voice:
    return voice_of(words_of(interaction), seen)


def game_line(interaction: Interaction, channel_id: int) -> str:
    return which_game(words_of(interaction), channel_id, interaction.channel_id)
