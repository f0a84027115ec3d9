"""The one public part of the plans: who has chosen "ask me instead"."""

from render.words import Words, safe_name
from render.words.advice.plan_text import topics
from services.board_game.table.snapshots import GameInfo


def who_is_asked(words: Words, game: GameInfo) -> str:
    """For the whole table: for whom a turn may still have to wait. Empty if for nobody."""
    people = [
        f"{safe_name(holder.name)} ({topics(words, holder.asks)})"
        for holder in game.seats
        if holder.asks and not holder.away
    ]
    return words("plan-who-is-asked", people="; ".join(people)) if people else ""
