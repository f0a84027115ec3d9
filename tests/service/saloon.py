"""The store, the table service and the clock, on our own time and with a pretend courier."""

from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from random import Random
from typing import NamedTuple

import msgspec
import pytest

from data.content import load_content
from data.store.errors import DeniedError
from data.store.store import Store
from data.store.table import Person
from engine.computer.random_play import random_answer
from engine.core.saves import Save
from engine.core.state import State
from engine.options import GameOptions
from services.board_game.posts.messages import Nudge, PreparedPost, Report
from services.board_game.service import BoardGames
from services.runtime.notices import Notice
from services.runtime.timekeeper import Timekeeper
from tests.lobbies import new_lobby

START = datetime(2027, 1, 4, 12, tzinfo=UTC)
GUILD = 900_000_000_000_000_001
ANN, BOB, CAT, DAN = (
    Person(700_000_000_000_000_001 + n, name) for n, name in enumerate(("Ann", "Bob", "Cat", "Dan"))
)
MOD = Person(700_000_000_000_000_099, "Mod", moderator=True)
NO_STRANGER = GameOptions(man_in_black=False)


def hours(count):
    return timedelta(hours=count)


@contextmanager
def denied(code):
    with pytest.raises(DeniedError) as caught:
        yield
    assert caught.value.code == code


def told(reports):
    return [event for report in reports for event in report.events]


class Sent(NamedTuple):
    at: datetime
    post: Report | Nudge | Notice

    @property
    def pinged(self):
        match self.post:
            case Report(calls=calls):
                return [call.user_id for call in calls if call.ping]
            case Nudge(call=call):
                return [call.user_id]
        return []


class Saloon:
    def __init__(self, path, now=START):
        self.path = path
        self.now = now
        self.sent = []
        self.content = load_content()
        self.random = Random(1)
        self.channels = 0

    async def open(self):
        self.store = Store(self.path, lambda: self.now)
        await self.store.open()
        self.games = BoardGames(self.store, self.content)
        self.games.new_seed = lambda: "seed"
        self.keeper = Timekeeper(self.store, {"game": self.games})
        await self.keeper.resume()
        return self

    async def close(self):
        await self.keeper.close()
        await self.games.close()
        await self.store.close()

    async def restart(self, down=timedelta()):
        await self.close()
        self.now += down
        await self.open()

    async def sql(self, query, *values):
        return await self.store.database.write(lambda db: db.execute(query, values).fetchall())

    async def dump(self):
        """Every table's every row, to show that nothing changed."""
        rows = await self.store.database.read(lambda db: list(db.iterdump()))
        return [row for row in rows if "heartbeat" not in row]

    # The courier and the clock

    async def deliver(self):
        new = []
        while ready := (await self.store.outbox.look())[0]:
            for owed in ready:
                letter = await self.games.before_send.prepare(owed)
                if letter:
                    post = letter.post if isinstance(letter, PreparedPost) else letter
                    new.append(Sent(self.now, post))
                await self.store.outbox.done(owed)
        self.sent += new
        return new

    async def wait(self, span=timedelta()):
        """Let time pass with the bot running, and return what was sent meanwhile."""
        until, new = self.now + span, []
        while True:
            await self.keeper.tick()
            await self.keeper.idle()
            new += await self.deliver()
            ((due,),) = await self.sql("SELECT min(at) FROM due")
            at = datetime.fromtimestamp(due, UTC) if due else None
            if at is None or at > until:
                self.now = until
                return new
            self.now = max(self.now, at)

    def notices(self):
        """Those for the whole table."""
        return [s.post.code for s in self.sent if isinstance(s.post, Notice) and not s.post.to]

    def notices_to(self, who):
        return [s.post for s in self.sent if isinstance(s.post, Notice) and who.id in s.post.to]

    def pings(self, who):
        return [sent.at for sent in self.sent if who.id in sent.pinged]

    # Games

    async def lobby(self, *people, computers=(), options=NO_STRANGER, **settings):
        self.channels += 1
        lobby = self.games.lobby
        game = await new_lobby(lobby, GUILD, self.channels, people[0], "en", options, **settings)
        for person in people[1:]:
            await lobby.join(game.id, person)
        for level in computers:
            await lobby.add_computer(game.id, people[0], level)
        return Seated(self, game.id, people)

    async def draft(self, *people, **settings):
        game = await self.lobby(*people, **settings)
        await self.games.lobby.start(game.id, people[0])
        return game

    async def game(self, *people, **settings):
        """At the start of the first turn, with nothing yet sent about it."""
        game = await self.draft(*people, **settings)
        await self.wait()
        while (await game.info()).turn == 0:
            await game.answer((await game.awaited())[0])
        self.sent.clear()
        return game

    async def saloon_scene(self, *people, **settings):
        """Everyone in one saloon with three plain cards, and the first of `people` to act."""
        game = await self.game(*people, **settings)
        await self.wait()
        while True:
            who = (await game.awaited())[0]
            view = (await game.look(who)).view
            if view.question.kind != "action":
                await game.answer(who)
            elif who != people[0]:
                await game.end_turn(who)
            else:
                break
            await self.wait()
        await game.arrange(gather_in_saloon)
        await self.deliver()
        self.sent.clear()
        return game


