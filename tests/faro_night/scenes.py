"""Small scenes at a Faro table, on seeds that really deal the cards a test needs."""

import random
from contextlib import suppress
from itertools import count

from engine.box.cards import RANKS, rank_of
from engine.faro_night import betting, build_views, dealer, knockout, shoe
from engine.faro_night.house import HouseRuleError, NightOptions
from engine.faro_night.state import Night
from engine.faro_night.wagers import HIGH_CARD

ANN, BOB, CY = 1, 2, 3


def new_night(table="ante_up", rounds=10, number=0, **more):
    options = NightOptions(table=table, rounds=rounds, **more)
    night = Night(options, shoe.make_seed(options, f"{number:032x}"))
    dealer.open_table(night)
    return night


def classic_night(wanted, rounds=10, **more):
    """The first night whose deck, as a list of ranks, satisfies `wanted`."""
    nights = (new_night("classic", rounds, number, **more) for number in count())
    return next(night for night in nights if wanted(ranks_of(night)))


def ranks_of(night):
    return [rank_of(card) for card in shoe.classic_deck(night.seed)]


def order(night):
    """This Ante Up round's loser, winner, jackpot and unturned card."""
    return shoe.ante_up_deal(night.seed, night.round).order


def seat(night, user):
    return betting.sit_down(night, user, f"Player {user}", night.round)


def bet(night, user, spot, stake=20, copper=False):
    player = seat(night, user)
    betting.pick_chip(night, player, stake)
    if copper:
        betting.pick_copper(night, player, True)
    betting.place(night, player, spot, beside=sum(w.spot == spot for w in player.wagers))
    return player


def deal_to(night, *phases):
    dealer.advance(night)
    while night.phase not in phases:
        assert night.phase != "over"
        dealer.advance(night)


def play_round(night):
    deal_to(night, "betting", "over")


def skip_to(night, round_):
    """Let rounds pass with a token bet by somebody else, so that the table stays open."""
    while night.round < round_:
        player = seat(night, 99)
        if betting.is_broke(player):
            betting.borrow(night, player)
        bet(night, 99, HIGH_CARD if night.options.table == "classic" else "2", 10)
        play_round(night)


def act_at_random(night, view, user, name, rng):
    """A few taps as an excited player might make them, refused ones included."""
    with suppress(HouseRuleError):
        if night.phase == "choice":
            betting.choose(night, user, night.round, stay=rng.random() < 0.7)
            return
        player = betting.sit_down(night, user, name, night.round)
        if player.out_from:
            knockout.back(night, player, rng.choice(view.survivors).seat)
            return
        if betting.is_broke(player):
            betting.borrow(night, player)
        betting.pick_chip(night, player, rng.choice(betting.stakes(night)))
        for _ in range(rng.randint(1, 2)):
            if view.shown:
                spots = [*view.shown * 12, *RANKS]
            else:
                spots = [*(r for r in RANKS if view.left[r]), HIGH_CARD, HIGH_CARD, *view.calls]
                betting.pick_copper(night, player, rng.random() < 0.3)
            betting.place(night, player, rng.choice(spots))
        if rng.random() < 0.1:
            rng.choice([betting.take_back, betting.sit_out, lambda p: betting.repeat(night, p)])(
                player
            )


def random_night(night, names, seed=0):
    """Play a night out, yielding it before every beat and at its end."""
    rng = random.Random(seed)
    while night.phase != "over":
        view = build_views.public_view(night)
        for user, name in enumerate(names, 1):
            if night.phase in ("betting", "choice") and rng.random() < 0.9:
                act_at_random(night, view, user, name, rng)
        yield night
        dealer.advance(night)
    yield night
