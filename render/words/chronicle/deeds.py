"""Reads public events as deeds: who did what, to whom, and how much it matters."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final, TypeVar

from engine.core import events as ev
from engine.core.occasions import Cause
from engine.core.questions import MAN_IN_BLACK, Seat

#: Each kind of deed with its weight, by icon. `chronicle.ftl` says what each one is.
_BY_ICON: Final = {
    "🔔": {"end": 96, "end-black": 96, "last-round": 1},
    "🚨": {"arrest-won": 90, "getaway-lost": 90, "sheriff-lost": 88, "jailed": 84,
          "sheriff-won": 74},
    "🔫": {"rob-won": 80, "duel-won": 76, "arrest-lost": 78, "rob-lost": 76, "duel-lost": 76,
          "rob-empty": 72, "rob-open": 30, "duel-open": 30, "arrest-open": 30, "fight-open": 9,
          "outlaw-won": 48, "outlaw-mixed": 44, "outlaw-lost": 40,
          "bandit-won": 30, "bandit-lost": 28, "gunman-won": 21, "gunman-lost": 21},
    "🎩": {"black-beaten": 80, "black-duel": 74, "black-rob": 74, "black-repelled": 72,
          "black-stands": 70, "black-open": 30, "black-poker-open": 20, "black-poker-lost": 40,
          "black-poker-won": 26, "black-bandit": 26, "black-idle": 3},
    "💰": {"bank-won": 66, "train-won": 66, "train-quiet": 60, "bank-lost": 54, "train-lost": 54},
    "👑": {"lead": 62, "lead-back": 66, "lead-first": 42, "lead-black": 42, "near": 58,
          "level": 56},
    "🪧": {"wanted": 37, "wanted-again": 7, "notorious": 0}, "🪙": {"hoard": 30},
    "♦️": {"roller-won": 52, "poker-won": 46, "poker-split": 40, "roller-lost": 36,
          "dealer-won": 32, "dealer-lost": 22, "poker-open": 20},
    "🎲": {"faro-up": 32, "faro-down": 24, "faro-even": 21, "faro-open": 20},
    "🎯": {"goal": 38}, "🧭": {"frontier": 40}, "📖": {"story": 20}, "📜": {"event": 19},
    "🏦": {"deposit": 36}, "💃": {"revel": 36}, "⛏️": {"prospect": 27, "prospect-dry": 14},
    "🐄": {"wrangle": 38, "rustle": 38, "longhorns": 36, "cattle": 17, "longhorn": 17},
    "🛒": {"shop": 23}, "🩹": {"heal": 12},
    "⭐": {"at-large": 1, "manhunt": 6, "fame": 8, "badge": 34},
    "🔨": {"work": 10}, "🐎": {"ride": 5, "rail": 8, "quiet": 2}, "🤠": {"cast": 99},
}  # fmt: skip
ICONS: Final = {kind: icon for icon, kinds in _BY_ICON.items() for kind in kinds}
_WEIGHTS: Final = {kind: weight for kinds in _BY_ICON.values() for kind, weight in kinds.items()}
#: From this weight on, a deed is never left out.
BIG: Final = 54
_PER_LP: Final = 4
_MOST_LP: Final = 5  # that count towards a weight
_PER_MEMORY: Final = 8

CARDS: Final = ("event", "story")
#: Repeats of these get wordings of their own, and those of these families are only added up.
COUNTED: Final = (
    "poker-won", "dealer-won", "dealer-lost", "bandit-won", "bandit-lost", "outlaw-won",
)  # fmt: skip
_SUMMED: Final = ("faro", "outlaw", "shop", "work", "prospect", "deposit", "revel", "ride", "badge")
TRICKS: Final = ("card", "item", "ability")
_FOES: Final = {
    "bank_guard": "bank", "train_guard": "train", "claim_jumper": "outlaw", "story": "gunman",
}  # fmt: skip
_BY_TABLE: Final = {"events": "event", "stories": "story", "goals": "goal", "frontier": "frontier"}
_AS_NAMED: Final = ("work", "deposit", "revel", "heal", "cattle", "longhorn", "rail")
_OPENERS: Final = (
    ev.CharacterChosen, ev.TurnBegan, ev.TurnEnded, ev.Acted, ev.FightBegan, ev.PokerBegan,
    ev.Delivered, ev.EndTriggered,
)  # fmt: skip

_E = TypeVar("_E")
Events = Sequence[ev.PublicEvent]


@dataclass(slots=True)
class Deed:
    kind: str
    seat: Seat
    moment: ev.PublicEvent  # the event that settled it
    events: Events = ()  # all that belong to it
    rival: Seat | None = None
    others: tuple[Seat, ...] = ()  # at the card table, or all who fight in a story
    card: ev.Flipped | None = None  # the foe, the find or the story
    space: str = ""
    at: int = 0  # the moment's place in the game's public events
    turn: tuple[int, Seat | None] = (0, None)  # which, and whose; the Man in Black's counts too
    times: int = 1  # of repeats, folded into one
    nth: int = 0  # picks its wording
    remarks: dict[str, int] = field(default_factory=dict)  # each with the number that it tells
    picks: dict[str, int] = field(default_factory=dict)  # the same as `nth`, for each remark
    score: tuple[int, int] = (0, 0)  # a leader's LP and the runner-up's, or a hoard's tokens
    source: str = ""  # of most of a leader's LP; or the kind of fight avenged, or the power used

    @property
    def fold(self) -> tuple[object, ...]:
        """Deeds of one turn that agree in this are told as one."""
        family = self.kind.partition("-")[0]
        if family in _SUMMED and self.kind != "faro-open":
            return family, self.seat, self.card
        if family == "gunman" or self.kind in COUNTED:
            return self.kind, family == "gunman" or self.seat, self.card
        return self.kind, self.at, self.seat

    @property
    def tipped(self) -> bool:
        """Whether `others` have set the Sheriff on the doer."""
        return self.kind.startswith("sheriff") and bool(self.others)

    @property
    def tokens(self) -> int:
        """The legendary tokens that the doer has gained by it."""
        return net_tokens(self.events)[self.seat]

    @property
    def weight(self) -> int:
        memorable = self.remarks.keys() & {"again", "revenge", "bank-held", "bank-cracked"}
        fame = self.gain("lp") + 2 * self.tokens
        extra = 0 if self.kind in CARDS else _PER_LP * min(max(fame, 0), _MOST_LP)
        return _WEIGHTS[self.kind] + extra + _PER_MEMORY * len(memorable)

    def gain(self, stat: ev.Stat, *causes: Cause, seat: Seat | None = None) -> int:
        """The doer's, unless another seat is named; from any cause, unless some are named."""
        whose = (self.seat if seat is None else seat, stat)
        changes = (e for e in each(self.events, ev.Changed) if (e.seat, e.stat) == whose)
        return sum(e.amount for e in changes if not causes or e.cause in causes)


