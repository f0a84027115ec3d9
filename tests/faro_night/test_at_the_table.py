"""One round at a time, as a player sees it."""

import json
from unittest import mock

import pytest

from cli.main import main
from engine.faro_night.wagers import Wager
from services.faro_night import saves
from tests.discord.harness import DAY, HOUR, labels, privately, reply_to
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


def is_open(server):
    return "Bet" in labels(round_message(server))


async def second_round(server, *members):
    await open_night(server, members[0])
    for member in members:
        await bet(server, member, coming(server)[1])
    await finish_round(server)


async def test_each_card_gets_its_beat_in_one_message_and_the_next_round_is_a_new_one(
    server, ann, bob, cat
):
    await open_night(server, ann)
    loser, winner, jackpot, _ = coming(server)
    for member, rank in [(ann, loser), (bob, winner), (cat, jackpot)]:
        await bet(server, member, rank)
    first = round_message(server).id
    assert await wait_for(server, lambda: not is_open(server)) == 45
    pictures, patter = set(), set()
    for line in [
        "3 players have $60 on the layout",
        f"**{loser} loses:** Ann −$20",
        f"**{winner} wins:** Bob +$20",
        "To choose: Cat",
        f"**{jackpot} is the jackpot:** Cat +$60",
    ]:
        await wait_for(server, lambda line=line: line in round_message(server).content, patience=6)
        message = round_message(server)
        assert message.id == first
        pictures.add(server.picture(message))
        patter.add(message.content.splitlines()[1])
        if "Leave" in labels(message):
            assert "no bet left" in privately(await ann.click(message, label="Leave"))
            assert "You **stay**" in privately(await cat.click(message, label="Stay for 3:1"))
    assert len(pictures) == len(patter) == 5
    await finish_round(server)
    assert round_message(server).id != first
    assert "Cat · **$160** · 1 GP" in round_message(server).content


async def test_a_later_round_closes_after_a_last_call_once_everyone_is_in(server, ann, bob):
    await second_round(server, ann, bob)
    assert "Your bet: $20" in privately(await server.press(ann, "Same again"))
    await server.wait(10)
    assert "1 of 2 ready" in round_message(server).content
    assert "Everyone is in" in (await bet(server, bob, coming(server)[0])).content
    await server.wait(4)
    await tap(server, bob, "Take back")
    await server.wait(6)
    assert is_open(server)
    await tap(server, bob, "Sit out")
    assert await wait_for(server, lambda: not is_open(server)) == 5


async def test_a_stream_of_bets_edits_the_round_once_in_three_seconds(server):
    crowd = [server.member(f"Player {n}") for n in range(18)]
    await open_night(server, crowd[0])
    sent = len(server.env.http_requests)
    for member in crowd:
        await sit(server, member)
        await server.wait(0.5)
    paths = [request.path for request in server.env.http_requests[sent:]]
    assert sum(path.startswith("/channels/") for path in paths) == 3
    assert "0 of 18 ready" in round_message(server).content


async def test_a_panel_folds_to_one_line_when_its_round_closes(server, ann):
    await open_night(server, ann)
    rank = coming(server)[0]
    await bet(server, ann, rank)
    await server.wait(45)
    panel = panel_of(server, ann)
    assert (panel.content, labels(panel)) == (
        f"-# Round 1 of 10 · ✅ Your bet: $20 on **{rank}**.",
        [],
    )


async def test_a_panel_works_after_a_restart_and_says_so_once_its_round_has_closed(server, ann):
    await open_night(server, ann)
    first, second, *_ = cards(await sit(server, ann))
    await server.restart()
    assert "Your bet" in (await tap(server, ann, first)).content
    await server.restart()
    await finish_round(server)
    before = stored_night(server)
    panel = await tap(server, ann, second)
    assert "have closed" in panel.content
    assert stored_night(server) == before
    assert "Round 2 of 10" in privately(await ann.click(panel, label="Bet"))


async def test_a_double_click_places_one_bet_and_a_second_tap_another(server, ann):
    await open_night(server, ann)
    panel = await sit(server, ann)
    rank = cards(panel)[0]
    await server.at_once(ann.click(panel, label=rank), ann.click(panel, label=rank))
    assert stored_night(server).players[0].draft == (Wager(rank, 20),)
    await tap(server, ann, "$10")
    await tap(server, ann, rank)
    assert stored_night(server).players[0].draft == (Wager(rank, 20), Wager(rank, 10))


async def test_a_bet_that_races_the_deadline_is_played_or_refused_and_never_both(server, ann):
    await open_night(server, ann)
    panel = await sit(server, ann)
    await server.wait(44)
    server.env.backend.advance_clock(1)
    await ann.click(panel, label=cards(panel)[0])
    await server.wait(1)
    played = any(player.chips for player in stored_night(server).players)
    assert played != ("have closed" in panel_of(server, ann).content)


