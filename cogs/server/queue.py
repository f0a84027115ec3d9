"""`/game find`: joining the server's queue, seeing who else waits, and leaving it."""

from functools import partial
from typing import Final, cast

from discord import ButtonStyle
from discord.utils import format_dt

from cogs.board_game.game_commands.summary import PACE
from cogs.board_game.threads import thread_parent
from cogs.common.base_bot import Interaction
from cogs.common.language import server_language, words_of
from cogs.common.people import person_of
from cogs.common.replies import Control, Reply, answer, channel_link, redraw
from cogs.controls import Address, Press, button, menu, on_press, option
from cogs.courier.courier import Courier
from cogs.server.visibility import sees_cached
from engine.names import told_apart
from render.words import Words, plain_name, safe_name
from render.words.language import language_name
from services.board_game.snapshots import Pace
from services.server.queue import Queue, read_state
from services.server.tickets import USUAL_SIZE, Gathering, Ticket, Wish, company_of

_MOST_LISTED: Final = 6


async def find_game(
    interaction: Interaction, size: int | None, pace: Pace | None, language: str | None
) -> None:
    """With no options, somebody who is already waiting sees how things stand."""
    state = await _queue(interaction).state(interaction.guild_id or 0)
    if state.ticket_of(interaction.user.id) and not (size or pace or language):
        await answer(interaction, await _standing(interaction))
        return
    wish = Wish(size or USUAL_SIZE, pace or "daily", language or await server_language(interaction))
    await answer(interaction, await _join(interaction, wish))


async def list_tickets(interaction: Interaction) -> list[str]:
    words, user_id = words_of(interaction), interaction.user.id
    return [
        words(
            "games-queue",
            link=channel_link(table.guild_id, ticket.channel_id),
            wish=wish_text(words, ticket.wish),
        )
        for table in await interaction.client.store.tables_of(user_id, Queue.name)
        if (ticket := read_state(table).ticket_of(user_id))
    ]


def wish_text(words: Words, wish: Wish) -> str:
    pace, language = words(PACE(wish.pace)), language_name(wish.language)
    return words("queue-wish", count=wish.size, pace=pace, language=language)


def early_start_buttons(words: Words, company: int) -> list[Control]:
    short = button(Address("queue", "short"), words("queue-start-short", count=company))
    filled = button(Address("queue", "computers"), words("queue-start-filled"), ButtonStyle.success)
    return [filled, short] if company > 1 else [filled]


def leave_button(words: Words) -> Control:
    return button(Address("queue", "leave"), words("queue-leave"))


@on_press("queue", "switch", posts=True)
async def _switch(interaction: Interaction, press: Press) -> None:
    size, pace, language = press.values[0].split(":")
    await redraw(interaction, await _join(interaction, Wish(int(size), cast(Pace, pace), language)))


@on_press("queue", "leave")
async def _leave(interaction: Interaction, press: Press) -> None:
    await _queue(interaction).leave(interaction.guild_id or 0, interaction.user.id)
    await _reply(interaction, words_of(interaction)("queue-left"))


@on_press("queue", "short", posts=True)
async def _start_short(interaction: Interaction, press: Press) -> None:
    await _start_early(interaction, computers=False)


@on_press("queue", "computers", posts=True)
async def _start_filled(interaction: Interaction, press: Press) -> None:
    await _start_early(interaction, computers=True)


def _queue(interaction: Interaction) -> Queue:
    return Queue(interaction.client.store)


async def _join(interaction: Interaction, wish: Wish) -> Reply:
    gathering = await _queue(interaction).join(
        interaction.guild_id or 0,
        person_of(interaction),
        wish,
        interaction.channel_id or 0,
        thread_parent(interaction).id,
        partial(sees_cached, interaction),
    )
    if gathering is None:
        return await _standing(interaction)
    return Reply(await _found(interaction, gathering))


async def _start_early(interaction: Interaction, *, computers: bool) -> None:
    guild_id, user_id = interaction.guild_id or 0, interaction.user.id
    gathering = await _queue(interaction).start_early(guild_id, user_id, computers=computers)
    await _reply(interaction, await _found(interaction, gathering))


async def _reply(interaction: Interaction, text: str) -> None:
    """These buttons act for whoever presses them, so a public message stays as it is."""
    private = interaction.message is not None and interaction.message.flags.ephemeral
    await (redraw if private else answer)(interaction, text)


async def _found(interaction: Interaction, gathering: Gathering) -> str:
    """Waits for the thread: where the bot cannot post, only this reply can say that it failed."""
    bot, words, guild_id = interaction.client, words_of(interaction), interaction.guild_id or 0
    if table := await bot.store.table_in(guild_id, Queue.name):
        await Courier.of(bot).wait_for(table.id)
    parent = f"<#{gathering.tickets[0].parent_id}>"
    if (await _queue(interaction).state(guild_id)).gathering(gathering.game_id):
        return words("queue-found", channel=parent)
    if not await bot.games.directory.exists(gathering.game_id):
        return words("queue-not-opened", channel=parent)
    game = await bot.games.info(gathering.game_id)
    return words("queue-seated", channel=f"<#{game.channel_id}>")


async def _standing(interaction: Interaction) -> Reply:
    words = words_of(interaction)
    state = await _queue(interaction).state(interaction.guild_id or 0)
    own = state.ticket_of(interaction.user.id)
    if own is None:
        return Reply(words("denied-being_seated"))
    company = company_of(own, state.tickets)
    others: dict[Wish, list[Ticket]] = {}
    for ticket in state.tickets:
        if ticket.wish != own.wish and sees_cached(interaction, ticket.parent_id):
            others.setdefault(ticket.wish, []).append(ticket)
    nearest = sorted(others, key=lambda wish: wish.size - len(others[wish]))[:_MOST_LISTED]
    ripe = interaction.client.store.now() >= own.offer_at
    lines = [
        words("queue-waiting", wish=wish_text(words, own.wish)),
        words("queue-company", names=_names(company), missing=own.wish.size - len(company)),
        *([words("queue-others")] if nearest else []),
        *(f"- {wish_text(words, wish)}: {_names(others[wish])}" for wish in nearest),
        "" if ripe else words("queue-offer-at", when=format_dt(own.offer_at, "R")),
        words("queue-expires", when=format_dt(own.expires_at, "R")),
    ]
    switches = [
        option(
            f"{wish.size}:{wish.pace}:{wish.language}",
            wish_text(words, wish),
            ", ".join(map(plain_name, told_apart([ticket.name for ticket in others[wish]]))),
        )
        for wish in nearest
    ]
    rows = [
        [menu(Address("queue", "switch"), words("queue-switch"), switches)] if switches else [],
        [*(early_start_buttons(words, len(company)) if ripe else ()), leave_button(words)],
    ]
    return Reply("\n".join(filter(None, lines)), rows=rows)


def _names(tickets: list[Ticket]) -> str:
    names = told_apart([ticket.name for ticket in tickets[:_MOST_LISTED]], stem=16)
    return ", ".join(safe_name(name, limit=20) for name in names)
