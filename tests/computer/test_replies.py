"""A computer player asked to defend, to gamble, or to choose."""

from engine.box.rewards import Reward, either
from tests.computer.playing import decision, picks


def test_it_defends_its_freedom_with_its_best_card(scene):
    marshal = scene.player(hand="J♠", mp=1)
    outlaw = scene.player(hand="2♥ 8♥ A♥", wp=7)
    scene.play(marshal, "arrest:1")
    assert picks(scene, outlaw) == "A♥"


def test_it_keeps_a_useful_card_out_of_a_fight_it_cannot_win(scene):
    ann, bob = scene.player(hand="J♠"), scene.player(hand="2♠ 3♥")
    scene.play(ann, "duel:1")
    assert picks(scene, bob) == "give_up"


def test_it_sticks_em_up_only_when_that_turns_the_fight(scene):
    ann = scene.player(at="D7", hand="9♠ 6♥")
    scene.bandits("X1")
    scene.npc_strength("10")
    scene.play(ann, "move:X1", "9♠")
    assert picks(scene, ann) == "stick_em_up"


def test_it_joins_faro_with_two_bets_on_different_shown_ranks_and_stays(scene):
    host, guest = scene.player(at="D5", money=10), scene.player(at="D2", money=60)
    scene.faro("4 9 Q", "4 9 Q K")
    scene.play(host, "faro")
    given = []
    for _ in range(3):
        given.append(picks(scene, guest))
        scene.play(guest, given[-1])
    assert given == ["bet:9:20", "bet:Q:20", "stay"]


def test_it_joins_poker_and_plays_the_cards_that_fit_the_flop(scene):
    host = scene.player(at="D5", money=10)
    guest = scene.player(at="D2", money=10, hand="7♥ 7♦ A♠")
    scene.deck("3♦ 4♦ 7♠ 9♣ Q♥")
    scene.play(host, "poker")
    assert picks(scene, guest) == "join"
    scene.play(guest, "join")
    assert picks(scene, guest) == "7♥ 7♦"
    assert decision(scene, guest).reason.amount > 70


def test_it_discards_the_cards_it_will_miss_least(scene):
    ann = scene.player(hand="A♠ K♠ Q♠ 5♠ 5♣ 9♥ 2♠")
    scene.play(ann, "end_turn")
    assert picks(scene, ann) == "5♠ 5♣"


def test_a_marshal_does_not_take_a_wanted_point(scene):
    marshal = scene.player(hand="A♠", mp=5)
    scene.play(marshal, "use_card:A♠")
    (choice,) = scene.question(marshal).pick(decision(scene, marshal).answer)
    assert choice.reward == Reward(mp=1)


def test_it_passes_over_money_that_its_purse_cannot_hold(scene):
    ann = scene.player(at="F12", hand="K♠", money=120)
    scene.frontier("F12", 3, either(Reward(money=100), Reward(cards=1)))
    scene.play(ann, "frontier")
    if scene.asked(ann) == "frontier":
        scene.play(ann, "K♠")
    (choice,) = scene.question(ann).pick(decision(scene, ann).answer)
    assert choice.reward == Reward(cards=1)


def test_a_wanted_player_sends_the_sheriff_away_from_themselves(scene):
    ann = scene.player(at="D6", hand="4♠", wp=5)
    scene.play(ann, "use_card:4♠")
    assert scene.content.board.distance(picks(scene, ann), "D6") >= 4


def test_a_hint_on_a_reward_says_what_it_is_good_for(scene):
    ann = scene.player(at="D7", hand="A♠", mp=2)
    scene.bandits("X1")
    scene.npc_strength("5")
    scene.play(ann, "move:X1")
    assert decision(scene, ann).reason.code == "marshal_point"
