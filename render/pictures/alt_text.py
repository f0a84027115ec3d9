"""The map in words, for those who cannot see it. The most telling part comes first."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias

from engine.questions import MAN_IN_BLACK
from engine.views import PublicView, TokenKind
from render.pictures.standings import standings
from render.words import Family
from render.words.voice import Voice

Named: TypeAlias = TokenKind | Literal["sheriff", "train", "bandit", "high_roller", "nugget"]

PIECE: Final = Family("picture-piece-{}", Named)


def describe_map(voice: Voice, view: PublicView) -> str:
    words = voice.words
    if not view.turn:
        return words(
            "picture-alt-draft", names=words.all_of(voice.name(p.seat) for p in view.players)
        )
    sentences = [words("picture-alt-map", round=view.round)]
    if view.active is not None:
        sentences.append(words("picture-alt-active", name=voice.name(view.active)))
    for seat, lp, _ in standings(view):
        figure = view.man_in_black if seat == MAN_IN_BLACK else view.players[seat]
        if figure:
            place = voice.place(figure.space)
            sentences.append(words("picture-alt-seat", name=voice.name(seat), lp=lp, place=place))
    sentences.append(words("picture-alt-train", space=view.train, next=view.next_stop))
    return " ".join([*sentences, *describe_pieces(voice, view, voice.content.spaces)])


def describe_pieces(voice: Voice, view: PublicView, among: Iterable[str]) -> list[str]:
    where: dict[Named, list[str]] = {"sheriff": [view.sheriff], "bandit": list(view.bandits)}
    for space, kind in view.tokens.items():
        where.setdefault(kind, []).append(space)
    where["high_roller"] = list(view.high_rollers)
    where["nugget"] = [space for space, count in view.nuggets.items() if count]
    shown = set(among)
    lists = {kind: ", ".join(filter(shown.__contains__, spaces)) for kind, spaces in where.items()}
    return [f"{voice.words(PIECE(kind))}: {spaces}." for kind, spaces in lists.items() if spaces]
