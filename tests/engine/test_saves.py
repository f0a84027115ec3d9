"""Loading a game after the rules have changed under it, or from bytes that are not a save."""

import msgspec
import pytest
from msgspec.structs import replace

from engine.core.events import Changed
from engine.core.questions import RefusedError
from engine.core.saves import SAVE_FORMAT, UnreadableSaveError
from engine.match import Match
from engine.rules import locations, poker


def mid_poker(scene):
    """Ann has worked, and has now dealt a hand that waits for Bob. Returns the events before it."""
    ann, _ = scene.player(at="D5", money=20, hand="A♠"), scene.player(at="D5", money=20)
    scene.play(ann, "work")
    earlier = len(scene.history)
    scene.play(ann, "poker")
    return earlier


def test_a_changed_rule_restarts_the_action_in_progress_with_the_same_cards(scene, monkeypatch):
    earlier = mid_poker(scene)
    drawn = scene.match.view(0).hand
    monkeypatch.setattr(poker, "ANTE", 20)
    match, restarted = Match.load(scene.content, scene.match.save())
    assert restarted.first == earlier < len(scene.history)
    assert (match.view(0).me.money, match.view(0).hand) == (30, ("A♠",))
    assert {seat: question.kind for seat, question in match.questions.items()} == {0: "action"}
    assert match.answer(0, ("poker",)).first == earlier
    assert (match.view(0).me.money, match.view(0).hand) == (10, drawn)
    assert Match.load(scene.content, match.save())[1] is None


def test_a_change_to_the_rule_of_a_finished_action_touches_nothing(scene, monkeypatch):
    mid_poker(scene)
    monkeypatch.setattr(locations, "WAGE", 50)
    match, restarted = Match.load(scene.content, scene.match.save())
    assert (restarted, match.view(1)) == (None, scene.match.view(1))


def test_a_stored_answer_that_is_no_longer_legal_restarts_the_action(scene):
    ann = scene.player(at="D1", money=50)
    scene.play(ann, "buy:revolver")
    dearer = scene.content.items | {"revolver": replace(scene.content.items["revolver"], price=60)}
    match, restarted = Match.load(replace(scene.content, items=dearer), scene.match.save())
    assert (restarted.first, match.view(0).me.money, match.view(0).me.items) == (0, 50, {})


def test_a_changed_start_of_turn_is_played_again_and_its_new_events_are_told(scene):
    scene.player(character="mary_fields")
    scene.at_start_of_turn()
    characters = scene.content.characters | {"mary_fields": scene.content.characters["wild_bill"]}
    match, restarted = Match.load(replace(scene.content, characters=characters), scene.match.save())
    assert (restarted.first, match.view(0).me.money, match.questions[0].kind) == (0, 0, "income")
    assert restarted.events
    assert not any(isinstance(event, Changed) for event in restarted.events)


@pytest.mark.parametrize(
    ("seat", "answer", "code"),
    [(1, ("end_turn",), "not_asked"), (0, ("move:M1",), "no_such_choice"), (0, (), "pick_count")],
)
def test_a_refused_answer_changes_nothing(scene, seat, answer, code):
    scene.player()
    before = scene.match.save()
    with pytest.raises(RefusedError, match=code):
        scene.match.answer(seat, answer)
    assert scene.match.save() == before


def test_a_damaged_save_or_one_from_a_later_release_is_refused(scene):
    mid_poker(scene)
    save = scene.match.save()
    stored = msgspec.msgpack.decode(save)
    for damaged, cause in (
        (save[:-9], "damaged"),
        (msgspec.msgpack.encode(stored | {"steps": []}), "damaged"),
        (msgspec.msgpack.encode(stored | {"format": SAVE_FORMAT + 1}), "later release"),
    ):
        with pytest.raises(UnreadableSaveError, match=cause):
            Match.load(scene.content, damaged)
