"""Sentences that were once false, or needed the rulebook, each in an arranged position."""

import pytest

from engine.box.faro import Bet
from engine.box.rewards import Reward
from engine.core import events as ev
from engine.core.names import told_apart
from render.words import plain_name
from render.words.narration.results import result_line
from render.words.overview.board_text import board_text
from render.words.questions.choices import label, none_label, warning_line
from render.words.questions.prompts import prompt
from tests.engine.scene import Scene
from tests.words.games import NAMES, narrate, played, voice_for


@pytest.fixture
def scene():
    return Scene()


def voice(scene, language="en", names=NAMES):
    return voice_for(language, scene.match.public_view(), names, content=scene.content)


def labelled(scene, player, key, **options):
    view = scene.match.view(player.seat)
    [choice] = [choice for choice in view.question.choices if choice.key == key]
    return label(voice(scene, **options), view, choice)


def warned(scene, player):
    view = scene.match.view(player.seat)
    return warning_line(voice(scene), view, view.question.choices)


def asked(scene, player):
    return prompt(voice(scene), scene.match.view(player.seat))


def told(scene, player=None):
    if player:
        return narrate(voice(scene), scene.history, player.seat)
    return narrate(voice(scene), ev.public_events(scene.history))


def test_a_sale_that_the_purse_cuts_says_so_before_and_after(scene):
    ada = scene.player(at="D10", money=70, nuggets=4)
    assert labelled(scene, ada, "deposit:4") == (
        "Sell 4 nuggets",
        "You get 4 LP and $50 · ⚠ Wastes $30: you can hold only $120",
    )
    assert labelled(scene, ada, "deposit:2").description == "You get 2 LP and $40"
    assert warned(scene, ada) == (
        "⚠ You can hold only $120: **Sell 4 nuggets** wastes $30 and **Rob the bank** wastes $30."
    )
    scene.play(ada, "deposit:4")
    assert told(scene).endswith("+4 LP, +$50, −4 nuggets; $30 lost over the limit of $120.")


def test_a_pot_or_a_jackpot_that_may_not_fit_is_warned_of_once(scene):
    ada = scene.player(at="D5", money=100)
    assert warned(scene, ada) == "⚠ You can hold only $120: a win may not fit."
    scene.play(ada, "faro")
    assert warned(scene, ada) == "⚠ You can hold only $120: a win may not fit."


def test_nothing_is_warned_of_with_room_to_spare(scene):
    assert warned(scene, scene.player(at="D5", money=30)) == ""


def test_switching_from_a_loaded_mule_warns_of_the_nuggets_that_fall_off(scene):
    ada = scene.player(items="mule mustang", nuggets=6)
    assert "⚠ Wastes 2 nuggets" in labelled(scene, ada, "equip:mustang").description


def test_a_robbery_names_this_victims_loot_and_the_victim_hears_the_stakes(scene):
    ada = scene.player(hand="K♠ 4♠", money=100)
    bob = scene.player(hand="5♠", money=80, nuggets=3)
    assert labelled(scene, ada, "rob:1").description.startswith(
        "Win: 1 Wanted point, and then 2 nuggets or $20 · ⚠ Leaves $20 behind"
    )
    scene.play(ada, "rob:1", "K♠")
    assert asked(scene, bob).endswith(
        "If you lose: +1 wound, +1 card, −2 nuggets or −$20, as they choose."
    )


def test_one_who_is_being_arrested_hears_what_it_would_cost(scene):
    ada, bob = scene.player(hand="K♠", mp=1), scene.player(hand="5♠", wp=4, money=50, nuggets=1)
    scene.play(ada, "arrest:1")
    assert asked(scene, bob).endswith(
        "If you lose: jail, −$30, −4 Wanted points, −1 nugget, +1 wound, +1 card."
    )


def test_tokens_that_go_straight_back_are_not_told_as_gained(scene):
    ada = scene.player(at="F39", hand="K♠", legendary=[4, 4, 4])
    scene.frontier("F39", 0, Reward(legendary=2))
    scene.play(ada, "frontier")
    text = told(scene, ada)
    assert "2 more legendary tokens drawn, but only the best 3 are kept" in text
    assert "+2 legendary" not in text
    assert "4 + 4 + 4, so you have 12 LP in all" in text


def test_an_upgraded_gift_is_described_by_its_upgraded_side(scene):
    ada = scene.player(at="F39", hand="K♠")
    scene.frontier("F39", 0, Reward(item="mount", upgraded=True))
    scene.play(ada, "frontier")
    assert labelled(scene, ada, "mustang") == ("Mustang+", "Move up to 5 steps · 2 LP at the end")


