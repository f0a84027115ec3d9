"""Each format on the simulated server, and the one panel that follows a night."""

import random

import pytest

from tests.discord.delivery.test_refusals import limited_uploads
from tests.discord.harness import DAY, HOUR, controls, labels, privately, reply_to
from tests.faro_night.blank_pictures import server
from tests.faro_night.saloon import (
    bet,
    cards,
    coming,
    finish_round,
    is_over,
    open_night,
    panel_of,
    public_text,
    round_message,
    round_number,
    sit,
    sql,
    stored_night,
    tap,
    wait_for,
)
from tests.faro_night.scenes import ranks_of
from tests.faro_night.test_whole_nights import check_books, verified

__all__ = ["server"]


def private_messages(server, member):
    return [message for message in server.messages(member) if message.ephemeral]


def any_move(member, panel, rng):
    """A bet on a card, or backing a survivor."""
    if ranks := cards(panel):
        return member.click(panel, label=rng.choice(ranks))
    control = rng.choice(controls(panel))
    if control.options:
        value = rng.choice(control.options)["value"]
        return member.select(panel, [value], custom_id=control.custom_id)
    return member.click(panel, label=control.label)


@pytest.mark.parametrize(
    ("format_", "told"),
    [
        ("knockout", ["Knocked out:", "The duel:", "Backers:", "the night with"]),
        ("pool", ["The purse holds **$1,000**", "each from the purse", "Backers last round"]),
        ("posses", ["Wanted:", "Buzzards", "take the night"]),
    ],
)
@pytest.mark.usefixtures("short_nights_count")
async def test_fifty_people_play_a_format_to_its_podium_across_a_restart(
    server, capsys, format_, told
):
    rng, crowd = random.Random(1), [server.member(f"Rider {n}") for n in range(50)]
    await open_night(server, crowd[0], rounds=3, seconds=15, format=format_)
    seen = []

    def watch(happened):
        seen.append(round_message(server).content)
        return happened

    for number in (1, 2, 3):
        if number != 2:  # in round 2 the panels of round 1 have followed
            table = round_message(server)
            await server.at_once(*(member.click(table, label="Bet") for member in crowd))
        await server.at_once(*(any_move(each, panel_of(server, each), rng) for each in crowd))
        assert all(player.draft is not None for player in stored_night(server).players)
        if number == 2:
            await server.restart(down_for=30)
        await wait_for(
            server, lambda n=number: watch(is_over(server) or round_number(server) > n), step=3
        )

    everything = "\n".join([*seen, public_text(server)])
    assert [text for text in told if text not in everything] == []
    assert f"Format: {format_.title()}" in verified(capsys, server)
    night = stored_night(server)
    check_books(night)
    places = [place for (place,) in sql(server, "SELECT place FROM faro_placings ORDER BY 1")]
    assert (night.ending, len(places), places[0]) == ("played", 50, 1)
    assert (places.count(1) >= 12) == (format_ == "posses")
    assert server.messages()[-2].content.startswith("## 🏆")


async def test_one_private_panel_serves_a_whole_night(server, ann):
    await open_night(server, ann, rounds=3, seconds=15)
    panel = panel_of(server, ann)
    await ann.click(panel, label="Bet")
    for number in (1, 2, 3):
        jackpot = coming(server)[2]
        if jackpot in labels(panel := panel_of(server, ann)):
            await ann.click(panel, label=jackpot)
        else:
            menu = next(control for control in controls(panel) if control.options)
            await ann.select(panel, [f"0:{jackpot}"], custom_id=menu.custom_id)
        await wait_for(server, lambda: "Leave" in labels(panel_of(server, ann)))
        await ann.click(panel_of(server, ann), label="Stay for 3:1")
        await finish_round(server)
        if number < 3:
            assert f"Last round: +$60 on **{jackpot}**." in panel_of(server, ann).content
    (only,) = private_messages(server, ann)
    assert (only.id, only.content) == (panel.id, "-# You finished in place 1 of 1, with $280.")


async def test_a_panel_opened_from_the_channel_replaces_the_one_before(server, ann):
    await open_night(server, ann)
    for _ in range(3):
        await bet(server, ann, coming(server)[1])
        await finish_round(server)
    assert len(private_messages(server, ann)) == 1


