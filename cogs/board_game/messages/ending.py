"""What follows a game's final score: its players, their ratings, and the way to the next game."""

from cogs.board_game.review import review_button
from cogs.common.base_bot import Bot
from cogs.courier.notify import awake_among
from data.store.queries.placings import Placing
from engine.options import MAX_PLAYERS
from render.message.controls import Address, Control, Style, button
from render.message.reply import Reply
from render.words import Words, words_for
from render.words.overview.rating_text import signed
from render.words.overview.who_played import shared_seat_lines
from services.board_game.table.snapshots import GameInfo
from services.server.records import Records


async def ending(bot: Bot, game: GameInfo) -> Reply:
    """The foot of the front page's message, with its buttons and pings."""
    words, placed = words_for(game.language), await Records(bot.store).placings(game.id)
    people = [seat.user_id for seat in game.seats if seat.user_id and not seat.away]
    lines = shared_seat_lines(words, game)
    if rated := [one for one in placed if one.change is not None]:
        lines.append(words("ending-ratings"))
        placed.sort(key=lambda one: (one not in rated, one.place or MAX_PLAYERS + 1))
        lines += [_rating_line(words, one) for one in placed]
    else:
        mentions = words.all_of(f"<@{user}>" for user in people)
        lines += [words("ending-thanks", people=mentions)] if people else []
        if len({spell.user_id for spell in game.spells} - {None} | {*people}) > 1:
            lines.append(
                words("ending-unrated-alone" if game.setup.rated else "ending-unrated-table")
            )
    lines.append(words("ending-rated-next" if rated else "ending-next"))
    rematch = Address("game", "rematch", game.id)
    buttons = [
        button(rematch, words("ending-rematch"), Style.success),
        replay_button(words, game.id),
        review_button(words, game.id),
    ]
    return Reply("\n".join(lines), rows=[buttons], pings=await awake_among(bot, people))


def _rating_line(words: Words, placing: Placing) -> str:
    who = f"<@{placing.user_id}>"
    if placing.change is None:
        return words("ending-substitute", who=who)
    line = words(
        "ending-rating", who=who, rating=str(placing.rating), change=signed(placing.change)
    )
    return words("ending-dropout", line=line) if placing.role == "dropout" else line


def replay_button(words: Words, game_id: int) -> Control:
    return button(Address("replay", "open", game_id), words("ending-replay"))
