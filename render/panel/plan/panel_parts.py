"""What the private panel shows of plans. Each text is markdown, and empty if there is none."""

from typing import Final

from engine.assist.orders import ORDERS
from engine.assist.plans import is_invitation
from engine.assist.wayfinding import next_turn
from engine.core.views import SeatView
from render.message.controls import Address, Control, Style, button, menu
from render.panel.plan.orders import order_options
from render.panel.plan.waiting_pages import waiting_tabs
from render.panel.plan.way_of_life import way_menu
from render.words import escape
from render.words.advice import plan_text
from render.words.core.describe import fitting
from render.words.core.voice import Voice
from render.words.narration.proxy_text import done_for
from render.words.overview.waiting_text import places_at
from services.board_game.table.snapshots import SeatSnapshot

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
    lines, more = [], _has_another_turn(view)
    if seen.game.interruptions == "planned":
        lines = [
            words("plan-heading" if more else "plan-heading-last"),
            *plan_text.summary(voice, view, seen.plan),
        ]
    riding = more and view.turn is None
    if riding and (near := places_at(voice, view, next_turn(seen.content, view, 1), 1)):
        lines.append(words("waiting-next-move", places=fitting(near, _REACH_LENGTH)))
    return "\n".join(lines)


def _has_another_turn(view: SeatView) -> bool:
    public = view.public
    if public.round != public.last_round:
        return True
    return public.active in public.order[: public.order.index(view.seat)]


def waiting_rows(voice: Voice, seen: SeatSnapshot) -> list[list[Control]]:
    words, table = voice.words, seen.game.id
    label = words("plan-change" if seen.game.interruptions == "planned" else "plan-orders")
    own = [
        button(Address("plan", "open", table), label, Style.primary),
        button(Address("plan", "note", table), words("note-button")),
    ]
    if not seen.coaching:
        own.append(button(Address("way", "open", table), words("way-button")))
    return [own, waiting_tabs(words, table)] if seen.view.me.space else [own]


def question_rows(voice: Voice, seen: SeatSnapshot) -> list[list[Control]]:
    """In the draft, the way of life. Out of turn, how not to be asked again, best first."""
    words, question = voice.words, seen.view.question
    if question and question.kind == "character" and not seen.coaching:
        return [[way_menu(voice, seen, "panel")]]
    if question is None or question.topic not in ORDERS or seen.view.turn is not None:
        return []
    rows = []
    if is_invitation(question):
        address = Address("plan", "repeat", seen.game.id, seen.question_id)
        style = Style.success if seen.repeating else Style.secondary
        rows.append([button(address, words("plan-repeat", on=int(seen.repeating)), style)])
    always = Address("panel", "always", seen.game.id, seen.question_id)
    return [*rows, [menu(always, words("panel-menu-always"), order_options(words, question.topic))]]
