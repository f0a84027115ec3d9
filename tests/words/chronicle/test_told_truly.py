"""Whole games' posts, read back by their wordings and held against the events and the views."""

import random
import re
from collections import Counter
from functools import cache
from typing import NamedTuple

import pytest

from data.content import load_content
from engine.computer import Mind, decide
from engine.computer.random_play import random_answer
from engine.core import events as ev
from engine.core.questions import MAN_IN_BLACK
from engine.core.views import PublicView
from engine.match import Match
from engine.options import GameOptions
from render.words import LANGUAGES, length, words_for
from render.words.chronicle import tell
from tests.words.catalogue import patterns
from tests.words.games import LONG_NAMES, NAMES, voice_for
from tests.words.test_truth import amounts

BOX = load_content()
SEEDS = range(5)
NAME = r"\*\*(?:" + "|".join(NAMES) + r")\*\*"
SLOTS = {
    "who": NAME, "culprit": NAME, "tokens": r"\d+ [\w ]+", "power": r"[^*]+",
    "rival": NAME, "others": rf"{NAME}(?:(?:, | and | und ){NAME})*",
    "pot": r"\$?\d+(?:\s\$)?", "money": r"\$?\d+(?:\s\$)?", "lp": r"\d+", "second": r"\d+",
    "count": r"\d+", "gold": r"\d+ \w+", "herd": r"\d+ \w+", "title": r"[^*]+", "cards": r"[^()]+",
    "character": "|".join(re.escape(c.title["en"]) for c in BOX.characters.values()),
}  # fmt: skip
FOES = {
    "bank": ["bank_guard"], "train": ["train_guard"], "outlaw": ["outlaw", "claim_jumper"],
    "bandit": ["bandit"], "gunman": ["story"], "sheriff": ["sheriff"], "duel": ["duel"],
    "rob": ["rob"], "arrest": ["arrest"],
}  # fmt: skip
VERBS = {"heal": "heal", "work": "work", "cattle": "cattle", "longhorn": "longhorn", "rail": "rail"}


class Post(NamedTuple):
    before: list
    events: list
    start: PublicView
    end: PublicView


@cache
def posts(seed):
    """A turn each. Computer players with a pinch of chance, which picks fights that they avoid."""
    options = GameOptions(promo=True, high_stakes=True, goals=True, as_printed=seed == 3)
    match, outcome = Match.start(BOX, options, 2 + seed, f"told {seed}", saving=False)
    chance, found, history = random.Random(seed), [], ev.public_events(outcome.events)
    told, start = 0, match.public_view()
    while not match.over:
        seat, question = next(iter(match.questions.items()))
        if chance.random() < 0.1:
            answer = random_answer(question, chance)
        else:
            answer = decide(BOX, match.view(seat), Mind("easy"), str(len(history))).answer
        history += ev.public_events(match.answer(seat, answer).events)
        if match.over or match.turn != start.turn:
            found.append(Post(history[:told], history[told:], start, match.public_view()))
            told, start = len(history), match.public_view()
    return found


@cache
def wordings(language):
    """(message, a pattern for one of its lines), with a group for each fact that it names."""
    found = []
    for message, pattern in patterns(language).items():
        if message.startswith(("told-", "remark-")) and "." not in message:
            marked = words_for(language)(message, **{v: f"«{v}»" for v in pattern.variables})
            for line in marked.split("\n"):
                text = re.escape(line)
                for name in pattern.variables:
                    slot = SLOTS.get(name, r"[^.:()*]+?")
                    text = text.replace(f"«{name}»", f"(?P<{name}>{slot})", 1)
                    text = text.replace(f"«{name}»", f"(?P={name})")
                if line.startswith("«who» "):  # it may be either half of a joined sentence
                    joint = re.escape(words_for(language)("chronicle-then", first="", next=""))
                    doer, _, deed = text.partition(re.escape(" "))
                    text = rf"(?:{doer} |(?<={joint})){deed}"
                    text = re.sub(r"\\\.$", lambda _, end=joint: rf"(?:\.|(?={end}))", text)
                found.append((message.removeprefix("told-"), re.compile(rf"(?<![^\s]){text}")))
    return found


