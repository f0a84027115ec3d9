"""People who play a whole game as Hint advises, by the panel's own controls, counting their taps.

A button is one tap. A menu takes one to open, one for each pick, and one to close if it takes
several. Pressing Play is a tap and no answer. Reading the hint is not counted.
"""

import functools
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple, TypeAlias
from unittest.mock import patch

import discord
import simcord
from simcord.components import walk_components
from simcord.results import InteractionResult, ResponseMessage

from bot import AnteUp, create_bot
from cli.demo.patches import playable
from cogs.common import drawing
from data.store.table import Person
from engine.assist.shortcuts import INCOMES, Shortcut, wares
from engine.core.questions import Answer
from render.panel.rows import DRAWER, KEY, SEVERAL, THEN
from services.board_game.table.new_game import NewGame
from services.board_game.table.snapshots import Interruptions, SeatSnapshot

Shown: TypeAlias = discord.Message | ResponseMessage

NAMES: Final = ("Alexandra", "Billie", "Charlie", "Dana", "Eli", "Frankie")


class Saloon(NamedTuple):
    env: simcord.Env
    bot: AnteUp
    guild: simcord.GuildHandle
    channel: simcord.ChannelHandle
    members: list[simcord.MemberActor]


class _Control(NamedTuple):
    custom_id: str
    deed: str
    detail: str
    values: list[str]  # of a menu
    several: bool


#: A control, and what to pick in it.
_Way: TypeAlias = tuple[_Control, *tuple[str, ...]]


@asynccontextmanager
async def saloon(people: int, locale: str, seed: str) -> AsyncIterator[Saloon]:
    """The real bot on a simulated server. It draws no pictures."""
    undrawn: Future[None] = Future()
    undrawn.set_result(None)
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="anteup-bench-")))
        stack.enter_context(patch.object(drawing.workers, "submit", return_value=undrawn))
        bot = create_bot(folder / "games.db", new_seed=lambda: seed)
        stack.push_async_callback(bot.close)
        env = simcord.Env(bot, settle_timeout=120)
        stack.enter_context(playable(env, locale))
        settle = functools.partial(env._settle_internal, idle=0.0005)
        stack.enter_context(patch.object(env, "_settle_internal", settle))
        await env.start()
        stack.push_async_callback(env.shutdown)
        guild = env.create_guild("Darkrock")
        members = [guild.add_member(env.create_user(name)) for name in NAMES[:people]]
        yield Saloon(env, bot, guild, guild.create_text_channel("saloon"), members)


class HintedGame:
    """`watch` is shown every panel. With `reading`, Hint is also pressed before each answer."""

    def __init__(
        self,
        at: Saloon,
        watch: Callable[[ResponseMessage], None] = lambda _: None,
        *,
        reading: bool = False,
    ) -> None:
        self.answers = Counter[int]()  # by turn; the draft is turn 0
        self.taps = Counter[int]()
        self.kinds = Counter[str]()
        self.taps_by_kind = Counter[str]()
        self._at, self._games = at, at.bot.games
        self._watch, self._reading = watch, reading
        self._table = self._turn = 0
        self._kind = ""

    async def play(self, language: str, interruptions: Interruptions = "planned") -> None:
        at, lobby = self._at, self._games.lobby
        host, *guests = (Person(member.id, member.name) for member in at.members)
        await at.env.settle()
        wanted = NewGame(host=host, language=language, interruptions="ask")
        self._table = (await lobby.open(at.guild.id, at.channel.id, wanted)).id
        await self._games.plans.set_interruptions(self._table, host, interruptions)
        for guest in guests:
            await lobby.join(self._table, guest)
        await lobby.start(self._table, host)
        await at.env.settle()
        while awaited := (await self._games.info(self._table)).awaited:
            await self._visit(next(one for one in at.members if one.id == awaited[0].user_id))

    async def _visit(self, member: simcord.MemberActor) -> None:
        """From the latest public message, until this person is no longer asked in this turn."""
        at, play = self._at, self._games.play
        seen, _, advice = await play.advise(self._table, member.id)
        self._turn = seen.game.turn
        buttons = [
            (message, control)
            for message in self._at.channel.history()[-8:]
            for control in _controls(message)
        ]
        income = [pair for pair in buttons if _takes_income(seen, advice.answer, pair[1])]
        message, control = (income or [pair for pair in buttons if pair[1].deed == "play"])[-1]
        self._kind = "Play"
        if income:
            self._count("income")
        panel = (await self._tap(member, message, control)).response
        assert panel is not None
        self._watch(panel)
        while (seen := await play.look(self._table, member.id)).view.question:
            if seen.game.turn != self._turn:
                break
            stored = at.env.backend.messages[at.channel.id]
            if panel.id not in stored:  # a post buried it, so the bot moved it to the bottom
                own = (one for one in stored.values() if one.visible_to(member.id))
                panel = ResponseMessage(at.env, [o for o in own if not o.visible_to(None)][-1])
            await self._answer(member, panel, seen)

    async def _answer(
        self, member: simcord.MemberActor, panel: ResponseMessage, seen: SeatSnapshot
    ) -> None:
        assert seen.view.question is not None
        _, _, advice = await self._games.play.advise(self._table, member.id)
        if self._reading:
            hint = next(control for control in _controls(panel) if control.deed == "hint")
            await member.click(panel, custom_id=hint.custom_id)
            self._watch(panel)
        self._count(seen.view.question.kind)
        for _ in range(4):  # a drawer, and its pages
            ways = list(_ways(seen, advice, _controls(panel)))
            await self._tap(member, panel, *ways[0])
            self._watch(panel)
            if anyway := [control for control in _controls(panel) if control.deed == "anyway"]:
                await self._tap(member, panel, anyway[0])
                self._watch(panel)
            if (
                await self._games.play.look(self._table, member.id)
            ).question_id != seen.question_id:
                return
        raise AssertionError(f"no control gives {advice}")

    async def _tap(
        self, member: simcord.MemberActor, message: Shown, control: _Control, *values: str
    ) -> InteractionResult:
        self.taps[self._turn] += (taps := 1 + len(values) + control.several)
        self.taps_by_kind[self._kind] += taps
        if values:
            return await member.select(message, list(values), custom_id=control.custom_id)
        return await member.click(message, custom_id=control.custom_id)

    def _count(self, kind: str) -> None:
        self.answers[self._turn] += 1
        self.kinds[kind] += 1
        self._kind = kind


