"""`/game find`: joining the server's queue, seeing who else waits, and leaving it."""

from functools import partial
from typing import Final, cast

from cogs.board_game.game_commands.summary import PACE
from cogs.board_game.learn import offer_lesson
from cogs.common.access import own_tables, sees, sees_cached
from cogs.common.base_bot import Bot, Interaction
from cogs.common.language import server_language, words_of
from cogs.common.permissions import person_of
from cogs.common.replies import answer, redraw
from cogs.controls.router import Press, on_press
from cogs.courier.courier import Courier
from cogs.courier.opening import check_may_open
from cogs.courier.threads import thread_parent
from data.store.errors import DeniedError
from engine.core.names import told_apart
from render.message.controls import Address, Control, Style, button, menu, option
from render.message.markup import channel_link, timestamp
from render.message.reply import Reply
from render.words import Words, plain_name, safe_name
from render.words.core.language import language_name
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.snapshots import Pace
from services.server.denials import ServerDeniedError
from services.server.queue import Queue, read_state
from services.server.tickets import USUAL_SIZE, Gathering, Ticket, Wish, company_of

_MOST_LISTED: Final = 6


async def find_game(
    interaction: Interaction, size: int | None, pace: Pace | None, language: str | None
) -> None:
    """Somebody who is already waiting renews their place, and changes only what they name."""
    state = await _queue(interaction).state(interaction.guild_id or 0)
    ticket = state.ticket_of(interaction.user.id)
    old = ticket.wish if ticket else Wish(USUAL_SIZE, "daily", await server_language(interaction))
    wish = Wish(size or old.size, pace or old.pace, language or old.language)
    if ticket is None:
        await offer_lesson(interaction)  # first, as joining may seat them at once
    await answer(interaction, await _join(interaction, wish))


async def hindrance(bot: Bot, user_id: int, wish: Wish) -> DeniedError | None:
    """Why somebody would only keep strangers waiting."""
    if (await bot.store.preferences(user_id)).holiday_at(bot.store.now()):
        return GameDeniedError("on_holiday")
    games = await bot.games.people.games(user_id) if wish.pace == "live" else []
    if any(game.pace == "live" and game.status == "running" for game in games):
        return ServerDeniedError("in_a_live_game")
    return None


async def list_tickets(interaction: Interaction) -> list[str]:
    words, user_id = words_of(interaction), interaction.user.id
    return [
        words(
            "games-queue",
            link=channel_link(table.guild_id, ticket.channel_id),
            wish=wish_text(words, ticket.wish),
        )
        for table in await own_tables(interaction, Queue.name)
        if (ticket := read_state(table).ticket_of(user_id))
    ]


def wish_text(words: Words, wish: Wish) -> str:
    pace, language = words(PACE(wish.pace)), language_name(wish.language)
    return words("queue-wish", count=wish.size, pace=pace, language=language)


def early_start_buttons(words: Words, company: int) -> list[Control]:
    short = button(Address("queue", "short"), words("queue-start-short", count=company))
    filled = button(Address("queue", "computers"), words("queue-start-filled"), Style.success)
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
@on_press("queue", "computers", posts=True)
async def _start_early(interaction: Interaction, press: Press) -> None:
    guild_id, user_id = interaction.guild_id or 0, interaction.user.id
    computers = press.deed == "computers"
    gathering = await _queue(interaction).start_early(guild_id, user_id, computers=computers)
    await _reply(interaction, await _found(interaction, gathering))


def _queue(interaction: Interaction) -> Queue:
    return Queue(interaction.client.store)


async def _join(interaction: Interaction, wish: Wish) -> Reply:
    if hindered := await hindrance(interaction.client, interaction.user.id, wish):
        raise hindered
    parent = thread_parent(interaction)
    await check_may_open(interaction, "game", parent)
    gathering = await _queue(interaction).join(
        interaction.guild_id or 0,
        person_of(interaction),
        wish,
        interaction.channel_id or 0,
        parent.id,
        partial(sees_cached, interaction),
    )
    if gathering is None:
        return await _standing(interaction)
    return Reply(await _found(interaction, gathering))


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
    state = await _queue(interaction).state(guild_id)
    if state.ticket_of(interaction.user.id):
        return words("queue-sent-back")
    if interaction.user.id in state.people:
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
        await _open_lobbies(interaction, own.wish),
        *([words("queue-others")] if nearest else []),
        *(f"- {wish_text(words, wish)}: {_names(others[wish])}" for wish in nearest),
        "" if ripe else words("queue-offer-at", when=timestamp(own.offer_at, "R")),
        words("queue-expires", when=timestamp(own.expires_at, "R")),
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


async def _open_lobbies(interaction: Interaction, wish: Wish) -> str:
    words, user_id = words_of(interaction), interaction.user.id
    fitting = [
        f"<#{game.channel_id}>"
        for game in await interaction.client.games.directory.open_on(interaction.guild_id or 0)
        if (game.status, game.pace, game.language) == ("lobby", wish.pace, wish.language)
        and len(game.seats) < wish.size <= game.setup.size
        and (game.invited is None or user_id in game.invited)
        and game.seat_of(user_id) is None
        and await sees(interaction, game.channel_id, game.setup.parent_id)
    ]
    return words("queue-lobbies", channels=words.one_of(fitting[:_MOST_LISTED])) if fitting else ""


def _names(tickets: list[Ticket]) -> str:
    names = told_apart([ticket.name for ticket in tickets[:_MOST_LISTED]], stem=16)
    return ", ".join(safe_name(name, limit=20) for name in names)