async def test_a_broke_player_borrows_from_the_panel(server, ann):
    await open_night(server, ann)
    for _ in range(3):
        await bet(server, ann, coming(server)[0])
        if stored_night(server).players[0].bankroll > 20:
            await bet(server, ann, coming(server)[0])
        await finish_round(server)
    assert "You're broke" in privately(await server.press(ann, "Same again"))
    assert "You owe the house $100" in (await tap(server, ann, "Borrow $100")).content
    await server.wait(3)
    assert "Ann · **$0** · $100 loan taken off" in round_message(server).content


async def test_an_outage_gives_back_the_time_to_bet(server, ann):
    await open_night(server, ann)
    await server.wait(20)
    await server.restart(down_for=HOUR)
    assert f"<t:{server.now.timestamp() + 25:.0f}:R>" in round_message(server).content
    assert await wait_for(server, lambda: not is_open(server)) == 25


async def test_a_table_where_nobody_bets_closes_and_still_posts_its_seed(server, ann):
    await open_night(server, ann)
    await server.wait(3 * 50)
    assert is_over(server)
    assert "three rounds without a bet" in server.latest().content
    assert not sql(server, "SELECT * FROM due")


async def test_a_slow_table_waits_a_day_and_posts_its_reveal_below_the_chatter(server, ann, bob):
    await open_night(server, ann, seconds=DAY)
    betting = round_message(server).id
    await bet(server, ann, coming(server)[1])
    await bob.send(server.channel, "anyone up for lunch?")
    await server.jump(DAY - 1)
    assert is_open(server)
    await server.wait(2)
    old = next(message for message in server.messages() if message.id == betting)
    assert ("Betting is over" in old.content, labels(old)) == (True, [])
    assert "$20 on the layout" in server.latest().content


async def test_only_the_host_or_a_moderator_ends_a_night_and_is_asked_first(server, ann, bob):
    assert "No Faro night" in privately(await server.slash(ann, "faro-night end"))
    await second_round(server, ann, bob)
    assert "host or a moderator" in privately(await server.slash(bob, "faro-night end"))
    sheriff = server.member("Sheriff", moderator=True)
    asked = [reply_to(await server.slash(each, "faro-night end")) for each in (sheriff, ann)]
    assert not is_over(server)
    await sheriff.click(asked[0], label="End the night")
    assert "Ann and Bob share the night with $120" in public_text(server)
    assert labels(round_message(server)) == []
    assert "is over" in privately(await ann.click(asked[1], label="End the night"))


async def test_a_second_night_in_one_channel_is_refused_even_at_the_same_instant(server, ann, bob):
    results = await server.at_once(*(server.slash(each, "faro-night start") for each in (ann, bob)))
    assert sorted("already running" in privately(result) for result in results) == [False, True]
    assert public_text(server).count("# Faro Night") == 1


async def test_bad_options_and_missing_permissions_open_no_table(server, ann):
    refused = await server.slash(ann, "faro-night start", table="classic", rounds=1)
    assert "2 to 25 rounds" in privately(refused)
    await server.deny(attach_files=True)
    assert "Attach Files" in privately(await server.slash(ann, "faro-night start"))
    assert not sql(server, "SELECT id FROM tables")


async def test_the_operator_sees_whom_a_night_waits_for(server, ann, bob, capsys):
    await second_round(server, ann, bob)
    await server.press(ann, "Same again")
    main(["games", "--database", str(server.database), "--json"])
    (listed,) = json.loads(capsys.readouterr().out)
    assert (listed["status"], listed["turn"], listed["waiting_on"]) == ("running", 2, [bob.id])


async def test_a_night_beside_a_board_game_offers_to_move_into_a_thread(server, ann, bob):
    for member, command in [(bob, "game new"), (ann, "game join"), (bob, "game start")]:
        await server.slash(member, command)
    assert sql(server, "SELECT status FROM tables") == [("running",)]
    game = sql(server, "SELECT * FROM tables")
    await open_night(server, ann)
    await bet(server, bob, coming(server)[1])
    assert "host or a moderator" in privately(await server.press(bob, "Move to a thread"))
    await server.deny(create_public_threads=True)
    assert "Create Public Threads" in privately(await server.press(ann, "Move to a thread"))
    await server.deny()
    await server.at_once(*(server.press(ann, "Move to a thread") for _ in range(2)))
    assert "SHA-256" in public_text(server)
    (thread,) = server.channel.threads
    assert f"moved to <#{thread.id}>" in public_text(server)
    assert server.pings(bob)[-1].channel_id == thread.id
    await bet(server, ann, coming(server)[0], thread)
    await wait_for(server, lambda: round_number(server, thread) == 2, step=5)
    assert "Bob +$20" in public_text(server, thread)
    assert "## Round 1 of" not in public_text(server)
    assert sql(server, "SELECT * FROM tables WHERE kind = 'game'") == game


async def test_a_deleted_round_comes_back_with_its_picture(server, ann):
    await open_night(server, ann)
    panel = await sit(server, ann)
    server.env.backend.delete_message(server.channel.id, round_message(server).id)
    await ann.click(panel, label=cards(panel)[0])
    await server.wait(3)
    assert is_open(server)
    assert round_message(server).attachments


