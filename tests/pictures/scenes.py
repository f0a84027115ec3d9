"""Positions to draw. Each is arranged by changing a real opening."""

from functools import cache
from io import BytesIO

from msgspec.structs import replace
from PIL import Image

from data.content import load_content
from engine.core.events import Moved
from engine.core.questions import Choice, Question
from engine.core.views import StoryView
from engine.match import Match
from engine.options import GameOptions
from render.words import words_for
from render.words.core.voice import Voice

NAMES = ("Ann", "Ben", "Cleo", "Dusty", "Eli", "Flo")
HOSTILE = ("W" * 32, "@everyone", "**bold** [a](b)", "Жанна 🤠", "山田太郎", "🎲🎲🎲")


@cache
def opening(players=6):
    """The first player's view of their first action."""
    match, _ = Match.start(load_content(), GameOptions(), players, "pictures", saving=False)
    while True:
        seat, question = next(iter(match.questions.items()))
        if question.kind == "action":
            return match.view(seat)
        match.answer(seat, question.default)


def with_players(view, *changes):
    """One dict of changes for each seat, from seat 0."""
    changed = [
        replace(player, **change) for player, change in zip(view.players, changes, strict=False)
    ]
    return replace(view, players=(*changed, *view.players[len(changed) :]))


def crowded(space="R4"):
    """Late in a game: six figures, the Sheriff and a token on one space, and a busy map."""
    view = opening().public
    everything = dict.fromkeys(
        ("revolver", "shotgun", "rifle", "derringer", "mustang", "mule"), True
    )
    rich = {"space": space, "money": 120, "nuggets": 4, "wounds": 3, "hand_size": 10, "gp": 4}
    rich |= {"items": everything, "cattle": "green", "longhorns": 2, "legendary_count": 3}
    points = zip((14, 23, 14, 9, 14, 2), (0, 7, 0, 3, 0, 3), (9, 0, 2, 0, 2, 0), strict=True)
    return replace(
        with_players(view, *(rich | {"lp": lp, "wp": wp, "mp": mp} for lp, wp, mp in points)),
        turn=50,
        round=9,
        last_round=10,
        active=2,
        sheriff=space,
        train="F17",
        next_stop="F1",
        bandits=("M1", "X1", "V7", "C9", "S2", "S8"),
        tokens={space: "outlaw", "V13": "claim_jumper", "F30": "longhorn", "F40": "outlaw"},
        high_rollers=("D5", "R2", "B1"),
        nuggets={space: 2, "C10": 3, "M7": 1},
        stories=(StoryView("spend", (0, 4), 3), StoryView("outside", (5,), 3)),
        moves=(
            Moved(1, ("F17", "V11"), "rail"),
            Moved(1, ("V11", "V12", "C6", "C2", "R4"), "ride"),
        ),
    )


def asked_to_move(public, seat, steps, extra=0):
    """A seat's view with every space within `steps` on offer, and `extra` more by a Sprint."""
    here = public.players[seat].space
    reach = load_content().board.reach(here, steps + extra)
    choices = tuple(
        Choice(space, "move", space, amount=far, boosts=("sprint",) if far > steps else ())
        for space, (far, _) in reach.items()
        if space != here
    )
    question = Question(seat, "action", choices, (choices[0].key,))
    return replace(opening(len(public.players)), seat=seat, public=public, question=question)


def voice_of(public, names=NAMES, language="en", content=None):
    return Voice.at(words_for(language), content or load_content(), public, names)


def opened(picture):
    return Image.open(BytesIO(picture.data))
