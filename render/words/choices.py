"""A label for every choice, with a second line on what it costs and gives. Plain text."""

from collections.abc import Callable
from typing import Final, TypeAlias

from engine.cards import VALUE
from engine.faro import BONUS_ODDS
from engine.questions import MAN_IN_BLACK, ActionVerb, Choice, Question, Seat, Verb
from engine.rewards import NOTHING
from engine.tracks import ABILITY_LP
from engine.views import SeatView
from render.words import describe
from render.words.describe import DOT, FACE, PIECE, POWER, TRIGGER, Label, fitting, sentence_case
from render.words.destinations import attractions, company, danger
from render.words.language import Family
from render.words.safety import clip
from render.words.voice import Voice

__all__ = ["Label", "label", "verb_label"]

LABEL_LENGTH: Final = 80
DESCRIPTION_LENGTH: Final = 100

_VERB: Final = Family("verb-{}", ActionVerb)
#: Choices whose words need nothing but the choice's own numbers and rival.
_PLAIN: Final = Family(
    "choice-{}",
    (
        "revel", "heal", "frontier", "duel", "arrest", "rob", "wrangle", "rustle",
        "deliver_longhorns", "take_money", "take_card", "take_nuggets", "take_cattle",
        "take_longhorn", "look_encounter", "give_up", "join", "fold", "leave", "later",
    ),
)  # fmt: skip
_PASS: Final = Family(
    "pass-{}",
    (
        "shop", "equip", "deliver", "destination", "attack", "reroll", "react", "npc_void",
        "livestock", "story_disc", "poker_join", "faro_join", "faro_second",
    ),
)  # fmt: skip

_CRIMES: Final = ("heist_bank", "heist_train", "rob", "rustle")
#: TURN-7: armed, these pick one of two rewards.
_PREFERENCE: Final = Family("choice-prefer-{}", ("gambler_cards", "lady_luck"))

_Labeller: TypeAlias = Callable[[Voice, SeatView, Question, Choice], Label]


def label(voice: Voice, view: SeatView, choice: Choice) -> Label:
    """For one of the choices of `view.question`."""
    if view.question is None:
        raise ValueError("this seat is not being asked anything")
    labeller = _LABELLERS.get(choice.verb, _plain)
    text, description = labeller(voice, view, view.question, choice)
    return Label(clip(text, LABEL_LENGTH), clip(description, DESCRIPTION_LENGTH))


def verb_label(voice: Voice, verb: ActionVerb) -> Label:
    """For all the choices with one verb, such as every Move."""
    return Label(voice.words(_VERB(verb)), voice.words(_VERB(verb) + ".does"))


