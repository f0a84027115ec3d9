"""What a question asks, and what the table is waiting for."""

from collections.abc import Sequence
from typing import Final

from engine.box.gear import HAND_LIMIT
from engine.box.rewards import NOTHING, worth
from engine.box.tracks import ABILITY_LP
from engine.core.events import Event
from engine.core.questions import Question, QuestionKind, Topic
from engine.core.views import PublicView, SeatView
from render.words.advice.ways import suits
from render.words.core import describe
from render.words.core.language import Argument, Family, Words
from render.words.core.voice import Voice
from render.words.questions import briefings, stakes
from render.words.questions.choices import only_preferences
from render.words.reference import entries

_ASK: Final = Family("ask-{}", QuestionKind)
#: TURN-8: their usual wording would tell of something that has yet to happen.
_REWORDED_AHEAD: Final = ("loot", "livestock", "story_disc", "sheriff", "discard")
_TOPIC: Final = Family("topic-{}", Topic)


def topic(words: Words, which: Topic) -> str:
    """A noun phrase that stands well in brackets or after a colon: "a fight to answer"."""
    return words(_TOPIC(which))


def waiting(voice: Voice, view: PublicView) -> str:
    """Empty when nobody is awaited."""
    words = voice.words
    topics = dict.fromkeys(wait.topic for wait in view.waiting)
    groups = [
        f"{words.all_of(voice.who(w.seat) for w in view.waiting if w.topic == about)}"
        f" ({topic(words, about)})"
        for about in topics
    ]
    return words("waiting-on", people="; ".join(groups)) if groups else ""


def prompt(voice: Voice, view: SeatView, events: Sequence[Event] = ()) -> str:
    """Markdown for `view.question`, to which `events` led; with none, whom the game waits on."""
    question = view.question
    if question is None:
        return waiting(voice, view.public)
    lines = [
        briefings.fight(voice, view, question) if question.kind == "fight_card" else "",
        briefings.foes_card(voice, question, events),
        _asking(voice, view, question),
        *_details(voice, view, question),
    ]
    return "\n".join(filter(None, lines))


def starting_places(voice: Voice, view: SeatView) -> str:
    """Of the characters on offer, if any are."""
    offered = view.question.choices if view.question else ()
    return "\n".join(
        voice.words(
            "ask-character-start",
            name=voice.title(voice.content.characters[choice.name]),
            places=describe.starts(voice, choice.name),
        )
        for choice in offered
        if choice.verb == "character"
    )


def _asking(voice: Voice, view: SeatView, question: Question) -> str:
    words, kind = voice.words, question.kind
    usual = words(_ASK(kind), **_facts(voice, view, question))
    if kind == "react" and len(question.choices) == 1:
        return f"{usual}\n-# {words('ask-react-nothing')}"
    if not question.ahead:
        return usual
    if question.power == "rumors":
        return words("ask-ahead-rumors")
    early = words("ask-ahead", kind=kind, count=question.most)
    return early if kind in _REWORDED_AHEAD else f"{early}\n{usual}"


def _facts(voice: Voice, view: SeatView, question: Question) -> dict[str, Argument]:
    words, kind, entry = voice.words, question.kind, question.entry
    rewards = [choice.reward or NOTHING for choice in question.choices]
    facts: dict[str, Argument] = {
        "count": question.most,
        "worth": question.worth,
        "cards": " ".join(question.cards),
        "rival": "" if question.rival is None else voice.who(question.rival),
        "about": question.subject,
        "cause": question.cause or "",
        "limit": view.me.hand_limit,
        "wounds": view.me.wounds * (view.me.hand_limit < HAND_LIMIT),
        "money": words.money(view.me.money),
        "mood": "bad" if max(map(worth, rewards), default=0) < 0 else "good",
    }
    if kind == "equip":
        facts["about"] = voice.item(entry, view.me.items.get(entry, False))
    elif kind == "place":
        facts["about"] = (
            words("ask-place-gold") if entry == "nugget" else words(describe.PIECE(entry), count=1)
        )
    elif kind == "may":
        facts["about"] = describe.power_at_hand(voice, view, question.power)
    elif question.cause == "ability":
        facts["about"] = voice.character(view.seat)
    elif question.cause and question.cause in describe.CAUSE:
        facts["about"] = words(describe.CAUSE(question.cause))
    elif question.power and kind in ("destination", "target", "no_reaction"):
        facts["about"] = voice.power(question.power)
    elif kind == "react":
        facts["mine"], facts["theirs"] = question.cards
        facts["standing"] = stakes.standing(voice, view)
    elif kind == "fight_card":
        facts["stakes"] = stakes.if_lost(voice, view, question)
    elif kind == "reroll":
        facts["cards"] = words.all_of(words(describe.FACE(face)) for face in question.cards)
    elif kind == "story_disc":
        facts["power"] = voice.power("rumors")
    elif kind == "arm":
        gambling = "bonus" if only_preferences(question) else "gambling"
        facts["about"] = "fight" if question.topic == "defend" else gambling
    return facts


def _details(voice: Voice, view: SeatView, question: Question) -> list[str]:
    words, content = voice.words, voice.content
    if question.kind == "character":
        return [
            "\n"
            + words(
                "ask-character-option",
                name=voice.title(content.characters[choice.name]),
                way=suits(voice, choice.name),
                kit=describe.kit(voice, choice.name),
                style=words.text(content.characters[choice.name].flavour),
                lp=ABILITY_LP,
                ability=describe.ability(voice, choice.name),
            )
            for choice in question.choices
        ]
    if question.besides:
        sure = words.all_of(describe.reward(voice, part) for part in question.besides)
        return [words("ask-reward-besides", reward=sure)]
    if question.cause == "fight_card" and view.fight and view.fight.opposing.card:
        return [stakes.standing(voice, view)]
    if question.kind == "poker_cards":
        return [f"-# {briefings.poker(voice, question)}"]
    if question.kind == "place":
        return [f"-# {words('ask-place-why', piece=question.entry)}"]
    if question.kind == "may":
        return [f"-# {words(describe.POWER(question.power))}."]
    if question.kind == "equip":
        return briefings.gear(voice, view.me, question.entry)
    if question.kind == "goal":
        goal = content.goals[question.entry]
        return [f"> **{voice.title(goal)}**: {entries.gist(voice, goal)}"]
    return []
