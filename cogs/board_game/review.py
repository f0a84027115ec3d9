"""`/review`, and its button under the final score."""

from discord.ext import commands

from cogs.board_game.find_game import table_here
from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import slash
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer
from cogs.controls.router import on_button
from render.message.controls import Address, Control, button
from render.message.reply import Reply, box
from render.words import Words
from render.words.advice.review import finding_text
from render.words.core.voice import Voice
from services.board_game.archive.reviews import GameNotOverError


class ReviewCog(commands.Cog):
    @slash("command-review")
    async def review(self, interaction: Interaction) -> None:
        await _show(interaction, await table_here(interaction, begun=True))


def review_button(words: Words, game_id: int) -> Control:
    return button(Address("review", "open", game_id), words("review-button"))


@on_button("review", "open", opens=True)
async def _show(interaction: Interaction, table_id: int) -> None:
    words = words_of(interaction)
    try:
        review = await interaction.client.games.reviews.of(table_id, interaction.user.id)
    except GameNotOverError:
        raise DeclinedError(words("review-not-over")) from None
    if not review.decisions:
        raise DeclinedError(words("review-nothing-kept"))
    parts = [words("review-intro", count=review.decisions, found=len(review.findings))]
    for number, finding in enumerate(review.findings, 1):
        voice = Voice.at(words, review.content, finding.view.public, review.game.names)
        parts.append(finding_text(voice, number, finding))
    await answer(interaction, Reply(embeds=[box("\n\n".join(parts), words("review-title"))]))


async def setup(bot: Bot) -> None:
    await bot.add_cog(ReviewCog())
