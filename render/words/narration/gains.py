"""Telling what players gain and lose: counts, cards, and what a limit takes."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from engine.box.tracks import ABILITY_LP
from engine.core import events as ev
from engine.core.questions import Seat
from render.words.core import describe
from render.words.core.language import Family
from render.words.narration.lines import ABILITY, PARTICULARS, Weight
from render.words.narration.narrator import Narrator, Tellers
from render.words.narration.sources import is_hosts_cut, source, source_of_change, source_of_tokens
from render.words.questions.limits import Loss
from render.words.reference import entries

_SAW: Final = Family("tell-saw-{}", ("drew", "took", "lost", "saw"))
#: Cards drawn at every fight and hand of poker, which the table need not hear of.
_ROUTINE: Final = ("fight", "poker", "high_roller")


def wanted_scorings(events: Sequence[ev.Event]) -> dict[int, ev.Changed]:
    """TRACK-2, by position. A turn's earlier LP from that track are points past its end."""
    found: dict[int, ev.Changed] = {}
    latest: dict[int, ev.Changed] = {}
    for position, event in enumerate(events):
        if isinstance(event, ev.Changed) and (event.cause, event.stat) == ("wanted", "lp"):
            latest = {position: event}
        elif isinstance(event, ev.TurnEnded):
            found |= {at: change for at, change in latest.items() if change.seat == event.seat}
            latest = {}
    return found


def tell_wanted_scoring(telling: Narrator, event: ev.Changed) -> None:
    telling.close()
    telling.begin("⭐", Weight.USUAL)
    telling.does(event.seat, telling.words("tell-notorious"))
    telling.tally(event.seat, "lp", event.amount)


def _changed(telling: Narrator, event: ev.Changed) -> None:
    if event.cause == "income":
        _income(telling, event.seat)
    elif event.cause == "shop":
        telling.promote("🛒", Weight.USUAL)
        telling.verb = "buy"  # also when a card opened the shop
    elif event.stat == "lp":
        telling.line.weight = max(telling.line.weight, Weight.USUAL)
    origin = "" if event.cause in ("income", "shop") else source_of_change(telling, event)
    telling.tally(event.seat, event.stat, event.amount, origin)


def _over_limit(telling: Narrator, event: ev.OverLimit) -> None:
    if event.cause == "income":
        _income(telling, event.seat)
    if event.what == "legendary":
        telling.tally(event.seat, "legendary", -event.amount, source_of_tokens(telling, event.seat))
    loss = Loss.of(event)
    if event.cause == "faro" and is_hosts_cut(telling):
        loss = loss._replace(source=telling.words("source-hosting"))
    telling.line.losses.setdefault(event.seat, Counter())[loss] += event.amount


def _ability_changed(telling: Narrator, event: ev.AbilityChanged) -> None:
    """Losing it and getting it back in one deed is no news."""
    voice, seat, notes = telling.voice, event.seat, telling.line.notes
    notes.pop((PARTICULARS, seat), None)
    if notes.pop((ABILITY, seat), None):
        return
    message = "tell-unlocked" if event.unlocked else "tell-locked"
    notes[ABILITY, seat] = telling.words(message, name=voice.who(seat), lp=ABILITY_LP)
    if event.unlocked and (character := voice.character_id(seat)):
        ability = describe.ability(voice, character)
        notes[PARTICULARS, seat] = telling.words("tell-ability-reads", ability=ability)


def _drew(telling: Narrator, event: ev.Drew) -> None:
    words, seat, cause = telling.words, event.seat, event.cause
    if cause == "income" and telling.verb == "draft":
        telling.begin("🎒", Weight.DETAIL)
        telling.does(seat, words("tell-kit"))
    elif cause == "income":
        _income(telling, seat)
    if cause in _ROUTINE and not telling.in_detail(seat):
        return
    ahead = (telling.nearby(1), telling.nearby(2))
    fights = ((each.seat, each.kind) for each in ahead if isinstance(each, ev.FightBegan))
    if cause == "story" and (seat, "story") in fights:
        telling.begin("🔫", Weight.USUAL)
        origin = words("source-before-fight")
    elif cause == "fight":
        origin = words("source-consolation")
    elif cause in _ROUTINE:
        origin = words("source-consolation" if telling.verb == "showdown" else "source-dealt")
    else:
        origin = "" if cause == "income" else source(telling, seat, cause)
    telling.tally(seat, "cards", event.count, origin)


