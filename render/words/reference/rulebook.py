"""The numbered rules. `/rules` and docs/rules.md are both made from rulebook.ftl.

python -m render.words.reference.rulebook > docs/rules.md
"""

import sys
import textwrap
from typing import Final

from data.content import load_content
from engine.box.content import Content
from engine.options import GameOptions
from render.words.core.language import Family, Words, words_for
from render.words.core.voice import Voice
from render.words.reference import entries

#: How many rules each chapter has. They are numbered from 1.
CHAPTERS: Final = {
    "SET": 9, "TURN": 8, "LIM": 5, "MOVE": 8, "LOC": 10, "COW": 5, "FIGHT": 10, "LAW": 4,
    "TRACK": 6, "EVENT": 4, "POKER": 8, "HIGH": 5, "FARO": 7, "STORY": 4, "GOAL": 2, "MIB": 4,
    "END": 5,
}  # fmt: skip


def numbers_in(chapter: str) -> list[str]:
    return [f"{chapter}-{number}" for number in range(1, CHAPTERS[chapter] + 1)]


NUMBERS: Final = tuple(number for chapter in CHAPTERS for number in numbers_in(chapter))

_CHAPTER: Final = Family("chapter-{}", CHAPTERS)
_RULE: Final = Family("rule-{}", NUMBERS)
_WIDTH: Final = 100


def chapter_title(words: Words, chapter: str) -> str:
    return words(_CHAPTER(chapter))


def rule_title(words: Words, number: str) -> str:
    return words(_RULE(number) + ".title")


def rule_text(words: Words, number: str) -> str:
    return words(_RULE(number)).replace("\n", " ")


def document(words: Words, content: Content) -> str:
    """The whole rulebook as markdown, with every card, item and character."""
    voice = Voice(words, content, GameOptions())
    blocks = [f"# {words('rulebook-title')}", words("rulebook-preface"), words("rulebook-key")]
    for chapter in CHAPTERS:
        rules = [f"**{number}** {rule_text(words, number)}" for number in numbers_in(chapter)]
        blocks += [f"## {chapter}: {chapter_title(words, chapter)}", _bullets(rules)]
    for heading, table in (
        ("rulebook-cards", content.cards),
        ("rulebook-fight-cards", content.fight_cards),
        ("rulebook-items", content.items),
        ("rulebook-characters", content.characters),
    ):
        faces = [
            f"**{entries.heading(voice, face)}**{' [house]' * (face.source == 'house')}"
            f" {entries.gist(voice, face)}"
            for face in table.values()
        ]
        blocks += [f"## {words(heading)}", _bullets(faces)]
    return "\n\n".join(blocks) + "\n"


def _bullets(items: list[str]) -> str:
    return "\n".join(
        textwrap.fill(
            item, _WIDTH, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False
        )
        for item in items
    )


if __name__ == "__main__":
    sys.stdout.buffer.write(document(words_for("en"), load_content()).encode())
