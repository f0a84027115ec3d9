"""What a player should know before deciding: in a fight, at poker, or between two weapons."""

from collections.abc import Sequence
from typing import Final

from engine.box.gear import Gear, gear_of, in_force
from engine.box.poker_hands import best_hand
from engine.core.events import CardsRevealed, Event
from engine.core.questions import MAN_IN_BLACK, Question
from engine.core.views import PlayerView, SeatView
from render.words.core import describe
from render.words.core.language import Family
from render.words.core.voice import Voice

_ATTACK: Final = Family("briefing-attack-{}", describe.ATTACKS)
_DEFEND: Final = Family("briefing-defend-{}", describe.ATTACKS)


def fight(voice: Voice, view: SeatView, question: Question) -> str:
    """Who is fighting whom and for what, who wins a tie, and whose card is lowered."""
    words, kind, rival = voice.words, question.fight or "", question.rival
    attacking = view.public.active == view.seat
    if rival is None:
        occasion = words("briefing-foe", foe=words(describe.FOE(kind)))
    elif attacking:
        occasion = words(_ATTACK(kind), rival=voice.object(rival))
    else:
        occasion = words(_DEFEND(kind), rival=voice.subject(rival))
    own = _gear(voice, view.me)
    wins_ties, lowered = False, handicap(voice, view, question)  # FIGHT-5
    if rival is not None and rival != MAN_IN_BLACK:
        opposing = _gear(voice, view.public.players[rival])
        wins_ties = attacking if own.wins_ties == opposing.wins_ties else own.wins_ties
    edge = _edge(voice, own, view.me.space)
    sentences = [
        occasion,
        words("briefing-sheriff") if kind == "sheriff" else "",
        words("briefing-edge", count=edge) if edge else "",
        words("briefing-lowered", count=lowered) if lowered else "",
        words("briefing-wins-ties" if wins_ties else "briefing-loses-ties"),
    ]
    return " ".join(filter(None, sentences))


def handicap(voice: Voice, view: SeatView, question: Question) -> int:
    """How much less the player's card will count."""
    rival = question.rival
    if rival is not None and rival != MAN_IN_BLACK:
        return _edge(voice, _gear(voice, view.public.players[rival]), view.me.space)
    return view.fight.handicap if view.fight else int(rival == MAN_IN_BLACK)  # MIB-2


def foes_card(voice: Voice, question: Question, events: Sequence[Event]) -> str:
    """What the revealed fight card will do, while the player can still do something about it."""
    ranks: Sequence[str] = ()
    if question.kind == "react":
        ranks = question.cards
    elif (question.kind, question.power) == ("may", "quickdraw"):
        ranks = [event.fighters[1].card for event in events if isinstance(event, CardsRevealed)]
    if not ranks or ranks[-1] not in voice.content.fight_cards:
        return ""
    effect = describe.fight_card(voice, ranks[-1])
    return voice.words("briefing-foes-card", rank=ranks[-1], effect=effect)


def gear(voice: Voice, me: PlayerView, new: str) -> list[str]:
    """The new weapon or mount, and the one in use."""
    old = me.weapon if voice.content.items[new].kind == "weapon" else me.mount
    owned = {name: me.items.get(name, False) for name in (new, old) if name}
    return [
        "> "
        + voice.words("own-item", item=voice.item(name, up), effect=describe.item(voice, name, up))
        for name, up in owned.items()
    ]


def poker(voice: Voice, question: Question) -> str:
    """The best that these cards can make, for a player who does not know the hands."""
    held = [choice.card for choice in question.choices]
    wild = [card for card in held if voice.faces[card].power == "cheat"]
    best = best_hand(held, question.cards, wild)
    hand = voice.words(describe.CATEGORY(best.strength.category))
    return voice.words("briefing-best-hand", cards=" ".join(best.own), hand=hand)


def _gear(voice: Voice, player: PlayerView) -> Gear:
    items = in_force(voice.content, player.items, player.weapon, player.mount)
    return gear_of(voice.content, player.character if player.unlocked else "", items)


def _edge(voice: Voice, gear: Gear, space: str) -> int:
    return gear.edge + (0 if space in voice.content.board.towns else gear.edge_outside)
