"""A person's games elsewhere, for when their channel is gone or holds a newer one."""

from contextlib import suppress

from discord import app_commands
from msgspec.structs import replace

from cogs.board_game.find_game import table_here
from cogs.board_game.game_name import game_name
from cogs.common.base_bot import Interaction
from cogs.common.guard import suggesting
from cogs.common.language import private_words, words_of
from cogs.common.people import notice_departure, person_of
from cogs.common.refusals import DeclinedError
from cogs.parsing.matching import Offer, suggestions
from data.store.errors import DeniedError
from data.store.table import OPEN, Person
from render.words import clip, plain_name
from services.board_game.denials import GameDeniedError
from services.board_game.snapshots import GameInfo

_MOST_SUGGESTED = 25
_MOST_WORDS = 6


async def table_named(interaction: Interaction, text: str, *, begun: bool = False) -> int:
    """One of the person's own games. With nothing typed, the channel's."""
    if not text.strip():
        return await table_here(interaction, begun=begun)
    offers = await _offers(interaction)
    found = [offer for offer in offers if offer.value == text.strip()] or _matching(offers, text)
    if len(found) != 1:
        raise DeclinedError(words_of(interaction)("game-which-game"))
    return int(found[0].value)


@suggesting
async def suggest_games(interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
    await private_words(interaction)
    found = _matching(await _offers(interaction), text)[:_MOST_SUGGESTED]
    return [app_commands.Choice(name=offer.name, value=offer.value) for offer in found]


async def person_at(interaction: Interaction, table: int) -> Person:
    """Managing one channel makes nobody a moderator of a game in another."""
    who = person_of(interaction)
    if (await interaction.client.store.table(table)).channel_id == interaction.channel_id:
        return who
    return replace(who, moderator=False)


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
    """The newest first. A lobby has no history, and closes by itself."""
    games = await interaction.client.games.directory.begun_by(interaction.user.id)
    return [_offer(interaction, game) for game in games]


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
