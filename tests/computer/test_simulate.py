"""`anteup simulate`."""

import json
import os
import shlex
import subprocess
import sys

import pytest
from PIL import Image

from cli.main import main
from cli.simulation import play
from cli.simulation.balance import Rate, stands_out
from cli.simulation.careers import careers_of
from cli.simulation.play import Waits
from cli.simulation.series import Series
from engine.computer import Mind
from engine.core.events import Moved
from engine.core.questions import YES, Question
from tests.computer.playing import BOX


@pytest.fixture
def simulate(capsys, monkeypatch):
    monkeypatch.delenv("ANTEUP_CONTENT", raising=False)

    def run(line, status=0):
        try:
            code = main(["simulate", *shlex.split(line)])
        except SystemExit as stop:
            code = stop.code
        printed = capsys.readouterr()
        assert code == status, printed.err
        return printed

    return run


def totals(printed):
    return {name: value for name, value in json.loads(printed.out).items() if name != "seconds"}


def test_the_json_has_the_public_fields_and_nothing_else_is_printed(simulate):
    printed = simulate("--games 5 --players 2-6 --bots random --json")
    summary = json.loads(printed.out)
    assert (summary["games"], summary["finished"], printed.err) == (5, 5, "")
    assert summary["decisions"] > summary["turns"] > 0 < summary["seconds"]
    assert summary["off_turn_waits_one_by_one"] >= summary["off_turn_waits"] > 0
    assert "cards:wallop" in summary["unused"]
    assert "cards:payday" not in summary["unused"]


def test_the_same_seed_gives_the_same_games_with_any_number_of_jobs(simulate):
    line = "--games 4 --bots easy,random --options random --json --seed"
    alone = totals(simulate(f"{line} 7"))
    assert totals(simulate(f"{line} 7 --jobs 2")) == alone
    assert totals(simulate(f"{line} 8")) != alone


def test_wins_follow_each_bot_round_the_table(simulate):
    summary = totals(simulate("--games 3 --bots 'random, Normal:outlaw, random' --json"))
    assert summary["bots"] == ["random", "normal:outlaw", "random"]
    assert summary["wins"] == [0, 3, 0]
    series = Series(players=(3,), bots=(Mind("random"), Mind(), Mind("random")))
    assert {series.fixture(number).entries.index(1) for number in range(3)} == {0, 1, 2}


def test_random_options_toss_every_option():
    options = [Series(random_options=True).fixture(number).options for number in range(30)]
    for name in options[0].__struct_fields__:
        assert len({getattr(each, name) for each in options}) > 1


def test_random_options_cover_the_three_ways_of_interrupting(simulate):
    summary = totals(simulate("--games 12 --bots random --options random --json"))
    assert set(summary["interruptions"]) == {"planned", "ask", "table"}
    assert summary["finished"] == sum(summary["interruptions"].values()) == 12


def test_a_turn_waits_for_nobody_under_planned_and_most_at_the_table(simulate):
    line = "--games 4 --players 6 --bots random --json --interruptions"
    ways = [totals(simulate(f"{line} {way}")) for way in ("planned", "ask", "table")]
    planned, ask, table = (summary["off_turn_waits_per_turn"] for summary in ways)
    assert 0 == planned < ask < table
    assert all(summary["player_fights"] and summary["gambling_guests"] for summary in ways)


def test_a_terminal_gets_a_progress_bar(simulate, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    printed = simulate("--games 2 --players 2 --bots random")
    assert "0/2" in printed.err
    assert "2 of 2 games finished" in printed.out


def test_a_stall_is_reported_with_its_seed(simulate, monkeypatch):
    monkeypatch.setattr(play, "MOST_DECISIONS", 30)
    printed = simulate("--games 1 --first 5 --seed x --bots random --json", status=1)
    assert json.loads(printed.out)["finished"] == 0
    assert "Game 5 (seed x:5): stalled" in printed.err


def test_an_error_spoils_one_game_and_the_line_printed_plays_it_again(simulate, monkeypatch):
    start = play.Match.start

    def faulty(content, options, players, seed, **rest):
        if seed == "1:1":
            raise KeyError(f"{players} players, {options}")
        return start(content, options, players, seed, **rest)

    monkeypatch.setattr(play.Match, "start", faulty)
    printed = simulate("--games 3 --bots random --options random --json", status=1)
    summary = json.loads(printed.out)
    assert summary["finished"] == 2
    assert "KeyError" in summary["failures"][0]["problem"]
    again = printed.err.split("anteup simulate")[1]
    assert totals(simulate(f"{again} --json", status=1))["failures"] == summary["failures"]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("--bots norml", "did you mean normal?"),
        ("--bots hard:pirate", "choose from outlaw"),
        ("--bots easy,hard --players 3", "one for each"),
        ("--bots easy,easy,easy,easy,easy,easy,easy", "at most 6"),
        ("--players 7", "2 to 6 players"),
        ("--players 5-3", "2 to 6 players"),
        ("--games 0", "1 or more"),
        ("--jobs many", "1 or more"),
    ],
)
def test_bad_arguments_are_explained(simulate, line, advice):
    assert advice in simulate(line, status=2).err