def test_a_reaction_is_offered_with_what_the_cards_count_as(scene):
    ada = scene.player(at="D10", hand="K♣ 6♠", items="revolver+")
    scene.npc_strength("A")
    scene.play(ada, "heist_bank", "K♣")
    assert asked(scene, ada).endswith(
        "**Your K♣ against their A.** Theirs counts as K (Revolver+). As it stands, you lose. "
        "Do you react?"
    )


def test_the_trains_handicap_is_still_named_after_a_void_fight(scene):
    ada = scene.player(at=scene.content.layout.train_stops[0], hand="A♠ K♠ 5♠")
    scene.encounter(fight=2, edge=1, win=Reward(wp=1))
    scene.npc_plays("10")
    scene.play(ada, "heist_train", "A♠")
    assert scene.events(ev.FightVoided)
    assert "Your card counts 1 less." in asked(scene, ada)


def test_each_faro_card_is_followed_by_what_it_paid(scene):
    ada = scene.player(at="D5", money=40, gp=1)
    scene.faro("3 7 K", "3 7 K A")
    scene.play(ada, "faro", "bet:7:20", "bet:K:10", "stay")
    second, _, jackpot = told(scene).partition("Bonus round")
    assert "+$20" in second
    assert "+$30" in jackpot
    assert "+$20" not in jackpot


def test_guests_join_a_named_game_and_the_hosts_cut_has_its_reason():
    events = [ev.Joined(1, "faro"), ev.Joined(2, "faro"), ev.Changed(0, "money", 10, "faro")]
    assert narrate(voice_for("en"), events) == (
        "🎲 **Bob** and **Cleo** join the Faro game. **Ada**: +$10 for hosting guests."
    )


def test_a_players_last_poker_hand_shows_its_showdown_however_short_the_room(scene):
    ada = scene.player(at="D5", money=20, hand="A♠ A♥")
    scene.state.turn.actions = 1
    scene.play(ada, "poker")
    question = scene.question(ada)
    scene.history.clear()
    scene.play(ada, ["A♠", "A♥"])
    line = result_line(voice(scene), 0, scene.history, question, ("A♠", "A♥"), limit=170)
    assert "Hands: **Ada** A♠ A♥, dealer" in line


def test_an_event_without_effect_says_so_and_an_ability_that_unlocks_is_told(scene):
    ada = scene.player(at="R3", money=30, lp=4, character="bass_reeves")
    scene.state.markers["lp"] = [5]
    scene.event(sheriff_steps=3, title={"en": "A Tip"})
    scene.play(ada, "revel:1")
    assert told(scene).splitlines() == [
        "💃 **Ada** revels at the cabaret: +1 LP, −$30. ✨ **Ada** has reached 5 LP, which unlocks "
        "their ability. It reads: *Draw a card at the start of your turn.*",
        "📜 Event: *A Tip*. Nobody is Wanted, so the Sheriff stays where he is.",
    ]


def test_a_reward_that_comes_with_a_choice_is_named_and_counted(scene):
    ada = scene.player(at="F39", hand="K♠", money=90)
    scene.frontier("F39", 0, Reward(money=20, choice=(Reward(mp=1), Reward(lp=1))))
    scene.play(ada, "frontier")
    assert asked(scene, ada).endswith("You get $20 as well.")
    assert "also pays $10 · ⚠ Wastes $10" in labelled(scene, ada, "reward:0").description


def test_a_guest_is_asked_money_or_cards_in_those_words(scene):
    ada, bob = scene.player(at="D5", money=20), scene.player(at="D5", money=10)
    scene.faro("3 7 K", "3 7 K A")
    scene.play(ada, "faro")
    scene.play(bob, "bet:7:10", "stay")
    assert asked(scene, bob).startswith("**If you win, you get a bonus: money or cards?**")
    assert labelled(scene, bob, "gambler_cards").label == "Bonus in cards"
    assert none_label(voice(scene), scene.match.view(1)) == "Bonus in money"


def test_two_people_of_one_name_get_different_buttons(scene):
    ada, *_ = scene.player(hand="K♠"), scene.player(), scene.player()
    names = ("Ada", "Sam", "sam\N{ZERO WIDTH SPACE}")
    titles = [labelled(scene, ada, f"rob:{seat}", names=names).label for seat in (1, 2)]
    assert titles == ["Rob Sam #1", "Rob sam #2"]


@pytest.mark.parametrize(
    "names",
    [["Sam", "Sam", "Sam #1"], ["W" * 32] * 6, ["🤠" * 32] * 2, ["W" * 31 + "a", "W" * 31 + "b"]],
)
def test_names_stay_apart_as_they_are_shown(names):
    shown = [plain_name(name) for name in told_apart(names)]
    assert len(set(shown)) == len(names)
    assert told_apart(shown) == tuple(shown)


