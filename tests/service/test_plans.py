"""Plans answer out of turn: what they answer, what is remembered, and who is still asked."""

from functools import partial

import pytest
from msgspec.structs import replace

from data.store.preferences import Preferences
from engine.assist.orders import orders_in
from engine.assist.plan_answers import preview, usual_stakes
from engine.assist.plans import THREATS, Plan
from engine.core.events import FaroBonus, FaroTurned, FightEnded, Joined, Showdown, Used
from engine.core.state import Turn
from services.board_game.posts.messages import Nudge, Report
from services.upkeep import privacy
from tests.service.saloon import ANN, BOB, CAT, denied, gather_in_saloon, hours


@pytest.fixture
async def game(saloon, tables):
    """Ann acts. Bob holds 5♥ 9♥ K♥ and $60."""
    game = await saloon.saloon_scene(ANN, BOB)
    await tables.plans.set_interruptions(game.id, ANN, "planned")
    await saloon.deliver()
    saloon.sent.clear()
    return game


async def plan(game, change=None, who=BOB, **fields):
    change = change or partial(replace, **fields)
    return await game.saloon.games.plans.change(game.id, who, change)


def defend(*threats, **fields):
    return lambda plan: plan.defending(threats or THREATS, **fields)


async def all_of(game, kind):
    return [event for event in await game.events() if isinstance(event, kind)]


async def defended_with(game):
    return (await all_of(game, FightEnded))[-1].fighters[1].card


def holding(*cards, **counts):
    """A fresh turn for Ann, with these cards for Bob."""

    def arrange(state):
        gather_in_saloon(state)
        state.turn = Turn(state.turn.number, actions=3)
        state.players[0].lp = 0
        bob = state.players[1]
        state.deck = [card for card in state.deck + bob.hand if card not in cards]
        bob.hand = list(cards)
        for name, count in counts.items():
            setattr(bob, name, count)

    return arrange


def card_with(saloon, power):
    faces = saloon.content.faces(())
    return next(card for card in faces if faces[card].power == power and card[-1] != "♠")


async def test_the_default_plan_defends_with_the_card_it_showed_and_pings_nobody(saloon, game):
    seen = await game.look(BOB)
    (shown,) = preview(seen.content, seen.view, seen.plan).cards["duel"]
    assert (await game.attack(ANN)).view.question
    assert (await defended_with(game), await game.awaited()) == (shown, [ANN])
    assert await saloon.wait() == []


@pytest.mark.parametrize(
    ("defence", "card"),
    [
        ({"card": "9♥"}, "9♥"),
        ({"stance": "highest"}, "K♥"),
        ({"stance": "lowest"}, "5♥"),
        ({"stance": "give_up"}, ""),
    ],
)
async def test_each_threat_has_a_defence_of_its_own(game, defence, card):
    await plan(game, defend("duel", **defence))
    await plan(game, defend("rob", "arrest", "story", card="5♥" if card == "K♥" else "K♥"))
    await game.attack(ANN)
    assert await defended_with(game) == card


async def test_a_chosen_card_that_has_left_the_hand_falls_back_to_judgement(game):
    await plan(game, defend(card="9♥"))
    await game.arrange(holding("K♥", "2♥"))
    await game.attack(ANN)
    assert await defended_with(game) in ("K♥", "2♥")
    assert (await game.awaited(), (await game.look(BOB)).plan) == ([ANN], Plan())


@pytest.mark.parametrize(("arms", "used"), [(None, True), (("stick_em_up",), True), ((), False)])
async def test_only_the_chosen_effects_are_armed(saloon, game, arms, used):
    await game.arrange(holding("Q♥", card_with(saloon, "stick_em_up")))
    await plan(game, defend(card="Q♥", arms=arms))
    await game.attack(ANN)
    assert any(event.power == "stick_em_up" for event in await all_of(game, Used)) == used


async def send_the_sheriff(saloon, game):
    manhunt = card_with(saloon, "manhunt")

    def corner_bob(state):
        state.deck.remove(manhunt)
        state.players[0].hand.append(manhunt)
        state.players[1].wp, state.sheriff = 1, "D4"

    await game.arrange(corner_bob)
    await game.answer(ANN, "use_card", card=manhunt)
    await game.answer(ANN, "space", space="D5")


@pytest.mark.parametrize(
    ("fields", "fought_with", "discarded"),
    [
        ({"discard_first": ("K♥",)}, "9♥", "K♥"),
        ({"discard": "lowest"}, "9♥", "5♥"),
        ({"discard": "lowest"}, "5♥", "9♥"),
    ],
)
async def test_the_sheriff_gets_the_planned_discard_which_spares_the_defence(
    saloon, game, fields, fought_with, discarded
):
    await plan(game, **fields)
    await plan(game, defend("arrest", card=fought_with))
    await send_the_sheriff(saloon, game)
    discard, fight, *_ = (await game.look(BOB)).by_proxy
    assert (discard.picked[0].card, fight.picked[0].card) == (discarded, fought_with)
    assert BOB not in await game.awaited()


