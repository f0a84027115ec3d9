"""What the active player is called back for, after others have answered within their turn."""

from collections.abc import Sequence

from engine.events import FightEnded, PublicEvent
from engine.views import SeatView
from services.board_game.messages import ComeBack


def come_back(view: SeatView, news: Sequence[PublicEvent]) -> ComeBack | None:
    """The ping is public, so it names only what the table could work out for itself.

    The question's kind serves only where no question about a secret card can come before it.
    """
    if view.question is None or view.turn is None:
        return None
    kind, me = view.question.kind, view.me
    fights = [event for event in news if isinstance(event, FightEnded)]
    if kind in ("poker_cards", "poker_stay"):
        return ComeBack("poker")
    if kind in ("faro_bet", "faro_second"):
        return ComeBack("faro")
    if kind == "fight_card" and not fights:
        return ComeBack("fight")
    if view.turn.actions:
        return ComeBack("actions", view.turn.actions)
    if fights and fights[-1].kind == "rob" and fights[-1].first_won:
        return ComeBack("loot")
    if me.hand_size > me.hand_limit:
        return ComeBack("discard", me.hand_size - me.hand_limit)
    return ComeBack("finish")
