import re
from typing import get_args

import pytest

from engine.box.faro import Bet
from engine.box.poker_hands import Category
from engine.core import events as ev
from engine.core.questions import MAN_IN_BLACK
from render.words import LANGUAGES
from render.words.chronicle.front_page import headlines
from render.words.narration import TELLERS, log_lines
from tests.words.games import LONG_NAMES, SEEDS, narrate, played, voice_for

each_language = pytest.mark.parametrize("language", LANGUAGES)

GOLD_RUN = [
    ev.TurnBegan(0, 5, 2),
    ev.TrainMoved("C9"),
    ev.Changed(0, "money", 20, "income"),
    ev.Acted(0, "move", "V13"),
    ev.Moved(0, ("V13", "V8", "V3"), "ride"),
    ev.Acted(0, "move", "V3"),
    ev.Moved(0, ("V3", "V4", "D10"), "ride"),
    ev.Acted(0, "deposit", "D10"),
    ev.Changed(0, "nuggets", -2, "deposit"),
    ev.Changed(0, "money", 40, "deposit"),
    ev.Changed(0, "lp", 2, "deposit"),
    ev.TurnEnded(0),
]
BANDIT = (ev.Fighter(0, "K♠", 13), ev.Fighter(None, "3", 2))
SHOOTOUT = [
    ev.Acted(0, "move", "D7"),
    ev.Moved(0, ("D7", "X1"), "ride"),
    ev.FightBegan(0, "bandit", "X1"),
    ev.CardsRevealed("bandit", BANDIT),
    ev.Changed(0, "wounds", 2, "fight_card"),
    ev.FightEnded("bandit", BANDIT, True),
    ev.Used(0, "shotgun"),
    ev.Drew(0, 1, "item"),
    ev.SawCards(0, ("Q♦",), "drew"),
    ev.Removed("bandit", "X1"),
    ev.Changed(0, "lp", 1, "bandit"),
]


def told(events, language="en"):
    return narrate(voice_for(language), ev.public_events(events)).replace("\xa0", " ")


def test_every_kind_of_event_has_a_teller():
    assert set(TELLERS) == set(get_args(ev.Event))


def test_a_turn_of_riding_and_selling_is_one_line():
    assert told(GOLD_RUN) == (
        "🏦 **Ada** rides to the bank (D10) and sells gold: +2 LP, +$40, −2 nuggets."
    )
    assert told(GOLD_RUN, "de") == (
        "🏦 **Ada** reitet zur Bank (D10) und verkauft Gold: +2 LP, +40 $, −2 Nuggets."
    )


def test_the_log_keeps_the_income_the_train_and_each_ride():
    assert log_lines(voice_for("en"), GOLD_RUN)[:3] == [
        "### Round 2: **Ada**",
        "🌅 The train moves to the hideout (C9). **Ada** takes income: +$20.",
        "🐎 **Ada** rides to V3 (Spike's View).",
    ]


def test_a_side_effect_of_a_fight_is_told_with_its_source():
    assert told(SHOOTOUT) == (
        "🔫 **Ada** rides to the hideout (X1) and beats a bandit (K♠ against 3): "
        "+1 LP; +2 wounds due to the foe's card; +1 card thanks to *Shotgun*."
    )


def test_a_fight_that_is_cut_off_reads_as_under_way():
    assert told(SHOOTOUT[:3]) == "🔫 **Ada** rides to the hideout (X1) and fights a bandit."


def test_the_end_of_a_fight_told_alone_names_both_sides():
    fighters = (ev.Fighter(0, "9♣", 9), ev.Fighter(MAN_IN_BLACK, "Q", 12))
    assert told([ev.FightEnded("duel", fighters, False)], "de") == (
        "🔫 **Ada** verliert gegen den **Mann in Schwarz** (9♣ gegen Q)."
    )


def test_purchases_share_a_verb():
    bought = [ev.ItemChanged(0, item, "gained") for item in ("mule", "whiskey")]
    bought.insert(1, ev.ItemChanged(0, "mule", "upgraded"))
    events = [ev.Acted(0, "buy", "D1"), ev.Changed(0, "money", -70, "shop"), *bought]
    assert told(events) == "🛒 **Ada** buys *Mule+* and *Whiskey*: −$70."


def test_a_showdown_names_the_winning_hand_and_the_best_one_beaten():
    hands = (
        ev.ShownHand(0, ("K♠", "4♦"), (), Category.PAIR),
        ev.ShownHand(1, ("9♠", "9♦"), (), Category.THREE_OF_A_KIND),
    )
    assert told([ev.Showdown("poker", ("K♦", "9♣", "5♠"), hands, (1,), 70)]) == (
        "♦️ **Bob** takes the $70 pot (three of a kind against a pair)."
    )


