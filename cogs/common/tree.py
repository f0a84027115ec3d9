"""Answers unknown commands and controls, and syncs the commands when they have changed."""

import hashlib
import json
import logging
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import FluentTranslator
from cogs.common.guard import guard
from cogs.common.language import words_of
from cogs.common.refusals import DeclinedError
from render.message.mentions import learn_mentions

log = logging.getLogger(__name__)


class Tree(app_commands.CommandTree[Bot]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Only what fails before a command's own guard gets here."""
        if interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete([])
        elif isinstance(error, app_commands.TransformerError):
            await _decline(interaction, "guard-bad-option")
        else:
            log.warning("A command could not be run: %s", type(error).__name__)
            await _decline(interaction, "guard-unknown-command")


async def command_payload(bot: Bot) -> list[dict[str, Any]]:
    """The commands as Discord is sent them, in every language."""
    translator = FluentTranslator()
    await bot.tree.set_translator(translator)
    return [
        await command.get_translated_payload(bot.tree, translator)
        for command in bot.tree.get_commands()
    ]


async def sync_if_changed(bot: Bot) -> bool:
    """Discord allows only so many changes a day. Returns whether it synced."""
    payload = await command_payload(bot)
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    store = bot.store
    if await store.fact("commands") == digest:
        # The database may have come from another application, or another program synced since.
        registered = await bot.tree.fetch_commands()
        if outline(command.to_dict() for command in registered) == outline(payload):
            learn_mentions(payload, {command.name: command.id for command in registered})
            return False
    try:
        registered = await bot.tree.sync()
    except discord.HTTPException as error:
        if error.status != 400:
            raise
        # Unlike other errors' text, this can hold no secret. It names the command and the field.
        log.error("Discord refused the commands, and keeps those that it had: %s", error)
        return False
    learn_mentions(payload, {command.name: command.id for command in registered})
    await store.set_fact("commands", digest)
    log.info("Told Discord of %d commands", len(payload))
    return True


def outline(items: Iterable[Mapping[str, Any]], *above: str) -> set[tuple[str, ...]]:
    """The path of every command, subcommand and option."""
    paths = set()
    for item in items:
        path = (*above, item["name"])
        paths |= {path} | outline(item.get("options") or (), *path)
    return paths


async def _decline(interaction: Interaction, message_id: str) -> None:
    async def refuse() -> None:
        raise DeclinedError(words_of(interaction)(message_id))

    await guard(interaction, refuse, opens=True)
