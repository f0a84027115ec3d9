"""What the rivals are likely to do before a seat plays again, and when they will end the game.

The rates are counted in games between `normal` players.
"""

from typing import Final

from engine.box.tracks import row
from engine.computer.knowledge.static_odds import StaticOdds
from engine.core.views import PlayerView, SeatView

#: By the Moves that a rival needs to get there: the chance that they attack.
_ATTACKS: Final = (0.25, 0.09, 0.035, 0.01)
#: By his steps: the chance that somebody sets the Sheriff on a Wanted player.
_SHERIFF_COMES: Final = (0.7, 0.7, 0.66, 0.6, 0.33, 0.3, 0.27, 0.12, 0.06, 0.04, 0.02)
MANHUNT_STEPS: Final = 3
_PACE: Final = 3  # LP a turn
#: Beyond so many, the end makes no difference to a plan.
MOST_TURNS: Final = 12


class Rivals:
    def __init__(self, odds: StaticOdds, view: SeatView, turns: int) -> None:
        self._odds = odds
        self._public = public = view.public
        order, place = public.order, public.order.index(view.seat)
        seats = order[place + 1 :] + (order[:place] if turns > 1 else ())
        self._to_play = [public.players[seat] for seat in seats]
        self._outlaws = [p for p in public.players if p.wp and p.seat != view.seat]
        self._attackers: dict[str, list[tuple[PlayerView, float]]] = {}
        self._sheriff: dict[tuple[str, int, int], float] = {}

    def attackers(self, space: str) -> list[tuple[PlayerView, float]]:
        """Who may attack a player who ends their turn here, and how likely that is."""
        if space not in self._attackers:
            place = self._odds.travel.place(space)
            moves = [(rival, place[rival.speed].trips[rival.space][0]) for rival in self._to_play]
            self._attackers[space] = [(r, _ATTACKS[n]) for r, n in moves if n < len(_ATTACKS)]
        return self._attackers[space]

    def gets_there_first(self, space: str) -> float:
        """The chance that a token here is gone by the next turn."""
        return min(0.9, 2.5 * sum([chance for _, chance in self.attackers(space)]))

    def sheriff_comes(self, space: str, wp: int, further: int = 0) -> float:
        """He is sent after whoever has most to lose, and each story that is read moves him."""
        key = (space, wp, further)
        if key not in self._sheriff:
            public = self._public
            distances = self._odds.board.distances(public.sheriff)
            steps = distances[space] + further
            chance = chance_he_comes(steps)
            decoys = sum(
                [
                    o.wp >= wp and distances[o.space] <= max(steps, MANHUNT_STEPS)
                    for o in self._outlaws
                ]
            )
            discs = sum([len(story.discs) + 1 >= story.needed for story in public.stories])
            if steps <= MANHUNT_STEPS:
                chance *= 0.82**decoys * (0.9 + 0.12 * discs)
            else:
                chance *= 0.55**decoys * (0.62 + 0.48 * discs) * (0.75 + 0.07 * wp)
            self._sheriff[key] = 1 - (1 - chance) ** (len(self._to_play) / 3)
        return self._sheriff[key]


def chance_he_comes(steps: int) -> float:
    """That the Sheriff reaches a Wanted player within a round, from so far away."""
    return _SHERIFF_COMES[min(steps, len(_SHERIFF_COMES) - 1)]


def turns_left(view: SeatView) -> int:
    """END-1: exact once the end is triggered, and until then a guess from who is ahead."""
    public, seat = view.public, view.seat
    if public.active is None:
        to_play = public.turn == 0
    else:
        to_play = public.order.index(seat) >= public.order.index(public.active)
    if public.last_round is not None:
        return max(0, public.last_round - public.round + to_play)
    earlier = public.order[: public.order.index(seat)]
    rounds = min(
        max(1, 0.5 + (public.options.target - p.lp - p.nuggets / 2) / (_PACE + row(p.wp) / 2))
        + (p.seat in earlier)
        for p in public.players
    )
    return min(MOST_TURNS, max(2, int(rounds) + 1))
