"""Content, hands, standings and the board, described from their data."""

import re

import pytest
from msgspec.structs import replace

from data.content import load_content
from engine.box.content import Traits
from engine.box.rewards import Reward, either
from engine.core.events import Score
from render.words import LANGUAGES, length
from render.words.core import describe
from render.words.overview import status
from render.words.overview.board_text import board_text
from render.words.reference.entries import entry
from tests.words.games import LONG_NAMES, SEEDS, played, scene, voice_for

each_language = pytest.mark.parametrize("language", LANGUAGES)
#: These only qualify another field.
QUALIFIERS = {
    "even_if_wanted": {"mp": 1},
    "gravel_cards": {"dice": 1},
    "upgraded": {"item": "mule"},
}
SAMPLES = {"item": "mount", "upgrade": "any", "choice": (Reward(lp=1),), "powers": ("rifle",)}


@pytest.mark.parametrize(
    ("reward", "english", "german"),
    [
        (Reward(), "nothing", "nichts"),
        (Reward(money=30, cards=1), "$30 and 1 card", "30 $ und 1 Karte"),
        (Reward(lp=-1, wounds=2), "−1 LP and 2 wounds", "−1 LP und 2 Verletzungen"),
        (Reward(item="mule", upgraded=True), "Mule+", "Maultier+"),
        (
            replace(either(Reward(mp=1), Reward(wp=2, money=10)), nuggets=1),
            "1 nugget, and then 1 Marshal point or $10 + 2 Wanted points",
            "1 Nugget und dazu 1 Marschall-Punkt oder 10 $ + 2 Wanted-Punkte",
        ),
    ],
)
def test_a_reward_reads_as_a_list(reward, english, german):
    assert describe.reward(voice_for("en"), reward) == english
    assert describe.reward(voice_for("de"), reward).replace("\xa0", " ") == german


@each_language
@pytest.mark.parametrize(("shape", "tell"), [(Reward, describe.reward), (Traits, describe.traits)])
def test_no_field_of_a_reward_or_an_ability_goes_unmentioned(language, shape, tell):
    voice = voice_for(language)
    for field in shape.__struct_fields__:
        without = shape(**QUALIFIERS.get(field, {}))
        assert tell(voice, replace(without, **{field: SAMPLES.get(field, 1)})) != tell(
            voice, without
        )


@each_language
def test_every_power_fits_beside_a_choice(language):
    words = voice_for(language).words
    assert [name for name in describe.POWER.ids.values() if length(words(name)) > 100] == []


def test_an_overridden_item_is_described_from_its_new_numbers_and_marked_as_ours():
    box = load_content()
    mule = replace(box.items["mule"], basic=Traits(speed=6), price=90, source="house")
    voice = voice_for("en", content=replace(box, items={**box.items, "mule": mule}))
    assert "Mount · $90.\nMove up to 6 steps." in entry(voice, mule)
    assert "House design" in entry(voice, mule)
    assert "The published effect" in entry(voice, box.items["mule"])


def test_a_hand_is_strongest_first_and_says_what_each_card_does():
    view = replace(scene(), hand=("3♥", "K♠", "3♣"))
    assert status.hand(voice_for("en"), view).splitlines() == [
        "**K♠ Determination** · Action: gain 2 actions",
        "**3♥ 3♣ Sprint** · After a Move: go 2 more steps",
    ]


def test_belongings_mark_a_locked_ability_and_a_weapon_that_is_not_in_use():
    view = scene(items={"revolver": False, "rifle": True}, weapon="revolver")
    ability, _, rifle = status.belongings(voice_for("en"), view).splitlines()
    assert ability.startswith("**Bass Reeves** (from 5 LP)")
    assert rifle.startswith("**Rifle+** (stowed)")


def test_standings_put_the_leader_first():
    public = scene(lp=1, wp=2).public
    public = replace(public, players=(*public.players[:2], replace(public.players[2], lp=12)))
    assert status.standings(voice_for("en"), public).splitlines() == [
        "`12 LP` **Cleo** · $20",
        "` 1 LP` **Ada** · $20 · Wanted 2",
        "` 0 LP` **Bob** · $20",
    ]


def test_a_final_score_is_itemised():
    score = Score(seat=1, place=1, total=18, track=15, legendary=4, wounds=-1)
    assert status.final_scores(voice_for("en"), [score]) == (
        "🥇 **Bob**: **18 LP**\n-# 15 in play · legendary tokens +4 · wounds −1"
    )


@each_language
def test_the_text_board_names_the_space_of_everything_on_the_board(language):
    for public in (played(seed).end for seed in SEEDS):
        pages = board_text(voice_for(language, public, LONG_NAMES), public)
        pieces = [public.sheriff, public.train, public.next_stop, *public.bandits, *public.tokens]
        pieces += [*public.frontier, *public.nuggets, *(player.space for player in public.players)]
        assert set(pieces) <= set(re.findall(r"[A-Z]\d+", " ".join(pages)))
        assert all(length(page) <= 2000 for page in pages)


@each_language
def test_a_players_own_page_fits_a_message_from_the_draft_to_the_end(language):
    for view in (view for seed in SEEDS for view in played(seed).views[::15]):
        voice = voice_for(language, view.public)
        parts = [tell(voice, view) for tell in (status.purse, status.hand, status.belongings)]
        assert length("\n".join(parts)) <= 4000
        assert board_text(voice, view.public)
