"""The one message that a game in a thread keeps in the parent channel, from Join to the result."""

from discord import ButtonStyle

from cogs.board_game.game_commands.summary import terms_line
from cogs.board_game.game_name import game_name
from cogs.board_game.messages.ending import replay_button
from cogs.common.replies import Control, Reply
from cogs.controls import Address, button
from engine.views import PublicView
from render.words import Words, safe_name, words_for
from render.words.safety import escape
from services.board_game.snapshots import GameInfo


def table_card(game: GameInfo, view: PublicView | None) -> Reply:
    """`view` is None before the game has begun, and if it cannot be read."""
    words = words_for(game.language)
    players = ", ".join(map(safe_name, game.names))
    buttons: list[Control] = []
    if game.status == "lobby":
        free = game.setup.size - len(game.seats)
        state = words("card-lobby", free=free, host=f"<@{game.host_id}>")
        join = Address("game", "join", game.id)
        buttons = [button(join, words("lobby-join"), ButtonStyle.primary, disabled=not free)]
    elif view and view.scores:
        state, players = _result(words, game, view)
        buttons = [replay_button(words, game.id)]
    elif game.status == "running":
        state = words("card-running", round=view.round if view and view.turn else 0)
    else:
        state = words("card-paused" if game.status == "paused" else "card-ended")
    lines = [
        f"### 🤠 {escape(game_name(game))}",
        state if game.setup.in_forum else f"{state} <#{game.channel_id}>",
        players,
        f"-# {terms_line(words, game)}",
    ]
    return Reply("\n".join(filter(None, lines)), rows=[buttons])


def _result(words: Words, game: GameInfo, view: PublicView) -> tuple[str, str]:
    scores = [
        (safe_name(game.names[score.seat]) if score.seat >= 0 else words("man-in-black"), score)
        for score in view.scores or ()
    ]
    winners = [f"**{name}**" for name, score in scores if score.place == 1]
    return (
        words("card-finished", who=words.all_of(winners), count=len(winners)),
        ", ".join(words("card-score", name=name, lp=score.total) for name, score in scores),
    )
