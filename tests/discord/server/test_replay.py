"""Replays, and the sums of `/stats`, on one whole game between able players."""

import gzip
import re
from io import BytesIO
from unittest import mock

from PIL import Image

from cogs.common import drawing
from engine.core.events import Secret
from engine.match import Match
from render.pictures.animation import game_animation
from render.words import words_for
from render.words.core.voice import Voice
from services.board_game.archive import replay_frames
from tests.discord.board_game.staging import Panel
from tests.discord.harness import Server, privately, reply_to
from tests.discord.playing import Game, ably
from tests.discord.server.tables import finished, said, sql
from tests.service.make_saves import SAVES


def on_the_board(view):
    """What the events can tell of a position."""
    figures = [
        (one.space, one.lp, one.mp, one.wp, one.gp, one.money, one.nuggets, one.wounds)
        for one in view.players
    ]
    pieces = sorted(view.bandits), view.tokens, sorted(view.high_rollers), view.sheriff
    return figures, view.man_in_black, pieces, view.train, view.next_stop, view.last_round


async def test_a_whole_game(server, ann, bob):
    game, seen = await Game.drafted(server, ann, bob), {}
    while (info := await game.info()).status == "running":
        seen.setdefault(info.turn - 1, (await game.games.play.public(game.id)).view)
        await game.visit((await game.awaited())[0], ably)

    with mock.patch.object(Match, "answer", side_effect=AssertionError("the rules were run")):
        steps = (await game.games.history.replay(game.id)).steps
    assert [step.turn for step in steps] == list(range(info.turn + 1))
    assert all(step.exact for step in steps)
    for step in steps[:-1]:
        assert [(p.space, p.lp, p.items) for p in step.view.players] == [
            (p.space, p.lp, p.items) for p in seen[step.turn].players
        ]
    assert not any(isinstance(event, Secret) for step in steps for event in step.events)
    ((stored,),) = await sql(server, "SELECT sum(length(body)) FROM replay_frames")
    assert stored < 1000 * info.turn

    await server.bot.store.database.write(
        lambda db: db.execute("DELETE FROM replay_frames").rowcount
    )
    rewound = (await game.games.history.replay(game.id)).steps
    for worked_out, stored in zip(reversed(rewound), reversed(steps), strict=True):
        assert on_the_board(worked_out.view) == on_the_board(stored.view), stored.events

    sources = (await said(server.slash(ann, "stats"))).partition("came from")[2]
    *parts, total = (int(lp.replace("−", "-")) for lp in re.findall(r"(−?\d+) LP", sources))
    scores = [score for score in steps[-1].view.scores if score.seat >= 0]
    assert sum(parts) == total == sum(score.total for score in scores)
    wounds = -sum(score.wounds for score in scores)
    assert (f"Wounds: −{wounds} LP" in sources) == bool(wounds)


async def test_the_buttons_step_through_a_game(server, ann, bob, cat, monkeypatch):
    monkeypatch.setattr(drawing, "_long_jobs", drawing.workers)  # which the harness stands in for
    await finished(server, ann, bob)
    page = Panel(cat, reply_to(await server.press(cat, "Replay")))
    assert "Setting up" in page.text
    await page.press("Next")
    assert page.text.endswith("**Turn 1 of 2** · **Ann** 1 LP, **Bob** 0 LP")
    await server.restart()
    await page.press("⏭")
    assert "Turn 2 of 2" in page.text
    assert "Next" not in page.labels
    assert "Turn 2 of 2" in await said(server.slash(cat, "game replay", turn=10**15))
    assert reply_to(await page.press("The whole game")).attachments
    assert server.drawn[-1] == "game_animation"


async def test_a_running_games_replay_is_the_same_for_a_player_and_a_stranger(
    server, ann, bob, cat
):
    game = await Game.drafted(server, ann, bob)
    await game.pass_turn()
    for turn in range(3):
        pages = {await said(server.slash(one, "game replay", turn=turn)) for one in (ann, bob, cat)}
        assert len(pages) == 1


async def test_a_lobby_has_no_replay(server, ann):
    await server.slash(ann, "game new")
    assert "hasn't begun" in privately(await server.slash(ann, "game replay"))


async def test_frames_keep_to_their_budget_and_the_rest_is_worked_out(
    server, ann, bob, monkeypatch
):
    monkeypatch.setattr(replay_frames, "MAX_FRAME_BYTES", 1200)
    game = await Game.drafted(server, ann, bob)
    for _ in range(12):
        await game.pass_turn()
    ((stored,),) = await sql(server, "SELECT sum(length(body)) FROM replay_frames")
    steps = (await game.games.history.replay(game.id)).steps
    assert stored <= 1200
    assert len(steps) == 14
    assert {step.exact for step in steps} == {True, False}


async def test_a_game_of_1_0_replays_and_its_animation_keeps_to_a_limit(tmp_path):
    path = tmp_path / "anteup.db"
    path.write_bytes(gzip.decompress((SAVES / "1.0" / "database.db.gz").read_bytes()))
    async with Server(path, pictures=False) as server:
        ((table,),) = await sql(server, "SELECT id FROM tables WHERE status = 'finished'")
        replay = await server.bot.games.history.replay(table)
    assert [player.lp for player in replay.steps[0].view.players] == [0] * len(replay.game.seats)
    views = [step.view for step in replay.steps[-6:]]
    voice = Voice.at(words_for("en"), replay.content, views[-1], replay.game.names)
    whole = game_animation(voice, "High Noon", views).data
    shorter = game_animation(voice, "High Noon", views, len(whole) - 1).data
    assert len(shorter) < len(whole)
    assert [Image.open(BytesIO(data)).n_frames for data in (whole, shorter)] == [6, 4]
