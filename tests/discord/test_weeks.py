"""Four people play one game over weeks, each only after a ping, and life gets in the way."""

import itertools
import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.discord.board_game.staging import Panel
from tests.discord.harness import DAY, HOUR, Server, privately, reply_to
from tests.discord.playing import Game, person

STEP = timedelta(minutes=50)
#: Night in Berlin and in Tokyo, and shortly before Berlin's clocks go forward on 29 March.
START = datetime(2026, 3, 20, 22, tzinfo=UTC)
OUTAGE = START + timedelta(days=5)
#: How long each answer takes, in turn. Some are slow enough to earn a reminder.
DELAYS = [timedelta(hours=hours) for hours in (1, 5, 2, 15, 3, 0, 8)]
QUIET = {"Ann": (ZoneInfo("Europe/Berlin"), 22, 7), "Bob": (ZoneInfo("Asia/Tokyo"), 23, 8)}


def is_asleep(member, at):
    if member.name not in QUIET:
        return False
    zone, bedtime, morning = QUIET[member.name]
    return not morning <= at.astimezone(zone).hour < bedtime


class Evenings:
    """The table's habits, and a record of every ping with what it was for."""

    def __init__(self, server, game, vanishing):
        self.server, self.game, self.vanishing = server, game, vanishing
        self.vanished_at = None
        self.pings = defaultdict(list)  # by who was waited on, and since which visit, for what
        self._visits = defaultdict(int)
        self._plans = {}  # by member: when they will come, and the ping that told them
        self._delays = itertools.cycle(DELAYS)
        self._read = 0

    async def step(self):
        await self._read_pings()
        for member, (at, ping) in list(self._plans.items()):
            if at <= self.server.now and not is_asleep(member, self.server.now):
                del self._plans[member]
                await self._visit(member, ping)
        await self.server.jump(STEP.total_seconds())

    async def _read_pings(self):
        posts, self._read = self.server.posts[self._read :], len(self.server.posts)
        if not posts:
            return
        info = await self.game.info()
        for post, member in itertools.product(posts, self.game.members):
            if post.text.startswith(f"⌛ **{member.name}**"):
                self._visits[member] += 1  # a stand-in's; whatever is asked next is a new thing
            if member.id not in post.notified or "🥇" in post.text:  # the final score asks nothing
                continue
            if post.text.startswith(("⌛", "💤", "🎩")):  # nor does the news of an absence
                continue
            awaited = info.waits_on(member.id)
            assert awaited, f"{member.name} is pinged for nothing: {post.text}"
            self.pings[member, self._visits[member], info.turn, awaited.topic].append(post)
            if not (member is self.vanishing and self.vanished_at):
                self._plans.setdefault(member, (post.at + next(self._delays), post))

    async def _visit(self, member, ping):
        """Press Play on the ping, and then take the panel's hints until it has no more."""
        message = next(m for m in self.server.messages() if m.id == ping.message_id)
        panel = Panel(member, reply_to(await member.click(message, label="Play")))
        while hint := next((label for label in panel.labels if "hint" in label.lower()), None):
            if member is self.vanishing and await self._must_pick_a_fight_card(member):
                self.vanished_at = self.server.now
                self._plans.pop(member, None)
                return
            self._visits[member] += 1
            await panel.press(hint)
            await self._read_pings()

    async def _must_pick_a_fight_card(self, member):
        question = (await self.game.games.play.look(self.game.id, member.id)).view.question
        return question is not None and question.kind == "fight_card"


@pytest.mark.parametrize("interruptions", ["ask", "planned"])
async def test_a_game_lasts_over_a_week_and_nobody_is_woken_or_pinged_twice(
    interruptions, tmp_path
):
    # Hundreds of private close-ups would take most of this test's time, and other tests see them.
    async with Server(tmp_path / "anteup.db", seed="weeks", pictures=False) as server:
        await server.jump((START - server.now).total_seconds())
        ann, bob, cat, dan = people = [server.member(n) for n in ("Ann", "Bob", "Cat", "Dan")]
        await server.slash(ann, "reminders", timezone="berlin", quiet="22-7")
        await server.slash(bob, "reminders", timezone="Tokyo", quiet="11pm-8am")
        server.closed_dms.add(cat.id)
        assert "didn't arrive" in privately(await server.slash(cat, "reminders", where="dm"))
        game = await Game.start(server, *people)
        await game.games.plans.set_interruptions(game.id, person(ann), interruptions)
        evenings = Evenings(server, game, vanishing=dan)

        while server.now < OUTAGE:
            await evenings.step()
        awaited, down = await game.awaited(), len(server.posts)
        await server.restart(down_for=3 * DAY)
        await server.jump(HOUR)
        assert await game.awaited() == awaited != []
        assert not any("⌛" in post.text for post in server.posts[down:])
        while (await game.info()).status == "running":
            assert server.now < START + timedelta(weeks=12), "the game has stalled"
            await evenings.step()

        final = server.latest()
        assert "wins" in final.content
        assert [each.name for each in people if f"**{each.name}" not in final.content] == []
        assert final.attachments
        assert "front_page" in server.drawn
        assert server.posts[-1].at - START > timedelta(weeks=1)
        check_pings(server, evenings, people)
        topics = {topic for *_, topic in evenings.pings}
        assert (topics == {"draft", "turn"}) == (interruptions == "planned")
        told = [post.text for post in server.posts if post.at > evenings.vanished_at]
        assert any("**Dan** ran out of time" in text for text in told)
        assert all(ping.channel_id == server.channel.id for ping in server.pings(cat))
        most = 8 if interruptions == "planned" else 20  # docs/hosting.md
        assert requests_that_count(server) < most * (await game.info()).turn
        server.check()


def requests_that_count(server):
    """Against Discord's global rate limit, from which interactions are exempt."""
    exempt = ("/interactions/", "/webhooks/")
    return sum(not request.path.startswith(exempt) for request in server.env.http_requests)


def check_pings(server, evenings, people):
    for member in people:
        assert len(server.pings(member)) >= 5
        assert not any(is_asleep(member, ping.at) for ping in server.pings(member))
    for first, *reminders in evenings.pings.values():
        assert [again for again in reminders if "⏰" not in again.text] == [], first
        gaps = [b.at - a.at for a, b in itertools.pairwise([first, *reminders])]
        # The first comes sooner if the deadline is near, but not in the first quarter of the time.
        deadline = datetime.fromtimestamp(int(re.search(r"<t:(\d+)", first.text)[1]), UTC)
        assert all(gap >= min(timedelta(hours=12), (deadline - first.at) / 4) for gap in gaps[:1])
        assert all(gap >= timedelta(hours=12) for gap in gaps[1:])
    assert any(len(pings) > 1 for pings in evenings.pings.values()), "nobody was reminded"
    for sleeper in people[:2]:
        held_back = server.pings(sleeper)[0]
        assert held_back.at > START
        assert is_asleep(sleeper, held_back.at - STEP), "it comes as soon as they are up"
