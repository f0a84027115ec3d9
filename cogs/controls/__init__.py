"""Buttons and menus: how one is made, and how a press finds its handler."""

from cogs.controls.components import Address, Style, button, menu, option, people_menu
from cogs.controls.embeds import box
from cogs.controls.router import Press, Presses, on_press

__all__ = [
    "Address", "Press", "Presses", "Style", "box", "button", "menu", "on_press", "option",
    "people_menu",
]  # fmt: skip
