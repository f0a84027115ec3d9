"""The plan, the note and the waiting pages, as a person sees and presses them."""

import pytest

from engine.assist.plans import Plan
from tests.discord.board_game.staging import Panel, stage
from tests.discord.harness import controls, privately, reply_to
from tests.discord.playing import Game, ably, person
from tests.service.saloon import MOD


async def planned(server, scene, *members):
    game = await stage(server, scene, *members)
    await game.games.plans.set_interruptions(game.id, person(members[0]), "planned")
    await server.env.settle()
    return game


@pytest.fixture
async def game(server, scene, ann, bob):
    scene.player(at="D5", hand="Q♠ 3♦", items="revolver+", money=60)
    scene.player(at="D5", hand="K♥ 9♣ 4♣", items="derringer+", money=60)
    return await planned(server, scene, ann, bob)


async def plan_of(game, member):
    return (await game.games.play.look(game.id, member.id)).plan


async def choose(panel, *wanted):
    """In whichever menu offers these options."""
    for menu in controls(panel.message):
        found = [o["value"] for o in menu.options or () if any(w in o["label"] for w in wanted)]
        if len(found) == len(wanted):
            return await panel.member.select(panel.message, found, custom_id=menu.custom_id)
    raise AssertionError(f"no menu has {wanted}")


async def duel(server, ann):
    await server.slash(ann, "fight", choice="duel")
    await server.slash(ann, "fight", choice="Q♠")


async def test_the_panel_that_ends_a_turn_shows_the_plan_and_leads_to_its_editor(server, game, ann):
    panel = await Panel.open(server, ann, "endturn")
    assert "Your plan" in panel.text
    assert "Q♠" in panel.text.partition("🛡️")[2].splitlines()[0]
    assert "Join poker and Faro (bet $20 + $20, stay for the bonus)" in panel.text
    editor = Panel(ann, reply_to(await panel.press("Change plan")))
    assert editor.message.id != panel.message.id
    assert "Card: my highest" in [option["label"] for option in editor.options]


async def test_every_part_of_a_plan_can_be_set_with_orders(server, game, bob):
    editor = await Panel.open(server, bob, "orders")
    await choose(editor, "my highest")
    await choose(editor, "Against a robbery")
    await choose(editor, "9♣")
    await choose(editor, "Effects: the stand-in", "No effects")
    await choose(editor, "Against a duel")
    await choose(editor, "Give up")
    await editor.press("Gambling")
    for wanted in ("Join Faro", "one bet, $10", "leave before", "keep $30"):
        await choose(editor, wanted)
    await editor.press("More")
    for wanted in ("cards first", "Discard first: 4♣", "Ask me: events"):
        await choose(editor, wanted)
    expected = Plan(
        joins=("high_stakes", "faro"), stakes=(10,), stays=False, keep=30, reward="cards",
        discard_first=("4♣",), ask=("event",), careful=(),
    )  # fmt: skip
    expected = expected.defending(["arrest", "story"], stance="highest")
    expected = expected.defending(["rob"], card="9♣", arms=()).defending(["duel"], stance="give_up")
    assert await plan_of(game, bob) == expected
    for told in (
        "Duel: give up",
        "Robbery: **9♣**, no effects",
        "**K♥** (highest card)",
        "No poker",
    ):
        assert told in editor.text


async def test_a_new_tick_beats_the_old_ones_that_it_contradicts(server, game, bob):
    editor = await Panel.open(server, bob, "orders")
    await choose(editor, "Effects: the stand-in", "No effects")
    await choose(editor, "Effects: the stand-in", "No effects")
    await editor.press("More")
    await choose(editor, "Discard: the stand-in", "first: 9♣")
    await choose(editor, "my lowest", "first: 9♣")
    assert await plan_of(game, bob) == Plan(discard="lowest")


async def test_a_card_that_has_gone_since_the_menu_was_drawn_is_refused(server, game, ann, bob):
    editor = await Panel.open(server, bob, "orders")
    await choose(editor, "K♥")
    await duel(server, ann)
    await choose(editor, "K♥")
    assert "no longer on offer" in editor.text
    assert await plan_of(game, bob) == Plan()


async def test_what_was_done_heads_the_next_panel_and_pings_nobody(server, game, ann, bob):
    await choose(await Panel.open(server, bob, "orders"), "4♣")
    start = len(server.posts)
    await duel(server, ann)
    assert server.posts[start:] == []
    await server.slash(ann, "endturn")
    (post,) = server.posts[start:]
    assert (post.notified, "4♣" in post.text) == ({bob.id}, True)
    assert server.latest().attachments[0].description.count("4♣") == 1
    heading, line, *rest = privately(await server.press(bob, "$20")).splitlines()
    assert heading == "**Done in your name**"
    assert line == "🛡️ **Ann** challenged you to a duel. You played **4♣**."
    assert "Since you last played: +1 wound." in rest