def test_it_plays_with_the_operators_content(simulate, monkeypatch, tmp_path):
    monkeypatch.setenv("ANTEUP_CONTENT", str(tmp_path))
    goal = '[goals.ours]\nsource = "house"\ncharacter = "bass_reeves"\ndeed = "{}"\n'
    (tmp_path / "goals.toml").write_text(goal.format("work"))
    assert "goals:ours" in totals(simulate("--games 1 --bots random --json"))["unused"]
    (broken := tmp_path / "broken").mkdir()
    (broken / "goals.toml").write_text(goal.format("wrok"))
    monkeypatch.setenv("ANTEUP_CONTENT", str(broken))
    assert "wrok" in simulate("--games 1", status=2).err


def test_the_report_has_its_page_and_its_charts(simulate, tmp_path):
    simulate(f"--games 3 --bots easy --report {tmp_path / 'new' / 'folder'}")
    page = (tmp_path / "new" / "folder" / "report.md").read_text("utf-8")
    assert "Balance over 3 games" in page
    for chart in ("characters", "seats", "leanings", "lp-by-source", "game-length"):
        assert f"({chart}.png)" in page
        with Image.open(tmp_path / "new" / "folder" / f"{chart}.png") as picture:
            assert len(picture.getcolors(1 << 16)) > 10


def test_a_report_that_cannot_be_written_is_refused_before_any_game(simulate, tmp_path):
    (tmp_path / "file").touch()
    printed = simulate(f"--report {tmp_path / 'file'}", status=2)
    assert "Cannot write the report" in printed.err
    assert not printed.out


def test_lp_by_source_adds_up_to_each_final_score():
    careers = play.play(BOX, Series(bots=(Mind("easy"),)).fixture(0), careers=True).careers
    assert [sum(career.lp.values()) for career in careers] == [career.total for career in careers]


def test_starting_in_buzzard_gulch_is_no_trip_there(scene):
    local, _traveller = scene.player(), scene.player()
    scene.state.last_round = 1
    scene.at_end_of_round()
    rides = [
        Moved(local.seat, ("F16", "B4"), "ride"),
        Moved(1, ("V11", "F17", "F16", "B4"), "rail"),
    ]
    careers = careers_of(scene.content, scene.match.public_view(), rides)
    assert [career.went_to_town for career in careers] == [False, True]


def test_intervals_are_wilsons_and_only_a_sure_swing_stands_out():
    assert Rate(81, 263, 0.25).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Rate(0, 20, 0.25).interval == pytest.approx((0, 0.1611), abs=1e-4)
    assert stands_out(Rate(500, 1000, 0.25), usual=0.25)
    assert not stands_out(Rate(5, 10, 0.25), usual=0.25)


def test_people_asked_together_are_one_stop_and_a_visit_is_not_counted_again():
    def asking(*seats, topic="faro"):
        return {seat: Question(seat, "may", (YES,), ("yes",), topic) for seat in seats}

    waits = Waits()
    moments = [(1, 2, 3), (1, 2, 3), (2, 3), (3,), (0,), (2,), (2,), (3,), (0,)]
    waits.next_to_answer(asking(1, 2, 3, topic="draft"), None)
    waits.next_to_answer(asking(0), 0)
    assert [waits.next_to_answer(asking(*seats), 0) for seats in moments] == [
        min(seats) for seats in moments
    ]
    assert (waits.stops, waits.visits) == ({"faro": 3}, 5)


def test_a_reader_that_stops_early_causes_no_traceback():
    command = [sys.executable, "-m", "cli", "simulate", "--games", "1", "--bots", "random"]
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (141, b"")
