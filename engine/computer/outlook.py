"""What one seat works out from its view before it decides: turns left, dangers, rivals."""

from functools import cached_property
from math import exp

from engine.box.board import Reach, route_to
from engine.box.cards import VALUE, Card
from engine.box.content import Traits, Trigger
from engine.box.tracks import row
from engine.computer import prices
from engine.computer.difficulty import Difficulty
from engine.computer.knowledge.counting import CardCount
from engine.computer.knowledge.rivals import MANHUNT_STEPS, MOST_TURNS, Rivals, turns_left
from engine.computer.knowledge.static_odds import Opponent, StaticOdds, legendary_prospects
from engine.computer.mind import Mind
from engine.computer.sketch import ACTIONS_A_TURN, Sketch
from engine.computer.ways import taste_of
from engine.core.questions import Seat
from engine.core.views import PlayerView, SeatView

SHERIFF_WINS = 0.75
_LONGEST_DETOUR = 7  # steps


class Outlook:
    def __init__(
        self, odds: StaticOdds, view: SeatView, difficulty: Difficulty, mind: Mind
    ) -> None:
        self.odds, self.view, self.difficulty, self.leaning = odds, view, difficulty, mind.leaning
        self.public = public = view.public
        goals = odds.content.goals
        self.me = me = view.me
        self.rivals = [player for player in public.players if player.seat != view.seat]
        self.faces = odds.faces(public.options.alternates)
        self.card_worth = odds.card_worth(public.options.alternates)
        self.turns = turns_left(view)
        self.legendary = legendary_prospects(
            odds.content.supply.legendary, tuple(sorted(view.legendary))
        )
        self.hand_limit = me.hand_limit + me.wounds  # before wounds
        self.most_wanted_rival = max(rival.wp for rival in self.rivals)
        self.best_rival_gambler = max(rival.gp for rival in self.rivals)
        self.traits = self.traits_of(me)
        self.powers = {power for traits in self.traits for power in traits.powers}
        self.edge_outside = sum(traits.edge_outside for traits in self.traits)
        self.goals = [(goal, odds.goal_spaces(goal)) for goal in map(goals.__getitem__, view.goals)]
        self.taste = taste_of(mind, difficulty, me)
        self.likes = self.taste.likes
        self.count = CardCount(odds, view, self.edge_of(me), fight_deck=difficulty.cunning)
        #: By turns left: how many of them a Wanted player can expect to end at large.
        self.free_turns = [0.0]
        for turn in range(MOST_TURNS + 1):
            self.free_turns.append(self.free_turns[-1] + prices.AT_LARGE**turn)
        self.unseen_card = prices.CARD + self._richness()
        self.discs = self._discs()
        self._dangers: dict[str, float] = {}
        self._prey: dict[tuple[str, int], list[tuple[str, str, float]]] = {}
        self.rival_odds: dict[tuple[Seat, bool], tuple[float, ...]] = {}

    def sketch(self) -> Sketch:
        """The position as it stands."""
        me, turn, items = self.me, self.view.turn, self.odds.content.items
        upgrades = sum([items[item].lp for item, upgraded in me.items.items() if upgraded])
        mount = self.side(me, me.mount).speed if me.mount else 0
        return Sketch(
            space=me.space,
            actions=turn.actions if turn else ACTIONS_A_TURN,
            turns=self.turns,
            lp=me.lp,
            money=me.money,
            nuggets=me.nuggets,
            wounds=me.wounds,
            mp=me.mp,
            wp=me.wp,
            gp=me.gp,
            hand=tuple(sorted(self.view.hand, key=lambda card: (VALUE[card], card))),
            held=sum([self.card_worth[card] for card in sorted(self.view.hand)]),
            keeping=self.card_worth,
            cattle=me.cattle,
            longhorns=me.longhorns,
            speed=max(2, mount),
            edge=sum(traits.edge for traits in self.traits),
            nugget_limit=me.nugget_limit,
            extra=upgrades,
            upgrades=upgrades,
            heisted=self.turns if turn and "heist" in turn.once else -1,
        )

    def side(self, player: PlayerView, item: str) -> Traits:
        entry = self.odds.content.items[item]
        return entry.upgraded if player.items[item] and entry.upgraded else entry.basic

    def traits_of(self, player: PlayerView) -> list[Traits]:
        content = self.odds.content
        traits = [
            self.side(player, item)
            for item in player.items
            if item in (player.weapon, player.mount) or content.items[item].kind == "misc"
        ]
        if player.unlocked:
            traits.append(content.characters[player.character].ability)
        return traits

    def edge_of(self, player: PlayerView) -> int:
        outside = player.space not in self.odds.board.towns
        return sum(traits.edge + outside * traits.edge_outside for traits in self.traits_of(player))

    def owns(self, wanted: str) -> bool:
        """An item's id or kind; a trailing "+" means upgraded."""
        name, items = wanted.rstrip("+"), self.odds.content.items
        return any(
            name in (item, items[item].kind) and (upgraded or name == wanted)
            for item, upgraded in self.me.items.items()
        )

    def company(self, space: str) -> int:
        man = self.public.man_in_black
        figures = [self.public.sheriff, man and man.space, *(rival.space for rival in self.rivals)]
        return figures.count(space)

    def reach(self, steps: int) -> Reach:
        barred = self.public.sheriff if self.me.wp else ""
        return self.odds.board.reach(self.me.space, steps, "ride", self.ambushes, barred)

    def detour(self, space: str) -> tuple[str, ...]:
        """The way round, if somebody blocks every shortest ride there."""
        open_road, actual = self.odds.open_road(self.me.space), self._roads
        if space in actual and actual[space][0] > open_road[space][0]:
            return route_to(actual, space)
        return ()

    @cached_property
    def _roads(self) -> Reach:
        return self.reach(_LONGEST_DETOUR)

    @cached_property
    def in_town(self) -> dict[str, list[PlayerView]]:
        """By region, the rivals who have the money to gamble."""
        found: dict[str, list[PlayerView]] = {}
        for rival in self.rivals:
            if rival.money:
                found.setdefault(self.odds.board.spaces[rival.space].region, []).append(rival)
        return found

    def holding(self, hand: tuple[Card, ...], power: str) -> Card:
        """A card with this effect, if there is one."""
        for card in hand:
            if self.faces[card] == power:
                return card
        return ""

    def _richness(self) -> float:
        """How much better than the average card the next one is, going by the discards."""
        worth, to_come = self.card_worth, self.count.to_come
        return sum([worth[c] for c in to_come]) / len(to_come) - sum(worth.values()) / len(worth)

    @cached_property
    def expected(self) -> Rivals:
        return Rivals(self.odds, self.view, self.turns)

    @cached_property
    def ambushes(self) -> dict[str, Opponent]:
        """MOVE-2: the spaces where arriving starts a fight."""
        odds, content = self.odds, self.odds.content
        found = dict.fromkeys(self.public.bandits, odds.bandit)
        for space, kind in self.public.tokens.items():
            if kind != "longhorn":
                found[space] = odds.outlaw if kind == "outlaw" else odds.claim_jumper
        for seen in self.view.scouted:
            if seen.table in ("outlaws", "claim_jumpers"):
                table = content.outlaws if seen.table == "outlaws" else content.claim_jumpers
                found[seen.space] = odds.foe(table[seen.entry])
        return found

    def prey(self, space: str, pace: int) -> list[tuple[str, str, float]]:
        """Foes and frontier tokens within two Moves: space, kind, and ½ for each Move away."""
        if (space, pace) not in self._prey:
            public, place = self.public, self.odds.travel.place
            kinds = dict.fromkeys(public.bandits, "bandit")
            kinds |= dict.fromkeys(public.frontier, "frontier")
            self._prey[space, pace] = [
                (there, kinds.get(there, "foe"), 0.5**moves)
                for there in (*self.ambushes, *public.frontier)
                if (moves := place(there)[pace].trips[space][0]) < 3
            ]
        return self._prey[space, pace]

    def _discs(self) -> dict[Trigger, float]:
        """STORY-1: what meeting each trigger is worth in this turn."""
        turn = self.view.turn
        worth: dict[Trigger, float] = {}
        for story in self.public.stories if turn and "disc" not in turn.once else ():
            price = prices.OUTSIDE_DISC if story.trigger == "outside" else prices.DEED_DISC
            # A second disc on a card earns nothing more, but has it read sooner.
            price *= 0.3 if self.view.seat in story.discs else 1
            if len(story.discs) + 1 < story.needed:
                price *= 0.6 * self.share_playing_later if self.turns == 1 else 1
            elif price:
                price += 0.8 * self.best_arrest(MANHUNT_STEPS)  # most stories move the Sheriff
            worth[story.trigger] = max(price, worth.get(story.trigger, 0.0))
        return worth

    def danger(self, space: str) -> float:
        """The chance that a Wanted player who ends their turn here is arrested before the next."""
        if space not in self._dangers:
            steps = self.odds.board.distances(space)
            risk = prices.ARREST_RISK[min(steps[self.public.sheriff], len(prices.ARREST_RISK) - 1)]
            marshals = sum(steps[r.space] <= 2 * r.speed for r in self.rivals if r.mp)
            self._dangers[space] = risk + 0.07 * marshals
        return self._dangers[space]

    @cached_property
    def faro_hosts(self) -> dict[str, float]:
        """By town: how many rivals are likely to deal Faro there before this seat plays again."""
        order = self.public.order
        later = order[order.index(self.view.seat) :] if self.turns == 1 else order
        return {
            region: sum(1 if 0 < rival.gp < 7 else 0.4 for rival in rivals if rival.seat in later)
            for region, rivals in self.in_town.items()
            if self.odds.board.regions[region].town
        }

    @cached_property
    def share_playing_later(self) -> float:
        """Of the rivals, in each round."""
        order = self.public.order
        return 1 - order.index(self.view.seat) / (len(order) - 1)

    def liberty(self, wp: float, turns: int) -> float:
        """What a Wanted player stands to lose by an arrest, with so many turns to come."""
        return row(round(wp)) * (self.free_turns[turns] + 0.7) + 0.15 * wp if wp else 0

    def cost_of_arrest(self, player: PlayerView) -> float:
        """LAW-3."""
        goods = player.money * prices.DOLLAR / 2 + player.nuggets / 2 + player.longhorns
        return self.liberty(player.wp, self._turns_of(player)) + goods + bool(player.cattle)

    def _turns_of(self, player: PlayerView) -> int:
        """Still to be ended. Whoever comes earlier in the round has had one more than this seat."""
        if self.public.active is None:
            return self.turns
        order = self.public.order
        now, mine, theirs = map(order.index, (self.public.active, self.view.seat, player.seat))
        return max(0, self.turns + (theirs >= now) - (mine >= now))

    def worth_of_arrest(self, rival: PlayerView) -> float:
        """END-3: late in the game, it may also leave this seat the most Wanted."""
        worth = self.rivalry(rival.seat) * self.cost_of_arrest(rival)
        if self.me.wp and self.turns:
            ahead = [other.seat for other in self.rivals if other.wp >= self.me.wp]
            worth += 2 * (ahead == [rival.seat]) / self.turns
        return worth

    def best_arrest(self, steps: int) -> float:
        """What it is worth to set the Sheriff on a rival who is at most so far from him."""
        distances = self.odds.board.distances(self.public.sheriff)
        return max(
            (SHERIFF_WINS if r.hand_size > 1 else 1) * self.worth_of_arrest(r)
            if r.wp and 0 < distances[r.space] <= steps
            else 0.0
            for r in self.rivals
        )

    def rivalry(self, seat: Seat) -> float:
        """What it is worth to cost this rival 1 LP."""
        return self._rivalries.get(seat, 1 / len(self.public.players))

    @cached_property
    def _rivalries(self) -> dict[Seat, float]:
        # Only whoever would otherwise win is worth holding back.
        odds = {r.seat: exp(prices.LEADER * self.standing(r)) for r in self.rivals}
        return {seat: prices.RIVALRY * odd / sum(odds.values()) for seat, odd in odds.items()}

    def standing(self, player: PlayerView) -> float:
        turns = self._turns_of(player)
        return (
            player.lp
            + self.liberty(player.wp, turns)
            + ACTIONS_A_TURN * prices.ACTION * (turns - self.turns)
            + 2 * player.legendary_count
            + player.nuggets
            + player.money * prices.DOLLAR
            + prices.ROW[prices.FINE * player.mp]
            + prices.MARSHAL_PROMISE[prices.FINE * player.mp]
            + prices.GAMBLER_PROMISE[prices.FINE * player.gp]
            + sum(player.items.values())
            - player.wounds
        )
