"""The cards and weapons that matter in a fight."""

from engine.box.cards import Card
from engine.box.rewards import worth
from engine.core import moments
from engine.core.asking import may
from engine.core.events import CardSwapped, FightVoided
from engine.core.fights import Fight, Side
from engine.core.game import Game
from engine.core.occasions import FightKind
from engine.core.runner import Rule
from engine.core.state import Player
from engine.powers.declaring import Power, declare
from engine.rules import dice, gains, hand, items, purse

STICK_EM_UP_LOWERS = 2
RIFLE_CARDS = 2
QUICKDRAW_FOES: tuple[FightKind, ...] = ("bandit", "bank_guard", "train_guard", "sheriff")

STICK_EM_UP = declare(Power("stick_em_up", "card", worth=0.3, news=True))
DERRINGER_SWAP = declare(
    Power("derringer_swap", "item", worth=0.2, spends="upgrade", news=True, fine_print=True)
)
CARBINE = declare(Power("carbine", "item", worth=1.5, news=True, fine_print=True))
SHOOTOUT = declare(Power("shootout", "card", worth=0.2, news=True, fine_print=True))
QUICKDRAW = declare(Power("quickdraw", "card", worth=0.5, news=True, fine_print=True))
DERRINGER_CASH = declare(Power("derringer_cash", "item", worth=0.7, spends="item"))
BULLETPROOF = declare(Power("bulletproof", "card", worth=0.4, news=True, fine_print=True))
RIFLE = declare(Power("rifle", "item", worth=0.2, fine_print=True))
SHOTGUN = declare(Power("shotgun", "item", worth=0.9))


def stick_em_up(game: Game, fight: Fight, side: Side) -> None:
    hand.react(game, side.owner, STICK_EM_UP)
    fight.rival(side).lowered += STICK_EM_UP_LOWERS


def derringer_swap(game: Game, _: Fight, side: Side) -> Rule[None]:
    items.flip_back(game, side.owner, DERRINGER_SWAP)
    for card in hand.deal(game, 1):
        old, side.card = side.card, card
        game.emit(CardSwapped(side.owner.seat, card))
        yield from hand.discard_played(game, side.owner, [old])


def carbine(game: Game, fight: Fight, side: Side) -> None:
    game.use(side.owner, CARBINE)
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
    game.use(side.owner, SHOOTOUT, side.card)
    game.emit(FightVoided(side.seat))
    fight.void = True


moments.TRICKS[STICK_EM_UP] = moments.Trick(stick_em_up, lowers=STICK_EM_UP_LOWERS)
moments.TRICKS[SHOOTOUT] = moments.Trick(shootout, voids=True, bonus=True)
moments.TRICKS[DERRINGER_SWAP] = moments.Trick(derringer_swap)
moments.TRICKS[CARBINE] = moments.Trick(carbine)
moments.FIGHT_ARMS[QUICKDRAW] = moments.Armable(bonus=True, npc_only=True, against=QUICKDRAW_FOES)
moments.FIGHT_ARMS[DERRINGER_CASH] = moments.Armable()


@moments.FIGHT_CARD_PLAYED(BULLETPROOF)
def bulletproof(game: Game, player: Player, card: Card, _: Fight, side: Side) -> None:
    game.use(player, BULLETPROOF, card)
    side.shielded = True
    purse.heal(game, player, 1, "card")


@moments.FIGHT_CARD_PLAYED(QUICKDRAW)
def quickdraw(game: Game, player: Player, card: Card, fight: Fight, side: Side) -> Rule[None]:
    """Offered only where the fight card would hurt."""
    faced = fight.fight_card
    if fight.kind not in QUICKDRAW_FOES or faced is None:
        return
    would_void = faced.voids and fight.leads(side)
    harmful = worth(faced.effect) < 0 or faced.lp_only or would_void
    if harmful and not faced.unstoppable and (yield from may(game, player, QUICKDRAW)):
        game.use(player, QUICKDRAW, card)
        fight.fight_card = None


@moments.SIZING_UP(RIFLE)
def rifle(game: Game, player: Player, rival: Player) -> None:
    if rival.hand:
        game.use(player, RIFLE)
        hand.show(game, rival, game.chance.shuffled(rival.hand)[:RIFLE_CARDS], to=player)


@moments.FIGHT_WON(SHOTGUN)
def shotgun(game: Game, player: Player, _: Fight) -> None:
    game.use(player, SHOTGUN)
    hand.draw(game, player, 1, "item")


@moments.FIGHT_WON(DERRINGER_CASH)
def derringer_cash(game: Game, player: Player, _: Fight) -> Rule[None]:
    if (yield from may(game, player, DERRINGER_CASH)):
        items.use_up(game, player, DERRINGER_CASH)
        gains.add_lp(game, player, 1, "item")
