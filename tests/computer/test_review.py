"""The review of a finished game: what it finds, what is stored for it, and who gets to read it."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from data.store.queries import retention
from engine.assist.review import Decided, review
from engine.box.rewards import Reward
from engine.computer import Mind, decide
from engine.core.questions import Choice
from render.words import words_for
from render.words.advice.review import finding_text
from render.words.core.voice import Voice
from services.board_game.archive.reviews import GameNotOverError
from services.upkeep import privacy
from tests.computer.playing import BOX
from tests.discord.harness import Server, privately
from tests.discord.playing import Game
from tests.service.saloon import ANN, BOB, MOD, Saloon


def judged(scene, player, *answer):
    return review(scene.content, [Decided(scene.match.view(player.seat), answer)])


def test_it_prices_nuggets_left_unsold_in_the_last_action(scene):
    ann = scene.player(at="D10", nuggets=4, money=10, mp=5)
    scene.state.last_round, scene.state.turn.actions = 1, 1
    (finding,) = judged(scene, ann, "work")
    assert (finding.better.answer, finding.better.reason.code) == (("deposit:4",), "deposit")
    assert finding.lp == pytest.approx(5, abs=0.8)  # 4 LP, and $60 of the $80 for one more


def test_it_judges_a_ride_to_nowhere(scene):
    ann = scene.player(at="D10", nuggets=4, mp=5)
    scene.state.last_round, scene.state.turn.actions = 1, 1
    ride = next(choice for choice in scene.question(ann).choices if choice.verb == "move")
    assert judged(scene, ann, ride.key)[0].lp > 4


def test_it_faults_a_low_card_against_the_bank_guard_and_a_bet_on_an_unshown_rank(scene):
    ann = scene.player(at="D10", hand="2♥ Q♥", items="revolver+", money=40)
    scene.play(ann, "heist_bank")
    assert judged(scene, ann, "2♥")[0].better.answer == ("Q♥",)
    scene.play(ann, "Q♥")
    while scene.asked(ann) != "action":
        scene.play(ann, *scene.question(ann).default)
    scene.play(ann, "move:D5")
    while scene.asked(ann) != "action":
        scene.play(ann, *scene.question(ann).default)
    scene.play(ann, "faro")
    unshown = scene.question(ann).choices[-1]
    assert judged(scene, ann, unshown.key)[0].better.reason.code == "faro_odds"


def test_it_says_what_an_extra_action_would_have_been_for(scene):
    ann = scene.player(at="D7", hand="K♥", nuggets=4, mp=5)
    scene.state.last_round, scene.state.turn.actions = 1, 1
    (finding,) = judged(scene, ann, "end_turn")
    voice = Voice.at(words_for("en"), scene.content, finding.view.public, ["Ann", "Bob"])
    assert "extra action. Its plan from there: Head to the bank" in finding_text(voice, 1, finding)


def test_against_two_cards_it_is_the_money_that_speaks_for_ten_dollars_and_a_card(scene):
    ann = scene.player(at="R3", hand="3♥ 3♦ 3♠ 3♣", money=20, mp=5)
    scene.state.last_round, scene.state.turn.actions = 1, 1
    view = scene.match.view(ann.seat)
    offers = [Reward(cards=2), Reward(money=10, cards=1)]
    choices = tuple(Choice(key=str(n), verb="reward", reward=r) for n, r in enumerate(offers))
    view = replace(view, question=replace(view.question, kind="income", choices=choices))
    (finding,) = review(scene.content, [Decided(view, ("0",))])
    assert (finding.better.reason.code, finding.then.code) == ("money", "revel")


def test_it_finds_no_fault_with_its_own_answer(scene):
    ann = scene.player(at="D7", hand="Q♠ 5♣", money=50)
    own = decide(scene.content, scene.match.view(ann.seat), Mind("hard"), "review")
    assert judged(scene, ann, *own.answer) == []


def test_it_tells_the_worst_three_first_and_one_missed_plan_once(scene):
    ann = scene.player(at="D10", nuggets=4, mp=5)
    scene.state.last_round, scene.state.turn.actions = 1, 1
    view = scene.match.view(ann.seat)

    def moment(turn, nuggets):
        players = (replace(view.me, nuggets=nuggets), *view.public.players[1:])
        then = replace(view, public=replace(view.public, turn=turn, players=players))
        return Decided(then, ("end_turn",))

    found = review(BOX, [moment(1, 1), moment(2, 4), moment(2, 4), moment(3, 2), moment(4, 3)])
    assert [finding.view.me.nuggets for finding in found] == [4, 3, 2]


@pytest.fixture
async def saloon(tmp_path):
    saloon = Saloon(tmp_path / "saloon.db")
    await saloon.open()
    yield saloon
    await saloon.close()


async def kept(saloon):
    return await saloon.sql("SELECT user_id, kind FROM decisions ORDER BY event")


async def test_an_undone_answer_is_forgotten(saloon):
    game = await saloon.saloon_scene(ANN, BOB)
    who, _ = await game.active()
    before = await kept(saloon)
    await game.answer(who, "work")
    assert await kept(saloon) == [*before, (who.id, "action")]
    await saloon.games.play.undo(game.id, who)
    assert await kept(saloon) == before


async def test_a_review_waits_for_the_end_and_covers_only_ones_own_decisions(saloon):
    game = await saloon.saloon_scene(ANN, BOB)
    who, other = await game.active()
    await game.end_turn(who)
    await game.end_turn(other)
    with pytest.raises(GameNotOverError):
        await saloon.games.reviews.of(game.id, who.id)
    await saloon.games.host.end(game.id, MOD)
    mine = await saloon.games.reviews.of(game.id, who.id)
    assert {mine.game.seats[finding.view.seat].user_id for finding in mine.findings} == {who.id}
    await privacy.erase(saloon.store, {"game": saloon.games}, who.id)
    assert {user for user, _ in await kept(saloon)} == {other.id}


async def test_decisions_are_cleared_out_after_thirty_days(saloon):
    for days, left in [(0, 1), (29, 2), (2, 2)]:
        await saloon.wait(timedelta(days=days))
        game = await saloon.saloon_scene(ANN, BOB)
        await game.end_turn((await game.active())[0])
        await saloon.games.host.end(game.id, MOD)
        await saloon.store.database.write(lambda db: retention.note_closings(db, saloon.now))
        assert len(await saloon.sql("SELECT DISTINCT table_id FROM decisions")) == left


async def test_each_player_reads_their_own_in_private_and_in_their_language(tmp_path):
    async with Server(tmp_path / "bot.db", pictures=False) as server:
        ann, bob = server.member("Ann"), server.member("Bob", locale="de")
        game = await Game.drafted(server, ann, bob)
        await game.pass_turn()
        await game.pass_turn()
        assert "when the game is over" in privately(await server.slash(ann, "review"))
        await game.games.host.end(game.id, MOD)
        english = privately(await server.slash(ann, "review"))
        assert "You picked **End" in english
        assert "Round 1, 3 actions left: about" in english
        assert "Er würde" in privately(await server.slash(bob, "review"))
        assert "no decisions of yours" in privately(
            await server.slash(server.member("Cy"), "review")
        )
