"""`/learn`, as a newcomer plays it."""

import json
import pickle
import re
from random import Random

import pytest

from data.content import load_content
from data.content.loading import load_lesson
from data.store.table import Person
from engine.assist.plans import Plan
from engine.computer.random_play import random_answer
from render.panel.height import FRAME, SCREEN, controls_height, text_height
from render.panel.page import Page, Showing
from render.words import words_for
from render.words.core.voice import Voice
from services.board_game.table.snapshots import PRACTICE
from tests.discord.board_game.staging import Panel
from tests.discord.harness import Server, controls, labels, privately, reply_to

STEPS = load_lesson().steps
GREEN, GREY = 3, 2


@pytest.fixture
async def server(tmp_path):
    async with Server(tmp_path / "anteup.db", pictures=False, offers_lesson=True) as server:
        yield server
        server.check()


@pytest.fixture
def ann(server):
    return server.member("Ann")


def styles(panel):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in panel.message.components]
    return [part["style"] for row in rows for part in row["components"] if part["type"] == 2]


async def follow(panel, taps=1):
    for _ in range(taps):
        first = controls(panel.message)[0]
        await panel.member.click(panel.message, custom_id=first.custom_id)


async def at_step(server, member, step):
    panel = await Panel.open(server, member, "learn")
    await follow(panel, 1 + [each.id for each in STEPS].index(step))
    return panel


async def rows_by_table(server):
    def count(db):
        names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for (name,) in names}

    return await server.bot.store.database.read(count)


@pytest.mark.parametrize("locale", ["en-US", "de"])
async def test_the_green_button_wins_in_few_taps_and_leaves_no_trace(server, locale):
    before = await rows_by_table(server)
    await server.deny(send_messages=True)
    panel = await Panel.open(server, server.member("Ann", locale=locale), "learn")
    for number in range(1, len(STEPS) + 1):
        assert styles(panel)[0] == GREEN
        assert set(styles(panel)[1:]) <= {GREY}
        await follow(panel)
        assert f"**{number}/{len(STEPS)}**" in panel.under_the_picture
    await follow(panel)
    assert len(STEPS) + 1 <= 45
    assert "game new" in panel.under_the_picture
    await server.jump(30 * 86400)
    assert server.posts == []
    after = await rows_by_table(server)
    assert {name for name in after if after[name] != before[name]} - {"facts"} == {"lessons"}


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_step_has_more_than_two_sentences(language):
    texts = [words_for(language)(f"lesson-{step.id}") for step in STEPS]
    assert [text for text in texts if len(re.findall(r"[.!?](?:\s|$)", text)) > 2] == []


def test_what_the_steps_say_has_happened_has_happened():
    lesson = load_lesson()
    match, _ = lesson.begin(load_content())
    told = {}
    for step in STEPS:
        while 1 in match.questions and (match.active == 0 or match.turn < step.turn):
            match.answer(1, lesson.rivals_answer(match))
            if match.active == 1 and 0 in match.questions:
                match.answer(0, ("Q♦",))
        me, jesse = match.public_view().players
        told[step.id] = me.lp, me.mp, me.nuggets, me.gp, jesse.wp, jesse.wounds
        if step.answer:
            match.answer(0, (step.answer,))
    assert told["ride"] == (10, 0, 2, 0, 0, 0)
    assert told["income-cards"] == (12, 0, 0, 0, 3, 1)
    assert told["defended"] == (13, 2, 0, 0, 3, 2)
    assert told["to-saloon"] == (15, 3, 0, 0, 0, 3)
    assert told["gambler"][3] == 1
    assert lesson.progress(match, Plan()) == len(STEPS)


async def test_it_is_resumed_after_a_restart_and_in_a_dm(server, ann):
    old = await at_step(server, ann, "deposit")
    await server.restart()
    await follow(old)
    assert "**5/" in old.text
    in_dm = reply_to(await ann.user.slash("learn"))
    assert labels(in_dm)[0] == "Let Jesse play"


async def test_a_detour_is_played_and_one_button_leads_back(server, ann):
    panel = await at_step(server, ann, "prospect")
    await panel.press("End turn")
    assert panel.labels[:2] == ["Back to the lesson", "Let Jesse play"]
    await panel.press("Let Jesse play")
    assert "Pick your income" in panel.text
    await panel.press("Back to the lesson")
    assert (panel.labels[0], "**2/" in panel.text) == ("Prospect", True)
    assert "✅" not in panel.text, "the tap that was taken back is told no more"


