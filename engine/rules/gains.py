"""Carrying out a `Reward`, and the tracks (TRACK), whose spaces pay further ones."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from engine.box import gear, tracks
from engine.box.cards import Card
from engine.box.content import Item
from engine.box.rewards import NOTHING, Reward
from engine.box.tracks import Track
from engine.core import moments
from engine.core.asking import ask, ask_as_if_held, confirm, together, topic_of
from engine.core.events import AbilityChanged, Changed, OverLimit
from engine.core.game import Game
from engine.core.occasions import Cause
from engine.core.questions import Choice, QuestionKind, Topic
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import custody, dice, hand, items, purse
from engine.rules.items import NO_GIFT, Gift, choose_gift

#: Armed to take cards, not money, from the Gambler track.
GAMBLER_CARDS: Final = "gambler_cards"

_TRACK_CAUSES: Final[dict[Track, Cause]] = {"mp": "marshal", "wp": "wanted", "gp": "gambler"}


class Decided(Struct):
    parts: list[Reward]
    discards: list[Card]
    gifts: list[Gift]  # one for each part


def gain(game: Game, player: Player, reward: Reward, cause: Cause) -> Rule[None]:
    yield from _carry_out(game, player, (yield from decide(game, player, reward, cause)), cause)


def gain_each(game: Game, shares: Sequence[tuple[Player, Reward]], cause: Cause) -> Rule[None]:
    """Everyone decides at once, and then each takes their share in the order given."""
    if game.as_printed:  # TURN-6: each decides when their share comes
        for player, reward in shares:
            yield from gain(game, player, reward, cause)
        return
    decided = yield from together({p.seat: decide(game, p, reward, cause) for p, reward in shares})
    for player, _ in shares:
        yield from _carry_out(game, player, decided[player.seat], cause)


def as_armed(game: Game, player: Player, reward: Reward, arming: str) -> Reward:
    """TURN-7: of two rewards, the second if armed and the first if not, where that was asked."""
    armed = game.armed.get((player.seat, arming))
    return reward.choice[armed] if reward.choice and armed is not None else reward


def add_lp(game: Game, player: Player, amount: int, cause: Cause) -> None:
    amount = purse.change(game, player, "lp", amount, player.lp + abs(amount), cause)
    if (player.lp >= tracks.ABILITY_LP) != (player.lp - amount >= tracks.ABILITY_LP):
        game.emit(AbilityChanged(player.seat, unlocked=amount > 0))
        game.abilities_due = True
    if amount > 0:
        _pass_markers(game, player, "lp", player.lp)
        game.tally.lp += amount * game.on_turn(player)
    elif player.unlocked and player.lp < tracks.ABILITY_LP:
        player.unlocked = False
        game.gear_changed(player)
        purse.enforce_limits(game, player)


def add_points(game: Game, player: Player, track: Track, amount: int, cause: Cause) -> Rule[None]:
    """TRACK-1 to TRACK-6."""
    if track == "mp" and player.wp:
        game.emit(OverLimit(player.seat, "mp", amount, 0, cause))
        return
    if track == "wp":
        purse.change(game, player, "mp", -player.mp, 0, cause)
    before: int = getattr(player, track)
    purse.change(game, player, track, amount, len(tracks.SPACES[track]), cause)
    _pass_markers(game, player, track, before + amount)
    game.tally.points |= track != "gp" and game.on_turn(player)
    for space in range(before + 1, before + amount + 1):
        reward = as_armed(game, player, tracks.reward_for(track, space), GAMBLER_CARDS)
        if reward is not NOTHING:
            yield from gain(game, player, reward, _TRACK_CAUSES[track])
    if track != "gp" and game.done_and_waiting(player):
        unused = [power for power in moments.ON_TRACK_POINTS if power not in game.state.turn.once]
        yield from ask_as_if_held(game, player, unused)
    yield from moments.POINTS_GAINED.fire(game, player, track, amount)


def add_actions(game: Game, player: Player, amount: int, cause: Cause) -> None:
    """TURN-2: lost outside one's own action phase."""
    if game.on_turn(player) and game.state.phase == "action":
        game.state.turn.actions += amount
        game.emit(Changed(player.seat, "actions", amount, cause))
    else:
        game.emit(OverLimit(player.seat, "actions", amount, 0, cause))


def wound(game: Game, player: Player, count: int, cause: Cause) -> Rule[None]:
    """LIM-1: a wound beyond the third still fires effects."""
    purse.change(game, player, "wounds", count, gear.WOUND_LIMIT, cause)
    if count:
        yield from moments.WOUNDED.fire(game, player)


def gain_item(game: Game, player: Player, item: Item, upgraded: bool = False) -> Rule[None]:
    if not items.can_take(game, player, item):
        if upgraded and items.can_upgrade(player, item):
            items.upgrade(game, player, item.id)
        return
    items.add(game, player, item, upgraded)
    spare = items.active(player, item) not in ("", item.id)
    # LOC-2: out of turn the question would hold up the table, and TURN-1 offers it anyway.
    if spare and game.on_turn(player) and (yield from confirm(player, "equip", entry=item.id)):
        items.equip(game, player, item)
    yield from fire_when_gained(game, player, item)


