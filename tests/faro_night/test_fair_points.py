"""Which nights score, and that what the table says agrees with what it does."""

import re

import pytest

from engine.faro_night import betting, build_views, dealer, shoe
from engine.faro_night.house import PosseRole
from render.faro_night import private_text, public_text
from render.faro_night.dealer import regular_line
from render.words import words_for
from services.faro_night import scoring
from tests.discord.harness import DAY, labels, privately, reply_to
from tests.faro_night import saloon
from tests.faro_night.blank_pictures import server
from tests.faro_night.scenes import bet, new_night, order, play_round, random_night, skip_to
from tests.faro_night.test_coming_back import quick_night

__all__ = ["server"]

ENGLISH, GERMAN = words_for("en"), words_for("de")
ROLES = (PosseRole(1, "Law"), PosseRole(2, "Outlaws"))


def played(people=3, rounds=5, bet_in=5, ended_after=None, roles=(), **options):
    night = new_night(rounds=rounds, **options)
    while night.phase != "over":
        for user, role in zip(range(1, people + 1), roles or [0] * people, strict=True):
            if night.round <= bet_in or user == 1:
                betting.play(night, user, "", betting.Move("place", 0, 0, order(night)[1]), [role])
        play_round(night)
        if night.round - 1 == ended_after:
            dealer.end(night)
    return build_views.public_view(night)


@pytest.mark.parametrize(
    ("how", "counts"),
    [
        ({}, True),
        ({"bet_in": 3}, True),
        ({"bet_in": 2}, False),
        ({"people": 2, "regulars": 3}, False),
        ({"rounds": 4}, False),
        ({"rounds": 8, "bet_in": 8, "ended_after": 6}, False),
        ({"format": "posses", "posses": ROLES, "roles": [1, 1, 2]}, True),
        ({"format": "posses", "posses": ROLES, "roles": [1, 1, 1]}, False),
    ],
)
def test_a_night_counts_if_it_is_long_enough_played_out_and_among_rivals(how, counts):
    assert scoring.counts(played(**how)) == counts


@pytest.mark.parametrize(("rounds", "said"), [(4, "It doesn't count"), (5, "It counts for")])
def test_the_opening_says_whether_the_night_can_count(rounds, said):
    options = new_night(rounds=rounds).options
    assert said in public_text.opening(ENGLISH, options, "", offer_thread=False)


@pytest.mark.usefixtures("short_nights_count")
async def test_a_person_scores_in_two_nights_a_day(server, ann, bob, cat):
    dee = server.member("Dee")
    for others in ((bob, cat), (bob, cat), (bob, dee)):
        await quick_night(server, ann, *others)
    assert "No points for Ann and Bob" in saloon.public_text(server)
    await saloon.open_night(server, ann, rounds=1, seconds=15)
    assert "for the glory alone" in (await saloon.sit(server, ann)).content
    await saloon.finish_round(server, step=10)
    await server.jump(DAY)
    await quick_night(server, ann, bob, cat)
    nights = saloon.sql(server, "SELECT name, count(*) FROM faro_placings GROUP BY 1")
    assert nights == [("Ann", 3), ("Bob", 3), ("Cat", 3), ("Dee", 1)]


async def round_of(server, *members):
    for member in members:
        await saloon.bet(server, member, saloon.coming(server)[1])
    await saloon.finish_round(server, step=10)


async def end_night(server, member):
    await server.slash(member, "faro-night end")
    return privately(await server.press(member, "End the night"))


async def test_a_host_cannot_void_the_points_unless_all_agree_in_time(server, bob, cat):
    host = server.member("Mo", moderator=True)
    await saloon.open_night(server, host, rounds=5, seconds=15)
    await round_of(server, host, bob, cat)
    for _ in range(2):
        assert "asked the others" in await end_night(server, host)
    assert [len(server.pings(each)) for each in (host, bob, cat)] == [0, 1, 1]
    assert "Not everyone" in privately(await server.press(bob, "Agree"))
    assert "Nobody is asking" in privately(await server.press(server.member("Dee"), "Agree"))
    for _ in range(2):
        await round_of(server, host, bob, cat)
    assert "Nobody is asking" in privately(await server.press(cat, "Agree"))
    for _ in range(2):
        await round_of(server, host, bob, cat)
    assert saloon.sql(server, "SELECT count(*) FROM faro_placings") == [(3,)]


