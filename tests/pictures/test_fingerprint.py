from functools import partial

import pytest

from render.pictures.cards.hand import hand_picture
from render.pictures.fingerprint import fingerprint
from render.pictures.surroundings import close_up
from tests.words.games import played, voice_for


@pytest.mark.parametrize("function", [close_up, hand_picture])
def test_drawings_with_one_fingerprint_give_one_picture(function):
    views = [view for view in played(2).views if view.me.space][:120]
    first, repeats = {}, 0
    for view in views:
        drawing = partial(function, voice_for("en", view.public), view)
        earlier = first.setdefault(fingerprint(drawing), drawing)
        if earlier is not drawing:
            repeats += 1
            assert drawing() == earlier()
    assert repeats > 10


def test_another_language_or_name_is_another_picture():
    view = played(2).views[-1]
    voices = [voice_for("en"), voice_for("de"), voice_for("en", names=("Zed",))]
    assert len({fingerprint(partial(close_up, voice, view)) for voice in voices}) == 3


def test_a_drawing_that_cannot_be_looked_into_is_always_drawn():
    for drawing in (lambda: None, partial(print, object())):
        assert fingerprint(drawing) != fingerprint(drawing)
