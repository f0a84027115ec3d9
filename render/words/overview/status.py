"""How a player stands, in private and in public."""

from collections.abc import Sequence
from typing import Final

from engine.box.cards import VALUE
from engine.box.gear import in_force
from engine.box.tracks import ABILITY_LP
from engine.core.events import Score
from engine.core.questions import MAN_IN_BLACK, Seat
from engine.core.views import PlayerView, PublicView, SeatView
from render.words.core import describe
from render.words.core.describe import DOT, count
from render.words.core.language import Family
from render.words.core.voice import Voice
from render.words.overview.rating_text import MEDALS
from render.words.reference import entries

EXTRAS: Final = ("upgrades", "money", "legendary", "marshal", "wanted", "gambler", "wounds")
SCORE: Final = Family("score-{}", EXTRAS)


def hand(voice: Voice, view: SeatView) -> str:
    """Strongest first. Cards with the same effect share a line."""
    words = voice.words
    if not view.hand:
        return words("hand-empty")
    alike: dict[str, list[str]] = {}
    for card in sorted(view.hand, key=VALUE.__getitem__, reverse=True):
        alike.setdefault(voice.faces[card].id, []).append(card)
    lines = [
        f"**{' '.join(cards)} {voice.title(voice.faces[cards[0]])}**"
        f"{DOT}{describe.card(voice, cards[0]).description}"
        for cards in alike.values()
    ]
    if len(view.hand) > view.me.hand_limit:
        lines.append("-# " + words("hand-over-limit", count=view.me.hand_limit))
    return "\n".join(lines)


def belongings(voice: Voice, view: SeatView) -> str:
    """Everything a player has but cards and counts. Secret."""
    words, content, me = voice.words, voice.content, view.me
    lines = []
    if me.character:
        message = "own-ability" if me.unlocked else "own-ability-locked"
        ability = describe.ability(voice, me.character)
        name = voice.title(content.characters[me.character])
        lines.append(words(message, name=name, ability=ability, lp=ABILITY_LP))
    for name, upgraded in me.items.items():
        idle = name not in in_force(content, me.items, me.weapon, me.mount)
        title, effect = voice.item(name, upgraded), describe.item(voice, name, upgraded)
        lines.append(words("own-item-stowed" if idle else "own-item", item=title, effect=effect))
    if view.legendary:
        lines.append(words("own-legendary", values=" + ".join(map(str, view.legendary))))
    if view.cattle:
        pays = describe.reward(voice, content.cattle[view.cattle].reward)
        lines.append(words("own-cattle", ranch=voice.ranch(me.cattle), reward=pays))
    for goal in map(content.goals.__getitem__, view.goals):
        lines.append(words("own-goal", title=voice.title(goal), goal=entries.gist(voice, goal)))
    for seen in view.scouted:
        face = entries.in_table(voice, seen.table, seen.entry)
        where = voice.place(seen.space) if seen.space else words(entries.TABLE(seen.table))
        lines.append(words("own-scouted", where=where, effect=entries.gist(voice, face)))
    return "\n".join(lines)


def purse(voice: Voice, view: SeatView) -> str:
    """Two short lines, and a third once the end is near; empty during the draft."""
    words, me = voice.words, view.me
    if not me.space:
        return ""
    first = [f"📍 {voice.place(me.space)}"]
    if view.turn:
        first.append(words("purse-actions", count=view.turn.actions))
    second = [words("purse-lp", lp=me.lp, target=view.public.options.target), *holdings(voice, me)]
    return "\n".join(filter(None, [DOT.join(first), DOT.join(second), _ending(voice, view)]))


def _ending(voice: Voice, view: SeatView) -> str:
    """END-1: whoever is deciding should know how many turns they have left."""
    public = view.public
    if public.last_round is None or public.scores:
        return ""
    return voice.words("purse-ending", count=public.last_round - public.round)


def holdings(voice: Voice, player: PlayerView) -> list[str]:
    """Money, and each other public count that is not zero."""
    words = voice.words
    tracks = {"status-mp": player.mp, "status-wp": player.wp, "status-gp": player.gp}
    counts = {
        "nuggets": player.nuggets,
        "longhorns": player.longhorns,
        "legendary": player.legendary_count,
        "wounds": player.wounds,
    }
    return [
        words.money(player.money),
        *(words(message, count=points) for message, points in tracks.items() if points),
        *([words("status-cattle", ranch=voice.ranch(player.cattle))] if player.cattle else []),
        *(count(words, what, amount) for what, amount in counts.items() if amount),
    ]


def standings(voice: Voice, view: PublicView) -> str:
    """A short line for each player, the leader first; after the end, by final score."""
    words, lines = voice.words, []
    for lp, seat in ranking(view):
        facts = [f"`{count(words, 'lp', lp):>5}` {billing(voice, seat)}"]
        if seat != MAN_IN_BLACK:
            player = view.players[seat]
            law = words("status-wp", count=player.wp) if player.wp else ""
            law = words("status-mp", count=player.mp) if player.mp else law
            facts += [words.money(player.money), law]
        lines.append(DOT.join(filter(None, facts)))
    return "\n".join(lines)


def points_line(voice: Voice, view: PublicView) -> str:
    """The standings in one line, with nothing but the LP."""
    rows = ranking(view)
    return ", ".join(f"{voice.who(seat)} {count(voice.words, 'lp', lp)}" for lp, seat in rows)


def ranking(view: PublicView) -> list[tuple[int, Seat]]:
    """Each seat after its LP, the leader first; after the end, by final score."""
    rows = [(view.players[seat].lp, seat) for seat in view.order or range(len(view.players))]
    if view.man_in_black:
        rows.append((view.man_in_black.lp, MAN_IN_BLACK))
    if view.scores:
        rows = [(score.total, score.seat) for score in view.scores]
    return sorted(rows, key=lambda row: -row[0])


def billing(voice: Voice, seat: Seat) -> str:
    """The name in bold, with the character's in brackets."""
    character = voice.character(seat)
    named = character and character not in voice.name(seat)
    return f"{voice.who(seat)} ({character})" if named else voice.who(seat)


def final_scores(voice: Voice, scores: Sequence[Score]) -> str:
    """END-2 to END-4, item by item."""
    words, lines = voice.words, []
    for score in scores:
        items = [words("score-track", count=score.track)]
        for name in EXTRAS:
            if points := getattr(score, name):
                items.append(f"{words(SCORE(name))} {points:+}".replace("-", "−"))
        if any(other.total == score.total and other.place < score.place for other in scores):
            items.append(words("score-tiebreak"))
        place = MEDALS.get(score.place, f"{score.place}\\.")
        lines.append(f"{place} {billing(voice, score.seat)}: **{count(words, 'lp', score.total)}**")
        lines.append(f"-# {DOT.join(items)}")
    return "\n".join(lines)