@pytest.mark.parametrize("how", ["agreed", "gone", "moderator", "too short"])
async def test_a_night_ends_early_if_nobody_at_the_table_loses_by_it(server, ann, bob, cat, how):
    await saloon.open_night(server, ann, rounds=4 if how == "too short" else 5, seconds=15)
    await round_of(server, ann, bob, cat)
    if how == "gone":
        await round_of(server, ann)
    await end_night(server, server.member("Mo", moderator=True) if how == "moderator" else ann)
    if how == "agreed":
        await server.press(bob, "Agree")
        await server.restart()
        await server.press(cat, "Agree")
    assert saloon.sql(server, "SELECT status FROM tables") == [("ended",)]


async def test_an_erased_champion_hands_nobody_a_streak(server, ann, bob, cat):
    zed = server.member("Zed")
    for winner in (ann, zed, ann, zed):
        await quick_night(server, winner, bob, cat)
    await server.slash(zed, "privacy")
    for button in (-1, 0):
        await server.press(zed, labels(server.latest(zed))[button])
    told = len(server.messages())
    await quick_night(server, ann, bob, cat)
    later = "\n".join(message.content for message in server.messages()[told:])
    assert not re.search("in a row|running for|Last time|title|Zed", later)


async def test_a_first_night_is_explained_above_the_first_bet_and_never_again(server, ann):
    await saloon.open_night(server, ann, rounds=1, seconds=15)
    assert (await saloon.sit(server, ann)).content.startswith("👋 **New to Faro?**")
    assert "New to Faro" not in (await saloon.bet(server, ann, saloon.coming(server)[0])).content
    await saloon.finish_round(server, step=10)
    await saloon.open_night(server, ann, rounds=1, seconds=15)
    assert "New to Faro" not in (await saloon.sit(server, ann)).content


async def test_the_newest_message_takes_a_bet_in_one_tap_from_whoever_knows_their_chip(
    server, ann, bob
):
    await saloon.open_night(server, ann, rounds=3, seconds=15)
    await saloon.bet(server, ann, saloon.coming(server)[0])
    await saloon.finish_round(server, step=5)
    card = saloon.cards(server.latest())[0]
    panels = [reply_to(await each.click(server.latest(), label=card)) for each in (ann, bob)]
    assert [f"on **{card}**" in panel.content for panel in panels] == [True, False]
    assert server.latest(bob).id == panels[1].id


@pytest.mark.parametrize(
    "reason", ["no_such_bet", "broke", "nothing_to_repeat", "not_enough_money"]
)
@pytest.mark.parametrize("words", [ENGLISH, GERMAN])
def test_a_refusal_on_the_panel_names_no_button_that_may_be_missing(reason, words):
    assert "**" not in words(private_text.REFUSAL(reason), money="$5")


@pytest.mark.parametrize(("rounds", "said"), [(8, "so they all stay in"), (2, "the lot decided")])
def test_a_tie_at_a_knockouts_line_is_explained(rounds, said):
    night = new_night(rounds=rounds, format="knockout")
    while night.options.limit(night.round) == night.options.limit(1):
        for user in range(1, 6):
            bet(night, user, order(night)[1])
        play_round(night)
    assert said in public_text.round_text(ENGLISH, build_views.public_view(night), "soon")


@pytest.mark.parametrize("rounds", [2, 5])
def test_a_classic_round_shows_every_card_that_it_turned(rounds):
    night = new_night("classic", rounds)
    for night in random_night(night, ["Ann"]):  # noqa: B020
        view = build_views.public_view(night)
        if view.phase == "winner" and len(view.turned) == view.to_turn:
            shown = re.findall(r"\w+[♠♥♦♣]", public_text.round_text(ENGLISH, view, None))
            dealt = shoe.classic_deck(night.seed)[shoe.classic_span(rounds, night.round)]
            assert shown == list(dealt)


def test_a_lone_rider_rides_alone_and_a_german_posse_has_its_article():
    night = new_night(rounds=2, format="posses")
    for user in (1, 2):
        bet(night, user, order(night)[user - 1])
    play_round(night)
    view = build_views.punter_view(night, night.player(1))
    assert "You ride alone." in private_text.slip_text(ENGLISH, view, "soon", last_call=False)
    play_round(night)
    podium = public_text.podium_text(GERMAN, build_views.public_view(night), scorers=None)
    assert re.search(r"Ein Hoch auf die . (Kojoten|Mustangs)!", podium)


def test_a_regular_speaks_once_a_round_at_most_and_only_after_its_last_card():
    night, spoken = new_night(regulars=5), []
    skip_to(night, 2)
    for _ in random_night(night, ["Ann"]):
        view = build_views.public_view(night)
        if regular_line(GERMAN, view):
            spoken.append((view.round, view.phase))
    assert {phase for _, phase in spoken} == {"jackpot"}
    assert len(set(spoken)) == len(spoken)
