"""`/help` and `/rules`."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

from discord import app_commands
from discord.ext import commands

from cogs.board_game.actions.places import landmarks
from cogs.board_game.asking_the_map import landmark_reply, map_reply
from cogs.board_game.find_game import table_here, voice_for
from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import slash
from cogs.common.guard import suggesting
from cogs.common.language import private_words, words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer, redraw
from cogs.controls.router import Press, on_press
from cogs.parsing.matching import Offer, tokens
from data.fuzzy import fold
from data.store.errors import DeniedError
from data.store.table import OPEN
from engine.box.content import Content
from engine.options import GameOptions
from render.message.controls import MENU, Address, Style, button
from render.message.paging import turn_to
from render.message.reply import Reply, box
from render.panel.coach import lesson_button
from render.pictures.surroundings import place_picture
from render.words import Words, clip, safe_name
from render.words.core.voice import Voice
from render.words.reference.help import help_pages
from render.words.reference.lookup import find, sought, suggest
from render.words.reference.topics import text_of
from services.board_game.table.snapshots import PublicSnapshot


class LearningCog(commands.Cog):
    @slash("command-help", in_dms=True)
    async def help(self, interaction: Interaction) -> None:
        await answer(interaction, _help_page(words_of(interaction), 1))

    @slash("command-rules", in_dms=True)
    async def rules(self, interaction: Interaction, topic: str) -> None:
        await answer(interaction, await _reply_to(interaction, topic))

    @rules.autocomplete("topic")
    @suggesting
    async def _topics(self, interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
        words, (content, _) = await private_words(interaction), await _game_here(interaction)
        found = await asyncio.to_thread(suggest, words, content, text)
        choices = [app_commands.Choice(name=clip(t.label, 100), value=t.key) for t in found]
        # Enter takes the first suggestion, which must not turn a question into a guess.
        if typed := " " in text.strip() and clip(text.strip(), 100):
            choices.insert(0, app_commands.Choice(name=typed, value=typed))
        return choices[:MENU]


@on_press("learn", "topic")
async def _other_topic(interaction: Interaction, press: Press) -> None:
    await redraw(interaction, await _reply_to(interaction, press.detail))


@on_press("learn", "rule", opens=True)
async def _exact_rule(interaction: Interaction, press: Press) -> None:
    words, (content, _) = words_of(interaction), await _game_here(interaction)
    topic = (await asyncio.to_thread(find, words, content, press.detail)).answer
    if topic is None or topic.details is None:
        raise DeclinedError(words("guard-unknown-control"))
    await answer(interaction, Reply(embeds=[box(topic.details())]))


@on_press("learn", "help")
async def _turn_page(interaction: Interaction, press: Press) -> None:
    await redraw(interaction, _help_page(words_of(interaction), int(press.detail)))


async def _reply_to(interaction: Interaction, question: str) -> Reply:
    words, (content, seen) = words_of(interaction), await _game_here(interaction)
    voice = voice_for(interaction, seen) if seen else Voice(words, content, GameOptions())
    if seen and (asked_for := _on_the_board(voice, seen, question)):
        return await landmark_reply(interaction, seen, asked_for)
    topic, nearest = await asyncio.to_thread(find, words, content, question)
    others = [button(Address("learn", "topic", detail=each.key), each.label) for each in nearest]
    if topic is None:
        typed = safe_name(question, limit=40)
        if not nearest:
            raise DeclinedError(words("learning-no-rule", text=typed))
        return Reply(words("topic-unsure", text=typed), rows=[others])
    reply = Reply(text_of(voice, topic, seen.view if seen else None))
    if topic.spaces and seen:
        reply = await map_reply(interaction, seen, reply.text, topic.spaces)
    elif topic.spaces:
        reply = replace(reply, drawing=partial(place_picture, voice, None, topic.spaces))
    exact = button(
        Address("learn", "rule", detail=topic.key), words("topic-details"), Style.primary
    )
    return replace(reply, rows=[*reply.rows, [exact] * bool(topic.details) + others])


def _on_the_board(voice: Voice, seen: PublicSnapshot, question: str) -> list[Offer]:
    """Whoever or whatever is asked for that only this game knows the place of."""
    moving = [each for each in landmarks(voice, seen.view) if not each.place]
    if place := sought(question):
        return [each for each in moving if tokens(place) in map(tokens, each.terms)]
    return [each for each in moving[: len(seen.view.players)] if fold(each.name) == fold(question)]


async def _game_here(interaction: Interaction) -> tuple[Content, PublicSnapshot | None]:
    """A game in play keeps the cards it began with, whatever new games get."""
    with suppress(DeniedError, DeclinedError):
        shown = await interaction.client.games.play.public(await table_here(interaction))
        if shown.game.status in OPEN:
            return shown.content, shown
    return interaction.client.content, None


def _help_page(words: Words, number: int) -> Reply:
    (title, text), _, row = turn_to(words, Address("learn", "help"), help_pages(words), number)
    learn = [lesson_button("open", words("lesson-open"))] if number <= 1 else []
    return Reply(embeds=[box(text, title)], rows=[learn, row])


async def setup(bot: Bot) -> None:
    await bot.add_cog(LearningCog())