def read(language, text):
    """Each deed and remark that a text tells, with its facts."""
    prose = "\n".join(line for line in text.splitlines() if not line.startswith(("#", "💬")))
    for kind, pattern in wordings(language):
        for found in pattern.finditer(prose):
            yield kind, {name: fact for name, fact in found.groupdict().items() if fact}


def seat_of(name):
    return NAMES.index(name.strip("*"))


def number(text):
    return int(re.search(r"\d+", text)[0])


def of(events, kind):
    return [event for event in events if isinstance(event, kind)]


def changed(events, seat, stat, *causes):
    return sum(
        e.amount
        for e in of(events, ev.Changed)
        if (e.seat, e.stat) == (seat, stat) and e.cause in causes
    )


def turn_begun(events):
    """The next turn's opening, which counts to that turn."""
    last = max(n for n, e in enumerate(events) if isinstance(e, ev.TurnBegan | ev.GameOver))
    return events[last:]


def fought(post, family, outcome, who, facts):
    wanted = (who, seat_of(facts["rival"]) if "rival" in facts else None, outcome != "lost")
    fights = [
        fight
        for fight in of(post.events, ev.FightEnded)
        if fight.kind in FOES[family]
        and (*(one.seat for one in fight.fighters), fight.first_won) == wanted
    ]
    cards = set(re.findall(r"\w+[♠♥♦♣]", facts.get("cards", "")))
    if "loot" in facts:
        taken = [e.amount for e in of(post.events, ev.Changed) if (e.seat, e.cause) == (who, "rob")]
        assert {int(n) for n in re.findall(r"\d+", facts["loot"])} <= {*taken}
    return any(cards <= {one.card for one in fight.fighters} for fight in fights)


def went_so(post, family, outcome, who, facts):
    named = [seat_of(name) for name in re.findall(NAME, facts.get("others", ""))]
    if outcome.endswith("-tipped"):
        assert named[0] in [post.start.active, *(e.seat for e in of(post.events, ev.Flipped))]
    results = ("won", "lost") if outcome == "mixed" else (outcome.removesuffix("-tipped"),)
    seats = named if family == "gunman" else [who]
    return all(fought(post, family, result, seat, facts) for seat in seats for result in results)


