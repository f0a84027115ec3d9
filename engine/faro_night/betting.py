"""What a player does. Bets are secret drafts until the round closes.

After a `HouseRuleError` the night may hold half a move, such as the sitting down: do not store it.
"""

from collections.abc import Collection
from contextlib import suppress

from engine.box.cards import RANKS
from engine.faro_night import ante_up, classic, knockout, posses
from engine.faro_night.house import CHIPS, LOAN, MAX_BETS, MAX_PLAYERS, MAX_SEATS, HouseRuleError
from engine.faro_night.moves import PLANS, Move
from engine.faro_night.state import Night, Player
from engine.faro_night.wagers import HIGH_CARD, Plan, Spot, Wager, is_call, staked


def play(night: Night, user: int, name: str, move: Move, roles: Collection[int] = ()) -> Player:
    """`roles` are the ids of the person's Discord roles, which may put them in a posse."""
    round_ = move.round or night.round
    if move.verb in ("stay", "leave"):
        return choose(night, user, round_, stay=move.verb == "stay")
    player = sit_down(night, user, name, round_)
    posses.join_by_role(night, player, roles)
    match move.verb:
        case "back":
            knockout.back(night, player, move.amount)
        case "repeat" if player.out_from:
            knockout.back(night, player, player.backing)
        case "place":
            place(night, player, move.spot, beside=move.amount)
        case "take_back":
            take_back(player, move.spot or None)
        case "repeat":
            repeat(night, player)
        case "sit_out":
            sit_out(player)
        case "borrow":
            borrow(night, player)
        case "chip":
            pick_chip(night, player, move.amount)
        case "copper":
            pick_copper(night, player, bool(move.amount))
        case "plan":
            plan_ahead(night, player, PLANS[move.amount % len(PLANS)])
    return player


def sit_down(night: Night, user: int, name: str, round_: int) -> Player:
    """Anyone may, in any round, and the table then waits for their bet."""
    if night.phase == "over":
        raise HouseRuleError("night_over")
    if night.phase != "betting" or round_ != night.round:
        raise HouseRuleError("round_closed")
    player = night.player(user)
    if player is None:
        if sum(not each.habit for each in night.players) >= MAX_PLAYERS:
            raise HouseRuleError("table_full", MAX_PLAYERS)
        free = set(range(MAX_SEATS)) - {each.seat for each in night.players}
        player = Player(user, name, min(free), out_from=int(knockout.entry_is_closed(night)))
        night.players.append(player)
    player.name, player.awaited = name, True
    return player


def pick_chip(night: Night, player: Player, stake: int) -> None:
    if stake not in stakes(night):
        raise HouseRuleError("over_limit", night.options.limit(night.round))
    player.chip = stake


def pick_copper(night: Night, player: Player, copper: bool) -> None:
    if night.options.table != "classic":
        raise HouseRuleError("no_such_bet")
    player.copper = copper


def place(night: Night, player: Player, spot: Spot, *, beside: int = 0) -> None:
    """Put the chip in hand on a spot.

    `beside` is how many of their bets the player saw there, so a double click places only one.
    """
    if sum(wager.spot == spot for wager in player.wagers) != beside:
        raise HouseRuleError("already_placed")
    # A player has one call, so another replaces it.
    kept = tuple(w for w in player.wagers if not (is_call(spot) and is_call(w.spot)))
    stake = next_stake(night, player, kept) or CHIPS[0]
    wager = Wager(spot, stake, player.copper and not is_call(spot))
    player.draft = _with(night, player, kept, wager)
    player.copper = False


def take_back(player: Player, spot: Spot | None = None) -> None:
    """Lift the bets on one spot, or all. The table waits for whoever is left with none."""
    kept = tuple(wager for wager in player.wagers if spot not in (None, wager.spot))
    player.draft = kept if kept or player.standing else None


def sit_out(player: Player) -> None:
    player.draft, player.backing = (), None


def repeat(night: Night, player: Player) -> None:
    if not (again := repeated(night, player)):
        raise HouseRuleError("broke" if is_broke(player) else "nothing_to_repeat")
    player.draft = again


def borrow(night: Night, player: Player) -> None:
    if not is_broke(player):
        raise HouseRuleError("not_broke", CHIPS[0])
    player.bankroll += LOAN
    player.line(night.round).borrowed += LOAN


def plan_ahead(night: Night, player: Player, plan: Plan) -> None:
    """FARO-7: answer "stay or leave" with the bet, for this round and those to come."""
    if night.options.table != "ante_up":
        raise HouseRuleError("no_such_bet")
    player.plan = plan


def choose(night: Night, user: int, round_: int, *, stay: bool) -> Player:
    """FARO-5: stay for the third card with every bet that is left, or take them all back."""
    if night.phase != "choice" or round_ != night.round:
        raise HouseRuleError("choice_closed")
    player = night.player(user)
    if player is None or not player.standing:
        raise HouseRuleError("no_choice")
    player.choice = "stay" if stay else "leave"
    return player


def is_broke(player: Player) -> bool:
    return player.bankroll < CHIPS[0] and not player.out_from


def stakes(night: Night) -> tuple[int, ...]:
    return CHIPS[: CHIPS.index(night.options.limit(night.round)) + 1]


def next_stake(night: Night, player: Player, placed: tuple[Wager, ...]) -> int:
    """The chip in hand, or the largest that the rest of the purse covers, or 0."""
    most = min(player.chip, player.bankroll - staked(placed))
    return max((chip for chip in stakes(night) if chip <= most), default=0)


def repeated(night: Night, player: Player) -> tuple[Wager, ...]:
    """The bets that still stand, or else the last ones, as far as the cards and purse allow."""
    if player.standing:
        return player.standing
    wagers: tuple[Wager, ...] = ()
    for wager in _last_bets_today(night, player):
        with suppress(HouseRuleError):
            wagers = _with(night, player, wagers, wager)
    return wagers


def _last_bets_today(night: Night, player: Player) -> list[Wager]:
    """Ante Up shows new cards each round, so a bet on the left one moves to the new left one."""
    if night.options.table == "classic":
        return list(player.last)
    shown = ante_up.deal(night).shown
    moved = {
        old: new for old, new in zip(player.last_shown, shown, strict=False) if old not in shown
    }
    return [Wager(moved.get(wager.spot, wager.spot), wager.stake) for wager in player.last]


def _with(
    night: Night, player: Player, placed: tuple[Wager, ...], wager: Wager
) -> tuple[Wager, ...]:
    """FARO-3, and its like at the Classic table."""
    table = night.options.table
    if player.out_from:
        raise HouseRuleError("knocked_out")
    if table == "classic":
        _check_classic(night, placed, wager.spot)
    elif wager.spot not in RANKS:
        raise HouseRuleError("no_such_bet")
    if len(placed) >= MAX_BETS[table]:
        raise HouseRuleError("too_many_bets", MAX_BETS[table])
    if staked(placed) + wager.stake > player.bankroll:
        raise HouseRuleError("broke" if is_broke(player) else "not_enough_money", player.bankroll)
    return (*placed, wager)


def _check_classic(night: Night, placed: tuple[Wager, ...], spot: Spot) -> None:
    if spot not in (*RANKS, HIGH_CARD) and spot not in classic.calls(night):
        raise HouseRuleError("no_such_bet")
    if spot in RANKS and not classic.casekeeper(night)[spot]:
        raise HouseRuleError("dead_rank")
    if any(wager.spot == spot for wager in placed):
        raise HouseRuleError("already_placed")