def _controls(message: Shown) -> list[_Control]:
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [
        _Control(
            part["custom_id"],
            part["custom_id"].split(":")[3],
            part["custom_id"].split(":", 4)[4],
            [option["value"] for option in part.get("options", ())],
            part.get("max_values", 1) > 1,
        )
        for part in walk_components(rows)
        if part.get("custom_id", "").startswith("panel:")
    ]


def _takes_income(seen: SeatSnapshot, answer: Answer, control: _Control) -> bool:
    question = seen.view.question
    if control.deed != "income" or question is None or question.kind != "income":
        return False
    this_turn = control.custom_id.split(":")[2] == str(seen.game.turn)
    return this_turn and INCOMES[int(control.detail)] == question.pick(answer)[0].reward


def _shortcuts(seen: SeatSnapshot, advice: Shortcut, controls: list[_Control]) -> Iterator[_Way]:
    assert seen.view.question is not None
    keys = {*advice.answer, *advice.then}
    on_offer = wares(seen.content, seen.view.me, seen.view.question)
    by_item = {one.keys[0]: one for one in on_offer if keys >= {*one.keys}}
    basket = {str(one.numbers[0]) for one in by_item.values()}
    for control in controls:
        if control.deed == "trip" and basket and basket <= {*control.values}:
            yield control, *basket
        elif control.deed == "trip" and basket == {*control.detail.split(SEVERAL)}:
            yield (control,)
        for value in control.values or [control.detail]:
            if THEN in value and {*value.replace(THEN, SEVERAL).split(SEVERAL)} == keys:
                yield (control, value) if control.values else (control,)


def _ways(seen: SeatSnapshot, advice: Shortcut, controls: list[_Control]) -> Iterator[_Way]:
    """The ways to follow the advice: short cuts, buttons, menus, and last of all drawers."""
    question, answer = seen.view.question, advice.answer
    assert question is not None
    yield from _shortcuts(seen, advice, controls)
    stands_for = {"none": set(), "default": {*question.default}}
    for control in controls:
        given = {*control.detail.split(SEVERAL)} if control.deed in ("answer", "several") else None
        if stands_for.get(control.deed, given) == {*answer}:
            yield (control,)
    picks = [KEY + key for key in answer]
    for control in controls:
        if control.deed == "pick" and picks and {*picks} <= {*control.values}:
            yield control, *picks
    verb = question.pick(answer)[0].verb if answer else ""
    for drawer in (verb, "all", "more"):
        for control in controls:
            if control.deed == "open" and control.detail.startswith(f"{drawer}:"):
                yield (control,)
            elif DRAWER + drawer in control.values:
                yield control, DRAWER + drawer
