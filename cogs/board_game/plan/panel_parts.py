"""What the private panel shows of plans. Each text is markdown, and empty if there is none."""

from typing import Final

from discord import ButtonStyle

from cogs.board_game.panel.orders import order_options
from cogs.board_game.plan.waiting_pages import page_buttons
from cogs.common.replies import Control
from cogs.controls import Address, button, menu
from engine.next_reach import moves_to
from engine.orders import ORDERS, is_invitation
from render.words import escape, plan_text
from render.words.describe import fitting
from render.words.proxy_text import done_for
from render.words.voice import Voice
from render.words.waiting_text import places_at
from services.board_game.snapshots import SeatSnapshot

_DONE_LENGTH: Final = 520
_REACH_LENGTH: Final = 70


def done_in_your_name(voice: Voice, seen: SeatSnapshot) -> str:
    if not seen.by_proxy:
        return ""
    lines = done_for(voice, seen.view.seat, seen.by_proxy, _DONE_LENGTH)
    return f"{voice.words('proxy-heading')}\n{lines}"


def own_note(voice: Voice, seen: SeatSnapshot) -> str:
    """It shows while waiting, and throughout the turn that it was written for."""
    shown = seen.note and (seen.note_is_due or seen.view.turn is None)
    return voice.words("note-line", note=escape(seen.note)) if shown else ""


def plan_summary(voice: Voice, seen: SeatSnapshot) -> str:
    """For a panel with no question: the plan, and the places one Move away."""
    words, view = voice.words, seen.view
    if not view.me.space:
        return ""
    lines = []
    if seen.game.interruptions == "planned":
        lines = [words("plan-heading"), *plan_text.summary(voice, view, seen.plan)]
    if view.turn is None and (near := places_at(voice, view, moves_to(seen.content, view), 1)):
        lines.append(words("waiting-next-move", places=fitting(near, _REACH_LENGTH)))
    return "\n".join(lines)


def waiting_rows(voice: Voice, seen: SeatSnapshot) -> list[list[Control]]:
    words, table = voice.words, seen.game.id
    label = words("plan-change" if seen.game.interruptions == "planned" else "plan-orders")
    own = [
        button(Address("plan", "open", table), label, ButtonStyle.primary),
        button(Address("plan", "note", table), words("note-button")),
    ]
    return [own, page_buttons(words, table)] if seen.view.me.space else [own]


def question_rows(voice: Voice, seen: SeatSnapshot) -> list[list[Control]]:
    """Under a question out of turn, ways not to be asked it again. The more useful comes first."""
    words, question = voice.words, seen.view.question
    if question is None or question.topic not in ORDERS or seen.view.turn is not None:
        return []
    rows = []
    if is_invitation(question):
        address = Address("plan", "repeat", seen.game.id, seen.question_id)
        style = ButtonStyle.success if seen.repeating else ButtonStyle.secondary
        rows.append([button(address, words("plan-repeat", on=int(seen.repeating)), style)])
    always = Address("panel", "always", seen.game.id, seen.question_id)
    return [*rows, [menu(always, words("panel-menu-always"), order_options(words, question.topic))]]
