"""One tap that gives several answers, answers that need no tap, and taps that are checked first."""

import re

import pytest

from engine.box.faro import Bet
from engine.core.events import FaroTurned
from engine.core.state import StoryPile
from render.panel.income import income_buttons
from render.words import words_for
from render.words.core.voice import Voice
from tests.discord.board_game.staging import Panel, has_bet_before, stage, stored, view_of
from tests.discord.harness import controls, privately, reply_to
from tests.discord.playing import Game
from tests.engine.scene import BOX

INSTINCTS = next(card for card, face in BOX.faces(()).items() if face.power == "instincts")


def add_story(scene, holders=()):
    """A pile of the box's stories that two LP in one action earn a disc on."""
    cards = [story.id for story in BOX.stories.values() if story.trigger == "legend"]
    scene.state.stories.append(StoryPile(cards, [holder.seat for holder in holders]))


async def discs(game, member):
    return [story.discs for story in (await view_of(game, member)).public.stories]


async def test_the_usual_faro_is_one_button_even_with_a_guest_to_wait_for(server, scene, ann, bob):
    scene.player(at="D5", money=60)
    scene.player(at="D6", money=10)
    game = await stage(server, scene, ann, bob)
    await has_bet_before(server, ann)
    panel = await Panel.open(server, ann)
    assert "$20 + $20 on two shown ranks" in panel.text
    await panel.press("Play Faro, my usual bets")
    await server.restart()
    await server.slash(bob, "faro", choice="no")
    seen = await game.games.play.look(game.id, ann.id)
    assert (seen.view.question.kind, seen.view.turn.actions) == ("action", 2)
    [turned] = [event for event in seen.events if isinstance(event, FaroTurned)]
    assert turned.punters[0].bets == tuple(Bet(rank, 20) for rank in turned.shown[:2])


async def test_a_bet_placed_by_hand_after_the_usual_ones_is_left_to_the_player(
    server, scene, ann, bob
):
    scene.player(at="D5", money=100)
    scene.faro("2 7 K", "K A 2 7")
    game = await stage(server, scene, ann, bob)
    await has_bet_before(server, ann)
    panel = await Panel.open(server, ann)
    await panel.press("Play Faro, my usual bets")
    await panel.choose("Play Faro")
    await panel.press("$10 on")
    assert (await view_of(game, ann)).question.kind == "faro_second"
    assert "$10 on" in panel.under_the_picture


async def test_a_free_disc_is_placed_and_can_be_taken_back_after_a_reveal(server, scene, ann, bob):
    scene.player(at="D10", nuggets=2, hand=INSTINCTS)
    add_story(scene)
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.press("Sell 2 nuggets")
    assert await discs(game, ann) == [(0,)]
    assert "take it back" in panel.under_the_picture
    await server.slash(ann, "use", what="instincts")
    assert not (await view_of(game, ann)).can_undo
    await server.slash(ann, "use", what="take disc back")
    assert await discs(game, ann) == [()]
    assert (await view_of(game, ann)).turn.actions == 1


async def test_undo_takes_back_the_action_with_its_disc(server, scene, ann, bob):
    scene.player(at="D10", nuggets=2)
    add_story(scene)
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.press("Sell 2 nuggets")
    await panel.press("Undo")
    view = await view_of(game, ann)
    assert (view.question.kind, view.me.nuggets, await discs(game, ann)) == ("action", 2, [()])


@pytest.mark.parametrize("why", ["completes", "two stories", "switched off", "pays"])
async def test_a_disc_that_is_a_decision_is_asked_about(server, scene, ann, bob, why):
    scene.player(at="D10", nuggets=2, character="calamity_jane" if why == "pays" else "nobody")
    rival = scene.player()
    add_story(scene, [rival] if why == "completes" else [])
    if why == "two stories":
        add_story(scene)
    if why == "switched off":
        await (await Panel.open(server, ann, "shortcuts")).press("Ask me about every disc")
    game = await stage(server, scene, ann, bob)
    await server.slash(ann, "deposit")
    assert (await view_of(game, ann)).question.kind == "story_disc"


@pytest.mark.parametrize(
    ("faces", "switched_off", "asked"),
    [
        ("gravel nugget", False, False),
        ("tailings nugget", False, True),
        ("gravel nugget", True, True),
    ],
)
async def test_only_gravel_is_rerolled_unasked(server, scene, ann, bob, faces, switched_off, asked):
    scene.player(at="V13", items="miners_map")
    scene.dice(*faces.split(), "nugget")
    if switched_off:
        await (await Panel.open(server, ann, "shortcuts")).press("Ask me about every reroll")
    game = await stage(server, scene, ann, bob)
    text = privately(await server.slash(ann, "prospect"))
    view = await view_of(game, ann)
    assert (view.question.kind, view.me.nuggets) == (("reroll", 0) if asked else ("action", 2))
    assert ("rerolled for you" in text) is not asked