def _income(telling: Narrator, seat: Seat) -> None:
    if telling.line.last_kind != "income":
        if telling.line.weight > Weight.DETAIL:
            telling.begin("🌅", Weight.DETAIL)
        telling.does(seat, telling.words("tell-income"), "income")


def _discarded(telling: Narrator, event: ev.Discarded) -> None:
    if event.cause == "deposit":  # Fool's Gold, which is told as played
        return
    words, cards = telling.words, " ".join(event.cards)
    if event.cause == "limit":
        telling.begin("🃏", Weight.DETAIL)
        telling.does(event.seat, words("tell-discards", cards=cards))
        telling.close()
        return
    if event.cause == "frontier" and not telling.line.clauses:  # told from the payment on
        telling.promote("🧭", Weight.USUAL)
        telling.does(event.seat, words("tell-frontier"))
    if event.cause == "sheriff" and telling.line.clauses:
        telling.begin("🔫", Weight.MAJOR)
    origin = source(telling, event.seat, event.cause)
    telling.gets(event.seat, words("tell-discarded", cards=cards), origin)


def _discarded_at_random(telling: Narrator, event: ev.DiscardedAtRandom) -> None:
    telling.gets(event.seat, telling.words("tell-discarded-at-random", card=event.card))


def _legendary_drawn(telling: Narrator, event: ev.LegendaryDrawn) -> None:
    telling.tally(event.seat, "legendary", event.count, source_of_tokens(telling, event.seat))


def _saw_cards(telling: Narrator, event: ev.SawCards) -> None:
    name = "" if event.rival is None else telling.voice.who(event.rival)
    line, seen = telling.line, event.cards
    if event.how == "drew":  # all that one deed draws is told in one sentence
        earlier = telling.words(_SAW("drew"), cards=" ".join(line.drawn))
        line.secrets = [secret for secret in line.secrets if secret != earlier]
        seen = line.drawn = (*line.drawn, *seen)
    cards = " ".join(seen) or telling.words("reward-nothing")
    _secret(telling, telling.words(_SAW(event.how), cards=cards, name=name))


def _saw_entry(telling: Narrator, event: ev.SawEntry) -> None:
    voice = telling.voice
    if event.table == "cattle":
        pays = describe.reward(voice, voice.content.cattle[event.entry].reward)
        _secret(telling, telling.words("tell-saw-cattle", reward=pays))
        return
    effect = entries.gist(voice, entries.in_table(voice, event.table, event.entry))
    _secret(telling, f"{telling.words(entries.TABLE(event.table))}: {effect}")


def _saw_legendary(telling: Narrator, event: ev.SawLegendary) -> None:
    words, drawn, kept = telling.words, " + ".join(map(str, event.values)), telling.nearby(1)
    if isinstance(kept, ev.KeptLegendary):
        values, total = " + ".join(map(str, kept.values)), sum(kept.values)
        _secret(telling, words("tell-kept-legendary", drawn=drawn, values=values, total=total))
    else:
        _secret(telling, words("tell-saw-legendary", values=drawn, count=len(event.values)))


def _secret(telling: Narrator, text: str) -> None:
    telling.line.secrets.append(text)
    telling.line.weight = max(telling.line.weight, Weight.USUAL)


TELLERS: Final[Tellers] = {
    ev.Changed: _changed,
    ev.OverLimit: _over_limit,
    ev.AbilityChanged: _ability_changed,
    ev.Drew: _drew,
    ev.Discarded: _discarded,
    ev.DiscardedAtRandom: _discarded_at_random,
    ev.LegendaryDrawn: _legendary_drawn,
    ev.SawCards: _saw_cards,
    ev.SawEntry: _saw_entry,
    ev.SawLegendary: _saw_legendary,
    ev.KeptLegendary: lambda _telling, _event: None,  # told with the draw before it
}
