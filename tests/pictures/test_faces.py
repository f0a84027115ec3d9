"""The portraits, the scenes that use them, and names that must not be confused."""

from itertools import combinations
from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from data.artwork import artwork
from data.content import load_content
from engine.box.content import Kit
from engine.box.faro import Bet
from engine.box.poker_hands import Category
from engine.core import events as ev
from engine.core.questions import MAN_IN_BLACK
from engine.faro_night.house import HABITS
from render.pictures.kit.palette import PARCHMENT
from render.pictures.moments import moment_picture
from render.pictures.moments.notices import draft_picture
from render.pictures.portraits import Likeness, bust, likeness_of
from render.pictures.seat_styles import fitted_name, token_of
from render.pictures.turn import turn_picture
from tests.pictures.scenes import HOSTILE, NAMES, crowded, opened, opening, voice_of

DUEL = ev.FightEnded("duel", (ev.Fighter(1, "K♥", 13), ev.Fighter(MAN_IN_BLACK, "Q", 12)), True)
WANTED = ev.Changed(0, "wp", 3, "heist")
FLOP = ("Q♥", "Q♦", "7♠")
HANDS = (
    ev.ShownHand(None, ("A♠", "K♠"), FLOP, Category.PAIR),
    ev.ShownHand(3, ("7♥", "7♦"), FLOP, Category.FULL_HOUSE),
)
PUNTERS = tuple(ev.Punter(seat, (Bet("K", 30),)) for seat in range(6))
MOMENTS = (
    DUEL,
    ev.Arrested(4, "D4"),
    ev.Showdown("poker", FLOP, HANDS, (3,), 70),
    ev.Showdown("high_stakes", FLOP, (), (2,), 30),
    ev.FaroTurned(("K", "4", "2"), PUNTERS, "4", "K"),
    ev.FaroBonus(PUNTERS[:1], "K"),
    ev.Flipped(None, "events", next(iter(load_content().events))),
    ev.Flipped(2, "stories", next(iter(load_content().stories))),
    ev.EndTriggered(1, 9),
    ev.CharacterChosen(0, "kit_carson", "S1"),
)


def on_paper(sprite):
    return Image.alpha_composite(Image.new("RGBA", sprite.size, PARCHMENT), sprite).convert("L")


def test_everybody_has_a_portrait_and_no_part_is_spare():
    art = artwork()
    assert art.characters.keys() == load_content().characters.keys()
    assert {"sheriff", "man_in_black", "dealer", *HABITS} <= art.others.keys()
    worn = {
        part for each in (*art.characters.values(), *art.others.values()) for part in each.parts
    }
    assert worn == art.parts.keys()


def test_at_48_pixels_and_in_greyscale_no_two_portraits_look_alike():
    everyone = [Likeness(sitter, True) for sitter in artwork().characters]
    everyone += [Likeness(sitter) for sitter in ("sheriff", "man_in_black", "dealer", *HABITS)]
    small = {who.sitter: on_paper(bust(who, 48)) for who in everyone}
    for one, other in combinations(small, 2):
        assert ImageStat.Stat(ImageChops.difference(small[one], small[other])).mean[0] > 12


@pytest.mark.parametrize(
    ("kit", "life"),
    [(Kit(mp=1), "lawman"), (Kit(wp=2), "outlaw"), (Kit(gp=1), "gambler"), (Kit(), "drifter")],
)
def test_a_content_folders_character_is_dressed_for_their_kit(kit, life):
    # Even one whose id is that of somebody in the artwork who is no character.
    character = replace(load_content().characters["kit_carson"], id="dealer", kit=kit)
    who = likeness_of(character)
    assert who.sitter == f"unknown_{life}"
    assert bust(who, 48) != bust(likeness_of(replace(character, id="my_own")), 48)


def test_a_figure_with_a_face_keeps_its_seats_shape():
    voice = voice_of(opening().public)
    lower = [token_of(voice, seat, 88).getchannel("A").crop((0, 44, 88, 88)) for seat in range(6)]
    for one, other in combinations(lower, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 10


@pytest.mark.parametrize(
    "names",
    [
        ("Bartholomew the Great", "Bartholomew the Small"),
        ("W" * 31 + "1", "W" * 31 + "2"),
        ("The Magnificent Seven", "The Magnificent Seven Jr", "The Magnificent Eight"),
        ("Long Rider Smith 1", "Long Rider Smith 2", "Long Rider Jones 1", "Long Rider Jones 2"),
        ("Bartholomew Longname",) * 3,
        ("Ann 🎲", "Ann 🤠"),
    ],
)
def test_long_names_that_begin_alike_differ_on_their_flags(names):
    voice = voice_of(opening().public, names)
    for size in (22, 38):
        flags = {fitted_name(voice, seat, size, size * 6)[0] for seat in range(len(names))}
        assert len(flags) == len(names)


@pytest.mark.parametrize(("names", "language"), [(NAMES, "en"), (HOSTILE, "de")])
def test_each_moment_has_a_scene_that_leaves_the_post_no_taller(names, language):
    view = crowded()
    voice, seen = voice_of(view, names, language), set()
    for moment in MOMENTS:
        picture = turn_picture(voice, view, [moment, WANTED])
        assert opened(picture).size == (1600, 1360)
        assert len(picture.data) < 600_000
        assert all(
            f"{voice.name(seat)} ({voice.character(seat)})" in picture.alt for seat in (0, 3)
        )
        seen.add(picture.data)
    assert len(seen) == len(MOMENTS)


def test_the_first_moment_that_has_a_scene_is_shown_and_the_poster_hangs_beside_it():
    view = crowded()
    voice, dull = voice_of(view), ev.TrainMoved("F1")
    picture = moment_picture(voice, view, [dull, DUEL, ev.Arrested(4, "D4"), WANTED])
    assert picture.alt == "Duel. Ben: K♥. Man in Black: Q. Ben wins. A Wanted poster of Ann."
    assert moment_picture(voice, view, [WANTED]).alt == "A Wanted poster of Ann."
    assert moment_picture(voice, view, [dull, ev.Changed(0, "wp", -3, "arrest")]) is None


@pytest.mark.parametrize("table", get_args(ev.Table))
def test_any_card_that_is_turned_over_can_be_shown(table):
    view = opening().public
    voice, entry = voice_of(view), next(iter(getattr(load_content(), table).values()))
    picture = moment_picture(voice, view, [ev.Flipped(0, table, entry.id)])
    assert picture.alt.startswith(voice.title(entry).rstrip(".!"))


def test_the_draft_shows_who_is_on_offer():
    picture = draft_picture(voice_of(opening().public), ["wild_bill", "poker_alice"])
    assert picture.alt == "Portraits of Wild Bill Hickok and Poker Alice."
