"""Discord refuses a post, and people are told the truth, or get what they need another way."""

import asyncio
from unittest import mock

import pytest
from simcord.backend.errors import BackendError
from simcord.builders import ChannelHandle
from simcord.http import router

from engine.faro_night.house import FORMATS
from tests.discord.harness import HOUR, MINUTE, Server, labels, privately, text_of
from tests.discord.playing import Game
from tests.discord.server.tables import card_of, finished, with_button
from tests.faro_night import saloon as faro

POSTS = "/channels/*/messages"
OPENING = ["game new", "faro-night start"]


@pytest.fixture
async def server(tmp_path):
    async with Server(tmp_path / "anteup.db", pictures=False) as running:
        yield running
        running.check()


def refusing(status, code, when, paths="/channels"):
    """Refuses each new or edited message, by default a public one, if `when(body, files)`."""
    dispatch, refused = router.dispatch, []

    def picky(backend, method, path, **request):
        writes = path.startswith(paths) and method in ("POST", "PATCH")
        if writes and when(request.get("json") or {}, request.get("files")):
            refused.append(path)
            raise BackendError(status, code, "Refused")
        return dispatch(backend, method, path, **request)

    picky.refused = refused
    return mock.patch.object(router, "dispatch", picky)


def limited_uploads():
    return refusing(403, 400001, lambda _, files: files, paths="/")


def automod(word, status=400):
    return refusing(status, 200000, lambda body, _: word in (body.get("content") or ""))


@pytest.mark.parametrize("command", OPENING)
async def test_a_table_that_cannot_show_itself_is_not_opened(server, ann, command):
    with refusing(403, 50001, lambda *_: True):
        said = privately(await server.slash(ann, command))
    assert "wouldn't let me post here" in said
    assert faro.sql(server, "SELECT * FROM tables") == []
    await server.wait(HOUR)
    assert server.messages() == []
    await server.slash(ann, command)
    assert labels(server.latest())


@pytest.mark.parametrize("command", OPENING)
async def test_in_a_private_thread_it_asks_to_be_mentioned(server, ann, command):
    thread = server.env.backend.create_thread(server.channel.id, "ours", ann.id, type=12)
    await server.env.settle()
    with refusing(403, 50001, lambda *_: True):
        said = privately(await ann.slash(ChannelHandle(server.env, server.guild, thread), command))
    assert f"Mention me (<@{server.bot.user.id}>)" in said
    assert faro.sql(server, "SELECT * FROM tables") == []


async def test_a_table_whose_message_is_only_late_is_not_said_to_be_there(server, ann):
    server.env.inject_error("POST", POSTS, status=503)
    assert "hasn't taken my message yet" in privately(await server.slash(ann, "faro-night start"))
    await server.wait(3)
    assert "Bet" in labels(server.latest())


@pytest.mark.parametrize("command", [*OPENING, "checkup"])
async def test_an_app_without_its_bot_user_says_how_to_add_it(server, ann, command):
    await server.env.settle()
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    said = privately(await server.slash(ann, command))
    assert "has my commands but not me" in said
    assert server.bot.invite_link in said
    assert faro.sql(server, "SELECT * FROM tables") == []


async def test_a_board_game_is_played_in_text_where_uploads_are_limited(server, ann, bob, cat):
    with limited_uploads() as discord:
        game = await Game.drafted(server, ann, bob, cat)
        for _ in range(3):
            active = await game.pass_turn()
            assert server.posts[-1].notified == {active.id}
            assert "Play" in labels(server.latest())
            assert "Bank" in "".join(post.text for post in server.posts[-4:])
    assert (await game.info()).status == "running"
    assert len(discord.refused) == 1
    await server.jump(HOUR + 1)
    await game.pass_turn()
    assert server.latest().attachments


@pytest.mark.parametrize(
    "terms", [{"table": "classic"}, *({"format": name} for name in FORMATS)], ids=str
)
async def test_a_faro_night_is_played_in_text_where_uploads_are_limited(server, ann, terms):
    with limited_uploads() as discord:
        await faro.open_night(server, ann, rounds=2, regulars=2, **terms)
        while not faro.is_over(server):
            await faro.bet(server, ann, faro.cards(await faro.sit(server, ann))[0])
            await faro.finish_round(server)
    assert len(discord.refused) == 1
    assert "Ann" in faro.public_text(server)
    assert not any(message.attachments for message in server.messages())


