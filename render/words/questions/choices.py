"""A label for every choice, with a second line on what it costs and gives. Plain text."""

from collections.abc import Callable, Iterable
from typing import Final, TypeAlias

from engine.box.cards import VALUE
from engine.box.faro import BONUS_ODDS
from engine.box.tracks import ABILITY_LP
from engine.core.questions import MAN_IN_BLACK, ActionVerb, Choice, Question, Seat, Verb
from engine.core.views import SeatView
from render.words import Family, clip, escape, length
from render.words.core import describe
from render.words.core.describe import (
    DESCRIPTION_LENGTH,
    DOT,
    FACE,
    LABEL_LENGTH,
    PIECE,
    POWER,
    TRIGGER,
    Label,
    fitting,
    sentence_case,
)
from render.words.core.voice import Voice
from render.words.questions import promises
from render.words.questions.briefings import handicap
from render.words.questions.payouts import PAYOUTS
from render.words.questions.rides import FIGHT_AHEAD, boost, danger, ride

_VERB: Final = Family("verb-{}", ActionVerb)
#: Choices whose words need nothing but the choice's own numbers and rival.
_PLAIN: Final = Family(
    "choice-{}",
    (
        "revel", "heal", "frontier", "take_money", "take_card", "take_nuggets", "take_cattle",
        "take_longhorn", "look_encounter", "give_up", "join", "fold", "leave", "later",
    ),
)  # fmt: skip
_PASS: Final = Family(
    "pass-{}",
    (
        "shop", "equip", "deliver", "destination", "attack", "reroll", "react", "npc_void",
        "livestock", "story_disc", "poker_join", "faro_join", "faro_second", "no_reaction",
    ),
)  # fmt: skip

_CRIMES: Final = ("heist_bank", "heist_train", "rob", "rustle")
_MOST_WARNED_OF: Final = 3
#: TURN-7: armed, these pick one of two rewards.
_PREFERENCE: Final = Family("choice-prefer-{}", ("gambler_cards", "lady_luck"))

_Labeller: TypeAlias = Callable[[Voice, SeatView, Question, Choice], Label]


def label(voice: Voice, view: SeatView, choice: Choice, *, warned: bool = False) -> Label:
    """For one of the choices of `view.question`. `warned` if `warning_line` is shown as well."""
    if view.question is None:
        raise ValueError("this seat is not being asked anything")
    labeller = _LABELLERS.get(choice.verb, _plain)
    text, description = labeller(voice, view, view.question, choice)
    if choice.verb in _CRIMES and view.me.mp:
        text += DOT + voice.words("choice-ends-marshal")
    # All 26 Faro bets would say the same.
    if not warned and choice.verb != "bet" and (caution := warning(voice, view, choice)):
        first, *rest = description.split(DOT)
        if length(first + DOT + caution) <= DESCRIPTION_LENGTH:
            description = fitting([first, caution, *rest], DESCRIPTION_LENGTH)
        else:
            text += DOT + promises.SIGN + voice.words("warning-in-short")
    return Label(clip(text, LABEL_LENGTH), clip(description, DESCRIPTION_LENGTH))


def warning(voice: Voice, view: SeatView, choice: Choice) -> str:
    """As in "⚠ Wastes $30: you can hold only $120". Empty if no limit cuts the choice."""
    said = (
        f"{cut.cost}: {cut.limit}" if cut.cost else cut.limit
        for cut in promises.cuts(voice, view, choice)
    )
    text = sentence_case("; ".join(said))
    return promises.SIGN + text if text else ""


