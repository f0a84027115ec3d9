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

from data.store import rows, schema
from data.store.backup import copy_database
from data.store.preferences import Preferences, QuietHours
from services.board_game import export_file
from tests.service.saloon import ANN, BOB, CAT, Saloon

SAVES = Path(__file__).parent / "saves"


async def play(saloon):
    night = Preferences(time_zone="Europe/Berlin", quiet=QuietHours(time(22), time(7)), dm=True)
    await saloon.games.people.set_preferences(BOB.id, night)
    finished = await saloon.draft(ANN, BOB, computers=["normal"])
    await finished.play_out()
    fight, poker, faro = [await saloon.saloon_scene(ANN, BOB, CAT) for _ in range(3)]
    await saloon.games.play.set_order(fight.id, CAT, "poker", "decline")
    await fight.answer(ANN, "work")
    await fight.attack(ANN)
    await poker.answer(ANN, "poker")
    await poker.answer(BOB, "join")
    await faro.answer(ANN, "faro")
    await faro.answer(CAT, "bet")
    lobby = await saloon.lobby(ANN, BOB, computers=["easy"], invited=[BOB.id, CAT.id])
    return {
        "lobby": lobby, "mid-fight": fight, "mid-poker": poker, "mid-faro": faro,
        "finished": finished,
    }  # fmt: skip


async def describe(tables, table_id):
    """What a later release must still find."""
    game = await tables.info(table_id)
    found = {"id": game.id, "status": game.status, "turn": game.turn, "names": list(game.names)}
    if game.status != "lobby":
        views = [(await tables.play.look(game.id, who.id)).view for who in (ANN, BOB)]
        found["purses"] = [[view.me.lp, view.me.money, *view.hand] for view in views]
        found["asked"] = [view.question and view.question.kind for view in views]
        found["events"] = len(await tables.history.events(game.id))
    return found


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
                    export_file.write(db, rows.load(db, game["id"]))
                )
            copy_database(db, scratch / "copy.db")
        whole = gzip.compress((scratch / "copy.db").read_bytes(), mtime=0)
    (folder / "database.db.gz").write_bytes(whole)
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
