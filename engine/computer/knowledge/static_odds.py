"""What follows from the content alone: distances, fight odds, and what tokens pay on average."""

from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import comb
from typing import Final, NamedTuple

from engine.box.board import FAR, Location, Reach
from engine.box.cards import ACE, LOWEST, Card
from engine.box.content import Content, Foe, Goal
from engine.box.rewards import Reward
from engine.computer.knowledge.expected_reward import (
    ExpectedReward,
    blend,
    die_roll,
    expectation_of,
    mean,
)
from engine.computer.knowledge.fight_deck import (
    REMATCH,
    TOP,
    TYPICAL_HAND,
    FightDeck,
    Npc,
    card_played,
    chances_against,
    ranking,
)
from engine.computer.knowledge.travel_costs import Place, TravelCosts
from engine.computer.prices import of_card
from engine.core.occasions import FightKind

MOST_DRAWS: Final = 16
_LANDMARKS: Final[tuple[Location, ...]] = (
    "bank", "saloon", "cabaret", "general_store", "doctor", "mine", "ranch",
)  # fmt: skip
_QUICKDRAW_FOES: Final = ("bandit", "bank_guard", "train_guard", "sheriff")


class Opponent(NamedTuple):
    """An NPC, averaged over its fight cards and, if it is face down, over its tokens."""

    beaten: tuple[float, ...]  # by the value of the player's card: the chance of a win
    effect: ExpectedReward  # of their fight card
    win: ExpectedReward
    loss: ExpectedReward
    foes: tuple[Npc, ...] = ()  # it is any one of these
    cards: int = 0  # the fight cards that it usually draws


class FightOdds(NamedTuple):
    beaten: tuple[float, ...]
    effect: ExpectedReward
    quickdraw: float = 0.0  # what it adds to the chance of a win, by cancelling a void


