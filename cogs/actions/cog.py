"""The action commands. Each is one `Errand`, and at most one option of free text."""

from collections.abc import Callable

from discord import app_commands
from discord.ext import commands

from cogs.actions import errands
from cogs.actions.errands import Errand
from cogs.actions.running import complete, run
from cogs.common.commands import Callback, Command, slash
from cogs.common.guard import suggesting
from cogs.common.services import Bot, Interaction


def _action(message_id: str, errand: Errand | None = None) -> Callable[[Callback], Command]:
    """With an errand, the command's option is completed from its legal values."""

    def declare(callback: Callback) -> Command:
        command = slash(message_id, posts=True, in_dms=True)(callback)
        if errand is not None:

            @suggesting
            async def suggest(
                interaction: Interaction, text: str
            ) -> list[app_commands.Choice[str]]:
                return await complete(interaction, errand, text)

            command.autocomplete(command.parameters[0].name)(suggest)
        return command

    return declare


class ActionsCog(commands.Cog):
    @_action("command-answer", errands.ANSWER)
    async def answer(self, interaction: Interaction, choice: str) -> None:
        await run(interaction, errands.ANSWER, choice)

    @_action("command-move", errands.MOVE)
    async def move(self, interaction: Interaction, to: str) -> None:
        await run(interaction, errands.MOVE, to)

    @_action("command-travel", errands.TRAVEL)
    async def travel(self, interaction: Interaction, to: str = "") -> None:
        await run(interaction, errands.TRAVEL, to)

    @_action("command-work")
    async def work(self, interaction: Interaction) -> None:
        await run(interaction, errands.WORK)

    @_action("command-shop", errands.SHOP)
    async def shop(self, interaction: Interaction, item: str) -> None:
        await run(interaction, errands.SHOP, item)

    @_action("command-prospect")
    async def prospect(self, interaction: Interaction) -> None:
        await run(interaction, errands.PROSPECT)

    @_action("command-deposit", errands.DEPOSIT)
    async def deposit(self, interaction: Interaction, nuggets: str = "") -> None:
        await run(interaction, errands.DEPOSIT, nuggets)

    @_action("command-heist", errands.HEIST)
    async def heist(self, interaction: Interaction, target: str = "") -> None:
        await run(interaction, errands.HEIST, target)

    @_action("command-revel", errands.REVEL)
    async def revel(self, interaction: Interaction, points: str = "") -> None:
        await run(interaction, errands.REVEL, points)

    @_action("command-heal")
    async def heal(self, interaction: Interaction) -> None:
        await run(interaction, errands.HEAL)

    @_action("command-cattle", errands.CATTLE)
    async def cattle(self, interaction: Interaction, choice: str = "") -> None:
        await run(interaction, errands.CATTLE, choice)

    @_action("command-frontier", errands.FRONTIER)
    async def frontier(self, interaction: Interaction, cards: str = "") -> None:
        await run(interaction, errands.FRONTIER, cards)

    @_action("command-fight", errands.FIGHT)
    async def fight(self, interaction: Interaction, choice: str = "") -> None:
        await run(interaction, errands.FIGHT, choice)

    @_action("command-use", errands.USE)
    async def use(self, interaction: Interaction, what: str) -> None:
        await run(interaction, errands.USE, what)

    @_action("command-poker", errands.POKER)
    async def poker(self, interaction: Interaction, choice: str = "") -> None:
        await run(interaction, errands.POKER, choice)

    @_action("command-faro", errands.FARO)
    async def faro(self, interaction: Interaction, choice: str = "") -> None:
        await run(interaction, errands.FARO, choice)

    @_action("command-challenge")
    async def challenge(self, interaction: Interaction) -> None:
        await run(interaction, errands.CHALLENGE)

    @_action("command-endturn")
    async def endturn(self, interaction: Interaction) -> None:
        await run(interaction, errands.END_TURN)


async def setup(bot: Bot) -> None:
    await bot.add_cog(ActionsCog())
