import pytest

from tests.discord.board_game.staging import stage, stored, view_of
from tests.discord.harness import labels, privately, reply_to
from tests.engine.scene import BOX


@pytest.fixture
def begin(server, scene, ann, bob):
    """Arrange Ann, start the game, and get a way to look at it."""

    async def begin(**player):
        if player:
            scene.player(**player)
        game = await stage(server, scene, ann, bob)

        async def look(member=ann):
            return await view_of(game, member)

        look.game = game
        return look

    return begin


async def suggested(server, member, command, option, text=""):
    return [c["name"] for c in await member.autocomplete(server.channel, command, option, text)]


@pytest.mark.parametrize(
    ("player", "command", "options", "count", "after"),
    [
        ({"at": "D10"}, "work", {}, "money", 10),
        ({"at": "D10", "nuggets": 3}, "deposit", {}, "lp", 3),
        ({"at": "D10", "nuggets": 3}, "deposit", {"nuggets": "2"}, "lp", 2),
        ({"at": "D10"}, "heist", {}, "wp", 1),
        ({"at": "R3", "money": 90}, "revel", {"points": "2"}, "money", 30),
        ({"at": "R1", "money": 10, "wounds": 2}, "heal", {}, "wounds", 0),
        ({"at": "M2"}, "cattle", {}, "cattle", "green"),
        ({"at": "F1"}, "travel", {}, "space", "S8"),
        ({"at": "V11", "money": 10}, "travel", {"to": "station"}, "space", "F17"),
        ({"at": "D1", "money": 50}, "shop", {"item": "mustnag"}, "mount", "mustang"),
        ({"at": "D6"}, "move", {"to": "the BANK"}, "space", "D10"),
        ({"at": "D6"}, "move", {"to": " d1 "}, "space", "D1"),
        ({"at": "D6", "hand": "5♠"}, "use", {"what": "5 of spades"}, "money", 30),
        ({"at": "D6", "items": "provisions"}, "use", {"what": "provis"}, "hand_size", 1),
        ({"at": "D6", "items": "rifle shotgun"}, "use", {"what": "shotgun"}, "weapon", "shotgun"),
        ({"at": "D6", "character": "sundance_kid"}, "use", {"what": "ability"}, "space", "V11"),
    ],
)
async def test_a_command_takes_its_action(
    server, ann, begin, player, command, options, count, after
):
    look = await begin(**player)
    assert "End turn" in labels(reply_to(await server.slash(ann, command, **options)))
    assert getattr((await look()).me, count) == after


@pytest.mark.parametrize(
    ("command", "options", "why"),
    [
        ("prospect", {}, "You need to be at a mine. The nearest is S1, 3 steps away."),
        ("deposit", {}, "at the bank"),
        ("heist", {}, "D10, 1 step"),
        ("revel", {}, "at the cabaret"),
        ("heal", {}, "at the doctor"),
        ("cattle", {}, "at a ranch"),
        ("frontier", {}, "frontier"),
        ("travel", {}, "at a rail station"),
        ("shop", {"item": "mule"}, "General Store"),
        ("poker", {}, "at a saloon"),
        ("faro", {}, "at a saloon"),
        ("challenge", {}, "saloon"),
        ("work", {}, "The nearest is"),
        ("fight", {}, "your space"),
        ("use", {"what": "sprint"}, "**3♥ Sprint** can't be used as an action"),
        ("move", {"to": "F35"}, "`/move toward F35`"),
    ],
)
async def test_a_refusal_says_why_and_what_would_work(server, ann, begin, command, options, why):
    look = await begin(at="D6", hand="3♥")
    before = await stored(look.game)
    assert why in privately(await server.slash(ann, command, **options))
    assert await stored(look.game) == before


async def test_asking_for_the_other_kind_of_an_action_gets_that_ones_refusal(server, ann, begin):
    await begin(at="D10")
    assert "train" in privately(await server.slash(ann, "heist", target="train")).split(".")[0]


async def test_a_guest_at_faro_can_see_and_type_how_to_decline(server, scene, ann, bob):
    scene.player(at="D5", money=20)
    scene.player(at="D2", money=60)
    game = await stage(server, scene, ann, bob)
    await server.slash(ann, "faro", choice="usual")
    assert (await suggested(server, bob, "faro", "choice"))[0].startswith("Sit this one out")
    await server.slash(bob, "faro", choice="decline")
    assert (await view_of(game, ann)).question.kind == "action"


async def test_autocomplete_offers_places_first_and_narrows_as_one_types(server, ann, begin):
    await begin(at="D6", items="mustang")
    everything = await suggested(server, ann, "move", "to")
    assert len(everything) == 25
    assert any(name.startswith("Toward") for name in everything)
    assert (await suggested(server, ann, "move", "to", "ban"))[0].startswith("Bank D10")
    (reason,) = await suggested(server, ann, "revel", "points")
    assert "You need to be at the cabaret" in reason


