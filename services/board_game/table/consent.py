"""What the people of a rated game decide together: to end it, pause it for long or speed it up."""

from typing import Final, get_args

from data.store.table import Person
from services.board_game.clocks import deadlines
from services.board_game.table.chair import Chair, new_token
from services.board_game.table.denials import GameDeniedError
from services.board_game.table.open_game import OpenGame
from services.board_game.table.snapshots import Pace
from services.board_game.table.table_setup import Motion, Proposal
from services.runtime.notices import NoticeButton

_QUICKEST_FIRST: Final = get_args(Pace)


def is_needed(game: OpenGame, who: Person) -> bool:
    """Whoever has held a seat is playing, or a moderator would leave and then end the game."""
    playing = any(who.id in chair.holders for chair in game.chairs)
    begun = game.table.open and game.table.status != "lobby"
    return begun and game.record.at_stake and (playing or not who.moderator)


def is_quicker(pace: Pace, than: Pace) -> bool:
    return _QUICKEST_FIRST.index(pace) < _QUICKEST_FIRST.index(than)


def voters(game: OpenGame, asker: int) -> list[int]:
    """Nobody who is away blocks anything."""
    return [c.user_id for c in game.chairs if c.user_id and c.user_id != asker and _votes(game, c)]


def overrules_a_holiday(game: OpenGame, asker: int) -> bool:
    """Whether nobody is left to ask but people on holiday."""
    away = any(c.attendance.holiday and c.present for c in game.chairs if c.user_id != asker)
    return away and not voters(game, asker)


def propose(game: OpenGame, who: Person, motion: Motion) -> None:
    """To ask for what has been asked is to agree to it."""
    if (earlier := _current(game)) and earlier.motion == motion:
        if not earlier.declined:
            earlier.agreed.append(who.id)
            return
        if earlier.agreed[0] == who.id and voters(game, who.id):
            raise GameDeniedError("just_declined")
    proposal = game.record.proposal = Proposal(motion, new_token(), game.table.turn, [who.id])
    buttons = (
        NoticeButton("game", "agree", "consent-agree", proposal.token),
        NoticeButton("game", "refuse", "consent-decline", proposal.token),
    )
    if to := tuple(voters(game, who.id)):
        game.notify(f"asks_{motion}", name=who.name, people=(who.id,), to=to, buttons=buttons)


def vote(game: OpenGame, who: Person, token: str, *, agree: bool) -> None:
    """Whoever asked may decline too, and so takes it back."""
    proposal = _current(game)
    if proposal is None or proposal.token != token or proposal.declined:
        raise GameDeniedError("nothing_to_agree")
    seat = game.seat_of(who.id)
    if agree:
        proposal.agreed.append(who.id)
    else:
        proposal.declined = True
        game.notify("declined", seat)


def take_carried(game: OpenGame, *, warned: bool) -> Proposal | None:
    """An ending that would be a resignation waits, unless the asker has just been `warned`."""
    proposal = _current(game)
    if not proposal or proposal.declined or {*voters(game, 0)} - {*proposal.agreed}:
        return None
    if proposal.motion == "end" and not warned and overrules_a_holiday(game, proposal.agreed[0]):
        return None
    game.record.proposal = None
    return proposal


def _current(game: OpenGame) -> Proposal | None:
    """It lapses after a round, or somebody would keep their Agree until they are behind."""
    proposal = game.record.proposal
    return proposal if proposal and game.table.turn <= proposal.turn + len(game.chairs) else None


def _votes(game: OpenGame, chair: Chair) -> bool:
    return deadlines.is_around(game, chair) and not chair.attendance.holiday
