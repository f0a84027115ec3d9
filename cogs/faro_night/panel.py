"""A player's private panel: one tap on a card is a whole bet, and the rest is optional."""

from collections.abc import Sequence
from typing import Final

from cogs.faro_night.addresses import faro_address
from engine.box.cards import RANKS
from engine.faro_night.house import LOAN, Table
from engine.faro_night.moves import PLANS, Verb
from engine.faro_night.views import PunterView
from engine.faro_night.wagers import HIGH_CARD, Plan, Spot, called
from render.faro_night.phrases import name, spot_name
from render.faro_night.private_text import can_add, choice_question, farewell, slip_text
from render.message.controls import MENU, ROW, Address, Control, Option, Style, button, menu, option
from render.message.markup import timestamp
from render.message.paging import batches
from render.message.reply import Reply
from render.words import Family, Words
from render.words.core.pages import lines
from services.faro_night.scoring import may_count
from services.faro_night.service import PunterSnapshot

PLAN: Final = Family("faro-night-button-plan-{}", Plan)
FIRST_NIGHT: Final = Family("faro-night-first-{}", Table)


def panel(words: Words, night_id: int, seat: PunterSnapshot, notice: str = "") -> Reply:
    view, when = seat.view, timestamp(seat.until, "R")
    if view.public.phase == "over":
        return Reply(farewell(words, view))
    if view.public.phase == "choice":
        text = choice_question(words, view, when)
    else:
        new = seat.newcomer and not view.me.out_from
        done = seat.done_for_today and may_count(view.public.options)
        text = lines(
            words(FIRST_NIGHT(view.public.options.table)) + "\n" if new else "",
            slip_text(words, view, when, last_call=seat.last_call),
            "-# " + words("faro-night-you-score-no-more") if done else "",
        )
    rows = _Panel(words, night_id, view).rows()
    return Reply(f"{text}\n⚠️ {notice}" if notice else text, rows=rows)


class _Panel:
    def __init__(self, words: Words, night_id: int, view: PunterView) -> None:
        self.words = words
        self.night_id = night_id
        self.view = view

    def rows(self) -> list[Sequence[Control]]:
        words, view = self.words, self.view
        if view.public.phase == "choice":
            return [self._stay_or_leave()]
        if view.me.out_from:
            return self._survivors()
        if view.can_borrow:
            label = words("faro-night-button-borrow", loan=words.money(LOAN))
            return [[button(self._to("borrow"), label, Style.primary), *self._changes()]]
        if view.public.options.table == "classic":
            return [self._chips(), *self._classic(), self._changes()]
        following = (PLANS.index(view.plan) + 1) % len(PLANS)
        plan = button(self._to("plan", following), words(PLAN(view.plan)))
        return [self._chips(), *self._ante_up(), [*self._changes(), plan]]

    def _stay_or_leave(self) -> list[Control]:
        labels = self.words("faro-night-button-stay"), self.words("faro-night-button-leave")
        return [
            button(
                faro_address(self.night_id, f"{choice}_here", self.view.public.round),
                label,
                Style.success if choice == self.view.choice else Style.secondary,
            )
            for choice, label in zip(("stay", "leave"), labels, strict=True)
        ]

    def _survivors(self) -> list[Sequence[Control]]:
        words, backing = self.words, self.view.me.backing
        labels = {
            each.seat: f"{name(words, each)}{' 🤖' * bool(each.habit)} · {words.money(each.result)}"
            for each in self.view.public.survivors
        }
        if len(labels) <= ROW:
            styles = {seat: Style.success if seat == backing else Style.primary for seat in labels}
            return [[button(self._to("back", at), labels[at], styles[at])] for at in labels]
        options = [option(f"{seat}:", label) for seat, label in labels.items()]
        return [
            [menu(self._to("back", at), words("faro-night-back-whom"), options[at : at + MENU])]
            for at in range(0, len(options), MENU)
        ]

    def _ante_up(self) -> list[Sequence[Control]]:
        words, shown = self.words, self.view.public.shown
        if not can_add(self.view):
            return [[self._spot(rank) for rank in shown]]
        about = words("faro-night-long-shot-about")
        others = [self._option(rank, about) for rank in RANKS if rank not in shown]
        return [
            [self._spot(rank) for rank in shown],
            [menu(self._to("place"), words("faro-night-long-shot"), others)],
        ]

    def _classic(self) -> list[Sequence[Control]]:
        words, view, public = self.words, self.view, self.view.public
        last = public.round == public.options.rounds
        # A dead rank keeps its place, so that the others do not move under a thumb.
        ranks = [rank for rank, left in public.left.items() if left or not last]
        copper = button(
            self._to("copper", not view.copper),
            words("faro-night-button-copper"),
            Style.danger if view.copper else Style.secondary,
        )
        spots = [*map(self._spot, (*ranks, HIGH_CARD)), copper]
        rows = batches(spots, ROW)
        if public.calls:
            placeholder = words("faro-night-call-order", odds=public.call_odds)
            rows.insert(0, [menu(self._to("place"), placeholder, self._calls())])
        return rows

    def _calls(self) -> list[Option]:
        words, options = self.words, []
        for spot in self.view.public.calls:
            loser, winner, last = called(spot)
            about = words("faro-night-call-about", loser=loser, winner=winner, last=last)
            options.append(self._option(spot, about))
        return options

    def _spot(self, spot: Spot) -> Control:
        view, label, own = self.view, spot_name(self.words, spot), self._own(spot)
        if any(wager.spot == spot and wager.copper for wager in view.wagers):
            return button(self._to("take_back", spot=spot), f"▼ {label}", Style.danger)
        if own and (view.public.options.table == "classic" or not can_add(view)):
            return button(self._to("take_back", spot=spot), label, Style.success)
        shut = view.public.left.get(spot) == 0 or not can_add(view)
        style = Style.success if own else Style.primary
        return button(self._to("place", own, spot), label, style, disabled=shut)

    def _option(self, spot: Spot, about: str) -> Option:
        label, value = spot_name(self.words, spot), f"{self._own(spot)}:{spot}"
        return option(value, label, about)

    def _chips(self) -> list[Control]:
        words, view = self.words, self.view
        return [
            button(self._to("chip", stake), f"● {words.money(stake)}", Style.primary)
            if stake == view.chip
            else button(self._to("chip", stake), words.money(stake))
            for stake in view.chips
        ]

    def _changes(self) -> list[Control]:
        words, view = self.words, self.view
        offered: list[tuple[Verb, str]] = []
        if view.can_repeat and not view.drafted:
            again = "faro-night-button-ride" if view.wagers else "faro-night-button-repeat"
            offered.append(("repeat", again))
        if view.wagers:
            offered.append(("take_back", "faro-night-button-take-back"))
        elif not view.sitting_out:
            offered.append(("sit_out", "faro-night-button-sit-out"))
        return [button(self._to(verb), words(label)) for verb, label in offered]

    def _own(self, spot: Spot) -> int:
        return sum(wager.spot == spot for wager in self.view.wagers)

    def _to(self, verb: Verb, amount: int = 0, spot: Spot = "") -> Address:
        return faro_address(self.night_id, verb, self.view.public.round, int(amount), spot)
