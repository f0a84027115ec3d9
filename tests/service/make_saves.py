"""`python -m tests.service.make_saves VERSION` keeps this release's saves under saves/VERSION/.

Run it once for each release that changes what is stored. Never change an earlier release's.
"""

import asyncio
import gzip
import json
import sys
import tempfile
from datetime import time
from pathlib import Path

from msgspec.structs import replace

from data.store import rows, schema
from data.store.backup import copy_database
from data.store.preferences import Preferences, QuietHours
from services.board_game.archive import export_file
from services.server.queue import Queue
from services.server.season_service import Seasons
from services.server.tickets import Wish
from tests.service.saloon import ANN, BOB, CAT, GUILD, Saloon

SAVES = Path(__file__).parent / "saves"
WISH = Wish(2, "daily", "en")


async def play(saloon):
    night = Preferences(time_zone="Europe/Berlin", quiet=QuietHours(time(22), time(7)), dm=True)
    await saloon.games.people.set_preferences(BOB.id, night)
    finished = await saloon.draft(ANN, BOB, computers=["normal"])
    await finished.play_out()
    fight, poker, faro = [await saloon.saloon_scene(ANN, BOB, CAT) for _ in range(3)]
    await saloon.games.plans.set_order(fight.id, CAT, "poker", "decline")
    await fight.answer(ANN, "work")
    await fight.attack(ANN)
    await poker.answer(ANN, "poker")
    await poker.answer(BOB, "join")
    await faro.answer(ANN, "faro")
    while await faro.awaited() == [ANN]:
        await faro.answer(ANN)
    await faro.answer(CAT, "bet")
    planned = await saloon.saloon_scene(ANN, BOB, CAT, interruptions="planned")
    await saloon.games.plans.change(planned.id, BOB, lambda plan: replace(plan, keep=30))
    await saloon.games.plans.write_note(planned.id, BOB, "rob the bank")
    await planned.answer(ANN, "poker")
    printed = await saloon.saloon_scene(ANN, BOB, CAT, interruptions="table")
    await printed.answer(ANN, "faro")
    lobby = await saloon.lobby(ANN, BOB, computers=["easy"], invited=[BOB.id, CAT.id])
    return {
        "lobby": lobby, "mid-fight": fight, "mid-poker": poker, "mid-faro": faro,
        "planned": planned, "printed": printed, "finished": finished,
    }  # fmt: skip


async def describe(tables, table_id):
    """What a later release must still find."""
    game = await tables.info(table_id)
    found = {"id": game.id, "status": game.status, "turn": game.turn, "names": list(game.names)}
    if game.status != "lobby":
        views = [(await tables.play.look(game.id, who.id)).view for who in (ANN, BOB)]
        found["purses"] = [[view.me.lp, view.me.money, *view.hand] for view in views]
        found["asked"] = [view.question and view.question.kind for view in views]
        found["interruptions"] = game.interruptions
        if game.interruptions == "planned":
            bob = await tables.play.look(game.id, BOB.id)
            found["plan"] = [bob.plan.keep, bob.note]
        found["events"] = len(await tables.history.events(game.id))
    return found


async def make_server(path):
    saloon = await Saloon(path).open()
    try:
        await Seasons(saloon.store).start(GUILD, 1, "en", "Winter", None)
        await Queue(saloon.store).join(GUILD, ANN, WISH, 1, 1, lambda _: True)
    finally:
        await saloon.close()


def keep(path, target):
    with schema.read_only(path) as db:
        copy_database(db, copy := path.with_suffix(".copy"))
    target.write_bytes(gzip.compress(copy.read_bytes(), mtime=0))


async def make(scratch):
    saloon = await Saloon(scratch / "anteup.db").open()
    try:
        games = await play(saloon)
        return {name: await describe(saloon.games, game.id) for name, game in games.items()}
    finally:
        await saloon.close()


def main(version):
    folder = SAVES / version
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        expected = asyncio.run(make(scratch))
        with schema.read_only(scratch / "anteup.db") as db:
            for title, game in expected.items():
                (folder / f"{title}.json").write_bytes(
                    export_file.write(db, rows.load(db, game["id"]), reviews=True)
                )
        keep(scratch / "anteup.db", folder / "database.db.gz")
        asyncio.run(make_server(scratch / "server.db"))
        keep(scratch / "server.db", folder / "server.db.gz")
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
