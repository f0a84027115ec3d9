"""What losing a fight would cost a player, and how a fight stands once its cards are revealed."""

from engine.assist.forecast import forecast_if_lost
from engine.box.cards import VALUE, rank_worth
from engine.box.gear import in_force, side_of
from engine.core.events import Fighter
from engine.core.questions import MAN_IN_BLACK, PASS, Question
from engine.core.views import SeatView
from render.words.core import describe
from render.words.core.describe import TALLY_ORDER
from render.words.core.voice import Voice
from render.words.questions import promises


def if_lost(voice: Voice, view: SeatView, question: Question) -> str:
    """In full for one who is attacked. An attacker read it on the button."""
    words, kind, rival = voice.words, question.fight or "", question.rival
    attacked = rival is not None and view.public.active != view.seat
    if not (attacked or kind == "sheriff"):
        return words("ask-fight-loser")
    found = forecast_if_lost(voice.content, view, PASS)
    counts = found.gains
    arrested = any(cause == "arrest" for *_, cause in found.changes)
    losses = [words("ask-fight-arrest")] * arrested
    losses += [describe.change(words, what, n) for what in TALLY_ORDER if (n := counts[what])]
    if found.options:
        options = ("−" + promises.option(voice, option) for option in found.options)
        losses.append(words("ask-fight-either", options=words.one_of(options)))
    if (kind, rival) == ("rob", MAN_IN_BLACK):
        losses.append(words("ask-fight-his-haul"))
    elif kind == "rob" and (view.me.cattle or view.me.longhorns):
        losses.append(words("ask-fight-livestock"))
    elif arrested and view.me.cattle:
        losses.append("−" + words("reward-cattle"))
    return words("ask-fight-stakes", losses=", ".join(losses) or words("reward-nothing"))


def standing(voice: Voice, view: SeatView) -> str:
    """What the two cards count as after weapons and reactions, and who is ahead."""
    words, fight = voice.words, view.fight
    if fight is None:
        return ""
    own, opposing = fight.own, fight.opposing
    sentences = []
    if _weakened(opposing):
        why = words.all_of(_weakeners(voice, view, opposing))
        sentences.append(words("ask-react-theirs", rank=rank_worth(opposing.value), why=why))
    if _weakened(own):
        sentences.append(words("ask-react-mine", rank=rank_worth(own.value)))
    sentences.append(words("ask-react-winning" if fight.winning else "ask-react-losing"))
    return " ".join(sentences)


def _weakened(fighter: Fighter) -> bool:
    return bool(fighter.card) and fighter.value != VALUE[fighter.card]


def _weakeners(voice: Voice, view: SeatView, opposing: Fighter) -> list[str]:
    content, me = voice.content, view.me
    outside = me.space not in content.board.towns
    bearers = {
        voice.item(name, upgraded): side_of(content.items[name], upgraded)
        for name, upgraded in in_force(content, me.items, me.weapon, me.mount).items()
    }
    if me.unlocked:
        ability = content.characters[me.character].ability
        bearers[voice.words("tell-ability-of", character=voice.character(view.seat))] = ability
    edges = {name: each.edge + outside * each.edge_outside for name, each in bearers.items()}
    reacted = VALUE[opposing.card] - opposing.value > sum(edges.values())
    return [name for name, edge in edges.items() if edge] + [
        voice.words("ask-react-reaction")
    ] * reacted
