"""The host's private form: the rules and the pace on one page, the seats on another."""

from typing import Final, cast

from msgspec.structs import replace

from cogs.board_game.game_commands import summary
from cogs.board_game.game_commands.lobby import show_lobby
from cogs.board_game.game_commands.other_games import game_of_host
from cogs.board_game.game_commands.table_options import interruptions_menu
from cogs.common.base_bot import Interaction
from cogs.common.language import words_of
from cogs.common.permissions import person_of
from cogs.common.replies import answer, redraw
from cogs.controls.router import Press, on_button, on_press
from data.locales import language_of
from engine.box.content import Content
from engine.computer.mind import LEANINGS, TABLE_LEVELS, Leaning, Level
from engine.options import ALTERNATES, TARGETS
from render.message.controls import (
    Address,
    Control,
    button,
    explained_options,
    menu,
    option,
    people_menu,
)
from render.message.reply import Reply
from render.words import LANGUAGES, Family, Words, plain_name
from render.words.core.describe import POWER
from render.words.core.language import language_name
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.lobby import MAX_INVITED
from services.board_game.table.snapshots import GameInfo, Interruptions, Pace, SeatHolder

_TARGET: Final = Family("lobby-target-{}", TARGETS)


@on_button("game", "options", opens=True)
async def open_options(interaction: Interaction, table: int) -> None:
    game = await game_of_host(interaction, table)
    await answer(interaction, _rules_page(words_of(interaction), interaction.client.content, game))


@on_press("game", "rules")
async def _rules(interaction: Interaction, press: Press) -> None:
    game = await game_of_host(interaction, press.table)
    await redraw(interaction, _rules_page(words_of(interaction), interaction.client.content, game))


@on_press("game", "seats")
async def _seats(interaction: Interaction, press: Press) -> None:
    game = await game_of_host(interaction, press.table)
    if game.status != "lobby":
        raise GameDeniedError("already_started")
    await redraw(interaction, _seats_page(words_of(interaction), game))


@on_press("game", "set", posts=True)
async def _set(interaction: Interaction, press: Press) -> None:
    tables, who, values = interaction.client.games, person_of(interaction), press.values
    options = (await game_of_host(interaction, press.table)).options
    if press.detail == "pace":
        game = await tables.host.set_pace(press.table, who, cast(Pace, values[0]))
    elif press.detail == "interruptions":
        game = await tables.plans.set_interruptions(
            press.table, who, cast(Interruptions, values[0])
        )
    elif press.detail == "language":
        game = await tables.host.set_language(press.table, who, language_of(values[0]))
    elif press.detail == "target":
        game = await tables.lobby.set_options(
            press.table, who, replace(options, target=int(values[0]))
        )
    else:
        alternates = tuple(name for name in ALTERNATES if name in values)
        options = replace(
            options, alternates=alternates, **{v: v in values for v in summary.VARIANTS}
        )
        game = await tables.lobby.set_options(press.table, who, options)
    page = _rules_page(words_of(interaction), interaction.client.content, game)
    if press.detail == "pace" and game.pace != values[0]:
        page = Reply(words_of(interaction)("consent-you-asked"), rows=page.rows)
    await redraw(interaction, page)
    await show_lobby(interaction, game.id)


@on_press("game", "seat", posts=True)
async def _seat(interaction: Interaction, press: Press) -> None:
    lobby, who = interaction.client.games.lobby, person_of(interaction)
    game = await game_of_host(interaction, press.table)
    if press.detail == "add":
        level, _, leaning = press.values[0].partition(":")
        game = await lobby.add_computer(game.id, who, cast(Level, level), cast(Leaning, leaning))
    elif press.detail == "remove":
        sitter = next((s for s in game.seats if _badge(s) == press.values[0]), None)
        if sitter is None:
            raise GameDeniedError("no_such_seat")
        game = await lobby.remove(game.id, who, sitter.seat, sitter.name)
    elif press.detail == "invite":
        game = await lobby.invite(game.id, who, [*(game.invited or ()), *map(int, press.values)])
    else:
        game = await lobby.invite(game.id, who, () if press.detail == "close" else None)
    words = words_of(interaction)
    await redraw(
        interaction, _seats_page(words, game) if game.status == "lobby" else words("lobby-closed")
    )
    await show_lobby(interaction, game.id)


