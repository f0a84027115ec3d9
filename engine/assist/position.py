"""A position for the rules to play on, made from what one seat can see."""

from engine.box.cards import DECK, RANKS
from engine.box.content import Content
from engine.core.chance import Chance
from engine.core.state import Cattle, Player, State, Token, Turn
from engine.core.views import PlayerView, SeatView


def position_in(content: Content, view: SeatView) -> State:
    """Whatever lies face down is made up, or left out."""
    public, turn = view.public, view.turn
    players = [_player(content, player) for player in public.players]
    me = players[view.seat]
    me.hand, me.legendary = list(view.hand), list(view.legendary)
    me.cattle = me.cattle and Cattle(me.cattle.ranch, view.cattle)
    return State(
        options=public.options,
        chance=Chance(""),
        players=players,
        order=list(public.order),
        phase="start" if view.question and view.question.kind == "income" else "action",
        active=public.active,
        turn=Turn(public.turn, turn.actions, once=list(turn.once)) if turn else Turn(),
        deck=[card for card in DECK if card not in view.hand],
        fight_deck=list(RANKS),
        events=[],
        encounters=[],
        stories=[],
        trading_post=public.trading_post,
        general_store=public.general_store,
        sheriff=public.sheriff,
        tokens={space: Token(kind) for space, kind in public.tokens.items()},
        frontier={},
        nuggets=dict(public.nuggets),
        markers={track: [] for track in public.markers},
    )


def _player(content: Content, seen: PlayerView) -> Player:
    ranches = content.board.located("ranch") if seen.cattle else ()
    herds = (Cattle(ranch, "") for ranch in ranches if content.spaces[ranch].colour == seen.cattle)
    return Player(
        seen.seat, seen.character, seen.space, lp=seen.lp, mp=seen.mp, wp=seen.wp, gp=seen.gp,
        money=seen.money, nuggets=seen.nuggets, wounds=seen.wounds, longhorns=seen.longhorns,
        cattle=next(herds, None), items=dict(seen.items), weapon=seen.weapon, mount=seen.mount,
        unlocked=seen.unlocked, goals_shown=list(seen.goals_shown),
    )  # fmt: skip
