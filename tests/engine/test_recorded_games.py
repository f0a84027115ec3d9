import pytest

from engine.match import Match
from tests.engine import recording


@pytest.mark.parametrize("name", recording.TABLES)
def test_a_recorded_game_replays_to_its_exact_final_scores(name):
    content, game = recording.read(name)
    match, _ = Match.start(content, game.options, game.players, game.seed)
    for line in game.answers:
        seat, *keys = line.split()
        match.answer(int(seat), tuple(keys))
    assert match.public_view().scores == game.scores
