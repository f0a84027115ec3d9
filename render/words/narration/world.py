"""Telling what happens around the players: cards turned over, the train, the Sheriff, the end."""

from typing import Final

from engine import events as ev
from render.words import entries
from render.words.describe import PIECE, TRIGGER
from render.words.narration.lines import Weight
from render.words.narration.telling import Tellers, Telling

#: Cards that start a line of their own. A token's face is an aside to the action that turned it.
_ICONS: Final = {"events": "📜", "stories": "📖", "goals": "🎯", "man_in_black": "🎩"}


def _flipped(telling: Telling, event: ev.Flipped) -> None:
    voice, words = telling.voice, telling.words
    face = entries.in_table(voice, event.table, event.entry)
    title, table = entries.heading(voice, face), words(entries.TABLE(event.table))
    if event.table in _ICONS:
        telling.close()
        telling.begin(_ICONS[event.table], Weight.USUAL)
        if event.table == "goals":
            telling.does(event.seat, words("tell-goal", title=title))
        else:
            telling.say(words("tell-card", table=table, title=title))
        telling.line.flavour = words.text(face.flavour)
    elif event.table != "cattle" and face.title:
        flavour = words.text(face.flavour)
        telling.line.flavour = f"{title}: {flavour}" if flavour else title


def _placed(telling: Telling, event: ev.Placed) -> None:
    """A run of bandits is told as one."""
    words, line = telling.words, telling.line
    if event.piece != "bandit":
        piece = words(PIECE(event.piece), count=event.count)
        at = telling.voice.on(event.space)
        telling.say(words("tell-placed", piece=piece, count=event.count, at=at))
        return
    if line.last_kind != "bandits":
        telling.hideouts.clear()
    else:
        line.clauses.pop()
    telling.hideouts.append(event.space)
    spaces = words.all_of(telling.hideouts)
    telling.say(words("tell-bandits", count=len(telling.hideouts), spaces=spaces), "bandits")


def _removed(telling: Telling, event: ev.Removed) -> None:
    """A fight or a pick-up implies it, so only the Man in Black's doing is told."""
    if event.piece == "bandit" and telling.line.icon == _ICONS["man_in_black"]:
        telling.say(telling.words("tell-bandit-removed"))


def _train_moved(telling: Telling, event: ev.TrainMoved) -> None:
    telling.say(telling.words("entry-train", to=telling.voice.to(event.space)))


def _sheriff_moved(telling: Telling, event: ev.SheriffMoved) -> None:
    telling.line.weight = max(telling.line.weight, Weight.MINOR)
    telling.say(telling.words("entry-sheriff-to", to=telling.voice.to(event.route[-1])))


def _disc_placed(telling: Telling, event: ev.DiscPlaced) -> None:
    telling.close()
    telling.begin("📖", Weight.MINOR)
    telling.does(event.seat, telling.words("tell-disc"))
    if telling.full:
        telling.line.flavour = telling.words(TRIGGER(event.trigger))


def _end_triggered(telling: Telling, event: ev.EndTriggered) -> None:
    telling.begin("🔔", Weight.MAJOR)
    name, target = telling.voice.who(event.seat), telling.voice.options.target
    telling.say(telling.words("tell-end-near", name=name, target=target, round=event.last_round))
    telling.close()


def _game_over(telling: Telling, event: ev.GameOver) -> None:
    winners = [telling.voice.who(score.seat) for score in event.scores if score.place == 1]
    names, points = telling.words.all_of(winners), event.scores[0].total
    telling.begin("🏆", Weight.MAJOR)
    telling.say(telling.words("tell-game-over", names=names, count=len(winners), points=points))


TELLERS: Final[Tellers] = {
    ev.Flipped: _flipped,
    ev.Placed: _placed,
    ev.Removed: _removed,
    ev.TrainMoved: _train_moved,
    ev.SheriffMoved: _sheriff_moved,
    ev.DiscPlaced: _disc_placed,
    ev.EndTriggered: _end_triggered,
    ev.GameOver: _game_over,
}
