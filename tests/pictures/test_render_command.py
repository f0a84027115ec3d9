"""`anteup render`, and the front page of the game that it plays."""

import pytest
from PIL import Image

from cli.main import main
from cli.render_command import record
from data.content import load_content
from engine.core.events import Changed, TurnBegan
from render.pictures.newspaper import front_page, lp_race
from tests.pictures.scenes import HOSTILE, voice_of

KINDS = {"turn", "board", "draft", "close-up", "hand", "fight", "showdown", "faro", "front-page"}


def render(*options):
    return main(["render", "--seed", "7", "--players", "2", *map(str, options)])


def test_it_writes_each_kind_of_picture_with_its_alt_text(tmp_path):
    out = tmp_path / "new" / "folder"
    assert render("--turn", 3, "--language", "DE", "--out", out) == 0
    assert {file.stem for file in out.glob("*.jpg")} == KINDS
    for kind in KINDS:
        with Image.open(out / f"{kind}.jpg") as image:
            assert image.width >= 800
        assert 0 < len((out / f"{kind}.txt").read_text("utf-8").strip()) <= 1024
    assert "Runde 2" in (out / "turn.txt").read_text("utf-8")


@pytest.mark.parametrize("turn", [0, 9999])
def test_a_turn_that_the_game_does_not_have_is_refused(tmp_path, capsys, turn):
    assert render("--turn", turn, "--out", tmp_path / "out") == 2
    assert "This game has turns 1 to" in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_file_in_the_folders_place_is_named(tmp_path, capsys):
    (tmp_path / "out").write_text("mine")
    assert render("--turn", 1, "--out", tmp_path / "out") == 1
    assert f"Cannot write to {tmp_path / 'out'}" in capsys.readouterr().err
    assert (tmp_path / "out").read_text() == "mine"


def test_a_missing_content_folder_is_named(tmp_path, capsys):
    assert render("--content", tmp_path / "nowhere", "--out", tmp_path) == 1
    assert "nowhere" in capsys.readouterr().err


def test_the_same_seed_gives_the_same_game():
    assert record(load_content(), 2, "7") == record(load_content(), 2, "7")


def test_the_race_ends_on_each_seats_track_and_then_its_final_score():
    game = record(load_content(), 2, "7")
    race = lp_race(game.end, game.events)
    assert {seat: tuple(points[-2:]) for seat, points in race.items()} == {
        score.seat: (score.track, score.total) for score in game.end.scores
    }
    assert {len(points) for points in race.values()} == {game.end.round + 2}


def test_the_race_counts_points_in_the_round_they_were_won():
    end = record(load_content(), 2, "7").end
    events = [TurnBegan(0, 1, 1), Changed(0, "lp", 2, "duel"), Changed(0, "money", 30, "work")]
    events += [TurnBegan(1, 2, 1), TurnBegan(0, 3, 2), Changed(0, "lp", -1, "fight_card")]
    assert lp_race(end, events)[0][:3] == [0, 2, 1]


def test_the_front_page_tells_every_final_score():
    game = record(load_content(), 6, "7")
    voice = voice_of(game.end, HOSTILE)
    alt = front_page(voice, game.end, game.events).alt
    assert all(f"{voice.name(score.seat)}: {score.total} LP." in alt for score in game.end.scores)
