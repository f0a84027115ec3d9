"""The income buttons of a turn message. One press takes the income and opens the panel."""

from msgspec.structs import replace

from engine.assist.shortcuts import INCOMES
from engine.box.rewards import NOTHING, Reward
from engine.core.views import PublicView
from render.message.controls import Address, Control, Style, button
from render.words.core import describe
from render.words.core.voice import Voice


def income_buttons(table: int, voice: Voice, view: PublicView) -> list[Control]:
    """For the active player's turn. Each says what their purse will really take of it."""
    if view.active is None:
        return []
    player, row = view.players[view.active], []
    for number, income in enumerate(INCOMES):
        paid = replace(income, money=min(income.money, max(player.money_limit - player.money, 0)))
        if paid == NOTHING:
            continue
        title = describe.sentence_case(describe.reward(voice, paid))
        if paid != income:
            title = voice.words("panel-income-cut", income=title)
        address = Address("panel", "income", table, str(view.turn), str(number))
        row.append(button(address, title, Style.primary))
    return row


def income_on(detail: str) -> Reward | None:
    """What the button with this detail stands for."""
    return {str(number): income for number, income in enumerate(INCOMES)}.get(detail)
