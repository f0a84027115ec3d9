"""Goes through a game from its start, so that each deed is seen in the light of earlier ones."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Final
from zlib import crc32

from engine.core import events as ev
from engine.core.questions import MAN_IN_BLACK, Seat
from render.words.chronicle.deeds import (
    CARDS,
    TRICKS,
    Deed,
    Events,
    deed_in,
    each,
    net_tokens,
    power_in,
    scenes,
)
from render.words.core.voice import Voice
from render.words.narration.gains import wanted_scorings
from render.words.reference.entries import in_table

#: What a leader can be famous for, and the causes of LP that count as that.
SOURCES: Final = {
    "wanted": ("wanted",), "law": ("marshal", "arrest"), "heists": ("heist", "train"),
    "fights": ("bandit", "outlaw", "duel", "rob", "sheriff", "fight", "fight_card"),
    "gold": ("deposit",),
    "cards": ("gambler", "poker", "faro", "high_roller"), "cabaret": ("revel",),
    "cattle": ("cattle", "longhorn"), "frontier": ("frontier",), "stories": ("story",),
    "goals": ("goal",), "tricks": TRICKS,
}  # fmt: skip
_SOURCE_OF: Final = {cause: source for source, causes in SOURCES.items() for cause in causes}
_FOES: Final = ("outlaws", "claim_jumpers", "high_rollers", "stories")
_COUPS: Final = ("bank-won", "train-won", "train-quiet", "rob-won")
_NO_DOING: Final = (*CARDS, "last-round", "hoard", "notorious")
_LEAST_LEAD: Final = 3  # LP; below that, everybody leads in turn
_NEAR: Final = 3  # LP short of the target
_BIG_BOUNTY: Final = 4  # Wanted points
_STREAK: Final = 4  # every so many fights won in a row are worth a remark
_HOARD: Final = 3  # and every so many legendary tokens


def fame_in(events: Events) -> dict[Seat, Counter[str]]:
    """The LP that each seat has gained, by their source."""
    fame: dict[Seat, Counter[str]] = defaultdict(Counter)
    for change in each(events, ev.Changed):
        if change.stat == "lp" and change.amount > 0 and change.cause in _SOURCE_OF:
            fame[change.seat][_SOURCE_OF[change.cause]] += change.amount
    return fame


class Memory:
    """Given only a part of a game, it finds the deeds and claims nothing about what came before."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._salt = 0  # sets one game's wordings apart from another's; 0 until the draft is seen
        self._turn, self._last_round = 0, 0
        self._active: Seat | None = None
        self._busy = False  # whether the active player has done anything worth telling
        self._card: ev.Flipped | None = None
        self._guide: Seat | None = None  # who picks the Sheriff's way, if he rides now
        self._told: dict[str, set[object]] = defaultdict(set)  # the occasions of each
        self._tokens, self._hoards = Counter[Seat](), Counter[Seat]()  # held, and as last told
        self._coups: dict[Seat, int] = {}  # the turn of a theft, until the thief's next turn
        self._lp, self._wanted, self._streaks = Counter[Seat](), Counter[Seat](), Counter[Seat]()
        self._fame: dict[Seat, Counter[str]] = defaultdict(Counter)
        self._known_for: dict[Seat, str] = {}  # as last told
        self._leaders: list[Seat] = []
        self._level = 0  # the LP at which somebody last drew level with the leader
        self._escape: tuple[int, Seat] | None = None  # the latest from the Sheriff, with its turn
        self._robberies = Counter[tuple[Seat, Seat]]()
        self._grudges: dict[tuple[Seat, Seat], str] = {}  # the victim first
        self._arrests = Counter[Seat]()
        self._bank: list[bool] = []  # whether each heist succeeded

    def deeds(self, events: Events) -> Iterator[Deed]:
        at_large = wanted_scorings(events)
        for start, scene in scenes(events):
            places = {id(event): place for place, event in enumerate(scene, start)}
            scored = [at_large[place] for place in places.values() if place in at_large]
            own = [e for place, e in enumerate(scene, start) if place not in at_large]
            kind = "notorious" if self._salt and not self._told["notorious"] else "at-large"
            found = [Deed(kind, e.seat, e, [e]) for e in scored]
            for deed in [*self._read(own), *found] if own else found:
                deed.at = places[id(deed.moment)]
                deed.turn = (0, None) if deed.kind == "last-round" else (self._turn, self._active)
                deed.nth = self._next("faro" if deed.kind.startswith("faro") else deed.kind, deed)
                deed.picks = {remark: self._next(remark, deed) for remark in deed.remarks}
                if "spoils" in deed.remarks:
                    self._hoards[deed.seat] += deed.tokens
                self._coups |= {deed.seat: self._turn} if deed.kind in _COUPS else {}
                self._busy |= deed.seat == self._active and deed.kind not in _NO_DOING
                yield deed
            self._count(scene)

    def _next(self, what: str, deed: Deed) -> int:
        """The wordings take turns. Repeats within a turn are folded, so they count once."""
        self._told[what].add((self._turn, deed.fold))
        return self._salt + len(self._told[what])

    def _read(self, scene: Events) -> Iterator[Deed]:
        yield from self._between_deeds(scene[0])
        if deed := deed_in(scene):
            if deed.kind.startswith(("outlaw", "roller", "gunman")):
                deed.card = self._card
            if isinstance(deed.moment, ev.FightEnded) and self._salt:
                self._remember_fight(deed, deed.moment)
            yield deed
        for arrest in each(scene, ev.Arrested):
            if not deed or deed.kind not in ("arrest-won", "sheriff-lost"):
                yield (deed := Deed("jailed", arrest.seat, arrest))
            if self._salt:
                self._remember_arrest(deed, arrest.seat)
        for change in each(scene, ev.Changed):
            if (change.stat, change.cause) == ("lp", "marshal"):
                yield Deed("badge", change.seat, change, [change])
        points = {e.seat: e for e in each(scene, ev.Changed) if e.stat == "wp" and e.amount > 0}
        for seat, change in points.items():
            if self._salt and not self._wanted[seat]:
                power = power_in(scene[: scene.index(change)]) if change.cause in TRICKS else ""
                remarks = {"power": 0} if power else {}
                kind = "wanted-again" if self._arrests[seat] and not power else "wanted"
                yield Deed(kind, seat, change, remarks=remarks, source=power)

    def _between_deeds(self, event: ev.PublicEvent) -> Iterator[Deed]:
        match event:
            case ev.CharacterChosen(seat, character, space):
                self._salt = crc32(f"{character} {space}".encode(), self._salt) or 1
                self._wanted[seat] = self._voice.content.characters[character].kit.wp
            case ev.TurnBegan(seat, _, round_):
                if round_ == self._last_round and not self._told["last-round"]:
                    yield Deed("last-round", seat, event)
                self._turn, self._active, self._busy = self._turn + 1, seat, False
                self._coups.pop(seat, None)
            case ev.TurnEnded(seat):
                if seat == self._active and not self._busy:
                    yield Deed("quiet", seat, event)
                if self._salt:
                    yield from (*self._standings(event), *self._new_hoards(event))
            case ev.Acted(seat):
                self._guide = seat
            case ev.Flipped(_, table, entry):
                face = in_table(self._voice, table, entry)
                self._guide = event.seat if getattr(face, "sheriff_steps", 0) else None
                self._card = event if table in _FOES else None
                if table == "man_in_black":
                    self._turn, self._active = self._turn + 1, MAN_IN_BLACK
            case ev.EndTriggered(_, last_round):
                self._last_round = last_round

    def _count(self, scene: Events) -> None:
        for change in each(scene, ev.Changed):
            if change.stat == "wp":
                self._wanted[change.seat] += change.amount
            elif change.stat == "lp":
                self._lp[change.seat] += change.amount
        for seat, gained in fame_in(scene).items():
            self._fame[seat] += gained
        self._tokens.update(net_tokens(scene))

    def _new_hoards(self, ended: ev.TurnEnded) -> Iterator[Deed]:
        """Tokens decide games from out of sight, so the game's first is told, and each pile."""
        for seat, held in self._tokens.items():
            if held >= (self._hoards[seat] + _HOARD if self._hoards else 1):
                self._hoards[seat] = held
                yield Deed("hoard", seat, ended, score=(held, 0))

    def _standings(self, ended: ev.TurnEnded) -> Iterator[Deed]:
        """A new leader, one who draws level, or else the first who is about to reach the target."""
        (seat, lp), (_, second), *_ = [*self._lp.most_common(), (0, 0), (0, 0)]
        if lp == second or lp < _LEAST_LEAD:
            rival = next(iter(self._leaders[-1:]), MAN_IN_BLACK)
            level = self._lp[ended.seat] == self._lp[rival] == lp != self._level
            if level and rival not in (ended.seat, MAN_IN_BLACK):
                self._level = lp
                yield Deed("level", ended.seat, ended, rival=rival, score=(lp, lp))
            return
        deed = Deed("", seat, ended, score=(lp, second))
        near = 0 < self._voice.options.target - lp <= _NEAR
        if [seat] != self._leaders[-1:]:
            deed.rival = next((s for s in self._leaders[-1:] if s != MAN_IN_BLACK), None)
            again = "lead-back" if seat in self._leaders else "lead"
            deed.kind = "lead-first" if deed.rival is None else again
            deed.kind = "lead-black" if seat == MAN_IN_BLACK else deed.kind
            self._leaders.append(seat)
            self._told["near"] |= {seat} if near else set()
        elif near and seat != MAN_IN_BLACK and not (self._told["near"] or self._last_round):
            deed.kind = "near"
        if deed.kind:
            for source, _ in self._fame[seat].most_common(1):
                deed.remarks |= {} if self._known_for.get(seat) == source else {"fame": 0}
                deed.source = self._known_for[seat] = source
            yield deed

    def _remember_arrest(self, deed: Deed, culprit: Seat) -> None:
        self._arrests[culprit] += 1
        coup = self._coups.pop(culprit, None)
        if coup == self._turn and deed.rival is None:
            deed.kind = "getaway-lost"
        if self._wanted[culprit] >= _BIG_BOUNTY:
            deed.remarks["bounty-gone"] = self._wanted[culprit]
        elif self._arrests[culprit] > 1:
            deed.remarks["cell-again"] = self._arrests[culprit]
        elif coup not in (None, self._turn):
            deed.remarks["fresh"] = 0

    def _remember_fight(self, deed: Deed, fight: ev.FightEnded) -> None:
        seat, rival, won = deed.seat, deed.rival, fight.first_won
        if rival is not None and won:
            self._robberies[seat, rival] += fight.kind == "rob"
            if wrong := self._grudges.pop((seat, rival), ""):
                deed.source, deed.remarks["revenge"] = wrong, 0
            elif fight.kind == "rob" and self._robberies[seat, rival] > 1:
                deed.remarks["again"] = self._robberies[seat, rival]
            self._grudges[rival, seat] = fight.kind
        if fight.kind == "sheriff" and self._guide is not None and self._guide != seat:
            deed.others = (self._guide,)
        if fight.kind == "sheriff":
            deed.remarks |= {"retry": 0} if self._escape == (self._turn, seat) else {}
            self._escape = (self._turn, seat) if won else None
        if fight.kind == "bank_guard":
            earlier, tries = set(self._bank[1:] and self._bank), len(self._bank) + 1
            if earlier == {not won}:
                deed.remarks["bank-cracked" if won else "bank-held"] = tries
            elif earlier == {won} and tries % 2:
                deed.remarks["bank-soft" if won else "bank-hard"] = tries
            self._bank.append(won)
        for fighter, winner in zip(fight.fighters, (won, not won), strict=True):
            if fighter.seat is not None:
                self._streaks[fighter.seat] = self._streaks[fighter.seat] + 1 if winner else 0
        if self._streaks[seat] and not self._streaks[seat] % _STREAK and not deed.remarks:
            deed.remarks["streak"] = self._streaks[seat]