def warning_line(voice: Voice, view: SeatView, choices: Iterable[Choice]) -> str:
    """One line of markdown on the limits that cut any of these choices, or nothing."""
    words, shown = voice.words, list(choices)
    bets = sorted((choice for choice in shown if choice.verb == "bet"), key=lambda bet: bet.amount)
    costs: dict[str, dict[str, str]] = {}  # by limit, and then one for each verb
    for choice in [choice for choice in shown if choice.verb != "bet"] + bets[-1:]:
        for cut in promises.cuts(voice, view, choice):
            if cut.cost and not cut.exact:
                alike, cost = "perhaps", cut.cost
            elif cut.cost and choice.reward:  # its label names what is left
                alike, cost = "reward", words("warning-rest-is-lost")
            else:
                title = label(voice, view, choice, warned=True).label.partition(DOT)[0]
                alike, cost = choice.verb, f"**{escape(title)}** {cut.cost}".rstrip()
            costs.setdefault(cut.limit, {}).setdefault(alike, cost)
    sentences = (
        f"{sentence_case(limit)}: {words.all_of([*said.values()][:_MOST_WARNED_OF])}."
        for limit, said in costs.items()
    )
    return promises.SIGN + " ".join(sentences) if costs else ""


def none_label(voice: Voice, view: SeatView) -> str:
    """For picking nothing, where `view.question` allows that."""
    question = view.question
    if question and only_preferences(question):
        return voice.words("choice-prefer-money")
    return voice.words("choice-arm-none", count=len(question.choices) if question else 0)


def only_preferences(question: Question) -> bool:
    """Whether all that it asks is cards or money."""
    return bool(question.choices) and all(c.name in _PREFERENCE for c in question.choices)


def verb_label(voice: Voice, verb: ActionVerb) -> Label:
    """For all the choices with one verb, such as every Move."""
    return Label(voice.words(_VERB(verb)), voice.words(_VERB(verb) + ".does"))


