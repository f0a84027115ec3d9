"""The Ante Up table: FARO-2 to FARO-6 with everyone at once, paid as in the board game."""

from engine.box import faro
from engine.box.cards import Rank
from engine.faro_night.shoe import Deal, ante_up_deal
from engine.faro_night.state import Night, Player
from engine.faro_night.wagers import Fate, Wager


def deal(night: Night) -> Deal:
    return ante_up_deal(night.seed, night.round)


def cards(night: Night) -> tuple[Rank, ...]:
    return deal(night).order[:3]


def next_beat(night: Night) -> bool:
    """Turn the next card, or ask who stays. False once the round has no more to show."""
    if night.phase == "jackpot":
        return False
    if night.phase in ("closed", "loser"):
        _turn_card(night)
    elif night.phase == "winner" and any(player.standing for player in night.players):
        night.phase = "choice"
    else:
        _turn_jackpot(night)
    return True


def _turn_card(night: Night) -> None:
    """FARO-4. Only the card that is up may move money, or the standings would spoil the next."""
    loser, winner, _ = cards(night)
    night.turned += 1
    night.phase = "loser" if night.turned == 1 else "winner"

    def judge(_: Player, wager: Wager) -> tuple[Fate, int]:
        settled = faro.settle_turn([faro.Bet(wager.spot, wager.stake)], loser, winner)
        if settled.lost:
            return "lost", -settled.lost
        return ("won", settled.won) if settled.won and night.phase == "winner" else ("open", 0)

    night.settle(judge)


def _turn_jackpot(night: Night) -> None:
    """FARO-5 and FARO-6. Whoever has not said that they stay takes their bets back."""
    jackpot = cards(night)[-1]
    night.turned += 1
    night.phase = "jackpot"

    def judge(player: Player, wager: Wager) -> tuple[Fate, int]:
        if player.choice != "stay":
            return "returned", 0
        settled = faro.settle_bonus([faro.Bet(wager.spot, wager.stake)], jackpot)
        return ("won", settled.won) if settled.won else ("lost", -settled.lost)

    night.settle(judge)
