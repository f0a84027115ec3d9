"""The action commands, each made from its `CommandSpec`."""

from functools import partial

from discord import app_commands

from cogs.board_game.actions.command_specs import SPECS, CommandSpec
from cogs.board_game.actions.handlers import complete, run
from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import Command, command_named, with_options
from cogs.common.guard import guard, suggesting


def _command(spec: CommandSpec) -> Command:
    """discord.py reads the options off the callback, so there is one for each shape."""

    async def required(interaction: Interaction, text: str) -> None:
        await guard(interaction, partial(run, interaction, spec, text), posts=True)

    async def optional(interaction: Interaction, text: str = "") -> None:
        await required(interaction, text)

    async def bare(interaction: Interaction) -> None:
        await required(interaction, "")

    @suggesting
    async def suggest(interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
        return await complete(interaction, spec, text)

    if not spec.option:
        return command_named(spec.message, bare, in_dms=True)
    callback = with_options(spec.message, required if spec.required else optional, text=spec.option)
    return command_named(
        spec.message, app_commands.autocomplete(text=suggest)(callback), in_dms=True
    )


async def setup(bot: Bot) -> None:
    for spec in SPECS:
        bot.tree.add_command(_command(spec))
