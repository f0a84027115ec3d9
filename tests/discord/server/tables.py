"""Finding a server's tables, and playing short games at them."""

from contextlib import contextmanager
from unittest import mock

from engine.rules import setup
from tests.discord.harness import labels, reply_to, text_of
from tests.discord.playing import Game, idly, person


@contextmanager
def one_round_games(rounds=1):
    """Games end after that round, with an earlier seat always ahead of a later one."""
    new_state = setup.new_state

    def nearly_over(*facts):
        state = new_state(*facts)
        state.last_round, state.man_in_black = rounds, None
        for player in state.players:
            player.legendary = [3] * 4 * (len(state.players) - player.seat)
        return state

    with mock.patch.object(setup, "new_state", nearly_over):
        yield


async def game_in(server, channel, members=()):
    return Game(server, await server.bot.games.find(channel.id), members, channel)


async def play_out(game):
    """Everybody does as little as they can."""
    play = game.games.play
    for _ in range(200):
        if (info := await game.info()).status != "running":
            break
        for member in [member for member in game.members if info.waits_on(member.id)][:1]:
            seen = await play.look(game.id, member.id)
            await play.answer(game.id, person(member), seen.question_id, idly(seen))
        if not info.awaited:
            await game.server.env.settle()
    assert info.status == "finished"
    await game.server.env.settle()


async def finished(server, *members, **how):
    """They finish in this order."""
    with one_round_games():
        game = await Game.start(server, *members, **how)
    await play_out(game)
    return game


def card_of(server, thread, parent=None):
    return next(m for m in server.messages(channel=parent) if m.id == thread.id)


def with_button(server, label, channel=None):
    return [m for m in server.messages(channel=channel) if label in labels(m)][-1]


async def said(asking):
    return text_of(reply_to(await asking))


async def sql(server, query, *values):
    return await server.bot.store.database.read(lambda db: db.execute(query, values).fetchall())
