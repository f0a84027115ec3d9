import asyncio
import socket
from importlib import resources
from unittest import mock
from urllib.parse import urlsplit

import aiohttp
import pytest
from PIL import Image
from simcord.preview._media import MediaWorker

from cli.demo.patches import MENDS
from cli.demo.server import CannotServeError, saloon
from cli.main import main
from render.pictures.kit.picture import jpeg
from tests.discord.harness import labels


async def test_the_demo_serves_a_lobby_that_is_ready_to_start_on_a_running_clock():
    async with saloon(people=2, computers=1, language="de", port=None) as preview:
        (lobby,) = preview.channel.history()
        assert "3 von 6" in lobby.content
        assert "Starten" in labels(lobby)
        assert len(preview.viewers) == 2
        catalog = preview._python.command_catalog["entries"]
        assert {"bewegen", "faro-abend starten"} <= {entry["invocation"] for entry in catalog}
        origin = f"http://{urlsplit(preview.url).netloc}"
        async with aiohttp.ClientSession(origin) as browser:
            for script, mended in ((mend["file"], mend["mended"]) for mend in MENDS):
                assert mended in await (await browser.get(script)).text()
        opened = preview.env.now()
        async with asyncio.timeout(60):
            while preview.env.now() == opened:  # noqa: ASYNC110
                await asyncio.sleep(0.05)


async def test_a_command_picked_by_its_german_name_is_run():
    async with saloon(people=1, computers=1, language="de", port=None) as preview:
        page = preview._python
        entries = page.command_catalog["entries"]
        (start,) = (each for each in entries if each["invocation"] == "faro-abend starten")
        (rounds,) = (each["name"] for each in start["options"] if each["label"] == "runden")
        sent = {
            "kind": "run_command", "command_id": start["commandId"], "path": start["path"],
            "schema_fingerprint": start["schemaFingerprint"], "options": {rounds: "3"},
            "protocol_version": 3, "request_id": "first", "sequence": 1,
            "generation": page.generation, "bot_generation": preview.env._generation,
            "published_revision": page.revision,
        }  # fmt: skip
        await preview._action(page.id, sent)
        assert any("Runde 1 von 3" in each.content for each in preview.channel.history())


async def test_the_demo_serves_pictures_as_they_were_drawn():
    drawn = jpeg(Image.new("RGB", (40, 30)))
    async with saloon(people=1, computers=1, language="en", port=None):
        served = await MediaWorker().validate("picture", drawn)
    assert (served.normalized, served.width, served.height) == (drawn, 40, 30)


@pytest.mark.parametrize(("script", "piece"), [(mend["file"], mend["piece"]) for mend in MENDS])
def test_each_mend_fits_one_place_in_simcords_page(script, piece):
    source = resources.files("simcord.preview").joinpath(f"static{script}").read_text("utf-8")
    assert source.count(piece) == 1


async def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CannotServeError, match=str(port)):
            async with saloon(1, 1, "en", port):
                pass


def test_without_simcord_the_demo_says_how_to_get_it(capsys):
    with mock.patch("cli.demo_command.find_spec", return_value=None):
        assert main(["demo"]) == 1
    assert "simcord[preview]" in capsys.readouterr().err


def test_more_players_than_seats_are_refused(capsys):
    assert main(["demo", "--players", "4", "--computers", "3"]) == 2
    assert "6 seats" in capsys.readouterr().err
