"""`/tables`."""

import discord

from cli.demo.busy_server import populate
from render.words import words_for
from tests.discord.harness import DAY, labels, reply_to, text_of
from tests.discord.playing import Game, person
from tests.discord.server.tables import one_round_games, said
from tests.lobbies import new_lobby


async def test_it_lists_open_seats_games_the_queue_and_faro_nights(server, ann, bob, cat):
    assert "No table" in await said(server.slash(cat, "tables"))
    await Game.start(server, ann, bob)
    await server.slash(ann, "game new", name="High Noon", players=4)
    await server.slash(bob, "game find")
    await bob.slash(server.guild.create_text_channel("faro"), "faro-night start")
    seats, rest = (await said(server.slash(cat, "tables"))).split("🤠 Games")
    games, faro = rest.split("Faro nights")
    assert f"/{server.channel.threads[0].id}) · 1 of 4 seats taken" in seats
    assert "One person is waiting" in seats
    assert f"/{server.channel.id}) · picking characters · Ann, Bob" in games
    assert "being played now" in faro


async def test_it_never_shows_a_table_that_the_asker_cannot_see(server, ann, bob):
    hidden = {bob: discord.PermissionOverwrite(view_channel=False)}
    back_room = server.guild.create_text_channel("back-room", overwrites=hidden)
    await ann.slash(back_room, "game new", name="In the channel")
    await ann.slash(back_room, "game new", name="In its thread")
    await ann.slash(back_room, "faro-night start")
    await ann.slash(back_room, "game find")
    private = server.env.backend.create_thread(server.channel.id, "secret", ann.id, type=12)
    server.env.backend.add_thread_member(private.id, server.bot.user.id)
    await server.env.settle()
    await new_lobby(server.bot.games.lobby, server.guild.id, private.id, person(ann), "en")
    assert "No table" in await said(server.slash(bob, "tables"))
    assert "Ann" not in await said(server.slash(bob, "game find", players=2))
    listed = await said(server.slash(ann, "tables"))
    assert (listed.count("https://"), listed.count(back_room.mention)) == (3, 1)


async def test_moderators_see_on_whom_a_game_is_stalled(server, ann, bob):
    game = await Game.drafted(server, ann, bob, pace="none")
    moderator, slow = server.member("Mod", moderator=True), await game.active()
    assert "Stalled" not in await said(server.slash(moderator, "tables"))
    await server.jump(3 * DAY + 1)
    assert f"waiting on {slow.mention}" in await said(server.slash(moderator, "tables"))
    assert "Stalled" not in await said(server.slash(ann, "tables"))


async def test_a_game_that_only_stand_ins_move_is_stalled_from_the_first_missed_turn(
    server, ann, bob
):
    game = await Game.drafted(server, ann, bob, pace="daily")
    moderator, slow = server.member("Mod", moderator=True), await game.active()
    await server.jump(2 * DAY + 1)
    assert f"{slow.mention} missed their last turn" in await said(server.slash(moderator, "tables"))
    await game.pass_turn()
    await game.pass_turn()
    assert "Stalled" not in await said(server.slash(moderator, "tables"))


async def test_a_relaxed_turn_is_not_stalled_within_its_four_days(server, ann, bob):
    await Game.drafted(server, ann, bob, pace="relaxed")
    await server.jump(4 * DAY - 1)
    assert "Stalled" not in await said(server.slash(server.member("Mod", moderator=True), "tables"))


async def test_many_tables_come_in_pages(server, ann):
    for number in range(20):
        channel = server.guild.create_text_channel(f"room-{number}")
        await new_lobby(server.bot.games.lobby, server.guild.id, channel.id, person(ann), "en")
    page = reply_to(await server.slash(ann, "tables"))
    links = text_of(page).count("https://")
    while "Next" in labels(page):
        await ann.click(page, label="Next")
        links += text_of(page).count("https://")
    assert links == 20


async def test_the_demos_busy_server_has_something_of_everything(server):
    host = server.member("Alex", manage_events=True)
    with one_round_games():
        await populate(server.env, server.bot, words_for("en"), server.channel, host)
    listed = await said(server.slash(host, "tables"))
    for part in ("2 of 3 seats", "3 people are waiting", "picking characters", "booked for"):
        assert part in listed
    assert "of 12" in await said(server.slash(host, "leaderboard"))
