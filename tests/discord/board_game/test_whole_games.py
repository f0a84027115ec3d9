"""Games from `/game new` to the final score, by people who know only what Discord shows them."""

import random
import re

import msgspec

from engine.assist.plans import THREATS, Plan
from engine.core.events import FaroTurned, FightEnded, TurnBegan
from render.words import length
from tests.discord.board_game.staging import Panel
from tests.discord.harness import controls, labels, reply_to, text_of
from tests.discord.playing import person

CARD = re.compile("(?:10|[2-9JQKA])[♠♥♦♣]")
MOST_VISITS = 150
NOTE = "my secret scheme"


class Referee:
    """Watches the channel, knowing everyone's cards."""

    def __init__(self, server, people):
        self.server, self.people = server, people
        self.read = set()

    async def events(self):
        tables = self.server.bot.games
        return await tables.history.events(await tables.find(self.server.channel.id))

    async def make_plans(self, member):
        """A plan that names cards, and a note: `check` would notice either in public."""
        tables = self.server.bot.games
        table = await tables.find(self.server.channel.id)
        seen = await tables.play.look(table, member.id)
        if seen.game.status == "running" and (hand := seen.view.hand):
            chosen = Plan(discard_first=hand[-1:]).defending(THREATS, card=hand[0])
            await tables.plans.change(table, person(member), lambda _: chosen)
            await tables.plans.write_note(table, person(member), NOTE)

    async def check(self):
        """No new public message names a card that is in a hand, unless it was just shown."""
        new = [message for message in self.server.messages() if message.id not in self.read]
        if not new:
            return
        tables = self.server.bot.games
        table, events = await tables.find(self.server.channel.id), await self.events()
        turns = [at for at, event in enumerate(events) if isinstance(event, TurnBegan)]
        lately = events[turns[-4] if len(turns) > 3 else 0 :]
        shown = set(CARD.findall(msgspec.json.encode(lately).decode()))
        hands = [(await tables.play.look(table, one.id)).view.hand for one in self.people]
        for message in new:
            self.read.add(message.id)
            told = " ".join([text_of(message), *(a.description for a in message.attachments)])
            assert set(CARD.findall(told)) & set().union(*hands) <= shown, told
            assert NOTE not in told
            deeds = {control.custom_id.split(":")[3] for control in controls(message)}
            assert deeds <= {"play", "open", "board", "income"} or final_score(self.server)


def check_limits(message):
    assert length(message.content) <= 2000
    assert all(length(embed.description) <= 4096 for embed in message.embeds)
    assert sum(length(embed.description) for embed in message.embeds) <= 6000
    assert len(message.components) <= 5
    for control in controls(message):
        assert length(control.custom_id) <= 100
        assert length(control.label) <= (150 if control.options else 80)
        assert len(control.options or ()) <= 25
        for option in control.options or ():
            assert all(length(option.get(part) or "") <= 100 for part in ("label", "description"))


def final_score(server):
    return next((m for m in server.messages()[-2:] if "🥇" in text_of(m)), None)


def called(server, people):
    """Whoever the latest message with a Play button names."""
    call = next(m for m in reversed(server.messages()) if "Play" in labels(m))
    return call, [one for one in people if one.mention in call.content] or people


class Company:
    """They meet in a saloon for a round of Faro and a duel, and otherwise follow the hints."""

    def __init__(self, server):
        self.server = server
        self.restarts = []

    async def visit(self, panel):
        while "Hint" in panel.labels:
            check_limits(panel.message)
            await self.restart_if_due(panel)
            if not await self.pursue(panel):
                await self.take_advice(panel)

    async def restart_if_due(self, panel):
        """The panel was drawn by the old process, and is answered by the new one."""
        moments = {
            "draft": "📍" not in panel.text,
            "defence": "Always do this…" in panel.labels and "Give up" in panel.labels,
            "faro": any(label.startswith("Bet on a rank") for label in panel.labels),
        }
        for moment, now in moments.items():
            if now and moment not in self.restarts:
                self.restarts.append(moment)
                await self.server.restart(down_for=90)

    async def pursue(self, panel):
        wishes = {"Play Faro": "faro", "Duel": "defence"}
        open_wishes = [label for label, moment in wishes.items() if moment not in self.restarts]
        if not open_wishes or "End turn" not in panel.labels:
            return False
        if "Duel" in open_wishes and "Fight…" in panel.labels:
            await panel.press("Fight")
            await panel.press("Duel")
            return True
        for wish in open_wishes:
            if any(label.startswith(wish) for label in panel.labels):
                await panel.press(wish)
                return True
        if "Duel" in open_wishes and await self.pick_any(panel, "Duel"):
            return True
        if "Saloon D5" in panel.text.split("📍")[1].splitlines()[0]:
            await panel.press("End turn")
            return True
        return await self.pick_any(panel, "Saloon D5", "Toward the bank", "Bank D10")

    async def pick_any(self, panel, *options):
        for menu in [c for c in controls(panel.message) if c.options]:
            for wanted in options:
                if any(option["label"].startswith(wanted) for option in menu.options):
                    await panel.pick(menu.label, wanted)
                    return True
        return False

    async def take_advice(self, panel):
        """By the control that the hint names, wherever that is on the first page."""
        await panel.press("Hint")
        check_limits(panel.message)
        advice = re.search(r"would pick \*\*(.*?)\*\*\.", panel.text)[1].replace("\\", "")
        for control in controls(panel.message):
            if control.label == advice:
                return await panel.member.click(panel.message, custom_id=control.custom_id)
            if control.fewest == 1 and advice in (o["label"] for o in control.options or ()):
                return await panel.pick(control.label, advice)
        return await panel.press("Follow the hint")


