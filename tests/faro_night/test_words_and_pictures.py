from io import BytesIO
from unittest import mock

import pytest
from PIL import Image

from engine.faro_night import build_views, dealer
from engine.faro_night.house import MAX_PLAYERS
from engine.faro_night.wagers import Chip, Wager
from render.faro_night import chips, public_text, standings, table_parts
from render.faro_night.finale import chart_picture, podium_picture
from render.faro_night.pictures import table_picture
from render.pictures.kit import lettering
from render.words import length, words_for
from tests.faro_night.scenes import (
    ANN,
    BOB,
    bet,
    classic_night,
    deal_to,
    new_night,
    order,
    random_night,
    ranks_of,
)

HOSTILE = ["@everyone", "*" * 32, "[a](b)", "W" * 32, "🤠" * 16, "Дмитрий", "山田太郎", "<@1>", ""]
ENGLISH = words_for("en")


def views(table, names, rounds=10):
    return map(build_views.public_view, random_night(new_night(table, rounds), names))


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("table", ["ante_up", "classic"])
def test_every_message_of_a_full_table_with_the_worst_names_fits_and_pings_nobody(table, language):
    words = words_for(language)
    names = (["<@1>" * 8, "@everyone*_*_*_*_*_*_*_*_*_*_*_*"] * MAX_PLAYERS)[:MAX_PLAYERS]
    for view in views(table, names, rounds=6):
        if view.phase == "over":
            texts = [public_text.podium_text(words, view, scorers=None)]
            texts += standings.all_standings(words, view)
        else:
            text = public_text.round_text(words, view, "<t:1767225600:R>")
            texts = [f"{text}\n{public_text.casekeeper(words, view)}"]
        for text in texts:
            assert length(text) <= 2000
            assert "@everyone" not in text
            assert "<@" not in text


@pytest.mark.parametrize("people", [1, len(HOSTILE), MAX_PLAYERS])
@pytest.mark.parametrize("table", ["ante_up", "classic"])
def test_each_kind_of_beat_and_the_finale_are_drawn_with_alt_text(table, people):
    *beats, end = views(table, (HOSTILE * MAX_PLAYERS)[:people], rounds=4)
    kinds = {(view.phase, view.round == 4): view for view in beats}
    pictures = [table_picture(ENGLISH, view) for view in kinds.values()]
    pictures += [podium_picture(ENGLISH, end), chart_picture(ENGLISH, end)]
    assert len({picture.data for picture in pictures}) == len(pictures)
    for picture in pictures:
        width, height = Image.open(BytesIO(picture.data)).size
        assert width > height
        assert len(picture.data) < 600_000
        assert 20 < len(picture.alt) <= 1024


def test_everyone_has_letters_of_their_own_and_an_undrawable_name_gives_way_to_a_number():
    *_, end = views("ante_up", ["山田太郎", "Дмитрий", *["Ann"] * 47, "12"], rounds=4)
    faces = chips.faces(ENGLISH, end).values()
    assert len({face.letters for face in faces}) == len(end.standings) == MAX_PLAYERS
    names = {face.name for face in faces}
    assert "Дмитрий" in names
    assert "山田太郎" not in names
    assert any(name.startswith("Player ") for name in names)


def test_the_alt_text_tells_the_cards_and_the_chips():
    night = new_night()
    loser, winner, *_ = order(night)
    bet(night, ANN, loser, 10)
    bet(night, BOB, loser, 20)
    deal_to(night, "winner")
    alt = table_picture(ENGLISH, build_views.public_view(night)).alt
    assert f"Turned: {loser} and {winner}. On the layout: $30 on {loser}." in alt


def test_a_night_ended_before_its_first_card_has_no_winner():
    night = new_night()
    bet(night, ANN, "K")
    dealer.end(night)
    text = public_text.podium_text(ENGLISH, build_views.public_view(night), scorers=None)
    assert text.startswith("## The table is closed")


def test_a_long_classic_round_still_tells_its_first_payout_at_the_end():
    night = classic_night(lambda deck: deck[2] not in (deck[1], *deck[3:20]), rounds=4)
    bet(night, ANN, ranks_of(night)[2])
    dealer.advance(night)
    while night.phase != "betting":
        told = public_text.round_text(ENGLISH, view := build_views.public_view(night), None)
        dealer.advance(night)
    assert len(view.turned) > 8
    assert "💰" in told


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_sums_of_a_crowded_spot_stay_inside_it_and_are_not_cut_short(language):
    face = chips.Face("Ann", "An", chips.COLOURS[0])
    heap = [
        chips.Piece(face, Chip(Wager("K", 200, copper), "lost", -200))
        for copper in (False, True) * 9
    ]
    image, box = Image.new("RGBA", (600, 400)), (200, 100, 300, 270)
    with mock.patch.object(lettering, "lettered", wraps=lettering.lettered) as lettered:
        table_parts.draw_spot(image, box, "K", heap, None, words_for(language))
    assert image.getbbox() == box
    total = words_for(language).money(-1800, signed=True)
    assert [call.args[0] for call in lettered.call_args_list] == ["K", total, total]