def test_a_round_of_faro_shows_the_bets_and_the_two_cards():
    turned = ev.FaroTurned(("3", "7", "K"), (ev.Punter(0, (Bet("K", 20),)),), "7", "K")
    assert told([turned, ev.Changed(0, "money", 20, "faro")]) == (
        "🎲 **Ada** bets $20 on K. Bets on **7** lose, and bets on **K** win. "
        "**Ada**: +$20 won by betting."
    )


def test_only_its_owner_hears_a_secret():
    voice = voice_for("en")
    assert narrate(voice, SHOOTOUT, 0).endswith("🔒 You drew Q♦.")
    assert narrate(voice, SHOOTOUT, 1) == told(SHOOTOUT)


def test_secrets_passed_to_public_narration_by_mistake_change_nothing():
    voice, events = voice_for("en"), played(SEEDS[0]).events
    public = ev.public_events(events)
    assert len(public) < len(events)
    assert log_lines(voice, events) == log_lines(voice, public)


def test_a_turn_in_which_nothing_happens_tells_nothing():
    assert told([*GOLD_RUN[:3], ev.TurnEnded(0)]) == ""


def test_lp_past_the_wanted_tracks_end_are_not_told_as_the_turns_scoring():
    events = [ev.Acted(0, "heist_train", "F1"), ev.Changed(0, "lp", 1, "wanted")]
    assert told([*events, ev.Changed(0, "lp", 3, "wanted"), ev.TurnEnded(0)]).splitlines() == [
        "💰 **Ada** holds up the train: +1 LP from the Wanted track.",
        "⭐ **Ada** is Wanted and still at large: +3 LP.",
    ]


@each_language
@pytest.mark.parametrize("seed", SEEDS)
def test_whole_games_are_logged_in_clean_markdown(language, seed):
    game = played(seed)
    voice = voice_for(language, game.end, LONG_NAMES)
    for line in log_lines(voice, ev.public_events(game.events)):
        assert not re.search(r"[{}]|\w_\w|None|  |\(\)|\.\.", line), line
        assert line.count("**") % 2 == 0


@each_language
def test_narration_may_begin_and_end_at_any_event(language):
    game = played(SEEDS[0])
    voice = voice_for(language, game.end)
    for start in range(len(game.events)):
        assert "None" not in narrate(voice, game.events[start : start + 3], 0)


def finish(*totals):
    places = [1 + sum(other > total for other in totals) for total in totals]
    scores = zip(places, totals, strict=True)
    return ev.GameOver(
        tuple(ev.Score(seat=n, place=p, total=t, track=t) for n, (p, t) in enumerate(scores))
    )


def test_the_paper_leads_with_the_winner_and_reports_only_what_happened():
    assert headlines(voice_for("en"), [*GOLD_RUN, ev.Arrested(1, "D4"), finish(20, 15)]) == [
        (
            "Ada Becomes a Legend",
            "With 20 LP, 5 clear of Bob. Chief claim to fame: selling gold, 2 LP.",
        ),
        ("Bob Behind Bars", "The law caught up in the end."),
        ("Gold Fever!", "Ada laid 2 nuggets on the bank's scales."),
    ]


@pytest.mark.parametrize(
    ("events", "title"),
    [
        ([finish(16, 15)], "Ada Wins by a Whisker"),
        ([ev.Changed(1, "lp", 6, "revel"), finish(20, 15)], "Ada Rides In from Behind"),
        ([finish(15, 15)], "The West Is Big Enough for All of Them"),
    ],
)
def test_the_lead_story_says_how_the_game_was_won(events, title):
    assert headlines(voice_for("en"), events)[0].title == title


@each_language
def test_whole_games_fill_a_front_page_in_plain_text(language):
    for game in map(played, SEEDS):
        found = headlines(voice_for(language, game.end), ev.public_events(game.events))
        assert len(found) == 4
        assert "*" not in "".join(title + text for title, text in found)


def test_exploring_is_named_even_when_told_from_the_payment_on():
    events = [ev.Discarded(0, ("7♣", "K♦"), "frontier"), ev.Changed(0, "lp", 2, "frontier")]
    assert narrate(voice_for("en"), events, 0).startswith("🧭 **Ada** explores: +2 LP")


def test_a_discard_is_not_credited_with_what_follows_it():
    events = [ev.Discarded(0, ("5♦",), "limit"), ev.Changed(0, "lp", 2, "wanted")]
    discard, points = narrate(voice_for("en"), events, seat=0).splitlines()
    assert ("LP" in discard, "+2 LP" in points) == (False, True)
