"""A refused command says what would work, and that does work."""

import re
from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from cogs.board_game.actions import command_specs as specs
from cogs.board_game.actions.handlers import Moment, interpret
from cogs.common.refusals import DeclinedError
from engine.assist.plans import Plan
from render.words import words_for
from render.words.core.voice import LOCATION, Voice
from tests.discord.board_game.staging import stage, stored, view_of
from tests.discord.harness import privately
from tests.engine.random_games import answers, random_game
from tests.engine.scene import BOX

NAMES = ("Ann", "Bob", "Cleo", "Dusty", "Eli", "Flo")
COMMANDS = {spec.message.removeprefix("command-"): spec for spec in specs.SPECS if spec.option}


def typed(match, seat, voice, command, text):
    """None if the game accepts it, and otherwise the refusal."""
    spec, view = COMMANDS[command], match.view(seat)
    at_action = view.question.kind == "action"
    refusals = {verb: match.why_not(seat, verb) for verb in spec.verbs} if at_action else {}
    try:
        moment = Moment(SimpleNamespace(plan=Plan()), voice, view, refusals)
        view.question.pick(interpret(moment, spec, text)[0].answer)
    except DeclinedError as error:
        return str(error)
    return None


def attempts(voice, view, chance):
    if view.question.kind == "action":
        for space in chance.sample(sorted(BOX.spaces), 2):
            yield "move", chance.choice([space, f"toward {space}", voice.region(space)])
        yield "move", voice.words(chance.choice([*LOCATION.ids.values()]))
        yield "move", chance.choice(["train", "bandit", *NAMES[:2]])
    usable = [name for name, spec in COMMANDS.items() if spec.choices(view.question)]
    yield chance.choice(usable), chance.choice(["", "xyzzy", "1", "bob"])


def advice_in(voice, command, refusal):
    """Each command that it spells out, and each choice that it lists."""
    named = {voice.words(f"command-{name}"): name for name in COMMANDS}
    for name, text in re.findall(r"`/(\S+) ([^`]+)`", refusal):
        yield named[name], text
    for listed in re.findall(r"^- ([^`\n…][^`\n]*)$", refusal, re.MULTILINE):
        yield command, re.sub(r"\\(.)", r"\1", listed)


@pytest.mark.parametrize(("seed", "language"), [(0, "en"), (3, "de")])
def test_whatever_a_refusal_advises_is_accepted(seed, language):
    (match, _), chance, advised = random_game(seed, saving=False), Random(seed), Counter()
    for step, (seat, answer) in zip(range(150), answers(match, seed), strict=False):
        view = match.view(seat)
        voice = Voice.at(words_for(language), BOX, view.public, NAMES)
        for command, text in attempts(voice, view, chance) if step % 2 else ():
            refusal = typed(match, seat, voice, command, text) or ""
            for advice in advice_in(voice, command, refusal):
                assert typed(match, seat, voice, *advice) is None, (command, text, refusal, advice)
                advised[advice[0]] += 1
        match.answer(seat, answer)
    assert (advised["move"] > 5, len(advised) > 2) == (True, True)


@pytest.mark.parametrize("text", ["toward D5", "D5", "bank", "darkrock"])
@pytest.mark.parametrize("offer", [0, 1], ids=["fight", "round"])
async def test_a_blocked_way_offers_the_fight_and_the_way_round(
    server, scene, ann, bob, text, offer
):
    scene.bandits("X1")
    scene.player(at="C1", hand="K♠")
    game = await stage(server, scene, ann, bob)
    before = await stored(game)
    refusal = privately(await server.slash(ann, "move", to=text))
    assert "is blocked by a bandit on X1" in refusal
    assert await stored(game) == before
    fight, round_about = offers = re.findall(r"`/move (\w+)`", refusal)
    assert fight == "X1" != round_about
    await server.slash(ann, "move", to=offers[offer])
    assert (await view_of(game, ann)).me.space == offers[offer]


async def test_the_way_round_can_be_picked_from_the_list_and_never_turns_back(
    server, scene, ann, bob
):
    scene.bandits("X1")
    scene.player(at="C1")
    game, visited = await stage(server, scene, ann, bob), ["C1"]
    first, *_ = await ann.autocomplete(server.channel, "move", "to", "toward D5")
    assert "The way round" in first["name"]
    for text in (first["value"], "toward D5"):
        await server.slash(ann, "move", to=text)
        visited.append((await view_of(game, ann)).me.space)
    assert len(set(visited)) == 3


@pytest.mark.parametrize(
    ("command", "options", "why"),
    [
        ("heist", {"target": "train"}, "on the train's space. The nearest is V11"),
        ("heist", {"target": "bank"}, "at the bank"),
        ("travel", {"to": "pass"}, "mountain pass"),
    ],
)
async def test_a_refusal_is_about_what_was_named(server, scene, ann, bob, command, options, why):
    scene.player(at="D6")
    await stage(server, scene, ann, bob)
    assert why in privately(await server.slash(ann, command, **options))


@pytest.mark.parametrize("card", ["ace", "Ace of Spades", "Ass", "Pik-Ass"])
async def test_a_rival_may_be_misspelt_and_a_card_spelt_out(server, scene, ann, bob, card):
    scene.player(at="D6", hand="A♠ 4♥")
    scene.player(at="D6")
    game = await stage(server, scene, ann, bob)
    await server.slash(ann, "fight", choice="duel bbo")
    await server.slash(ann, "fight", choice=card)
    assert "A♠" not in (await view_of(game, ann)).hand


@pytest.mark.parametrize(
    ("typed_list", "items", "says"),
    [
        ("mustang, rifle", {"mustang": False, "rifle": False}, ""),
        ("rifle and upgrade rifle", {"rifle": True}, ""),
        ("mustang, rifle, revolver", {}, "That comes to $110, and you have $100"),
        ("mustang, mule", {}, "doesn't stock the Mule"),
    ],
)
async def test_a_shopping_list_is_bought_whole_or_not_at_all(
    server, scene, ann, bob, typed_list, items, says
):
    scene.player(at="D1", money=100)
    game = await stage(server, scene, ann, bob)
    assert says in privately(await server.slash(ann, "shop", item=typed_list))
    view = await view_of(game, ann)
    assert (view.me.items, view.question.kind) == (items, "action")
