"""The board in words: all that the picture shows, and enough to play from."""

from collections.abc import Iterable
from typing import Final

from engine.box.board import Location
from engine.core.questions import MAN_IN_BLACK
from engine.core.views import PlayerView, PublicView, TokenKind
from render.words.core.describe import DOT, TRIGGER, count
from render.words.core.language import Family
from render.words.core.pages import MESSAGE_LENGTH, paginate
from render.words.core.voice import LOCATION, Voice
from render.words.overview.status import billing, final_scores, holdings
from render.words.questions.prompts import waiting

_TOKENS: Final = Family("board-tokens-{}", TokenKind)
_MARKER: Final = Family("board-marker-{}", ("lp", "mp", "wp", "gp"))
_WORTH_A_RIDE: Final[tuple[Location, ...]] = (
    "mine", "bank", "saloon", "general_store", "trading_post", "ranch", "rail_station", "doctor",
    "cabaret", "outlaw_camp",
)  # fmt: skip


def board_text(voice: Voice, view: PublicView, limit: int = MESSAGE_LENGTH) -> list[str]:
    """Pages of markdown."""
    words = voice.words
    lines = [
        "### " + words("board-heading", round=view.round, target=view.options.target),
        final_scores(voice, view.scores) if view.scores else "",
        words("board-last-round", round=view.last_round)
        if view.last_round and not view.scores
        else "",
        waiting(voice, view),
        *(_player(voice, view.players[seat]) for seat in view.order),
        _man_in_black(voice, view),
        "### " + words("board-pieces"),
        *_pieces(voice, view),
        "### " + words("board-places"),
        *_places(voice, view),
    ]
    return paginate(filter(None, lines), limit)


def _player(voice: Voice, player: PlayerView) -> str:
    if not player.space:
        return voice.who(player.seat)
    words, board = voice.words, voice.content.board
    facts = [count(words, "lp", player.lp), *holdings(voice, player)]
    facts.append(count(words, "cards", player.hand_size))
    facts += [
        voice.item(name, upgraded) + ("✓" if name in (player.weapon, player.mount) else "")
        for name, upgraded in player.items.items()
    ]
    nearest = {
        min((board.distance(player.space, space), space) for space in board.located(location))
        for location in _WORTH_A_RIDE
        if board.located(location)
    }
    near = ", ".join(f"{voice.place(space)} ({steps})" for steps, space in sorted(nearest)[:4])
    heading = billing(voice, player.seat) + DOT + voice.place(player.space)
    near = words("board-near", speed=player.speed, places=near)
    # The blank line, or strict markdown takes the next line into the quote.
    return f"{heading}\n> {DOT.join(facts)}\n> {near}\n"


def _man_in_black(voice: Voice, view: PublicView) -> str:
    if not view.man_in_black:
        return ""
    points = count(voice.words, "lp", view.man_in_black.lp)
    return DOT.join([voice.who(MAN_IN_BLACK), voice.place(view.man_in_black.space), points])


def _pieces(voice: Voice, view: PublicView) -> list[str]:
    words = voice.words
    rows: dict[str, Iterable[str]] = {
        "board-bandits": view.bandits,
        **{
            message: [voice.place(space) for space, token in view.tokens.items() if token == kind]
            for kind, message in _TOKENS.ids.items()
        },
        "board-high-rollers": map(voice.region, view.high_rollers),
        "board-nuggets": (f"{space} ({n})" for space, n in view.nuggets.items() if n),
        "board-frontier": (f"{space} ({worth})" for space, worth in view.frontier.items()),
        "board-markers": (
            words(_MARKER(track), spaces="/".join(map(str, spaces)))
            for track, spaces in view.markers.items()
            if spaces
        ),
    }
    stories = [
        words(
            "board-story",
            trigger=words(TRIGGER(story.trigger)),
            count=len(story.discs),
            needed=story.needed,
            names=", ".join(map(voice.who, story.discs)),
        )
        for story in view.stories
    ]
    return [
        "- " + line
        for line in [
            words("board-sheriff", place=voice.place(view.sheriff)),
            words("board-train", place=voice.place(view.train), next=voice.place(view.next_stop)),
            *_listed(voice, rows),
            *stories,
        ]
    ]


def _places(voice: Voice, view: PublicView) -> list[str]:
    words, content = voice.words, voice.content
    lines = []
    for location in _WORTH_A_RIDE:
        goods = ", ".join(
            f"{voice.item(name)} {words.money(content.items[name].price)}"
            for name in view.stocks.get(location, ())
        )
        if spaces := content.board.located(location):
            offers = goods or words(LOCATION(location) + ".offers")
            lines.append(f"- **{words(LOCATION(location))}** {', '.join(spaces)}: {offers}")
    passes = ", ".join("↔".join(ends) for ends in content.layout.passes)
    return [*lines, f"- **{words(LOCATION('pass'))}** {passes}", "\n-# " + words("board-footnote")]


def _listed(voice: Voice, rows: dict[str, Iterable[str]]) -> list[str]:
    joined = {message: ", ".join(items) for message, items in rows.items()}
    return [f"{voice.words(message)}: {items}" for message, items in joined.items() if items]