async def test_an_export_that_cannot_be_attached_is_not_said_to_be_there(server, ann, bob):
    await finished(server, ann, bob)
    with limited_uploads() as discord:
        for _ in range(2):
            said = privately(await server.slash(ann, "game export"))
            assert ("can't send the export" in said, "everyone's cards" in said) == (True, False)
    assert len(discord.refused) == 1


async def test_a_season_is_crowned_in_text_where_uploads_are_limited(server, ann, bob):
    eve = server.member("Eve", manage_events=True)
    await server.slash(eve, "season start", name="Spring")
    await finished(server, ann, bob)
    with limited_uploads():
        await server.slash(eve, "season end")
        await eve.click(question := server.latest(eve), label=labels(question)[0])
    assert "**Bob**" in server.latest().content
    assert server.posts[-1].notified == {ann.id}


@pytest.mark.parametrize(
    ("status", "code", "why"),
    [(400, 160006, "as many open threads"), (400, 200001, "AutoMod"), (403, 50013, "/checkup")],
)
async def test_a_refused_thread_is_explained_and_leaves_nothing(server, ann, status, code, why):
    server.env.inject_error("POST", f"{POSTS}/*/threads", status=status, code=code)
    assert why in privately(await server.slash(ann, "game new", thread=True))
    assert (server.messages(), faro.sql(server, "SELECT * FROM tables")) == ([], [])


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("game new", {"thread": True}),
        ("faro-night schedule", {"when": "friday 20:00", "timezone": "UTC"}),
        ("faro-night leaderboard", {}),
        ("season start", {"name": "Spring"}),
    ],
)
async def test_whatever_else_cannot_be_posted_is_not_set_up(server, command, options):
    eve = server.member("Eve", manage_events=True)
    with refusing(403, 50001, lambda *_: True):
        assert "wouldn't let me post here" in privately(await server.slash(eve, command, **options))
    assert faro.sql(server, "SELECT id FROM tables UNION SELECT id FROM seasons") == []


async def test_a_change_that_the_lobby_cannot_show_is_said_to_count(server, ann):
    await server.slash(ann, "game new")
    with refusing(403, 50001, lambda *_: True):
        assert "That counts" in privately(await server.slash(ann, "game add-bot"))
    game = await server.bot.games.info(await server.bot.games.find(server.channel.id))
    assert len(game.seats) == 2


async def test_a_name_that_automod_rejects_costs_no_lobby_and_no_card_its_buttons(server, ann):
    cuss = server.member("Cuss")
    with refusing(400, 200000, lambda body, _: "Cuss" in str(body), paths="/"):
        await server.slash(cuss, "game new", thread=True)
        card = card_of(server, thread := server.channel.threads[-1])
        assert thread.mention in card.content
        await ann.click(card, label="Join")
        assert "AutoMod" in with_button(server, "Start", thread).content
        await server.press(cuss, "Start", thread)
    assert labels(card) == []
    assert "Play" in labels(server.latest(channel=thread))


async def test_a_role_is_pinged_for_its_night_though_the_words_are_rejected(server):
    eve = server.member("Eve", manage_events=True, mention_everyone=True)
    role = server.guild.create_role("Gamblers", mentionable=True)
    await server.slash(eve, "faro-night schedule", when="in 30 minutes", role=role)
    with automod("<t:"):
        await server.wait(21 * MINUTE)
    assert server.latest().content.startswith(f"<@&{role.id}> Discord rejected")


@pytest.mark.parametrize(("status", "code"), [(403, 40333), (401, 0)])
async def test_a_passing_block_costs_half_a_minute_and_no_pause(
    server, ann, bob, cat, status, code
):
    game = await Game.drafted(server, ann, bob, cat)
    before = len(server.posts)
    server.env.inject_error("POST", POSTS, status=status, code=code)
    active = await game.pass_turn()
    await server.wait(29)
    assert ((await game.info()).status, len(server.posts)) == ("running", before)
    await server.wait(1)
    assert [post.notified for post in server.posts[before:]] == [{active.id}]


async def test_a_paused_game_goes_on_by_itself_and_only_once_a_post_gets_through(
    server, ann, bob, cat
):
    game = await Game.drafted(server, ann, bob, cat, pace="live")
    with refusing(403, 50001, lambda *_: True):
        await game.visit(await game.active())
        revision = (await server.bot.store.table(game.id)).revision
        await server.wait(20 * MINUTE)
        await server.slash(ann, "games")
        assert (await server.bot.store.table(game.id)).revision == revision
    await server.wait(12 * MINUTE)
    assert (await game.info()).status == "running"
    assert server.posts[-1].notified == {(await game.active()).id}
    assert (await game.deadline() - server.now).total_seconds() > 9 * MINUTE
    assert sum("No deadline ran" in post.text for post in server.posts) == 1


