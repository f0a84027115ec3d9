"""A plan in a few lines of markdown. Secret."""

from typing import Final

from engine.assist.plan_answers import Preview, preview
from engine.assist.plans import THREATS, TOPICS, Defence, Gamble, Liking, Plan, Threat
from engine.box.cards import Card
from engine.core.questions import Topic
from engine.core.views import SeatView
from render.words.core.describe import DOT, sentence_case
from render.words.core.language import Family, Words
from render.words.core.voice import Voice

THREAT: Final = Family("plan-threat-{}", Threat)
GAMBLE: Final = Family("plan-gamble-{}", Gamble)
LIKING: Final = Family("plan-liking-{}", Liking)
TOPIC: Final = Family("plan-topic-{}", TOPICS)
_PICKED_BY: Final = Family("plan-by-{}", ("stand_in", "highest", "lowest"))


def summary(voice: Voice, view: SeatView, plan: Plan) -> list[str]:
    """What the plan would do now. A topic that the player is asked about is only named."""
    now = preview(voice.content, view, plan)
    lines = [
        f"🛡️ {_defence(voice, view, plan, now)}" if "defend" not in plan.ask else "",
        _gambling(voice, view, plan),
        _gains_and_losses(voice.words, plan, now),
        voice.words("plan-asks", topics=topics(voice.words, plan.ask)) if plan.ask else "",
    ]
    return [line for line in lines if line]


def usual_faro(words: Words, plan: Plan) -> str:
    return words("plan-faro", bets=stakes(words, plan.stakes), stays=int(plan.stays))


def stakes(words: Words, amounts: tuple[int, ...]) -> str:
    return " + ".join(map(words.money, amounts))


def gambles_at(view: SeatView) -> list[Gamble]:
    return (
        ["poker", "high_stakes", "faro"] if view.public.options.high_stakes else ["poker", "faro"]
    )


def topics(words: Words, asked: tuple[Topic, ...]) -> str:
    if len(asked) == len(TOPICS):
        return words("plan-every-topic")
    return ", ".join(words(TOPIC(topic)) for topic in asked)


def _defence(voice: Voice, view: SeatView, plan: Plan, now: Preview) -> str:
    """Threats that are met in the same way share a phrase."""
    words = voice.words
    alike: dict[str, list[str]] = {}
    for threat in THREATS:
        how = _against(voice, view, plan.against(threat), now.cards[threat])
        alike.setdefault(how, []).append(words(THREAT(threat)))
    if len(alike) == 1:
        parts = [f"{words('plan-any-threat')}: {next(iter(alike))}"]
    else:
        parts = [f"{', '.join(threats)}: {how}" for how, threats in alike.items()]
    defences = [plan.against(threat) for threat in THREATS]
    if not any(defence.card or defence.stance != "stand_in" for defence in defences) and view.hand:
        return DOT.join([sentence_case(words("plan-by-stand_in")), *parts])
    return DOT.join(parts)


def _against(voice: Voice, view: SeatView, defence: Defence, cards: list[Card]) -> str:
    words = voice.words
    if defence.stance == "give_up" and not defence.card:
        return words("plan-gives-up")
    if not cards:
        return words("plan-no-card" if view.me.character else _PICKED_BY(defence.stance))
    how = words.one_of(f"**{card}**" for card in cards)
    if not defence.card and defence.stance != "stand_in":
        how += f" ({words(_PICKED_BY(defence.stance))})"
    if defence.arms is None:
        return how
    armed = words.all_of(map(voice.power, defence.arms))
    return words("plan-armed", card=how, arms=armed) if armed else words("plan-unarmed", card=how)


def _gambling(voice: Voice, view: SeatView, plan: Plan) -> str:
    words = voice.words
    planned = [g for g in gambles_at(view) if ("faro" if g == "faro" else "poker") not in plan.ask]
    joined = [
        words(GAMBLE(gamble)) + (f" ({usual_faro(words, plan)})" if gamble == "faro" else "")
        for gamble in planned
        if gamble in plan.joins
    ]
    declined = [words(GAMBLE(gamble)) for gamble in planned if gamble not in plan.joins]
    parts = [
        words("plan-joins", games=words.all_of(joined)) if joined else "",
        words("plan-with-care") if set(plan.careful) & set(plan.joins) & set(planned) else "",
        words("plan-keeps", money=words.money(plan.keep)) if joined and plan.keep else "",
        words("plan-declines", games=words.all_of(declined)) if declined else "",
    ]
    return f"🎲 {DOT.join(filter(None, parts))}" if planned else ""


def _gains_and_losses(words: Words, plan: Plan, now: Preview) -> str:
    parts = []
    if "reward" not in plan.ask:
        parts.append(words("plan-rewards", liking=words(LIKING(plan.reward))))
    if "discard" not in plan.ask and now.discard:
        parts.append(words("plan-discards", card=now.discard))
    return f"🎁 {DOT.join(parts)}" if parts else ""