async def test_a_harmless_detour_and_undo_stay_in_the_lesson(server, ann):
    panel = await at_step(server, ann, "deposit")
    await panel.press("Undo")
    assert "**3/" in panel.text
    await follow(panel, len(STEPS) - 4)
    await panel.choose("$10" if "$10" in panel.labels else panel.labels[1])
    assert f"**{len(STEPS)}/" in panel.text


@pytest.mark.parametrize("step", ["prospect", "wait"])
async def test_every_button_of_its_panel_works(server, step):
    for number in range(len((await at_step(server, server.member("Ann"), step)).labels)):
        panel = await at_step(server, server.member(f"Bob{number}"), step)
        control = controls(panel.message)[number]
        if control.options or control.label == "Note":
            continue
        said = privately(await panel.member.click(panel.message, custom_id=control.custom_id))
        assert not re.search("no game|went wrong|<#0>", said), control.label


@pytest.mark.parametrize("language", ["en", "de"])
async def test_no_legal_answer_is_a_dead_end(server, language):
    """At every step one random answer, and then the way back, on a panel that fits a phone."""
    who, chance = Person(7, "Ann"), Random(language)
    practice = server.bot.games.practice(who.id)
    seen = await practice.begin(who)

    def check(seen):
        voice = Voice.at(words_for(language), seen.content, seen.view.public, seen.game.names)
        reply = Page(voice, pickle.loads(pickle.dumps(seen)), Showing()).reply()
        ids = [control.custom_id for row in reply.rows for control in row]
        assert (
            len(reply.rows) <= 5,
            len(ids),
            "🎓" in json.dumps(reply.embeds, ensure_ascii=False),
        ) == (True, len(set(ids)), True)
        assert (
            FRAME + text_height(reply.embeds[0].description) + controls_height(reply.rows) <= SCREEN
        )

    while step := seen.coaching.step:
        check(seen)
        if not step.answer:
            seen = await practice.plans.change(PRACTICE, who, step.planned)
            seen = seen if step.defend else await practice.let_rival_play(who)
            continue
        detour = random_answer(seen.view.question, chance)
        seen = await practice.play.answer(PRACTICE, who, seen.question_id, detour)
        check(seen)
        if seen.coaching.done is None:
            seen = await practice.back_on_track(who)
            assert seen.coaching.step == step
            seen = await practice.play.answer(PRACTICE, who, seen.question_id, (step.answer,))
    assert seen.view.public.scores[0].seat == 0


async def test_privacy_lists_and_erases_it(server, ann):
    panel = await at_step(server, ann, "ride")
    assert "Your place in" in privately(await server.slash(ann, "privacy"))
    await server.press(ann, words_for("en")("privacy-erase"))
    await server.press(ann, words_for("en")("privacy-confirm"))
    assert (await rows_by_table(server))["lessons"] == 0
    stale = await ann.click(panel.message, custom_id=controls(panel.message)[0].custom_id)
    assert "is gone" in privately(stale)


async def test_it_is_offered_once_and_only_for_a_first_game(server, ann):
    def offers(member):
        return sum("Learn by playing" in labels(each) for each in server.messages(member))

    bob, cat = server.member("Bob"), server.member("Cat")
    await server.slash(cat, "learn")
    await server.press(cat, "Saddle up")
    await server.slash(ann, "game new")
    for member, label in [(bob, "Join"), (bob, "Leave"), (bob, "Join"), (cat, "Join")]:
        await server.press(member, label)
    assert [offers(member) for member in (ann, bob, cat)] == [1, 1, 0]
    assert "Become a legend" in privately(await server.press(bob, "Learn by playing"))


async def test_a_player_of_earlier_games_is_not_offered_it(server, ann):
    await server.slash(ann, "game new")
    await server.bot.store.database.write(lambda db: db.execute("DELETE FROM lessons"))
    elsewhere = server.guild.create_text_channel("jail")
    await ann.slash(elsewhere, "game new")
    assert not any("Learn by playing" in labels(each) for each in server.messages(ann, elsewhere))


async def test_it_heads_help(server, ann):
    page = reply_to(await server.slash(ann, "help"))
    assert labels(page)[0] == "Learn by playing"
