"""The names that a game's history goes by: whoever played then, not whoever sits there now."""

from collections.abc import Sequence

from engine.core.events import Acted, Event, TurnBegan, TurnEnded
from render.words import Words, safe_name
from render.words.core.voice import Voice
from services.board_game.table.snapshots import GameInfo, PublicSnapshot, SeatSnapshot
from services.board_game.table.spells import Spell, handovers, spell_at


def names_at(words: Words, game: GameInfo, turn: int, *, played: bool = True) -> list[str]:
    """By seat, as typed. `played`: name the stand-in, if one played that turn."""
    spells = (spell_at(game.spells, sitter.seat, turn) for sitter in game.seats)
    return [
        _name(words, game, spell, played=played and turn in spell.turns) if spell else name
        for spell, name in zip(spells, game.names, strict=True)
    ]


def voice_then(
    voice: Voice, game: GameInfo, before: Sequence[Event], events: Sequence[Event]
) -> Voice:
    """For telling a stretch of the game: each seat is named for whoever played it there."""
    turn = max((event.turn for event in before if isinstance(event, TurnBegan)), default=0)
    names = names_at(voice.words, game, turn, played=False)
    for event in events:
        if isinstance(event, TurnBegan):
            turn = event.turn
        elif isinstance(event, Acted | TurnEnded) and event.seat >= 0:
            names[event.seat] = names_at(voice.words, game, turn)[event.seat]
    return voice.renamed(names)


def names_by_turn(words: Words, game: GameInfo) -> dict[int, list[str]]:
    return {turn: names_at(words, game, turn) for turn in range(game.turn + 1)}


def final_names(words: Words, game: GameInfo) -> list[str]:
    """Each seat bears the name of whoever its place counts for."""
    return [_name(words, game, spell) for spell in game.credits] or [*game.names]


def handover_lines(words: Words, game: GameInfo, turn: int) -> list[str]:
    return [
        words(
            "history-handover",
            old=safe_name(_name(words, game, old, played=False)),
            new=safe_name(_name(words, game, new, played=False)),
        )
        for old, new in handovers(game.spells, turn)
    ]


def shared_seat_lines(words: Words, game: GameInfo) -> list[str]:
    """For each seat that several have played, who played how many of its turns."""
    seats: dict[int, dict[str, int]] = {}
    for spell in game.spells:
        if spell.turns:
            turns, name = seats.setdefault(spell.seat, {}), _name(words, game, spell)
            turns[name] = turns.get(name, 0) + len(spell.turns)
    return [
        words(
            "history-shared",
            shares=words.all_of(
                words("history-share", name=safe_name(name), count=count)
                for name, count in turns.items()
            ),
        )
        for turns in seats.values()
        if len(turns) > 1
    ]


def _name(words: Words, game: GameInfo, spell: Spell, *, played: bool = True) -> str:
    seat = game.seat_of(spell.user_id) if spell.user_id else None
    name = (spell.name if seat is None else game.names[seat]) or words("history-erased")
    return words("history-stand-in", name=name) if played and spell.by != "holder" else name


def voice_of(words: Words, seen: SeatSnapshot | PublicSnapshot) -> Voice:
    view = seen.view.public if isinstance(seen, SeatSnapshot) else seen.view
    return Voice.at(words, seen.content, view, final_names(words, seen.game))
