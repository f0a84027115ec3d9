"""Checks that the cards and tokens make a game that can be set up, played and finished."""

from collections import Counter
from collections.abc import Iterator
from typing import Final, get_args

from msgspec import structs

from data.content.mistakes import Fault, unknown
from engine.box.cards import DECK, RANKS
from engine.box.content import CattleToken, Character, Content, Goal, Item, ManInBlackCard, Upheaval
from engine.box.entry import Entry
from engine.box.gear import MISC_LIMIT
from engine.box.rewards import ItemKind, Reward
from engine.options import ALTERNATES, MAX_PLAYERS
from engine.powers import POWERS

#: The fewest entries that a table can be played with.
_FEWEST: Final = {
    "characters": 2 * MAX_PLAYERS,  # SET-7
    "stories": 2,  # SET-4
    "events": 1,
    "encounters": 1,
    "outlaws": 1,
    "claim_jumpers": 1,
    "high_rollers": 1,
    "cattle": 1,
    "man_in_black": 1,
}
_GOALS_DEALT: Final = 3
_MOST_CHOICES: Final = 5
_MOST_VOIDS: Final = 3


def box_faults(content: Content) -> Iterator[Fault]:
    yield from _counts(content)
    yield from _poker_cards(content)
    yield from _fight_cards(content)
    yield from (Fault("supply", "supply", cause) for cause in _supply(content))
    for table, entries in structs.asdict(content).items():
        for entry in entries.values() if isinstance(entries, dict) else ():
            yield from (Fault(table, entry.id, cause) for cause in _entry(content, entry))


def _counts(content: Content) -> Iterator[Fault]:
    fewest = _FEWEST | {"frontier": len(content.board.located("frontier"))}
    for table, needed in fewest.items():
        if (count := len(getattr(content, table))) < needed:
            yield Fault(table, "", f"a game needs at least {needed}, and there are {count}.")
    kinds = Counter(item.kind for item in content.items.values() if not item.promo)
    for kind in get_args(ItemKind):
        if kinds[kind] < (needed := 4 if kind == "misc" else 2):
            cause = f"the two stores need at least {needed} of kind {kind}, not counting promos."
            yield Fault("items", "", cause)
    goals = Counter(goal.character for goal in content.goals.values())
    for character in content.characters:
        if goals[character] < _GOALS_DEALT:
            cause = f"has {goals[character]} goals, and a player is dealt {_GOALS_DEALT}."
            yield Fault("characters", character, cause)


def _poker_cards(content: Content) -> Iterator[Fault]:
    owners: dict[tuple[bool, str], str] = {}
    for face in content.cards.values():
        if not face.cards:
            yield Fault("cards", face.id, "cards: list at least one.")
        if face.alternate and face.id not in ALTERNATES:
            cause = unknown("an alternate that the lobby offers", face.id, ALTERNATES)
            yield Fault("cards", face.id, cause)
        for card in face.cards:
            if other := owners.get((face.alternate, card)):
                yield Fault("cards", "", f"{card} is listed by both {other} and {face.id}.")
            owners[face.alternate, card] = face.id
    if bare := [card for card in DECK if (False, card) not in owners]:
        yield Fault("cards", "", f"no base entry lists {', '.join(bare)}.")
    for name in ALTERNATES:
        if name not in content.cards or not content.cards[name].alternate:
            yield Fault("cards", name, f"the lobby offers {name}, so it must stay an alternate.")


def _fight_cards(content: Content) -> Iterator[Fault]:
    for rank in content.fight_cards:
        if rank not in RANKS:
            yield Fault("fight_cards", rank, unknown("a rank", rank, RANKS))
    if missing := [rank for rank in RANKS if rank not in content.fight_cards]:
        yield Fault("fight_cards", "", f"there is no card of rank {', '.join(missing)}.")
    if sum(card.voids for card in content.fight_cards.values()) > _MOST_VOIDS:
        cause = f"at most {_MOST_VOIDS} may void a fight, or a fight might never end."
        yield Fault("fight_cards", "", cause)


def _supply(content: Content) -> Iterator[str]:
    die = content.supply.die
    if not die or 2 * die.count("dust") > len(die):
        yield "die: dust is rolled again, so at least half of the faces must be something else."
    if not content.supply.legendary:
        yield "legendary: list the LP on at least one token."


def _entry(content: Content, entry: Entry) -> Iterator[str]:
    for field, value in structs.asdict(entry).items():
        if isinstance(value, Reward):
            yield from (f"{field}: {cause}" for cause in _reward(value))
    match entry:
        case Item():
            yield from _item(entry)
        case Character():
            yield from _character(content, entry)
        case Upheaval():
            yield from _upheaval(content, entry)
        case Goal():
            yield from _goal(content, entry)
        case CattleToken() if _pays(entry.reward, "cattle"):
            yield "reward: cattle cannot pay cattle, or a drive might never end."
        case ManInBlackCard():
            yield from _man_in_black(content, entry)


