import pytest

from engine.options import GameOptions
from tests.discord.board_game.staging import Panel
from tests.discord.harness import DAY, labels, privately, reply_to


@pytest.fixture
async def lobby(server, ann):
    await server.slash(ann, "game new")
    return server.latest()


async def info(server):
    return await server.bot.games.info(await server.bot.games.find(server.channel.id))


async def options_of(server, host):
    return Panel(host, reply_to(await server.press(host, "Options")))


async def test_a_new_lobby_seats_its_host_and_shows_the_options(server, ann, lobby):
    assert server.messages(ann)[-1].id == lobby.id
    assert labels(lobby) == ["Join", "Leave", "Add computer player", "Options", "Start"]
    for shown in ("**Ann** · host", "15 Legendary points", "daily", "Man in Black", "English"):
        assert shown in lobby.content


async def test_joining_and_leaving_edit_the_one_message(server, bob, cat, lobby):
    await server.press(bob, "Join")
    assert "You have a seat" in privately(await server.slash(cat, "game join"))
    assert "2. **Bob**\n3. **Cat**" in lobby.content
    await server.press(bob, "Leave")
    await server.slash(cat, "game leave")
    assert "1 of 6" in lobby.content
    assert len(server.messages()) == 1


async def test_people_who_join_at_the_same_instant_are_all_listed(server, lobby):
    people = [server.member(f"Rider{number}") for number in range(6)]
    results = await server.at_once(*(one.click(lobby, label="Join") for one in people))
    assert sum(one.name in lobby.content for one in people) == 5
    assert [privately(r)[:15] for r in results if r.ephemeral] == ["All 6 seats are"]


async def test_a_computer_player_is_shown_with_its_level_and_leaning(server, ann, lobby):
    await server.press(ann, "Add computer player")
    assert "computer (normal, " in lobby.content
    await server.slash(ann, "game add-bot", level="hard", leaning="gambler")
    assert "computer (hard, gambler)" in lobby.content


@pytest.mark.parametrize("label", ["Add computer player", "Options", "Start"])
async def test_only_the_host_runs_the_lobby(server, bob, lobby, label):
    await server.press(bob, "Join")
    before = await info(server)
    assert "Only the host" in privately(await server.press(bob, label))
    assert await info(server) == before


async def test_a_moderator_may_start_somebody_elses_game(server, bob, lobby):
    await server.press(bob, "Join")
    await server.slash(server.member("Mod", moderator=True), "game start")
    assert "the game is on" in lobby.content
    assert labels(lobby) == []
    assert "Play" in labels(server.latest())


async def test_one_person_cannot_start_alone(server, ann, lobby):
    assert "add a computer player" in privately(await server.press(ann, "Start"))


async def test_every_game_option_can_be_set_and_reaches_the_game(server, ann, lobby):
    form = await options_of(server, ann)
    await form.pick("Points", "25")
    await form.pick("Variants", "goal", "High Stakes", "promo", "neighbours", "Scout")
    await form.pick("Pace", "no deadlines")
    await form.press("Interruptions, rating")
    await form.pick("Interruptions", "as at the table")
    for shown in ("25 Legendary", "goal cards", "High Stakes", "Carbine", "neighbours", "Scout"):
        assert shown in lobby.content
    await server.press(ann, "Add computer player")
    await server.press(ann, "Start")
    game = await server.bot.games.play.public((await info(server)).id)
    assert game.game.pace == "none"
    for name in GameOptions.__struct_fields__:
        assert getattr(game.view.options, name) != getattr(GameOptions(), name), name


async def test_all_variants_can_be_switched_off(server, ann, lobby):
    await (await options_of(server, ann)).pick("Variants")
    assert "no variants" in lobby.content


async def test_the_lobby_speaks_the_games_language_and_the_form_the_hosts(server, ann, lobby):
    form = await options_of(server, ann)
    await form.pick("Language", "Deutsch")
    assert "Beitreten" in labels(lobby)
    assert "Game options" in form.text


async def test_a_german_server_gets_a_german_lobby(server, ann):
    server.guild_locale = "de"
    await server.slash(ann, "game new", points=20, pace="live")
    assert "20 Legendenpunkte" in server.latest().content


async def test_an_invited_only_lobby_admits_only_its_guests(server, ann, bob, cat):
    await server.slash(ann, "game new", **{"invited-only": True})
    lobby = server.latest()
    form = await options_of(server, ann)
    await form.press("Seats")
    await ann.select(form.message, [bob], custom_id=form.control("Invite people").custom_id)
    assert bob.mention in lobby.content
    assert "invited people only" in privately(await server.press(cat, "Join"))
    await server.press(bob, "Join")
    await form.press("Open to everyone")
    await server.press(cat, "Join")
    assert (await info(server)).names == ("Ann", "Bob", "Cat")


async def test_the_host_removes_the_one_they_picked_even_if_seats_have_closed_up(
    server, ann, bob, cat, lobby
):
    await server.press(bob, "Join")
    await server.press(cat, "Join")
    form = await options_of(server, ann)
    await form.press("Seats")
    await form.pick("Add a computer", "easy, rancher")
    await server.press(bob, "Leave")
    await form.pick("Remove", "Cat")
    assert "Cat" not in lobby.content
    assert "computer (easy, rancher)" in lobby.content


async def test_the_last_one_out_closes_the_lobby(server, ann, lobby):
    await server.press(ann, "Leave")
    assert "has closed" in lobby.content
    assert labels(lobby) == []


async def test_a_lobby_closes_after_a_week(server, lobby):
    await server.jump(7 * DAY + 60)
    assert labels(lobby) == []


async def test_a_deleted_lobby_message_comes_back(server, ann, bob, lobby):
    server.env.backend.delete_message(server.channel.id, lobby.id)
    await server.slash(ann, "game status")
    await server.press(bob, "Join")
    assert "**Bob**" in server.latest().content


async def test_a_lobby_that_discord_failed_to_post_appears_on_trying_again(server, ann):
    server.env.inject_error("POST", "/channels/*/messages", status=503)
    assert "Discord didn't take" in privately(await server.slash(ann, "game new"))
    await server.slash(ann, "game new")
    assert "Join" in labels(server.latest())


async def test_a_channel_holds_one_game(server, bob, lobby):
    first = await server.bot.games.find(server.channel.id)
    assert "has its table in <#" in privately(await server.slash(bob, "game new"))
    assert await server.bot.games.find(server.channel.id) == first


async def test_the_lobbys_buttons_work_after_a_restart(server, bob, lobby):
    await server.restart()
    await server.press(bob, "Join")
    assert "**Bob**" in lobby.content
