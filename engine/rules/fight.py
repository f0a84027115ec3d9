"""FIGHT-1, FIGHT-6, FIGHT-9: the parts that every fight shares."""

from engine.box.cards import Card
from engine.box.rewards import worth
from engine.core import moments
from engine.core.asking import arm, ask, card_choice
from engine.core.events import CardsRevealed, FightEnded
from engine.core.fights import Fight, Side
from engine.core.game import Game
from engine.core.questions import PASS, Choice
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import gains, hand

_GIVE_UP = Choice("give_up", "give_up")


def commit(game: Game, fight: Fight, side: Side, *, may_give_up: bool = False) -> Rule[Card]:
    """One visit: the card, or none, and the optional effects to go with it."""
    player = side.owner
    if not player.hand:
        return ""
    choices = [card_choice(card) for card in reversed(hand.in_order(player.hand))]
    choice = yield from ask(
        player,
        "fight_card",
        [*choices, _GIVE_UP] if may_give_up else choices,
        topic="defend",
        fight=fight.kind,
        rival=fight.rival(side).seat,
        # Otherwise only the arming would be asked, and that would betray the hand.
        insists=not game.on_turn(player),
    )
    if choice.card and not _asked_live(game, fight, side):
        yield from arm(game, player, _armable(game, fight, side, choice.card), "defend")
    return choice.card


def reveal(game: Game, fight: Fight) -> Rule[None]:
    """From turning the cards over to the last Reaction."""
    players = [side for side in (fight.first, fight.second) if side.player]
    for side in players:
        hand.lay_down(game, side.owner, [side.card])
        fight.rival(side).lowered += edge(game, side.owner)
        game.note(side.owner, "edge")
        if not game.in_town(side.owner):
            game.note(side.owner, "edge_outside")
    game.emit(CardsRevealed(fight.kind, fight.fighters))
    for side in players:
        yield from moments.FIGHT_CARD_PLAYED.fire(game, side.owner, [side.card], fight, side)
    while not (fight.void or fight.decided) and (picked := (yield from _next_trick(game, fight))):
        side, power = picked
        side.tried.add(power)
        card = side.card
        fight.first.bonus_open = fight.second.bonus_open = False
        yield from moments.TRICKS[power].play(game, fight, side) or ()
        if side.card != card:  # swapped: the old card's Bonus stands, and the new one's follows
            side.bonus_open = True
            yield from moments.FIGHT_CARD_PLAYED.fire(game, side.owner, [side.card], fight, side)


def discard_cards(game: Game, fight: Fight) -> Rule[None]:
    for side in (fight.first, fight.second):
        if side.player:
            yield from hand.discard_played(game, side.player, [side.card])


def conclude(game: Game, fight: Fight) -> Rule[None]:
    winner = fight.winner
    loser = fight.rival(winner)
    game.emit(FightEnded(fight.kind, fight.fighters, winner is fight.first))
    if loser.player:
        game.did(loser.player, "lose_fight")
        if not loser.shielded:
            yield from gains.wound(game, loser.player, 1 + loser.extra_wounds, "fight")
        hand.draw(game, loser.player, 1, "fight")
    if winner.player:
        game.did(winner.player, "win_fight")
        yield from moments.FIGHT_WON.fire(game, winner.player, fight)
    game.armed.clear()
    game.fight = None


def edge(game: Game, player: Player) -> int:
    gear = game.gear(player)
    return gear.edge + (0 if game.in_town(player) else gear.edge_outside)


def _asked_live(game: Game, fight: Fight, side: Side) -> bool:
    """Whether the side is asked after the reveal, rather than arming its effects beforehand."""
    return game.as_printed or (game.on_turn(side.owner) and fight.rival(side).player is None)


def _tricks(game: Game, side: Side, card: Card) -> list[str]:
    player = side.owner
    played = game.faces[card].power if side.bonus_open else ""
    held = {game.faces[other].power for other in player.hand if other != card}
    at_hand = held | game.gear(player).item_of.keys()
    return [
        power
        for power, trick in moments.TRICKS.items()
        if (power == played if trick.bonus else power in at_hand and power not in side.tried)
    ]


def _armable(game: Game, fight: Fight, side: Side, card: Card) -> list[str]:
    item_of = game.gear(side.owner).item_of
    # A trick may turn its item back to the basic side before the fight is over.
    flippable = [game.content.items[item] for item in item_of.values() if item]
    in_force = {*item_of, *(power for item in flippable for power in item.basic.powers)}
    rival = fight.rival(side).player
    unopposed = rival is not None and not rival.hand
    return ([] if unopposed else _tricks(game, side, card)) + [
        power
        for power, armable in moments.FIGHT_ARMS.items()
        if (power == game.faces[card].power if armable.bonus else power in in_force)
        and not (armable.npc_only and rival)
        and (not armable.against or fight.kind in armable.against)
    ]


def _next_trick(game: Game, fight: Fight) -> Rule[tuple[Side, str] | None]:
    for side in (fight.first, fight.second):
        if side.player is None:
            continue
        powers = _tricks(game, side, side.card)
        if _asked_live(game, fight, side):
            power = yield from _ask_trick(game, fight, side, powers)
        else:
            armed = (power for power in powers if game.armed.get((side.player.seat, power)))
            power = next((power for power in armed if _helps(fight, side, power)), "")
        if power:
            return side, power
    return None


def _helps(fight: Fight, side: Side, power: str) -> bool:
    lowers = moments.TRICKS[power].lowers
    return not fight.leads(side) and (not lowers or fight.leads(side, lowers))


def _ask_trick(game: Game, fight: Fight, side: Side, powers: list[str]) -> Rule[str]:
    in_doubt = game.as_printed and _might_hold_a_trick(game, fight, side)
    if fight.leads(side):
        # Only a void is left to want, to forestall the fight card.
        harmful = fight.fight_card is not None and worth(fight.fight_card.effect) < 0
        powers = [power for power in powers if harmful and moments.TRICKS[power].voids]
    elif not (in_doubt or any(_helps(fight, side, power) for power in powers)):
        return ""
    rival = fight.rival(side)
    choice = yield from ask(
        side.owner,
        "react",
        [*(Choice(power, "react", name=power) for power in powers), PASS],
        topic="turn" if game.on_turn(side.owner) else "defend",
        fight=fight.kind,
        rival=rival.seat,
        cards=(side.card, rival.card),
        insists=in_doubt,
    )
    return choice.name


def _might_hold_a_trick(game: Game, fight: Fight, side: Side) -> bool:
    """TURN-7: for all that the table knows, a card in this hand could turn the fight."""
    return bool(side.owner.hand) and any(
        not trick.bonus and power not in side.tried and _helps(fight, side, power)
        for power, trick in moments.TRICKS.items()
        if game.could_be_held(power)
    )
