"""What was chosen in a player's name, a line each. Secret. The chronicle tells the results."""

from collections.abc import Sequence
from typing import Final

from engine.core import events as ev
from engine.core.questions import Choice, Seat
from render.words import Family, length
from render.words.advice.plan_text import GAMBLE
from render.words.core import describe
from render.words.core.describe import ATTACKS, CAUSE, FOE, POWER
from render.words.core.voice import Voice
from render.words.overview.faro_slip import faro_cards
from services.board_game.planning.proxy_log import ProxyVisit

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
    words = voice.words
    if visit.kind == "fight_card":
        told = _fight(voice, visit)
    elif visit.kind in ("poker_join", "poker_stay", "poker_cards"):
        told = _poker(voice, visit)
    elif visit.topic == "faro":
        told = _faro(voice, visit)
    else:
        told = _decision(voice, visit)
        fights = [event for event in visit.events if isinstance(event, ev.FightEnded)]
        if any(one.seat == seat and not one.card for fight in fights for one in fight.fighters):
            told += " " + words("proxy-had-no-card")
    besides = []
    for event in visit.events:
        match event:
            case ev.Used(_, power):
                besides.append(words("proxy-used", power=voice.power(power)))
            case ev.DiscardedAtRandom(_, card) | ev.SawCards(_, (card,), "lost"):
                besides.append(words("proxy-lost-card", card=card))
    return f"{told} {', '.join(dict.fromkeys(besides))}." if besides else told


def _fight(voice: Voice, visit: ProxyVisit) -> str:
    words, cards = voice.words, _cards(visit)
    if visit.about in _ATTACKED and visit.rival is not None:
        occasion = words(_ATTACKED(visit.about), rival=voice.subject(visit.rival))
    else:
        occasion = words("proxy-faced", foe=words(FOE(visit.about)))
    return f"🛡️ {occasion} {words('proxy-played', cards=cards) if cards else words('proxy-gave-up')}"


def _poker(voice: Voice, visit: ProxyVisit) -> str:
    words, verbs = voice.words, {choice.verb for choice in visit.picked}
    occasion = _hosted(voice, visit, "high_stakes" if visit.about == "high_stakes" else "poker")
    if verbs == {"pass"}:
        result = words("proxy-sat-out")
    elif "fold" in verbs:
        result = words("proxy-folded")
    elif cards := _cards(visit):
        result = words("proxy-laid", cards=cards)
    else:
        result = words("proxy-joined")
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
        cards = faro_cards(words, visit.events)
        result = words("proxy-staked", bets=bets) + (f" {cards}." if cards else "")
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
