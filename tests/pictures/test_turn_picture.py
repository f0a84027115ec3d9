"""The public pictures of the board."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageStat

from data.content import load_content
from engine.box.board import Location
from engine.core.events import Moved, Score
from engine.core.views import StoryView
from engine.match import Match
from engine.options import GameOptions
from render.pictures.board import board_picture
from render.pictures.icons import Symbol, piece, place_icon
from render.pictures.kit.tokens import seat_token
from render.pictures.map.geometry import survey_of
from render.pictures.map.whole import printed_map, whole_map
from render.pictures.seat_styles import token_of
from render.pictures.standings import standings
from render.pictures.turn import PRINTING, draw_turn, turn_picture
from render.words import words_for
from tests.pictures.scenes import (
    HOSTILE,
    NAMES,
    crowded,
    opened,
    opening,
    voice_of,
    with_players,
)


def spot(space):
    return printed_map(survey_of(load_content()), words_for("en"), PRINTING).spot(space)


def drawn_map(view):
    return whole_map(voice_of(view), view, PRINTING)


def around(image, space, reach):
    x, y = spot(space)
    return image.crop((x - reach, y - reach, x + reach, y + reach))


def difference(one, other):
    """The mean, in greyscale, from 0 to 255."""
    return ImageStat.Stat(ImageChops.difference(one.convert("L"), other.convert("L"))).mean[0]


def empty():
    view = with_players(opening().public, *[{"space": f"V{n}"} for n in range(1, 7)])
    return replace(view, bandits=(), tokens={}, high_rollers=(), nuggets={}, frontier={}, moves=())


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("names", [NAMES, HOSTILE], ids=["plain", "hostile"])
def test_the_busiest_turn_picture_stays_under_600_kb_whatever_the_names(names, language):
    view = with_players(crowded(), *[{"space": s} for s in ("M7", "D6", "C3", "S5", "F16", "F31")])
    picture = turn_picture(voice_of(view, names, language), view)
    assert len(picture.data) < 600_000
    assert (opened(picture).format, opened(picture).size) == ("JPEG", (1600, 1346))


def test_each_figure_stands_uncovered_on_its_space_even_among_neighbours():
    spaces = ("B3", "B5", "B2", "B1", "B6", "B7")
    view = replace(with_players(empty(), *[{"space": s} for s in spaces]), sheriff="B5")
    image = drawn_map(view)
    for seat, space in enumerate(spaces):
        middle = token_of(voice_of(view), seat, 88).crop((34, 34, 54, 54))
        assert difference(around(image, space, 10), middle) < 20, space


@pytest.mark.parametrize("space", ["R4", "M1", "F40", "B3", "F3"])
def test_each_of_six_figures_on_one_space_is_seen_whole(space):
    view = crowded(space)
    image = drawn_map(view).tobytes()
    for seat in range(6):
        token = token_of(voice_of(view), seat, 65).convert("RGB")
        for row in (24, 32, 44):
            assert token.crop((27, row, 38, row + 1)).tobytes() in image


@pytest.mark.parametrize(
    ("change", "space"),
    [
        ({"sheriff": "F25"}, "F25"),
        ({"bandits": ("S2",)}, "S2"),
        ({"tokens": {"S1": "claim_jumper"}}, "S1"),
        ({"high_rollers": ("B1",)}, "B1"),
        ({"nuggets": {"F31": 2}}, "F31"),
        ({"frontier": {"F21": 12}}, "F21"),
        ({"train": "F35"}, "F35"),
        ({"next_stop": "F35"}, "F35"),
        ({"moves": (Moved(0, ("F19", "F20", "F27"), "ride"),)}, "F20"),
        ({"moves": (Moved(0, ("X1", "north_mesa", "S3"), "ride"),)}, "north_mesa"),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else value,
)
def test_each_thing_on_the_board_is_drawn_where_it_is(change, space):
    before, after = drawn_map(empty()), drawn_map(replace(empty(), **change))
    assert around(before, space, 60) != around(after, space, 60)
    assert around(before, "C3", 60) == around(after, "C3", 60)


def test_the_tracks_markers_and_stories_are_drawn_under_the_map():
    view = with_players(empty(), {"mp": 0, "wp": 0, "gp": 0})
    views = [
        view,
        *(with_players(view, {track: 4}) for track in ("lp", "mp", "wp", "gp")),
        replace(view, markers={}),
        replace(view, stories=(StoryView("spend", (), 3), StoryView("legend", (1,), 3))),
        replace(view, stories=(StoryView("points", (), 3), StoryView("legend", (1,), 3))),
        replace(view, last_round=3),
    ]
    bands = [draw_turn(voice_of(v), v).crop((0, 1084, 1600, 1346)).tobytes() for v in views]
    assert len(set(bands)) == len(views)


def test_the_standings_crown_the_leaders_but_nobody_while_all_are_level():
    level = opening(3).public
    assert not any(standing.leads for standing in standings(level))
    ranked = standings(with_players(level, {"lp": 4}, {"lp": 9}, {"lp": 9}))
    assert [(lp, leads) for _, lp, leads in ranked] == [(9, True), (9, True), (4, False)]


def test_the_final_score_replaces_the_track_and_a_tie_break_picks_the_crown():
    scores = (Score(seat=2, place=1, total=20, track=9), Score(seat=0, place=2, total=20, track=17))
    assert standings(replace(opening(3).public, scores=scores)) == [(2, 20, True), (0, 20, False)]


def test_the_man_in_black_is_in_the_standings_and_on_the_map():
    view = opening(2).public
    assert "Man in Black: 0 LP, Rail station V11." in turn_picture(voice_of(view), view).alt
    assert around(drawn_map(view), "V11", 30) != around(drawn_map(empty()), "V11", 30)


def test_a_name_we_cannot_draw_looks_just_like_the_characters_name():
    view = opening(3).public
    character = voice_of(view).character(0)
    japanese, plain = (voice_of(view, (name, "Ben", "Cleo")) for name in ("山田太郎", character))
    assert turn_picture(japanese, view).data == turn_picture(plain, view).data
    assert "山田太郎" in turn_picture(japanese, view).alt


@pytest.mark.parametrize(
    "sprites",
    [
        lambda: [seat_token(seat, "A", 19) for seat in range(6)],
        lambda: [piece(symbol, 26) for symbol in get_args(Symbol)],
        lambda: [place_icon(location, 26) for location in get_args(Location)],
    ],
    ids=["seats", "pieces", "places"],
)
def test_small_and_in_greyscale_no_two_pieces_look_alike(sprites):
    for one, other in combinations(sprites(), 2):
        outlines = difference(one.getchannel("A"), other.getchannel("A"))
        assert max(outlines, difference(one, other)) > 15


def test_the_alt_text_says_who_leads_and_who_is_where():
    view = crowded()
    alt = turn_picture(voice_of(view), view).alt
    leader = "Ben (Jesse James): 23 LP, in the lead, $120, 7 Wanted points, Saloon R4."
    assert alt.startswith(f"The map in round 9. Cleo is to play. {leader}")
    assert "Train: F17, next stop F1. Sheriff: R4." in alt
    assert "Cleo ist an der Reihe." in board_picture(voice_of(view, language="de"), view).alt


def test_the_board_can_be_drawn_during_the_draft():
    view = Match.start(load_content(), GameOptions(), 2, "draft")[0].public_view()
    for draw in (turn_picture, board_picture):
        assert "choosing their characters" in draw(voice_of(view, ("🎲", "Ben")), view).alt


def test_threads_drawing_at_once_get_the_same_pictures_as_one_alone():
    views = [crowded(), opening().public, opening(2).public] * 2

    def draw(view):
        return turn_picture(voice_of(view), view)

    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(draw, views))
    assert together == [draw(view) for view in views]
    assert pickle.loads(pickle.dumps(together[0])) == together[0]


def test_every_cache_is_bounded():
    modules = [module for name, module in sys.modules.items() if name.startswith("render.pictures")]
    caches = [f for module in modules for f in vars(module).values() if hasattr(f, "cache_info")]
    assert len(caches) > 20
    assert [cache for cache in caches if cache.cache_info().maxsize is None] == []
