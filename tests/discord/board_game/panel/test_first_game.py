"""A first real game explains itself."""

import pytest
from msgspec.structs import replace

from data.locales import LANGUAGES
from engine.core.events import FaroBonus, FaroTurned
from engine.core.questions import Choice, Question
from engine.match import Match
from engine.options import GameOptions
from render.message.controls import Button
from render.panel import screen
from render.panel.height import FRAME, SCREEN, controls_height, text_height
from render.panel.layout_parts import Room
from render.panel.page import Showing
from tests.discord.board_game.panel.test_one_screen import after_taps, shown, snapshot
from tests.discord.board_game.staging import Panel, has_bet_before, stage
from tests.discord.harness import AS_TEXT
from tests.engine.scene import BOX

RISKY = (
    "faro",
    "poker",
    "high_stakes",
    "challenge",
    "prospect",
    "frontier",
    "heist",
    "duel",
    "rob",
)


def unpriced(reply):
    """The risky buttons that have no line under the picture."""
    text = reply.embeds[0].description.replace(AS_TEXT, "").replace("\\", "")
    buttons = [control for row in reply.rows for control in row if isinstance(control, Button)]
    risky = [one for one in buttons if one.custom_id.split(":", 4)[4].startswith(RISKY)]
    return [
        one.label for one in risky if f"**{one.label.replace(AS_TEXT, '')}**" not in text
    ], risky


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_costs_or_risks_something_has_its_price_under_the_picture(language):
    found = [unpriced(shown(seen, showing, language)) for seen, showing in after_taps()]
    assert sum(len(risky) for _, risky in found) > 10
    assert [missing for missing, _ in found if missing] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_crowded_saloon_keeps_its_prices_too(scene, language):
    scene.options(high_stakes=True)
    scene.player(at="D5", hand="5♠ K♠ A♠", money=60, character="wild_bill")
    scene.player(at="D5", money=30, character="jesse_james")
    scene.high_roller("D5")
    scene.state.events, scene.state.encounters = list(BOX.events), list(BOX.encounters)
    scene.content = BOX
    scene.state.high_rollers = {
        space: next(iter(BOX.high_rollers)) for space in scene.state.high_rollers
    }
    missing, risky = unpriced(shown(snapshot(scene.match, 0, []), Showing(), language))
    assert (missing, len(risky) > 1) == ([], True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_draft_says_how_each_character_plays_and_fits_the_screen(language):
    drafting = snapshot(Match.start(BOX, GameOptions(), 2, "draft")[0], 0, [])
    for first, second in zip(BOX.characters, [*BOX.characters][::-1], strict=True):
        choices = tuple(Choice(name, "character", name=name) for name in (first, second))
        question = Question(0, "character", choices, (first,), "draft")
        reply = shown(
            replace(drafting, view=replace(drafting.view, question=question)), Showing(), language
        )
        text = reply.embeds[0].description
        assert isinstance(reply.rows[0][0], Button)
        assert BOX.characters[first].flavour[language] in text
        assert FRAME + text_height(text) + controls_height(reply.rows) <= SCREEN


async def test_usual_bets_come_only_after_a_first_bet(server, scene, ann, bob):
    scene.player(at="D5", money=60)
    scene.faro("2 7 K", "2 7 K A")
    await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.press("Hint")
    assert "usual" not in panel.text + str(panel.labels)
    await panel.choose("Play Faro")
    assert "usual" not in str(panel.labels)
    await panel.press("$10 on 2")
    await panel.press("One bet is enough")
    assert "Play Faro, my usual bets · $40" in panel.labels
    assert (await server.bot.store.preferences(ann.id)).has_bet


async def test_a_faro_result_shows_the_bets_and_the_cards(server, scene, ann, bob, monkeypatch):
    scene.player(at="D5", money=60)
    scene.player(at="D6", money=60)
    game = await stage(server, scene, ann, bob, interruptions="planned")
    await has_bet_before(server, ann)
    panel = await Panel.open(server, ann)
    await panel.press("Play Faro, my usual bets")
    events = await game.games.history.events(game.id)
    [turned] = [event for event in events if isinstance(event, FaroTurned)]
    ranks = [turned.loser, turned.winner, *(e.jackpot for e in events if isinstance(e, FaroBonus))]
    monkeypatch.setattr(screen, "_FOR_ACTIONS", [screen._Attempt(Room(3), 40)])
    cramped = shown(await game.games.play.look(game.id, ann.id), Showing()).embeds[0].description
    host, guest = sorted(turned.punters, key=lambda one: one.seat)
    guests = (await Panel.open(server, bob)).text
    for text, punter in ((panel.under_the_picture, host), (cramped, host), (guests, guest)):
        assert all(f"${bet.stake} on {bet.rank}" in text for bet in punter.bets), text
        assert [rank for rank in ranks if f"**{rank}**" not in text] == []


async def test_a_card_shows_the_strength_that_it_will_have(server, scene, ann, bob):
    scene.player(at="F34", hand="A♠ 2♦")
    scene.player(at="F34", hand="5♠", character="jesse_james")
    await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    await panel.choose("Duel Bob")
    assert "Your card counts 1 less" in panel.text
    assert [label.rpartition(" ")[2] for label in panel.labels[:2]] == ["13", "2"]


async def test_the_deadline_is_told_on_opening_and_not_after_each_tap(server, scene, ann, bob):
    scene.player(at="D4")
    await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    assert "⏳" in panel.text
    await panel.choose("Work")
    assert "⏳" not in panel.text


@pytest.mark.parametrize(("last_round", "heading"), [(1, "the game ends"), (2, "your next turn")])
async def test_after_the_last_turn_no_next_one_is_promised(
    server, scene, ann, bob, last_round, heading
):
    scene.player(at="D4")
    scene.state.last_round = last_round
    await stage(server, scene, ann, bob, interruptions="planned")
    panel = await Panel.open(server, ann)
    await panel.press("End turn")
    assert f"Your plan until {heading}" in panel.text
    assert ("One Move away" in panel.text) == (last_round == 2)


async def test_a_full_purse_gets_no_button_of_no_dollars(server, scene, ann, bob):
    scene.player(at="D4", money=120)
    scene.player()
    scene.at_start_of_turn()
    scene.state.players[0].character = "doc_holliday"
    await stage(server, scene, ann, bob)
    assert "No money: your purse is full" in (await Panel.open(server, ann)).labels


async def test_a_suggestion_drops_a_remark_rather_than_halve_it(server, scene, ann, bob):
    scene.player(at="B5", money=60)
    await stage(server, scene, ann, bob)
    offers = await ann.autocomplete(server.channel, "shop", "item", "whis")
    assert offers[0]["name"].endswith(("wound them", "1 wound healed"))
