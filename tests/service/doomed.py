"""A process that plays games until it is killed, and prints what it has shown its players.

Each game is the same however often it is interrupted: Ann and Bob answer by a seeded chance, a
computer plays too, and Cat misses every deadline.
"""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from random import Random

import msgspec

from data.store.errors import DeniedError
from engine.computer import Mind, decide
from engine.computer.random_play import random_answer
from tests.lobbies import new_lobby
from tests.service.saloon import ANN, BOB, CAT, GUILD, Saloon, Seated


class Undelivered(Saloon):
    """Its messages stay owed, and its time goes on from the last run's."""

    async def deliver(self):
        return []

    async def open(self):
        if self.path.exists():
            with closing(sqlite3.connect(self.path)) as db:
                for (beat,) in db.execute("SELECT value FROM facts WHERE name = 'heartbeat'"):
                    self.now = datetime.fromtimestamp(float(beat), UTC)
        await super().open()
        self.games._computers.thinker.decide = any_answer
        return self


async def any_answer(edition, view, mind, seed):
    """With no time spent thinking, more of the kills land in a transaction."""
    return decide(edition.content, view, Mind("random"), seed)


def digest(events):
    return sha256(msgspec.json.encode(events)).hexdigest()


async def set_up(saloon, channel):
    tables = saloon.games
    tables.new_seed = lambda: f"game {channel}"
    try:
        info = await tables.info(await tables.find(channel))
    except DeniedError:
        info = await new_lobby(tables.lobby, GUILD, channel, ANN, "en")
    for guest in (BOB, CAT)[len(info.seats) - 1 :]:
        info = await tables.lobby.join(info.id, guest)
    if len(info.seats) == 3:
        await tables.lobby.add_computer(info.id, ANN, "easy")
    if info.status == "lobby":
        await tables.lobby.start(info.id, ANN)
    return Seated(saloon, info.id, (ANN, BOB, CAT))


async def play(saloon, channel, show=None):
    game = await set_up(saloon, channel)
    await saloon.wait()
    while (info := await game.info()).status == "running":
        people = [who for who in await game.awaited() if who != CAT]
        if not people:
            await saloon.wait(*(wait.deadline - saloon.now for wait in info.awaited))
            continue
        seen = await game.look(people[0])
        question = seen.view.question
        answer = random_answer(question, Random(repr((seen.view.me, info.turn, question))))
        await saloon.games.play.answer(game.id, people[0], seen.question_id, answer)
        if show:
            show(game.id, people[0].id, seen.question_id, answer, await game.events())
        await saloon.wait()
    return game


def show(table_id, user_id, question_id, answer, events):
    line = [table_id, user_id, question_id, answer, len(events), digest(events)]
    sys.stdout.write(json.dumps(line) + "\n")
    sys.stdout.flush()


async def main(path):
    saloon = await Undelivered(path).open()
    try:
        ((channel,),) = await saloon.sql("SELECT coalesce(max(channel_id), 1) FROM tables")
        sys.stdout.write("ready\n")
        sys.stdout.flush()
        for number in range(channel, channel + 20):
            await play(saloon, number, show)
    finally:
        await saloon.close()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
