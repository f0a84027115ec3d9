"""The income buttons of a turn message. One press takes the income and opens the panel."""

from discord import ButtonStyle
from msgspec.structs import replace

from cogs.common.replies import Control
from cogs.controls import Address, button
from engine.rewards import NOTHING, Reward
from engine.shortcuts import INCOMES
from engine.views import PublicView
from render.words import describe
from render.words.voice import Voice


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
        row.append(button(address, title, ButtonStyle.primary))
    return row


def income_on(detail: str) -> Reward | None:
    """What the button with this detail stands for."""
    return {str(number): income for number, income in enumerate(INCOMES)}.get(detail)
