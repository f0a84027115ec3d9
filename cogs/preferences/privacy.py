"""`/privacy`: the policy, what is stored about a person, and erasing it."""

from discord.ext import commands

from cogs.common.base_bot import Interaction
from cogs.common.commands import slash
from cogs.common.language import words_of
from cogs.common.replies import answer, redraw
from cogs.controls.router import Press, on_press
from cogs.preferences.reminders import settings_lines
from render.message.controls import Control, Style, button
from render.message.markup import timestamp
from render.message.reply import Reply, box
from render.words import Family, Words, safe_name
from render.words.core.pages import paginate
from render.words.reference.privacy_policy import policy
from services.board_game.table.snapshots import Stored
from services.upkeep import privacy
from services.upkeep.backups import COPIES_LAST

_MOST_LISTED = 10
#: By kind of table, and by SQL table. Board games and preferences have fuller lines of their own.
TABLES = Family("privacy-tables-{}", ("faro-night", "faro-schedule", "queue"))
ROWS = Family(
    "privacy-rows-{}",
    (
        "results", "decisions", "placings", "standings", "champions", "faro_placings",
        "faro_winners", "lessons", "held_messages",
    ),
)  # fmt: skip


class Privacy(commands.Cog):
    @slash("command-privacy", in_dms=True)
    async def privacy(self, interaction: Interaction) -> None:
        overview = await _overview(interaction)
        if overview.rows:
            await answer(interaction, overview)
        else:
            await _show_policy(interaction, after=overview.text)


@on_press("privacy", "ask")
async def _ask(interaction: Interaction, _: Press) -> None:
    words, user_id = words_of(interaction), interaction.user.id
    buttons = [_button("erase", words("privacy-confirm")), _button("keep", words("privacy-keep"))]
    text, games = words("privacy-sure"), await interaction.client.games.people.games(user_id)
    if rated := sum(seat.rated for game in games for seat in game.seats if seat.user_id == user_id):
        text = f"{words('privacy-rated-games', count=rated)}\n{text}"
    await redraw(interaction, Reply(text, rows=[buttons]))


@on_press("privacy", "erase")
async def _erase(interaction: Interaction, _: Press) -> None:
    bot = interaction.client
    await privacy.erase(bot.store, bot.kinds, interaction.user.id)
    bot.dispatch("erased")
    day = timestamp(bot.store.now() + COPIES_LAST, "D")
    await redraw(interaction, words_of(interaction)("privacy-erased", day=day))


@on_press("privacy", "policy")
async def _policy(interaction: Interaction, _: Press) -> None:
    await _show_policy(interaction)


@on_press("privacy", "keep")
async def _keep(interaction: Interaction, _: Press) -> None:
    await redraw(interaction, await _overview(interaction))


def _button(step: str, label: str) -> Control:
    """It acts on whoever presses it, so it needs to carry nobody's id."""
    style = Style.danger if step in ("ask", "erase") else Style.secondary
    return button(f"privacy:{step}", label, style)


async def _show_policy(interaction: Interaction, after: str = "") -> None:
    bot = interaction.client
    sections = policy(words_of(interaction), bot.keep_days, bot.contact)
    for page in paginate(f"{part}\n" for part in (*sections, after) if part):
        await answer(interaction, page)


async def _overview(interaction: Interaction) -> Reply:
    bot, words, user_id = interaction.client, words_of(interaction), interaction.user.id
    stored = await bot.games.people.stored(user_id)
    found = await privacy.inventory(bot.store, bot.kinds, user_id)
    lines = _names(words, sorted({*stored.names, *found.names} - {""}))
    lines += _inventory(words, stored)
    lines += [words(TABLES(kind), count=n) for kind, n in found.tables.items() if kind in TABLES]
    lines += [words(ROWS(name), count=n) for name, n in found.rows.items() if n and name in ROWS]
    if not lines:
        return Reply(words("privacy-nothing"))
    text = "\n".join([words("privacy-heading"), *lines, words("privacy-never")])
    buttons = [_button("policy", words("privacy-policy")), _button("ask", words("privacy-erase"))]
    settings = settings_lines(words, await bot.store.preferences(user_id), bot.store.now())
    boxes = [box("\n".join([words("reminders-heading"), *settings]))] if stored.preferences else []
    return Reply(text, rows=[buttons], embeds=boxes)


def _names(words: Words, names: list[str]) -> list[str]:
    listed = words.all_of(safe_name(name) for name in names[:_MOST_LISTED])
    return [words("privacy-names", count=len(names), names=listed)] if names else []


def _inventory(words: Words, stored: Stored) -> list[str]:
    lines = []
    if stored.games:
        channels = list(dict.fromkeys(f"<#{game.channel_id}>" for game in stored.games))
        listed = " ".join(channels[:_MOST_LISTED]) + (" …" if channels[_MOST_LISTED:] else "")
        lines.append(words("privacy-games", count=len(stored.games), channels=listed))
    counts = {"privacy-orders": stored.orders, "privacy-plans": stored.plans}
    counts |= {"privacy-ways": stored.ways, "privacy-notes": stored.notes}
    lines += [words(message, count=count) for message, count in counts.items() if count]
    if stored.preferences:
        lines.append(words("privacy-preferences"))
    return lines