def _reward(reward: Reward) -> Iterator[str]:
    if reward.choice and not 2 <= len(reward.choice) <= _MOST_CHOICES:
        yield f"a choice needs from 2 to {_MOST_CHOICES} things to choose from."
    if reward.mp and reward.wp:
        yield "MP and WP cancel each other. Offer them as a choice."
    for field, needs in (("upgraded", "item"), ("even_if_wanted", "mp"), ("gravel_cards", "dice")):
        if getattr(reward, field) and not getattr(reward, needs):
            yield f"{field} means nothing without {needs}."
    for option in reward.choice:
        yield from _reward(option)


def _item(item: Item) -> Iterator[str]:
    if item.id in get_args(ItemKind):
        yield "an item cannot be named after a kind of item."
    if item.kind == "misc" and item.upgraded is not None:
        yield "upgraded: only weapons and mounts have an upgraded side."
    if _pays(item.when_gained, "actions") or _pays(item.when_gained, "money"):
        yield "when_gained: cannot pay actions or money, or shopping might never end."
    for power in item.basic.powers:
        if POWERS[power].spends == "upgrade":
            yield f"basic.powers: {power} flips its item back, so only an upgraded side has it."


def _pays(reward: Reward, field: str) -> bool:
    return getattr(reward, field) > 0 or any(_pays(option, field) for option in reward.choice)


def _character(content: Content, character: Character) -> Iterator[str]:
    kit = character.kit
    if not character.starts:
        yield "starts: list at least one space."
    if len(set(character.starts)) < len(character.starts):
        yield "starts: lists a space twice."
    if kit.mp and kit.wp:
        yield "kit: nobody has both MP and WP."
    for power in character.ability.powers:
        if POWERS[power].spends:  # with nothing to pay, it could be used without end
            yield f"ability.powers: {power} uses up an item, so only an item can have it."
    items = [content.items[name.removesuffix("+")] for name in kit.items]
    if len({item.id for item in items}) < len(items):
        yield "kit.items: nobody owns two of one item."
    if sum(item.kind == "misc" for item in items) > MISC_LIMIT:
        yield f"kit.items: nobody holds more than {MISC_LIMIT} miscellaneous items."
    for name in kit.items:
        yield from (f"kit.items: {cause}" for cause in _side(content, name))


def _upheaval(content: Content, card: Upheaval) -> Iterator[str]:
    if card.train_to and card.train_to not in content.layout.train_stops:
        yield "train_to: " + unknown("a train stop", card.train_to, content.layout.train_stops)
    if card.sheriff_to and card.sheriff_steps:
        yield "give sheriff_to or sheriff_steps, not both."
    homes = {
        "claim_jumper": ("a mine", content.board.located("mine")),
        "high_roller": ("a saloon", content.board.located("saloon")),
    }
    for placement in card.place:
        if not placement.at:
            yield "place.at: list at least one space."
        if len(set(placement.at)) < len(placement.at):
            yield "place.at: lists a space twice."
        if placement.count > 1 and placement.piece != "nugget":
            yield "place.count: only nuggets come several to a space."
        what, spaces = homes.get(placement.piece, ("", placement.at))
        for space in placement.at:
            if space not in spaces:
                yield f"place.at: {space} is not {what}. Use one of: {', '.join(spaces)}."


def _goal(content: Content, goal: Goal) -> Iterator[str]:
    if not (goal.deed or goal.at or goal.costs or any(structs.astuple(goal.holding))):
        yield "asks for nothing. Give it a deed, at, holding or costs."
    if goal.holding.mp and goal.holding.wp:
        yield "holding: nobody has both MP and WP."
    yield from (f"holding.item: {cause}" for cause in _side(content, goal.holding.item))


def _side(content: Content, name: str) -> Iterator[str]:
    item = content.items.get(name.removesuffix("+"))
    if name == "misc+" or (name.endswith("+") and item and item.upgraded is None):
        yield f"{name[:-1]} has no upgraded side."


def _man_in_black(content: Content, card: ManInBlackCard) -> Iterator[str]:
    if card.does in ("ride", "poker") and not card.to:
        yield f"to: is missing, and he needs somewhere to go for a {card.does} card."
    if card.does == "poker" and card.to and card.to not in content.board.towns:
        yield f"to: poker is played in a town, and {card.to} is outside."