@pytest.mark.parametrize("text", ["cabaret", "toward the cabaret", "towards cabaret", "toward r3"])
async def test_a_distant_place_is_ridden_toward(server, ann, begin, text):
    look = await begin(at="M1")
    await server.slash(ann, "move", to=text)
    there = (await look()).me.space
    assert BOX.board.distance(there, "R3") == BOX.board.distance("M1", "R3") - 2


async def test_ambiguous_text_is_not_guessed_at(server, scene, ann, begin):
    scene.player(at="D6", hand="K♠")
    scene.player(at="D6", hand="4♠", money=20)
    await begin()
    reply = privately(await server.slash(ann, "fight", choice="bob"))
    assert "Duel Bob" in reply
    assert "Rob Bob" in reply


async def test_income_is_a_question_like_any_other(server, scene, ann, begin):
    scene.at_start_of_turn()
    look = await begin(at="D6")
    assert len(await suggested(server, ann, "answer", "choice")) == 3
    await server.slash(ann, "answer", choice="2 cards")
    assert (await look()).me.hand_size == 2


async def test_an_action_before_income_takes_the_money_and_says_so(server, scene, ann, begin):
    scene.at_start_of_turn()
    look = await begin(at="D1")
    assert any("Revolver for $20" in n for n in await suggested(server, ann, "shop", "item"))
    before = await stored(look.game)
    assert "mine" in privately(await server.slash(ann, "prospect"))
    assert await stored(look.game) == before
    assert "You took **$20**" in privately(await server.slash(ann, "shop", item="revolver"))
    assert (await look()).me.weapon == "revolver"


async def test_another_action_finishes_the_shopping(server, ann, begin):
    look = await begin(at="D1", money=100)
    await server.slash(ann, "shop", item="rifle")
    await server.slash(ann, "shop", item="upgrade rifle")
    await server.slash(ann, "work")
    view = await look()
    assert (view.me.items, view.me.money, view.turn.actions) == ({"rifle": True}, 30, 1)


async def test_a_purchase_that_a_card_has_begun_cannot_be_skipped(server, ann, begin):
    await begin(at="D6", money=50, hand="10♠")
    await server.slash(ann, "use", what="outfit")
    assert "Another question comes first" in privately(await server.slash(ann, "endturn"))
    (reason,) = await suggested(server, ann, "move", "to")
    assert "Another question" in reason


async def test_a_fight_is_played_by_commands_on_both_sides(server, scene, ann, bob, begin):
    scene.player(at="D6", hand="K♠ 4♥")
    scene.player(at="D6", hand="4♠ 5♠", money=40)
    look = await begin()
    await server.slash(ann, "fight", choice="rob bob")
    assert "Another question comes first" in privately(await server.slash(ann, "work"))
    await server.slash(ann, "fight", choice="k")
    await server.slash(bob, "answer", choice="4s")
    assert (await look()).me.money == 20


async def test_poker_takes_two_cards_however_they_are_typed(server, ann, begin):
    look = await begin(at="D5", money=10, hand="K♠ Q♥ J♦")
    await server.slash(ann, "poker")
    assert all(" + " in name for name in await suggested(server, ann, "poker", "choice"))
    assert "2" in privately(await server.slash(ann, "poker", choice="KS"))
    await server.slash(ann, "poker", choice="ks, q hearts")
    assert {"K♠", "Q♥"}.isdisjoint((await look()).hand)
    assert "J♦" in (await look()).hand


async def test_the_frontier_is_paid_in_one_command(server, scene, ann, begin):
    scene.state.frontier["F3"] = max(BOX.frontier.values(), key=lambda token: token.number).id
    look = await begin(at="F3", hand="K♠ Q♠ J♠ 10♥ 2♥")
    before = await stored(look.game)
    assert "worth" in privately(await server.slash(ann, "frontier", cards="2"))
    assert await stored(look.game) == before
    await server.slash(ann, "frontier", cards="K Q J")
    view = await look()
    assert "F3" not in view.public.frontier
    assert {"10♥", "2♥"} <= set(view.hand)


async def test_use_also_plays_reactions_when_their_moment_comes(server, scene, ann, begin):
    scene.bandits("X1")
    scene.npc_plays("J")
    look = await begin(at="D7", hand="10♥ 6♥")
    await server.slash(ann, "move", to="X1")
    await server.slash(ann, "fight", choice="10")
    await server.slash(ann, "use", what="stick em up")
    assert (await look()).me.wounds == 0


async def test_german_words_are_understood_with_or_without_umlauts(server, scene, bob):
    scene.player(at="D6")
    greta = server.member("Greta", locale="de")
    game = await stage(server, scene, greta, bob)
    await server.slash(greta, "move", to="zum Buero")
    assert (await view_of(game, greta)).me.space == "D4"
    await server.slash(greta, "move", to="Richtung Bahnhof")
    assert (await view_of(game, greta)).me.space != "D4"
