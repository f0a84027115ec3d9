"""The public messages of a night. A round's grows by a line with each card."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from itertools import groupby
from typing import Final

from engine.faro_night.house import QUIET_ROUNDS, STAKE, NightOptions, Table
from engine.faro_night.views import Ending, NightView
from engine.faro_night.wagers import Chip, Wager, is_call
from render.faro_night import formats, phrases, titles
from render.faro_night.dealer import dealer_line, regular_line, winners
from render.faro_night.payouts import Payout, is_split, paid_to, payouts
from render.faro_night.phrases import names, some_of
from render.faro_night.standings import leaders
from render.words import Family, Words, length
from render.words.core.pages import MESSAGE_LENGTH, lines, sentences
from services.faro_night import scoring

HOW: Final = Family("faro-night-how-{}", Table)
ENDING: Final = Family("faro-night-ending-{}", Ending)

_CLASSIC_CARDS_TOLD: Final = 6
_ROOM: Final = MESSAGE_LENGTH - 150  # the casekeeper may have to be added


def opening(
    words: Words, options: NightOptions, seed_hash: str, *, offer_thread: bool, welcome: str = ""
) -> str:
    about = (
        "faro-night-welcome"
        if options.format in ("standard", "pool")
        else "faro-night-welcome-short"
    )
    return lines(
        f"# {words('faro-night-title')}",
        f"-# {phrases.terms(words, options)}",
        words(about, stake=words.money(STAKE)),
        words(HOW(options.table)) + "\n",  # or the list would swallow the next line
        formats.rules(words, options),
        formats.regulars(words, options),
        welcome,
        f"-# {what_counts(words, options)}",
        f"-# {words('faro-night-sealed', hash=seed_hash)}",
        words("faro-night-thread-offer") if offer_thread else "",
    )


def round_text(words: Words, view: NightView, when: str | None, *, pictured: bool = True) -> str:
    """`when` is the time at which its question closes, or None once that no longer stands.

    Unless it is `pictured`, it also tells the chips on the layout and the casekeeper.
    """

    open_chips = [chip for each in view.standings for chip in each.chips if chip.fate == "open"]

    def compose(most: int) -> str:
        betting = view.phase == "betting"
        return lines(
            f"## {phrases.round_of(words, view)} · {phrases.limit_of(words, view)}",
            dealer_line(words, view),
            _betting(words, view, when, most) if betting else _cards(words, view, most),
            formats.round_paid(words, view, most),
            regular_line(words, view),
            _choice(words, view, when, most) if view.phase == "choice" and when else "",
            "" if pictured else lines(layout(words, open_chips, 2 * most), casekeeper(words, view)),
            "\n" + leaders(words, view, most) if view.standings else "",
        )

    return _fitted(compose, 8 if view.phase == "betting" else 5)


def podium_text(
    words: Words,
    view: NightView,
    *,
    scorers: Collection[int] | None,
    past: scoring.PastNights | None = None,
) -> str:
    """`scorers` got points for it. None: the night does not count."""
    best = [each for each in view.standings if each.place == 1]
    headline, told = words("faro-night-no-winner"), winners(words, view)
    if view.posses:
        count, result = sum(team.place == 1 for team in view.posses), view.posses[0].score
        headline = words(
            "faro-night-posse-wins", count=count, names=told, result=words.money(result)
        )
    elif best:
        result = best[0].result
        headline = words(
            "faro-night-winner", count=len(best), names=told, result=words.money(result)
        )
    note = sentences(
        words(ENDING(view.ending or "played"), round=view.round),
        _points(words, view, scorers) if best else "",
    )
    head = lines(f"## 🏆 {headline}" if best else f"## {headline}", dealer_line(words, view))
    feats = titles.feats(words, view, past or scoring.PastNights())
    return _fitted(
        lambda most: lines(head, leaders(words, view, most), feats and f"\n{feats}", f"-# {note}"),
        10,
    )


def what_counts(words: Words, options: NightOptions) -> str:
    if not scoring.may_count(options):
        return words("faro-night-too-short", rounds=scoring.FEWEST_ROUNDS)
    return words("faro-night-will-count", posses=int(options.format == "posses"))


def _points(words: Words, view: NightView, scorers: Collection[int] | None) -> str:
    if not scoring.may_count(view.options):
        return what_counts(words, view.options)
    if scorers is None:
        return words("faro-night-does-not-count", posses=int(bool(view.posses)))
    done = [each for each in view.standings if each.id > 0 and each.id not in scorers]
    return sentences(
        words("faro-night-counts"),
        words("faro-night-without-regulars") if view.options.regulars else "",
        words("faro-night-no-more-points", names=names(words, done, 3)) if done else "",
    )


def layout(words: Words, chips: Iterable[Chip], most: int) -> str:
    """What lies on each spot, the largest heaps first."""
    heaps: Counter[tuple[str, bool]] = Counter()
    for chip in chips:
        heaps[chip.wager.spot, chip.wager.copper] += chip.wager.stake
    totals = [Wager(spot, stake, copper) for (spot, copper), stake in heaps.most_common()]
    bets = some_of(words, totals, most, lambda wager: phrases.wagers(words, [wager]))
    return words("faro-night-alt-chips", bets=bets) if heaps else ""


def proof(words: Words, view: NightView) -> str:
    return words("faro-night-proof", seed=view.seed, hash=view.seed_hash)


def casekeeper(words: Words, view: NightView) -> str:
    """For where the picture cannot be seen."""
    counts = ", ".join(f"{count}× {rank}" for rank, count in view.left.items() if count)
    return words("faro-night-alt-left", counts=counts) if counts else ""


def _fitted(compose: Callable[[int], str], most: int) -> str:
    """Name fewer people until it fits: escaping can triple the length of a name."""
    while length(text := compose(most)) > _ROOM and most > 1:
        most -= 1
    return text


def _betting(words: Words, view: NightView, when: str | None, most: int) -> str:
    if when is None:
        return words("faro-night-retired")
    closes = "faro-night-closes-by" if view.closes_early else "faro-night-closes"
    seated = [each for each in view.standings if (each.awaited or each.answered) and not each.habit]
    notes = [words("faro-night-empty-table")] if not view.standings else []
    if seated:
        answered = sum(each.answered for each in seated)
        notes.append(words("faro-night-tally", answered=answered, awaited=len(seated)))
    if rise := view.options.next_rise(view.round):
        limit = words.money(view.options.limit(rise))
        notes.append(words("faro-night-next-limit", limit=limit, round=rise))
    return lines(
        sentences(on_offer(words, view), words(closes, when=when)),
        formats.at_stake(words, view, most),
        "-# " + words("faro-night-tap-here") if view.shown and view.round > 1 else "",
        words("faro-night-about-to-close") if view.quiet == QUIET_ROUNDS - 1 else "",
        "-# " + " · ".join(notes) if notes else "",
    )


def on_offer(words: Words, view: NightView) -> str:
    if view.shown:
        return words("faro-night-on-show", cards=_listed(words, view.shown))
    if view.round < view.options.rounds:
        return words("faro-night-turns-ahead", count=view.to_turn // 2)
    last = tuple(rank for rank, count in view.left.items() for _ in range(count))
    return sentences(
        words("faro-night-last-three", cards=_listed(words, last)),
        words("faro-night-call-pays", odds=view.call_odds) if view.calls else "",
    )


def _cards(words: Words, view: NightView, most: int) -> str:
    if view.phase == "quiet":
        return words("faro-night-quiet-cards", cards=_listed(words, view.turned))
    if view.phase == "closed":
        punters = [each for each in view.standings if each.chips]
        total = sum(chip.wager.stake for each in punters for chip in each.chips)
        return sentences(
            words("faro-night-on-layout", count=len(punters), total=words.money(total)),
            words("faro-night-purse-holds", purse=words.money(view.purse)) if view.purse else "",
        )
    if view.options.table == "ante_up":
        return lines(*(_ante_up_card(words, view, n, most) for n, _ in enumerate(view.turned, 1)))
    up = len(view.turned)
    told = [card for card in range(1, up + 1) if card % 2 == 0 or card == up]
    recent = [card for card in told if card > up - min(_CLASSIC_CARDS_TOLD, 2 * most)]
    # Earlier turns stay if they paid, as far as there is room: they explain the bankrolls.
    paid = [card for card in told if card not in recent and any(payouts(view, card))]
    kept = paid[max(0, len(paid) - 2 * (most - 1)) :]
    parts = []
    for in_full, run in groupby(told, lambda card: card in kept + recent):
        if in_full:
            parts += [_classic_card(words, view, card, most) for card in run]
        else:
            pairs = (" › ".join(view.turned[card - 2 : card]) for card in run)
            parts.append("-# " + words("faro-night-other-pairs", pairs=" · ".join(pairs)))
    return lines(*parts)


def _ante_up_card(words: Words, view: NightView, card: int, most: int) -> str:
    won, lost = payouts(view, card)
    rank = view.turned[card - 1]
    if card == 1:
        return f"💀 **{words('faro-night-loses', card=rank)}:** {paid_to(words, lost, most)}"
    if card == 2:
        return lines(
            f"💰 **{words('faro-night-wins', card=rank)}:** {paid_to(words, won, most)}",
            formats.purse_paid(words, view, card, most),
        )
    walked = [each for each in view.standings if any(c.fate == "returned" for c in each.chips)]
    return lines(
        f"🎰 **{words('faro-night-jackpot', card=rank)}:** {paid_to(words, won, most)}",
        f"💸 {paid_to(words, lost, most)}" if lost else "",
        "-# " + words("faro-night-walked", names=names(words, walked, most)) if walked else "",
    )


def _classic_card(words: Words, view: NightView, card: int, most: int) -> str:
    latest = view.turned[card - 1]
    if view.phase == "hock" and card == len(view.turned):
        head = words("faro-night-hock", card=latest)
    elif card % 2:
        head = words("faro-night-loses", card=latest) + " …"
    elif is_split(view, card):
        head = words("faro-night-split", card=view.turned[card - 2], other=latest)
    else:
        head = words("faro-night-loses", card=view.turned[card - 2])
        head += ", " + words("faro-night-wins", card=latest)
    few = max(1, most - 2)
    return lines(
        f"**{head}**", *_by_bet(words, view, card, few), formats.purse_paid(words, view, card, few)
    )


def _by_bet(words: Words, view: NightView, card: int, most: int) -> list[str]:
    """A line for each kind of bet that a Classic card settled, the winners first."""
    paid: dict[tuple[bool, str], list[Payout]] = {}
    for player in view.standings:
        for chip in (chip for chip in player.chips if chip.card == card and chip.net):
            bet = words("faro-night-wrong-calls")
            if chip.net > 0 or not is_call(chip.wager.spot):
                bet = phrases.bet_on(words, chip.wager)
            paid.setdefault((chip.net < 0, bet), []).append(Payout(player, chip.net))
    return [
        f"{'💸' if lost else '💰'} {bet}: {paid_to(words, paid[lost, bet], most)}"
        for lost, bet in sorted(paid)
    ]


def _choice(words: Words, view: NightView, when: str, most: int) -> str:
    open_ = [each for each in view.standings if each.awaited and not each.answered]
    if not open_:
        return words("faro-night-all-chosen")
    return lines(
        words("faro-night-stay-or-leave", when=when),
        "-# " + words("faro-night-to-choose", count=len(open_), names=names(words, open_, most)),
    )


def _listed(words: Words, cards: tuple[str, ...]) -> str:
    return words.all_of(f"**{card}**" for card in cards)
