import asyncio

import msgspec
import pytest

from data.store.errors import DeniedError
from engine.computer.mind import Decision, Reason
from engine.core.events import Acted, FightEnded, GameOver, Secret
from engine.core.questions import RefusedError
from engine.rules import purse
from services.board_game.posts.messages import Report
from services.board_game.table import repository
from services.board_game.turns.hints import advice
from tests.service.in_process import without_workers
from tests.service.saloon import ANN, BOB, CAT, GUILD, MOD, denied, hours, told


async def test_one_seats_answer_leaves_anothers_question_good_across_a_restart(saloon):
    game = await saloon.draft(ANN, BOB)
    bobs = await game.look(BOB)
    await game.answer(ANN)
    await saloon.restart()
    after = await saloon.games.play.answer(
        game.id, BOB, bobs.question_id, bobs.view.question.default
    )
    assert after.question_id != bobs.question_id


async def test_the_wrong_person_or_answer_changes_nothing(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    anns, bobs = await game.look(ANN), await game.look(BOB)
    before = await saloon.dump()
    with denied("not_seated"):
        await tables.play.answer(game.id, CAT, anns.question_id, ("work",))
    with denied("stale"):
        await tables.play.answer(game.id, BOB, anns.question_id, ("work",))
    with pytest.raises(RefusedError, match="not_asked"):
        await tables.play.answer(game.id, BOB, bobs.question_id, ("work",))
    with pytest.raises(RefusedError, match="no_such_choice"):
        await tables.play.answer(game.id, ANN, anns.question_id, ("fly",))
    with denied("no_game"):
        await tables.play.answer(2**70, ANN, anns.question_id, ("work",))
    assert await saloon.dump() == before


async def test_clicks_at_the_same_instant_apply_once(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    seen = await game.look(ANN)
    clicks = [tables.play.answer(game.id, ANN, seen.question_id, ("work",)) for _ in range(10)]
    results = await asyncio.gather(*clicks, return_exceptions=True)
    assert [r.code for r in results if isinstance(r, DeniedError)] == ["stale"] * 9
    assert (await game.look(ANN)).view.me.money == 70


@pytest.mark.parametrize("click_first", [True, False])
async def test_a_deadline_racing_a_click_applies_once(saloon, tables, click_first):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.answer(ANN, "poker")
    seen = await game.look(BOB)
    saloon.now += hours(12)
    click, wake = (
        tables.play.answer(game.id, BOB, seen.question_id, ("pass",)),
        tables.wake(game.id),
    )
    results = await asyncio.gather(
        *[click, wake][:: 1 if click_first else -1], return_exceptions=True
    )
    await saloon.deliver()
    errors = [r.code for r in results if isinstance(r, Exception)]
    assert (errors, saloon.notices()) == (
        ([], []) if click_first else (["stale"], ["invitation_lapsed"])
    )
    assert await game.awaited() == [ANN]


async def test_a_panel_recaps_what_happened_since_and_only_its_own_secrets(saloon):
    game = await saloon.saloon_scene(ANN, BOB, CAT)
    await game.attack(ANN)
    await game.answer(BOB, "give_up")
    bobs, cats = (await game.look(BOB)).events, (await game.look(CAT)).events
    assert any(isinstance(event, FightEnded) for event in cats)
    assert not any(isinstance(event, Acted) for event in bobs)
    assert {event.seat for event in bobs if isinstance(event, Secret)} == {1}
    assert {event.seat for event in cats if isinstance(event, Secret)} <= {2}


async def test_undo_voids_the_events_and_never_brings_back_a_question_id(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    before, history = await game.look(ANN), await game.events()
    worked = await game.answer(ANN, "work")
    undone = await tables.play.undo(game.id, ANN, worked.question_id)
    assert (undone.view, await game.events()) == (before.view, history)
    assert len({before.question_id, worked.question_id, undone.question_id}) == 3
    assert await saloon.sql("SELECT count(*) FROM events WHERE voided") == [(2,)]
    with denied("stale"):
        await tables.play.undo(game.id, ANN, worked.question_id)
    with denied("stale"):
        await tables.play.answer(game.id, ANN, before.question_id, ("work",))
    assert await saloon.deliver() == []


async def test_undoing_an_attack_that_was_posted_is_announced(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.attack(ANN)
    await saloon.deliver()
    bobs = await game.look(BOB)
    await tables.play.undo(game.id, ANN)
    await saloon.deliver()
    assert (saloon.notices(), await game.awaited(), saloon.pings(ANN)) == (["undone"], [ANN], [])
    with denied("stale"):
        await tables.play.answer(game.id, BOB, bobs.question_id, ("give_up",))


async def test_foreseeing_stores_nothing_and_cannot_peek(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.look(ANN)
    before = await saloon.dump()
    foreseen = await tables.play.foresee(game.id, ANN.id, ("work",), ["prospect", "work"])
    assert foreseen.view.me.money == 70
    assert (foreseen.refusals["prospect"].code, foreseen.refusals["work"]) == ("not_at", None)
    assert await tables.play.foresee(game.id, ANN.id, ("poker",)) is None
    assert await saloon.dump() == before


async def test_a_hint_is_a_legal_answer_and_changes_nothing(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    seen, decision, _ = await tables.play.advise(game.id, ANN.id)
    await tables.play.answer(game.id, ANN, seen.question_id, decision.answer)
    with denied("stale"):
        await tables.play.advise(game.id, ANN.id, seen.question_id)


@pytest.mark.parametrize(("item", "goes_on"), [("mule", True), ("provisions", False)])
async def test_a_hint_does_not_shop_on_with_a_card_that_is_not_drawn_yet(saloon, item, goes_on):
    game = await saloon.saloon_scene(ANN, BOB)
    store = (await game.look(ANN)).content.board.located("general_store")[0]

    def go_shopping(state):
        state.players[0].space, state.players[0].money = store, 120
        state.general_store = ("mule", "provisions", "rifle")

    await game.arrange(go_shopping)
    async with saloon.store.edit(game.id) as edit:
        save = edit.table.save
    wanted = iter([f"buy:{item}", "buy:rifle", "pass"])

    async def decide(_view):
        return Decision((next(wanted),), Reason("shop"))

    _, trip = await advice(await game.look(ANN), save, decide)
    assert ("buy:rifle" in trip.then) == goes_on


async def test_a_rule_changed_under_a_half_finished_action_restarts_it(saloon, monkeypatch):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.answer(ANN, "work")
    checkpoint, history = await game.look(ANN), await game.events()
    drawn = (await game.answer(ANN, "poker")).view.hand
    invited = await game.look(BOB)
    await saloon.deliver()

    add_money = purse.add_money
    monkeypatch.setattr(purse, "add_money", lambda g, p, n, why: add_money(g, p, 2 * n, why))
    await saloon.restart()
    with denied("stale"), without_workers():
        await saloon.games.play.answer(game.id, BOB, invited.question_id, ("join",))
    await saloon.deliver()
    assert saloon.notices() == ["rules_changed"]
    assert (await game.look(ANN)).view.me == checkpoint.view.me
    assert await game.events() == history
    with without_workers():
        again = await game.answer(ANN, "poker")
    assert (again.view.hand, again.view.me.money) == (drawn, 50)


async def test_a_game_keeps_the_content_it_began_with_which_is_stored_once(saloon):
    old, _ = await saloon.game(ANN, BOB), await saloon.game(ANN, BOB)
    box = saloon.content
    supply = msgspec.structs.replace(box.supply, longhorns=9)
    saloon.content = msgspec.structs.replace(box, supply=supply)
    await saloon.restart()
    new = await saloon.game(ANN, BOB)
    assert (await old.look(ANN)).content == box
    assert (await new.look(ANN)).content.supply.longhorns == 9
    assert await saloon.sql("SELECT count(*) FROM contents") == [(2,)]


async def test_only_so_many_games_stay_in_memory(saloon, monkeypatch):
    monkeypatch.setattr(repository, "MATCHES_KEPT", 2)
    await saloon.restart()
    tables = saloon.games
    games = [await saloon.draft(ANN, BOB) for _ in range(4)]
    for game in games:
        await game.answer(ANN)
    assert (len(tables._repository._matches), len(saloon.store._locks)) == (2, 0)


async def test_no_answer_of_a_whole_game_is_played_on_the_event_loop(saloon, monkeypatch):
    game = await saloon.draft(ANN, BOB)
    monkeypatch.setattr(repository.Match, "answer", None)
    await game.play_out()
    assert (await game.info()).status == "finished"


async def test_a_whole_game_is_told_exactly_once_and_counted(saloon, tables):
    game = await saloon.draft(ANN, BOB, computers=["easy"])
    await game.play_out()
    reports = [sent.post for sent in saloon.sent if isinstance(sent.post, Report)]
    history = await game.events()
    assert told(reports) == history
    assert (reports[-1].kind, type(history[-1])) == ("final", GameOver)
    assert await saloon.sql("SELECT count(*) FROM due") == [(0,)]

    view = reports[-1].view
    score = next(score for score in view.scores if score.seat == 0)
    anns = await tables.history.stats(GUILD, ANN.id)
    assert (anns.games, anns.wins, anns.best_score) == (1, score.place == 1, score.total)
    assert anns.characters[0].character == view.players[0].character
    lost = sum(
        e.amount for e in history if getattr(e, "stat", "") == "lp" and e.seat == 0 and e.amount < 0
    )
    assert sum(lp for _, lp in anns.sources) + lost + score.wounds == score.total
    assert len((await tables.history.stats(GUILD)).characters) == 2
    assert (await tables.history.stats(GUILD + 1)).games == 0
    with denied("over"):
        await tables.host.end(game.id, MOD)


async def test_typical_turn_time_is_from_hand_over_to_hand_over(saloon, tables):
    game = await saloon.game(ANN, BOB)
    await game.arrange(lambda state: setattr(state, "last_round", 2))
    while people := await game.awaited():
        saloon.now += hours(3 if people[0] == ANN else 1)
        await game.end_turn(people[0])
    assert (await tables.history.stats(GUILD, ANN.id)).typical_turn == hours(3)
    assert (await tables.history.stats(None, BOB.id)).typical_turn == hours(1)