@pytest.mark.usefixtures("short_nights_count")
async def test_regulars_are_marked_and_left_out_of_the_leaderboard(server, ann, bob, cat):
    for people, placed in [([ann], []), ([ann, bob, cat], [("Ann", 1), ("Bob", 1), ("Cat", 1)])]:
        await open_night(server, ann, rounds=1, regulars=5)
        for member in people:
            await bet(server, member, coming(server)[0])
        await finish_round(server, step=10)
        assert sql(server, "SELECT name, place FROM faro_placings ORDER BY name") == placed
    assert "Computer gamblers tonight: **Professor**" in public_text(server)
    assert "Dutch 🤖" in server.messages()[-2].content


async def test_posses_by_role_go_by_the_roles_names(server, ann):
    law, outlaws = (server.guild.create_role(name) for name in ("Law Men", "**Outlaws**"))
    wyatt, ike = (
        server.guild.add_member(server.env.create_user(name), roles=[role])
        for name, role in [("Wyatt", law), ("Ike", outlaws)]
    )
    for options, why in [
        ({"posses": "Law Men, Ghosts"}, "no role called “Ghosts”"),
        ({"posses": "law men"}, "2 to 4 different roles"),
        ({"posses": "Law Men, **Outlaws**", "format": "pool"}, "only goes with"),
    ]:
        assert why in privately(await server.slash(ann, "faro-night start", **options))
    await open_night(server, ann, rounds=1, posses=f"@law men <@&{outlaws.id}>")
    await bet(server, wyatt, coming(server)[0])
    await bet(server, ike, coming(server)[1])
    await finish_round(server, step=10)
    assert r"🔵 \*\*Outlaws\*\* take the night with $120" in server.messages()[-2].content


async def test_a_classic_round_with_only_standing_bets_runs_as_long_as_it_says(server, ann):
    await open_night(server, ann, table="classic", rounds=25)
    await sit(server, ann)
    await tap(server, ann, "Copper: to lose")
    rank = next(each for each in "KQJ9" if each not in ranks_of(stored_night(server))[1:3])
    assert f"▼ {rank}" in labels(await tap(server, ann, rank))
    await finish_round(server, step=1)
    assert f"Still standing: $20 against **{rank}**" in panel_of(server, ann).content
    assert f"<t:{server.now.timestamp() + 45:.0f}:R>" in round_message(server).content
    assert await wait_for(server, lambda: "Bet" not in labels(round_message(server))) == 45


@pytest.fixture
def no_uploads(server):
    with limited_uploads():
        yield


@pytest.mark.usefixtures("no_uploads")
async def test_a_night_is_played_in_words_where_uploads_are_refused(server, ann):
    await open_night(server, ann, table="classic", rounds=2)
    await bet(server, ann, "K")
    await server.wait(3)
    assert "1 of 1 ready" in round_message(server).content
    assert "Still in the box: " in round_message(server).content
    await wait_for(server, lambda: "On the layout: $20 on **K**" in round_message(server).content)
    while not is_over(server):
        await finish_round(server, step=10)
    assert "Ann wins the night" in public_text(server)
    assert not any(message.attachments for message in server.messages())


async def test_a_slow_table_reminds_once_those_who_have_not_bet_and_are_awake(
    server, ann, bob, cat
):
    dee = server.member("Dee")
    await open_night(server, ann, seconds=DAY)
    for member in (ann, bob, cat, dee):
        await bet(server, member, coming(server)[1])
    await server.slash(cat, "reminders", quiet="10:00-14:00")
    await server.slash(dee, "reminders", every="off")
    await server.jump(DAY)
    await finish_round(server)
    began = server.now
    await bet(server, ann, coming(server)[1])
    await server.restart()
    for _ in range(23):
        await server.jump(HOUR)
    hours = [
        [(post.at - began).seconds // HOUR for post in server.pings(m)]
        for m in (ann, bob, cat, dee)
    ]
    assert hours == [[], [12], [18], []]
    assert "Round 2" in privately(await server.press(bob, "Bet"))


async def test_a_voice_chat_offers_no_move_to_a_thread(server, ann, bob):
    voice = server.guild.create_voice_channel("Saloon voices")
    await server.env.settle()
    await ann.slash(voice, "game new")
    assert "table is open" in reply_to(await ann.slash(voice, "faro-night start")).content
    assert sql(server, "SELECT count(*) FROM tables") == [(2,)]
    assert not any("Move to a thread" in labels(each) for each in server.messages(channel=voice))