def fire_when_gained(game: Game, player: Player, item: Item) -> Rule[None]:
    if item.event_when_gained:
        game.events_due.append(player)
    if item.event_when_gained or item.when_gained != NOTHING:
        game.resolved.add(f"items:{item.id}:when_gained")
        yield from gain(game, player, item.when_gained, "item")


def _pass_markers(game: Game, player: Player, track: Track, reached: int) -> None:
    """EVENT-1."""
    markers = game.state.markers[track]
    while markers and markers[0] <= reached:
        del markers[0]
        game.events_due.append(player)


def decide(game: Game, player: Player, reward: Reward, cause: Cause) -> Rule[Decided]:
    """All that can be asked before anything changes. Discards are a price, so they come first."""
    parts = [reward]
    while parts[-1].choice:
        choices, conditional = _options(parts[-1])
        if conditional:
            choices = tuple([c for c in choices if _open_to(player, c.reward or NOTHING)])
        if not choices:
            break
        kind: QuestionKind = "income" if cause == "income" else "reward"
        choice = yield from ask(
            player, kind, choices, topic=topic_of(cause, "reward"), cause=cause,
            besides=_sure_parts(*parts),
        )  # fmt: skip
        parts.append(choice.reward or NOTHING)
    chosen, count = [], 0
    for part in parts:
        has_gift = part.item or part.upgrade
        chosen.append((yield from choose_gift(game, player, part)) if has_gift else NO_GIFT)
        count += part.discards
    if not count:
        return Decided(parts, [], chosen)
    # LIM-5: the topic is public, so a change of topic would betray the choice.
    visit: Topic = "reward" if reward.choice or reward.item or reward.upgrade else "discard"
    return Decided(parts, (yield from hand.choose_discards(player, count, cause, visit)), chosen)


@lru_cache(maxsize=1024)
def _options(reward: Reward) -> tuple[tuple[Choice, ...], bool]:
    """The choices, and whether any may be closed: if so, it is to a Wanted player with nothing."""
    choices = tuple(
        Choice(f"reward:{index}", "reward", reward=option)
        for index, option in enumerate(reward.choice)
    )
    return choices, not all(_open_to(Player(seat=0, wp=1), option) for option in reward.choice)


@lru_cache(maxsize=1024)
def _sure_parts(*parts: Reward) -> tuple[Reward, ...]:
    """What is paid whichever option is picked."""
    sure = (replace(part, choice=()) for part in parts)
    return tuple([part for part in sure if part != NOTHING])


def _open_to(player: Player, option: Reward) -> bool:
    """TURN-6: a penalty must be paid in full. TRACK-4: MP alone are nothing to the Wanted."""
    return (
        player.money + option.money >= 0
        and player.lp + option.lp >= 0
        and len(player.hand) >= option.discards + option.random_discards
        and not (player.wp and option.mp and option == Reward(mp=option.mp))
    )


def _carry_out(game: Game, player: Player, decided: Decided, cause: Cause) -> Rule[None]:
    if decided.discards:
        yield from hand.discard(game, player, decided.discards, cause)
    for reward, gift in zip(decided.parts, decided.gifts, strict=True):
        if not _sure_parts(reward):  # nothing but a choice, whose pick is the next part
            continue
        for _ in range(reward.random_discards):
            yield from hand.discard_at_random(game, player)
        if reward.wounds:  # first, since losing LP may lock an ability that wounds set off
            yield from wound(game, player, reward.wounds, cause)
        _take_goods(game, player, reward, cause)
        if reward.mp or reward.wp or reward.gp:
            yield from _take_points(game, player, reward, cause)
        if gift.item:
            yield from gain_item(game, player, gift.item, reward.upgraded)
        elif reward.item:
            game.emit(OverLimit(player.seat, "item", 1, 0, cause))
        if gift.upgrade and items.can_upgrade(player, gift.upgrade):
            items.upgrade(game, player, gift.upgrade.id)
        elif reward.upgrade:
            game.emit(OverLimit(player.seat, "upgrade", 1, 0, cause))
        if reward.arrest:
            custody.arrest(game, player)


def _take_goods(game: Game, player: Player, reward: Reward, cause: Cause) -> None:
    if reward.money:
        purse.add_money(game, player, reward.money, cause)
    if reward.nuggets:
        purse.add_nuggets(game, player, reward.nuggets, cause)
    if reward.lp:
        add_lp(game, player, reward.lp, cause)
    if reward.heal:
        purse.heal(game, player, reward.heal, cause)
    if reward.cards:
        hand.draw(game, player, reward.cards, cause)
    if reward.actions:
        add_actions(game, player, reward.actions, cause)
    if reward.legendary:
        purse.draw_legendary(game, player, reward.legendary)
    if reward.longhorns:
        purse.add_longhorns(game, player, reward.longhorns, cause)
    if reward.cattle and (ranches := game.board.located("ranch")):
        purse.take_cattle(game, player, game.chance.pick(ranches))
    if reward.dice:
        gravel = dice.collect(game, player, dice.roll(game, player, reward.dice), cause)
        hand.draw(game, player, gravel * reward.gravel_cards, cause)


def _take_points(game: Game, player: Player, reward: Reward, cause: Cause) -> Rule[None]:
    if reward.mp and reward.even_if_wanted:
        purse.change(game, player, "wp", -player.wp, 0, cause)
    for track in _TRACK_CAUSES:
        if amount := getattr(reward, track):
            yield from add_points(game, player, track, amount, cause)
