"""What a format adds to a night's words: its rules, what is at stake, and what it paid."""

from collections import Counter
from typing import Final

from engine.faro_night import knockout, pool, posses
from engine.faro_night.house import HABITS, Format, Habit, NightOptions
from engine.faro_night.regulars.seating import NAMES
from engine.faro_night.views import NightView, PosseStanding, Standing
from engine.faro_night.wagers import BonusKind
from render.faro_night.payouts import Payout, paid_to
from render.faro_night.phrases import names, the_posse
from render.words import Family, Words
from render.words.core.pages import lines, sentences

RULES: Final = Family("faro-night-rules-{}", ("knockout", "pool", "posses"))
HABIT: Final = Family("faro-night-habit-{}", Habit)
CHOICE: Final = Family("faro-night-format-about-{}", Format)

_BUSIEST: Final = 3


def rules(words: Words, options: NightOptions) -> str:
    """Two lines, for the opening."""
    if options.format == "standard":
        return ""
    return words(RULES(options.format), by_role=len(options.posses), table=options.table)


def regulars(words: Words, options: NightOptions) -> str:
    seated = [f"**{NAMES[habit]}** {words(HABIT(habit))}" for habit in HABITS[: options.regulars]]
    return words("faro-night-regulars", who=words.all_of(seated)) if seated else ""


def at_stake(words: Words, view: NightView, most: int) -> str:
    """While bets are open."""
    match view.options.format:
        case "knockout":
            return lines(
                _knocked_out(words, view, most), _tie(words, view, most), next_cut(words, view)
            )
        case "pool":
            return lines(purse(words, view), crowd(words, view))
        case "posses":
            return bounty(words, view)
    return ""


def next_cut(words: Words, view: NightView) -> str:
    left, rise = view.survivors, view.options.next_rise(view.round)
    if is_duel(view):
        return "⚔️ " + words("faro-night-duel", names=names(words, left, 2))
    if rise is None or view.keep >= len(left):
        return ""
    now = int(rise == view.round + 1)
    return "✂️ " + words(
        "faro-night-cut", now=now, round=rise - 1, keep=view.keep, players=len(left)
    )


def is_duel(view: NightView) -> bool:
    return (
        view.options.format == "knockout" and not view.keep and len(view.survivors) == knockout.DUEL
    )


def in_danger(view: NightView, player: Standing) -> bool:
    """Whether the next cut would take them as things stand."""
    return not player.out_from and 0 < view.keep < player.place


def purse(words: Words, view: NightView) -> str:
    each = words.money(pool.stake_in_purse(view.options, view.round))
    return sentences(
        "👛 " + words("faro-night-purse-grows", each=each),
        words("faro-night-purse-left", left=words.money(view.purse)) if view.purse else "",
    )


def crowd(words: Words, view: NightView) -> str:
    """Where people were in the round before. The cards on show change, so it names places."""
    backers = Counter(
        spot for each in view.standings for spot in {w.spot for w in each.last if not w.copper}
    )
    if not backers:
        return ""
    if view.last_shown:
        left, middle, right = (backers[rank] for rank in view.last_shown)
        return "-# " + words("faro-night-crowd-places", left=left, middle=middle, right=right)
    busiest = [(rank, count) for rank, count in backers.most_common() if view.left.get(rank)]
    counts = words.all_of(
        words("faro-night-backers-of", rank=rank, count=count) for rank, count in busiest[:_BUSIEST]
    )
    return "-# " + words("faro-night-crowd-ranks", counts=counts) if counts else ""


def bounty(words: Words, view: NightView) -> str:
    if not view.posses:
        return words("faro-night-posses-to-come")
    if view.wanted is None:
        return ""
    amount = words.money(posses.bounty(view.options, view.round))
    wanted = the_posse(words, view.options, view.wanted)
    return "🎯 " + words("faro-night-bounty", posse=wanted, amount=amount)


def purse_paid(words: Words, view: NightView, card: int, most: int) -> str:
    """For the winning card that was the round's `card`th."""
    if paid := _paid(view, "purse", card):
        told, amount = names(words, [each for each, _ in paid], most), words.money(paid[0][1])
        return "👛 " + words("faro-night-purse-won", count=len(paid), names=told, amount=amount)
    if view.options.format == "pool" and view.options.table == "ante_up":
        return "👛 " + words("faro-night-purse-stays", purse=words.money(view.purse))
    return ""


def round_paid(words: Words, view: NightView, most: int) -> str:
    """What the round's last card settled, apart from the bets."""
    if paid := _paid(view, "bounty", view.to_turn):
        numbers = sorted({each.posse or 0 for each, _ in paid})
        hunters = words.all_of(the_posse(words, view.options, number) for number in numbers)
        return "🎯 " + words(
            "faro-night-bounty-won", posses=hunters, amount=words.money(paid[0][1])
        )
    if paid := sorted(_paid(view, "backing", view.to_turn), key=lambda pair: -pair[1]):
        told = paid_to(words, paid, most)
        return "🤝 " + words("faro-night-backers-paid", paid=told)
    return ""


def riders(view: NightView, team: PosseStanding) -> list[Standing]:
    return [each for each in view.standings if each.posse == team.number]


def _knocked_out(words: Words, view: NightView, most: int) -> str:
    out = [each for each in view.standings if each.out_from == view.round]
    return "🪦 " + words("faro-night-just-out", names=names(words, out, most)) if out else ""


def _tie(words: Words, view: NightView, most: int) -> str:
    level = [each for each in view.standings if each.seat in view.level]
    if not level:
        return ""
    said = (
        "faro-night-tie-by-lot" if any(each.out_from for each in level) else "faro-night-tie-stays"
    )
    return "⚖️ " + words(said, names=names(words, level, most))


def _paid(view: NightView, kind: BonusKind, card: int) -> list[Payout]:
    return [
        Payout(player, bonus.amount)
        for player in view.standings
        for bonus in player.bonuses
        if (bonus.kind, bonus.card) == (kind, card)
    ]