async def test_a_round_whose_reply_is_lost_is_posted_once(server, ann):
    await open_night(server, ann)
    await bet(server, ann, coming(server)[1])
    server.lose_reply("POST", "/channels/*/messages")
    await finish_round(server)
    await sit(server, ann)
    await server.wait(10)
    assert public_text(server).count("## Round 2") == 1


async def test_a_night_whose_pictures_fail_goes_on_in_words(server, ann, monkeypatch):
    monkeypatch.setattr("cogs.faro_night.presenter.table_picture", lambda *_: 1 / 0)
    await open_night(server, ann, table="classic")
    assert server.take_errors()
    assert "Still in the box: " in round_message(server).content
    assert "Your bet" in (await bet(server, ann, "K")).content


async def test_an_unreadable_night_stops_and_can_still_be_ended(server, ann):
    await open_night(server, ann)
    later = saves.NightSave(format=saves.FORMAT + 1, night=stored_night(server), until=server.now)
    sql(server, "UPDATE tables SET save = ?", saves.dump(later))
    assert "/faro-night end" in (await sit(server, ann)).content
    await server.wait(120)
    assert len(server.take_errors()) == 3
    assert "has stopped" in server.latest().content
    assert "has stopped" in (await sit(server, ann)).content
    await server.slash(ann, "faro-night end")
    await server.press(ann, "End the night")
    assert sql(server, "SELECT status FROM tables") == [("ended",)]


async def test_the_third_card_can_be_answered_with_the_bet(server, ann):
    await open_night(server, ann)
    await bet(server, ann, coming(server)[2])
    assert "Third card: always stay" in labels(await tap(server, ann, "Third card: ask me"))
    await finish_round(server)
    assert "Ann · **$160**" in round_message(server).content


async def test_the_time_to_bet_is_offered_in_minutes_and_hours_too(server, ann):
    offered = await ann.autocomplete(server.channel, "faro-night start", "seconds", "20")
    assert [(choice["name"], choice["value"]) for choice in offered] == [
        ("20 seconds", 20),
        ("20 minutes", 1200),
        ("20 hours", 72000),
    ]


@pytest.mark.parametrize(("shut_for", "over"), [(900, False), (2 * HOUR, True)])
async def test_a_night_waits_a_while_for_a_channel_that_is_shut(server, ann, shut_for, over):
    await open_night(server, ann)
    await bet(server, ann, coming(server)[1])
    await server.deny(send_messages=True)
    await server.wait(shut_for)
    await server.deny()
    await server.wait(20)
    assert is_over(server) == over
    assert over or (round_number(server), is_open(server)) == (2, True)


async def test_a_night_that_is_cut_off_is_held_by_its_own_kind_and_comes_back(server, ann):
    await open_night(server, ann)
    await bet(server, ann, coming(server)[1])
    kinds = server.bot.kinds
    with (
        mock.patch.object(kinds["game"], "cut_off") as game,
        mock.patch.object(kinds["faro-night"], "cut_off", wraps=kinds["faro-night"].cut_off) as own,
    ):
        await server.deny(send_messages=True)
        await server.wait(300)
    assert (game.called, own.called) == (False, True)
    assert [each.kind for each in await server.bot.store.outbox.parked()] == ["faro-night"]
    await server.restart()
    await server.deny()
    await server.wait(20)
    assert (await server.bot.store.outbox.parked(), round_number(server)) == ([], 2)
    assert "You have **$120**" in (await bet(server, ann, coming(server)[1])).content


@pytest.mark.parametrize(("pressed", "told"), [("Stay for 3:1", "stay"), (None, "leave")])
async def test_a_folded_panel_says_whether_its_bet_stayed(server, ann, pressed, told):
    await open_night(server, ann, seconds=15)
    await bet(server, ann, coming(server)[2])
    await wait_for(server, lambda: "Leave" in labels(panel_of(server, ann)))
    if pressed:
        await ann.click(panel_of(server, ann), label=pressed)
    await wait_for(server, lambda: "jackpot:" in round_message(server).content)
    assert panel_of(server, ann).content.startswith(f"-# Round 1 of 10 · You **{told}**")


async def test_nobody_is_asked_to_stay_when_only_regulars_have_a_bet_left(server, ann):
    await open_night(server, ann, seconds=15, regulars=5)
    await bet(server, ann, coming(server)[1])
    await wait_for(server, lambda: "Two cards are left" in round_message(server).content)
    assert "Everyone has chosen" in round_message(server).content
    assert labels(round_message(server)) == []


async def test_a_panel_says_why_no_more_can_be_bet(server, ann):
    await open_night(server, ann, table="classic")
    await sit(server, ann)
    for rank in "2345":
        assert "no money left" not in (await tap(server, ann, rank)).content
    assert "no money left" in (await tap(server, ann, "6")).content