def is_true(language, post, kind, facts):
    """None for what states neither a number nor a result."""
    events, (family, _, outcome) = (
        post.events,
        kind.removesuffix("-repeated").partition("-"),
    )
    who = seat_of(facts["who"]) if "who" in facts else post.start.active
    lps = [player.lp for player in post.end.players]
    if "title" in facts:
        turned = (getattr(BOX, e.table)[e.entry] for e in of(events, ev.Flipped))
        assert any(facts["title"] in face.title.values() for face in turned)
    if family in FOES and outcome in ("won", "lost", "empty", "mixed", "won-tipped", "lost-tipped"):
        return went_so(post, family, outcome, who, facts)
    if family == "faro":
        net = changed(events, who, "money", "faro")
        sign = {"up": 1, "down": -1, "even": 0}[outcome]
        return net == sign * number(facts.get("money", "0"))
    if family in ("poker", "dealer", "roller"):
        hands = [s for s in of(events, ev.Showdown) if (who in s.winners) == (outcome != "lost")]
        rivals = {seat_of(name) for name in re.findall(NAME, facts.get("others", ""))}
        seated = {e.seat for e in of(events, ev.Joined | ev.PokerBegan)}
        pots = [s.pot for s in hands if s.winners == (who,) or outcome == "split"]
        sums = {sum(p for n, p in enumerate(pots) if mask >> n & 1) for mask in range(32)}
        in_town = rivals <= seated or MAN_IN_BLACK in seated
        return bool(hands) and in_town and number(facts.get("pot", "0")) in sums
    if family in ("lead", "near", "level") and outcome != "black":
        lp = number(facts["lp"])
        ended = max(n for n, e in enumerate(events) if isinstance(e, ev.TurnEnded))
        for e in of(events[ended:], ev.Changed):  # the Man in Black's card, or the next turn
            if e.stat == "lp" and e.seat >= 0:
                lps[e.seat] -= e.amount
        return lp == lps[who] == max(lps) and (lps.count(lp) > 1) == (family == "level")
    checks = {
        "shop": lambda: (
            number(facts.get("money", "0")) in (0, -changed(events, who, "money", "shop"))
        ),
        "prospect": lambda: number(facts["gold"]) == changed(events, who, "nuggets", "prospect"),
        "deposit": lambda: number(facts["gold"]) == -changed(events, who, "nuggets", "deposit"),
        "revel": lambda: number(facts["lp"]) == changed(events, who, "lp", "revel"),
        "at-large": lambda: (
            number(facts["lp"]) == (post.end.players[who].wp + 2) // 3
            or bool(of(events, ev.Arrested))
        ),
        "notorious": lambda: 0 < number(facts["lp"]) <= changed(events, who, "lp", "wanted"),
        "wanted": lambda: not post.start.players[who].wp or bool(of(events, ev.Arrested)),
        "wanted-again": lambda: who in jailed,
        "jailed": lambda: who in [e.seat for e in of(events, ev.Arrested)],
        "getaway-lost": lambda: who == post.start.active and who in jailed,
        "hoard": lambda: number(facts["tokens"]) == post.end.players[who].legendary_count,
        "end": lambda: [e.seat for e in of(events, ev.EndTriggered)] == [who],
        "last-round": lambda: post.start.round + 1 == post.end.round == post.end.last_round,
        "cast": lambda: (
            BOX.characters[post.end.players[who].character].title["en"] == facts["character"]
        ),
    }
    history = [*post.before, *events]
    fights = of(events, ev.FightEnded)
    delivered = [(e.seat, e.how) for e in of(events, ev.Delivered)]
    turned = [(e.seat, e.table) for e in of(events, ev.Flipped)]
    jailed = [e.seat for e in of(history, ev.Arrested)]
    robbed = Counter(
        tuple(one.seat for one in fight.fighters)
        for fight in of(history, ev.FightEnded)
        if fight.kind == "rob" and fight.first_won
    )
    checks |= {
        "frontier": lambda: (who, "frontier") in turned,
        "goal": lambda: (who, "goals") in turned,
        "train-quiet": lambda: (who, "encounters") in turned,
        "wrangle": lambda: (who, "wrangle") in delivered,
        "rustle": lambda: (who, "rustle") in delivered,
        "longhorns": lambda: number(facts["herd"]) in [e.count for e in of(events, ev.Delivered)],
        "prospect-dry": lambda: bool(of(events, ev.Rolled)),
        "manhunt": lambda: bool(of(events, ev.SheriffMoved)),
        "ride": lambda: who in [e.seat for e in of(events, ev.Moved)],
        "fame": lambda: (
            0 < number(facts["lp"]) <= changed(events, who, "lp", "card", "item", "ability")
            and facts["power"] in [voice_for(language).power(e.power) for e in of(events, ev.Used)]
        ),
        "badge": lambda: number(facts["lp"]) == changed(events, who, "lp", "marshal"),
        "remark-spoils": lambda: (
            0 < number(facts["tokens"]) <= post.end.players[who].legendary_count
            and bool(of(events, ev.FaroTurned))
        ),
        "remark-guests": lambda: (
            {seat_of(name) for name in re.findall(NAME, facts["others"])}
            <= {e.seat for e in of(events, ev.Joined)}
        ),
        "remark-again": lambda: any(
            n > 1 and words_for(language)("chronicle-nth", count=n) == facts["nth"]
            for n in robbed.values()
        ),
        "remark-cell-again": lambda: jailed.count(seat_of(facts["culprit"])) > 1,
        "remark-bounty-gone": lambda: (
            changed(events, seat_of(facts["culprit"]), "wp", "arrest") == -number(facts["count"])
        ),
    }
    if family == "black" and "cards" in facts:
        won = outcome in ("repelled", "beaten")
        return any(
            {one.seat for one in f.fighters} == {who, MAN_IN_BLACK}
            and f.fighters[not f.first_won].seat == (who if won else MAN_IN_BLACK)
            for f in fights
        )
    if kind in VERBS:
        return any((e.seat, e.verb) == (who, VERBS[kind]) for e in of(events, ev.Acted))
    if kind.startswith("remark-bank"):
        raids = [e for e in of([*post.before, *events], ev.FightEnded) if e.kind == "bank_guard"]
        results = [raid.first_won for raid in raids]
        earlier, last = {"soft": (1, 1), "hard": (0, 0), "held": (1, 0), "cracked": (0, 1)}[
            kind[12:]
        ]
        nth = words_for(language)("chronicle-nth", count=len(results))
        counted = facts["nth"] == nth if "nth" in facts else number(facts["count"]) == len(results)
        return counted and results == [earlier] * (len(results) - 1) + [last]
    return checks[kind]() if kind in checks else None


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_deed_and_number_that_is_told_happened(language):
    checked = Counter()
    for post in (post for seed in SEEDS for post in posts(seed)):
        text = tell(voice_for(language, post.end), post.events, post.before).text
        for kind, facts in read(language, text):
            verdict = is_true(language, post, kind, facts)
            assert verdict is not False, (kind, facts, text)
            checked[kind] += verdict is True
    assert sum(checked.values()) > 250
    assert len(+checked) > 25