def _plain(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words, verb = voice.words, choice.verb
    if question.kind == "faro_seat":
        return Label(words("choice-join-faro"), words("choice-join-faro.does"))
    message = _PLAIN(verb) if verb in _PLAIN else _VERB(verb)
    facts: dict[str, str | int] = {
        "count": choice.amount,
        "cost": words.money(choice.cost),
        "money": words.money(choice.amount),
        "name": "" if choice.seat is None else voice.name(choice.seat),
    }
    return Label(words(message, **facts), words(message + ".does", **facts))


def _item(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words = voice.words
    upgrading = "upgrade" in (choice.verb, question.kind)
    # A gift may come upgraded.
    owned = view.me.items.get(choice.name, False) or bool(question.kind == "item" and choice.amount)
    parts = describe.item_parts(
        voice, choice.name, upgrading or owned, new=choice.name not in view.me.items
    )
    message = {"buy": "choice-buy", "upgrade": "choice-upgrade", "equip": "choice-equip"}
    title = voice.item(choice.name, owned)
    if choice.verb in message:
        title = words(message[choice.verb], item=title, cost=words.money(choice.cost))
    return Label(title, fitting(parts, DESCRIPTION_LENGTH))


def _power(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words = voice.words
    if choice.verb == "arm" and choice.name in _PREFERENCE:
        return Label(words(_PREFERENCE(choice.name)), words(_PREFERENCE(choice.name) + ".does"))
    title = voice.card(choice.card) if choice.card else voice.power(choice.name)
    if choice.verb == "react":
        title = describe.power_at_hand(voice, view, choice.name)
    if choice.verb in ("arm", "react"):
        title = words("choice-use", power=title)
    if choice.name == "sundance_kid" and (foe := danger(voice, view.public, view.public.train)):
        return Label(f"{title} {FIGHT_AHEAD}", foe + DOT + words(POWER(choice.name)))
    if found := promises.expected(voice.content, view, choice):
        return Label(title, words("choice-gain", gains=promises.payout(voice, found)))
    return Label(title, words(POWER(choice.name)))


def _card(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    if question.kind == "dealer_cards":  # POKER-2: the house uses no Bonuses
        return Label(choice.card)
    title, effect = describe.card(voice, choice.card)
    if question.kind == "frontier":
        title += DOT + voice.words("choice-worth", count=choice.amount)
    elif question.kind == "fight_card":
        strength = max(VALUE[choice.card] - handicap(voice, view, question), min(VALUE.values()))
        title += DOT + voice.words("choice-strength", count=strength)
    return Label(title, effect)


def _rank(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    title = voice.words("entry-fight-card", rank=choice.name)
    effect = describe.fight_card(voice, choice.name)
    return Label(title, voice.words("choice-rank-effect", effect=effect))


def _character(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    character = voice.content.characters[choice.name]
    first, *rest = describe.traits(voice, character.ability) or [voice.words("item-no-effect")]
    first = voice.words("choice-character", lp=ABILITY_LP, ability=first)
    return Label(voice.title(character), fitting([first, *rest], DESCRIPTION_LENGTH))


def _player(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words, seat = voice.words, _seat(choice)
    if seat == MAN_IN_BLACK:
        return Label(voice.name(seat))
    player = view.public.players[seat]
    facts = {"lp": player.lp, "wp": player.wp, "cards": player.hand_size, "wounds": player.wounds}
    parts = [describe.count(words, what, amount) for what, amount in facts.items() if amount]
    return Label(voice.name(seat), fitting([voice.character(seat), *parts], DESCRIPTION_LENGTH))


def _seat(choice: Choice) -> Seat:
    return MAN_IN_BLACK if choice.seat is None else choice.seat


def _look(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words = voice.words
    token = words(PIECE(choice.name), count=1) if choice.name in PIECE else words("table-frontier")
    return Label(voice.place(choice.space), sentence_case(token))


def _reroll(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words, face = voice.words, FACE(choice.name)
    pays = words("choice-reroll.does", pays=words(face + ".pays"))
    return Label(words("choice-reroll", face=words(face)), pays)


def _disc(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words, story = voice.words, view.public.stories[choice.amount]
    trigger = words("choice-disc-way-in", trigger=words(TRIGGER(choice.name)))
    places = words("choice-disc", count=story.needed - len(story.discs) - 1)
    return Label(
        words("choice-disc-on", pile=choice.amount + 1),
        places if question.power else places + DOT + trigger,
    )


def _bet(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words = voice.words
    odds = words("choice-bet-shown" if choice.name in question.cards else "choice-bet-unshown")
    return Label(words("choice-bet", money=words.money(choice.amount), rank=choice.name), odds)


def _stay(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words = voice.words
    if question.kind == "poker_stay":
        cost = words.money(choice.cost)
        return Label(words("choice-stay-poker", cost=cost), words("choice-stay-poker.does"))
    return Label(words("choice-stay-faro"), words("choice-stay-faro.does", odds=BONUS_ODDS))


def _yes(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words, item, power = voice.words, question.entry, question.power
    if question.kind == "equip":
        effect = describe.item_parts(voice, item, view.me.items.get(item, False))
        title = words("choice-equip", item=voice.item(item))
        return Label(title, fitting(effect, DESCRIPTION_LENGTH))
    if question.kind == "goal":
        return Label(
            words("choice-goal"), words("choice-goal.does", count=len(view.me.goals_shown) + 1)
        )
    if question.kind == "npc_void":
        return Label(words("choice-void"), words("choice-void.does"))
    return Label(
        words("choice-use", power=describe.power_at_hand(voice, view, power)), words(POWER(power))
    )


def _pass(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    return Label(voice.words(_PASS(question.kind) if question.kind in _PASS else "pass"))


_LABELLERS: Final[dict[Verb, _Labeller]] = {
    **PAYOUTS,
    **dict.fromkeys(("move", "rail", "trail", "space"), ride),
    **dict.fromkeys(("buy", "upgrade", "equip", "pick_item"), _item),
    **dict.fromkeys(("use_card", "use_item", "use_ability", "arm", "react"), _power),
    "boost": boost,
    "pick_card": _card,
    "pick_rank": _rank,
    "character": _character,
    "player": _player,
    "look_token": _look,
    "reroll": _reroll,
    "disc": _disc,
    "bet": _bet,
    "stay": _stay,
    "yes": _yes,
    "pass": _pass,
}