async def test_a_trip_goes_on_after_the_question_about_a_new_weapon(server, scene, ann, bob):
    scene.player(at="D1", money=100, items="revolver")
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.pick("Shop", "Buy Shotgun+", "Buy Miner's Map")
    assert "Switch to your new Shotgun+?" in panel.under_the_picture
    await panel.press(panel.labels[0])
    view = await view_of(game, ann)
    assert view.me.items == {"revolver": False, "shotgun": True, "miners_map": False}
    assert (view.question.kind, view.me.weapon, view.me.money) == ("action", "shotgun", 30)


@pytest.mark.parametrize(
    ("ticked", "why"),
    [
        (("Buy Rifle", "Buy Mustang"), r"comes to \$90, and you have \$60"),
        (("Buy Miner's Map", "Buy Provisions"), "room for 1 more item"),
    ],
)
async def test_a_trip_that_cannot_be_made_buys_nothing(server, scene, ann, bob, ticked, why):
    scene.player(at="D1", money=60, items="whiskey gazette")
    game = await stage(server, scene, ann, bob)
    panel, before = await Panel.open(server, ann), await stored(game)
    await panel.pick("Shop", *ticked)
    assert re.search(why, panel.under_the_picture)
    assert await stored(game) == before


async def test_a_hint_at_a_store_is_a_whole_trip(server, scene, ann, bob):
    scene.player(at="D1", money=120)
    game = await stage(server, scene, ann, bob)
    await server.slash(ann, "shop", item="snake oil")
    panel = await Panel.open(server, ann)
    await panel.press("Hint")
    cost = int(re.search(r"would pick \*\*Buy .* for \$(\d+)\*\*", panel.text)[1])
    await panel.press("Follow the hint")
    view = await view_of(game, ann)
    assert (view.question.kind, view.me.money) == ("action", 110 - cost)
    assert len(view.me.items) > 1


async def test_a_card_and_its_target_are_one_tap_and_one_undo(server, scene, ann, bob):
    scene.player(at="D8", hand="4♠", wp=1)
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    space = panel.control("4♠ Manhunt: Sheriff to").label.split()[-1]
    await panel.press("4♠ Manhunt: Sheriff to")
    view = await view_of(game, ann)
    assert (view.public.sheriff, view.me.lp, view.question.kind) == (space, 1, "action")
    await panel.press("Undo")
    view = await view_of(game, ann)
    assert (view.public.sheriff, view.hand, view.question.kind) == ("D4", ("4♠",), "action")


async def test_every_fight_is_on_the_first_page(server, scene, ann, bob, cat):
    scene.player(at="D10", hand="K♠ 5♠", nuggets=2, mp=1)
    scene.player(at="D10", wp=1, money=20)
    scene.player(at="D10", wp=1, money=20)
    game = await stage(server, scene, ann, bob, cat)
    panel = await Panel.open(server, ann)
    shown = [c.custom_id for c in controls(panel.message)] + [o["value"] for o in panel.options]
    fights = [c.key for c in (await view_of(game, ann)).question.choices if c.seat is not None]
    assert len(fights) == 6
    assert all(any(one.endswith(key) for one in shown) for key in fights)


async def test_income_is_taken_on_the_turn_message_by_the_active_player_alone(
    server, scene, ann, bob
):
    scene.player(at="D6")
    scene.at_start_of_turn()
    game = await stage(server, scene, ann, bob)
    turn_message, before = server.latest(), await stored(game)
    assert "Waiting on" in privately(await bob.click(turn_message, label="$20"))
    assert await stored(game) == before
    panel = Panel(ann, reply_to(await ann.click(turn_message, label="$20")))
    assert "$20" in panel.under_the_picture.split("📍")[0]
    assert "End turn" in panel.labels
    await ann.click(turn_message, label="$20")
    assert (await view_of(game, ann)).me.money == 20


@pytest.mark.parametrize(
    ("money", "titles"),
    [
        (110, ["$10 and 1 card", "$10 ⚠ purse full", "2 cards"]),
        (120, ["1 card ⚠ purse full", "2 cards"]),
    ],
)
def test_an_income_button_says_what_a_full_purse_takes(scene, money, titles):
    scene.player(money=money)
    view = scene.match.public_view()
    row = income_buttons(1, Voice.at(words_for("en"), BOX, view, ["Ann"]), view)
    assert [one.label for one in row] == titles


async def test_a_last_action_for_nothing_is_asked_about(server, scene, ann, bob):
    scene.player(at="D10", money=100)
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.press("Work")
    await panel.press("Work")
    before = await stored(game)
    assert "gain you nothing" in privately(await server.slash(ann, "work"))
    await panel.press("Work")
    await panel.press("Pick something else")
    await panel.press("Work")
    assert await stored(game) == before
    await panel.press("Do it anyway")
    assert await game.active() is bob


