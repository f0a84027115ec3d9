"""`/reminders`, `/settings`, `/games` and `/privacy`."""

import pytest

from data.store.preferences import Preferences
from tests.discord.harness import DAY, HOUR, labels, privately
from tests.discord.playing import Game, person
from tests.lobbies import new_lobby


async def test_with_no_options_reminders_shows_the_defaults(server, ann):
    said = privately(await server.slash(ann, "reminders"))
    assert "every 12 hours" in said
    assert "No quiet hours" in said


async def test_reminders_says_how_it_read_each_option(server, ann):
    typed = {"every": "1 day", "timezone": "berlin", "quiet": "10pm-7am", "snooze": "2h"}
    await server.slash(ann, "reminders", **typed)
    said = privately(await server.slash(ann, "reminders"))
    assert "every 24 hours" in said
    assert "`Europe/Berlin`, where it is now **01:00**" in said
    assert "**22:00** to **07:00**" in said
    assert f"<t:{server.now.timestamp() + 2 * HOUR:.0f}" in said


async def test_each_thing_can_be_turned_off_again(server, ann):
    await server.slash(ann, "reminders", quiet="22-7", snooze="1d")
    await server.slash(ann, "reminders", quiet="off", snooze="off", every="off")
    assert await server.bot.store.preferences(ann.id) == Preferences(reminder_hours=0)


@pytest.mark.parametrize(
    ("option", "typed", "advice"),
    [
        ("timezone", "berln", "`Europe/Berlin`"),
        ("timezone", "IST", "`Asia/Kolkata`"),
        ("timezone", "@everyone", "Type a city"),
        ("quiet", "7-22", "at most 12 hours"),
        ("quiet", "at night", "`22-7`"),
        ("every", "30 min", "whole hours"),
        ("every", "2 weeks", "1 to 168"),
        ("snooze", "later", "`tomorrow`"),
        ("snooze", "99999 weeks", "at most 30 days"),
        ("snooze", "99999w " * 5, "at most 30 days"),
    ],
)
async def test_a_bad_option_says_what_would_work_and_changes_nothing(
    server, ann, option, typed, advice
):
    said = privately(await server.slash(ann, "reminders", where="dm", **{option: typed}))
    assert advice in said
    assert await server.bot.store.preferences(ann.id) == Preferences()


async def test_the_time_zone_completes_as_it_is_typed(server, ann):
    offered = await ann.autocomplete(server.channel, "reminders", "timezone", "wie")
    assert offered[0]["value"] == "Europe/Vienna"


async def test_turning_dms_on_tries_one_at_once(server, ann):
    assert "didn't arrive" not in privately(await server.slash(ann, "reminders", where="dm"))
    assert "write to you here" in server.latest(ann, ann.user.dm_channel).content
    assert "by DM" in privately(await ann.user.slash("reminders"))


async def test_a_snooze_holds_reminders_back_but_not_the_deadline(server, ann, bob, cat):
    game = await Game.drafted(server, ann, bob, cat)
    active, deadline = await game.active(), await game.deadline()
    pings = len(server.pings(active))
    await server.slash(active, "reminders", snooze="30h", quiet="22-7")
    await server.jump(DAY)
    assert len(server.pings(active)) == pings
    await server.jump(8 * HOUR)
    assert len(server.pings(active)) == pings + 1
    assert await game.deadline() == deadline


async def test_a_persons_own_language_overrides_their_clients_and_can_follow_it_again(server, ann):
    assert "Einstellungen" in privately(await server.slash(ann, "settings", language="de"))
    assert "Du spielst" in privately(await server.slash(ann, "games"))
    assert "following your Discord" in privately(
        await server.slash(ann, "settings", language="auto")
    )


async def test_the_host_sets_the_games_language_and_nobody_else_does(server, ann, bob, cat):
    game = await Game.drafted(server, ann, bob, cat)
    refused = await server.slash(bob, "settings", game_language="de", language="de")
    assert "Only the host" in privately(refused)
    assert await server.bot.store.preferences(bob.id) == Preferences()
    await server.slash(ann, "settings", game_language="de")
    await game.pass_turn()
    assert "du bist dran" in server.latest().content


async def test_a_moderator_overrides_the_servers_language_for_new_games(server, ann):
    server.guild_locale = "de"
    assert "server: **Deutsch**" in privately(await server.slash(ann, "settings"))
    assert "Only someone" in privately(await server.slash(ann, "settings", server_language="en"))
    await server.slash(server.member("Mod", moderator=True), "settings", server_language="en")
    await server.slash(ann, "game new")
    assert "Join" in labels(server.latest())


async def test_a_games_language_cannot_be_set_where_there_is_none(server, ann):
    assert "no game here" in privately(await server.slash(ann, "settings", game_language="de"))
    assert "in that server" in privately(await ann.user.slash("settings", game_language="de"))


async def test_games_lists_those_waiting_on_you_first_with_links(server, ann, bob):
    lobby, theirs, mine = (server.guild.create_text_channel(name) for name in "abc")
    await new_lobby(server.bot.games.lobby, server.guild.id, lobby.id, person(ann), "en")
    await (await Game.start(server, ann, bob, channel=theirs)).visit(ann)
    await Game.start(server, ann, bob, channel=mine)
    _, first, second, third = privately(await server.slash(ann, "games")).splitlines()
    assert f"/channels/{server.guild.id}/{mine.id} is **waiting on you**" in first
    assert f"{theirs.id} is waiting on Bob" in second
    assert f"{lobby.id} is a lobby" in third


async def test_games_lists_them_all_however_many(server, ann):
    for number in range(40):
        await new_lobby(server.bot.games.lobby, server.guild.id, 10**18 + number, person(ann), "en")
    await server.slash(ann, "games")
    assert sum(message.content.count("is a lobby") for message in server.messages(ann)) == 40


async def test_privacy_has_nothing_on_a_stranger(server, ann):
    assert "nothing stored" in privately(await server.slash(ann, "privacy"))
    assert labels(server.latest(ann)) == []


async def test_privacy_shows_what_is_stored_and_asks_before_erasing(server, ann, bob):
    await Game.start(server, ann, bob)
    await server.slash(ann, "reminders", timezone="tokyo")
    shown = privately(await server.slash(ann, "privacy"))
    assert all(fact in shown for fact in ("Ann", server.channel.mention, "Asia/Tokyo"))
    await server.press(ann, "Erase my data…")
    assert privately(await server.press(ann, "Keep it")) == shown


async def test_erasing_leaves_no_trace_and_the_others_play_on(server, ann, bob):
    gone = server.member("Zebulon")
    game = await Game.drafted(server, gone, ann, bob)
    await server.slash(gone, "reminders", timezone="tokyo")
    await server.slash(gone, "privacy")
    await server.press(gone, "Erase my data…")
    await server.restart()
    assert "Erased" in privately(await server.press(gone, "Erase everything"))
    assert "nothing stored" in privately(await server.slash(gone, "privacy"))
    for _ in range(3):
        assert await game.pass_turn() in (ann, bob)
    await server.bot.close()
    on_disk = server.database.read_bytes()
    assert b"Bob" in on_disk
    assert not any(trace in on_disk for trace in (b"Zebulon", b"Tokyo", gone.id.to_bytes(8)))
    assert str(gone.id).encode() not in on_disk
