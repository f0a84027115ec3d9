"""The public messages for a turn, a call within one, and the final score."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cogs.board_game.messages.buttons import board_button, play_button
from cogs.board_game.messages.details import details_button
from cogs.board_game.messages.reminder_text import call_lines
from cogs.common.drawing import draw
from cogs.courier.delivery import Delivery
from engine.core.events import PublicEvent
from render.message.controls import Control
from render.message.reply import Reply
from render.panel.income import income_buttons
from render.panel.plan.who_is_asked import who_is_asked
from render.pictures.moments import moment_picture
from render.pictures.newspaper import front_page
from render.pictures.turn import turn_picture
from render.words import clip, length, words_for
from render.words.chronicle import Told, so_far, tell
from render.words.chronicle.verdict import verdict
from render.words.core.game_name import game_title
from render.words.core.pages import MESSAGE_LENGTH, lines, paginate
from render.words.core.voice import Voice
from render.words.overview.board_text import board_text
from render.words.overview.status import final_scores
from render.words.overview.who_played import final_names, names_by_turn, voice_then
from services.board_game.posts.messages import Progress, Report
from services.board_game.table.snapshots import GameInfo
from services.runtime.workers import WorkerLostError, foreground

_LIVE_LENGTH = 700


async def post_turn(delivery: Delivery, voice: Voice, game: GameInfo, report: Report) -> None:
    words, view = voice.words, report.view
    told, details = await _tell(delivery, voice, game, report)
    income = income_buttons(game.id, voice, view) if any(c.income for c in report.calls) else []
    welcome, notes = "", []
    if report.kind == "draft":
        plans = words("courier-draft-plans") if game.interruptions == "planned" else ""
        welcome = lines(words("courier-draft", target=view.options.target), plans)
    else:
        ending = view.round == view.last_round and words("told-last-round") not in told.text
        notes = [who_is_asked(words, game), words("courier-last-round") if ending else ""]
        notes += [f"-# {words('courier-income')}"] if income and view.turn == 1 else []
    calls = call_lines(words, report.calls, game.names, game_title(game))
    apology = f"\n-# {words('courier-no-picture')}"
    text = await _last_page(delivery, lines(welcome, told.text), lines(*notes, calls), apology)
    reply = _calling(report, Reply(text, rows=[_buttons(game, details), income]))
    plain = replace(reply, text=text + apology)
    picture = await draw(partial(turn_picture, voice, view, told.moments))
    await delivery.post(
        replace(reply, picture=picture) if picture else plain,
        plain=plain,
        in_words=lambda: board_text(voice, view),
    )


async def follow_turn(delivery: Delivery, progress: Progress) -> None:
    """The turn under way takes the place of the call. The picture stays as it is."""
    games, table = delivery.bot.games, delivery.owed.table_id
    now = await games.play.public(table)
    game = now.game
    voice = Voice.at(words_for(game.language), now.content, now.view, game.names)
    before, events, news = await games.history.parts(
        table, progress.first, progress.end, progress.final
    )
    story = (await _told(voice, game, before, events)).text
    live = clip(so_far(voice, news, [*before, *events]), _LIVE_LENGTH) if news else ""
    text = paginate([*story.split("\n"), live])[-1].strip() or game_title(game)
    buttons = _buttons(game, details_button(voice.words, table, len(before), len(events)))
    await delivery.amend(Reply(text, rows=[buttons], keep_picture=True))


async def post_result(delivery: Delivery, voice: Voice, game: GameInfo, report: Report) -> None:
    """A call within a turn, with what has led to it."""
    told, details = await _tell(delivery, voice, game, report)
    calls = [call for call in report.calls if call.news]
    called = call_lines(voice.words, calls, game.names, game_title(game))
    if not (text := await _last_page(delivery, told.text, called)):
        return
    buttons = [play_button(game.id, voice.words.language), *details]
    plain = _calling(report, Reply(text, rows=[buttons]))
    scene = partial(moment_picture, voice, report.view, told.moments)
    picture = await draw(scene) if told.moments else None
    await delivery.post(replace(plain, picture=picture), plain=plain)


async def post_final(
    delivery: Delivery,
    voice: Voice,
    game: GameInfo,
    report: Report,
    history: Sequence[PublicEvent],
    ending: Reply,
) -> None:
    """`ending` gives the last lines, the buttons and the pings."""
    words, scores = voice.words, report.view.scores or ()
    told, details = await _tell(delivery, voice, game, report)
    if story := await _last_page(delivery, told.text, ""):
        last = Reply(story, rows=[details], silent=True)
        shown = await draw(partial(moment_picture, voice, report.view, told.moments))
        await delivery.post(replace(last, picture=shown), plain=last, part="last-turn")
    voice = voice.renamed(final_names(words, game))
    winners = [voice.who(score.seat) for score in scores if score.place == 1]
    heading = words("courier-final", who=words.all_of(winners), count=len(winners))
    table = lines(heading, verdict(voice, scores, history), final_scores(voice, scores))
    table = clip(table, MESSAGE_LENGTH - length(ending.text) - 2)
    plain = replace(ending, text=f"{table}\n\n{ending.text}")
    picture = await draw(
        partial(front_page, voice, report.view, history, names_by_turn(words, game))
    )
    await delivery.post(replace(plain, picture=picture), plain=plain)


async def _tell(
    delivery: Delivery, voice: Voice, game: GameInfo, report: Report
) -> tuple[Told, list[Control]]:
    """The report's story, and its Details button if it has one."""
    if report.first is None:
        return tell(voice, report.events), []
    [before] = await delivery.bot.games.history.parts(game.id, report.first)
    details = details_button(voice.words, game.id, len(before), len(report.events))
    return await _told(voice, game, before, report.events), details


async def _told(
    voice: Voice, game: GameInfo, before: Sequence[PublicEvent], events: Sequence[PublicEvent]
) -> Told:
    job = partial(tell, voice_then(voice, game, before, events), events, before, game.computers)
    try:
        return await foreground.run(job, game.id)
    except WorkerLostError:  # a slow post is better than a lost turn and its ping
        return job()


async def _last_page(delivery: Delivery, story: str, calls: str, spare: str = "") -> str:
    """Nothing is cut, so a story of very many turns is posted in pages. The calls come last."""
    *earlier, last = paginate([*story.split("\n"), calls], MESSAGE_LENGTH - length(spare))
    for number, page in enumerate(earlier):
        await delivery.post_page(page, f"story/{number}")
    return last.strip()


def _buttons(game: GameInfo, details: list[Control]) -> list[Control]:
    return [play_button(game.id, game.language), *details, board_button(game.id, game.language)]


def _calling(report: Report, reply: Reply) -> Reply:
    pings = [call.user_id for call in report.calls if call.ping]
    return replace(reply, pings=pings, silent=not pings)
