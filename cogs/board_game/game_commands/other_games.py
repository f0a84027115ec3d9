"""Games elsewhere, for when their channel is gone or holds a newer one."""

from contextlib import suppress

from discord import app_commands
from msgspec.structs import replace

from cogs.board_game.find_game import table_here
from cogs.common.access import check_table, moderates, notice_departure, still_theirs
from cogs.common.base_bot import Interaction
from cogs.common.guard import suggesting
from cogs.common.language import private_words, words_of
from cogs.common.permissions import is_moderator, person_of
from cogs.common.refusals import DeclinedError
from cogs.parsing.matching import Offer, as_choices, suggestions
from data.store.errors import DeniedError
from data.store.table import OPEN, Person
from render.words import clip, plain_name
from render.words.core.game_name import game_name
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.directory import infos_of
from services.board_game.table.snapshots import GameInfo

_MOST_WORDS = 6


async def table_named(interaction: Interaction, text: str, *, begun: bool = False) -> int:
    """One of the person's own games, or one that they moderate. By default the channel's."""
    if not text.strip():
        return await table_here(interaction, begun=begun)
    offers = await _offers(interaction)
    found = [offer for offer in offers if offer.value == text.strip()] or _matching(offers, text)
    if len(found) != 1:
        raise DeclinedError(words_of(interaction)("game-which-game"))
    await check_table(interaction, int(found[0].value))
    return int(found[0].value)


@suggesting
async def suggest_games(interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
    await private_words(interaction)
    return as_choices(_matching(await _offers(interaction), text))


async def person_at(interaction: Interaction, table: int) -> Person:
    """Managing one channel makes nobody a moderator of a game in another."""
    where = await interaction.client.store.table(table)
    moderator = await moderates(interaction, where.guild_id, where.channel_id)
    return replace(person_of(interaction), moderator=moderator)


async def hosted(interaction: Interaction, table: int) -> int:
    """Before a host's command: if the host has left the server unnoticed, the role passes on."""
    with suppress(DeniedError):  # a game that cannot be read can still be ended
        game = await interaction.client.games.info(table)
        if game.status in OPEN and game.host_id not in (0, interaction.user.id):
            await notice_departure(interaction.client, game, game.host_id)
    return table


async def game_of_host(interaction: Interaction, table: int) -> GameInfo:
    """The game, if this person may change its options."""
    game, who = await interaction.client.games.info(table), person_of(interaction)
    if game.status in ("finished", "ended"):
        raise GameDeniedError("over")
    if who.id != game.host_id and not who.moderator:
        raise DeniedError("host_only")
    return game


async def _offers(interaction: Interaction) -> list[Offer]:
    """Their own, newest first. Then, for whoever may end them, this server's open games."""
    bot, user_id = interaction.client, interaction.user.id
    games = await bot.games.directory.begun_by(user_id)
    games += [
        g for g in infos_of(await bot.store.tables_of(user_id, "game")) if g.host_id == user_id
    ]
    if is_moderator(interaction):
        games += [
            game
            for game in await bot.games.directory.open_on(interaction.guild_id or 0)
            if await moderates(interaction, game.guild_id, game.setup.parent_id or game.channel_id)
        ]
    once = {game.id: game for game in games}.values()
    return [_offer(interaction, game) for game in await still_theirs(interaction, once)]


def _matching(offers: list[Offer], text: str) -> list[Offer]:
    """Only the first words count, since the work grows with words times games."""
    return suggestions(offers, " ".join(text.split()[:_MOST_WORDS]))


def _offer(interaction: Interaction, game: GameInfo) -> Offer:
    words = words_of(interaction)
    name = getattr(interaction.client.get_channel(game.channel_id), "name", None)
    label = words(
        "game-offer" if game.status in OPEN else "game-offer-over",
        channel=f"#{plain_name(name)}" if name else words("game-channel-unknown"),
        name=game_name(game),
        turn=game.turn,
        names=", ".join(map(plain_name, game.names)),
    )
    return Offer(str(game.id), clip(label, 100), (str(game.id),), (label,))
