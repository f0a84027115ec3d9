"""What follows a game's final score: its players, their ratings, and the way to the next game."""

from discord import ButtonStyle

from cogs.board_game.review import review_button
from cogs.common.base_bot import Bot
from cogs.common.replies import Control, Reply
from cogs.controls import Address, button
from cogs.courier.quiet_pings import awake_among
from render.words import Words, words_for
from render.words.rating_text import signed
from services.board_game.snapshots import GameInfo
from services.server.records import Records


async def ending(bot: Bot, game: GameInfo) -> Reply:
    """The foot of the front page's message, with its buttons and pings."""
    words, changes = words_for(game.language), await Records(bot.store).changes(game.id)
    people = [seat.user_id for seat in game.seats if seat.user_id and not seat.away]
    if changes:
        lines = [words("ending-ratings")] + [
            words("ending-rating", who=f"<@{user}>", rating=str(rating), change=signed(change))
            for user, (rating, change) in sorted(changes.items(), key=lambda one: -one[1].change)
        ]
    else:
        mentions = words.all_of(f"<@{user}>" for user in people)
        lines = [words("ending-thanks", people=mentions)] if people else []
    lines.append(words("ending-rated-next" if changes else "ending-next"))
    rematch = Address("game", "rematch", game.id)
    buttons = [
        button(rematch, words("ending-rematch"), ButtonStyle.success),
        replay_button(words, game.id),
        review_button(words, game.id),
    ]
    return Reply("\n".join(lines), rows=[buttons], pings=await awake_among(bot, people))


def replay_button(words: Words, game_id: int) -> Control:
    return button(Address("replay", "open", game_id), words("ending-replay"))
