"""Telling what happens around the players: cards turned over, the train, the Sheriff, the end."""

from typing import Final

from engine.box.content import Encounter, Foe, HighRoller, ManInBlackCard, Story
from engine.box.rewards import NOTHING
from engine.core import events as ev
from engine.core.questions import MAN_IN_BLACK
from render.words.core.describe import PIECE, TRIGGER, reward, sentence_case
from render.words.core.language import Family
from render.words.narration.lines import OUTCOME, PARTICULARS, Weight
from render.words.narration.narrator import Narrator, Tellers
from render.words.reference import entries

#: Cards that start a line of their own. A token's face is an aside to the action that turned it.
_ICONS: Final = {"events": "📜", "stories": "📖", "goals": "🎯", "man_in_black": "🎩"}
_NO_EFFECT: Final = Family(
    "tell-{}",
    ("no_room", "none_left", "no_hideout", "nobody_wanted", "sheriff_stays", "nothing_to_rob"),
)


def _flipped(telling: Narrator, event: ev.Flipped) -> None:
    voice, words = telling.voice, telling.words
    face = entries.in_table(voice, event.table, event.entry)
    title, table = entries.heading(voice, face), words(entries.TABLE(event.table))
    if event.table in _ICONS:
        telling.close()
        telling.begin(_ICONS[event.table], Weight.USUAL)
        if event.table == "goals" and event.seat is not None:
            telling.does(event.seat, words("tell-goal", title=title))
        elif isinstance(face, Story):
            _story(telling, face, title)
        elif isinstance(face, ManInBlackCard):
            telling.line.excuse = _in_vain(telling, face)
        elif face.title:
            telling.say(words("tell-card", table=table, title=title))
        telling.line.flavour = words.text(face.flavour)
    elif event.table != "cattle" and face.title:
        flavour = words.text(face.flavour)
        telling.line.flavour = f"{title}: {flavour}" if flavour else title
        if isinstance(face, Foe | HighRoller) or (isinstance(face, Encounter) and face.fight):
            telling.line.stakes = f"{title}: {entries.gist(voice, face)}"


def _story(telling: Narrator, story: Story, title: str) -> None:
    """Its terms are told where the results alone would not explain them."""
    voice, words = telling.voice, telling.words
    telling.verb = "story"
    telling.say(words("tell-story", title=title), OUTCOME)
    if story.fight:
        telling.say(words("tell-story-fight", reward=reward(voice, story.reward)), OUTCOME)
    if story.others != NOTHING:
        telling.say(words("entry-story-others", reward=reward(voice, story.others)), PARTICULARS)


def _in_vain(telling: Narrator, card: ManInBlackCard) -> str:
    """What to say of a ride of the Man in Black's on which he meets nobody."""
    met = (telling.nearby(1), telling.nearby(2))
    if card.does == "ride" and not any(isinstance(each, ev.Removed) for each in met):
        return telling.words("tell-no-bandit")
    if card.does == "poker" and not any(isinstance(each, ev.PokerBegan) for each in met):
        return telling.words("tell-no-poker")
    return ""


def _no_effect(telling: Narrator, event: ev.NoEffect) -> None:
    """After a story, whose reward is its news, a board that stays as it is needs no excuse."""
    line = telling.line
    paid = event.why in ("no_room", "none_left", "no_hideout") and (line.tallies or line.goods)
    if telling.verb != "story" and not paid:
        line.excuse = line.excuse or telling.words(_NO_EFFECT(event.why))


def _placed(telling: Narrator, event: ev.Placed) -> None:
    words, voice = telling.words, telling.voice

    def phrase(places: str, count: int) -> str:
        if event.piece == "bandit":
            return words("tell-bandits", count=count, spaces=places)
        piece = sentence_case(words(PIECE(event.piece), count=count * event.count))
        return words("tell-placed", piece=piece, count=count * event.count, at=places)

    place = event.space if event.piece == "bandit" else voice.on(event.space)
    telling.lists(None, f"{event.piece} {event.count}", [place], phrase)


def _removed(telling: Narrator, event: ev.Removed) -> None:
    """A fight or a pick-up implies it, so only the Man in Black's doing is told."""
    if event.piece == "bandit" and telling.line.icon == _ICONS["man_in_black"]:
        telling.does(MAN_IN_BLACK, telling.words("tell-bandit-removed"))


def _train_moved(telling: Narrator, event: ev.TrainMoved) -> None:
    telling.say(telling.words("entry-train", to=telling.voice.to(event.space)), scenery=True)


def _sheriff_moved(telling: Narrator, event: ev.SheriffMoved) -> None:
    if telling.line.last_kind == "arrested":
        return
    telling.line.weight = max(telling.line.weight, Weight.MINOR)
    telling.say(
        telling.words("entry-sheriff-to", to=telling.voice.to(event.route[-1])), scenery=True
    )


def _disc_placed(telling: Narrator, event: ev.DiscPlaced) -> None:
    if (telling.line.icon, telling.line.last_kind) != ("📖", "played"):
        telling.close()
        telling.begin("📖", Weight.MINOR)
    telling.does(event.seat, telling.words("tell-disc"))
    if telling.in_detail(event.seat):
        telling.line.flavour = telling.words(
            "tell-disc-for", trigger=telling.words(TRIGGER(event.trigger))
        )


def _disc_taken(telling: Narrator, event: ev.DiscTaken) -> None:
    telling.close()
    telling.begin("📖", Weight.MINOR)
    telling.does(event.seat, telling.words("tell-disc-taken"))


def _end_triggered(telling: Narrator, event: ev.EndTriggered) -> None:
    telling.begin("🔔", Weight.MAJOR)
    name, target = telling.voice.subject(event.seat), telling.voice.options.target
    telling.say(telling.words("tell-end-near", name=name, target=target))
    telling.close()


def _game_over(telling: Narrator, event: ev.GameOver) -> None:
    winners = [telling.voice.subject(score.seat) for score in event.scores if score.place == 1]
    names, points = telling.words.all_of(winners), event.scores[0].total
    telling.begin("🏆", Weight.MAJOR)
    telling.say(telling.words("tell-game-over", names=names, count=len(winners), points=points))


TELLERS: Final[Tellers] = {
    ev.Flipped: _flipped,
    ev.NoEffect: _no_effect,
    ev.Placed: _placed,
    ev.Removed: _removed,
    ev.TrainMoved: _train_moved,
    ev.SheriffMoved: _sheriff_moved,
    ev.DiscPlaced: _disc_placed,
    ev.DiscTaken: _disc_taken,
    ev.EndTriggered: _end_triggered,
    ev.GameOver: _game_over,
}
