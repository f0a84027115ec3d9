import asyncio
import os
import signal

import pytest

from engine.computer.mind import Decision, Reason
from engine.core.events import FightEnded, TurnBegan
from services.board_game.turns import computer_turns
from services.runtime import workers
from tests.service.saloon import ANN, BOB, hours


async def test_several_computer_turns_in_a_row_share_one_message(saloon):
    game = await saloon.saloon_scene(ANN, computers=["easy"] * 3)

    def part(state):
        state.players[0].space, state.players[0].wp = "F23", 0
        state.stories = []

    await game.arrange(part)
    await game.end_turn(ANN)
    (sent,) = await saloon.wait()
    began = [event.seat for event in sent.post.events if isinstance(event, TurnBegan)]
    assert (sorted(began[:3]), began[3:], sent.pinged) == ([1, 2, 3], [0], [ANN.id])


async def test_a_computer_defends_before_the_attackers_click_returns_and_nobody_is_pinged(saloon):
    game = await saloon.saloon_scene(ANN, computers=["normal"])
    seen = await game.attack(ANN)
    assert any(isinstance(event, FightEnded) for event in seen.events)
    assert seen.view.question
    assert await saloon.wait() == []


async def test_a_move_that_was_due_happens_after_a_restart(saloon):
    game = await saloon.saloon_scene(ANN, computers=["easy"])
    await game.end_turn(ANN)
    assert await game.awaited() == []
    await saloon.restart()
    await saloon.wait()
    assert await game.awaited() == [ANN]


async def test_hard_thinks_in_another_process_which_ends_with_the_service(saloon, tables):
    game = await saloon.draft(ANN, computers=["hard"])
    await saloon.wait()
    assert [w.seat for w in (await tables.play.public(game.id)).view.waiting] == [0]
    (pid,) = tables._computers.thinker.thorough.pids
    await tables.close()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


async def test_a_frozen_thinker_is_replaced_and_its_game_goes_on(saloon, tables, caplog):
    thinker = tables._computers.thinker
    os.kill(await thinker.run(os.getpid), signal.SIGSTOP)
    game = await saloon.draft(ANN, computers=["hard"])
    thinker.thorough.time_limit = 0.5
    worker, woken = thinker.thorough._workers[0], asyncio.create_task(saloon.wait())
    while not worker.due:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    thinker.thorough.time_limit = 60  # for the second try
    await woken
    assert "died or hung" in caplog.text
    assert [w.seat for w in (await tables.play.public(game.id)).view.waiting] == [0]


async def test_closing_does_not_wait_for_a_frozen_thinker(tables):
    thinker = tables._computers.thinker
    os.kill(await thinker.run(os.getpid), signal.SIGSTOP)
    stuck = asyncio.create_task(thinker.run(os.getpid))
    await asyncio.sleep(0)
    await tables.close()
    with pytest.raises(workers.WorkerLostError):
        await stuck
    assert thinker.thorough.pids == []


async def test_thinking_holds_no_lock_and_an_overtaken_move_is_dropped(saloon, tables, monkeypatch):
    game = await saloon.draft(ANN, computers=["normal"])
    thinking, go_on = asyncio.Event(), asyncio.Event()

    async def ponder(edition, view, mind, seed):
        thinking.set()
        await go_on.wait()
        return Decision(view.question.default, Reason("chance"))

    monkeypatch.setattr(tables._computers.thinker, "decide", ponder)
    await saloon.keeper.tick()
    await thinking.wait()
    await game.hand_over(ANN, 1, BOB)
    go_on.set()
    await saloon.keeper.idle()
    assert (await game.look(BOB)).view.question.kind == "character"


async def test_a_computer_that_never_ends_its_turn_pauses_the_game(saloon, monkeypatch):
    game = await saloon.saloon_scene(ANN, computers=["easy"])
    monkeypatch.setattr(computer_turns, "MAX_ANSWERS_A_TURN", -1)
    await game.end_turn(ANN)
    await saloon.wait(hours(1))
    assert (await game.info()).pause == "failures"
