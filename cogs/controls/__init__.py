"""The board game's buttons and menus: how one is made, and how a press finds its handler."""

from cogs.controls.boxes import box
from cogs.controls.making import Address, button, menu, option, people_menu
from cogs.controls.presses import Press, Presses, on_press

__all__ = [
    "Address", "Press", "Presses", "box", "button", "menu", "on_press", "option", "people_menu",
]  # fmt: skip
