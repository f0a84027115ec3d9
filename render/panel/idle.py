"""The text of a panel that asks nothing: the game waits on others, is paused, or is over."""

from collections.abc import Callable

from render.panel.height import FRAME, SCREEN, text_height
from render.panel.layout_parts import ButtonLayout
from render.panel.screen import RESULT_LENGTHS, Screen, spaced
from render.words.core.pages import lines
from render.words.core.voice import Voice
from render.words.overview import status
from render.words.questions import prompts
from services.board_game.table.snapshots import SeatSnapshot


def is_waiting(seen: SeatSnapshot) -> bool:
    return seen.game.status == "running" and not seen.stand_in


def idle_screen(
    voice: Voice,
    seen: SeatSnapshot,
    result: Callable[[int], str],
    notice: str,
    controls: float,
    plan: str,
    lesson: str,
) -> Screen:
    """The plan, or the items of the final scores, go above the picture if there is no room."""
    scores = seen.view.public.scores
    purse = "" if scores else status.purse(voice, seen.view)
    details, totals = plan, ""
    if scores:
        details = status.final_scores(voice, scores)
        totals = lines(*(line for line in details.split("\n") if not line.startswith("-# ")))
    why = "" if lesson else _why_idle(voice, seen)
    at_length = lines(why, voice.words("panel-not-awaited") if why and is_waiting(seen) else "")
    longest = RESULT_LENGTHS[0]
    attempts = [(longest, at_length, details), (longest, why, details)]
    attempts += [(length, why, totals) for length in RESULT_LENGTHS]
    for length, reason, more in attempts:
        told = result(length)
        parts = [lines(told, notice), purse, reason, more, lesson]
        if (spare := SCREEN - FRAME - controls - text_height(lines(*parts))) >= 0:
            break
    return Screen(ButtonLayout([]), spaced(parts, spare), "" if more == details else details, told)


def _why_idle(voice: Voice, seen: SeatSnapshot) -> str:
    words = voice.words
    if seen.view.public.scores:
        return words("panel-over")
    if seen.game.status == "ended":
        return words("panel-ended")
    if seen.game.status == "paused":
        return words("panel-paused")
    if seen.stand_in and seen.game.seats[seen.view.seat].holiday:
        return words("denied-on_holiday")
    return words("panel-stand-in") if seen.stand_in else prompts.waiting(voice, seen.view.public)