@pytest.mark.parametrize("seed", SEEDS)
def test_the_net_changes_are_what_the_views_say(seed):
    for post in posts(seed)[1:]:
        last = tell(voice_for("en", post.end), post.events, post.before).text.splitlines()[-1]
        last = re.sub(r" \(.*?\)", "", last)
        last = re.sub(r"(Marshal|Wanted)", r"\1 point", last)
        told = dict(re.findall(rf"({NAME}) ([+−\d][^·]*)", last if last.startswith("-# *") else ""))
        for was, now in zip(post.start.players, post.end.players, strict=True):
            counts = ("lp", "money", "mp", "wp", "wounds")
            real = {w: getattr(now, w) - getattr(was, w) for w in (*counts, "legendary_count")}
            for events, sign in ((post.before, 1), (post.events, -1)):
                for change in of(turn_begun(events), ev.Changed):
                    if change.seat == now.seat and change.stat in real:
                        real[change.stat] += sign * change.amount
            figures = amounts(told.get(f"**{NAMES[now.seat]}**", ""))
            assert dict(figures) == {what: n for what, n in real.items() if n}, last


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_whole_round_of_computer_turns_loses_no_card_and_no_fight_between_players(language, seed):
    game = posts(seed)
    voice = voice_for(language, game[-1].end)
    for first in range(0, len(game), 6):
        events = [event for post in game[first : first + 6] for event in post.events]
        text = tell(voice, events, game[first].before, range(6)).text
        for card in (e for e in of(events, ev.Flipped) if e.table in ("events", "stories")):
            face = getattr(BOX, card.table)[card.entry]
            assert face.title[language] in text
            assert face.flavour[language] in text
        duels = [e for e in of(events, ev.FightEnded) if e.fighters[1].seat is not None]
        told = [kind for kind, facts in read(language, text) if "cards" in facts]
        assert len(told) == len(duels), text
        ends = game[first].start.last_round is None or game[first].start.round < game[-1].end.round
        begun = any(e.round == game[-1].end.last_round for e in of(events, ev.TurnBegan))
        assert (voice.words("told-last-round") in text) == (begun and ends)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_post_may_begin_and_end_at_any_event(language):
    last = posts(3)[8]
    events, voice = [*last.before, *last.events], voice_for(language, last.end, LONG_NAMES)
    for start in range(0, len(events), 2):
        for before in ([], events[:start]):
            text = tell(voice, events[start : start + 7], before, [1]).text
            assert not re.search(r"[{}]|\w_\w|None|  |\(\)|\.\.| \.|\*\*\*\*", text), text
            assert length(text) < 2000


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_wording_carries_a_game(language):
    for seed in SEEDS:
        voice = voice_for(language, posts(seed)[-1].end)
        text = "\n".join(tell(voice, post.events, post.before).text for post in posts(seed))
        uses = [len(p.findall(text)) for kind, p in wordings(language) if kind != "cast"]
        assert max(uses) <= max(3, len(posts(seed)) // 6)
