"""The default plan looks after its owner, and plans that people had changed stay as they were."""

import sqlite3
from importlib.resources import files

import pytest

from data.store import preferences
from engine.assist.orders import with_orders
from engine.assist.plan_answers import planned_answer
from engine.assist.plans import Plan
from tests.engine.scene import BOX, Scene

CAREFUL, BOLD = Plan(), Plan(careful=())


def invited(game, **guest):
    scene = Scene()
    host, guest = scene.player(at="D5", hand="2♣ 3♣", money=50), scene.player(at="D2", **guest)
    scene.play(host, game)
    return scene, guest


def answer(scene, player, plan):
    return planned_answer(BOX, scene.match.view(player.seat), plan)


@pytest.mark.parametrize(
    ("game", "hand", "money", "joins"),
    [
        ("poker", "K♥ 7♦", 90, True),
        ("poker", "", 10, True),
        ("poker", "K♥", 50, False),
        ("poker", "K♥ 7♦", 100, False),
        ("faro", "K♥", 110, True),
        ("faro", "K♥", 120, False),
    ],
)
def test_it_joins_unless_that_costs_its_last_card_or_cannot_pay(game, hand, money, joins):
    scene, guest = invited(game, hand=hand, money=money)
    assert (answer(scene, guest, CAREFUL) != ("pass",)) == joins
    assert answer(scene, guest, BOLD) != ("pass",)
    assert answer(scene, guest, with_orders(CAREFUL, {game: "join"})) != ("pass",)


def test_it_keeps_its_best_card_out_of_a_poker_hand():
    scene = Scene()
    host = scene.player(at="D5", hand="2♣ 3♣", money=50)
    guest = scene.player(at="D2", hand="Q♥ 7♦", money=50)
    scene.deck("4♠ 5♣ Q♠ Q♦ Q♣ 9♠")
    scene.play(host, "poker")
    scene.play(guest, "join")
    assert "Q♥" in answer(scene, guest, BOLD)
    assert "Q♥" not in answer(scene, guest, CAREFUL)


def test_plans_at_one_table_back_different_shown_ranks():
    scene = Scene()
    host, *guests = (scene.player(at="D5", money=60) for _ in range(4))
    scene.faro("4 9 Q", "4 9 Q K")
    scene.play(host, "faro")
    bets = {answer(scene, guest, CAREFUL) for guest in guests}
    assert bets == {("bet:4:20",), ("bet:9:20",), ("bet:Q:20",)}


def test_only_habits_that_were_never_changed_become_careful():
    db = sqlite3.connect(":memory:")
    db.execute("CREATE TABLE preferences (user_id INTEGER PRIMARY KEY, body BLOB NOT NULL)")
    rows = [(1, b'{"dm":true}'), (2, b'{"plan":{"keep":30}}'), (3, b"damaged")]
    db.executemany("INSERT INTO preferences VALUES (?, ?)", rows)
    folder = files("data.store").joinpath("migrations")
    (script,) = (file for file in folder.iterdir() if "careful_plans" in file.name)
    db.executescript(script.read_text())
    found = preferences.load(db, [1, 2])
    assert (found[1].plan, found[2].plan) == (CAREFUL, Plan(keep=30, careful=()))
    db.close()
