"""Every word is true: labels and narration, held against what the engine really does.

Both tests read the English text as a player would, and know nothing of how it was made.
"""

import random
import re
from collections import Counter
from functools import cache
from typing import NamedTuple

import pytest

from data.content import load_content
from engine.computer.random_play import random_answer
from engine.core import events as ev
from engine.core.questions import PASS
from engine.core.views import SeatView
from engine.match import Match
from engine.options import ALTERNATES, GameOptions
from render.words.core import describe
from render.words.narration import lines_for, log_lines
from render.words.narration.results import result_line
from render.words.questions.choices import label, warning
from tests.words.games import NAMES, voice_for

BOX = load_content()
SEEDS = range(6)
UNITS = {
    "LP": "lp", "Marshal point": "mp", "Wanted point": "wp", "Gambler point": "gp",
    "nugget": "nuggets", "longhorn": "longhorns", "legendary token": "legendary_count",
    "wound": "wounds", "card": "cards", "action": "actions",
}  # fmt: skip
AMOUNT = re.compile(rf"([+−]?)(?:\$(\d+)|(\d+) ({'|'.join(UNITS)})s?( healed)?)")
COUNTS = ["money", *(what for what in UNITS.values() if what not in ("cards", "actions"))]
#: Choices that no die, deck or hidden face has a say in, and what their titles say they cost.
CHANCELESS = {
    "work": (), "deposit": ("nuggets",), "wrangle": (), "rustle": (), "reward": (),
    "deliver_longhorns": ("longhorns",), "take_money": (), "take_nuggets": (),
}  # fmt: skip
PAID_FOR = ("shop", "travel", "revel", "heal", "found")
PAYING_POWERS = ("payday", "instincts", "determination", "provisions")


class Tap(NamedTuple):
    before: list[SeatView]  # by seat
    seat: int
    answer: tuple[str, ...]
    events: list[ev.Event]
    after: list[SeatView]
    save: bytes  # from before


@cache
def taps(seed):
    """Random play that hoards, since limits cut only those who have much."""
    options = GameOptions(
        alternates=ALTERNATES if seed % 2 else (),
        promo=True,
        high_stakes=True,
        goals=True,
        as_printed=seed % 3 == 2,
    )
    players, chance, found = 2 + seed % 5, random.Random(seed), []
    match, _ = Match.start(BOX, options, players, f"truth {seed}")
    views = [match.view(seat) for seat in range(players)]
    while not match.over and len(found) < 500:
        seat, save = min(match.questions), match.save()
        answer = _greedy(views[seat], chance)
        events = match.answer(seat, answer).events
        before, views = views, [match.view(each) for each in range(players)]
        found.append(Tap(before, seat, answer, events, views, save))
    return found


def _greedy(view, chance):
    question, me = view.question, view.me
    if question.kind != "action":
        return random_answer(question, chance)
    wanted = ["bank"] * me.nuggets + ["rail_station"] * 3 * bool(me.cattle or me.longhorns)
    goal = chance.choice([*wanted, "mine", "saloon", "ranch"])
    verbs = sorted({choice.verb for choice in question.choices} - {"end_turn", "revel", "buy"})
    verb = chance.choice(verbs)
    among = [choice for choice in question.choices if choice.verb == verb]
    if verb == "move":
        board = BOX.board
        return (
            min(
                among, key=lambda c: min(board.distance(c.space, s) for s in board.located(goal))
            ).key,
        )
    return (chance.choice(among).key,)


def amounts(text, signed=False):
    """Every amount in a text, added up. With `signed`, only those told as a change."""
    total = Counter()
    for sign, dollars, number, unit, healed in AMOUNT.findall(text):
        if sign or healed or not signed:
            total[UNITS.get(unit, "money")] += int(dollars or number) * (
                -1 if sign == "−" or healed else 1
            )
    return total


def nonzero(counts):
    return {what: amount for what, amount in counts.items() if amount}


