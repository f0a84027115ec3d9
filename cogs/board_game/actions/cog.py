"""The action commands. Each has a `CommandSpec`, and at most one option of free text."""

from collections.abc import Callable

from discord import app_commands
from discord.ext import commands

from cogs.board_game.actions import command_specs
from cogs.board_game.actions.command_specs import CommandSpec
from cogs.board_game.actions.handlers import complete, run
from cogs.common.base_bot import Bot, Interaction
from cogs.common.commands import Callback, Command, slash
from cogs.common.guard import suggesting


def _action(message_id: str, spec: CommandSpec | None = None) -> Callable[[Callback], Command]:
    """Declares a command. Given its spec, its option autocompletes from the legal choices."""

    def declare(callback: Callback) -> Command:
        command = slash(message_id, posts=True, in_dms=True)(callback)
        if spec is not None:

            @suggesting
            async def suggest(
                interaction: Interaction, text: str
            ) -> list[app_commands.Choice[str]]:
                return await complete(interaction, spec, text)

            command.autocomplete(command.parameters[0].name)(suggest)
        return command

    return declare


class ActionsCog(commands.Cog):
    @_action("command-answer", command_specs.ANSWER)
    async def answer(self, interaction: Interaction, choice: str) -> None:
        await run(interaction, command_specs.ANSWER, choice)

    @_action("command-move", command_specs.MOVE)
    async def move(self, interaction: Interaction, to: str) -> None:
        await run(interaction, command_specs.MOVE, to)

    @_action("command-travel", command_specs.TRAVEL)
    async def travel(self, interaction: Interaction, to: str = "") -> None:
        await run(interaction, command_specs.TRAVEL, to)

    @_action("command-work")
    async def work(self, interaction: Interaction) -> None:
        await run(interaction, command_specs.WORK)

    @_action("command-shop", command_specs.SHOP)
    async def shop(self, interaction: Interaction, item: str) -> None:
        await run(interaction, command_specs.SHOP, item)

    @_action("command-prospect")
    async def prospect(self, interaction: Interaction) -> None:
        await run(interaction, command_specs.PROSPECT)

    @_action("command-deposit", command_specs.DEPOSIT)
    async def deposit(self, interaction: Interaction, nuggets: str = "") -> None:
        await run(interaction, command_specs.DEPOSIT, nuggets)

    @_action("command-heist", command_specs.HEIST)
    async def heist(self, interaction: Interaction, target: str = "") -> None:
        await run(interaction, command_specs.HEIST, target)

    @_action("command-revel", command_specs.REVEL)
    async def revel(self, interaction: Interaction, points: str = "") -> None:
        await run(interaction, command_specs.REVEL, points)

    @_action("command-heal")
    async def heal(self, interaction: Interaction) -> None:
        await run(interaction, command_specs.HEAL)

    @_action("command-cattle", command_specs.CATTLE)
    async def cattle(self, interaction: Interaction, choice: str = "") -> None:
        await run(interaction, command_specs.CATTLE, choice)

    @_action("command-frontier", command_specs.FRONTIER)
    async def frontier(self, interaction: Interaction, cards: str = "") -> None:
        await run(interaction, command_specs.FRONTIER, cards)

    @_action("command-fight", command_specs.FIGHT)
    async def fight(self, interaction: Interaction, choice: str = "") -> None:
        await run(interaction, command_specs.FIGHT, choice)

    @_action("command-use", command_specs.USE)
    async def use(self, interaction: Interaction, what: str) -> None:
        await run(interaction, command_specs.USE, what)

    @_action("command-poker", command_specs.POKER)
    async def poker(self, interaction: Interaction, choice: str = "") -> None:
        await run(interaction, command_specs.POKER, choice)

    @_action("command-faro", command_specs.FARO)
    async def faro(self, interaction: Interaction, choice: str = "") -> None:
        await run(interaction, command_specs.FARO, choice)

    @_action("command-challenge")
    async def challenge(self, interaction: Interaction) -> None:
        await run(interaction, command_specs.CHALLENGE)

    @_action("command-endturn")
    async def endturn(self, interaction: Interaction) -> None:
        await run(interaction, command_specs.END_TURN)


async def setup(bot: Bot) -> None:
    await bot.add_cog(ActionsCog())
