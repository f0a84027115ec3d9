"""One deed in words. A message holds several wordings, one to a line, and the deed picks one."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Final

from engine.box.cards import VALUE, rank_worth
from engine.core import events as ev
from engine.core.questions import MAN_IN_BLACK, Seat
from render.words.chronicle.deeds import CARDS, COUNTED, ICONS, Deed, Events, each, loot
from render.words.chronicle.memory import SOURCES
from render.words.core.describe import ATTACKS, CATEGORY, PIECE, count, sentence_case
from render.words.core.language import Argument, Family
from render.words.core.safety import escape
from render.words.core.voice import LOCATION, Voice
from render.words.narration.fights import decider
from render.words.reference import entries

FAME: Final = Family("fame-{}", SOURCES)
_DEED: Final = Family("told-{}", [kind for kind in ICONS if kind not in CARDS])
_TIPPED: Final = Family("told-{}-tipped", ("sheriff-won", "sheriff-lost"))
_REPEATED: Final = Family("told-{}-repeated", COUNTED)
#: Remarks that a headline can be made of, those that are told only of the deed that makes the
#: headline, and those that a brief telling does without.
_NEWS: Final = ("again", "revenge", "bank-held", "bank-cracked", "spoils")
_ASIDES: Final = ("streak",)
_EXTRAS: Final = ("bank-soft", "bank-hard", "cell-again")
_ALWAYS: Final = ("bounty-gone", "fresh", "retry", "guests", "bets", "fame", "power")
_REMARK: Final = Family("remark-{}", (*_NEWS, *_ASIDES, *_EXTRAS, *_ALWAYS))
_WRONG: Final = Family("wrong-{}", ATTACKS)
#: What a story can bring, the most telling first.
_GIFTS: Final = ("lp", "legendary", "item", "mp", "wp", "gp", "nuggets", "cattle", "money", "cards")
_SPEAKERS: Final = (
    "annie_oakley", "bass_reeves", "billy_the_kid", "bloody_knife", "calamity_jane", "doc_holliday",
    "jesse_james", "kit_carson", "mary_fields", "wild_bill", "wyatt_earp", "yb_rowdy",
    "fee_lee_wong", "soapy_smith", "maria_barcelo", "pat_garrett", "poker_alice", "seth_bullock",
    "sundance_kid", "curly_bill", "anybody",
)  # fmt: skip
_QUIP: Final = Family("quip-{}", _SPEAKERS)
_MOST_ITEMS: Final = 2


def passage(
    voice: Voice, deeds: Sequence[Deed], top: Deed | None = None, *, brief: bool = False
) -> str:
    """Two deeds in a row by the player whose turn it is share a sentence, if the first is plain."""
    joint = voice.words("chronicle-then", first="", next="").strip(", ")
    said: list[str] = []
    plain = ""  # the sentence before, while another may join it
    for deed in deeds:
        text, name = _wording(voice, deed), f"{voice.who(deed.seat)} "
        does = text.removeprefix(name)
        joins = deed.seat == deed.turn[1] and does != text and f" {joint} " not in does
        if plain and joins:
            said[-1], plain = voice.words("chronicle-then", first=plain, next=does), ""
        else:
            said.append(text)
            plain = text[:-1] if joins and not re.search("[,.:]", does[:-1]) else ""
        if remarks := _remarks(voice, deed, top, brief=brief):
            said, plain = said + remarks, ""
    return " ".join(said)


def _wording(voice: Voice, deed: Deed) -> str:
    repeated = deed.times > 1 and deed.kind in COUNTED
    message = (_TIPPED if deed.tipped else _REPEATED if repeated else _DEED)(deed.kind)
    return _pick(voice.words(message, **_facts(voice, deed)), deed.nth)


def _remarks(voice: Voice, deed: Deed, top: Deed | None, *, brief: bool) -> list[str]:
    words, said = voice.words, []
    for remark, number in sorted(deed.remarks.items(), key=lambda one: one[0] == "guests"):
        if deed is top or not (remark in _ASIDES or (brief and remark in _EXTRAS)):
            facts, nth = _facts(voice, deed), words("chronicle-nth", count=number)
            wordings = words(_REMARK(remark), count=number, nth=nth, **facts)
            said.append(_pick(wordings, deed.picks[remark]))
    return said


def card_line(voice: Voice, deed: Deed) -> str:
    """An event or a story: its title, its flavour line, and what came of it."""
    face = deed.card and entries.in_table(voice, deed.card.table, deed.card.entry)
    flavour = " ".join(voice.words.text(face.flavour).split()) if face else ""
    effect = "" if getattr(face, "fight", 0) else _prizes(voice, deed.events)
    parts = (flavour and f"*{flavour}*", sentence_case(effect or _arrivals(voice, deed)))
    return f"**{headline(voice, deed)}**: {' '.join(filter(None, parts))}".removesuffix(": ")


def _prizes(voice: Voice, events: Events) -> str:
    """The best thing that each player has got from a story."""
    words = voice.words
    got: dict[Seat, dict[str, str]] = defaultdict(dict)
    for event in events:
        match event:
            case ev.Changed(seat, stat, amount, "story" | "prospect") if amount > 0:
                got[seat][stat] = count(words, stat, amount)
            case ev.Drew(seat, amount, "story"):
                got[seat]["cards"] = count(words, "cards", amount)
            case ev.LegendaryDrawn(seat, amount):
                got[seat]["legendary"] = count(words, "legendary", amount)
            case ev.ItemChanged(seat, item, "gained" | "upgraded" as how):
                got[seat]["item"] = voice.item(item, how == "upgraded")
            case ev.CattleTaken(seat):
                got[seat]["cattle"] = words("chronicle-herd")
    winners: dict[str, list[str]] = defaultdict(list)
    for seat, own in got.items():
        winners[next((own[what] for what in _GIFTS if what in own), "")].append(voice.who(seat))
    told = "; ".join(
        words("chronicle-prize", prize=prize, names=words.all_of(names), count=shares)
        for prize, names in winners.items()
        if prize and (shares := len(names) if re.search(r"\d", prize) else 1)
    )
    return told and f"{told}."


def _arrivals(voice: Voice, deed: Deed) -> str:
    """What has come onto the map, and where if that is one place."""
    words, placed, pieces = voice.words, each(deed.events, ev.Placed), Counter[str]()
    for one in placed:
        pieces[one.piece] += one.count
    if not placed:
        idle = deed.kind == "event" and each(deed.events, ev.NoEffect)
        nothing = words("chronicle-nothing") if idle else ""
        return words("chronicle-sheriff-rides") if each(deed.events, ev.SheriffMoved) else nothing
    things = words.all_of(words(PIECE(piece), count=n) for piece, n in pieces.items())
    where = "" if placed[1:] else f" {_where(voice, placed[0].space)}"
    return _pick(words("chronicle-arrivals", things=things, at=where), deed.nth)


def headline(voice: Voice, deed: Deed) -> str:
    """It names the characters, each with whoever plays them."""
    facts = _facts(voice, deed)
    if deed.kind in CARDS:
        return str(facts["title"])
    facts |= {"who": _alias(voice, deed.seat), "rival": _alias(voice, deed.rival)}
    news = ((_REMARK(r), deed.picks[r]) for r in deed.remarks if r in _NEWS)
    message, nth = next(news, (_DEED(deed.kind), deed.nth))
    return _pick(voice.words(message + ".headline", **facts), nth)


def _alias(voice: Voice, seat: Seat | None) -> str:
    if seat is None:
        return ""
    character, name = voice.character(seat), voice.name(seat)
    return escape(name if character in name else f"{character} ({name})")


def quip(voice: Voice, seat: Seat, nth: int, *, won: bool) -> str:
    """A character's own lines take turns with anybody's."""
    speakers = [who for who in (voice.character_id(seat), "anybody") if who in _QUIP]
    pools = [voice.words(_QUIP(who) + ("" if won else ".lost")) for who in speakers]
    line = _pick("\n".join(pools), nth)
    return voice.words("chronicle-quip", line=line, who=voice.who(seat))


def _pick(message: str, nth: int) -> str:
    wordings = message.split("\n")
    return wordings[nth % len(wordings)]


def _facts(voice: Voice, deed: Deed) -> dict[str, Argument]:
    """All that any wording may name. What does not apply to the deed is empty or zero."""
    words, moment, events = voice.words, deed.moment, deed.events
    face = deed.card and entries.in_table(voice, deed.card.table, deed.card.entry)
    showdowns = each(events, ev.Showdown)
    hands = [h.category for shown in showdowns for h in shown.hands if h.seat == deed.seat]
    taken = loot(deed).items() if deed.kind == "rob-won" else ()
    bets = (
        f"{voice.who(placed.seat)} {words('choice-bet', money=words.money(b.stake), rank=b.rank)}"
        for placed in each(events, ev.FaroBetsPlaced)
        for b in placed.bets
    )
    return {
        "who": voice.who(deed.seat),
        "rival": "" if deed.rival is None else voice.who(deed.rival),
        "culprit": voice.who(deed.seat if deed.rival is None else deed.rival),
        "others": words.all_of(map(voice.who, deed.others)),
        "guests": len(deed.others),
        "character": escape(voice.character(deed.seat)),
        "at": _where(voice, deed.space),
        "title": " ".join(voice.title(face).split()) if face else words("chronicle-unknown"),
        "cards": _cards(voice, moment, events) if isinstance(moment, ev.FightEnded) else "",
        "hand": words(CATEGORY(max(hands))) if hands else words("chronicle-no-hand"),
        "pot": words.money(sum(shown.pot for shown in showdowns)),
        "loot": words.all_of(
            words("chronicle-cattle") if what == "cattle" else count(words, what, amount)
            for what, amount in taken
        ),
        "money": words.money(abs(deed.gain("money", "faro", "shop"))),
        "bets": ", ".join(bets),
        "gold": count(words, "nuggets", abs(deed.gain("nuggets", "prospect", "deposit"))),
        "herd": count(words, "longhorns", sum(e.count for e in each(events, ev.Delivered))),
        "items": _purchases(voice, deed),
        "lp": deed.score[0] or deed.gain("lp"),
        "tokens": count(words, "legendary", deed.score[0] or deed.tokens),
        "source": words(FAME(deed.source)) if deed.source in FAME else "",
        "wrong": words(_WRONG(deed.source)) if deed.source in _WRONG else "",
        "power": voice.power(deed.source),
        "second": deed.score[1],
        "target": voice.options.target,
        "times": words("chronicle-times", count=deed.times),
        "deals": words("chronicle-deals", count=deed.times),
    }


def _cards(voice: Voice, fight: ev.FightEnded, events: Events) -> str:
    """The winner's card first, or else what decided in the cards' place."""
    winner, loser = fight.fighters if fight.first_won else reversed(fight.fighters)
    if not (winner.card and loser.card):
        idle = MAN_IN_BLACK if loser.seat is None else loser.seat
        return voice.words("chronicle-unopposed", who=voice.who(idle))
    high, low = winner.card, loser.card
    if VALUE[high] <= VALUE[low]:
        low = voice.words("chronicle-counts-as", card=low, rank=rank_worth(loser.value))
    if not fight.first_won and winner.seat is not None and winner.seat != MAN_IN_BLACK:
        high = voice.words("chronicle-card-of", card=high, who=voice.who(winner.seat))
    return decider(voice, fight, events) or voice.words("chronicle-beats", winner=high, loser=low)


def _where(voice: Voice, space: str) -> str:
    if not space:
        return voice.words("chronicle-somewhere")
    if location := voice.content.spaces[space].location:
        return voice.words(LOCATION(location) + ".at")
    return voice.words("area-region", region=voice.region(space))


def _purchases(voice: Voice, deed: Deed) -> str:
    changes = each(deed.events, ev.ItemChanged)
    bought = {e.item: e.change == "upgraded" for e in changes if e.change in ("gained", "upgraded")}
    names = [voice.item(item, upgraded) for item, upgraded in bought.items()]
    if names[_MOST_ITEMS + 1 :]:
        names[_MOST_ITEMS:] = [voice.words("chronicle-more", count=len(names) - _MOST_ITEMS)]
    return voice.words.all_of(names)
