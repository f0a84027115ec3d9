"""Events that only explain others must not disturb a save from a release that lacked them."""

import msgspec

from engine.core.events import OverLimit
from engine.match import Match


def test_an_action_saved_before_it_was_explained_goes_on_with_the_same_event_numbers(scene):
    ann = scene.player(at="D5", money=120, hand="A♠ A♥")
    scene.deck("K♠ A♦ A♣ 5♠")
    scene.play(ann, "poker", ["A♠", "A♥"])
    assert scene.events(OverLimit)
    assert scene.asked(ann) == "reward"
    new, old = scene.match.save(), msgspec.msgpack.decode(scene.match.save())
    for step in old["steps"]:
        for record in (step, *step["answers"]):
            del record["explanations"]
    explained = sum(event.explains for event in scene.history)
    for save, missing in ((new, 0), (msgspec.msgpack.encode(old), explained)):
        match, restarted = Match.load(scene.content, save)
        assert restarted is None
        assert match.answer(0, ("reward:0",)).first == len(scene.history) - missing
