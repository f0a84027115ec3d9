"""What is worth doing nearby: tips for a player's first turns, and places to offer first."""

from collections.abc import Collection
from typing import NamedTuple

from engine.cards import VALUE, frontier_worth
from engine.content import Content
from engine.questions import Choice
from engine.views import SeatView
from render.words.voice import Voice


class _Errand(NamedTuple):
    message: str
    spaces: Collection[str]
    appeal: int  # how many steps of a ride it is worth


def tips(voice: Voice, view: SeatView, most: int = 3) -> list[str]:
    """Sentences, the most promising first."""
    words, board, me = voice.words, voice.content.board, view.me
    if not me.space:
        return []
    found = []
    for message, spaces, appeal in _errands(voice.content, view):
        if ways := [(board.distance(me.space, space), space) for space in spaces]:
            steps, space = min(ways)
            where = words("tip-where", place=voice.place(space), count=steps)
            found.append((steps - appeal, f"{where} {words(message)}"))
    return [tip for _, tip in sorted(found)[:most]]


def worth_a_ride(content: Content, view: SeatView) -> list[Choice]:
    """The nearest plain Move for each thing worth doing elsewhere, the most promising first."""
    choices = view.question.choices if view.question else ()
    moves = {c.space: c for c in choices if c.verb == "move" and not c.boosts}
    found = []
    for _, spaces, _ in sorted(_errands(content, view), key=lambda errand: -errand.appeal):
        if view.me.space not in spaces and (ways := [moves[s] for s in spaces if s in moves]):
            found.append(min(ways, key=lambda move: (move.amount, move.space)))
    return list(dict.fromkeys(found))


def _errands(content: Content, view: SeatView) -> list[_Errand]:
    board, me, public = content.board, view.me, view.public
    best = max(map(VALUE.__getitem__, view.hand), default=0)
    worth = sum(map(frontier_worth, view.hand))
    affordable = [space for space, cost in public.frontier.items() if cost <= worth]
    mounts = [content.items[name] for name in public.general_store]
    price = min((item.price for item in mounts if item.kind == "mount"), default=None)
    on_foot = not me.mount and price is not None and price <= me.money
    longhorns = [space for space, token in public.tokens.items() if token == "longhorn"]
    errands = [
        (me.nuggets > 0, _Errand("tip-deposit", board.located("bank"), 3 + 2 * me.nuggets)),
        (me.nuggets < 3, _Errand("tip-prospect", board.located("mine"), 5)),
        (bool(me.cattle), _Errand("tip-wrangle", board.located("rail_station"), 8)),
        (not me.cattle, _Errand("tip-cattle", board.located("ranch"), 3)),
        (me.longhorns > 0, _Errand("tip-deliver", board.located("ranch"), 8)),
        (not me.longhorns, _Errand("tip-longhorn", longhorns, 4)),
        (best >= VALUE["J"], _Errand("tip-bandit", public.bandits, 4)),
        (best >= VALUE["K"] and not me.mp, _Errand("tip-heist", board.located("bank"), 4)),
        (on_foot, _Errand("tip-mount", board.located("general_store"), 5)),
        (me.money >= 10, _Errand("tip-poker", board.located("saloon"), 3)),
        (me.money >= 60, _Errand("tip-revel", board.located("cabaret"), me.money // 20)),
        (me.wounds >= 2, _Errand("tip-heal", board.located("doctor"), 4)),
        (True, _Errand("tip-frontier", affordable, 3)),
    ]
    return [errand for applies, errand in errands if applies]
