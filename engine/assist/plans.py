"""A player's plan: what to answer for them until their next turn. It is secret, but for `ask`.

Plans are stored, so a field is only ever added, with a default.
"""

from collections.abc import Callable, Collection
from typing import Final, Literal, TypeAlias, get_args

from msgspec import Struct
from msgspec.structs import replace

from engine.box.cards import Card
from engine.core.questions import Question, Topic

#: `arrest` includes the Sheriff, and `story` is any other foe met out of turn.
Threat: TypeAlias = Literal["duel", "rob", "arrest", "story"]
Stance: TypeAlias = Literal["stand_in", "highest", "lowest", "give_up"]
Liking: TypeAlias = Literal["stand_in", "money", "cards", "points"]
Gamble: TypeAlias = Literal["poker", "high_stakes", "faro"]

THREATS: Final[tuple[Threat, ...]] = get_args(Threat)
GAMBLES: Final[tuple[Gamble, ...]] = get_args(Gamble)
#: All that a plan answers. Each can be set to "ask me instead".
TOPICS: Final[tuple[Topic, ...]] = ("defend", "poker", "faro", "reward", "discard", "event", "npc")


class Defence(Struct, frozen=True, kw_only=True, omit_defaults=True):
    stance: Stance = "stand_in"
    card: Card = ""  # played in place of the stance for as long as it is in the hand
    arms: tuple[str, ...] | None = None  # the powers to arm; None leaves it to the stand-in


class Plan(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The defaults join every game with care, and leave every card to the stand-in."""

    duel: Defence = Defence()
    rob: Defence = Defence()
    arrest: Defence = Defence()
    story: Defence = Defence()
    discard: Literal["stand_in", "lowest"] = "stand_in"
    discard_first: tuple[Card, ...] = ()
    joins: tuple[Gamble, ...] = GAMBLES
    #: At these it keeps its best card for defence, and sits out if the purse has no room to win.
    careful: tuple[Gamble, ...] = GAMBLES
    stakes: tuple[int, ...] = (20, 20)  # of the usual Faro, each on another shown rank
    stays: bool = True  # for Faro's bonus round
    keep: int = 0  # dollars that are never gambled
    reward: Liking = "stand_in"
    ask: tuple[Topic, ...] = ()  # put to the player instead

    def against(self, threat: Threat) -> Defence:
        defence: Defence = getattr(self, threat)
        return defence

    def defending(self, threats: Collection[Threat], **changes: object) -> "Plan":
        """With these fields of `Defence` changed against each of the threats."""
        return replace(self, **{one: replace(self.against(one), **changes) for one in threats})

    def joining(self, gambles: Collection[Gamble], *, joins: bool) -> "Plan":
        wanted = {*self.joins, *gambles} if joins else set(self.joins) - set(gambles)
        return replace(self, joins=tuple(one for one in GAMBLES if one in wanted))

    def always_joining(self, gambles: Collection[Gamble]) -> "Plan":
        careful = tuple(one for one in self.careful if one not in gambles)
        return replace(self.joining(gambles, joins=True), careful=careful)

    @property
    def defence_cards(self) -> set[Card]:
        return {self.against(threat).card for threat in THREATS} - {""}

    def holding(self, hand: Collection[Card]) -> "Plan":
        """Without the cards that have left the hand."""
        lost = [threat for threat in THREATS if self.against(threat).card not in hand]
        held = tuple(card for card in self.discard_first if card in hand)
        return replace(self.defending(lost, card=""), discard_first=held)

    def habits(self) -> "Plan":
        """The parts that name no card, which carry over to the next game."""
        return self.holding(()).defending(THREATS, arms=None)


PlanChange: TypeAlias = Callable[[Plan], Plan]


def threat_of(fight_kind: str | None) -> Threat:
    kind = "arrest" if fight_kind == "sheriff" else fight_kind
    return next((threat for threat in THREATS if threat == kind), "story")


def is_invitation(question: Question) -> bool:
    return question.kind in ("poker_join", "faro_join", "faro_seat")


def gamble_of(invitation: Question) -> Gamble:
    if invitation.topic == "faro":
        return "faro"
    return "high_stakes" if invitation.poker == "high_stakes" else "poker"
