"""What is worth a look between turns: places in reach, the rivals, the stores and the discards."""

from collections.abc import Mapping
from itertools import starmap
from typing import Final

from engine.assist.wayfinding import Route
from engine.box.cards import RANKS, VALUE
from engine.box.gear import in_force
from engine.box.tracks import ABILITY_LP
from engine.core.views import PlayerView, PublicView, SeatView
from render.words.core import describe
from render.words.core.describe import DOT, PIECE, count
from render.words.core.safety import escape, length
from render.words.core.voice import LOCATION, Voice
from render.words.overview.status import billing, holdings
from render.words.questions.rides import company

_RIVALS_LENGTH: Final = 3300  # of an embed's 4,000, leaving room for who wants to be asked


def reach(voice: Voice, view: SeatView, routes: Mapping[str, Route]) -> str:
    """The spaces with something on them, by the Moves that it takes to get there."""
    words = voice.words
    lines = [words("waiting-reach", place=voice.place(view.me.space), speed=view.me.speed)]
    for moves in sorted({route.actions for route in routes.values()}):
        if places := places_at(voice, view, routes, moves):
            lines.append(words("waiting-moves", count=moves, places=DOT.join(places)))
    return "\n".join([*lines, "", words("waiting-reach-note")])


def places_at(voice: Voice, view: SeatView, routes: Mapping[str, Route], moves: int) -> list[str]:
    """Spaces of one kind with nothing else on them are named once: "Saloon R2/R4"."""
    kinds: dict[tuple[str, str], list[str]] = {}
    for space in (space for space, route in routes.items() if route.actions == moves):
        location, found = voice.content.spaces[space].location, _found(voice, view, space)
        if found or location not in (None, "hideout", "frontier", "office"):
            kind = _means(routes[space]) + voice.place(space).removesuffix(space)
            kinds.setdefault((kind, found), []).append(space)
    return [
        kind + "/".join(sorted(spaces)) + (f" ({found})" if found else "")
        for (kind, found), spaces in kinds.items()
    ]


def _means(route: Route) -> str:
    """A sign for each thing that it takes besides riding."""
    by = {leg.by for leg in route.legs}
    signs = "🚂" * ("rail" in by) + "⛰️" * ("trail" in by) + "🃏" * bool(route.cards)
    return f"{signs} " if signs else ""


def _found(voice: Voice, view: SeatView, space: str) -> str:
    words, public = voice.words, view.public
    foe = "bandit" if space in public.bandits else public.tokens.get(space)
    parts = [
        f"⚠ {words(PIECE(foe), count=1)}" if foe and foe != "longhorn" else "",
        count(words, "nuggets", public.nuggets[space]) if public.nuggets.get(space) else "",
        count(words, "longhorns", 1) if public.tokens.get(space) == "longhorn" else "",
        words("waiting-frontier", worth=public.frontier[space]) if space in public.frontier else "",
        escape(company(voice, public, space, view.me)),
    ]
    return ", ".join(filter(None, parts))


def rivals(voice: Voice, view: SeatView) -> list[str]:
    """A paragraph for each, in order of play. All of it is public.

    If a large table owns too much for one page, the items are only named.
    """
    others = [view.public.players[seat] for seat in view.public.order if seat != view.seat]
    paragraphs = [_rival(voice, view, rival, brief=False) for rival in others]
    if sum(map(length, paragraphs)) > _RIVALS_LENGTH:
        return [_rival(voice, view, rival, brief=True) for rival in others]
    return paragraphs


def _rival(voice: Voice, view: SeatView, rival: PlayerView, *, brief: bool) -> str:
    words, content = voice.words, voice.content
    away = words("waiting-away", count=content.board.distance(view.me.space, rival.space))
    facts = [count(words, "lp", rival.lp), *holdings(voice, rival)]
    facts += [count(words, "cards", rival.hand_size), words("waiting-speed", speed=rival.speed)]
    ability = describe.ability(voice, rival.character)
    lines = [
        DOT.join([billing(voice, rival.seat), voice.place(rival.space), away]),
        DOT.join(facts),
        "- " + words("waiting-ability", ability=ability, lp=0 if rival.unlocked else ABILITY_LP),
    ]
    if brief and rival.items:
        return "\n".join([*lines, "- " + DOT.join(starmap(voice.item, rival.items.items()))])
    for name, upgraded in rival.items.items():
        stowed = name not in in_force(content, rival.items, rival.weapon, rival.mount)
        title, effect = voice.item(name, upgraded), describe.item(voice, name, upgraded)
        lines.append("- " + words("waiting-item", item=title, effect=effect, stowed=int(stowed)))
    return "\n".join(lines)


def stores(voice: Voice, view: PublicView) -> list[str]:
    """A paragraph for each kind of store."""
    words, content = voice.words, voice.content
    paragraphs = []
    for location, stock in view.stocks.items():
        goods = [
            f"- **{voice.item(name)}** {words.money(content.items[name].price)}{DOT}"
            + DOT.join(describe.item_parts(voice, name, new=True))
            for name in dict.fromkeys(stock)
        ]
        heading = f"**{words(LOCATION(location))}** {', '.join(content.board.located(location))}"
        paragraphs.append("\n".join([heading, *(goods or [words("waiting-sold-out")])]))
    return paragraphs


def discards(voice: Voice, view: PublicView) -> str:
    """By rank, highest first: what counts in a fight is which high cards are gone."""
    words = voice.words
    ranks = [
        " ".join(sorted(card for card in view.discards if card[:-1] == rank))
        for rank in sorted(RANKS, key=VALUE.__getitem__, reverse=True)
    ]
    heading = words("waiting-discards", count=len(view.discards), deck=view.deck_size)
    return "\n".join(filter(None, [heading, DOT.join(filter(None, ranks))]))
