"""`/learn`. Its panel is the usual one, so only the lesson's own buttons are handled here."""

from discord.ext import commands

from cogs.board_game.panel.handlers import show_stored
from cogs.board_game.panel.showing import panel
from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import slash
from cogs.common.language import words_of
from cogs.common.permissions import person_of
from cogs.common.replies import answer, redraw
from cogs.controls.router import Press, on_button, on_press
from data.store.queries import lessons
from render.message.reply import Reply
from render.panel.coach import lesson_button, welcome
from services.board_game.practice import Practice
from services.board_game.table.snapshots import PRACTICE


class LearnCog(commands.Cog):
    @slash("command-learn", in_dms=True)
    async def learn(self, interaction: Interaction) -> None:
        await _resume(interaction)


async def offer_lesson(interaction: Interaction, table: int = 0) -> None:
    """Once, to somebody for whom this table is their first game."""
    store, words, user = interaction.client.store, words_of(interaction), interaction.user.id
    if await store.database.write(lessons.mark_offered, user, table, store.now()):
        row = [lesson_button("open", words("lesson-open"))]
        await answer(interaction, Reply(words("lesson-offer"), rows=[row]))


@on_button("learn", "open", opens=True)
async def _resume(interaction: Interaction, _: int = PRACTICE) -> None:
    seen = await _practice(interaction).resume(person_of(interaction))
    reply = await panel(interaction, seen) if seen else welcome(words_of(interaction))
    await answer(interaction, reply)


@on_press("learn", "begin")
async def _begin(interaction: Interaction, _: Press) -> None:
    await show_stored(interaction, await _practice(interaction).begin(person_of(interaction)))


@on_press("learn", "wait")
async def _wait(interaction: Interaction, _: Press) -> None:
    seen = await _practice(interaction).let_rival_play(person_of(interaction))
    await redraw(interaction, await panel(interaction, seen))


@on_press("learn", "defend")
async def _defend(interaction: Interaction, _: Press) -> None:
    practice, who = _practice(interaction), person_of(interaction)
    seen = await practice.play.look(PRACTICE, who.id)
    if step := seen.coaching and seen.coaching.step:
        seen = await practice.plans.change(PRACTICE, who, step.planned)
    await show_stored(interaction, seen, words_of(interaction)("plan-saved"))


@on_press("learn", "back")
async def _back(interaction: Interaction, _: Press) -> None:
    seen = await _practice(interaction).back_on_track(person_of(interaction))
    await redraw(interaction, await panel(interaction, seen))


def _practice(interaction: Interaction) -> Practice:
    return interaction.client.games.practice(interaction.user.id)


async def setup(bot: Bot) -> None:
    await bot.add_cog(LearnCog())