def gather_in_saloon(state):
    for player in state.players:
        state.deck += player.hand
    state.deck += state.discards
    state.discards = []
    state.sheriff, state.tokens = "B4", {}
    for player, suit in zip(state.players, "♠♥♦♣", strict=False):
        player.space, player.money, player.items = "D5", 60, {}
        player.weapon = player.mount = ""
        player.hand = [rank + suit for rank in ("5", "9", "K")]
        state.deck = [card for card in state.deck if card not in player.hand]


class Seated:
    """One game, as its players use it."""

    def __init__(self, saloon, table_id, people):
        self.saloon = saloon
        self.id = table_id
        self.people = {person.id: person for person in people}

    async def info(self):
        return await self.saloon.games.info(self.id)

    async def look(self, who):
        return await self.saloon.games.play.look(self.id, who.id)

    async def awaited(self):
        return [self.people[one.user_id] for one in (await self.info()).awaited]

    async def deadline(self, who):
        return (await self.info()).waits_on(who.id).deadline

    async def active(self):
        """The person whose turn it is, and then the others."""
        shown = await self.saloon.games.play.public(self.id)
        first = shown.game.seats[shown.view.active].user_id
        return sorted(self.people.values(), key=lambda person: person.id != first)

    async def answer(self, who, verb=None, **fields):
        """With the first choice that fits, or by default."""
        seen = await self.look(who)
        question = seen.view.question
        answer = question.default
        if verb:
            fits = [
                choice
                for choice in question.choices
                if choice.verb == verb and all(getattr(choice, k) == v for k, v in fields.items())
            ]
            answer = (fits[0].key,)
        return await self.saloon.games.play.answer(self.id, who, seen.question_id, answer)

    async def answer_at_random(self, who):
        seen = await self.look(who)
        answer = random_answer(seen.view.question, self.saloon.random)
        return await self.saloon.games.play.answer(self.id, who, seen.question_id, answer)

    async def arrange(self, change):
        """Change the state between two actions."""
        async with self.saloon.store.edit(self.id) as edit:
            save = msgspec.msgpack.decode(edit.table.save, type=Save)
            del save.steps[:-1]
            state = msgspec.msgpack.decode(save.steps[0].checkpoint, type=State)
            change(state)
            save.steps[0].checkpoint = msgspec.msgpack.encode(state)
            edit.table.save = msgspec.msgpack.encode(save)

    async def attack(self, who, seat=1):
        """Commit a card to a duel."""
        seen = await self.answer(who, "duel", seat=seat)
        while seen.view.question and seen.view.question.kind in ("fight_card", "arm"):
            seen = await self.answer(who)
        return seen

    async def see_out(self, who):
        """Answer by default until nothing more is asked."""
        seen = await self.look(who)
        while seen.view.question and seen.view.question.kind != "action":
            seen = await self.answer(who)
        return seen

    async def hand_over(self, who, seat, substitute):
        """Offer a seat, and have it accepted."""
        self.people[substitute.id] = substitute
        await self.saloon.games.seats.replace(self.id, who, seat, substitute)
        return await self.saloon.games.seats.answer_offer(self.id, substitute, accept=True)

    async def events(self):
        return await self.saloon.games.history.events(self.id)

    async def end_turn(self, who):
        turn = (await self.info()).turn
        seen = await self.look(who)
        while seen.game.turn == turn and seen.view.question:
            seen = await self.answer(
                who, "end_turn" if seen.view.question.kind == "action" else None
            )
        return seen

    async def play_out(self):
        while (await self.info()).status == "running":
            if people := await self.awaited():
                await self.answer_at_random(people[0])
            else:
                await self.saloon.wait()
        await self.saloon.deliver()
