"""The buttons under a turn message or a reminder. Anyone may press them at any time."""

from discord import ButtonStyle

from cogs.common.replies import Control
from cogs.controls import Address, button
from render.words import words_for


def table_buttons(table: int, language: str) -> list[Control]:
    return [play_button(table, language), *looking_buttons(table, language)]


def play_button(table: int, language: str) -> Control:
    words = words_for(language)
    return button(Address("panel", "play", table), words("panel-play"), ButtonStyle.success)


def looking_buttons(table: int, language: str) -> list[Control]:
    words = words_for(language)
    return [
        button(Address("panel", "hand", table), words("panel-hand")),
        button(Address("panel", "board", table), words("panel-board")),
    ]
