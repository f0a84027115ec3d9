"""Moves a board game along through the table service, for tests of what the bot then says."""

from data.store.table import Person
from engine.computer import Mind, decide
from tests.lobbies import new_lobby


class Game:
    def __init__(self, server, table_id, members, channel):
        self.server = server
        self.id = table_id
        self.members = members
        self.channel = channel

    @classmethod
    async def start(cls, server, *members, channel=None, computers=0, language="en", **how):
        """Up to the draft. The first member is the host."""
        channel, lobby, host = (
            channel or server.channel,
            server.bot.games.lobby,
            person(members[0]),
        )
        await server.env.settle()
        table_id = (await new_lobby(lobby, server.guild.id, channel.id, host, language, **how)).id
        for member in members[1:]:
            await lobby.join(table_id, person(member))
        for _ in range(computers):
            await lobby.add_computer(table_id, host, "easy")
        await lobby.start(table_id, host)
        await server.env.settle()
        return cls(server, table_id, members, channel)

    @classmethod
    async def drafted(cls, server, *members, **how):
        """Up to the first turn of a person."""
        game = await cls.start(server, *members, **how)
        while (await game.info()).turn == 0:
            await game.visit((await game.awaited())[0])
        return game

    @property
    def games(self):
        return self.server.bot.games

    @property
    def posts(self):
        return [post for post in self.server.posts if post.channel_id == self.channel.id]

    async def info(self):
        return await self.games.info(self.id)

    async def awaited(self):
        info = await self.info()
        return [member for member in self.members if info.waits_on(member.id)]

    async def active(self):
        (member,) = await self.awaited()
        return member

    async def deadline(self):
        return (await self.info()).awaited[0].deadline

    async def visit(self, member, choose=None):
        """Answer until the turn changes or this person is no longer asked. They do little."""
        seen = await self.games.play.look(self.id, member.id)
        turn = seen.game.turn
        while seen.view.question and seen.game.turn == turn:
            answer = (choose or idly)(seen)
            seen = await self.games.play.answer(self.id, person(member), seen.question_id, answer)
        await self.server.env.settle()

    async def pass_turn(self):
        """Returns whose turn it is then."""
        turn = (await self.info()).turn
        while (await self.info()).turn == turn:
            await self.visit((await self.awaited())[0])
        return await self.active()


def person(member):
    return Person(member.id, member.name)


def idly(seen):
    question = seen.view.question
    ending = [choice.key for choice in question.choices if choice.verb == "end_turn"]
    return tuple(ending) or question.default


def ably(seen):
    chance = f"{seen.game.turn}:{seen.view.seat}:{len(seen.events)}"
    return decide(seen.content, seen.view, Mind(), chance).answer
