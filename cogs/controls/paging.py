"""Buttons that turn pages. A press's `detail` is the page wanted, counted from 1."""

from dataclasses import replace

from cogs.common.replies import Control
from cogs.controls.components import Address, button
from render.words import Words


def page_buttons(words: Words, address: Address, page: int, pages: int) -> list[Control]:
    if pages < 2:
        return []
    before, here, after = (replace(address, detail=str(page + step)) for step in (-1, 0, 1))
    return [
        button(before, words("panel-page-before"), disabled=page == 1),
        button(here, f"{page} / {pages}", disabled=True),
        button(after, words("panel-page-after"), disabled=page == pages),
    ]
