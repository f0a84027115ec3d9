"""What each player did in a finished game, for the balance report."""

from collections.abc import Sequence

from msgspec import Struct

from engine.content import Content
from engine.events import Changed, Event, Flipped, Moved, Table
from engine.views import PublicView

_FINAL_SCORING = ("upgrades", "money", "legendary", "marshal", "wanted", "gambler", "wounds")


class Career(Struct, kw_only=True):
    character: str
    position: int  # in the order of play, from 1
    won: bool
    total: int
    lp: dict[str, int]  # by cause; "final ..." for the lines of the final scoring
    turned: list[tuple[Table, str]] = []  # the cards and tokens they turned over
    went_east: bool = False  # crossed to the Buzzard Gulch board of their own accord
    went_to_town: bool = False  # having done so, rode into Buzzard Gulch itself


def careers_of(content: Content, view: PublicView, events: Sequence[Event]) -> tuple[Career, ...]:
    scores = {score.seat: score for score in view.scores or ()}
    careers = {
        seat: Career(
            character=view.players[seat].character,
            position=position,
            won=scores[seat].place == 1,
            total=scores[seat].total,
            lp={f"final {line}": getattr(scores[seat], line) for line in _FINAL_SCORING},
        )
        for position, seat in enumerate(view.order, 1)
    }
    for event in events:
        if not isinstance(event, Changed | Flipped | Moved) or event.seat not in careers:
            continue
        career = careers[event.seat]
        if isinstance(event, Flipped):
            career.turned.append((event.table, event.entry))
        elif isinstance(event, Moved):
            _follow(content, career, event)
        elif event.stat == "lp":
            career.lp[event.cause] = career.lp.get(event.cause, 0) + event.amount
    return tuple(careers[seat] for seat in sorted(careers))


def _follow(content: Content, career: Career, move: Moved) -> None:
    left, reached = (
        content.regions[content.spaces[space].region] for space in (move.route[0], move.route[-1])
    )
    if move.by != "arrest" and reached.board == "east":
        career.went_east |= left.board == "west"
        career.went_to_town |= career.went_east and reached.town
