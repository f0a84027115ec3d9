from hashlib import sha256

import pytest

from cli.main import main
from engine.faro_night import build_views, shoe
from tests.faro_night.scenes import bet, new_night, play_round, random_night

SECRET = "0123456789abcdef0123456789abcdef"


def verify(capsys, *words):
    status = main(["verify", *words])
    return status, *capsys.readouterr()


def test_a_published_seed_deals_the_same_cards_in_every_release():
    assert shoe.ante_up_deal(f"a10{SECRET}", 1) == (("4", "6", "10"), ("10", "2", "6", "4"))
    assert shoe.ante_up_deal(f"a10{SECRET}", 10) == (("7", "8", "K"), ("7", "4", "8", "K"))
    deck = shoe.classic_deck(f"c10{SECRET}")
    assert deck[:4] + deck[-3:] == ("5♠", "2♦", "A♥", "6♦", "4♥", "6♠", "3♠")


@pytest.mark.parametrize(("table", "columns"), [("ante_up", slice(4, 7)), ("classic", slice(1, 3))])
def test_verify_prints_the_hash_and_every_card_that_the_night_turned(capsys, table, columns):
    turned = {}
    for night in random_night(new_night(table, rounds=7), ["Ann", "Bob"]):
        view = build_views.public_view(night)
        turned[view.round] = list(view.turned)
    status, out, err = verify(capsys, view.seed)
    printed = {}
    for row in (line.split() for line in out.splitlines() if line[:5].strip().isdigit()):
        printed.setdefault(int(row[0]), []).extend(row[columns])
    if table == "classic":
        assert f"Burned: {view.burned}\n" in out
        assert out.endswith(f"Last card: {turned[7].pop()}\n")
    assert (status, err, printed) == (0, "", turned)
    assert view.seed_hash == sha256(view.seed.encode()).hexdigest()
    assert view.seed_hash in out


@pytest.mark.parametrize("pasted", ["`{}`", " {}\r\n", "'{}'."])
def test_a_seed_is_read_as_people_paste_it(capsys, pasted):
    seed = f"a10{SECRET}"
    assert verify(capsys, pasted.format(seed.upper())) == verify(capsys, seed)


def test_a_seed_cut_short_gets_a_warning_and_fails_against_the_hash(capsys):
    seed = f"a10{SECRET}"
    assert verify(capsys, seed, "--hash", shoe.seed_hash(seed))[0] == 0
    status, out, err = verify(capsys, seed[:-1], "--hash", shoe.seed_hash(seed))
    assert status == 1
    assert "NOT match" in out
    assert "35 characters" in err


def test_the_posses_are_those_of_the_printed_lots(capsys):
    night = new_night(format="posses")
    for user in range(1, 10):
        bet(night, user, "2")
    play_round(night)
    _, out, _ = verify(capsys, night.seed)
    seats = [int(seat) for seat in out.rpartition(":")[2].split() if int(seat) <= 9]
    assert [night.player(seat).posse for seat in seats] == [0, 1, 2] * 3
