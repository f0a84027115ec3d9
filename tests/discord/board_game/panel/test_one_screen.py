"""What a player needs for the next tap is under the picture, and fits a phone.

The heights here are the bot's own estimates. `benchmarks/play/panel_height.py` asks a browser.
"""

import random
from functools import cache

import pytest
from msgspec.structs import replace

from engine.computer import Mind, decide
from engine.computer.random_play import random_answer
from engine.core.events import events_for
from engine.match import Match
from engine.options import GameOptions
from render.panel.height import FRAME, SCREEN, buttons_height, controls_height, text_height
from render.panel.page import Page, Showing
from render.words import LANGUAGES, length, words_for
from render.words.core.voice import Voice
from services.board_game.table.snapshots import GameInfo, SeatSnapshot, Tap
from tests.discord.board_game.staging import Panel, stage
from tests.discord.harness import AS_TEXT, reply_to
from tests.discord.playing import Game
from tests.engine.scene import BOX

NAMES = ("Maximiliane Wagenknecht-Müller", "Bob", "Wilhelmina", "Dan", "Eve", "Fay")
OPTIONS = GameOptions(promo=True, high_stakes=True, goals=True, neighbour_npc=True)


def snapshot(match, seat, events):
    game = GameInfo(
        id=10**17, guild_id=1, channel_id=1, host_id=1, language="en", pause=None, turn=match.turn,
        status="finished" if match.over else "running", options=OPTIONS, pace="none", invited=None,
        closes_at=None, seats=(), awaited=(),
    )  # fmt: skip
    return SeatSnapshot(
        game=game, content=BOX, view=match.view(seat), question_id="f" * 16, deadline=None,
        events=events_for(seat, events), stand_in=False,
    )  # fmt: skip


@cache
def after_taps():
    """Of good and of random play: the panel after one tap for each pair of questions."""
    found = {}
    for seed, players in enumerate((2, 4, 6)):
        match, _ = Match.start(BOX, OPTIONS, players, str(seed), saving=False)
        chance = random.Random(seed)
        while not match.over:
            seat, question = next(iter(match.questions.items()))
            answer = random_answer(question, chance)
            if chance.random() < 0.6:
                answer = decide(BOX, match.view(seat), Mind("easy"), str(seed)).answer
            tap = Tap("", question, answer, match.turn)
            events, then = match.answer(seat, answer).events, match.questions.get(seat)
            verbs = tuple(choice.verb for choice in question.pick(answer)[:1])
            shape = question.kind, verbs, then and then.kind, match.over and players
            if shape not in found:
                found[shape] = snapshot(match, seat, events), Showing(tap=tap, fresh=True)
    return list(found.values())


def shown(seen, showing, language="en"):
    return Page(Voice.at(words_for(language), BOX, seen.view.public, NAMES), seen, showing).reply()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tap_is_followed_by_its_result_on_one_screen(language):
    assert len(after_taps()) > 100
    for seen, showing in after_taps():
        reply = shown(seen, showing, language)
        text = reply.embeds[0].description
        assert not text.startswith(("📍", "**", "⚠")), "the purse or the question comes first"
        assert FRAME + text_height(text) + controls_height(reply.rows) <= SCREEN, text
        assert length(reply.text) <= 2000
        assert len(reply.rows) <= 5
        ids = [control.custom_id for row in reply.rows for control in row]
        assert len(set(ids)) == len(ids)
        assert max(map(len, ids)) <= 100


def test_heights_grow_with_each_line_that_wraps():
    assert text_height("") == 0
    assert text_height("one\ntwo") == text_height("word " * 10) == 2 * text_height("word")
    assert text_height("字" * 40) > text_height("i" * 40)
    assert buttons_height(["Work", "Hint"]) < buttons_height(["Play Faro, my usual bets"] * 2)


async def test_legends_give_way_before_the_purse_and_the_controls(server, scene, ann, bob):
    scene.player(at="D10", hand="5♠ 4♠ K♠ A♠ Q♥", money=110, nuggets=4, wp=2, gp=1, wounds=1)
    scene.player(at="D10", money=30, wp=1)
    await stage(server, scene, ann, bob)
    panel = await Panel.open(server, ann)
    for needed in ("⚠", "📍 Bank D10", "$110", "What next?"):
        assert needed in panel.under_the_picture
    assert "▸ " in panel.message.content
    assert "5♠ Payday" in panel.message.content.replace("\ufe0e", "")


async def test_the_end_of_shopping_has_a_result_line(server, scene, ann, bob):
    scene.player(at="D1", money=60)
    await stage(server, scene, ann, bob)
    await server.slash(ann, "shop", item="shotgun")
    panel = await Panel.open(server, ann)
    await panel.press("Done shopping")
    assert panel.under_the_picture.startswith("✅")


async def test_after_an_income_button_the_panel_tells_what_was_done_to_the_player(
    server, scene, ann, bob
):
    scene.player(at="D6", hand="A♠")
    scene.player(at="D6", hand="2♦", money=80)
    await stage(server, scene, ann, bob, interruptions="planned")
    panel = await Panel.open(server, ann)
    await panel.choose("Rob Bob")
    while "End turn" not in panel.labels:
        await panel.press(panel.labels[0])
    await panel.press("End turn")
    panel = Panel(bob, reply_to(await server.press(bob, "$20")))
    result = panel.under_the_picture.split("📍")[0]
    assert "$40" in result
    assert "+$20" in result
    above = panel.message.content.replace(AS_TEXT, "")
    assert not [line for line in result.splitlines() if line and line in above]


def test_a_table_without_hints_gets_no_tip_and_no_hint_button():
    seen, showing = next(
        pair for pair in after_taps() if "💡" in shown(*pair).embeds[0].description
    )
    strict = replace(seen, game=replace(seen.game, setup=replace(seen.game.setup, hints=False)))
    reply = shown(strict, showing)
    assert "💡" not in reply.text + reply.embeds[0].description
    assert not [control for row in reply.rows for control in row if ":hint:" in control.custom_id]


async def test_the_draft_and_the_first_income_tell_no_old_news(server, ann, bob):
    await Game.start(server, ann, bob)
    for member in (ann, bob):
        panel = await Panel.open(server, member)
        assert panel.under_the_picture.startswith("**Who will you be?**")
        await panel.press(panel.labels[0])
        while "Refresh" not in panel.labels and "$20" not in panel.labels:
            await panel.press(panel.labels[0])
    assert "Pick your income" in server.channel.history()[-1].content
    panels = [Panel(one, reply_to(await server.press(one, "$20"))) for one in (ann, bob)]
    [paid] = [panel for panel in panels if "What next?" in panel.under_the_picture]
    assert paid.under_the_picture.startswith("🌅")
