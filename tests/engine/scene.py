"""A small arranged position to play on from.

A scene has the published components and none of the house ones, which get tuned. It starts empty:
no bandits, tokens, markers or stories. The first player added is in their action phase.
"""

from msgspec.structs import replace

from data.content import load_content
from engine.box.cards import DECK, RANKS
from engine.box.content import (
    Character,
    Encounter,
    EventCard,
    FightCard,
    Foe,
    FrontierToken,
    Goal,
    HighRoller,
    Kit,
    Story,
    Traits,
)
from engine.box.rewards import NOTHING, Reward
from engine.core.chance import Chance
from engine.core.state import ManInBlack, Player, State, StoryPile, Token, Turn
from engine.match import Match
from engine.options import GameOptions

BOX = load_content()
HOUSE = {
    "events": EventCard, "encounters": Encounter, "outlaws": Foe, "claim_jumpers": Foe,
    "high_rollers": HighRoller, "frontier": FrontierToken, "stories": Story, "goals": Goal,
}  # fmt: skip
NOBODY = Character(
    id="nobody", source="house", box="base", starts=("F34",), kit=Kit(), ability=Traits()
)
# Unless a test stacks the deck, the cards drawn are ones that never react to anything.
QUIET = [card for rank in ("4", "5", "K", "A") for card in DECK if card[:-1] == rank]


def shows(*components):
    """Marks the scene test of a card, item side or character. The scene must resolve its effect."""

    def mark(test):
        test.shows = components
        return test

    return mark


class LoadedChance(Chance):
    rolls: list[str] = []  # noqa: RUF012
    order: list[str] = []  # noqa: RUF012

    def pick(self, among):
        return self.rolls.pop(0) if self.rolls and "gravel" in among else super().pick(among)

    def shuffled(self, things):
        if self.order and len(things) == len(self.order) and set(things) == set(self.order):
            return list(self.order)
        return super().shuffled(things)


