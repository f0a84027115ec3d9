"""/shortcuts: what the bot does for a person unasked, and whether it gives them tips."""

from typing import Final

from msgspec.structs import replace

from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import redraw
from cogs.controls.router import Press, on_press
from data.store.preferences import Preferences
from render.message.controls import Address, Style, button
from render.message.reply import Reply
from render.words import Family, Words

#: Fields of `Preferences`.
_SWITCHES: Final = ("auto_disc", "auto_reroll", "tips")
_SWITCH: Final = Family("switch-{}", _SWITCHES)


def switches_page(words: Words, chosen: Preferences) -> Reply:
    """A button holds the value that it sets, so that a double tap does not switch back."""
    lines, rows = [words("switches-heading")], []
    for name in _SWITCHES:
        now, other = ("on", "off") if getattr(chosen, name) else ("off", "on")
        lines.append("- " + words(_SWITCH(name), state=now))
        title = words(_SWITCH(name) + ".turn", state=other)
        address = Address("panel", "switch", question=other, detail=name)
        rows.append([button(address, title, Style.secondary)])
    return Reply("\n".join([*lines, words("switches-faro")]), rows=rows)


@on_press("panel", "switch")
async def _switch(interaction: Interaction, press: Press) -> None:
    bot, user, words = interaction.client, interaction.user.id, words_of(interaction)
    if press.detail not in _SWITCHES:
        raise DeclinedError(words("guard-unknown-control"))
    chosen = replace(await bot.store.preferences(user), **{press.detail: press.question == "on"})
    await bot.games.people.set_preferences(user, chosen)
    await redraw(interaction, switches_page(words, chosen))
