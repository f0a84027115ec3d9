"""The cards and weapons that matter in a fight."""

from engine import moments
from engine.asking import may
from engine.cards import Card
from engine.events import CardSwapped, FightKind, FightVoided
from engine.fights import Fight, Side
from engine.game import Game
from engine.rewards import worth
from engine.rules import dice, gains, hand, items, purse
from engine.runner import Rule
from engine.state import Player

STICK_EM_UP = 2
RIFLE_CARDS = 2
QUICKDRAW_FOES: tuple[FightKind, ...] = ("bandit", "bank_guard", "train_guard", "sheriff")


def stick_em_up(game: Game, fight: Fight, side: Side) -> None:
    hand.react(game, side.owner, "stick_em_up")
    fight.rival(side).lowered += STICK_EM_UP


def derringer_swap(game: Game, _: Fight, side: Side) -> Rule[None]:
    items.flip_back(game, side.owner, "derringer_swap")
    for card in hand.deal(game, 1):
        old, side.card = side.card, card
        game.emit(CardSwapped(side.owner.seat, card))
        yield from hand.discard_played(game, side.owner, [old])


def carbine(game: Game, fight: Fight, side: Side) -> None:
    game.use(side.owner, "carbine")
    rival = fight.rival(side)
    match dice.roll(game, side.owner)[0]:
        case "gravel":
            fight.decided, side.extra_wounds = rival, 1
        case "nugget":
            rival.lowered += 1
        case "tailings":
            rival.lowered += 2
        case "dust":
            fight.decided = side


def shootout(game: Game, fight: Fight, side: Side) -> None:
    game.use(side.owner, "shootout", side.card)
    game.emit(FightVoided(side.seat))
    fight.void = True


moments.TRICKS.update(
    stick_em_up=moments.Trick(stick_em_up, lowers=STICK_EM_UP),
    shootout=moments.Trick(shootout, voids=True, bonus=True),
    derringer_swap=moments.Trick(derringer_swap),
    carbine=moments.Trick(carbine),
)
moments.FIGHT_ARMS.update(
    quickdraw=moments.Armable(bonus=True, npc_only=True, against=QUICKDRAW_FOES),
    derringer_cash=moments.Armable(),
)


@moments.FIGHT_CARD_PLAYED("bulletproof")
def bulletproof(game: Game, player: Player, card: Card, _: Fight, side: Side) -> None:
    game.use(player, "bulletproof", card)
    side.shielded = True
    purse.heal(game, player, 1, "card")


@moments.FIGHT_CARD_PLAYED("quickdraw")
def quickdraw(game: Game, player: Player, card: Card, fight: Fight, side: Side) -> Rule[None]:
    """Offered only where the fight card would hurt."""
    faced = fight.fight_card
    if fight.kind not in QUICKDRAW_FOES or faced is None:
        return
    would_void = faced.voids and fight.leads(side)
    harmful = worth(faced.effect) < 0 or faced.lp_only or would_void
    if harmful and not faced.unstoppable and (yield from may(game, player, "quickdraw")):
        game.use(player, "quickdraw", card)
        fight.fight_card = None


@moments.SIZING_UP("rifle")
def rifle(game: Game, player: Player, rival: Player) -> None:
    if rival.hand:
        game.use(player, "rifle")
        hand.show(game, rival, game.chance.shuffled(rival.hand)[:RIFLE_CARDS], to=player)


@moments.FIGHT_WON("shotgun")
def shotgun(game: Game, player: Player, _: Fight) -> None:
    game.use(player, "shotgun")
    hand.draw(game, player, 1, "item")


@moments.FIGHT_WON("derringer_cash")
def derringer_cash(game: Game, player: Player, _: Fight) -> Rule[None]:
    if (yield from may(game, player, "derringer_cash")):
        items.use_up(game, player, "derringer_cash")
        gains.add_lp(game, player, 1, "item")
