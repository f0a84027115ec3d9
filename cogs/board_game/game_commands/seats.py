"""Leaving a game, and giving a seat away. Whoever would pay for it is asked first."""

from typing import cast

import discord

from cogs.board_game.game_commands import lobby
from cogs.common.access import notice_departure
from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.permissions import person_of
from cogs.common.refusals import DeclinedError
from cogs.common.replies import answer, redraw
from cogs.controls.router import Press, on_press
from cogs.parsing.matching import Offer, meaning
from data.store.table import Person
from engine.computer.mind import Level, Mind
from render.message.controls import Address, Style, button
from render.message.reply import Reply
from render.words import plain_name, safe_name
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.snapshots import GameInfo


async def leave(interaction: Interaction, game: GameInfo) -> None:
    seat, words = game.seat_of(interaction.user.id), words_of(interaction)
    if seat is not None and game.seats[seat].rated and game.status in ("running", "paused"):
        await _confirm(interaction, game, seat, Mind().level)
        return
    await interaction.client.games.seats.leave(game.id, person_of(interaction))
    if game.status == "lobby":
        await lobby.show_lobby(interaction, game.id)
    await answer(interaction, words("lobby-you-left" if game.status == "lobby" else "game-left"))


async def replace_seat(
    interaction: Interaction, game: GameInfo, typed: str, member: discord.Member | None, level: str
) -> None:
    seat, own = _seat_named(interaction, game, typed), game.seat_of(interaction.user.id)
    to = str(_checked(interaction, member).id) if member else level
    unsure = game.seats[seat].rated or (member and not typed.strip())
    if seat == own and unsure and game.status in ("running", "paused"):
        await _confirm(interaction, game, seat, to)
        return
    if (holder := game.seats[seat].user_id) and seat != own:
        await notice_departure(interaction.client, game, holder)
    await answer(interaction, await _give(interaction, game.id, seat, to))


def seat_offers(game: GameInfo) -> list[Offer]:
    return [
        Offer(
            f"seat {number}",
            f"{number}. {plain_name(sitter.name)}",
            (str(sitter.seat),),
            (sitter.name, str(number), str(sitter.user_id or "")),
        )
        for number, sitter in enumerate(game.seats, 1)
    ]


@on_press("game", "give", posts=True)
async def _give_own(interaction: Interaction, press: Press) -> None:
    seat = (await interaction.client.games.info(press.table)).seat_of(interaction.user.id)
    if seat is None:
        raise GameDeniedError("not_seated")
    await redraw(interaction, await _give(interaction, press.table, seat, press.detail))


@on_press("game", "sit", opens=True, posts=True)
@on_press("game", "pass", opens=True)
async def _answer_offer(interaction: Interaction, press: Press) -> None:
    seats, words = interaction.client.games.seats, words_of(interaction)
    accept = press.deed == "sit"
    await seats.answer_offer(press.table, person_of(interaction), accept=accept)
    await answer(interaction, words("offer-you-accepted" if accept else "offer-you-declined"))


async def _confirm(interaction: Interaction, game: GameInfo, seat: int, to: str) -> None:
    """`to` is a user id, or a computer's level."""
    words, offering = words_of(interaction), to.isdigit()
    lines = [
        words("seat-offer-own-sure", who=f"<@{to}>") if offering else words("seat-leave-sure"),
        words("seat-costs-last-place") if game.seats[seat].rated else "",
    ]
    yes = words("seat-offer-own" if offering else "seat-leave")
    row = [
        button(Address("game", "give", game.id, detail=to), yes, Style.danger),
        button(Address("game", "keep", game.id), words("game-end-no")),
    ]
    await answer(interaction, Reply("\n".join(filter(None, lines)), rows=[row]))


async def _give(interaction: Interaction, table: int, seat: int, to: str) -> str:
    who, words = person_of(interaction), words_of(interaction)
    successor: Person | Mind = Mind(cast(Level, to))
    if to.isdigit():
        successor = who if int(to) == who.id else Person(int(to))
    game = await interaction.client.games.seats.replace(table, who, seat, successor)
    if game.seats[seat].offered_to:
        return words("offer-you-made", who=f"<@{to}>")
    return words("game-replaced", name=safe_name(game.seats[seat].name))


def _seat_named(interaction: Interaction, game: GameInfo, text: str) -> int:
    """A name, a mention or a number. With nothing typed, the person's own seat."""
    if not text.strip():
        own = game.seat_of(interaction.user.id)
        if own is None:
            raise DeclinedError(words_of(interaction)("game-which-seat"))
        return own
    offer = meaning(seat_offers(game), text)
    if offer is None:
        raise GameDeniedError("no_such_seat")
    return int(offer.answer[0])


def _checked(interaction: Interaction, member: discord.Member) -> discord.Member:
    allowed = member.resolved_permissions
    if member.bot or (allowed is not None and not allowed.view_channel):
        name = safe_name(member.display_name)
        raise DeclinedError(words_of(interaction)("game-cannot-sit", name=name))
    return member