def each(events: Events, kind: type[_E]) -> list[_E]:
    return [event for event in events if isinstance(event, kind)]


def net_tokens(events: Events) -> Counter[Seat]:
    net = Counter[Seat]()
    for drawn in each(events, ev.LegendaryDrawn):
        net[drawn.seat] += drawn.count
    for over in each(events, ev.OverLimit):
        net[over.seat] -= over.amount * (over.what == "legendary")
    return net


def power_in(scene: Events) -> str:
    return next((used.power for used in reversed(each(scene, ev.Used))), "")


def scenes(events: Events) -> Iterator[tuple[int, Events]]:
    """Runs of events that hold one deed at most, each with the place of its first event."""
    start = 0
    for place, event in enumerate(events):
        turned = isinstance(event, ev.Flipped) and event.table != "cattle"
        if place > start and (turned or isinstance(event, _OPENERS)):
            yield start, events[start:place]
            start = place
    if events:
        yield start, events[start:]


def deed_in(scene: Events) -> Deed | None:
    """The scene may lack its beginning, for a player who comes back, or its end, within a turn."""
    for event in reversed(scene):
        match event:
            case ev.FightEnded():
                return _fight(event, scene)
            case ev.Showdown():
                return _poker(event, scene)
            case ev.FaroTurned() | ev.FaroBonus() | ev.FaroBetsPlaced() | ev.FaroDealt():
                return _faro(event, scene)
    return _begun_by(scene[0], scene)


def _begun_by(first: ev.PublicEvent, scene: Events) -> Deed | None:
    match first:
        case ev.Acted():
            return _action(first, scene)
        case ev.CharacterChosen(seat):
            return Deed("cast", seat, first)
        case ev.Delivered(seat, how, space):
            return Deed(how, seat, first, scene, space=space)
        case ev.EndTriggered(seat):
            return Deed("end-black" if seat == MAN_IN_BLACK else "end", seat, first)
        case ev.Flipped():
            return _card(first, scene)
        case ev.FightBegan(seat, kind, _, rival) if rival is not None:
            if MAN_IN_BLACK in (seat, rival):
                return Deed("black-open", max(seat, rival), first)
            return Deed(f"{kind}-open", seat, first, rival=rival)
        case ev.FightBegan(seat):
            return Deed("fight-open", seat, first)
        case ev.PokerBegan(seat):
            return Deed("black-poker-open" if seat == MAN_IN_BLACK else "poker-open", seat, first)
    return None


