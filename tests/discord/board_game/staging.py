"""An arranged position in a real channel, and a person at its panel."""

from functools import partial
from unittest import mock

from msgspec.structs import replace
from simcord.results import ResponseMessage

from data.store import preferences
from engine.rules import setup
from tests.discord.harness import AS_TEXT, controls, labels, reply_to, text_of
from tests.discord.playing import Game
from tests.engine.scene import BOX
from tests.service.in_process import without_workers

#: Their abilities ask nothing, and are locked anyway while they have no LP.
PLAIN_FOLK = ("fee_lee_wong", "jesse_james", "doc_holliday", "wild_bill", "bloody_knife")


async def stage(server, scene, *members, lobby_open=False, **how):
    """Start a game from a scene. Its players are these members, in order."""
    state = scene.state
    while len(state.players) < len(members) + how.get("computers", 0):
        scene.player()
    for player, character in zip(state.players, PLAIN_FOLK, strict=False):
        if player.character == "nobody":
            player.character = character
    state.events, state.encounters = list(BOX.events), list(BOX.encounters)
    if state.chance.rolls or state.chance.order:
        server.patch(without_workers())
    with mock.patch.object(setup, "new_state", return_value=state):
        if not lobby_open:
            return await Game.start(server, *members, **how)
        await server.press(members[0], "Start")
    return Game(server, await server.bot.games.find(server.channel.id), members, server.channel)


async def has_bet_before(server, member):
    """Only then does a panel offer their usual bets."""
    noted = partial(replace, has_bet=True)
    await server.bot.store.database.write(lambda db: preferences.change(db, member.id, noted))


async def view_of(game, member):
    return (await game.games.play.look(game.id, member.id)).view


async def stored(game):
    """Equal before and after whatever changes nothing."""
    table = await game.server.bot.store.table(game.id)
    return table.revision, table.save


class Panel:
    """One private message, as its owner sees and touches it."""

    def __init__(self, member, message):
        assert message.ephemeral
        self.member = member
        self._message = message
        self.taps = 1

    @property
    def message(self):
        """A post within a turn sends the panel anew, below itself."""
        env = self._message._env
        stored = env.backend.messages[self._message.channel_id]
        if self._message.id not in stored:
            own = (m for m in stored.values() if not m.visible_to(None))
            latest = max((m for m in own if m.visible_to(self.member.id)), key=lambda m: m.id)
            self._message = ResponseMessage(env, latest)
        return self._message

    @classmethod
    async def open(cls, server, member, command="play", **options):
        return cls(member, reply_to(await server.slash(member, command, **options)))

    @property
    def text(self):
        return text_of(self.message)

    @property
    def under_the_picture(self):
        return self.message.embeds[0].description.replace(AS_TEXT, "")

    @property
    def labels(self):
        return labels(self.message)

    @property
    def options(self):
        return [option for control in controls(self.message) for option in control.options or ()]

    def control(self, label):
        found = [c for c in controls(self.message) if c.label.startswith(label)]
        assert found, f"no {label!r} among {self.labels}"
        return found[0]

    def listed(self, menu):
        return [option["label"] for option in self.control(menu).options]

    async def press(self, label):
        self.taps += 1
        return await self.member.click(self.message, custom_id=self.control(label).custom_id)

    async def pick(self, menu, *wanted):
        """Opening a menu is one tap, and each option another."""
        control = self.control(menu)
        values = [
            next(option["value"] for option in control.options if text in option["label"])
            for text in wanted
        ]
        self.taps += 1 + len(values)
        return await self.member.select(self.message, values, custom_id=control.custom_id)

    async def choose(self, label):
        """The button or the option with just this label, wherever the panel has room for it."""
        for control in controls(self.message):
            if control.label == label:
                self.taps += 1
                return await self.member.click(self.message, custom_id=control.custom_id)
            for option in control.options or ():
                if option["label"].partition(" · ⚠")[0] == label:
                    self.taps += 2
                    return await self.member.select(
                        self.message, [option["value"]], custom_id=control.custom_id
                    )
        raise AssertionError(f"no {label!r} among {self.labels} or their options")
