"""`/checkup`: tries what a game needs in this channel, and reports in private."""

import asyncio
from collections.abc import Awaitable
from dataclasses import replace
from functools import partial
from typing import Final, TypeVar

from cachetools import TTLCache
from discord.ext import commands

from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import slash
from cogs.common.drawing import draw
from cogs.common.language import words_of
from cogs.common.permissions import PERMISSION, hindrance, known_refusal
from cogs.common.refusals import DeclinedError, explain
from cogs.common.replies import announce, answer, edit
from cogs.common.responding import DISCORD_ERRORS, describe_failure
from cogs.common.uploads import note_if_refused
from cogs.courier.failures import Failure, code_of, failure_of
from cogs.courier.threads import thread_parent
from cogs.faro_night.scheduled_events import may_list
from data.store.errors import StorageError
from render.message.controls import Address, button
from render.message.reply import Reply
from render.pictures.sample import sample_picture
from render.words import Family

T = TypeVar("T")

STEP: Final = Family(
    "checkup-step-{}",
    ("permissions", "post", "edit", "draw", "upload", "delete", "members", "threads", "save"),
)
WITHOUT: Final = Family("checkup-without-{}", ("embed_links", "create_events"))
#: For each channel, since every run posts there.
_COOLDOWN_SECONDS: Final = 10


class Checkup(commands.Cog):
    def __init__(self) -> None:
        clock = asyncio.get_running_loop().time
        self._recent: TTLCache[int | None, bool] = TTLCache(10_000, _COOLDOWN_SECONDS, clock)

    @slash("command-checkup")
    async def checkup(self, interaction: Interaction) -> None:
        if interaction.channel_id in self._recent:
            raise DeclinedError(words_of(interaction)("checkup-too-soon"))
        self._recent[interaction.channel_id] = True
        trial = _Trial(interaction)
        await trial.run()
        await answer(interaction, trial.report())


class _Trial:
    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._words = words_of(interaction)
        self._lines: list[str] = []
        self._playable = self._flawless = True

    async def run(self) -> None:
        interaction, words = self._interaction, self._words
        self._note("permissions", hindrance(interaction, words))
        if guild := interaction.client.get_guild(interaction.guild_id or 0):
            await self._try_a_message()
            await self._try("members", guild.fetch_member(interaction.user.id), vital=False)
        if self._playable:
            self._check_threads()
        try:
            await interaction.client.store.set_fact("checkup", str(interaction.created_at))
            self._note("save", None)
        except StorageError as error:
            self._note("save", explain(error, words))
        if guild and not interaction.app_permissions.embed_links:
            self._do_without("embed_links")
        if guild and not may_list(guild):
            self._do_without("create_events")

    def report(self) -> str:
        words = self._words
        if not self._playable:
            verdict = words("checkup-broken")
        else:
            verdict = words("checkup-fine" if self._flawless else "checkup-limited")
        return "\n".join([verdict, *self._lines])

    async def _try_a_message(self) -> None:
        interaction, words = self._interaction, self._words
        sample = button(Address("checkup", "sample"), words("panel-play"), disabled=True)
        reply = Reply(words("checkup-message"), rows=[[sample]], silent=True)
        message = await self._try("post", announce(interaction, reply))
        if message is None:
            return
        # As the courier edits. A full message would send its flags back, which an edit may not set.
        posted = interaction.client.get_partial_messageable(message.channel.id).get_partial_message(
            message.id
        )
        await self._try("edit", edit(posted, reply))
        picture = await draw(partial(sample_picture, words))
        self._note("draw", None if picture else words("checkup-no-picture"), vital=False)
        if picture:
            await self._try("upload", edit(posted, replace(reply, picture=picture)), vital=False)
        await self._try("delete", posted.delete(), vital=False)

    def _check_threads(self) -> None:
        """It opens none, since deleting a thread takes a permission that the bot lacks."""
        try:
            thread_parent(self._interaction)
            self._note("threads", None)
        except DeclinedError as error:
            self._note("threads", str(error), vital=False)

    def _do_without(self, permission: str) -> None:
        words = self._words
        self._lines.append(words(WITHOUT(permission), name=words(PERMISSION(permission))))
        self._flawless = False

    async def _try(self, step: str, request: Awaitable[T], *, vital: bool = True) -> T | None:
        try:
            result = await request
        except DISCORD_ERRORS as error:
            self._note(step, self._why(error), vital=vital)
            return None
        self._note(step, None)
        return result

    def _why(self, error: Exception) -> str:
        interaction, words, code = self._interaction, self._words, code_of(error)
        if note_if_refused(interaction.client, interaction.guild_id, error):
            return words("checkup-uploads-limited")
        if failure_of(error) is Failure.PASSING:
            return words("checkup-passing", cause=describe_failure(error))
        unexplained = words("checkup-refused", cause=describe_failure(error))
        return known_refusal(interaction, words, code) or unexplained

    def _note(self, step: str, problem: str | None, *, vital: bool = True) -> None:
        name = self._words(STEP(step))
        if problem is None:
            self._lines.append(f"✅ {name}")
            return
        said = any(problem in line for line in self._lines)
        self._lines.append(f"{'❌' if vital else '⚠️'} {name}" + ("" if said else f": {problem}"))
        self._playable &= not vital
        self._flawless = False


async def setup(bot: Bot) -> None:
    await bot.add_cog(Checkup())
