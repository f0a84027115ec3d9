"""Where people are asked out of turn, it costs as few visits and messages as it can."""

import pytest

from engine.core.events import FaroTurned, Joined
from services.board_game.posts.messages import ComeBack, Nudge, Report
from tests.service.saloon import ANN, BOB, denied, hours


@pytest.fixture
async def game(saloon):
    return await saloon.saloon_scene(ANN, BOB)


async def host(game, verb):
    """Up to where the guest is asked."""
    await game.answer(ANN, verb)
    await game.see_out(ANN)


async def repeat(game):
    seen = await game.look(BOB)
    return await game.saloon.games.plans.toggle_repeat(game.id, BOB, seen.question_id)


async def test_the_same_faro_bets_hold_for_the_rest_of_the_turn_and_no_longer(game):
    await host(game, "faro")
    assert (await repeat(game)).repeating
    await game.answer(BOB, "bet", amount=10)
    await game.answer(BOB, "pass")
    await game.answer(BOB, "leave")
    await game.see_out(BOB)
    await game.see_out(ANN)
    await host(game, "faro")
    assert await game.awaited() == [ANN]
    turned = [event for event in await game.events() if isinstance(event, FaroTurned)]
    assert [[bet.stake for bet in each.punters[1].bets] for each in turned] == [[10], [10]]
    await game.end_turn(ANN)
    await game.end_turn(BOB)
    await game.see_out(ANN)
    await host(game, "faro")
    assert await game.awaited() == [BOB]


@pytest.mark.parametrize(("verb", "joins"), [("join", 2), ("pass", 0)])
async def test_the_same_answer_to_poker_holds_for_poker_alone(game, verb, joins):
    await host(game, "poker")
    await repeat(game)
    seen = await game.answer(BOB, verb)
    assert (seen.view.question is not None) == (verb == "join"), "he plays this hand himself"
    await game.see_out(BOB)
    await game.see_out(ANN)
    await host(game, "poker")
    assert sum(isinstance(event, Joined) for event in await game.events()) == joins
    await host(game, "faro")
    assert await game.awaited() == [BOB]


async def test_the_same_can_be_switched_off_and_is_only_for_invitations(game):
    with denied("stale"):
        await repeat(game)
    await host(game, "poker")
    await repeat(game)
    assert not (await repeat(game)).repeating


def spend_actions(left, *cards):
    def arrange(state):
        state.turn.actions = left
        state.deck = [card for card in state.deck if card not in cards]
        state.players[0].hand += cards

    return arrange


async def test_a_ping_to_come_back_and_its_reminder_say_what_for(saloon, game):
    await game.arrange(spend_actions(3))
    await game.attack(ANN)
    await game.see_out(BOB)
    *_, ping, reminder = [sent.post for sent in await saloon.wait(hours(12))]
    assert (type(ping), type(reminder)) == (Report, Nudge)
    assert ping.calls[0].come_back == reminder.call.come_back == ComeBack("actions", 2)


async def test_a_turn_begins_with_no_word_of_coming_back(saloon, game):
    await game.end_turn(ANN)
    (call,) = (await saloon.wait())[-1].post.calls
    assert (call.user_id, call.come_back) == (BOB.id, None)


async def test_a_last_action_asks_everything_ahead_so_nobody_has_to_come_back(saloon, game):
    await game.arrange(spend_actions(1, "4♦", "4♣", "A♦", "A♣"))
    turn = (await game.info()).turn
    await host(game, "faro")
    assert await game.awaited() == [BOB]
    await game.answer(BOB, "pass")
    await saloon.wait()
    assert ((await game.info()).turn, saloon.pings(ANN)) == (turn + 1, [])
    assert len((await game.look(ANN)).view.hand) == 5


async def test_undo_lasts_through_the_defenders_whole_visit_whatever_their_hand(saloon, game):
    faces = saloon.content.faces(())
    trick = next(card for card, face in faces.items() if face.power == "stick_em_up")

    def arm_bob(state):
        state.deck.remove(trick)
        state.players[1].hand.append(trick)

    await game.arrange(arm_bob)
    before = await game.attack(ANN)
    await saloon.wait(hours(1))
    assert (await game.answer(BOB, "pick_card", card="K♥")).view.question.kind == "arm"
    after = await game.look(ANN)
    assert (before.view.can_undo, after.view, after.question_id) == (
        True,
        before.view,
        before.question_id,
    )
    assert after.game == before.game