async def test_the_table_sees_who_wants_to_be_asked_and_nothing_else_of_a_plan(
    server, game, ann, bob
):
    editor = await Panel.open(server, bob, "orders")
    await choose(editor, "9♣")
    await editor.press("More")
    await choose(editor, "Ask me: Faro")
    await game.games.plans.write_note(game.id, person(bob), "ambush")
    await server.slash(ann, "endturn")
    assert "A turn waits for: Bob (Faro)" in server.latest().content
    waiting = await Panel.open(server, ann)
    seen_by_ann = [waiting.text, *(post.text for post in server.posts)]
    for page in ("In reach", "Rivals", "Stores"):
        seen_by_ann.append(privately(await waiting.press(page)))
    seen_by_ann += [privately(await server.slash(ann, c)) for c in ("orders", "game status")]
    export = reply_to(await server.slash(ann, "game export"))
    seen_by_ann.append(server.picture(export).decode())
    assert [text for text in seen_by_ann if "9♣" in text or "ambush" in text] == []


async def test_a_note_is_typed_in_a_form_stays_text_and_heads_the_next_turn(server, game, ann, bob):
    waiting = await Panel.open(server, bob)
    form = await waiting.press("Note")
    await bob.submit_modal(form, {"text": "# sell @everyone\n**gold**"})
    assert "will head your next turn" in waiting.text
    await server.slash(ann, "work")
    await server.slash(ann, "endturn")
    first_line = privately(await server.press(bob, "Play")).splitlines()[0]
    assert first_line == "📝 \\# sell @\u200beveryone \\*\\*gold\\*\\*"


async def test_the_waiting_pages_show_reach_rivals_stock_and_discards(server, game, ann, bob):
    await duel(server, ann)
    page = Panel(bob, reply_to(await (await Panel.open(server, bob)).press("In reach")))
    assert "Bank D10" in page.text
    assert page.message.attachments
    await page.press("Rivals")
    for told in ("**Ann**", "on your space", "**Ability**", "**Revolver+** · In fights"):
        assert told in page.text
    assert not page.message.attachments
    await page.press("Stores")
    for told in ("Q♠", "**Mustang** $", "**Mule** $"):
        assert told in page.text


async def test_an_invitation_offers_the_same_for_the_rest_of_the_turn(server, scene, ann, bob):
    scene.player(at="D5", hand="Q♠ 3♦", money=60)
    scene.player(at="D5", hand="K♥ 9♣", money=60)
    game = await stage(server, scene, ann, bob)
    for hand in range(2):
        await server.slash(ann, "poker")
        if not hand:
            invitation = await Panel.open(server, bob)
            await invitation.press("☐ The same for the rest of this turn")
            assert "☑ The same for the rest of this turn" in invitation.labels
            await game.visit(bob)
        assert await game.awaited() == [ann]
        await (await Panel.open(server, ann)).press("Play the best two")
    assert "Poker with **Ann**: you sat out." in (await Panel.open(server, bob)).text


async def test_the_editor_works_from_the_draft_on_and_refuses_once_the_game_is_over(server, ann):
    greta = server.member("Greta", locale="de")
    game = await Game.start(server, ann, greta, interruptions=None)
    assert "your private plan defends you" in server.latest().content
    editor = await Panel.open(server, greta, "orders")
    await choose(editor, "meine höchste")
    assert "In jedem Kampf: höchste Karte" in editor.text
    for member in (ann, greta):
        await game.visit(member, ably)
    await game.games.host.end(game.id, MOD)
    editor = await Panel.open(server, ann, "orders")
    assert "over" in privately(await choose(editor, "my lowest"))
    assert await plan_of(game, ann) == Plan()


async def test_where_people_are_asked_orders_lead_to_the_usual_faro(server, scene, ann, bob):
    game = await stage(server, scene, ann, bob)
    page = await Panel.open(server, bob, "orders")
    await page.press("My usual Faro")
    await choose(page, "one bet, $20")
    assert (await plan_of(game, bob)).stakes == (20,)


async def test_reminders_can_ask_for_a_ping_when_the_plan_answers(server, bob):
    assert "when your plan has answered" in privately(
        await server.slash(bob, "reminders", plan=True)
    )
    assert (await server.bot.store.preferences(bob.id)).plan_pings