def really(tap, choice):
    """What a choice changes for its player, and what limits take, with optional extras declined.

    None if it cannot be told from what follows: another choice, a roll, or the rest of a fight.
    """
    match, _ = Match.load(BOX, tap.save)
    asked = match.questions[tap.seat]
    events = match.answer(tap.seat, (choice.key,)).events
    while (question := match.questions.get(tap.seat)) and question.kind == "may":
        events += match.answer(tap.seat, (PASS.key,)).events
    mine = any(getattr(event, "seat", None) == tap.seat for event in events)
    if asked.cause in ("story", "man_in_black") and set(match.questions) - {tap.seat} and not mine:
        return None  # paid once the others have chosen
    if any(isinstance(event, ev.Rolled) for event in events):
        return None
    if question and question.kind in ("reward", "discard", "item", "upgrade"):
        return None
    own = {"reward": asked.cause, "wrangle": "cattle", "rustle": "cattle"}.get(choice.verb)
    changes, lost = Counter(), Counter()
    for event in _of_the_choice(events, own):
        if getattr(event, "seat", None) != tap.seat:
            continue
        match event:
            case ev.Changed():
                changes[event.stat] += event.amount
            case ev.Drew():
                changes["cards"] += event.count
            case ev.LegendaryDrawn():
                changes["legendary_count"] += event.count
            case ev.OverLimit(what="legendary"):
                changes["legendary_count"] -= event.amount
            case ev.OverLimit(what="money" | "nuggets"):
                lost[event.what] += event.amount
    return changes, lost


def _of_the_choice(events, cause):
    """Up to where the rules go on to something else."""
    others = (ev.FightEnded, ev.FightVoided, ev.FightBegan, ev.DiscPlaced, ev.TurnEnded, ev.Placed)
    for position, event in enumerate(events):
        if cause == "gambler" and position and not isinstance(event, ev.OverLimit):
            return  # the next space's bonus comes whichever is picked
        if isinstance(event, others) or (isinstance(event, ev.Flipped) and event.table != "cattle"):
            return
        if isinstance(event, ev.Used) and cause and event.power != "doc_holliday":
            return
        scoring = isinstance(event, ev.Changed) and (event.stat, event.cause) == ("lp", "wanted")
        if scoring and not any(getattr(each, "what", "") == "wp" for each in events):
            return  # the turn's end, and not a point past the track's
        yield event


def promised(voice, view, choice):
    title, about = label(voice, view, choice, warned=True)
    if choice.verb == "reward":
        gains = amounts(re.sub(r"\d+ (random )?cards? discarded", "", title))
        gains.update(amounts("".join(part for part in about.split(" · ") if "also pays" in part)))
        return gains
    return amounts(title if choice.verb.startswith("take_") else about.partition(" · ")[0])


@pytest.mark.parametrize("seed", SEEDS)
def test_every_choice_without_chance_pays_what_it_says_and_warns_of_what_it_wastes(seed):
    checked = 0
    for tap in taps(seed):
        view = tap.before[tap.seat]
        voice = voice_for("en", view.public)
        for choice in view.question.choices:
            pays = choice.verb.startswith("use_") and choice.name in PAYING_POWERS
            if choice.verb not in CHANCELESS and not pays:
                continue
            if choice.verb == "reward" and view.question.besides:
                continue
            if (outcome := really(tap, choice)) is None:
                continue
            changes, lost = outcome
            for price in CHANCELESS.get(choice.verb, ()):
                del changes[price]
            if view.me.wp and choice.reward and choice.reward.even_if_wanted:
                assert "Wanted, which ends it" in " ".join(label(voice, view, choice))
                del changes["wp"]
            if changes["mp"] < 0:
                assert "Costs your Marshal points" in " ".join(label(voice, view, choice))
                del changes["mp"]
            says = promised(voice, view, choice)
            if "only your best" in warning(voice, view, choice):
                assert says.pop("legendary_count", 0) >= changes.pop("legendary_count")
            where = (view.question.subject, label(voice, view, choice), changes, lost)
            assert nonzero(says) == nonzero(changes), where
            costs = re.sub(r"[Yy]ou (can|keep)[^;]*", "", warning(voice, view, choice))
            assert nonzero(amounts(costs)) == nonzero(lost), where
            checked += 1
    assert checked > 100


