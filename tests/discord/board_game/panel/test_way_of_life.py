"""A person picks a way of life, and the panel serves it."""

from tests.discord.board_game.staging import Panel, stage
from tests.discord.harness import reply_to, text_of
from tests.discord.playing import Game


def ticked(panel):
    return [o["label"] for o in panel.options if o.get("default") and "life" in o["label"]]


async def test_the_draft_suggests_one_and_takes_another(server, ann, bob):
    game = await Game.start(server, ann, bob)
    panel = await Panel.open(server, ann)
    suggestions = ("Outlaw", "Lawman", "Prospector", "Rancher", "Gambler")
    assert sum(panel.text.count(f" {name}\n") for name in suggestions) == 2
    await panel.pick("Way of life", "Whatever pays")
    seen = await game.games.play.look(game.id, ann.id)
    assert (seen.chosen_way, seen.view.question.kind) == ("whatever", "character")
    assert (await game.games.play.look(game.id, bob.id)).chosen_way is None


async def test_it_steers_the_advice_lasts_stays_secret_and_is_erased(server, scene, ann, bob):
    scene.player(at="V4", hand="Q♠ Q♥", items="revolver+ mule", character="kit_carson")
    scene.player(at="F40")
    game = await stage(server, scene, ann, bob)
    assert "Mine V13" in (await Panel.open(server, ann)).text.partition("💡")[2]
    posts = len(server.messages())
    hand = await Panel.open(server, ann, "hand")
    await hand.pick("Way of life", "Outlaw")
    await server.restart()
    assert ticked(await Panel.open(server, ann, "way-of-life")) == ["Way of life: 💰 Outlaw"]
    panel = await Panel.open(server, ann)
    assert "rob the" in panel.text.partition("💡")[2]
    assert "heist" in text_of(reply_to(await panel.press("Hint"))).partition("💡")[2]
    assert len(server.messages()) == posts
    assert "way of life in one game" in (await Panel.open(server, ann, "privacy")).text
    await game.games.erase(ann.id)
    assert b'"way"' not in (await server.bot.store.table(game.id)).state


async def test_a_marshal_gets_arrest_before_robberies(server, scene, ann, bob):
    scene.player(at="D6", hand="Q♠ 5♠ 4♠", mp=2)
    scene.player(at="D6", wp=2)
    await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    fights = [label.split()[0] for label in panel.labels if label.startswith(("Arr", "Du", "Rob"))]
    assert fights[0] == "Arrest"
    assert "Rob" not in fights[:2]


async def test_a_delivery_heads_the_moves_with_its_prize(server, scene, ann, bob):
    scene.player(at="V5", longhorns=1, items="mustang")
    scene.player(at="F40")
    await stage(server, scene, ann, bob)
    moves = (await Panel.open(server, ann)).control("Move to").options
    assert any("Deliver your longhorn: 1 LP and $30" in o.get("description", "") for o in moves[:3])
