"""The map in words, for those who cannot see it. The most telling part comes first."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias, get_args

from engine.core.questions import MAN_IN_BLACK
from engine.core.views import PublicView, TokenKind
from render.pictures.standings import Plaque, standings
from render.words import Family
from render.words.core.voice import Voice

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
    sentences += [_standing(voice, view, standing) for standing in standings(view)]
    sentences.append(words("picture-alt-train", space=view.train, next=view.next_stop))
    return " ".join([*sentences, *describe_pieces(voice, view, voice.content.spaces)])


def whereabouts(view: PublicView) -> dict[Named, list[str]]:
    """The spaces of each kind of piece but the train."""
    where: dict[Named, list[str]] = {"sheriff": [view.sheriff], "bandit": list(view.bandits)}
    for kind in get_args(TokenKind):
        where[kind] = [space for space, token in view.tokens.items() if token == kind]
    where["high_roller"] = list(view.high_rollers)
    where["nugget"] = [space for space, count in view.nuggets.items() if count]
    return where


def describe_pieces(voice: Voice, view: PublicView, among: Iterable[str]) -> list[str]:
    shown, where = set(among), whereabouts(view)
    lists = {kind: ", ".join(filter(shown.__contains__, spaces)) for kind, spaces in where.items()}
    return [f"{voice.words(PIECE(kind))}: {spaces}." for kind, spaces in lists.items() if spaces]


def _standing(voice: Voice, view: PublicView, standing: Plaque) -> str:
    words, (seat, lp, leads) = voice.words, standing
    name, facts = voice.name(seat), [words("count-lp", count=lp)]
    facts += [words("picture-alt-leads")] * leads
    if seat != MAN_IN_BLACK:
        player, character = view.players[seat], voice.character(seat)
        name += f" ({character})" * (character != name)
        facts.append(words.money(player.money))
        facts += [words("count-wp", count=player.wp)] * bool(player.wp)
        facts += [words("count-mp", count=player.mp)] * bool(player.mp)
    figure = view.man_in_black if seat == MAN_IN_BLACK else view.players[seat]
    facts += [voice.place(figure.space)] if figure else []
    return f"{name}: {', '.join(facts)}."