@pytest.mark.parametrize("seed", SEEDS)
def test_every_purchase_gift_and_ride_is_the_one_described_at_the_price_named(seed):
    checked = Counter()
    for tap in taps(seed):
        view = tap.before[tap.seat]
        voice, choices = voice_for("en", view.public), view.question.choices
        rides = [c for c in choices if c.verb in ("move", "rail", "trail") and not c.boosts]
        rides = rides[:1] + [ride for ride in rides if ride.space in view.public.nuggets]
        priced = ("buy", "upgrade", "pick_item", "revel", "heal")
        for choice in rides + [choice for choice in choices if choice.verb in priced]:
            match, _ = Match.load(BOX, tap.save)
            events = list(_of_the_choice(match.answer(tap.seat, (choice.key,)).events, None))
            changes = Counter()
            for event in events:
                if isinstance(event, ev.Changed) and event.cause in PAID_FOR:
                    changes[event.stat] += event.amount
            title, about = label(voice, view, choice, warned=True)
            price = re.search(
                r"(?:^Buy .* for|^Upgrade .* for|Costs|Pay) \$(\d+)", f"{title} {about}"
            )
            assert -changes["money"] == (int(price[1]) if price else 0), title
            if choice.verb in ("revel", "heal"):
                assert amounts(title) == Counter(lp=changes["lp"], wounds=-changes["wounds"])
            elif choice.space:
                moves = [event for event in events if isinstance(event, ev.Moved)]
                assert f" {moves[-1].route[-1]} " in f"{title} "
                if found := re.search(r"Pick up (\d+) nugget", about):
                    assert changes["nuggets"] == int(found[1]) or "Fight" in about, about
            elif (side := match.view(tap.seat).me.items.get(choice.name)) is not None:
                assert about.startswith(describe.item_parts(voice, choice.name, side)[0]), title
            checked[choice.verb] += 1
    assert checked["move"] > 50


def told_changes(text):
    """By name. A change belongs to whoever opens its sentence."""
    changes = {name: Counter() for name in NAMES}
    for line in text.splitlines():
        if line.startswith("-#"):
            continue
        for sentence in re.split(r"(?<=[.!]) ", line.partition("🔒")[0]):
            subject = re.match(r"(?:\S+ )?\*\*(\w+)\*\*", sentence)
            if subject and subject[1] in changes and "unlocks" not in sentence:
                changes[subject[1]].update(amounts(sentence, signed=True))
    return changes


def real_changes(tap, seat):
    """By a rival's view: a poker guest's own shows the ante before the table hears of it."""
    before, after = (views[seat - 1].public.players[seat] for views in (tap.before, tap.after))
    return nonzero({what: getattr(after, what) - getattr(before, what) for what in COUNTS})


@pytest.mark.parametrize("seed", SEEDS)
def test_the_told_changes_add_up_to_each_players_money_points_and_cards(seed):
    for tap in taps(seed):
        if not tap.before[0].public.turn:
            continue
        voice = voice_for("en", tap.after[0].public)
        logged = told_changes("\n".join(log_lines(voice, ev.public_events(tap.events))))
        for seat, name in enumerate(NAMES[: len(tap.after)]):
            lines = lines_for(voice, seat, tap.events)
            text = "\n".join(line.text(voice, flavour=False) for line in lines)
            own = told_changes(text)[name]
            for told in (own, logged[name]):
                assert nonzero({w: told[w] for w in COUNTS}) == real_changes(tap, seat), text
            assert own["cards"] == logged[name]["cards"], text
            held, holds = set(tap.before[seat].hand), set(tap.after[seat].hand)
            if tap.answer == ("join",):  # a guest's card is told once all have answered
                holds &= held
            assert {card for card in held ^ holds if card not in text} == set(), text
            drawn = " ".join(re.findall(r"You drew ((?:\w+[♠♥♦♣] ?)+)", text)).split()
            assert own["cards"] == len(drawn), text


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_tap_has_a_result_line_that_fits_uncut(language):
    for tap in (tap for seed in SEEDS[:3] for tap in taps(seed)):
        voice, question = voice_for(language, tap.after[0].public), tap.before[tap.seat].question
        line = result_line(voice, tap.seat, tap.events, question, tap.answer, limit=320)
        assert line
        assert not line.endswith("…"), line
