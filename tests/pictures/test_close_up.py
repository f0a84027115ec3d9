"""The private close-up must be wholly readable, and mark just what the picker offers."""

import pytest
from msgspec.structs import replace

from data.content import load_content
from engine.core.questions import Choice
from engine.match import Match
from engine.options import GameOptions
from render.pictures import surroundings
from render.pictures.surroundings import close_up
from tests.pictures.scenes import asked_to_move, crowded, opened, opening, voice_of, with_players


@pytest.fixture
def sheets(monkeypatch):
    """Those that the next close-up is made of."""
    made, draw = [], surroundings.draw_pieces

    def noting(sheet, *arguments, **options):
        made.append(sheet)
        draw(sheet, *arguments, **options)

    monkeypatch.setattr(surroundings, "draw_pieces", noting)
    return made


def marked(sheets):
    looks = ((sheet, space, look) for sheet in sheets for space, look in sheet.looks.items())
    return {
        s: look
        for sheet, s, look in looks
        if look in ("open", "costly") and sheet.shows(s, 60 * sheet.across)
    }


@pytest.mark.parametrize("start", ["M1", "V13", "X1", "S8", "F1", "B4", "F40"])
@pytest.mark.parametrize(("steps", "extra"), [(2, 0), (5, 2)])
def test_every_space_in_reach_is_marked_and_legible_on_a_phone(sheets, start, steps, extra):
    view = asked_to_move(with_players(opening().public, {"space": start}), 0, steps, extra)
    picture = close_up(voice_of(view.public), view)
    offered = {c.space: "costly" if c.boosts else "open" for c in view.question.choices}
    assert marked(sheets) == offered
    assert sheets[0].shows(start, 60 * sheets[0].across)
    assert sheets[0].sizes.label * 400 / opened(picture).width >= 9.5


def test_a_space_that_is_also_in_reach_for_nothing_is_not_marked_as_costly(sheets):
    choices = [Choice("a", "move", "D6"), Choice("b", "move", "D6", boosts=("sprint",))]
    close_up(voice_of(crowded()), opening(), choices)
    assert marked(sheets) == {"D6": "open"}


def test_choices_on_both_boards_get_a_sheet_each(sheets):
    towns = sorted(load_content().board.towns)
    picture = close_up(voice_of(crowded()), opening(), [Choice(s, "space", s) for s in towns])
    assert sorted(marked(sheets)) == towns
    assert len(sheets) == 2
    assert opened(picture).width == 800


def test_a_rail_journey_shows_the_far_board_alone(sheets):
    view = asked_to_move(with_players(opening().public, {"space": "V11"}), 0, 2)
    close_up(voice_of(view.public), view, [Choice(s, "rail", s) for s in ("F17", "F16")])
    assert list(marked(sheets)) == ["F16", "F17"]
    assert not sheets[0].shows("V11")


def test_with_nothing_to_pick_it_shows_the_neighbourhood(sheets):
    view = replace(asked_to_move(crowded(), 0, 1), question=None)
    picture = close_up(voice_of(view.public), view)
    assert not marked(sheets)
    assert all(sheets[0].shows(space, 60) for space in load_content().spaces["R4"].next)
    assert "You: Saloon R4. Ben: R4." in picture.alt


def test_a_start_space_can_be_picked_before_the_player_is_on_the_board(sheets):
    view = Match.start(load_content(), GameOptions(), 3, "draft")[0].view(0)
    close_up(voice_of(view.public), view, [Choice(s, "space", s) for s in ("M1", "S8")])
    assert list(marked(sheets)) == ["M1", "S8"]


def test_the_alt_text_names_places_as_the_picker_does():
    view = asked_to_move(with_players(opening().public, {"space": "V5"}), 0, 1)
    alt = close_up(voice_of(view.public), view).alt
    assert alt.endswith("Marked: Bank D10, Rail station V11, V4, V6, V10.")
