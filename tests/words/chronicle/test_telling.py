import pytest

from engine.box.faro import Bet
from engine.box.poker_hands import Category
from engine.core import events as ev
from render.pictures.cards.showdown import describe
from render.words.chronicle import tell
from render.words.chronicle.coming_back import news_for
from render.words.chronicle.verdict import verdict
from render.words.narration import log_lines
from tests.words.games import voice_for

CAST = ("jesse_james", "annie_oakley", "wyatt_earp")
DRAFT = [ev.CharacterChosen(seat, character, "D5") for seat, character in enumerate(CAST)]
WORK = [ev.Acted(0, "work", "D5"), ev.Changed(0, "money", 10, "work")]


def voice(language="en"):
    return voice_for(language, characters=CAST)


def turn(seat, *events):
    return [ev.TurnBegan(seat, 1, 1), *events, ev.TurnEnded(seat)]


def fight(kind, seat, rival=None, *, won=True, cards=(("K♠", 13), ("9♦", 9))):
    fighters = (ev.Fighter(seat, *cards[0]), ev.Fighter(rival, *cards[1]))
    return [ev.FightBegan(seat, kind, "D10", rival), ev.FightEnded(kind, fighters, won)]


def robbery(seat, victim):
    loot = [ev.Changed(victim, "money", -20, "rob"), ev.Changed(seat, "money", 20, "rob")]
    return turn(seat, *fight("rob", seat, victim), *loot)


def faro(seat, money):
    punters = (ev.Punter(seat, (Bet("7", 20),)), ev.Punter(1, (Bet("2", 10),)))
    turned = ev.FaroTurned(("2", "7", "A"), punters, "A", "7")
    dealt = [ev.Acted(seat, "faro", "D5"), ev.FaroDealt(seat, turned.shown)]
    return [*dealt, turned, ev.Changed(seat, "money", money, "faro")]


def told(events, *before, computers=()):
    return tell(voice(), events, [*DRAFT, *(e for part in before for e in part)], computers)


def test_a_fight_between_players_is_the_headline_and_says_who_plays_whom():
    events = turn(0, *WORK, *faro(0, 20), *fight("duel", 0, 1), ev.Changed(0, "lp", 2, "duel"))
    text, moments = told(events)
    headline, *_ = text.splitlines()
    assert headline.startswith("### 🔫")
    assert "Jesse James (Ada)" in headline
    assert isinstance(moments[0], ev.FightEnded)


def test_three_games_of_faro_are_one_sentence_and_one_net_change():
    text = told(turn(0, *faro(0, 20), *faro(0, 60), *faro(0, -30))).text
    *_, story, net = text.splitlines()
    assert (story.count("Faro"), "three deals" in story, "$50" in story) == (1, True, True)
    assert story.count("**Bob**") == 1
    assert net == "-# **Ada** +$50"


def test_a_turn_told_in_parts_gets_its_net_change_once_at_the_end():
    *most, last, end = turn(0, *faro(0, 20), *WORK)
    assert "-# **Ada**" not in told(most).text
    assert told([last, end], most).text.endswith("-# **Ada** +$30")


def test_a_deed_that_is_repeated_in_a_later_post_of_its_turn_gets_other_words():
    begun = [ev.TurnBegan(0, 1, 1), *faro(0, 20)]
    first, second = (told(*parts).text.split(". ") for parts in ([begun], [faro(0, 20), begun]))
    assert len({*first, *second}) == 4


def test_a_third_robbery_of_one_victim_is_remembered():
    assert "third time" in told(robbery(0, 1), robbery(0, 1), robbery(0, 2), robbery(0, 1)).text
    assert " time" not in told(robbery(0, 1), robbery(0, 2)).text


def test_revenge_needs_a_wrong_to_avenge():
    assert "for the robbery" in told(robbery(1, 0), robbery(0, 1)).text
    assert "for their last duel" in told(robbery(1, 0), turn(0, *fight("duel", 0, 1))).text
    assert "for the robbery" not in told(robbery(1, 0), robbery(2, 1)).text


def test_a_bank_that_has_never_held_is_remarked_on_until_it_does():
    raid, failure = (turn(0, *fight("bank_guard", 0, won=won)) for won in (True, False))
    assert "3 " in told(raid, raid, raid).text
    assert "first time in 3 raids that the bank has held" in told(failure, raid, raid).text
    assert "raids" not in told(raid, raid, failure).text


def test_whoever_sets_the_sheriff_on_a_rival_is_named_once():
    hunt = [ev.Acted(0, "use_card", "D5"), ev.SheriffMoved(("D4", "D10"))]
    story = told(turn(0, *hunt, *fight("sheriff", 1))).text.splitlines()[-1]
    assert (story.count("**Ada**"), story.count("Sheriff")) == (1, 1)


def test_a_lost_lead_names_both_players_and_why_the_new_leader_leads():
    gold, fame = ev.Changed(0, "lp", 4, "deposit"), ev.Changed(1, "lp", 5, "revel")
    [line] = [x for x in told(turn(1, fame), turn(0, gold)).text.splitlines() if x[0] == "👑"]
    assert all(part in line for part in ("**Ada**", "**Bob**", "5 LP", "cabaret"))