@pytest.mark.parametrize("status", [400, 403])
async def test_rejected_words_still_bring_the_ping_the_picture_and_play(server, ann, bob, status):
    game = await Game.drafted(server, ann, bob, server.member("Cuss"))
    with automod("Cuss", status):
        active = await game.pass_turn()
    assert server.posts[-1].notified == {active.id}
    assert "AutoMod" in server.latest().content
    assert server.latest().attachments
    assert labels((await server.press(active, "Play")).response)


async def test_with_every_word_and_picture_rejected_the_mention_goes_alone(server, ann, bob, cat):
    game = await Game.drafted(server, ann, bob, cat)
    with automod(" "), limited_uploads():
        active = await game.pass_turn()
    assert (server.posts[-1].text, server.posts[-1].notified) == (active.mention, {active.id})
    assert "Play" in labels(server.latest())


async def test_a_faro_round_with_rejected_words_keeps_its_bet_button(server, ann):
    with automod("Round"):
        await faro.open_night(server, ann)
    assert "Bet" in labels(server.latest())


@pytest.mark.parametrize("by_dm", [False, True])
async def test_a_deleted_turn_message_comes_back_with_the_next_reminder(server, ann, bob, by_dm):
    game = await Game.drafted(server, ann, bob)
    active, deleted = await game.active(), server.latest()
    if by_dm:
        await server.slash(active, "reminders", where="dm")
    buttons, pings = ["Play", "Board"], len(server.pings(active))
    server.env.backend.delete_message(server.channel.id, deleted.id)
    await server.jump(12 * HOUR)
    again = server.latest()
    assert (labels(again), len(again.attachments)) == (buttons, 1)
    assert "your turn" in text_of(again)
    assert len(server.pings(active)) == pings + 1
    await server.jump(12 * HOUR)
    assert [message.id for message in server.messages() if message.attachments][-1] == again.id
    assert len(server.pings(active)) == pings + 2


async def test_no_faro_round_is_dealt_while_a_dead_network_leaves_requests_hanging(server, ann):
    send = server.bot.http.send_message

    async def hang(channel_id, **message):
        await asyncio.sleep(2 * MINUTE)
        return await send(channel_id, **message)

    await faro.open_night(server, ann, seconds=20)
    await faro.bet(server, ann, faro.cards(await faro.sit(server, ann))[0])
    with mock.patch.object(server.bot.http, "send_message", hang):
        await server.wait(2 * MINUTE)
    assert faro.stored_night(server).round == 2
    await server.wait(MINUTE)
    assert "## Round 2" in faro.public_text(server)


async def test_checkup_tries_everything_and_leaves_nothing(server, ann):
    said = privately(await server.slash(ann, "checkup"))
    assert "Everything works" in said
    assert said.count("✅") == 9
    assert (server.messages(), len(server.uploaded)) == ([], 1)
    assert "just run" in privately(await server.slash(ann, "checkup"))


async def test_checkup_names_what_is_missing_once(server, ann):
    await server.deny(send_messages=True)
    said = privately(await server.slash(ann, "checkup"))
    assert "can't be played here yet" in said
    assert said.count("**Send Messages**") == 1


@pytest.mark.parametrize(
    ("denied", "named"),
    [
        ("send_messages_in_threads", "Send Messages in Threads"),
        ("create_public_threads", "Create Public Threads"),
        ("read_message_history", "Read Message History"),
        ("embed_links", "Embed Links"),
    ],
)
async def test_checkup_names_what_a_second_game_here_would_miss(server, ann, denied, named):
    await server.deny(**{denied: True})
    said = privately(await server.slash(ann, "checkup"))
    assert ("with some limits" in said, said.count(f"**{named}**")) == (True, 1)


async def test_checkup_finds_limited_uploads(server):
    with limited_uploads():
        said = privately(await server.slash(server.member("Dora", locale="de"), "checkup"))
    assert "mit Einschränkungen" in said
    assert "⚠️ Das Bild anhängen: Discord hat das Hochladen" in said
    assert server.messages() == []
