"""Champions, streaks, records and honours: what the first and last messages say of them."""

from collections.abc import Sequence
from typing import Final

from engine.faro_night.honours import HonourKind, honours
from engine.faro_night.views import NightView
from render.faro_night.phrases import names, some_of, who
from render.words import Family, Words, safe_name
from render.words.core.pages import lines, sentences
from services.faro_night.scoring import Champion, PastNights

HONOUR: Final = Family("faro-night-honour-{}", HonourKind)

_TAKES: Final = 4


def welcome_back(words: Words, past: PastNights, greeting: int) -> str:
    """The dealer's word to the defending champion, and the record to beat."""
    said = record = ""
    if past.champions:
        best = [each for each in past.champions if each.streak == past.champions[0].streak]
        told, streak = _champions(words, best), best[0].streak
        line = (
            words("faro-night-says-streak", names=told, streak=streak, take=greeting % 2)
            if streak > 1
            else words("faro-night-says-champion", names=told, take=greeting % _TAKES)
        )
        said = words("faro-night-dealer", line=line)
    if past.record is not None:
        holder, result = _holder(words, past), words.money(past.record)
        record = "-# " + words("faro-night-record", name=holder, result=result)
    return lines(said, record)


def feats(words: Words, view: NightView, past: PastNights) -> str:
    """For the podium: a title defended or taken, a record broken, and the honours."""
    winners = [each for each in view.standings if each.place == 1]
    streaks = {champion.user_id: champion.streak + 1 for champion in past.champions}
    longest = max((streaks.get(each.id, 0) for each in winners), default=0)
    told = []
    if longest:
        holders = names(words, [each for each in winners if streaks.get(each.id) == longest], 2)
        told.append("👑 " + words("faro-night-title-kept", names=holders, streak=longest))
    elif past.champions and winners:
        told.append("👑 " + words("faro-night-title-lost", names=_champions(words, past.champions)))
    if past.record is not None and winners and winners[0].result > past.record:
        holder, result = _holder(words, past), words.money(past.record)
        told.append("📈 " + words("faro-night-record-broken", name=holder, result=result))
    for kind, player, amount in honours(view):
        about = words(
            HONOUR(kind), name=who(words, player), money=words.money(amount), count=amount
        )
        told.append(sentences("🎖️", about))
    return lines(*told)


def _champions(words: Words, champions: Sequence[Champion]) -> str:
    return some_of(
        words, champions, 2, lambda each: safe_name(each.name) + (" 🤖" if each.user_id < 0 else "")
    )


def _holder(words: Words, past: PastNights) -> str:
    return safe_name(past.record_holder) if past.record_holder else words("faro-night-unknown")