def _action(act: ev.Acted, scene: Events) -> Deed | None:
    deed = Deed(act.verb, act.seat, act, scene, space=act.space)
    for moved in each(scene, ev.Moved):
        deed.space = moved.route[-1]
    if deed.gain("money", "shop") and each(scene, ev.ItemChanged):
        deed.kind = "shop"
    elif act.verb == "prospect":
        deed.kind = "prospect" if deed.gain("nuggets") > 0 else "prospect-dry"
        spilt = any(over.what == "nuggets" for over in each(scene, ev.OverLimit))
        return deed if each(scene, ev.Rolled) and (deed.kind == "prospect" or not spilt) else None
    elif act.verb in ("move", "trail"):
        deed.kind = "ride"
    elif act.verb == "faro":
        deed.kind = "faro-open"
    elif act.verb.startswith("use_") and each(scene, ev.SheriffMoved):
        deed.kind = "manhunt"
    elif act.verb.startswith("use_") and deed.gain("lp", *TRICKS) > 0:
        deed.kind, deed.events = "fame", [e for e in each(scene, ev.Changed) if e.cause in TRICKS]
        deed.source = power_in(scene)
    elif act.verb not in _AS_NAMED or not scene[1:]:
        return None
    return deed


def _card(card: ev.Flipped, scene: Events) -> Deed | None:
    seat = MAN_IN_BLACK if card.seat is None else card.seat
    deed = Deed(_BY_TABLE.get(card.table, ""), seat, card, scene, card=card)
    if card.table == "encounters" and any(e.cause == "train" for e in each(scene, ev.Changed)):
        deed.kind = "train-quiet"
    elif card.table == "man_in_black":
        scored = "black-poker-won" if deed.gain("lp") else "black-idle"
        deed.kind = "black-bandit" if each(scene, ev.Removed) else scored
    return deed if deed.kind else None


def _fight(fight: ev.FightEnded, scene: Events) -> Deed:
    first, second = fight.fighters
    seat, won = MAN_IN_BLACK if first.seat is None else first.seat, fight.first_won
    kind = f"{_FOES.get(fight.kind, fight.kind)}-{'won' if won else 'lost'}"
    deed = Deed(kind, seat, fight, scene, second.seat)
    deed.space = next((began.space for began in each(scene, ev.FightBegan)), "")
    if seat == MAN_IN_BLACK and second.seat is not None:
        deed.kind = f"black-{fight.kind}" if won else "black-repelled"
        deed.seat, deed.rival = second.seat, None
    elif second.seat == MAN_IN_BLACK:
        deed.kind, deed.rival = "black-beaten" if won else "black-stands", None
    elif kind == "rob-won" and not loot(deed):
        deed.kind = "rob-empty"
    elif fight.kind == "story":
        deed.others = (seat,)
    return deed


def loot(robbery: Deed) -> dict[str, int]:
    stats: tuple[ev.Stat, ...] = ("money", "nuggets", "longhorns")
    taken: dict[str, int] = {stat: robbery.gain(stat, "rob") for stat in stats}
    taken["cattle"] = sum(e.victim is not None for e in each(robbery.events, ev.CattleTaken))
    return {what: amount for what, amount in taken.items() if amount > 0}


def _poker(shown: ev.Showdown, scene: Events) -> Deed | None:
    seats = [hand.seat for hand in shown.hands] + [e.seat for e in each(scene, ev.Folded)]
    players = [seat for seat in seats if seat is not None and seat != MAN_IN_BLACK]
    winners = [seat for seat in shown.winners if seat is not None and seat != MAN_IN_BLACK]
    losers = tuple(seat for seat in players if seat not in winners)
    if not (winners or losers):
        return None
    deed = Deed("poker-won", (winners or losers)[0], shown, scene, others=losers)
    if winners[1:]:
        deed.kind, deed.others = "poker-split", tuple(winners[1:])
    elif shown.kind == "man_in_black" and not (winners and losers):
        deed.kind = "black-poker-lost" if winners else "black-poker-won"
    elif not (winners and losers):
        house = "roller" if shown.kind == "high_roller" else "dealer"
        deed.kind, deed.others = f"{house}-{'won' if winners else 'lost'}", ()
    return deed


def _faro(latest: ev.PublicEvent, scene: Events) -> Deed:
    turns, bonus = each(scene, ev.FaroTurned), each(scene, ev.FaroBonus)
    seats = [e.seat for e in each(scene, ev.FaroDealt)]
    seats += [e.seat for e in each(scene, ev.FaroBetsPlaced)]
    seats += [p.seat for e in turns for p in e.punters] + [p.seat for e in bonus for p in e.punters]
    host, *guests = dict.fromkeys(seats)
    deed = Deed("faro-open", host, latest, scene, others=tuple(guests))
    if turns or bonus:
        deed.kind = faro_result(deed)
    deed.remarks |= {"spoils": 0} if deed.tokens else {}
    if deed.kind == "faro-open" and each(scene, ev.FaroBetsPlaced):
        deed.remarks["bets"] = 0
    elif guests:
        deed.remarks["guests"] = 0
    return deed


def faro_result(deed: Deed) -> str:
    net = deed.gain("money", "faro")
    return "faro-up" if net > 0 else "faro-down" if net < 0 else "faro-even"