def test_without_the_games_beginning_nothing_is_claimed_about_it():
    text = tell(voice(), turn(1, ev.Changed(1, "lp", 5, "revel"), ev.Changed(1, "wp", 1, "rob")))
    assert "👑" not in text.text
    assert "🪧" not in text.text


def test_a_computer_player_speaks_once_a_turn_and_a_person_never():
    events = turn(0, *fight("bank_guard", 0), *fight("duel", 0, 1))
    assert "💬" not in told(events).text
    [line] = [x for x in told(events, computers=[0, 1]).text.splitlines() if x[0] == "💬"]
    assert line == "💬 **Ada**: “I shall write to the newspaper myself.”"
    assert "💬" not in told(turn(0, *WORK), computers=[0]).text


def test_a_computers_turn_in_a_shared_post_gets_one_line():
    busy = turn(0, *WORK, *faro(0, 20), *fight("bandit", 0))
    lines = told([*turn(2), *busy], computers=[0]).text.splitlines()
    [line] = [x for x in lines if "**Ada**" in x and "🎲" in x and "###" not in x]
    assert "Faro" in line
    assert "bandit" not in line


def test_whoever_lost_a_duel_while_away_reads_that_first_and_the_true_net_change():
    hands = tuple(ev.ShownHand(seat, (), (), Category.PAIR) for seat in (0, 2))
    poker = [ev.Drew(0, 5, "poker"), ev.Showdown("poker", (), hands, (0,), 70)]
    events = [
        *turn(2, *poker, ev.Changed(0, "money", 70, "poker"), *fight("bank_guard", 2)[:1]),
        *turn(1, *fight("duel", 1, 0), ev.Changed(0, "wounds", 1, "fight")),
        *turn(2, *fight("bank_guard", 2)),
    ]
    news = news_for(voice(), 0, events)
    duel, net = news.in_view(0).splitlines()
    assert "K♠ beats 9♦" in duel
    assert net == "Since you last played: +$70, +1 wound."
    assert "$70" in news.in_view(500).splitlines()[1]
    assert "bank" in news.besides(news.in_view(500), 500)


def test_two_plain_deeds_share_a_sentence_and_a_repeated_deed_changes_its_words():
    gold = [ev.Acted(0, "deposit", "D10"), ev.Changed(0, "nuggets", -2, "deposit")]
    errand = turn(0, *WORK, *gold)
    stories = [told(errand, *[errand] * n).text.splitlines()[1] for n in range(3)]
    assert [(story.count("**Ada**"), story.count(", then ")) for story in stories] == [(1, 1)] * 3
    raids = [turn(0, *fight("train_guard", 0))] * 3
    assert len({told(raids[0], *raids[:n]).text.splitlines()[1] for n in range(3)}) == 3


def test_a_gain_of_several_lp_names_its_sources_the_biggest_first():
    gains = [ev.Changed(0, "lp", 1, "story"), ev.Changed(0, "lp", 4, "revel")]
    assert told(turn(0, *gains)).text.endswith("-# **Ada** +5 LP (4 cabaret, 1 story)")


def test_an_arrest_straight_after_a_heist_is_told_as_a_reversal():
    arrest = [*fight("sheriff", 0, won=False), ev.Arrested(0, "D4")]
    assert " But " in told(turn(0, *fight("bank_guard", 0), *arrest)).text
    assert " But " not in told(turn(0, *WORK, *arrest), turn(0, *fight("bank_guard", 0))).text


def test_an_event_and_a_story_say_what_came_of_them():
    event = [ev.Flipped(0, "events", "casing_the_bank"), ev.Placed("outlaw", "D10")]
    story = [ev.Flipped(0, "stories", "grand_opening")]
    story += [ev.Changed(seat, "money", 30, "story") for seat in (0, 2)]
    text = told(turn(0, *WORK, *event, *story)).text
    assert "an outlaw at the bank.\n" in text
    assert "imaginary.* $30 each for **Ada** and **Cleo**.\n" in text


@pytest.mark.parametrize(
    ("cards", "says"),
    [
        ((("9♦", 9), ("K♠", 13)), "(**Bob**'s K♠ beats 9♦)"),
        ((("K♠", 8), ("9♦", 9)), "(**Bob**'s 9♦ beats K♠, weakened to 8)"),
        ((("", 0), ("9♦", 9)), "(**Ada** plays no card)"),
    ],
)
def test_a_fights_cards_are_told_from_the_winners_side(cards, says):
    assert says in told(turn(0, *fight("duel", 0, 1, won=False, cards=cards))).text


def test_the_games_first_legendary_token_is_told_and_then_every_third():
    one, two = (turn(1, ev.LegendaryDrawn(1, count)) for count in (1, 2))
    assert "🪙" in told(one).text
    assert "🪙" not in told(one, one).text
    assert "4 legendary tokens" in told(two, one, one).text


