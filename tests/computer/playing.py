"""Computer players at a scene, and in whole games."""

from data.content import load_content
from engine.computer import Mind, decide
from engine.computer.difficulty import DIFFICULTIES
from engine.computer.knowledge.static_odds import static_odds_of
from engine.computer.outlook import Outlook
from engine.match import Match

BOX = load_content()
NORMAL = Mind()


def decision(scene, player, mind=NORMAL):
    return decide(scene.content, scene.match.view(player.seat), mind, "seed")


def outlook(scene, player):
    view = scene.match.view(player.seat)
    return Outlook(static_odds_of(scene.content), view, DIFFICULTIES["hard"], Mind("hard"))


def picks(scene, player, mind=NORMAL):
    """The keys of the answer, as one string."""
    return " ".join(sorted(decision(scene, player, mind).answer))


def play_turns(scene, player, turns=1, mind=NORMAL):
    """The player's own answers. Everybody else declines whatever they can."""
    match, given = scene.match, []
    last = match.turn + (turns - 1) * len(scene.state.players)
    while match.questions and match.turn <= last:
        seat, question = next(iter(match.questions.items()))
        answer = decision(scene, player, mind).answer if seat == player.seat else question.default
        given += answer if seat == player.seat else ()
        scene.history += match.answer(seat, answer).events
    return given


def moments(fixture):
    """Each question of a whole game: the match, the view and the decision about to be given."""
    match, _ = Match.start(BOX, fixture.options, len(fixture.minds), fixture.seed, saving=False)
    count = 0
    while match.questions:
        seat, count = min(match.questions), count + 1
        view = match.view(seat)
        decided = decide(BOX, view, fixture.minds[seat], str(count))
        yield match, view, decided
        match.answer(seat, decided.answer)