@pytest.mark.parametrize(
    ("fields", "joins"),
    [({}, True), ({"joins": ("faro",)}, False), ({"keep": 50}, True), ({"keep": 60}, False)],
)
async def test_poker_is_joined_as_planned_and_never_with_the_money_to_keep(game, fields, joins):
    await plan(game, **fields)
    await game.answer(ANN, "poker")
    await game.see_out(ANN)
    assert bool(await all_of(game, Joined)) == joins
    assert (len(await all_of(game, Showdown)), await game.awaited()) == (1, [ANN])


@pytest.mark.parametrize(("keep", "shows"), [(30, True), (40, False)])
async def test_high_stakes_are_called_only_with_money_to_spare(game, keep, shows):
    def allow(state):
        holding("A♥", "A♦")(state)
        state.options = replace(state.options, high_stakes=True)

    await game.arrange(allow)
    await plan(game, keep=keep)
    await game.answer(ANN, "high_stakes")
    (visit,) = (await game.look(BOB)).by_proxy
    assert [choice.verb for choice in visit.picked][:2] == ["join", "stay" if shows else "fold"]


@pytest.mark.parametrize(
    ("fields", "stakes"),
    [({}, [20, 20]), ({"stakes": (10,), "stays": False}, [10]), ({"keep": 30}, [20, 10])],
)
async def test_faro_gets_the_usual_bets_on_shown_ranks(game, fields, stakes):
    await plan(game, **fields)
    await game.answer(ANN, "faro")
    await game.see_out(ANN)
    (turned,) = await all_of(game, FaroTurned)
    bets = turned.punters[1].bets
    assert [bet.stake for bet in bets] == stakes
    assert len({bet.rank for bet in bets} & set(turned.shown)) == len(stakes)
    stayed = any(p.seat == 1 for bonus in await all_of(game, FaroBonus) for p in bonus.punters)
    left_over = any(bet.rank not in (turned.winner, turned.loser) for bet in bets)
    assert stayed == (left_over and fields.get("stays", True))


@pytest.mark.parametrize(
    ("money", "keep", "stakes"),
    [(40, 0, (20, 20)), (30, 0, (20, 10)), (20, 0, (10, 10)), (50, 40, (10,)), (30, 40, ())],
)
def test_the_usual_stakes_shrink_to_the_money_at_hand(money, keep, stakes):
    assert usual_stakes(Plan(keep=keep), money) == stakes


@pytest.mark.parametrize("ask", [(), ("defend",), ("discard", "reward", "event")])
async def test_whether_the_game_waits_never_depends_on_the_hand(saloon, game, ask):
    faces = saloon.content.faces(())
    for card in {faces[card].power: card for card in faces if card[-1] != "♠"}.values():
        await game.arrange(holding(*{card, "9♥"}))
        await plan(game, ask=ask)
        await game.attack(ANN)
        assert await game.awaited() == [BOB if "defend" in ask else ANN], card
        await game.see_out(BOB)
        await game.see_out(ANN)


async def test_nobody_else_can_tell_that_a_plan_or_a_note_has_changed(saloon, tables, game):
    async def seen_by_others():
        export = await tables.history.export(game.id, ANN)
        return await game.look(ANN), await tables.play.public(game.id), export.data

    before = await seen_by_others()
    await plan(game, defend("duel", card="K♥", arms=()))
    await plan(game, defend("rob", stance="give_up"))
    await plan(game, joins=(), stakes=(10,), keep=50, reward="cards", discard_first=("5♥",))
    await tables.plans.write_note(game.id, BOB, "ambush Ann")
    assert (await seen_by_others(), await saloon.wait()) == (before, [])


async def test_ask_me_holds_for_its_topic_alone_and_the_table_can_see_it(saloon, game):
    await plan(game, ask=("poker",))
    assert [holder.asks for holder in (await game.info()).seats] == [(), ("poker",)]
    await game.attack(ANN)
    await game.see_out(ANN)
    await game.answer(ANN, "poker")
    await saloon.wait()
    assert (await game.awaited(), len(saloon.pings(BOB))) == ([BOB], 1)
    await plan(game, ask=())
    assert (await game.awaited(), await all_of(game, Joined)) == ([ANN], [Joined(1, "poker")])


async def test_the_plan_defends_for_somebody_who_was_asked_and_ran_out_of_time(saloon, game):
    await plan(game, defend(card="5♥"))
    await plan(game, ask=("defend",))
    await game.attack(ANN)
    await saloon.wait(hours(12))
    assert await defended_with(game) == "5♥"