def _rules_page(words: Words, content: Content, game: GameInfo) -> Reply:
    def setting(name: str) -> Address:
        return Address("game", "set", game.id, detail=name)

    paces = explained_options(
        words, summary.PACE, lambda name: words("lobby-pace-option", pace=name), game.pace
    )
    languages = [
        option(
            code,
            words("lobby-language-option", language=language_name(code)),
            chosen=code == game.language,
        )
        for code in LANGUAGES
    ]
    rows = [
        [menu(setting("pace"), words("lobby-menu-pace"), paces)],
        [menu(setting("language"), words("lobby-menu-language"), languages)],
    ]
    if game.status != "lobby":
        rows.append([interruptions_menu(words, game, setting("interruptions"))])
        return Reply(words("lobby-options-running"), rows=rows)
    targets = [
        option(
            str(lp),
            words("lobby-target-option", lp=lp),
            words(_TARGET(lp)),
            chosen=lp == game.options.target,
        )
        for lp in TARGETS
    ]
    return Reply(
        words("lobby-options-intro"),
        rows=[
            [menu(setting("target"), words("lobby-menu-target"), targets)],
            [_variants_menu(words, content, game, setting("variants"))],
            *rows,
            [
                button(Address("game", "seats", game.id), words("lobby-seats")),
                button(Address("game", "table", game.id), words("lobby-table")),
            ],
        ],
    )


def _variants_menu(words: Words, content: Content, game: GameInfo, address: Address) -> Control:
    chosen = {*summary.variants_of(game.options), *game.options.alternates}
    options = [
        option(
            name,
            words(summary.VARIANT(name)),
            words(summary.VARIANT(name) + ".about"),
            chosen=name in chosen,
        )
        for name in summary.VARIANTS
    ]
    for card in map(content.cards.__getitem__, ALTERNATES):
        title = words("lobby-alternate", title=words.text(card.title), cards=" ".join(card.cards))
        options.append(option(card.id, title, words(POWER(card.power)), chosen=card.id in chosen))
    return menu(address, words("lobby-menu-variants"), options, 0, len(options))


def _seats_page(words: Words, game: GameInfo) -> Reply:
    def change(name: str) -> Address:
        return Address("game", "seat", game.id, detail=name)

    minds = [
        option(
            f"{level}:{leaning}",
            f"{words(summary.LEVEL(level))}, {words(summary.LEANING(leaning))}",
            words(summary.LEANING(leaning) + ".about"),
        )
        for level in TABLE_LEVELS
        for leaning in LEANINGS
    ]
    sitters = [
        option(_badge(s), plain_name(s.name), summary.mind_of(words, s.mind) if s.mind else "")
        for s in game.seats
    ]
    if game.invited is None:
        door = button(change("close"), words("lobby-close-door"))
    else:
        door = button(change("open"), words("lobby-open-door"))
    return Reply(
        "\n".join([words("lobby-seats-intro"), *summary.seat_lines(words, game)]),
        rows=[
            [menu(change("add"), words("lobby-menu-add"), minds)],
            [menu(change("remove"), words("lobby-menu-remove"), sitters)] if sitters else [],
            [people_menu(change("invite"), words("lobby-menu-invite"), MAX_INVITED)],
            [button(Address("game", "rules", game.id), words("panel-back")), door],
        ],
    )


def _badge(sitter: SeatHolder) -> str:
    """Identifies a player in a menu. Seat numbers shift when somebody leaves."""
    return str(sitter.user_id or f"computer {sitter.name}")