@pytest.mark.parametrize("label", ["Work", "Undo"])
async def test_a_double_tap_shows_the_first_taps_result(server, scene, ann, bob, label):
    scene.player(at="D10")
    game = await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.press("Work")
    pressed = panel.control(label).custom_id
    await server.at_once(*(ann.click(panel.message, custom_id=pressed) for _ in range(2)))
    assert (await view_of(game, ann)).me.money == (20 if label == "Work" else 0)
    assert ("+$10" if label == "Work" else "Taken back") in panel.under_the_picture
    assert "changed nothing" not in panel.text


@pytest.mark.parametrize(
    ("start", "typed", "end"),
    [
        ("D6", "bnak", "D10"),
        ("D6", "darkrock saloon", "D5|D9"),
        ("F17", "buzzard gulch", r"B\d|F\d+"),
    ],
)
async def test_a_move_may_name_a_town_or_be_misspelt(server, scene, ann, bob, start, typed, end):
    scene.player(at=start)
    game = await stage(server, scene, ann, bob)
    await server.slash(ann, "move", to=typed)
    space = (await view_of(game, ann)).me.space
    assert space != start
    assert re.fullmatch(end, space)
    if typed == "buzzard gulch":
        assert BOX.board.distance(space, "B1") < BOX.board.distance(start, "B1")


async def test_the_train_is_no_typo_for_the_trading_post(server, scene, ann, bob):
    scene.player(at="B5")
    await stage(server, scene, ann, bob)
    assert "Toward the train" in privately(await server.slash(ann, "move", to="train"))


@pytest.mark.parametrize("typed", ["store", "general store", "darkrock", "genral store"])
async def test_a_move_to_where_one_stands_says_so(server, scene, ann, bob, typed):
    scene.player(at="D2")
    game = await stage(server, scene, ann, bob)
    before = await stored(game)
    assert "at General Store D2 already" in privately(await server.slash(ann, "move", to=typed))
    assert await stored(game) == before


@pytest.mark.parametrize(
    ("money", "item", "why"),
    [
        (30, "rifle", "in stock, but costs $40, and you have $30"),
        (0, "rifle", "in stock, but costs $40, and you have $0"),
        (30, "mule", "doesn't stock the Mule. It is sold at the Trading Post"),
        (90, "carbine", "No store stocks the Carbine"),
        (10, "upgrade revolver", "Upgrading your Revolver costs $20"),
        (90, "shotgun", "own the Shotgun+ already"),
    ],
)
async def test_shop_says_whether_price_or_stock_is_the_trouble(
    server, scene, ann, bob, money, item, why
):
    scene.player(at="D1", money=money, items="revolver shotgun+")
    await stage(server, scene, ann, bob)
    assert why in privately(await server.slash(ann, "shop", item=item))


async def test_autocomplete_in_a_dm_names_the_channels_of_two_games(server, ann, bob):
    await Game.start(server, ann, bob)
    await Game.start(server, ann, bob, channel=server.guild.create_text_channel("livery"))
    (only,) = await ann.user.autocomplete("move", "to", "")
    assert "#saloon" in only["name"]
    assert "#livery" in only["name"]
    assert not re.search(r"\d{6}", only["name"])


async def test_poker_as_the_last_action_shows_its_showdown(server, scene, ann, bob):
    scene.player(at="D5", money=10, hand="2♠ 3♥ 7♦")
    scene.deck("5♣ K♦ Q♣ 9♦ K♠ K♥ Q♥ 6♣")
    scene.state.turn.actions = 1
    await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.press("Play poker")
    await panel.press("Play the best two")
    assert "Waiting on" in panel.under_the_picture
    assert "three of a kind" in panel.under_the_picture.lower()
    assert "showdown" in panel.message.attachments[0].filename


async def test_a_poker_guest_sees_the_card_just_drawn_and_the_ante(server, scene, ann, bob):
    scene.player(at="D5", money=10, hand="2♠ 3♠")
    scene.player(at="D6", money=30, hand="4♦ 6♦")
    scene.deck("5♣ A♦ A♣ 9♦ K♦")
    await stage(server, scene, ann, bob)
    await server.slash(ann, "poker")
    panel = await Panel.open(server, bob)
    await panel.press(panel.labels[0])
    assert "A♦" in panel.message.content
    assert "A♦" in panel.message.attachments[0].description
    assert re.search(r"LP · \$20", panel.under_the_picture)
    hand = privately(await server.slash(bob, "hand"))
    assert "A♦" in hand
    assert "$20" in hand


async def test_after_the_end_the_board_ranks_by_final_score(server, scene, ann, bob):
    scene.player(lp=15)
    scene.player(lp=14, legendary=[3])
    scene.state.last_round = 1
    scene.at_end_of_round()
    await stage(server, scene, ann, bob)
    assert re.search(r"17 LP.*Bob.*\n.*15 LP.*Ann", privately(await server.slash(ann, "board")))