def test_whoever_draws_level_with_the_leader_is_told_once():
    first, second = (turn(seat, ev.Changed(seat, "lp", 4, "revel")) for seat in (0, 1))
    [line] = [x for x in told(second, first).text.splitlines() if x[0] == "👑"]
    assert all(part in line for part in ("**Ada**", "**Bob**", "4 LP"))
    assert "👑" not in told(turn(1, *WORK), first, second).text


def test_money_that_no_sentence_explains_gets_its_cause_in_the_net_change():
    doctor = [ev.Acted(0, "heal", "R1"), ev.Changed(0, "money", -40, "heal")]
    assert told(turn(0, *doctor)).text.endswith("**Ada** −$40")
    busy = [*fight("bank_guard", 0), *fight("train_guard", 0), *fight("duel", 0, 1)]
    assert told(turn(0, *busy, *doctor)).text.endswith("**Ada** −$40 (Doctor)")
    assert told(turn(0, *busy, *WORK, *doctor)).text.endswith("**Ada** −$30 (Doctor −$40)")


def test_tokens_won_at_faro_are_told_with_the_game_though_it_lost_money():
    text = told(turn(0, *faro(0, -40), ev.LegendaryDrawn(0, 3))).text
    assert "3 legendary tokens" in text.splitlines()[1]
    assert "🪙" not in text


def test_a_win_on_the_tiebreak_says_so():
    scores = [ev.Score(seat=seat, place=seat + 1, total=20, track=20) for seat in (0, 1)]
    assert "in front" not in verdict(voice(), scores, [])
    assert "**Bob** ended on the same total" in verdict(voice(), scores, [])


def test_the_final_score_explains_a_win_from_behind_and_the_biggest_leap():
    scores = [
        ev.Score(seat=1, place=1, total=21, track=14, legendary=5, money=2),
        ev.Score(seat=2, place=2, total=20, track=10, legendary=10),
        ev.Score(seat=0, place=3, total=19, track=19),
    ]
    assert verdict(voice(), scores, [ev.Changed(1, "lp", 14, "poker")]) == (
        "When play ended, **Ada** had 19 LP and **Bob** 14. "
        "Then the final scoring gave **Bob** 7 LP more, 5 of them for hidden legendary tokens. "
        "The biggest leap was **Cleo**'s: 10 LP for hidden legendary tokens. "
        "In play, the winner's best earner was gambling."
    )


def details(*events):
    return "\n".join(log_lines(voice(), events))


def test_a_die_that_an_ability_rolls_at_faro_is_not_the_cause_of_a_lost_bet():
    roll = [ev.Used(0, "soapy_smith"), ev.Rolled(0, ("gravel",))]
    text = details(*faro(0, -20), *roll)
    assert text.endswith("**Ada**: −$20 lost by betting; gravel rolled thanks to *Soapy Smith*.")


def test_a_storys_cards_are_not_drawn_for_the_sheriffs_fight_that_follows():
    story = [ev.Flipped(0, "stories", "prices_rise"), ev.Drew(0, 2, "story")]
    assert "for the fight" not in details(*story, ev.SheriffMoved(("D5",)), *fight("sheriff", 0))
    assert "for the fight" in details(*story, *fight("story", 0))


@pytest.mark.parametrize(
    ("events", "says"),
    [
        (fight("duel", 1, 0, won=False, cards=[("9♠", 9)] * 2), "Jesse James's ability wins a tie"),
        (fight("bandit", 0, won=False, cards=[("9♠", 9)] * 2), "the foe wins a tie"),
        (
            [ev.Used(0, "carbine"), ev.Rolled(0, ("gravel",)), fight("bandit", 0, won=False)[1]],
            "the die of the Carbine decides",
        ),
    ],
)
def test_a_fight_that_the_higher_card_did_not_decide_says_what_did(events, says):
    assert says in details(*events)


def test_equal_poker_hands_name_the_cards_that_decided():
    hands = (
        ev.ShownHand(0, ("K♠", "4♦"), (), Category.PAIR),
        ev.ShownHand(1, ("K♥", "Q♦"), (), Category.PAIR),
    )
    shown = ev.Showdown("poker", ("K♦", "9♣", "5♠"), hands, (1,), 70)
    assert "(a pair each; Q beats 9)" in details(shown)


def test_a_wild_two_is_called_wild_unless_the_dealer_holds_it():
    hands = (
        ev.ShownHand(0, ("K♠", "2♥"), (), Category.THREE_OF_A_KIND),
        ev.ShownHand(None, ("2♣", "Q♦"), (), Category.HIGH_CARD),
    )
    shown = ev.Showdown("poker", ("K♦", "9♣", "5♠"), hands, (0,), 70)
    for text in (details(shown), describe(voice(), shown)):
        assert "K♠ 2♥ (wild)" in text
        assert "2♣ Q♦" in text


def test_a_post_of_several_turns_tells_no_lead_that_is_already_lost():
    first, second = (turn(seat, ev.Changed(seat, "lp", 4 + seat, "revel")) for seat in (0, 1))
    [line] = [x for x in told([*first, *second]).text.splitlines() if x[0] == "👑"]
    assert "5 LP" in line
