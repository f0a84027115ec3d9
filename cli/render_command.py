"""`anteup render`: one of each kind of picture, from a game among computer players."""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from data.content import ContentError, load_content
from data.settings import SettingsError, content_folder
from engine.box.content import Content
from engine.computer import Mind, decide
from engine.computer.mind import LEANINGS, Level
from engine.core import events as ev
from engine.core.views import PublicView, SeatView
from engine.match import Match
from engine.options import MAX_PLAYERS, MIN_PLAYERS, GameOptions
from render.pictures.board import board_picture
from render.pictures.cards.hand import hand_picture
from render.pictures.events import event_picture
from render.pictures.kit.picture import Picture
from render.pictures.moments.notices import draft_picture
from render.pictures.newspaper import front_page
from render.pictures.surroundings import close_up
from render.pictures.turn import turn_picture
from render.words import LANGUAGES, Words, words_for
from render.words.core.voice import Voice

_NAMES: Final = ("Ann", "Ben", "Cleo", "Dusty", "Eli", "Flo")
_RESULTS: Final = (ev.FightEnded, ev.Showdown, ev.FaroTurned)
_SPARE_GAMES: Final = 20


@dataclass
class Recording:
    """A whole game."""

    turns: dict[int, SeatView]  # as each player was about to take their first action
    events: list[ev.PublicEvent]
    end: PublicView


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", default="1", help="the same seed gives the same game")
    parser.add_argument(
        "--turn", type=int, default=12, help="the turn to draw, from 1 (default: %(default)s)"
    )
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="made if missing")
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, default="en")
    parser.add_argument(
        "--players", type=int, choices=range(MIN_PLAYERS, MAX_PLAYERS + 1), default=4
    )
    parser.add_argument(
        "--content", type=Path, metavar="DIR", help="overrides the box (default: ANTEUP_CONTENT)"
    )


def main(args: argparse.Namespace) -> int:
    try:
        content = load_content(args.content or content_folder())
    except (ContentError, SettingsError) as error:
        print(error, file=sys.stderr)
        return 1
    game = record(content, args.players, args.seed)
    if args.turn not in game.turns:
        print(
            f"This game has turns 1 to {max(game.turns)}. Turn {args.turn} is not one in which "
            "a player acts, so pick another.",
            file=sys.stderr,
        )
        return 2
    try:
        args.out.mkdir(parents=True, exist_ok=True)
        for picture in _each_kind(content, words_for(args.language), game, args.turn, args.seed):
            path = args.out / picture.filename
            path.write_bytes(picture.data)
            path.with_suffix(".txt").write_text(picture.alt + "\n", "utf-8")
            print(f"{path}  {len(picture.data) // 1000} KB")
    except OSError as error:
        print(f"Cannot write to {args.out}: {error.strerror}.", file=sys.stderr)
        return 1
    return 0


def record(content: Content, players: int, seed: str, level: Level = "normal") -> Recording:
    match, outcome = Match.start(content, GameOptions(), players, seed, saving=False)
    events = ev.public_events(outcome.events)
    turns: dict[int, SeatView] = {}
    while not match.over:
        seat, question = next(iter(match.questions.items()))
        view = match.view(seat)
        if question.kind == "action":
            turns.setdefault(match.turn, view)
        mind = Mind(level, LEANINGS[-seat % len(LEANINGS)])
        answer = decide(content, view, mind, f"render {seed} {len(events)} {seat}").answer
        events += ev.public_events(match.answer(seat, answer).events)
    return Recording(turns, events, match.public_view())


def _each_kind(
    content: Content, words: Words, game: Recording, turn: int, seed: str
) -> Iterator[Picture]:
    view = game.turns[turn]
    voice = Voice.at(words, content, view.public, _NAMES)
    yield turn_picture(voice, view.public)
    yield draft_picture(voice, [player.character for player in view.public.players[:2]])
    yield board_picture(voice, view.public)
    yield close_up(voice, view)
    yield hand_picture(voice, view)
    yield front_page(voice, game.end, game.events)
    wanted: list[type[ev.PublicEvent]] = list(_RESULTS)
    for event in _results(content, game, turn, seed):
        if isinstance(event, ev.FightEnded) and not all(side.card for side in event.fighters):
            continue
        if type(event) in wanted and (picture := event_picture(voice, event)):
            yield picture
            wanted.remove(type(event))
            if not wanted:
                return


def _results(content: Content, game: Recording, turn: int, seed: str) -> Iterator[ev.PublicEvent]:
    """Nearest to the turn first. Should nobody have gambled, random players in other games will."""
    began = (isinstance(event, ev.TurnBegan) and event.turn == turn for event in game.events)
    start = list(began).index(True)
    yield from game.events[start:]
    yield from reversed(game.events[:start])
    for spare in range(_SPARE_GAMES):
        yield from record(content, len(game.end.players), f"{seed} {spare}", "random").events
