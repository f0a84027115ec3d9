"""What was done in a player's name, a line for each fight, game or decision. Secret."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from engine import events as ev
from engine.cards import VALUE, rank_worth
from engine.questions import Choice, Seat
from render.words import describe
from render.words.describe import ATTACKS, CATEGORY, CAUSE, COUNTED, FOE, POWER, count
from render.words.language import Family
from render.words.plan_text import GAMBLE
from render.words.safety import length
from render.words.voice import Voice
from services.board_game.proxy_log import ProxyVisit

_ATTACKED: Final = Family("proxy-attacked-{}", ATTACKS)


def done_for(voice: Voice, seat: Seat, visits: Sequence[ProxyVisit], limit: int) -> str:
    """To fit the limit, older lines go first, and fights last. One line is always kept."""
    lines = dict(enumerate(_line(voice, seat, visit) for visit in visits))
    for number in sorted(
        lines, key=lambda n: (visits[n].topic == "defend", bool(visits[n].results))
    ):
        if len(lines) > 1 and length("\n".join(lines.values())) > limit:
            del lines[number]
    cut = len(visits) - len(lines)
    return "\n".join([*lines.values(), *([voice.words("proxy-more", count=cut)] if cut else [])])


def _line(voice: Voice, seat: Seat, visit: ProxyVisit) -> str:
    if visit.kind == "fight_card":
        told = _fight(voice, seat, visit)
    elif visit.kind in ("poker_join", "poker_stay", "poker_cards"):
        told = _poker(voice, seat, visit)
    elif visit.topic == "faro":
        told = _faro(voice, visit)
    else:
        told = _decision(voice, visit)
        fights = [event for event in visit.events if isinstance(event, ev.FightEnded)]
        if any(one.seat == seat and not one.card for fight in fights for one in fight.fighters):
            told += " " + voice.words("proxy-had-no-card")
    outcome = ", ".join(_outcome(voice, seat, visit.events))
    return f"{told} {describe.sentence_case(outcome)}." if outcome else told


def _fight(voice: Voice, seat: Seat, visit: ProxyVisit) -> str:
    words = voice.words
    if visit.about in _ATTACKED and visit.rival is not None:
        occasion = words(_ATTACKED(visit.about), rival=voice.subject(visit.rival))
    else:
        occasion = words("proxy-faced", foe=words(FOE(visit.about)))
    ended = next((event for event in visit.events if isinstance(event, ev.FightEnded)), None)
    played = _cards(visit)
    if any(choice.verb == "give_up" for choice in visit.picked):
        return f"🛡️ {occasion} {words('proxy-gave-up')}"
    if ended is None:
        return f"🛡️ {occasion} {words('proxy-played', cards=played)}"
    first = ended.fighters[0].seat == seat
    own, other = ended.fighters if first else reversed(ended.fighters)
    won = int(ended.first_won == first)
    result = words(
        "proxy-fought",
        card=_shown(voice, own) or played,
        other=_shown(voice, other) or words("proxy-no-card"),
        won=won,
    )
    return f"🛡️ {occasion} {result}"


def _shown(voice: Voice, fighter: ev.Fighter) -> str:
    if fighter.card and 0 < fighter.value != VALUE[fighter.card]:
        return voice.words("proxy-lowered", card=fighter.card, rank=rank_worth(fighter.value))
    return fighter.card


def _poker(voice: Voice, seat: Seat, visit: ProxyVisit) -> str:
    words, verbs = voice.words, {choice.verb for choice in visit.picked}
    occasion = _hosted(voice, visit, "high_stakes" if visit.about == "high_stakes" else "poker")
    shown = next((event for event in visit.events if isinstance(event, ev.Showdown)), None)
    own = next((hand for hand in shown.hands if hand.seat == seat), None) if shown else None
    if verbs == {"pass"}:
        result = words("proxy-sat-out")
    elif "fold" in verbs:
        result = words("proxy-folded")
    elif shown and own:
        hand, won = words(CATEGORY(own.category)), int(seat in shown.winners)
        result = words("proxy-showed", cards=" ".join(own.own), hand=hand, won=won)
    else:
        result = (
            words("proxy-laid", cards=_cards(visit)) if _cards(visit) else words("proxy-joined")
        )
    return f"🃏 {occasion} {result}"


def _faro(voice: Voice, visit: ProxyVisit) -> str:
    words = voice.words
    bets = words.all_of(
        words("proxy-bet", money=words.money(choice.amount), rank=choice.name)
        for choice in visit.picked
        if choice.verb == "bet"
    )
    verbs = {choice.verb for choice in visit.picked}
    if bets:
        result = words("proxy-staked", bets=bets)
    elif verbs & {"stay", "leave"}:
        result = words("proxy-bonus", stays=int("stay" in verbs))
    else:
        result = words("proxy-sat-out")
    return f"🎲 {_hosted(voice, visit, 'faro')} {result}"


def _hosted(voice: Voice, visit: ProxyVisit, gamble: str) -> str:
    game = voice.words(GAMBLE(gamble))
    if visit.rival is None:
        return f"{describe.sentence_case(game)}:"
    return voice.words(
        "proxy-hosted", game=describe.sentence_case(game), host=voice.who(visit.rival)
    )


def _decision(voice: Voice, visit: ProxyVisit) -> str:
    words = voice.words
    occasion = f"{words(CAUSE(visit.about))}: " if visit.about in CAUSE else ""
    # A last card is discarded with no question, so it is not among those picked.
    unasked = (card for e in visit.events if isinstance(e, ev.Discarded) for card in e.cards)
    if cards := _cards(visit) or " ".join(unasked):
        return f"🃏 {occasion}{words('proxy-discarded', cards=cards)}"
    names = words.all_of(_name(voice, visit, choice) for choice in visit.picked)
    return f"📜 {occasion}{words('proxy-chose', what=names) if names else words('proxy-passed')}"


def _name(voice: Voice, visit: ProxyVisit, choice: Choice) -> str:
    """Empty for a choice that declines."""
    if choice.reward:
        return describe.reward(voice, choice.reward)
    if choice.seat is not None:
        return voice.who(choice.seat)
    if choice.space:
        return voice.place(choice.space)
    if choice.name in voice.content.items:
        return voice.item(choice.name)
    if choice.verb == "yes":
        return voice.power(visit.about) if visit.about in POWER else voice.words("proxy-yes")
    return choice.card or voice.power(choice.name)


def _cards(visit: ProxyVisit) -> str:
    return " ".join(choice.card for choice in visit.picked if choice.verb == "pick_card")


def _outcome(voice: Voice, seat: Seat, events: Sequence[ev.Event]) -> list[str]:
    words, tally, others = voice.words, Counter[str](), []
    for event in events:
        match event:
            case ev.Changed(_, stat, amount):
                tally[stat] += amount
            case ev.Drew(_, amount):
                tally["cards"] += amount
            case ev.LegendaryDrawn(_, amount):
                tally["legendary"] += amount
            case ev.OverLimit(_, "legendary", amount):
                tally["legendary"] -= amount
                others.append(words("proxy-tokens-returned", count=amount))
            case ev.OverLimit(_, what, amount) if what in ("money", "nuggets"):
                others.append(words("proxy-no-room", what=count(words, what, amount)))
            case ev.Used(_, power):
                others.append(words("proxy-used", power=voice.power(power)))
            case ev.ItemChanged(_, item, "gained" | "upgraded" as change):
                others.append("+" + voice.item(item, change == "upgraded"))
            case ev.DiscardedAtRandom(_, card) | ev.SawCards(_, (card,), "lost"):
                others.append(words("proxy-lost-card", card=card))
            case ev.CattleTaken(victim=victim) if victim == seat:
                others.append(words("proxy-lost-cattle"))
            case ev.Arrested(_, office):
                others.append(words("proxy-arrested", place=voice.place(office)))
    counts = [count(words, n, tally[n], signed=True) for n in ("money", *COUNTED) if tally[n]]
    return [*counts, *dict.fromkeys(others)]
