"""Which card to play in a fight."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.box.cards import DECK, VALUE, Card
from engine.computer import prices
from engine.computer.answers.asked import Asked
from engine.computer.bluffing import NO_CARD, ROUNDS, Fighter, Play, chances_by_round
from engine.computer.effects import DEFEAT, LP, MP
from engine.computer.errands.attacks import loot
from engine.computer.knowledge.fight_deck import TOP
from engine.computer.knowledge.odds import SURE, handicap, shares_of
from engine.computer.knowledge.static_odds import Opponent
from engine.computer.mind import Decision, ReasonCode
from engine.core.questions import MAN_IN_BLACK, Choice
from engine.core.views import PlayerView

_GIVING_UP = Play(NO_CARD, 0.0, 0.0)
_LONG_ODDS = 0.15
#: Attackers pick their moment, so their hand is as good as one that is so much larger.
_CHOSEN_MOMENT = 1.5
_STRAIGHT_ATTACKERS = 0.6
_RIFLE_CARDS = 2
#: In LP. Against a player, any card that comes within this of the best may be played.
_WHIM = 0.2
_BONUSES = ("bulletproof", "instincts", "shootout")


class Options(NamedTuple):
    plays: dict[Choice, Play]
    chances: Sequence[float]  # by value: of a win
    guess: Sequence[float]  # the same, or against a player one draw of the mixed strategy


def choose(asked: Asked) -> Decision:
    plays, chances, guess = options(asked)
    whim = 0.0 if asked.question.rival in (None, MAN_IN_BLACK) else _WHIM
    best = max(plays, key=lambda choice: plays[choice].worth(guess) + whim * asked.chance.random())
    chance, top = chances[plays[best].value], max([chances[play.value] for play in plays.values()])
    worth, hand = asked.outlook.card_worth, asked.now.hand
    code: ReasonCode = "fight_odds"
    if best.verb == "give_up":
        code, chance = "keep_cards", top
    elif len(hand) == 1:
        code = "only_card"
    elif chance < _LONG_ODDS:
        if worth[best.card] <= min([worth[card] for card in hand]):
            code = "lost_cause"
        elif chance >= max(top, 0.01):
            code = "long_shot"
        elif asked.outlook.faces[best.card] in _BONUSES:
            code = "card_bonus"
    return asked.pick([best], code, chance)


def options(asked: Asked) -> Options:
    outlook, seat = asked.outlook, asked.question.rival
    if seat is None or seat == MAN_IN_BLACK:
        opponent, stake = _npc_and_stake(asked)
        (beaten, _, quickdraw), edge = outlook.count.facing(opponent), outlook.edge_of(outlook.me)
        chances = [0.0, *[beaten[min(TOP, v + edge)] for v in range(1, TOP + 1)]]
        plays = _own_plays(asked, stake - asked.gain(DEFEAT))
        for choice, play in plays.items():
            if choice.card and outlook.faces[choice.card] == "quickdraw":
                chances[play.value] = beaten[min(TOP, play.value + edge)] + quickdraw
        return Options(plays, chances, chances)
    return _against_player(asked, outlook.public.players[seat])


def _npc_and_stake(asked: Asked) -> tuple[Opponent, float]:
    outlook, kind = asked.outlook, asked.question.fight or ""
    odds = outlook.odds
    if asked.question.rival == MAN_IN_BLACK:
        return odds.man_in_black, 2 + outlook.liberty(outlook.me.wp, outlook.turns)
    if kind == "bandit":
        return odds.bandit, max(1, asked.gain(LP), asked.gain(MP))
    if kind == "sheriff":
        return odds.sheriff, max(1, outlook.cost_of_arrest(outlook.me))
    opponent = {
        "claim_jumper": odds.claim_jumper,
        "bank_guard": odds.bank_guard,
        "train_guard": odds.train_guard,
        "story": odds.story,
    }.get(kind, odds.outlaw)
    if kind == "train_guard" and (fight := outlook.view.fight):
        foes = [foe for foe in opponent.foes if foe.cards and foe.edge == fight.handicap]
        opponent = opponent._replace(foes=tuple(foes) or opponent.foes)
    return opponent, max(1, asked.gain(opponent.win) - asked.gain(opponent.loss))


def _against_player(asked: Asked, rival: PlayerView) -> Options:
    outlook, me = asked.outlook, asked.outlook.me
    attacking = outlook.view.turn is not None
    attacker, defender = (me, rival) if attacking else (rival, me)
    prize, loss = _prize_and_loss(asked, attacker, defender)
    rivalry = outlook.rivalry(rival.seat)
    own, theirs = (prize, loss) if attacking else (loss, prize)
    own, theirs = (
        own + rivalry * (theirs + 0.6) - asked.gain(DEFEAT),
        theirs + rivalry * (own + 0.6) + 0.2,
    )
    needed = handicap(outlook, rival, attacking=attacking) - outlook.edge_of(me)
    plays = _own_plays(asked, own)
    if attacking and not rival.hand_size:
        sure = [0.0] + [1.0] * TOP
        return Options(plays, sure, sure)

    seen, discards = outlook.count.held_by(rival.seat), set(outlook.public.discards)
    hand = asked.now.hand
    spied = any("rifle" in traits.powers for traits in outlook.traits_of(rival))
    shown = asked.chance.sample(hand, min(len(hand), _RIFLE_CARDS * spied))
    as_they_see_me = Fighter(
        known=[play for choice, play in plays.items() if not choice.card or choice.card in shown],
        pool=_pool(asked, me, [card for card in DECK if card not in discards], own),
        hidden=(len(hand) - len(shown)) * (1 + _CHOSEN_MOMENT * attacking),
        handicap=1 - needed,
    )
    as_i_see_them = Fighter(
        known=[*(_play(asked, rival, card, theirs) for card in seen), *[_GIVING_UP] * attacking],
        pool=_pool(asked, rival, outlook.count.unseen, theirs),
        hidden=(rival.hand_size - len(seen)) * (1 + _CHOSEN_MOMENT * (not attacking)),
        handicap=needed,
        straight=0.0 if attacking else _STRAIGHT_ATTACKERS,
    )
    rounds = chances_by_round(as_they_see_me, as_i_see_them)
    # The first rounds answer little more than the opening guess.
    guess = rounds[asked.chance.randrange(ROUNDS // 4, ROUNDS)]
    return Options(plays, [SURE * chance for chance in rounds[-1]], guess)


def _prize_and_loss(
    asked: Asked, attacker: PlayerView, defender: PlayerView
) -> tuple[float, float]:
    """FIGHT-3, FIGHT-4: in LP, what a win brings the attacker and what it costs the defender."""
    outlook, kind = asked.outlook, asked.question.fight or ""
    mine = attacker is outlook.me
    if kind == "duel":
        return 2.0, 0.0
    if kind == "arrest":
        return asked.gain(MP) if mine else 1.5, outlook.cost_of_arrest(defender)
    takings = loot(defender)
    loss = max([h.money * prices.DOLLAR + h.nuggets + h.goods for h in takings])
    return max([asked.gain(h) for h in takings]) if mine else 1.2 + loss, loss


def _own_plays(asked: Asked, stake: float) -> dict[Choice, Play]:
    outlook, hand, plays = asked.outlook, asked.now.hand, {}
    for choice in asked.question.choices:
        if not choice.card:
            plays[choice] = _GIVING_UP
            continue
        play = _play(asked, outlook.me, choice.card, stake, asked.card_costs[choice.card])
        if outlook.holding(tuple([card for card in hand if card != choice.card]), "stick_em_up"):
            play = Play(play.value + 2, play.stake, play.cost)
        if outlook.faces[choice.card] == "shootout" and len(hand) > 1:
            play = Play(play.value, play.stake, play.cost - 0.1 * stake)
        plays[choice] = play
    return plays


def _play(
    asked: Asked, player: PlayerView, card: Card, stake: float, cost: float | None = None
) -> Play:
    outlook, power = asked.outlook, asked.outlook.faces[card]
    cost = asked.fading * outlook.card_worth[card] if cost is None else cost
    if power == "bulletproof":
        spared = 0.8 * (player.wounds < 3)
        return Play(VALUE[card], stake - spared, cost - spared - 0.8 * min(1, player.wounds))
    if power == "instincts":
        cost -= asked.fading * outlook.unseen_card
    return Play(VALUE[card], stake, cost)


def _pool(
    asked: Asked, player: PlayerView, cards: list[Card], stake: float
) -> list[tuple[Play, float]]:
    alike: dict[tuple[int, str], tuple[Card, float]] = {}
    for card, share in shares_of(cards).items():
        key = (VALUE[card], asked.outlook.faces[card])
        alike[key] = (card, share + alike.get(key, (card, 0.0))[1])
    return [(_play(asked, player, card, stake), share) for card, share in alike.values()]
