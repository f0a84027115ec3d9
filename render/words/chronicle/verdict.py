"""How the game was won: what the winner was known for, and what the final scoring changed."""

from collections.abc import Sequence

from engine.core.events import Score
from render.words.chronicle.deeds import Events
from render.words.chronicle.memory import fame_in
from render.words.chronicle.sentences import FAME
from render.words.core.voice import Voice
from render.words.overview.status import EXTRAS, SCORE


def verdict(voice: Voice, scores: Sequence[Score], history: Events) -> str:
    """`scores` are best first. Besides the winner's, it explains the biggest leap."""
    words, winner = voice.words, scores[0]
    leader = max(scores[1:], key=lambda score: score.track)
    who, rival = voice.subject(winner.seat), voice.subject(leader.seat)
    message = "verdict-ahead" if winner.track > leader.track else "verdict-behind"
    said = [words(message, who=who, rival=rival, lp=winner.track, lead=leader.track)]
    for score in dict.fromkeys([winner, max(scores, key=lambda one: one.total - one.track)]):
        most, best = max((getattr(score, name), name) for name in EXTRAS)
        if (bonus := score.total - score.track) > 0:
            message = "verdict-bonus" if score is winner else "verdict-leap"
            who, source = voice.who(score.seat), words(SCORE(best) + ".for")
            share = "part" if most < bonus else "all" if most == bonus else "net"
            said.append(words(message, who=who, bonus=bonus, most=most, source=source, share=share))
    if (second := scores[1]).total == winner.total and second.place > 1:
        said.append(words("verdict-tie", rival=voice.who(second.seat)))
    for source, _ in fame_in(history)[winner.seat].most_common(1):
        said.append(words("verdict-source", source=words(FAME(source))))
    return " ".join(said)
