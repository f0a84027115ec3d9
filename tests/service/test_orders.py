import msgspec
import pytest
from msgspec.structs import replace

from engine.assist.orders import NO_ORDERS, ORDERS, orders_in, with_orders
from engine.assist.plan_answers import planned_answer
from engine.box.rewards import Reward
from engine.core.events import FaroTurned, FightEnded, Joined
from engine.core.questions import Choice, Question
from engine.core.state import Turn
from services.board_game.table.record import read_record
from tests.service.saloon import ANN, BOB, denied, gather_in_saloon


def reward_question(*rewards):
    choices = tuple(Choice(str(n), "reward", reward=r) for n, r in enumerate(rewards))
    return Question(1, "reward", choices, ("0",), "reward")


@pytest.fixture
async def follow(saloon):
    seen = await (await saloon.game(ANN, BOB)).look(ANN)

    def answer(order, question):
        plan = with_orders(NO_ORDERS, {question.topic: order})
        return planned_answer(seen.content, replace(seen.view, question=question), plan)

    return answer


@pytest.mark.parametrize(("order", "key"), [("money", "1"), ("cards", "0"), ("points", "2")])
async def test_a_reward_order_takes_what_it_names(follow, order, key):
    question = reward_question(Reward(cards=2), Reward(money=20), Reward(lp=1))
    assert follow(order, question) == (key,)


async def test_a_reward_order_takes_the_best_when_its_kind_is_not_on_offer(follow):
    assert follow("money", reward_question(Reward(cards=1), Reward(lp=1))) == ("1",)


async def test_discarding_the_lowest_goes_by_rank(follow):
    choices = tuple(Choice(card, "pick_card", card=card) for card in ("A♠", "10♥", "2♦", "9♣"))
    question = Question(1, "discard", choices, ("A♠", "10♥"), "discard", fewest=2, most=2)
    assert follow("lowest", question) == ("2♦", "9♣")


def test_every_order_can_be_read_back_from_its_plan():
    for topic, orders in ORDERS.items():
        for order in orders:
            assert orders_in(with_orders(NO_ORDERS, {topic: order})) == {topic: order}


@pytest.mark.parametrize("field", ["orders", "shelved_orders"])
def test_stored_orders_become_a_plan_when_they_are_read(field):
    orders = {"faro": "join", "defend": "lowest"}
    stored = {
        "format": 1,
        "options": {},
        "pace": "daily",
        "chairs": [{"name": "Ann", field: orders}],
    }
    (chair,) = read_record(msgspec.json.encode(stored)).chairs
    assert (orders_in(chair.planning.standing), chair.planning.standing.stakes) == (orders, (10,))


async def last(game, kind):
    return [event for event in await game.events() if isinstance(event, kind)][-1]


@pytest.mark.parametrize(("order", "card"), [("highest", "K♥"), ("lowest", "5♥"), ("give_up", "")])
async def test_an_order_defends_without_a_wait(saloon, tables, order, card):
    game = await saloon.saloon_scene(ANN, BOB)
    await tables.plans.set_order(game.id, BOB, "defend", order)
    seen = await game.attack(ANN)
    assert (await last(game, FightEnded)).fighters[1].card == card
    assert seen.view.question
    assert await saloon.wait() == []


@pytest.mark.parametrize("order", ["highest", "lowest", "give_up", "stand_in"])
async def test_whether_the_game_waits_never_depends_on_the_defenders_cards(saloon, tables, order):
    faces = saloon.content.faces(())
    game = await saloon.saloon_scene(ANN, BOB)
    await tables.plans.set_order(game.id, BOB, "defend", order)
    for card in {faces[card].power: card for card in faces if card[-1] != "♠"}.values():

        def deal(state, card=card):
            gather_in_saloon(state)
            state.turn = Turn(state.turn.number, actions=3)
            state.players[0].lp = 0
            state.deck += state.players[1].hand
            state.players[1].hand = list({card, "9♥"})
            state.deck = [c for c in state.deck if c not in state.players[1].hand]

        await game.arrange(deal)
        await game.attack(ANN)
        await saloon.wait()
        assert (await game.awaited(), saloon.pings(BOB)) == ([ANN], [])
        await game.see_out(ANN)


async def test_an_order_to_join_poker_plays_the_whole_visit(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await tables.plans.set_order(game.id, BOB, "poker", "join")
    seen = await game.answer(ANN, "poker")
    assert (await last(game, Joined), seen.view.question.kind) == (
        Joined(1, "poker"),
        "poker_cards",
    )


async def test_an_order_to_join_faro_bets_ten_dollars_on_a_shown_rank(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await tables.plans.set_order(game.id, BOB, "faro", "join")
    await game.answer(ANN, "faro")
    await game.see_out(ANN)
    turned = await last(game, FaroTurned)
    ((rank, stake),) = [(bet.rank, bet.stake) for bet in turned.punters[1].bets]
    assert (rank in turned.shown, stake) == (True, 10)


async def test_always_do_this_answers_the_open_question_and_can_be_cancelled(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await game.answer(ANN, "poker")
    seen = await tables.plans.set_order(game.id, BOB, "poker", "decline")
    assert (orders_in(seen.standing), await game.awaited()) == ({"poker": "decline"}, [ANN])
    assert (await tables.plans.set_order(game.id, BOB, "poker", None)).standing.ask == tuple(
        sorted(NO_ORDERS.ask)
    )
    await game.see_out(ANN)
    await game.answer(ANN, "poker")
    assert await game.awaited() == [BOB]


@pytest.mark.parametrize(("at_panel", "pings"), [(True, 0), (False, 1)])
async def test_a_question_that_follows_an_order_pings_unless_the_panel_shows_it(
    saloon, tables, at_panel, pings
):
    manhunt = next(c for c, face in saloon.content.faces(()).items() if face.power == "manhunt")

    def corner_bob(state):
        for pile in (state.deck, *(player.hand for player in state.players)):
            pile[:] = [card for card in pile if card != manhunt]
        state.players[0].hand.append(manhunt)
        state.players[1].wp, state.sheriff = 1, "D4"

    game = await saloon.saloon_scene(ANN, BOB)
    await game.arrange(corner_bob)
    await game.answer(ANN, "use_card", card=manhunt)
    await game.answer(ANN, "space", space="D5")
    await saloon.wait()
    saloon.sent.clear()
    seen = await tables.plans.set_order(game.id, BOB, "discard", "lowest", at_panel=at_panel)
    await saloon.wait()
    assert (seen.view.question.kind, len(saloon.pings(BOB))) == ("fight_card", pings)


async def test_an_order_never_answers_on_ones_own_turn(saloon, tables):
    game = await saloon.saloon_scene(ANN, BOB)
    await tables.plans.set_order(game.id, ANN, "defend", "lowest")
    assert (await game.answer(ANN, "duel")).view.question.kind == "fight_card"


async def test_an_order_must_fit_its_topic(saloon, tables):
    game = await saloon.draft(ANN, BOB)
    for topic, order in (("poker", "highest"), ("turn", "stand_in")):
        with denied("no_such_order"):
            await tables.plans.set_order(game.id, ANN, topic, order)
