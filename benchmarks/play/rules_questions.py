"""How many questions `/rules` answers rightly.

    python -m benchmarks.play.rules_questions FILE [--misses]

Each line of the file has a language, a question and the subjects that would answer it, set apart by
tabs. A subject is the start of an id in data/locales/answers.toml: `gold` fits `gold-selling`.
"""

import argparse
import re
from collections import Counter, defaultdict
from pathlib import Path

from data.content import load_content
from engine.box.content import Content
from render.words import words_for
from render.words.reference.lookup import find
from render.words.reference.topics import Topic

#: Answers that are a subject of their own, though their id begins with another's.
_APART = ("train-heist", "poker-hands", "faro-night")
#: What the page of one card, token or place is about, by the start of its key.
_ABOUT = {
    "cards": "cards", "fight_cards": "fights", "encounters": "train-heist", "outlaws": "foes",
    "claim_jumpers": "foes", "high_rollers": "high-roller", "man_in_black": "man-in-black",
    "trigger": "stories", "space": "map", "region": "map", "location": "map",
}  # fmt: skip
#: A place's page shows where it is, and also says what is done there.
_DONE_AT = {
    "cabaret": "cabaret", "doctor": "wounds", "mine": "gold", "ranch": "cattle", "pass": "passes",
    "hideout": "bandits", "general_store": "shopping", "trading_post": "shopping",
    "rail_station": "train", "saloon": "poker", "frontier": "frontier",
}  # fmt: skip
_ITEMS = {"weapon": "weapons", "mount": "mounts", "misc": "items"}


def subjects(content: Content, topic: Topic) -> set[str]:
    kind, _, name = topic.key.partition(":")
    if kind == "answer":
        return {name} if name in _APART else {name, name.rpartition("-")[0]}
    if kind == "items":
        return {_ITEMS[content.items[name].kind]}
    return {_ABOUT.get(kind, kind), _DONE_AT.get(name, "") if kind == "location" else ""}


def score(lines: list[str], *, misses: bool = False) -> dict[str, Counter[str]]:
    """By language: right, wrong, and unsure with or without a right topic among the three."""
    content, tally = load_content(), defaultdict[str, Counter[str]](Counter)
    for line in filter(str.strip, lines):
        language, question, listed = line.split("\t")
        wanted = set(re.findall(r"[\w-]+", listed))
        answer, nearest = find(words_for(language), content, question)
        if answer:
            verdict = "right" if subjects(content, answer) & wanted else "wrong"
        else:
            offered = any(subjects(content, topic) & wanted for topic in nearest)
            verdict = "unsure, offered" if offered else "unsure, missed"
        tally[language][verdict] += 1
        if misses and verdict != "right":
            keys = [topic.key for topic in filter(None, [answer, *nearest])]
            print(f"{verdict}: {question} ({listed}) -> {' '.join(keys)}")
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description="Scores /rules on a file of questions.")
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="list what was not answered rightly")
    args = parser.parse_args()
    lines = args.file.read_text("utf-8-sig").splitlines()
    for language, counts in sorted(score(lines, misses=args.misses).items()):
        verdicts = "; ".join(f"{verdict}: {count}" for verdict, count in counts.most_common())
        print(
            f"{language}: {counts['right'] / counts.total():.0%} of {counts.total()} ({verdicts})"
        )


if __name__ == "__main__":
    main()
