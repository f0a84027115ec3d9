"""What a turn costs its table: visits, pings and public posts."""

from io import BytesIO

import pytest
from PIL import Image

from tests.discord.board_game.staging import stage
from tests.discord.harness import Server, labels
from tests.discord.playing import Game, ably, person


@pytest.mark.parametrize("seed", ["one", "two"])
async def test_with_default_settings_a_turn_is_one_visit_one_ping_and_one_post(tmp_path, seed):
    """Everybody comes when pinged, and answers as Hint would. Lobby and draft posts count too."""
    async with Server(tmp_path / "anteup.db", seed=seed, pictures=False) as server:
        host, *guests = people = [server.member(name) for name in ("Ann", "Bob", "Cat", "Dan")]
        await server.slash(host, "game new")
        for guest in guests:
            await server.press(guest, "Join")
        await server.press(host, "Start")
        game = Game(server, await server.bot.games.find(server.channel.id), people, server.channel)
        for member in people:
            await game.visit(member, ably)
        first, visits = len(server.posts) - 1, 0
        while (await game.info()).status == "running":
            ping = next(post for post in reversed(server.posts) if post.notified)
            message = next(m for m in server.messages() if m.id == ping.message_id)
            for member in (one for one in people if one.id in ping.notified):
                visits += 1
                await member.click(message, label="Play")
                await game.visit(member, ably)
        turns, posts = (await game.info()).turn, server.posts[first:]
        # The front page mentions all four, which is no call to come and play.
        pings = sum(len(post.notified) for post in posts if "🥇" not in post.text)
        story = "\n".join(post.text for post in posts)
        assert "🔫" in story
        assert turns >= 16
        assert visits / turns <= 1.05
        assert pings / turns <= 1.1
        assert len(server.posts) / turns <= 1.5
        server.check()


@pytest.fixture
def saloon(scene):
    scene.player(at="D5", hand="Q♠ 3♦", money=100)
    scene.player(at="D5", hand="K♥ 9♣", money=100)
    return scene


async def play_faro(server, game, host):
    """Everybody bets and stays for as long as they are asked to."""

    def stay(seen):
        question = seen.view.question
        return next(
            ((c.key,) for c in question.choices if c.verb in ("join", "bet", "stay")),
            question.default,
        )

    await server.slash(host, "faro")
    while True:
        member = (await game.awaited())[0]
        seen = await game.games.play.look(game.id, member.id)
        if seen.view.question.kind in ("action", "income"):
            return
        await game.games.play.answer(game.id, person(member), seen.question_id, stay(seen))
        await server.env.settle()


async def test_under_planned_the_reveals_are_in_the_turn_messages_picture(server, saloon, ann, bob):
    game = await stage(server, saloon, ann, bob)
    board = Image.open(BytesIO(server.picture(server.latest())))
    await game.games.plans.set_interruptions(game.id, person(ann), "planned")
    await server.env.settle()
    start = len(server.posts)
    await play_faro(server, game, ann)
    await server.slash(ann, "fight", choice="duel")
    await server.slash(ann, "fight", choice="Q♠")
    await game.visit(ann)
    (post,), message = server.posts[start:], server.latest()
    assert "Faro" in post.text
    assert "Q♠" in post.text
    picture = Image.open(BytesIO(server.picture(message)))
    assert picture.width == board.width
    assert message.attachments[0].description.startswith("Duel. Ann: Q♠")
    assert "$20" in labels(message)


async def test_under_ask_a_game_of_faro_takes_only_its_two_calls(server, saloon, ann, bob):
    game = await stage(server, saloon, ann, bob)
    start = len(server.posts)
    await play_faro(server, game, ann)
    invitation, back = (post.text for post in server.posts[start:])
    assert "opens a Faro table" in invitation
    assert f"{bob.mention}, the Faro table is waiting" in invitation
    assert "one deal" in back
    assert f"{ann.mention}, back to you: your turn has 2 actions left" in back


async def test_a_ping_for_a_plans_answer_is_part_of_the_turn_message(server, scene, ann, bob, cat):
    for hand in ("Q♠ 3♦", "K♥ 9♣", "5♣ 4♦"):
        scene.player(at="D5", hand=hand, money=60)
    await server.slash(cat, "reminders", plan=True)
    game = await stage(server, scene, ann, bob, cat, interruptions="planned")
    start = len(server.posts)
    await play_faro(server, game, ann)
    await game.visit(ann)
    (post,) = server.posts[start:]
    assert post.notified == {bob.id, cat.id}
    assert f"{cat.mention}, that was answered in your name" in post.text
