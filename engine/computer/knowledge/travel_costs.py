"""How many actions it takes to get anywhere, on a board with nobody in the way."""

from typing import NamedTuple

from engine.box.board import FAR, Board


class Ways(NamedTuple):
    """To one place at one speed, from each space."""

    trips: dict[str, tuple[int, str]]  # the Moves needed, and the space arrived at
    remoteness: dict[str, float]  # the Moves again, with steps to break ties
    onward: dict[str, str]  # where the first of those Moves ends


class Place(dict[int, Ways]):
    """A destination of one or more spaces. Indexed by speed, it gives the `Ways` there."""

    def __init__(self, travel: "TravelCosts", spaces: tuple[str, ...]) -> None:
        self.spaces = spaces
        self._travel = travel

    def __missing__(self, speed: int) -> Ways:
        board, origins = self._travel.board, self._travel.origins(speed)
        trips = {space: (0, space) for space in self.spaces}
        queue, onward = list(trips), {}
        for here in queue:
            moves, end = trips[here]
            for origin in origins[here]:
                if origin not in trips:
                    trips[origin], onward[origin] = (moves + 1, end), here
                    queue.append(origin)
        for space in board.spaces:
            trips.setdefault(space, (FAR, space))
        remoteness = {
            space: moves + board.distance(end, space) / 100 for space, (moves, end) in trips.items()
        }
        self[speed] = Ways(trips, remoteness, onward)
        return self[speed]


class TravelCosts:
    """Its tables are worked out when first needed, and are bounded by the content."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._places: dict[tuple[str, ...], Place] = {}
        self._origins: dict[int, dict[str, list[str]]] = {}

    def place(self, *spaces: str) -> Place:
        if spaces not in self._places:
            self._places[spaces] = Place(self, spaces)
        return self._places[spaces]

    def origins(self, speed: int) -> dict[str, list[str]]:
        """For each space, those from which one ride, rail or trail leads to it."""
        if speed not in self._origins:
            board = self.board
            origins: dict[str, list[str]] = {space: [] for space in board.spaces}
            for start in board.spaces:
                ends = list(board.reach(start, speed))
                if start in board.rail:
                    ends += board.reach(board.rail[start], speed)
                if start in board.passes:
                    ends.append(board.passes[start])
                for end in ends:
                    origins[end].append(start)
            self._origins[speed] = origins
        return self._origins[speed]
