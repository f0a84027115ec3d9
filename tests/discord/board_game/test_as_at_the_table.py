"""`interruptions: table` through Discord: the printed order, and what the channel can tell."""

import pytest

from tests.discord.board_game.staging import Panel, has_bet_before, stage
from tests.discord.harness import Server, text_of
from tests.engine.scene import Scene


async def tap(server, game, member, *labels):
    """The one person who is awaited opens their panel, and presses these buttons."""
    assert await game.awaited() == [member]
    panel = await Panel.open(server, member)
    for label in labels:
        await panel.press(label)
    return panel


def pinged(server):
    return next(post.notified for post in reversed(server.posts) if post.notified)


async def test_faro_goes_round_the_table_in_the_open(server, scene, ann, bob, cat):
    for _ in range(3):
        scene.player(at="D5", money=10)
    scene.faro("2 3 4", "2 3 4 5")
    game = await stage(server, scene, ann, bob, cat, interruptions="table")
    await server.slash(ann, "faro")
    for guest in (bob, cat):
        assert pinged(server) == {guest.id}
        assert "2 3 4" not in (await tap(server, game, guest)).text
        await tap(server, game, guest, "Join the table")
    await tap(server, game, bob, "$10 on 4")
    assert "**Bob** bets $10 on 4" in (await tap(server, game, cat)).text
    await tap(server, game, cat, "$10 on 4")
    await tap(server, game, ann, "$20 on 4")
    for player in (bob, cat, ann):
        assert pinged(server) == {player.id}
        await tap(server, game, player, "Take my bets back")
    assert "End turn" in (await tap(server, game, ann)).labels


async def test_the_player_on_the_right_plays_the_dealer_and_the_guard(server, scene, ann, bob, cat):
    scene.player(at="D9", money=10, hand="K♠ Q♠ 2♣")
    game = await stage(server, scene, ann, bob, cat, interruptions="table")
    await server.slash(ann, "poker")
    await tap(server, game, ann, "Play the best two")
    assert pinged(server) == {cat.id}
    assert "You play the dealer" in (await tap(server, game, cat)).text
    await tap(server, game, cat, "Play the best two")
    while (await game.games.play.look(game.id, ann.id)).view.question.kind != "action":
        await tap(server, game, ann, "Hint", "Follow the hint")
    await server.slash(ann, "move", to="D10")
    await server.slash(ann, "heist")
    await tap(server, game, ann, "Hint", "Follow the hint")
    assert (await game.awaited(), pinged(server)) == ([cat], {cat.id})


async def a_narrow_defeat(server, scene, ann, bob, card):
    scene.player(hand="K♠"), scene.player(hand=f"Q♠ {card}")
    game = await stage(server, scene, ann, bob, interruptions="table")
    await server.slash(ann, "fight", choice="duel")
    await tap(server, game, bob, "Q♠")
    return game, bob


async def a_guests_win(server, scene, ann, bob, card):
    scene.player(at="D5", money=10), scene.player(at="D5", money=10, gp=1, hand=card)
    scene.faro("2 3 4", "2 3 4 5")
    game = await stage(server, scene, ann, bob, interruptions="table")
    await server.slash(ann, "faro")
    await tap(server, game, bob, "Join the table", "$10 on 3")
    await tap(server, game, ann, "$20 on 2")
    return game, bob


async def a_win_with_the_usual_bets(server, scene, ann, bob, card):
    """The host's one tap answers for them even after a wait, with the card or without it."""
    scene.player(at="D5", money=40, gp=1, hand=card), scene.player(at="D5", money=10, hand="4♣")
    scene.faro("2 3 4", "2 3 4 5")
    game = await stage(server, scene, ann, bob, interruptions="table")
    await has_bet_before(server, ann)
    await tap(server, game, ann, "Play Faro, my usual bets")
    await tap(server, game, bob, "Join the table", "$10 on 4")
    return game, bob


async def a_robbery_with_the_last_action(server, scene, ann, bob, card):
    scene.player(hand=f"A♠ {card}"), scene.player(hand="4♠")
    scene.state.turn.actions = 1
    game = await stage(server, scene, ann, bob, interruptions="table")
    await server.slash(ann, "fight", choice="rob")
    await tap(server, game, ann, "A♠")
    await tap(server, game, bob, "4♠")
    return game, ann


async def seen_in_the_channel(database, play, card):
    """Every public word and ping by the time that the player has been asked."""
    async with Server(database, pictures=False) as server:
        people = server.member("Ann"), server.member("Bob")
        game, asked = await play(server, Scene(), *people, card)
        assert await game.awaited() == [asked]
        server.check()
        return [text_of(message) for message in server.messages()], [
            post.notified for post in server.posts
        ]


@pytest.mark.parametrize(
    ("play", "card"),
    [(a_narrow_defeat, "6♠"), (a_guests_win, "9♥"), (a_robbery_with_the_last_action, "7♥")],
)
async def test_the_channel_cannot_tell_who_holds_a_reaction(tmp_path, play, card):
    """TURN-7"""
    holding = await seen_in_the_channel(tmp_path / "holding.db", play, card)
    assert holding == await seen_in_the_channel(tmp_path / "lacking.db", play, "2♣")


@pytest.mark.parametrize("card", ["9♥", "2♣"])
async def test_the_usual_bets_never_call_the_host_back_to_react(server, scene, ann, bob, card):
    """TURN-7"""
    game, guest = await a_win_with_the_usual_bets(server, scene, ann, bob, card)
    assert "Take my bets back" in (await tap(server, game, guest)).labels
