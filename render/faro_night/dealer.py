"""Picks the dealer's remark for each step of a round, and a regular's for its end."""

from engine.faro_night.house import Habit
from engine.faro_night.views import NightView
from render.faro_night.formats import is_duel
from render.faro_night.payouts import is_split, payouts
from render.faro_night.phrases import names, the_posse, who
from render.words import Family, Words

REGULAR = Family("faro-night-regular-{}", Habit)

_TAKES = 6
_GREETINGS = 8


def dealer_line(words: Words, view: NightView) -> str:
    return words("faro-night-dealer", line=_says(words, view))


def regular_line(words: Words, view: NightView) -> str:
    """Once the last card is up, from a regular whose round was the table's biggest."""
    mover = max(view.standings, key=lambda each: abs(each.change), default=None)
    if len(view.turned) < view.to_turn or not (mover and mover.habit and mover.change):
        return ""
    line = words(REGULAR(mover.habit), won=int(mover.change > 0), take=view.round % 3)
    return words("faro-night-regular-says", name=who(words, mover), line=line)


def winners(words: Words, view: NightView) -> str:
    if teams := [team.number for team in view.posses if team.place == 1]:
        return words.all_of(the_posse(words, view.options, number) for number in teams)
    return names(words, [each for each in view.standings if each.place == 1], 4)


def _says(words: Words, view: NightView) -> str:
    # The hash varies his patter from night to night, and gives nothing away.
    turn = sum(view.left.values()) // 2 if view.left and view.turned else view.round
    take = (int(view.seed_hash[:2], 16) + turn) % _TAKES
    match view.phase:
        case "betting":
            return _invites(words, view, take)
        case "closed":
            return words("faro-night-says-closed", take=take)
        case "choice":
            return words("faro-night-says-choice", take=take)
        case "quiet":
            return words("faro-night-says-quiet")
        case "over":
            if not view.standings:
                return words("faro-night-says-empty")
            return words("faro-night-says-goodnight", name=winners(words, view))
    won, lost = payouts(view, len(view.turned))
    name = who(words, (won or lost)[0].player) if won or lost else ""
    return words(_remark(view, won=bool(won), lost=bool(lost)), take=take, name=name)


def _invites(words: Words, view: NightView, take: int) -> str:
    if view.round == 1:
        return words("faro-night-says-first", take=view.greeting % _GREETINGS)
    if is_duel(view) and view.limit > view.options.limit(view.round - 1):
        return words("faro-night-says-duel", take=view.greeting % 2)
    if view.round == view.options.rounds:
        return words("faro-night-says-last")
    if view.limit > view.options.limit(view.round - 1):
        return words("faro-night-says-raise", take=take, limit=words.money(view.limit))
    return words("faro-night-says-bet", take=take)


def _remark(view: NightView, *, won: bool, lost: bool) -> str:
    if view.phase == "hock":
        return "faro-night-says-called" if won else "faro-night-says-hock"
    if view.phase == "jackpot":
        otherwise = "faro-night-says-bust" if lost else "faro-night-says-unclaimed"
        return "faro-night-says-jackpot" if won else otherwise
    if is_split(view, len(view.turned)):
        return "faro-night-says-split"
    if won or lost:
        return "faro-night-says-winner" if won else "faro-night-says-loser"
    if view.phase == "winner":
        return "faro-night-says-winner-missed"
    classic = view.options.table == "classic"
    return "faro-night-says-suspense" if classic else "faro-night-says-loser-missed"