async def test_what_names_no_card_is_remembered_for_the_next_game_only(saloon, tables, game):
    other = await saloon.draft(CAT, BOB)
    await tables.plans.set_interruptions(other.id, CAT, "planned")
    await plan(game, defend("duel", card="K♥", arms=()))
    await plan(game, defend("rob", stance="give_up"))
    await plan(game, keep=30, discard_first=("5♥",), ask=("faro",))
    later = await saloon.draft(CAT, BOB)
    await tables.plans.set_interruptions(later.id, CAT, "planned")
    habits = Plan(keep=30, ask=("faro",)).defending(["rob"], stance="give_up")
    assert ((await later.look(BOB)).plan, (await other.look(BOB)).plan) == (habits, Plan())


async def test_erasing_leaves_nothing_of_a_plan_or_a_note(saloon, tables, game):
    await plan(game, keep=30)
    await tables.plans.write_note(game.id, BOB, "rob the bank")
    await game.attack(ANN)
    await privacy.erase(saloon.store, {"game": tables}, BOB.id)
    state = (await saloon.store.table(game.id)).state
    assert [word for word in (b"keep", b"rob the bank", b"by_proxy") if word in state] == []
    assert await saloon.store.preferences(BOB.id) == Preferences()


async def test_what_was_done_is_kept_until_the_player_has_begun_to_act(game):
    await plan(game, defend(card="K♥"))
    await game.attack(ANN)
    assert (await game.look(ANN)).by_proxy == ()
    await game.end_turn(ANN)
    (visit,) = (await game.see_out(BOB)).by_proxy
    assert (visit.about, visit.rival, visit.picked[0].card) == ("duel", 0, "K♥")
    assert any(isinstance(event, FightEnded) for event in visit.events)
    assert (await game.answer(BOB, "work")).by_proxy == ()


@pytest.mark.parametrize("dm", [False, True])
async def test_whoever_asks_for_it_is_pinged_once_when_their_plan_has_answered(saloon, tables, dm):
    game = await saloon.saloon_scene(ANN, BOB, CAT)
    await tables.plans.set_interruptions(game.id, ANN, "planned")
    for person in (BOB, CAT):
        await tables.people.set_preferences(person.id, Preferences(plan_pings=True, dm=dm))
    await saloon.deliver()
    saloon.sent.clear()
    for _ in range(2):
        await game.answer(ANN, "faro")
        await game.see_out(ANN)
    await game.end_turn(ANN)
    await saloon.wait()
    assert [len(saloon.pings(person)) for person in (ANN, BOB, CAT)] == [0, 1, 1]
    assert [type(sent.post) for sent in saloon.sent] == [Report, *[Nudge, Nudge] * dm]


async def test_a_note_lasts_through_the_next_turn_and_no_longer(tables, game):
    await tables.plans.write_note(game.id, ANN, "  sell\n gold ")
    assert not (await game.look(ANN)).note_is_due
    await game.end_turn(ANN)
    await game.end_turn(BOB)
    await game.see_out(ANN)
    seen = await game.answer(ANN, "work")
    assert (seen.note, seen.note_is_due, (await game.look(BOB)).note) == ("sell gold", True, "")
    assert (await game.end_turn(ANN)).note == ""
    with denied("bad_option"):
        await tables.plans.write_note(game.id, ANN, "x" * 201)


async def test_the_host_changes_the_interruptions_in_mid_game_and_orders_carry_on(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await tables.plans.set_order(game.id, BOB, "poker", "decline")
    await game.attack(ANN)
    with denied("host_only"):
        await tables.plans.set_interruptions(game.id, BOB, "planned")
    with denied("bad_option"):
        await tables.plans.set_interruptions(game.id, ANN, "never")
    assert await game.awaited() == [BOB]
    await tables.plans.set_interruptions(game.id, ANN, "planned")
    await saloon.wait()
    assert (await game.awaited(), saloon.notices()) == ([ANN], ["interruptions_planned"])
    assert (await game.look(BOB)).plan.joins == ("faro",)
    await tables.plans.set_interruptions(game.id, ANN, "ask")
    assert orders_in((await game.look(BOB)).standing) == {"poker": "decline"}


async def test_the_default_goes_by_the_pace_until_the_host_has_chosen(saloon, tables):
    game = await saloon.lobby(ANN, BOB, interruptions=None)
    assert (await game.info()).interruptions == "planned"
    assert (await tables.host.set_pace(game.id, ANN, "live")).interruptions == "ask"
    await tables.plans.set_interruptions(game.id, ANN, "table")
    info = await tables.host.set_pace(game.id, ANN, "daily")
    assert (info.interruptions, info.options.as_printed) == ("table", True)
