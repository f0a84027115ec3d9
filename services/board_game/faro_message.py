"""Keeps one game of Faro to one public message, which is edited as the game goes on."""

from itertools import takewhile

from engine import events as ev
from services.board_game.messages import Report
from services.board_game.open_game import OpenGame


def edit_with(game: OpenGame, events: list[ev.PublicEvent]) -> list[ev.PublicEvent]:
    """Add to the latest Faro message whatever belongs to its game. Returns the other events."""
    record = game.record
    if not record.faro_told:
        return events
    own = list(takewhile(lambda event: not _moves_on(event), events))
    if own:
        record.faro_told = [*record.faro_told, *own]
        view = game.match.public_view()
        edited = Report(kind="result", view=view, events=record.faro_told, calls=[], edits=True)
        game.post(edited, key=record.faro_key)
    if len(own) < len(events):
        record.faro_told = []
    return events[len(own) :]


def key_for(game: OpenGame, report: Report) -> str:
    """The outbox key of a new report that ends within a game of Faro; otherwise empty."""
    latest = next((event for event in reversed(report.events) if _moves_on(event)), None)
    if report.kind != "result" or not isinstance(latest, ev.FaroDealt):
        return ""
    game.record.faro_told, game.record.faro_key = report.events, f"faro:{game.record.events}"
    return game.record.faro_key


def _moves_on(event: ev.PublicEvent) -> bool:
    if isinstance(event, ev.Flipped):
        return event.table in ("events", "stories")
    return isinstance(event, ev.Acted | ev.TurnEnded | ev.FaroDealt | ev.FightBegan)
