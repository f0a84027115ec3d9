"""The text of a panel that asks nothing: the game waits on others, is paused, or is over."""

from collections.abc import Callable

from cogs.board_game.panel.height import FRAME, SCREEN, text_height
from cogs.board_game.panel.layout_parts import ButtonLayout
from cogs.board_game.panel.screen import RESULT_LENGTHS, Screen, lines, spaced
from render.words import prompts, status
from render.words.voice import Voice
from services.board_game.snapshots import SeatSnapshot


def is_waiting(seen: SeatSnapshot) -> bool:
    return seen.game.status == "running" and not seen.stand_in


def idle_screen(
    voice: Voice,
    seen: SeatSnapshot,
    result: Callable[[int], str],
    notice: str,
    controls: float,
    plan: str,
) -> Screen:
    """The plan, or the items of the final scores, go above the picture if there is no room."""
    scores = seen.view.public.scores
    purse = "" if scores else status.purse(voice, seen.view)
    details, totals = plan, ""
    if scores:
        details = status.final_scores(voice, scores)
        totals = lines(*(line for line in details.split("\n") if not line.startswith("-# ")))
    why = _why_idle(voice, seen)
    at_length = lines(why, voice.words("panel-not-awaited") if is_waiting(seen) else "")
    longest = RESULT_LENGTHS[0]
    attempts = [(longest, at_length, details), (longest, why, details)]
    attempts += [(length, why, totals) for length in RESULT_LENGTHS]
    for length, reason, more in attempts:
        told = result(length)
        parts = [lines(told, notice), purse, reason, more]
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
    return words("panel-stand-in") if seen.stand_in else prompts.waiting(voice, seen.view.public)