class Scene:
    def __init__(self):
        self.content = replace(
            BOX, characters=BOX.characters | {"nobody": NOBODY}, **{table: {} for table in HOUSE}
        )
        self.state = State(
            options=GameOptions(), chance=LoadedChance("scene"), players=[], order=[],
            phase="action", active=0, round=1, turn=Turn(number=1, actions=3),
            deck=[card for card in DECK if card not in QUIET] + QUIET[::-1], fight_deck=list(RANKS),
            events=[self.entry("events", "calm")],
            encounters=[self.entry("encounters", "empty", win=NOTHING)],
            stories=[], trading_post=("derringer", "mule", "whiskey", "gazette"),
            general_store=(
                "revolver", "shotgun", "rifle", "mustang", "quarter_horse", "miners_map",
                "provisions", "ten_gallon", "snake_oil",
            ),
            sheriff="D4", frontier={}, markers={"lp": [], "mp": [], "wp": [], "gp": []},
        )  # fmt: skip
        self.history = []
        self._match = None

    # Arranging

    def player(self, at="F34", hand="", items="", character="nobody", **counts):
        """A named character has the 5 LP for their ability. "revolver+" is upgraded."""
        if character != "nobody":
            counts.setdefault("lp", 5)
        player = Player(len(self.state.players), character, at, hand=self._take(hand), **counts)
        for name in items.split():
            item = self.content.items[name.removesuffix("+")]
            player.items[item.id] = name.endswith("+")
            if item.kind != "misc" and not getattr(player, item.kind):
                setattr(player, item.kind, item.id)
        self.state.players.append(player)
        self.state.order.append(player.seat)
        return player

    def options(self, **options):
        self.state.options = replace(self.state.options, **options)

    def entry(self, table, name, **fields):
        entries = getattr(self.content, table) | {
            name: HOUSE[table](id=name, source="house", **fields)
        }
        self.content = replace(self.content, **{table: entries})
        return name

    def deck(self, cards):
        """These are drawn next, in this order."""
        self.state.deck += self._take(cards)[::-1]

    def fight_deck(self, *ranks):
        self.state.fight_deck = [rank for rank in RANKS if rank not in ranks] + list(ranks[::-1])

    def npc_plays(self, rank):
        self.state.fight_deck = [rank] * len(RANKS)

    def npc_strength(self, rank):
        """The NPC plays this rank, with no effect on the card."""
        self.npc_plays(rank)
        blank = {rank: FightCard(id=rank, source="house")}
        self.content = replace(self.content, fight_cards=self.content.fight_cards | blank)

    def dice(self, *faces):
        self.state.chance.rolls += faces

    def faro(self, shown, turned):
        """Three ranks are shown, and the four are then turned in this order."""
        shown, turned = shown.split(), turned.split()
        self.fight_deck(*shown, *(rank for rank in turned if rank not in shown))
        self.state.chance.order = turned

    def bandits(self, *spaces):
        self.state.bandits += spaces

    def foe(self, space, kind="outlaw", fight=2, reward=NOTHING, **fields):
        name = self.entry(f"{kind}s", f"on_{space}", fight=fight, reward=reward, **fields)
        self.state.tokens[space] = Token(kind, name)

    def high_roller(self, saloon, cards=2, reward=NOTHING):
        self.state.high_rollers[saloon] = self.entry(
            "high_rollers", "shark", cards=cards, reward=reward
        )

    def frontier(self, space, number, reward=NOTHING):
        self.state.frontier[space] = self.entry("frontier", "find", number=number, reward=reward)

    def event(self, name="news", **fields):
        """This one is resolved next."""
        self.state.events.append(self.entry("events", name, **fields))

    def encounter(self, **fields):
        self.state.encounters.append(self.entry("encounters", "car", **fields))

    def story(self, trigger, discs=(), reward=NOTHING, **fields):
        """A pile with this card on top, and a "spend" card under it."""
        number = len(self.state.stories)
        under = self.entry("stories", f"under_{number}", trigger="spend", reward=NOTHING)
        top = self.entry("stories", f"top_{number}", trigger=trigger, reward=reward, **fields)
        self.state.stories.append(StoryPile([under, top], [player.seat for player in discs]))
        return self.state.stories[-1]

    def goal(self, player, **fields):
        name = f"goal_{len(self.content.goals)}"
        player.goals.append(self.entry("goals", name, character=player.character, **fields))

    def man_in_black(self, at="V11", card="4", lp=0):
        self.state.man_in_black = ManInBlack(at, ["9", card], lp)
        return self.state.man_in_black

    def at_start_of_turn(self):
        self.state.phase = "start"

    def at_end_of_round(self):
        self.state.active, self.state.phase = None, "round_end"

    def _take(self, cards):
        for card in cards.split():
            self.state.deck.remove(card)
        return cards.split()

    # Playing

    @property
    def match(self):
        return self._match or self.begin()

    def begin(self):
        if len(self.state.players) == 1:
            self.player()
        self._match = Match(self.content, self.state)
        return self._match

    def play(self, player, *answers):
        """Each answer is a choice's key, a `Reward` on offer, or a list of keys."""
        for answer in answers:
            question = self.question(player)
            assert question, f"seat {player.seat} was not asked; open: {self.match.questions}"
            if isinstance(answer, Reward):
                answer = {choice.reward: choice.key for choice in question.choices}[answer]
            keys = (answer,) if isinstance(answer, str) else tuple(answer)
            assert set(keys) <= self.offered(player), f"{keys} do not answer {question}"
            self.history += self.match.answer(player.seat, keys).events

    # Looking

    def question(self, player):
        return self.match.questions.get(player.seat)

    def asked(self, player):
        question = self.question(player)
        return question and question.kind

    def offered(self, player, verb=None):
        return {c.key for c in self.question(player).choices if verb in (None, c.verb)}

    def rewards(self, player):
        return {choice.reward for choice in self.question(player).choices}

    def reach(self, player, verb="move"):
        """The steps to each space on offer."""
        return {c.space: c.amount for c in self.question(player).choices if c.verb == verb}

    def refusal(self, player, verb):
        refusal = self.match.why_not(player.seat, verb)
        return refusal and refusal.code

    def events(self, kind):
        return [event for event in self.history if isinstance(event, kind)]

    @property
    def actions(self):
        return self.state.turn.actions

    @property
    def resolved(self):
        return self._match.resolved if self._match else set()
