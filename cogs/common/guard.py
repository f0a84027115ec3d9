"""Every command and control runs in here, so that no interaction goes unanswered."""

import asyncio
import functools
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import nullcontext, suppress
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

import discord

from cogs.common.admission import BusyError
from cogs.common.base_bot import Interaction
from cogs.common.language import private_words, words_of
from cogs.common.permissions import hindrance, is_refusal, thread_hindrance, why_refused
from cogs.common.refusals import DeclinedError, explain
from cogs.common.replies import answer, is_thinking
from cogs.common.responding import DISCORD_ERRORS, Responder, describe_failure
from data.store.errors import DeniedError
from data.store.safe_logging import describe
from render.words import Words

Owner = TypeVar("Owner")
Suggestion = TypeVar("Suggestion")
Options = ParamSpec("Options")
Handler: TypeAlias = Callable[Concatenate[Owner, Interaction, Options], Coroutine[Any, Any, None]]


log = logging.getLogger(__name__)


def guarded(*, posts: bool = False) -> Callable[[Handler[Owner, Options]], Handler[Owner, Options]]:
    """For a command. `posts`: it leads to public messages, so the bot must be able to post."""

    def decorate(handler: Handler[Owner, Options]) -> Handler[Owner, Options]:
        @functools.wraps(handler)
        async def run(
            self: Owner, interaction: Interaction, /, *args: Options.args, **kwargs: Options.kwargs
        ) -> None:
            work = functools.partial(handler, self, interaction, *args, **kwargs)
            await guard(interaction, work, posts=posts)

        return run

    return decorate


def suggesting(
    suggest: Callable[Options, Coroutine[Any, Any, list[Suggestion]]],
) -> Callable[Options, Coroutine[Any, Any, list[Suggestion]]]:
    """For autocomplete, which discord.py leaves unanswered if it raises."""

    @functools.wraps(suggest)
    async def run(*args: Options.args, **kwargs: Options.kwargs) -> list[Suggestion]:
        try:
            return await suggest(*args, **kwargs)
        except DeniedError:
            return []
        except Exception as error:
            log.error("Autocomplete failed: %s", describe(error))
            return []

    return run


async def guard(
    interaction: Interaction,
    work: Callable[[], Awaitable[None]],
    *,
    opens: bool = False,
    posts: bool = False,
    asks: bool = False,
) -> None:
    """Do the work in its turn, and see that the person is answered.

    `opens`: it replies with a new private message, and leaves the one pressed alone.
    `asks`: it opens a form, which cannot follow a deferral, and so never waits for a turn.
    """
    bot, task = interaction.client, asyncio.current_task()
    assert task is not None
    bot.handlers.add(task)
    bot.lateness.arrived(interaction)
    responder = Responder(interaction, opens=opens)
    server = interaction.guild_id or interaction.user.id
    try:
        async with nullcontext() if asks else bot.admission.turn(server, responder):
            if not responder.expired:
                await _serve(interaction, work, posts)
    except BusyError:
        responder.opens = True
        await bot.admission.acknowledge(functools.partial(_say_busy, interaction))
    bot.lateness.finished(interaction)


async def _say_busy(interaction: Interaction) -> None:
    with suppress(*DISCORD_ERRORS):
        await answer(interaction, words_of(interaction)("guard-busy"))


async def _serve(
    interaction: Interaction, work: Callable[[], Awaitable[None]], posts: bool
) -> None:
    """Defer if the reply is late, and say in private whatever went wrong."""
    bot, responder = interaction.client, Responder.of(interaction)
    timer = responder.defer_when_late()
    try:
        words = await private_words(interaction)
        bot.store.count_click(interaction.user.id)
        await _check_channel(interaction, words, posts)
        with bot.store.database.asking_first(lambda: bot.lateness.before_change(interaction)):
            await work()
        if is_thinking(interaction):
            await _close(interaction, words)
    except Exception as error:
        sentence = _sentence(error, interaction, words_of(interaction))
        # Nothing is left to redraw, so the sentence itself can be the first response.
        responder.opens |= responder.untouched
        try:
            if not responder.expired:
                await answer(interaction, sentence)
        except DISCORD_ERRORS as failure:
            log.warning("A refusal could not be delivered: %s", describe_failure(failure))
    finally:
        timer.cancel()
    await responder.settle()


async def _check_channel(interaction: Interaction, words: Words, posts: bool) -> None:
    reason, heard = hindrance(interaction, words), interaction.client.on_sign_of_life
    if posts and (reason := reason or await thread_hindrance(interaction, words)):
        raise DeclinedError(reason)
    if not reason and heard and interaction.guild_id and interaction.channel_id:
        await heard(interaction.guild_id, interaction.channel_id)


async def _close(interaction: Interaction, words: Words) -> None:
    """A handler with nothing private to say leaves no message behind."""
    await answer(interaction, words("guard-done"))
    with suppress(*DISCORD_ERRORS):
        await interaction.delete_original_response()


def _sentence(error: Exception, interaction: Interaction, words: Words) -> str:
    if sentence := explain(error, words):
        return sentence
    if isinstance(error, discord.HTTPException) and is_refusal(error):
        log.warning("Discord refused a request: %s", describe_failure(error))
        return why_refused(interaction, words, error.code)
    if isinstance(error, DISCORD_ERRORS) and not _is_malformed(error):
        log.warning("Discord did not take a reply: %s", describe_failure(error))
        return words("guard-discord-failed")
    log.error("Interaction %d failed: %s", interaction.id, describe(error))
    return words("guard-failed")


def _is_malformed(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.status == 400
