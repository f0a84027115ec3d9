"""`/stats`: what a person, or the whole server, has played and won."""

from collections.abc import Container, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

import discord
from babel.dates import format_timedelta
from discord.ext import commands

from cogs.common.access import is_for_all, sees
from cogs.common.base_bot import Interaction
from cogs.common.commands import slash
from cogs.common.drawing import draw
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer, redraw
from cogs.common.uploads import may_upload
from cogs.controls.router import Press, on_press
from cogs.server.sharing import share
from data.store.queries.placings import Role
from engine.box.content import Content
from render.message.controls import Address, button
from render.message.markup import channel_link, timestamp
from render.message.reply import Reply
from render.pictures.leaderboard import rating_picture
from render.words import Family, Words, safe_name
from render.words.core import describe
from render.words.core.game_name import game_name
from render.words.overview.rating_text import rated_record, signed
from services.board_game.archive.stats import Source, Stats
from services.faro_night import leaderboard
from services.faro_night.scoring import LeaderboardRow
from services.server.records import Career, PastGame, Records

_LISTED: Final = 5
_SOURCES_LISTED: Final = 8
_REGULARS: Final = 3
_ROLE: Final = Family("stats-role-{}", Role)


class StatsCog(commands.Cog):
    @slash("command-stats")
    async def stats(self, interaction: Interaction, member: discord.Member | None = None) -> None:
        await answer(interaction, await _page(interaction, member))


@on_press("stats", "own")
async def _own(interaction: Interaction, press: Press) -> None:
    assert isinstance(interaction.user, discord.Member)
    await redraw(interaction, await _page(interaction, interaction.user))


@on_press("stats", "share", posts=True)
async def _share(interaction: Interaction, press: Press) -> None:
    member = None
    if press.detail and interaction.guild:
        try:
            member = await interaction.guild.fetch_member(int(press.detail))
        except discord.NotFound:
            raise DeclinedError(words_of(interaction)("stats-member-gone")) from None
    await share(interaction, replace(await _page(interaction, member, public=True), rows=()))


async def _page(
    interaction: Interaction, member: discord.Member | None, *, public: bool = False
) -> Reply:
    bot, words, guild_id = interaction.client, words_of(interaction), interaction.guild_id or 0
    stats = await bot.games.history.stats(guild_id, member.id if member else None)
    picture = None
    if member:
        career = await Records(bot.store).career(guild_id, member.id)
        heading = words("learning-stats-of", name=safe_name(member.display_name))
        # A game in a channel that is not for everyone keeps its name and its link to itself.
        shown = {
            past.game.id
            for past in career.past_games
            if await (is_for_all if public else sees)(
                interaction, past.game.channel_id, past.game.setup.parent_id
            )
        }
        extras = _career_lines(words, career, shown)
        if career.standing and may_upload(bot, guild_id):
            name, games = member.display_name, career.standing.games
            picture = await draw(partial(rating_picture, words, name, career.course, games))
    else:
        heading = words("learning-stats-server")
        extras = _faro_lines(
            words, await bot.store.database.read(leaderboard.standings, guild_id, None)
        )
    figures = _stats(words, bot.content, stats, bool(member))
    sharing = Address("stats", "share", detail=str(member.id) if member else "")
    totals = figures[:1] or [words("learning-stats-none")]
    own = [] if member else [button(Address("stats", "own"), words("stats-own"))]
    text = "\n".join([heading, *totals, *extras, *figures[1:]])
    return Reply(text, picture, [[*own, button(sharing, words("share-button"))]])


def _stats(words: Words, content: Content, stats: Stats, personal: bool) -> list[str]:
    if not stats.games:
        return []
    lines = [
        words(
            "learning-stats-games" if personal else "learning-stats-games-server",
            games=stats.games,
            wins=stats.wins,
            best=stats.best_score,
        )
    ]
    if stats.winners and not personal:
        winners = (f"<@{user}> ({wins})" for user, wins in stats.winners[:_LISTED])
        lines.append(words("learning-stats-winners", people=", ".join(winners)))
    if not stats.characters:  # they dropped out of every game, or those have been deleted
        return lines
    lines += ["", words("learning-stats-characters")]
    for played in stats.characters[:_LISTED]:
        known = content.characters.get(played.character)
        name = words.text(known.title) if known else played.character
        lines.append(
            words("learning-stats-character", name=name, games=played.games, wins=played.wins)
        )
    lines += ["", words("learning-stats-sources"), *_sources(words, stats)]
    if stats.typical_turn is not None:
        time = format_timedelta(stats.typical_turn, threshold=2, locale=words.language)
        lines += ["", words("learning-stats-turn", time=time)]
    return lines


def _sources(words: Words, stats: Stats) -> list[str]:
    """Gains and losses, which add up to the final scores."""
    gains = [(_source_name(words, source), lp) for source, lp in stats.sources[:_SOURCES_LISTED]]
    gains.append((words("stats-other-gains"), sum(lp for _, lp in stats.sources[_SOURCES_LISTED:])))
    gained = sum(lp for _, lp in gains)
    losses = {
        words("stats-wounds"): stats.wounds,
        words("stats-lost-in-play"): stats.total - gained - stats.wounds,
    }
    return [
        *(
            words("learning-stats-source", name=name, lp=lp, share=round(100 * lp / gained))
            for name, lp in gains
            if lp
        ),
        *(words("stats-loss", name=name, lp=signed(lp)) for name, lp in losses.items() if lp),
        words("stats-total", lp=stats.total),
    ]


def _source_name(words: Words, source: Source) -> str:
    if source == "final_scoring":
        return words("learning-final-scoring")
    return words(describe.CAUSE(source))


def _career_lines(words: Words, career: Career, shown: Container[int]) -> list[str]:
    """Only the games whose ids are in `shown` get their name and link."""
    lines = []
    if own := career.standing:
        rating, record = str(own.rating), rated_record(words, own)
        people = career.rated_people
        lines.append(
            words("stats-rating", rating=rating, place=own.place, of=people, record=record)
        )
    if deadlines := career.deadlines_kept + career.deadlines_missed:
        lines.append(words("stats-deadlines", kept=career.deadlines_kept, of=deadlines))
    if faro := career.faro:
        record = words("stats-faro-record", nights=faro.nights, wins=faro.wins, points=faro.points)
        lines.append(words("stats-faro", place=faro.place, record=record))
    if career.past_games:
        lines += ["", words("stats-past-games")]
        lines += [_past_game(words, past, past.game.id in shown) for past in career.past_games]
    return lines


def _faro_lines(words: Words, regulars: Sequence[LeaderboardRow]) -> list[str]:
    best = [f"{safe_name(row.name)} ({row.points})" for row in regulars[:_REGULARS]]
    return [words("stats-faro-regulars", people=", ".join(best))] if best else []


def _past_game(words: Words, past: PastGame, shown: bool) -> str:
    game, placing = past.game, past.placing
    link = channel_link(game.guild_id, game.channel_id)
    parts = [
        timestamp(past.finished_at, "d"),
        f"[{safe_name(game_name(game), limit=40)}]({link})" if shown else "",
        words("stats-place", place=placing.place, of=past.seats) if placing.place else "",
        "" if placing.role == "player" and placing.place else words(_ROLE(placing.role)),
        "" if placing.change is None else signed(placing.change),
    ]
    return "- " + " · ".join(filter(None, parts))
