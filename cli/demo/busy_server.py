"""Fills the demo's server with regulars who have a season under way: `anteup demo --server`."""

from typing import Final

import simcord

from bot import AnteUp
from data.store.table import Person
from engine.computer import Mind, decide
from render.words import Words

_REGULARS: Final = (
    "Abilene", "Buck", "Cassidy", "Dakota", "Emmett", "Fern", "Gus", "Hazel", "Ike", "June", "Kit",
)  # fmt: skip
#: Who sat at each finished game. 0 is the demo's first person, and the rest are regulars.
_FINISHED: Final = ((0, 1, 2, 3), (4, 5, 6, 7), (8, 9, 10, 11), (0, 4, 8))


async def populate(
    env: simcord.Env,
    bot: AnteUp,
    words: Words,
    channel: simcord.ChannelHandle,
    host: simcord.MemberActor,
) -> None:
    """A season, finished games, a running one, a free seat, a queue of three and a Faro booking.

    The regulars do nothing more once the page is open, so their deadlines pass to stand-ins.
    """
    people = [host, *(host.guild.add_member(env.create_user(name)) for name in _REGULARS)]

    async def open_table(*players: simcord.MemberActor, seats: int = 0) -> int:
        await players[0].slash(channel, "game new", thread=True, players=seats or len(players))
        thread = channel.threads[-1]
        for player in players[1:]:
            await player.click(thread.history()[0], label=words("lobby-join"))
        if not seats:
            await players[0].click(thread.history()[0], label=words("lobby-start"))
        return await bot.games.find(thread.id)

    await host.slash(channel, "season start", name="Darkrock Cup")
    for seats in _FINISHED:
        await _play_out(bot, await open_table(*(people[seat] for seat in seats)))
        await env.settle()
    await open_table(*people[1:4])
    await open_table(*people[4:6], seats=3)
    for member in people[6:9]:
        await member.slash(channel, "game find")
    await host.slash(channel, "faro-night schedule", when="tomorrow 20:00", timezone="UTC")


async def _play_out(bot: AnteUp, table: int) -> None:
    """A computer player decides for everybody."""
    play = bot.games.play
    while awaited := (await bot.games.info(table)).awaited:
        seen = await play.look(table, awaited[0].user_id)
        decision = decide(seen.content, seen.view, Mind("easy"), seen.question_id)
        await play.answer(table, Person(awaited[0].user_id), seen.question_id, decision.answer)