def test_a_player_cannot_pass_for_the_man_in_black():
    assert voice_for("en", names=("Man in Black", "Bob")).name(0) == "Man in Black #1"


def test_the_text_board_of_a_finished_game_leads_with_the_final_scores():
    end = played(0).end
    assert board_text(voice_for("en", end), end)[0].splitlines()[1].startswith("🥇")


def test_an_attacker_whom_nobody_resists_is_not_said_to_have_played_no_card(scene):
    ada, _ = scene.player(hand="K♠"), scene.player()
    scene.play(ada, "duel:1")
    assert "and wins (unopposed): +2 LP, K♠ discarded." in told(scene)


def test_a_bank_robber_is_warned_that_a_marshal_point_will_not_last(scene):
    ada = scene.player(at="D10", hand="K♠")
    scene.npc_plays("A")
    scene.play(ada, "heist_bank")
    assert labelled(scene, ada, "reward:1").description.startswith("⚠ Lost again when this heist")


def test_a_result_with_no_room_for_its_deeds_is_still_the_true_sum():
    events = [
        *(ev.Acted(0, "deposit", "D10"), ev.Changed(0, "money", 40, "deposit")),
        *(ev.Acted(0, "revel", "R3"), ev.Changed(0, "money", -30, "revel")),
        ev.Changed(0, "lp", 1, "revel"),
    ]
    assert (
        result_line(voice_for("en"), 0, events, limit=40) == "🧮 In all for **Ada**: +1 LP, +$10."
    )


def test_a_destination_promises_only_the_nuggets_that_will_be_picked_up(scene):
    ada = scene.player(at="D6", hand="2♣", nuggets=3)
    scene.state.nuggets["D7"] = 2
    assert labelled(scene, ada, "move:D7").description == (
        "Pick up 1 nugget · ⚠ Leaves 1 nugget behind: you can carry only 4 nuggets"
    )
    scene.play(ada, "use_card:2♣")  # Saddle Up, which is no Move
    assert labelled(scene, ada, "D7").description == ""
    scene.play(ada, "D7")
    assert ada.nuggets == 3


def test_the_shortest_result_still_says_that_an_ability_has_unlocked(scene):
    ada = scene.player(at="D10", nuggets=2, lp=4)
    scene.play(ada, "deposit:2")
    events = [*scene.history, ev.Acted(0, "work", "D10"), ev.Changed(0, "money", 10, "work")]
    line = result_line(voice(scene), 0, events, limit=115)
    assert line.startswith("🧮 In all")
    assert line.endswith("has reached 5 LP, which unlocks their ability.")


def test_a_hosts_cut_that_a_full_purse_loses_is_named():
    events = [ev.Joined(1, "faro"), ev.OverLimit(0, "money", 10, 120, "faro")]
    assert "$10 for hosting guests lost over the limit" in narrate(voice_for("en"), events)
    events.append(ev.OverLimit(0, "money", 20, 120, "faro"))
    assert narrate(voice_for("en"), events).endswith("**Ada**: $30 lost over the limit of $120.")


def test_a_short_result_tells_how_the_sheriff_fared_against_a_rival(scene):
    ada = scene.player(at="D10", hand="4♦", wp=1)
    scene.player(at="D5", wp=2, money=80, wounds=3)
    scene.play(ada, "use_card:4♦")
    question = scene.question(ada)
    [there] = [choice.key for choice in question.choices if choice.space == "D5"]
    scene.history.clear()
    scene.play(ada, there)
    whole = result_line(voice(scene), 0, scene.history, question, (there,), limit=999)
    line = result_line(voice(scene), 0, scene.history, question, (there,), len(whole) - 1)
    assert "behind bars" in line
    assert "$40" not in line


def test_a_faro_result_loses_the_guests_news_before_its_own_sources():
    punters = (ev.Punter(0, (Bet("K", 20),)), ev.Punter(1, (Bet("7", 20),)))
    events = [
        ev.Joined(1, "faro"),
        ev.Changed(0, "money", 10, "faro"),
        ev.FaroTurned(("3", "7", "K"), punters, "7", "K"),
        ev.Changed(1, "money", -20, "faro"),
        ev.Changed(0, "money", 20, "faro"),
    ]
    whole = result_line(voice_for("en"), 0, events, limit=999)
    line = result_line(voice_for("en"), 0, events, limit=len(whole) - 1)
    assert "Bob" not in line
    assert line.endswith("+$10 for hosting guests; +$20 won by betting.")
