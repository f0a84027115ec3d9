"""FIGHT-5, FIGHT-7, FIGHT-8, FIGHT-10: fights against the fight deck."""

from msgspec.structs import replace

from engine.box.cards import VALUE
from engine.box.content import FightCard
from engine.box.rewards import NOTHING, Reward, either
from engine.core.asking import ask, confirm
from engine.core.events import FightBegan, FightVoided, Looked
from engine.core.fights import Fight, Side
from engine.core.game import Game
from engine.core.questions import MAN_IN_BLACK, Choice, Seat
from engine.core.runner import Rule
from engine.core.state import Player
from engine.rules import figures, gains, hand
from engine.rules.fight import commit, conclude, discard_cards, edge, reveal
from engine.rules.npc import BANDIT, Npc, choose, draw_fight_cards, note_shown

_BOUNTY = Reward(lp=1)
_BOUNTY_OR_BADGE = either(_BOUNTY, Reward(mp=1))


def fight_npc(game: Game, player: Player, npc: Npc) -> Rule[Fight]:
    own, opposing = Side(player.seat, player), Side(npc.seat, wins_ties=True)
    if npc.attacks and npc.seat is not None:
        fight = Fight(npc.kind, opposing, own)
        game.emit(FightBegan(npc.seat, npc.kind, player.space, player.seat))
    else:
        fight = Fight(npc.kind, own, opposing)
        game.emit(FightBegan(player.seat, npc.kind, player.space, npc.seat))
    game.fight, fight.handicap = fight, npc.edge
    # LAW-2: only the Sheriff takes a surrender.
    while card := (yield from commit(game, fight, own, may_give_up=npc.kind == "sheriff")):
        fight.fight_card = yield from _play_card(game, player, npc)
        note_shown(game, [fight.fight_card.id], npc.kind)
        own.card, own.lowered, opposing.card = card, npc.edge, fight.fight_card.id
        yield from reveal(game, fight)
        if not fight.void:
            yield from _suffer_card(game, fight, own)
        yield from discard_cards(game, fight)
        if not fight.void:
            break
        fight.clear()
    yield from conclude(game, fight)
    return fight


def fight_whoever_waits(game: Game, player: Player) -> Rule[None]:
    """MOVE-2, FIGHT-7: win or lose, the NPC on the player's space leaves the board."""
    state, space = game.state, player.space
    if space in state.bandits:
        fight = yield from fight_npc(game, player, BANDIT)
        figures.remove_bandit(game, space)
        if fight.player_won:
            game.did(player, "beat_bandit")
            game.once(bandit_win(player))
            lp_only = fight.fight_card is not None and fight.fight_card.lp_only
            yield from gains.gain(game, player, _BOUNTY if lp_only else _BOUNTY_OR_BADGE, "bandit")
    elif (token := state.tokens.get(space)) and token.kind != "longhorn":
        foe = figures.foes(game, token.kind)[token.entry]
        game.flip(player.seat, figures.FOE_TABLES[token.kind], token.entry)
        for _ in range(foe.rounds):
            if not (yield from fight_npc(game, player, Npc(token.kind, foe.fight))).player_won:
                break
            game.did(player, "beat_outlaw")
            yield from gains.gain(game, player, foe.reward, "outlaw")
        figures.remove_token(game, space)


def bandit_win(player: Player) -> str:
    """The entry in `Turn.once` which says that this player has beaten a bandit."""
    return f"bandit:{player.seat}"


def _neighbour(game: Game, player: Player, npc_seat: Seat | None) -> Player | None:
    """FIGHT-8: whoever plays the NPC, unless the bot does. The Man in Black needs nobody."""
    options = game.state.options
    if npc_seat == MAN_IN_BLACK:
        return None
    return game.right_of(player) if options.neighbour_npc or options.as_printed else None


def _play_card(game: Game, player: Player, npc: Npc) -> Rule[FightCard]:
    cards = game.content.fight_cards
    drawn = draw_fight_cards(game, npc.cards)
    neighbour = _neighbour(game, player, npc.seat)
    if neighbour is None:
        return choose(npc, [cards[rank] for rank in drawn], len(player.hand), edge(game, player))
    game.emit(Looked(neighbour.seat, "fight_cards", player.seat))
    drawn.sort(key=VALUE.__getitem__, reverse=True)
    choices = [Choice(rank, "pick_rank", name=rank) for rank in drawn]
    choice = yield from ask(
        neighbour, "npc_card", choices, topic="npc", fight=npc.kind, rival=player.seat
    )
    return cards[choice.name]


def _suffer_card(game: Game, fight: Fight, own: Side) -> Rule[None]:
    card, player = fight.fight_card, own.owner
    if card is None:
        return
    game.resolved.add(f"fight_cards:{card.id}")
    effect = _unwounding(card.effect) if own.shielded and not card.unstoppable else card.effect
    yield from gains.gain(game, player, effect, "fight_card")
    if card.voids and fight.leads(own) and not fight.decided:
        neighbour = _neighbour(game, player, fight.rival(own).seat)
        kind = fight.kind
        if neighbour is None or (yield from confirm(neighbour, "npc_void", "npc", fight=kind)):
            fight.void = True
            game.emit(FightVoided(fight.rival(own).seat))
            hand.draw(game, player, 1, "fight_card")


def _unwounding(effect: Reward) -> Reward:
    """The effect less its wounds. A choice with a harmless option left is dropped whole."""
    options = tuple(map(_unwounding, effect.choice))
    return replace(effect, wounds=0, choice=() if NOTHING in options else options)
