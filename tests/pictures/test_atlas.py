"""The map is worked out from the content, and never lies about it."""

import math
from itertools import combinations

import msgspec
import pytest
from msgspec.structs import replace

from data.content import load_content
from engine.box.content import Content
from render.pictures.board import board_picture
from render.pictures.kit.pen import between
from render.pictures.map.geometry import survey_of
from render.pictures.map.label_placement import VITAL, LabelPlacer, beside
from render.pictures.map.plane import paces
from render.pictures.map.terrain import terrain
from render.pictures.map.whole import printed_map
from render.pictures.surroundings import close_up
from render.pictures.turn import PRINTING
from render.words import words_for
from tests.pictures.scenes import asked_to_move, crowded, opened, voice_of


@pytest.fixture
def survey():
    return survey_of(load_content())


def inked(survey, one, other):
    """Whether a dark line runs all the way from one space to the other, through no third."""
    ground, start, end = terrain(survey), survey.spots[one], survey.spots[other]
    points = [between(start, end, share / 20) for share in range(1, 20)]
    thirds = (survey.spots[space] for space in survey.plan.spaces if space not in (one, other))
    return all(ground.getpixel((int(x), int(y)))[0] < 175 for x, y in points) and all(
        math.dist(third, point) > 30 for third in thirds for point in points
    )


def test_a_trail_is_drawn_between_neighbours_and_between_no_others(survey):
    spaces = survey.plan.spaces
    drawn = {pair for pair in combinations(spaces, 2) if inked(survey, *pair)}
    assert drawn == {(a, b) for a, b in combinations(spaces, 2) if b in spaces[a].next}


def test_no_trail_runs_under_a_space_that_it_does_not_join(survey):
    sheet = printed_map(survey, words_for("en"), PRINTING)
    for trail in survey.trails:
        along = [point for point, _ in paces([sheet.project(end) for end in trail], 3)]
        for space in survey.plan.spaces:
            if survey.spots[space] not in trail:
                gap = min(math.dist(point, sheet.spot(space)) for point in along)
                assert gap > sheet.radius(space), (space, trail)


def test_the_river_and_the_railway_run_clear_of_every_space(survey):
    for space in survey.plan.spaces:
        course = survey.river + survey.railway
        assert min(math.dist(survey.spots[space], point) for point in course) > 36, space


def test_the_railway_calls_at_each_stop(survey):
    rails = survey.rails_between("V11", "F17")
    assert math.dist(rails[0], survey.spots["V11"]) < 90
    assert math.dist(rails[-1], survey.spots["F17"]) < 90
    assert survey.rails_between("F17", "V11") == rails[::-1]
    for stop in survey.plan.layout.train_stops:
        assert min(math.dist(survey.spots[stop], point) for point in survey.railway) < 90


def test_every_region_is_named_on_its_own_ground(survey):
    assert survey.titles.keys() == survey.plan.regions.keys()
    for region, ((left, top, right, bottom), _) in survey.titles.items():
        middle = ((left + right) / 2, (top + bottom) / 2)
        spaces = sorted(survey.plan.spaces, key=lambda s: math.dist(survey.spots[s], middle))
        assert region in {survey.plan.spaces[space].region for space in spaces[:2]}


def test_games_with_their_own_copy_of_a_map_share_one_survey(survey):
    copy = msgspec.json.decode(msgspec.json.encode(load_content()), type=Content)
    assert survey_of(replace(copy, stories={})) is survey


def test_a_hosts_own_map_is_drawn_even_mirrored_tiny_and_without_mesas(survey):
    box = load_content()
    spaces = {k: replace(s, at=(500 - s.at[0] // 5, s.at[1] // 5)) for k, s in box.spaces.items()}
    spaces["M2"] = replace(spaces["M2"], colour="mauve", at=spaces["M3"].at)
    content = replace(box, spaces=spaces, mesas={})
    own = survey_of(content)
    assert own.spots["F40"][0] < 300 < 2100 < own.spots["M1"][0]
    view = crowded()
    voice = voice_of(view, content=content)
    assert board_picture(voice, view).data != board_picture(voice_of(view), view).data
    assert opened(close_up(voice, asked_to_move(view, 0, 2))).width <= 1400


def test_a_label_goes_where_it_hides_nothing_and_stays_on_the_sheet():
    room = LabelPlacer((400, 300))
    room.take((0, 0, 400, 160), VITAL)
    x, y = room.claim((120, 40), beside((390, 150), (120, 40), 20))
    assert x + 60 <= 400
    assert y - 20 >= 160


def test_an_optional_label_is_left_out_rather_than_hide_something():
    room = LabelPlacer((400, 300))
    assert room.claim_if_clear((120, 40), [(200, 150)]) == (200, 150)
    assert room.claim_if_clear((120, 40), [(210, 160)]) is None