class StaticOdds:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.board = content.board
        self.travel = TravelCosts(self.board)
        self.die = die_roll(content.supply.die)
        self.fight_deck = FightDeck(content.fight_cards.values())
        self._effects = {card.id: self.expect(card.effect) for card in self.fight_deck.cards}
        self._usual_odds: dict[tuple[tuple[Npc, ...], int, int], FightOdds] = {}
        self.bandit = self.opponent(2, kind="bandit")
        self.bank_guard = self.opponent(
            3, win=ExpectedReward(wp=3, money=80), loss=ExpectedReward(wp=1), kind="bank_guard"
        )
        self.sheriff = self.opponent(4, kind="sheriff")
        self.story = self.opponent(3, win=ExpectedReward(lp=2), kind="story")
        self.man_in_black = self.opponent(3, edge=1)
        self.outlaw = self._any_foe(content.outlaws.values())
        self.claim_jumper = self._any_foe(content.claim_jumpers.values())
        self.encounters = {
            c.id: self.opponent(
                c.fight, c.edge, self.expect(c.win), self.expect(c.loss), "train_guard"
            )
            for c in content.encounters.values()
        }
        self.train_guard = self._anyone(list(self.encounters.values()))
        self.cattle = mean([self.expect(token.reward) for token in content.cattle.values()])
        self.high_roller = mean([self.expect(t.reward) for t in content.high_rollers.values()])
        self.frontier = {
            number: mean(
                [self.expect(t.reward) for t in content.frontier.values() if t.number == number]
            )
            for number in {token.number for token in content.frontier.values()}
        }
        self.bank = self.travel.place(*self.board.located("bank"))
        self.stations = self.travel.place(*self.board.located("rail_station"))
        self.fences = (*self.board.located("ranch"), *self.board.located("outlaw_camp"))
        self.stockyards = self.travel.place(*self.stations.spaces, *self.fences)
        self._places: dict[Location, list[Place]] = {}
        self._nearness: dict[tuple[str, int], dict[Location, float]] = {}
        self._goal_spaces: dict[str, tuple[str, ...]] = {}
        self._open_roads: dict[str, Reach] = {}
        self._fences: dict[str, Place] = {}
        self._faces: dict[tuple[str, ...], dict[Card, str]] = {}
        self._card_worth: dict[tuple[str, ...], dict[Card, float]] = {}

    def faces(self, alternates: tuple[str, ...]) -> dict[Card, str]:
        """The power on each card."""
        if alternates not in self._faces:
            faces = self.content.faces(alternates)
            self._faces[alternates] = {card: face.power for card, face in faces.items()}
        return self._faces[alternates]

    def card_worth(self, alternates: tuple[str, ...]) -> dict[Card, float]:
        if alternates not in self._card_worth:
            faces = self.faces(alternates)
            self._card_worth[alternates] = {card: of_card(card, faces[card]) for card in faces}
        return self._card_worth[alternates]

    def open_road(self, start: str) -> Reach:
        if start not in self._open_roads:
            self._open_roads[start] = self.board.reach(start, FAR)
        return self._open_roads[start]

    def goal_spaces(self, goal: Goal) -> tuple[str, ...]:
        """Where a goal can be met, or nothing if anywhere will do."""
        if goal.id not in self._goal_spaces:
            stops = self.content.layout.train_stops
            self._goal_spaces[goal.id] = tuple(
                space.id
                for space in self.board.spaces.values()
                if {
                    *(space.id, space.location, space.region),
                    "town" if space.id in self.board.towns else "outside",
                    "train" if space.id in stops else None,
                }.intersection(goal.at)
            )
        return self._goal_spaces[goal.id]

    def fences_for(self, colour: str) -> Place:
        """COW-3: where cattle of this colour can be rustled to."""
        if colour not in self._fences:
            spaces = (space for space in self.fences if self.board.spaces[space].colour != colour)
            self._fences[colour] = self.travel.place(*spaces)
        return self._fences[colour]

    def expect(self, reward: Reward) -> ExpectedReward:
        return expectation_of(reward, self.die)

    def places(self, location: Location) -> list[Place]:
        """Each mine, say, or each town's saloon with its three spaces."""
        if location not in self._places:
            groups: dict[str, list[str]] = {}
            for space in self.board.located(location):
                name = self.board.spaces[space].region if space in self.board.towns else space
                groups.setdefault(name, []).append(space)
            self._places[location] = [self.travel.place(*group) for group in groups.values()]
        return self._places[location]

    def nearness(self, space: str, pace: int) -> dict[Location, float]:
        """For each kind of place: 1 on it, a half if it is one Move away, and so on."""
        if (space, pace) not in self._nearness:
            places = {name: self.travel.place(*self.board.located(name)) for name in _LANDMARKS}
            self._nearness[space, pace] = {
                name: 0.5 ** place[pace].trips[space][0] for name, place in places.items()
            }
        return self._nearness[space, pace]

    def opponent(
        self,
        cards: int,
        edge: int = 0,
        win: ExpectedReward | None = None,
        loss: ExpectedReward | None = None,
        kind: FightKind | None = None,
    ) -> Opponent:
        """An NPC who draws so many fight cards. With no `kind`, it plays the highest."""
        foe = Npc(kind, min(cards, len(self.fight_deck.cards)), edge)
        beaten, effect, _ = self.usual_odds((foe,), TYPICAL_HAND, 0)
        nothing = ExpectedReward()
        return Opponent(beaten, effect, win or nothing, loss or nothing, (foe,), foe.cards)

    def usual_odds(self, foes: tuple[Npc, ...], hand_size: int, edge: int) -> FightOdds:
        """With nothing known of the fight deck's order."""
        key = (foes, hand_size, edge)
        if key not in self._usual_odds:
            self._usual_odds[key] = self.fight_odds(foes, hand_size, edge, {})
        return self._usual_odds[key]

    def fight_odds(
        self, foes: Sequence[Npc], hand_size: int, edge: int, depths: Mapping[str, list[float]]
    ) -> FightOdds:
        """Against any one of these, for a player whose hand size and edge they can see."""
        beaten = [0.0] * (TOP + 1)
        anyone_plays = dict.fromkeys(self._effects, 0.0)
        for foe, count in Counter(foes).items():
            share, chances = count / len(foes), [1.0] * (TOP + 1)
            if foe.cards:
                drawn = {card: sum(row[: foe.cards]) for card, row in depths.items()}
                ranked = ranking(self.fight_deck, foe, hand_size, edge)
                played = card_played(ranked, foe.cards, drawn)
                chances = chances_against(ranked, played, foe.edge)
                for card, chance in played.items():
                    anyone_plays[card] += share * chance
            beaten = [sofar + share * more for sofar, more in zip(beaten, chances, strict=True)]
        effect = blend([(chance, self._effects[card]) for card, chance in anyone_plays.items()])
        voids = sum([anyone_plays[card.id] for card in self.fight_deck.cards if card.voids])
        quick = all(foe.kind in _QUICKDRAW_FOES for foe in foes)
        return FightOdds(tuple(beaten), effect, quick * voids * (1 - REMATCH))

    def foe(self, token: Foe) -> Opponent:
        # A second round needs a second good card, and pays about one time in three.
        reward = blend([(1 + (token.rounds - 1) / 3, self.expect(token.reward))])
        return self.opponent(token.fight, win=reward, kind="outlaw")

    def _any_foe(self, tokens: Iterable[Foe]) -> Opponent:
        return self._anyone([self.foe(token) for token in tokens])

    def _anyone(self, among: list[Opponent]) -> Opponent:
        among = among or [self.opponent(0)]
        foes = tuple([foe for opponent in among for foe in opponent.foes])
        beaten, effect, _ = self.usual_odds(foes, TYPICAL_HAND, 0)
        win, loss = mean([one.win for one in among]), mean([one.loss for one in among])
        cards = round(sum([foe.cards for foe in foes]) / len(foes))
        return Opponent(beaten, effect, win, loss, foes, cards)


_known: deque[StaticOdds] = deque(maxlen=8)


def static_odds_of(content: Content) -> StaticOdds:
    """Cached by equality: content cannot be hashed, and the same one may be loaded twice."""
    recent = tuple(_known)
    for odds in recent:
        if odds.content is content:
            return odds
    for odds in recent:
        if odds.content == content:
            return odds
    _known.appendleft(odds := StaticOdds(content))
    return odds


@lru_cache(maxsize=256)
def legendary_prospects(supply: tuple[int, ...], held: tuple[int, ...]) -> tuple[float, ...]:
    """LIM-3: by the number of further draws, the LP that the best three will add up to."""
    totals = [0.0] * (MOST_DRAWS + 2)
    for least in range(1, max(supply, default=0) + 1):
        chance = sum(value >= least for value in supply) / len(supply)
        have = sum(value >= least for value in held)
        for draws in range(len(totals)):
            totals[draws] += sum(
                comb(draws, hits)
                * chance**hits
                * (1 - chance) ** (draws - hits)
                * min(3, have + hits)
                for hits in range(draws + 1)
            )
    return tuple(totals)


@lru_cache(maxsize=1024)
def blind_chance(beaten: tuple[float, ...], cards: int, edge: int) -> float:
    """The chance of a win with the best of some cards that are not drawn yet."""
    ranks = ACE - LOWEST + 1
    return sum(
        ((rank / ranks) ** cards - ((rank - 1) / ranks) ** cards) * beaten[min(TOP, value + edge)]
        for rank, value in enumerate(range(LOWEST, ACE + 1), 1)
    )
