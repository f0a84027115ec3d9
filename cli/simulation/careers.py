"""What each player did in a finished game, for the balance report."""

from collections.abc import Sequence

from msgspec import Struct

from engine.box.content import Content
from engine.core import events as ev
from engine.core.questions import Seat
from engine.core.views import PublicView

_FINAL_SCORING = ("upgrades", "money", "legendary", "marshal", "wanted", "gambler", "wounds")


class Career(Struct, kw_only=True):
    character: str
    position: int  # in the order of play, from 1
    won: bool
    total: int
    mp: int
    deeds: set[str] = set()  # the verbs of their actions and attacks, and "deliver"
    lp: dict[str, int]  # by cause; "final ..." for the lines of the final scoring
    turned: list[tuple[ev.Table, str]] = []  # the cards and tokens they turned over
    went_east: bool = False  # crossed to the Buzzard Gulch board of their own accord
    went_to_town: bool = False  # having done so, rode into Buzzard Gulch itself


def careers_of(
    content: Content, view: PublicView, events: Sequence[ev.Event]
) -> tuple[Career, ...]:
    scores = {score.seat: score for score in view.scores or ()}
    careers = {
        seat: Career(
            character=view.players[seat].character,
            position=position,
            won=scores[seat].place == 1,
            total=scores[seat].total,
            mp=view.players[seat].mp,
            lp={f"final {line}": getattr(scores[seat], line) for line in _FINAL_SCORING},
        )
        for position, seat in enumerate(view.order, 1)
    }
    for event in events:
        if (deed := _deed(event)) and deed[0] in careers:
            careers[deed[0]].deeds.add(deed[1])
        if not isinstance(event, ev.Changed | ev.Flipped | ev.Moved) or event.seat not in careers:
            continue
        career = careers[event.seat]
        if isinstance(event, ev.Flipped):
            career.turned.append((event.table, event.entry))
        elif isinstance(event, ev.Moved):
            _follow(content, career, event)
        elif event.stat == "lp":
            career.lp[event.cause] = career.lp.get(event.cause, 0) + event.amount
    return tuple(careers[seat] for seat in sorted(careers))


def _deed(event: ev.Event) -> tuple[Seat, str] | None:
    match event:
        case ev.Acted():
            return event.seat, event.verb
        case (
            ev.FightBegan(rival=int()) | ev.PokerBegan()
        ):  # a card or an ability can begin these too
            return event.seat, event.kind
        case ev.Delivered():
            return event.seat, "deliver"
    return None


def _follow(content: Content, career: Career, move: ev.Moved) -> None:
    left, reached = (
        content.regions[content.spaces[space].region] for space in (move.route[0], move.route[-1])
    )
    if move.by != "arrest" and reached.board == "east":
        career.went_east |= left.board == "west"
        career.went_to_town |= career.went_east and reached.town