async def test_three_people_play_to_the_final_score_by_the_controls_they_see(server, ann, bob, cat):
    people = [ann, bob, cat]
    server.closed_dms.update(one.id for one in people)
    await server.slash(ann, "game new", interruptions="ask")
    await server.press(bob, "Join")
    await server.press(cat, "Join")
    await server.press(ann, "Start")
    referee, company = Referee(server, people), Company(server)
    for _ in range(MOST_VISITS):
        if final_score(server):
            break
        call, awaited = called(server, people)
        for one in awaited:
            await company.visit(Panel(one, reply_to(await one.click(call, label="Play"))))
            await referee.check()

    scores = text_of(final_score(server))
    assert all(re.search(rf"{one.name}\*\*.*: \*\*\d+ LP", scores) for one in people)
    assert sorted(company.restarts) == ["defence", "draft", "faro"]
    assert {FaroTurned, FightEnded} <= {type(event) for event in await referee.events()}
    assert {post.channel_id for post in server.posts} == {server.channel.id}
    for message in server.messages():
        check_limits(message)


class Typist:
    """Reads autocomplete and the replies, and never touches a control."""

    PLAIN = ("prospect", "deposit", "heal", "heist", "cattle", "faro", "poker", "challenge")
    LISTED = (("revel", "points"), ("shop", "item"), ("use", "what"), ("fight", "choice"))

    def __init__(self, server, member):
        self.server, self.member = server, member
        self.chance = random.Random(member.name)
        self.taken = set()

    async def suggestions(self, command, option):
        found = await self.member.autocomplete(self.server.channel, command, option, "")
        return [choice for choice in found if choice["value"] != "?"]

    async def run(self, command, **options):
        """Whether it was taken. A refusal comes with no panel."""
        reply = reply_to(await self.server.slash(self.member, command, **options))
        assert reply.ephemeral
        check_limits(reply)
        if reply.embeds:
            self.taken.add(command)
        return bool(reply.embeds)

    async def run_suggested(self, command, option):
        found = await self.suggestions(command, option)
        picked = found and self.chance.choice(found)[self.chance.choice(["name", "value"])]
        assert not picked or await self.run(command, **{option: picked}), (command, picked)
        return bool(picked)

    async def visit(self):
        while await self.suggestions("answer", "choice"):
            moves = await self.suggestions("move", "to")
            if any(choice["value"].startswith("toward") for choice in moves):
                await self.act()
            else:
                await self.run_suggested("answer", "choice")

    async def act(self):
        command, option = self.chance.choice(self.LISTED)
        if await self.run_suggested(command, option):
            return
        for command in self.chance.sample(self.PLAIN, 3):
            if await self.run(command):
                return
        if self.chance.random() < 0.1 or not await self.run_suggested("move", "to"):
            assert await self.run("endturn")


async def test_two_people_play_to_the_final_score_by_slash_commands_alone(server, ann):
    people = [ann, server.member("Greta", locale="de")]
    await server.slash(ann, "game new")
    await server.slash(people[1], "game join")
    await server.slash(ann, "game add-bot")
    await server.slash(ann, "game start")
    referee, typists = Referee(server, people), [Typist(server, one) for one in people]
    for _ in range(MOST_VISITS):
        if final_score(server):
            break
        for typist in typists:
            await typist.visit()
            await referee.make_plans(typist.member)
            await referee.check()

    assert all(one.name in text_of(final_score(server)) for one in people)
    assert all({"answer", "move"} < typist.taken for typist in typists)
    assert not [r for r in server.env.backend.interactions.values() if r.type == 3], "a click"
