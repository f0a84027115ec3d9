"""The buttons that several of a game's messages have."""

from render.message.controls import Address, Control, Style, button
from render.words import words_for


def table_buttons(table: int, language: str) -> list[Control]:
    hand = button(Address("panel", "hand", table), words_for(language)("panel-hand"))
    return [play_button(table, language), hand, board_button(table, language)]


def play_button(table: int, language: str) -> Control:
    words = words_for(language)
    return button(Address("panel", "play", table), words("panel-play"), Style.success)


def board_button(table: int, language: str) -> Control:
    return button(Address("panel", "board", table), words_for(language)("panel-board"))


def game_button(table: int, deed: str, label: str, style: Style = Style.secondary) -> Control:
    return button(Address("game", deed, table), label, style)
