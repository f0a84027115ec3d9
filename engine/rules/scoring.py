"""END-2 to END-5: final scoring."""

from typing import Final

from msgspec.structs import replace

from engine.box import tracks
from engine.core.events import Score
from engine.core.game import Game
from engine.core.questions import MAN_IN_BLACK
from engine.core.state import Player

DOLLARS_PER_LP: Final = 60
MOST_WANTED: Final = 3


def final_scores(game: Game) -> tuple[Score, ...]:
    state = game.state
    ranked: list[tuple[tuple[int, ...], Score]] = []
    for player in state.players:
        score = _score(game, player)
        # END-5
        tiebreaks = (0, max(player.mp, player.wp), player.nuggets, -player.wounds)
        ranked.append(((score.total, *tiebreaks), score))
    if rider := state.man_in_black:
        # MIB-4: he wins any tie.
        ranked.append(
            ((rider.lp, 1), Score(seat=MAN_IN_BLACK, place=0, total=rider.lp, track=rider.lp))
        )
    ranked.sort(key=lambda entry: entry[0], reverse=True)
    keys = [key for key, _ in ranked]
    return tuple(replace(score, place=keys.index(key) + 1) for key, score in ranked)


def _score(game: Game, player: Player) -> Score:
    rivals = [rival for rival in game.state.players if rival is not player]
    most_wanted = all(player.wp > rival.wp for rival in rivals)
    lines = {
        "track": player.lp,
        "upgrades": sum(game.content.items[item].lp for item, up in player.items.items() if up),
        "money": player.money // DOLLARS_PER_LP,
        "legendary": sum(player.legendary),
        "marshal": tracks.row(player.mp),
        "wanted": MOST_WANTED if most_wanted else int(player.wp > 0),
        "gambler": int(player.gp > 0 and all(player.gp >= rival.gp for rival in rivals)),
    }
    # LIM-4: LP never fall below 0.
    lines["wounds"] = -min(player.wounds, sum(lines.values()))
    return Score(seat=player.seat, place=0, total=sum(lines.values()), **lines)
