"""`/board` and `/rules` with a place, and the routes behind them."""

import pytest

from engine.assist.wayfinding import next_turn
from tests.discord.board_game.staging import stage, view_of
from tests.discord.harness import privately, reply_to
from tests.engine.random_games import answers, random_game
from tests.engine.scene import BOX


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("board", {"place": "F24"}),
        ("board", {"place": "f 24"}),
        ("board", {"place": "bob"}),
        ("rules", {"topic": "where is F24"}),
        ("rules", {"topic": "Where's Bob?"}),
        ("rules", {"topic": "Bob"}),
    ],
)
async def test_a_place_is_shown_with_the_route_and_its_fare(
    server, scene, ann, bob, command, options
):
    scene.player(at="V10", items="mustang")
    scene.player(at="F24")
    await stage(server, scene, ann, bob)
    result = await server.slash(ann, command, **options)
    text = privately(result)
    assert "F24:** 2 actions · 3 steps · $10 in fares" in text
    assert "1. Ride V11\n2. 🚂 By rail to F17 → " in text
    assert "The fare is $10, and you have $0." in text
    assert "F24" in reply_to(result).attachments[0].description


async def test_what_is_in_the_way_is_named_with_both_ways(server, scene, ann, bob):
    scene.bandits("X1")
    scene.player(at="C1")
    await stage(server, scene, ann, bob)
    text = privately(await server.slash(ann, "board", place="bank"))
    assert "In the way: a bandit on X1. Fighting your way through is quicker: 2 actions" in text
    assert "X1" not in text.partition("⚠")[0]


async def test_the_wanted_are_told_that_the_sheriff_bars_a_space(server, scene, ann, bob):
    scene.player(at="D6", wp=1)
    await stage(server, scene, ann, bob)
    assert "you cannot enter" in privately(await server.slash(ann, "board", place="sheriff"))


async def test_an_onlooker_sees_the_place_and_so_does_somebody_without_a_game(
    server, scene, ann, bob, cat
):
    assert reply_to(await server.slash(cat, "rules", topic="where is the bank")).attachments
    await stage(server, scene, ann, bob)
    result = await server.slash(cat, "board", place="train")
    assert ("V11" in privately(result), "From" in privately(result)) == (True, False)
    assert "none is on the board" in privately(await server.slash(cat, "board", place="longhorn"))
    assert "I know no place" in privately(await server.slash(cat, "board", place="Atlantis"))


async def test_suggestions_speak_the_language_chosen_in_settings(server, scene, ann, bob):
    await stage(server, scene, ann, bob)
    await server.slash(ann, "settings", language="de")
    places = await ann.autocomplete(server.channel, "board", "place", "Zug")
    lengths = await ann.autocomplete(server.channel, "faro-night start", "seconds", "20")
    assert ([each["name"] for each in places[:1]], lengths[0]["name"]) == (["Zug"], "20 Sekunden")


async def test_every_suggested_place_can_be_asked_for(server, scene, ann, bob):
    await stage(server, scene, ann, bob)
    for suggestion in (await ann.autocomplete(server.channel, "board", "place", ""))[::4]:
        text = privately(await server.slash(ann, "board", place=suggestion["value"]))
        assert text.startswith(f"**{suggestion['name']}**")


async def test_in_reach_spends_a_sprint_only_once(server, scene, ann, bob):
    scene.player(at="F34", hand="3♥")
    routes = next_turn(BOX, await view_of(await stage(server, scene, ann, bob), ann))
    assert {route.cards for route in routes.values()} == {0, 1}
    assert max(route.steps for route in routes.values() if route.actions == 2) == 2 + 2 + 2


@pytest.mark.parametrize("seed", range(4))
def test_one_action_reaches_just_what_the_rules_offer(seed):
    match, _ = random_game(seed, saving=False)
    for turn, (seat, answer) in zip(range(500), answers(match, seed), strict=False):
        view = match.view(seat)
        if view.question.kind == "action" and view.me.money and turn % 2:
            moves = (c for c in view.question.choices if c.verb in ("move", "rail", "trail"))
            offered = {choice.space for choice in moves} - {view.me.space}
            routes = next_turn(BOX, view, 1)
            # Extra steps after a pass are a question of their own.
            beyond = {s for s, r in routes.items() if r.legs[0].by == "trail" and r.steps}
            assert routes.keys() - beyond == offered - beyond
        match.answer(seat, answer)
