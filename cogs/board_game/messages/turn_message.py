"""The public messages for a turn, a result within one, and the final score."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cogs.board_game.game_name import game_title
from cogs.board_game.messages.buttons import play_button, table_buttons
from cogs.board_game.messages.reminder_text import call_lines
from cogs.board_game.panel.income import income_buttons
from cogs.board_game.plan.who_is_asked import who_is_asked
from cogs.common.drawing import draw
from cogs.common.replies import MESSAGE_LENGTH, Reply
from cogs.courier.delivery import Delivery
from engine.events import (
    FaroBonus,
    FaroDealt,
    FaroTurned,
    FightEnded,
    PublicEvent,
    Showdown,
    TurnEnded,
)
from render.pictures import event_picture, front_page, turn_picture
from render.pictures.reveals import reveals_in, reveals_picture, turn_with_reveals
from render.words import clip, length
from render.words.board_text import board_text
from render.words.narration import narrate
from render.words.status import final_scores, standings
from render.words.voice import Voice
from services.board_game.messages import Report
from services.board_game.snapshots import GameInfo

_STORY_LENGTH = 900  # of one turn
_REVEAL_LENGTH = 150  # more for each of its fights and games
_ROUNDS_TO_LEARN = 2  # in which the income buttons are explained
_PICTURED = (FightEnded, Showdown, FaroDealt, FaroTurned, FaroBonus)


async def post_turn(delivery: Delivery, voice: Voice, game: GameInfo, report: Report) -> None:
    words, view = voice.words, report.view
    next_up = call_lines(words, report.calls, game.names, game_title(game))
    income = income_buttons(game.id, voice, view) if any(c.income for c in report.calls) else []
    if income and view.round <= _ROUNDS_TO_LEARN:
        next_up = f"-# {words('courier-income')}\n{next_up}"
    if report.kind == "draft":
        before, after = words("courier-draft", target=view.options.target), [next_up]
        if game.interruptions == "planned":
            before += "\n" + words("courier-draft-plans")
    else:
        last_round = words("courier-last-round") if view.round == view.last_round else ""
        table = "\n".join(filter(None, [standings(voice, view), who_is_asked(words, game)]))
        before, after = "", [table, "\n".join(filter(None, [last_round, next_up]))]
    apology = f"\n-# {words('courier-no-picture')}"
    text = _with_story(voice, report.events, after, before, spare=length(apology))
    reply = _calling(report, Reply(text, rows=[table_buttons(game.id, words.language), income]))
    plain = replace(reply, text=text + apology)
    if reveals := reveals_in(report.events):
        picture = await draw(partial(turn_with_reveals, voice, view, reveals))
    else:
        picture = await draw(partial(turn_picture, voice, view))
    await delivery.post(
        replace(reply, picture=picture) if picture else plain,
        plain=plain,
        in_words=lambda: board_text(voice, view),
    )


async def post_result(delivery: Delivery, voice: Voice, game: GameInfo, report: Report) -> None:
    """A fight, a showdown or a question within a turn. Its words tell all that its picture does."""
    calls = [call for call in report.calls if call.news]
    text = _with_story(
        voice, report.events, [call_lines(voice.words, calls, game.names, game_title(game))]
    )
    if not text:
        return
    # Even with nobody called: this message pushes the player's panel off a phone's screen.
    buttons = [play_button(game.id, voice.words.language)]
    plain = _calling(report, Reply(text, rows=[buttons]))
    pictured = [event for event in report.events if isinstance(event, _PICTURED)]
    picture = await draw(partial(event_picture, voice, pictured[-1])) if pictured else None
    send = delivery.update if report.edits else delivery.post
    await send(replace(plain, picture=picture), plain=plain)


async def post_final(
    delivery: Delivery,
    voice: Voice,
    report: Report,
    history: Sequence[PublicEvent],
    ending: Reply | None = None,
) -> None:
    """`ending` gives the last lines, the buttons and the pings."""
    words, scores = voice.words, report.view.scores or ()
    if story := _story(voice, report.events, MESSAGE_LENGTH):
        told, reveals = Reply(story, silent=True), reveals_in(report.events)
        shown = await draw(partial(reveals_picture, voice, reveals)) if reveals else None
        await delivery.post(replace(told, picture=shown), plain=told, part="last-turn")
    winners = [voice.who(score.seat) for score in scores if score.place == 1]
    heading = words("courier-final", who=words.all_of(winners), count=len(winners))
    ending = ending or Reply(words("courier-play-again"))
    table = clip(
        f"{heading}\n{final_scores(voice, scores)}", MESSAGE_LENGTH - length(ending.text) - 2
    )
    plain = replace(ending, text=f"{table}\n\n{ending.text}")
    picture = await draw(partial(front_page, voice, report.view, history))
    await delivery.post(replace(plain, picture=picture), plain=plain)


def _with_story(
    voice: Voice,
    events: Sequence[PublicEvent],
    after: Sequence[str],
    before: str = "",
    spare: int = 0,
) -> str:
    """Shorten the story to fit, so that long names never push the ping out of the message."""
    rest = "\n\n".join(filter(None, after))
    room = MESSAGE_LENGTH - length(f"{before}\n\n\n\n{rest}") - spare
    return "\n\n".join(filter(None, [before, _story(voice, events, room), rest]))


def _story(voice: Voice, events: Sequence[PublicEvent], room: int) -> str:
    """Computer players' turns share a message, and each gets what a person's would."""
    turns = sum(isinstance(event, TurnEnded) for event in events)
    fair_share = _STORY_LENGTH * max(turns, 1) + _REVEAL_LENGTH * len(reveals_in(events))
    return narrate(voice, events, min(room, fair_share))


def _calling(report: Report, reply: Reply) -> Reply:
    pings = [call.user_id for call in report.calls if call.ping]
    return replace(reply, pings=pings, silent=not pings)
