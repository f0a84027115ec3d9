from services.board_game.table.reconcile import reconcile
from tests.service.saloon import ANN, BOB, denied


async def test_a_change_that_is_not_reconciled_is_loud_and_stores_nothing(saloon, caplog):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.look(ANN)
    repository, before = saloon.games.play._repository, await saloon.dump()
    with denied("rule_failed"):
        async with repository.open(game.id) as opened:
            opened.answer(0, ("work",))
    with denied("rule_failed"):
        async with repository.open(game.id) as opened:
            reconcile(opened)
            opened.chairs[0].name = "Changed afterwards"
    assert caplog.text.count("UnreconciledError\n") >= 2
    assert await saloon.dump() == before