def _plain(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words, me, verb = voice.words, view.me, choice.verb
    message = _PLAIN(verb) if verb in _PLAIN else _VERB(verb)
    facts: dict[str, str | int] = {
        "count": choice.amount,
        "cost": words.money(choice.cost),
        "money": words.money(choice.amount),
        "name": "" if choice.seat is None else voice.name(choice.seat),
    }
    title, does = words(message, **facts), words(message + ".does", **facts)
    if verb == "rob" and choice.seat == MAN_IN_BLACK:
        title, does = words("choice-rob-man-in-black"), words("choice-rob-man-in-black.does")
    elif verb == "duel" and choice.seat == MAN_IN_BLACK:
        title = words("choice-duel-man-in-black")
    elif verb == "wrangle" and me.wp:
        does = words("choice-wrangle-wanted")
    elif verb == "work" and me.money >= me.money_limit:
        does = words("choice-purse-full", money=words.money(me.money_limit))
    if verb in _CRIMES and me.mp:
        title += DOT + words("choice-ends-marshal")
    return Label(title, does)


def _go(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words, public, space = voice.words, view.public, choice.space
    steps = words("count-steps", count=choice.amount) if choice.amount else ""
    if question.kind == "sheriff":
        wanted = [voice.name(p.seat) for p in public.players if p.space == space and p.wp]
        hunt = words("choice-sheriff-catches", names=words.all_of(wanted)) if wanted else ""
        stays = words("choice-sheriff-stays") if space == public.sheriff and not steps else ""
        gap = voice.content.board.distance(space, view.me.space) if view.me.wp else 0
        notes = [stays or hunt, words("choice-sheriff-distance", count=gap) if gap else ""]
        title = fitting([voice.place(space), steps], LABEL_LENGTH)
        return Label(title, fitting(notes, DESCRIPTION_LENGTH))
    if question.kind == "place":
        return Label(voice.place(space), company(voice, public, space))
    by = {"rail": words("choice-by-rail"), "trail": words("choice-by-trail")}.get(choice.verb, "")
    parts = [
        danger(voice, public, space) if question.kind != "start_space" else "",
        words("choice-needs", boosts=_boosts(voice, choice)) if choice.boosts else "",
        words("choice-costs", cost=words.money(choice.cost)) if choice.cost else "",
        *attractions(voice, public, view.me, space),
    ]
    title = fitting([voice.place(space), by, steps], LABEL_LENGTH)
    return Label(title, fitting(parts, DESCRIPTION_LENGTH))


def _boosts(voice: Voice, choice: Choice) -> str:
    return " + ".join(map(voice.power, choice.boosts))


def _boost(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    effects = (voice.words(POWER(power)) for power in choice.boosts)
    return Label(_boosts(voice, choice), fitting(effects, DESCRIPTION_LENGTH))


def _item(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words = voice.words
    upgrading = "upgrade" in (choice.verb, question.kind)
    owned = view.me.items.get(choice.name, False)
    parts = describe.item_parts(
        voice, choice.name, upgrading or owned, new=choice.name not in view.me.items
    )
    message = {"buy": "choice-buy", "upgrade": "choice-upgrade", "equip": "choice-equip"}
    title = voice.item(choice.name, owned)
    if choice.verb in message:
        title = words(message[choice.verb], item=title, cost=words.money(choice.cost))
    return Label(title, fitting(parts, DESCRIPTION_LENGTH))


def _deposit(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words, sold = voice.words, choice.amount
    fakes = max(sold - view.me.nuggets, 0)
    parts = [
        words("choice-deposit.does", money=words.money(20 * sold), count=sold),
        words("choice-deposit-fakes", count=fakes, card=voice.power("fools_gold")) if fakes else "",
    ]
    return Label(words("choice-deposit", count=sold), fitting(parts, DESCRIPTION_LENGTH))


def _power(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words = voice.words
    if choice.verb == "arm" and choice.name in _PREFERENCE:
        return Label(words(_PREFERENCE(choice.name)), words(_PREFERENCE(choice.name) + ".does"))
    title = voice.card(choice.card) if choice.card else voice.power(choice.name)
    return Label(title, words(POWER(choice.name)))


def _card(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    title, effect = describe.card(voice, choice.card)
    if question.kind == "frontier":
        title += DOT + voice.words("choice-worth", count=choice.amount)
    elif question.kind == "fight_card":
        title += DOT + voice.words("choice-strength", count=VALUE[choice.card])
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


def _reward(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    words, what, me = voice.words, choice.reward or NOTHING, view.me
    full = what.money > 0 and me.money + what.money > me.money_limit
    notes = [
        words("choice-ends-marshal") if what.wp and me.mp else "",
        words("choice-purse-full", money=words.money(me.money_limit)) if full else "",
        words("choice-about-wp") if what.wp else "",
        words("choice-about-mp") if what.mp else "",
        words("choice-about-gp") if what.gp else "",
    ]
    return Label(sentence_case(describe.reward(voice, what)), fitting(notes, DESCRIPTION_LENGTH))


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
    trigger = words(TRIGGER(choice.name))
    discs = words("choice-disc", trigger=trigger, count=len(story.discs) + 1, needed=story.needed)
    return Label(words("choice-disc-on", pile=choice.amount + 1), discs)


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
    words, about = voice.words, question.about
    if question.kind == "equip":
        effect = describe.item_parts(voice, about, view.me.items.get(about, False))
        title = words("choice-equip", item=voice.item(about))
        return Label(title, fitting(effect, DESCRIPTION_LENGTH))
    if question.kind == "goal":
        return Label(words("choice-goal"), words("choice-goal.does"))
    if question.kind == "npc_void":
        return Label(words("choice-void"), words("choice-void.does"))
    return Label(words("choice-use", power=voice.power(about)), words(POWER(about)))


def _pass(voice: Voice, view: SeatView, question: Question, choice: Choice) -> Label:
    return Label(voice.words(_PASS(question.kind) if question.kind in _PASS else "pass"))


_LABELLERS: Final[dict[Verb, _Labeller]] = {
    **dict.fromkeys(("move", "rail", "trail", "space"), _go),
    **dict.fromkeys(("buy", "upgrade", "equip", "pick_item"), _item),
    **dict.fromkeys(("use_card", "use_item", "use_ability", "arm", "react"), _power),
    "deposit": _deposit,
    "boost": _boost,
    "pick_card": _card,
    "pick_rank": _rank,
    "character": _character,
    "player": _player,
    "reward": _reward,
    "look_token": _look,
    "reroll": _reroll,
    "disc": _disc,
    "bet": _bet,
    "stay": _stay,
    "yes": _yes,
    "pass": _pass,
}
