"""Slash commands whose names and descriptions, in every language, are one Fluent message.

    command-game-new = new
        .about = Open a lobby in this channel
        .pace = pace
        .pace-about = How long a player has to answer

Each parameter of the callback has the two attributes that `pace` has here.
"""

import inspect
from collections.abc import Callable, Coroutine, Mapping
from typing import Any, TypeVar

import discord
from discord import app_commands

from cogs.common.guard import guarded
from data.locales import language_of
from render.words import LANGUAGES, words_for
from render.words.core.language import language_name

Value = TypeVar("Value", str, int)
Callback = Callable[..., Coroutine[Any, Any, None]]
LANGUAGE_CHOICES = [app_commands.Choice(name=language_name(code), value=code) for code in LANGUAGES]
Command = app_commands.Command[Any, ..., None]


def slash(
    message_id: str,
    *,
    parent: app_commands.Group | None = None,
    posts: bool = False,
    in_dms: bool = False,
) -> Callable[[Callback], Command]:
    """Make a cog's method a guarded command. A subcommand works wherever its parent does."""

    def declare(callback: Callback) -> Command:
        options = list(inspect.signature(callback).parameters)[2:]
        callback = with_options(message_id, callback, **{option: option for option in options})
        command = command_named(message_id, guarded(posts=posts)(callback), parent, in_dms=in_dms)
        if parent is not None:
            parent.add_command(command)
        return command

    return declare


def with_options(message_id: str, callback: Callback, **options: str) -> Callback:
    """`options` gives each parameter the attribute that names it."""
    names = {name: translated(f"{message_id}.{option}") for name, option in options.items()}
    abouts = {name: translated(f"{message_id}.{option}-about") for name, option in options.items()}
    return app_commands.describe(**abouts)(app_commands.rename(**names)(callback))


def command_named(
    message_id: str, callback: Callback, parent: app_commands.Group | None = None, *, in_dms: bool
) -> Command:
    return app_commands.Command(
        name=translated(message_id),
        description=translated(f"{message_id}.about"),
        callback=callback,
        parent=parent,
        allowed_contexts=_contexts(in_dms),
    )


def group(message_id: str, *, in_dms: bool = False) -> app_commands.Group:
    return app_commands.Group(
        name=translated(message_id),
        description=translated(f"{message_id}.about"),
        allowed_contexts=_contexts(in_dms),
    )


def choices(message_ids: Mapping[Value, str]) -> list[app_commands.Choice[Value]]:
    """For `app_commands.choices`: each value with the message that names it."""
    return [
        app_commands.Choice(name=translated(message_id), value=value)
        for value, message_id in message_ids.items()
    ]


def translated(message_id: str) -> app_commands.locale_str:
    return app_commands.locale_str(words_for("en")(message_id), message_id=message_id)


class FluentTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        message_id = string.extras.get("message_id")
        if message_id is None or language_of(locale.value) == "en":
            return None
        return words_for(locale.value)(message_id)


def _contexts(in_dms: bool) -> app_commands.AppCommandContext:
    return app_commands.AppCommandContext(guild=True, dm_channel=in_dms, private_channel=False)
